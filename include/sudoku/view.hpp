#ifndef SUDOKU_VIEW_HPP
#define SUDOKU_VIEW_HPP

#include <sudoku/detail/base/numbers.hpp>

#include <concepts>
#include <utility>

SUDOKU_BEGIN

/// Shows any type of yours as a board: `cell_at(row, column)` gives a cell.
template <std::invocable<int, int> CellAt>
class view {
public:
    template <std::integral Side>
    constexpr view(Side side, CellAt cell_at) : view(side, side, std::move(cell_at)) {}

    /// For the canvas of overlapping grids, which need not be square.
    template <std::integral Rows, std::integral Columns>
    constexpr view(Rows rows, Columns columns, CellAt cell_at)
        : rows_(detail::clamp_to<int>(rows)),
          columns_(detail::clamp_to<int>(columns)),
          cell_at_(std::move(cell_at)) {}

    constexpr int rows() const { return rows_; }
    constexpr int columns() const { return columns_; }
    constexpr int side() const { return rows_; }

// The function may well take std::size_t, and these are never negative.
#if defined(SUDOKU_GNU_EXTENSIONS)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
#endif
    constexpr auto operator()(int row, int column) const { return cell_at_(row, column); }
#if defined(SUDOKU_GNU_EXTENSIONS)
#pragma GCC diagnostic pop
#endif

private:
    int rows_;
    int columns_;
    CellAt cell_at_;
};

SUDOKU_END

#endif
