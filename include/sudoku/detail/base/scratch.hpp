#ifndef SUDOKU_DETAIL_BASE_SCRATCH_HPP
#define SUDOKU_DETAIL_BASE_SCRATCH_HPP

#include <sudoku/cell.hpp>

SUDOKU_BEGIN_DETAIL

/// Not inlined, so that only the size in use takes stack.
template <class Memory, class Use>
SUDOKU_NOINLINE constexpr auto in_own_frame(const Use& use) {
    Memory memory;
    return use(memory.borrow());
}

/// Calls `use` with what a `Memory<Span, Digits>` large enough for these rules lends it. What is
/// lent has the same type at every size, so `use` is compiled once.
template <template <int, int> class Memory, class Rules, class Use>
constexpr auto with_scratch(const Rules& rules, const Use& use) {
    if constexpr (Rules::fixed_side != 0) {
        return in_own_frame<Memory<Rules::fixed_side, Rules::fixed_side>>(use);
    } else if constexpr (Rules::overlaps) {
        if (rules.rows() <= 21 && rules.columns() <= 21) return in_own_frame<Memory<21, 9>>(use);
        return in_own_frame<Memory<max_side, 9>>(use);
    } else {
        if (rules.side() <= 9) return in_own_frame<Memory<9, 9>>(use);
        if (rules.side() <= 16) return in_own_frame<Memory<16, 16>>(use);
        return in_own_frame<Memory<max_side, max_side>>(use);
    }
}

SUDOKU_END

#endif
