// The numbers in a failure or a finding, held against those that a person gets by hand.
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/every_rule.hpp"

using namespace sudoku;
using namespace test;

namespace {

using digits = std::vector<int>;
/// What is found, and what is expected.
using numbers = std::pair<std::int64_t, std::int64_t>;

int digit_at(cell at) {
    return to_digit(
        solution[9 * static_cast<std::size_t>(at.row) + static_cast<std::size_t>(at.column)]);
}

int sum(const digits& held, std::ptrdiff_t first, std::ptrdiff_t end) {
    return std::accumulate(held.begin() + first, held.begin() + end, 0);
}

/// The sums of the parts that must have one, each beside each other.
std::set<numbers> among_parts(const rule_info& one, const digits& held) {
    const auto size = std::ssize(held);
    std::vector<int> sums;
    for (std::ptrdiff_t first = 0, end = 1; end <= size; ++end) {
        const auto box = [&](std::ptrdiff_t nth) {
            return classic.region_of(one.cells()[static_cast<std::size_t>(nth)]);
        };
        if (one.name() == "zipper") {
            sums.push_back(sum(held, end - 1, end) +
                           (2 * end - 1 == size ? 0 : sum(held, size - end, size - end + 1)));
        } else if (one.name() == "equal sums" ? std::ranges::count(one.part_ends(), end) != 0
                                              : end == size || box(end) != box(first)) {
            sums.push_back(sum(held, std::exchange(first, end), end));
        }
    }
    std::set<numbers> pairs;
    for (const int found : sums) {
        for (const int expected : sums) pairs.emplace(found, expected);
    }
    return pairs;
}

/// What a rule with a clue finds in its digits.
std::int64_t for_a_clue(const rule_info& one, const digits& held) {
    const std::string_view name = one.name();
    if (name == "sum" && !one.weights().empty())
        return std::inner_product(held.begin(), held.end(), one.weights().begin(), 0);
    if (name == "X-sum") return sum(held, 0, held[0]);
    if (name == "numbered room") return sum(held, held[0] - 1, held[0]);
    if (name == "hidden skyscraper") return *std::ranges::is_sorted_until(held);
    if (name == "sandwich" || name == "lunchbox") {
        const auto least = std::ranges::min_element(held) - held.begin();
        const auto greatest = std::ranges::max_element(held) - held.begin();
        return sum(held, std::min(least, greatest) + 1, std::max(least, greatest));
    }
    if (name != "skyscraper") return sum(held, 0, std::ssize(held));
    int tallest = 0;
    return std::ranges::count_if(
        held, [&](int digit) { return digit > std::exchange(tallest, std::max(tallest, digit)); });
}

std::set<numbers> by_hand(const rule_info& one, const digits& held) {
    const std::string_view name = one.name();
    const auto size = std::ssize(held);
    if (name == "arrow") return {{sum(held, 1, size), held[0]}};
    if (name == "double arrow") return {{sum(held, 1, size - 1), held[0] + held.back()}};
    if (name == "pill arrow") return {{sum(held, 2, size), 10 * held[0] + held[1]}};
    if (name == "distinct count")
        return {{std::ssize(std::set(held.begin() + 1, held.end())), held[0]}};
    if (!one.has_number()) return among_parts(one, held);
    return {{for_a_clue(one, held), one.number()}};
}

/// How often a rule on counts wants a digit.
std::int64_t count_wanted(const rule_info& one, int digit) {
    if (one.name() == "counting circles") return digit;
    if (one.name() != "look-and-say") return std::ranges::count(one.digits(), digit);
    return one.digits()[one.digits()[1] == digit ? 0 : 2];
}

/// The number that a rule names if it has no clue of its own.
std::int64_t usual_number(const rule_info& one, const result& said) {
    const cell at = said.cells()[0];
    if (one.name() == "column indexer") return at.column + 1;
    if (one.name() == "row indexer") return at.row + 1;
    if (one.name() == "box indexer") return 3 * (at.row % 3) + at.column % 3 + 1;
    if (one.name() == "anti-taxicab") return digit_at(at);
    return one.name() == "lockout line" ? 4 : 3;
}

/// Whether what is said of a rule on the solution is so.
bool is_right(const result& said, const rule_info& one) {
    digits held;
    for (const cell at : one.cells()) held.push_back(digit_at(at));
    const numbers given{said.found(), said.expected()};
    if (said.code() == "wrong_count")
        return given ==
               numbers{std::ranges::count(held, said.digit()), count_wanted(one, said.digit())};
    if (said.code() == "unmet_number" || said.code() == "sum_out_of_reach")
        return given == numbers{0, one.has_number() ? one.number() : usual_number(one, said)};
    return given.first != given.second && by_hand(one, held).contains(given);
}

}  // namespace

TEST_CASE("every rule's numbers are those that a person gets by hand") {
    std::map<std::string_view, std::set<std::string_view>> codes;
    for (std::uint32_t seed = 0; seed < 60 * kinds_of_rule; ++seed) {
        const auto rules =
            classic.with(rule_maker{seed, 9}.of_kind(static_cast<int>(seed % kinds_of_rule)));
        if (!is_valid(empty_board, rules)) continue;
        const auto check = [&](const result& said) {
            if (said.found() == 0 && said.expected() == 0) return;
            codes[said.rule()].insert(said.code());
            for_each_rule(rules, [&](const rule_info& one) {
                CHECK_MESSAGE(is_right(said, one), seed, ": ", said);
            });
        };
        for_each_violation(solution, check, rules);
        static_cast<void>(diagnose_solution(solution, empty_board, check, rules));
    }
    CHECK(codes.size() == 34);
    CHECK(codes["sum"] == std::set<std::string_view>{"wrong_sum", "solution_changes_sum"});
}

TEST_CASE("a negative weight, or a cell on both sides, changes no number") {
    constexpr auto four = sized(4);
    constexpr char givens[] = "432.............";
    SAYS("sum 1 at r1c1 sums to 1, not 2",
         validate(givens, four.with(cell_sum(2, "r1c1 r1c2", {1, -1}))));
    SAYS("sum 1 at r1c1 sums to -2, not 0",
         validate(givens, four.with(cell_sum(0, "r1c1 r1c2", {1, -2}))));
    SAYS("equal sums 1 at r1c1 sums to 6, not 7",
         validate(givens, four.with(equal_sums({"r1c1 r1c2", "r1c1 r1c3"}))));
}
