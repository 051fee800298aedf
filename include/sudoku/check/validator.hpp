#ifndef SUDOKU_CHECK_VALIDATOR_HPP
#define SUDOKU_CHECK_VALIDATOR_HPP

#include <sudoku/check/fast_path.hpp>
#include <sudoku/check/reports.hpp>
#include <sudoku/check/scratch.hpp>
#include <sudoku/core/adapter.hpp>
#include <sudoku/rules/well_formed.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The check that the library exists for, from top to bottom:
//
//   1. Are the rules well formed, and does the board have their shape?
//   2. Does a fast path clear the board? Then nothing more is needed for the plain rules.
//   3. If not, scan the cells for a digit that repeats in a row, a column or a region.
//   4. Test each constraint of the rules that were added.
//
// Each fault goes to `visit(finding, cells)`, which gives false to stop there. So one body serves
// `is_valid`, which stops at once; `validate`, which keeps the first fault; and `conflicts`, which
// takes them all. Each function gives false if it was stopped.
SUDOKU_BEGIN_DETAIL

// 1. The shape.

template <class Board, class Rules, class Visit>
constexpr bool has_size(const Board& board, const Rules& rules, const Visit& visit) {
    const board_size size = size_of_board(geometry_of(rules));
    if (!is_fault(misfit(board, size))) return true;
    report_misfit(board, size, visit);
    return false;
}

/// Nothing may look at a board's cells before this has passed.
template <class Board, class Rules, class Visit>
constexpr bool can_be_read(const Board& board, const Rules& rules, const Visit& visit) {
    if constexpr (Rules::fixed_side != 0 && always_fits<Board, std::size_t{Rules::fixed_side}>) {
        return are_well_formed(rules, visit);
    } else {
        return are_well_formed(rules, visit) && has_size(board, rules, visit);
    }
}

// 2. The fast path is `is_cleared_by`, in fast_path.hpp.

// 3. The cells.

/// The textbook loop: a bit mask for each row, column and region holds the digits seen there. It
/// leaves the board in `digits`. Overlapping grids have their own, in variants/overlapping.hpp.
template <class Board, class Layout, class Visit>
constexpr bool scan_cells(const Board& board, const Layout& layout, std::uint8_t* digits,
                          digit_bits* masks, const Visit& visit) {
    return for_each_cell(board, layout.geometry(), [=, &layout, &visit](cell at, auto value) {
        const int side = layout.geometry().side;
        digit_bits* const rows = masks;
        digit_bits* const columns = rows + side;
        digit_bits* const regions = columns + side;

        const int digit = digit_of(value);
        digits[at.row * side + at.column] = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        if (digit > side) return report_bad_cell(at, value, side, visit);

        const digit_bits bit = bit_of(digit);
        const int region = layout.region_of(at);
        const seen_around seen{rows[at.row], columns[at.column], regions[region]};
        rows[at.row] |= bit;
        columns[at.column] |= bit;
        regions[region] |= bit;
        if (((seen.row | seen.column | seen.region) & bit) == 0) return true;
        return report_repeats_at(at, 0, seen.kinds_with(digit), layout, digits, visit);
    });
}

// 4. The added rules.

/// Tests one constraint on a board.
template <class Visit>
struct board_judge {
    const std::uint8_t* digits;
    const Visit& visit;

    constexpr bool operator()(const check_visitor& rule, const listed_cells& cells,
                              const any_test& test, digit_bits* options) const {
        const filling held = gather_options(cells, digits, rule, options);
        if (test.forbids_repeats && has_repeat(options, held.size()))
            return report_repeats(rule, cells, held, visit);
        return test.call(test, held) || report_failure(rule, why::broken, cells, test, held, visit);
    }
};

template <class Rules, class Visit>
SUDOKU_NOINLINE constexpr bool scan_added_rules(const Rules& rules, const std::uint8_t* digits,
                                                const Visit& visit) {
    judge_of_constraints visitor{rules, board_judge<Visit>{digits, visit}};
    visitor.numbers_rules = !ignores_reasons<Visit>;
    return visitor.passes(rules);
}

// The steps together.

/// Steps 3 and 4. It leaves the board in `digits`, unless it was stopped.
template <class Board, class Rules, class Visit>
constexpr bool scan(const Board& board, const Rules& rules, bool is_cleared, std::uint8_t* digits,
                    const Visit& visit) {
    const auto scan_with = [&](digit_bits* masks) {
        return scan_cells(board, layout_of(rules), digits, masks, visit);
    };
    if (is_cleared) {
        read_digits(board, geometry_of(rules), digits);
    } else if (!with_scratch<mask_memory>(rules, scan_with)) {
        return false;
    }
    if constexpr (Rules::can_add_rules) return scan_added_rules(rules, digits, visit);
    return true;
}

/// `is_valid` and `validate`.
template <fast_path Fast, class Board, class Rules, class Visit>
constexpr bool check_valid(const Board& board, const Rules& rules, const Visit& visit) {
    // Steps 1 and 4 each visit every rule. Most boards pass, so first try both in one visit, which
    // gives no reason. Constant evaluation would only pay twice for a board that fails.
    if constexpr (Rules::can_add_rules && !Rules::overlaps) {
        if (!std::is_constant_evaluated() && passes_quickly<Fast>(board, rules)) return true;
    }
    if (!can_be_read(board, rules, visit)) return false;

    // A fast path can say no, but not why.
    constexpr bool wants_reason = !std::same_as<Visit, stop_at_once>;
    const bool is_cleared = is_cleared_by<Fast>(board, rules);
    if constexpr (!wants_reason && is_always_judged_by<Fast, Board, Rules>) {
        return is_cleared;  // and the rest is never compiled
    } else {
        if (is_cleared && !has_added_rules(rules)) return true;
        if (!is_cleared && !wants_reason && Fast::template can_judge<Board>(layout_of(rules)))
            return false;
        return with_digits(rules, [&](std::uint8_t* digits) {
            return scan(board, rules, is_cleared, digits, visit);
        });
    }
}

template <class Board, class Visit>
constexpr bool has_sound_cells(const Board& board, const auto& geometry, const Visit& visit) {
    return for_each_cell(board, geometry, [&](cell at, auto value) {
        const int limit = limit_at(geometry, at);
        return digit_of(value) <= limit || report_bad_cell(at, value, limit, visit);
    });
}

template <class Board, class Visit>
constexpr bool is_filled(const Board& board, const auto& geometry, const Visit& visit) {
    return for_each_cell(board, geometry, [&](cell at, auto value) {
        return digit_of(value) != 0 || grids_at(geometry, at) == 0 ||
               visit(finding{.cause = &why::empty_cell}, few_cells{at});
    });
}

/// `is_solved` and `validate_solved`.
template <fast_path Fast, class Board, class Rules, class Visit>
constexpr bool check_solved(const Board& board, const Rules& rules, const Visit& visit) {
    if (!check_valid<Fast>(board, rules, visit)) return false;
    return is_completed_by<Fast>(board, board, rules) ||
           is_filled(board, geometry_of(rules), visit);
}

/// `is_solution_of` and `validate_solution`.
template <fast_path Fast, class Answer, class Puzzle, class Rules, class Visit>
constexpr bool check_solution(const Answer& answer, const Puzzle& puzzle, const Rules& rules,
                              const Visit& visit) {
    const auto visit_puzzle = [&](finding facts, const auto& cells) {
        facts.about = why::subject::puzzle;
        return visit(facts, cells);
    };
    if (!can_be_read(answer, rules, visit) || !has_size(puzzle, rules, visit_puzzle)) return false;
    if (is_completed_by<Fast>(answer, puzzle, rules) &&
        check_valid<Fast>(answer, rules, stop_at_once{}))
        return true;

    const auto& geometry = geometry_of(rules);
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
               scan(answer, rules, is_cleared_by<Fast>(answer, rules), digits, visit) &&
               for_each_cell(puzzle, geometry, is_kept) && is_filled(answer, geometry, visit);
    });
}

SUDOKU_END

#endif
