#ifndef SUDOKU_CORE_DIGIT_BITS_HPP
#define SUDOKU_CORE_DIGIT_BITS_HPP

#include <sudoku/core/config.hpp>

#include <cstdint>

#if !defined(SUDOKU_GNU_EXTENSIONS)
#include <bit>
#endif

// Sets of digits as bit masks, and the few operations on bits that the library needs.
SUDOKU_BEGIN_DETAIL

/// A set of digits as a bare mask, digit `d` in bit `d - 1`. Inner loops use it in place of
/// `digit_set`, whose member calls would use up the compilers' step limits.
using digit_bits = std::uint32_t;

constexpr digit_bits bit_of(int digit) { return digit_bits{1} << (digit - 1); }

constexpr digit_bits digits_up_to(int last) {
    return static_cast<digit_bits>((std::uint64_t{1} << last) - 1);
}

/// True for a set of one digit, or of none.
constexpr bool is_single(digit_bits digits) { return (digits & (digits - 1)) == 0; }

/// Whether two of the sets are the same single digit.
constexpr bool has_repeat(const digit_bits* options, int count) {
    digit_bits seen = 0;
    for (int index = 0; index < count; ++index) {
        if (!is_single(options[index])) continue;
        if ((seen & options[index]) != 0) return true;
        seen |= options[index];
    }
    return false;
}

/// Adds bits in pairs, then fours, then bytes. Without -mpopcnt, std::popcount is a library call.
constexpr std::uint32_t count_of(std::uint32_t bits) {
    bits -= (bits >> 1) & 0x5555'5555U;
    bits = (bits & 0x3333'3333U) + ((bits >> 2) & 0x3333'3333U);
    return (((bits + (bits >> 4)) & 0x0F0F'0F0FU) * 0x0101'0101U) >> 24;
}

// The place of the lowest bit, from 0. In constant evaluation the builtin is a single step, and a
// call is many, so the busiest loops use this macro.
#if defined(SUDOKU_GNU_EXTENSIONS)
#define SUDOKU_FIRST_IN __builtin_ctzll
#else
#define SUDOKU_FIRST_IN std::countr_zero
#endif

constexpr int lowest(digit_bits digits) {
#if defined(SUDOKU_GNU_EXTENSIONS)
    return __builtin_ctzl(digits) + 1;  // on a 32-bit CPU, the other would be a library call
#else
    return SUDOKU_FIRST_IN(digits) + 1;
#endif
}

constexpr int highest(digit_bits digits) {
#if defined(SUDOKU_GNU_EXTENSIONS)
    return 64 - __builtin_clzll(digits);
#else
    return 32 - std::countl_zero(digits);
#endif
}

SUDOKU_END

#endif
