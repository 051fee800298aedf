#ifndef SUDOKU_DETAIL_BOARD_OWNED_BOARD_HPP
#define SUDOKU_DETAIL_BOARD_OWNED_BOARD_HPP

#include <sudoku/board.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

SUDOKU_BEGIN_DETAIL

/// The type in which the library hands a board back: `board` for 9x9, arrays for another side that
/// is in the types, and `sized_board` for one chosen at run time.
template <int FixedSide>
using owned_board = std::conditional_t<
    FixedSide == 0, sized_board,
    std::array<std::array<char, std::size_t{FixedSide}>, std::size_t{FixedSide}>>;

template <class Board>
constexpr void resize(Board& board, board_size size) {
    if constexpr (std::is_same_v<Board, sized_board>) {
        if (board.rows() != size.rows || board.columns() != size.columns)
            board = sized_board{size.rows, size.columns};
    }
}

/// Sets each cell to `symbol_at(index)`.
template <class Board>
constexpr void write_symbols(Board& board, board_size size, const auto& symbol_at) {
    resize(board, size);
    for (int row = 0; row < size.rows; ++row) {
        char* const symbols = board[static_cast<std::size_t>(row)].data();
        for (int column = 0; column < size.columns; ++column) {
            symbols[column] = symbol_at(row * size.columns + column);
        }
    }
}

SUDOKU_END

#endif
