#ifndef SUDOKU_RULES_CONSTRAINTS_HPP
#define SUDOKU_RULES_CONSTRAINTS_HPP

#include <sudoku/core/finding.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/rules/rule_set.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// One face for every test, so that what judges constraints is compiled once.
SUDOKU_BEGIN_DETAIL

/// Why a test failed, and which of its cells are at fault: a bit for each, or none for all.
struct failure {
    finding facts;
    std::uint64_t blamed[2]{};
};

struct any_test {
    bool (*call)(const any_test&, filling);
    void (*explain)(const any_test&, filling, failure&);
    bool forbids_repeats;
    bool is_exact;  // it passes only what can be completed, so then it passes on blanks too
};

template <class Test>
inline constexpr bool is_exact_test = std::same_as<Test, all_different>;

constexpr void leave_unexplained(const any_test& /*test*/, filling /*cells*/, failure& /*why*/) {}

template <class Test>
struct test_ref : any_test {
    const Test& test;

    constexpr explicit test_ref(const Test& given)
        : any_test{run, leave_unexplained, std::derived_from<Test, all_different>,
                   is_exact_test<Test>},
          test(given) {
        if constexpr (requires(filling cells, failure why) {
                          fill_in(given.explain(cells), why);
                      }) {
            explain = ask_why;
        }
    }

    static constexpr const Test& in(const any_test& base) {
        return static_cast<const test_ref&>(base).test;
    }

private:
    static constexpr bool run(const any_test& base, filling cells) {
        return static_cast<const test_ref&>(base).test(cells);
    }
    SUDOKU_COLD static constexpr void ask_why(const any_test& base, filling cells, failure& why) {
        fill_in(in(base).explain(cells), why);
    }
};

/// Those of one cell's options with which the test still passes.
constexpr digit_bits supported_digits(const any_test& test, digit_bits* options, int count,
                                      int side, int index) {
    const digit_bits before = options[index];
    digit_bits kept = 0;
    for (digit_bits rest = before; rest != 0; rest &= rest - 1) {
        options[index] = rest & (0 - rest);
        if (test.call(test, filling{options, count, side})) kept |= options[index];
    }
    options[index] = before;
    return kept;
}

// Walks the constraints of the added rules. Each rule's code is compiled once, for one kind of
// `add`, whichever checks a program calls.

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

struct check_visitor {
    shape geometry;
    bool skips_generated = false;
    bool is_going = true;
    bool has_misfit = false;  // the rule in hand does not fit the board, which ended the visitor
    bool numbers_rules = false;
    int number = 0;          // of the rule in hand, among those of its name
    std::uint8_t grid = 0;   // from 1, while a rule is walked in each of several
    std::uint8_t width = 0;  // of the board
    std::uint16_t names_seen = 0;
    name_count* names = nullptr;
    const rule_facts* rule = nullptr;
    bool (*judge)(const check_visitor&, const listed_cells&, const any_test&) = nullptr;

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

/// For each cell of a constraint, the digits that it may still take on this board. A bad cell is as
/// a blank.
constexpr filling gather_options(const listed_cells& cells, const std::uint8_t* digits,
                                 const check_visitor& visitor, digit_bits* options) {
    const int side = visitor.geometry.side;
    const int width = visitor.width;
    const std::uint8_t* pair = cells.pairs;
    const int count = cells.count;
    const digit_bits all = digits_up_to(side);
    for (int nth = 0; nth < count; ++nth, pair += 2) {
        const int digit = digits[pair[0] * width + pair[1]];
        options[nth] = digit == 0 || digit > side ? all : digit_bits{1} << (digit - 1);
    }
    return {options, count, side};
}

/// What a rule gets as `add`. It hands each constraint to `take`, if the visitor `wants_next`.
template <class Visitor>
struct adder {
    Visitor& visitor;

    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& cells, const Test& test) const {
        if (!wants_next(visitor)) return;
        if constexpr (std::same_as<Cells, cell_list>) {
            take(visitor, {pairs_of(cells), static_cast<int>(cells.size()), flaw_of(cells)},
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
            take(visitor, {pairs, 2, {}}, test_ref<Test>{test});
        } else {
            add_copy(cells, test);
        }
    }

    template <class Cells, class Test>
    SUDOKU_NOINLINE constexpr void add_copy(const Cells& cells, const Test& test) const {
        const cell_list copy(cells);
        take(visitor, {pairs_of(copy), static_cast<int>(copy.size()), flaw_of(copy)},
             test_ref<Test>{test});
    }
};

constexpr bool wants_next(const check_visitor& visitor) { return visitor.is_going; }

constexpr void take(check_visitor& visitor, const listed_cells& cells, const any_test& test) {
    visitor.is_going = visitor.judge(visitor, cells, test);
}

template <class Rule>
constexpr bool walk_rule(const Rule& one, check_visitor& visitor) {
    bool fits = true;  // NOLINT(misc-const-correctness): it changes for some rules
    if constexpr (can_misfit<Rule>) fits = one.fits(visitor.geometry);
    if (visitor.enter(facts_about(one), fits))
        one.constraints(visitor.geometry, adder<check_visitor>{visitor});
    return visitor.is_going;
}

/// What the checks take in a rule's place.
template <class Rule, class Rules>
constexpr decltype(auto) resolved(const Rule& one, const Rules& rules) {
    if constexpr (Rules::overlaps) {
        return resolved_on(geometry_of(rules), one, rules);
    } else if constexpr (std::derived_from<Rule, dependent_rule>) {
        return one.resolved_among(rules);
    } else {
        return (one);
    }
}

template <class Rules>
constexpr void walk_rules(const Rules& rules, check_visitor& visitor) {
    for_each_rule(added_to(rules),
                  [&](const auto& one) { return walk_rule(resolved(one, rules), visitor); });
}

/// A visitor that calls `judge(visitor, cells, test, room)` for each constraint until that returns
/// false. There is `room` for the options of its cells.
template <class Added, class Judge>
struct judged_walk : check_visitor {
    Judge own_judge;
    name_count own_names[kinds_of_rule<Added>];

    template <class Layout>
    constexpr judged_walk(const rule_set<Layout, Added>& rules, Judge given)
        : check_visitor{geometry_of(rules)}, own_judge(given) {
        width = static_cast<std::uint8_t>(rules.columns());
        names = own_names;
        judge = judge_in_room<usual_size>;
    }

private:
    static constexpr int usual_size = 12;  // only a longer list takes more stack

    template <int Size>
    SUDOKU_NOINLINE static constexpr bool judge_in_room(const check_visitor& visitor,
                                                        const listed_cells& cells,
                                                        const any_test& test) {
        if constexpr (Size == usual_size) {
            if (cells.count > Size)
                return judge_in_room<max_constraint_cells>(visitor, cells, test);
        }
        digit_bits room[std::size_t{Size}];
        return static_cast<const judged_walk&>(visitor).own_judge(visitor, cells, test, room);
    }
};

SUDOKU_END

#endif
