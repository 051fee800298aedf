#ifndef SUDOKU_DETAIL_CONSTRAINTS_HPP
#define SUDOKU_DETAIL_CONSTRAINTS_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/adapter.hpp>
#include <sudoku/rule_set.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// Walks the constraints of the added rules, and finds what is wrong with a malformed one.
namespace sudoku::detail {
inline namespace SUDOKU_ISA {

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

/// Names the rule at `position` in `facts`, and counts the earlier ones of the same name.
template <class Rule, class Added>
constexpr void blame(finding& facts, const Added& added, int position) {
    facts.rule = &Rule::name;
    facts.numbered = !std::is_empty_v<Rule>;
    for_each_rule(added, [&]<class Earlier>(const Earlier& /*rule*/) {
        if (position-- == 0) return false;
        if (Earlier::name == Rule::name) ++facts.index;
        return true;
    });
}

/// Why a test failed: in its own words and numbers if it has them, else in the rule's.
template <class Rule, class Test>
constexpr finding explain(const Test& test, filling cells, const reason& otherwise) {
    finding facts{.cause = &otherwise, .phrase = &why::is_broken};
    if constexpr (requires { &Rule::expects; }) facts.phrase = &Rule::expects;
    if constexpr (requires { explain_further(test, cells, facts); }) {
        explain_further(test, cells, facts);
    }
    return facts;
}

constexpr finding off_the_board(cell at) {
    return {.cause = &why::cell_off_the_board,
            .found = std::int64_t{at.row} + 1,
            .expected = std::int64_t{at.column} + 1};
}

inline constexpr finding too_many_cells{.cause = &why::too_many_cells,
                                        .expected = max_constraint_cells};

constexpr finding finding_for(list_flaw flaw) {
    if (flaw.kind == list_flaw::cause::off_board) return off_the_board(flaw.at);
    if (flaw.kind == list_flaw::cause::null_text) return {.cause = &why::null_cells};
    if (flaw.kind == list_flaw::cause::too_long) return too_many_cells;
    return {.cause = &why::bad_cell_name, .found = flaw.at.column + 1};
}

/// Gives the number of cells, or calls `report(facts, cells)` and gives 0.
template <class Cells, class Report>
constexpr int count_sound_cells(const Cells& cells, int side, const Report& report) {
    const auto refuse = [&](const finding& facts, few_cells where = {}) {
        report(facts, where);
        return 0;
    };
    if constexpr (std::same_as<Cells, cell_list>) {
        if (!cells.is_intact()) return refuse(finding_for(flaw_of(cells)));
    }
    cell_set seen;
    int count = 0;
    for (const cell at : cells) {
        if (!is_on_board(at, side)) return refuse(off_the_board(at));
        if (seen.contains(at)) return refuse({.cause = &why::cell_listed_twice}, {at});
        if (++count > max_constraint_cells) return refuse(too_many_cells);
        seen.insert(at);
    }
    return count > 0 ? count : refuse({.cause = &why::no_cells});
}

/// A constraint that fails while its cells are all blank says nothing about any board.
template <class Rule, class Cells, class Test, class Report>
constexpr bool can_be_met(const Cells& cells, int count, const Test& test, int side,
                          const Report& report) {
    digit_bits options[max_constraint_cells];
    options[0] = digits_up_to(side);
    for (int index = 1; index < count; ++index) options[index] = options[0];
    const filling blank{options, count, side};
    if ((!std::derived_from<Test, all_different> || count <= side) && test(blank)) return true;
    report(explain<Rule>(test, blank, why::no_digits_satisfy), cells);
    return false;
}

template <class Rule, class Report>
constexpr bool is_well_formed(const Rule& one, shape geometry, const Report& report) {
    if constexpr (requires { one.fits(geometry); }) {
        if (!one.fits(geometry)) {
            report({.cause = &why::malformed, .phrase = &Rule::needs}, no_cells{});
            return false;
        }
    }
    if constexpr (std::derived_from<Rule, generated_rule>) {
        return true;
    } else {
        return for_each_constraint(one, geometry, [&](const auto& cells, const auto& test) {
            const int count = count_sound_cells(cells, geometry.side, report);
            return count > 0 && can_be_met<Rule>(cells, count, test, geometry.side, report);
        });
    }
}

/// Calls `judge(rule, report)` for each added rule until it returns false. Its `report(facts,
/// cells)` goes to `visit` with the rule's name and number filled in.
template <class Rules, class Visit, class Judge>
constexpr bool judge_rules(const Rules& rules, const Visit& visit, const Judge& judge) {
    int position = 0;
    return for_each_rule(added_to(rules), [&]<class Rule>(const Rule& one) {
        const auto report = [&, own = position++](finding facts, const auto& cells) {
            blame<Rule>(facts, added_to(rules), own);
            return visit(facts, cells);
        };
        return judge(one, report);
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
        return judge_rules(rules, visit, [&](const auto& one, const auto& report) {
            return is_well_formed(one, layout.geometry(), report);
        });
    } else {
        return true;
    }
}

}  // namespace SUDOKU_ISA
}  // namespace sudoku::detail

#endif
