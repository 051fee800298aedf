#ifndef SUDOKU_RULES_CONSTRAINTS_HPP
#define SUDOKU_RULES_CONSTRAINTS_HPP

#include <sudoku/core/any_function.hpp>
#include <sudoku/core/finding.hpp>
#include <sudoku/rules/rule_set.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// The one traversal of a rule set's constraints, `visit_constraints`, and the visitor that the
// checks give it. The search has a visitor of its own. Both see each test as an `any_test`, so a
// rule's code is compiled once for each visitor, whichever checks a program calls.
SUDOKU_BEGIN_DETAIL

/// Why a test failed, and which of its cells are at fault: a bit for each, or none for all.
struct failure {
    finding facts;
    std::uint64_t blamed[2]{};
};

struct any_test;
struct domains;
class modeller;

/// What else may be asked of a type of test. Only a search has, and so compiles, the last two.
struct test_calls {
    failure (*explain)(const any_test&, filling);
    /// Puts it in the model. False if it has to stay outside.
    bool (*describe)(const any_test&, const modeller&) = nullptr;
    bool (*propagate)(const any_test&, domains&) = nullptr;
};

/// Words for a failure that a test has none for: the phrase, and then the number.
struct numbered_phrase {
    const std::string_view* phrase = nullptr;
    int number = 0;
};

template <class Test>
struct named : Test {
    numbered_phrase words;
};

struct any_test : any_function<bool(filling)> {
    const test_calls* calls;
    const numbered_phrase* words;
    bool forbids_repeats;
    bool is_exact;  // it passes only what can be completed, so then it passes on blanks too

    SUDOKU_COLD constexpr failure explain(filling cells) const {
        failure said = calls->explain(*this, cells);
        if (words != nullptr && words->phrase != nullptr && !is_fault(said.facts))
            said.facts = {
                .cause = &why::unmet_number, .expected = words->number, .phrase = words->phrase};
        return said;
    }
};

template <class Test>
inline constexpr bool is_exact_test = std::same_as<Test, all_different>;

template <class Test>
using test_ref = erased<any_test, const Test&>;

template <class Test>
constexpr test_ref<Test> erase_test(const Test& test, const test_calls* calls = nullptr,
                                    const numbered_phrase* words = nullptr) {
    return {{{test_ref<Test>::template run<>},
             calls,
             words,
             std::derived_from<Test, all_different>,
             is_exact_test<Test>},
            test};
}

constexpr failure leave_unexplained(const any_test& /*test*/, filling /*cells*/) { return {}; }

template <class Test>
concept explains_itself =
    requires(const Test& test, filling cells) { failure_in(test.explain(cells)); };

template <explains_itself Test>
SUDOKU_COLD constexpr failure ask_why(const any_test& test, filling cells) {
    return failure_in(static_cast<const test_ref<Test>&>(test).function.explain(cells));
}

template <class Test>
inline constexpr test_calls calls_for_checks{leave_unexplained};
template <explains_itself Test>
inline constexpr test_calls calls_for_checks<Test>{ask_why<Test>};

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

/// A constraint's cells, however its rule holds them.
struct listed_cells {
    const std::uint8_t* pairs;  // the row and the column of each in turn
    int count;
    list_flaw flaw;

    constexpr cell operator[](int nth) const {
        return {pairs[std::ptrdiff_t{2} * nth], pairs[2 * nth + 1]};
    }
};

/// Setters draw a line or a cage through cells that touch, and keep killer cages apart.
enum class rule_look : std::uint8_t { any, joined, cage };

/// What a message says of a rule.
struct rule_facts {
    const std::string_view* name;
    const std::string_view* expects = &why::is_broken;
    const std::string_view* needs = &why::nothing;
    bool is_numbered = false;
    bool is_generated = false;
    rule_look look = rule_look::any;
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
    if constexpr (requires { rule_look{Rule::look}; }) facts.look = Rule::look;
    facts.is_numbered = comes_in_numbers<Rule>;
    facts.is_generated = std::derived_from<Rule, generated_rule>;
    return facts;
}();

/// A rule whose kind is known only at run time has an overload of its own.
template <class Rule>
constexpr const rule_facts& facts_about(const Rule& /*one*/) {
    return facts_of_rule<Rule>;
}

/// What a rule gets as `add`. It hands each constraint to the visitor.
template <class Visitor>
struct adder {
    Visitor& visitor;

    template <class Test>
    static constexpr test_ref<Test> erased(const Test& test) {
        return erase_test(test, Visitor::template calls_for<Test>);
    }
    template <class Test>
    static constexpr test_ref<Test> erased(const named<Test>& test) {
        return erase_test<Test>(test, Visitor::template calls_for<Test>, &test.words);
    }

    constexpr void hand_over(const cell_list& cells, const any_test& test) const {
        visitor.take({pairs_of(cells), static_cast<int>(cells.size()), flaw_of(cells)}, test);
    }

    template <class Cells>
    SUDOKU_NOINLINE constexpr void hand_over(const Cells& cells, const any_test& test) const {
        hand_over(cell_list(cells), test);
    }

    /// A rule may have thousands of pairs.
    constexpr void hand_over(const cell (&pair)[2], const any_test& test) const {
        const cell one = pair[0];
        const cell other = pair[1];
        if (((one.row | one.column | other.row | other.column) & -max_side) != 0)
            return hand_over<cell[2]>(pair, test);
        const std::uint8_t pairs[] = {
            static_cast<std::uint8_t>(one.row), static_cast<std::uint8_t>(one.column),
            static_cast<std::uint8_t>(other.row), static_cast<std::uint8_t>(other.column)};
        visitor.take({pairs, 2, {}}, test);
    }

    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& cells, const Test& test) const {
        if (visitor.wants_constraint()) hand_over(cells, erased(test));
    }
};

/// A rule as it is among these rules: itself, unless it depends on them or there are several grids.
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

/// Shows a visitor the added rules in order, and the constraints of each. It has a `geometry`, and:
///
///   wants_rule()        whether to look at the next rule at all
///   enter(rule)         whether to take that rule's constraints
///   wants_constraint()  whether to look at the next of those
///   calls_for<Test>     the `test_calls` that it needs
///   take(cells, test)
///   leave()             after each rule; false ends the traversal
template <class Rules, class Visitor>
constexpr void visit_constraints(const Rules& rules, Visitor& visitor) {
    all_rules(added_to(rules), [&](const auto& listed) {
        if (visitor.wants_rule()) {
            const auto& one = resolved(listed, rules);
            if (visitor.enter(one)) one.constraints(visitor.geometry, adder<Visitor>{visitor});
        }
        return visitor.leave();
    });
}

/// How many rules of one name have been passed.
struct name_count {
    const std::string_view* name;
    int passed;
};

template <class Rules>
inline constexpr std::size_t kinds_of_rule_in =
    kinds_of_rule<std::remove_cvref_t<decltype(added_to(std::declval<const Rules&>()))>>;

/// Counts one more rule, and gives how many of its name came before it.
constexpr int count_name(const std::string_view* name, name_count* names, std::uint16_t& seen) {
    name_count* same = names;
    while (same != names + seen && *same->name != *name) ++same;
    if (same == names + seen) names[seen++] = {name, 0};
    return same->passed++;
}

/// The visitor of the checks. It calls itself with each constraint, until that gives false, and
/// knows which rule that is of.
struct check_visitor
    : any_function<bool(const check_visitor&, const listed_cells&, const any_test&)> {
    shape geometry;
    std::uint8_t width;  // of the board
    name_count* names;
    const rule_facts* rule = nullptr;
    int number = 0;  // of that rule, among those of its name
    std::uint16_t names_seen = 0;
    std::uint8_t grid = 0;  // from 1, while a rule is visited in each of several
    bool skips_generated = false;
    bool numbers_rules = false;
    bool is_going = true;
    bool has_misfit = false;  // the rule does not fit the board, which ended the traversal

    template <class Test>
    static constexpr const test_calls* calls_for = &calls_for_checks<Test>;

    static constexpr bool wants_rule() { return true; }

    template <class Rule>
    constexpr bool enter(const Rule& one) {
        rule = &facts_about(one);
        if (numbers_rules) number = count_name(rule->name, names, names_seen);
        if constexpr (can_misfit<Rule>) {
            has_misfit = !one.fits(geometry);
            is_going = !has_misfit;
        }
        return is_going && !(skips_generated && rule->is_generated);
    }

    constexpr bool wants_constraint() const { return is_going; }
    constexpr void take(const listed_cells& cells, const any_test& test) {
        is_going = call(*this, *this, cells, test);
    }
    constexpr bool leave() const { return is_going; }
};

/// Calls `judge(visitor, cells, test, room)`, with room for the options of the cells.
template <class Judge>
struct with_room {
    static constexpr int usual_size = 12;  // only a longer list takes more stack

    Judge judge;

    template <int Size = usual_size>
    SUDOKU_NOINLINE constexpr bool operator()(const check_visitor& visitor,
                                              const listed_cells& cells,
                                              const any_test& test) const {
        if constexpr (Size == usual_size) {
            if (cells.count > Size) return operator()<max_constraint_cells>(visitor, cells, test);
        }
        digit_bits room[std::size_t{Size}];
        return judge(visitor, cells, test, room);
    }
};

/// A `check_visitor` that hands each constraint of these rules to a judge.
template <class Rules, class Judge>
class judge_of_constraints : public erased<check_visitor, with_room<Judge>> {
public:
    constexpr judge_of_constraints(const Rules& rules, Judge judge)
        : erased<check_visitor, with_room<Judge>>{
              {{judge_of_constraints::template run<judge_of_constraints>},
               geometry_of(rules),
               static_cast<std::uint8_t>(rules.columns()),
               counts_},
              {judge}} {}

    /// False if the judge, or a rule that does not fit, stopped it.
    constexpr bool passes(const Rules& rules) {
        visit_constraints<Rules, check_visitor>(rules, *this);
        return this->is_going;
    }

private:
    name_count counts_[kinds_of_rule_in<Rules>];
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

SUDOKU_END

#endif
