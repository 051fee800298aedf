// The general search against brute force, in each way that it can run.
#include <doctest/doctest.h>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/mixes.hpp"
#include "../support/one_test.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

struct way {
    std::int64_t stage = 1'000'000'000;
    int spare_pool = 1'000'000;  // beyond what the units take
};

/// Each stage goes on from a copy of the memory, as it does in a proof.
template <class Rules>
detail::tally searched(filled givens, const Rules& rules, way how) {
    auto memory = std::make_unique<detail::search_memory<9>>();
    filled first(givens.size());
    detail::tally found{.limit = 100'000, .steps_left = 1'000'000'000};
    for (bool is_over = false; !is_over && !found.is_spent();) {
        memory = std::make_unique<detail::search_memory<9>>(*memory);
        detail::with_any_rules(rules, [&](const detail::any_rules& any) {
            detail::general_search search{memory->borrow(), any};
            search.pool_size = std::min(search.pool_size,
                                        5 * static_cast<int>(givens.size()) + 8 + how.spare_pool);
            found.pause_at = std::max<std::int64_t>(0, found.steps_left - how.stage);
            is_over = search.go_on({givens.data(), first.data()}, found);
            memory->take_back(search);
        });
    }
    return found;
}

template <class Start>
void compare_every_way(mix mixed, const Start& start, std::int64_t expected) {
    const auto rules = start.with(mixed.rules);
    const auto counted = count_solutions(mixed.givens, 100'000, rules);
    REQUIRE(counted.count == expected);
    if (counted.status == count_status::bad_input) return;
    REQUIRE(is_solution_of(counted.first, mixed.givens, rules) == (expected > 0));
    const detail::tally at_once = searched(mixed.givens, rules, {});
    const detail::tally in_stages = searched(mixed.givens, rules, {.stage = 150});
    REQUIRE(at_once.count == expected);
    REQUIRE(in_stages.count == expected);
    REQUIRE(in_stages.steps_left == at_once.steps_left);
    REQUIRE(searched(mixed.givens, rules, {.stage = 150, .spare_pool = 40}).count == expected);
    for (mixed_rule& one : mixed.rules) one.is_hidden = true;
    REQUIRE(searched(mixed.givens, start.with(mixed.rules), {}).count == expected);
}

/// Rules on runs of cells that wind through the board, so that their sums nearly cover units.
void add_rules(mix& mixed, const filled& witness, test::random& random, bool only_sums) {
    const int side = mixed.side;
    for (int next = 0; next < side * side;) {
        mixed_rule one{
            only_sums ? 2 * random.between(0, 1) : random.between(0, mixed_rule::kinds - 1),
            {},
            {},
            {}};
        for (const int end = std::min(side * side, next + random.between(1, 5)); next < end;
             ++next) {
            one.cells.push_back(
                {next / side, next / side % 2 == 0 ? next % side : side - 1 - next % side});
            one.weights.push_back(random.between(-2, 2));
        }
        one.witness = mixed.held_in(witness, one.cells);
        if (random.below(30) == 0) one.witness[0] = one.witness[0] % side + 1;
        const bool is_met = one.holds(one.witness);
        if (is_met && random.below(only_sums ? 8 : 2) != 0) mixed.rules.push_back(one);
        if (!only_sums && random.below(4) == 0) --next;
    }
}

template <class Start>
void compare_mixes(const Start& start, const std::string& regions, const std::string& givens,
                   int rounds) {
    test::random random{25};
    mix blank{start.side(), regions, {}};
    for (const char symbol : givens)
        blank.givens.push_back(static_cast<std::uint8_t>(to_digit(symbol)));
    std::vector<filled> grids;
    blank.list_grids(blank.givens, grids);
    REQUIRE(grids.size() > 20);
    int solvable = 0;
    for (int round = 0; round < rounds; ++round) {
        INFO(regions, " round ", round);
        mix mixed = blank;
        add_rules(mixed, grids[random.below(grids.size())], random, round % 3 == 0);
        const std::int64_t expected = mixed.brute_count(grids);
        solvable += expected > 0 ? 1 : 0;
        compare_every_way(mixed, start, expected);
    }
    CHECK(solvable > rounds / 2);
    CHECK(solvable < rounds);
}

}  // namespace

TEST_CASE("seeded mixes of every primitive have the counts that brute force gives") {
    compare_mixes(sized(4), "AABBAABBCCDDCCDD", "................", 90);
    compare_mixes(latin(4), "AAAABBBBCCCCDDDD", "................", 45);
    const std::string five = "AAABBAABBBCCCDDCCEDDEEEED";
    compare_mixes(jigsaw(five), five, "12.......................", 45);
    compare_mixes(sized(6), "AAABBBAAABBBCCCDDDCCCDDDEEEFFFEEEFFF",
                  "123456456...2.....5.....3...........", 30);
}

TEST_CASE("digits that nothing tells apart are refuted together, and counted each") {
    test::random random{26};
    int impossible = 0;
    for (int round = 0; round < 60; ++round) {
        mix mixed{4, "AABBAABBCCDDCCDD", filled(16)};
        for (int swaps = 0; swaps < 2; ++swaps)
            std::swap(mixed.regions[random.below(16)], mixed.regions[random.below(16)]);
        mixed.givens[random.below(16)] = static_cast<std::uint8_t>(round % 2);
        std::vector<filled> grids;
        mixed.list_grids(mixed.givens, grids);
        impossible += grids.empty() ? 1 : 0;
        compare_every_way(mixed, jigsaw(mixed.regions), std::ssize(grids));
    }
    CHECK(impossible > 5);
    CHECK(impossible < 55);
}

TEST_CASE("cages that cover two rows and total 91 have no solution, with no guess") {
    for (const int row : {0, 3}) {
        std::vector<cage> cages;
        cages.reserve(9);
        for (int column = 0; column < 9; ++column)
            cages.emplace_back(column == 0 ? 11 : 10, cell_list{{row, column}, {row + 1, column}});
        CHECK(validate_unique(empty_board, classic.with(cages), 5000).kind() == fault::no_solution);
    }
}

TEST_CASE("sums that compete for high or low digits are searched together") {
    test::random random{28};
    const std::string regions = "AABBAABBCCDDCCDD";
    mix blank{4, regions, filled(16)};
    std::vector<filled> grids;
    blank.list_grids(blank.givens, grids);
    for (int round = 0; round < 150; ++round) {
        mix mixed = blank;
        const filled& witness = grids[random.below(grids.size())];
        std::vector<std::size_t> order = random.order(16);
        std::ranges::partition(order, [&](std::size_t at) {
            return (witness[at] + random.between(0, 1) > 3) == (round % 2 == 0);
        });
        for (std::size_t next = 0; next < 12; ++next) {
            if (next % 3 == 0) mixed.rules.push_back({2, {}, {}, {}});
            mixed.rules.back().cells.push_back(
                {static_cast<int>(order[next] / 4), static_cast<int>(order[next] % 4)});
            mixed.rules.back().witness.push_back(witness[order[next]]);
        }
        compare_every_way(mixed, sized(4), mixed.brute_count(grids));
    }
}

TEST_CASE("weighted sums that have most of a row keep their counts") {
    test::random random{29};
    mix blank{4, "AABBAABBCCDDCCDD", filled(16)};
    std::vector<filled> grids;
    blank.list_grids(blank.givens, grids);
    for (int round = 0; round < 100; ++round) {
        mix mixed = blank;
        const filled& witness = grids[random.below(grids.size())];
        for (const int row : {0, 2}) {
            const int sign = 2 * random.between(0, 1) - 1;
            mixed_rule sum{3, {{row + 1, random.between(0, 3)}}, {}, {random.between(-3, 3)}};
            for (int column = random.between(0, 1); column < 4; ++column) {
                sum.cells.push_back({row, column});
                sum.weights.push_back(random.below(8) == 0 ? 2 : sign);
            }
            sum.witness = mixed.held_in(witness, sum.cells);
            mixed.rules.push_back(sum);
        }
        compare_every_way(mixed, sized(4), mixed.brute_count(grids));
    }
}

TEST_CASE("sums that have most of a unit are narrowed by the cells that they lack") {
    // Each of these rows lacks only its first cell, so all those cells are 9 less r9c9.
    std::vector<one_test<weighted_sum>> sums;
    for (int row = 0; row < 4; ++row) {
        cell_list cells{{8, 8}};
        for (int column = 1; column < 9; ++column) cells.push_back({row, column});
        sums.push_back({cells, weighted_sum{36, {-1}}});
    }
    CHECK(validate_unique(empty_board, classic.with(sums), 20'000).kind() == fault::no_solution);
}

TEST_CASE("four diagonals that need more than their boxes hold are refuted quickly") {
    std::vector<one_test<weighted_sum>> sums;
    for (int line = 7; line <= 10; ++line) {
        cell_list cells;
        for (int row = std::max(0, line - 8); row <= std::min(8, line); ++row)
            cells.push_back({row, line - row});
        sums.push_back({cells, weighted_sum{50}});
    }
    CHECK(validate_unique(empty_board, classic.with(sums), 10'000).kind() == fault::no_solution);
}

TEST_CASE("a model with more constraints than it has bits for, or than it has room for, is right") {
    const auto board = board_of(solution);
    for (const int copies : {3, 9}) {
        std::vector<cage> cages;
        for (int nth = 0; nth < 72 * copies; ++nth) {
            const auto row = static_cast<std::size_t>(nth / 8 % 9);
            const auto column = static_cast<std::size_t>(nth % 8);
            cages.emplace_back(board[row][column] + board[row][column + 1] - 2 * '0',
                               cell_list{{nth / 8 % 9, nth % 8}, {nth / 8 % 9, nth % 8 + 1}});
        }
        const auto found = count_solutions(empty_board, 2, classic.with(cages));
        CHECK(found.count == 1);
        CHECK(found.first == board);
        cages.emplace_back(17, "r1c1 r5c5 r9c8");
        CHECK(validate_unique(empty_board, classic.with(cages)).kind() == fault::no_solution);
    }
}

TEST_CASE("large boards take cages of any size") {
    test::random random{27};
    for (const std::size_t rows : {2U, 4U}) {
        const std::string full = random.solved(rows, 8);
        const auto side = static_cast<int>(rows * 8);
        std::vector<cage> cages;
        for (int row = 0; row < side; ++row) {
            cell_list cells;
            int sum = 0;
            for (int column = 0; column <= row; ++column) {
                cells.push_back({row, column});
                sum += to_digit(full[static_cast<std::size_t>(row) * rows * 8 +
                                     static_cast<std::size_t>(column)]);
            }
            cages.emplace_back(sum, cells);
        }
        const std::string text = random.thinned(full, full.size() * 3 / 5);
        const auto rules = boxes(rows, 8).with(cages);
        CHECK(is_solution_of(count_solutions(text, 1, rules).first, text, rules));
    }
}
