// Lists the entries of each text on standard input, where a NUL ends a text. It uses only what
// version 1.0.0 has, so that it can be built against both.
#include <sudoku/parse.hpp>

#include <iostream>
#include <string>
#include <string_view>

int main() {
    for (std::string text; std::getline(std::cin, text, '\0');) {
        for (const auto& entry : sudoku::read_boards(text, sudoku::sized(9))) {
            std::cout << entry.line() << ':' << entry.column() << ':'
                      << (entry ? std::string_view{entry.board()[0].data(), 81} : "error");
            if (entry.has_solution())
                std::cout << '+' << std::string_view{entry.solution()[0].data(), 81};
            std::cout << ' ';
        }
        std::cout << '\n';
    }
}
