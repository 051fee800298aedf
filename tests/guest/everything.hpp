#ifndef SUDOKU_TESTS_EVERYTHING_HPP
#define SUDOKU_TESTS_EVERYTHING_HPP

#include <sudoku/validate.hpp>

/// Uses each part of the library on the sample puzzle. `clash` is the result of a board with a
/// repeat.
bool check_everything(const char* puzzle, const sudoku::result& clash);

/// The same function, where everything.cpp is built with wide flags and this name for `ENTRY`.
bool check_on_a_wide_cpu(const char* puzzle, const sudoku::result& clash);

#endif
