#ifndef SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP
#define SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP

#include <sudoku/detail/rules/any_test.hpp>
#include <sudoku/rule_set.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// Walks the constraints of the added rules. Each rule's code is compiled once, for one kind of
// `add`, whichever checks a program calls.
SUDOKU_BEGIN_DETAIL

/// A constraint's cells, however its rule holds them.
struct listed_cells {
    const std::uint8_t* pairs;  // the row and the column of each in turn
    int count;
    list_flaw flaw;

    constexpr cell operator[](int nth) const {
        return {pairs[std::ptrdiff_t{2} * nth], pairs[2 * nth + 1]};
    }
};

struct rule_facts {
    const std::string_view* name;
    const std::string_view* expects = &why::is_broken;
    const std::string_view* needs = &why::nothing;
    bool is_numbered = false;
    bool is_generated = false;
};

template <class Rule>
concept can_misfit = requires(const Rule& one, shape geometry) { one.fits(geometry); };

/// Whether a message says which one of its name a rule is.
template <class Rule>
inline constexpr bool comes_in_numbers = !std::is_empty_v<Rule>;

template <class Rule>
inline constexpr rule_facts facts_of_rule = [] {
    rule_facts facts{&Rule::name};
    if constexpr (requires { &Rule::expects; }) facts.expects = &Rule::expects;
    if constexpr (can_misfit<Rule>) facts.needs = &Rule::needs;
    facts.is_numbered = comes_in_numbers<Rule>;
    facts.is_generated = std::derived_from<Rule, generated_rule>;
    return facts;
}();

/// A rule whose kind is known only at run time has an overload of its own.
template <class Rule>
constexpr const rule_facts& facts_about(const Rule& /*one*/) {
    return facts_of_rule<Rule>;
}

/// How many rules of one name have been passed.
struct name_count {
    const std::string_view* name;
    int passed;
};

struct constraint_walk {
    shape geometry;
    bool skips_generated = false;
    bool is_going = true;
    bool has_misfit = false;  // the rule in hand does not fit the board, which ended the walk
    bool numbers_rules = false;
    int number = 0;          // of the rule in hand, among those of its name
    std::uint8_t grid = 0;   // from 1, while a rule is walked in each of several
    std::uint8_t width = 0;  // of the board
    std::uint16_t names_seen = 0;
    name_count* names = nullptr;
    const rule_facts* rule = nullptr;
    bool (*judge)(const constraint_walk&, const listed_cells&, const any_test&) = nullptr;

    /// Whether to take this rule's constraints.
    constexpr bool enter(const rule_facts& next, bool fits) {
        rule = &next;
        if (numbers_rules) count_name(next.name);
        has_misfit = !fits;
        is_going = fits;
        return fits && !(skips_generated && next.is_generated);
    }

    constexpr void count_name(const std::string_view* name) {
        name_count* same = names;
        while (same != names + names_seen && *same->name != *name) ++same;
        if (same == names + names_seen) names[names_seen++] = {name, 0};
        number = same->passed++;
    }
};

/// What a rule gets as `add`. It hands each constraint to `take`, if the walk `wants_next`.
template <class Walk>
struct adder {
    Walk& walk;

    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& cells, const Test& test) const {
        if (!wants_next(walk)) return;
        if constexpr (std::same_as<Cells, cell_list>) {
            take(walk, {pairs_of(cells), static_cast<int>(cells.size()), flaw_of(cells)},
                 test_ref<Test>{test});
        } else if constexpr (std::same_as<Cells, cell[2]>) {  // a rule may have thousands
            const cell one = cells[0];
            const cell other = cells[1];
            if (((one.row | one.column | other.row | other.column) & -max_side) != 0) {
                return add_copy(cells, test);
            }
            const std::uint8_t pairs[] = {
                static_cast<std::uint8_t>(one.row), static_cast<std::uint8_t>(one.column),
                static_cast<std::uint8_t>(other.row), static_cast<std::uint8_t>(other.column)};
            take(walk, {pairs, 2, {}}, test_ref<Test>{test});
        } else {
            add_copy(cells, test);
        }
    }

    template <class Cells, class Test>
    SUDOKU_NOINLINE constexpr void add_copy(const Cells& cells, const Test& test) const {
        const cell_list copy(cells);
        take(walk, {pairs_of(copy), static_cast<int>(copy.size()), flaw_of(copy)},
             test_ref<Test>{test});
    }
};

constexpr bool wants_next(const constraint_walk& walk) { return walk.is_going; }

constexpr void take(constraint_walk& walk, const listed_cells& cells, const any_test& test) {
    walk.is_going = walk.judge(walk, cells, test);
}

template <class Rule>
constexpr bool walk_rule(const Rule& one, constraint_walk& walk) {
    bool fits = true;  // NOLINT(misc-const-correctness): it changes for some rules
    if constexpr (can_misfit<Rule>) fits = one.fits(walk.geometry);
    if (walk.enter(facts_about(one), fits))
        one.constraints(walk.geometry, adder<constraint_walk>{walk});
    return walk.is_going;
}

/// What the checks take in a rule's place.
template <class Rule, class Rules>
constexpr decltype(auto) settled(const Rule& one, const Rules& rules) {
    if constexpr (Rules::overlaps) {
        return settled_on(geometry_of(rules), one, rules);
    } else if constexpr (std::derived_from<Rule, unsettled_rule>) {
        return one.settled_among(rules);
    } else {
        return (one);
    }
}

template <class Rules>
constexpr void walk_rules(const Rules& rules, constraint_walk& walk) {
    for_each_rule(added_to(rules),
                  [&](const auto& one) { return walk_rule(settled(one, rules), walk); });
}

/// A walk that calls `judge(walk, cells, test, room)` for each constraint until that returns false.
/// There is `room` for the options of its cells.
template <class Added, class Judge>
struct judged_walk : constraint_walk {
    Judge own_judge;
    name_count own_names[kinds_of_rule<Added>];

    template <class Layout>
    constexpr judged_walk(const rule_set<Layout, Added>& rules, Judge given)
        : constraint_walk{geometry_of(rules)}, own_judge(given) {
        width = static_cast<std::uint8_t>(rules.columns());
        names = own_names;
        judge = judge_in_room<usual_size>;
    }

private:
    static constexpr int usual_size = 12;  // only a longer list takes more stack

    template <int Size>
    SUDOKU_NOINLINE static constexpr bool judge_in_room(const constraint_walk& walk,
                                                        const listed_cells& cells,
                                                        const any_test& test) {
        if constexpr (Size == usual_size) {
            if (cells.count > Size) return judge_in_room<max_constraint_cells>(walk, cells, test);
        }
        digit_bits room[std::size_t{Size}];
        return static_cast<const judged_walk&>(walk).own_judge(walk, cells, test, room);
    }
};

SUDOKU_END

#endif
