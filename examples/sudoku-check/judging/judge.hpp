#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/solutions.hpp>

#include <utility>
#include <vector>

#include "../options/options.hpp"
#include "../writing/report.hpp"

// Runs the chosen check on one board.

/// `diagnose`, with its findings kept.
template <class Board, class Rules>
verdict diagnosed(const Board& board, const Rules& rules, const options& chosen) {
    std::vector<sudoku::result> findings;
    const sudoku::result outcome = sudoku::diagnose(
        board, [&](const sudoku::result& one) { findings.push_back(one); }, rules, chosen.budget);
    return {.outcome = outcome, .findings = std::move(findings)};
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
    verdict found = lists_all ? diagnosed(board, rules, chosen) : verdict{prove()};
    const sudoku::fault kind = found.outcome.kind();
    if (found.outcome || kind >= sudoku::fault::no_solution) record.steps = found.outcome.steps();
    if (kind == sudoku::fault::no_solution && !chosen.quiet) {
        if (!lists_all) found.findings = diagnosed(board, rules, chosen).findings;
        // --explain lists the suspects below it.
        if (!lists_all || found.findings.empty())
            found.outcome = sudoku::first_suspect_among(found.findings);
    }
    return found;
}

#endif
