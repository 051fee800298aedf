#ifndef SUDOKU_CORE_CELL_HPP
#define SUDOKU_CORE_CELL_HPP

#include <sudoku/core/config.hpp>

#include <compare>

// A place on a board, and the arithmetic of places.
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

SUDOKU_BEGIN_DETAIL

constexpr bool is_on_board(cell at, int side) {
    return at.row >= 0 && at.row < side && at.column >= 0 && at.column < side;
}

struct board_size {
    int rows;
    int columns;

    constexpr int area() const { return rows * columns; }
    constexpr bool has(cell at) const {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }
};

constexpr int index_of(cell at, int width) { return at.row * width + at.column; }

constexpr cell cell_at(int index, int width) { return {index / width, index % width}; }

/// The square of it: 1 across an edge, and 2 across a corner.
constexpr int distance(cell one, cell other) {
    const cell step{one.row - other.row, one.column - other.column};
    return step.row * step.row + step.column * step.column;
}

constexpr cell moved(cell at, cell by) { return {at.row + by.row, at.column + by.column}; }

/// The side of a square with `area` cells, or 0 if there is none up to `max_side`.
template <class Integer>
constexpr int side_of_square(Integer area) {
    for (Integer side = 1; side <= Integer{max_side}; ++side) {
        if (side * side == area) return static_cast<int>(side);
    }
    return 0;
}

SUDOKU_END

#endif
