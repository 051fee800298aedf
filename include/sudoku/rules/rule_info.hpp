#ifndef SUDOKU_RULES_RULE_INFO_HPP
#define SUDOKU_RULES_RULE_INFO_HPP

#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/constraints.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// The rules of a rule set as plain data, for a program that draws them or words them.
SUDOKU_BEGIN_DETAIL

constexpr cell_set set_of(const cell_list& cells) {
    cell_set members;
    for (const cell at : cells) members.insert(at);
    return members;
}

/// Up to one for each cell of a rule.
struct some_numbers {
    int count = 0;
    int numbers[max_constraint_cells]{};

    constexpr std::span<const int> all() const {
        return {numbers, static_cast<std::size_t>(count)};
    }
};

/// What a library rule fills in, by its `describe(data, geometry)`.
struct rule_data {
    const std::string_view* name = &why::nothing;
    int index = 0;
    rule_look look{};
    cell_list cells{};
    bool has_number = false;
    bool is_cut_short = false;  // for it has more cells or digits than fit
    int number = 0;
    some_numbers digits{};
    some_numbers weights{};
    some_numbers part_ends{};

    constexpr void start(const rule_facts& facts, int own_index) {
        name = facts.name;
        index = facts.is_numbered ? own_index : why::unnumbered;
        look = facts.look;
        clear(cells);
        has_number = is_cut_short = false;
        number = digits.count = weights.count = part_ends.count = 0;
    }
    constexpr void add_cell(cell at) {
        is_cut_short = cells.size() == max_constraint_cells;
        if (!is_cut_short) cells.push_back(at);
    }
    constexpr void set_number(int value) {
        has_number = true;
        number = value;
    }
    constexpr void add(some_numbers& to, int value) {
        is_cut_short = is_cut_short || to.count == max_constraint_cells;
        if (!is_cut_short) to.numbers[to.count++] = value;
    }
    constexpr void add_digit(int digit) { add(digits, digit); }
    constexpr void add_digits(digit_bits each) {
        for (; each != 0; each &= each - 1) add_digit(lowest(each));
    }
};

SUDOKU_END

SUDOKU_BEGIN

/// One rule as it was written. It owns its data. docs/rules.md says what each rule gives.
class rule_info {
public:
    /// As a `result` gives them: "cage", and which one of that name, counted from 0.
    constexpr std::string_view name() const { return *data_.name; }
    constexpr int index() const { return data_.index == why::unnumbered ? 0 : data_.index; }

    /// In the rule's own order. None for a rule about the whole board.
    constexpr const cell_list& cells() const& { return data_.cells; }
    constexpr cell_list cells() const&& { return data_.cells; }

    /// The number that it was given, such as a cage's sum. With none, `number()` is 0.
    constexpr bool has_number() const { return data_.has_number; }
    constexpr int number() const { return data_.number; }

    // These are views of this object, and empty for a rule that has none.

    /// The digits that it lists, repeats too.
    constexpr std::span<const int> digits() const { return data_.digits.all(); }
    /// Those of a sum, one for each cell.
    constexpr std::span<const int> weights() const { return data_.weights.all(); }
    /// For each part of a rule that is given in parts, how many cells there are up to its end.
    constexpr std::span<const int> part_ends() const { return data_.part_ends.all(); }

private:
    friend constexpr detail::rule_data& data_of(rule_info& one) { return one.data_; }

    detail::rule_data data_;
};

namespace detail {

/// A visitor that gathers the cells of a user's rule from its constraints.
struct cell_gatherer {
    rule_data& data;
    cell_set known{};

    template <class Test>
    static constexpr const test_calls* calls_for = nullptr;

    static constexpr bool wants_constraint() { return true; }
    constexpr void take(const listed_cells& cells, const any_test& /*test*/) {
        for (int nth = 0; nth < cells.count; ++nth) {
            if (!known.contains(cells[nth])) data.add_cell(cells[nth]);
            known.insert(cells[nth]);
        }
    }
};

template <class Rule, class Rules>
constexpr void describe_rule(const Rule& one, const Rules& rules, rule_data& data) {
    if constexpr (requires { one.describe(data, geometry_of(rules)); }) {
        one.describe(data, geometry_of(rules));
    } else if constexpr (!std::derived_from<Rule, generated_rule> &&
                         !std::derived_from<Rule, dependent_rule>) {
        if constexpr (can_misfit<Rule>) {
            if (!one.fits(geometry_of(rules))) return;
        }
        cell_gatherer gatherer{data};
        resolved(one, rules).constraints(geometry_of(rules), adder<cell_gatherer>{gatherer});
    }
}

/// Calls `use(rule_info)` for each added rule from the nth on, until that gives false.
template <class Rules, class Use>
constexpr void describe_rules(const Rules& rules, int nth, const Use& use) {
    if (rules.side() == 0) return;
    name_count names[kinds_of_rule_in<Rules>];
    std::uint16_t names_seen = 0;
    rule_info info;  // one for all, for clearing its digits would take most of the time
    rule_data& data = data_of(info);
    all_rules(added_to(rules), [&](const auto& one) {
        const rule_facts& facts = facts_about(one);
        const int index = count_name(facts.name, names, names_seen);
        if (nth-- > 0) return true;
        data.start(facts, index);
        describe_rule(one, rules, data);
        return use(info);
    });
}

struct rule_lister
    : why::usage<why::advice{
          "sudoku: pass (rules, visit), where visit takes a rule_info" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Layout, class Added, std::invocable<const rule_info&> Visit>
    constexpr void operator()(const rule_set<Layout, Added>& rules, Visit&& visit) const {
        describe_rules(rules, 0, [&](const rule_info& one) { return wants_more(visit, one); });
    }
};

}  // namespace detail

/// `for_each_rule(rules, visit)`: calls `visit(rule_info)` for each rule that was added to a rule
/// set, in order. A `visit` that returns `bool` stops it with false.
inline constexpr detail::rule_lister for_each_rule{};

SUDOKU_END

#endif
