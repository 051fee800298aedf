// Writes sudoku-check.1, for `meson install`. Its argument is the date.
#include <sudoku/validate.hpp>

#include <iostream>
#include <string>
#include <string_view>

#include "usage.hpp"

namespace {

/// Roff would set a plain hyphen or quote in a form that a shell does not take.
std::string as_roff(std::string_view text) {
    std::string line;
    for (const char letter : text) {
        line += letter == '-' ? R"(\-)" : letter == '\'' ? R"(\(aq)" : std::string{letter};
    }
    return line + '\n';
}

}  // namespace

int main(int argc, char** argv) {
    std::cout << ".TH SUDOKU-CHECK 1 " << argv[argc - 1] << R"( "valid-sudoku )"
              << SUDOKU_VERSION_MAJOR << '.' << SUDOKU_VERSION_MINOR << '.' << SUDOKU_VERSION_PATCH
              << "\"\n.nh\n.ad l\n"
              << ".SH NAME\n"
              << as_roff("sudoku-check - check Sudoku boards and puzzles") << ".SH SYNOPSIS\n"
              << as_roff(synopsis) << ".SH DESCRIPTION\n"
              << as_roff(description) << ".SH OPTIONS\n";
    for (const option& one : all_options()) {
        std::cout << (one.name.empty() ? ".SS " : ".TP\n.B " + as_roff(one.spelling()))
                  << as_roff(one.help);
    }
    std::cout << ".SH EXIT STATUS\n" << as_roff(exit_statuses);
    return std::cout.flush() ? 0 : 1;
}
