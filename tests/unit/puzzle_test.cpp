// Whole puzzles from ISS text. What each rule means is in meanings_test.cpp.
#include <sudoku/moves.hpp>
#include <sudoku/print.hpp>
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/files.hpp"

using namespace sudoku;
using namespace sudoku::literals;

namespace {

std::string line_of(std::string_view text) {
    std::string line;
    write_puzzle_line(text, [&](char letter) { line += letter; });
    return line;
}

std::string error_in(std::string_view text) { return parse_puzzle(text).message().c_str(); }

std::string times(int count, const std::string& text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

/// What `validate` says of a board whose rows start as these do, with '/' between them.
std::string verdict(const std::string& text, const std::string& rows) {
    const parsed_puzzle loaded = parse_puzzle(text);
    if (!loaded) return loaded.message().c_str();
    sized_board progress = loaded.puzzle().givens();
    for (int row = 0; const std::string& start : test::split(rows, '/')) {
        start.copy(progress[row++].data(), start.size());
    }
    return validate(progress, loaded.puzzle().rules()).message().c_str();
}

std::int64_t count_of(const std::string& text) {
    const parsed_puzzle loaded = parse_puzzle(text);
    REQUIRE_MESSAGE(loaded, text, ": ", loaded);
    return count_solutions(loaded.puzzle().givens(), 1000, loaded.puzzle().rules()).count;
}

/// The line, the name and the code of each entry, which must be the same if the text comes a line
/// at a time.
std::string entries_in(const std::string& text) {
    const auto listed = [](auto entries) {
        std::string seen;
        for (const parsed_puzzle& entry : entries) {
            seen +=
                std::to_string(entry.line()) + ' ' + std::string{entry.name()} + ' ' +
                std::string{(entry ? validate_attached_solution(entry) : entry.reason()).code()} +
                "; ";
        }
        const std::int64_t comments = entries.commented_out();
        return comments == 0 ? seen : seen + std::to_string(comments) + " commented out";
    };
    const auto next_line = [rest = std::string_view{text}]() mutable {
        const std::string_view line =
            rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size()) + 1);
        rest.remove_prefix(line.size());
        return line;
    };
    CHECK(listed(read_puzzles(next_line)) == listed(read_puzzles(text)));
    return listed(read_puzzles(text));
}

struct sample {
    std::string text;
    std::string kept;
    std::string broken;
    std::string start_of_reason;
};

void check_all(const std::vector<sample>& samples) {
    for (const sample& one : samples) {
        INFO(one.text);
        for (const std::string& text : {one.text, line_of(one.text)}) {
            CHECK(verdict(text, one.kept) == "ok");
            CHECK(verdict(text, one.broken).substr(0, one.start_of_reason.size()) ==
                  one.start_of_reason);
        }
    }
}

constexpr auto small_killer =
    ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2.~R1C1_1~R2C3_2~R3C2_3~R4C4_2"_puzzle;
constexpr auto open_killer = ".Cage~15~R1C1~R1C2.Thermo~R2C1~R2C2~R2C3.~R9C9_4"_puzzle;

constexpr char levels[] =
    "# name\tpuzzle\n"
    "first\t.Shape~4x4.~R1C1_1~R2C3_2~R3C2_3~R4C4_4\n"
    "\n"
    ".Shape~4x4.Arrow~R1C1~R1C2~R1C3\n";
constexpr char damaged_levels[] = ".Shape~4x4\nsecond\t.Shape~4x4.Cage~3~R1C5";
constexpr char wrong_solution[] = "x\t.Shape~4x4.V~R1C1~R1C2\t1234341221434321";
constexpr char no_levels[] = "# none\n";

}  // namespace

TEST_CASE("each rule about the whole board") {
    check_all({
        {".Shape~6x6", "1//.1", "1/..1", "digit 1 repeats in box 1"},
        {".Shape~5x5", "1/.1", "1/1", "digit 1 repeats in column 1"},
        {".NoBoxes", "1/.1", "11", "digit 1 repeats in row 1"},
        {".Shape~4x4.NoBoxes.Jigsaw~AAABACBBCCDBCDDD", "1/.1", "..1/1",
         "digit 1 repeats in region 1"},
        {".Jigsaw~4x4~AAABACBBCCDBCDDD.Shape~4x4", "1/..1", "1/.1", "digit 1 repeats in box 1"},
        {".Shape~4x4.Jigsaw~AAAB_ABB___B____", "/1/.1", "..1/.1", "digit 1 repeats in region 1"},
        {".Diagonal~-1", "........1////....1", "1////....1", "digit 1 repeats in main diagonal"},
        {".Diagonal~1", "1////....1", "........1////....1", "digit 1 repeats in anti-diagonal"},
        {".Windoku", "/.1///....1", "/.1//...1", "digit 1 repeats in windoku"},
        {".Shape~6x6.Windoku", "/.1//...1", "/.1/...1", "digit 1 repeats in windoku"},
        {".NoBoxes.DisjointSets", "1///....1", "1///...1", "digit 1 repeats in disjoint groups"},
        {".AntiKnight", "..1/.....1", "..1/....1", "anti-knight at r1c3 and r2c5"},
        {".AntiKing", "..1/....1", "..1/...1", "anti-king at r1c3 and r2c4"},
        {".AntiConsecutive", "13", "12", "non-consecutive at r1c1 and r1c2"},
        {".StrictKropki.WhiteDot~R1C1~R1C2", "12", "124", "negative Kropki at r1c2 and r1c3"},
        {".X~R1C1~R1C2.StrictXV", "64", "641", "negative XV at r1c2 and r1c3"},
        {".AntiTaxicab", "..2/...3", "..2/...2", "anti-taxicab"},
        {".GlobalEntropy", "14/27", "14/25", "global entropy at r1c1"},
        {".GlobalMod", "14/23", "14/25", "global modular at r1c1"},
        {".DutchFlatmates", "5/9", "5/8", "Dutch flatmates at r1c1"},
    });
}

TEST_CASE("each mark and line") {
    const std::string three = "~R1C1~R1C2~R1C3";
    const std::string four = three + "~R1C4";
    check_all({
        {".WhiteDot" + three, "123", "124", "white dot 2 at r1c2 and r1c3"},
        {".BlackDot" + three, "124", "13", "black dot 1"},
        {".X~r1c1~r1c2", "19", "18", "X 1"},
        {".V~R1C1~R1C2", "14", "13", "V 1"},
        {".GreaterThan~R1C2~R1C1", "12", "21", "greater-than 1"},
        {".Thermo" + three, "135", "153", "thermo 1"},
        {".Arrow" + three, "413", "513", "arrow 1 at r1c1 sums to 4, not 5"},
        {".DoubleArrow" + three, "143", "153", "double arrow 1"},
        {".PillArrow~2~R1C2~R1C1~R1C3~R1C4", "1275", "1276",
         "pill arrow 1 at r1c1 sums to 13, not 12"},
        {".Whisper~4" + three, "159", "158", "whisper 1"},
        {".Whisper" + four + "~R1C1", "2718", "3817", "whisper 1"},
        {".Renban" + three, "213", "214", "renban 1"},
        {".Palindrome~R1C1~R1C2~R2C4", "1/...1", "1/...2", "palindrome 1"},
        {".Between" + three, "531", "513", "between line 1"},
        {".Lockout~4" + three, "276", "256", "lockout line 1"},
        {".Lockout~0~R1C1~R1C2~R2C4", "19/...2", "19/...1", "lockout line 1"},
        {".GreaterThan~R1C2~R1C1~R1C2", "12", "21", "greater-than 1"},
        {".RegionSumLine" + four, "1236", "1237", "region-sum line 1"},
        {".Zipper" + three, "143", "153", "zipper 1"},
        {".SumLine~5" + four, "1423", "4231", "sum line 1"},
        {".SumLine~5" + four + "~LOOP", "4231", "4312", "sum loop 1"},
        {".Modular~3" + three, "123", "124", "modular line 1"},
        {".Entropic" + three, "147", "146", "entropic line 1"},
        {".ValueIndexing~R2C4" + three, "217/...7", "217/...1", "value indexer 1"},
    });
}

TEST_CASE("each rule about a set of cells") {
    const std::string apart = "~R1C1~R2C4~R3C7";
    check_all({
        {".Cage~6" + apart, "1/...2/......3", "1/...2/......4", "cage 1 at r1c1 sums to 7, not 6"},
        {".Cage~0" + apart + ".Cage~~R9C9", "9/...8", "1/...1", "digit 1 repeats in cage 1"},
        {".AllDifferent" + apart, "1/...2", "1/...1", "digit 1 repeats in group 1"},
        {".Sum~3" + apart, "1/...1/......1", "2", "sum 1"},
        {".Sum~0_=_2_-1~R1C1~R1C2", "24", "25", "sum 1"},
        {".EqualSum~R1C1~R1C2~-~R1C3", "123", "124", "equal sums 1"},
        {".Quad~R1C1~4~5", "14/52", "14/32", "quadruple 1"},
        {".ContainAtLeast~1_1" + apart, "1/...1/......1", "2/...2", "digit clue 1"},
        {".ContainExact~1_1" + apart, "1/...1", "1/...1/......1", "exact digit clue 1"},
        {".LookAndSay~2301" + apart, "3/...3", "1", "look-and-say 1"},
        {".SameValues~2~R1C1~R1C2~R2C4~R2C5", "12/...21", "12/...23", "same digits 1"},
        {".Lunchbox~3" + apart, "1/...3/......7", "1/...4/......7", "lunchbox 1"},
        {".RellikCage~5" + apart, "1/...2", "1/...4", "rellik cage 1"},
        {".EqualityCage~R1C1~R1C2", "18", "17", "equality cage 1"},
        {".CountingCircles" + apart, "2/...1/......2", "2/...1/......3", "counting circles 1"},
        {".CountDistinct~R1C2" + apart, "12/...1/......5", "12/...1/......1", "distinct count 1"},
        {".Indexing~C~R1C1", "3.1", "3.2", "column indexer 1"},
        {".Indexing~R~R1C1", "3//1", "3//2", "row indexer 1"},
        {".~R1C1_1_3.Given~R1C1_3_5", "3", "1", "one-of 2"},
        {".~R1C1_1_3_5_7_9~R1C2_2_4_6_8", "12", "13", "even 1 at r1c2 needs an even digit"},
    });
}

TEST_CASE("each clue outside the board") {
    check_all({
        {".LittleKiller~4~R1C2", ".1/3", ".1/2", "little killer 1"},
        {".LittleKiller~4~R8C1", "///////1/.3", "///////1/.2", "little killer 1"},
        {".LittleKiller~4~R2C9", ".......1/........3", ".......1/........2", "little killer 1"},
        {".LittleKiller~4~R9C8", "///////........1/.......3", "///////........1/.......2",
         "little killer 1"},
        {".Sandwich~0~R1", "19", "129", "sandwich 1"},
        {".Shape~10x10.Sandwich~2~C10", ".........1/.........2/.........A", ".........1/.........A",
         "sandwich 1"},
        {".XSum~C1~5~", "2/3", "2/4", "X-sum 1"},
        {".Skyscraper~R1~~1", "........9", ".......98", "skyscraper 1 at r1c9"},
        {".HiddenSkyscraper~R1~2", "132", "231", "hidden skyscraper 1"},
        {".NumberedRoom~R1~7~1", "27......1", "27....4.3", "numbered room 2"},
    });
}

TEST_CASE("pairs, patterns and machines") {
    const std::string four = ".Shape~4x4";
    const std::string line = "~R1C1~R1C2~R1C3";
    check_all({
        {four + ".Pair~Oj~_rises" + line + "~~R4C1~R4C2", "124///34", "124///43", "pair rule 2"},
        {".Binary~-3-8H-wH8AHwAE~R1C1~R2C4", "3/...3", "3/...2", "pair rule 1"},
        {".PairX~8H_xf8H_xf8H_B" + line, "135", "142", "pair rule 1"},
        // 1(2|3)+[^1-3]
        {four + ".Regex~MSgyfDMpK1teMS0zXQ" + line + "~R1C4", "1324", "1342", "pattern 1"},
        {four + ".Regex~%2E%7B2%7D4" + line, "..4", "..3", "pattern 1"},
        // Each accepts 1 2. The first lets a separator come between, and the second accepts 1 3.
        {four + ".NFA~RRQYEmA~R1C1~-~R1C2", "12", "13", "machine 1"},
        {four + ".NFA~BNRJEsg~_name~R1C1~R1C2", "13", "14", "machine 1"},
    });
}

TEST_CASE("blocks") {
    check_all({
        {".Or.~R1C1_1~R1C2_2.And.V~R1C1~R1C2.~R1C1_4.End.End", "41", "14", "Or 1"},
        {".Or.Sandwich~0~R1.Sandwich~2~R1.End", "129", "139", "Or 1"},
        {".Or.Or.Thermo~R1C1~R1C2.End.X~R1C1~R1C2.End", "91", "81", "Or 1"},
        {".Replicate~F~R1C2.V~R1C2~R2C2.End", ".1.2/.4.3", ".1.2/.4.1", "V 2 at r1c4 and r2c4"},
    });
    CHECK(count_of(".Shape~4x4.Or.~R1C1_1.~R1C1_2.End") == 144);
    CHECK(count_of(".Shape~4x4.Or.~R1C1_1.~R2C2_1.End") == 144);
    CHECK(count_of(".Shape~4x4.And.End.SearchPriority~5~R1C1") == 288);
    CHECK(verdict(".Or.End", "").starts_with("Or 1 at r1c1 is malformed"));
}

TEST_CASE("a clue may come again in another block") {
    CHECK(count_of(".Shape~4x4.And.Quad~R1C2~1.End.And.Quad~R1C2~2.End.Quad~R1C2~3") ==
          count_of(".Shape~4x4.Quad~R1C2~1~2~3"));
    CHECK(count_of(".Shape~4x4.Sandwich~0~R1.And.Sandwich~2~R1.End") == 0);
    CHECK(parse_puzzle(".Quad~R1C1~1.And.End.Quad~R1C1~2").reason().code() == "repeated_clue");
    CHECK(parse_puzzle(".And.Quad~R1C1~1.Quad~R1C1~2.End").reason().code() == "repeated_clue");
}

TEST_CASE("a line may be as short as ISS allows") {
    for (const std::string line : {"Thermo", "Whisper~3", "Renban", "Palindrome", "Modular~3",
                                   "Zipper", "Zipper~R1C2", "RegionSumLine"}) {
        CHECK_MESSAGE(count_of(".Shape~4x4." + line + "~R1C1") == 288, line);
    }
    CHECK(verdict(".Entropic~R1C1", "5") == "ok");
    CHECK(count_of(".Shape~4x4.SumLine~3~R1C1") == 72);
    for (const std::string line : {"Arrow", "Lockout~2", "DoubleArrow", "DoubleArrow~R1C2"})
        CHECK_MESSAGE(count_of(".Shape~4x4.Or." + line + "~R1C1.~R1C1_1.End") == 72, line);
    CHECK(parse_puzzle(".Modular~0~R1C1").reason().code() == "malformed");
}

TEST_CASE("the order of two jigsaws changes no answer") {
    const std::string boxed = ".Jigsaw~0011001122332233";
    const std::string bent = ".Jigsaw~AAABACBBCCDBCDDD";
    const std::string start = ".Shape~4x4.NoBoxes";
    const std::string line = ".RegionSumLine~R1C2~R1C3";
    CHECK(count_of(start + boxed + bent) == count_of(start + bent + boxed));
    CHECK(error_in(start + boxed + bent + line).ends_with("one Jigsaw, but there are several"));
    CHECK(count_of(start + bent + bent + line) == count_of(start + bent + line));
}

TEST_CASE("two lines that each have a Shape are not added up") {
    BOTH(parse_puzzle(".Shape~4x4.~R1C1_1\n.Shape~4x4").reason().code() == "second_shape_line");
    CHECK(parse_puzzle(".Shape~4x4.Shape~4x4\n.~R1C1_1"));
    CHECK(parse_puzzle("1...............\n\n.Shape~4x4"));
}

TEST_CASE("an item of every kind is read and judged while compiling") {
    static constexpr char items[] =
        ".Shape~9x9.~R1C1_1_2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2.Arrow~R1C1~R1C2~R1C3\n"
        ".WhiteDot~R1C1~R1C2.BlackDot~R1C1~R1C2.X~R1C1~R1C2.V~R1C1~R1C2.GreaterThan~R1C1~R1C2\n"
        ".Whisper~5~R1C1~R1C2.Renban~R1C1~R1C2.Palindrome~R1C1~R2C4.Between~R1C1~R1C2~R1C3\n"
        ".Lockout~4~R1C1~R1C2.DoubleArrow~R1C1~R1C2~R1C3.PillArrow~2~R1C1~R1C2~R1C3~R1C4\n"
        ".RegionSumLine~R1C3~R1C4.Zipper~R1C1~R1C2~R1C3.SumLine~5~R1C1~R1C2\n"
        ".SumLine~5~R1C1~R1C2~LOOP.Modular~3~R1C1~R1C2.Entropic~R1C1~R1C2\n"
        ".ValueIndexing~R1C1~R1C2~R2C4.AllDifferent~R1C1~R2C4.Sum~3_=_1_2~R1C1~R1C2\n"
        ".EqualSum~R1C1~-~R2C4.Quad~R1C1~1.ContainAtLeast~1~R1C1.ContainExact~1~R1C1\n"
        ".LookAndSay~11~R1C1.SameValues~2~R1C1~R2C4.Lunchbox~0~R1C1~R1C2.RellikCage~5~R1C1\n"
        ".EqualityCage~R1C1~R1C2.CountingCircles~R1C1.CountDistinct~R1C1~R1C2\n"
        ".Indexing~C~R1C1.Indexing~R~R1C1.LittleKiller~5~R8C1.Sandwich~0~R1.XSum~R1~1\n"
        ".Skyscraper~R1~1.HiddenSkyscraper~R1~1.NumberedRoom~R1~1\n"
        ".Shape~4x4.NoBoxes.Jigsaw~AAABACBBCCDBCDDD.Jigsaw~0011001122332233.Diagonal~1.Diagonal~-"
        "1\n"
        ".Shape~4x4.Windoku.DisjointSets.AntiKnight.AntiKing.AntiConsecutive.AntiTaxicab\n"
        ".GlobalEntropy.GlobalMod\n.DutchFlatmates\n.Shape~4x4.StrictKropki.StrictXV\n"
        ".Shape~4x4.Pair~Oj~R1C1~R1C2.Binary~Oj~R1C1~R1C2.Regex~MSgyfDMpK1teMS0zXQ~R1C1~R1C2~R1C3\n"
        ".PairX~8H_xf8H_xf8H_B~R1C1~R1C2.BinaryX~8H-xf8H-xf8H-B~R1C1~R1C2\n"
        ".Shape~4x4.NFA~RRQYEmA~R1C1~-~R1C2.NFA~BNRJEsg~R1C1~R1C2\n"
        ".And.Or.And.~R1C1_1.End.V~R1C1~R1C2.End.End.Replicate~F.~R1C1_1_2.End\n"
        ".SearchPriority~5~R1C1\n";
    BOTH(require<validate_puzzles<items>>);
    BOTH(validate_puzzles<items>.board_number() == 22);
    static constexpr auto first_steps = [](const auto& givens, const auto& rules) {
        return validate_solvable(givens, rules, 15'000).kind() != fault::malformed_rule;
    };
    BOTH(require<validate_puzzles<items, first_steps>>);
}

TEST_CASE("a short form means what its items do") {
    const std::string givens = ".Shape~4x4.~R1C1_1.~R2C3_2";
    const std::string jigsaw_items = ".Shape~4x4.NoBoxes.Jigsaw~0001021122312333";
    CHECK(line_of("1.....2.........") == givens);
    CHECK(line_of("1000 0020\r\n0000 0000") == givens);
    CHECK(line_of("1 . | . .\n. . | 2 .\n---------\n. . | . .\n. . | . .\n") == givens);
    CHECK(line_of("AAAB ACBB CCDB CDDD") == jigsaw_items);
    CHECK(line_of("1............... AAABACBBCCDBCDDD") == jigsaw_items + ".~R1C1_1");
    CHECK(line_of("=1221") == ".Shape~2x2.~R1C1_1.~R1C2_2.~R2C1_2.~R2C2_1");
    CHECK(line_of("P" + times(255, ".")) == ".Shape~16x16.~R1C1_16");
    CHECK(line_of("1.3" + times(8, "123")).starts_with(".Shape~3x3.~R1C1_1_3.~R1C2_1_2_3"));
    CHECK(line_of("A<j<<<<<<"
                  "^0.0<<<<<" +
                  times(7, "0<<<<<<<<"))
              .starts_with(".Shape~9x9.Cage~10~R1C1~R1C2~R2C1.Cage~45~R1C3"));
    CHECK(line_of("3x3:d:k:769:769:" + times(79, "0:")) ==
          ".Shape~9x9.Diagonal~1.Diagonal~-1.Cage~3~R1C1~R1C2");
}

TEST_CASE("sections, comments, links and the ways that a file is saved") {
    const std::string clean = ".Shape~4x4.~R1C1_1.V~R1C2~R1C3";
    for (const char* text : {
             "\xEF\xBB\xBF# a title\r\n.Shape~4x4\r\n.~R1C1_1\r\n\r\n.V ~ R1C2 ~\tR1C3.\r\n",
             "1...............\n# the marks\n.V~R1C2~R1C3",
             ".Shape~4x4\xC2\xA0..~R1C1_1\r.V~R1C2~R1C3",
             "https://example.org/iss/?q=.Shape%7E4x4.%7ER1C1_1%0A.V~R1C2~R1C3&x=1\n",
         }) {
        CHECK(line_of(text) == clean);
        CHECK(count_of(text) == count_of(clean));
    }
    BOTH(parse_puzzle("").puzzle().givens().side() == 9);
}

TEST_CASE("an error has its line, its column and its cause") {
    SAYS("line 2, column 3: no rule is called 'Termo'", parse_puzzle("\n  .Termo~R1C1"));
    const std::vector<std::pair<std::string, std::string>> errors{
        {".Thermo~R1C1~", "14: thermo needs a cell such as R1C1 here"},
        {".Thermo~R1C1~R10C1", "14: thermo needs a cell such as R1C1 here"},
        {".Shape~4x4.Cage~3~R1C5", "19: cage is malformed: r1c5 is off the board"},
        {".Cage~3~R1C1~R1C1", "1: cage is malformed: it lists r1c1 twice"},
        {".Cage~x~R1C1", "7: cage needs a number here"},
        {".~R1C1_10", "3: one-of needs a digit of the board here"},
        {".WhiteDot~R1C1~R2C2", "1: white dot needs cells that share an edge here"},
        {".Shape~4x4.NoBoxes.Jigsaw~AAABAABBCCDBCCDD",
         "19: region needs regions that, but for one, have"},
        {".Between~R1C1~R1C2", "1: between line is malformed: it needs at least three cells"},
        {".LittleKiller~5~R9C9", "17: little killer needs a cell on the edge"},
        {".XSum~R1~0", "10: X-sum needs a number above 0 here"},
        {".Shape~4x4.Shape~6x6",
         "11: this gives the board a side of 6, but it already has one of 4"},
        {".Or.~R1C1_1", "1: the block that opens here has no End"},
        {".End", "1: this End closes no block"},
        {".Or.AntiKing.End", "4: anti-king cannot stand inside a block"},
        {".StrictXV.Or.X~R1C1~R1C2.End", "13: X cannot stand inside Or"},
        {".Regex~KA~R1C1", "8: pattern needs a regular expression"},
        {".NFA~~R1C1", "6: machine needs a whole machine"},
        {".NFA~BNRJEsg", "13: machine needs a cell"},
        {".RellikCage~0~R1C1~R1C2", "13: rellik cage needs a number above 0 here"},
        {".NFA~Q~R1C1", "6: machine needs a whole machine"},
        {"Thermo~R1C1", "1: these 11 characters are neither rules"},
        {"https://example.org/", "1: this is not a link with ISS text"},
        // ISS drops each of these without a word.
        {".Sandwich~5~R1.Sandwich~6~R1", "15: this is a second sandwich in the same place"},
        {".XSum~R1~~5.XSum~R1~6~7", "12: this is a second X-sum in the same place"},
        {".Quad~R1C1~1.Quad~R1C1~2", "13: this is a second quadruple in the same place"},
        {".AntiKnight~R1C1", "13: anti-knight takes no more arguments"},
        {"^" + times(80, "0"), "1: the pointers from r1c1 leave the board"},
    };
    for (const auto& [text, start] : errors) {
        const std::string expected = "line 1, column " + start;
        CHECK(error_in(text).substr(0, expected.size()) == expected);
    }
    const parsed_puzzle refused = parse_puzzle(static_cast<const char*>(nullptr));
    CHECK(refused.reason().code() == "null_text");
    CHECK(!is_valid(refused.puzzle().givens(), refused.puzzle().rules()));
}

TEST_CASE("what is not supported is refused by name") {
    for (const std::string name :
         {"Var", "ChaosConstruction", "ChaosArrow", "ChaosCount", "ConnectedValues", "Doppelganger",
          "FullRank", "FullRankTies", "RegionSize", "RegionSameValues"}) {
        CHECK(error_in(".Cage~3~VP~R1C1\n." + name + "~1") ==
              "line 2, column 1: " + name + " is not supported, so this puzzle cannot be checked");
    }
    for (const char* text : {".Shape~6x9", ".Shape~9x9~0-8", ".Shape~6x6~9", ".Shape~9x9~~Raw"}) {
        CHECK(error_in(text).starts_with("line 1, column 1: a Shape "));
    }
    CHECK(parse_puzzle(".Shape~9x9~1-9~Sudoku"));
}

TEST_CASE("past each limit a puzzle is refused") {
    std::string different_keys;
    for (int key = 0; key < 1000; ++key)
        different_keys += ".Pair~" + std::to_string(key) + "~R1C1~R1C2";
    const std::vector<std::pair<std::string, std::string>> errors{
        {times(131'073, "."), "131072 bytes of text"},
        {times(2000, ".X~R1C1~R1C2"), "16384 bytes for its rules"},
        {different_keys, "10240 entries"},
        {times(9, ".And") + times(9, ".End"), "8 nested blocks"},
        {times(7, ".Replicate~_") + times(7, ".End"), "1048576 characters copied"},
        {".Regex~" + times(1100, "%31") + "~R1C1", "1024 characters in a pattern"},
        {".Regex~1%7B999%7D~R1C1", "255 digits in a pattern"},
        {".Regex~(()%7B999%7D)%7B999%7D~R1C1", "16384 signs in a pattern"},
        {".Regex~" + times(17, "%28") + "~R1C1", "16 nested brackets"},
        {".Sum~1" + times(82, "~R1C1"), "more than 81 cells"},
    };
    for (const auto& [text, limit] : errors) {
        const std::string said = error_in(text);
        CHECK_MESSAGE(said.find(limit) != std::string::npos, said);
    }
    CHECK(parse_puzzle(times(8, ".And") + times(8, ".End")));
    CHECK(parse_puzzle(times(1000, ".Pair~B~R1C1~R1C2")));  // which share one table
}

TEST_CASE("a literal is checked while compiling, and takes only the room that it needs") {
    BOTH(require<prove_unique<small_killer>>);
    BOTH(prove_unique<small_killer, small_killer, 1>.kind() == fault::undecided);
    BOTH(prove_minimal<small_killer>.kind() == fault::redundant_given);
    BOTH(std::same_as<decltype(open_killer.givens()), const board&>);
    BOTH(sizeof open_killer < 400);
    BOTH(candidates(open_killer.givens(), {0, 0}, open_killer.rules()) == digit_set{6, 7, 8, 9});
    BOTH(conflicts(test::only({{1, 1, '5'}}), open_killer.rules()) == cell_set{{0, 0}});

    const variant_puzzle any = small_killer;
    CHECK(has_unique_solution(any.givens(), any.rules()));
    const variant_puzzle unfilled;
    CHECK(!is_valid(unfilled.givens(), unfilled.rules()));
}

TEST_CASE("a catalogue has names and solutions, and reading goes on after damage") {
    CHECK(entries_in("\xEF\xBB\xBF#name\tpuzzle\r\n"
                     ".Shape~2x2\r\n"
                     "\r\n"
                     "caf\xC3\xA9\t.Nope\r\n"
                     "\"solved\"\t\".Shape~2x2\"\t\"1221\"\textra\r\n"
                     "wrong\t.Shape~2x2\t1211\r\n"
                     "short\t.Shape~2x2\t122\r\n"
                     "lost\t\t1221\r\n"
                     "other\t.Shape~2x2.~R1C1_2\t1221\r\n"
                     "open\t.Shape~2x2\t122.") ==
          "2  passed; 4 caf\xC3\xA9 unknown_rule; 5 solved passed; 6 wrong repeats; "
          "7 short bad_solution; 8 lost no_puzzle; 9 other changed_given; 10 open empty_cell; ");
}

TEST_CASE("a line of a puzzle and its solution needs no name") {
    const std::string key = '\t' + std::string{test::solution};
    CHECK(entries_in(std::string{test::puzzle} + key) == "1  passed; ");
    CHECK(entries_in(std::string{test::clashing} + key) == "1  changed_given; ");
    CHECK(entries_in(std::string{test::puzzle.substr(1)} + key) == "1  not_a_puzzle; ");
    CHECK(entries_in(".Shape~2x2.~R1C1_2\t1221\n2000000000000000\t1234341221434321") ==
          "1  changed_given; 2  changed_given; ");
    CHECK(entries_in("https://example.org/puzzle?q=.Shape~2x2&x=\n.Shape~2x2") ==
          "1  passed; 2  passed; ");
    CHECK(entries_in("0000000000000001\t.Shape~2x2\n0001\t.Shape~2x2") ==
          "1 0000000000000001 passed; 2 0001 passed; ");
}

TEST_CASE("a puzzle in a comment is counted, and a name in quotes is no comment") {
    CHECK(entries_in("#1 First\t.Shape~2x2\n# .Shape~2x2\n#" + std::string{test::puzzle} +
                     "\n# name, puzzle, solution\n\"# a remark\"\t\t\n\"#2\"\t.Shape~2x2\n") ==
          "6 #2 passed; 3 commented out");
}

TEST_CASE("a header gives the separator and the columns") {
    for (const char separator : {'\t', ',', ';'}) {
        std::string text =
            "Spring pack||\r\n\"From https://example.org, "
            "2024\"\r\n||\r\n#|Solution|PUZZLE|Title\r\n"
            "1|1221|.Shape~2x2|\"a, b; "
            "\"\"c\"\"\"\r\n|||\r\n2|1221|.Shape~2x2.~R1C1_2\r\n3|||lost\r\n";
        std::ranges::replace(text, '|', separator);
        CHECK(entries_in(text) == R"(5 a, b; "c" passed; 7  changed_given; 8 lost no_puzzle; )");
    }
    CHECK(entries_in("puzzle\t.Shape~2x2\nname,puzzle\na,.Shape~2x2") ==
          "1 puzzle passed; 3 a passed; ");

    auto spanning = read_puzzles("puzzle,notes\n\".Shape~2x2\n.~R1C1_2\",\"two\r\nlines\"\n.Nope");
    CHECK((spanning.next() && spanning.current().puzzle().givens()[0][0] == '2'));
    CHECK((spanning.next() && spanning.current().line() == 5));
}

TEST_CASE("with no header below it, a title is a damaged line") {
    CHECK(entries_in("\nSpring pack\n\n# note\nb\tc\n.Shape~2x2") ==
          "2  not_a_puzzle; 6  passed; ");
    CHECK(entries_in("Spring pack") == "1  not_a_puzzle; ");
    CHECK(entries_in(times(1000, "a\n") + "puzzle") == "1  not_a_puzzle; ");
}

TEST_CASE("a catalogue is checked while compiling") {
    BOTH(require<validate_puzzles<levels>>);
    BOTH(validate_puzzles<levels, validate_unique>.line() == 4);
    BOTH(validate_puzzles<levels, validate_unique>.reason().kind() == fault::multiple_solutions);
    SAYS("line 2, column 26: second: cage is malformed: r1c5 is off the board",
         validate_puzzles<damaged_levels>);
    SAYS("line 1: x: in the solution, V 1 at r1c1 and r1c2 needs a sum of 5",
         validate_puzzles<wrong_solution>);
    static constexpr char saved[] = "A pack;\nSolution;Puzzle\n1221;.Shape~2x2.~R1C1_2";
    static constexpr char untitled[] = "A pack\n.Shape~2x2";
    SAYS("line 3: in the solution, r1c1 holds 1, but its given is 2",
         validate_puzzles<saved, validate_unique>);
    BOTH(validate_puzzles<untitled>.reason().code() == "not_a_puzzle");
    SAYS("line 1, column 1: there is no puzzle here", validate_puzzles<no_levels>);
}

TEST_CASE("each puzzle of a catalogue may be given a budget") {
    static constexpr char pack[] = "Small\t.Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4\n";
    BOTH(validate_puzzles<pack, validate_unique, 10>.reason().kind() == fault::undecided);
    BOTH(static_cast<bool>(validate_puzzles<pack, validate_unique, 10'000'000>));
}
