#ifndef SUDOKU_DETAIL_CLASSIC_KERNEL_AVX512_HPP
#define SUDOKU_DETAIL_CLASSIC_KERNEL_AVX512_HPP

#include <sudoku/detail/classic/vectors.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

#if defined(SUDOKU_X86_KERNELS)

// Each of the 27 units has a 16-bit lane. Nine byte permutes fetch every unit's first cell, second
// cell and so on, and a shift turns each into one bit. A repeat makes their sum differ from their
// OR.
SUDOKU_BEGIN_DETAIL
namespace avx512 {

using bytes [[gnu::vector_size(64)]] = std::uint8_t;
using words [[gnu::vector_size(64)]] = std::uint16_t;
using lanes [[gnu::vector_size(64)]] = std::uint64_t;

// The board is in two overlapping vectors, cells 17-80 and then 0-63. The very first byte is a
// duplicate, and is cleared to fill the high byte of every lane.
inline constexpr int tail_start = 17;

/// Filled in one pass over the cells, which compiles far quicker than a call for each byte.
struct unit_tables {
    std::uint8_t sources[9][64];  // the byte that holds each unit's first cell, second cell...
    std::uint16_t digits[32];     // the bits that stand for digits; none in the five spare lanes
};

inline constexpr unit_tables tables = [] {
    constexpr std::uint16_t below_blanks = (1U << 13) - 1;
    unit_tables made{};
    for (std::size_t row = 0; row < 9; ++row) {
        made.digits[row] = made.digits[9 + row] = made.digits[18 + row] = below_blanks;
        for (std::size_t column = 0; column < 9; ++column) {
            const std::size_t at = 9 * row + column;
            made.sources[column][2 * row] = made.sources[row][2 * (9 + column)] =
                made.sources[row % 3 * 3 + column % 3][2 * (18 + row / 3 * 3 + column / 3)] =
                    static_cast<std::uint8_t>(at < 64 ? 64 + at : at - tail_start);
        }
    }
    return made;
}();

struct unit_sums {
    bytes tail;
    bytes head;
    words sum;
    words any;
};

template <int Nth, int... Byte>
[[gnu::always_inline]] inline void add_cells(unit_sums& units,
                                             std::integer_sequence<int, Byte...> each) {
#if defined(__clang__)
    const bytes places =
        __builtin_shufflevector(units.tail, units.head, tables.sources[Nth][Byte]...);
    const words bits = (words{} + 1) << reinterpret_cast<words>(places);
#else  // GCC 11 cannot shift words by a vector
    bytes sources;
    __builtin_memcpy(&sources, tables.sources[Nth], sizeof sources);
    const bytes places = __builtin_shuffle(units.tail, units.head, sources);
    const words bits =
        __builtin_shuffle(words{1, 2, 4, 8, 16, 32, 64, 128, 256}, reinterpret_cast<words>(places));
#endif
    units.sum += bits;
    units.any |= bits;
    if constexpr (Nth < 8) add_cells<Nth + 1>(units, each);
}

/// Marks bad symbols in `bad`, and turns digits into 0 to 8 and blanks into 13 and 15.
[[gnu::always_inline]] inline void load_places(const char* symbols, bytes& places, bytes& bad) {
    bytes cells;
    __builtin_memcpy(&cells, symbols, sizeof cells);
    // With '0' taken away a digit is at most 9, so neither it nor it plus 6 has a high nibble.
    const bytes not_digit = ((cells - '0') | (cells - '0' + 6)) & 0xF0;
    const bytes not_dot = cells ^ '.';
    bad |= not_digit < not_dot ? not_digit : not_dot;
    places = (cells - 1) & 15;
}

/// The whole method, with no instruction set of its own, so that tests can run it on any CPU.
[[gnu::always_inline]] inline bool method(const char* symbols) {
    unit_sums units{};
    bytes bad{};
    load_places(symbols, units.head, bad);
    load_places(symbols + tail_start, units.tail, bad);
    units.tail &= ~bytes{0xFF};
    add_cells<0>(units, std::make_integer_sequence<int, 64>{});

    words digits;
    __builtin_memcpy(&digits, tables.digits, sizeof digits);
    auto faults =
        reinterpret_cast<lanes>((units.sum ^ units.any) & digits) | reinterpret_cast<lanes>(bad);
    faults |= SUDOKU_SHUFFLE(faults, faults, 4, 5, 6, 7, 0, 1, 2, 3);
    faults |= SUDOKU_SHUFFLE(faults, faults, 2, 3, 0, 1, 6, 7, 4, 5);
    return (faults[0] | faults[1]) == 0;
}

#if defined(__clang__)  // VL lets it split the vectors under -mno-evex512, where it would crash
[[clang::min_vector_width(512), gnu::target("avx512f,avx512bw,avx512vl,avx512vbmi")]]
#else
[[gnu::target("avx512f,avx512bw,avx512vbmi")]]
#endif
inline bool is_valid(const char* symbols) {
    return method(symbols);
}

}  // namespace avx512
SUDOKU_END

#endif

#endif
