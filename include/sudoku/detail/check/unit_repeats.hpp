#ifndef SUDOKU_DETAIL_CHECK_UNIT_REPEATS_HPP
#define SUDOKU_DETAIL_CHECK_UNIT_REPEATS_HPP

#include <sudoku/detail/check/readable.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

SUDOKU_BEGIN_DETAIL

/// The digits seen so far in a cell's row, column and region.
struct seen_around {
    digit_bits row;
    digit_bits column;
    digit_bits region;
};

/// Reports the repeats of the digit at `at` in one grid, each with the nearest earlier cell of its
/// unit, unless an earlier grid has reported the two.
template <class Layout, class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats_at(cell at, int grid, seen_around seen,
                                                 const Layout& layout, const std::uint8_t* digits,
                                                 const Visit& visit) {
    const auto& geometry = layout.geometry();
    const int width = size_of_board(geometry).columns;
    const int digit = digits[index_of(at, width)];
    const auto report = [&](digit_bits in_unit, const std::string_view& name, int index,
                            const auto& unit_of) {
        if ((in_unit & bit_of(digit)) == 0) return true;
        const grid_bits own = grid_bits{1} << grid;
        int earlier = index_of(at, width) - 1;
        while (digits[earlier] != digit ||
               !share_a_unit(geometry, cell_at(earlier, width), at, unit_of, own))
            --earlier;
        if (share_a_unit(geometry, cell_at(earlier, width), at, unit_of, own - 1)) return true;
        const auto named = static_cast<std::uint8_t>(grid_count(geometry) > 1 ? grid + 1 : 0);
        return visit(finding{.cause = &why::repeats,
                             .rule = &name,
                             .index = index,
                             .digit = digit,
                             .grid = named},
                     few_cells{cell_at(earlier, width), at});
    };
    return report(seen.row, why::row, at.row, [](cell one) { return one.row; }) &&
           report(seen.column, why::column, at.column, [](cell one) { return one.column; }) &&
           report(layout.has_regions() ? seen.region : 0, layout.region_name(),
                  layout.region_of(within(geometry, grid, at)),
                  [&](cell one) { return layout.region_of(one); });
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
                !report_repeats_at(at, grid, seen, layout, digits, visit))
                return false;
        }
        return true;
    });
}

SUDOKU_END

#endif
