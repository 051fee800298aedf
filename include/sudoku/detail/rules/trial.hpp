#ifndef SUDOKU_DETAIL_RULES_TRIAL_HPP
#define SUDOKU_DETAIL_RULES_TRIAL_HPP

#include <sudoku/detail/rules/any_test.hpp>

SUDOKU_BEGIN_DETAIL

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
