#ifndef SUDOKU_CHECK_PUZZLES_HPP
#define SUDOKU_CHECK_PUZZLES_HPP

#include "input.hpp"
#include "options.hpp"
#include "report.hpp"

/// Checks one whole puzzle or a catalogue. With no --format, the text must show which it is.
void check_puzzle_file(input& file, const options& chosen, report& out);

#endif
