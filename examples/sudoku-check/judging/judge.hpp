#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/solutions.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../options/options.hpp"
#include "../writing/report.hpp"

// Runs the chosen check on one board.

/// `validate_unique` or one of its kin, opened up so that a single search also gives its steps,
/// the solution and the findings. There are findings on a puzzle with no solution, or if
/// `lists_all`.
template <class Board, class Rules>
verdict searched(sudoku::detail::proof wanted, bool lists_all, const Board& board,
                 const Rules& rules, const options& chosen, search_record& record) {
    using namespace sudoku::detail;
    sudoku::result outcome;
    std::vector<sudoku::result> findings;
    const auto keep = [&](const sudoku::result& one) {
        findings.push_back(one);
        return true;
    };
    const auto sequel = [&](auto& search, search_boards boards, const tally& found) {
        record.steps = steps_in(chosen.budget) - std::max<std::int64_t>(found.steps_left, 0);
        const std::int64_t solutions = found.is_spent() ? -1 : found.count;
        if (wanted == proof::unique && solutions == 1 && chosen.shows_solutions()) {
            Board solution{};
            write_digits(solution, rules, boards.first);
            record.solution = line_of(solution, rules, chosen.symbols);
        }
        if (lists_all || (solutions == 0 && !chosen.quiet))
            list_findings(board, rules, chosen.budget, search, boards, found, keep);
    };
    check_proof<fast_search>(wanted, board, rules, chosen.budget, keep_first{&outcome}, sequel);
    return {.outcome = outcome, .findings = std::move(findings)};
}

/// Adds to "no solution" what a failed proof would. --explain lists the suspects below it.
inline void name_first_suspect(verdict& found, const options& chosen) {
    const std::string plain = sentence_of(found.outcome, chosen);
    if (found.findings.empty()) {
        found.cause = plain + ", and no change to a single given or rule mends it";
        return;
    }
    const bool is_cut = found.findings.back().kind() == sudoku::fault::undecided;
    const std::size_t count = found.findings.size() - (is_cut ? 1 : 0);
    if (count == 0 || chosen.explains) return;
    found.outcome = found.findings.front();
    found.cause = plain + "; suspect 1 of " + (is_cut ? "at least " : "") + std::to_string(count) +
                  ": " + sentence_of(found.outcome, chosen);
}

template <class Board, class Rules>
verdict judge(const Board& board, const Rules& rules, const options& chosen,
              search_record& record) {
    using enum sudoku::detail::proof;
    if (chosen.wanted == check::valid) return {sudoku::validate(board, rules)};
    if (chosen.wanted == check::solved) return {sudoku::validate_solved(board, rules)};
    const auto wanted = chosen.wanted == check::solvable ? solvable
                        : chosen.wanted == check::unique ? unique
                                                         : minimal;
    verdict found =
        searched(wanted, chosen.explains && !chosen.quiet, board, rules, chosen, record);
    const sudoku::fault kind = found.outcome.kind();
    if (kind == sudoku::fault::no_solution && !chosen.quiet) name_first_suspect(found, chosen);

    // The other two searches do not end on the only solution.
    if (wanted != unique && chosen.shows_solutions() &&
        (found.outcome || kind == sudoku::fault::redundant_given)) {
        search_record again;
        searched(unique, false, board, rules, chosen, again);
        record.solution = std::move(again.solution);
    }
    return found;
}

#endif
