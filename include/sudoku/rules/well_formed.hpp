#ifndef SUDOKU_RULES_WELL_FORMED_HPP
#define SUDOKU_RULES_WELL_FORMED_HPP

#include <sudoku/rules/constraints.hpp>

#include <concepts>
#include <cstdint>

// Finds what is wrong with a rule set whatever the board, and words any fault of a rule. Reports
// are out of line, here and elsewhere, to keep what they need off the stack until then.
SUDOKU_BEGIN_DETAIL

constexpr finding finding_for(list_flaw flaw) {
    const std::int64_t row = std::int64_t{flaw.at.row} + 1;
    const std::int64_t column = std::int64_t{flaw.at.column} + 1;
    switch (flaw.cause) {
        case list_fault::null_text: return {.cause = &why::null_cells};
        case list_fault::bad_text: return {.cause = &why::bad_cell_name, .found = column};
        case list_fault::off_board:
            return {.cause = &why::cell_off_the_board, .found = row, .expected = column};
        case list_fault::in_a_hole:
            return {.cause = &why::cell_in_a_hole, .found = row, .expected = column};
        case list_fault::too_long:
            return {.cause = &why::too_many_cells, .expected = max_constraint_cells};
        case list_fault::repeated: return {.cause = &why::cell_listed_twice};
        default: return {.cause = &why::no_cells};
    }
}

/// Whether a visitor looks only at which cells are in a broken constraint, or at nothing.
template <class Visit>
inline constexpr bool ignores_reasons = std::same_as<Visit, stop_at_once>;

template <class Cells, class Visit>
constexpr bool report_rule(const check_visitor& visitor, finding& facts, const Cells& cells,
                           const Visit& visit) {
    facts.rule = visitor.rule->name;
    facts.index = visitor.rule->is_numbered ? visitor.number : why::unnumbered;
    facts.grid = visitor.grid;
    return visit(facts, cells);
}

/// The cells that a failure blames, as a range that takes no stack for a copy.
struct blamed_cells {
    const listed_cells& cells;
    const std::uint64_t* blamed;

    struct iterator {
        const blamed_cells& all;
        int nth;

        constexpr cell operator*() const { return all.cells[nth]; }
        constexpr void operator++() { nth = all.first_from(nth + 1); }
        constexpr bool operator!=(int end) const { return nth != end; }
    };

    constexpr iterator begin() const { return {*this, first_from(0)}; }
    constexpr int end() const { return cells.count; }

    constexpr int first_from(int nth) const {
        while (nth < cells.count && (blamed[nth / 64] >> nth % 64 & 1U) == 0) ++nth;
        return nth;
    }
};

template <>
struct range_item<blamed_cells> {
    using type = cell;
};

/// A test that failed: in its own words and numbers if it has them, else in the rule's.
template <class Visit>
SUDOKU_COLD constexpr bool report_failure(const check_visitor& visitor, const reason& cause,
                                          const listed_cells& cells, const any_test& test,
                                          filling held, const Visit& visit) {
    if constexpr (ignores_reasons<Visit>) {
        return visit(finding{.cause = &cause}, cells);
    } else {
        failure found = test.explain(held);
        const finding usual{.cause = &cause, .phrase = visitor.rule->expects};
        if (cause.kind != fault::malformed_rule) {
            if (!is_fault(found.facts)) found.facts = usual;
        } else if (std::string_view{found.facts.cause->code} == why::sum_out_of_reach.code) {
            // Of a constraint that fails on blanks, only this says anything.
            found = {{.cause = &why::no_digits_make_the_sum, .expected = found.facts.expected}};
        } else {
            found = {usual};
        }
        const blamed_cells blamed{cells, found.blamed};
        if (blamed.first_from(0) == cells.count)
            found.blamed[0] = found.blamed[1] = ~std::uint64_t{0};
        return report_rule(visitor, found.facts, blamed, visit);
    }
}

template <class Visit>
SUDOKU_COLD constexpr void report_misfit_rule(const check_visitor& visitor, const Visit& visit) {
    finding facts{.cause = &why::malformed, .phrase = visitor.rule->needs};
    report_rule(visitor, facts, no_cells{}, visit);
}

template <class Visit>
SUDOKU_COLD constexpr void report_bad_list(const check_visitor& visitor, list_flaw flaw,
                                           const Visit& visit) {
    finding facts = finding_for(flaw);
    const few_cells culprit{flaw.at};
    report_rule(visitor, facts, flaw.cause == list_fault::repeated ? culprit : no_cells{}, visit);
}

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

    constexpr bool operator()(const check_visitor& visitor, const listed_cells& cells,
                              const any_test& test, digit_bits* blanks) const {
        const int side = visitor.geometry.side;
        if (const list_flaw flaw = find_flaw(cells, layout.geometry());
            flaw.cause != list_fault::none) {
            report_bad_list(visitor, flaw, visit);
            return false;
        }
        if (passes_on_blanks(test, blanks, cells.count, side)) return true;
        report_failure(visitor, why::no_digits_satisfy, cells, test, {blanks, cells.count, side},
                       visit);
        return false;
    }
};

template <class Layout, class Visit>
form_judge(const Layout&, const Visit&) -> form_judge<Layout, Visit>;

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool are_added_rules_well_formed(const Rules& rules, const Visit& visit) {
    judge_of_constraints visitor{rules, form_judge{layout_of(rules), visit}};
    visitor.skips_generated = true;
    visitor.numbers_rules = !ignores_reasons<Visit>;
    if (visitor.passes(rules)) return true;
    if (visitor.has_misfit) report_misfit_rule(visitor, visit);
    return false;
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
