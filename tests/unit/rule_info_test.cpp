// The rules of a puzzle, as data.
#include <sudoku/puzzle.hpp>

#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include "../support/both.hpp"

using namespace sudoku;

namespace {

/// "name index cells =number digits; " for each rule.
std::string listed(const auto& rules) {
    std::ostringstream text;
    for_each_rule(rules, [&](const rule_info& one) {
        text << one.name() << ' ' << one.index();
        for (const cell at : one.cells()) text << ' ' << at;
        if (one.has_number()) text << " =" << one.number();
        for (const int digit : one.digits()) text << " #" << digit;
        text << "; ";
    });
    return text.str();
}

constexpr rule_info nth_rule(const auto& rules, int nth) {
    rule_info found;
    for_each_rule(rules, [&](const rule_info& one) {
        found = one;
        return nth-- > 0;
    });
    return found;
}

struct rising_corners {
    static constexpr std::string_view name = "corners";
    static constexpr bool in_each_grid = true;

    static constexpr void constraints(shape board, const auto& add) {
        const auto rises = related([](int a, int b) { return a < b; });
        add(cell_list{{0, 0}, {0, board.side - 1}}, rises);
        add(cell_list{{0, 0}, {board.side - 1, 0}}, rises);
    }
};

}  // namespace

TEST_CASE("rules are listed as they were written, in C++ and in text") {
    const auto both = [](const auto& rules, const char* items, const std::string& expected) {
        CHECK(listed(rules) == expected);
        CHECK(listed(parse_puzzle(items).puzzle().rules()) == expected);
    };
    both(classic, "", "");
    both(classic.with(cage(3, "r1c2 r1c1"), thermo("r3c1 r2c1"), cage("r9c8 r9c9")),
         ".Cage~3~R1C2~R1C1.~R5C5_1.Thermo~R3C1~R2C1.Cage~0~R9C8~R9C9",
         "cage 0 r1c2 r1c1 =3; thermo 0 r3c1 r2c1; cage 1 r9c8 r9c9; ");
    both(classic.with(diagonals, anti_knight, white_dot("r1c1 r1c2"), negative_kropki),
         ".Diagonal~-1.Diagonal~1.AntiKnight.WhiteDot~R1C1~R1C2.StrictKropki",
         "main diagonal 0; anti-diagonal 0; anti-knight 0; white dot 0 r1c1 r1c2; negative Kropki "
         "0; ");
    both(classic.with(quadruple({7, 1, 7}, "r1c1 r1c2 r2c1 r2c2"), one_of({5, 2}, "r4c4"),
                      odd("r5c5"), look_and_say("0315", "r6c6 r6c7")),
         ".Quad~R1C1~7~1~7.~R4C4_5_2~R5C5_1_3_5_7_9.LookAndSay~0315~R6C6~R6C7",
         "quadruple 0 r1c1 r1c2 r2c1 r2c2 #1 #7 #7; one-of 0 r4c4 #2 #5; odd 0 r5c5; "
         "look-and-say 0 r6c6 r6c7 #0 #3 #1 #5; ");
    both(sized(4).with(skyscraper(2, "r2c4 r2c3"), sandwich(0, "r1c1 r2c1")),
         ".Shape~4x4.Skyscraper~R2~~2.Sandwich~0~C1",
         "skyscraper 0 r2c4 r2c3 r2c2 r2c1 =2; sandwich 0 r1c1 r2c1 r3c1 r4c1 =0; ");
    both(classic.with(between_line("r1c1 r1c2 r1c3"), region_sum_line("r2c3 r2c4"),
                      whisper(4, "r3c1 r3c2"), equal_sums({"r4c1", "r4c2 r4c3"}),
                      cell_sum(-1, "r5c1 r5c2", {1, -1})),
         ".Between~R1C1~R1C2~R1C3.RegionSumLine~R2C3~R2C4.Whisper~4~R3C1~R3C2.EqualSum~R4C1~-~R4C2~"
         "R4C3.Sum~-1_=_1_-1~R5C1~R5C2",
         "between line 0 r1c1 r1c2 r1c3; region-sum line 0 r2c3 r2c4; whisper 0 r3c1 r3c2 =4; "
         "equal sums 0 r4c1 r4c2 r4c3; sum 0 r5c1 r5c2 =-1; ");

    CHECK(listed(classic.with(black_dot(3, "r1c1 r1c2"), fortress("r5c5"), clones("r1c1", "r2c4"),
                              box_indexer("r9c9"))) ==
          "black dot 0 r1c1 r1c2 =3; fortress 0 r5c5; clone 0 r1c1 r2c4; box indexer 0 r9c9; ");
    CHECK(listed(parse_puzzle(".Or.~R2C2_1.Cage~3~R1C1~R1C2.End.Regex~MTI~R3C1~R3C2")
                     .puzzle()
                     .rules()) == "Or 0 r1c1 r1c2 r2c2; pattern 0 r3c1 r3c2; ");
}

TEST_CASE(
    "ranges and variants are flattened, and a user's rule gives the cells of its constraints") {
    using either = std::variant<cage, thermo>;
    CHECK(listed(latin(4).with(std::vector<either>{cage("r1c1"), thermo("r2c1 r2c2")}, cage("r3c3"),
                               rising_corners{})) ==
          "cage 0 r1c1; thermo 0 r2c1 r2c2; cage 1 r3c3; corners 0 r1c1 r1c4 r4c1; ");
    CHECK(listed(overlapping("r1c1 r4c7").with(rising_corners{})) ==
          "corners 0 r1c1 r1c9 r9c1 r4c7 r4c15 r12c7; ");
}

TEST_CASE("they are listed while compiling too, and a visitor can stop") {
    using namespace literals;
    static constexpr auto level =
        ".Shape~4x4.Cage~3~R1C1~R1C2.Quad~R3C3~2~2.Cage~7~R2C1~R2C2"_puzzle;
    BOTH(nth_rule(level.rules(), 1).digits()[1] == 2);
    BOTH(nth_rule(level.rules(), 2).index() == 1);
    BOTH(nth_rule(classic.with(cage(3, "r1c1 r1c2"), windoku), 0).number() == 3);
}

TEST_CASE("a puzzle that could not be read has no rules") {
    const parsed_puzzle damaged = parse_puzzle(".Cage~3~R1C1~R1C2.Or.Termo~R1C1");
    CHECK(listed(damaged.puzzle().rules()).empty());
    CHECK(damaged.reason().word() == "Termo");
    BOTH(parse_puzzle(".Cage~3").reason().word() == "");
}

TEST_CASE("a cell's region, and the corners of the grids") {
    BOTH(classic.region_of({4, 7}) == 5);
    BOTH(sized(6).region_of({2, 3}) == 3);
    BOTH(jigsaw("AAAB ACBB CCDB CDDD").region_of({1, 1}) == 2);
    BOTH(latin(4).region_of({0, 0}) == -1);
    BOTH(classic.region_of({9, 0}) == -1);
    BOTH(sized(7).region_of({0, 0}) == -1);
    BOTH(samurai.region_of({0, 10}) == -1);
    BOTH(samurai.region_of({6, 6}) == 8);
    BOTH(samurai.region_of({6, 9}) == 19);
    BOTH(classic.corners() == cell_list{"r1c1"});
    BOTH(butterfly.corners() == cell_list{"r1c1 r1c4 r4c1 r4c4"});
}
