#ifndef SUDOKU_SEARCH_DERIVED_SUMS_HPP
#define SUDOKU_SEARCH_DERIVED_SUMS_HPP

#include <sudoku/search/sums.hpp>

#include <cstdint>

// Sums that no rule states, but that follow from those that are stated and shorten the search.
SUDOKU_BEGIN_DETAIL

// Sums that each need high digits, or each low ones, compete for them in the regions that they
// share. Added together they may leave less slack than any has alone.

class merged_sum {
public:
    /// `leaning` is 1 for high digits and -1 for low ones.
    constexpr merged_sum(model& puzzle, int grid, int leaning)
        : puzzle_(puzzle), regions_(puzzle.regions_of(grid)), leaning_(leaning) {
        for (int region = 0; region < puzzle.side; ++region) {
            const int* const members = members_of(region);
            for (int nth = 0; nth < puzzle.side; ++nth) {
                region_of_[members[nth]] = static_cast<std::uint8_t>(region);
                is_free_[members[nth]] = true;
            }
        }
        puzzle.budget_left -= std::int64_t{puzzle.side} * puzzle.side;
    }

    /// How much slack would be lost with this sum too. None if they overlap, would be too long, or
    /// it leaves the grid.
    constexpr int competition_with(const constraint& sum) const {
        if (count_ + sum.count > max_constraint_cells) return none;
        int lost = 0;
        puzzle_.budget_left -= costs::cell_of_a_derived_sum * sum.count;
        for (const int *next = puzzle_.cells_of(sum), *const end = next + sum.count; next != end;
             ++next) {
            if (!is_free_[*next]) return none;
            lost += in_region_[region_of_[*next]];
        }
        return lost;
    }

    constexpr void take(const constraint& sum) {
        slack_ -= leaning_ * *puzzle_.terms_of(sum);
        total_ += *puzzle_.terms_of(sum);
        count_ += sum.count;
        for (const int *next = puzzle_.cells_of(sum), *const end = next + sum.count; next != end;
             ++next) {
            const int earlier = in_region_[region_of_[*next]]++;
            slack_ += leaning_ > 0 ? puzzle_.side - earlier : -1 - earlier;
            is_free_[*next] = false;
        }
    }

    constexpr int slack() const { return slack_; }

    /// Its cells go region by region, which are then its groups. Where it has most of a region, the
    /// few that it lacks say more.
    constexpr void add_to_model() const {
        const int side = puzzle_.side;
        equation<max_constraint_cells> sum{total_};
        for (int region = 0; region < side; ++region) {
            const int* const members = members_of(region);
            const bool has_most = 2 * in_region_[region] > side;
            if (has_most) sum.total -= puzzle_.sum_of_a_unit();
            for (int nth = 0; nth < side; ++nth) {
                if (is_free_[members[nth]] == has_most) sum.add(members[nth], has_most ? -1 : 1);
            }
        }
        add_once(puzzle_, sum);
    }

private:
    constexpr const int* members_of(int region) const { return puzzle_.cells_of(regions_[region]); }

    model& puzzle_;
    const constraint* regions_;
    int leaning_;
    int total_ = 0;
    int count_ = 0;
    int slack_ = 0;
    int in_region_[max_side]{};
    std::uint8_t region_of_[most_cells]{};
    bool is_free_[most_cells]{};  // in the grid, and not taken
};

constexpr int leaning_of(const model& puzzle, const constraint& sum) {
    const int excess = 2 * *puzzle.terms_of(sum) - sum.count * (puzzle.side + 1);
    return excess > 0 ? 1 : excess < 0 ? -1 : 0;
}

/// Starts from one sum, and goes on adding the one that competes most with it. Keeps the stage with
/// the least slack, unless that is more than at the start.
SUDOKU_COLD constexpr void merge_sums(model& puzzle, int grid, const constraint& first) {
    constexpr int most_merged = 8;
    const int leaning = leaning_of(puzzle, first);
    if (leaning == 0) return;
    merged_sum best{puzzle, grid, leaning};
    if (best.competition_with(first) == none) return;
    merged_sum merged = best;
    merged.take(first);
    const constraint* order[most_merged]{&first};
    int best_count = 0;
    int least = merged.slack() + 1;
    for (int count = 1; count < most_merged; ++count) {
        int most_lost = 0;
        for (const constraint* next = puzzle.constraints;
             next != puzzle.constraints + puzzle.stated_count; ++next) {
            if (next->kind != constraint_kind::sum || !is_unweighted_sum(puzzle, *next) ||
                leaning_of(puzzle, *next) != leaning) {
                continue;
            }
            if (const int lost = merged.competition_with(*next); lost > most_lost) {
                most_lost = lost;
                order[count] = next;
            }
        }
        puzzle.budget_left -= puzzle.stated_count;
        if (most_lost == 0) break;
        merged.take(*order[count]);
        if (merged.slack() < least) {
            least = merged.slack();
            best_count = count + 1;
        }
    }
    for (int nth = 0; nth < best_count; ++nth) best.take(*order[nth]);
    if (best_count > 0) best.add_to_model();
}

// The rule of 45. The digits of some units have a known sum, and so have the cages that lie mostly
// in them. The difference is a sum of the few cells that are in one and not in the other.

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
                ++loose_count_;
                ++left_;
                continue;
            }
            const int twice = 2 * ++inside_[cage];
            const int size = constraints[cage].count;
            if (twice == 2) touched_[touched_count_++] = static_cast<std::int16_t>(cage);
            left_ += twice <= size ? 1 : twice == size + 1 ? 0 : -1;
        }
        total_ += puzzle_.sum_of_a_unit();
        puzzle_.budget_left -= costs::cell_of_a_derived_sum * unit.count;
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
        puzzle_.budget_left -= costs::cage_of_a_derived_sum * touched_count_ +
                               costs::term_of_a_derived_sum * sum.count;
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
SUDOKU_COLD constexpr void prepare_sum(model& puzzle, int nth) {
    constraint& sum = puzzle.constraints[nth];
    if (sum.kind == constraint_kind::sum) group_sum(puzzle, sum);
    if (!is_unweighted_sum(puzzle, sum)) return;
    const int* const members = puzzle.cells_of(sum);
    puzzle.budget_left -= costs::cell_of_a_derived_sum * sum.count;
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

/// The rule of 45 for one sum. Where it has most of a unit, the few cells that it lacks there say
/// the same, and are narrowed exactly much sooner.
SUDOKU_COLD constexpr void derive_from_complements(model& puzzle, const constraint& sum) {
    if (2 * sum.count <= puzzle.side) return;
    equation<max_constraint_cells> shorter{*puzzle.terms_of(sum)};
    int weights[most_cells]{};
    for (int nth = 0; nth < sum.count; ++nth)
        weights[puzzle.cells_of(sum)[nth]] =
            puzzle.terms_of(sum)[1 + nth * sum_fields + sum_weight];
    for (int unit = 0; unit < puzzle.unit_count; ++unit) {
        const int* const members = puzzle.cells_of(puzzle.constraints[unit]);
        int cells_with[3]{};  // the weights -1, 0 and 1
        for (int nth = 0; nth < puzzle.side; ++nth) {
            if (const int weight = weights[members[nth]]; weight >= -1 && weight <= 1)
                ++cells_with[weight + 1];
        }
        const int taken = cells_with[2] > cells_with[1]   ? 1
                          : cells_with[0] > cells_with[1] ? -1
                                                          : 0;
        for (int nth = 0; taken != 0 && nth < puzzle.side; ++nth) weights[members[nth]] -= taken;
        shorter.total -= taken * puzzle.sum_of_a_unit();
    }
    for (int index = 0; index < puzzle.area; ++index) {
        if (weights[index] != 0) shorter.add(index, weights[index]);
    }
    puzzle.budget_left -= costs::cell_of_a_derived_sum * puzzle.unit_count * puzzle.side;
    if (shorter.count < sum.count) add_once(puzzle, shorter);
}

/// Each stated constraint gets two batches. The first round gives each stated sum its final form.
constexpr bool derive_sums(model& puzzle, int batch) {
    if (batch == 2 * puzzle.stated_count) return false;
    const int nth = batch % puzzle.stated_count;
    const constraint& stated = puzzle.constraints[nth];
    --puzzle.budget_left;
    if (batch == nth) {
        prepare_sum(puzzle, nth);
    } else if (stated.kind == constraint_kind::unit) {
        derive_from_runs(puzzle, nth);
    } else if (stated.kind == constraint_kind::sum) {
        for (int grid = 0; grid < puzzle.grids && is_unweighted_sum(puzzle, stated); ++grid)
            merge_sums(puzzle, grid, stated);
        derive_from_complements(puzzle, stated);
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
