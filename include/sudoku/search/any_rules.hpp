#ifndef SUDOKU_SEARCH_ANY_RULES_HPP
#define SUDOKU_SEARCH_ANY_RULES_HPP

#include <sudoku/rules/constraints.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/tally.hpp>
#include <sudoku/search/units.hpp>

// The one narrow interface between the search and a rule set. The search traverses the rules once
// to build its model, and again whenever it needs a constraint that the model does not hold.
SUDOKU_BEGIN_DETAIL

/// The nth constraint of the nth rule.
struct rule_place {
    int rule = 0;
    int constraint = 0;
};

/// A test is exact on full cells, so one of a cell or two makes a table.
SUDOKU_COLD constexpr bool describe_by_trial(const any_test& test, const modeller& among) {
    const int side = among.puzzle.side;
    if (test.forbids_repeats) among.all_differ();
    if (among.count == 1) {
        digit_bits options[] = {digits_up_to(side)};
        among.limit(0, supported_digits(test, options, 1, side, 0));
        among.puzzle.budget_left -= costs::calling_a_test * side;
    } else if (among.count == 2) {
        among.relate(0, 1, [&](int a, int b) {
            const digit_bits options[] = {bit_of(a), bit_of(b)};
            return (a != b || !test.forbids_repeats) && test.call(test, filling{options, 2, side});
        });
        among.puzzle.budget_left -= costs::calling_a_test * side * side;
    }
    return among.count <= 2;
}

constexpr bool put_in_model(std::type_identity<all_different> /*exactly*/, all_different /*test*/,
                            const modeller& among) {
    among.all_differ();
    return true;
}

/// The tag keeps a primitive's `put_in_model` from a derived test, which may mean something else.
template <class Test>
concept has_a_model = requires(const Test& test, modeller among) {
    put_in_model(std::type_identity<Test>{}, test, among);
};

template <has_a_model Test>
SUDOKU_COLD constexpr bool describe_exactly(const any_test& test, const modeller& among) {
    return put_in_model(std::type_identity<Test>{},
                        static_cast<const test_ref<Test>&>(test).function, among);
}

template <class Test>
inline constexpr auto describer_of = describe_by_trial;
template <has_a_model Test>
inline constexpr auto describer_of<Test> = describe_exactly<Test>;

/// It can explain too, for a puzzle that was read from text has only these.
template <class Test>
inline constexpr test_calls calls_for_search{calls_for_checks<Test>.explain, describer_of<Test>,
                                             propagator_of<Test>};

struct listed_constraint {
    const listed_cells& cells;
    const any_test& test;
};

/// The visitor of the search, for `visit_constraints`. It calls `use(place, constraint)` from a
/// place on, until that gives false.
struct search_visitor {
    using user = bool(rule_place, const listed_constraint&);

    shape geometry;
    const any_function<user>& use;
    rule_place from{};
    rule_range left_out{};
    rule_place at{};
    bool is_going = true;
    int passed = 0;  // rules and constraints, used or not

    constexpr bool wants_rule() const {
        return at.rule >= from.rule && !left_out.contains(at.rule);
    }
    static constexpr bool enter(const auto& /*rule*/) { return true; }

    constexpr bool wants_constraint() {
        ++passed;
        if (at.rule != from.rule || at.constraint >= from.constraint) return is_going;
        ++at.constraint;
        return false;
    }

    template <class Test>
    static constexpr const test_calls* calls_for = &calls_for_search<Test>;

    constexpr void take(const listed_cells& cells, const any_test& test) {
        is_going = use.call(use, at, {cells, test});
        ++at.constraint;
    }

    constexpr bool leave() {
        if (is_going) at = {at.rule + 1, 0};
        ++passed;
        return is_going;
    }
};

/// Where a traversal ended, and how far it had to go.
struct traversal_end {
    rule_place at;
    bool is_complete;
    int passed;
};

/// A rule set of any type. It must be well formed.
struct any_rules {
    shape geometry;
    const any_function<void(model&)>& model_units;
    const any_function<void(search_visitor&)>& traverse;

    /// Calls `use(place, constraint)` from a place on, until that gives false.
    constexpr traversal_end visit_from(rule_place from, rule_range left_out,
                                       const auto& use) const {
        const auto erased_use = erase<search_visitor::user>(use);
        search_visitor visitor{geometry, erased_use, from, left_out};
        traverse(visitor);
        return {visitor.at, visitor.is_going, visitor.passed};
    }
};

/// The two things that a search asks of a rule set.
template <class Rules>
struct rule_set_calls {
    const Rules& rules;

    constexpr void operator()(model& puzzle) const { model_layout(layout_of(rules), puzzle); }
    constexpr void operator()(search_visitor& visitor) const { visit_constraints(rules, visitor); }
};

/// Calls `use(any_rules)`.
template <class Rules, class Use>
constexpr auto with_any_rules(const Rules& rules, const Use& use) {
    const rule_set_calls<Rules> calls{rules};
    return use(any_rules{geometry_of(rules), erase<void(model&)>(calls),
                         erase<void(search_visitor&)>(calls)});
}

constexpr int index_cells(const listed_cells& listed, int width, int* indexes) {
    const std::uint8_t* pair = listed.pairs;
    const int count = listed.count;
    for (int nth = 0; nth < count; ++nth, pair += 2) indexes[nth] = pair[0] * width + pair[1];
    return count;
}

SUDOKU_END

#endif
