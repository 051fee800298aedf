#include <doctest/doctest.h>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/random.hpp"
#include "../support/reference.hpp"

using namespace sudoku;

namespace {

void list_grids(std::string start, std::size_t at, std::vector<std::string>& grids) {
    if (!reference::is_valid(start, 2, 2)) return;
    if (at == 16) {
        grids.push_back(start);
        return;
    }
    for (start[at] = '1'; start[at] <= '4'; ++start[at]) list_grids(start, at + 1, grids);
}

}  // namespace

TEST_CASE("the published counts of 4x4 puzzles that are unique, and minimal") {
    std::vector<std::string> grids;
    list_grids(std::string(16, '.'), 0, grids);
    REQUIRE(grids.size() == 288);
    long unique = 0;
    long minimal = 0;
    for (const std::string& solved : grids) {
        // Renaming the digits makes 24 grids of each whose first row is 1234.
        if (!solved.starts_with("1234")) continue;
        for (unsigned kept = 0; kept < 1U << 16U; ++kept) {
            std::string text = solved;
            for (std::size_t at = 0; at < 16; ++at) {
                text[at] = (kept >> at & 1U) != 0 ? text[at] : '.';
            }
            unique += has_unique_solution(text, sized(4)) ? 24 : 0;
            minimal += is_minimal(text, sized(4)) ? 24 : 0;
        }
    }
    CHECK(unique == 13'579'680);
    CHECK(minimal == 85'632);
}

TEST_CASE("the published count of Latin squares of side 5") {
    const auto found = count_solutions(test::only<5>({}), 1'000'000, latin(5));
    CHECK(found.status == count_status::exact);
    CHECK(found.count == 161'280);
}

TEST_CASE("the published count of miracle grids") {
    const auto found =
        count_solutions(test::only({}), 100, classic.with(anti_knight, anti_king, non_consecutive));
    CHECK(found.status == count_status::exact);
    CHECK(found.count == 72);
}

TEST_CASE("a sparse 25x25 is decided within the default budget") {
    test::random random{8};
    for (const std::size_t givens : {0U, 100U, 260U}) {
        const fault kind =
            validate_unique(random.thinned(random.solved(5, 5), givens), sized(25)).kind();
        CHECK(kind == fault::multiple_solutions);
    }
}
