#ifndef SUDOKU_CHECK_BOARDS_HPP
#define SUDOKU_CHECK_BOARDS_HPP

#include <sudoku/parse.hpp>

#include <memory>
#include <string>

#include "../judging/checker.hpp"
#include "../options/options.hpp"
#include "../writing/report.hpp"
#include "hints.hpp"
#include "input.hpp"
#include "one_or_many.hpp"
#include "puzzles.hpp"

// The way into the command: each record of each file, be it a board or a whole puzzle.

template <class Rules>
void check_records(input& file, bool has_puzzles, const Rules& rules, const options& chosen,
                   report& out) {
    using reader = sudoku::reader<pieces_of, Rules::fixed_side, Rules::overlaps, longest_puzzle>;
    // It is too large for a small stack.
    const auto held = std::make_unique<reader>(pieces_of{&file}, rules, chosen.symbols);
    auto& records = *held;
    records.choose_fields(chosen.puzzle_field, chosen.solution_field);
    if (has_puzzles && !chosen.describes_boards())
        records.expect_whole_puzzles(chosen.wants_puzzles());
    checker<std::remove_cvref_t<decltype(records.current())>, Rules> boards{rules, chosen, out};
    puzzle_checker puzzles{chosen, out};
    bool has_entries = false;
    for (; records.next(); has_entries = true) {
        const auto& entry = records.current();
        const std::string_view code = entry ? std::string_view{} : entry.reason().code();
        if (code == "whole_puzzle" && chosen.format != text_format::boards) {
            boards.finish();
            puzzles.take(records.whole_puzzle());
            continue;
        }
        // What we cut short was not the user's mistake.
        if (code == "list_is_not_closed" && !file.error().empty()) break;
        if (!entry && !has_entries && !has_puzzles && code != "holds_rules" &&
            code != "nested_too_deep") {
            const std::string hint = other_reading(file.sample(), chosen);
            if (!hint.empty()) return out.damaged(entry, hint);
        }
        boards.take(entry);
    }
    boards.finish();
    out.commented_out(records.commented_out());
    if (!file.error().empty()) {
        out.trouble(file.met_a_long_line() ? records.line() : 0, file.error());
    } else if (!has_entries) {
        const std::string hint = other_contents(file.sample(), chosen);
        out.damaged(sudoku::parse(""),
                    hint.empty() && chosen.wants_puzzles() ? "there is no puzzle here" : hint);
    }
}

template <class Rules>
void check_file(input& file, const Rules& rules, const options& chosen, report& out) {
    const std::optional<text_format> format = chosen.format ? chosen.format : format_of(file);
    if (format != text_format::boards) out.expect_puzzles();
    if (format == text_format::boards || format == text_format::catalogue ||
        !chosen.puzzle_field.empty())
        return check_records(file, format != text_format::boards, rules, chosen, out);
    if (format) return puzzle_checker{chosen, out}.take_file(file);
    out.trouble(0,
                "this could be one whole puzzle, or one on each line: say which, by --format "
                "puzzle or --format catalogue");
}

/// Gives the exit status.
template <class Rules>
int check_files(const Rules& rules, const options& chosen) {
    // A reader with no text gives an entry only if the rules or the alphabet are at fault.
    for (const auto& flaw : sudoku::read_boards("", rules, chosen.symbols))
        throw usage_error{flaw.message().c_str() + option_for(flaw.reason())};
    if (chosen.print == print_style::canonical && !is_classic(rules))
        throw usage_error{std::string{only_classics_have_a_form}};
    report out{chosen};
    return out.on_each_file([&](input& file) { check_file(file, rules, chosen, out); });
}

#endif
