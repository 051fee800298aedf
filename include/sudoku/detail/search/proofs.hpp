#ifndef SUDOKU_DETAIL_SEARCH_PROOFS_HPP
#define SUDOKU_DETAIL_SEARCH_PROOFS_HPP

#include <sudoku/detail/check/checks.hpp>
#include <sudoku/detail/classic/tuned_search.hpp>
#include <sudoku/detail/search/general_search.hpp>

#include <cstdint>

// The checks that search.
SUDOKU_BEGIN_DETAIL

template <class Rules>
constexpr void search(const std::uint8_t* givens, const Rules& rules, tally& found) {
    if (is_plain_classic(rules)) {
        search_classic(givens, found);
    } else if constexpr (Rules::fixed_side != 9 || Rules::can_add_rules) {
        search_generally(givens, rules, found);
    }
}

/// Calls `use(givens, solution)` with a valid puzzle's digits, and room for a solution's.
template <class Board, class Rules, class Use>
constexpr auto with_givens(const Board& puzzle, const Rules& rules, const Use& use) {
    return with_digits(rules, [&](std::uint8_t* givens) {
        read_digits(puzzle, rules.side(), givens);
        return with_digits(rules, [&](std::uint8_t* solution) { return use(givens, solution); });
    });
}

template <class Visit>
constexpr bool report_undecided(std::int64_t budget, const Visit& visit) {
    return visit(finding{.cause = &why::undecided, .expected = budget}, no_cells{});
}

template <class Visit>
constexpr bool is_one_solution(const tally& found, int side, std::int64_t budget,
                               const Visit& visit) {
    if (found.count > 1) {
        const int one = found.first_digit;
        const int other = found.second_digit;
        return visit(finding{.cause = &why::several_solutions,
                             .digit = one < other ? one : other,
                             .found = one < other ? other : one},
                     few_cells{cell_at(found.differing_cell, side)});
    }
    if (found.is_spent()) return report_undecided(budget, visit);
    return found.count == 1 || visit(finding{.cause = &why::no_solution}, no_cells{});
}

/// Takes each given away in turn, on what is left of one budget.
template <class Rules, class Visit>
constexpr bool needs_every_given(std::uint8_t* givens, const Rules& rules, tally found,
                                 std::int64_t budget, const Visit& visit) {
    for (int index = 0; index < rules.side() * rules.side(); ++index) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): read_digits set every cell
        const std::uint8_t given = givens[index];
        if (given == 0) continue;
        givens[index] = 0;
        found = {.limit = 2, .steps_left = found.steps_left, .first = found.first};
        search(givens, rules, found);
        givens[index] = given;
        if (found.count > 1) continue;
        if (found.is_spent()) return report_undecided(budget, visit);
        return visit(finding{.cause = &why::redundant_given, .digit = given},
                     few_cells{cell_at(index, rules.side())});
    }
    return true;
}

enum class proof : std::uint8_t { unique, minimal };

template <class Board, class Rules, class Visit>
constexpr bool check_proof(proof wanted, const Board& puzzle, const Rules& rules,
                           std::int64_t budget, const Visit& visit) {
    if (!check_valid(puzzle, rules, visit)) return false;
    return with_givens(puzzle, rules, [&](std::uint8_t* givens, std::uint8_t* solution) {
        tally found{.limit = 2, .steps_left = budget < 0 ? 0 : budget, .first = solution};
        search(givens, rules, found);
        return is_one_solution(found, rules.side(), budget, visit) &&
               (wanted == proof::unique || needs_every_given(givens, rules, found, budget, visit));
    });
}

SUDOKU_END

#endif
