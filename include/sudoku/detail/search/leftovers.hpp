#ifndef SUDOKU_DETAIL_SEARCH_LEFTOVERS_HPP
#define SUDOKU_DETAIL_SEARCH_LEFTOVERS_HPP

#include <sudoku/detail/search/modeller.hpp>

#include <cstdint>

// The law of leftovers. Some rows hold the same digits as that many regions, so the cells that
// stick out on either side hold the same digits too.
SUDOKU_BEGIN_DETAIL

/// Each digit placed in `one` needs a home in `other`, and takes them if there are just enough.
constexpr bool find_homes(const digit_bits* one, digit_bits* other, int count) {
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
constexpr bool narrow_same_digits(workbench& work, const int* /*terms*/) {
    const int half = work.count / 2;
    digit_bits* const options = work.options;
    digit_bits left = 0;
    digit_bits right = 0;
    for (int nth = 0; nth < half; ++nth) left |= options[nth], right |= options[half + nth];
    for (int nth = 0; nth < work.count; ++nth) {
        options[nth] &= left & right;
        if (options[nth] == 0) return false;
    }
    work.looks += work.count * (1 + half / 2);
    return find_homes(options, options + half, half) && find_homes(options + half, options, half);
}

/// Marks as many regions as there are lines, those that lie most inside them. Gives how many cells
/// of the lines they miss.
constexpr int take_regions(const model& puzzle, const constraint* regions, const bool* is_inside,
                           int lines, bool* is_taken) {
    const int side = puzzle.side;
    int inside[max_side]{};
    for (int region = 0; region < side; ++region) {
        const int* const members = puzzle.cells_of(regions[region]);
        for (int nth = 0; nth < side; ++nth) inside[region] += is_inside[members[nth]] ? 1 : 0;
    }
    int missed = lines * side;
    for (int taken = 0; taken < lines; ++taken) {
        int best = none;
        for (int region = 0; region < side; ++region) {
            if (!is_taken[region] && (best == none || inside[region] > inside[best])) best = region;
        }
        is_taken[best] = true;
        missed -= inside[best];
    }
    return missed;
}

constexpr void add_leftovers(model& puzzle, const bool* is_inside, int lines) {
    const int side = puzzle.side;
    const constraint* const regions = puzzle.regions();
    bool is_taken[max_side]{};
    const int half = take_regions(puzzle, regions, is_inside, lines, is_taken);
    puzzle.looks_left -= std::int64_t{2} * puzzle.area;
    if (half == 0 || half > side) return;
    int cells[2 * max_side];
    int ends[] = {0, half};
    for (int region = 0; region < side; ++region) {
        const int* const members = puzzle.cells_of(regions[region]);
        for (int nth = 0; nth < side; ++nth) {
            if (is_inside[members[nth]] != is_taken[region]) {
                cells[ends[is_taken[region] ? 1 : 0]++] = members[nth];
            }
        }
    }
    const modeller among{puzzle, cells, 2 * half};
    among.finish(among.begin(constraint_kind::other, narrow_same_digits));
}

/// A batch for each row and column: by itself, and with all those before it.
constexpr bool derive_leftovers(model& puzzle, int last) {
    const int side = puzzle.side;
    if (last == 2 * side) return false;
    bool is_inside[most_cells]{};
    const int lines = last % side + 1;
    for (int taken = 1; taken <= lines; ++taken) {
        const int* const members = puzzle.cells_of(puzzle.constraints[last + 1 - taken]);
        for (int nth = 0; nth < side; ++nth) is_inside[members[nth]] = true;
        if (taken == 1 || (taken == lines && lines < side - 1)) {
            add_leftovers(puzzle, is_inside, taken);
        }
    }
    return true;
}

SUDOKU_END

#endif
