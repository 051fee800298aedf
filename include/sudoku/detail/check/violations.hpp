#ifndef SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP
#define SUDOKU_DETAIL_CHECK_VIOLATIONS_HPP

#include <sudoku/detail/check/broken_rules.hpp>
#include <sudoku/detail/check/unit_repeats.hpp>

#include <cstdint>

// The general path, from which every reason comes. Its functions call `visit(finding, cells)` for
// each violation, in the documented order, and stop when that returns false.
SUDOKU_BEGIN_DETAIL

/// Every violation on a board that can be read. It leaves the board in `digits`, unless stopped.
/// `is_clear` says that its cells and units are already known to be sound.
template <class Board, class Rules, class Visit>
constexpr bool scan(const Board& board, const Rules& rules, bool is_clear, std::uint8_t* digits,
                    const Visit& visit) {
    const auto scan_with = [&](seen_around* seen) {
        return scan_cells(board, layout_of(rules), digits, seen, visit);
    };
    if (is_clear) {
        read_digits(board, geometry_of(rules), digits);
    } else if (!with_scratch<seen_memory>(rules, scan_with)) {
        return false;
    }
    if constexpr (Rules::can_add_rules) {
        return scan_added_rules(rules, digits, visit);
    } else {
        return true;
    }
}

SUDOKU_END

#endif
