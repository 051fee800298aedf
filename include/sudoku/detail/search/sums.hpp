#ifndef SUDOKU_DETAIL_SEARCH_SUMS_HPP
#define SUDOKU_DETAIL_SEARCH_SUMS_HPP

#include <sudoku/detail/rules/sum_narrowing.hpp>
#include <sudoku/detail/search/cages.hpp>
#include <sudoku/detail/search/unit_order.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

// Sums in the model.
SUDOKU_BEGIN_DETAIL

/// `weights` has one for each cell. Each cell is a group of its own until `group_sum`.
SUDOKU_COLD constexpr void add_sum(const modeller& among, int total, const int* weights) {
    const constraint started = among.begin(constraint_kind::sum, narrow_sum);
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
    for (int nth = 0; nth < among.count; ++nth)
        cells[nth] = among.cells[best.positions[nth]], moved[nth] = weights[best.positions[nth]];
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
    puzzle.looks_left -= std::int64_t{2} * sum.count * sum.count;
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
        cells[count] = index, weights[count++] = weight;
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
    puzzle.looks_left -= (puzzle.constraint_count - puzzle.stated_count) / 2;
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
