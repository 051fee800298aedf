#ifndef SUDOKU_DETAIL_CHECK_READABLE_HPP
#define SUDOKU_DETAIL_CHECK_READABLE_HPP

#include <sudoku/detail/board/digits.hpp>
#include <sudoku/detail/rules/well_formed.hpp>

#include <cstddef>
#include <cstdint>

// What a check asks of its input before it judges it.
SUDOKU_BEGIN_DETAIL

template <class Board, class Visit>
SUDOKU_NOINLINE constexpr void report_misfit(const Board& board, board_size size,
                                             const Visit& visit) {
    visit(misfit(board, size), no_cells{});
}

/// Whether a board has the size that these rules give; if not, `visit` is told why.
template <class Board, class Rules, class Visit>
constexpr bool has_size(const Board& board, const Rules& rules, const Visit& visit) {
    const board_size size = size_of_board(geometry_of(rules));
    if (!is_fault(misfit(board, size))) return true;
    report_misfit(board, size, visit);
    return false;
}

/// Whether the rules are well formed and the board has their size. Nothing else may be asked first.
template <class Board, class Rules, class Visit>
constexpr bool can_be_read(const Board& board, const Rules& rules, const Visit& visit) {
    if constexpr (Rules::fixed_side != 0 && always_fits<Board, std::size_t{Rules::fixed_side}>) {
        return are_well_formed(rules, visit);
    } else {
        return are_well_formed(rules, visit) && has_size(board, rules, visit);
    }
}

template <class Value, class Visit>
SUDOKU_NOINLINE constexpr bool report_bad_cell(cell at, Value value, int side, const Visit& visit) {
    return visit(bad_cell(value, side), few_cells{at});
}

template <class Board, class Visit>
constexpr bool has_sound_cells(const Board& board, const auto& geometry, const Visit& visit) {
    return for_each_cell(board, geometry, [&](cell at, auto value) {
        const int limit = limit_at(geometry, at);
        return digit_of(value) <= limit || report_bad_cell(at, value, limit, visit);
    });
}

/// Calls `use(digits)` with room for the digits of a board under these rules.
template <class Rules, class Use>
constexpr auto with_digits(const Rules& rules, const Use& use) {
    return with_scratch<digit_memory>(rules, use);
}

SUDOKU_END

#endif
