#ifndef SUDOKU_DETAIL_RULES_WELL_FORMED_HPP
#define SUDOKU_DETAIL_RULES_WELL_FORMED_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/rules/constraints.hpp>
#include <sudoku/detail/rules/rule_reporter.hpp>

#include <concepts>

// What is wrong with a rule set, whatever the board.
SUDOKU_BEGIN_DETAIL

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
