// Each primitive by itself, against brute force.
#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/one_test.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

using digits = std::vector<int>;
using masks = std::vector<std::uint32_t>;

/// For each cell, the digits that it has in some choice from the options that is right.
template <class Meaning>
masks supported(const masks& options, const Meaning& is_right, digits held = {}) {
    masks found(options.size());
    if (held.size() == options.size()) {
        if (is_right(held))
            std::ranges::transform(held, found.begin(),
                                   [](int digit) { return 1U << (digit - 1); });
        return found;
    }
    const digit_set own = digit_set::from_bits(options[held.size()]);
    held.push_back(0);
    for (const int digit : own) {
        held.back() = digit;
        std::ranges::transform(found, supported(options, is_right, held), found.begin(),
                               std::bit_or{});
    }
    return found;
}

enum class exact : bool { when_full, with_blanks };

/// On random options, the test and its narrowing keep all that can be completed.
template <class Test, class Meaning>
void compare(const Test& test, int side, int count, exact promise, const Meaning& is_right) {
    static test::random random{21};
    const auto all = static_cast<std::uint32_t>((std::uint64_t{1} << side) - 1);
    for (int round = 0; round < 12; ++round) {
        const bool is_board = round % 2 == 0;
        masks options(static_cast<std::size_t>(count));
        for (std::uint32_t& own : options) {
            own = 1U << random.between(0, side - 1);
            if (round == 0 || random.below(2) == 0) continue;
            own |= is_board ? all
                            : 1U << random.between(0, side - 1) | 1U << random.between(0, side - 1);
        }
        const masks needed = supported(options, is_right);
        const bool passes = all_hold{test}(filling{options.data(), count, side});
        if (needed[0] != 0 || round == 0 || (is_board && promise == exact::with_blanks)) {
            REQUIRE(passes == (needed[0] != 0));
        }
        detail::domains scope{options.data(), count, side};
        const bool is_alive = detail::propagate_test(test, scope);
        REQUIRE((is_alive || needed[0] == 0));
        for (std::size_t nth = 0; is_alive && nth < options.size(); ++nth) {
            REQUIRE(options[nth] != 0);
            REQUIRE((needed[nth] & ~options[nth]) == 0);
        }
    }
}

int sum_of(const digits& held) { return std::accumulate(held.begin(), held.end(), 0); }

template <class Test>
constexpr result judged(std::string_view first_row, const Test& test) {
    const view row{9, [&](int at_row, int column) {
                       return at_row == column && column < std::ssize(first_row)
                                  ? first_row[static_cast<std::size_t>(column)]
                                  : '.';
                   }};
    cell_list cells;
    for (int nth = 0; nth < std::ssize(first_row); ++nth) cells.push_back({nth, nth});
    return validate(row, latin(9).with(one_test<Test>{cells, test}));
}

constexpr auto rises = related([](int a, int b) { return a < b; });
constexpr std::string_view climbs_by = "climbs by";

/// A user's test that narrows and explains: the last digit is 3 above the first.
struct climbs_three {
    constexpr bool operator()(filling held) const {
        return !held.is_full() || held[held.size() - 1] - held[0] == 3;
    }
    static constexpr bool narrow(narrowing held) {
        const int last = held.size() - 1;
        return held.keep(last, digit_set::from_bits(held.options(0).bits() << 3U)) &&
               held.keep(0, digit_set::from_bits(held.options(last).bits() >> 3U));
    }
    static constexpr explanation explain(filling held) {
        const int last = held.size() - 1;
        return explanation::wrong_number<climbs_by>(held[last] - held[0], 3)
            .blaming(0)
            .blaming(last);
    }
};

struct anything_goes : weighted_sum {
    using weighted_sum::weighted_sum;
    constexpr bool operator()(filling /*held*/) const { return true; }
};

}  // namespace

TEST_CASE("a weighted sum is exact with blanks if its weights are 1 or -1") {
    test::random random{22};
    for (int round = 0; round < 600; ++round) {
        const int side = round % 10 == 0 ? 32 : random.between(1, 7);
        const int reach = round % 2 == 0 ? 1 : 3;
        digits weights(1 + random.below(side == 32 ? 3 : 5));
        int total = random.between(-1, 1);
        for (int& weight : weights) {
            weight = random.between(-reach, reach);
            total += weight * random.between(1, side);
        }
        compare(weighted_sum{total, weights}, side, static_cast<int>(weights.size()),
                reach == 1 ? exact::with_blanks : exact::when_full, [&](const digits& held) {
                    return std::inner_product(held.begin(), held.end(), weights.begin(), 0) ==
                           total;
                });
    }
}

TEST_CASE("an automaton is exact with blanks, whatever its states") {
    test::random random{23};
    for (int round = 0; round < 300; ++round) {
        const int side = random.between(1, 6);
        const int spread = round % 2 == 0 ? 1 : 100'000'007;
        digits next(64);
        for (int& state : next) state = random.between(-1, 5);
        const auto step = [&](int state, int digit) {
            const int edge = state / spread * 8 + digit;
            return spread * next[static_cast<std::size_t>(edge)];
        };
        const auto accepts = [&](int state) { return state / spread % 3 == 0; };
        compare(automaton{spread, step, accepts}, side, random.between(1, 5), exact::with_blanks,
                [&](const digits& held) {
                    int state = spread;
                    for (const int digit : held) state = state < 0 ? state : step(state, digit);
                    return state >= 0 && accepts(state);
                });
    }
}

TEST_CASE("an automaton with too many paths gives up only on cells that are not full") {
    const automaton never{0, [](int state, int digit) { return state * 10 + digit; },
                          [](int /*state*/) { return false; }};
    CHECK(judged("........", never));
    CHECK(!judged("123456..", never));
}

TEST_CASE("digit counts are exact with blanks") {
    test::random random{24};
    for (int round = 0; round < 900; ++round) {
        const int side = random.between(1, 5);
        std::vector<std::array<int, 3>> limits(1 + random.below(5));
        digit_counts counts;
        for (auto& [kind, times, digit] : limits) {
            kind = random.between(0, 5), times = random.between(0, 3),
            digit = random.between(1, side + round % 2);
            counts = kind == 0   ? counts.at_least(times, digit)
                     : kind == 1 ? counts.at_most(times, digit)
                     : kind == 2 ? counts.exactly(times, digit)
                                 : counts.never_or(times, digit);
        }
        compare(counts, side, random.between(1, 5), exact::with_blanks, [&](const digits& held) {
            return std::ranges::all_of(limits, [&](const auto& limit) {
                const auto found = std::ranges::count(held, limit[2]);
                return found == limit[1] || (limit[0] == 0 && found > limit[1]) ||
                       (limit[0] == 1 && found < limit[1]) || (limit[0] > 2 && found == 0);
            });
        });
    }
}

TEST_CASE("a run of digits narrows soundly") {
    for (const int side : {3, 6, 32}) {
        for (int count = 1; count <= 3; ++count) {
            compare(renban::test({}), side, count, exact::when_full, [&](digits held) {
                std::ranges::sort(held);
                return held.back() - held[0] + 1 == count &&
                       std::ranges::adjacent_find(held) == held.end();
            });
        }
    }
}

TEST_CASE("tests combine") {
    for (int total = 3; total <= 15; ++total) {
        compare(any_holds{rises, distinct_sum{total}}, 5, 3, exact::with_blanks,
                [&](const digits& held) {
                    return (held[0] < held[1] && held[1] < held[2]) ||
                           (sum_of(held) == total && held[0] != held[1] && held[1] != held[2] &&
                            held[0] != held[2]);
                });
        compare(all_hold{weighted_sum{total}, on_positions{{3, 0}, rises}}, 5, 4, exact::when_full,
                [&](const digits& held) { return sum_of(held) == total && held[3] < held[0]; });
        compare(climbs_three{}, 6, 3, exact::when_full,
                [](const digits& held) { return held[2] - held[0] == 3; });
    }
}

TEST_CASE("a test may be shown a cell twice") {
    for (int total = 4; total <= 16; ++total) {
        compare(on_positions{{0, 1, 0, 2}, weighted_sum{total}}, 4, 3, exact::when_full,
                [&](const digits& held) { return sum_of(held) + held[0] == total; });
    }
}

TEST_CASE("equal runs are exact, along a line and around a loop") {
    for (const int sum : {0, 1, 5, 6, 11, 64}) {
        const auto splits_from = [sum](const digits& held, int start) {
            int run = start;
            for (const int digit : held) run = run + digit == sum ? 0 : run + digit;
            return run == start && start < sum;
        };
        compare(equal_runs{sum}, 5, 4, exact::with_blanks,
                [&](const digits& held) { return splits_from(held, 0); });
        compare(equal_runs{sum}.around(), 5, 4, exact::with_blanks, [&](const digits& held) {
            int start = 0;
            while (start < sum && !splits_from(held, start)) ++start;
            return start < sum;
        });
    }
}

TEST_CASE("the small tests that single rules are made of are exact") {
    for (const int count : {1, 2, 4, 5}) {
        const auto times = [](const digits& held, int digit) {
            return std::ranges::count(held, digit);
        };
        compare(all_among{{2, 5}}, 5, count, exact::with_blanks,
                [&](const digits& held) { return times(held, 2) + times(held, 5) == count; });
        compare(first_differs{}, 3, count, exact::with_blanks,
                [&](const digits& held) { return times(held, held[0]) == 1; });
        compare(reads_both_ways{}, 3, count, exact::with_blanks, [](const digits& held) {
            return std::equal(held.begin(), held.end(), held.rbegin());
        });
        compare(forms_a_run{}, 6, count, exact::with_blanks, [&](const digits& held) {
            return std::ssize(std::set(held.begin(), held.end())) == count &&
                   std::ranges::max(held) - std::ranges::min(held) < count;
        });
        compare(counts_the_distinct{}, 4, count, exact::with_blanks, [](const digits& held) {
            return std::ssize(std::set(held.begin() + 1, held.end())) == held[0];
        });
        compare(has_each_kind{{1}, {2, 3}, {5}}, 5, count, exact::with_blanks,
                [&](const digits& held) {
                    return times(held, 1) * (times(held, 2) + times(held, 3)) * times(held, 5) > 0;
                });
    }
}

TEST_CASE("sums of a stretch, sets of digits and matching halves keep what can be completed") {
    const auto differ = [](const digits& held) {
        return std::set(held.begin(), held.end()).size() == held.size();
    };
    for (const auto& size : {std::pair{5, 5}, {6, 4}, {12, 3}}) {
        const int side = size.first;
        const int count = size.second;
        for (int total = 0; total <= 16; ++total) {
            compare(sandwiched_sum{total}, side, count, exact::when_full, [&](const digits& held) {
                const auto [least, most] = std::ranges::minmax_element(held);
                return differ(held) && std::accumulate(std::min(least, most) + 1,
                                                       std::max(least, most), 0) == total;
            });
            compare(leading_sum{total}, side, count, exact::when_full, [&](const digits& held) {
                return differ(held) && held[0] <= count &&
                       std::accumulate(held.begin(), held.begin() + held[0], 0) == total;
            });
            const auto has_remainder = [total](digit_set held) {
                return std::accumulate(held.begin(), digit_set::end(), total) % 5 == 0;
            };
            compare(distinct_set{has_remainder}, side, count, exact::with_blanks,
                    [&](const digits& held) {
                        return differ(held) && (sum_of(held) + total) % 5 == 0;
                    });
            compare(matching_halves{}, 4, 2 + total % 3 * 2, exact::with_blanks,
                    [](const digits& held) {
                        const auto middle = held.begin() + std::ssize(held) / 2;
                        return std::is_permutation(held.begin(), middle, middle);
                    });
        }
    }
}

TEST_CASE("each primitive says what it found") {
    SAYS("test 1 at r1c1 sums to 15, not 14", judged("555", weighted_sum{14}));
    SAYS("test 1 at r1c1 sums to -16, not 0", judged("2545", weighted_sum{0, {-10, -1}}));
    SAYS("test 1 at r1c1 can no longer sum to 5", judged("4..", weighted_sum{5}));
    SAYS("test 1 at r1c1 has 0 of the digit 7, but needs at least 1",
         judged("123", digit_counts{}.at_least(1, 7)));
    SAYS("test 1 at r2c2 has 2 of the digit 7, but needs at most 1",
         judged(".7.7", digit_counts{}.at_most(1, 7)));
    SAYS("test 1 at r1c1 has 1 of the digit 2, but needs 2",
         judged("21", digit_counts{}.never_or(2, 2)));
    SAYS("test 1 at r2c2 sums to 5, not 4",
         judged("123", all_hold{rises, on_positions{{1, 2}, distinct_sum{4}}}));
    SAYS("test 1 at r1c1 is broken", judged("321", any_holds{rises, weighted_sum{7}}));
    constexpr automaton no_nine{0, [](int /*state*/, int digit) { return digit == 9 ? -1 : 0; },
                                [](int /*state*/) { return true; }};
    BOTH(judged("19.3", no_nine).cells() == cell_list{"r2c2"});
}

TEST_CASE("a primitive with numbers that make no sense is a malformed rule") {
    constexpr int huge = std::numeric_limits<int>::max();
    const auto is_malformed = [](const auto& test) {
        return judged("...", test).kind() == fault::malformed_rule;
    };
    SAYS("test 1 at r1c1 is malformed: no digits make its sum of 28",
         judged("...", weighted_sum{28}));
    CHECK(is_malformed(weighted_sum{(1LL << 32) + 5}));
    CHECK(is_malformed(weighted_sum{3, {huge, huge, -huge}}));
    CHECK(is_malformed(weighted_sum{3, digits(82, 1)}));
    CHECK(is_malformed(digit_counts{}.at_least(1, 10)));
    CHECK(is_malformed(digit_counts{}.at_most(1, 0)));
    CHECK(is_malformed(digit_counts{}.at_least(huge, 1).at_least(huge, 2)));
    CHECK(is_malformed(digit_counts{}.at_most(-huge, 1)));
    CHECK(is_malformed(on_positions{{0, 3}, rises}));
    CHECK(is_malformed(on_positions{digits(82, 0), weighted_sum{82}}));
    CHECK(is_malformed(any_holds<>{}));
    CHECK(is_malformed(automaton{-1, std::plus<int>{}, [](int /*state*/) { return true; }}));
}

TEST_CASE("the largest weights and the longest sums are searched safely") {
    constexpr int most = weighted_sum::max_weight;
    constexpr auto heavy =
        sized(4).with(one_test<weighted_sum>{"r1c1 r1c2", weighted_sum{3 * most, {most, -most}}});
    BOTH(count_solutions(only<4>({}), 99, heavy).count == 288 / 12);

    cell_list forty;
    std::vector<group> pairs;
    for (int index = 0; index < 40; ++index) {
        for (const cell earlier : forty)
            pairs.emplace_back(cell_list{earlier, {index / 9, index % 9}});
        forty.push_back({index / 9, index % 9});
    }
    const auto crowded = classic.with(pairs, one_test<weighted_sum>{forty, weighted_sum{200}});
    CHECK(validate_unique(empty_board, crowded).kind() == fault::no_solution);
}

TEST_CASE("a user's test may narrow and explain") {
    SAYS("test 1 at r1c1 climbs by 4, not 3", judged("195", climbs_three{}));
    BOTH(judged("195", climbs_three{}).cells() == cell_list{"r1c1 r3c3"});
    constexpr auto rules = sized(4).with(one_test<climbs_three>{"r1c1 r1c2 r1c3", {}});
    BOTH(count_solutions(only<4>({}), 99, rules).count == 288 / 12);
}

TEST_CASE("a test does not inherit a narrowing that means something else") {
    const auto rules = sized(4).with(one_test<anything_goes>{"r1c1 r1c2 r1c3", anything_goes{6}});
    CHECK(count_solutions(only<4>({}), 999, rules).count == 288);
}

TEST_CASE("a broken line names the cells at fault") {
    constexpr auto line = "r1c1 r1c2 r1c3 r1c4 r1c5";
    constexpr auto board = only({{1, 1, '1'}, {1, 2, '2'}, {1, 3, '5'}, {1, 4, '4'}, {1, 5, '7'}});
    SAYS("thermo 1 at r1c3 and r1c4 must rise from its bulb",
         validate(board, classic.with(thermo(line))));
    BOTH(validate(board, classic.with(whisper(line))).cells() == cell_list{"r1c1 r1c2"});
    BOTH(validate(board, classic.with(renban(line))).cells() == cell_list{"r1c1 r1c5"});
    BOTH(validate(board, classic.with(palindrome("r9c9 r1c2 r1c3 r1c4 r8c8"))).cells() ==
         cell_list{"r1c2 r1c4"});
    BOTH(validate(only({{1, 2, '3'}, {1, 4, '4'}}), classic.with(thermo(line))).cells() ==
         cell_list{"r1c2 r1c3 r1c4"});
    BOTH(conflicts(board, classic.with(thermo(line))).size() == 5);
}
