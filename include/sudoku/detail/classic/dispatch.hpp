#ifndef SUDOKU_DETAIL_CLASSIC_DISPATCH_HPP
#define SUDOKU_DETAIL_CLASSIC_DISPATCH_HPP

#include <sudoku/detail/classic/kernel_avx2.hpp>
#include <sudoku/detail/classic/kernel_avx512.hpp>
#include <sudoku/detail/classic/kernel_neon.hpp>
#include <sudoku/detail/classic/kernel_portable.hpp>

SUDOKU_BEGIN_DETAIL

#if defined(SUDOKU_X86_KERNELS)

// These read flags that the compiler's run-time library fills in at start-up. Before that they are
// false, and the portable kernel gives the same answer.
inline bool has_avx2() { return __builtin_cpu_supports("avx2"); }
inline bool has_avx512() {
    return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl");
}

#endif

/// Whether 81 symbols are a valid classic board, by the best kernel that this CPU has.
inline bool run_kernel(const char* symbols) {
#if defined(SUDOKU_X86_KERNELS)
    if (has_avx512()) return avx512::is_valid(symbols);
    if (has_avx2()) return avx2::is_valid(symbols);
#endif
#if defined(SUDOKU_NEON_KERNEL)
    return neon::is_valid(symbols);
#else
    return is_valid_portable(symbols);
#endif
}

SUDOKU_END

#endif
