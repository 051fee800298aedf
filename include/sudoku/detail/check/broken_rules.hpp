#ifndef SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP
#define SUDOKU_DETAIL_CHECK_BROKEN_RULES_HPP

#include <sudoku/detail/rules/constraints.hpp>
#include <sudoku/detail/rules/options.hpp>
#include <sudoku/detail/rules/rule_reporter.hpp>

#include <concepts>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

template <class Cells, class Report>
SUDOKU_NOINLINE constexpr bool report_repeats(const Cells& cells, filling held,
                                              const Report& report) {
    std::uint8_t last_row[max_side + 1];
    std::uint8_t last_column[max_side + 1];
    digit_bits seen = 0;
    int index = 0;
    for (const cell at : cells) {
        const int digit = held[index++];
        if (digit == 0) continue;
        if ((seen & bit_of(digit)) != 0 &&
            !report({.cause = &why::repeats, .digit = digit},
                    few_cells{{last_row[digit], last_column[digit]}, at})) {
            return false;
        }
        seen |= bit_of(digit);
        last_row[digit] = static_cast<std::uint8_t>(at.row);
        last_column[digit] = static_cast<std::uint8_t>(at.column);
    }
    return true;
}

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool scan_added_rules(const Rules& rules, const std::uint8_t* digits,
                                                const Visit& visit) {
    const shape geometry = layout_of(rules).geometry();
    digit_bits options[max_constraint_cells]{};
    return judge_rules(rules, visit, [&](const auto& one, const auto& report) {
        return for_each_constraint(
            one, geometry, [&]<class Test>(const auto& cells, const Test& test) {
                const int count = gather_options(cells, digits, geometry.side, options);
                const filling held{options, count, geometry.side};
                if constexpr (std::derived_from<Test, all_different>) {
                    if (has_repeat(options, count)) return report_repeats(cells, held, report);
                }
                return std::same_as<Test, all_different> || test(held) ||
                       report.failed(why::broken, cells, test, held);
            });
    });
}

SUDOKU_END

#endif
