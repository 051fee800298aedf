// Each rule beside what it means, written out, on every way to fill a few cells.
#include <doctest/doctest.h>

#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>
#include <variant>
#include <vector>

using namespace sudoku;

namespace {

using digits = std::vector<int>;
using meaning = std::function<bool(const digits&)>;

template <const auto&... Constants>
using or_one_of =
    std::variant<whisper, renban, arrow, palindrome, slow_thermo, nabner, between_line,
                 lockout_line, entropic_line, modular_line, cell_sum, equal_sums, region_sum_line,
                 zipper, double_arrow, pill_arrow, sum_line, sum_loop, little_killer, sandwich,
                 outside_x_sum, skyscraper, hidden_skyscraper, numbered_room, lunchbox, rellik_cage,
                 equality_cage, contains_digits, quadruple, contains_exactly, look_and_say,
                 counting_circles, distinct_count, same_digits, clones, column_indexer, row_indexer,
                 box_indexer, value_indexer, fortress, low_fortress, white_dot, black_dot, x_sum,
                 std::remove_cvref_t<decltype(Constants)>...>;
using some_rule = or_one_of<negative_kropki, negative_xv, anti_taxicab, global_entropy,
                            global_modular, dutch_flatmates>;
using rules_of = decltype(latin(4).with(std::vector<some_rule>{}));

enum class exact : bool { when_full, with_blanks };

bool can_complete(digits& held, int side, const meaning& is_right) {
    const auto blank = std::ranges::find(held, 0);
    if (blank == held.end()) return is_right(held);
    bool is_possible = false;
    while (!is_possible && ++*blank <= side) is_possible = can_complete(held, side, is_right);
    *blank = 0;
    return is_possible;
}

digits board_with(int side, const cell_list& cells, const digits& held) {
    digits flat(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (std::size_t nth = 0; nth < held.size(); ++nth) {
        const int index = cells[nth].row * side + cells[nth].column;
        flat[static_cast<std::size_t>(index)] = held[nth];
    }
    return flat;
}

/// `is_right` takes the digits of the `cells`. The search is compared too, where that is quick.
void compare(const decltype(latin(4))& start, const std::vector<some_rule>& added,
             const cell_list& cells, exact promise, const meaning& is_right) {
    const int side = start.side();
    const rules_of plain = start.with(std::vector<some_rule>{});
    const rules_of rules = start.with(added);
    digits held(cells.size());
    std::int64_t solutions = 0;
    for (std::size_t carry = 0; carry < held.size();) {
        const digits flat = board_with(side, cells, held);
        if (validate(flat, plain)) {
            const bool is_full = std::ranges::count(held, 0) == 0;
            const bool is_possible = can_complete(held, side, is_right);
            const result outcome = validate(flat, rules);
            if (is_possible || is_full || promise == exact::with_blanks) {
                REQUIRE_MESSAGE(static_cast<bool>(outcome) == is_possible, "rule ",
                                added[0].index(), " on side ", side, ": ", outcome);
            }
            if (side == 4 && is_full && is_possible)
                solutions += count_solutions(flat, 1000, plain).count;
        }
        for (carry = 0; carry < held.size() && ++held[carry] > side; ++carry) held[carry] = 0;
    }
    if (side == 4)
        CHECK_MESSAGE(count_solutions(digits(16), 1000, rules).count == solutions, "rule ",
                      added[0].index());
}

cell_list diagonal(int count) {
    cell_list cells;
    for (int nth = 0; nth < count; ++nth) cells.push_back({nth, nth});
    return cells;
}

/// Cells on the diagonal share no row or column, so only the rule can object to them.
void compare(int side, int count, const some_rule& one, exact promise, const meaning& is_right) {
    compare(latin(side), {one}, diagonal(count), promise, is_right);
}

int sum_of(const digits& held, int first = 0, int end = 0) {
    return std::accumulate(held.begin() + first, end > 0 ? held.begin() + end : held.end() + end,
                           0);
}
int kinds_in(const digits& held) {
    return static_cast<int>(std::set(held.begin(), held.end()).size());
}
bool differ(const digits& held) { return kinds_in(held) == std::ssize(held); }
auto times(const digits& held, int digit) { return std::ranges::count(held, digit); }

bool splits(const digits& held, int sum) {
    int run = 0;
    for (const int digit : held) run = run + digit == sum ? 0 : run + digit;
    return run == 0;
}

bool takes_turns(const digits& held, std::size_t period, const std::function<int(int)>& kind_of) {
    for (std::size_t later = 0; later < held.size(); ++later) {
        for (std::size_t apart = 1; apart < period && apart <= later; ++apart) {
            if (kind_of(held[later]) == kind_of(held[later - apart])) return false;
        }
    }
    return true;
}

bool is_sandwich(const digits& held, int sum) {
    const auto [least, most] = std::ranges::minmax_element(held);
    return differ(held) &&
           std::accumulate(std::min(least, most) + 1, std::max(least, most), 0) == sum;
}

}  // namespace

TEST_CASE("lines that compare their digits") {
    for (const int side : {4, 6}) {
        const cell_list line = diagonal(4);
        for (const int gap : {1, 2, 3}) {
            compare(
                side, 3, whisper(gap, diagonal(3)), exact::with_blanks, [&](const digits& held) {
                    return std::abs(held[0] - held[1]) >= gap && std::abs(held[1] - held[2]) >= gap;
                });
            compare(side, 4, lockout_line(gap, line), exact::with_blanks, [&](const digits& held) {
                const auto [low, high] = std::minmax(held[0], held[3]);
                return high - low >= gap && (held[1] < low || held[1] > high) &&
                       (held[2] < low || held[2] > high);
            });
            compare(side, 4, modular_line(gap, line), exact::when_full, [&](const digits& held) {
                return takes_turns(held, static_cast<std::size_t>(gap),
                                   [&](int digit) { return digit % gap; });
            });
            compare(side, 2, white_dot(gap, diagonal(2)), exact::with_blanks,
                    [&](const digits& held) { return std::abs(held[0] - held[1]) == gap; });
            compare(side, 2, black_dot(gap, diagonal(2)), exact::with_blanks,
                    [&](const digits& held) {
                        return std::ranges::max(held) == gap * std::ranges::min(held);
                    });
        }
        compare(side, 4, slow_thermo(line), exact::with_blanks,
                [](const digits& held) { return std::ranges::is_sorted(held); });
        compare(side, 4, between_line(line), exact::with_blanks, [](const digits& held) {
            return (held[1] - held[0]) * (held[3] - held[1]) > 0 &&
                   (held[2] - held[0]) * (held[3] - held[2]) > 0;
        });
        compare(side, 4, entropic_line(line), exact::when_full, [&](const digits& held) {
            return takes_turns(held, 3,
                               [&](int digit) { return side == 4 ? digit / 2 : (digit - 1) / 2; });
        });
        compare(side, side / 2, nabner(diagonal(side / 2)), exact::when_full, [](digits held) {
            std::ranges::sort(held);
            return std::ranges::adjacent_find(held, [](int a, int b) { return b - a < 2; }) ==
                   held.end();
        });
    }
}

TEST_CASE("a line may return to a cell") {
    const cell_list loop = "r1c1 r2c2 r3c3 r1c1";
    for (const int side : {4, 7}) {
        compare(side, 3, whisper(side / 3, loop), exact::when_full, [&](const digits& held) {
            return std::min({std::abs(held[0] - held[1]), std::abs(held[1] - held[2]),
                             std::abs(held[2] - held[0])}) >= side / 3;
        });
        compare(side, 3, renban(loop), exact::with_blanks, [](const digits& held) {
            return differ(held) && std::ranges::max(held) - std::ranges::min(held) == 2;
        });
        compare(side, 3, palindrome(loop), exact::with_blanks,
                [](const digits& held) { return held[1] == held[2]; });
        compare(side, 3, arrow("r1c1 r2c2 r3c3 r2c2"), exact::when_full,
                [](const digits& held) { return held[0] == 2 * held[1] + held[2]; });
        compare(side, 3, modular_line(loop), exact::when_full, [](const digits& held) {
            return takes_turns(held, 3, [](int digit) { return digit % 3; });
        });
        compare(side, 3, sum_line(5, loop), exact::when_full,
                [](const digits& held) { return splits({held[0], held[1], held[2], held[0]}, 5); });
        compare(side, 3, cell_sum(9, loop), exact::when_full,
                [](const digits& held) { return sum_of(held) + held[0] == 9; });
    }
}

TEST_CASE("sums of digits that may repeat") {
    for (const int side : {4, 5}) {
        const cell_list line = diagonal(4);
        for (const int total : {3, 5, 6}) {
            compare(side, 3, cell_sum(total, diagonal(3), {2, -1, 1}), exact::when_full,
                    [&](const digits& held) { return 2 * held[0] - held[1] + held[2] == total; });
            compare(side, 4, sum_line(total, line), exact::with_blanks,
                    [&](const digits& held) { return splits(held, total); });
            compare(side, 4, sum_loop(total, line), exact::with_blanks, [&](digits held) {
                for (int turn = 0; turn < 3 && !splits(held, total); ++turn)
                    std::ranges::rotate(held, held.begin() + 1);
                return splits(held, total);
            });
        }
        compare(side, 4, double_arrow(line), exact::with_blanks,
                [](const digits& held) { return held[0] + held[3] == held[1] + held[2]; });
        compare(
            side, 4, equal_sums({"r1c1 r2c2", "r3c3", "r4c4"}), exact::when_full,
            [](const digits& held) { return held[0] + held[1] == held[2] && held[2] == held[3]; });
        compare(side, side, zipper(diagonal(side)), exact::when_full, [&](const digits& held) {
            return side == 4 ? held[0] + held[3] == held[1] + held[2]
                             : held[0] + held[4] == held[2] && held[1] + held[3] == held[2];
        });
    }
    compare(6, 4, pill_arrow(2, diagonal(4)), exact::when_full,
            [](const digits& held) { return 10 * held[0] + held[1] == held[2] + held[3]; });
    compare(11, 3, pill_arrow(2, "r1c1 r2c2 r3c3 r3c3"), exact::when_full, [](const digits& held) {
        return held[1] <= 9 && 10 * held[0] + held[1] == 2 * held[2];
    });
    const cell_list there_and_back = "r1c1 r1c2 r2c3 r2c2";
    compare(sized(4), {region_sum_line(there_and_back)}, there_and_back, exact::when_full,
            [](const digits& held) { return held[0] + held[1] == held[2] && held[2] == held[3]; });
}

TEST_CASE("clues outside the board") {
    for (const int side : {4, 5}) {
        cell_list row;
        for (int column = side - 1; column >= 0; --column) row.push_back({1, column});
        const cell_list start{row[0], row[1]};
        const auto along_row = [&](const some_rule& one, exact promise, const meaning& is_right) {
            compare(latin(side), {one}, row, promise, is_right);
        };
        for (int clue = side == 4 ? 1 : 3; clue <= (side == 4 ? 4 : 3); ++clue) {
            compare(side, side, little_killer(3 * clue + 1, "r1c1 r2c2"), exact::with_blanks,
                    [&](const digits& held) { return sum_of(held) == 3 * clue + 1; });
            along_row(sandwich(2 * clue - 3, start), exact::when_full,
                      [&](const digits& held) { return is_sandwich(held, 2 * clue - 3); });
            along_row(outside_x_sum(3 * clue - 2, start), exact::when_full,
                      [&](const digits& held) {
                          return differ(held) && sum_of(held, 0, held[0]) == 3 * clue - 2;
                      });
            along_row(skyscraper(clue, start), exact::with_blanks, [&](digits held) {
                std::partial_sum(held.begin(), held.end(), held.begin(),
                                 [](int a, int b) { return std::max(a, b); });
                return kinds_in(held) == clue;
            });
            along_row(hidden_skyscraper(clue, start), exact::with_blanks, [&](const digits& held) {
                const auto hidden = std::ranges::is_sorted_until(held);
                return hidden != held.end() && *hidden == clue;
            });
            along_row(numbered_room(clue, row), exact::with_blanks,
                      [&](const digits& held) { return *(held.begin() + held[0] - 1) == clue; });
        }
    }
}

TEST_CASE("cages of distinct digits") {
    for (const int side : {4, 7}) {
        for (const int total : {0, 3, 5}) {
            compare(side, 3, lunchbox(total, diagonal(3)), exact::when_full,
                    [&](const digits& held) { return is_sandwich(held, total); });
            compare(side, 3, rellik_cage(total, diagonal(3)), exact::with_blanks,
                    [&](const digits& held) {
                        const int all = sum_of(held);
                        return differ(held) && all != total && times(held, total) == 0 &&
                               times(held, all - total) == 0;
                    });
        }
        const int count = side == 4 ? 2 : 4;
        compare(side, count, equality_cage(diagonal(count)), exact::with_blanks,
                [&](const digits& held) {
                    const auto is_half = [&](auto is_kind) {
                        return 2 * std::ranges::count_if(held, is_kind) == count;
                    };
                    return differ(held) && is_half([](int digit) { return digit % 2 == 0; }) &&
                           is_half([&](int digit) { return 2 * digit < side + 1; }) &&
                           is_half([&](int digit) { return 2 * digit > side + 1; });
                });
    }
}

TEST_CASE("rules that count digits") {
    for (const int side : {4, 5}) {
        const cell_list cells = diagonal(4);
        const meaning has_enough = [](const digits& held) {
            return times(held, 1) >= 1 && times(held, 3) >= 2;
        };
        compare(side, 4, quadruple({3, 1, 3}, cells), exact::with_blanks, has_enough);
        compare(side, 4, contains_digits({3, 1, 3}, cells), exact::with_blanks, has_enough);
        compare(side, 4, contains_exactly({3, 1, 3}, cells), exact::with_blanks,
                [](const digits& held) { return times(held, 1) == 1 && times(held, 3) == 2; });
        compare(side, 4, look_and_say("2301", cells), exact::with_blanks,
                [](const digits& held) { return times(held, 3) == 2 && times(held, 1) == 0; });
        compare(side, 4, counting_circles(cells), exact::with_blanks, [](const digits& held) {
            return std::ranges::all_of(held,
                                       [&](int digit) { return times(held, digit) == digit; });
        });
        compare(side, 4, distinct_count(cells), exact::with_blanks, [](const digits& held) {
            return kinds_in({held[1], held[2], held[3]}) == held[0];
        });
        compare(side, 3, distinct_count("r1c1 r1c1 r2c2 r3c3"), exact::when_full,
                [](const digits& held) { return kinds_in(held) == held[0]; });
        compare(side, 4, same_digits({"r1c1 r2c2", "r3c3 r4c4"}), exact::with_blanks,
                [](const digits& held) {
                    return std::minmax(held[0], held[1]) == std::minmax(held[2], held[3]);
                });
        compare(side, 3, same_digits({"r1c1", "r2c2", "r3c3"}), exact::when_full,
                [](const digits& held) { return kinds_in(held) == 1; });
        compare(side, 4, clones("r1c1 r2c2 r1c2", "r3c3 r4c4 r1c2"), exact::with_blanks,
                [](const digits& held) { return held[0] == held[2] && held[1] == held[3]; });
    }
}

TEST_CASE("digits that point") {
    const meaning second_points = [](const digits& held) {
        return *(held.begin() + held[1] - 1) == 2;
    };
    compare(latin(4), {column_indexer("r3c2")}, "r3c1 r3c2 r3c3 r3c4", exact::when_full,
            second_points);
    compare(latin(4), {row_indexer("r2c3")}, "r1c3 r2c3 r3c3 r4c3", exact::when_full,
            second_points);
    compare(sized(4), {box_indexer("r3c4")}, "r3c3 r3c4 r4c3 r4c4", exact::when_full,
            second_points);
    for (const int side : {4, 5}) {
        compare(side, 4, value_indexer(diagonal(4)), exact::with_blanks, [](const digits& held) {
            return held[1] <= 2 && *(held.begin() + 1 + held[1]) == held[0];
        });
    }
}

TEST_CASE("a cell and its neighbours") {
    const cell_list corner = "r1c1 r1c2 r2c1 r2c2 r1c3";
    compare(latin(4), {fortress("r1c1 r1c2")}, corner, exact::when_full, [](const digits& held) {
        return held[0] > held[2] && held[1] > std::max(held[3], held[4]);
    });
    compare(latin(4), {low_fortress("r1c1 r1c2")}, corner, exact::when_full,
            [](const digits& held) {
                return held[0] < held[2] && held[1] < std::min(held[3], held[4]);
            });
    const cell_list bend = "r5c4 r5c5 r6c5";
    compare(latin(9), {negative_kropki, white_dot("r5c5 r5c4"), x_sum("r5c5 r6c5")}, bend,
            exact::when_full, [](const digits& held) {
                return std::abs(held[0] - held[1]) == 1 && held[1] + held[2] == 10 && held[1] != 5;
            });
    compare(latin(9), {black_dot("r6c5 r5c5"), negative_kropki}, bend, exact::when_full,
            [](const digits& held) {
                const auto doubles = [](int a, int b) { return a == 2 * b || b == 2 * a; };
                return doubles(held[1], held[2]) && !doubles(held[0], held[1]) &&
                       std::abs(held[0] - held[1]) != 1;
            });
    compare(latin(9), {negative_xv, x_sum("r5c5 r6c5"), white_dot("r5c4 r5c5")}, bend,
            exact::when_full, [](const digits& held) {
                return held[1] + held[2] == 10 && std::abs(held[0] - held[1]) == 1 &&
                       held[0] + held[1] != 5;
            });
    compare(latin(9), {anti_taxicab}, "r1c5 r3c4 r7c7", exact::when_full, [](const digits& held) {
        return (held[0] != 3 || held[1] != 3) && (held[0] != 8 || held[2] != 8) &&
               (held[1] != 7 || held[2] != 7);
    });
    for (const int third : {3, 6, 9}) {
        const auto square = [&](const some_rule& one, auto kind_of) {
            const rules_of rules = latin(9).with(std::vector{one});
            for (int code = 0; code < 9 * 9 * 9; ++code) {
                const digits held{1 + code % 9, 1 + code / 9 % 9, 1 + code / 81, third};
                const digits flat = board_with(9, "r8c8 r8c9 r9c8 r9c9", held);
                if (code % 5 != 0 || !is_valid(flat, latin(9))) continue;
                CHECK(static_cast<bool>(validate(flat, rules)) ==
                      (kinds_in({kind_of(held[0]), kind_of(held[1]), kind_of(held[2]),
                                 kind_of(held[3])}) == 3));
            }
        };
        square(global_entropy, [](int digit) { return (digit - 1) / 3; });
        square(global_modular, [](int digit) { return digit % 3; });
    }
    compare(
        latin(9), {dutch_flatmates}, "r1c1 r2c1 r3c1", exact::when_full, [](const digits& held) {
            return (held[0] != 5 || held[1] == 9) && (held[1] != 5 || held[0] == 1 || held[2] == 9);
        });
    compare(latin(9), {dutch_flatmates}, "r8c4 r9c4", exact::when_full,
            [](const digits& held) { return held[1] != 5 || held[0] == 1; });
}

TEST_CASE("a failure names its cells and its numbers") {
    const auto said = [](const some_rule& one, const cell_list& cells, const digits& held) {
        return validate(board_with(9, cells, held), sized(9).with(std::vector{one})).message();
    };
    const auto in_row = [&](const some_rule& one, const digits& held) {
        return said(one, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9", held);
    };
    const cell_list two = "r1c1 r1c2";
    const cell_list four = "r1c1 r1c2 r1c3 r1c4";
    CHECK(in_row(whisper(4, four), {1, 5, 7}) ==
          "whisper 1 at r1c2 and r1c3 needs neighbours that differ by at least 4");
    CHECK(in_row(white_dot(3, two), {1, 5}) ==
          "white dot 1 at r1c1 and r1c2 needs a difference of 3");
    CHECK(in_row(black_dot(3, two), {1, 5}) ==
          "black dot 1 at r1c1 and r1c2 needs a ratio of 1 to 3");
    CHECK(in_row(between_line(four), {2, 3, 8, 6}) ==
          "between line 1 at r1c1 needs digits that lie between its ends");
    CHECK(
        in_row(entropic_line(four), {1, 5, 2}) ==
        "entropic line 1 at r1c1 and r1c3 needs a low, a middle and a high digit in each run of 3");
    CHECK(in_row(region_sum_line(four), {1, 2, 3, 7}) ==
          "region-sum line 1 at r1c1 sums to 6, not 7");
    CHECK(in_row(zipper(four), {1, 2, 3, 7}) == "zipper 1 at r1c1 sums to 8, not 5");
    CHECK(in_row(pill_arrow(2, four), {1, 2, 3, 7}) == "pill arrow 1 at r1c1 sums to 10, not 12");
    CHECK(in_row(sum_line(10, four), {4, 7}) ==
          "sum line 1 at r1c1 and r1c2 must split into runs that each sum to 10");
    CHECK(in_row(sandwich(8, two), {1, 2, 3, 9}) == "sandwich 1 at r1c1 sums to 5, not 8");
    CHECK(in_row(sandwich(8, two), {1, 0, 0, 0, 0, 9}) ==
          "sandwich 1 at r1c1 can no longer sum to 8");
    CHECK(in_row(outside_x_sum(8, two), {2, 7}) == "X-sum 1 at r1c1 sums to 9, not 8");
    CHECK(in_row(skyscraper(4, two), {1, 5, 9, 2, 3, 4, 6, 7, 8}) ==
          "skyscraper 1 at r1c1 sees 3, not 4");
    CHECK(in_row(skyscraper(4, two), {9}) == "skyscraper 1 at r1c1 can no longer see 4");
    CHECK(in_row(hidden_skyscraper(4, two), {2, 7, 3}) ==
          "hidden skyscraper 1 at r1c1 first hides 3, not 4");
    CHECK(in_row(numbered_room(4, two), {2, 7}) == "numbered room 1 at r1c1 points to 7, not 4");
    CHECK(in_row(rellik_cage(9, four), {2, 7}) ==
          "rellik cage 1 at r1c1 must hold no digits that sum to 9");
    CHECK(in_row(quadruple({5}, four), {1, 2, 3, 4}) ==
          "quadruple 1 at r1c1 has 0 of the digit 5, but needs at least 1");
    CHECK(in_row(distinct_count(four), {2, 1, 3, 4}) == "distinct count 1 at r1c1 counts 3, not 2");
    CHECK(in_row(column_indexer("r1c1"), {3, 1, 4}) ==
          "column indexer 1 at r1c1 and r1c3 needs, in the cell that it points to, the digit 1");
    CHECK(in_row(negative_xv, {1, 4}) ==
          "negative XV at r1c1 and r1c2 forbids a sum of 5 or 10 where there is no X or V");
    CHECK(said(anti_taxicab, "r1c3 r2c5", {3, 3}) ==
          "anti-taxicab at r1c3 and r2c5 forbids, at that distance, two of the digit 3");
}

TEST_CASE("a rule that makes no sense is malformed, and says why") {
    const auto said = [](const some_rule& one) {
        return validate(digits(16), latin(4).with(std::vector{one})).message();
    };
    constexpr int huge = 2'147'483'647;
    CHECK(said(region_sum_line("r1c1 r1c2")) ==
          "region-sum line 1 is malformed: it needs a board with boxes or regions");
    CHECK(said(global_entropy) == "global entropy is malformed: it needs a side of 9");
    CHECK(said(between_line("r1c1 r1c2")) ==
          "between line 1 is malformed: it needs at least three cells");
    CHECK(said(fortress("r1c1 r1c1")) == "fortress 1 is malformed: it lists r1c1 twice");
    CHECK(said(zipper("r1c1 r1c2 r1c5")) == "zipper 1 is malformed: r1c5 is off the board");
    CHECK(said(sandwich(6, "r1c1 r1c2")) ==
          "sandwich 1 at r1c1 is malformed: no digits make its sum of 6");
    const cell_list line = diagonal(3);
    for (const int wild : {huge, -huge, -huge - 1}) {
        for (const some_rule& one : std::vector<some_rule>{
                 sandwich(wild, line), outside_x_sum(wild, line), skyscraper(wild, line),
                 numbered_room(wild, line), hidden_skyscraper(wild, line),
                 little_killer(wild, line), lunchbox(wild, line), sum_loop(wild, line),
                 pill_arrow(wild, line), black_dot(wild, "r1c1 r1c2"),
                 cell_sum(1, line, {wild, 1, 1}), quadruple({wild}, line)}) {
            CHECK(std::string_view{said(one)}.find("is malformed") != std::string_view::npos);
        }
    }
    const cell_list bad = "r1c1 r1c2 r1c3 r1c4 x";
    for (const some_rule& one : std::vector<some_rule>{
             whisper(bad), nabner(bad), between_line(bad), lockout_line(bad), entropic_line(bad),
             cell_sum(5, bad), equal_sums({line, bad}), zipper(bad), double_arrow(bad),
             pill_arrow(2, bad), sum_loop(5, bad), skyscraper(1, bad), same_digits({bad, line}),
             clones(line, bad), row_indexer(bad), value_indexer(bad), low_fortress(bad)}) {
        CHECK(
            std::string_view{said(one)}.ends_with("expected a cell such as r1c1 at character 21"));
    }
}

TEST_CASE("the rules that look at the regions see a jigsaw's, also while compiling") {
    constexpr auto regions = jigsaw("AAAB ACBB CCDB CDDD");
    static_assert(is_valid(".123............", regions.with(region_sum_line("r1c2 r1c3 r1c4"))));
    static_assert(
        validate("..13............", regions.with(region_sum_line("r1c3 r1c4"))).message() ==
        "region-sum line 1 at r1c4 sums to 3, not 1");
    CHECK(is_valid("4...1...........", regions.with(box_indexer("r1c1"))));
    CHECK(!is_valid("4...2...........", regions.with(box_indexer("r1c1"))));
}
