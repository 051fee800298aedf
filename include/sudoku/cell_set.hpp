#ifndef SUDOKU_CELL_SET_HPP
#define SUDOKU_CELL_SET_HPP

#include <sudoku/detail/base/coordinates.hpp>
#include <sudoku/detail/base/digit_bits.hpp>
#include <sudoku/detail/base/set_operators.hpp>
#include <sudoku/detail/base/walker.hpp>

#include <cstdint>
#include <initializer_list>

SUDOKU_BEGIN_VALUES

/// A set of cells of a board of any side. It iterates in reading order. Its operators are `| & ^
/// -`.
class cell_set {
    struct member {
        const std::uint32_t* rows;
        cell at;

        /// The first member at or after `from`, in reading order.
        SUDOKU_PER_ISA constexpr member seek(cell from) const {
            for (; from.row < max_side; from = {from.row + 1, 0}) {
                const std::uint32_t rest = rows[from.row] & ~detail::digits_up_to(from.column);
                if (rest != 0) return {rows, {from.row, detail::lowest(rest) - 1}};
            }
            return {rows, from};
        }
        SUDOKU_PER_ISA constexpr cell value() const { return at; }
        SUDOKU_PER_ISA constexpr member next() const { return seek({at.row, at.column + 1}); }
        SUDOKU_PER_ISA constexpr bool operator==(const member& other) const {
            return at == other.at;
        }
    };

public:
    using iterator = detail::walker<member>;
    using const_iterator = iterator;
    using value_type = cell;

    SUDOKU_PER_ISA constexpr cell_set() = default;

    /// Inserts each: `cell_set{{0, 0}, {8, 8}}`.
    SUDOKU_PER_ISA constexpr cell_set(std::initializer_list<cell> cells) {
        for (const cell at : cells) insert(at);
    }

    /// Adds a cell. Returns false, and adds nothing, for a cell that is on no board.
    SUDOKU_PER_ISA constexpr bool insert(cell at) {
        if (!detail::is_on_board(at, max_side)) return false;
        rows_[at.row] |= std::uint32_t{1} << at.column;
        return true;
    }
    /// Returns whether the cell was there.
    SUDOKU_PER_ISA constexpr bool erase(cell at) {
        if (!contains(at)) return false;
        rows_[at.row] ^= std::uint32_t{1} << at.column;
        return true;
    }
    SUDOKU_PER_ISA constexpr bool contains(cell at) const {
        return detail::is_on_board(at, max_side) && ((rows_[at.row] >> at.column) & 1U) != 0;
    }
    SUDOKU_PER_ISA constexpr bool empty() const { return begin() == end(); }
    SUDOKU_PER_ISA constexpr std::size_t size() const {
        std::size_t count = 0;
        for (const std::uint32_t row : rows_) count += detail::count_of(row);
        return count;
    }
    SUDOKU_PER_ISA constexpr iterator begin() const { return {end().place.seek({0, 0})}; }
    SUDOKU_PER_ISA constexpr iterator end() const { return {{rows_, {max_side, 0}}}; }

    SUDOKU_PER_ISA constexpr bool operator==(const cell_set& other) const {
        for (int row = 0; row < max_side; ++row) {
            if (rows_[row] != other.rows_[row]) return false;
        }
        return true;
    }

private:
    template <class Combine>
    SUDOKU_PER_ISA friend constexpr cell_set combined(cell_set left, const cell_set& right,
                                                      Combine combine) {
        for (int row = 0; row < max_side; ++row) {
            left.rows_[row] = combine(left.rows_[row], right.rows_[row]);
        }
        return left;
    }

    std::uint32_t rows_[max_side]{};
};

SUDOKU_END

#endif
