#ifndef SUDOKU_DETAIL_BOARD_CELL_VALUES_HPP
#define SUDOKU_DETAIL_BOARD_CELL_VALUES_HPP

#include <sudoku/cell_traits.hpp>
#include <sudoku/detail/base/numbers.hpp>

#include <type_traits>

SUDOKU_BEGIN_DETAIL

/// Above every side, so one comparison tells a bad cell from a digit or a blank.
inline constexpr int not_a_digit = 255;

/// 0 for a blank.
constexpr int digit_of(char symbol) {
    if (symbol >= '0' && symbol <= '9') return symbol - '0';
    if (symbol == '.') return 0;
    if (symbol >= 'A' && symbol <= 'Z') return symbol - 'A' + 10;
    if (symbol >= 'a' && symbol <= 'z') return symbol - 'a' + 10;
    return not_a_digit;
}

template <number Number>
constexpr int digit_of(Number value) {
    const auto bits = static_cast<std::make_unsigned_t<Number>>(value);  // negative becomes large
    return bits < 64 ? static_cast<int>(bits) : not_a_digit;
}

template <cell_like Cell>
constexpr int digit_in_cell(const Cell& held) {
    return digit_of(cell_traits<Cell>::value(held));
}

constexpr char symbol_of(int digit) {
    return digit == 0 ? '.' : static_cast<char>(digit <= 9 ? '0' + digit : 'A' + digit - 10);
}

SUDOKU_END

#endif
