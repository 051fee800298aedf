#ifndef SUDOKU_VARIANTS_PAIRS_HPP
#define SUDOKU_VARIANTS_PAIRS_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/listed_rule.hpp>
#include <sudoku/primitives.hpp>

#include <initializer_list>
#include <string_view>

// Rules about two cells, or one.
SUDOKU_BEGIN
namespace detail {

constexpr bool are_consecutive(int a, int b) { return a - b == 1 || b - a == 1; }

/// Relates each cell to those that are one of the `steps` away, down or to the right.
constexpr void add_neighbours(const auto& add, int side, few_cells steps, const auto& test) {
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            for (const cell step : steps) {
                const cell pair[] = {{row, column}, {row + step.row, column + step.column}};
                if (pair[1].row < side && pair[1].column >= 0 && pair[1].column < side) {
                    add(pair, test);
                }
            }
        }
    }
}

inline constexpr related differ{[](int a, int b) { return a != b; }};

struct anti_knight_rule : generated_rule {
    static constexpr std::string_view name = "anti-knight";
    static constexpr const std::string_view& expects = why::needs_different_digits;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}, differ);
    }
};

struct anti_king_rule : generated_rule {
    static constexpr std::string_view name = "anti-king";
    static constexpr const std::string_view& expects = why::needs_different_digits;

    /// The king's straight moves stay in a row or a column, which have their own rule.
    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{1, -1}, {1, 1}}, differ);
    }
};

struct non_consecutive_rule : generated_rule {
    static constexpr std::string_view name = "non-consecutive";
    static constexpr const std::string_view& expects = why::forbids_consecutive_digits;
    static constexpr const std::string_view& needs = why::cannot_be_met_on_a_side_of_2;

    static constexpr bool fits(shape geometry) { return geometry.side != 2; }

    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{0, 1}, {1, 0}},
                       related{[](int a, int b) { return !are_consecutive(a, b); }});
    }
};

/// Limits each of the cells by itself.
constexpr void add_each(const auto& add, const cell_list& cells, digit_bits digits) {
    add(cells, [](filling /*all*/) { return true; });  // has the list as a whole checked for flaws
    for (const cell at : cells) {
        add(few_cells{at}, [digits](filling one) { return (bits_of(one)[0] & digits) != 0; });
    }
}

inline constexpr digit_bits odd_digits = 0x5555'5555;

}  // namespace detail

/// Cells a knight's move apart differ.
inline constexpr detail::anti_knight_rule anti_knight{};
/// Cells a king's move apart differ.
inline constexpr detail::anti_king_rule anti_king{};
/// Cells that share an edge are not consecutive.
inline constexpr detail::non_consecutive_rule non_consecutive{};

// A pair takes its cells as "r1c1 r1c2", as two cells or as a range. They need not touch.

/// The two digits are consecutive.
struct white_dot : detail::pair_rule<white_dot> {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "white dot";
    static constexpr const std::string_view& expects = why::needs_consecutive_digits;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return detail::are_consecutive(a, b); }};
    }
};

/// One digit is twice the other.
struct black_dot : detail::pair_rule<black_dot> {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "black dot";
    static constexpr const std::string_view& expects = why::needs_one_digit_twice_the_other;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return a == 2 * b || b == 2 * a; }};
    }
};

/// The two digits sum to 10.
struct x_sum : detail::pair_rule<x_sum> {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "X";
    static constexpr const std::string_view& expects = why::needs_a_sum_of_10;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return a + b == 10; }};
    }
};

/// The two digits sum to 5.
struct v_sum : detail::pair_rule<v_sum> {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "V";
    static constexpr const std::string_view& expects = why::needs_a_sum_of_5;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return a + b == 5; }};
    }
};

/// The first digit is greater than the second.
struct greater_than : detail::pair_rule<greater_than> {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "greater-than";
    static constexpr const std::string_view& expects = why::needs_the_first_digit_greater;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return a > b; }};
    }
};

/// `even(cells)`: each of the cells holds an even digit.
struct even : detail::listed_rule<even> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "even";
    static constexpr const std::string_view& expects = why::needs_an_even_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), ~detail::odd_digits);
    }
};

/// `odd(cells)`: each of the cells holds an odd digit.
struct odd : detail::listed_rule<odd> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "odd";
    static constexpr const std::string_view& expects = why::needs_an_odd_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), detail::odd_digits);
    }
};

/// `one_of({1, 2, 3}, cells)`: each of the cells holds one of the digits, given as any range.
class one_of : public detail::listed_rule<one_of> {
public:
    template <std::ranges::input_range Digits = std::initializer_list<int>>
        requires cell_value<std::ranges::range_value_t<Digits>>
    constexpr one_of(const Digits& digits, const cell_list& where) : listed_rule(where) {
        for (const auto value : digits) {
            const int digit = detail::digit_of(value);
            if (digit == 0 || digit > max_side) {
                digits_ = 0;
                return;
            }
            digits_ |= detail::bit_of(digit);
        }
    }

    static constexpr std::string_view name = "one-of";
    static constexpr const std::string_view& expects = why::needs_one_of_its_digits;
    static constexpr const std::string_view& needs = why::needs_digits_of_the_board;

    constexpr bool fits(shape geometry) const {
        return digits_ != 0 && detail::highest(digits_) <= geometry.side;
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), digits_);
    }

private:
    detail::digit_bits digits_ = 0;
};

SUDOKU_END

#endif
