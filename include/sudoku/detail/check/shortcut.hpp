#ifndef SUDOKU_DETAIL_CHECK_SHORTCUT_HPP
#define SUDOKU_DETAIL_CHECK_SHORTCUT_HPP

#include <sudoku/rule_set.hpp>

#include <concepts>

// An entry point may hand the general path a tuned one, which it asks first. The rules must be well
// formed, and the board must fit them.
SUDOKU_BEGIN_DETAIL

/// Answers for the rows, columns and boxes of one shape, which has its `side`: `is_valid(board)`
/// and, where a search is wanted, a type `search` and `with_search(use)`.
template <class Tuned>
concept shortcut = std::same_as<decltype(Tuned::covers(shape{})), bool>;

/// Whether the shortcut finds no bad cell, and no repeat in a row, a column or a box.
template <shortcut Tuned, class Board, class Rules>
constexpr bool is_cleared_by(const Board& board, const Rules& rules) {
    if constexpr (Rules::overlaps) {
        return is_each_grid_cleared(Tuned{}, board, geometry_of(rules));
    } else {
        return Tuned::covers(geometry_of(rules)) && Tuned::is_valid(board);
    }
}

/// Whether the shortcut knows all these rules.
template <shortcut Tuned, class Rules>
constexpr bool is_covered_by(const Rules& rules) {
    if constexpr (Rules::can_add_rules) {
        if (has_rules(added_to(rules))) return false;
    }
    return Tuned::covers(geometry_of(rules));
}

/// Its search knows only one grid.
template <shortcut Tuned, class Rules>
constexpr bool is_searched_by(const Rules& rules) {
    return !Rules::overlaps && is_covered_by<Tuned>(rules);
}

/// Both, from the type alone, so that the general path need not be compiled.
template <shortcut Tuned, class Rules>
inline constexpr bool is_always_covered_by = false;
template <shortcut Tuned, int Side>
inline constexpr bool is_always_covered_by<Tuned, rule_set<fixed_layout<Side>>> =
    Tuned::covers(fixed_layout<Side>::geometry());

SUDOKU_END

#endif
