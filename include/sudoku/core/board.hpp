#ifndef SUDOKU_CORE_BOARD_HPP
#define SUDOKU_CORE_BOARD_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/ranges.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

// The library's own types of board. The checks take many others too: see board_traits.hpp.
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

SUDOKU_BEGIN_VALUES

/// The classic board: '1' to '9', with '.' or '0' for a blank.
using board = std::array<std::array<char, 9>, 9>;

inline constexpr board empty_board{{
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
    {'.', '.', '.', '.', '.', '.', '.', '.', '.'},
}};

/// The digit that a cell holds: 10 for 'A', and 0 for a blank. -1 if no board can hold it.
template <cell_like Cell>
SUDOKU_PER_ISA constexpr int to_digit(const Cell& symbol) {
    const int digit = detail::digit_in_cell(symbol);
    return digit <= max_side ? digit : -1;
}

/// The symbol for a digit: 'A' for 10, and '.' for 0. '?' if no board can hold it.
template <cell_like Cell>
SUDOKU_PER_ISA constexpr char to_symbol(const Cell& digit) {
    const int value = to_digit(digit);
    return value >= 0 ? detail::symbol_of(value) : '?';
}

/// A board whose size was chosen at run time, as `parse` and `count_solutions` give it.
/// It brings its side to a check, and `board[row][column]` is a symbol. It iterates as its rows.
class sized_board {
    template <class Symbol>
    struct row_place {
        Symbol* first;
        std::size_t length;

        // NOLINTNEXTLINE(readability-const-return-type): so that `auto& row` binds, as for `board`
        SUDOKU_PER_ISA constexpr const std::span<Symbol> value() const { return {first, length}; }
        SUDOKU_PER_ISA constexpr row_place next() const { return {first + length, length}; }
        SUDOKU_PER_ISA constexpr bool operator==(const row_place&) const = default;
    };

public:
    using iterator = detail::small_iterator<row_place<char>>;
    using const_iterator = detail::small_iterator<row_place<const char>>;

    SUDOKU_PER_ISA constexpr sized_board() = default;

    /// All blank. A side outside 1 to `max_side` gives a board of side 0, which no check passes.
    SUDOKU_PER_ISA constexpr explicit sized_board(int side) : sized_board(side, side) {}
    template <std::integral Side>
    SUDOKU_PER_ISA constexpr explicit sized_board(Side side) : sized_board(side, side) {}

    /// The same for the canvas of overlapping grids, which need not be square.
    SUDOKU_PER_ISA constexpr sized_board(int down, int across) {
        if (down < 1 || down > max_side || across < 1 || across > max_side) return;
        rows_ = static_cast<std::uint16_t>(down);
        columns_ = static_cast<std::uint16_t>(across);
        for (int index = 0; index < down * across; ++index) symbols_[index] = '.';
    }
    template <std::integral Rows, std::integral Columns>
    SUDOKU_PER_ISA constexpr sized_board(Rows down, Columns across)
        : sized_board(detail::clamp_to<int>(down), detail::clamp_to<int>(across)) {}

    SUDOKU_PER_ISA constexpr int rows() const { return rows_; }
    SUDOKU_PER_ISA constexpr int columns() const { return columns_; }

    /// Both are the number of rows.
    SUDOKU_PER_ISA constexpr int side() const { return rows_; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return rows_; }

    // Templates, so that only those who iterate pay for compiling std::span.
    template <std::same_as<iterator> Rows = iterator>
    SUDOKU_PER_ISA constexpr Rows begin() {
        return {{symbols_, columns_}};
    }
    template <std::same_as<iterator> Rows = iterator>
    SUDOKU_PER_ISA constexpr Rows end() {
        return {{symbols_ + size() * columns_, columns_}};
    }
    template <std::same_as<const_iterator> Rows = const_iterator>
    SUDOKU_PER_ISA constexpr Rows begin() const {
        return {{symbols_, columns_}};
    }
    template <std::same_as<const_iterator> Rows = const_iterator>
    SUDOKU_PER_ISA constexpr Rows end() const {
        return {{symbols_ + size() * columns_, columns_}};
    }

    /// A row, as a `std::span`; empty if there is no such row.
    template <std::integral Index>
    SUDOKU_PER_ISA constexpr auto operator[](Index row) {
        return row_of(symbols_, row);
    }
    template <std::integral Index>
    SUDOKU_PER_ISA constexpr auto operator[](Index row) const {
        return row_of(symbols_, row);
    }

    /// The symbol in a cell; NUL if it is off the board.
    SUDOKU_PER_ISA constexpr char operator()(int row, int column) const {
        return row >= 0 && row < rows_ && column >= 0 && column < columns_
                   ? symbols_[row * columns_ + column]
                   : '\0';
    }
    template <std::integral Row, std::integral Column>
    SUDOKU_PER_ISA constexpr char operator()(Row row, Column column) const {
        return (*this)(detail::clamp_to<int>(row), detail::clamp_to<int>(column));
    }

    SUDOKU_PER_ISA constexpr bool operator==(const sized_board& other) const {
        for (int index = 0; index < rows_ * columns_; ++index) {
            if (symbols_[index] != other.symbols_[index]) return false;
        }
        return rows_ == other.rows_ && columns_ == other.columns_;
    }

private:
    template <class Symbol, class Index>
    SUDOKU_PER_ISA constexpr std::span<Symbol> row_of(Symbol* symbols, Index row) const {
        if (std::cmp_less(row, 0) || std::cmp_greater_equal(row, rows_)) return {};
        return {symbols + static_cast<std::size_t>(row) * columns_, columns_};
    }

    std::uint16_t rows_ = 0;
    std::uint16_t columns_ = 0;
    char symbols_[max_side * max_side]{};
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// The type in which the library hands a board back: `board` for 9x9, arrays for another side that
/// is in the types, and `sized_board` for one chosen at run time.
template <int FixedSide>
using owned_board = std::conditional_t<
    FixedSide == 0, sized_board,
    std::array<std::array<char, std::size_t{FixedSide}>, std::size_t{FixedSide}>>;

template <class Board>
constexpr void resize(Board& board, board_size size) {
    if constexpr (std::is_same_v<Board, sized_board>) {
        if (board.rows() != size.rows || board.columns() != size.columns)
            board = sized_board{size.rows, size.columns};
    }
}

/// Sets each cell to `symbol_at(index)`.
template <class Board>
constexpr void write_symbols(Board& board, board_size size, const auto& symbol_at) {
    resize(board, size);
    for (int row = 0; row < size.rows; ++row) {
        char* const symbols = board[static_cast<std::size_t>(row)].data();
        for (int column = 0; column < size.columns; ++column) {
            symbols[column] = symbol_at(row * size.columns + column);
        }
    }
}

SUDOKU_END

#endif
