#ifndef SUDOKU_DETAIL_RULES_RULE_REPORTER_HPP
#define SUDOKU_DETAIL_RULES_RULE_REPORTER_HPP

#include <sudoku/detail/report/visitors.hpp>
#include <sudoku/rule_set.hpp>

#include <cstdint>
#include <type_traits>

// Turns what is wrong with an added rule into a finding.
SUDOKU_BEGIN_DETAIL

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
        if constexpr (std::is_empty_v<Rule>) {
            facts.numbered = false;
        } else {
            int left = position;
            for_each_rule(added, [&]<class Earlier>(const Earlier& /*rule*/) {
                if (left-- == 0) return false;
                if (Earlier::name == Rule::name) ++facts.index;
                return true;
            });
        }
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

SUDOKU_END

#endif
