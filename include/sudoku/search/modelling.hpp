#ifndef SUDOKU_SEARCH_MODELLING_HPP
#define SUDOKU_SEARCH_MODELLING_HPP

#include <sudoku/search/state.hpp>

// Builds the model of a search, in pieces so small that a proof can pause between any two: the
// units, the rules, what follows from them, and last which constraints watch each cell.
SUDOKU_BEGIN_DETAIL

/// False if it paused.
SUDOKU_COLD constexpr bool model_rules(search_space& space, const any_rules& rules,
                                       std::int64_t pause_at) {
    const traversal_end end = rules.visit_from(
        space.next_rule, space.left_out, [&](rule_place at, const listed_constraint& listed) {
            int members[max_constraint_cells];
            const modeller among{space, members, index_cells(listed.cells, space.width, members)};
            space.budget_left -= costs::modelling_a_constraint + among.count;
            if (!listed.test.calls->describe(listed.test, among)) {
                const constraint outside = among.begin(constraint_kind::outside);
                space.push(at.rule);
                space.push(at.constraint);
                among.finish(outside);
                space.tells_digits_apart = true;
            }
            space.overflow = at;
            return !space.is_full && space.budget_left >= pause_at;
        });
    space.next_rule = end.at;
    space.stated_count = space.constraint_count;
    space.has_overflow = space.is_full;
    space.tells_digits_apart = space.tells_digits_apart || space.is_full;
    return end.is_complete || space.is_full;
}

/// Until there are dead ends, a cell's links count as likely causes. So do its small constraints.
SUDOKU_COLD constexpr void guess_failures(search_space& space) {
    std::uint32_t* const failures = space.failures;
    for (int index = 0; index < space.area; ++index) {
        failures[index] = failure_weight;
        for (int link = space.cells[index].first_link; link != none;
             link = space.pool[link + next_link]) {
            failures[index] +=
                failure_weight *
                count_of(static_cast<std::uint32_t>(space.pool[link + linked_cells]));
        }
    }
}

/// Tells each cell its constraints.
SUDOKU_COLD constexpr void watch_constraints(search_space& space) {
    cell_word* const watchers = space.watchers;
    std::uint32_t* const failures = space.failures;
    const std::uint32_t weight = space.dead_ends == 0 ? 4 * failure_weight : 0;
    if (space.dead_ends == 0) guess_failures(space);
    for (int word = 0; word < space.area * due_words; ++word) watchers[word] = 0;
    for (int nth = 0; nth < space.constraint_count; ++nth) {
        const constraint one = space.constraints[nth];
        const int word = nth % due_bits / 64;
        const cell_word bit = cell_word{1} << nth % 64;
        const std::uint32_t share = weight / one.count;
        for (const int *next = space.cells_of(one), *const end = next + one.count; next != end;
             ++next) {
            watchers[*next * due_words + word] |= bit;
            failures[*next] += share;
        }
        if (one.kind < constraint_kind::crossing) space.eager[word] |= bit;
        space.budget_left -= costs::watching_a_constraint + one.count;
    }
}

SUDOKU_COLD constexpr void build_next(search_space& space, const any_rules& rules,
                                      std::int64_t pause_at) {
    bool goes_on = false;
    switch (space.phase) {
        case search_phase::units: rules.model_units(space); break;
        case search_phase::rules: goes_on = !model_rules(space, rules, pause_at); break;
        case search_phase::regions:
            goes_on = space.derive_from_regions(space, space.batch++);
            break;
        case search_phase::sums: goes_on = space.derive_from_sums(space, space.batch++); break;
        default: watch_constraints(space);
    }
    if (goes_on) return;
    space.phase = static_cast<search_phase>(static_cast<int>(space.phase) + 1);
    space.batch = 0;
}

SUDOKU_END

#endif
