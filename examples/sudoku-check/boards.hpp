#ifndef SUDOKU_CHECK_BOARDS_HPP
#define SUDOKU_CHECK_BOARDS_HPP

#include <sudoku/parse.hpp>

#include <string>
#include <string_view>

#include "checker.hpp"
#include "input.hpp"
#include "options.hpp"
#include "other_formats.hpp"
#include "report.hpp"

// Checks files of boards.

template <class Rules>
void check_file(const std::string& path, const Rules& rules, const options& chosen, report& out) {
    out.start_file(path);
    input file{path};
    bool has_met_a_puzzle = false;
    const auto up_to_a_puzzle = [&]() -> std::string_view {
        if (has_met_a_puzzle) return {};
        const std::string_view lines = file();
        const std::size_t end = find_other_format(lines);
        has_met_a_puzzle = end != std::string_view::npos;
        return lines.substr(0, end);
    };
    auto boards = sudoku::read_boards(up_to_a_puzzle, rules, chosen.symbols);
    checker<sudoku::parsed<typename decltype(boards)::board_type>, Rules> entries{rules, chosen,
                                                                                  out};
    bool has_boards = false;
    while (report::can_write() && boards.next()) {
        has_boards = true;
        entries.take(boards.current());
    }
    if (!report::can_write()) return;
    entries.finish();
    out.commented_out(boards.commented_out());
    if (has_met_a_puzzle) {
        out.trouble(boards.line(),
                    "this is a whole puzzle, or one of its rules: read it with --format puzzle, or "
                    "--format catalogue for one on each line; the rest of the file was not read");
    } else if (!file.error().empty()) {
        out.trouble(file.met_a_long_line() ? boards.line() : 0, file.error());
    } else if (!has_boards) {
        out.damaged(sudoku::parse(""));
    }
}

/// Gives the exit status.
template <class Rules>
int check_files(const Rules& rules, const options& chosen) {
    // A reader with no text gives an entry only if the rules or the alphabet are at fault.
    for (const auto& flaw : sudoku::read_boards("", rules, chosen.symbols)) {
        throw usage_error{flaw.message().c_str() + option_for(flaw.reason())};
    }
    report out{chosen};
    for (const std::string& path : chosen.files) check_file(path, rules, chosen, out);
    return out.finish();
}

#endif
