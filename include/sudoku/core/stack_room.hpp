#ifndef SUDOKU_CORE_STACK_ROOM_HPP
#define SUDOKU_CORE_STACK_ROOM_HPP

#include <sudoku/core/config.hpp>

#include <cstddef>
#include <type_traits>

#if defined(__EMSCRIPTEN__)
#include <emscripten/stack.h>
#elif defined(__wasm__)
extern "C" unsigned char __data_end, __heap_base;  // from the linker
#endif
#if defined(__EMSCRIPTEN__) || defined(__wasi__)
#include <cstdio>
#endif

// WebAssembly's stack has no guard page, so running over it would spoil other data in silence.
SUDOKU_BEGIN_DETAIL

/// Stops the program, where nothing else would, unless so much stack is left.
constexpr void demand_stack([[maybe_unused]] std::ptrdiff_t bytes) {
#if defined(__wasm__)
    if (std::is_constant_evaluated()) return;
    // Signed, for the caller's frame may already reach below address 0.
    const auto address = [](void* place) { return reinterpret_cast<std::ptrdiff_t>(place); };
#if defined(__EMSCRIPTEN__)
    const auto end = static_cast<std::ptrdiff_t>(emscripten_stack_get_end());
#else
    // The stack lies between the data and the heap, or else before both.
    const auto end = address(&__heap_base) - address(&__data_end) > 16 ? address(&__data_end) : 0;
#endif
    if (address(__builtin_frame_address(0)) - end >= bytes) return;
#if defined(__EMSCRIPTEN__) || defined(__wasi__)
    std::fputs("valid-sudoku: too little stack is left; link with 1 MB of it\n", stderr);
#endif
    __builtin_trap();
#endif
}

SUDOKU_END

#endif
