// sudoku-check: checks the boards and puzzles in files. `sudoku-check --help` and docs/command.md
// say how. A puzzle's way leads through reading/, judging/ and writing/.
#include <sudoku/parse.hpp>

#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "options/options.hpp"
#include "platform/platform.hpp"
#include "reading/boards.hpp"
#include "writing/escape.hpp"

#include "options/usage.hpp"

namespace {

int run(const options& chosen) {
    if (chosen.help) {
        write_help(std::cout);
    } else if (chosen.version) {
        std::cout << "sudoku-check " << SUDOKU_VERSION_MAJOR << '.' << SUDOKU_VERSION_MINOR << '.'
                  << SUDOKU_VERSION_PATCH << '\n';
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

int run_command(const std::vector<std::string>& arguments) {
    try {
        return run(read_options(arguments));
    } catch (const std::exception& error) {
        std::cerr << "sudoku-check: " << escaped(error.what(), false)
                  << "\nTry 'sudoku-check --help'.\n";
        return 2;
    }
}
