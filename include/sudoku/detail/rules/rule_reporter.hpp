#ifndef SUDOKU_DETAIL_RULES_RULE_REPORTER_HPP
#define SUDOKU_DETAIL_RULES_RULE_REPORTER_HPP

#include <sudoku/detail/rules/constraints.hpp>

#include <concepts>
#include <cstdint>

// Turns what is wrong with the rule in hand into a finding. Reports are out of line, here and
// elsewhere, to keep what they need off the stack until then.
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
constexpr bool report_rule(const constraint_walk& walk, finding& facts, const Cells& cells,
                           const Visit& visit) {
    facts.rule = walk.rule->name;
    facts.index = walk.rule->is_numbered ? walk.number : why::unnumbered;
    facts.grid = walk.grid;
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
SUDOKU_COLD constexpr bool report_failure(const constraint_walk& walk, const reason& cause,
                                          const listed_cells& cells, const any_test& test,
                                          filling held, const Visit& visit) {
    if constexpr (ignores_reasons<Visit>) {
        return visit(finding{.cause = &cause}, cells);
    } else {
        failure found{{.cause = &cause, .phrase = walk.rule->expects}};
        test.explain(test, held, found);
        const blamed_cells blamed{cells, found.blamed};
        if (blamed.first_from(0) == cells.count)
            found.blamed[0] = found.blamed[1] = ~std::uint64_t{0};
        return report_rule(walk, found.facts, blamed, visit);
    }
}

template <class Visit>
SUDOKU_COLD constexpr void report_misfit_rule(const constraint_walk& walk, const Visit& visit) {
    finding facts{.cause = &why::malformed, .phrase = walk.rule->needs};
    report_rule(walk, facts, no_cells{}, visit);
}

template <class Visit>
SUDOKU_COLD constexpr void report_bad_list(const constraint_walk& walk, list_flaw flaw,
                                           const Visit& visit) {
    finding facts = finding_for(flaw);
    const few_cells culprit{flaw.at};
    report_rule(walk, facts, flaw.cause == list_fault::repeated ? culprit : no_cells{}, visit);
}

SUDOKU_END

#endif
