// Other people's puzzles. These run only where the files are.
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>
#include <sudoku/sudoku.hpp>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <set>
#include <string>

#include "../support/catalogues.hpp"
#include "../support/turns.hpp"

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

variant_puzzle puzzle_in(const std::string& text) {
    const parsed_puzzle loaded = parse_puzzle(text);
    REQUIRE(loaded);
    return loaded.puzzle();
}

/// Its items, whatever their order and that of their cells.
std::multiset<std::string> meaning_of(const std::string& text) {
    std::string line;
    write_puzzle_line(text, [&](char letter) { line += letter; });
    std::multiset<std::string> items{"Shape~" + std::to_string(puzzle_in(text).rules().side())};
    for (const std::string& item : split(line, '.')) {
        std::vector<std::string> words = split(item, '~');
        if (words.empty() || words[0] == "Shape") continue;
        if (words[0].empty()) {
            items.insert(words.begin() + 1, words.end());
            continue;
        }
        // A region is known by its first cell, whatever its label.
        for (std::size_t nth = 0; words[0] == "Jigsaw" && nth < words.back().size(); ++nth) {
            items.insert(std::to_string(nth) + " in " +
                         std::to_string(words.back().find(words.back()[nth])));
        }
        if (words[0] == "Jigsaw") continue;
        std::ranges::sort(words);
        items.insert(std::accumulate(words.begin(), words.end(), std::string{}));
    }
    return items;
}

}  // namespace

TEST_CASE("the collections of proper puzzles are valid and unique") {
    const auto is_proper = [](const auto& entry, const std::string& line) {
        REQUIRE_MESSAGE(has_unique_solution(entry.board()), line);
    };
    CHECK(for_each_board("clue17.txt", is_proper) == 10000);
    CHECK(for_each_board("top95.txt", is_proper) == 95);
    CHECK(for_each_board("hardest375.txt", [](const auto& entry, const std::string& line) {
              REQUIRE_MESSAGE(validate_unique(entry.board(), classic, 100'000),
                              line);  // as docs/recipes.md says
          }) == 375);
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

TEST_CASE("the catalogues have the solutions and the counts that the peer found") {
    for (const char* name : {"killers.tsv", "jigsaw-layouts.tsv", "examples.tsv",
                             "fpuzzles-as-iss.tsv", "hardest.tsv"}) {
        const auto rows = catalogue(name);
        CHECK(rows.size() > 35);
        for (const catalogued& row : rows) {
            INFO(row.name);
            const variant_puzzle level = puzzle_in(row.text);
            if (row.solution.size() > 1)
                CHECK(validate_solution(row.solution, level.givens(), level.rules()));
            // The benchmark has the time for the rest.
            if (!row.solutions || row.peer_milliseconds > 2000) continue;
            const auto found = count_solutions(level.givens(), 2, level.rules());
            CHECK(found.status != count_status::undecided);
            CHECK(found.count == row.solutions);
        }
    }
}

TEST_CASE("each of their puzzles is written as one with the same solutions") {
    const auto written = [](const variant_puzzle& level) {
        std::string line;
        REQUIRE(write_puzzle_line(level, [&](char letter) { line += letter; }));
        return line;
    };
    for (const char* name : {"killers.tsv", "jigsaw-layouts.tsv", "examples.tsv",
                             "fpuzzles-as-iss.tsv", "hardest.tsv"}) {
        for (const catalogued& row : catalogue(name)) {
            INFO(row.name);
            const variant_puzzle level = puzzle_in(written(puzzle_in(row.text)));
            if (row.solution.size() > 1)
                CHECK(validate_solution(row.solution, level.givens(), level.rules()));
            if (row.solutions && row.peer_milliseconds <= 2000)
                CHECK(count_solutions(level.givens(), 2, level.rules()).count == row.solutions);
        }
    }
}

TEST_CASE("a turned puzzle has as many solutions") {
    int way = 0;
    for (const catalogued& row : catalogue("examples.tsv")) {
        const auto text = turned(row.text, 1 + way % (turns - 1));
        if (!text || !row.solutions || row.peer_milliseconds > 500) continue;
        const variant_puzzle level = puzzle_in(*text);
        CHECK_MESSAGE(count_solutions(level.givens(), 2, level.rules()).count == row.solutions,
                      row.name);
        ++way;
    }
    CHECK(way > 50);
}

TEST_CASE("pill arrows that fill most of their columns are decided quickly in every turn") {
    const std::string text = rows_of("../faults/slow-pill-arrows.tsv")[0][1];
    for (int way = 0; way < turns; ++way) {
        const variant_puzzle level = puzzle_in(turned(text, way).value_or(""));
        CHECK(validate_unique(level.givens(), level.rules(), 2'000'000).kind() ==
              fault::multiple_solutions);
    }
}

TEST_CASE("the solutions of variants.tsv, whose letters count from A, solve their puzzles") {
    const auto rows = rows_of("variants.tsv");
    CHECK(rows.size() == 21);
    for (const auto& fields : rows) {
        auto entries = read_puzzles(fields[0] + '\t' + fields[2] + '\t' + fields[3]);
        REQUIRE(entries.next());
        const variant_puzzle& level = entries.current().puzzle();
        CHECK_MESSAGE(
            count_solutions(level.givens(), 2, level.rules()).first == entries.current().solution(),
            fields[0]);
    }
}

TEST_CASE("each shorthand means what its full form does") {
    const auto rows = rows_of("variants/shorthands.tsv");
    CHECK(rows.size() == 81);
    for (const auto& fields : rows)
        CHECK_MESSAGE(meaning_of(fields[1]) == meaning_of(fields[2]), fields[0]);
}

TEST_CASE("what is beyond the library is refused by name") {
    const auto rows = rows_of("variants/beyond.tsv");
    CHECK(rows.size() == 108);
    for (const auto& fields : rows) {
        const std::string_view code = parse_puzzle(fields[1]).reason().code();
        CHECK_MESSAGE((code == "unsupported" || code == "cell_listed_twice"), fields[0]);
    }
}

int main(int argc, char** argv) {
    if (!std::filesystem::is_directory(public_data())) {
        std::puts("skipped: the public puzzles are not there");
        return 77;  // which Meson counts as a skip
    }
    return doctest::Context{argc, argv}.run();
}
