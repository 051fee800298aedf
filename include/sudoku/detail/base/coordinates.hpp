#ifndef SUDOKU_DETAIL_BASE_COORDINATES_HPP
#define SUDOKU_DETAIL_BASE_COORDINATES_HPP

#include <sudoku/cell.hpp>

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
