#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>
#include <sudoku/solutions.hpp>

#include "options.hpp"
#include "report.hpp"

template <class Board, class Rules>
sudoku::result judge(const Board& board, const Rules& rules, const options& chosen) {
    const std::int64_t budget = chosen.budget.value_or(sudoku::default_budget);
    switch (chosen.wanted) {
        case check::solved: return sudoku::validate_solved(board, rules);
        case check::solvable: return sudoku::validate_solvable(board, rules, budget);
        case check::unique: return sudoku::validate_unique(board, rules, budget);
        case check::minimal: return sudoku::validate_minimal(board, rules, budget);
        default: return sudoku::validate(board, rules);
    }
}

/// Draws a board that failed under its reason, where that is wanted.
template <class Board, class Rules>
void draw_failure(const sudoku::result& outcome, const Board& shown, const Rules& rules,
                  const options& chosen, report& out) {
    if (outcome || !out.draws_failures()) return;
    sudoku::cell_set marked = sudoku::conflicts(shown, rules);
    for (const sudoku::cell at : outcome.cells()) marked.insert(at);
    out.draw(sudoku::as_grid(shown, rules, chosen.symbols), marked);
}

#endif
