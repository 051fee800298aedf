// Assembles a puzzle's rules from a description, as an editor or a server would.
#include <sudoku/print.hpp>
#include <sudoku/validate.hpp>
#include <sudoku/variants.hpp>

#include <iostream>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

int main() {  // NOLINT(bugprone-exception-escape): no variant here is ever valueless
    std::istringstream description{
        "thermo r1c1 r1c2 r1c3\nrenban r2c1 r2c2\nthermo r9c1 r9c2 r9c3\n"};

    std::vector<std::variant<sudoku::thermo, sudoku::renban>> lines;
    for (std::string kind, cells; description >> kind && std::getline(description, cells);) {
        if (kind == "thermo") {
            lines.emplace_back(sudoku::thermo(cells));
        } else if (kind == "renban") {
            lines.emplace_back(sudoku::renban(cells));
        } else {
            std::cerr << "unknown rule: " << kind << '\n';
            return 1;
        }
    }
    const auto rules = sudoku::classic.with(sudoku::anti_king, lines);

    std::string board(81, '.');
    board[72] = '3';
    board[74] = '4';
    std::cout << sudoku::validate(board, rules) << '\n';
}
