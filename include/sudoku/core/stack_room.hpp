#ifndef SUDOKU_CORE_STACK_ROOM_HPP
#define SUDOKU_CORE_STACK_ROOM_HPP

#include <sudoku/core/config.hpp>

#include <cstddef>
#include <type_traits>

#if defined(__EMSCRIPTEN__)
#include <emscripten/console.h>
#include <emscripten/stack.h>
#endif

// WebAssembly's stack has no guard page, so running over it would spoil other data in silence.
SUDOKU_BEGIN_DETAIL

/// Stops the program, where nothing else would, unless so much stack is left.
constexpr void demand_stack([[maybe_unused]] std::ptrdiff_t bytes) {
#if defined(__EMSCRIPTEN__)
    if (std::is_constant_evaluated()) return;
    // Signed, for the caller's frame may already reach below address 0.
    if (static_cast<std::ptrdiff_t>(emscripten_stack_get_free()) >= bytes) return;
    emscripten_console_error("valid-sudoku: too little stack is left; link with -sSTACK_SIZE=1MB");
    __builtin_trap();
#endif
}

SUDOKU_END

#endif
