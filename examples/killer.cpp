// A killer puzzle, proved valid and unique while compiling.
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <cstdio>

namespace {

using sudoku::cage;

constexpr auto killer = sudoku::sized(4).with(
    cage(3, "r1c1 r1c2"), cage(9, "r1c3 r1c4 r2c4"), cage(5, "r2c1 r3c1"), cage(5, "r2c2 r2c3"),
    cage(5, "r3c2 r3c3"), cage(7, "r4c1 r4c2"), cage(6, "r3c4 r4c3 r4c4"));

constexpr char puzzle[] = "................";
constexpr char answer[] = "1234341221434321";

static_assert(sudoku::require<sudoku::validate_solution(answer, puzzle, killer)>);
static_assert(sudoku::require<sudoku::validate_unique(puzzle, killer)>);

}  // namespace

int main() { std::puts(sudoku::validate("14..............", killer).message().c_str()); }
