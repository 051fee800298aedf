#ifndef SUDOKU_CELL_HPP
#define SUDOKU_CELL_HPP

#include <sudoku/detail/base/config.hpp>

namespace sudoku {

/// The largest side of a board.
inline constexpr int max_side = 32;

/// A place on a board, counted from 0. Messages count from 1: `cell{0, 2}` is r1c3.
struct cell {
    int row;
    int column;

    SUDOKU_PER_ISA constexpr bool operator==(const cell&) const = default;
};

namespace detail::inline SUDOKU_ISA {

constexpr bool is_on_board(cell at, int side) {
    return at.row >= 0 && at.row < side && at.column >= 0 && at.column < side;
}

constexpr int index_of(cell at, int side) { return at.row * side + at.column; }

constexpr cell cell_at(int index, int side) { return {index / side, index % side}; }

/// The side of a square with `area` cells, or 0 if there is none up to `max_side`.
template <class Integer>
constexpr int side_of_square(Integer area) {
    for (Integer side = 1; side <= Integer{max_side}; ++side) {
        if (side * side == area) return static_cast<int>(side);
    }
    return 0;
}

}  // namespace detail::inline SUDOKU_ISA
}  // namespace sudoku

#endif
