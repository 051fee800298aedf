#ifndef SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP
#define SUDOKU_DETAIL_RULES_CONSTRAINTS_HPP

#include <sudoku/rule_set.hpp>

// Walks the constraints of the added rules.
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

SUDOKU_END

#endif
