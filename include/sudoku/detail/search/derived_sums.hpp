#ifndef SUDOKU_DETAIL_SEARCH_DERIVED_SUMS_HPP
#define SUDOKU_DETAIL_SEARCH_DERIVED_SUMS_HPP

#include <sudoku/detail/search/sums.hpp>

#include <cstdint>

// The rule of 45. The digits of some units have a known sum, and so have the cages that lie mostly
// in them. The difference is a sum of the few cells that are in one and not in the other.
SUDOKU_BEGIN_DETAIL

/// Longer sums cost more than they save.
inline constexpr int most_cells_in_a_derived_sum = 6;

class run_of_units {
public:
    constexpr explicit run_of_units(model& puzzle) : puzzle_(puzzle) {}

    constexpr void add(const constraint& unit) {
        const model_cell* const cells = puzzle_.cells;
        const constraint* const constraints = puzzle_.constraints;
        for (const int *next = puzzle_.cells_of(unit), *const end = next + unit.count; next != end;
             ++next) {
            is_inside_[*next] = true;
            const int cage = cells[*next].cage;
            if (cage == none) {
                if (loose_count_ < most_cells_in_a_derived_sum) loose_[loose_count_] = *next;
                ++loose_count_, ++left_;
                continue;
            }
            const int twice = 2 * ++inside_[cage], size = constraints[cage].count;
            if (twice == 2) touched_[touched_count_++] = static_cast<std::int16_t>(cage);
            left_ += twice <= size ? 1 : twice == size + 1 ? 0 : -1;
        }
        total_ += puzzle_.side * (puzzle_.side + 1) / 2;
        puzzle_.looks_left -= 2 * unit.count;
    }

    SUDOKU_COLD constexpr void derive() const {
        if (left_ > most_cells_in_a_derived_sum || touched_count_ == 0) return;
        equation sum{.total = total_};
        for (int nth = 0; nth < loose_count_; ++nth) sum.add(loose_[nth], 1);
        for (int nth = 0; nth < touched_count_; ++nth) {
            const constraint& cage = puzzle_.constraints[touched_[nth]];
            const int inside = inside_[touched_[nth]];
            const bool is_taken = 2 * inside > cage.count;
            if (is_taken) sum.total -= *puzzle_.terms_of(cage);
            if (inside == cage.count) continue;
            for (const int *next = puzzle_.cells_of(cage), *const end = next + cage.count;
                 next != end; ++next) {
                if (is_inside_[*next] != is_taken) sum.add(*next, is_taken ? -1 : 1);
            }
        }
        puzzle_.looks_left -= 2 * touched_count_ + 4 * sum.count;
        if (sum.count > 0) return add_once(sum);
        if (sum.total != 0) puzzle_.is_impossible = true;
    }

private:
    struct equation {
        int total;
        int count = 0;
        std::uint32_t signature = 0;  // of its cells, in any order
        int cells[most_cells_in_a_derived_sum]{};
        int weights[most_cells_in_a_derived_sum]{};

        constexpr void add(int index, int weight) {
            const std::uint32_t mixed = static_cast<std::uint32_t>(index + 1) * 0x9E37'79B1U;
            signature += mixed * (mixed >> 15);
            cells[count] = index, weights[count++] = weight;
        }
    };

    /// The units on the other side of a cut give the same sum, or else one that contradicts it.
    constexpr void add_once(const equation& sum) const {
        const std::uint32_t signature =
            sum.signature + static_cast<std::uint32_t>(sum.total < 0 ? -sum.total : sum.total);
        const constraint* const end = puzzle_.constraints + puzzle_.constraint_count;
        puzzle_.looks_left -= (puzzle_.constraint_count - puzzle_.stated_count) / 2;
        for (const constraint* known = puzzle_.constraints + puzzle_.stated_count; known != end;
             ++known) {
            if (known->signature == signature) return;
        }
        add_sum({puzzle_, sum.cells, sum.count}, sum.total, sum.weights);
        if (puzzle_.is_full) return;
        constraint& added = puzzle_.constraints[puzzle_.constraint_count - 1];
        group_sum(puzzle_, added);
        added.signature = signature;
    }

    model& puzzle_;
    int total_ = 0;
    int left_ = 0;  // cells in the difference
    int loose_count_ = 0;
    int touched_count_ = 0;
    int loose_[most_cells_in_a_derived_sum]{};  // cells inside that are in no cage
    bool is_inside_[most_cells]{};
    std::uint8_t inside_[most_constraints_at_any_side]{};  // cells of each cage
    std::int16_t touched_[most_cells];
};

/// Groups a sum. If it is a plain one that overlaps no other, it becomes the cage of its cells.
SUDOKU_COLD constexpr void settle_sum(model& puzzle, int nth) {
    constraint& sum = puzzle.constraints[nth];
    if (sum.kind == constraint_kind::sum) group_sum(puzzle, sum);
    if (sum.kind != constraint_kind::sum && sum.kind != constraint_kind::cage) return;
    const int* const members = puzzle.cells_of(sum);
    puzzle.looks_left -= 2 * sum.count;
    for (int position = 0; position < sum.count; ++position) {
        const bool is_plain = sum.kind == constraint_kind::cage ||
                              puzzle.terms_of(sum)[1 + position * sum_fields] == 1;
        if (!is_plain || puzzle.cells[members[position]].cage != none) return;
    }
    for (int position = 0; position < sum.count; ++position) {
        puzzle.cells[members[position]].cage = static_cast<std::int16_t>(nth);
    }
}

/// First each of the rules' sums is settled. Then each unit gets a batch, for the runs of its
/// family that it starts.
constexpr bool derive_sums(model& puzzle, int batch) {
    const int first = batch - puzzle.stated_count;
    --puzzle.looks_left;
    if (first < 0) {
        settle_sum(puzzle, batch);
    } else if (first < puzzle.stated_count &&
               puzzle.constraints[first].kind == constraint_kind::unit) {
        const int end =
            first < puzzle.unit_count ? first - first % puzzle.side + puzzle.side : first + 1;
        run_of_units run{puzzle};
        for (int last = first; last < end; ++last) {
            run.add(puzzle.constraints[last]);
            run.derive();
        }
    }
    return first < puzzle.stated_count;
}

/// Call it with each sum that a rule states.
constexpr void expect_sums(model& puzzle) {
    puzzle.derive_from_sums = derive_sums;
    puzzle.tells_digits_apart = true;
}

SUDOKU_END

#endif
