#ifndef SUDOKU_CHECK_SCRATCH_HPP
#define SUDOKU_CHECK_SCRATCH_HPP

#include <sudoku/core/adapter.hpp>
#include <sudoku/core/cell.hpp>
#include <sudoku/core/stack_room.hpp>

#include <cstddef>
#include <cstdint>

// Working memory on the stack, sized for the side in use, so that a 9x9 check does not pay for
// 32x32.
SUDOKU_BEGIN_DETAIL

/// Not inlined, so that only the size in use takes stack.
template <class Memory, class Use>
SUDOKU_NOINLINE constexpr auto in_own_frame(const Use& use) {
    Memory memory;
    return use(memory.borrow());
}

/// A large `Memory` says how much stack its user needs besides.
template <class Memory, class Use>
constexpr auto with_memory(const Use& use) {
    if constexpr (requires { Memory::stack_beyond; })
        demand_stack(std::ptrdiff_t{sizeof(Memory)} + Memory::stack_beyond);
    return in_own_frame<Memory>(use);
}

/// Calls `use` with what a `Memory<Span, Digits>` large enough for these rules lends it. What is
/// lent has the same type at every size, so `use` is compiled once.
template <template <int, int> class Memory, class Rules, class Use>
constexpr auto with_scratch(const Rules& rules, const Use& use) {
    if constexpr (Rules::fixed_side != 0) {
        return with_memory<Memory<Rules::fixed_side, Rules::fixed_side>>(use);
    } else if constexpr (Rules::overlaps) {
        if (rules.rows() <= 21 && rules.columns() <= 21) return with_memory<Memory<21, 9>>(use);
        return with_memory<Memory<max_side, 9>>(use);
    } else {
        if (rules.side() <= 9) return with_memory<Memory<9, 9>>(use);
        if (rules.side() <= 16) return with_memory<Memory<16, 16>>(use);
        return with_memory<Memory<max_side, max_side>>(use);
    }
}

/// A board as the checks hold it: a digit for each cell in reading order, 0 for a blank.
template <int Span, int Digits = Span>
struct digit_memory {
    std::uint8_t digits[std::size_t{Span} * Span];

    constexpr std::uint8_t* borrow() { return digits; }
};

/// A bad cell is stored as a number above the side. The board must fit the geometry.
template <class Board>
constexpr void read_digits(const Board& board, const auto& geometry, std::uint8_t* digits) {
    for_each_cell(board, geometry, [&](cell /*at*/, auto value) {
        *digits++ = static_cast<std::uint8_t>(digit_of(value));
        return true;
    });
}

/// Calls `use(digits)` with room for the digits of a board under these rules.
template <class Rules, class Use>
constexpr auto with_digits(const Rules& rules, const Use& use) {
    return with_scratch<digit_memory>(rules, use);
}

/// A mask for each row, column and region of each grid.
template <int Span, int Digits>
struct mask_memory {
    digit_bits masks[3 * std::size_t{Digits} * (Span == Digits ? 1 : max_grids)]{};

    constexpr digit_bits* borrow() { return masks; }
};

SUDOKU_END

#endif
