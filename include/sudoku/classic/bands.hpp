#ifndef SUDOKU_CLASSIC_BANDS_HPP
#define SUDOKU_CLASSIC_BANDS_HPP

#include <sudoku/core/digit_bits.hpp>

#include <cstddef>
#include <cstdint>

// The state of the classic 9x9 search, and what follows from it without guessing.
//
// A band is three rows. For each digit and band, a 27-bit mask holds the cells where the digit can
// still go. A row and a box meet in a triad of three cells, so a band is a 3x3 grid of triads, and
// the digit must take one triad in each row and each box. Tables say what that leaves.
//
// Commas join steps in the hot loops, because Clang's constexpr limit counts statements.
SUDOKU_BEGIN_DETAIL

using band_cells = std::uint32_t;

inline constexpr band_cells whole_band = 0777'777'777;
inline constexpr band_cells first_row = 0777;
inline constexpr band_cells first_column = 0001'001'001;
inline constexpr band_cells first_box = 0007'007'007;

struct band_tables {
    std::uint8_t triads_in_row[512];  // from a row's cells
    band_cells usable[512];           // from a band's triads: those in some choice of three
    band_cells forced[512];           // and those in every choice
    band_cells lone_columns[512];     // from a band's columns: those that are alone in their box
};

/// It and its users are templates so that only files that search pay for making the tables.
template <class Tables>
inline constexpr Tables tables_of_bands = [] {
    // The six ways to choose three triads, as triads and as cells. Octal: a figure is a row.
    constexpr unsigned choices[] = {0124, 0142, 0214, 0241, 0412, 0421};
    constexpr band_cells cells_of_triads[] = {0, 07, 070, 0, 0700};
    Tables made{};
    for (unsigned bits = 0; bits < 512; ++bits) {
        band_cells in_some = 0;
        band_cells in_every = whole_band;
        for (const unsigned choice : choices) {
            if ((bits & choice) != choice) continue;
            const band_cells cells = cells_of_triads[choice & 7] |
                                     cells_of_triads[choice >> 3 & 7] << 9 |
                                     cells_of_triads[choice >> 6] << 18;
            in_some |= cells;
            in_every &= cells;
        }
        const auto lone = [bits](unsigned box) { return is_single(bits & box) ? bits & box : 0; };
        made.triads_in_row[bits] =
            static_cast<std::uint8_t>(((bits & 07) != 0 ? 1 : 0) | ((bits & 070) != 0 ? 2 : 0) |
                                      ((bits & 0700) != 0 ? 4 : 0));
        made.usable[bits] = in_some;
        made.forced[bits] = in_every;
        made.lone_columns[bits] = (lone(07) | lone(070) | lone(0700)) * first_column;
    }
    return made;
}();

inline constexpr int most_classic_guesses = 72;  // each fills a cell, and never the last of a row

enum class propagated : std::uint8_t { dead_end, open, solved };

struct bands {
    band_cells places[27];  // for band `b` and digit `d`, in slot `9 * b + d - 1`
    band_cells open[3];     // the cells not yet known
};

/// A bit for each slot of `bands::places` whose change has yet to be followed up.
using stale_slots = std::uint32_t;

/// The digit of a cell that has one left, or 0 if it has none. Each term gives a bit of the number:
/// a search through the nine would be mispredicted.
constexpr int digit_in(const band_cells* band, int bit) {
    return static_cast<int>(((band[0] | band[2] | band[4] | band[6] | band[8]) >> bit & 1) |
                            ((band[1] | band[2] | band[5] | band[6]) >> bit & 1) << 1 |
                            ((band[3] | band[4] | band[5] | band[6]) >> bit & 1) << 2 |
                            ((band[7] | band[8]) >> bit & 1) << 3);
}

/// Leaves a digit only `bit` in that cell's row. Following up does the rest of placing it.
constexpr void place(band_cells& places, int bit) {
    places &= ~(first_row << bit / 9 * 9) | band_cells{1} << bit;
}

/// Follows up the stale digits of one band. False if one no longer fits there.
template <class Tables, int Band>
constexpr bool follow_up(bands& state, stale_slots& stale) {
    constexpr const Tables& tables = tables_of_bands<Tables>;
    constexpr int next = (Band + 1) % 3 * 9;
    constexpr int previous = (Band + 2) % 3 * 9;
    band_cells* const places = state.places;
    band_cells found[9]{};  // the cells that each digit is newly known to hold
    band_cells all_found = 0;
    stale_slots digits = stale >> 9 * Band & 0777;
    for (stale ^= digits << 9 * Band; digits != 0; digits &= digits - 1) {
        const int digit = lowest(digits) - 1;
        band_cells own = places[9 * Band + digit] & ~all_found;
        const int triads = tables.triads_in_row[own & first_row] |
                           tables.triads_in_row[own >> 9 & first_row] << 3 |
                           tables.triads_in_row[own >> 18] << 6;
        places[9 * Band + digit] = own &= tables.usable[triads];
        if (own == 0) return false;
        const band_cells taken = tables.lone_columns[(own | own >> 9 | own >> 18) & first_row];
        stale |= (stale_slots{(places[next + digit] & taken) != 0} << next |
                  stale_slots{(places[previous + digit] & taken) != 0} << previous)
                 << digit;
        places[next + digit] &= ~taken, places[previous + digit] &= ~taken;
        all_found |= found[digit] = own & taken & tables.forced[triads] & state.open[Band];
    }
    if (all_found == 0) return true;
    state.open[Band] &= ~all_found;
    SUDOKU_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
        const band_cells lost = places[9 * Band + digit] & (all_found ^ found[digit]);
        places[9 * Band + digit] ^= lost, stale |= stale_slots{lost != 0} << (9 * Band + digit);
    }
    return true;
}

/// Places the digits that are alone in their cells. False if a cell has none; else `pairs` gets the
/// cells with two.
constexpr bool place_singles(bands& state, int band, stale_slots& stale, band_cells& pairs) {
    band_cells* const places = state.places + std::ptrdiff_t{9} * band;
    band_cells once = 0;
    band_cells twice = 0;
    band_cells thrice = 0;
    SUDOKU_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
        thrice |= twice & places[digit], twice |= once & places[digit], once |= places[digit];
    }
    pairs = twice & ~thrice;
    if (once != whole_band) return false;
    for (band_cells singles = state.open[band] & ~twice; singles != 0; singles &= singles - 1) {
        const int bit = lowest(singles) - 1;
        const int digit = digit_in(places, bit) - 1;
        if (digit < 0) return false;
        place(places[digit], bit);
        stale |= stale_slots{1} << (9 * band + digit);
    }
    return true;
}

/// Follows everything up until nothing changes. False at a dead end.
template <class Tables = band_tables>
constexpr bool propagate(bands& state, stale_slots stale, band_cells (&pairs)[3]) {
    do {
        while (stale != 0) {
            if (!follow_up<Tables, 0>(state, stale) || !follow_up<Tables, 1>(state, stale) ||
                !follow_up<Tables, 2>(state, stale)) {
                return false;
            }
        }
        for (int band = 0; band < 3; ++band) {
            if (!place_singles(state, band, stale, pairs[band])) return false;
        }
    } while (stale != 0);
    return true;
}

// The stack of boards that fast_search.hpp guesses on, for constant evaluation and for any CPU.

constexpr band_cells peers_in_band(int bit) {
    return first_row << bit / 9 * 9 | first_box << bit % 9 / 3 * 3;
}

constexpr bands bands_of(const std::uint8_t* givens) {
    bands state{{}, {}};
    band_cells seen[27]{};
    band_cells columns[9]{};
    for (int band = 0; band < 3; ++band) {
        band_cells given = 0;
        for (int bit = 0; bit < 27; ++bit) given |= band_cells{givens[27 * band + bit] != 0} << bit;
        state.open[band] = whole_band & ~given;
        for (; given != 0; given &= given - 1) {
            const int bit = lowest(given) - 1;
            const int digit = givens[27 * band + bit] - 1;
            state.places[9 * band + digit] |= band_cells{1} << bit;
            seen[9 * band + digit] |= peers_in_band(bit);
            columns[digit] |= first_column << bit % 9;
        }
    }
    for (int slot = 0; slot < 27; ++slot) {
        state.places[slot] |= state.open[slot / 9] & ~(seen[slot] | columns[slot % 9]);
    }
    return state;
}

constexpr bool has_cell(band_cells cells, int index) { return (cells >> index % 27 & 1U) != 0; }

/// The slot of the lowest digit that a cell can take.
constexpr int first_slot(const bands& state, int index) {
    int slot = index / 27 * 9;
    while (!has_cell(state.places[slot], index)) ++slot;
    return slot;
}

/// The cell to guess in: of those with two digits left, the one that sees the most open cells.
constexpr int choose_cell(const bands& state, const band_cells (&pairs)[3]) {
    const band_cells* const from = (pairs[0] | pairs[1] | pairs[2]) != 0 ? pairs : state.open;
    std::uint32_t best = 0;
    for (int band = 0; band < 3; ++band) {
        for (band_cells rest = from[band]; rest != 0; rest &= rest - 1) {
            const int bit = lowest(rest) - 1;
            const band_cells column = (state.open[(band + 1) % 3] >> bit % 9 & first_column) |
                                      (state.open[(band + 2) % 3] >> bit % 9 & first_column) << 1;
            const std::uint32_t seen =
                count_of(state.open[band] & peers_in_band(bit)) + count_of(column);
            const std::uint32_t score = seen << 8 | static_cast<std::uint32_t>(27 * band + bit);
            best = score > best ? score : best;
        }
    }
    return static_cast<int>(best & 0xFF);
}

template <class Tables>
class band_guesses {
public:
    constexpr void start(const std::uint8_t* givens) {
        stack_[0] = bands_of(givens), stale_ = whole_band;
    }

    constexpr propagated propagate(int depth, int /*guessed*/) {
        bands& state = stack_[depth];
        if (!detail::propagate<Tables>(state, stale_, pairs_)) return propagated::dead_end;
        return (state.open[0] | state.open[1] | state.open[2]) != 0 ? propagated::open
                                                                    : propagated::solved;
    }

    constexpr bool is_open(int depth, int index) const {
        return has_cell(stack_[depth].open[index / 27], index);
    }
    constexpr int choose(int depth) const { return choose_cell(stack_[depth], pairs_); }
    constexpr int digit_at(int depth, int index) const {
        return digit_in(stack_[depth].places + std::ptrdiff_t{index / 27} * 9, index % 27);
    }

    constexpr void guess(int depth, int index) {
        const int slot = first_slot(stack_[depth], index);
        slots_[depth] = static_cast<std::uint8_t>(slot), stack_[depth + 1] = stack_[depth],
        stale_ = stale_slots{1} << slot;
        stack_[depth].places[slot] &= ~(band_cells{1} << index % 27);
        place(stack_[depth + 1].places[slot], index % 27);
    }

    constexpr void go_back(int depth) { stale_ = stale_slots{1} << slots_[depth]; }

private:
    bands stack_[most_classic_guesses + 1];
    std::uint8_t slots_[most_classic_guesses];
    band_cells pairs_[3];
    stale_slots stale_;
};

SUDOKU_END

#endif
