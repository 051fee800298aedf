#ifndef SUDOKU_CLASSIC_KERNEL_AVX512_HPP
#define SUDOKU_CLASSIC_KERNEL_AVX512_HPP

#include <sudoku/classic/vectors.hpp>
#include <sudoku/core/cell_traits.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#if defined(SUDOKU_X86_KERNELS)

SUDOKU_BEGIN_DETAIL

// Each of the 27 units has a 16-bit lane. The cells are labelled 0 to 8 by a solved grid, so that
// each unit has each label once, and the labels are taken three at a time. One permute gathers
// those 27 cells: rows take the first label, columns the second and boxes the third. Two cheaper
// permutes of that vector then bring each unit its other two.
namespace avx512 {

using bytes [[gnu::vector_size(64)]] = std::uint8_t;
using words [[gnu::vector_size(64)]] = std::uint16_t;
using lanes [[gnu::vector_size(64)]] = std::uint64_t;

// The board is in two overlapping vectors, cells 0-63 and 17-80.
inline constexpr int tail_start = 17;

struct tables {
    std::uint8_t gathers[3][64];    // for each three labels, the byte that each lane takes
    std::uint8_t others[3][2][64];  // and the bytes with its unit's other two cells
};

/// It is a template so that only those who call the kernel pay for making it.
template <class Tables>
inline constexpr Tables labelled = [] {
    Tables made{};
    int lane_of[81]{};
    int cell_with[27][9]{};
    for (int at = 0; at < 81; ++at) {
        const int row = at / 9;
        const int label = (row % 3 * 3 + row / 3 + at) % 9;
        const int units[] = {row, 9 + at % 9, 18 + row / 3 * 3 + at % 9 / 3};
        cell_with[units[0]][label] = cell_with[units[1]][label] = cell_with[units[2]][label] = at;
        lane_of[at] = units[label % 3];
    }
    for (int lane = 0; lane < 32; ++lane) {
        const int unit = lane < 27 ? lane : 0;  // the spare lanes repeat the first
        for (long group = 0; group < 3; ++group) {
            const int* const cells = &cell_with[unit][3 * group];
            const int own = cells[unit / 9];
            made.gathers[group][2L * lane] =
                static_cast<std::uint8_t>(own < 64 ? own : 64 + own - tail_start);
            for (int nth = 0; nth < 4; ++nth) {
                made.others[group][nth / 2][2 * lane + nth % 2] = static_cast<std::uint8_t>(
                    2 * lane_of[cells[(unit / 9 + 1 + nth / 2) % 3]] + nth % 2);
            }
        }
    }
    return made;
}();

// These versions have a flag, -mno-evex512, that would otherwise take the wide vectors away.
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 20 && \
    !defined(__apple_build_version__)
#define SUDOKU_WIDE "evex512,avx512f,avx512bw"
#else
#define SUDOKU_WIDE "avx512f,avx512bw"
#endif

#if defined(__clang__)
#define SUDOKU_AVX512(more) [[ clang::min_vector_width(512), gnu::target(SUDOKU_WIDE more) ]]
#define SUDOKU_EVERY_LANE(name, none, ...) __builtin_ia32_##name(__VA_ARGS__)
#else
#define SUDOKU_AVX512(more) [[gnu::target(SUDOKU_WIDE more)]]
#define SUDOKU_EVERY_LANE(name, none, ...)          \
    __builtin_ia32_##name##_mask(__VA_ARGS__, none, \
                                 ~0ULL >> (64 - sizeof(none) / sizeof((none)[0])))
#endif

/// The instructions that compilers do not find by themselves. Tests have plain ones, to run the
/// method on any CPU. Vectors go by reference, for without AVX-512 they have no calling convention.
struct instructions {
    using chars [[gnu::vector_size(64)]] = char;
    using shorts [[gnu::vector_size(64)]] = short;
    using quads [[gnu::vector_size(64)]] = long long;

    /// XORs each byte with the key for its low nibble, unless its top bit is set.
    SUDOKU_AVX512() static void unlock(bytes& cells, const bytes& keys) {
        cells ^= reinterpret_cast<bytes>(SUDOKU_EVERY_LANE(
            pshufb512, chars{}, reinterpret_cast<chars>(keys), reinterpret_cast<chars>(cells)));
    }

    /// By the low five bits of each index.
    SUDOKU_AVX512() static void look_up(words& found, const words& table, const words& indices) {
        found = reinterpret_cast<words>(SUDOKU_EVERY_LANE(permvarhi512, shorts{},
                                                          reinterpret_cast<shorts>(table),
                                                          reinterpret_cast<shorts>(indices)));
    }

    /// Each byte of `picked` is an index, and becomes that byte of `from`.
    SUDOKU_AVX512(",avx512vbmi") static void pick(words& picked, const words& from) {
        picked = reinterpret_cast<words>(SUDOKU_EVERY_LANE(
            permvarqi512, chars{}, reinterpret_cast<chars>(from), reinterpret_cast<chars>(picked)));
    }

    /// The table has a bit for each of the eight cases, with `a` as the highest.
    template <int Table>
    SUDOKU_AVX512()
    static void combine(words& a, const words& b, const words& c) {
        a = reinterpret_cast<words>(
            __builtin_ia32_pternlogq512_mask(reinterpret_cast<quads>(a), reinterpret_cast<quads>(b),
                                             reinterpret_cast<quads>(c), Table, 0xFF));
    }

    SUDOKU_AVX512() static bool is_zero(const words& faults) {
#if defined(__clang__)
        return __builtin_reduce_or(reinterpret_cast<quads>(faults)) == 0;
#else
        return __builtin_ia32_ptestmq512(reinterpret_cast<quads>(faults),
                                         reinterpret_cast<quads>(faults), 0xFF) == 0;
#endif
    }
};

enum truth_table : std::uint8_t { any_of_three = 0xFE, two_of_three = 0xE8 };

template <class Vector>
[[gnu::always_inline]] inline void load(Vector& to, const void* from) {
    __builtin_memcpy(&to, from, sizeof to);
}

/// The digits that each unit has `once` or more among three labels, and those that it has `twice`.
template <class Using, class Tables, int Group, int... Byte>
[[gnu::always_inline]] inline void see_labels(words& once, words& twice, const bytes& head,
                                              const bytes& tail,
                                              std::integer_sequence<int, Byte...> /*each*/) {
    constexpr const Tables& by = labelled<Tables>;
    words second;
    words third;
    // If Clang sees these indices, it moves words, which takes longer than moving bytes.
    const auto* others = by.others[Group];
    __asm__("" : "+r"(others));
    load(second, others[0]), load(third, others[1]);
    Using::look_up(once, words{0, 1, 2, 4, 8, 16, 32, 64, 128, 256},
                   reinterpret_cast<words>(SUDOKU_SHUFFLE(head, tail, by.gathers[Group][Byte]...)));
    Using::pick(second, once), Using::pick(third, once);
    twice = once;
    Using::template combine<two_of_three>(twice, second, third);
    Using::template combine<any_of_three>(once, second, third);
}

/// A digit becomes its value, a blank 0, and any other byte something above 15.
template <cell_value Cell, class Using = instructions>
[[gnu::always_inline]] inline void load_digits(bytes& digits, const char* cells) {
    constexpr std::uint8_t zero = std::same_as<Cell, char> ? '0' : 0;
    constexpr std::uint8_t dot = std::same_as<Cell, char> ? '.' : 0x80;
#define SUDOKU_KEYS \
    zero, zero, zero, zero, zero, zero, zero, zero, zero, zero, 0x80, 0x80, 0x80, 0x80, dot, 0x80
    constexpr bytes keys = {SUDOKU_KEYS, SUDOKU_KEYS, SUDOKU_KEYS, SUDOKU_KEYS};
#undef SUDOKU_KEYS
    load(digits, cells);
    Using::unlock(digits, keys);
}

template <cell_value Cell, class Using = instructions, class Tables = tables>
[[gnu::always_inline]] inline bool method(const char* cells) {
    bytes head;
    bytes tail;
    load_digits<Cell, Using>(head, cells), load_digits<Cell, Using>(tail, cells + tail_start);

    words once[3];
    words twice[3];
    constexpr std::make_integer_sequence<int, 64> each_byte;
    see_labels<Using, Tables, 0>(once[0], twice[0], head, tail, each_byte);
    see_labels<Using, Tables, 1>(once[1], twice[1], head, tail, each_byte);
    see_labels<Using, Tables, 2>(once[2], twice[2], head, tail, each_byte);
    Using::template combine<two_of_three>(once[0], once[1], once[2]);
    Using::template combine<any_of_three>(twice[0], twice[1], twice[2]);
    Using::template combine<any_of_three>(twice[0], once[0],
                                          reinterpret_cast<words>((head | tail) & 0xF0));
    return Using::is_zero(twice[0]);
}

template <cell_value Cell>
[[gnu::flatten]] SUDOKU_AVX512(",avx512vbmi") bool is_valid(const char* cells) {
    return method<Cell>(cells);
}

/// How many boards in a row are valid, from the first on.
template <cell_value Cell>
[[gnu::flatten]] SUDOKU_AVX512(",avx512vbmi") std::size_t
    count_valid(const char* boards, std::size_t count) {
    std::size_t valid = 0;
    for (; valid < count && method<Cell>(boards); ++valid, boards += 81) fetch_ahead<Cell>(boards);
    return valid;
}

/// Whether the answer has no blank, and keeps the puzzle's givens.
template <cell_value Filled, cell_value Given>
[[gnu::flatten]] SUDOKU_AVX512() bool fills_in(const char* answer, const char* puzzle) {
    bytes wrong{};
    SUDOKU_UNROLL
    for (int start = 0; start <= tail_start; start += tail_start) {
        bytes digits;
        bytes givens;
        load_digits<Filled>(digits, answer + start), load_digits<Given>(givens, puzzle + start);
        const bytes changes = digits ^ givens;
        wrong |= (changes < givens ? changes : givens) | reinterpret_cast<bytes>(digits == 0);
    }
    return instructions::is_zero(reinterpret_cast<words>(wrong));
}

#undef SUDOKU_EVERY_LANE
#undef SUDOKU_AVX512
#undef SUDOKU_WIDE

}  // namespace avx512
SUDOKU_END

#endif

#endif
