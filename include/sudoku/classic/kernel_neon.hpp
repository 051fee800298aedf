#ifndef SUDOKU_CLASSIC_KERNEL_NEON_HPP
#define SUDOKU_CLASSIC_KERNEL_NEON_HPP

#include <sudoku/classic/vectors.hpp>

#include <cstdint>

#if defined(SUDOKU_NEON_KERNEL)

// A filled cell becomes one bit, and adding a unit's bytes keeps one bit for each of them unless a
// repeat makes a carry. So a filled cell scores 3, one for each of its units. A blank is given 3
// and a bad byte nothing, and a board is valid exactly when it scores 3 * 81.
SUDOKU_BEGIN_DETAIL
namespace neon {

using bytes [[gnu::vector_size(16)]] = std::uint8_t;

// GCC and Clang have different builtins for these four instructions, and the same assembler.

/// `table[index]`, or 0 for an index above 15.
inline bytes look_up(bytes table, bytes indices) {
    bytes found;
    __asm__("tbl %0.16b, {%1.16b}, %2.16b" : "=w"(found) : "w"(table), "w"(indices));
    return found;
}

inline bytes add_pairs(bytes first, bytes second) {
    bytes sums;
    __asm__("addp %0.16b, %1.16b, %2.16b" : "=w"(sums) : "w"(first), "w"(second));
    return sums;
}

inline bytes count_bits(bytes sums) {
    bytes bits;
    __asm__("cnt %0.16b, %1.16b" : "=w"(bits) : "w"(sums));
    return bits;
}

inline int add_all(bytes terms) {
    bytes total;
    __asm__("addv %b0, %1.16b" : "=w"(total) : "w"(terms));
    return total[0];
}

/// The sum of each four bytes of three vectors, in one.
inline bytes add_fours(const bytes (&three)[3]) {
    return add_pairs(add_pairs(three[0], three[1]), add_pairs(three[2], bytes{}));
}

/// The score of the digits to which `bit_of_symbol` gives a bit.
[[gnu::always_inline]] inline bytes score(const bytes (&rows)[9], bytes bit_of_symbol) {
    bytes bands[3];
    bytes thirds_of_rows[3];
    SUDOKU_UNROLL
    for (long band = 0; band < 3; ++band) {
        const bytes bits[] = {look_up(bit_of_symbol, rows[3 * band]),
                              look_up(bit_of_symbol, rows[3 * band + 1]),
                              look_up(bit_of_symbol, rows[3 * band + 2])};
        bands[band] = bits[0] + bits[1] + bits[2];
        thirds_of_rows[band] = add_fours(bits);
    }
    return count_bits(add_fours(thirds_of_rows)) + count_bits(bands[0] + bands[1] + bands[2]) +
           count_bits(add_fours(bands));
}

inline bool is_valid(const char* symbols) {
    // Each box's three cells get their own four bytes. The last row is loaded from further back, so
    // as not to read past the board.
    constexpr bytes spread = {0, 1, 2, 99, 3, 4, 5, 99, 6, 7, 8, 99, 99, 99, 99, 99};
    // Indexed by a symbol less '.'.
    constexpr bytes blank = {3, 0, 3};
    constexpr bytes one_to_eight = {0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    constexpr bytes nine = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    bytes rows[9];
    bytes blanks{};
    SUDOKU_UNROLL
    for (long row = 0; row < 9; ++row) {
        bytes loaded;
        __builtin_memcpy(&loaded, symbols + (row < 8 ? 9 * row : 65), sizeof loaded);
        rows[row] = look_up(loaded, row < 8 ? spread : spread + 7) - '.';
        blanks += look_up(blank, rows[row]);
    }
    return add_all(blanks + score(rows, one_to_eight) + score(rows, nine)) == 3 * 81;
}

}  // namespace neon
SUDOKU_END

#endif

#endif
