#ifndef SUDOKU_DETAIL_SEARCH_MERGED_SUMS_HPP
#define SUDOKU_DETAIL_SEARCH_MERGED_SUMS_HPP

#include <sudoku/detail/search/sums.hpp>

#include <cstdint>

// Sums that each need high digits, or each low ones, compete for them in the regions that they
// share. Added together they may leave less slack than any has alone.
SUDOKU_BEGIN_DETAIL

class merged_sum {
public:
    /// `leaning` is 1 for high digits and -1 for low ones.
    constexpr merged_sum(model& puzzle, int grid, int leaning)
        : puzzle_(puzzle), regions_(puzzle.regions_of(grid)), leaning_(leaning) {
        for (int region = 0; region < puzzle.side; ++region) {
            const int* const members = members_of(region);
            for (int nth = 0; nth < puzzle.side; ++nth) {
                region_of_[members[nth]] = static_cast<std::uint8_t>(region),
                is_free_[members[nth]] = true;
            }
        }
        puzzle.looks_left -= std::int64_t{puzzle.side} * puzzle.side;
    }

    /// How much slack would be lost with this sum too. None if they overlap, would be too long, or
    /// it leaves the grid.
    constexpr int competition_with(const constraint& sum) const {
        if (count_ + sum.count > max_constraint_cells) return none;
        int lost = 0;
        puzzle_.looks_left -= std::int64_t{2} * sum.count;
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
                most_lost = lost, order[count] = next;
            }
        }
        puzzle.looks_left -= puzzle.stated_count;
        if (most_lost == 0) break;
        merged.take(*order[count]);
        if (merged.slack() < least) least = merged.slack(), best_count = count + 1;
    }
    for (int nth = 0; nth < best_count; ++nth) best.take(*order[nth]);
    if (best_count > 0) best.add_to_model();
}

SUDOKU_END

#endif
