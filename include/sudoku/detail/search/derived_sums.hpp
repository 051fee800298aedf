#ifndef SUDOKU_DETAIL_SEARCH_DERIVED_SUMS_HPP
#define SUDOKU_DETAIL_SEARCH_DERIVED_SUMS_HPP

#include <sudoku/detail/search/merged_sums.hpp>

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
            const int twice = 2 * ++inside_[cage];
            const int size = constraints[cage].count;
            if (twice == 2) touched_[touched_count_++] = static_cast<std::int16_t>(cage);
            left_ += twice <= size ? 1 : twice == size + 1 ? 0 : -1;
        }
        total_ += puzzle_.sum_of_a_unit();
        puzzle_.looks_left -= std::int64_t{2} * unit.count;
    }

    SUDOKU_COLD constexpr void derive() const {
        if (left_ > most_cells_in_a_derived_sum || touched_count_ == 0) return;
        equation<most_cells_in_a_derived_sum> sum{total_};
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
        add_once(puzzle_, sum);
    }

private:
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
    if (!is_unweighted_sum(puzzle, sum)) return;
    const int* const members = puzzle.cells_of(sum);
    puzzle.looks_left -= std::int64_t{2} * sum.count;
    for (int position = 0; position < sum.count; ++position) {
        if (puzzle.cells[members[position]].cage != none) return;
    }
    for (int position = 0; position < sum.count; ++position) {
        puzzle.cells[members[position]].cage = static_cast<std::int16_t>(nth);
    }
}

/// The runs of its family that a unit starts.
constexpr void derive_from_runs(model& puzzle, int first) {
    const int end =
        first < puzzle.unit_count ? first - first % puzzle.side + puzzle.side : first + 1;
    run_of_units run{puzzle};
    for (int last = first; last < end; ++last) {
        run.add(puzzle.constraints[last]);
        run.derive();
    }
}

/// Each stated constraint gets two batches. In the first round the sums are settled.
constexpr bool derive_sums(model& puzzle, int batch) {
    if (batch == 2 * puzzle.stated_count) return false;
    const int nth = batch % puzzle.stated_count;
    const constraint& stated = puzzle.constraints[nth];
    --puzzle.looks_left;
    if (batch == nth) {
        settle_sum(puzzle, nth);
    } else if (stated.kind == constraint_kind::unit) {
        derive_from_runs(puzzle, nth);
    } else if (stated.kind == constraint_kind::sum && is_unweighted_sum(puzzle, stated)) {
        for (int grid = 0; grid < puzzle.grids; ++grid) merge_sums(puzzle, grid, stated);
    }
    return true;
}

/// Call it with each sum that a rule states.
constexpr void expect_sums(model& puzzle) {
    puzzle.derive_from_sums = derive_sums;
    puzzle.tells_digits_apart = true;
}

SUDOKU_END

#endif
