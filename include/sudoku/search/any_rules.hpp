#ifndef SUDOKU_SEARCH_ANY_RULES_HPP
#define SUDOKU_SEARCH_ANY_RULES_HPP

#include <sudoku/rules/constraints.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/units.hpp>

// The one narrow interface between the search and a rule set. The search walks the rules once to
// build its model, and again whenever it needs a constraint that the model does not hold.
SUDOKU_BEGIN_DETAIL

/// The nth constraint of the nth rule.
struct rule_place {
    int rule = 0;
    int constraint = 0;
};

/// Puts a test in the model. False if it has to stay outside.
using describer = bool (*)(const any_test&, const modeller&);

/// A test is exact on full cells, so one of a cell or two makes a table.
constexpr bool describe_by_trial(const any_test& test, const modeller& among) {
    const int side = among.puzzle.side;
    if (test.forbids_repeats) among.all_differ();
    if (among.count == 1) {
        digit_bits options[] = {digits_up_to(side)};
        among.limit(0, supported_digits(test, options, 1, side, 0));
        among.puzzle.budget_left -= std::int64_t{4} * side;
    } else if (among.count == 2) {
        among.relate(0, 1, [&](int a, int b) {
            const digit_bits options[] = {bit_of(a), bit_of(b)};
            return (a != b || !test.forbids_repeats) && test.call(test, filling{options, 2, side});
        });
        among.puzzle.budget_left -= std::int64_t{4} * side * side;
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
constexpr describer describer_of() {
    if constexpr (requires(const Test& test, modeller among) {
                      put_in_model(std::type_identity<Test>{}, test, among);
                  }) {
        return [](const any_test& test, const modeller& among) -> bool {
            return put_in_model(std::type_identity<Test>{}, test_ref<Test>::in(test), among);
        };
    } else {
        return describe_by_trial;
    }
}

struct listed_constraint {
    const listed_cells& cells;
    const any_test& test;
    describer describe;
    test_propagator propagate;
};

/// Shows `use` each constraint from a place on, until it gives false.
struct search_visitor {
    shape geometry;
    rule_place from;
    bool (*use)(const search_visitor&, const listed_constraint&);
    rule_place at{};
    bool is_going = true;
    int passed = 0;  // rules and constraints, used or not
};

constexpr bool wants_next(search_visitor& visitor) {
    ++visitor.passed;
    if (visitor.at.rule == visitor.from.rule && visitor.at.constraint < visitor.from.constraint) {
        ++visitor.at.constraint;
        return false;
    }
    return visitor.is_going;
}

template <class Test>
constexpr void take(search_visitor& visitor, const listed_cells& cells,
                    const test_ref<Test>& test) {
    visitor.is_going =
        visitor.use(visitor, {cells, test, describer_of<Test>(), propagator_of<Test>()});
    ++visitor.at.constraint;
}

/// A visitor that calls `use(place, constraint)`.
template <class Use>
struct used_walk : search_visitor {
    Use own_use;

    constexpr used_walk(shape board, rule_place start, Use given)
        : search_visitor{board, start, call}, own_use(given) {}

    static constexpr bool call(const search_visitor& visitor, const listed_constraint& next) {
        return static_cast<const used_walk&>(visitor).own_use(visitor.at, next);
    }
};

class any_rules {
public:
    /// Calls `use(place, constraint)` as a `search_visitor` does, and gives the visitor as it
    /// ended.
    template <class Use>
    constexpr search_visitor walk_from(rule_place from, const Use& use) const {
        used_walk<const Use&> visitor{geometry_, from, use};
        walk_(*this, visitor);
        return static_cast<const search_visitor&>(visitor);
    }

    constexpr void model_units(model& puzzle) const { model_units_(*this, puzzle); }

protected:
    using walk_function = void (*)(const any_rules&, search_visitor&);
    using model_function = void (*)(const any_rules&, model&);

    constexpr any_rules(shape geometry, walk_function visitor, model_function units)
        : geometry_(geometry), walk_(visitor), model_units_(units) {}

private:
    shape geometry_;
    walk_function walk_;
    model_function model_units_;
};

/// The rules must be well formed.
template <class Rules>
class rules_ref : public any_rules {
public:
    constexpr explicit rules_ref(const Rules& rules)
        : any_rules(geometry_of(rules), walk_added, model_own_layout), rules_(rules) {}

private:
    static constexpr const Rules& in(const any_rules& base) {
        return static_cast<const rules_ref&>(base).rules_;
    }

    static constexpr void walk_added(const any_rules& base, search_visitor& visitor) {
        for_each_rule(added_to(in(base)), [&](const auto& one) {
            if (visitor.at.rule >= visitor.from.rule) {
                resolved(one, in(base))
                    .constraints(visitor.geometry, adder<search_visitor>{visitor});
            }
            if (visitor.is_going) visitor.at = {visitor.at.rule + 1, 0};
            ++visitor.passed;
            return visitor.is_going;
        });
    }

    static constexpr void model_own_layout(const any_rules& base, model& puzzle) {
        model_layout(layout_of(in(base)), puzzle);
    }

    const Rules& rules_;
};

constexpr int index_cells(const listed_cells& listed, int width, int* indexes) {
    const std::uint8_t* pair = listed.pairs;
    const int count = listed.count;
    for (int nth = 0; nth < count; ++nth, pair += 2) indexes[nth] = pair[0] * width + pair[1];
    return count;
}

SUDOKU_END

#endif
