// One turn of a game that has its own cell type and picks its size at run time.
#include <sudoku/sudoku.hpp>

#include <cstddef>
#include <iostream>
#include <vector>

namespace {

struct square {
    int given = 0;
    int entered = 0;
};

}  // namespace

int main() {
    const std::vector<square> level{{1}, {},  {}, {}, {}, {}, {2}, {},
                                    {},  {3}, {}, {}, {}, {}, {},  {4}};
    const int side = level.size() == 16 ? 4 : 9;
    std::vector<square> squares = level;
    const auto at = [&](int row, int column) -> square& {
        const int index = row * side + column;
        return squares[static_cast<std::size_t>(index)];
    };
    const sudoku::view puzzle{side, [&](int row, int column) { return at(row, column).given; }};
    const sudoku::view progress{side, [&](int row, int column) {
                                    const square& one = at(row, column);
                                    return one.given != 0 ? one.given : one.entered;
                                }};

    const sudoku::cell chosen{0, 1};
    std::cout << "Pencil marks for " << chosen << ": " << sudoku::candidates(progress, chosen)
              << '\n';

    at(chosen.row, chosen.column).entered = 3;
    std::cout << sudoku::as_grid(progress).marking(sudoku::conflicts(progress));

    const auto answer = sudoku::count_solutions(puzzle, 1);
    std::cout << "Mistakes: " << sudoku::mistakes(progress, answer.first) << '\n';
    std::cout << "Finished? " << sudoku::validate_solution(progress, puzzle) << '\n';
}
