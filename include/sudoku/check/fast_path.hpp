#ifndef SUDOKU_CHECK_FAST_PATH_HPP
#define SUDOKU_CHECK_FAST_PATH_HPP

#include <sudoku/check/scratch.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/rules/well_formed.hpp>

#include <concepts>
#include <cstdint>

// The two ways to pass a board without the validator's scan. Neither can say why a board fails.
//
// The first is a fast path: a type with kernels for rows, columns and boxes. The library has one,
// `fast_check` in classic/. It comes as a template argument, so that the general code knows nothing
// of 9x9 or of CPUs. The rules must be well formed, and the board must fit them.
SUDOKU_BEGIN_DETAIL

/// Answers for rows, columns and boxes: `is_valid(board, layout)` where it
/// `can_judge<Board>(layout)`. The shape that it `covers` has more: `completes` and, where a search
/// is wanted, `search` and `with_search`.
template <class Fast>
concept fast_path = std::same_as<decltype(Fast::covers(shape{})), bool>;

/// Whether the fast path finds no bad cell, and no repeat in a row, a column or a box.
template <fast_path Fast, class Board, class Rules>
constexpr bool is_cleared_by(const Board& board, const Rules& rules) {
    if constexpr (Rules::overlaps) {
        return is_each_grid_cleared(Fast{}, board, geometry_of(rules));
    } else {
        return Fast::template can_judge<Board>(layout_of(rules)) &&
               Fast::is_valid(board, layout_of(rules));
    }
}

/// True only if the answer is full and keeps the puzzle's givens; false proves nothing. Both boards
/// must have the size of the rules.
template <fast_path Fast, class Answer, class Puzzle, class Rules>
constexpr bool is_completed_by(const Answer& answer, const Puzzle& puzzle, const Rules& rules) {
    return !Rules::overlaps && Fast::covers(geometry_of(rules)) && Fast::completes(answer, puzzle);
}

template <class Rules>
constexpr bool has_added_rules(const Rules& rules) {
    if constexpr (Rules::can_add_rules) {
        return has_rules(added_to(rules));
    } else {
        return false;
    }
}

/// Whether these are the rules of one grid that the fast path covers, and no more.
template <fast_path Fast, class Rules>
constexpr bool is_covered_by(const Rules& rules) {
    return !Rules::overlaps && Fast::covers(geometry_of(rules)) && !has_added_rules(rules);
}

// The same from the types alone, so that the general path need not be compiled.

template <fast_path Fast, class Rules>
inline constexpr bool is_always_covered_by = false;
template <fast_path Fast, int Side>
inline constexpr bool is_always_covered_by<Fast, rule_set<fixed_layout<Side>>> =
    Fast::covers(fixed_layout<Side>::geometry());

template <fast_path Fast, class Board, class Rules>
inline constexpr bool is_always_judged_by = false;
template <fast_path Fast, class Board, int Side>
inline constexpr bool is_always_judged_by<Fast, Board, rule_set<fixed_layout<Side>>> =
    Fast::template can_judge<Board>(fixed_layout<Side>{});

// The second is the quick pass, for a 9x9 board with added rules, at run time. The validator goes
// through the rules twice, to see that they are well formed and then to test the board, and keeps
// what a message would need. Most boards pass, so this does both at once, keeps nothing, and takes
// a third of the time. If it meets anything amiss, the validator starts again and finds the reason.

/// Tests one constraint. The board has no bad cell and a side of at most 9, so the low four bits of
/// a cell tell its digit, be it a character or a number.
template <int Side>
struct quick_judge {
    static constexpr digit_bits all = digits_up_to(Side);
    static constexpr digit_bits options_for[] = {all, 1,   2, 4, 8, 16, 32, 64,
                                                 128, 256, 0, 0, 0, 0,  all};  // '.' ends in 14

    const std::uint8_t* low_bits;

    constexpr bool operator()(const check_visitor& visitor, const listed_cells& cells,
                              const any_test& test, digit_bits* options) const {
        const int count = cells.count;
        const std::uint8_t* pair = cells.pairs;
        std::uint64_t seen = 0;
        std::uint64_t seen_twice = 0;  // cells 64 apart share a bit
        for (int nth = 0; nth < count; ++nth, pair += 2) {
            if (pair[0] >= Side || pair[1] >= Side) return false;
            const unsigned index = pair[0] * unsigned{Side} + pair[1];
            const std::uint64_t bit = std::uint64_t{1} << index % 64;
            seen_twice |= seen & bit;
            seen |= bit;
            options[nth] = options_for[low_bits[index]];
        }
        if (count == 0 || cells.flaw.cause != list_fault::none) return false;
        return test.is_exact && seen_twice == 0 ? test.call(test, {options, count, Side})
                                                : passes_with_care(visitor, cells, test, options);
    }

    /// For a cell that may be listed twice, or a test whose pass does not show that its rule is
    /// well formed. That is asked last, for it overwrites the options.
    SUDOKU_NOINLINE static constexpr bool passes_with_care(const check_visitor& visitor,
                                                           const listed_cells& cells,
                                                           const any_test& test,
                                                           digit_bits* options) {
        const bool is_listed = !visitor.rule->is_generated;
        if (is_listed && find_flaw(cells, visitor.geometry).cause != list_fault::none) return false;
        if (test.forbids_repeats && (cells.count > Side || has_repeat(options, cells.count)))
            return false;
        return test.call(test, {options, cells.count, Side}) &&
               (!is_listed || passes_on_blanks(test, options, cells.count, Side));
    }
};

/// True only if a 9x9 board is valid and its rules are well formed. False says nothing.
template <fast_path Fast, class Board, class Rules>
SUDOKU_NOINLINE constexpr bool passes_quickly(const Board& board, const Rules& rules) {
    if (!Fast::covers(geometry_of(rules)) || is_fault(misfit(board, {9, 9})) ||
        !Fast::is_valid(board, fixed_layout<9>{})) {
        return false;
    }
    digit_memory<9> read;
    for_each_cell(board, board_size{9, 9}, [next = read.digits](cell /*at*/, auto value) mutable {
        *next++ = static_cast<std::uint8_t>(value & 15);
        return true;
    });
    judge_of_constraints visitor{rules, quick_judge<9>{read.digits}};
    return visitor.passes(rules);
}

SUDOKU_END

#endif
