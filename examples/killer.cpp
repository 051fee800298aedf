// A killer puzzle with no givens, proved to have one solution while compiling.
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <cstdio>

namespace {

using sudoku::cage;

constexpr auto killer = sudoku::classic.with(
    cage(17, "r1c1 r1c2 r2c1 r2c2"), cage(21, "r1c3 r1c4 r2c3 r2c4"),
    cage(16, "r1c5 r1c6 r2c5 r2c6"), cage(15, "r1c7 r1c8"), cage(21, "r1c9 r2c7 r2c8 r2c9"),
    cage(17, "r3c1 r3c2"), cage(14, "r3c3 r3c4 r3c5"), cage(25, "r3c6 r3c7 r4c7 r5c7"),
    cage(13, "r3c8 r4c8 r5c8"), cage(9, "r3c9 r4c9"), cage(18, "r4c1 r5c1 r5c2 r5c3"),
    cage(16, "r4c2 r4c3 r4c4 r5c4"), cage(9, "r4c5 r4c6"), cage(25, "r5c5 r5c6 r6c5 r7c5"),
    cage(6, "r5c9 r6c8 r6c9"), cage(18, "r6c1 r7c1 r8c1 r9c1"), cage(18, "r6c2 r6c3 r6c4 r7c4"),
    cage(25, "r6c6 r6c7 r7c7 r7c8"), cage(17, "r7c2 r7c3 r8c2 r8c3"),
    cage(24, "r7c6 r8c5 r8c6 r8c7"), cage(17, "r7c9 r8c8 r8c9"), cage(11, "r8c4 r9c4 r9c5 r9c6"),
    cage(17, "r9c2 r9c3"), cage(16, "r9c7 r9c8 r9c9"));

static_assert(sudoku::require<sudoku::prove_unique<sudoku::empty_board, killer>>);

}  // namespace

int main() {
    sudoku::board progress = sudoku::empty_board;
    progress[0][6] = '6';
    progress[0][7] = '8';
    std::puts(sudoku::validate(progress, killer).message().c_str());
}
