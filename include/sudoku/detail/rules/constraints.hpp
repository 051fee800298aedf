#ifndef SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP
#define SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/board/adapter.hpp>
#include <sudoku/rule_set.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// Walks the constraints of the added rules, and finds what is wrong with a malformed one.
SUDOKU_BEGIN_DETAIL

/// Calls `visit(cells, test)` for each of a rule's constraints until it returns false.
template <rule Rule, class Visit>
constexpr bool for_each_constraint(const Rule& one, shape geometry, const Visit& visit) {
    bool going = true;
    const auto add = [&]<cell_range Cells, constraint_test Test>(const Cells& cells,
                                                                 const Test& test) {
        going = going && visit(cells, test);
    };
    one.constraints(geometry, add);
    return going;
}

/// The same for all the added rules of a set, which must be well formed.
template <class Rules, class Visit>
constexpr bool for_each_added_constraint(const Rules& rules, const Visit& visit) {
    const shape geometry = layout_of(rules).geometry();
    return for_each_rule(added_to(rules), [&](const auto& one) {
        return for_each_constraint(one, geometry, visit);
    });
}

constexpr finding finding_for(list_flaw flaw) {
    const std::int64_t row = std::int64_t{flaw.at.row} + 1;
    const std::int64_t column = std::int64_t{flaw.at.column} + 1;
    switch (flaw.cause) {
        case list_fault::null_text: return {.cause = &why::null_cells};
        case list_fault::bad_text: return {.cause = &why::bad_cell_name, .found = column};
        case list_fault::off_board:
            return {.cause = &why::cell_off_the_board, .found = row, .expected = column};
        case list_fault::too_long:
            return {.cause = &why::too_many_cells, .expected = max_constraint_cells};
        case list_fault::repeated: return {.cause = &why::cell_listed_twice};
        default: return {.cause = &why::no_cells};
    }
}

/// Passes the faults of the rule at `position` to `visit`, with its name and number filled in.
/// Reports are out of line, here and elsewhere, to keep what they need off the stack until then.
template <class Rule, class Added, class Visit>
struct rule_reporter {
    const Added& added;
    const Visit& visit;
    int position;

    template <class Cells>
    constexpr bool operator()(finding facts, const Cells& cells) const {
        facts.rule = &Rule::name;
        facts.numbered = !std::is_empty_v<Rule>;
        if constexpr (std::is_empty_v<Rule>) return visit(facts, cells);
        int left = position;
        for_each_rule(added, [&]<class Earlier>(const Earlier& /*rule*/) {
            if (left-- == 0) return false;
            if (Earlier::name == Rule::name) ++facts.index;
            return true;
        });
        return visit(facts, cells);
    }

    /// A test that failed: in its own words and numbers if it has them, else in the rule's.
    template <class Cells, class Test>
    SUDOKU_NOINLINE constexpr bool failed(const reason& cause, const Cells& cells, const Test& test,
                                          filling held) const {
        // NOLINTNEXTLINE(misc-const-correctness): it changes for some rules
        finding facts{.cause = &cause, .phrase = &why::is_broken};
        if constexpr (requires { &Rule::expects; }) facts.phrase = &Rule::expects;
        if constexpr (requires { explain(test, held, facts); }) explain(test, held, facts);
        return (*this)(facts, cells);
    }

    SUDOKU_NOINLINE constexpr void does_not_fit() const {
        (*this)({.cause = &why::malformed, .phrase = &Rule::needs}, no_cells{});
    }

    SUDOKU_NOINLINE constexpr void lists_badly(list_flaw flaw) const {
        const few_cells culprit{flaw.at};
        (*this)(finding_for(flaw), flaw.cause == list_fault::repeated ? culprit : no_cells{});
    }
};

/// Calls `judge(rule, reporter)` for each added rule until it returns false.
template <class Rules, class Visit, class Judge>
constexpr bool judge_rules(const Rules& rules, const Visit& visit, const Judge& judge) {
    using added_type = std::remove_cvref_t<decltype(added_to(rules))>;
    int position = 0;
    return for_each_rule(added_to(rules), [&]<class Rule>(const Rule& one) {
        return judge(one,
                     rule_reporter<Rule, added_type, Visit>{added_to(rules), visit, position++});
    });
}

/// The first thing wrong with a constraint's cells. `count` gets how many come before it.
template <class Cells>
SUDOKU_NOINLINE constexpr list_flaw find_flaw(const Cells& cells, int side, int& count) {
    if constexpr (std::same_as<Cells, cell_list>) {
        if (!cells.is_intact()) return flaw_of(cells);
    }
    cell_set seen;
    for (const cell at : cells) {
        if (!is_on_board(at, side)) return {list_fault::off_board, at};
        if (seen.contains(at)) return {list_fault::repeated, at};
        if (++count > max_constraint_cells) return {list_fault::too_long, at};
        seen.insert(at);
    }
    return {count == 0 ? list_fault::empty : list_fault::none, {}};
}

/// `blanks` has every digit for each cell. A constraint that fails on those is malformed, for it
/// says nothing about any board.
template <class Rule, class Reporter>
constexpr bool is_well_formed(const Rule& one, shape geometry, const digit_bits* blanks,
                              const Reporter& report) {
    if constexpr (requires { one.fits(geometry); }) {
        if (!one.fits(geometry)) {
            report.does_not_fit();
            return false;
        }
    }
    if constexpr (std::derived_from<Rule, generated_rule>) {
        return true;
    } else {
        return for_each_constraint(
            one, geometry, [&]<class Test>(const auto& cells, const Test& test) {
                int count = 0;
                const list_flaw flaw = find_flaw(cells, geometry.side, count);
                const filling blank{blanks, count, geometry.side};
                if (flaw.cause != list_fault::none) {
                    report.lists_badly(flaw);
                } else if ((std::derived_from<Test, all_different> && count > geometry.side) ||
                           !test(blank)) {
                    report.failed(why::no_digits_satisfy, cells, test, blank);
                } else {
                    return true;
                }
                return false;
            });
    }
}

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool are_added_rules_well_formed(const Rules& rules, const Visit& visit) {
    const shape geometry = layout_of(rules).geometry();
    digit_bits blanks[max_constraint_cells];
    for (digit_bits& options : blanks) options = digits_up_to(geometry.side);
    return judge_rules(rules, visit, [&](const auto& one, const auto& report) {
        return is_well_formed(one, geometry, blanks, report);
    });
}

/// Calls `visit(facts, cells)` for the first flaw in a rule set, if there is one.
template <class Rules, class Visit>
constexpr bool are_well_formed(const Rules& rules, const Visit& visit) {
    const auto& layout = layout_of(rules);
    if constexpr (Rules::fixed_side == 0) {
        if (!layout.is_well_formed()) {
            layout.report_flaw(visit);
            return false;
        }
    }
    if constexpr (Rules::can_add_rules) {
        return are_added_rules_well_formed(rules, visit);
    } else {
        return true;
    }
}

SUDOKU_END

#endif
