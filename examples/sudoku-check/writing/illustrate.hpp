#ifndef SUDOKU_CHECK_ILLUSTRATE_HPP
#define SUDOKU_CHECK_ILLUSTRATE_HPP

#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../judging/account.hpp"
#include "../judging/judge.hpp"
#include "../options/options.hpp"
#include "pictures/picture.hpp"
#include "terminal.hpp"

// The forms of a board that go into its account: printed, drawn with its verdict, and canonical.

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
        has_several && !chosen.explains ? diagnosed(sudoku::diagnose, shown, rules, chosen).findings
                                        : found.findings;
    const bool names_a_suspect =
        found.outcome.kind() == sudoku::fault::no_solution && !findings.empty();
    for (const sudoku::cell at : (names_a_suspect ? findings[0] : found.outcome).cells())
        made.named.insert(at);
    if (names_a_suspect && findings[0].code().starts_with("pair_")) {
        for (const sudoku::cell at : findings.at(1).cells()) made.named.insert(at);
    }
    made.marked = made.named;
    made.is_sound = bool{found.outcome};
    if (found.outcome.kind() > sudoku::fault::malformed_rule)
        made.marked |= sudoku::conflicts(shown, rules);
    const std::string symbols = alphabet_of(made.side, chosen.symbols);
    for (const sudoku::result& one : findings) {
        for (const sudoku::cell at : one.cells()) made.marked.insert(at);
        if (one.code() != "open_cell") continue;
        for (const int digit : one.digits())
            made.open[one.cells()[0]] += symbols[static_cast<std::size_t>(digit - 1)];
    }
}

template <class Board, class Rules>
std::string as_text(const Board& board, const Rules& rules, const options& chosen,
                    const sudoku::cell_set& marked = {}, const char* before = "",
                    const char* after = "") {
    std::string text;
    sudoku::as_grid(board, rules, chosen.symbols)
        .marking(marked, before, after)
        .write([&](std::string_view piece) { text += piece; });
    return text;
}

/// What goes to a file must read back, so only a terminal gets a jigsaw's regions.
template <class Board, class Rules>
std::string grid_of(const Board& board, const Rules& rules, const options& chosen) {
    if (the_terminal().is_output) {
        const picture shown = picture_of(board, board, rules, chosen.symbols);
        if (is_jigsaw(shown)) return with_regions(shown, "", "");
    }
    return as_text(board, rules, chosen);
}

/// For --distinct and --print canonical.
template <class Board, class Rules>
void identify(account& made, const Board& givens, const Rules& rules, const options& chosen) {
    const bool prints_form = chosen.print == print_style::canonical;
    if (is_classic(rules)) {
        const sudoku::board form = sudoku::canonical_form(givens);
        if (prints_form) made.printed = line_of(form, sudoku::classic, chosen.symbols);
        made.form = packed(form);
    } else {
        if (prints_form) made.trouble = only_classics_have_a_form;
        // The options give all boards the same rules.
        if (!made.form) made.form = line_of(givens, rules, chosen.symbols);
    }
}

/// Adds to an account its board, in the forms that are wanted. `shown` is the givens, or the answer
/// that the verdict is about. A whole puzzle comes with its line and its identity.
template <class Board, class Rules>
void illustrate(account& made, const Board& givens, const Board& shown, const Rules& rules,
                const options& chosen) {
    if (chosen.needs_forms()) identify(made, givens, rules, chosen);
    if (chosen.print == print_style::solution) made.printed = made.search.solution;
    if (chosen.print == print_style::grid) made.printed = grid_of(givens, rules, chosen);
    if (chosen.print == print_style::line && made.printed.empty())
        made.printed = line_of(givens, rules, chosen.symbols);

    const bool is_drawn_as_text = !made.found.outcome && the_terminal().draws_failures(chosen);
    if (!made.trouble.empty() || (!is_drawn_as_text && chosen.print != print_style::svg)) return;
    picture drawn = picture_of(givens, shown, rules, chosen.symbols);
    mark_faults(drawn, made.found, shown, rules, chosen);
    if (is_drawn_as_text) {
        const char* const before = the_terminal().has_colour ? "\033[1;31m[" : "[";
        const char* const after = the_terminal().has_colour ? "]\033[0m" : "]";
        made.drawing = is_jigsaw(drawn)
                           ? with_regions(drawn, before, after)
                           : as_text(shown, rules, chosen, drawn.marked, before, after);
    }
    if (chosen.print == print_style::svg) made.shown = std::make_shared<picture>(std::move(drawn));
}

#endif
