#ifndef SUDOKU_CHECK_REPORTS_HPP
#define SUDOKU_CHECK_REPORTS_HPP

#include <sudoku/core/adapter.hpp>
#include <sudoku/rules/well_formed.hpp>

#include <cstdint>

// Works out the details of a fault that the validator has met: which cells, in which unit. These
// are out of line, to keep what they need off the stack until then.
SUDOKU_BEGIN_DETAIL

template <class Board, class Visit>
SUDOKU_NOINLINE constexpr void report_misfit(const Board& board, board_size size,
                                             const Visit& visit) {
    visit(misfit(board, size), no_cells{});
}

template <class Value, class Visit>
SUDOKU_NOINLINE constexpr bool report_bad_cell(cell at, Value value, int side, const Visit& visit) {
    return visit(bad_cell(value, side), few_cells{at});
}

enum unit_kind : std::uint8_t { a_row = 1, a_column = 2, a_region = 4 };

/// The digits seen so far in a cell's row, column and region.
struct seen_around {
    digit_bits row;
    digit_bits column;
    digit_bits region;

    constexpr unsigned kinds_with(int digit) const {
        return (row >> (digit - 1) & 1U) * a_row | (column >> (digit - 1) & 1U) * a_column |
               (region >> (digit - 1) & 1U) * a_region;
    }
};

/// Reports the repeats of the digit at `at` in these `kinds` of unit in one grid, each with the
/// nearest earlier cell of its unit, unless an earlier grid has reported the two.
template <class Layout, class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats_at(cell at, int grid, unsigned kinds,
                                                 const Layout& layout, const std::uint8_t* digits,
                                                 const Visit& visit) {
    const auto& geometry = layout.geometry();
    const int width = size_of_board(geometry).columns;
    const grid_bits own = grid_bits{1} << grid;
    finding facts{.cause = &why::repeats,
                  .digit = digits[index_of(at, width)],
                  .grid = static_cast<std::uint8_t>(grid_count(geometry) > 1 ? grid + 1 : 0)};
    for (kinds &= layout.has_regions() ? ~0U : a_row | a_column; kinds != 0; kinds &= kinds - 1) {
        const unsigned kind = kinds & (0 - kinds);
        const auto unit_of = [&](cell place) {
            return kind == a_row      ? place.row
                   : kind == a_column ? place.column
                                      : layout.region_of(place);
        };
        int earlier = index_of(at, width) - 1;
        while (digits[earlier] != facts.digit ||
               !share_a_unit(geometry, cell_at(earlier, width), at, unit_of, own))
            --earlier;
        if (share_a_unit(geometry, cell_at(earlier, width), at, unit_of, own - 1)) continue;
        facts.rule = kind == a_row      ? &why::row
                     : kind == a_column ? &why::column
                                        : &layout.region_name();
        facts.index = unit_of(kind == a_region ? within(geometry, grid, at) : at);
        if (!visit(facts, few_cells{cell_at(earlier, width), at})) return false;
    }
    return true;
}

/// Reports each repeat in a constraint that forbids them.
template <class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats(const check_visitor& visitor,
                                              const listed_cells& cells, filling held,
                                              const Visit& visit) {
    for (int later = 1; later < held.size(); ++later) {
        int earlier = later - 1;
        while (earlier >= 0 && held[earlier] != held[later]) --earlier;
        if (earlier < 0 || held[later] == 0) continue;
        finding facts{.cause = &why::repeats, .digit = held[later]};
        const few_cells both{cells[earlier], cells[later]};
        if (!report_rule(visitor, facts, both, visit)) return false;
    }
    return true;
}

SUDOKU_END

#endif
