// Other people's puzzles. These run only where the files are.
#include <doctest/doctest.h>
#include <sudoku/sudoku.hpp>

#include <algorithm>
#include <numeric>
#include <string>

#include "../support/variant_puzzles.hpp"

using namespace sudoku;
using namespace test;

namespace {

/// Calls `use(entry, line)` for each board of a file, and gives how many there are.
template <class Use>
int for_each_board(const std::string& name, const Use& use) {
    const std::string text = contents_of(public_data() / name);
    const auto lines = split(text, '\n');
    int count = 0;
    for (const auto& entry : read_boards(text)) {
        REQUIRE_MESSAGE(entry, name, ": ", entry);
        use(entry, lines[static_cast<std::size_t>(entry.line() - 1)]);
        ++count;
    }
    return count;
}

/// A plain reference for a full grid that is a renaming of a solution. Renaming keeps digits equal
/// or different, so only the rules about their values can be broken.
bool is_kept(const clue& one, const variant_puzzle& puzzle, const std::vector<int>& grid) {
    std::vector<int> held(one.cells.size());
    std::ranges::transform(one.cells, held.begin(),
                           [&](cell at) { return grid[puzzle.index_of(at)]; });
    const int sum = std::accumulate(held.begin(), held.end(), 0);
    const auto no_step = [&](auto is_wrong) {
        return std::ranges::adjacent_find(held, is_wrong) == held.end();
    };
    if (one.kind == "Cage") return one.numbers[0] == 0 || sum == one.numbers[0];
    if (one.kind == "Thermo") return no_step([](int a, int b) { return a >= b; });
    if (one.kind == "Arrow") return sum == 2 * held[0];
    if (one.kind == "Renban") {
        return std::ranges::max(held) - std::ranges::min(held) + 1 == std::ssize(held);
    }
    if (one.kind == "Whisper") return no_step([](int a, int b) { return std::abs(a - b) < 5; });
    if (one.kind == "WhiteDot") return std::abs(held[0] - held[1]) == 1;
    if (one.kind == "BlackDot") return sum == 3 * std::ranges::min(held);
    if (one.kind == "X" || one.kind == "V") return sum == (one.kind == "X" ? 10 : 5);
    if (one.kind == "Allowed") return std::ranges::count(one.numbers, held[0]) > 0;
    for (std::size_t at = 0; one.kind == "AntiConsecutive" && at < 81; ++at) {
        if (at % 9 != 0 && std::abs(grid[at] - grid[at - 1]) == 1) return false;
        if (at >= 9 && std::abs(grid[at] - grid[at - 9]) == 1) return false;
    }
    return true;
}

template <class Rules>
void check_swaps(const variant_puzzle& puzzle, const Rules& rules) {
    for (int a = 1; a <= puzzle.side; ++a) {
        for (int b = 1; b < a; ++b) {
            std::vector<int> swapped = puzzle.solution;
            for (int& digit : swapped) digit = digit == a ? b : digit == b ? a : digit;
            CHECK(is_solved(swapped, rules) ==
                  std::ranges::all_of(puzzle.clues, [&](const clue& one) {
                      return is_kept(one, puzzle, swapped);
                  }));
        }
    }
}

}  // namespace

TEST_CASE("the collections of proper puzzles are valid and unique") {
    const auto is_proper = [](const auto& entry, const std::string& line) {
        REQUIRE_MESSAGE(has_unique_solution(entry.board()), line);
    };
    CHECK(for_each_board("clue17.txt", is_proper) == 10000);
    CHECK(for_each_board("top95.txt", is_proper) == 95);
    CHECK(for_each_board("hardest375.txt", is_proper) == 375);
    CHECK(for_each_board("exchange.txt", is_proper) == 2000);
}

TEST_CASE("the second field solves the first") {
    const auto is_solved_pair = [](const auto& entry, const std::string& /*line*/) {
        REQUIRE(validate_solution(entry.solution(), entry.board()));
    };
    CHECK(for_each_board("pairs.csv", is_solved_pair) == 1000);
    CHECK(for_each_board("superiors.txt", is_solved_pair) == 160);
}

TEST_CASE("the labelled boards get their labels") {
    CHECK(for_each_board("leetcode36.txt", [](const auto& entry, const std::string& line) {
              CHECK(is_valid(entry.board()) == line.ends_with("True)"));
          }) == 16);
    for (const auto& file : std::filesystem::directory_iterator{public_data() / "thoughtbot"}) {
        const std::string name = file.path().stem().string();
        const auto read = parse(contents_of(file.path()));
        CHECK(static_cast<bool>(read) == !name.ends_with("forbidden_characters"));
        CHECK(is_valid(read.board()) == name.starts_with("valid"));
        CHECK(is_solved(read.board()) == (name == "valid_complete"));
    }
}

TEST_CASE("both searches give the published solution counts") {
    CHECK(for_each_board("tdoku-counts.txt", [](const auto& entry, const std::string& line) {
              const int expected = std::stoi(split(line, ':')[1]);
              CHECK(count_solutions(entry.board(), 1000).count == expected);
              CHECK(count_solutions(entry.board(), 1000, classic.with(group("r1c1"))).count ==
                    expected);
              if (entry.has_solution()) {
                  CHECK(count_solutions(entry.board(), 1).first == entry.solution());
              }
          }) == 43);
    CHECK(
        count_solutions(parse(contents_of(public_data() / "two-solutions.sdk")).board(), 9).count ==
        2);
}

TEST_CASE("the catalogues have the counts that the peer found") {
    for (const char* name : {"killers.tsv", "jigsaw-layouts.tsv", "examples.tsv"}) {
        const auto rows = catalogue(name);
        CHECK(rows.size() > 50);
        for (const catalogued& row : rows) {
            if (!row.solutions) continue;
            INFO(row.puzzle.name);
            row.puzzle.with_rules([&](const auto& rules) {
                const auto found = count_solutions(row.puzzle.givens, 2, rules);
                CHECK(found.status != count_status::undecided);
                CHECK(found.count == row.solutions);
                if (found.count == 1)
                    CHECK(is_solution_of(found.first, row.puzzle.solution, rules));
            });
        }
    }
}

TEST_CASE("each variant puzzle accepts its solution, and the search finds only that") {
    const auto puzzles = variant_puzzles();
    CHECK(puzzles.size() == 21);
    for (const variant_puzzle& puzzle : puzzles) {
        INFO(puzzle.name);
        puzzle.with_rules([&](const auto& rules) {
            CHECK(validate_solution(puzzle.solution, puzzle.givens, rules));
            check_swaps(puzzle, rules);
            const auto found = count_solutions(puzzle.givens, 2, rules);
            CHECK(found.status == count_status::exact);
            CHECK(found.count == 1);
            CHECK(is_solution_of(found.first, puzzle.solution, rules));
        });
    }
}
