#ifndef SUDOKU_SEARCH_SUMS_HPP
#define SUDOKU_SEARCH_SUMS_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/search/cages.hpp>
#include <sudoku/search/model.hpp>
#include <sudoku/search/sum_propagation.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

// Puts sums in the model. Cells that must differ bound a sum more tightly, so they are grouped.
SUDOKU_BEGIN_DETAIL

/// Some cells, unit by unit of one family, the fullest first. Those that share a unit differ, which
/// bounds their sum and how often a digit occurs.
struct unit_order {
    int positions[max_constraint_cells]{};
    int units[max_constraint_cells]{};  // of each in this order
    int shared = 0;                     // pairs of cells in one unit

    SUDOKU_COLD constexpr unit_order(const modeller& among, int first_unit) {
        model& puzzle = among.puzzle;
        std::uint8_t place_of[most_cells]{};  // from 1, until it is taken
        for (int nth = 0; nth < among.count; ++nth)
            place_of[among.cells[nth]] = static_cast<std::uint8_t>(nth + 1);
        const auto members_of = [&](int unit) {
            return puzzle.cells_of(puzzle.constraints[first_unit + unit]);
        };
        int sizes[max_side]{};
        for (int unit = 0; unit < puzzle.side; ++unit) {
            for (int nth = 0; nth < puzzle.side; ++nth)
                sizes[unit] += place_of[members_of(unit)[nth]] != 0 ? 1 : 0;
        }
        int taken = 0;
        for (int round = 0; round < puzzle.side; ++round) {
            int fullest = 0;
            for (int unit = 1; unit < puzzle.side; ++unit)
                fullest = sizes[unit] > sizes[fullest] ? unit : fullest;
            for (const int* next = members_of(fullest); sizes[fullest] > 0; ++next) {
                if (place_of[*next] == 0) continue;
                shared += --sizes[fullest];
                units[taken] = fullest;
                positions[taken++] = place_of[*next] - 1;
                place_of[*next] = 0;
            }
        }
        for (int nth = 0; nth < among.count; ++nth) {  // those in another grid
            if (place_of[among.cells[nth]] != 0) {
                units[taken] = puzzle.side + nth;
                positions[taken++] = nth;
            }
        }
        puzzle.budget_left -= costs::ordering_a_cell_of_the_grid * puzzle.side * puzzle.side +
                              costs::ordering_a_listed_cell * among.count;
    }
};

/// `weights` has one for each cell. Each cell is a group of its own until `group_sum`.
SUDOKU_COLD constexpr void add_sum(const modeller& among, int total, const int* weights) {
    const constraint started = among.begin(constraint_kind::sum, propagate_sum);
    among.puzzle.push(total);
    for (int nth = 0; nth < among.count; ++nth) {
        among.puzzle.push(weights[nth]);
        among.puzzle.push(nth);
        among.puzzle.push(0);
    }
    among.finish(started);
}

/// A long sum is put in the order of the units that hold most of it together, which then become
/// its groups.
SUDOKU_COLD constexpr void add_long_sum(const modeller& among, int total, const int* weights) {
    unit_order best{among, 0};
    for (int first = among.puzzle.side; first < among.puzzle.unit_count;
         first += among.puzzle.side) {
        if (const unit_order next{among, first}; next.shared > best.shared) best = next;
    }
    int cells[max_constraint_cells]{};
    int moved[max_constraint_cells]{};
    for (int nth = 0; nth < among.count; ++nth) {
        cells[nth] = among.cells[best.positions[nth]];
        moved[nth] = weights[best.positions[nth]];
    }
    add_sum({among.puzzle, cells, among.count}, total, moved);
}

/// Reorders the cells of a sum into groups.
class sum_sorter {
public:
    constexpr sum_sorter(const model& puzzle, const constraint& sum)
        : puzzle_(puzzle),
          cells_(puzzle.cells_of(sum)),
          fields_(puzzle.terms_of(sum) + 1),
          count_(sum.count) {}

    constexpr int& weight(int nth) const { return fields_[nth * sum_fields + sum_weight]; }

    /// Gives the number of groups. Weights of 1 and -1 go last, where the sum is narrowed exactly.
    constexpr int sort() const {
        int groups = 0;
        for (int start = 0; start < count_; ++groups) {
            for (int next = start; next < count_ && is_plain(weight(start)); ++next) {
                if (!is_plain(weight(next))) bring_forward(next, start);
            }
            for (const int end = gather_group(start); start < end; ++start) {
                fields_[start * sum_fields + sum_group] = groups;
            }
        }
        for (int one = 1; one < count_ && one < 31; ++one) {
            for (int other = 0; other < one; ++other) {
                if (puzzle_.must_differ(cells_[one], cells_[other])) {
                    fields_[other * sum_fields + sum_differs] |= 1 << one;
                }
            }
        }
        return groups;
    }

private:
    /// The others keep their order.
    constexpr void bring_forward(int from, int to) const {
        for (; from > to; --from) {
            std::swap(cells_[from], cells_[from - 1]);
            std::swap(weight(from), weight(from - 1));
        }
    }

    /// Brings together cells of the first one's weight that all differ, and gives where they end.
    constexpr int gather_group(int start) const {
        int end = start + 1;
        for (int next = end; next < count_; ++next) {
            int seen = start;
            while (seen < end && puzzle_.must_differ(cells_[next], cells_[seen])) ++seen;
            if (seen == end && weight(next) == weight(start)) bring_forward(next, end++);
        }
        return end;
    }

    const model& puzzle_;
    int* cells_;
    int* fields_;
    int count_;
};

/// Call it once the model knows all the cells that must differ. A sum of one group becomes a cage.
SUDOKU_COLD constexpr void group_sum(model& puzzle, constraint& sum) {
    const sum_sorter sorter{puzzle, sum};
    const bool is_one_group = sorter.sort() == 1;
    const int weight = sorter.weight(0);
    puzzle.budget_left -= costs::grouping_a_pair * sum.count * sum.count;
    if (is_one_group && is_plain(weight) && sum.count <= puzzle.side &&
        add_cage({puzzle, puzzle.cells_of(sum), sum.count}, *puzzle.terms_of(sum) * weight) &&
        !puzzle.is_full) {
        sum = puzzle.constraints[--puzzle.constraint_count];
    }
}

/// Whether it fixes the sum of its digits, with no weights.
constexpr bool is_unweighted_sum(const model& puzzle, const constraint& one) {
    bool is_unweighted = one.kind == constraint_kind::sum;
    for (int nth = 0; is_unweighted && nth < one.count; ++nth) {
        is_unweighted = puzzle.terms_of(one)[1 + nth * sum_fields + sum_weight] == 1;
    }
    return is_unweighted || one.kind == constraint_kind::cage;
}

/// A sum that follows from others.
template <int Capacity>
struct equation {
    int total;
    int count = 0;
    std::uint32_t signature = 0;  // of its cells, in any order
    int cells[std::size_t{Capacity}]{};
    int weights[std::size_t{Capacity}]{};

    constexpr void add(int index, int weight) {
        const std::uint32_t mixed = static_cast<std::uint32_t>(index + 1) * 0x9E37'79B1U;
        signature += mixed * (mixed >> 15);
        cells[count] = index;
        weights[count++] = weight;
    }
};

/// The same sum often follows in two ways, such as from each side of a cut. To miss one whose
/// signature is the same by chance does no harm.
template <int Capacity>
constexpr void add_once(model& puzzle, const equation<Capacity>& sum) {
    if (sum.count == 0) {
        puzzle.is_impossible = puzzle.is_impossible || sum.total != 0;
        return;
    }
    const std::uint32_t signature =
        sum.signature + static_cast<std::uint32_t>(sum.total < 0 ? -sum.total : sum.total);
    const constraint* const end = puzzle.constraints + puzzle.constraint_count;
    puzzle.budget_left -=
        (puzzle.constraint_count - puzzle.stated_count) / costs::comparisons_in_a_unit;
    for (const constraint* known = puzzle.constraints + puzzle.stated_count; known != end;
         ++known) {
        if (known->signature == signature) return;
    }
    add_sum({puzzle, sum.cells, sum.count}, sum.total, sum.weights);
    if (puzzle.is_full) return;
    constraint& added = puzzle.constraints[puzzle.constraint_count - 1];
    group_sum(puzzle, added);
    added.signature = signature;
}

SUDOKU_END

#endif
