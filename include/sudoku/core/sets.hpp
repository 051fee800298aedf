#ifndef SUDOKU_CORE_SETS_HPP
#define SUDOKU_CORE_SETS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/config.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/core/ranges.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

// The sets of digits and of cells that the library hands out. Both are bit masks.
SUDOKU_BEGIN

// Union, intersection, symmetric difference and difference, for both kinds of set.

namespace detail {

/// A set has `combined(left, right, fn)`, which applies `fn` to each pair of words.
template <class Set>
concept bit_set = requires(const Set& set, std::uint32_t (*fn)(std::uint32_t, std::uint32_t)) {
    { combined(set, set, fn) } -> std::same_as<Set>;
};

}  // namespace detail

template <detail::bit_set Set>
constexpr Set operator|(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one | other; });
}
template <detail::bit_set Set>
constexpr Set operator&(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one & other; });
}
template <detail::bit_set Set>
constexpr Set operator^(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one ^ other; });
}
template <detail::bit_set Set>
constexpr Set operator-(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one & ~other; });
}

template <detail::bit_set Set>
constexpr Set& operator|=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left | right;
}
template <detail::bit_set Set>
constexpr Set& operator&=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left & right;
}
template <detail::bit_set Set>
constexpr Set& operator^=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left ^ right;
}
template <detail::bit_set Set>
constexpr Set& operator-=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left - right;
}

SUDOKU_END

SUDOKU_BEGIN_VALUES

/// A set of digits from 1 to `max_side`. It iterates as `int`, lowest first.
/// It takes a digit as a board does, so `4` and `'4'` mean the same. Its operators are `| & ^ -`.
class digit_set {
    struct member {
        std::uint32_t bits;

        SUDOKU_PER_ISA constexpr int value() const { return detail::lowest(bits); }
        SUDOKU_PER_ISA constexpr member next() const { return {bits & (bits - 1)}; }
        SUDOKU_PER_ISA constexpr bool operator==(const member&) const = default;
    };

public:
    using iterator = detail::small_iterator<member>;
    using const_iterator = iterator;
    using value_type = int;

    SUDOKU_PER_ISA constexpr digit_set() = default;

    /// Inserts each: `digit_set{4, 9}`.
    template <cell_like Digit>
    SUDOKU_PER_ISA constexpr digit_set(std::initializer_list<Digit> digits) {
        for (const Digit& digit : digits) insert(digit);
    }

    /// The set whose digit `d` is bit `d - 1` of `bits`.
    SUDOKU_PER_ISA static constexpr digit_set from_bits(std::uint32_t bits) {
        digit_set set;
        set.bits_ = bits;
        return set;
    }
    SUDOKU_PER_ISA constexpr std::uint32_t bits() const { return bits_; }

    /// Returns false, and adds nothing, for what is not a digit.
    template <cell_like Digit>
    SUDOKU_PER_ISA constexpr bool insert(const Digit& digit) {
        const std::uint32_t bit = bit_for(detail::digit_in_cell(digit));
        bits_ |= bit;
        return bit != 0;
    }
    /// Returns whether the digit was there.
    template <cell_like Digit>
    SUDOKU_PER_ISA constexpr bool erase(const Digit& digit) {
        const std::uint32_t bit = bits_ & bit_for(detail::digit_in_cell(digit));
        bits_ ^= bit;
        return bit != 0;
    }

    /// False for what is not a digit.
    template <cell_like Digit>
    SUDOKU_PER_ISA constexpr bool contains(const Digit& digit) const {
        return contains(detail::digit_in_cell(digit));
    }
    SUDOKU_PER_ISA constexpr bool contains(int digit) const {
        return (bits_ & bit_for(digit)) != 0;
    }

    /// Both are 0 for an empty set.
    SUDOKU_PER_ISA constexpr int least() const { return bits_ != 0 ? detail::lowest(bits_) : 0; }
    SUDOKU_PER_ISA constexpr int greatest() const {
        return bits_ != 0 ? detail::highest(bits_) : 0;
    }

    SUDOKU_PER_ISA constexpr bool empty() const { return bits_ == 0; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return detail::count_of(bits_); }
    SUDOKU_PER_ISA constexpr iterator begin() const { return {{bits_}}; }
    SUDOKU_PER_ISA static constexpr iterator end() { return {{0}}; }

    SUDOKU_PER_ISA constexpr bool operator==(const digit_set&) const = default;

private:
    template <class Combine>
    SUDOKU_PER_ISA friend constexpr digit_set combined(digit_set left, digit_set right,
                                                       Combine combine) {
        return from_bits(combine(left.bits_, right.bits_));
    }

    SUDOKU_PER_ISA static constexpr std::uint32_t bit_for(int digit) {
        return digit >= 1 && digit <= max_side ? detail::bit_of(digit) : 0;
    }

    std::uint32_t bits_ = 0;
};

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
    using iterator = detail::small_iterator<member>;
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
