#ifndef SUDOKU_DIGIT_SET_HPP
#define SUDOKU_DIGIT_SET_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/digit_bits.hpp>
#include <sudoku/detail/base/walker.hpp>

#include <cstdint>

SUDOKU_BEGIN_VALUES

/// A set of digits from 1 to `max_side`. It iterates as `int`, lowest first.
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

    /// The set whose digit `d` is bit `d - 1` of `bits`.
    SUDOKU_PER_ISA static constexpr digit_set from_bits(std::uint32_t bits) {
        digit_set set;
        set.bits_ = bits;
        return set;
    }
    SUDOKU_PER_ISA constexpr std::uint32_t bits() const { return bits_; }

    /// False for any number that is not a digit.
    SUDOKU_PER_ISA constexpr bool contains(int digit) const {
        return digit >= 1 && digit <= max_side && ((bits_ >> (digit - 1)) & 1U) != 0;
    }
    SUDOKU_PER_ISA constexpr bool empty() const { return bits_ == 0; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return detail::count_of(bits_); }
    SUDOKU_PER_ISA constexpr iterator begin() const { return {{bits_}}; }
    SUDOKU_PER_ISA static constexpr iterator end() { return {{0}}; }

    SUDOKU_PER_ISA constexpr bool operator==(const digit_set&) const = default;

private:
    std::uint32_t bits_ = 0;
};

SUDOKU_END

#endif
