#ifndef SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP
#define SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/digit_bits.hpp>

#include <cstddef>
#include <cstdint>

// The memory of the general search.
SUDOKU_BEGIN_DETAIL

inline constexpr std::uint32_t most_failures = 1U << 25;  // two, times a count, fit 32 bits

struct search_cell {
    digit_bits options;
    std::uint32_t failures;  // how many dead ends it was part of
    std::uint8_t row, column, region;
    std::uint8_t sweeps_due;  // 2 when it changes, halved as each sweep of the added rules starts
};

/// A cell and a digit, in 15 bits.
using placement = std::uint16_t;

inline constexpr placement no_guess = 0xFFFF;

constexpr placement pack(int index, int digit) {
    return static_cast<placement>(index * max_side + digit - 1);
}
constexpr int cell_in(placement packed) { return packed / max_side; }
constexpr digit_bits bit_in(placement packed) { return bit_of(packed % max_side + 1); }

struct guess {
    placement tried;
    std::uint16_t trail_size;
};

struct search_space {
    search_cell* cells;
    std::uint16_t* units;  // the cells of the rows, then the columns, then the regions
    placement* trail;      // the options taken away, each of which can go only once
    guess* guesses;
};

template <int Side>
struct search_memory {
    static constexpr std::size_t area = std::size_t{Side} * Side;

    search_cell cells[area];
    std::uint16_t units[3 * area];
    placement trail[area * Side];
    guess guesses[area];

    constexpr search_space borrow() { return {cells, units, trail, guesses}; }
};

SUDOKU_END

#endif
