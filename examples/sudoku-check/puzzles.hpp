#ifndef SUDOKU_CHECK_PUZZLES_HPP
#define SUDOKU_CHECK_PUZZLES_HPP

#include "options.hpp"

/// Checks files of whole puzzles, and gives the exit status.
int check_puzzles(const options& chosen);

#endif
