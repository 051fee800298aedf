#ifndef SUDOKU_VARIANTS_PRIMITIVES_EQUAL_RUNS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_EQUAL_RUNS_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/model.hpp>
#include <sudoku/variants/primitives/automaton.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

// The test of a sum line. It is dynamic programming on the partial sums, forward and then back.
SUDOKU_BEGIN

namespace detail {

enum run_term : std::uint8_t { run_sum, run_starts };

/// The sums that the run in hand may have reached are bits, so one shift adds a digit to them all.
/// A line ends as far into a run as it started.
constexpr bool propagate_runs(domains& scope, const int* terms) {
    const int sum = terms[run_sum];
    const std::uint64_t below_sum = (std::uint64_t{1} << sum) - 1;
    digit_bits kept[max_constraint_cells]{};
    std::uint64_t reached[max_constraint_cells + 1];
    for (int start = 0; start < terms[run_starts]; ++start) {
        reached[0] = std::uint64_t{1} << start;
        for (int nth = 0; nth < scope.count; ++nth) {
            std::uint64_t sums = 0;
            for (digit_bits rest = scope.options[nth]; rest != 0;
                 rest &= rest - 1, scope.cost += costs::pass_over_a_cell)
                sums |= reached[nth] << lowest(rest);
            reached[nth + 1] = (sums & below_sum) | (sums >> sum & 1U);
        }
        std::uint64_t wanted = reached[scope.count] & reached[0];
        for (int nth = scope.count - 1; nth >= 0 && wanted != 0; --nth) {
            const std::uint64_t sums = std::exchange(wanted, 0);
            for (digit_bits rest = scope.options[nth]; rest != 0; rest &= rest - 1) {
                const std::uint64_t before =
                    (sums | (sums & 1U) << sum) >> lowest(rest) & reached[nth];
                wanted |= before;
                kept[nth] |= before != 0 ? rest & (0 - rest) : 0;
            }
        }
        scope.cost += costs::pass_over_a_cell * scope.count;
    }
    for (int nth = 0; nth < scope.count; ++nth) scope.options[nth] = kept[nth];
    return kept[0] != 0;
}

}  // namespace detail

/// The test that the digits split into runs that each add up to `sum`, with nothing left over. With
/// a sum outside 1 to `max_sum` it never holds.
class equal_runs {
public:
    static constexpr int max_sum = 63;

    constexpr explicit equal_runs(number auto sum) {
        const int given = detail::clamp_to<int>(sum);
        if (given >= 1 && given <= max_sum) {
            terms_[detail::run_sum] = given;
            terms_[detail::run_starts] = 1;
        }
    }

    /// The same, where a run may go on from the last cell to the first.
    [[nodiscard]] constexpr equal_runs around() const {
        equal_runs loop = *this;
        loop.terms_[detail::run_starts] = terms_[detail::run_sum];
        return loop;
    }

    constexpr bool operator()(filling cells) const {
        return detail::survives(detail::propagate_runs, terms_, cells);
    }

    constexpr bool narrow(narrowing cells) const {
        return detail::propagate_runs(domains_of(cells), terms_);
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        return detail::blame_fewest(detail::erase_test(*this), cells);
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<equal_runs> /*exactly*/,
                                                   const equal_runs& test,
                                                   const detail::modeller& among) {
        among.add(detail::propagate_runs, test.terms_);
        return true;
    }

    int terms_[2]{};
};

SUDOKU_END

#endif
