#ifndef SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP
#define SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP

#include <sudoku/detail/check/broken_rules.hpp>
#include <sudoku/detail/check/unit_repeats.hpp>
#include <sudoku/detail/classic/tuned_check.hpp>

#include <cstdint>

// The general path, from which every reason comes. Its functions call `visit(finding, cells)` for
// each violation, in the documented order, and stop when that returns false.
SUDOKU_BEGIN_DETAIL

/// Every violation on a board that can be read. It leaves the board in `digits`, unless stopped.
template <class Board, class Rules, class Visit>
constexpr bool scan(const Board& board, const Rules& rules, std::uint8_t* digits,
                    const Visit& visit) {
    const auto scan_with = [&](seen_around* seen) {
        return scan_cells(board, layout_of(rules), digits, seen, visit);
    };
    if (is_classic(layout_of(rules).geometry()) && is_valid_classic(board)) {
        read_digits(board, 9, digits);
    } else if (!with_scratch<seen_memory, Rules::fixed_side>(rules.side(), scan_with)) {
        return false;
    }
    if constexpr (Rules::can_add_rules) {
        return scan_added_rules(rules, digits, visit);
    } else {
        return true;
    }
}

/// Whether the tuned paths cover these rules, which must be well formed.
template <class Rules>
constexpr bool is_plain_classic(const Rules& rules) {
    if constexpr (Rules::can_add_rules) {
        if (has_rules(added_to(rules))) return false;
    }
    return is_classic(layout_of(rules).geometry());
}

SUDOKU_END

#endif
