#ifndef SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP
#define SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP

#include <sudoku/detail/rules/well_formed.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// For each cell, the digits that it may still take. A bad cell is as a blank.
constexpr filling gather_options(const listed_cells& cells, const std::uint8_t* digits,
                                 const constraint_walk& walk, digit_bits* options) {
    const int side = walk.geometry.side;
    const int width = walk.width;
    const std::uint8_t* pair = cells.pairs;
    const int count = cells.count;
    const digit_bits all = digits_up_to(side);
    for (int nth = 0; nth < count; ++nth, pair += 2) {
        const int digit = digits[pair[0] * width + pair[1]];
        options[nth] = digit == 0 || digit > side ? all : digit_bits{1} << (digit - 1);
    }
    return {options, count, side};
}

template <class Visit>
SUDOKU_NOINLINE constexpr bool report_repeats(const constraint_walk& walk,
                                              const listed_cells& cells, filling held,
                                              const Visit& visit) {
    for (int later = 1; later < held.size(); ++later) {
        int earlier = later - 1;
        while (earlier >= 0 && held[earlier] != held[later]) --earlier;
        if (earlier < 0 || held[later] == 0) continue;
        finding facts{.cause = &why::repeats, .digit = held[later]};
        const few_cells both{cells[earlier], cells[later]};
        if (!report_rule(walk, facts, both, visit)) return false;
    }
    return true;
}

template <class Visit>
struct board_judge {
    const std::uint8_t* digits;
    const Visit& visit;

    constexpr bool operator()(const constraint_walk& walk, const listed_cells& cells,
                              const any_test& test, digit_bits* options) const {
        const filling held = gather_options(cells, digits, walk, options);
        if (test.forbids_repeats && has_repeat(options, held.size())) {
            return report_repeats(walk, cells, held, visit);
        }
        return test.call(test, held) || report_failure(walk, why::broken, cells, test, held, visit);
    }
};

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool scan_added_rules(const Rules& rules, const std::uint8_t* digits,
                                                const Visit& visit) {
    judged_walk walk{rules, board_judge<Visit>{digits, visit}};
    walk.numbers_rules = !ignores_reasons<Visit>;
    walk_rules(rules, walk);
    return walk.is_going;
}

SUDOKU_END

#endif
