#ifndef SUDOKU_DETAIL_BOARD_DIGITS_HPP
#define SUDOKU_DETAIL_BOARD_DIGITS_HPP

#include <sudoku/detail/base/scratch.hpp>
#include <sudoku/detail/board/adapter.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// A board as the checks hold it: a digit for each cell in reading order, 0 for a blank.
template <int Span, int Digits = Span>
struct digit_memory {
    std::uint8_t digits[std::size_t{Span} * Span];

    constexpr std::uint8_t* borrow() { return digits; }
};

/// A bad cell is stored as a number above the side. The board must fit the geometry.
template <class Board>
constexpr void read_digits(const Board& board, const auto& geometry, std::uint8_t* digits) {
    for_each_cell(board, geometry, [&](cell /*at*/, auto value) {
        *digits++ = static_cast<std::uint8_t>(digit_of(value));
        return true;
    });
}

SUDOKU_END

#endif
