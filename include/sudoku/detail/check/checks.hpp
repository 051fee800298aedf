#ifndef SUDOKU_DETAIL_CHECK_CHECKS_HPP
#define SUDOKU_DETAIL_CHECK_CHECKS_HPP

#include <sudoku/detail/check/quick_pass.hpp>
#include <sudoku/detail/check/shortcut.hpp>
#include <sudoku/detail/check/violations.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The checks that do not search. Each has one body for its `bool` and its `result` form: it says
// whether the board passed, and tells `visit` the first fault.
SUDOKU_BEGIN_DETAIL

template <shortcut Tuned, class Board, class Rules, class Visit>
constexpr bool check_valid(const Board& board, const Rules& rules, const Visit& visit) {
    constexpr bool wants_reason = !std::same_as<Visit, stop_at_once>;
    if constexpr (Rules::can_add_rules && !Rules::overlaps) {
        if (!std::is_constant_evaluated() && passes_quickly<Tuned>(board, rules)) return true;
    }
    if (!can_be_read(board, rules, visit)) return false;
    const bool is_clear = is_cleared_by<Tuned>(board, rules);
    if constexpr (wants_reason || !is_always_judged_by<Tuned, Board, Rules>) {
        const bool is_decided =
            is_clear ? !has_added_rules(rules)
                     : !wants_reason && Tuned::template can_judge<Board>(layout_of(rules));
        if (!is_decided) {
            return with_digits(rules, [&](std::uint8_t* digits) {
                return scan(board, rules, is_clear, digits, visit);
            });
        }
    }
    return is_clear;
}

template <class Board, class Visit>
constexpr bool check_full(const Board& board, const auto& geometry, const Visit& visit) {
    return for_each_cell(board, geometry, [&](cell at, auto value) {
        return digit_of(value) != 0 || grids_at(geometry, at) == 0 ||
               visit(finding{.cause = &why::empty_cell}, few_cells{at});
    });
}

/// False proves nothing. Both boards must have the size of the rules.
template <shortcut Tuned, class Answer, class Puzzle, class Rules>
constexpr bool is_completed_by(const Answer& answer, const Puzzle& puzzle, const Rules& rules) {
    return !Rules::overlaps && Tuned::covers(geometry_of(rules)) &&
           Tuned::completes(answer, puzzle);
}

template <shortcut Tuned, class Board, class Rules, class Visit>
constexpr bool check_solved(const Board& board, const Rules& rules, const Visit& visit) {
    return check_valid<Tuned>(board, rules, visit) &&
           (is_completed_by<Tuned>(board, board, rules) ||
            check_full(board, geometry_of(rules), visit));
}

template <shortcut Tuned, class Answer, class Puzzle, class Rules, class Visit>
constexpr bool check_solution(const Answer& answer, const Puzzle& puzzle, const Rules& rules,
                              const Visit& visit) {
    const auto visit_puzzle = [&](finding facts, const auto& cells) {
        facts.about = why::subject::puzzle;
        return visit(facts, cells);
    };
    const auto& geometry = geometry_of(rules);
    if (!can_be_read(answer, rules, visit) || !has_size(puzzle, rules, visit_puzzle)) return false;
    if (is_completed_by<Tuned>(answer, puzzle, rules) &&
        check_valid<Tuned>(answer, rules, stop_at_once{}))
        return true;
    return with_digits(rules, [&](std::uint8_t* digits) {
        const auto is_kept = [&](cell at, auto value) {
            const int given = digit_of(value);
            const int digit = digits[index_of(at, rules.columns())];
            if (given == 0 || given == digit) return true;
            const reason& cause = digit == 0 ? why::erased_given : why::changed_given;
            return visit(finding{.cause = &cause, .digit = digit, .expected = given},
                         few_cells{at});
        };
        return has_sound_cells(puzzle, geometry, visit_puzzle) &&
               scan(answer, rules, is_cleared_by<Tuned>(answer, rules), digits, visit) &&
               for_each_cell(puzzle, geometry, is_kept) && check_full(answer, geometry, visit);
    });
}

SUDOKU_END

#endif
