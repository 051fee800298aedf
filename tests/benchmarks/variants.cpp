// Validating a killer puzzle against the textbook classic loop, and deciding the variant puzzles.
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "../support/boards.hpp"
#include "../support/random.hpp"
#include "../support/variant_puzzles.hpp"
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

template <class Board, class Rules>
double report_search(const std::string& name, const Board& givens, const Rules& rules) {
    const auto start = std::chrono::steady_clock::now();
    const sudoku::result outcome = sudoku::validate_unique(givens, rules);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    std::printf("%-52s %10.2f ms  %s\n", name.c_str(), taken.count(), outcome.message().c_str());
    return taken.count();
}

void report_searches() {
    using namespace sudoku;
    report_search("two givens: anti-knight, anti-king, non-consecutive",
                  test::only({{5, 3, '1'}, {6, 7, '2'}}),
                  classic.with(anti_knight, anti_king, non_consecutive));
    test::random random{2};
    for (const std::size_t givens : {0U, 100U, 200U, 260U}) {
        report_search("25x25, " + std::to_string(givens) + " givens",
                      random.thinned(random.solved(5, 5), givens), sized(25));
    }
    if (!std::filesystem::exists(test::public_data())) return;
    std::vector<double> times;
    for (const test::variant_puzzle& puzzle : test::variant_puzzles()) {
        puzzle.with_rules([&](const auto& rules) {
            const double taken = report_search(puzzle.name, puzzle.givens, rules);
            if (puzzle.side == 9) times.push_back(taken);
        });
    }
    std::ranges::sort(times);
    std::printf("median of the %zu 9x9 puzzles: %.2f ms\n", times.size(), times[times.size() / 2]);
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
    add("half full", halves);
    table.run(argc, argv);
    report_searches();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
