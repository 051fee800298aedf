#ifndef SUDOKU_DETAIL_BOARD_DIGITS_HPP
#define SUDOKU_DETAIL_BOARD_DIGITS_HPP

#include <sudoku/detail/base/scratch.hpp>
#include <sudoku/detail/board/adapter.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// A board as the checks hold it: a digit for each cell in reading order, 0 for a blank.
template <int Side>
struct digit_memory {
    std::uint8_t digits[std::size_t{Side} * Side];

    constexpr std::uint8_t* borrow() { return digits; }
};

/// A bad cell is stored as a number above the side. The board must fit the side.
template <class Board>
constexpr void read_digits(const Board& board, int side, std::uint8_t* digits) {
    for_each_cell(board, side, [&](cell /*at*/, auto value) {
        *digits++ = static_cast<std::uint8_t>(digit_of(value));
        return true;
    });
}

SUDOKU_END

#endif
