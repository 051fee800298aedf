#ifndef SUDOKU_TESTS_TEXTBOOK_HPP
#define SUDOKU_TESTS_TEXTBOOK_HPP

#include <array>
#include <cstddef>
#include <type_traits>

/// The yardstick: the usual loop, with a bit mask for each row, column and box. A box has `Box`
/// rows.
template <std::size_t Box, class Cell, std::size_t Side = Box * Box>
constexpr bool textbook(const std::array<std::array<Cell, Side>, Side>& board) {
    constexpr std::size_t side = Side;
    constexpr bool is_char = std::is_same_v<Cell, char>;
    std::array<unsigned, side> rows{};
    std::array<unsigned, side> columns{};
    std::array<unsigned, side> boxes{};
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t column = 0; column < side; ++column) {
            const Cell held = board[row][column];
            if (held == (is_char ? '.' : 0)) continue;
            const unsigned bit = 1U << (held - (is_char ? '1' : 1));
            const std::size_t box = row / Box * Box + column / (Side / Box);
            if ((rows[row] & bit) != 0 || (columns[column] & bit) != 0 || (boxes[box] & bit) != 0) {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box] |= bit;
        }
    }
    return true;
}

#endif
