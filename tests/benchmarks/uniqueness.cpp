// Prints the microseconds that it takes to prove each classic puzzle of a file unique.
// first_release.py builds it against two versions.
#include <sudoku/solutions.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

int main(int argc, char** argv) {
    std::ifstream file{argc == 2 ? argv[1] : ""};
    const std::vector<std::string> puzzles(std::istream_iterator<std::string>{file}, {});
    double best = 1e9;
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        if (puzzles.empty() || !std::ranges::all_of(puzzles, sudoku::has_unique_solution)) return 1;
        const std::chrono::duration<double, std::micro> taken =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count());
    }
    std::printf("%f\n", best / static_cast<double>(puzzles.size()));
}
