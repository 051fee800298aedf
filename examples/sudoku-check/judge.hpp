#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/solutions.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "options.hpp"
#include "report.hpp"

// Runs the chosen check on one board.

template <class Board, class Rules>
sudoku::result outcome_of(const Board& board, const Rules& rules, const options& chosen) {
    const std::int64_t budget = chosen.budget;
    switch (chosen.wanted) {
        case check::solved: return sudoku::validate_solved(board, rules);
        case check::solvable: return sudoku::validate_solvable(board, rules, budget);
        case check::unique: return sudoku::validate_unique(board, rules, budget);
        case check::minimal: return sudoku::validate_minimal(board, rules, budget);
        default: return sudoku::validate(board, rules);
    }
}

template <class Board, class Rules>
verdict diagnosed(const Board& board, const Rules& rules, const options& chosen) {
    std::vector<sudoku::result> findings;
    const auto keep = [&](const sudoku::result& one) { findings.push_back(one); };
    verdict found{sudoku::diagnose(board, keep, rules, chosen.budget)};
    found.findings = std::move(findings);
    return found;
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
verdict judge(const Board& board, const Rules& rules, const options& chosen) {
    if (chosen.quiet) return {outcome_of(board, rules, chosen)};
    verdict found = chosen.explains ? diagnosed(board, rules, chosen)
                                    : verdict{outcome_of(board, rules, chosen)};
    if (found.outcome.kind() != sudoku::fault::no_solution) return found;
    if (!chosen.explains) found.findings = diagnosed(board, rules, chosen).findings;
    name_first_suspect(found, chosen);
    return found;
}

#endif
