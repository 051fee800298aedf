// Validating a killer puzzle and a samurai against the textbook classic loop, listing
// violations, and editing.
#include <sudoku/moves.hpp>
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "../support/boards.hpp"
#include "../support/random.hpp"
#include "ratios.hpp"
#include "textbook.hpp"

namespace {

/// 27 cages of three cells cover the board. Cells side by side in a row always differ.
auto killer_for(const sudoku::board& grid) {
    std::vector<sudoku::cage> cages;
    for (int first = 0; first < 81; first += 3) {
        sudoku::cell_list cells;
        int sum = 0;
        for (int index = first; index < first + 3; ++index) {
            cells.push_back({index / 9, index % 9});
            sum += grid[static_cast<std::size_t>(index / 9)][static_cast<std::size_t>(index % 9)] -
                   '0';
        }
        cages.emplace_back(sum, cells);
    }
    return sudoku::classic.with(cages);
}

/// Solved, with its digits renamed as in the first row of `grid`.
auto samurai_for(const sudoku::board& grid) {
    test::grid<char, 21> canvas{};
    for (std::size_t index = 0; index < 441; ++index) {
        const sudoku::cell at{static_cast<int>(index / 21), static_cast<int>(index % 21)};
        const auto digit = static_cast<std::size_t>(test::pattern(at.row % 9, at.column % 9, 3, 3));
        canvas[index / 21][index % 21] = sudoku::samurai.has_cell(at) ? grid[0][digit - 1] : '.';
    }
    if (!sudoku::is_solved(canvas, sudoku::samurai))
        throw std::logic_error{"the samurai is not solved"};
    return canvas;
}

/// So many cages on the first cell, all broken.
void add_violations(ratios& table, std::size_t count) {
    const auto rules = sudoku::classic.with(std::vector(count, sudoku::cage(1, "r1c1")));
    table.add("each violation/among " + std::to_string(count), count, [rules] {
        int last = 0;
        sudoku::for_each_violation(
            test::solution, [&](const sudoku::result& one) { last = one.index(); }, rules);
        return last;
    });
}

/// Taking away the first cage moves all the others.
void add_editing(ratios& table, const sudoku::board& grid) {
    static sudoku::variant_puzzle draft{grid, killer_for(grid)};
    static const sudoku::variant_puzzle killer = draft;
    table.add("editing/validate, 27 cages", 1,
              [] { return sudoku::validate(killer.givens(), killer.rules()); });
    table.add("editing/add a cage and remove one", 1, [] {
        return draft.add(sudoku::cage(15, {{0, 0}, {0, 1}, {0, 2}})) && draft.remove("cage", 0);
    });
}

}  // namespace

int main(int argc, char** argv) try {
    test::random random{1};
    std::vector<sudoku::board> grids(1024);
    std::vector<sudoku::board> halves;
    std::vector<decltype(killer_for({}))> killers;
    for (sudoku::board& grid : grids) {
        const std::string text = random.solved();
        grid = test::board_of(text);
        halves.push_back(test::board_of(random.thinned(text, 40)));
        killers.push_back(killer_for(grid));
    }
    ratios table;
    const auto add = [&](const std::string& name, const std::vector<sudoku::board>& boards) {
        table.add(name + "/textbook classic", boards.size(),
                  [&] { return std::ranges::count_if(boards, textbook<3, char>); });
        table.add(name + "/validate, 27 cages", boards.size(), [&] {
            std::size_t passed = 0;
            for (std::size_t nth = 0; nth < boards.size(); ++nth) {
                passed += sudoku::validate(boards[nth], killers[nth]) ? 1U : 0U;
            }
            return passed;
        });
    };
    add("full", grids);
    table.add("full/for_each_rule, 27 cages", killers.size(), [&] {
        for (const auto& killer : killers) {
            sudoku::for_each_rule(
                killer, [](const sudoku::rule_info& one) { benchmark::DoNotOptimize(&one); });
        }
        return 0;
    });
    std::vector<test::grid<char, 21>> canvases(grids.size());
    std::ranges::transform(grids, canvases.begin(), samurai_for);
    table.add("full/is_valid, samurai", canvases.size(), [&] {
        return std::ranges::count_if(
            canvases, [](const auto& canvas) { return sudoku::is_valid(canvas, sudoku::samurai); });
    });
    add("half full", halves);
    add_editing(table, grids[0]);
    add_violations(table, 100);
    add_violations(table, 10'000);
    table.run(argc, argv);
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
