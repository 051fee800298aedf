// A samurai, proved to have one solution while compiling.
#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <cstdio>

namespace {

constexpr const char* text = R"(
....2.1..   ...4.9...
.......3.   5...6....
.....9..5   .1.2...98
3........   35.......
8..1.4.5.   ...6..8..
..7...8.2   .9...31..
.....7....694.....3.5
..89.5.4..85..7...2..
.5..43....3....7.....
      9......4.
      ..8......
      .3...2.1.
15..3..9.........81..
4....9.....8....714..
................2....
......5.1   ..976....
7...1...3   ...5....3
8..32.7..   ..82..7..
96....4..   ..7.4.95.
.12.9....   .4.......
.....3...   ....9...6
)";

constexpr sudoku::sized_board givens = sudoku::parse(text, sudoku::samurai).board();

static_assert(sudoku::require<sudoku::prove_unique<givens, sudoku::samurai>>);

}  // namespace

int main() {
    sudoku::sized_board progress = givens;
    progress[6][6] = '9';  // which its own corner grid would allow
    std::puts(sudoku::validate(progress, sudoku::samurai).message().c_str());
}
