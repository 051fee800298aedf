#ifndef SUDOKU_DETAIL_SEARCH_GUESSING_HPP
#define SUDOKU_DETAIL_SEARCH_GUESSING_HPP

#include <sudoku/detail/search/search_space.hpp>

#include <cstdint>

// Where the general search guesses: among cells that have been in many dead ends, with few
// branches. That draws the search to a contradiction in one corner of an open board.
SUDOKU_BEGIN_DETAIL

/// The guess with the most failures for its cost.
struct best_guess {
    int index = none;
    int digit = 0;
    std::uint64_t failures = 0;
    std::uint64_t cost = 1;
};

// Tuned on the collections of the benchmarks.
constexpr std::uint64_t cost_of_options(digit_bits options) { return 3 * count_of(options) + 2; }
inline constexpr std::uint64_t cost_of_two_homes = 20;  // for the failures of both

constexpr void offer_two_homes(const search_space& space, const int* members, best_guess& best) {
    const digit_bits* const options = space.options;
    const int* const end = members + space.side;
    digit_bits once = 0;
    digit_bits twice = 0;
    digit_bits thrice = 0;
    digit_bits own = 0;
    for (const int* next = members; next != end; ++next) {
        own = options[*next], thrice |= twice & own, twice |= once & own, once |= own;
    }
    for (digit_bits digits = twice & ~thrice; digits != 0; digits &= digits - 1) {
        const digit_bits bit = digits & (0 - digits);
        const int* first = members;
        const int* last = end - 1;
        while ((options[*first] & bit) == 0) ++first;
        while ((options[*last] & bit) == 0) --last;
        const std::uint64_t failures =
            std::uint64_t{space.failures[*first]} + space.failures[*last];
        if (failures * best.cost > best.failures * cost_of_two_homes) {
            best = {space.failures[*last] > space.failures[*first] ? *last : *first, lowest(bit),
                    failures, cost_of_two_homes};
        }
    }
}

/// It has no index on a full board.
constexpr best_guess choose_guess(search_space& space) {
    best_guess best;
    int looks = 0;
    for (int word = 0; word < space.words; ++word) {
        for (cell_word rest = space.open[word]; rest != 0; rest &= rest - 1, ++looks) {
            const int index = 64 * word + first_in(rest);
            const std::uint64_t cost = cost_of_options(space.options[index]);
            if (space.failures[index] * best.cost > best.failures * cost) {
                best = {index, lowest(space.options[index]), space.failures[index], cost};
            }
        }
    }
    // Two homes seldom beat a cell with two options, and looking for them is dear.
    if (best.index != none && best.cost > cost_of_options(0b11)) {
        for (int unit = 0; unit < space.unit_count; ++unit) {
            offer_two_homes(space, space.cells_of(space.constraints[unit]), best);
        }
        looks += space.unit_count * space.side;
    }
    space.looks_left -= looks;
    return best;
}

SUDOKU_END

#endif
