#ifndef SUDOKU_TESTS_EVERYTHING_HPP
#define SUDOKU_TESTS_EVERYTHING_HPP

#include <sudoku/result.hpp>

/// Uses each part of the library on the sample puzzle. `clash` is the result of a board with a
/// repeat.
bool check_everything(const char* puzzle, const sudoku::result& clash);

#endif
