#ifndef SUDOKU_CLASSIC_KERNEL_AVX2_HPP
#define SUDOKU_CLASSIC_KERNEL_AVX2_HPP

#include <sudoku/classic/vectors.hpp>
#include <sudoku/core/cell_traits.hpp>

#include <concepts>
#include <cstddef>

#if defined(SUDOKU_X86_KERNELS)

// A cell becomes one bit: digits 1 to 8 in a byte of the vector's low half, and 9 in the high half.
// Adding a unit's bytes keeps one bit for each filled cell, unless a repeat makes a carry and loses
// some. So a board is valid exactly when its 27 sums have three bits for each filled cell.
SUDOKU_BEGIN_DETAIL
namespace avx2 {

using bytes [[gnu::vector_size(32)]] = char;
using unsigned_bytes [[gnu::vector_size(32)]] = unsigned char;  // whose sums may wrap
using words [[gnu::vector_size(32)]] = short;
using lanes [[gnu::vector_size(32)]] = unsigned long long;
using half [[gnu::vector_size(16)]] = long long;

inline constexpr char none = '\x80';  // as an index it gives 0

#define SUDOKU_TWICE(...) {__VA_ARGS__, __VA_ARGS__}

struct constants {
    // By a symbol's low nibble.
    bytes bit_of_symbol = {0, 1, 2, 4, 8, 16, 32, 64, none, 0, 0, 0, 0, 0, 0, 0,
                           0, 0, 0, 0, 0, 0,  0,  0,  0,    1, 0, 0, 0, 0, 0, 0};
    // XOR with the symbol gives 3 for a digit, 0 for a blank, and at least 16 for a bad byte.
    bytes owed = SUDOKU_TWICE('0', '1' ^ 3, '2' ^ 3, '3' ^ 3, '4' ^ 3, '5' ^ 3, '6' ^ 3, '7' ^ 3,
                              '8' ^ 3, '9' ^ 3, none, none, none, none, '.', none);
    bytes owed_by_number = SUDOKU_TWICE(0, 1 ^ 3, 2 ^ 3, 3 ^ 3, 4 ^ 3, 5 ^ 3, 6 ^ 3, 7 ^ 3, 8 ^ 3,
                                        9 ^ 3, none, none, none, none, none, none);
    bytes bits_in_nibble = SUDOKU_TWICE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    bytes last_nine =
        SUDOKU_TWICE(7, 8, 9, 10, 11, 12, 13, 14, 15, none, none, none, none, none, none, none);
    bytes in_threes =
        SUDOKU_TWICE(0, 1, 2, none, 3, 4, 5, none, 6, 7, 8, none, none, none, none, none);
    lanes first_nine = SUDOKU_TWICE(~0ULL, 0xFF);
    lanes last_seventeen = {0, 0xFFULL << 56, ~0ULL, ~0ULL};
    lanes first_band = {~0ULL, ~0ULL, ~0ULL, 0xFF'FFFF};
    lanes last_band = {~0ULL << 40, ~0ULL, ~0ULL, ~0ULL};
    bytes low_nibble = bytes{} + 15;
    bytes byte_ones = bytes{} + 1;
    words word_ones = words{} + 1;
};

inline constexpr constants all_constants{};

SUDOKU_AVX2 inline bytes load_twice(const char* from) {
    half loaded;
    __builtin_memcpy(&loaded, from, sizeof loaded);
#if defined(__clang__)
    return reinterpret_cast<bytes>(__builtin_shufflevector(loaded, loaded, 0, 1, 0, 1));
#else
    return reinterpret_cast<bytes>(__builtin_ia32_vbroadcastsi256(loaded));
#endif
}

/// In each half, `table[index % 16]`, or 0 for an index with its top bit set.
SUDOKU_AVX2 inline bytes look_up(bytes table, bytes indices) {
    return __builtin_ia32_pshufb256(table, indices);
}

SUDOKU_AVX2 inline lanes add_eights(bytes terms) {
    return reinterpret_cast<lanes>(__builtin_ia32_psadbw256(terms, bytes{}));
}

/// The sums of a band's three boxes, each in its own 32 bits.
SUDOKU_AVX2 inline lanes add_threes(bytes band, const constants& with) {
    const words pairs = __builtin_ia32_pmaddubsw256(look_up(band, with.in_threes), with.byte_ones);
    return reinterpret_cast<lanes>(__builtin_ia32_pmaddwd256(pairs, with.word_ones));
}

/// The number of set bits in each byte.
SUDOKU_AVX2 inline bytes count_bits(lanes sums, const constants& with) {
    return look_up(with.bits_in_nibble, reinterpret_cast<bytes>(sums) & with.low_nibble) +
           look_up(with.bits_in_nibble, reinterpret_cast<bytes>(sums >> 4) & with.low_nibble);
}

/// 32 bytes of cells that each have `Width` of them, from cells of `Size`. A number that does not
/// fit becomes one that is no digit.
template <std::size_t Size, std::size_t Width = 1>
[[gnu::always_inline]] SUDOKU_AVX2 inline bytes load_narrowed(const char* from) {
    bytes loaded;
    if constexpr (Width == Size) {
        __builtin_memcpy(&loaded, from, sizeof loaded);
        return loaded;
    } else {
        using ints [[gnu::vector_size(32)]] = int;
        const bytes first = load_narrowed<Size, 2 * Width>(from);
        const bytes second = load_narrowed<Size, 2 * Width>(from + 16 / Width * Size);
        const auto mixed =
            Width == 1 ? reinterpret_cast<lanes>(__builtin_ia32_packsswb256(
                             reinterpret_cast<words>(first), reinterpret_cast<words>(second)))
                       : reinterpret_cast<lanes>(__builtin_ia32_packssdw256(
                             reinterpret_cast<ints>(first), reinterpret_cast<ints>(second)));
        return reinterpret_cast<bytes>(SUDOKU_SHUFFLE(mixed, mixed, 0, 2, 1, 3));
    }
}

/// The bits that these cells must show. A bad byte owes more than it can ever give.
SUDOKU_AVX2 inline lanes bits_owed(bytes cells, bytes owed, lanes counted = ~lanes{}) {
    return add_eights((look_up(owed, cells) ^ cells) & reinterpret_cast<bytes>(counted));
}

/// The bits in the units of three bands of one-byte cells. From the band `FirstTight` on, a last
/// row is loaded from further back, so as not to read past its band.
template <int FirstTight>
[[gnu::always_inline]] SUDOKU_AVX2 inline lanes bits_shown(const char* const (&bands)[3],
                                                           const constants& with) {
    // Sums are packed side by side, far enough apart that none carries into the next.
    constexpr int row_width = 11;
    constexpr int box_width = 10;
    unsigned_bytes columns{};
    lanes boxes{};
    lanes rows[2]{};  // each sum in two parts, one in each lane of a half
    SUDOKU_UNROLL
    for (long first = 0; first < 9; first += 3) {
        unsigned_bytes band{};
        SUDOKU_UNROLL
        for (long row = first; row < first + 3; ++row) {
            const char* const start = bands[first / 3] + 9 * (row - first);
            const bytes bits =
                look_up(with.bit_of_symbol,
                        row - first < 2 || first / 3 < FirstTight
                            ? load_twice(start) & reinterpret_cast<bytes>(with.first_nine)
                            : look_up(load_twice(start - 7), with.last_nine));
            rows[row % 2] += add_eights(bits) << (row / 2 * row_width);
            band += reinterpret_cast<unsigned_bytes>(bits);
        }
        boxes += add_threes(reinterpret_cast<bytes>(band), with) << (first / 3 * box_width);
        columns += band;
    }
    const lanes whole_rows =
        SUDOKU_SHUFFLE(rows[0], rows[1], 0, 4, 2, 6) + SUDOKU_SHUFFLE(rows[0], rows[1], 1, 5, 3, 7);

    return add_eights(count_bits(reinterpret_cast<lanes>(columns), with) + count_bits(boxes, with) +
                      count_bits(whole_rows, with));
}

template <cell_value Cell>
[[gnu::always_inline]] SUDOKU_AVX2 inline bool method(const char* cells, const constants& with) {
    constexpr std::size_t size = sizeof(Cell);
    const bytes owed = std::same_as<Cell, char> ? with.owed : with.owed_by_number;
    lanes missing{};
    if constexpr (size == 1) {
        // The rows come first, or Clang cuts them out of the wider loads.
        missing -= bits_shown<2>({cells, cells + 27, cells + 54}, with);
        missing += bits_owed(load_narrowed<1>(cells), owed) +
                   bits_owed(load_narrowed<1>(cells + 32), owed) +
                   bits_owed(load_narrowed<1>(cells + 49), owed, with.last_seventeen);
    } else {
        // No load takes from two stores, which would stall it.
        const bytes bands[] = {load_narrowed<size>(cells), load_narrowed<size>(cells + 27 * size),
                               load_narrowed<size>(cells + 49 * size)};
        missing += bits_owed(bands[0], owed, with.first_band) +
                   bits_owed(bands[1], owed, with.first_band) +
                   bits_owed(bands[2], owed, with.last_band);
        const char* first = reinterpret_cast<const char*>(bands);
        __asm__("" : "+r"(first) : "m"(bands));
        missing -= bits_shown<0>({first, first + 32, first + 69}, with);
    }
    missing += SUDOKU_SHUFFLE(missing, missing, 2, 3, 0, 1);
    return missing[0] + missing[1] == 0;
}

/// Left to themselves, compilers build small constants with more instructions than a load takes.
inline const constants& hidden_constants() {
    const constants* hidden = &all_constants;
    __asm__("" : "+r"(hidden));
    return *hidden;
}

template <cell_value Cell>
SUDOKU_AVX2 bool is_valid(const char* cells) {
    return method<Cell>(cells, hidden_constants());
}

/// How many boards in a row are valid, from the first on.
template <cell_value Cell>
SUDOKU_AVX2 std::size_t count_valid(const char* boards, std::size_t count) {
    const constants& with = hidden_constants();
    std::size_t valid = 0;
    for (; valid < count && method<Cell>(boards, with); ++valid, boards += 81 * sizeof(Cell))
        fetch_ahead<Cell>(boards);
    return valid;
}

}  // namespace avx2
SUDOKU_END

#undef SUDOKU_TWICE

#endif

#endif
