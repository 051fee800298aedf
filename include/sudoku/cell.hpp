#ifndef SUDOKU_CELL_HPP
#define SUDOKU_CELL_HPP

#include <sudoku/detail/base/config.hpp>

SUDOKU_BEGIN_VALUES

/// The largest side of a board.
inline constexpr int max_side = 32;

/// A place on a board, counted from 0. Messages count from 1: `cell{0, 2}` is r1c3.
struct cell {
    int row;
    int column;

    SUDOKU_PER_ISA constexpr bool operator==(const cell&) const = default;
};

SUDOKU_END

#endif
