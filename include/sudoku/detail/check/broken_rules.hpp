#ifndef SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP
#define SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP

#include <sudoku/detail/rules/options.hpp>
#include <sudoku/detail/rules/rule_reporter.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

template <class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats(const constraint_walk& walk, const cell_list& cells,
                                              filling held, const Visit& visit) {
    for (int later = 1; later < held.size(); ++later) {
        int earlier = later - 1;
        while (earlier >= 0 && held[earlier] != held[later]) --earlier;
        if (earlier < 0 || held[later] == 0) continue;
        finding facts{.cause = &why::repeats, .digit = held[later]};
        const few_cells both{cells[static_cast<std::size_t>(earlier)],
                             cells[static_cast<std::size_t>(later)]};
        if (!report_rule(walk, facts, both, visit)) return false;
    }
    return true;
}

template <class Visit>
struct board_judge {
    const std::uint8_t* digits;
    digit_bits* options;
    const Visit& visit;

    constexpr bool operator()(const constraint_walk& walk, const cell_list& cells,
                              const any_test& test) const {
        const filling held = gather_options(cells, digits, walk.geometry.side, options);
        if (test.forbids_repeats && has_repeat(options, held.size())) {
            return report_repeats(walk, cells, held, visit);
        }
        return test.call(test, held) || report_failure(walk, why::broken, cells, test, held, visit);
    }
};

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool scan_added_rules(const Rules& rules, const std::uint8_t* digits,
                                                const Visit& visit) {
    digit_bits options[max_constraint_cells];
    judged_walk walk{rules, board_judge<Visit>{digits, options, visit}};
    walk.numbers_rules = !ignores_reasons<Visit>;
    walk_rules(added_to(rules), walk);
    return walk.is_going;
}

SUDOKU_END

#endif
