#ifndef SUDOKU_SOLUTION_COUNT_HPP
#define SUDOKU_SOLUTION_COUNT_HPP

#include <sudoku/result.hpp>

#include <cstdint>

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

#endif
