#ifndef SUDOKU_DETAIL_CLASSIC_BAND_GUESSES_HPP
#define SUDOKU_DETAIL_CLASSIC_BAND_GUESSES_HPP

#include <sudoku/detail/classic/bands.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

// The boards of the tuned search as bands, for constant evaluation and for any CPU.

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

    constexpr settling settle(int depth, int /*guessed*/) {
        bands& state = stack_[depth];
        if (!detail::settle<Tables>(state, stale_, pairs_)) return settling::dead_end;
        return (state.open[0] | state.open[1] | state.open[2]) != 0 ? settling::open
                                                                    : settling::solved;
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
