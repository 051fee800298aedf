#ifndef SUDOKU_BOARD_HPP
#define SUDOKU_BOARD_HPP

#include <sudoku/detail/base/coordinates.hpp>
#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/view.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

SUDOKU_BEGIN_VALUES

/// The classic board: '1' to '9', with '.' or '0' for a blank.
using board = std::array<std::array<char, 9>, 9>;

/// A board whose side was chosen at run time, as `parse` and `count_solutions` give it.
/// It brings its side to a check, and `board[row][column]` is a symbol.
class sized_board {
public:
    SUDOKU_PER_ISA constexpr sized_board() = default;

    /// All blank. A side outside 1 to `max_side` gives a board of side 0, which no check passes.
    SUDOKU_PER_ISA constexpr explicit sized_board(int side)
        : side_(side >= 1 && side <= max_side ? side : 0) {
        for (int index = 0; index < side_ * side_; ++index) symbols_[index] = '.';
    }

    SUDOKU_PER_ISA constexpr int side() const { return side_; }

    /// A row; empty if there is no such row.
    template <std::integral Index>
    SUDOKU_PER_ISA constexpr std::span<char> operator[](Index row) {
        return row_of(symbols_, row);
    }
    template <std::integral Index>
    SUDOKU_PER_ISA constexpr std::span<const char> operator[](Index row) const {
        return row_of(symbols_, row);
    }

    /// The symbol in a cell; NUL if it is off the board.
    SUDOKU_PER_ISA constexpr char operator()(int row, int column) const {
        return detail::is_on_board({row, column}, side_) ? symbols_[row * side_ + column] : '\0';
    }

    SUDOKU_PER_ISA constexpr bool operator==(const sized_board& other) const {
        for (int index = 0; index < side_ * side_; ++index) {
            if (symbols_[index] != other.symbols_[index]) return false;
        }
        return side_ == other.side_;
    }

private:
    template <class Symbol, class Index>
    SUDOKU_PER_ISA constexpr std::span<Symbol> row_of(Symbol* symbols, Index row) const {
        if (std::cmp_less(row, 0) || std::cmp_greater_equal(row, side_)) return {};
        const auto length = static_cast<std::size_t>(side_);
        return {symbols + static_cast<std::size_t>(row) * length, length};
    }

    int side_ = 0;
    char symbols_[max_side * max_side]{};
};

SUDOKU_END

#endif
