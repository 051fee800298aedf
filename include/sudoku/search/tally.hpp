#ifndef SUDOKU_SEARCH_TALLY_HPP
#define SUDOKU_SEARCH_TALLY_HPP

#include <sudoku/core/config.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/core/result.hpp>

#include <cstdint>

// What a search has found and may still spend, for the caller and for the two searches.
SUDOKU_BEGIN_VALUES

enum class count_status : std::uint8_t {
    exact,      ///< there are this many solutions and no more
    at_limit,   ///< the search stopped at the limit; there may be more
    undecided,  ///< the budget ran out; there are at least this many
    bad_input,  ///< a bad cell, shape or rule, or a limit below 1; nothing was counted
};

/// What `count_solutions` found. It does not convert to a number, so that `status` gets read.
template <class Board>
struct [[nodiscard]] solution_count {
    count_status status;
    std::int64_t count;
    Board first;    ///< the first solution found, if `count` is not 0
    result reason;  ///< for bad input, clashing givens or a budget that ran out; else a pass
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// The boards of a search, a digit for each cell.
struct search_boards {
    std::uint8_t* givens;
    std::uint8_t* first;         // receives the first solution
    digit_bits* seen = nullptr;  // if wanted, gains the digits of every solution
};

/// Some of the added rules, by their places in the rule set.
struct rule_range {
    int first = 0;
    int end = 0;
    int also = -1;  // one more, outside them

    constexpr bool contains(int place) const {
        return (place >= first && place < end) || place == also;
    }

    constexpr bool operator==(const rule_range&) const = default;
};

/// No search could spend this much, and it leaves room to count in smaller units.
constexpr std::int64_t steps_in(std::int64_t budget) {
    constexpr std::int64_t endless = std::int64_t{1} << 60;
    return budget < 0 ? 0 : budget < endless ? budget : endless;
}

/// What a search may spend and what it has found. Both searches report here. It holds no pointer,
/// for GCC would not keep it from one stage of a proof to the next.
struct tally {
    std::int64_t limit;
    std::int64_t steps_left;
    std::int64_t pause_at = 0;  // with fewer steps left a search returns, and can go on later
    std::int64_t count = 0;
    int differing_cell = 0;  // the first in which the first two solutions differ
    int first_digit = 0;     // and their digits there
    int second_digit = 0;

    constexpr bool is_spent() const { return steps_left < 0; }

    /// Counts a solution, whose digits `digit_at(index)` gives. False once there are enough.
    constexpr bool add(const search_boards& boards, int cells, const auto& digit_at) {
        std::uint8_t* const first = boards.first;
        if (boards.seen != nullptr) {
            for (int index = 0; index < cells; ++index)
                boards.seen[index] |= bit_of(digit_at(index));
        }
        if (count == 0) {
            for (int index = 0; index < cells; ++index) {
                first[index] = static_cast<std::uint8_t>(digit_at(index));
            }
        } else if (count == 1) {
            while (digit_at(differing_cell) == first[differing_cell]) ++differing_cell;
            first_digit = first[differing_cell];
            second_digit = digit_at(differing_cell);
        }
        return ++count < limit;
    }
};

SUDOKU_END

#endif
