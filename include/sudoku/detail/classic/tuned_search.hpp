#ifndef SUDOKU_DETAIL_CLASSIC_TUNED_SEARCH_HPP
#define SUDOKU_DETAIL_CLASSIC_TUNED_SEARCH_HPP

#include <sudoku/detail/classic/bands.hpp>
#include <sudoku/detail/classic/tuned_check.hpp>
#include <sudoku/detail/search/tally.hpp>

#include <cstddef>
#include <cstdint>

// The tuned search for classic 9x9. It is the same code at compile time and at run time.
SUDOKU_BEGIN_DETAIL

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

/// It can pause and go on, as the general search does.
template <class Tables>
struct classic_search {
    constexpr void restart() { depth = -1; }

    /// Counts the solutions of a valid puzzle into `found`. False if it paused or ran out of steps.
    constexpr bool go_on(search_boards boards, tally& found) {
        if (depth < 0) {
            stack[depth = 0] = bands_of(boards.givens);
            stale = whole_band;
            guessed = suspect = -1;
        }
        while (found.steps_left >= found.pause_at && (found.steps_left -= 81) >= 0) {
            bands& state = stack[depth];
            band_cells pairs[3];
            if (!settle<Tables>(state, stale, pairs)) {
                if (suspect < 0) suspect = guessed;
            } else if ((state.open[0] | state.open[1] | state.open[2]) != 0) {
                guess_in(state, pairs);
                continue;
            } else if (!found.add(boards.first, 81, [&](int index) {
                           return digit_in(state.places + std::ptrdiff_t{index / 27} * 9,
                                           index % 27);
                       })) {
                return true;
            }
            if (depth-- == 0) return true;
            guessed = guessed_cells[depth];
            stale = stale_slots{1} << guessed_slots[depth];
        }
        return false;
    }

    constexpr void guess_in(bands& state, const band_cells (&pairs)[3]) {
        if (suspect >= 0 && !has_cell(state.open[suspect / 27], suspect)) suspect = -1;
        guessed = suspect >= 0 ? suspect : choose_cell(state, pairs);
        const int slot = first_slot(state, guessed);
        guessed_cells[depth] = static_cast<std::uint8_t>(guessed);
        guessed_slots[depth] = static_cast<std::uint8_t>(slot);
        stack[++depth] = state;
        state.places[slot] &= ~(band_cells{1} << guessed % 27);
        place(stack[depth].places[slot], guessed % 27);
        stale = stale_slots{1} << slot;
    }

    static constexpr int most_guesses = 72;  // each fills a cell, and never the last of a row

    bands stack[most_guesses + 1];
    std::uint8_t guessed_cells[most_guesses];
    std::uint8_t guessed_slots[most_guesses];
    int depth = -1;
    stale_slots stale = 0;
    int guessed = -1;
    // A cell whose guess failed at once is tried again after going back, for as long as it is open.
    // That unwinds a contradiction which has nothing to do with the guesses before it.
    int suspect = -1;
};

/// The shortcut for the checks that search.
struct tuned_search : tuned_check {
    using search = classic_search<band_tables>;
};

SUDOKU_END

#endif
