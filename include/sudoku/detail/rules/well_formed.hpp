#ifndef SUDOKU_DETAIL_RULES_WELL_FORMED_HPP
#define SUDOKU_DETAIL_RULES_WELL_FORMED_HPP

#include <sudoku/detail/rules/rule_reporter.hpp>

#include <cstdint>

// What is wrong with a rule set, whatever the board.
SUDOKU_BEGIN_DETAIL

/// The first thing wrong with a constraint's cells.
template <class Geometry>
SUDOKU_NOINLINE constexpr list_flaw find_flaw(const listed_cells& cells, const Geometry& geometry) {
    const auto [rows, columns] = size_of_board(geometry);
    if (cells.flaw.cause != list_fault::none) return cells.flaw;
    std::uint32_t seen[max_side]{};
    const std::uint8_t* pair = cells.pairs;
    for (const std::uint8_t* const end = &pair[std::ptrdiff_t{2} * cells.count]; pair != end;
         pair += 2) {
        const cell at{pair[0], pair[1]};
        if (at.row >= rows || at.column >= columns) return {list_fault::off_board, at};
        if (grids_at(geometry, at) == 0) return {list_fault::in_a_hole, at};
        if ((seen[at.row] >> at.column & 1U) != 0) return {list_fault::repeated, at};
        seen[at.row] |= std::uint32_t{1} << at.column;
    }
    return {cells.count == 0 ? list_fault::empty : list_fault::none, {}};
}

/// It fills the `room` with them.
constexpr bool passes_on_blanks(const any_test& test, digit_bits* room, int count, int side) {
    const digit_bits all = digits_up_to(side);
    for (int nth = 0; nth < count; ++nth) room[nth] = all;
    return (!test.forbids_repeats || count <= side) && test.call(test, {room, count, side});
}

/// A constraint that fails on blanks is malformed, for it says nothing about any board.
template <class Layout, class Visit>
struct form_judge {
    const Layout& layout;
    const Visit& visit;

    constexpr bool operator()(const constraint_walk& walk, const listed_cells& cells,
                              const any_test& test, digit_bits* blanks) const {
        const int side = walk.geometry.side;
        if (const list_flaw flaw = find_flaw(cells, layout.geometry());
            flaw.cause != list_fault::none) {
            report_bad_list(walk, flaw, visit);
            return false;
        }
        if (passes_on_blanks(test, blanks, cells.count, side)) return true;
        report_failure(walk, why::no_digits_satisfy, cells, test, {blanks, cells.count, side},
                       visit);
        return false;
    }
};

template <class Layout, class Visit>
form_judge(const Layout&, const Visit&) -> form_judge<Layout, Visit>;

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool are_added_rules_well_formed(const Rules& rules, const Visit& visit) {
    judged_walk walk{rules, form_judge{layout_of(rules), visit}};
    walk.skips_generated = true;
    walk.numbers_rules = !ignores_reasons<Visit>;
    walk_rules(rules, walk);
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
