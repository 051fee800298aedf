#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr auto empty = only({});

template <class Rule>
constexpr result on_empty(const Rule& one) {
    return validate(empty, classic.with(one));
}

/// The corners add up to 10. It judges only full cells, as a user's first rule would.
struct corner_sum {
    static constexpr std::string_view name = "100% corners";

    static constexpr void constraints(shape geometry, const auto& add) {
        const int last = geometry.side - 1;
        add(std::array<cell, 4>{{{0, 0}, {0, last}, {last, 0}, {last, last}}}, [](filling held) {
            return !held.is_full() || held[0] + held[1] + held[2] + held[3] == 10;
        });
    }
};

/// Lists whatever cells it is given, and accepts what leaves its first cell a 1.
struct careless {
    static constexpr std::string_view name = "careless";
    std::vector<cell> cells;

    void constraints(shape /*geometry*/, const auto& add) const {
        add(cells, [](filling held) { return held.options(0).contains(1); });
    }
};

/// Any test, on the first and the last cell of the board, which share no unit.
template <class Test>
struct on_corners {
    static constexpr std::string_view name = "corners";
    Test test;

    constexpr void constraints(shape geometry, const auto& add) const {
        add(cell_list{{0, 0}, {geometry.side - 1, geometry.side - 1}}, test);
    }
};

template <class Test>
constexpr auto four_with(Test test) {
    return sized(4).with(on_corners<Test>{test});
}

/// Asks for more than the test that it derives from.
template <class Test>
struct starting_with_one : Test {
    constexpr bool operator()(filling held) const {
        return Test::operator()(held) && held.options(0).contains(1);
    }
};

/// Not trivial to copy, so a variant cannot make it on the side and keep its old value.
struct throws_when_made : corner_sum {
    virtual ~throws_when_made() = default;
    throws_when_made(const throws_when_made&) = default;
    explicit throws_when_made(int /*unused*/) { throw std::runtime_error{"no"}; }
};

}  // namespace

TEST_CASE("a failure names the rule, which one, its cells and what was expected") {
    constexpr auto rules = classic.with(cage(10, "r1c3 r1c4"), thermo("r1c2 r1c1"))
                               .with(cage(17, "r1c5 r1c6 r1c9"), cage(10, "r1c1 r2c2"));
    constexpr result outcome = validate(solution, rules);
    SAYS("cage 3 at r1c1 sums to 12, not 10", validate(solution, rules));
    BOTH(outcome.kind() == fault::broken_rule);
    BOTH(outcome.rule() == "cage");
    BOTH(outcome.index() == 2);
    BOTH(outcome.cells() == cell_list{"r1c1 r2c2"});
    BOTH(outcome.found() - outcome.expected() == 2);
    SAYS("arrow 1 at r1c1 sums to 7, not 5",
         validate(solution, classic.with(arrow("r1c1 r1c2 r1c3"))));
    SAYS("arrow 1 at r1c2 must sum to the digit in its circle",
         validate(puzzle, classic.with(arrow("r1c2 r1c1 r1c3"))));
    SAYS("digit 7 repeats in main diagonal: r2c2 and r4c4",
         validate(solution, classic.with(diagonals)));
    SAYS("digit 3 repeats in cage 1: r1c2 and r4c9",
         validate(puzzle, classic.with(cage("r1c2 r4c9"))));
    SAYS("anti-knight at r1c3 and r2c5 needs different digits",
         validate(only({{1, 3, '1'}, {2, 5, '1'}}), classic.with(anti_knight)));
}

TEST_CASE("faults come in order: malformed, repeats, added rules as given, givens") {
    BOTH(validate(clashing, classic.with(odd("r1c1"), cage(2, "r9c1 r9c2"))).kind() ==
         fault::malformed_rule);
    BOTH(validate(clashing, classic.with(odd("r1c1"))).rule() == "box");
    BOTH(validate(puzzle, classic.with(odd("r9c5"), even("r1c1"))).rule() == "odd");
    BOTH(validate_solution(solution, clashing, classic.with(even("r9c9"))).rule() == "even");
}

TEST_CASE("a malformed rule says what is wrong with it") {
    SAYS("cage 1 is malformed: r10c1 is off the board", on_empty(cage(3, "r1c1 r10c1")));
    SAYS("cage 1 is malformed: r0c1 is off the board", on_empty(cage(3, "r0c1")));
    SAYS("white dot 1 is malformed: r1c1000 is off the board",
         on_empty(white_dot({0, 0}, {0, 999})));
    SAYS("thermo 1 is malformed: it lists r1c1 twice", on_empty(thermo("r1c1, R1C2, r1c1")));
    SAYS("renban 1 is malformed: expected a cell such as r1c1 at character 8",
         on_empty(renban("r1c1 r2x2")));
    SAYS("group 1 is malformed: it has no cells", on_empty(group("")));
    SAYS("even 1 is malformed: it has no cells", on_empty(even(" ")));
    SAYS("odd 1 is malformed: it lists r1c1 twice", on_empty(odd("r1c1 r1c1")));
    SAYS("arrow 1 is malformed: it needs at least two cells", on_empty(arrow("r1c1")));
    SAYS("X 1 is malformed: it needs exactly two cells", on_empty(x_sum("r1c1 r1c2 r1c3")));
    SAYS("cage 1 at r1c1 and r1c2 is malformed: no digits make its sum of 18",
         on_empty(cage(18, {{0, 0}, {0, 1}})));
    SAYS("one-of 1 is malformed: it needs digits from 1 to the side",
         on_empty(one_of({1, 10}, "r1c1")));
    BOTH(on_empty(one_of({1, 0}, "r1c1")).kind() == fault::malformed_rule);
    BOTH(on_empty(cage((1LL << 32) + 3, "r1c1 r1c2")).kind() == fault::malformed_rule);
    BOTH(on_empty(cage(3, "r99999999999999999999c1")).kind() == fault::malformed_rule);
    SAYS("thermo 1 at r1c1 is malformed: no digits can satisfy it",
         validate(only<4>({}), sized(4).with(thermo("r1c1 r1c2 r1c3 r1c4 r2c4"))));
    SAYS("windoku is malformed: it needs a side of 4, 9, 16 or 25",
         validate(only<6>({}), sized(6).with(windoku)));
    SAYS("disjoint groups is malformed: it needs a board with boxes",
         validate(empty, latin(9).with(disjoint_groups)));
    BOTH(validate("....", latin(2).with(non_consecutive)).kind() == fault::malformed_rule);
    SAYS("group 1 is malformed: its text is a null pointer",
         on_empty(group(static_cast<const char*>(nullptr))));
}

TEST_CASE("a constraint has at most 81 cells, whoever lists them") {
    std::vector<cell> cells(82);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = {static_cast<int>(index / 16), static_cast<int>(index % 16)};
    }
    CHECK(validate(only<16>({}), sized(16).with(palindrome(cells))).message() ==
          "palindrome 1 is malformed: it has more than 81 cells");
    CHECK(validate(only<16>({}), sized(16).with(careless{cells})).message() ==
          "careless 1 is malformed: it has more than 81 cells");
    cells.pop_back();
    CHECK(validate(only<16>({}), sized(16).with(careless{cells})));
}

TEST_CASE("with takes ranges and variants, and copies all but a span") {
    using choice = std::variant<even, odd>;
    static constexpr even array[] = {even("r1c3"), even("r1c1")};
    BOTH(on_empty(array));
    BOTH(validate(puzzle, classic.with(array)).index() == 1);
    BOTH(validate(puzzle, classic.with(std::array{choice{odd("r1c1")}, choice{odd("r2c1")}}))
             .index() == 1);

    std::vector<choice> list{odd("r1c1")};
    const auto copied = classic.with(list);
    const auto borrowed = classic.with(std::span{list});
    list[0] = even("r1c1");
    CHECK(is_valid(puzzle, copied));
    CHECK(!is_valid(puzzle, borrowed));
    CHECK(has_unique_solution(puzzle, classic.with(std::vector<choice>{})));
    BOTH(!std::is_invocable_v<decltype(is_valid), board, even>);
    BOTH(!rule_source<std::vector<int>>);
}

TEST_CASE("a variant that lost its value is malformed, not skipped") {
    std::variant<corner_sum, throws_when_made> choice;
    CHECK_THROWS(choice.emplace<1>(0));
    CHECK(on_empty(choice).message() == "variant is malformed: it holds no rule");
}

TEST_CASE("a user's rule works in every check") {
    constexpr auto rules = sized(4).with(corner_sum{});
    BOTH(rule<corner_sum>);
    BOTH(is_valid("1..2........3..4", rules));
    SAYS("100% corners at r1c1 is broken", validate("1..2........2..1", rules));
    BOTH(conflicts("1..2........2..1", rules).size() == 4);
    BOTH(candidates("1..2........3...", {3, 3}, rules) == digit_set::from_bits(0b1000));
    BOTH(is_solved(count_solutions(only<4>({}), 1, rules).first, rules));
    CHECK(count_solutions(only<4>({}), 999, sized(4).with(careless{{{2, 2}}})).count == 288 / 4);
    CHECK(on_empty(careless{{{-1, 0}}}).message() ==
          "careless 1 is malformed: r0c1 is off the board");
}

TEST_CASE("the public tests are right by themselves, so a user can combine them") {
    constexpr auto both =
        four_with([](filling held) { return distinct_sum{4}(held) && all_different{}(held); });
    constexpr auto sum = four_with([](filling held) { return distinct_sum{4}(held); });
    constexpr auto differing = four_with([](filling held) { return all_different{}(held); });
    BOTH(is_valid("1..............3", both));
    BOTH(!is_valid("2..............2", both));
    BOTH(!is_valid("2..............2", sum));
    BOTH(!is_valid("2..............2", differing));
    CHECK(count_solutions(only<4>({}), 999, sum).count ==
          count_solutions(only<4>({}), 999, four_with(distinct_sum{4})).count);
    BOTH(validate(only<4>({}), four_with(distinct_sum{(1LL << 32) + 4})).kind() ==
         fault::malformed_rule);
}

TEST_CASE("a test that derives from ours keeps its own meaning") {
    constexpr related any_two{[](int /*a*/, int /*b*/) { return true; }};
    const starting_with_one<std::remove_const_t<decltype(any_two)>> stricter{any_two};
    CHECK(count_solutions(only<4>({}), 999, four_with(stricter)).count == 288 / 4);
    SAYS("corners 1 at r1c1 and r4c4 is broken",
         validate("3..............1", four_with(starting_with_one<distinct_sum>{distinct_sum{4}})));
}

TEST_CASE("a test may ask about a cell that it was not given") {
    BOTH(is_valid("1..............2", four_with([](filling held) {
                      return held[2] == 0 && held[-1] == 0 && held.options(81).empty();
                  })));
}

TEST_CASE("a jigsaw's regions come as text or numbers, flat or in rows") {
    constexpr auto board = only<4>({{1, 3, '1'}, {2, 1, '1'}});
    constexpr std::string_view repeat = "digit 1 repeats in region 1: r1c3 and r2c1";
    static constexpr int numbers[4][4] = {
        {70, 70, 70, -1}, {70, 0, -1, -1}, {0, 0, 326, -1}, {0, 326, 326, 326}};
    SAYS(repeat, validate(board, jigsaw("AAAB ACBB\nCCDB CDDD")));
    SAYS(repeat, validate(board, jigsaw(std::array{"AAAB", "ACBB", "CCDB", "CDDD"})));
    SAYS(repeat, validate(board, jigsaw(numbers)));
    CHECK(validate(board, jigsaw(std::string{"AAABACBBCCDBCDDD"})).message() == repeat);
    CHECK(validate(board, jigsaw(std::string{"AAABACBBCCDBCDDD"}.c_str())).message() == repeat);
    BOTH(is_valid(only<4>({{1, 1, '1'}, {2, 2, '1'}}), jigsaw(numbers)));
    CHECK(count_solutions(only<4>({}), 999, jigsaw("AABB AABB CCDD CCDD")).count == 288);
}

TEST_CASE("a malformed region map says what is wrong with it") {
    SAYS("region 2 at r1c4 has 5 cells, expected 4",
         validate(empty, jigsaw("AAAB ACBB CCBB CDDD")));
    SAYS("the region map has 3 cells, which is no square of side 1 to 32",
         validate(empty, jigsaw("ABC")));
    SAYS("row 2 of the region map has 3 cells, expected 2",
         validate(empty, jigsaw(std::array{"AA", "BBB"})));
    SAYS("the region map has a null pointer for text",
         validate(empty, jigsaw(std::array<const char*, 1>{})));
    SAYS("the region map has a null pointer for text",
         validate(empty, jigsaw(static_cast<const char*>(nullptr))));
    CHECK(validate(empty, jigsaw(std::string(5000, 'A'))).message() ==
          "the region map has more than 1024 cells");
    CHECK(validate(empty, jigsaw(std::vector<std::string>{})).message() ==
          "the side is 0, not 1 to 32");
    std::vector<int> all_differ(1024);
    for (std::size_t index = 0; index < all_differ.size(); ++index) {
        all_differ[index] = static_cast<int>(index);
    }
    CHECK(validate(empty, jigsaw(all_differ)).message() ==
          "region 1 at r1c1 has 1 cells, expected 32");
}
