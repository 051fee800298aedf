#ifndef SUDOKU_CLASSIC_TRIADS_HPP
#define SUDOKU_CLASSIC_TRIADS_HPP

#include <sudoku/classic/bands.hpp>
#include <sudoku/classic/kernel_avx2.hpp>
#include <sudoku/classic/vectors.hpp>

#include <cstddef>
#include <cstdint>

#if defined(SUDOKU_X86_KERNELS)

SUDOKU_BEGIN_DETAIL

// The boards of the classic search in AVX2 vectors, where each round of reasoning covers every cell
// and digit without a branch.
//
// A 16-bit lane has a bit for each digit that a cell may take. A band is three vectors: the first,
// second and third cells of its nine triads. Each box has four lanes, one for each row, so one
// shuffle brings a triad its neighbours in the row, or in the box. The fourth row and box repeat
// the first.
namespace avx2 {

using triads [[gnu::vector_size(32)]] = std::int16_t;

SUDOKU_AVX2 inline triads next_row(triads cells) {
    return SUDOKU_SHUFFLE(cells, cells, 1, 2, 0, 1, 5, 6, 4, 5, 9, 10, 8, 9, 13, 14, 12, 13);
}
SUDOKU_AVX2 inline triads last_row(triads cells) {
    return SUDOKU_SHUFFLE(cells, cells, 2, 0, 1, 2, 6, 4, 5, 6, 10, 8, 9, 10, 14, 12, 13, 14);
}

template <int Step>
SUDOKU_AVX2 inline triads later_box(triads cells) {
    const auto boxes = reinterpret_cast<lanes>(cells);
    return reinterpret_cast<triads>(
        SUDOKU_SHUFFLE(boxes, boxes, Step, (Step + 1) % 3, (Step + 2) % 3, Step));
}

SUDOKU_AVX2 inline triads rest_of_row(triads cells) {
    return later_box<1>(cells) | later_box<2>(cells);
}
SUDOKU_AVX2 inline triads rest_of_box(triads cells) { return next_row(cells) | last_row(cells); }
SUDOKU_AVX2 inline triads in_two_of(triads a, triads b, triads c) {
    return (a & b) | ((a | b) & c);
}
SUDOKU_AVX2 inline triads but_lowest(triads digits) { return digits & (digits - 1); }
SUDOKU_AVX2 inline triads lesser(triads a, triads b) { return a < b ? a : b; }
SUDOKU_AVX2 inline triads greater(triads a, triads b) { return a > b ? a : b; }
SUDOKU_AVX2 inline bool has_any(triads digits) {
    using quarters [[gnu::vector_size(32)]] = long long;
    return __builtin_ia32_ptestz256(reinterpret_cast<quarters>(digits),
                                    reinterpret_cast<quarters>(digits)) == 0;
}

/// The place in its band of each triad's first cell.
inline constexpr triads triad_starts = {0, 9, 18, 0, 3, 12, 21, 3, 6, 15, 24, 6, 0, 9, 18, 0};

class triad_guesses {
public:
    SUDOKU_AVX2 void start(const std::uint8_t* givens) {
        static constexpr std::int16_t options[] = {511, 1, 2, 4, 8, 16, 32, 64, 128, 256};
        std::int16_t listed[9 * 9 + 7]{};
        for (long band = 0; band < 3; ++band) {
            SUDOKU_UNROLL
            for (long triad = 0; triad < 9; ++triad) {
                const std::uint8_t* const first =
                    givens + 27 * band + 9 * (triad % 3) + triad / 3 * 3;
                SUDOKU_UNROLL
                for (long nth = 0; nth < 3; ++nth)
                    listed[27 * band + 9 * nth + triad] = options[first[nth]];
            }
        }
        for (long nth = 0; nth < 9; ++nth) cells_[nth] = load_nine(listed + 9 * nth);
    }

    /// Any band may go first, so that is the one with news. The other two do not wait for each
    /// other, which lets the CPU work on both at once.
    SUDOKU_AVX2 propagated propagate(int /*depth*/, int guessed) {
        const int first = guessed / 27;
        triads* const bands[] = {cells_ + 3L * first, cells_ + 3L * ((first + 1) % 3),
                                 cells_ + 3L * ((first + 2) % 3)};
        triads cells[9];
        triads total{};
        SUDOKU_UNROLL
        for (int nth = 0; nth < 9; ++nth) total += cells[nth] = bands[nth / 3][nth % 3];
        triads cornered[3];
        triads before;
        do {
            triads present = triads{} + 511;
            cornered[0] = propagate_band(cells, present);
            narrow_columns(cells, cells + 3, cells + 6);
            cornered[1] = propagate_band(cells + 3, present);
            cornered[2] = propagate_band(cells + 6, present);
            narrow_columns(cells + 3, cells + 6, cells);
            narrow_columns(cells + 6, cells, cells + 3);
            triads least = cells[0];
            before = total, total = cells[0];
            SUDOKU_UNROLL
            for (int nth = 1; nth < 9; ++nth)
                total += cells[nth], least = lesser(least, cells[nth]);
            if (has_any((present ^ 511) | (least == 0))) return propagated::dead_end;
        } while (has_any(total ^ before));
        triads open{};
        triads crowded{};
        SUDOKU_UNROLL
        for (int nth = 0; nth < 9; ++nth) {
            open |= but_lowest(bands[nth / 3][nth % 3] = cells[nth]),
                crowded |= but_lowest(cells[nth] & cornered[nth / 3]);
        }
        return has_any(crowded) ? propagated::dead_end
               : has_any(open)  ? propagated::open
                                : propagated::solved;
    }

    bool is_open(int /*depth*/, int index) const { return !is_single(options_at(index)); }
    int digit_at(int /*depth*/, int index) const { return lowest(options_at(index)); }

    /// As `choose_cell` does. A comparison gives -1, so the counts are negative.
    SUDOKU_AVX2 int choose(int /*depth*/) const {
        triads open[9];
        triads in_column[9];
        triads in_band[3];
        SUDOKU_UNROLL
        for (int nth = 0; nth < 9; ++nth) {
            open[nth] = but_lowest(cells_[nth]) > 0;
            in_column[nth] = open[nth] + next_row(open[nth]) + last_row(open[nth]);
        }
        SUDOKU_UNROLL
        for (long band = 0; band < 3; ++band) {
            const triads own = open[3 * band] + open[3 * band + 1] + open[3 * band + 2];
            in_band[band] = later_box<1>(own) + later_box<2>(own) + in_column[3 * band] +
                            in_column[3 * band + 1] + in_column[3 * band + 2];
        }
        triads best{};
        SUDOKU_UNROLL
        for (int nth = 0; nth < 9; ++nth) {
            const triads seen =
                in_band[nth / 3] + in_column[(nth + 3) % 9] + in_column[(nth + 6) % 9];
            const triads is_pair = but_lowest(but_lowest(cells_[nth])) == 0;
            best =
                greater(best, ((indexes_in(nth) - (seen << 7)) | (is_pair & 1 << 14)) & open[nth]);
        }
        best = greater(best, greater(later_box<1>(best), later_box<2>(best)));
        return greater(best, greater(next_row(best), last_row(best)))[0] & 127;
    }

    /// Three cells are saved in two lanes, which keeps the stack small.
    SUDOKU_AVX2 void guess(int depth, int index) {
        const triads wanted = triads{} + static_cast<std::int16_t>(index);
        SUDOKU_UNROLL
        for (int band = 0; band < 3; ++band) {
            triads rest[3];
            SUDOKU_UNROLL
            for (int nth = 0; nth < 3; ++nth) {
                triads& own = cells_[3 * band + nth];
                const triads is_guessed = indexes_in(3 * band + nth) == wanted;
                rest[nth] = own & (own + is_guessed), own &= ~(rest[nth] & is_guessed);
            }
            store_nine(rest[0] | (rest[2] & 31) << 9, saved_at(depth, band));
            store_nine(rest[1] | (rest[2] >> 5) << 9, saved_at(depth, band) + 9);
        }
    }

    SUDOKU_AVX2 void go_back(int depth) {
        SUDOKU_UNROLL
        for (int band = 0; band < 3; ++band) {
            const triads first = load_nine(saved_at(depth, band));
            const triads second = load_nine(saved_at(depth, band) + 9);
            triads* const cells = &cells_[std::ptrdiff_t{3} * band];
            cells[0] = first & 511, cells[1] = second & 511,
            cells[2] = first >> 9 | (second >> 9) << 5;
        }
    }

private:
    /// A digit that a triad must hold goes from the rest of its row and box, and if it has one cell
    /// there it takes that. Gives such digits. `present` keeps those that each row and box can
    /// still take.
    [[gnu::always_inline]] SUDOKU_AVX2 static triads propagate_band(triads* cells,
                                                                    triads& present) {
        const triads possible = cells[0] | cells[1] | cells[2];
        triads placed[3];
        SUDOKU_UNROLL
        for (int nth = 0; nth < 3; ++nth) placed[nth] = cells[nth] & (but_lowest(cells[nth]) == 0);
        SUDOKU_UNROLL
        for (int nth = 0; nth < 3; ++nth)
            cells[nth] &= ~(placed[(nth + 1) % 3] | placed[(nth + 2) % 3]);
        const triads elsewhere = rest_of_row(possible) & rest_of_box(possible);
        present &= possible | elsewhere;
        const triads held = (possible & ~elsewhere) | placed[0] | placed[1] | placed[2];
        const triads cornered = held & ~in_two_of(cells[0], cells[1], cells[2]);
        const triads barred = rest_of_row(held) | rest_of_box(held);
        SUDOKU_UNROLL
        for (int nth = 0; nth < 3; ++nth)
            cells[nth] &= (cornered | ((cells[nth] & cornered) == 0)) & ~barred;
        return cornered;
    }

    /// A digit that a box has in just one column goes from that column in the other bands.
    [[gnu::always_inline]] SUDOKU_AVX2 static void narrow_columns(const triads* cells, triads* next,
                                                                  triads* last) {
        triads columns[3];
        SUDOKU_UNROLL
        for (int nth = 0; nth < 3; ++nth) columns[nth] = cells[nth] | rest_of_box(cells[nth]);
        SUDOKU_UNROLL
        for (int nth = 0; nth < 3; ++nth) {
            const triads lone = columns[nth] & ~(columns[(nth + 1) % 3] | columns[(nth + 2) % 3]);
            next[nth] &= ~lone, last[nth] &= ~lone;
        }
    }

    SUDOKU_AVX2 static triads indexes_in(int nth) {
        const auto first = static_cast<std::int16_t>(nth / 3 * 27 + nth % 3);
        return triad_starts + first;
    }

    digit_bits options_at(int index) const {
        const auto at = static_cast<unsigned>(index);
        return static_cast<digit_bits>(cells_[at / 27 * 3 + at % 3][at % 9 / 3 * 4 + at / 9 % 3]);
    }

    /// Both touch seven more lanes.
    SUDOKU_AVX2 static void store_nine(triads cells, std::int16_t* to) {
        const triads nine =
            SUDOKU_SHUFFLE(cells, cells, 0, 1, 2, 4, 5, 6, 8, 9, 10, 9, 10, 11, 12, 13, 14, 15);
        __builtin_memcpy(to, &nine, sizeof nine);
    }

    SUDOKU_AVX2 static triads load_nine(const std::int16_t* from) {
        triads nine;
        __builtin_memcpy(&nine, from, sizeof nine);
        return SUDOKU_SHUFFLE(nine, nine, 0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0);
    }

    std::int16_t* saved_at(int depth, int band) {
        return &saved_[std::ptrdiff_t{18} * (3 * depth + band)];
    }

    triads cells_[9];
    std::int16_t saved_[54 * most_classic_guesses + 7];
};

}  // namespace avx2

SUDOKU_END

#endif

#endif
