#ifndef SUDOKU_MOVES_HPP
#define SUDOKU_MOVES_HPP

#include <sudoku/check/candidates.hpp>
#include <sudoku/check/conflicts.hpp>
#include <sudoku/core/sets.hpp>
#include <sudoku/validate.hpp>

#include <concepts>

// What a game asks between moves. Nothing is remembered, so erasing a digit leaves nothing stale.
SUDOKU_BEGIN
namespace detail {

struct candidates_check : why::usage<why::advice{"sudoku: pass (board, {row, column}) or (board, "
                                                 "{row, column}, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr digit_set operator()(const Board& board, cell at,
                                                 const Rules& rules = {}) const {
        return digit_set::from_bits(
            fitting_digits(admit<Rules>(board), rules_for(board, rules), at));
    }
};

struct can_place_check
    : why::usage<why::advice{"sudoku: pass (board, {row, column}, digit) or (board, {row, column}, "
                             "digit, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, cell_like Digit, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr bool operator()(const Board& board, cell at, const Digit& digit,
                                            const Rules& rules = {}) const {
        return candidates_check{}(board, at, rules).contains(digit);
    }
};

struct conflicts_check
    : why::usage<why::advice{"sudoku: pass (board) or (board, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr cell_set operator()(const Board& board, const Rules& rules = {}) const {
        return conflicts_of<fast_check>(admit<Rules>(board), rules_for(board, rules));
    }
};

struct mistakes_check
    : why::usage<why::advice{
          "sudoku: pass (progress, solution) or (progress, solution, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Progress, class Solution, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr cell_set operator()(const Progress& progress, const Solution& solution,
                                                const Rules& rules = {}) const {
        return on_two_boards(progress, solution, rules,
                             [](const auto&... admitted) { return mistakes_of(admitted...); });
    }
};

struct violations_check
    : why::usage<why::advice{"sudoku: pass (board, visit) or (board, visit, rules), where visit "
                             "takes a result" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, std::invocable<const result&> Visit, any_rule_set Rules = usual_rules>
    constexpr void operator()(const Board& board, Visit&& visit, const Rules& rules = {}) const {
        visit_violations<fast_check>(admit<Rules>(board), rules_for(board, rules), visit);
    }
};

}  // namespace detail

/// `candidates(board, cell)`: the digits that can go there. It ignores what the cell holds now, and
/// repeats that do not involve it. Empty for a cell off the board, a bad cell, shape or rule.
inline constexpr detail::candidates_check candidates{};

/// `can_place(board, cell, digit)`: whether the digit is a candidate. `5` and `'5'` mean the same.
inline constexpr detail::can_place_check can_place{};

/// `conflicts(board)`: the cells that are bad, that repeat, or that are filled in a broken
/// constraint. Every cell, if the shape is wrong or a rule is malformed.
inline constexpr detail::conflicts_check conflicts{};

/// `mistakes(progress, solution)`: the filled cells that differ from the solution, and bad cells.
/// Every cell, if a shape is wrong or a rule is malformed.
inline constexpr detail::mistakes_check mistakes{};

/// `for_each_violation(board, visit)`: calls `visit(result)` for each, the one that `validate`
/// reports first. A `visit` that returns `bool` stops it with false.
inline constexpr detail::violations_check for_each_violation{};

SUDOKU_END

#endif
