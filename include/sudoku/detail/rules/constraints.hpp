#ifndef SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP
#define SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP

#include <sudoku/detail/rules/any_test.hpp>
#include <sudoku/rule_set.hpp>

#include <concepts>
#include <string_view>
#include <type_traits>

// Walks the constraints of the added rules. Each rule's code is compiled once, for one kind of
// `add`, whichever checks a program calls.
SUDOKU_BEGIN_DETAIL

struct rule_facts {
    const std::string_view* name;
    const std::string_view* expects = &why::is_broken;
    const std::string_view* needs = &why::nothing;
    bool is_numbered = false;
    bool is_generated = false;
};

template <class Rule>
inline constexpr rule_facts facts_of_rule = [] {
    rule_facts facts{&Rule::name};
    if constexpr (requires { &Rule::expects; }) facts.expects = &Rule::expects;
    if constexpr (requires(const Rule& one) { one.fits(shape{}); }) facts.needs = &Rule::needs;
    facts.is_numbered = !std::is_empty_v<Rule>;
    facts.is_generated = std::derived_from<Rule, generated_rule>;
    return facts;
}();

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
    int number = 0;  // of the rule in hand, among those of its name
    int names_seen = 0;
    name_count* names = nullptr;
    const rule_facts* rule = nullptr;
    bool (*judge)(const constraint_walk&, const cell_list&, const any_test&) = nullptr;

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

/// What a rule gets as `add`. It shows `Walk::take` the cells as a list, and the test.
template <class Walk>
struct adder {
    Walk& walk;

    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& cells, const Test& test) const {
        if (!wants_next(walk)) return;
        if constexpr (std::same_as<Cells, cell_list>) {
            take(walk, cells, test_ref<Test>{test});
        } else if constexpr (std::same_as<Cells, cell[2]>) {  // thousands, so steps count
            cell_list pair;
            pair.push_back(cells[0]), pair.push_back(cells[1]);
            take(walk, pair, test_ref<Test>{test});
        } else {
            take(walk, cell_list(cells), test_ref<Test>{test});
        }
    }
};

constexpr bool wants_next(const constraint_walk& walk) { return walk.is_going; }

constexpr void take(constraint_walk& walk, const cell_list& cells, const any_test& test) {
    walk.is_going = walk.judge(walk, cells, test);
}

template <class Added>
constexpr void walk_rules(const Added& added, constraint_walk& walk) {
    for_each_rule(added, [&]<class Rule>(const Rule& one) {
        bool fits = true;  // NOLINT(misc-const-correctness): it changes for some rules
        if constexpr (requires { one.fits(walk.geometry); }) fits = one.fits(walk.geometry);
        if (walk.enter(facts_of_rule<Rule>, fits)) {
            one.constraints(walk.geometry, adder<constraint_walk>{walk});
        }
        return walk.is_going;
    });
}

/// A walk that calls `judge(walk, cells, test)` for each constraint until that returns false.
template <class Added, class Judge>
struct judged_walk : constraint_walk {
    Judge own_judge;
    name_count own_names[kinds_of_rule<Added>]{};

    template <class Layout>
    constexpr judged_walk(const rule_set<Layout, Added>& rules, Judge given)
        : constraint_walk{layout_of(rules).geometry()}, own_judge(given) {
        names = own_names;
        judge = [](const constraint_walk& walk, const cell_list& cells, const any_test& test) {
            return static_cast<const judged_walk&>(walk).own_judge(walk, cells, test);
        };
    }
};

SUDOKU_END

#endif
