#ifndef SUDOKU_DETAIL_CHECK_CANDIDATES_HPP
#define SUDOKU_DETAIL_CHECK_CANDIDATES_HPP

#include <sudoku/detail/check/readable.hpp>
#include <sudoku/detail/rules/options.hpp>

#include <concepts>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// The digits that no other cell of its row, column or region holds. None if a cell is bad.
template <class Layout>
constexpr digit_bits unused_around(cell at, const Layout& layout, const std::uint8_t* digits) {
    const int side = layout.geometry().side;
    digit_bits unused = digits_up_to(side);
    for (int index = 0; index < side * side; ++index) {
        if (digits[index] == 0) continue;
        if (digits[index] > side) return 0;
        const cell other = cell_at(index, side);
        if (other.row == at.row || other.column == at.column ||
            layout.region_of(other) == layout.region_of(at)) {
            unused &= ~bit_of(digits[index]);
        }
    }
    return unused;
}

template <class Cells>
constexpr int position_of(cell at, const Cells& cells) {
    int position = 0;
    for (const cell other : cells) {
        if (other.row == at.row && other.column == at.column) return position;
        ++position;
    }
    return -1;
}

/// Those of `wanted` that one constraint allows in the blank cell `at`.
template <class Cells, class Test>
constexpr digit_bits allowed_by(const Cells& cells, const Test& test, cell at, digit_bits wanted,
                                const std::uint8_t* digits, int side) {
    const int own = position_of(at, cells);
    if (own < 0) return wanted;
    digit_bits options[max_constraint_cells]{};
    const int count = gather_options(cells, digits, side, options);
    if constexpr (std::derived_from<Test, all_different>) {
        for (int index = 0; index < count; ++index) {
            if (index != own && is_single(options[index])) wanted &= ~options[index];
        }
        if (has_repeat(options, count)) return wanted;  // which is no fault of this cell
    }
    options[own] = wanted;
    return supported_digits(test, options, count, side, own);
}

template <class Board, class Rules>
constexpr digit_bits fitting_digits(const Board& board, const Rules& rules, cell at) {
    const int side = rules.side();
    if (!can_be_read(board, rules, stop_at_once{}) || !is_on_board(at, side)) return 0;
    return with_digits(rules, [&](std::uint8_t* digits) {
        read_digits(board, side, digits);
        digits[index_of(at, side)] = 0;
        digit_bits fitting = unused_around(at, layout_of(rules), digits);
        for_each_added_constraint(rules, [&](const auto& cells, const auto& test) {
            if (fitting != 0) fitting = allowed_by(cells, test, at, fitting, digits, side);
            return fitting != 0;
        });
        return fitting;
    });
}

SUDOKU_END

#endif
