#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/solutions.hpp>

#include <string>
#include <utility>
#include <vector>

#include "../options/options.hpp"
#include "../writing/report.hpp"

// Runs the chosen check on one board.

/// A diagnosis, with its findings kept.
template <class Board, class Rules>
verdict diagnosed(const auto& diagnosis, const Board& board, const Rules& rules,
                  const options& chosen) {
    std::vector<sudoku::result> findings;
    const sudoku::result outcome = diagnosis(
        board, [&](const sudoku::result& one) { findings.push_back(one); }, rules, chosen.budget);
    return {.outcome = outcome, .findings = std::move(findings)};
}

/// For a solution that fails. Under --explain: each clue that it breaks, and what a search says.
template <class Board, class Rules>
verdict explained(const sudoku::result& failure, const Board& solution, const Board& givens,
                  const Rules& rules, const options& chosen) {
    verdict found{failure};
    if (!chosen.explains || chosen.quiet) return found;
    const auto keep = [&](const sudoku::result& one) { found.findings.push_back(one); };
    static_cast<void>(sudoku::diagnose_solution(solution, givens, keep, rules));
    const std::size_t count = found.findings.size();
    if (count == 0 && !sudoku::is_valid(givens, rules)) return found;

    sudoku::result searched = sudoku::validate_unique(givens, rules, chosen.budget);
    if (searched.kind() == sudoku::fault::no_solution) {
        // The solution cannot show a mistyped cell, and one that is no sound grid shows nothing.
        const verdict suspects = diagnosed(sudoku::find_suspects, givens, rules, chosen);
        if (count == 0) found.findings = suspects.findings;
        if (!suspects.findings.empty() && suspects.findings[0].code().ends_with("_cell"))
            searched = suspects.outcome;
    }
    const std::string clues = std::to_string(count) + (count == 1 ? " clue" : " clues");
    found.cause =
        (count == 0 ? sentence_of(failure, chosen) : "the solution breaks " + clues) + "; " +
        (searched
             ? "the puzzle has one solution all the same, so the attached one may be what is wrong"
             : sentence_of(searched, chosen));
    return found;
}

/// A solution is checked before any search. Only a fault of the givens themselves outranks it.
template <class Board, class Rules>
verdict judge_solution(const Board& solution, const Board& givens, const Rules& rules,
                       const options& chosen) {
    const sudoku::result answered = sudoku::diagnose_solution(
        solution, givens, [](const sudoku::result& /*one*/) { return false; }, rules);
    if (answered) return {};
    const sudoku::result own = sudoku::validate(givens, rules);
    return explained(own ? answered : own, solution, givens, rules, chosen);
}

template <class Board, class Rules>
verdict judge(const Board& board, const Rules& rules, const options& chosen,
              search_record& record) {
    if (chosen.wanted == check::valid) return {sudoku::validate(board, rules)};
    if (chosen.wanted == check::solved) return {sudoku::validate_solved(board, rules)};
    const bool lists_all = chosen.explains && !chosen.quiet;
    if (chosen.shows_solutions()) {
        const auto counted = sudoku::count_solutions(board, 2, rules, chosen.budget);
        if (counted.status == sudoku::count_status::exact && counted.count == 1) {
            record = {counted.reason.steps(), line_of(counted.first, rules, chosen.symbols)};
            if (chosen.wanted == check::unique && !lists_all) return {};  // for that was the proof
        }
    }
    const auto prove = [&] {
        if (chosen.wanted == check::solvable)
            return sudoku::validate_solvable(board, rules, chosen.budget);
        if (chosen.wanted == check::unique)
            return sudoku::validate_unique(board, rules, chosen.budget);
        return sudoku::validate_minimal(board, rules, chosen.budget);
    };
    verdict found =
        lists_all ? diagnosed(sudoku::diagnose, board, rules, chosen) : verdict{prove()};
    const sudoku::fault kind = found.outcome.kind();
    if (found.outcome || kind >= sudoku::fault::no_solution) record.steps = found.outcome.steps();
    if (kind != sudoku::fault::no_solution || chosen.quiet) return found;
    if (!lists_all) return diagnosed(sudoku::find_suspects, board, rules, chosen);
    if (found.findings.empty())
        found.cause = sentence_of(found.outcome, chosen) +
                      ", and no change to a single given or rule mends it";
    return found;
}

#endif
