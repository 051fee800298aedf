#ifndef SUDOKU_DETAIL_CHECK_CONFLICTS_HPP
#define SUDOKU_DETAIL_CHECK_CONFLICTS_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/check/shortcut.hpp>
#include <sudoku/detail/check/violations.hpp>
#include <sudoku/result.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// All that is wrong with a board, where the other checks stop at the first fault.
SUDOKU_BEGIN_DETAIL

/// What stands for "this board cannot be read": every cell, so that it never looks clean.
constexpr cell_set every_cell(int side) {
    const int shown = side != 0 ? side : max_side;
    cell_set all;
    for (int index = 0; index < shown * shown; ++index) all.insert(cell_at(index, shown));
    return all;
}

struct mark_filled {
    cell_set& marked;
    const std::uint8_t* digits;
    int side;

    constexpr bool operator()(const finding& /*facts*/, const listed_cells& cells) const {
        const std::uint8_t* pair = cells.pairs;
        for (const std::uint8_t* const end = &pair[std::ptrdiff_t{2} * cells.count]; pair != end;
             pair += 2) {
            if (digits[pair[0] * side + pair[1]] != 0) marked.insert({pair[0], pair[1]});
        }
        return true;
    }
    constexpr bool operator()(const finding& /*facts*/, few_cells cells) const {
        for (const cell at : cells) {
            if (digits[index_of(at, side)] != 0) marked.insert(at);
        }
        return true;
    }
};

template <>
inline constexpr bool ignores_reasons<mark_filled> = true;

template <shortcut Tuned, class Board, class Rules>
constexpr cell_set conflicts_of(const Board& board, const Rules& rules) {
    if (!can_be_read(board, rules, stop_at_once{})) return every_cell(rules.side());
    return with_digits(rules, [&](std::uint8_t* digits) {
        cell_set marked;
        scan(board, rules, is_cleared_by<Tuned>(board, rules), digits,
             mark_filled{marked, digits, rules.side()});
        return marked;
    });
}

template <class Progress, class Solution, class Rules>
constexpr cell_set mistakes_of(const Progress& progress, const Solution& solution,
                               const Rules& rules) {
    const int side = rules.side();
    if (!can_be_read(progress, rules, stop_at_once{}) ||
        !has_side(solution, side, stop_at_once{})) {
        return every_cell(side);
    }
    return with_digits(rules, [&](std::uint8_t* right) {
        read_digits(solution, side, right);
        cell_set wrong;
        for_each_cell(progress, side, [&](cell at, auto value) {
            const int digit = digit_of(value);
            if (digit > side || (digit != 0 && digit != right[index_of(at, side)])) {
                wrong.insert(at);
            }
            return true;
        });
        return wrong;
    });
}

template <shortcut Tuned, class Board, class Rules, class Visit>
constexpr void visit_violations(const Board& board, const Rules& rules, Visit& visit) {
    const auto hand_over = [&](const finding& facts, const auto& cells) {
        const result violation{facts, cells};
        if constexpr (std::same_as<std::invoke_result_t<Visit&, const result&>, bool>) {
            return visit(violation);
        } else {
            visit(violation);
            return true;
        }
    };
    if (!can_be_read(board, rules, hand_over)) return;
    with_digits(rules, [&](std::uint8_t* digits) {
        return scan(board, rules, is_cleared_by<Tuned>(board, rules), digits, hand_over);
    });
}

SUDOKU_END

#endif
