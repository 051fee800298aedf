#ifndef SUDOKU_DETAIL_CLASSIC_KERNEL_AVX512_HPP
#define SUDOKU_DETAIL_CLASSIC_KERNEL_AVX512_HPP

#include <sudoku/detail/classic/vectors.hpp>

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

// The board is in two overlapping vectors, cells 0-63 and 17-80. The first byte of the second is a
// duplicate, and is cleared to fill the high byte of every lane.
inline constexpr int second_start = 17;
inline constexpr int zero_byte = 64;

/// The byte of the two vectors that holds the `nth` cell of a lane's row, column or box.
/// The five spare lanes repeat boxes.
constexpr int source_of(int lane, int nth) {
    const int unit = lane % 9;
    const int at = lane < 9    ? unit * 9 + nth
                   : lane < 18 ? nth * 9 + unit
                               : unit / 3 * 27 + unit % 3 * 3 + nth / 3 * 9 + nth % 3;
    return at < 64 ? at : at + 64 - second_start;
}

struct unit_sums {
    bytes first;
    bytes second;
    words sum;
    words any;
};

template <int Nth, int... Byte>
[[gnu::always_inline]] inline void add_cells(unit_sums& units,
                                             std::integer_sequence<int, Byte...> each) {
    const bytes places = SUDOKU_SHUFFLE(units.first, units.second,
                                        (Byte % 2 == 0 ? source_of(Byte / 2, Nth) : zero_byte)...);
#if defined(__clang__)
    const words bits = (words{} + 1) << reinterpret_cast<words>(places);
#else  // GCC 11 cannot shift words by a vector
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
    load_places(symbols, units.first, bad);
    load_places(symbols + second_start, units.second, bad);
    units.second &= ~bytes{0xFF};
    add_cells<0>(units, std::make_integer_sequence<int, 64>{});

    constexpr std::uint16_t below_blanks = (1U << 13) - 1;
    auto faults = reinterpret_cast<lanes>((units.sum ^ units.any) & below_blanks) |
                  reinterpret_cast<lanes>(bad);
    faults |= SUDOKU_SHUFFLE(faults, faults, 4, 5, 6, 7, 0, 1, 2, 3);
    faults |= SUDOKU_SHUFFLE(faults, faults, 2, 3, 0, 1, 6, 7, 4, 5);
    return (faults[0] | faults[1]) == 0;
}

#if defined(__clang__)
[[clang::min_vector_width(512)]]
#endif
[[gnu::target("avx512f,avx512bw,avx512vbmi")]] inline bool
is_valid(const char* symbols) {
    return method(symbols);
}

}  // namespace avx512
SUDOKU_END

#endif

#endif
