#ifndef SUDOKU_DIGIT_SET_HPP
#define SUDOKU_DIGIT_SET_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/digit_bits.hpp>
#include <sudoku/detail/base/set_operators.hpp>
#include <sudoku/detail/base/walker.hpp>
#include <sudoku/detail/board/cell_values.hpp>

#include <cstdint>
#include <initializer_list>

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
    using iterator = detail::walker<member>;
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

SUDOKU_END

#endif
