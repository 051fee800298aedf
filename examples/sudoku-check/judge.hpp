#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>
#include <sudoku/solutions.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "options.hpp"
#include "report.hpp"

// Runs the chosen check on one board.

inline std::int64_t budget_in(const options& chosen) {
    return chosen.budget.value_or(sudoku::default_budget);
}

template <class Board, class Rules>
sudoku::result outcome_of(const Board& board, const Rules& rules, const options& chosen) {
    const std::int64_t budget = budget_in(chosen);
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
    verdict found{sudoku::diagnose(board, keep, rules, budget_in(chosen))};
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

inline char symbol_for(int digit, sudoku::alphabet symbols) {
    if (symbols == sudoku::alphabet::letters) return static_cast<char>('A' + digit - 1);
    if (symbols == sudoku::alphabet::from_one) return sudoku::to_symbol(digit);
    return digit == 1 ? '0' : sudoku::to_symbol(digit - 1);
}

/// Marks the cells at fault, and those of the findings.
template <class Board, class Rules>
void mark_faults(picture& made, const verdict& found, const Board& shown, const Rules& rules,
                 const options& chosen) {
    const bool has_several = found.outcome.kind() == sudoku::fault::multiple_solutions;
    const std::vector<sudoku::result> findings =
        has_several && !chosen.explains ? diagnosed(shown, rules, chosen).findings : found.findings;
    const bool names_a_suspect =
        found.outcome.kind() == sudoku::fault::no_solution && !findings.empty();
    for (const sudoku::cell at : (names_a_suspect ? findings[0] : found.outcome).cells())
        made.named.insert(at);
    made.marked = made.named;
    if (found.outcome.kind() > sudoku::fault::malformed_rule)
        made.marked |= sudoku::conflicts(shown, rules);
    for (const sudoku::result& one : findings) {
        for (const sudoku::cell at : one.cells()) made.marked.insert(at);
        for (const int digit : one.digits()) {
            made.open[one.cells()[0]] += symbol_for(digit, chosen.symbols);
        }
    }
}

/// Draws a board where that is wanted: for --print svg, or on a terminal under its failure.
template <class Board, class Rules>
void illustrate(std::int64_t line, const verdict& found, const Board& givens, const Board& shown,
                const Rules& rules, const options& chosen, report& out) {
    const bool is_drawn_as_text = !found.outcome && out.draws_failures();
    if (!is_drawn_as_text && chosen.print != print_style::svg) return;
    picture made = picture_of(givens, shown, rules, chosen.symbols);
    mark_faults(made, found, shown, rules, chosen);
    if (is_drawn_as_text) out.draw(made, sudoku::as_grid(shown, rules, chosen.symbols));
    if (chosen.print == print_style::svg) out.add_picture(std::move(made), line, found);
}

#endif
