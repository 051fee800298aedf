#ifndef SUDOKU_CORE_GEOMETRY_HPP
#define SUDOKU_CORE_GEOMETRY_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/digit_bits.hpp>

#include <concepts>
#include <cstdint>

// Where a board's cells and grids are. Most boards are one grid, whose geometry is a `shape`.
SUDOKU_BEGIN

/// What a rule is told about the board. The box sizes are 0 where there are no boxes.
struct shape {
    int side;
    int box_rows;
    int box_columns;
};

namespace detail {

// Overlapping grids have a geometry that derives from `shape`, with its own overloads of the first
// four functions. The others have a plain overload for one grid, which spares constant evaluation
// its steps.

/// A bit for each grid.
using grid_bits = std::uint32_t;
inline constexpr int max_grids = 32;

constexpr board_size size_of_board(shape grid) { return {grid.side, grid.side}; }
constexpr int grid_count(shape /*grid*/) { return 1; }
constexpr cell corner_of(shape /*grid*/, int /*nth*/) { return {0, 0}; }

/// For a place on the board. A hole is in none.
constexpr grid_bits grids_at(shape /*grid*/, cell /*at*/) { return 1; }

template <class Geometry>
concept one_grid = std::same_as<Geometry, shape>;

/// Where a cell is in one of its grids.
constexpr cell within(const auto& geometry, int grid, cell at) {
    const cell corner = corner_of(geometry, grid);
    return {at.row - corner.row, at.column - corner.column};
}
constexpr cell within(shape /*grid*/, int /*nth*/, cell at) { return at; }

/// For any place at all.
constexpr grid_bits grids_with(const auto& geometry, cell at) {
    return size_of_board(geometry).has(at) ? grids_at(geometry, at) : 0;
}

/// Whether one of the `grids` has both cells, with the same `unit_of(cell)` there.
constexpr bool share_a_unit(const auto& geometry, cell one, cell other, const auto& unit_of,
                            grid_bits grids = ~grid_bits{0}) {
    for (grids &= grids_at(geometry, one) & grids_at(geometry, other); grids != 0;
         grids &= grids - 1) {
        const int grid = lowest(grids) - 1;
        if (unit_of(within(geometry, grid, one)) == unit_of(within(geometry, grid, other)))
            return true;
    }
    return false;
}
constexpr bool share_a_unit(shape /*grid*/, cell one, cell other, const auto& unit_of,
                            grid_bits grids = 1) {
    return grids != 0 && unit_of(one) == unit_of(other);
}

/// The greatest digit that a cell may hold.
constexpr int limit_at(const auto& geometry, cell at) {
    return grids_at(geometry, at) != 0 ? geometry.side : 0;
}

}  // namespace detail

SUDOKU_END

#endif
