#ifndef SUDOKU_CHECK_CONFLICTS_HPP
#define SUDOKU_CHECK_CONFLICTS_HPP

#include <sudoku/check/fast_path.hpp>
#include <sudoku/check/validator.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/sets.hpp>

#include <cstddef>
#include <cstdint>

// All that is wrong with a board, where the other checks stop at the first fault.
SUDOKU_BEGIN_DETAIL

/// What stands for "this board cannot be read": every cell, so that it never looks clean.
constexpr cell_set every_cell(board_size size) {
    if (size.rows == 0) size = {max_side, max_side};
    cell_set all;
    for (int index = 0; index < size.area(); ++index) all.insert(cell_at(index, size.columns));
    return all;
}

struct mark_filled {
    cell_set& marked;
    const std::uint8_t* digits;
    int width;

    constexpr bool operator()(const finding& /*facts*/, const listed_cells& cells) const {
        const std::uint8_t* pair = cells.pairs;
        for (const std::uint8_t* const end = &pair[std::ptrdiff_t{2} * cells.count]; pair != end;
             pair += 2) {
            if (digits[pair[0] * width + pair[1]] != 0) marked.insert({pair[0], pair[1]});
        }
        return true;
    }
    constexpr bool operator()(const finding& /*facts*/, few_cells cells) const {
        for (const cell at : cells) {
            if (digits[index_of(at, width)] != 0) marked.insert(at);
        }
        return true;
    }
};

template <>
inline constexpr bool ignores_reasons<mark_filled> = true;

template <fast_path Fast, class Board, class Rules>
constexpr cell_set conflicts_of(const Board& board, const Rules& rules) {
    if (!can_be_read(board, rules, stop_at_once{}))
        return every_cell({rules.rows(), rules.columns()});
    return with_digits(rules, [&](std::uint8_t* digits) {
        cell_set marked;
        scan(board, rules, is_cleared_by<Fast>(board, rules), digits,
             mark_filled{marked, digits, rules.columns()});
        return marked;
    });
}

template <class Progress, class Solution, class Rules>
constexpr cell_set mistakes_of(const Progress& progress, const Solution& solution,
                               const Rules& rules) {
    const auto& geometry = geometry_of(rules);
    if (!can_be_read(progress, rules, stop_at_once{}) ||
        !has_size(solution, rules, stop_at_once{})) {
        return every_cell(size_of_board(geometry));
    }
    return with_digits(rules, [&](std::uint8_t* right) {
        read_digits(solution, geometry, right);
        cell_set wrong;
        for_each_cell(progress, geometry, [&](cell at, auto value) {
            const int digit = digit_of(value);
            if (digit > limit_at(geometry, at) ||
                (digit != 0 && digit != right[index_of(at, rules.columns())])) {
                wrong.insert(at);
            }
            return true;
        });
        return wrong;
    });
}

template <fast_path Fast, class Board, class Rules, class Visit>
constexpr void visit_violations(const Board& board, const Rules& rules, Visit& visit) {
    const auto hand_over = [&](const finding& facts, const auto& cells) {
        return wants_more(visit, result{facts, cells});
    };
    if (!can_be_read(board, rules, hand_over)) return;
    with_digits(rules, [&](std::uint8_t* digits) {
        return scan(board, rules, is_cleared_by<Fast>(board, rules), digits, hand_over);
    });
}

SUDOKU_END

#endif
