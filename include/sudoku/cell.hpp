#ifndef SUDOKU_CELL_HPP
#define SUDOKU_CELL_HPP

#include <sudoku/detail/base/config.hpp>

#include <compare>

SUDOKU_BEGIN_VALUES

/// The largest side of a board.
inline constexpr int max_side = 32;

/// A place on a board, counted from 0. Messages count from 1: `cell{0, 2}` is r1c3.
/// Cells are ordered as they are read.
struct cell {
    int row;
    int column;

    SUDOKU_PER_ISA constexpr bool operator==(const cell&) const = default;
    SUDOKU_PER_ISA constexpr std::strong_ordering operator<=>(const cell&) const = default;
};

SUDOKU_END

#endif
