#ifndef SUDOKU_DETAIL_RULES_OPTIONS_HPP
#define SUDOKU_DETAIL_RULES_OPTIONS_HPP

#include <sudoku/detail/rules/any_test.hpp>

#include <cstdint>

// A constraint's cells as its test sees them: for each, the digits that it may still take.
SUDOKU_BEGIN_DETAIL

/// Fills `options` from the board, with a bad cell as a blank.
constexpr filling gather_options(const cell_list& cells, const std::uint8_t* digits, int side,
                                 digit_bits* options) {
    const std::uint8_t* pair = pairs_of(cells);
    const auto count = static_cast<int>(cells.size());
    const digit_bits all = digits_up_to(side);
    for (int nth = 0; nth < count; ++nth, pair += 2) {
        const int digit = digits[pair[0] * side + pair[1]];
        options[nth] = digit == 0 || digit > side ? all : digit_bits{1} << (digit - 1);
    }
    return {options, count, side};
}

/// Those of one cell's options with which the test still passes.
constexpr digit_bits supported_digits(const any_test& test, digit_bits* options, int count,
                                      int side, int index) {
    const digit_bits before = options[index];
    digit_bits kept = 0;
    for (digit_bits rest = before; rest != 0; rest &= rest - 1) {
        options[index] = rest & (0 - rest);
        if (test.call(test, filling{options, count, side})) kept |= options[index];
    }
    options[index] = before;
    return kept;
}

SUDOKU_END

#endif
