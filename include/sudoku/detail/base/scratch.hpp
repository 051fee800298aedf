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

/// Calls `use` with what a `Memory` large enough for the side lends it. What is lent has the same
/// type at every size, so `use` is compiled once.
template <template <int> class Memory, int FixedSide, class Use>
constexpr auto with_scratch(int side, const Use& use) {
    if constexpr (FixedSide != 0) {
        return in_own_frame<Memory<FixedSide>>(use);
    } else {
        if (side <= 9) return in_own_frame<Memory<9>>(use);
        if (side <= 16) return in_own_frame<Memory<16>>(use);
        return in_own_frame<Memory<max_side>>(use);
    }
}

SUDOKU_END

#endif
