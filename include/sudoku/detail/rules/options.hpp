#ifndef SUDOKU_DETAIL_RULES_OPTIONS_HPP
#define SUDOKU_DETAIL_RULES_OPTIONS_HPP

#include <sudoku/detail/base/coordinates.hpp>
#include <sudoku/rule.hpp>

#include <cstdint>

// A constraint's cells as its test sees them: for each, the digits that it may still take.
SUDOKU_BEGIN_DETAIL

/// Fills `options` from the board, with a bad cell as a blank. Gives the number of cells.
template <class Cells>
constexpr int gather_options(const Cells& cells, const std::uint8_t* digits, int side,
                             digit_bits* options) {
    int count = 0;
    for (const cell at : cells) {
        const int digit = digits[index_of(at, side)];
        options[count++] = digit == 0 || digit > side ? digits_up_to(side) : bit_of(digit);
    }
    return count;
}

/// Those of one cell's options with which the test still passes.
template <class Test>
constexpr digit_bits supported_digits(const Test& test, digit_bits* options, int count, int side,
                                      int index) {
    const digit_bits before = options[index];
    digit_bits kept = 0;
    for (digit_bits rest = before; rest != 0; rest &= rest - 1) {
        options[index] = rest & (0 - rest);
        if (test(filling{options, count, side})) kept |= options[index];
    }
    options[index] = before;
    return kept;
}

SUDOKU_END

#endif
