#ifndef SUDOKU_CLASSIC_KERNEL_SIXTEEN_HPP
#define SUDOKU_CLASSIC_KERNEL_SIXTEEN_HPP

#include <sudoku/classic/kernel_avx2.hpp>

#include <concepts>

#if defined(SUDOKU_X86_KERNELS)

SUDOKU_BEGIN_DETAIL

// 16x16 by the method of kernel_any_side.hpp. A vector holds two rows, and each of its 32-bit lanes
// the four cells that a row has in one box.
namespace avx2 {

using quads [[gnu::vector_size(32)]] = unsigned;

/// 0 for a blank, and 17 for a bad cell.
template <cell_value Cell>
[[gnu::always_inline]] SUDOKU_AVX2 inline quads digits_of_two_rows(const char* cells) {
    auto held = reinterpret_cast<unsigned_bytes>(load_narrowed<sizeof(Cell)>(cells));
    if constexpr (std::same_as<Cell, char>) {
        const unsigned_bytes figure = held - '0';
        const unsigned_bytes letter = (held | ' ') - 'a';
        held = figure <= 9   ? figure
               : letter <= 6 ? letter + 10
                             : reinterpret_cast<unsigned_bytes>(held != '.');
    }
    return reinterpret_cast<quads>(held < 17 ? held : unsigned_bytes{} + 17);
}

template <cell_value Cell>
SUDOKU_AVX2 bool is_valid_sixteen(const char* cells) {
    quads columns[4]{};
    quads total{};
    quads rows{};    // each is counted four times
    quads others{};  // and each of these twice
    for (int band = 0; band < 4; ++band) {
        quads boxes{};
        SUDOKU_UNROLL
        for (int pair = 0; pair < 2; ++pair, cells += 32 * sizeof(Cell)) {
            const quads digits = digits_of_two_rows<Cell>(cells);
            quads seen{};
            SUDOKU_UNROLL
            for (int nth = 0; nth < 4; ++nth) {
                const quads bits = (quads{} + 1) << (digits >> 8 * nth & 255) >> 1;
                total += bits, seen |= bits, columns[nth] |= bits;
            }
            boxes |= seen;
            seen |= SUDOKU_SHUFFLE(seen, seen, 1, 0, 3, 2, 5, 4, 7, 6);
            rows += seen | SUDOKU_SHUFFLE(seen, seen, 2, 3, 0, 1, 6, 7, 4, 5);
        }
        others += boxes | SUDOKU_SHUFFLE(boxes, boxes, 4, 5, 6, 7, 0, 1, 2, 3);
    }
    quads bad{};
    SUDOKU_UNROLL
    for (const quads& column : columns)
        others += column | SUDOKU_SHUFFLE(column, column, 4, 5, 6, 7, 0, 1, 2, 3), bad |= column;
    quads missing = 12 * total - rows - 2 * others + (bad >> 16);
    missing += SUDOKU_SHUFFLE(missing, missing, 4, 5, 6, 7, 0, 1, 2, 3);
    return missing[0] + missing[1] + missing[2] + missing[3] == 0;
}

}  // namespace avx2

SUDOKU_END

#endif

#endif
