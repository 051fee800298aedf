#ifndef SUDOKU_VALIDATE_HPP
#define SUDOKU_VALIDATE_HPP

#include <sudoku/check/calls.hpp>
#include <sudoku/classic/fast_check.hpp>
#include <sudoku/core/require.hpp>
#include <sudoku/core/sets.hpp>

// Whether a board is valid, and if not, why. The same calls work in a static_assert and at run
// time:
//
//     static_assert(sudoku::require<sudoku::validate(level)>);
//     if (const sudoku::result result = sudoku::validate(board); !result) show(result.message());
//
// A board is any sized range of rows or of cells, and a cell is a char or an integer. Each check
// takes a rule set last, such as `sized(16)`; without one the rules are the usual ones. Bad input
// never passes: a `bool` form gives false, and a `validate` form says why. The checks are objects,
// so they can be passed to algorithms. docs/api.md has the rest.
//
// The work is done in check/validator.hpp, which reads from top to bottom. It first asks a kernel
// in classic/, which can only say yes or no.
SUDOKU_BEGIN

/// `is_valid(board)`: no filled cell breaks a rule. An empty board is valid, and so is one that
/// cannot be completed.
inline constexpr detail::board_check<bool, detail::goal::valid, detail::fast_check> is_valid{};
inline constexpr detail::board_check<result, detail::goal::valid, detail::fast_check> validate{};

/// `is_solved(board)`: valid and full.
inline constexpr detail::board_check<bool, detail::goal::solved, detail::fast_check> is_solved{};
inline constexpr detail::board_check<result, detail::goal::solved, detail::fast_check>
    validate_solved{};

/// `is_solution_of(answer, puzzle)`: the answer is solved and keeps every given.
inline constexpr detail::board_check<bool, detail::goal::solution, detail::fast_check>
    is_solution_of{};
inline constexpr detail::board_check<result, detail::goal::solution, detail::fast_check>
    validate_solution{};

/// `find_invalid(boards)`: an iterator to the first board of a range that is not valid, or its end.
inline constexpr detail::find_invalid_call<detail::fast_check> find_invalid{};

SUDOKU_END

#endif
