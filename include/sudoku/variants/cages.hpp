#ifndef SUDOKU_VARIANTS_CAGES_HPP
#define SUDOKU_VARIANTS_CAGES_HPP

#include <sudoku/variants/adding.hpp>

#include <string_view>

// Rules about a set of cells whose digits differ.
SUDOKU_BEGIN

/// `cage(sum, cells)` or `cage(cells)`: the digits differ, and add up to the sum if there is one.
struct cage : detail::with_optional_clue<detail::listed_rule<cage>> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "cage"sv;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        if (has_clue()) {
            add(cells(), distinct_sum{clue_or(0)});
        } else {
            add(cells(), all_different{});
        }
    }
};

/// `lunchbox(sum, cells)`: the digits differ, and those that are listed between the least and the
/// greatest add up to the sum.
struct lunchbox : detail::with_clue<detail::line_rule<lunchbox>> {
    using with_clue::with_clue;
    static constexpr std::string_view name = "lunchbox"sv;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), sandwiched_sum{clue()});
    }
};

/// `rellik_cage(sum, cells)`: the digits differ, and no choice of them adds up to the sum.
struct rellik_cage : detail::with_clue<detail::listed_rule<rellik_cage>> {
    using with_clue::with_clue;
    static constexpr std::string_view name = "rellik cage"sv;
    static constexpr std::string_view must_hold_no_digits_that_sum_to =
        "must hold no digits that sum to"sv;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const auto misses = [sum = clue()](digit_set held) {
            int count = static_cast<int>(held.size());
            while (count > 0 && (sum < 0 || !detail::can_pick(held.bits(), count, sum))) --count;
            return count == 0;
        };
        add(cells(), detail::naming<must_hold_no_digits_that_sum_to>(clue(), distinct_set(misses)));
    }
};

/// `equality_cage(cells)`: the digits differ, and as many are odd as even, and low as high. The
/// middle digit of an odd side is neither, and is barred.
struct equality_cage : detail::listed_rule<equality_cage> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "equality cage"sv;
    static constexpr std::string_view needs_as_many_odd_as_even_and_low_as_high =
        "needs as many odd digits as even, and as many low as high"sv;
    static constexpr const std::string_view& expects = needs_as_many_odd_as_even_and_low_as_high;

    constexpr void constraints(shape geometry, const auto& add) const {
        add(cells(), distinct_set([side = geometry.side](digit_set held) {
                const auto is_half = [&](detail::digit_bits kind) {
                    return 2 * detail::count_of(held.bits() & kind) ==
                           detail::count_of(held.bits());
                };
                return is_half(detail::odd_digits) && is_half(detail::digits_up_to(side / 2)) &&
                       is_half(~detail::digits_up_to((side + 1) / 2));
            }));
    }
};

SUDOKU_END

#endif
