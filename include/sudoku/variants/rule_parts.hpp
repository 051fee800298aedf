#ifndef SUDOKU_VARIANTS_RULE_PARTS_HPP
#define SUDOKU_VARIANTS_RULE_PARTS_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/rules/rule_info.hpp>
#include <sudoku/variants/primitives/automaton.hpp>
#include <sudoku/variants/primitives/combinations.hpp>
#include <sudoku/variants/primitives/counts.hpp>
#include <sudoku/variants/primitives/equal_runs.hpp>
#include <sudoku/variants/primitives/pairs.hpp>
#include <sudoku/variants/primitives/sets.hpp>
#include <sudoku/variants/primitives/stretch_sums.hpp>
#include <sudoku/variants/primitives/sums.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// What the variant rules are built with. First come the bases of the rules that list cells. A list
// with a flaw always `fits`, so that the flaw is what gets reported.
SUDOKU_BEGIN_DETAIL

class listed_rule {
public:
    constexpr explicit listed_rule(const cell_list& cells) : cells_(cells) {}

    constexpr const cell_list& cells() const { return cells_; }

    constexpr void describe(rule_data& data, shape /*geometry*/) const { data.cells = cells_; }

private:
    cell_list cells_;
};

struct line_rule : listed_rule {
    using listed_rule::listed_rule;

    static constexpr auto look = rule_look::joined;
    static constexpr std::string_view needs_at_least_two_cells = "needs at least two cells"sv;
    static constexpr const std::string_view& needs = needs_at_least_two_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !cells().is_intact() || cells().size() >= 2;
    }
};

struct long_line_rule : listed_rule {
    using listed_rule::listed_rule;

    static constexpr auto look = rule_look::joined;
    static constexpr std::string_view needs_at_least_three_cells = "needs at least three cells"sv;
    static constexpr const std::string_view& needs = needs_at_least_three_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !cells().is_intact() || cells().size() >= 3;
    }
};

struct pair_rule : listed_rule {
    using listed_rule::listed_rule;
    constexpr pair_rule(cell first, cell second) : listed_rule({first, second}) {}

    static constexpr std::string_view needs_exactly_two_cells = "needs exactly two cells"sv;
    static constexpr const std::string_view& needs = needs_exactly_two_cells;
    constexpr bool fits(shape /*geometry*/) const {
        return !cells().is_intact() || cells().size() == 2;
    }
};

/// A rule that is given a number before its cells.
template <class Base>
class with_clue : public Base {
public:
    constexpr with_clue(number auto value, const cell_list& where)
        : Base(where), clue_(clamp_to<int>(value)) {}

    constexpr int clue() const { return clue_; }

    constexpr void describe(rule_data& data, shape geometry) const {
        Base::describe(data, geometry);
        data.set_number(clue_);
    }

private:
    int clue_;
};

/// The same, where the number may be left out.
template <class Base>
class with_optional_clue : public Base {
public:
    using Base::Base;
    constexpr with_optional_clue(number auto value, const cell_list& where)
        : Base(where), clue_(clamp_to<int>(value)), has_clue_(true) {}

    constexpr bool has_clue() const { return has_clue_; }
    constexpr int clue_or(int usual) const { return has_clue_ ? clue_ : usual; }

    constexpr void describe(rule_data& data, shape geometry) const {
        Base::describe(data, geometry);
        if (has_clue_) data.set_number(clue_);
    }

private:
    int clue_ = 0;
    bool has_clue_ = false;
};

// How the variant rules add their constraints. Nothing here is API.

/// A rule that takes its list apart first has it checked for flaws as a whole.
constexpr void add_list(const auto& add, const cell_list& cells) {
    add(cells, all_among{digit_set::from_bits(~0U)});
}

/// Where a cell that is given to this `add` lies. That of one grid among several has its own
/// overload.
constexpr cell on_canvas(const auto& /*add*/, cell at) { return at; }

constexpr int size_of(const cell_list& cells) { return static_cast<int>(cells.size()); }
constexpr cell nth_of(const cell_list& cells, int nth) {
    return cells[static_cast<std::size_t>(nth)];
}

/// The cells `nth_cell(0)` to `nth_cell(size - 1)`.
constexpr cell_list list_of(int size, const auto& nth_cell) {
    cell_list cells;
    for (int nth = 0; nth < size; ++nth) cells.push_back(nth_cell(nth));
    return cells;
}

/// The size of the list if it lacks the cell.
SUDOKU_NOINLINE constexpr int position_in(const cell_list& cells, cell at) {
    int position = 0;
    while (position < size_of(cells) && nth_of(cells, position) != at) ++position;
    return position;
}

/// Whether a line comes back to one of its cells. A flawed one does not, so that its flaw is kept.
SUDOKU_NOINLINE constexpr bool returns(const cell_list& line) {
    std::uint32_t seen[max_side]{};
    for (const std::uint8_t *pair = pairs_of(line), *const end = pair + 2 * line.size();
         pair != end; pair += 2) {
        if ((seen[pair[0]] >> pair[1] & 1U) != 0) return line.is_intact();
        seen[pair[0]] |= std::uint32_t{1} << pair[1];
    }
    return false;
}

SUDOKU_NOINLINE constexpr cell_list each_once(const cell_list& line) {
    if (!returns(line)) return line;
    cell_list cells;
    for (const cell at : line) {
        if (position_in(cells, at) == size_of(cells)) cells.push_back(at);
    }
    return cells;
}

template <class Test>
SUDOKU_COLD constexpr void add_returning(const auto& add, const cell_list& line, const Test& test) {
    const cell_list cells = each_once(line);
    int positions[max_constraint_cells]{};
    for (int nth = 0; nth < size_of(line); ++nth)
        positions[nth] = position_in(cells, nth_of(line, nth));
    add(cells, on_positions<Test>{first_numbers{positions, size_of(line)}, test});
}

/// The test sees a cell as often as the line comes to it.
constexpr void add_line(const auto& add, const cell_list& line, const auto& test) {
    if (!returns(line)) {
        add(line, test);
    } else if constexpr (requires { add.erased(test); }) {
        add_returning(add, line, borrowed_test{add.erased(test)});
    } else {
        add_returning(add, line, test);
    }
}

SUDOKU_COLD constexpr void add_each_once(const auto& add, const cell_list& line, const auto& test) {
    add(each_once(line), test);
}

/// The test sees each cell once. The usual line takes no stack for a copy.
constexpr void add_set(const auto& add, const cell_list& line, const auto& test) {
    if (returns(line)) {
        add_each_once(add, line, test);
    } else {
        add(line, test);
    }
}

/// The two may be one cell.
template <class Test>
constexpr void add_pair(const auto& add, cell first, cell second, const Test& test) {
    const cell pair[] = {first, second};
    if (first != second) {
        add(pair, test);
    } else {
        digit_bits fitting = 0;
        for (int digit = 1; digit <= max_side; ++digit) {
            const digit_bits both[] = {bit_of(digit), bit_of(digit)};
            if (test(filling{both, 2, max_side})) fitting |= bit_of(digit);
        }
        add(few_cells{first}, all_among{digit_set::from_bits(fitting)});
    }
}

/// `relation` holds between every two of the cells, and never between equal digits if
/// `are_distinct`.
constexpr void add_every_pair(const auto& add, const cell_list& cells, const auto& relation,
                              bool are_distinct) {
    add_list(add, cells);
    for (int later = 1; later < size_of(cells); ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            const cell pair[] = {nth_of(cells, earlier), nth_of(cells, later)};
            add(pair, related(relation));
        }
    }
    if (!are_distinct || cells.size() < 3) return;
    add(cells, implied_test(distinct_set([&](digit_set held) {
            for (digit_bits rest = held.bits(); rest != 0; rest &= rest - 1) {
                const digit_bits others = rest & (rest - 1);
                if (following(relation, bit_of(lowest(rest)), others) != others) return false;
            }
            return true;
        })));
}

/// The terms of a sum, or of both sides of an equation. A cell that comes again counts again.
class summands {
public:
    constexpr summands& with(int weight, cell at) {
        const int position = position_in(cells_, at);
        if (position == size_of(cells_)) cells_.push_back(at);
        if (position == size_of(cells_)) return *this;
        weights_[position] += weight;
        if (weight < 0)
            other_side_[position] = static_cast<std::uint8_t>(other_side_[position] - weight);
        return *this;
    }

    /// The cells of a line from `first` to before `end`.
    constexpr summands& with(int weight, const cell_list& line, int first, int end) {
        if (!line.is_intact()) cells_ = line;
        for (int nth = first; nth < end; ++nth) with(weight, nth_of(line, nth));
        return *this;
    }

    constexpr void add_as(int total, const auto& add, bool is_equation = false) const {
        weighted_sum test{total, first_numbers{weights_, size_of(cells_)}};
        if (is_equation) test.other_side_ = other_side_;
        add(cells_, test);
    }

    /// The terms of negative weight are its other side, and weigh at most 255 in a cell.
    constexpr void add_as_equation(const auto& add) const { add_as(0, add, true); }

private:
    cell_list cells_;
    int weights_[max_constraint_cells]{};
    std::uint8_t other_side_[max_constraint_cells]{};
};

/// A test with other words: `say(cells, its_own)` gives the explanation.
template <class Test, class Say>
struct worded : Test {
    Say say;

    constexpr worded(const Test& test, Say words) : Test(test), say(words) {}

    constexpr bool narrow(narrowing cells) const {
        return propagator_of<Test>(erase_test<Test>(*this), domains_of(cells));
    }
    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        return say(cells, explanation_of<Test>(*this, cells));
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<worded> /*exactly*/,
                                                   const worded& test, const modeller& among) {
        return describe_test<Test>(test, among);
    }
};

template <class Test, class Say>
inline constexpr bool narrows_fully<worded<Test, Say>> = true;

/// A test, for which the search takes a sharper one that means the same among the other rules.
template <class Test, class Sharper>
struct sharpened : Test {
    Sharper sharper;

    constexpr sharpened(const Test& test, const Sharper& for_search)
        : Test(test), sharper(for_search) {}

    constexpr bool narrow(narrowing cells) const {
        return propagate_test(sharper, domains_of(cells));
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<sharpened> /*exactly*/,
                                                   const sharpened& test, const modeller& among) {
        return describe_test(test.sharper, among);
    }
};

template <class Test, class Sharper>
inline constexpr bool narrows_fully<sharpened<Test, Sharper>> = true;

/// A failure reads as the phrase and the number, or else in the rule's own words.
template <class Test>
constexpr named<Test> naming(const std::string_view& phrase, int number, const Test& test,
                             bool is_given = true) {
    return {test, {is_given ? &phrase : nullptr, number}};
}

inline constexpr digit_bits odd_digits = 0x5555'5555;

constexpr int gap_between(int a, int b) { return a < b ? b - a : a - b; }

/// 0 for a low digit, 1 for a middle one and 2 for a high one. The middle takes up any odd number.
constexpr int third_of(int digit, int side) {
    const int outer = (side + 1) / 3;
    return digit <= outer ? 0 : digit <= side - outer ? 1 : 2;
}

SUDOKU_END

#endif
