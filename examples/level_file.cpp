// Proves, while compiling, that every level in levels.txt has exactly one solution.
// A bad level stops the build, and the error gives its line.
#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>

#include <cstdio>
#include <string_view>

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
    std::string_view text{reinterpret_cast<const char*>(levels), sizeof levels};
    if (text.ends_with('\0')) text.remove_suffix(1);
    for (const auto& level : sudoku::read_boards(text)) {
        std::printf("A level starts on line %d\n", static_cast<int>(level.line()));
    }
}
