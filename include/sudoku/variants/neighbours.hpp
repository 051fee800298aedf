#ifndef SUDOKU_VARIANTS_NEIGHBOURS_HPP
#define SUDOKU_VARIANTS_NEIGHBOURS_HPP

#include <sudoku/variants/pairs.hpp>

#include <cstdint>
#include <string_view>

// Rules about a cell and those around it.
SUDOKU_BEGIN
namespace detail {

/// For each row, the cells that have a mark on their right edge, and those with one on their lower.
class marked_edges {
public:
    constexpr void mark(cell one, cell other) {
        const cell first = one < other ? one : other;
        const int down = gap_between(one.row, other.row);
        if (down + gap_between(one.column, other.column) == 1)
            edges_[first.row][down] |= std::uint32_t{1} << first.column;
    }
    constexpr bool has(cell first, cell second) const {
        return (edges_[first.row][second.row - first.row] >> first.column & 1U) != 0;
    }

private:
    std::uint32_t edges_[max_side][2]{};
};

/// A rule whose kind is known only at run time has an overload of its own.
template <class Rule>
constexpr void note_mark(const Rule& one, mark_kind wanted, marked_edges& found) {
    if constexpr (requires { Rule::mark == wanted; }) {
        if (Rule::mark == wanted && one.cells().size() == 2)
            found.mark(one.cells()[0], one.cells()[1]);
    }
}

/// Cells that share an edge, and have no mark of the `Rule`'s kind between them, are as it
/// `allows`.
template <class Rule>
struct unmarked_edges : generated_rule {
    static constexpr std::string_view name = Rule::name;
    static constexpr const std::string_view& expects = Rule::expects;

    marked_edges marked;

    constexpr explicit unmarked_edges(const auto& added) {
        all_rules(added, [&](const auto& one) {
            note_mark(one, Rule::looks_for, marked);
            return true;
        });
    }

    constexpr void constraints(shape geometry, const auto& add) const {
        const auto add_unmarked = [&](const cell(&pair)[2], const auto& test) {
            if (!marked.has(on_canvas(add, pair[0]), on_canvas(add, pair[1]))) add(pair, test);
        };
        add_neighbours(add_unmarked, geometry.side, {{0, 1}, {1, 0}},
                       detail::relating([](int a, int b) { return Rule::allows(a, b); }));
    }
};

template <class Rule>
inline constexpr bool comes_in_numbers<unmarked_edges<Rule>> = false;

template <class Rule>
struct negative_rule : dependent_rule {
    static constexpr unmarked_edges<Rule> resolved_among(const auto& rules) {
        return unmarked_edges<Rule>{added_to(rules)};
    }
};

struct negative_kropki_rule : negative_rule<negative_kropki_rule> {
    static constexpr std::string_view name = "negative Kropki"sv;
    static constexpr std::string_view forbids_what_a_dot_would_mark =
        "forbids consecutive digits, and a digit beside its double, where there is no dot"sv;
    static constexpr const std::string_view& expects = forbids_what_a_dot_would_mark;
    static constexpr mark_kind looks_for = mark_kind::dot;
    static constexpr bool allows(int a, int b) {
        return !are_consecutive(a, b) && !have_ratio(a, b, 2);
    }
};

struct negative_xv_rule : negative_rule<negative_xv_rule> {
    static constexpr std::string_view name = "negative XV"sv;
    static constexpr std::string_view forbids_what_a_letter_would_mark =
        "forbids a sum of 5 or 10 where there is no X or V"sv;
    static constexpr const std::string_view& expects = forbids_what_a_letter_would_mark;
    static constexpr mark_kind looks_for = mark_kind::letter;
    static constexpr bool allows(int a, int b) { return a + b != 5 && a + b != 10; }
};

struct anti_taxicab_rule : generated_rule {
    static constexpr std::string_view name = "anti-taxicab"sv;
    static constexpr std::string_view forbids_two_of_the_digit =
        "forbids, at that distance, two of the digit"sv;

    /// Cells in one row or column differ anyway.
    static constexpr void constraints(shape geometry, const auto& add) {
        for (int steps = 2; steps <= geometry.side; ++steps) {
            const auto test = naming(
                forbids_two_of_the_digit, steps,
                detail::relating([](int a, int b, int digit) { return a != digit || b != digit; },
                                 steps));
            for (int down = 1; down < steps; ++down) {
                add_neighbours(add, geometry.side, {{down, down - steps}, {down, steps - down}},
                               test);
            }
        }
    }
};

/// Every square of four cells has a digit of each of three kinds.
constexpr void add_squares(const auto& add, int side, const auto& kind_of) {
    digit_set kinds[3];
    for (int digit = 1; digit <= side; ++digit) kinds[kind_of(digit)].insert(digit);
    const has_each_kind has_each{kinds[0], kinds[1], kinds[2]};
    for (int row = 1; row < side; ++row) {
        for (int column = 1; column < side; ++column) {
            add(
                few_cells{
                    {row - 1, column - 1}, {row - 1, column}, {row, column - 1}, {row, column}},
                has_each);
        }
    }
}

struct rule_for_nine_digits : generated_rule {
    static constexpr std::string_view needs_a_side_of_9 = "needs a side of 9"sv;
    static constexpr const std::string_view& needs = needs_a_side_of_9;
    static constexpr bool fits(shape geometry) { return geometry.side == 9; }
};

struct global_entropy_rule : rule_for_nine_digits {
    static constexpr std::string_view name = "global entropy"sv;
    static constexpr std::string_view needs_low_middle_and_high_in_each_square =
        "needs a low, a middle and a high digit in each 2x2 square"sv;
    static constexpr const std::string_view& expects = needs_low_middle_and_high_in_each_square;
    static constexpr void constraints(shape geometry, const auto& add) {
        add_squares(add, geometry.side, [](int digit) { return third_of(digit, 9); });
    }
};

struct global_modular_rule : rule_for_nine_digits {
    static constexpr std::string_view name = "global modular"sv;
    static constexpr std::string_view needs_each_remainder_in_each_square =
        "needs each remainder by 3 in each 2x2 square"sv;
    static constexpr const std::string_view& expects = needs_each_remainder_in_each_square;
    static constexpr void constraints(shape geometry, const auto& add) {
        add_squares(add, geometry.side, [](int digit) { return digit % 3; });
    }
};

struct dutch_flatmates_rule : rule_for_nine_digits {
    static constexpr std::string_view name = "Dutch flatmates"sv;
    static constexpr std::string_view needs_a_1_above_or_a_9_below_a_5 =
        "needs a 1 above each 5, or a 9 below it"sv;
    static constexpr const std::string_view& expects = needs_a_1_above_or_a_9_below_a_5;

    static constexpr int content =
        10;  // any other state but the start is the digit that would do next

    /// The 5 comes first, and then each neighbour that it has.
    static constexpr void constraints(shape geometry, const auto& add) {
        for (int index = 0; index < geometry.side * geometry.side; ++index) {
            const cell at = cell_at(index, geometry.side);
            cell_list cells{at};
            if (at.row > 0) cells.push_back({at.row - 1, at.column});
            if (at.row + 1 < geometry.side) cells.push_back({at.row + 1, at.column});

            const auto step = [first = at.row > 0 ? 1 : 9](int wanted, int digit) {
                if (wanted == 0) return digit == 5 ? first : content;
                return wanted == content || digit == wanted ? content : 9;
            };
            add(cells, automaton(0, step, [](int wanted) { return wanted == content; }));
        }
    }
};

/// Each of the cells, with each neighbour that is not one of them.
constexpr void add_walls(const auto& add, const cell_list& cells, const auto& geometry,
                         const auto& test) {
    add_list(add, cells);
    for (const cell at : cells) {
        for (const cell step : few_cells{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const cell pair[] = {at, moved(at, step)};
            if (grids_with(geometry, pair[1]) != 0 && position_in(cells, pair[1]) == size_of(cells))
                add(pair, test);
        }
    }
}

}  // namespace detail

/// Cells that share an edge, and have no white or black dot between them, are not consecutive, and
/// neither is twice the other.
inline constexpr detail::negative_kropki_rule negative_kropki{};
/// Cells that share an edge, and have no X or V between them, sum to neither 5 nor 10.
inline constexpr detail::negative_xv_rule negative_xv{};
/// Two cells that hold the digit d are never d steps apart, along rows and columns.
inline constexpr detail::anti_taxicab_rule anti_taxicab{};
/// Every 2x2 square has one of 1 to 3, one of 4 to 6 and one of 7 to 9.
inline constexpr detail::global_entropy_rule global_entropy{};
/// Every 2x2 square has each remainder by 3.
inline constexpr detail::global_modular_rule global_modular{};
/// Every 5 has a 1 just above it or a 9 just below it.
inline constexpr detail::dutch_flatmates_rule dutch_flatmates{};

/// `fortress(cells)`: each of the cells is greater than its neighbours that are not listed.
struct fortress : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "fortress"sv;
    static constexpr std::string_view must_be_greater_than_its_neighbour =
        "must be greater than its neighbour"sv;
    static constexpr const std::string_view& expects = must_be_greater_than_its_neighbour;
    constexpr void constraints(const auto& geometry, const auto& add) const {
        detail::add_walls(add, cells(), geometry,
                          detail::relating([](int a, int b) { return a > b; }));
    }
};

/// `low_fortress(cells)`: each of the cells is less than its neighbours that are not listed.
struct low_fortress : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "low fortress"sv;
    static constexpr std::string_view must_be_less_than_its_neighbour =
        "must be less than its neighbour"sv;
    static constexpr const std::string_view& expects = must_be_less_than_its_neighbour;
    constexpr void constraints(const auto& geometry, const auto& add) const {
        detail::add_walls(add, cells(), geometry,
                          detail::relating([](int a, int b) { return a < b; }));
    }
};

SUDOKU_END

#endif
