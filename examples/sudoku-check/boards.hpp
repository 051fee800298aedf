#ifndef SUDOKU_CHECK_BOARDS_HPP
#define SUDOKU_CHECK_BOARDS_HPP

#include <sudoku/parse.hpp>

#include <string>
#include <string_view>

#include "board_text.hpp"
#include "checker.hpp"
#include "hints.hpp"
#include "input.hpp"
#include "options.hpp"
#include "puzzles.hpp"
#include "report.hpp"

// Checks files of boards. One that turns out to hold whole puzzles is handed over.

template <class Rules>
void check_file(input& file, const Rules& rules, const options& chosen, report& out) {
    board_text text{file, !chosen.format};
    auto boards = sudoku::read_boards(text_pieces{std::ref(text)}, rules, chosen.symbols);
    checker<sudoku::parsed<typename decltype(boards)::board_type>, Rules> entries{rules, chosen,
                                                                                  out};
    bool has_boards = false;
    while (boards.next() && !text.is_given_back()) {
        const auto& entry = boards.current();
        if (!entry) {
            const std::string_view code = entry.reason().code();
            if (code == "holds_rules") return out.damaged(entry);
            // What we cut short was not the user's mistake.
            if (code == "list_is_not_closed" && (text.has_met_a_puzzle() || !file.error().empty()))
                break;
        }
        if (!entry && !has_boards) {
            const std::string hint = other_reading(text.sample(), chosen);
            if (!hint.empty()) return out.damaged(entry, hint);
        }
        has_boards = true;
        text.settle();
        entries.take(entry);
    }
    if (text.give_back_any_puzzles()) return check_puzzle_file(file, chosen, out);
    entries.finish();
    out.commented_out(boards.commented_out());
    if (text.has_met_a_puzzle()) {
        out.trouble(boards.line(),
                    "this is a whole puzzle, or one of its rules: read it with --format puzzle, or "
                    "--format catalogue for one on each line; the rest of the file was not read");
    } else if (!file.error().empty()) {
        out.trouble(file.met_a_long_line() ? boards.line() : 0, file.error());
    } else if (!has_boards) {
        out.damaged(sudoku::parse(""), other_contents(text.sample(), chosen));
    }
}

/// Gives the exit status.
template <class Rules>
int check_files(const Rules& rules, const options& chosen) {
    // A reader with no text gives an entry only if the rules or the alphabet are at fault.
    for (const auto& flaw : sudoku::read_boards(in_one_piece(""), rules, chosen.symbols)) {
        throw usage_error{flaw.message().c_str() + option_for(flaw.reason())};
    }
    if (chosen.print == print_style::canonical && !is_classic(rules))
        throw usage_error{std::string{only_classics_have_a_form}};
    report out{chosen};
    return out.on_each_file([&](input& file) { check_file(file, rules, chosen, out); });
}

#endif
