#ifndef SUDOKU_DETAIL_CHECK_SHORTCUT_HPP
#define SUDOKU_DETAIL_CHECK_SHORTCUT_HPP

#include <sudoku/rule_set.hpp>

#include <concepts>

// An entry point may hand the general path a tuned one, which it asks first. The rules must be well
// formed, and the board must fit them.
SUDOKU_BEGIN_DETAIL

/// Answers for rows, columns and boxes: `is_valid(board, layout)` where it
/// `can_judge<Board>(layout)`. The shape that it `covers` has more: `completes` and, where a search
/// is wanted, `search` and `with_search`.
template <class Tuned>
concept shortcut = std::same_as<decltype(Tuned::covers(shape{})), bool>;

/// Whether the shortcut finds no bad cell, and no repeat in a row, a column or a box.
template <shortcut Tuned, class Board, class Rules>
constexpr bool is_cleared_by(const Board& board, const Rules& rules) {
    if constexpr (Rules::overlaps) {
        return is_each_grid_cleared(Tuned{}, board, geometry_of(rules));
    } else {
        return Tuned::template can_judge<Board>(layout_of(rules)) &&
               Tuned::is_valid(board, layout_of(rules));
    }
}

template <class Rules>
constexpr bool has_added_rules(const Rules& rules) {
    if constexpr (Rules::can_add_rules) {
        return has_rules(added_to(rules));
    } else {
        return false;
    }
}

/// Whether these are the rules of one grid that the shortcut covers, and no more.
template <shortcut Tuned, class Rules>
constexpr bool is_covered_by(const Rules& rules) {
    return !Rules::overlaps && Tuned::covers(geometry_of(rules)) && !has_added_rules(rules);
}

// The same from the types alone, so that the general path need not be compiled.

template <shortcut Tuned, class Rules>
inline constexpr bool is_always_covered_by = false;
template <shortcut Tuned, int Side>
inline constexpr bool is_always_covered_by<Tuned, rule_set<fixed_layout<Side>>> =
    Tuned::covers(fixed_layout<Side>::geometry());

template <shortcut Tuned, class Board, class Rules>
inline constexpr bool is_always_judged_by = false;
template <shortcut Tuned, class Board, int Side>
inline constexpr bool is_always_judged_by<Tuned, Board, rule_set<fixed_layout<Side>>> =
    Tuned::template can_judge<Board>(fixed_layout<Side>{});

SUDOKU_END

#endif
