#ifndef SUDOKU_CORE_CONFIG_HPP
#define SUDOKU_CORE_CONFIG_HPP

// What every header starts from: the version, the compiler's features, and the macros that open a
// namespace.

#if __cplusplus < 202002L && (!defined(_MSVC_LANG) || _MSVC_LANG < 202002L)
#error "valid-sudoku needs C++20: compile with -std=c++20 or later (in Meson, cpp_std=c++20)"
// #error does not stop the compiler. A missing file does, and spares the user a flood of errors.
#include <stopping here because valid-sudoku needs C++20>
#endif

#if defined(__INT_MAX__) && __INT_MAX__ < 2147483647
#error "valid-sudoku needs an int of at least 32 bits"
#endif

#define SUDOKU_VERSION_MAJOR 1
#define SUDOKU_VERSION_MINOR 3
#define SUDOKU_VERSION_PATCH 0

// nvcc crashes on the vector kernels.
#if defined(SUDOKU_PORTABLE) || defined(__CUDACC__)
#define SUDOKU_NO_VECTORS
#endif

// The linker keeps one copy of each inline function, and it may be the copy from a file built with
// wider -m flags. So every function's symbol names the instruction sets it was built for: most
// through the inline namespace SUDOKU_ISA, and the members of value types through SUDOKU_PER_ISA,
// which leaves the types themselves the same in every file.
#if defined(__GNUC__)

// SUDOKU_IF(MACRO, tag) is `tag` if MACRO is 1, and else nothing.
#define SUDOKU_COMMA_IF_1 ,
#define SUDOKU_SECOND_OF(first, second, ...) second
#define SUDOKU_SECOND(...) SUDOKU_SECOND_OF(__VA_ARGS__)
#define SUDOKU_IF_VALUE(value, tag) SUDOKU_SECOND(SUDOKU_COMMA_IF_##value tag, , )
#define SUDOKU_IF(macro, tag) SUDOKU_IF_VALUE(macro, tag)
#define SUDOKU_PASTE_OF(a, b, c, d, e) a##b##c##d##e
#define SUDOKU_PASTE(...) SUDOKU_PASTE_OF(__VA_ARGS__)
#define SUDOKU_QUOTE_OF(name) #name
#define SUDOKU_QUOTE(name) SUDOKU_QUOTE_OF(name)

#if defined(SUDOKU_NO_VECTORS)
#define SUDOKU_IF_PORTABLE _portable
#else
#define SUDOKU_IF_PORTABLE
#endif

// The name is spelled out at each use, which takes a seventh of the time to include validate.hpp.
// A build with no such flags is spared that. SSE3 comes with every later vector set.
#if !defined(SUDOKU_NO_VECTORS) && !defined(__SSE3__) && !defined(__POPCNT__) &&             \
    !defined(__LZCNT__) && !defined(__BMI__) && !defined(__BMI2__) && !defined(__MOVBE__) && \
    !defined(__GFNI__) && !defined(__APX_F__) && !defined(__ARM_FEATURE_SVE)
#define SUDOKU_ISA isa
#else
// clang-format off
#define SUDOKU_ISA SUDOKU_PASTE(                                                                  \
    SUDOKU_PASTE(isa, SUDOKU_IF_PORTABLE, SUDOKU_IF(__SSE3__, _sse3),                             \
                 SUDOKU_IF(__SSSE3__, s), SUDOKU_IF(__SSE4_1__, 41)),                             \
    SUDOKU_PASTE(SUDOKU_IF(__SSE4_2__, 42), SUDOKU_IF(__AVX__, _avx), SUDOKU_IF(__AVX2__, 2),     \
                 SUDOKU_IF(__AVX512F__, _512), SUDOKU_IF(__AVX512VL__, vl)),                      \
    SUDOKU_PASTE(SUDOKU_IF(__AVX512BW__, bw), SUDOKU_IF(__AVX512DQ__, dq),                        \
                 SUDOKU_IF(__AVX512VBMI__, vbmi), SUDOKU_IF(__AVX512VBMI2__, 2),                  \
                 SUDOKU_IF(__AVX512VPOPCNTDQ__, pop)),                                            \
    SUDOKU_PASTE(SUDOKU_IF(__POPCNT__, _pop), SUDOKU_IF(__LZCNT__, _lz), SUDOKU_IF(__BMI__, _bmi),\
                 SUDOKU_IF(__BMI2__, _bmi2), SUDOKU_IF(__MOVBE__, _movbe)),                       \
    SUDOKU_PASTE(SUDOKU_IF(__GFNI__, _gfni), SUDOKU_IF(__XOP__, _xop),                            \
                 SUDOKU_IF(__APX_F__, _apx), SUDOKU_IF(__ARM_FEATURE_SVE, _sve),                  \
                 SUDOKU_IF(__ARM_FEATURE_SVE2, 2)))
// clang-format on
#endif
#define SUDOKU_PER_ISA [[gnu::abi_tag(SUDOKU_QUOTE(SUDOKU_ISA))]]
#else
#define SUDOKU_ISA isa
#define SUDOKU_PER_ISA
#endif

// clang-cl has GCC's builtins and attributes, but does not define __GNUC__.
//
// SUDOKU_COLD marks what runs once or seldom, and is not worth the time that optimising for speed
// takes. GCC also gives up on all that follows a call of it, so the way in is marked SUDOKU_WARM.
#if defined(__clang__)
#define SUDOKU_GNU_EXTENSIONS
#define SUDOKU_NOINLINE [[gnu::noinline]]
#define SUDOKU_COLD [[gnu::cold, gnu::noinline, clang::minsize]]
#define SUDOKU_WARM [[gnu::noinline, clang::minsize]]
#elif defined(__GNUC__)
#define SUDOKU_GNU_EXTENSIONS
#define SUDOKU_NOINLINE [[gnu::noinline]]
#define SUDOKU_COLD [[gnu::cold, gnu::noinline]]
#define SUDOKU_WARM [[gnu::noipa]]
#else
#define SUDOKU_NOINLINE
#define SUDOKU_COLD
#define SUDOKU_WARM
#endif

#if defined(SUDOKU_GNU_EXTENSIONS) && !defined(__NVCC__)
#define SUDOKU_UNROLL _Pragma("GCC unroll 16")
#else
#define SUDOKU_UNROLL
#endif

// When GCC instantiates a template, it warns that names inside it shadow the user's own globals,
// such as `rules`, although those are declared later. Clang still checks for shadowing.
// clang-format off
#if defined(__GNUC__) && !defined(__clang__)
#define SUDOKU_IGNORE_SHADOWS _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define SUDOKU_OPEN(space) _Pragma("GCC diagnostic push") SUDOKU_IGNORE_SHADOWS namespace space {
#define SUDOKU_END } _Pragma("GCC diagnostic pop")
#else
#define SUDOKU_OPEN(space) namespace space {
#define SUDOKU_END }
#endif
// clang-format on

// A header opens with one of these. Value types are the same whatever a file's flags.
#define SUDOKU_BEGIN SUDOKU_OPEN(sudoku::inline SUDOKU_ISA)
#define SUDOKU_BEGIN_DETAIL SUDOKU_OPEN(sudoku::inline SUDOKU_ISA::detail)
#define SUDOKU_BEGIN_VALUES SUDOKU_OPEN(sudoku)

#endif
