#ifndef SUDOKU_DETAIL_RULES_WELL_FORMED_HPP
#define SUDOKU_DETAIL_RULES_WELL_FORMED_HPP

#include <sudoku/detail/rules/rule_reporter.hpp>

#include <cstdint>

// What is wrong with a rule set, whatever the board.
SUDOKU_BEGIN_DETAIL

/// The first thing wrong with a constraint's cells.
constexpr list_flaw find_flaw(const cell_list& cells, int side) {
    if (!cells.is_intact()) return flaw_of(cells);
    std::uint32_t seen[max_side]{};
    const std::uint8_t* pair = pairs_of(cells);
    for (const std::uint8_t* const end = pair + 2 * cells.size(); pair != end; pair += 2) {
        const cell at{pair[0], pair[1]};
        if (at.row >= side || at.column >= side) return {list_fault::off_board, at};
        if ((seen[at.row] >> at.column & 1U) != 0) return {list_fault::repeated, at};
        seen[at.row] |= std::uint32_t{1} << at.column;
    }
    return {cells.empty() ? list_fault::empty : list_fault::none, {}};
}

/// A constraint that fails on blanks is malformed, for it says nothing about any board.
template <class Visit>
struct form_judge {
    const digit_bits* blanks;
    const Visit& visit;

    constexpr bool operator()(const constraint_walk& walk, const cell_list& cells,
                              const any_test& test) const {
        const int side = walk.geometry.side;
        if (const list_flaw flaw = find_flaw(cells, side); flaw.cause != list_fault::none) {
            report_bad_list(walk, flaw, visit);
            return false;
        }
        const filling blank{blanks, static_cast<int>(cells.size()), side};
        if ((!test.forbids_repeats || blank.size() <= side) && test.call(test, blank)) return true;
        report_failure(walk, why::no_digits_satisfy, cells, test, blank, visit);
        return false;
    }
};

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool are_added_rules_well_formed(const Rules& rules, const Visit& visit) {
    digit_bits blanks[max_constraint_cells];
    for (digit_bits& options : blanks) options = digits_up_to(rules.side());
    judged_walk walk{rules, form_judge<Visit>{blanks, visit}};
    walk.skips_generated = true;
    walk.numbers_rules = !ignores_reasons<Visit>;
    walk_rules(added_to(rules), walk);
    if (walk.has_misfit) report_misfit_rule(walk, visit);
    return walk.is_going;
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
