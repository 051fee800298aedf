#ifndef SUDOKU_VARIANTS_CELLS_HPP
#define SUDOKU_VARIANTS_CELLS_HPP

#include <sudoku/variants/adding.hpp>

#include <initializer_list>
#include <string_view>

// Rules that limit each of their cells by itself.
SUDOKU_BEGIN

namespace detail {

/// Limits each of the cells by itself.
constexpr void add_each(const auto& add, const cell_list& cells, digit_bits digits) {
    add_list(add, cells);
    for (const cell at : cells) add(few_cells{at}, all_among{digit_set::from_bits(digits)});
}

}  // namespace detail

/// `even(cells)`: each of the cells holds an even digit.
struct even : detail::listed_rule<even> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "even"sv;
    static constexpr std::string_view needs_an_even_digit = "needs an even digit"sv;
    static constexpr const std::string_view& expects = needs_an_even_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), ~detail::odd_digits);
    }
};

/// `odd(cells)`: each of the cells holds an odd digit.
struct odd : detail::listed_rule<odd> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "odd"sv;
    static constexpr std::string_view needs_an_odd_digit = "needs an odd digit"sv;
    static constexpr const std::string_view& expects = needs_an_odd_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), detail::odd_digits);
    }
};

/// `one_of({1, 2, 3}, cells)`: each of the cells holds one of the digits, given as any range.
class one_of : public detail::listed_rule<one_of> {
public:
    template <class Digits = std::initializer_list<int>>
        requires cell_like<detail::item_of<Digits>>
    constexpr one_of(const Digits& digits, const cell_list& where) : listed_rule(where) {
        for (const detail::item_of<Digits>& value : digits) {
            const int digit = detail::digit_in_cell(value);
            if (digit == 0 || digit > max_side) {
                digits_ = 0;
                return;
            }
            digits_ |= detail::bit_of(digit);
        }
    }

    static constexpr std::string_view name = "one-of"sv;
    static constexpr std::string_view needs_one_of_its_digits =
        "needs one of the digits that it lists"sv;
    static constexpr const std::string_view& expects = needs_one_of_its_digits;
    static constexpr std::string_view needs_digits_of_the_board =
        "needs digits from 1 to the side"sv;
    static constexpr const std::string_view& needs = needs_digits_of_the_board;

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
