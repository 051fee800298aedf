// Checks boards that arrive at run time, whatever their shape.
#include <sudoku/validate.hpp>

#include <cstdio>
#include <vector>

int main() {
    std::vector<std::vector<int>> board(9, std::vector<int>(9, 0));
    std::puts(sudoku::validate(board).message().c_str());

    board[0][0] = board[0][8] = 7;
    std::puts(sudoku::validate(board).message().c_str());

    board[0][8] = 10;
    std::puts(sudoku::validate(board).message().c_str());

    board[3].pop_back();
    std::puts(sudoku::validate(board).message().c_str());
}
