// The least that firmware would link: its size is the code size of is_valid.
#include <sudoku/validate.hpp>

extern "C" bool board_is_valid(const sudoku::board& board) { return sudoku::is_valid(board); }
