// Whole puzzles, and boards among them, in every container.
#include <sudoku/parse.hpp>
#include <sudoku/puzzle.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "../support/both.hpp"
#include "../support/packs.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr std::string_view killer = ".Shape~4x4.Cage~3~R2C4~R3C4.Cage~4~R1C1~R2C1.Thermo~R1C4~R1C3";
constexpr std::string_view small_solution = "1243342143122134";

enum class spoil : std::uint8_t {
    none,
    typo,
    clash,
    lost,
    emptied,
    solution_wrong,
    solution_short,
    rule_on,
    count
};

/// The second level is never a board, and nor is any unless the pack `is_mixed`.
constexpr pack random_pack(const container& form, std::uint64_t seed, spoil how, bool is_mixed) {
    return pack_of(
        form, seed, how == spoil::rule_on,
        [&](test::random& random, std::size_t nth, bool is_victim) {
            constexpr std::array<std::array<std::string_view, 2>, 4> kinds{
                {{killer, small_solution},
                 {".~R1C1_5.Thermo~R1C2~R1C3~R1C4", solution},
                 {".Shape~4x4.WhiteDot~R1C1~R1C2", small_solution},
                 {puzzle, solution}}};
            const auto [text, answer] = kinds.at(random.below(is_mixed && nth != 1 ? 4 : 2));
            level made;
            made.name +=
                std::array<std::string_view, 4>{"Warm-up", "The 2nd step", "Zoë", "Finale"}.at(nth);
            const spoil own = is_victim ? how : spoil::none;
            made.puzzle += own == spoil::typo      ? ".Termo~R1C1~R1C2"
                           : own == spoil::clash   ? ".~R1C1_1~R1C2_1"
                           : own == spoil::lost    ? "N/A"
                           : own == spoil::emptied ? ""
                                                   : text;
            made.solution += answer.substr(own == spoil::solution_short ? 1 : 0);
            if (own == spoil::solution_wrong)
                std::swap(made.solution.bytes[0], made.solution.bytes[1]);
            return made;
        });
}

constexpr bool is_sound(const parsed_puzzle& entry) {
    return entry && validate(entry.puzzle().givens(), entry.puzzle().rules()) &&
           validate_attached_solution(entry);
}

/// The name and the solution of each entry that is sound, and "!" for any other.
std::string listed(auto entries) {
    std::string seen;
    for (const parsed_puzzle& entry : entries)
        seen += is_sound(entry)
                    ? std::string{entry.name()} + ' ' + std::string{entry.solution_text()} + "; "
                    : "!; ";
    return seen;
}

/// Each line is gone when the next is fetched.
auto line_by_line(std::string_view text) {
    return [text, line = std::string{}]() mutable {
        line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
        text.remove_prefix(line.size());
        return std::string_view{line};
    };
}

/// The same from a reader of boards that hands over whole puzzles.
std::string listed_among_boards(std::string_view text, std::string_view field = {}) {
    reader<decltype(line_by_line(text)), 9, false, 256> entries{line_by_line(text), classic, {}};
    entries.expect_whole_puzzles();
    entries.choose_fields(field);
    std::string seen;
    for (const auto& entry : entries) {
        std::string cells;
        for (const auto& row : entry.solution())
            cells.append(row.data(), entry.has_solution() ? 9 : 0);
        bool passes = entry && validate(entry.board()) && validate_attached_solution(entry);
        if (entry.reason().code() == "whole_puzzle") {
            const parsed_puzzle whole = parse_puzzle(entries.whole_puzzle());
            passes = is_sound(whole);
            cells = whole.solution_text();
        }
        seen += passes ? std::string{entry.name()} + ' ' + cells + "; " : "!; ";
    }
    return seen;
}

/// `$K` is the killer and `$A` its solution. All three ways of reading must agree.
std::string entries_of(std::string text) {
    for (auto at = text.find('$'); at != std::string::npos; at = text.find('$', at))
        text.replace(at, 2, text[at + 1] == 'K' ? killer : small_solution);
    const std::string seen = listed(read_puzzles(text));
    CHECK_MESSAGE(listed(read_puzzles(line_by_line(text))) == seen, text);
    CHECK_MESSAGE(listed_among_boards(text) == seen, text);
    return seen;
}

template <std::size_t Nth, spoil How>
constexpr pack fixed_pack = random_pack(containers[Nth], Nth, How, true);
template <std::size_t Nth, spoil How>
constexpr std::string_view fixed_text = fixed_pack<Nth, How>.text.view();

template <std::size_t Nth>
void check_while_compiling() {
    BOTH(validate_puzzles<fixed_text<Nth, spoil::none>>.board_number() == 4);
    BOTH(static_cast<bool>(validate_puzzles<fixed_text<Nth, spoil::none>>));
    BOTH(!validate_puzzles<fixed_text<Nth, spoil::clash>>.name().empty());
}

/// Cuts a line as early as it may, and then gives a little more of it each time.
struct cutting_source {
    std::string_view unread;
    test::random random{29};
    std::string piece{};

    std::string_view operator()() { return extend({}); }

    std::string_view extend(std::string_view rest) {
        const std::string_view more =
            unread.substr(0, rest.empty() ? 65'536 : 1 + random.below(3000));
        unread.remove_prefix(more.size());
        return piece = std::string{rest}.append(more);
    }
};

template <class Source>
std::string all_entries(Source source) {
    reader<Source, 9, false, 8192> records{std::move(source), classic, {}};
    std::string entries;
    for (const auto& entry : records) {
        entries += std::to_string(entry.column()) + entry.message().c_str();
        entries += entry.name();
        for (const auto& row : entry.board()) entries.append(row.begin(), row.end());
        if (entry.reason().code() == "whole_puzzle") entries += records.whole_puzzle().puzzle.bytes;
    }
    return entries;
}

}  // namespace

TEST_CASE("a clean pack of whole puzzles gives the same entries in every container") {
    for (const container& form : containers) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const pack written = random_pack(form, seed, spoil::none, seed % 2 == 0);
            std::string expected;
            for (const level& one : written.levels)
                expected.append(one.name.view())
                    .append(" ")
                    .append(one.solution.view())
                    .append("; ");
            REQUIRE(entries_of(std::string{written.text.view()}) == expected);
        }
    }
}

TEST_CASE("no spoiled pack of whole puzzles passes") {
    constexpr auto kinds = static_cast<std::uint64_t>(spoil::count) - 1;
    for (const container& form : containers) {
        for (std::uint64_t seed = 0; seed < 8 * kinds; ++seed) {
            const pack written =
                random_pack(form, seed, static_cast<spoil>(1 + seed % kinds), seed % 2 == 0);
            const std::string text{written.text.view()};
            REQUIRE_MESSAGE(listed(read_puzzles(text)).find('!') != std::string::npos, text);
            REQUIRE_MESSAGE(listed_among_boards(text).find('!') != std::string::npos, text);
        }
    }
}

TEST_CASE("a pack in JSON, YAML, TOML, XML or a table is proved while compiling") {
    []<std::size_t... Nth>(std::index_sequence<Nth...>) {
        (check_while_compiling<Nth>(), ...);
    }(std::index_sequence<1, 6, 9, 10, 12>{});
    static constexpr char draft[] =
        R"([{"puzzle": ".Shape~2x2\n.~R1C1_1~R1C2_1", "name": "Zo\u00eb"}])";
    SAYS("line 1: Zoë: digit 1 repeats in row 1: r1c1 and r1c2", validate_puzzles<draft>);
}

TEST_CASE("a puzzle may have escapes and many lines") {
    for (
        const char* text :
        {R"({"name": "a\"b", "puzzle": "\u002eShape~4x4\r\n# note\n.Cage~3~R2C4~R3C4", "solution": "$A"})",
         "- name: 'a\"b'\n  puzzle: |\n    .Shape~4x4\n    # note\n    .Or.~R1C1_1\n    .End\n  "
         "solution: $A\n",
         "- puzzle: .Shape~4x4\n    .Cage~3~R2C4~R3C4\n  name: a\"b\n  solution: [[1, 2, 4, 3], "
         "[3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 3, 4]]\n",
         "- puzzle: \".Shape~4x4.Cage~3~\\\n    R2C4~R3C4\"\n  solution: $A\n  name: a\"b\n",
         "[[level]]\nsolution = \"$A\"\npuzzle = "
         "\"\"\"\n1...............\n\n.Cage~3~R2C4~R3C4\n\"\"\"\nname = 'a\"b'\n",
         "<level name=\"a&quot;b\" key=\"$A\">\n <iss>\n  .Shape&#126;4x4\n  .WhiteDot~R1C1~R1C2\n "
         "</iss>\n</level>",
         "title,puzzle,solution\n\"a\"\"b\",\"\n.Shape~4x4\n.Cage~3~R2C4~R3C4\",$A\n"}) {
        CHECK_MESSAGE(entries_of(text) == "a\"b 1243342143122134; ", text);
    }
    auto damaged = read_puzzles(R"({"puzzle": ".Shape~4x4\n.Nope~1"})");
    REQUIRE(damaged.next());
    CHECK(damaged.current().message() == "line 1, column 25: no rule is called 'Nope'");
    std::string decoded;
    damaged.current().write_text([&](char byte) { decoded += byte; });
    CHECK(decoded == ".Shape~4x4\n.Nope~1");
}

TEST_CASE("each whole puzzle of a record is read, but not the link that one came from") {
    CHECK(entries_of(R"({"easy": "$K", "hard": ".~R1C1_1~R1C2_1"})") == " ; !; ");
    CHECK(entries_of("easy_puzzle: $K\neasy_solution: $A\nhard_puzzle: $K\n") ==
          " 1243342143122134;  ; ");
    CHECK(entries_of(
              "from,puzzle,to\nhttps://example.org/?load=N4Ig,$K,https://example.org/?load=N4Ig") ==
          " ; ");
    CHECK(entries_of(R"({"puzzle": "$K", "solutions": 1, "solved": true, "solution": null})") ==
          " ; ");
}

TEST_CASE("a board may be lists of cells, at any side") {
    CHECK(
        listed(read_puzzles(
            R"({"grid": [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]], "answer": "1243342143122134"})")) ==
        " 1243342143122134; ");
    std::string text = R"({"grid": [12, 16)";
    for (int at = 2; at < 256; ++at) text += ", null";
    auto large = read_puzzles(text + "]}");
    REQUIRE(large.next());
    CHECK((large.current().puzzle().givens().side() == 16 &&
           large.current().puzzle().givens()[0][1] == 'G'));
}

TEST_CASE("a long puzzle must be in one piece with its record") {
    std::string text = R"({"puzzle": ")";
    while (text.size() < 9000) text += ".~R1C1_1";
    text += "\",\n\"name\": \"Long\"}";
    CHECK(listed(read_puzzles(text)) == "Long ; ");
    auto entries = read_puzzles(line_by_line(text));
    CHECK((entries.next() && entries.current().reason().code() == "puzzle_in_pieces"));
}

TEST_CASE("once a field is chosen, each record owes it and nothing else counts") {
    const std::string sound = R"({"name": "a", "start": ")" + std::string{killer} +
                              R"(", "cages": [[1, 2]], "puzzle": ".Nope~R1C1"})" + '\n';
    CHECK(listed_among_boards(sound, "start") == "a ; ");
    CHECK(listed_among_boards(sound + R"({"name": "b"})", "start") == "a ; !; ");
    CHECK(listed_among_boards(R"({"name": "b"})" + ('\n' + sound), "start") == "a ; !; ");
    CHECK(listed_among_boards(sound, "strat") == "!; ");
}

TEST_CASE("a full grid is a layout only if it looks like one") {
    std::string swapped{solution};
    std::swap(swapped[0], swapped[1]);
    const parsed_puzzle broken = parse_puzzle(swapped);
    CHECK(validate(broken.puzzle().givens(), broken.puzzle().rules()).code() == "repeats");
    CHECK(parse_puzzle("1112132233423444").puzzle().rules().region_of({1, 0}) == 0);
    CHECK(!parse_puzzle(std::string{puzzle} + swapped));
}

TEST_CASE("a line that comes in parts is read as a whole one is") {
    const std::string board{puzzle};
    const std::string iss{killer};
    const std::string words = std::string(70'000, 'a') + ' ' + board;
    const std::array<std::array<std::string, 3>, 5> forms{
        {{"[", R"({"name":"Zoë","puzzle":")" + board + R"("},{"puzzle":")" + iss + "\"},",
          '"' + words + "\",/* " + words + " */"},
         {"<pack>", "<l name='Zoë' puzzle='" + board + "'/><l><puzzle>" + iss + "</puzzle></l>",
          "<p>" + words + "</p><!-- " + words + " --><![CDATA[" + words + "]]>"},
         {"levels: [", "{name: Zoë, puzzle: '" + board + "'}, [1]#x, ", "# " + words},
         {"", board + ' ', board.substr(1) + " and "},
         {"", board + ",7;", '"' + words + "\","}}};
    for (const auto& [opening, record, long_one] : forms) {
        std::string text = opening;
        for (int nth = 0; nth < 1500; ++nth) text += nth == 1000 ? long_one : record;
        const std::string whole = all_entries(
            [rest = std::string_view{text}]() mutable { return std::exchange(rest, {}); });
        CHECK(whole.size() > 1000 * board.size());
        CHECK_MESSAGE(all_entries(cutting_source{text}) == whole, record);
    }
}
