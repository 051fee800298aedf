#ifndef SUDOKU_SEARCH_GUESSING_HPP
#define SUDOKU_SEARCH_GUESSING_HPP

#include <sudoku/search/state.hpp>

#include <cstdint>

// Where the general search guesses. It is the heuristic dom/wdeg: the cell that has been in the
// most dead ends, for the fewest options. That draws the search to a contradiction in one corner of
// an open board. Where the rules tell digits apart, so does the digit that fails most, such as a 1
// or a 9 among thermometers.
SUDOKU_BEGIN_DETAIL

/// The guess with the most failures for its cost.
struct best_guess {
    int index = none;
    int digit = 0;
    std::uint64_t failures = 0;
    std::uint64_t cost = 1;
};

// Fast on the collections of the benchmarks.
constexpr std::uint64_t cost_of_options(digit_bits options) { return 3 * count_of(options) + 6; }
inline constexpr std::uint64_t cost_of_two_homes = 16;  // for the failures of both

/// The digit with the most failures, and what it adds to those of a cell that may take it.
struct worst_digit {
    digit_bits bit;
    std::uint64_t lead;
};

constexpr int worst_among(const search_space& space, digit_bits digits) {
    int worst = first_in(digits);
    for (; digits != 0; digits &= digits - 1) {
        worst = space.digit_failures[first_in(digits)] > space.digit_failures[worst]
                    ? first_in(digits)
                    : worst;
    }
    return worst + 1;
}

constexpr worst_digit find_worst_digit(const search_space& space) {
    const std::uint32_t* const failures = space.digit_failures;
    int worst = 0;
    std::uint32_t least = failures[0];
    for (int digit = 1; digit < space.side; ++digit) {
        worst = failures[digit] > failures[worst] ? digit : worst;

        least = failures[digit] < least ? failures[digit] : least;
    }
    return {bit_of(worst + 1), std::uint64_t{failures[worst] - least} * 3 / 5};
}

constexpr void offer_two_homes(const search_space& space, const int* members, worst_digit worst,
                               best_guess& best) {
    const digit_bits* const options = space.options;
    const int* const end = members + space.side;
    digit_bits once = 0;
    digit_bits twice = 0;
    digit_bits thrice = 0;
    digit_bits own = 0;
    for (const int* next = members; next != end; ++next) {
        own = options[*next];
        thrice |= twice & own;
        twice |= once & own;
        once |= own;
    }
    for (digit_bits digits = twice & ~thrice; digits != 0; digits &= digits - 1) {
        const digit_bits bit = digits & (0 - digits);
        const int* first = members;
        const int* last = end - 1;
        while ((options[*first] & bit) == 0) ++first;
        while ((options[*last] & bit) == 0) --last;
        const std::uint64_t failures = std::uint64_t{space.failures[*first]} +
                                       space.failures[*last] +
                                       (bit == worst.bit ? 2 * worst.lead : 0);
        if (failures * best.cost > best.failures * cost_of_two_homes) {
            best = {space.failures[*last] > space.failures[*first] ? *last : *first, lowest(bit),
                    failures, cost_of_two_homes};
        }
    }
}

/// It has no index on a full board.
constexpr best_guess choose_guess(search_space& space) {
    best_guess best;
    const worst_digit worst = space.tells_digits_apart ? find_worst_digit(space) : worst_digit{};
    int looked_at = space.side;
    for (int word = 0; word < space.words; ++word) {
        for (cell_word rest = space.open[word]; rest != 0; rest &= rest - 1, ++looked_at) {
            const int index = 64 * word + first_in(rest);
            const std::uint64_t cost = cost_of_options(space.options[index]);
            const std::uint64_t failures =
                space.failures[index] + ((space.options[index] & worst.bit) != 0 ? worst.lead : 0);
            if (failures * best.cost > best.failures * cost)
                best = {index, lowest(space.options[index]), failures, cost};
        }
    }
    if (best.index != none && space.tells_digits_apart)
        best.digit = worst_among(space, space.options[best.index]);
    // Two homes seldom beat a cell with two options, and looking for them is dear.
    if (best.index != none && best.cost > cost_of_options(0b11)) {
        for (int unit = 0; unit < space.unit_count; ++unit) {
            offer_two_homes(space, space.cells_of(space.constraints[unit]), worst, best);
        }
        looked_at += space.unit_count * space.side;
    }
    space.budget_left -= looked_at;
    return best;
}

SUDOKU_END

#endif
