#ifndef SUDOKU_SEARCH_LEFTOVERS_HPP
#define SUDOKU_SEARCH_LEFTOVERS_HPP

#include <sudoku/search/model.hpp>

// The law of leftovers, for jigsaws. Some rows hold the same digits as that many regions, so the
// cells that stick out on either side hold the same digits too.
SUDOKU_BEGIN_DETAIL

/// Each digit placed in `one` needs a home in `other`, and takes them if there are just enough.
SUDOKU_COLD constexpr bool find_homes(const digit_bits* one, digit_bits* other, int count) {
    digit_bits placed = 0;
    for (int nth = 0; nth < count; ++nth) placed |= is_single(one[nth]) ? one[nth] : 0;
    for (; placed != 0; placed &= placed - 1) {
        const digit_bits digit = placed & (0 - placed);
        int spare = 0;
        for (int nth = 0; nth < count; ++nth) {
            spare += int{(other[nth] & digit) != 0} - int{one[nth] == digit};
        }
        if (spare < 0) return false;
        for (int nth = 0; spare == 0 && nth < count; ++nth) {
            other[nth] = (other[nth] & digit) != 0 ? digit : other[nth];
        }
    }
    return true;
}

/// The first half of the cells holds the same digits as the second, as often.
SUDOKU_COLD constexpr bool propagate_same_digits(domains& scope, const int* /*terms*/) {
    const int half = scope.count / 2;
    digit_bits* const options = scope.options;
    digit_bits left = 0;
    digit_bits right = 0;
    for (int nth = 0; nth < half; ++nth) {
        left |= options[nth];
        right |= options[half + nth];
    }
    for (int nth = 0; nth < scope.count; ++nth) {
        options[nth] &= left & right;
        if (options[nth] == 0) return false;
    }
    scope.cost += scope.count * (1 + half / costs::comparisons_in_a_unit);
    return find_homes(options, options + half, half) && find_homes(options + half, options, half);
}

/// The regions of a jigsaw: those units, from its first on, that do not overlap.
class jigsaw_regions {
public:
    SUDOKU_COLD constexpr explicit jigsaw_regions(model& puzzle) : puzzle_(puzzle) {
        bool is_covered[most_cells]{};
        for (int nth = puzzle.first_jigsaw_region;
             nth < puzzle.stated_count && count_ < puzzle.side; ++nth) {
            if (puzzle.constraints[nth].kind != constraint_kind::unit) continue;
            const int* const members = puzzle.cells_of(puzzle.constraints[nth]);
            int clear = 0;
            while (clear < puzzle.side && !is_covered[members[clear]]) ++clear;
            if (clear < puzzle.side) continue;
            while (clear > 0) is_covered[members[--clear]] = true;
            members_[count_++] = members;
        }
        puzzle.budget_left -= puzzle.area;
    }

    constexpr bool cover_the_board() const { return count_ == puzzle_.side; }

    /// The `lines` are the rows or columns that end with the unit `last`.
    SUDOKU_COLD constexpr void add_leftovers(int last, int lines) const {
        const int side = puzzle_.side;
        if (lines > count_) return;
        int surplus[most_cells]{};  // 1 in a line, less 1 in a region that was taken
        for (int line = last + 1 - lines; line <= last; ++line) {
            for (int nth = 0; nth < side; ++nth)
                surplus[puzzle_.cells_of(puzzle_.constraints[line])[nth]] = 1;
        }
        const int half = take_regions(lines, surplus);
        puzzle_.budget_left -= costs::comparing_regions_at_a_cell * puzzle_.area;
        if (half == 0 || half > (lines == 1 ? side - 2 : side))
            return;  // one shared cell says nothing
        int cells[2 * max_side];
        int ends[] = {0, half};
        for (int index = 0; index < puzzle_.area; ++index) {
            if (surplus[index] != 0) cells[ends[surplus[index] < 0 ? 1 : 0]++] = index;
        }
        const modeller among{puzzle_, cells, 2 * half};
        among.finish(among.begin(constraint_kind::other, propagate_same_digits));
    }

private:
    /// Takes as many as there are lines, those that lie most inside them. Gives how many cells of
    /// the lines they miss.
    SUDOKU_COLD constexpr int take_regions(int lines, int* surplus) const {
        const int side = puzzle_.side;
        int inside[max_side]{};
        for (int region = 0; region < count_; ++region) {
            for (int nth = 0; nth < side; ++nth) inside[region] += surplus[members_[region][nth]];
        }
        int missed = lines * side;
        for (int taken = 0; taken < lines; ++taken) {
            int best = 0;
            for (int region = 1; region < count_; ++region)
                best = inside[region] > inside[best] ? region : best;
            for (int nth = 0; nth < side; ++nth) --surplus[members_[best][nth]];
            missed -= inside[best];
            inside[best] = none;
        }
        return missed;
    }

    model& puzzle_;
    const int* members_[max_side]{};
    int count_ = 0;
};

/// A batch for each row and column: by itself, and with all those before it. Those after
/// it say the same, unless some cells are in no region.
SUDOKU_COLD constexpr bool derive_leftovers(model& puzzle, int last) {
    const int side = puzzle.side;
    if (last == 2 * side) return false;
    const jigsaw_regions regions{puzzle};
    const int lines = last % side + 1;
    regions.add_leftovers(last, 1);
    if (lines > 1 && lines < side - 1) regions.add_leftovers(last, lines);
    if (lines < side - 1 && !regions.cover_the_board())
        regions.add_leftovers(last + side - lines, side - lines);
    return true;
}

/// Call it before a jigsaw's regions are added.
constexpr void expect_jigsaw(model& puzzle) {
    if (puzzle.first_jigsaw_region == 0) puzzle.first_jigsaw_region = puzzle.constraint_count;
    puzzle.derive_from_regions = derive_leftovers;
}

SUDOKU_END

#endif
