#ifndef SUDOKU_CHECK_ILLUSTRATE_HPP
#define SUDOKU_CHECK_ILLUSTRATE_HPP

#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "judge.hpp"
#include "options.hpp"
#include "pictures/picture.hpp"
#include "report.hpp"

// Shows a verdict on its board.

/// The digits from 1 up, as the library writes them. They start a longer text.
inline std::string alphabet_of(int side, sudoku::alphabet symbols) {
    const sudoku::view rising{side, [](int /*row*/, int column) { return column + 1; }};
    return line_of(rising, sudoku::latin(side), symbols);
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
    const std::string symbols = alphabet_of(made.side, chosen.symbols);
    for (const sudoku::result& one : findings) {
        for (const sudoku::cell at : one.cells()) made.marked.insert(at);
        for (const int digit : one.digits()) {
            made.open[one.cells()[0]] += symbols[static_cast<std::size_t>(digit - 1)];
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
