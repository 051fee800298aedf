#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/files.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr std::string_view two_answers =
    ".29.16.85.16.85.29385729416294163857163857294857294163941638572638572941572941638";

/// The classic rules, with one that changes nothing but keeps the tuned search out.
constexpr auto general = classic.with(group("r1c1"));
static_assert(detail::is_covered_by<detail::fast_search>(classic));
static_assert(!detail::is_covered_by<detail::fast_search>(general));

template <class Count>
constexpr bool is_exactly(const Count& found, std::int64_t count) {
    return found.status == count_status::exact && found.count == count;
}

}  // namespace

TEST_CASE("a count says whether it is exact") {
    BOTH(is_exactly(count_solutions(puzzle, 2), 1));
    BOTH(count_solutions(puzzle, 2).first == board_of(solution));
    BOTH(is_exactly(count_solutions(two_answers, 3), 2));
    BOTH(count_solutions(two_answers, 2).status == count_status::at_limit);
    BOTH(count_solutions(only({}), 5).count == 5);
    BOTH(is_solution_of(count_solutions(only<6>({}), 1).first, only<6>({})));
    BOTH(is_solved(count_solutions("................", 1, sized(4)).first));
    BOTH(!std::is_constructible_v<int, decltype(count_solutions(puzzle, 2))>);
}

TEST_CASE("bad input is answered at once, with the reason") {
    BOTH(is_exactly(count_solutions(clashing, 2, classic, 0), 0));
    BOTH(count_solutions(clashing, 2).reason == validate(clashing));
    BOTH(count_solutions(board_of(clashing, {{9, 9, '?'}}), 2).status == count_status::bad_input);
    BOTH(count_solutions(std::string_view{"1"}, 2).reason.kind() == fault::wrong_size);
    BOTH(count_solutions(puzzle, 2, sized(7)).status == count_status::bad_input);
    SAYS("the limit is 0, but must be at least 1", count_solutions(puzzle, 0).reason);
    BOTH(validate_unique(clashing) == validate(clashing));
    BOTH(validate_minimal(std::string_view{}).kind() == fault::wrong_size);
}

TEST_CASE("unique means exactly one solution") {
    BOTH(has_unique_solution(puzzle));
    BOTH(has_unique_solution(solution));
    BOTH(!has_unique_solution(two_answers));
    SAYS("the puzzle has more than one solution: r1c1 can be 4 or 7", validate_unique(two_answers));
    SAYS("the puzzle has more than one solution: r1c1 can be 4 or 7",
         validate_unique(two_answers, general));
}

TEST_CASE("solvable means at least one solution") {
    BOTH(is_solvable(puzzle));
    BOTH(is_solvable(two_answers));
    BOTH(is_solvable(empty_board));
    BOTH(is_solvable(two_answers, general));
    SAYS("the puzzle has no solution", validate_solvable(stalling));
    BOTH(validate_solvable(clashing) == validate(clashing));
    BOTH(validate_solvable(puzzle, classic, 10).kind() == fault::undecided);
}

TEST_CASE("the board that stalls simple searches is decided") {
    SAYS("the puzzle has no solution", validate_unique(stalling));
    CHECK(validate_unique(stalling, general).kind() == fault::no_solution);
    test::random random{5};
    for (int round = 0; round < 20; ++round) {
        const auto digits = random.order(9);
        std::string turned;
        for (std::size_t index = 0; index < 81; ++index) {
            const std::size_t from = round % 2 == 0 ? index : index % 9 * 9 + index / 9;
            const char symbol = stalling[round % 4 < 2 ? from : 80 - from];
            turned += symbol == '.'
                          ? '.'
                          : static_cast<char>('1' + digits[static_cast<std::size_t>(symbol - '1')]);
        }
        CHECK(validate_unique(turned, classic, 100'000).kind() == fault::no_solution);
    }
}

TEST_CASE("minimal means that no given can go") {
    SAYS("the given 5 at r1c1 is not needed", validate_minimal(puzzle));
    BOTH(is_minimal("1.....2..3.....4", sized(4)));
    BOTH(validate_minimal(two_answers).kind() == fault::multiple_solutions);
    std::string pared{puzzle};
    while (validate_minimal(pared).kind() == fault::redundant_given) {
        const cell spare = validate_minimal(pared).cells()[0];
        pared[static_cast<std::size_t>(spare.row) * 9 + static_cast<std::size_t>(spare.column)] =
            '.';
    }
    CHECK(is_minimal(pared));
    CHECK(is_minimal(pared, general));
    for (char& given : pared) {
        const char kept = std::exchange(given, '.');
        CHECK(has_unique_solution(pared) == (kept == '.'));
        given = kept;
    }
}

TEST_CASE("running out of budget proves nothing") {
    SAYS("undecided: the search used up its budget of 10 steps",
         validate_unique(puzzle, classic, 10));
    BOTH(validate_unique(puzzle, general, 200).kind() == fault::undecided);
    BOTH(validate_unique(puzzle, classic, -1).kind() == fault::undecided);
    BOTH(validate_minimal(puzzle, classic, 100).kind() == fault::undecided);
    BOTH(count_solutions(only({}), 1000, classic, 9000).status == count_status::undecided);
    BOTH(!std::is_invocable_v<decltype(has_unique_solution), board, decltype(classic), int>);
}

TEST_CASE("a budget goes as far at compile time as at run time") {
    constexpr auto tuned = count_solutions(only({}), 1000, classic, 9000).count;
    constexpr auto other = count_solutions(only<4>({}), 1000, sized(4), 5000).count;
    BOTH(tuned > 0);
    BOTH(other > 0);
    CHECK(count_solutions(only({}), 1000, classic, 9000).count == tuned);
    CHECK(count_solutions(only<4>({}), 1000, sized(4), 5000).count == other);
}

TEST_CASE("no budget, however it cuts a search short, gives a wrong verdict") {
    // Each loop goes on until the search ends, so it is cut at every point.
    int budget = 0;
    fault kind = fault::undecided;
    while (kind == fault::undecided) {
        kind = validate_unique("12..............", sized(4), ++budget).kind();
    }
    CHECK(kind == fault::multiple_solutions);
    CHECK(budget > 100);
    for (const auto& rules :
         {classic.with(std::vector<group>{}), classic.with(std::vector{group("r1c1")})}) {
        auto found = count_solutions(two_answers, 9, rules, budget = 0);
        while (found.status == count_status::undecided) {
            REQUIRE(found.count <= 2);
            found = count_solutions(two_answers, 9, rules, ++budget);
        }
        CHECK(is_exactly(found, 2));
        CHECK(budget > 100);
    }
}

TEST_CASE("published counts") {
    CHECK(is_exactly(count_solutions(only<4>({}), 1000), 288));
    CHECK(is_exactly(count_solutions(only<4>({}), 1000, sized(4).with(diagonals)), 48));
    CHECK(is_exactly(count_solutions(only<4>({}), 1000, latin(4)), 576));
}

TEST_CASE("the two-given miracle puzzle has its one solution") {
    const auto found = count_solutions(only({{5, 3, '1'}, {6, 7, '2'}}), 2,
                                       classic.with(anti_knight, anti_king, non_consecutive));
    CHECK(is_exactly(found, 1));
    CHECK(found.first ==
          board_of(
              "483726159726159483159483726837261594261594837594837261372615948615948372948372615"));
}

TEST_CASE("the traps that other validators fell into") {
    const auto lines = lines_of(own_data() / "traps.tsv");
    REQUIRE(lines.size() == 12);
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const auto fields = split(lines[index], '\t');
        INFO(fields[3]);
        CHECK(is_valid(fields[0]) == (fields[1] != "invalid"));
        CHECK(is_solved(fields[0]) == (fields[1] == "solved"));
        CHECK(count_solutions(fields[0], 100).count ==
              (fields[2] == "many" ? 100 : std::stoi(fields[2])));
    }
}

TEST_CASE("the tuned and the general search agree on random puzzles") {
    test::random random{6};
    int with_count[3]{};  // none, one, several
    int by_another_way = 0;
    for (int round = 0; round < 300; ++round) {
        std::string text = random.thinned(random.solved(), 24 + random.below(16));
        if (round % 3 == 0) text = random.scribbled(text);
        INFO(text);
        const auto tuned = count_solutions(text, 60);
        const auto other = count_solutions(text, 60, general);
        REQUIRE(tuned.status == other.status);
        REQUIRE(tuned.count == other.count);
        REQUIRE(is_solution_of(tuned.first, text) == (tuned.count > 0));
        REQUIRE(is_solution_of(other.first, text) == (tuned.count > 0));
        ++with_count[tuned.count < 2 ? tuned.count : 2];
        by_another_way += tuned.first != other.first ? 1 : 0;
        if (tuned.count < 2) continue;
        const result several = validate_unique(text);
        const cell at = several.cells()[0];
        REQUIRE(several.digit() != several.found());
        for (const std::int64_t digit : {std::int64_t{several.digit()}, several.found()}) {
            text[static_cast<std::size_t>(at.row) * 9 + static_cast<std::size_t>(at.column)] =
                static_cast<char>('0' + digit);
            REQUIRE(count_solutions(text, 1).count == 1);
        }
    }
    for (const int puzzles : with_count) CHECK(puzzles > 10);
    CHECK(by_another_way > 10);
}

TEST_CASE("large boards are searched too") {
    test::random random{7};
    for (const auto& [rows, columns] : {std::pair{4U, 4U}, {5U, 5U}, {4U, 8U}}) {
        const std::string full = random.solved(rows, columns);
        const std::string text = random.thinned(full, full.size() * 2 / 3);
        CHECK(is_solution_of(count_solutions(text, 1, boxes(rows, columns)).first, text,
                             boxes(rows, columns)));
    }
}

TEST_CASE("the classic search takes the same steps on this CPU as while compiling") {
    bool is_the_same_search = false;
    detail::fast_search::with_search([&]<class Search>(Search& /*quickest*/) {
        is_the_same_search = std::same_as<Search, detail::fast_search::search>;
    });
    if (is_the_same_search) {
        std::puts("skipped search: AVX2");
        return;
    }
    test::random random{6};
    for (int round = 0; round < 300; ++round) {
        std::string text = random.thinned(random.solved(), 15 + random.below(20));
        if (round % 3 != 0) text = random.scribbled(random.scribbled(text));
        if (!is_valid(text)) continue;
        std::array<std::uint8_t, 81> givens{};
        std::ranges::transform(text, givens.begin(), to_digit<char>);
        const auto searched = [&](auto& search) {
            std::array<std::uint8_t, 81> first{};
            detail::tally found{.limit = 30, .steps_left = 1'000'000};
            search.go_on({givens.data(), first.data()}, found);
            return std::tuple{found.count, found.steps_left, found.differing_cell, first};
        };
        detail::fast_search::search plain;
        detail::fast_search::with_search(
            [&](auto& quickest) { REQUIRE_MESSAGE(searched(quickest) == searched(plain), text); });
    }
}
