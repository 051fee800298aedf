// Proves, while compiling, that every level in levels.txt has exactly one solution.
// A bad level stops the build, and the error gives its line.
#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>

#include <cstdio>

namespace {

#if defined(__has_embed)
// #embed is standard only from C++26.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wc23-extensions"
#else
#pragma GCC diagnostic ignored "-Wc++26-extensions"
#endif
constexpr unsigned char levels[] = {
#embed "levels.txt"
};
#else
constexpr unsigned char levels[] =
#include "levels.inc"  // levels.txt as a raw string literal, made by meson.build
    ;
#endif

static_assert(sudoku::require<sudoku::validate_levels<levels, sudoku::validate_unique>>);

}  // namespace

int main() {
    for (const sudoku::board& level : sudoku::boards_in<levels>) {
        std::printf("A level starts with %.9s\n", level[0].data());
    }
}
