#ifndef SUDOKU_CLASSIC_KERNEL_PORTABLE_HPP
#define SUDOKU_CLASSIC_KERNEL_PORTABLE_HPP

#include <sudoku/core/config.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

// Each digit has a three-bit counter in a word, so adding the words of a unit's cells counts all
// its digits at once, and a counter above 1 is a repeat. A bad byte counts 2 by itself.
inline constexpr int counter_bits = 3;
inline constexpr std::uint32_t counts_above_one = 0666666666;

struct symbol_counts {
    std::uint32_t of[256];
};

inline constexpr symbol_counts counts = [] {
    symbol_counts table{};
    for (std::uint32_t& count : table.of) count = 2;
    table.of[int{'.'}] = table.of[int{'0'}] = 0;
    for (int digit = 0; digit < 9; ++digit) {
        table.of['1' + digit] = std::uint32_t{1} << (counter_bits * digit);
    }
    return table;
}();

/// Whether a classic board is valid, without a branch. `row_at(row)` points to a row's symbols.
template <class RowAt>
constexpr bool portable_kernel(const RowAt& row_at) {
    std::uint32_t columns[9]{};
    std::uint32_t seen = 0;
    SUDOKU_UNROLL
    for (int band = 0; band < 9; band += 3) {
        const char* const top = row_at(band);
        const char* const middle = row_at(band + 1);
        const char* const bottom = row_at(band + 2);
        std::uint32_t top_row = 0;
        std::uint32_t middle_row = 0;
        std::uint32_t bottom_row = 0;
        SUDOKU_UNROLL
        for (int stack = 0; stack < 9; stack += 3) {
            std::uint32_t box = 0;
            SUDOKU_UNROLL
            for (int column = stack; column < stack + 3; ++column) {
                const std::uint32_t upper = counts.of[static_cast<unsigned char>(top[column])];
                const std::uint32_t inner = counts.of[static_cast<unsigned char>(middle[column])];
                const std::uint32_t lower = counts.of[static_cast<unsigned char>(bottom[column])];
                top_row += upper;
                middle_row += inner;
                bottom_row += lower;
                box += upper + inner + lower;
                // Checking the running total catches a repeat before its counter can overflow.
                seen |= columns[column] += upper + inner + lower;
            }
            seen |= box;
        }
        seen |= top_row | middle_row | bottom_row;
    }
    return (seen & counts_above_one) == 0;
}

/// The same for 81 symbols in a row.
SUDOKU_NOINLINE constexpr bool is_valid_portable(const char* symbols) {
    return portable_kernel([symbols](int row) { return symbols + std::ptrdiff_t{9} * row; });
}

SUDOKU_END

#endif
