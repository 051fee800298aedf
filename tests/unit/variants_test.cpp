#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>
#include <vector>

#include "../support/any_rule.hpp"
#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

using digits = std::vector<int>;
using meaning = std::function<bool(const digits&)>;

bool are_distinct(const digits& held) {
    return std::set(held.begin(), held.end()).size() == held.size();
}
int sum_of(const digits& held) { return std::accumulate(held.begin(), held.end(), 0); }

meaning each_step(const std::function<bool(int, int)>& holds) {
    return [holds](const digits& held) {
        return std::ranges::adjacent_find(held, std::not_fn(holds)) == held.end();
    };
}

bool can_complete(digits held, int side, const meaning& is_right) {
    const auto blank = std::ranges::find(held, 0);
    if (blank == held.end()) return is_right(held);
    for (*blank = 1; *blank <= side; ++*blank) {
        if (can_complete(held, side, is_right)) return true;
    }
    return false;
}

/// Cells on the diagonal share no row or column, so only the rule can object to them.
cell_list diagonal(int count) {
    cell_list cells;
    for (int nth = 0; nth < count; ++nth) cells.push_back({nth, nth});
    return cells;
}

result judge(const any_rule& one, int side, const digits& held) {
    const view filled{side, [&](int row, int column) {
                          const auto nth = static_cast<std::size_t>(row);
                          return row == column && nth < held.size() ? held[nth] : 0;
                      }};
    return validate(filled, latin(side).with(one));
}

void compare_every_filling(const any_rule& one, int side, int count, const meaning& is_right) {
    digits held(static_cast<std::size_t>(count), 0);
    const bool is_possible = can_complete(held, side, is_right);
    for (std::size_t carry = 0; carry < held.size();) {
        const result outcome = judge(one, side, held);
        REQUIRE_MESSAGE(static_cast<bool>(outcome) == can_complete(held, side, is_right), "rule ",
                        one.index(), " on side ", side, ": ", outcome);
        REQUIRE((outcome.kind() == fault::malformed_rule) == !is_possible);
        for (carry = 0; carry < held.size() && ++held[carry] > side; ++carry) held[carry] = 0;
    }
}

/// The pairs of cells that a rule keeps from holding these two digits, beyond rows and columns.
template <class Rule, class AreLinked>
void compare_every_pair(const Rule& one, int first, int second, const AreLinked& are_linked) {
    for (int a = 0; a < 81; ++a) {
        for (int b = 0; b < 81; ++b) {
            const view pair{
                9, [&](int row, int column) {
                    return row * 9 + column == a ? first : row * 9 + column == b ? second : 0;
                }};
            if (a == b || !is_valid(pair)) continue;
            REQUIRE(is_valid(pair, classic.with(one)) ==
                    !are_linked(cell{a / 9, a % 9}, cell{b / 9, b % 9}));
        }
    }
}

int rows_apart(cell a, cell b) { return std::abs(a.row - b.row); }
int columns_apart(cell a, cell b) { return std::abs(a.column - b.column); }

}  // namespace

TEST_CASE("a cage or a line is rejected exactly when brute force cannot complete it") {
    for (const auto& size : {std::pair{4, 2}, {4, 4}, {5, 3}, {6, 4}, {9, 3}}) {
        const int side = size.first;
        const int count = size.second;
        const cell_list cells = diagonal(count);
        compare_every_filling(group(cells), side, count, are_distinct);
        compare_every_filling(cage(cells), side, count, are_distinct);
        for (int sum = 0; sum <= count * side; ++sum) {
            compare_every_filling(cage(sum, cells), side, count, [&](const digits& held) {
                return sum_of(held) == sum && are_distinct(held);
            });
        }
        compare_every_filling(thermo(cells), side, count, each_step(std::less{}));
        compare_every_filling(whisper(cells), side, count,
                              each_step([&](int a, int b) { return 2 * std::abs(a - b) >= side; }));
        compare_every_filling(arrow(cells), side, count,
                              [](const digits& held) { return sum_of(held) == 2 * held[0]; });
        compare_every_filling(palindrome(cells), side, count, [](const digits& held) {
            return held == digits(held.rbegin(), held.rend());
        });
        compare_every_filling(renban(cells), side, count, [&](const digits& held) {
            return are_distinct(held) &&
                   std::ranges::max(held) - std::ranges::min(held) == count - 1;
        });
    }
}

TEST_CASE("so is a pair, or a single cell") {
    const cell_list two = diagonal(2);
    for (int side = 2; side <= 12; ++side) {
        compare_every_filling(white_dot(two), side, 2,
                              each_step([](int a, int b) { return std::abs(a - b) == 1; }));
        compare_every_filling(black_dot(two), side, 2, each_step([](int a, int b) {
                                  return std::max(a, b) == 2 * std::min(a, b);
                              }));
        compare_every_filling(x_sum(two), side, 2,
                              [](const digits& held) { return sum_of(held) == 10; });
        compare_every_filling(v_sum(two), side, 2,
                              [](const digits& held) { return sum_of(held) == 5; });
        compare_every_filling(greater_than(two), side, 2, each_step(std::greater{}));
        compare_every_filling(even(two), side, 2,
                              each_step([](int a, int b) { return a % 2 + b % 2 == 0; }));
        compare_every_filling(odd(two), side, 2,
                              each_step([](int a, int b) { return a % 2 + b % 2 == 2; }));
        compare_every_filling(one_of({1, side}, diagonal(1)), side, 1,
                              [&](const digits& held) { return held[0] == 1 || held[0] == side; });
    }
}

TEST_CASE("large cages are exact too") {
    test::random random{9};
    for (int round = 0; round < 300; ++round) {
        const auto order = random.order(32);
        const std::size_t placed = 1 + random.below(20);
        const std::size_t blanks = 1 + random.below(32 - placed);
        digits held(placed + blanks, 0);
        for (std::size_t nth = 0; nth < placed; ++nth) held[nth] = static_cast<int>(order[nth]) + 1;
        std::vector<std::set<int>> sums(blanks + 1);
        sums[0] = {sum_of(held)};
        for (std::size_t nth = placed; nth < 32; ++nth) {
            for (std::size_t picked = blanks; picked > 0; --picked) {
                for (const int sum : sums[picked - 1]) {
                    sums[picked].insert(sum + static_cast<int>(order[nth]) + 1);
                }
            }
        }
        for (const int sum : {*sums[blanks].begin() + random.between(-1, 4),
                              *sums[blanks].rbegin() - random.between(-1, 4)}) {
            REQUIRE(static_cast<bool>(judge(cage(sum, diagonal(static_cast<int>(held.size()))), 32,
                                            held)) == sums[blanks].contains(sum));
        }
    }
}

TEST_CASE("the rules that cover the board link exactly the right cells") {
    compare_every_pair(anti_knight, 5, 5,
                       [](cell a, cell b) { return rows_apart(a, b) * columns_apart(a, b) == 2; });
    compare_every_pair(anti_king, 5, 5, [](cell a, cell b) {
        return rows_apart(a, b) <= 1 && columns_apart(a, b) <= 1;
    });
    compare_every_pair(non_consecutive, 5, 6,
                       [](cell a, cell b) { return rows_apart(a, b) + columns_apart(a, b) == 1; });
    compare_every_pair(non_consecutive, 5, 7, [](cell /*a*/, cell /*b*/) { return false; });
    compare_every_pair(main_diagonal, 5, 5,
                       [](cell a, cell b) { return a.row == a.column && b.row == b.column; });
    compare_every_pair(anti_diagonal, 5, 5, [](cell a, cell b) {
        return a.row + a.column == 8 && b.row + b.column == 8;
    });
    compare_every_pair(disjoint_groups, 5, 5, [](cell a, cell b) {
        return a.row % 3 == b.row % 3 && a.column % 3 == b.column % 3;
    });
    compare_every_pair(windoku, 5, 5, [](cell a, cell b) {
        const auto window = [](int line) { return line % 4 == 0 ? 0 : line / 4 + 1; };
        return window(a.row) * window(a.column) != 0 && window(a.row) == window(b.row) &&
               window(a.column) == window(b.column);
    });
    BOTH(!is_valid(only<6>({{1, 2, '1'}, {5, 5, '1'}}), sized(6).with(disjoint_groups)));
    BOTH(is_valid(only<6>({{1, 2, '1'}, {4, 5, '1'}}), sized(6).with(disjoint_groups)));
}

TEST_CASE("the partial boards that other validators disagree on") {
    SAYS("thermo 1 at r1c1 must rise from its bulb",
         validate(only({{1, 1, '3'}, {1, 3, '4'}}), classic.with(thermo("r1c1 r1c2 r1c3"))));
    SAYS("cage 1 at r1c1 can no longer sum to 7",
         validate(only({{1, 2, '3'}}), classic.with(cage(7, "r1c1 r1c2 r1c3"))));
    SAYS("renban 1 at r1c1 needs consecutive digits, in any order",
         validate(only({{1, 1, '2'}, {1, 2, '5'}}), classic.with(renban("r1c1 r1c2 r1c3"))));
    SAYS("black dot 1 at r1c1 and r1c2 needs one digit to be twice the other",
         validate(only({{1, 1, '5'}}), classic.with(black_dot("r1c1 r1c2"))));
    BOTH(!is_valid(only({{1, 2, '5'}}), classic.with(whisper("r1c1 r1c2 r1c3"))));
}

TEST_CASE("the search counts the grids that each rule accepts") {
    std::vector<std::string> grids{""};
    for (int filled = 0; filled < 16; ++filled) {
        for (const std::string& start : std::exchange(grids, {})) {
            for (const char digit : {'1', '2', '3', '4'}) {
                if (is_valid((start + digit + std::string(16, '.')).substr(0, 16), latin(4))) {
                    grids.push_back(start + digit);
                }
            }
        }
    }
    test::random random{10};
    for (int round = 0; round < 60; ++round) {
        const auto pick = [&](std::size_t count) {
            cell_list cells;
            for (const std::size_t at : random.order(16)) {
                if (cells.size() < count) {
                    cells.push_back({static_cast<int>(at / 4), static_cast<int>(at % 4)});
                }
            }
            return cells;
        };
        const std::vector<any_rule> all{cage(6 + round % 4, pick(3)),
                                        thermo(pick(3)),
                                        arrow(pick(3)),
                                        renban(pick(3)),
                                        whisper(pick(4)),
                                        palindrome(pick(5)),
                                        white_dot(pick(2)),
                                        black_dot(pick(2)),
                                        v_sum(pick(2)),
                                        odd(pick(2)),
                                        group(pick(4))};
        const auto rules = latin(4).with(all[static_cast<std::size_t>(round) % all.size()],
                                         all[random.below(all.size())]);
        const auto accepted =
            std::ranges::count_if(grids, [&](const auto& text) { return is_valid(text, rules); });
        REQUIRE(count_solutions(only<4>({}), 1000, rules).count == accepted);
    }
}
