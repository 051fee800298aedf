#ifndef SUDOKU_VARIANTS_OUTSIDE_HPP
#define SUDOKU_VARIANTS_OUTSIDE_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <concepts>
#include <string_view>

// Clues outside the board. Each takes its number and the cells that it looks along, nearest first.
// Two cells that touch are enough: they stand for the straight line from there to the far edge.
SUDOKU_BEGIN
namespace detail {

/// Whether the cells are all of a grid's row or column, and so hold each digit once.
constexpr bool is_whole_line(const cell_list& line, const auto& geometry) {
    bool is_row = size_of(line) == geometry.side;
    bool is_column = is_row;
    grid_bits grids = ~grid_bits{0};
    for (const cell at : line) {
        is_row = is_row && at.row == line[0].row;
        is_column = is_column && at.column == line[0].column;
        grids &= grids_with(geometry, at);
    }
    return (is_row || is_column) && grids != 0;
}

/// Two cells that touch stand for the line to the far edge of their first grid, or rather of one
/// that they are at the edge of.
constexpr cell_list line_of_sight(cell_list line, const auto& geometry) {
    const cell step{line[1].row - line[0].row, line[1].column - line[0].column};
    if (line.size() != 2 || line[0] == line[1] || distance(line[0], line[1]) > 2) return line;
    grid_bits grids = grids_with(geometry, line[0]) & grids_with(geometry, line[1]);
    const grid_bits at_edge =
        grids & ~grids_with(geometry, moved(line[0], {-step.row, -step.column}));
    if (at_edge != 0) grids = at_edge;
    for (cell at = moved(line[1], step); (grids_with(geometry, at) & grids & (0 - grids)) != 0;
         at = moved(at, step))
        line.push_back(at);
    return line;
}

/// `Rule::test_for(clue)` gives the test. It may also take the greatest digit, if the cells hold
/// each digit once, or else 0.
template <class Rule>
struct outside_rule : with_clue<listed_rule> {
    using with_clue<listed_rule>::with_clue;

    constexpr void constraints(const auto& geometry, const auto& add) const {
        const cell_list line = line_of_sight(this->cells(), geometry);
        if constexpr (requires { Rule::test_for(0, 0); }) {
            add(line, sharpened(Rule::test_for(this->clue(), 0),
                                Rule::test_for(this->clue(),
                                               is_whole_line(line, geometry) ? geometry.side : 0)));
        } else {
            add(line, Rule::test_for(this->clue()));
        }
    }
    constexpr void describe(rule_data& data, const auto& geometry) const {
        data.cells = line_of_sight(this->cells(), geometry);
        data.set_number(this->clue());
    }
};

/// An automaton for a clue about one digit. `step` gives `found` once that digit is right.
template <const std::string_view& Verb, const std::string_view& Lacks>
constexpr auto finding_digit(int clue, auto step, auto digit_found) {
    constexpr int found = max_side + 1;
    const auto go_on = [=](int state, int digit) {
        return state == found ? found : step(state, digit, found);
    };
    const auto say = [=](filling cells, const explanation& /*own*/) {
        const int digit = digit_found(cells);
        return digit != 0 ? explanation::wrong_number<Verb>(digit, clue)
                          : explanation{}.needing<Lacks>(clue);
    };
    return worded(automaton(0, go_on, [](int state) { return state == found; }), say);
}

}  // namespace detail

/// `little_killer(sum, cells)`: the digits of a diagonal, which may repeat, add up to the sum.
struct little_killer : detail::outside_rule<little_killer> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "little killer"sv;
    static constexpr weighted_sum test_for(int sum) { return weighted_sum{sum}; }
};

/// `sandwich(sum, cells)`: the digits between the 1 and the greatest digit add up to the sum.
struct sandwich : detail::outside_rule<sandwich> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "sandwich"sv;
    static constexpr auto test_for(std::same_as<int> auto sum) { return sandwiched_sum{sum}; }
};

/// `outside_x_sum(sum, cells)`: with X in the nearest cell, the nearest X digits add up to the sum.
struct outside_x_sum : detail::outside_rule<outside_x_sum> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "X-sum"sv;
    static constexpr auto test_for(std::same_as<int> auto sum) { return leading_sum{sum}; }
};

/// `skyscraper(count, cells)`: so many digits are greater than all before them.
struct skyscraper : detail::outside_rule<skyscraper> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "skyscraper"sv;
    static constexpr std::string_view sees = "sees"sv;
    static constexpr std::string_view can_no_longer_see = "can no longer see"sv;

    static constexpr auto test_for(std::same_as<int> auto count, int greatest) {
        constexpr int seen = max_side + 1;  // a state is so many times this, and the greatest digit
        const auto look = [](int state, int digit) {
            return digit > state % seen ? (state / seen + 1) * seen + digit : state;
        };
        const auto step = [=](int state, int digit) {
            const int next = look(state, digit);
            if (greatest != 0 &&
                (digit == state % seen || (next / seen == count) != (next % seen == greatest)))
                return -1;
            return next / seen > count ? -1 : next;
        };
        const auto say = [=](filling cells, const explanation& /*own*/) {
            int state = 0;
            for (int nth = 0; nth < cells.size(); ++nth) state = look(state, cells[nth]);
            return cells.is_full() ? explanation::wrong_number<sees>(state / seen, count)
                                   : explanation{}.needing<can_no_longer_see>(count);
        };
        return detail::worded(automaton(0, step, [=](int state) { return state / seen == count; }),
                              say);
    }
};

/// `hidden_skyscraper(digit, cells)`: the first digit that is lower than one before it.
struct hidden_skyscraper : detail::outside_rule<hidden_skyscraper> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "hidden skyscraper"sv;
    static constexpr std::string_view first_hides = "first hides"sv;
    static constexpr std::string_view must_first_hide = "must first hide"sv;

    static constexpr auto test_for(std::same_as<int> auto hidden, int greatest) {
        const auto step = [=](int tallest, int digit, int found) {
            if (greatest != 0 && (digit == tallest || (digit == hidden && digit > tallest)))
                return -1;
            return digit >= tallest ? digit : digit == hidden ? found : -1;
        };
        return detail::finding_digit<first_hides, must_first_hide>(hidden, step, [](filling cells) {
            int nth = 0;
            while (cells[nth] != 0 && cells[nth] >= cells[nth - 1]) ++nth;
            return cells[nth];
        });
    }
};

/// `numbered_room(digit, cells)`: with N in the nearest cell, the Nth cell holds the digit.
struct numbered_room : detail::outside_rule<numbered_room> {
    using outside_rule::outside_rule;
    static constexpr std::string_view name = "numbered room"sv;
    static constexpr std::string_view points_to = "points to"sv;
    static constexpr std::string_view must_point_to = "must point to"sv;

    static constexpr auto test_for(std::same_as<int> auto wanted) {
        const auto step = [=](int to_go, int digit, int found) {
            const int left = (to_go == 0 ? digit : to_go) - 1;
            return left > 0 ? left : digit == wanted ? found : -1;
        };
        return detail::finding_digit<points_to, must_point_to>(
            wanted, step, [](filling cells) { return cells[cells[0] - 1]; });
    }
};

SUDOKU_END

#endif
