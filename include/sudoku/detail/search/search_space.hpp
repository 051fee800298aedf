#ifndef SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP
#define SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/digit_bits.hpp>

#include <cstddef>
#include <cstdint>

// The memory of the general search, and where in it to guess.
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

/// Keeps the guess with the most failures for its number of branches.
struct best_guess {
    placement tried = no_guess;
    std::uint32_t failures = 0;
    std::uint32_t branches = 1;

    constexpr void offer(placement other, std::uint32_t its_failures, std::uint32_t its_branches) {
        if (its_failures * branches > failures * its_branches) {
            *this = {other, its_failures, its_branches};
        }
    }
};

/// Offers each digit that has just two homes in a unit.
constexpr void offer_two_homes(const search_cell* cells, const std::uint16_t* members, int side,
                               best_guess& best) {
    digit_bits once = 0;
    digit_bits twice = 0;
    digit_bits thrice = 0;
    for (int nth = 0; nth < side; ++nth) {
        const digit_bits own = cells[members[nth]].options;
        thrice |= twice & own;
        twice |= once & own;
        once |= own;
    }
    for (digit_bits digits = twice & ~thrice; digits != 0; digits &= digits - 1) {
        const int digit = lowest(digits);
        const std::uint16_t* first = members;
        const std::uint16_t* last = members + side - 1;
        while ((cells[*first].options & bit_of(digit)) == 0) ++first;
        while ((cells[*last].options & bit_of(digit)) == 0) --last;
        const int home = cells[*last].failures > cells[*first].failures ? *last : *first;
        best.offer(pack(home, digit), cells[*first].failures + cells[*last].failures, 2 * 2);
    }
}

/// A guess with few branches among cells that have been in many dead ends, or `no_guess` on a full
/// board. Counting dead ends draws the search to a contradiction in one corner of an open board.
constexpr placement choose_guess(search_space space, int side) {
    best_guess best;
    for (int index = 0; index < side * side; ++index) {
        const search_cell& own = space.cells[index];
        if (!is_single(own.options)) {
            best.offer(pack(index, lowest(own.options)), own.failures, count_of(own.options));
        }
    }
    for (int start = 0; best.tried != no_guess && start < 3 * side * side; start += side) {
        offer_two_homes(space.cells, space.units + start, side, best);
    }
    return best.tried;
}

SUDOKU_END

#endif
