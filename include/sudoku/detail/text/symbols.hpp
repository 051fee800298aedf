#ifndef SUDOKU_DETAIL_TEXT_SYMBOLS_HPP
#define SUDOKU_DETAIL_TEXT_SYMBOLS_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/detail/board/cell_values.hpp>

SUDOKU_BEGIN_DETAIL

constexpr bool can_write(alphabet symbols, int side) {
    return symbols != alphabet::letters || side <= 26;
}

/// How an alphabet writes a digit, which is not 0.
constexpr char written_as(int digit, alphabet symbols) {
    if (symbols == alphabet::letters) return static_cast<char>('A' + digit - 1);
    if (symbols == alphabet::from_zero) return digit == 1 ? '0' : symbol_of(digit - 1);
    return symbol_of(digit);
}

SUDOKU_END

#endif
