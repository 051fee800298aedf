#ifndef SUDOKU_CLASSIC_VECTORS_HPP
#define SUDOKU_CLASSIC_VECTORS_HPP

#include <sudoku/core/config.hpp>

#include <cstdint>

// The vector kernels are written with the vector types of GCC and Clang, because the intrinsics
// headers take longer to parse than this whole library.
//
// Windows keeps to the portable kernel: clang-cl cannot link the CPU test, and MinGW's GCC does not
// align the stack for wide vectors.
#if defined(__GNUC__) && !defined(SUDOKU_NO_VECTORS) && !defined(_WIN32)
#if defined(__x86_64__) && defined(__SSE2__)
#define SUDOKU_X86_KERNELS
#define SUDOKU_AVX2 [[gnu::target("avx2")]]
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define SUDOKU_NEON_KERNEL
#endif
#endif

#if defined(SUDOKU_X86_KERNELS)
SUDOKU_BEGIN_DETAIL

/// Asks memory for the board that lies a few kilobytes on, which need not exist.
template <class Cell>
[[gnu::always_inline]] inline void fetch_ahead(const char* board) {
    SUDOKU_UNROLL
    for (unsigned line = 0; line < 81 * sizeof(Cell); line += 64) {
        const auto ahead = reinterpret_cast<std::uintptr_t>(board) + 4096 + line;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array
        __builtin_prefetch(reinterpret_cast<const char*>(ahead));
    }
}

SUDOKU_END
#endif

// Picks lanes of two vectors by constant indices. GCC 11 has only the second spelling.
#if defined(__clang__)
#define SUDOKU_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define SUDOKU_SHUFFLE(first, second, ...) \
    __builtin_shuffle(first, second, __typeof__((first) | 0){__VA_ARGS__})
#endif

#endif
