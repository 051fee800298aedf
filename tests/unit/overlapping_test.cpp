// Samurai and other overlapping grids.
#include <sudoku/moves.hpp>
#include <sudoku/parse.hpp>
#include <sudoku/print.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/files.hpp"
#include "../support/random.hpp"

using namespace sudoku;

namespace {

using grids = decltype(overlapping({}));

constexpr auto twins = overlapping("r1c1 r4c7");  // 12 by 15

/// A blank canvas with some cells set.
constexpr sized_board canvas_of(const auto& rules, std::initializer_list<test::entry> entries) {
    sized_board canvas{rules.rows(), rules.columns()};
    for (const test::entry& one : entries) canvas[one.row - 1][one.column - 1] = one.symbol;
    return canvas;
}

constexpr result judged(const auto& rules, std::initializer_list<test::entry> entries) {
    return validate(canvas_of(rules, entries), rules);
}

/// One solved pattern over the whole canvas solves each grid whose boxes line up with it.
constexpr auto patterned = [](int row, int column) {
    return samurai.has_cell({row, column}) ? test::pattern(row % 9, column % 9, 3, 3) : 0;
};

std::string sample(const std::string& name) {
    return test::contents_of(test::own_data() / "overlapping" / name);
}

std::string printed(const auto& drawn) {
    std::ostringstream text;
    text << drawn;
    return text.str();
}

/// Shares no code with the library.
struct plain_canvas {
    std::vector<std::pair<int, int>> corners;

    static bool has(std::pair<int, int> corner, int row, int column) {
        return row >= corner.first && row < corner.first + 9 && column >= corner.second &&
               column < corner.second + 9;
    }

    bool is_hole(int row, int column) const {
        return std::ranges::none_of(corners, [&](auto corner) { return has(corner, row, column); });
    }

    bool see(cell a, cell b) const {
        return a != b && std::ranges::any_of(corners, [&](auto corner) {
                   const bool is_one_box =
                       (a.row - corner.first) / 3 == (b.row - corner.first) / 3 &&
                       (a.column - corner.second) / 3 == (b.column - corner.second) / 3;
                   return has(corner, a.row, a.column) && has(corner, b.row, b.column) &&
                          (a.row == b.row || a.column == b.column || is_one_box);
               });
    }

    std::set<cell> clashes(const std::map<cell, int>& filled) const {
        std::set<cell> found;
        for (const auto& [at, digit] : filled) {
            if (is_hole(at.row, at.column)) found.insert(at);
            for (const auto& [other, same] : filled) {
                if (same == digit && see(at, other)) found.insert(at);
            }
        }
        return found;
    }

    std::set<int> fitting(const std::map<cell, int>& filled, cell at) const {
        std::set<int> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
        for (const auto& [other, digit] : filled) {
            if (see(at, other)) digits.erase(digit);
        }
        return digits;
    }

    int count(std::map<cell, int>& filled, std::span<const cell> blanks,
              const auto& is_right) const {
        if (blanks.empty()) return is_right() ? 1 : 0;
        int all = 0;
        for (const int digit : fitting(filled, blanks[0])) {
            filled[blanks[0]] = digit;
            all += count(filled, blanks.subspan(1), is_right);
            filled.erase(blanks[0]);
        }
        return all;
    }
};

plain_canvas random_canvas(test::random& random, int stride) {
    std::set<std::pair<int, int>> corners;
    for (int nth = random.between(1, 4); nth > 0; --nth) {
        corners.insert(
            {stride * random.between(0, 14 / stride), stride * random.between(0, 23 / stride)});
    }
    return {{corners.begin(), corners.end()}};
}

grids rules_of(const plain_canvas& plain) {
    cell_list corners;
    for (const auto& [row, column] : plain.corners) corners.push_back({row, column});
    return overlapping(corners);
}

sized_board board_of(const std::map<cell, int>& filled, const grids& rules) {
    sized_board canvas = canvas_of(rules, {});
    for (const auto& [at, digit] : filled)
        canvas[at.row][static_cast<std::size_t>(at.column)] = to_symbol(digit);
    return canvas;
}

struct rising_corners {
    static constexpr std::string_view name = "corners";
    static constexpr bool in_each_grid = true;

    static constexpr void constraints(shape grid, const auto& add) {
        add(cell_list{{0, 0}, {grid.side - 1, grid.side - 1}},
            related([](int a, int b) { return a < b; }));
    }
};

constexpr char two_twins[] =
    "# level 1\n"
    "1........\n.........\n.........\n"
    "...............\n...............\n...............\n...............\n...............\n........."
    "......\n"
    "      .........\n      .........\n      .......22\n";

}  // namespace

TEST_CASE("a canvas has its size, its holes and nine digits") {
    BOTH((samurai.rows() == 21 && samurai.columns() == 21 && samurai.side() == 9));
    BOTH((butterfly.rows() == 12 && twins.rows() == 12 && twins.columns() == 15));
    BOTH((sohei.has_cell({0, 6}) && !sohei.has_cell({0, 5}) && !sohei.has_cell({10, 10}) &&
          !sohei.has_cell({21, 6})));
    BOTH((classic.rows() == 9 && sized(4).columns() == 4 && classic.has_cell({8, 8}) &&
          !classic.has_cell({-1, 0})));
    SAYS("r1c1 holds 'A', which is not a digit from 1 to 9 or a blank",
         judged(samurai, {{1, 1, 'A'}}));
}

TEST_CASE("a message has the canvas's coordinates, and names the grid") {
    SAYS("digit 5 repeats in row 7 of grid 3: r7c7 and r7c15",
         judged(samurai, {{7, 7, '5'}, {7, 15, '5'}}));
    SAYS("digit 5 repeats in box 9 of grid 5: r19c19 and r21c21",
         judged(samurai, {{19, 19, '5'}, {21, 21, '5'}}));
    BOTH(judged(samurai, {{13, 21, '5'}, {21, 21, '5'}}).grid() == 4);
    BOTH(judged(samurai, {{1, 1, '5'}, {1, 21, '5'}}));
    BOTH(validate(test::clashing).grid() == -1);
}

TEST_CASE("a repeat that two grids share is reported once") {
    const auto violations = [](const auto& rules, std::initializer_list<test::entry> entries) {
        int count = 0;
        for_each_violation(
            canvas_of(rules, entries), [&](const result& /*one*/) { ++count; }, rules);
        return count;
    };
    CHECK(violations(samurai, {{7, 7, '5'}, {9, 9, '5'}}) == 1);
    CHECK(violations(butterfly, {{4, 4, '5'}, {4, 9, '5'}}) == 1);
    CHECK(violations(samurai.with(non_consecutive), {{7, 7, '5'}, {7, 8, '6'}}) == 1);
}

TEST_CASE("a hole holds a blank or a space, and is never empty") {
    BOTH(judged(samurai, {{1, 10, ' '}, {1, 11, '0'}}));
    SAYS("r1c10 is a hole, in no grid, so it must be blank", judged(samurai, {{1, 10, '5'}}));
    BOTH(judged(samurai, {{1, 10, '?'}}).kind() == fault::bad_cell);
    BOTH(judged(samurai, {{1, 9, ' '}}).code() == "bad_symbol");
    BOTH(is_solved(view{21, patterned}, samurai));
    BOTH(is_solution_of(view{21, patterned}, canvas_of(samurai, {{1, 1, '1'}, {1, 10, ' '}}),
                        samurai));
    BOTH(validate_solution(view{21, patterned}, canvas_of(samurai, {{1, 10, '1'}}), samurai)
             .in_puzzle());
    SAYS("r1c7 is empty", validate_solved(canvas_of(sohei, {}), sohei));
    BOTH(candidates(canvas_of(samurai, {}), {0, 9}, samurai).empty());
    BOTH(mistakes(canvas_of(samurai, {{1, 1, '2'}, {1, 10, '1'}, {1, 11, ' '}}),
                  view{21, patterned}, samurai) == cell_set{{0, 0}, {0, 9}});
}

TEST_CASE("a board is nested or flat, and has the size of the canvas") {
    constexpr int numbers[12][15] = {{1}, {0, 1}};
    SAYS("digit 1 repeats in box 1 of grid 1: r1c1 and r2c2", validate(numbers, twins));
    CHECK(is_valid(std::vector<int>(180), twins));
    CHECK(is_valid(std::vector<std::string>(12, std::string(15, '.')), twins));
    BOTH(is_valid(view{12, 15, [](int /*row*/, int /*column*/) { return 0; }}, twins));
    SAYS("expected 441 cells, found 81", validate(test::puzzle, samurai));
    SAYS("expected 21 rows, found 9", validate(empty_board, samurai));
    SAYS("row 1 has 12 cells, expected 15", validate(sized_board{12}, twins));
    SAYS("row 1 has 15 cells, expected 12", validate(sized_board{12, 15}));
    BOTH(conflicts(empty_board, twins).size() == 180);
}

TEST_CASE("malformed grids, and a rule on a hole") {
    SAYS("two grids have their corner at r7c7",
         validate("", overlapping({{6, 6}, {0, 0}, {6, 6}})));
    SAYS("a grid with its corner at r1c25 does not fit on a canvas of 32 by 32",
         validate("", overlapping({{0, 24}})));
    BOTH(validate("", overlapping({{-1, 0}})).code() == "canvas_is_too_large");
    SAYS("the list of corners is malformed: it has no cells", validate("", overlapping({})));
    BOTH(validate("", overlapping("r1c1 x")).code() == "bad_cell_name");
    BOTH(overlapping({{23, 23}}).rows() == 32);
    cell_list many;
    for (int nth = 0; nth < 33; ++nth) many.push_back({nth / 6, nth % 6});
    CHECK(validate("", overlapping(many)).message() ==
          "the list of corners is malformed: it has more than 32 cells");
    SAYS("cage 1 is malformed: r1c10 is a hole, in no grid",
         judged(samurai.with(cage("r1c9 r1c10")), {}));
    SAYS("thermo 1 is malformed: r13c15 is off the board",
         judged(twins.with(thermo("r12c15 r13c15")), {}));
}

TEST_CASE("a listed rule takes cells of the canvas") {
    SAYS("cage 1 at r7c12 sums to 4, not 3",
         judged(samurai.with(cage(3, "r7c12 r21c21")), {{7, 12, '1'}, {21, 21, '3'}}));
    BOTH(judged(samurai.with(fortress("r1c9 r7c9")), {{7, 9, '5'}, {7, 10, '6'}}).rule() ==
         "fortress");
    // It looks to the edge of the grid that it stands beside.
    BOTH(judged(samurai.with(little_killer(2, "r7c13 r8c14")), {}).cells().size() == 3);
    BOTH(judged(samurai.with(skyscraper(2, "r7c7 r7c8")), {{7, 7, '9'}}).cells()[8] == cell{6, 14});
    BOTH(judged(samurai.with(column_indexer("r7c7")), {{7, 7, '4'}, {7, 4, '7'}, {7, 10, '2'}})
             .rule() == "column indexer");
    SAYS("region-sum line 1 at r7c10 sums to 3, not 4",
         judged(samurai.with(region_sum_line("r7c9 r7c10")), {{7, 9, '4'}, {7, 10, '3'}}));
}

TEST_CASE("a rule about the whole board holds in each grid") {
    SAYS("digit 5 repeats in anti-diagonal of grid 3: r10c12 and r15c7",
         judged(samurai.with(diagonals), {{10, 12, '5'}, {15, 7, '5'}}));
    SAYS("anti-knight of grid 5 at r18c18 and r19c20 needs different digits",
         judged(samurai.with(anti_knight), {{18, 18, '5'}, {19, 20, '5'}}));
    BOTH(judged(windmill.with(non_consecutive), {{4, 12, '5'}, {4, 13, '6'}}));  // in two grids
    BOTH(judged(samurai.with(negative_xv, v_sum("r21c20 r21c21")), {{21, 20, '1'}, {21, 21, '4'}}));
    BOTH(judged(samurai.with(negative_xv), {{21, 20, '1'}, {21, 21, '4'}}).grid() == 4);
    BOTH(judged(twins.with(rising_corners{}), {{4, 7, '5'}, {12, 15, '4'}}).grid() == 1);
}

TEST_CASE("every sample board gets its verdict") {
    const std::map<std::string, grids> shapes{
        {"samurai", samurai}, {"butterfly", butterfly}, {"sohei", sohei}, {"windmill", windmill}};
    const auto lines = test::split(sample("boards.tsv"), '\n');
    REQUIRE(lines.size() == 13);
    for (const std::string& line : std::span{lines}.subspan(1)) {
        const auto fields = test::split(line, '\t');
        const grids& rules = shapes.at(fields[0]);
        INFO(fields[0], ", ", fields[1]);
        CHECK(is_valid(fields[2], rules) == (fields[3] != "invalid"));
        if (fields[3] == "invalid") continue;
        const auto found = count_solutions(fields[2], 2, rules);
        CHECK(found.count == std::stoi(fields[3]));
        CHECK(found.status != count_status::undecided);
        if (found.count != 1) continue;
        CHECK(printed(as_line(found.first, rules)) == fields[4]);
        CHECK(validate_minimal(fields[4], rules).kind() == fault::redundant_given);
    }
}

TEST_CASE("seeded boards agree with a plain reference") {
    test::random random{13};
    for (int round = 0; round < 150; ++round) {
        const plain_canvas plain = random_canvas(random, round % 2 == 0 ? 3 : 1);
        const grids rules = rules_of(plain);
        const auto any_cell = [&] {
            return cell{random.between(0, rules.rows() - 1),
                        random.between(0, rules.columns() - 1)};
        };
        std::map<cell, int> filled;
        for (int left = random.between(0, 25); left > 0; --left) {
            const cell at = any_cell();
            if (!plain.is_hole(at.row, at.column) || round % 10 == 0)
                filled[at] = random.between(1, 9);
        }
        const sized_board canvas = board_of(filled, rules);
        const cell_set marked = conflicts(canvas, rules);
        REQUIRE(std::set<cell>(marked.begin(), marked.end()) == plain.clashes(filled));
        REQUIRE(is_valid(canvas, rules) == marked.empty());
        REQUIRE(static_cast<bool>(validate(canvas, rules)) == marked.empty());
        if (round % 10 == 0) continue;
        const cell at = any_cell();
        const digit_set digits = candidates(canvas, at, rules);
        REQUIRE(std::set<int>(digits.begin(), digits.end()) ==
                (plain.is_hole(at.row, at.column) ? std::set<int>{} : plain.fitting(filled, at)));
        REQUIRE(parse(printed(as_grid(canvas, rules).marking(marked)), rules).board() == canvas);
        REQUIRE(parse(printed(as_line(canvas, rules)), rules).board() == canvas);
    }
}

TEST_CASE("seeded counts agree with a plain reference, also with sums across grids") {
    test::random random{14};
    for (int round = 0; round < 12; ++round) {
        const plain_canvas plain = random_canvas(random, 3);
        const grids rules = rules_of(plain);
        std::map<cell, int> filled;
        std::vector<cell> blanks;
        std::vector<cell> all;
        for (int index = 0; index < rules.rows() * rules.columns(); ++index) {
            const cell at{index / rules.columns(), index % rules.columns()};
            if (plain.is_hole(at.row, at.column)) continue;
            all.push_back(at);
            filled[at] = test::pattern(at.row % 9, at.column % 9, 3, 3);
            if (blanks.size() < 24 && filled[at] % 3 == 1 && random.below(8) != 0)
                blanks.push_back(at);
        }
        const auto sum_of = [&](const cell_list& cells) {
            int sum = 0;
            for (const cell at : cells) sum += filled[at];
            return sum;
        };
        std::vector<cell_sum> sums;
        for (std::size_t first = 0; first + 3 <= all.size();
             first += random.below(4) == 0 ? 40U : 3U) {
            const cell_list cells = std::span{all}.subspan(first, 3);
            sums.emplace_back(sum_of(cells), cells);
        }
        for (const cell at : blanks) filled.erase(at);

        const sized_board canvas = board_of(filled, rules);
        CHECK(count_solutions(canvas, 100'000, rules).count ==
              plain.count(filled, blanks, [] { return true; }));
        CHECK(count_solutions(canvas, 100'000, rules.with(sums)).count ==
              plain.count(filled, blanks, [&] {
                  return std::ranges::all_of(
                      sums, [&](const cell_sum& one) { return sum_of(one.cells()) == one.clue(); });
              }));
    }
}

TEST_CASE("a drawing shows the shape") {
    const auto lines =
        test::split(printed(as_grid(canvas_of(twins, {{12, 15, '7'}}), twins)), '\n');
    REQUIRE(lines.size() == 17);
    CHECK(lines[1] == "| .  .  . | .  .  . | .  .  . |");
    CHECK(lines[4] == "+---------+---------+---------+---------+---------+");
    CHECK(lines[15] == "                    | .  .  . | .  .  . | .  .  7 |");
}

TEST_CASE("holes may be spaces, blanks or left out, in rows or on one line") {
    const std::string line = test::split(test::split(sample("boards.tsv"), '\n')[1], '\t')[2];
    const auto rewritten = [&](const std::string& hole, const std::string& blank,
                               const std::string& gap, const std::string& row_gap) {
        std::string text;
        for (int index = 0; const char symbol : line) {
            text += index == 0 ? "" : index % 21 == 0 ? row_gap : gap;
            text += !samurai.has_cell({index / 21, index % 21}) ? hole
                    : symbol == '.'                             ? blank
                                                                : std::string{symbol};
            ++index;
        }
        return text;
    };
    for (const std::string& text : {
             sample("samurai-spaces-for-holes.txt"),
             sample("samurai-blanks-for-holes.txt"),
             sample("samurai-holes-left-out.txt"),
             line,
             rewritten("", "0", "", ""),
             rewritten(" ", ".", "", ""),
             "7,easy," + line + ",1.2",
             "7,easy," + rewritten(" ", ".", "", ""),
             rewritten("", "0", "", ",\n") + ',',
             "7," + rewritten("", "0", "", ",") + ",1.2",
             "[[" + rewritten("", "-", "", "],[") + "]]",
             "\xEF\xBB\xBFSamurai 2026-12-26\r\n\r\n" + rewritten(" ", "-", " ", "\r\n") +
                 "  # hard\r\n",
             rewritten("", "", ",", "\n"),
             rewritten(R"("")", R"("")", ",", "/"),
             rewritten("0", "0", ";", ";\n") + ';',
             rewritten("", "0", "\t", "\n"),
             rewritten("x", "_", "", "\r"),
             R"({"id": 7, "board": [[)" + rewritten("null", "0", ",", "],[") + "]]}",
             "[\n[\n" + rewritten("-1", "0", ",\n", "\n],\n[\n") + "\n]\n]\n",
             "[\"" + rewritten(" ", ".", "", "\",\n \"") + "\"]",
             R"({"name": "one", "rows": ")" + rewritten(" ", ".", "", "\\n") + "\"}",
             R"({"rows": ")" + rewritten("", "", ",", "\n") + "\"}",
             rewritten(" ", "", "\t", ","),
             "<row>" + rewritten("", "", ",", ",</row>\n<row>") + ",</row>",
             "3f9012345,\"" + rewritten("", ".", "", "\\n") + '"',
             "#," + rewritten("", "", ",", ",").substr(2) + '\n' + line,
         }) {
        const auto read = parse(text, samurai);
        CHECK_MESSAGE(printed(as_line(read.board(), samurai)) == line, read, " in ", text);
    }
    const std::string solved = printed(as_line(view{21, patterned}, samurai));
    CHECK(parse(solved + '\t' + line, samurai).has_solution());
    CHECK(parse(R"({"puzzle": ")" + line + "\",\n\"solution\": \"" + solved + "\"}", samurai)
              .has_solution());
    CHECK(parse("id,puzzle,solution\n1,," + solved, samurai).reason().code() ==
          "record_has_no_puzzle");
}

TEST_CASE("a canvas may start with an id, or with rows of dashes or empty fields") {
    constexpr auto apart = overlapping("r1c1 r12c4");
    const auto written = [&](const std::string& blank, const std::string& gap,
                             const std::string& side) {
        std::string text;
        for (int row = 0; row < apart.rows(); ++row) {
            text += side;
            for (int column = 0; column < apart.columns(); ++column) {
                const bool is_given = column == 3 && row > 1 && apart.has_cell({row, column});
                text += (column > 0 ? gap : "") + (is_given ? "5" : blank);
            }
            text += side + '\n';
        }
        return text;
    };
    const auto expected = parse(written(".", "", ""), apart);
    REQUIRE(expected);
    for (const std::string& text :
         {written("", ",", ""), written("-", "", ""), written("-", " ", ""), written("-", "|", "|"),
          "---------\n" + written("-", "\t", ""), "123456789\n" + written(".", " ", ""),
          R"({"id": 123456789, "rows": ")" + written("", ",", "") + "\"}"}) {
        CHECK_MESSAGE(parse(text, apart).board() == expected.board(), text);
    }
}

TEST_CASE("damage to a canvas is an error in its place, and reading goes on") {
    const std::string text = sample("samurai-spaces-for-holes.txt");
    const auto with = [&](std::size_t at, std::size_t removed, const char* inserted) {
        std::string entries;
        for (const auto& entry :
             read_boards(std::string{text}.replace(at, removed, inserted) + '\n' + text, samurai)) {
            entries += entry ? "board; " : std::string{entry.message()}.substr(0, 56) + "; ";
        }
        return entries;
    };
    CHECK(with(22, 1, "") == "line 2, column 21: the row has 17 cells, expected 18; board; ");
    CHECK(with(31, 3, "...") ==
          "line 2, column 22: the row has 21 cells, expected 18: wr; board; ");
    CHECK(with(22, 1, "?") == "line 2, column 1: '?' is not a digit from 1 to 9 or a bl; board; ");
    CHECK(with(text.size() - 22, 22, "") ==
          "line 20, column 1: the grid that starts on line 1 has 20; board; ");
    CHECK(parse(std::string(440, '.'), samurai).message() ==
          "line 1, column 441: the board has 440 cells, expected 441");
    CHECK(parse("12\n" + text, samurai).line() == 1);
    CHECK(parse("[[" + text, samurai).reason().kind() == fault::bad_text);
    CHECK(parse("7,[[,,2,,,,,,,,,],\n[,,,,,,,,,,,5]]", butterfly).reason().code() ==
          "row_has_wrong_length");

    // Rows of holes do not make up for a lost row.
    constexpr auto apart = overlapping("r1c1 r12c4");
    std::string lost;
    for (int row = 1; row < apart.rows(); ++row) {
        lost += row == 9 || row == 10 ? "............\n" : "...5........\n";
    }
    CHECK(parse("...5........\n" + lost, apart));
    CHECK(parse(lost, apart).reason().code() == "grid_has_wrong_height");
    // No lost or added cell passes.
    for (std::size_t at = 0; at < text.size(); at += 3) {
        CHECK(!parse(std::string{text}.insert(at, "1"), samurai));
        if (text[at] > ' ') CHECK(!parse(std::string{text}.erase(at, 1), samurai));
    }
}

TEST_CASE("a level file of overlapping grids is read while compiling") {
    SAYS("line 2: digit 2 repeats in row 12 of grid 2: r12c14 and r12c15",
         validate_levels<two_twins, validate, twins>);
    BOTH(boards_in<two_twins, twins>[0](11, 14) == '2');
}
