#ifndef SUDOKU_VARIANTS_PAIRS_HPP
#define SUDOKU_VARIANTS_PAIRS_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <cstdint>
#include <string_view>
#include <type_traits>

// Rules about two cells.
SUDOKU_BEGIN
namespace detail {

/// The marks between two cells that a negative rule looks for.
enum class mark_kind : std::uint8_t { dot, letter };

constexpr bool are_consecutive(int a, int b) { return gap_between(a, b) == 1; }
constexpr bool have_ratio(int a, int b, std::int64_t ratio) {
    return a == ratio * b || b == ratio * a;
}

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

struct anti_knight_rule : generated_rule {
    static constexpr std::string_view name = "anti-knight"sv;
    static constexpr std::string_view needs_different_digits = "needs different digits"sv;
    static constexpr const std::string_view& expects = needs_different_digits;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}, first_differs{});
    }
};

struct anti_king_rule : generated_rule {
    static constexpr std::string_view name = "anti-king"sv;
    static constexpr std::string_view needs_different_digits = "needs different digits"sv;
    static constexpr const std::string_view& expects = needs_different_digits;

    /// The king's straight moves stay in a row or a column, which have their own rule.
    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{1, -1}, {1, 1}}, first_differs{});
    }
};

struct non_consecutive_rule : generated_rule {
    static constexpr std::string_view name = "non-consecutive"sv;
    static constexpr std::string_view forbids_consecutive_digits = "forbids consecutive digits"sv;
    static constexpr const std::string_view& expects = forbids_consecutive_digits;
    static constexpr std::string_view cannot_be_met_on_a_side_of_2 =
        "cannot be met on a side of 2"sv;
    static constexpr const std::string_view& needs = cannot_be_met_on_a_side_of_2;

    static constexpr bool fits(shape geometry) { return geometry.side != 2; }

    static constexpr void constraints(shape geometry, const auto& add) {
        add_neighbours(add, geometry.side, {{0, 1}, {1, 0}},
                       detail::relating([](int a, int b) { return !are_consecutive(a, b); }));
    }
};

}  // namespace detail

/// Cells a knight's move apart differ.
inline constexpr detail::anti_knight_rule anti_knight{};
/// Cells a king's move apart differ.
inline constexpr detail::anti_king_rule anti_king{};
/// Cells that share an edge are not consecutive.
inline constexpr detail::non_consecutive_rule non_consecutive{};

// A pair takes its cells as "r1c1 r1c2", as two cells or as a range. They need not touch.

/// The two digits are consecutive. `white_dot(n, pair)`: they differ by `n`.
struct white_dot : detail::with_optional_clue<detail::pair_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "white dot"sv;
    static constexpr std::string_view needs_consecutive_digits = "needs consecutive digits"sv;
    static constexpr const std::string_view& expects = needs_consecutive_digits;
    static constexpr std::string_view needs_a_difference_of = "needs a difference of"sv;
    static constexpr detail::mark_kind mark = detail::mark_kind::dot;

    static constexpr int usual_clue(int /*side*/) { return 1; }
    constexpr void constraints(shape geometry, const auto& add) const {
        const int clue = clue_or(usual_clue(geometry.side));
        const auto are_apart = [](int a, int b, int gap) {
            return detail::gap_between(a, b) == gap;
        };
        add(cells(), detail::naming(needs_a_difference_of, clue, detail::relating(are_apart, clue),
                                    has_clue()));
    }
};

/// One digit is twice the other. `black_dot(n, pair)`: it is `n` times the other.
struct black_dot : detail::with_optional_clue<detail::pair_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "black dot"sv;
    static constexpr std::string_view needs_one_digit_twice_the_other =
        "needs one digit to be twice the other"sv;
    static constexpr const std::string_view& expects = needs_one_digit_twice_the_other;
    static constexpr std::string_view needs_a_ratio_of_1_to = "needs a ratio of 1 to"sv;
    static constexpr detail::mark_kind mark = detail::mark_kind::dot;

    static constexpr int usual_clue(int /*side*/) { return 2; }
    constexpr void constraints(shape geometry, const auto& add) const {
        const int clue = clue_or(usual_clue(geometry.side));
        const auto divide = [](int a, int b, int ratio) { return detail::have_ratio(a, b, ratio); };
        add(cells(), detail::naming(needs_a_ratio_of_1_to, clue, detail::relating(divide, clue),
                                    has_clue()));
    }
};

/// The two digits sum to 10.
struct x_sum : detail::pair_rule {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "X"sv;
    static constexpr std::string_view needs_a_sum_of_10 = "needs a sum of 10"sv;
    static constexpr const std::string_view& expects = needs_a_sum_of_10;
    static constexpr detail::mark_kind mark = detail::mark_kind::letter;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), detail::relating([](int a, int b) { return a + b == 10; }));
    }
};

/// The two digits sum to 5.
struct v_sum : detail::pair_rule {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "V"sv;
    static constexpr std::string_view needs_a_sum_of_5 = "needs a sum of 5"sv;
    static constexpr const std::string_view& expects = needs_a_sum_of_5;
    static constexpr detail::mark_kind mark = detail::mark_kind::letter;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), detail::relating([](int a, int b) { return a + b == 5; }));
    }
};

/// The first digit is greater than the second.
struct greater_than : detail::pair_rule {
    using pair_rule::pair_rule;
    static constexpr std::string_view name = "greater-than"sv;
    static constexpr std::string_view needs_the_first_digit_greater =
        "needs the first digit to be greater"sv;
    static constexpr const std::string_view& expects = needs_the_first_digit_greater;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), detail::relating([](int a, int b) { return a > b; }));
    }
};

SUDOKU_END

#endif
