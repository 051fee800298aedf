// Checks two boards while compiling, then again at run time.
#include <sudoku/validate.hpp>

#include <cstdio>

namespace {

constexpr sudoku::board board1{{
    {'5', '3', '.', '.', '7', '.', '.', '.', '.'},
    {'6', '.', '.', '1', '9', '5', '.', '.', '.'},
    {'.', '9', '8', '.', '.', '.', '.', '6', '.'},
    {'8', '.', '.', '.', '6', '.', '.', '.', '3'},
    {'4', '.', '.', '8', '.', '3', '.', '.', '1'},
    {'7', '.', '.', '.', '2', '.', '.', '.', '6'},
    {'.', '6', '.', '.', '.', '.', '2', '8', '.'},
    {'.', '.', '.', '4', '1', '9', '.', '.', '5'},
    {'.', '.', '.', '.', '8', '.', '.', '7', '9'},
}};

// The same with an 8 in the first cell, which clashes in its box and its column.
constexpr sudoku::board board2 = [] {
    sudoku::board changed = board1;
    changed[0][0] = '8';
    return changed;
}();

static_assert(sudoku::require<sudoku::validate(board1)>);
static_assert(!sudoku::is_valid(board2));

}  // namespace

int main() {
    std::printf("Is board1 valid? %s\n", sudoku::is_valid(board1) ? "true" : "false");
    std::printf("Is board2 valid? %s\n", sudoku::is_valid(board2) ? "true" : "false");
}
