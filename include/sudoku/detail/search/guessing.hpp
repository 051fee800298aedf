#ifndef SUDOKU_DETAIL_SEARCH_GUESSING_HPP
#define SUDOKU_DETAIL_SEARCH_GUESSING_HPP

#include <sudoku/detail/search/search_space.hpp>

#include <cstdint>

// Where the general search guesses.
SUDOKU_BEGIN_DETAIL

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
