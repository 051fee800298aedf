#ifndef SUDOKU_VARIANTS_CELLS_HPP
#define SUDOKU_VARIANTS_CELLS_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <initializer_list>
#include <string_view>

// Rules about a set of cells in no order: limits on each cell, groups with no repeat, and cages.
SUDOKU_BEGIN

// Rules that limit each of their cells by itself.

namespace detail {

/// Limits each of the cells by itself.
constexpr void add_each(const auto& add, const cell_list& cells, digit_bits digits) {
    add_list(add, cells);
    for (const cell at : cells) add(few_cells{at}, all_among{digit_set::from_bits(digits)});
}

}  // namespace detail

/// `even(cells)`: each of the cells holds an even digit.
struct even : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "even"sv;
    static constexpr std::string_view needs_an_even_digit = "needs an even digit"sv;
    static constexpr const std::string_view& expects = needs_an_even_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), ~detail::odd_digits);
    }
};

/// `odd(cells)`: each of the cells holds an odd digit.
struct odd : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "odd"sv;
    static constexpr std::string_view needs_an_odd_digit = "needs an odd digit"sv;
    static constexpr const std::string_view& expects = needs_an_odd_digit;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_each(add, cells(), detail::odd_digits);
    }
};

/// `one_of({1, 2, 3}, cells)`: each of the cells holds one of the digits, given as any range.
class one_of : public detail::listed_rule {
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
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        data.cells = cells();
        data.add_digits(digits_);
    }

private:
    detail::digit_bits digits_ = 0;
};

// Rules that add groups of cells in which no digit repeats.

namespace detail {

SUDOKU_NOINLINE constexpr void add_group(const auto& add, int size, const auto& nth_cell) {
    add(list_of(size, nth_cell), all_different{});
}

struct main_diagonal_rule : generated_rule {
    static constexpr std::string_view name = "main diagonal"sv;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_group(add, geometry.side, [](int nth) { return cell{nth, nth}; });
    }
};

struct anti_diagonal_rule : generated_rule {
    static constexpr std::string_view name = "anti-diagonal"sv;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_group(add, geometry.side, [&](int nth) { return cell{nth, geometry.side - 1 - nth}; });
    }
};

struct windoku_rule : generated_rule {
    static constexpr std::string_view name = "windoku"sv;
    static constexpr std::string_view needs_a_square_side = "needs a side of 4, 9, 16 or 25"sv;
    static constexpr const std::string_view& needs = needs_a_square_side;

    static constexpr bool fits(shape geometry) { return side_of_square(geometry.side) > 1; }

    static constexpr void constraints(shape geometry, const auto& add) {
        const int rows = usual_box_rows(geometry.side);
        const int size = geometry.side / rows;
        for (int top = 1; top + rows < geometry.side; top += rows + 1) {
            for (int left = 1; left + size < geometry.side; left += size + 1) {
                add_group(add, geometry.side,
                          [&](int nth) { return cell{top + nth / size, left + nth % size}; });
            }
        }
        if (rows != size) return;
        // The lines between the windows make one more band, and one more stack.
        const auto line = [size](int band, int nth) {
            return band == 0 ? nth * (size + 1) : 1 + (band - 1) * (size + 1) + nth;
        };
        for (int gap = 1 - size; gap < size; ++gap) {
            cell_list cells;
            for (int nth = 0; nth < geometry.side; ++nth) {
                cells.push_back(
                    {line(gap < 0 ? -gap : 0, nth / size), line(gap > 0 ? gap : 0, nth % size)});
            }
            add(cells, implied_test{all_different{}});
        }
    }
};

struct disjoint_groups_rule : generated_rule {
    static constexpr std::string_view name = "disjoint groups"sv;
    static constexpr std::string_view needs_boxes = "needs a board with boxes"sv;
    static constexpr const std::string_view& needs = needs_boxes;

    static constexpr bool fits(shape geometry) { return geometry.box_rows != 0; }

    static constexpr void constraints(shape geometry, const auto& add) {
        const int rows = geometry.box_rows;
        const int columns = geometry.box_columns;
        for (int place = 0; place < geometry.side; ++place) {
            add_group(add, geometry.side, [&](int box) {
                return cell{box / rows * rows + place / columns,
                            box % rows * columns + place % columns};
            });
        }
    }
};

}  // namespace detail

/// No repeat from the top left corner to the bottom right.
inline constexpr detail::main_diagonal_rule main_diagonal{};
/// No repeat from the top right corner to the bottom left.
inline constexpr detail::anti_diagonal_rule anti_diagonal{};
/// Both diagonals: Sudoku X.
inline constexpr detail::rule_list<detail::main_diagonal_rule, detail::anti_diagonal_rule>
    diagonals{};
/// No repeat in the windows that lie one cell apart and one cell from the edge: four on 9x9.
inline constexpr detail::windoku_rule windoku{};
/// No repeat among the cells at the same place in their boxes.
inline constexpr detail::disjoint_groups_rule disjoint_groups{};

/// `group(cells)`: no repeat among these cells.
struct group : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "group"sv;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), all_different{});
    }
};

// Rules about a set of cells whose digits differ.

/// `cage(sum, cells)` or `cage(cells)`: the digits differ, and add up to the sum if there is one.
struct cage : detail::with_optional_clue<detail::listed_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "cage"sv;
    static constexpr auto look = detail::rule_look::cage;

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
struct lunchbox : detail::with_clue<detail::line_rule> {
    using with_clue::with_clue;
    static constexpr std::string_view name = "lunchbox"sv;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), sandwiched_sum{clue()});
    }
};

/// `rellik_cage(sum, cells)`: the digits differ, and no choice of them adds up to the sum.
struct rellik_cage : detail::with_clue<detail::listed_rule> {
    using with_clue::with_clue;
    static constexpr std::string_view name = "rellik cage"sv;
    static constexpr auto look = detail::rule_look::joined;
    static constexpr std::string_view must_hold_no_digits_that_sum_to =
        "must hold no digits that sum to"sv;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const auto misses = [sum = clue()](digit_set held) {
            int count = static_cast<int>(held.size());
            while (count > 0 && (sum < 0 || !detail::can_pick(held.bits(), count, sum))) --count;
            return count == 0;
        };
        add(cells(), detail::naming(must_hold_no_digits_that_sum_to, clue(), distinct_set(misses)));
    }
};

/// `equality_cage(cells)`: the digits differ, and as many are odd as even, and low as high. The
/// middle digit of an odd side is neither, and is barred.
struct equality_cage : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "equality cage"sv;
    static constexpr auto look = detail::rule_look::joined;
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
