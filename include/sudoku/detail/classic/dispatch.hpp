#ifndef SUDOKU_DETAIL_CLASSIC_DISPATCH_HPP
#define SUDOKU_DETAIL_CLASSIC_DISPATCH_HPP

#include <sudoku/detail/classic/kernel_avx2.hpp>
#include <sudoku/detail/classic/kernel_avx512.hpp>
#include <sudoku/detail/classic/kernel_neon.hpp>
#include <sudoku/detail/classic/kernel_portable.hpp>
#include <sudoku/detail/classic/kernel_sixteen.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

SUDOKU_BEGIN_DETAIL

#if defined(SUDOKU_X86_KERNELS)

// These read flags that the compiler's run-time library fills in at start-up. Before that they are
// false, and the portable kernel gives the same answer.
inline bool has_avx2() { return __builtin_cpu_supports("avx2"); }
inline bool has_avx512() {
    return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw");
}

#endif

constexpr char as_symbol(char symbol) { return symbol; }

/// Any number that is not 0 to 9 becomes ':', a bad symbol.
template <number Number>
constexpr char as_symbol(Number value) {
    const auto bits = static_cast<std::make_unsigned_t<Number>>(value);
    return static_cast<char>('0' + (bits < 10 ? bits : 10));
}

template <cell_value Cell>
Cell nth_cell(const char* cells, std::size_t index) {
    Cell held;
    std::string_view::traits_type::copy(reinterpret_cast<char*>(&held), cells + index * sizeof held,
                                        sizeof held);
    return held;
}

template <cell_value Cell>
bool run_kernel(const char* cells);

template <number Number>
SUDOKU_NOINLINE bool run_kernel_on_symbols(const char* numbers) {
    char symbols[81];
    for (std::size_t index = 0; index < 81; ++index)
        symbols[index] = as_symbol(nth_cell<Number>(numbers, index));
    return run_kernel<char>(symbols);
}

/// Whether 81 packed cells are a valid classic board, by the best kernel that this CPU has.
template <cell_value Cell>
bool run_kernel(const char* cells) {
#if defined(SUDOKU_X86_KERNELS)
    if constexpr (sizeof(Cell) == 1) {
        if (has_avx512()) return avx512::is_valid<Cell>(cells);
    }
    if (has_avx2()) return avx2::is_valid<Cell>(cells);
#endif
    if constexpr (number<Cell>) {
        return run_kernel_on_symbols<Cell>(cells);
    } else {
#if defined(SUDOKU_NEON_KERNEL)
        return neon::is_valid(cells);
#else
        return is_valid_portable(cells);
#endif
    }
}

/// How many of these packed classic boards are valid, from the first on.
template <cell_value Cell>
std::size_t run_kernel_on_many(const char* boards, std::size_t count) {
#if defined(SUDOKU_X86_KERNELS)
    if constexpr (sizeof(Cell) == 1) {
        if (has_avx512()) return avx512::count_valid<Cell>(boards, count);
    }
    if (has_avx2()) return avx2::count_valid<Cell>(boards, count);
#endif
    std::size_t valid = 0;
    while (valid < count && run_kernel<Cell>(boards + valid * 81 * sizeof(Cell))) ++valid;
    return valid;
}

SUDOKU_END

#endif
