#include <sudoku/parse.hpp>

#include <cstdio>

using namespace sudoku::literals;

constexpr sudoku::board tutorial = R"(
    53. .7. ...
    6.. 195 ...
    .98 ... .6.
    8.. .6. ..3
    4.. 8.3 ..1
    7.. .2. ..6
    .6. ... 28.
    ... 419 ..5
    ... .8. .79
)"_sudoku;

int main() { std::puts(sudoku::validate_solved(tutorial).message().c_str()); }
