#ifndef SUDOKU_DETAIL_CHECK_QUICK_PASS_HPP
#define SUDOKU_DETAIL_CHECK_QUICK_PASS_HPP

#include <sudoku/detail/check/readable.hpp>
#include <sudoku/detail/check/shortcut.hpp>

#include <cstdint>

// Most boards pass. One walk for both the form of the rules and the board, which names nothing,
// shows that in a third of the time. Whatever else it meets is left to the general path.
SUDOKU_BEGIN_DETAIL

/// For a board with no bad cell, whose side is at most 9, so that the low four bits of each tell
/// the digit.
template <int Side>
struct quick_judge {
    static constexpr digit_bits all = digits_up_to(Side);
    static constexpr digit_bits options_for[] = {all, 1,   2, 4, 8, 16, 32, 64,
                                                 128, 256, 0, 0, 0, 0,  all};  // '.' ends in 14

    const std::uint8_t* low_bits;

    constexpr bool operator()(const constraint_walk& walk, const listed_cells& cells,
                              const any_test& test, digit_bits* options) const {
        const int count = cells.count;
        const std::uint8_t* pair = cells.pairs;
        std::uint64_t seen = 0;
        std::uint64_t seen_twice = 0;  // cells 64 apart share a bit
        for (int nth = 0; nth < count; ++nth, pair += 2) {
            if (pair[0] >= Side || pair[1] >= Side) return false;
            const unsigned index = pair[0] * unsigned{Side} + pair[1];
            const std::uint64_t bit = std::uint64_t{1} << index % 64;
            seen_twice |= seen & bit, seen |= bit;
            options[nth] = options_for[low_bits[index]];
        }
        if (count == 0 || cells.flaw.cause != list_fault::none) return false;
        return test.is_exact && seen_twice == 0 ? test.call(test, {options, count, Side})
                                                : passes_with_care(walk, cells, test, options);
    }

    /// The form is judged last, for that overwrites the options.
    SUDOKU_NOINLINE static constexpr bool passes_with_care(const constraint_walk& walk,
                                                           const listed_cells& cells,
                                                           const any_test& test,
                                                           digit_bits* options) {
        const bool is_listed = !walk.rule->is_generated;
        if (is_listed && find_flaw(cells, walk.geometry).cause != list_fault::none) return false;
        if (test.forbids_repeats && (cells.count > Side || has_repeat(options, cells.count)))
            return false;
        return test.call(test, {options, cells.count, Side}) &&
               (!is_listed || passes_on_blanks(test, options, cells.count, Side));
    }
};

template <shortcut Tuned, class Board, class Rules>
SUDOKU_NOINLINE constexpr bool passes_quickly(const Board& board, const Rules& rules) {
    if (!Tuned::covers(geometry_of(rules)) || !has_size(board, rules, stop_at_once{}) ||
        !Tuned::is_valid(board, fixed_layout<9>{})) {
        return false;
    }
    digit_memory<9> read;
    for_each_cell(board, board_size{9, 9}, [next = read.digits](cell /*at*/, auto value) mutable {
        *next++ = static_cast<std::uint8_t>(value & 15);
        return true;
    });
    judged_walk walk{rules, quick_judge<9>{read.digits}};
    walk_rules(rules, walk);
    return walk.is_going;
}

SUDOKU_END

#endif
