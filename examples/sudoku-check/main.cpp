// sudoku-check: checks the boards and puzzles in files. `sudoku-check --help` and docs/command.md
// say how.
#include <sudoku/parse.hpp>

#include <clocale>
#include <csignal>
#include <exception>
#include <iostream>
#include <string>
#include <string_view>

#include "boards.hpp"
#include "escape.hpp"
#include "options.hpp"
#include "puzzles.hpp"

namespace {

int run(const options& chosen) {
    if (chosen.help) {
        std::cout << help_text;
    } else if (chosen.version) {
        std::cout << "sudoku-check " << SUDOKU_VERSION_MAJOR << '.' << SUDOKU_VERSION_MINOR << '.'
                  << SUDOKU_VERSION_PATCH << '\n';
    } else if (chosen.wants_puzzles()) {
        return check_puzzles(chosen);
    } else if (chosen.grids) {
        return check_files(chosen.grids->with(chosen.rules), chosen);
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
