// A puzzle as a value: built from rules, changed, and written as text.
#include <sudoku/sudoku.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../support/both.hpp"
#include "../support/every_rule.hpp"

using namespace sudoku;
using namespace sudoku::literals;
using test::every_rule;

namespace {

constexpr auto blank(int side) {
    return view{side, [](int /*row*/, int /*column*/) { return 0; }};
}

std::string line_of(const auto& level) {
    std::string line;
    const result written = write_puzzle_line(level, [&](char letter) { line += letter; });
    return written ? line : line + std::string{written.message()};
}

std::string normal(const std::string& text) {
    const parsed_puzzle read = parse_puzzle(text);
    REQUIRE_MESSAGE(read, text);
    return line_of(read.puzzle());
}

/// Without its Shape.
std::string items_of(const auto& rules) {
    const std::string line = line_of(variant_puzzle{blank(rules.side()), rules});
    return line.starts_with(".Shape") ? line.substr(std::min(line.find('.', 1), line.size()))
                                      : line;
}

/// All that `rule_info` gives, as one number. Negative rules may come in any place.
constexpr std::uint64_t digest_of(const auto& rules) {
    std::uint64_t digest = 0;
    std::uint64_t negatives = 0;
    const auto mix = [&](auto number) {
        digest = digest * 1'000'003 + static_cast<std::uint64_t>(number);
    };
    for_each_rule(rules, [&](const rule_info& one) {
        if (one.name().starts_with("negative")) {
            negatives |= std::uint64_t{1} << one.name().size();
            return;
        }
        for (const char letter : one.name()) mix(letter);
        for (const int fact : {one.index(), one.number(), one.has_number() ? 1 : 0}) mix(fact);
        for (const cell at : one.cells()) mix(16 * at.row + at.column);
        for (const auto numbers : {one.digits(), one.weights(), one.part_ends()}) {
            mix(numbers.size());
            for (const int number : numbers) mix(number);
        }
    });
    return digest ^ negatives;
}

/// They have as many, and the first of each solves the other.
void check_same_solutions(const auto& givens, const auto& rules, const variant_puzzle& other) {
    constexpr int limit = 700;  // more than a 4x4 has
    const auto own = count_solutions(givens, limit, rules);
    const auto others = count_solutions(other.givens(), limit, other.rules());
    REQUIRE(own.count == others.count);
    if (own.count == 0) return;
    CHECK(is_solved(own.first, other.rules()));
    CHECK(is_solved(others.first, rules));
}

using layout = decltype(jigsaw(""));

/// False if the rules are malformed.
bool check_mix(const layout& regions, const sized_board& givens,
               const std::vector<every_rule>& added) {
    const auto plain = regions.with(added);
    const variant_puzzle built{givens, plain};
    const result expected = validate(givens, plain);
    if (built.rules().side() == 0) {
        CHECK(validate(built.givens(), built.rules()).kind() == fault::malformed_rule);
        CHECK(expected.kind() == fault::malformed_rule);
        return false;
    }

    const std::string line = line_of(built);
    INFO(line);
    CHECK(digest_of(built.rules()) == digest_of(plain));
    if (!expected.rule().starts_with("negative"))
        CHECK(validate(built.givens(), built.rules()) == expected);
    check_same_solutions(givens, plain, built);
    const parsed_puzzle read = parse_puzzle(line);
    REQUIRE(read);
    check_same_solutions(givens, plain, read.puzzle());
    CHECK(normal(line_of(read.puzzle())) == line_of(read.puzzle()));
    return expected.kind() != fault::malformed_rule;
}

constexpr bool agree_while_compiling(int kind) {
    test::rule_maker maker{static_cast<std::uint32_t>(kind), 4};
    const auto plain = sized(4).with(std::array{maker.of_kind(kind)});
    const auto givens = std::string_view{"12....1.2..3.3.."};
    const variant_puzzle built{givens, plain};
    std::array<char, 600> text{};
    std::size_t size = 0;
    const result written = write_puzzle_line(built, [&](char letter) { text[size++] = letter; });
    const result expected = validate(givens, plain);
    if (validate(built.givens(), built.rules()) != expected) return false;
    if (!written) return expected.kind() == fault::malformed_rule;
    const parsed_puzzle read = parse_puzzle({text.data(), size});
    constexpr auto full = std::string_view{"1234341221434321"};
    return digest_of(built.rules()) == digest_of(plain) && read &&
           is_solved(full, read.puzzle().rules()) == is_solved(full, plain);
}

template <int Kind>
constexpr bool agrees = agree_while_compiling(Kind);

}  // namespace

TEST_CASE("a built puzzle, its text and the plain rule set agree, for every rule") {
    const std::array<layout, 7> layouts{sized(4),    latin(4), jigsaw("aaab cabb ccdb cddd"),
                                        boxes(4, 1), sized(6), boxes(3, 2),
                                        classic};
    std::array<int, test::kinds_of_rule> sound{};
    for (std::uint32_t seed = 0; seed < 21 * test::kinds_of_rule; ++seed) {
        CAPTURE(seed);
        const layout& regions = layouts[seed / test::kinds_of_rule % layouts.size()];
        const int side = regions.side();
        test::rule_maker maker{seed, side};
        const int kind = static_cast<int>(seed % test::kinds_of_rule);
        std::vector<every_rule> added{maker.of_kind(kind)};
        for (int more = maker.below(3); more > 0; --more)
            added.push_back(
                maker.of_kind(maker.below(3) == 0 ? kind : maker.below(test::kinds_of_rule)));
        // On a large board, digits of a grid that meets the rules keep the solutions few.
        sized_board givens{side};
        if (side > 4) {
            const auto found = count_solutions(givens, 1, regions.with(added), 300'000);
            givens = found.count == 1 ? found.first : count_solutions(givens, 1, regions).first;
            for (int gap = 0; gap < side * side; ++gap) {
                const cell at = maker.any_cell();
                givens[at.row].data()[at.column] = '.';
            }
        }
        if (check_mix(regions, givens, added)) ++sound[static_cast<std::size_t>(kind)];
    }
    CHECK(std::ranges::min(sound) > 0);
}

TEST_CASE("they also agree while compiling") {
    const auto all_agree = []<int... Kind>(std::integer_sequence<int, Kind...> /*kinds*/) {
        return (agrees<Kind> && ...);
    };
    BOTH(all_agree(std::make_integer_sequence<int, test::kinds_of_rule>{}));
}

TEST_CASE("changes in any order give what building the end at once gives") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        test::rule_maker maker{seed, 6};
        sized_board givens{6};
        std::vector<every_rule> kept;
        variant_puzzle draft{givens, sized(6)};
        for (int change = 0; change < 40; ++change) {
            const every_rule next = maker.of_kind(maker.below(test::kinds_of_rule - 2));
            kept.push_back(next);
            const result expected = validate(blank(6), sized(6).with(kept));
            const result added = draft.add(next);
            if (expected.kind() == fault::malformed_rule) kept.pop_back();
            CHECK(added == (expected.kind() == fault::malformed_rule ? expected : result{}));

            std::vector<std::pair<std::string_view, int>> names;
            for_each_rule(sized(6).with(kept), [&](const rule_info& one) {
                names.emplace_back(one.name(), one.index());
            });
            if (!names.empty() && maker.below(3) == 0) {
                // A rule about the whole board has the index 0, however often it is there.
                const auto gone = *(names.begin() + maker.below(static_cast<int>(names.size())));
                CHECK(draft.remove(gone.first, gone.second));
                kept.erase(kept.begin() + (std::ranges::find(names, gone) - names.begin()));
            }
            const cell at = maker.any_cell();
            const int digit = maker.below(7);
            CHECK(draft.set_given(at, digit));
            givens[at.row].data()[at.column] = to_symbol(digit);
        }
        const variant_puzzle at_once{givens, sized(6).with(kept)};
        CHECK(draft.givens() == givens);
        CHECK(digest_of(draft.rules()) == digest_of(at_once.rules()));
        CHECK(line_of(draft) == line_of(at_once));
    }
}

TEST_CASE("a refused change says why, and leaves the puzzle as it was") {
    variant_puzzle draft = parse_puzzle(".Shape~4x4.~R1C1_1.Cage~3~R1C1~R1C2").puzzle();
    const std::string before = line_of(draft);
    CHECK(draft.add(cage(9, "r2c1 r2c2")).message() ==
          "cage 2 at r2c1 and r2c2 is malformed: no digits make its sum of 9");
    CHECK(draft.add(thermo("r1c1 r5c1")).message() ==
          "thermo 1 is malformed: r5c1 is off the board");
    CHECK(draft.add(global_entropy).message() ==
          "global entropy is malformed: it needs a side of 9");
    CHECK(draft.add(rellik_cage(1'000'000, "r1c1")).code() == "no_room");
    CHECK(draft.add(std::array<every_rule, 3>{negative_xv, odd("r1c1"), arrow("r1c1")}).rule() ==
          "arrow");
    CHECK(draft.add(std::vector(2000, cage(3, "r4c1 r4c2"))).message() ==
          "a variant_puzzle has no room for this: its limit is 16384 bytes for its rules");
    CHECK_FALSE(draft.remove("cage", 1));
    CHECK_FALSE(draft.remove("cage", -1));
    CHECK_FALSE(draft.remove("thermo", 0));
    CHECK_FALSE(draft.remove("negative XV", 0));
    CHECK_FALSE(draft.set_given({0, 4}, 1));
    CHECK_FALSE(draft.set_given({0, 0}, 5));
    CHECK_FALSE(draft.set_given({0, 0}, -1));
    CHECK(line_of(draft) == before);
    CHECK_FALSE(variant_puzzle{}.add(anti_king));
    CHECK_FALSE(variant_puzzle{}.set_given({0, 0}, 0));
}

TEST_CASE("what a puzzle cannot hold fails every check, with the reason") {
    const auto reason = [](const auto& givens, const auto& rules) {
        const variant_puzzle level{givens, rules};
        const result first = validate(level.givens(), level.rules());
        CHECK(validate_unique(level.givens(), level.rules()) == first);
        CHECK(line_of(level) == std::string{first.message()});
        return first;
    };
    CHECK(reason(blank(25), sized(25)).message() ==
          "a variant_puzzle has no room for this: its limit is 16 cells in a row");
    const auto same_as_plain = [&](const auto& givens, const auto& rules) {
        return reason(givens, rules) == validate(givens, rules);
    };
    CHECK(same_as_plain(blank(4), sized(6)));
    CHECK(same_as_plain(blank(5), sized(5)));
    CHECK(same_as_plain(blank(2), jigsaw("aaab")));
    CHECK(same_as_plain(std::array{1, 0, 7, 0}, latin(2)));
    CHECK(same_as_plain(blank(4), sized(4).with(group("r1c1"), group("r2c3 r2c3"))));
}

TEST_CASE("a negative rule follows the dots that come and go") {
    variant_puzzle draft{std::string_view{"12.............."}, sized(4).with(negative_kropki)};
    const auto is_sound = [&] { return is_valid(draft.givens(), draft.rules()); };
    CHECK_FALSE(is_sound());
    CHECK(draft.add(white_dot("r1c2 r1c1")));
    CHECK(is_sound());
    CHECK(draft.remove("white dot", 0));
    CHECK_FALSE(is_sound());
    CHECK(draft.remove("negative Kropki", 0));
    CHECK(is_sound());
}

TEST_CASE("a rule set that starts from a puzzle's keeps its tables and blocks") {
    const std::string text = ".Shape~4x4.Or.Pair~Oj~~R1C1~R2C2.Regex~MS4~R1C1~R1C2.End.StrictXV";
    const variant_puzzle level = parse_puzzle(text).puzzle();
    CHECK(line_of(variant_puzzle{level.givens(), level.rules().with(anti_king)}) ==
          normal(text + ".AntiKing"));
}

TEST_CASE("two spellings of a rule give one item") {
    const char* const pairs[][2] = {
        {".SumLine~10~R1C1~R1C2~R2C2~R2C1~LOOP", ".SumLine~10~R2C2~R1C2~R1C1~R2C1~LOOP"},
        {".PillArrow~2~R1C1~R1C2~R2C1~R3C4~R4C5", ".PillArrow~2~R1C2~R1C1~R4C5~R2C1~R3C4"},
        {".Sum~5~R1C1~R2C4", ".Sum~5_=_1_1~R2C4~R1C1"},
        {".Sum~5~R1C1~R1C1", ".Sum~5_=_2~R1C1"},
        {".Indexing~C~R2C1~R1C1", ".Indexing~C~R1C1.Indexing~C~R2C1"},
        {".Renban~R1C1~R2C2~R3C1", ".Renban~R2C2~R3C1~R1C1"},
        {".Whisper~R1C1~R1C2~R1C3", ".Whisper~5~R1C3~R1C2~R1C1"},
        {".EqualSum~R1C1~R1C2~-~R5C5", ".EqualSum~R5C5~-~R1C2~R1C1"},
        {".Shape~4x4.Pair~Oj~_a~R1C1~R1C2", ".Shape~4x4.GreaterThan~R1C2~R1C1"},
        {".NoBoxes.Jigsaw~aabbaabbccddccdd.Shape~4x4", ".Shape~4x4"},
    };
    for (const auto& both : pairs) CHECK(normal(both[0]) == normal(both[1]));
    CHECK(items_of(classic.with(white_dot(3, "r1c1 r1c2"))) ==
          items_of(classic.with(white_dot(3, "r1c2 r1c1"))));
    CHECK(normal(".Thermo~R1C1~R1C2") != normal(".Thermo~R1C2~R1C1"));
}

TEST_CASE("the text of rules, as ISS reads it") {
    CHECK(items_of(classic.with(arrow("r5c5 r4c5 r3c4 r2c3"))) == ".Arrow~R5C5~R4C5~R3C4~R2C3");
    CHECK(items_of(classic.with(slow_thermo("r2c1 r1c1 r1c2"), nabner("r1c1 r1c2"))) ==
          ".Pair~_3_8H_wH8AHwAE~~R2C1~R1C1~R1C2.PairX~8H_xf8H_xf8H_B~~R1C1~R1C2");
    CHECK(items_of(sized(16).with(cage("r10c16 r1c1"), whisper("r1c1 r1c2"),
                                  skyscraper(3, "r16c10 r15c10"))) ==
          ".Cage~0~R1C1~RaCg.Whisper~8~R1C1~R1C2.Skyscraper~C10~~3");
    CHECK(items_of(classic.with(little_killer(9, "r1c7 r2c8"), little_killer(8, "r3c9 r2c8"))) ==
          ".LittleKiller~9~R3C9.And.LittleKiller~8~R3C9.End");
    CHECK(items_of(classic.with(cell_sum(0, "r1c1 r1c2", {150, -50}))) ==
          ".Sum~0_=_100_50_-50~R1C1~R1C1~R1C2");
    CHECK(items_of(sized(12).with(pill_arrow(2, "r1c2 r1c1 r2c1 r3c1"))) ==
          ".Sum~0_=_-1_-10_1_1~R1C1~R1C2~R2C1~R3C1.~R1C1_1_2_3_4_5_6_7_8_9");
    CHECK(items_of(classic.with(fortress("r1c1"), clones("r1c1", "r5c5"))) ==
          ".GreaterThan~R1C1~R1C2.GreaterThan~R1C1~R2C1.SameValues~2~R1C1~R5C5");
    CHECK(items_of(classic.with(cage(0, "r1c1"), rellik_cage(0, "r1c1 r5c5"))) ==
          ".Or.End.AllDifferent~R1C1~R5C5");
    std::ostringstream out;
    out << as_line(".~R1C1_2.Shape~2x2"_puzzle);
    CHECK(out.str() == ".Shape~2x2.NoBoxes.~R1C1_2");
}

TEST_CASE("what ISS cannot say is refused, and nothing is written") {
    CHECK(items_of(classic.with(sandwich(3, "r1c1 r1c2"), sandwich(3, "r1c1 r2c2"))) ==
          "sandwich 2 cannot be written as ISS text, where it needs a whole row or column, from "
          "one end");
    CHECK(items_of(classic.with(sum_line(31, "r1c1 r1c2 r1c3 r1c4 r1c5")))
              .ends_with("a sum of at most 30"));
    CHECK(items_of(classic.with(lockout_line(0, "r1c1 r5c5"))).ends_with("a number above 0"));
    CHECK(items_of(classic.with(std::vector(100, box_indexer("r1c1 r2c2 r3c3"))))
              .starts_with("the puzzle is past the limit of 16384 bytes"));
}

TEST_CASE("blocks, patterns and machines are written with the same solutions") {
    for (const char* const items : {
             ".Or.~R1C1_1~R1C2_2.And.Cage~7~R1C1~R1C2.Or.V~R2C1~R2C2.~R2C1_1.End.End.End",
             ".Or.Pair~Oj~~R1C1~R2C2.Pair~Oj~~R1C2~R2C1.End",
             ".Or.And.End.~R1C1_1.End.Or.Indexing~R~R1C1~R1C2.~R1C1.End",
             ".Regex~KDEyfDIxKS4qWzM0XQ~R1C1~R1C2~R2C2~R3C3~~R4C4~R4C3~R3C1",
             ".Replicate~D.Regex~WzEyXS4~R1C1~R2C1.Regex~LlszNF0~R3C1~R4C2.End",
             ".Quad~R1C2~1~2.And.Quad~R1C2~3.End",
             ".NoBoxes.Jigsaw~aaaabbbb________.RegionSumLine~R1C1~R1C2~R2C2",
             ".Jigsaw~aaabcabbccdbcddd.RegionSumLine~R1C1~R1C2~R1C3",
         }) {
        CAPTURE(std::string{items});
        const parsed_puzzle read = parse_puzzle(std::string{".Shape~4x4"} + items);
        REQUIRE(read);
        const variant_puzzle& level = read.puzzle();
        check_same_solutions(level.givens(), level.rules(), parse_puzzle(line_of(level)).puzzle());
    }
}

TEST_CASE("a budget may follow a whole puzzle, and a verdict gives its steps") {
    static constexpr auto level = ".Shape~4x4.~R1C1_1~R2C3_2~R3C2_4~R4C4_3"_puzzle;
    BOTH(prove_unique<level, 20'000'000> == prove_unique<level>);
    BOTH(prove_unique<level, 1>.kind() == fault::undecided);
    BOTH(prove_minimal<level, 1>.kind() == fault::undecided);
    constexpr result proved = validate_unique(level.givens(), level.rules());
    BOTH(proved.steps() > 0);
    BOTH(validate_unique(level.givens(), level.rules(), proved.steps()) == proved);
    BOTH(count_solutions(level.givens(), 2, level.rules()).reason.steps() == proved.steps());
    CHECK(diagnose(
              level.givens(), [](const result& /*finding*/) {}, level.rules())
              .steps() == proved.steps());
}

TEST_CASE("a renban that returns has no solution in a text, but keeps its meaning in C++") {
    const std::string text = ".Shape~4x4.Renban~R1C1~R1C2~R2C2~R1C1";
    const auto verdict_on = [](const std::string& items) {
        const parsed_puzzle read = parse_puzzle(items);
        REQUIRE(read);
        return validate_solvable(read.puzzle().givens(), read.puzzle().rules());
    };
    CHECK(verdict_on(text).message() == "renban 1 is malformed: it lists r1c1 twice");
    CHECK(verdict_on(".Shape~4x4.Or.Renban~R1C1~R1C2~R1C1.End").kind() == fault::no_solution);

    const auto written = [](const variant_puzzle& level) {
        std::string items;
        CHECK(write_puzzle_line(level, [&](char letter) { items += letter; }));
        return items;
    };
    CHECK(verdict_on(written(parse_puzzle(text).puzzle())) == verdict_on(text));
    const variant_puzzle looped{sized_board{4}, sized(4).with(renban("r1c1 r1c2 r2c2 r1c1"))};
    CHECK(is_solvable(looped.givens(), looped.rules()));
    CHECK(verdict_on(written(looped)));
}
