#ifndef SUDOKU_DETAIL_SEARCH_PROOFS_HPP
#define SUDOKU_DETAIL_SEARCH_PROOFS_HPP

#include <sudoku/detail/board/owned_board.hpp>
#include <sudoku/detail/check/shortcut.hpp>
#include <sudoku/detail/check/violations.hpp>
#include <sudoku/detail/search/general_search.hpp>
#include <sudoku/solution_count.hpp>

#include <cstdint>

// The checks that search.
SUDOKU_BEGIN_DETAIL

template <shortcut Tuned, class Rules>
constexpr void search(const std::uint8_t* givens, const Rules& rules, tally& found) {
    if (is_covered_by<Tuned>(rules)) {
        Tuned::search(givens, found);
    } else if constexpr (!is_always_covered_by<Tuned, Rules>) {
        search_generally(givens, rules, found);
    }
}

/// Calls `use(givens, solution)` with a puzzle's digits and room for a solution's, if the puzzle is
/// valid. It must fit the rules.
template <shortcut Tuned, class Board, class Rules, class Visit, class Use>
constexpr bool with_givens(const Board& puzzle, const Rules& rules, const Visit& visit,
                           const Use& use) {
    return with_digits(rules, [&](std::uint8_t* givens) {
        return scan(puzzle, rules, is_cleared_by<Tuned>(puzzle, rules), givens, visit) &&
               with_digits(rules, [&](std::uint8_t* solution) { return use(givens, solution); });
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
template <shortcut Tuned, class Rules, class Visit>
constexpr bool needs_every_given(std::uint8_t* givens, const Rules& rules, tally found,
                                 std::int64_t budget, const Visit& visit) {
    for (int index = 0; index < rules.side() * rules.side(); ++index) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the scan set every cell
        const std::uint8_t given = givens[index];
        if (given == 0) continue;
        givens[index] = 0;
        found = {.limit = 2, .steps_left = found.steps_left, .first = found.first};
        search<Tuned>(givens, rules, found);
        givens[index] = given;
        if (found.count > 1) continue;
        if (found.is_spent()) return report_undecided(budget, visit);
        return visit(finding{.cause = &why::redundant_given, .digit = given},
                     few_cells{cell_at(index, rules.side())});
    }
    return true;
}

enum class proof : std::uint8_t { solvable, unique, minimal };

template <shortcut Tuned, class Board, class Rules, class Visit>
constexpr bool check_proof(proof wanted, const Board& puzzle, const Rules& rules,
                           std::int64_t budget, const Visit& visit) {
    if (!can_be_read(puzzle, rules, visit)) return false;
    return with_givens<Tuned>(
        puzzle, rules, visit, [&](std::uint8_t* givens, std::uint8_t* solution) {
            tally found{.limit = wanted == proof::solvable ? 1 : 2,
                        .steps_left = budget < 0 ? 0 : budget,
                        .first = solution};
            search<Tuned>(givens, rules, found);
            return is_one_solution(found, rules.side(), budget, visit) &&
                   (wanted != proof::minimal ||
                    needs_every_given<Tuned>(givens, rules, found, budget, visit));
        });
}

template <shortcut Tuned, class Board, class Rules>
constexpr auto count_up_to(std::int64_t limit, const Board& puzzle, const Rules& rules,
                           std::int64_t budget) {
    solution_count<owned_board<Rules::fixed_side>> counted{count_status::bad_input, 0, {}, {}};
    const keep_first note{&counted.reason};
    const int side = rules.side();
    if (limit < 1) {
        note(finding{.cause = &why::limit_below_one, .found = limit}, no_cells{});
        return counted;
    }
    if (!can_be_read(puzzle, rules, note)) return counted;
    counted.status = count_status::exact;
    const auto count = [&](const std::uint8_t* givens, std::uint8_t* solution) {
        tally found{.limit = limit, .steps_left = budget < 0 ? 0 : budget, .first = solution};
        search<Tuned>(givens, rules, found);
        counted.count = found.count;
        if (found.count > 0) {
            write_symbols(counted.first, side,
                          [&](int index) { return symbol_of(solution[index]); });
        }
        if (found.count == limit) {
            counted.status = count_status::at_limit;
        } else if (found.is_spent()) {
            counted.status = count_status::undecided;
            report_undecided(budget, note);
        }
        return true;
    };
    if (with_givens<Tuned>(puzzle, rules, note, count)) return counted;
    // A bad cell outranks a clash that comes before it.
    has_sound_cells(puzzle, side, [&](const finding& facts, few_cells at) {
        counted.status = count_status::bad_input;
        counted.reason = result{facts, at};
        return false;
    });
    return counted;
}

SUDOKU_END

#endif
