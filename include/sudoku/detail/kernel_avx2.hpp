#ifndef SUDOKU_DETAIL_KERNEL_AVX2_HPP
#define SUDOKU_DETAIL_KERNEL_AVX2_HPP

#include <sudoku/detail/vectors.hpp>

#include <cstdint>

#if defined(SUDOKU_X86_KERNELS)

#define SUDOKU_AVX2 [[gnu::target("avx2,popcnt")]]

// A cell becomes one bit: digits 1 to 8 in a byte of the vector's low half, and 9 in the high half.
// Adding a unit's bytes keeps one bit for each filled cell, unless a repeat makes a carry and loses
// some. So a board is valid exactly when its 27 sums have three bits for each filled cell.
namespace sudoku::detail {
inline namespace SUDOKU_ISA {
namespace avx2 {

using bytes [[gnu::vector_size(32)]] = char;
using words [[gnu::vector_size(32)]] = short;
using lanes [[gnu::vector_size(32)]] = unsigned long long;
using half [[gnu::vector_size(16)]] = unsigned long long;

SUDOKU_AVX2 inline bytes load(const char* from) {
    bytes loaded;
    __builtin_memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

SUDOKU_AVX2 inline bytes in_both_halves(half one) {
#if defined(__clang__)
    return reinterpret_cast<bytes>(__builtin_shufflevector(one, one, 0, 1, 0, 1));
#else
    using signed_half [[gnu::vector_size(16)]] = long long;
    return reinterpret_cast<bytes>(
        __builtin_ia32_vbroadcastsi256(reinterpret_cast<signed_half>(one)));
#endif
}

SUDOKU_AVX2 inline bytes load_twice(const char* from) {
    half loaded;
    __builtin_memcpy(&loaded, from, sizeof loaded);
    return in_both_halves(loaded);
}

/// In each half, `table[index % 16]`, or 0 for an index with its top bit set.
SUDOKU_AVX2 inline bytes look_up(bytes table, bytes indices) {
    return __builtin_ia32_pshufb256(table, indices);
}

SUDOKU_AVX2 inline lanes add_eights(bytes terms) {
    return reinterpret_cast<lanes>(__builtin_ia32_psadbw256(terms, bytes{}));
}

SUDOKU_AVX2 inline std::uint32_t top_bits(bytes flags) {
    return static_cast<std::uint32_t>(__builtin_ia32_pmovmskb256(flags));
}

/// The number of set bits in each byte.
SUDOKU_AVX2 inline bytes count_bits(bytes sums) {
    const bytes in_nibble = load_twice("\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4");
    const auto high = reinterpret_cast<bytes>(reinterpret_cast<lanes>(sums) >> 4);
    return look_up(in_nibble, sums & 15) + look_up(in_nibble, high & 15);
}

/// A row's cells as bits, in the first nine bytes of each half.
SUDOKU_AVX2 inline bytes row_bits(const char* symbols, long row) {
    constexpr bytes bit_of_symbol = {0, 1, 2, 4, 8, 16, 32, 64, '\x80', 0, 0, 0, 0, 0, 0, 0,
                                     0, 0, 0, 0, 0, 0,  0,  0,  0,      1, 0, 0, 0, 0, 0, 0};
    constexpr lanes first_nine = {~0ULL, 0xFF, ~0ULL, 0xFF};
    // The last row is loaded from further back, so as not to read past the board.
    const bytes from_seventh = load_twice("\7\x8\x9\xA\xB\xC\xD\xE\xF\x80\x80\x80\x80\x80\x80\x80");
    return look_up(bit_of_symbol,
                   row < 8 ? load_twice(symbols + 9 * row) & reinterpret_cast<bytes>(first_nine)
                           : look_up(load_twice(symbols + 65), from_seventh));
}

/// The sums of a band's three boxes, each in its own 32 bits.
SUDOKU_AVX2 inline lanes add_threes(bytes band) {
    const bytes spread = load_twice("\0\1\2\x80\3\4\5\x80\6\7\x8\x80\x80\x80\x80\x80");
    const words pairs = __builtin_ia32_pmaddubsw256(look_up(band, spread), bytes{} + 1);
    return reinterpret_cast<lanes>(__builtin_ia32_pmaddwd256(pairs, words{} + 1));
}

SUDOKU_AVX2 inline int count_filled(bytes symbols, int skipped) {
    return __builtin_popcount(top_bits(reinterpret_cast<bytes>(symbols > '0')) >> skipped);
}

SUDOKU_AVX2 inline bytes are_good(bytes symbols) {
    // The one good symbol for each low nibble. The rest get a byte that cannot match.
    const bytes good = load_twice("0123456789\xFF\xFF\xFF\xFF.\xFF");
    return reinterpret_cast<bytes>(look_up(good, symbols) == symbols);
}

SUDOKU_AVX2 inline bool is_valid(const char* symbols) {
    const bytes front = load(symbols);
    const bytes centre = load(symbols + 32);
    const bytes back = load(symbols + 49);
    const std::uint32_t bad = ~top_bits(are_good(front) & are_good(centre) & are_good(back));
    const int filled = count_filled(front, 0) + count_filled(centre, 0) + count_filled(back, 15);

    // Sums are packed side by side, far enough apart that none carries into the next.
    constexpr int row_width = 11;
    constexpr int box_width = 10;
    bytes columns{};
    lanes boxes{};
    lanes rows[2]{};  // each sum in two parts, one in each lane of a half
    SUDOKU_UNROLL
    for (long first = 0; first < 9; first += 3) {
        bytes band{};
        SUDOKU_UNROLL
        for (long row = first; row < first + 3; ++row) {
            const bytes bits = row_bits(symbols, row);
            rows[row % 2] += add_eights(bits) << (row / 2 * row_width);
            band += bits;
        }
        boxes += add_threes(band) << (first / 3 * box_width);
        columns += band;
    }
    const lanes whole_rows =
        SUDOKU_SHUFFLE(rows[0], rows[1], 0, 4, 2, 6) + SUDOKU_SHUFFLE(rows[0], rows[1], 1, 5, 3, 7);

    lanes bits = add_eights(count_bits(columns) + count_bits(reinterpret_cast<bytes>(boxes)) +
                            count_bits(reinterpret_cast<bytes>(whole_rows)));
    bits += SUDOKU_SHUFFLE(bits, bits, 2, 3, 0, 1);
    return ((bits[0] + bits[1] - 3ULL * static_cast<unsigned>(filled)) | bad) == 0;
}

}  // namespace avx2
}  // namespace SUDOKU_ISA
}  // namespace sudoku::detail

#undef SUDOKU_AVX2

#endif

#endif
