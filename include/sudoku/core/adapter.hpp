#ifndef SUDOKU_CORE_ADAPTER_HPP
#define SUDOKU_CORE_ADAPTER_HPP

#include <sudoku/core/board_traits.hpp>
#include <sudoku/core/finding.hpp>
#include <sudoku/core/geometry.hpp>

#include <cstdint>

// The one place that knows about containers: `misfit` checks a shape, `for_each_cell` reads it, and
// `rows_of` and `bytes_of` show the kernels where it lies.
SUDOKU_BEGIN_DETAIL

inline constexpr std::int64_t null_length = -1;
inline constexpr std::int64_t overlong = -2;

template <sized_range Range>
constexpr std::int64_t size_of(const Range& range) {
    if constexpr (fixed_length<Range>) {
        return extent_of<Range>;
    } else {
        return clamp_to<std::int64_t>(std::ranges::size(range));
    }
}

/// A C string is read no further than one byte past the length that it should have.
template <cell_run Run>
constexpr std::int64_t length_of(const Run& run, int wanted) {
    if constexpr (c_string<Run>) {
        if (run == nullptr) return null_length;
        for (int length = 0; length <= wanted; ++length) {
            if (run[length] == '\0') return length;
        }
        return overlong;
    } else if constexpr (char_array<Run>) {
        constexpr auto length = static_cast<std::int64_t>(extent_of<Run>);
        if constexpr (length > 0) {
            if (length != wanted && run[extent_of<Run> - 1] == '\0') return length - 1;
        }
        return length;
    } else {
        return size_of(run);
    }
}

constexpr finding wrong_length(std::int64_t length, int wanted) {
    if (length == null_length) return {.cause = &why::null_board};
    if (length == overlong) return {.cause = &why::text_too_long, .expected = wanted};
    return {.cause = &why::wrong_cell_count, .found = length, .expected = wanted};
}

constexpr finding wrong_row_length(int row, std::int64_t length, int wanted) {
    const reason& cause = length == null_length ? why::null_row
                          : length == overlong  ? why::row_too_long
                                                : why::ragged_row;
    return {.cause = &cause,
            .rule = &why::row,
            .index = row,
            .found = length < 0 ? 0 : length,
            .expected = wanted};
}

template <class Run>
concept has_data =
    fixed_length<Run> || (is_contiguous_range<Run> && requires(const Run& run) { run.data(); });

/// A bare pointer where there is one: iterators cost many steps in constant evaluation.
template <class Run>
constexpr auto start_of(const Run& run) {
    if constexpr (std::is_array_v<Run> || std::is_pointer_v<Run>) {
        return +run;
    } else if constexpr (has_data<Run>) {
        return run.data();
    } else {
        return std::ranges::begin(run);
    }
}

template <class Run>
concept starts_at_a_pointer = std::is_pointer_v<decltype(start_of(std::declval<const Run&>()))>;

template <class Run>
concept values_in_memory = cell_run<Run> && cell_value<element_t<Run>> && starts_at_a_pointer<Run>;

template <class Board>
concept flat_in_memory = values_in_memory<Board> || std::same_as<Board, sized_board>;

/// Each of its rows is symbols or numbers that can be pointed to.
template <class Board>
concept rows_in_memory =
    flat_in_memory<Board> ||
    (has_rows<Board> && values_in_memory<element_t<Board>> && starts_at_a_pointer<Board>);

/// Gives a function from a row's number to its first cell. The board must have the width.
template <rows_in_memory Board>
constexpr auto rows_of(const Board& board, int width) {
    if constexpr (std::same_as<Board, sized_board>) {
        return [first = board[0].data(), width](int row) {
            return first + std::ptrdiff_t{row} * width;
        };
    } else if constexpr (flat_in_memory<Board>) {
        return [first = start_of(board), width](int row) {
            return first + std::ptrdiff_t{row} * width;
        };
    } else {
        return [rows = start_of(board)](int row) { return start_of(rows[row]); };
    }
}

template <rows_in_memory Board>
using value_in = std::remove_cvref_t<decltype(*rows_of(std::declval<const Board&>(), 0)(0))>;

/// At this side, no gap lies between its rows.
template <class Board, std::size_t Side>
concept packed_board =
    flat_in_memory<Board> || (rows_in_memory<Board> && extent_of<element_t<Board>> == Side &&
                              sizeof(element_t<Board>) == Side * sizeof(value_in<Board>));

/// All the cells of a packed board, as bytes, for no other pointer may go from one row into the
/// next.
template <rows_in_memory Board>
const char* bytes_of(const Board& board) {
    if constexpr (flat_in_memory<Board>) {
        return reinterpret_cast<const char*>(rows_of(board, 0)(0));
    } else {
        return reinterpret_cast<const char*>(start_of(board));
    }
}

template <has_rows Board>
constexpr finding first_ragged_row(const Board& board, board_size size) {
    if (extent_of<element_t<Board>> == static_cast<std::size_t>(size.columns)) return {};
    auto rows = start_of(board);
    for (int row = 0; row < size.rows; ++row, ++rows) {
        const std::int64_t length = length_of(*rows, size.columns);
        if (length != size.columns) return wrong_row_length(row, length, size.columns);
    }
    return {};
}

constexpr finding wrong_row_count(std::int64_t rows, int wanted) {
    return {.cause = &why::wrong_row_count, .found = rows, .expected = wanted};
}

/// What keeps a board from having this size, if anything.
template <board_like Board>
constexpr finding misfit(const Board& board, board_size size) {
    if constexpr (cell_run<Board>) {
        const std::int64_t length = length_of(board, size.area());
        return length == size.area() ? finding{} : wrong_length(length, size.area());
    } else if constexpr (viewed_board<Board>) {
        if (board.rows() != size.rows) return wrong_row_count(board.rows(), size.rows);
        if (board.columns() == size.columns) return {};
        return wrong_row_length(0, board.columns() > 0 ? board.columns() : 0, size.columns);
    } else if constexpr (row_pointer<Board>) {
        return board == nullptr ? finding{.cause = &why::null_board}
                                : first_ragged_row(board, size);
    } else {
        const std::int64_t rows = size_of(board);
        return rows == size.rows ? first_ragged_row(board, size) : wrong_row_count(rows, size.rows);
    }
}

template <class Cell, class Cursor, class Visit>
constexpr bool for_each_in_row(Cursor& next, int row, int width, Visit& visit) {
    for (int column = 0; column < width; ++column, ++next) {
        if constexpr (cell_value<Cell>) {  // spares constant evaluation a call
            if (!visit(cell{row, column}, Cell{*next})) return false;
        } else if (!visit(cell{row, column}, cell_traits<Cell>::value(*next))) {
            return false;
        }
    }
    return true;
}

/// Calls `visit(cell, value)` in reading order until it returns false. A value is a symbol or a
/// number. The board must have the size.
template <board_like Board, class Visit>
constexpr bool for_each_cell(const Board& board, board_size size, Visit visit) {
    if constexpr (viewed_board<Board>) {
        using traits = cell_traits<decltype(board(0, 0))>;
        for (int row = 0; row < size.rows; ++row) {
            for (int column = 0; column < size.columns; ++column) {
                if (!visit(cell{row, column}, traits::value(board(row, column)))) return false;
            }
        }
    } else if constexpr (has_rows<Board>) {
        auto rows = start_of(board);
        for (int row = 0; row < size.rows; ++row, ++rows) {
            const auto& cells = *rows;
            auto next = start_of(cells);
            if (!for_each_in_row<element_t<element_t<Board>>>(next, row, size.columns, visit))
                return false;
        }
    } else {
        auto next = start_of(board);
        for (int row = 0; row < size.rows; ++row) {
            if (!for_each_in_row<element_t<Board>>(next, row, size.columns, visit)) return false;
        }
    }
    return true;
}

/// The same for the board of a geometry. A space in a hole is a blank.
template <board_like Board, class Geometry, class Visit>
constexpr bool for_each_cell(const Board& board, const Geometry& geometry, Visit visit) {
    if constexpr (one_grid<Geometry>) {
        return for_each_cell(board, board_size{geometry.side, geometry.side}, visit);
    } else {
        return for_each_cell(board, size_of_board(geometry),
                             [&]<class Value>(cell at, Value value) {
                                 if constexpr (std::same_as<Value, char>) {
                                     if (value == ' ' && grids_at(geometry, at) == 0) value = '.';
                                 }
                                 return visit(at, value);
                             });
    }
}

/// Calls `visit(value)` for each cell of a run of any length, until it returns false. False for a
/// null pointer.
template <cell_run Run, class Visit>
constexpr bool for_each_value(const Run& run, const Visit& visit) {
    if constexpr (c_string<Run>) {
        if (run == nullptr) return false;
        for (const char* next = run; *next != '\0' && visit(*next);) ++next;
    } else {
        auto next = start_of(run);
        for (std::int64_t left = length_of(run, -1);
             left > 0 && visit(cell_traits<element_t<Run>>::value(*next)); --left)
            ++next;
    }
    return true;
}

/// The `side` of a hole is 0.
template <cell_value Value>
constexpr finding bad_cell(Value value, int side) {
    if (side == 0) return {.cause = &why::filled_hole};
    if constexpr (std::same_as<Value, char>) {
        const auto byte = static_cast<unsigned char>(value);
        const bool is_number = byte >= 1 && byte <= 9 && byte <= side;
        return {.cause = is_number ? &why::number_in_a_char : &why::bad_symbol,
                .found = byte,
                .expected = side};
    } else {
        const auto shown = clamp_to<std::int64_t>(value);
        const bool is_exact = static_cast<Value>(shown) == value;
        return {.cause = is_exact ? &why::bad_number : &why::huge_number,
                .found = shown,
                .expected = side};
    }
}

SUDOKU_END

#endif
