// Proves, while compiling, that every puzzle in variant_levels.tsv has exactly one solution. Then
// loads one at run time, as a game would.
#include <sudoku/moves.hpp>
#include <sudoku/puzzle.hpp>

#include <cstdio>

namespace {

constexpr char levels[] =
#include "variant_levels.inc"  // the file as a raw string literal, made by meson.build
    ;

static_assert(sudoku::require<sudoku::validate_puzzles<levels, sudoku::validate_unique>>);

void play(const sudoku::variant_puzzle& level) {
    sudoku::sized_board progress = level.givens();
    for (const int digit : sudoku::candidates(progress, {0, 0}, level.rules())) {
        std::printf("r1c1 can be %d\n", digit);
    }
    progress[0][0] = '1';
    std::puts(sudoku::validate(progress, level.rules()).message().c_str());
}

}  // namespace

int main() {
    for (const sudoku::parsed_puzzle& entry : sudoku::read_puzzles(levels)) {
        if (entry.name() == "Arrows") play(entry.puzzle());
    }
}
