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

/// Reports the repeats of the digit at `at`, each with the nearest earlier cell of its unit.
template <class Layout, class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats_at(cell at, seen_around seen, const Layout& layout,
                                                 const std::uint8_t* digits, const Visit& visit) {
    const int side = layout.geometry().side;
    const int digit = digits[index_of(at, side)];
    const auto report = [&](digit_bits in_unit, const std::string_view& name, const auto& unit_of) {
        if ((in_unit & bit_of(digit)) == 0) return true;
        int earlier = index_of(at, side) - 1;
        while (digits[earlier] != digit || unit_of(cell_at(earlier, side)) != unit_of(at)) {
            --earlier;
        }
        return visit(
            finding{.cause = &why::repeats, .rule = &name, .index = unit_of(at), .digit = digit},
            few_cells{cell_at(earlier, side), at});
    };
    return report(seen.row, why::row, [](cell one) { return one.row; }) &&
           report(seen.column, why::column, [](cell one) { return one.column; }) &&
           report(layout.has_regions() ? seen.region : 0, layout.region_name(),
                  [&](cell one) { return layout.region_of(one); });
}

template <int Side>
struct seen_memory {
    seen_around units[std::size_t{Side}]{};

    constexpr seen_around* borrow() { return units; }
};

/// Bad cells, and repeats in rows, columns and regions. It leaves the board in `digits`.
template <class Board, class Layout, class Visit>
constexpr bool scan_cells(const Board& board, const Layout& layout, std::uint8_t* digits,
                          seen_around* units, const Visit& visit) {
    return for_each_cell(board, layout.geometry().side, [=, &layout, &visit](cell at, auto value) {
        const int side = layout.geometry().side;
        const int digit = digit_of(value);
        digits[index_of(at, side)] = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        if (digit > side) return report_bad_cell(at, value, side, visit);
        const digit_bits bit = bit_of(digit);
        const int region = layout.region_of(at);
        const seen_around seen{units[at.row].row, units[at.column].column, units[region].region};
        units[at.row].row = seen.row | bit;
        units[at.column].column = seen.column | bit;
        units[region].region = seen.region | bit;
        return ((seen.row | seen.column | seen.region) & bit) == 0 ||
               report_repeats_at(at, seen, layout, digits, visit);
    });
}

SUDOKU_END

#endif
