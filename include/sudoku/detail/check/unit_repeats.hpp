#ifndef SUDOKU_DETAIL_CHECK_UNIT_REPEATS_HPP
#define SUDOKU_DETAIL_CHECK_UNIT_REPEATS_HPP

#include <sudoku/detail/check/readable.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

SUDOKU_BEGIN_DETAIL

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

template <int Span, int Digits>
struct seen_memory {
    seen_around units[std::size_t{Digits} * (Span == Digits ? 1 : max_grids)]{};

    constexpr seen_around* borrow() { return units; }
};

/// Bad cells, and repeats in rows, columns and regions. It leaves the board in `digits`.
template <class Board, class Layout, class Visit>
constexpr bool scan_cells(const Board& board, const Layout& layout, std::uint8_t* digits,
                          seen_around* units, const Visit& visit) {
    return for_each_cell(board, layout.geometry(), [=, &layout, &visit](cell at, auto value) {
        const auto& geometry = layout.geometry();
        const int digit = digit_of(value);
        digits[index_of(at, size_of_board(geometry).columns)] = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        grid_bits grids = grids_at(geometry, at);
        if (digit > geometry.side || grids == 0)
            return report_bad_cell(at, value, limit_at(geometry, at), visit);

        for (const digit_bits bit = bit_of(digit); grids != 0; grids &= grids - 1) {
            const int grid = lowest(grids) - 1;
            const cell place = within(geometry, grid, at);
            seen_around* const own = &units[std::ptrdiff_t{grid} * geometry.side];
            const int region = layout.region_of(place);
            const seen_around seen{own[place.row].row, own[place.column].column,
                                   own[region].region};
            own[place.row].row = seen.row | bit, own[place.column].column = seen.column | bit,
            own[region].region = seen.region | bit;
            if (((seen.row | seen.column | seen.region) & bit) != 0 &&
                !report_repeats_at(at, grid, seen.kinds_with(digit), layout, digits, visit))
                return false;
        }
        return true;
    });
}

SUDOKU_END

#endif
