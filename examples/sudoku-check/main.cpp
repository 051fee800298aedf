// sudoku-check: checks the boards and puzzles in files. `sudoku-check --help` and docs/command.md
// say how.
#include <sudoku/parse.hpp>

#include <clocale>
#include <csignal>
#include <exception>

#include <iostream>
#include <string>
#include <string_view>

#include "checker.hpp"
#include "escape.hpp"
#include "input.hpp"
#include "options.hpp"
#include "other_formats.hpp"
#include "puzzles.hpp"
#include "report.hpp"

namespace {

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

int run(const options& chosen) {
    if (chosen.help) {
        std::cout << help_text;
    } else if (chosen.version) {
        std::cout << "sudoku-check " << SUDOKU_VERSION_MAJOR << '.' << SUDOKU_VERSION_MINOR << '.'
                  << SUDOKU_VERSION_PATCH << '\n';
    } else if (chosen.format != text_format::boards) {
        return check_puzzles(chosen);
    } else if (chosen.has_layout || !chosen.rules.empty()) {
        return check_files(chosen.layout.with(chosen.rules), chosen);
    } else {
        return check_files(sudoku::classic, chosen);
    }
    return std::cout.flush() ? 0 : 2;
}

}  // namespace

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is a failed write, and is reported as one
    try {
        return run(read_options(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "sudoku-check: " << escaped(error.what(), false)
                  << "\nTry 'sudoku-check --help'.\n";
        return 2;
    }
}
