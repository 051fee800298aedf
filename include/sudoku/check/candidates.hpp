#ifndef SUDOKU_CHECK_CANDIDATES_HPP
#define SUDOKU_CHECK_CANDIDATES_HPP

#include <sudoku/check/validator.hpp>
#include <sudoku/rules/constraints.hpp>

#include <cstddef>
#include <cstdint>

// The digits that may go in one cell: those that its row, column and region lack, and that each
// constraint on the cell still allows.
SUDOKU_BEGIN_DETAIL

/// The digits that no other cell of its row, column or region holds. None if a cell is bad.
template <class Layout>
constexpr digit_bits unused_around(cell at, const Layout& layout, const std::uint8_t* digits) {
    const auto& geometry = layout.geometry();
    const board_size size = size_of_board(geometry);
    const auto region_of = [&](cell place) { return layout.region_of(place); };
    digit_bits unused = digits_up_to(geometry.side);
    for (int index = 0; index < size.area(); ++index) {
        if (digits[index] == 0) continue;
        const cell other = cell_at(index, size.columns);
        if (digits[index] > limit_at(geometry, other)) return 0;
        const bool is_in_line = (other.row == at.row || other.column == at.column) &&
                                (grids_at(geometry, at) & grids_at(geometry, other)) != 0;
        if (is_in_line || share_a_unit(geometry, at, other, region_of))
            unused &= ~bit_of(digits[index]);
    }
    return unused;
}

constexpr int position_of(cell at, const listed_cells& cells) {
    int position = cells.count - 1;
    while (position >= 0 && (cells.pairs[std::ptrdiff_t{2} * position] != at.row ||
                             cells.pairs[2 * position + 1] != at.column)) {
        --position;
    }
    return position;
}

/// Keeps in `fitting` the digits that each constraint allows in the blank cell `at`.
struct candidate_judge {
    cell at;
    const std::uint8_t* digits;
    digit_bits& fitting;

    constexpr bool operator()(const check_visitor& visitor, const listed_cells& cells,
                              const any_test& test, digit_bits* options) const {
        const int own = position_of(at, cells);
        if (own < 0) return true;
        const int count = gather_options(cells, digits, visitor, options).size();
        if (test.forbids_repeats) {
            for (int index = 0; index < count; ++index) {
                if (index != own && is_single(options[index])) fitting &= ~options[index];
            }
            if (has_repeat(options, count)) return true;  // which is no fault of this cell
        }
        options[own] = fitting;
        fitting = supported_digits(test, options, count, visitor.geometry.side, own);
        return fitting != 0;
    }
};

template <class Board, class Rules>
constexpr digit_bits fitting_digits(const Board& board, const Rules& rules, cell at) {
    if (!can_be_read(board, rules, stop_at_once{}) || !rules.has_cell(at)) return 0;
    return with_digits(rules, [&](std::uint8_t* digits) {
        read_digits(board, geometry_of(rules), digits);
        digits[index_of(at, rules.columns())] = 0;
        // NOLINTNEXTLINE(misc-const-correctness): added rules change it
        digit_bits fitting = unused_around(at, layout_of(rules), digits);
        if constexpr (Rules::can_add_rules) {
            judge_of_constraints visitor{rules, candidate_judge{at, digits, fitting}};
            visitor.passes(rules);
        }
        return fitting;
    });
}

SUDOKU_END

#endif
