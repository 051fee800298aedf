#include <sudoku/parse.hpp>

#include <iterator>
#include <map>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/files.hpp"

using namespace sudoku;
using namespace sudoku::literals;
using namespace test;

namespace {

const std::string line{puzzle};
const std::string rows =
    "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8."
    ".79\n";

constexpr const char* titles[] = {"Grid 01",
                                  "Q1",
                                  "Beginners",
                                  "Puzzle 12345678",
                                  "Exported 2024-03-01 12:30",
                                  "# note",
                                  "Tom's \"best\"",
                                  "*** Easy ***",
                                  "Title\n=====",
                                  "[Puzzle]",
                                  "```",
                                  ",,,"};

/// Each entry as its line, with '!' for an error and '+' for a solution.
std::string entries_of(std::string_view text) {
    std::string entries;
    for (const auto& entry : read_boards(text)) {
        if (entry) CHECK(entry.board() == board_of(puzzle));
        CHECK(is_valid(entry.board()) == static_cast<bool>(entry));
        CHECK(is_valid(entry.solution()) == entry.has_solution());
        entries += (entries.empty() ? "" : " ") + std::to_string(entry.line()) +
                   (entry ? "" : "!") + (entry.has_solution() ? "+" : "");
    }
    return entries;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace

TEST_CASE("the literal gives a board, from one line or from many") {
    BOTH(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"_sudoku ==
        board_of(puzzle));
    constexpr board drawn = R"(
        5 3 . | . 7 . | . . .
        6 . . | 1 9 5 | . . .
        . 9 8 | . . . | . 6 .
        ------+-------+------
        8 . . | . 6 . | . . 3
        4 . . | 8 . 3 | . . 1
        7 . . | . 2 . | . . 6
        ------+-------+------
        . 6 . | . . . | 2 8 .
        . . . | 4 1 9 | . . 5
        . . . | . 8 . | . 7 9
    )"_sudoku;
    BOTH(drawn == board_of(puzzle));
}

TEST_CASE("every sample layout gives the same board") {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator{own_data() / "layouts"}) {
        const auto read = parse(contents_of(file.path()));
        CHECK_MESSAGE(read.board() == board_of(puzzle), file.path().string(), ": ", read);
        ++files;
    }
    CHECK(files == 22);
}

TEST_CASE("a sample reads the same as another person or program would save it") {
    for (const auto& file : std::filesystem::directory_iterator{own_data() / "layouts"}) {
        const std::string marked = replaced(contents_of(file.path()), "\r\n", "\n");
        const std::string text = replaced(marked, "\xEF\xBB\xBF", "");
        std::vector<std::string> saved{
            "\xEF\xBB\xBF" + text,     text.substr(0, text.find_last_not_of('\n') + 1),
            replaced(text, ",", ";"),  replaced(text, ",", ", "),
            replaced(text, ",", "\t"), "  " + replaced(text, "\n", "\n  "),
        };
        for (const char* end : {"\r\n", "\r", "\n\n", " \n", "  # note\n"}) {
            saved.push_back(replaced(text, "\n", end));
        }
        for (const char* blank : {"0", "_", "*", "x", "-"})
            saved.push_back(replaced(text, ".", blank));
        for (const std::string title : titles) {
            saved.push_back((title + '\n').append(text));
            saved.push_back((text + '\n').append(title));
        }
        for (const std::string& variation : saved) {
            const auto read = parse(variation);
            CHECK_MESSAGE(read.board() == board_of(puzzle), read, " in ", variation);
        }
    }
}

TEST_CASE("rows or a line may be indented, quoted, or followed by a separator") {
    for (const auto& [before, after] :
         {std::pair{"\t", ""}, {"", "\t"}, {"", ","}, {"\"", "\""}, {"'", "',"}, {"`", "`"}}) {
        for (const std::string& text : {rows, line + '\n'}) {
            std::string wrapped;
            for (const std::string& one : split(text, '\n'))
                wrapped.append(before).append(one).append(after) += '\n';
            CHECK_MESSAGE(parse(wrapped).board() == board_of(puzzle), wrapped);
        }
    }
}

TEST_CASE("every refused sample gives its line, column and cause") {
    const std::map<std::string, std::string> expected{
        {"10-rows.txt",
         "line 10, column 1: the grid that starts on line 1 has 10 rows, expected 9"},
        {"8-rows.txt", "line 8, column 1: the grid that starts on line 1 has 8 rows, expected 9"},
        {"80-cells.txt", "line 1, column 81: the board has 80 cells, expected 81"},
        {"82-cells.txt", "line 1, column 82: the board has 82 cells, expected 81"},
        {"damaged-line-2-of-3.txt", "line 2, column 41: 'O' is not a digit from 1 to 9 or a blank"},
        {"letter-in-row-2.txt", "line 2, column 4: 'l' is not a digit from 1 to 9 or a blank"},
        {"no-board.txt", "line 1, column 1: the text holds no board"},
        {"short-row-4.txt", "line 4, column 9: the row has 8 cells, expected 9"},
        {"spreadsheet-rounded.csv",
         "line 2, column 1: a spreadsheet has rounded this board to a number with an exponent: "
         "store boards as text"},
        {"ten-in-row-1.txt", "line 1, column 5: 10 is not a digit from 1 to 9"},
        {"utf-16.txt",
         "line 1, column 1: byte 0xFF is not text: the input must be UTF-8, not UTF-16 or binary"}};
    for (const auto& file : std::filesystem::directory_iterator{own_data() / "refused"}) {
        CHECK(parse(contents_of(file.path())).message() ==
              expected.at(file.path().filename().string()));
    }
    CHECK(entries_of(contents_of(own_data() / "refused/damaged-line-2-of-3.txt")) == "1 2! 3");
}

TEST_CASE("parse wants exactly one board, and does not judge it") {
    BOTH(parse(clashing).board() == board_of(clashing));
    CHECK(parse(line + '\n' + line).message() ==
          "line 2, column 1: a second board starts here, but only one was expected");
    SAYS("the side is 0, not 1 to 32", parse(puzzle, sized(0)));
    SAYS("the letters A to Z are too few for a side of 30",
         parse("", sized(30), alphabet::letters));
    SAYS("line 1, column 5: the character that starts with byte 0xC2 is not a digit or a blank",
         parse("│ 1 · . .", sized(4)));
}

TEST_CASE("an error's accessors hold what its sentence says, and nothing else") {
    constexpr result letter = parse("\n\n1234\n3l..", sized(4)).reason();
    BOTH(letter.code() == "not_a_cell");
    BOTH(letter.found() == 'l');
    BOTH(letter.expected() == 4);
    BOTH(letter.index() == 0);
    constexpr result height = parse("\n\n1234\n3...", sized(4)).reason();
    BOTH(height.code() == "grid_has_wrong_height");
    BOTH(height.first_line() == 3);
    BOTH(height.found() == 2);
    BOTH(height.index() == 0);
}

TEST_CASE("a second board on a line is kept as its solution") {
    const std::string pair = line + ',' + std::string{solution};
    CHECK(parse("7," + pair + ",easy").solution() == board_of(solution));
    CHECK(entries_of(pair + '\n' + line + '\n' + pair) == "1+ 2 3+");
    CHECK(entries_of(pair.substr(1)) == "1!");
    CHECK(entries_of(replaced(rows, "\n", " ") + std::string{solution}) == "1!");
    CHECK(entries_of(pair.substr(0, 160)) == "1!");
    CHECK(entries_of(replaced(pair, ".", "?")) == "1!");
    CHECK(entries_of(R"({"puzzle": ")" + line + R"(", "solution": ")" + std::string{solution} +
                     "\"}") == "1+");
    CHECK(entries_of("[\"" + line + "\", \"" + line + "\",\n\"" + line + "\"]") == "1 1 2");
}

TEST_CASE("titles, headers and comments are passed over") {
    for (const std::string title :
         {"Grid 01", "Q1", "Sudoku X", "Exported 2024-03-01 12:30", "Puzzle #12 (30 givens)",
          "*** Easy ***", "---------- Easy ----------", "数独 1", "Rätsel 7,,,,,,,,",
          "c1,c2,c3,c4,c5,c6,c7,c8,c9", "A B C D E F G H I", "# 5 3 . . 7 . . . .", "// 1",
          "```text", "====", "Title\n---------", "\xEF\xBB\xBF# x"}) {
        INFO(title);
        const std::string above = title + '\n';
        CHECK(parse(above + rows).board() == board_of(puzzle));
        CHECK(parse(above + line).board() == board_of(puzzle));
    }
    CHECK(entries_of('#' + line + "\nPuzzle #2 " + line) == "2");
}

TEST_CASE("what might be a board is never passed over") {
    for (const std::string& damaged :
         {"id " + line.substr(0, 20), '#' + line.substr(1), "Level 3: " + line.substr(1),
          "a7f " + replaced(line, ".", "o"), std::string{"ab,5.3007E+80"}, std::string(81, '-'),
          std::string(80, ','), std::string{"Row one 5 3 . . 7 . . . ."}, std::string{"５３．．７"},
          std::string{"7"}, std::string{"[[1, 2]"}, std::string{"5,3,NaN,,7,,,,"}}) {
        INFO(damaged);
        CHECK(entries_of((line + '\n').append(damaged)).starts_with("1 2!"));
    }
    CHECK(entries_of("ab1," + line + "\nab2,,7.2\nab3," + line) == "1 2! 3");
}

TEST_CASE("a grid with a row too few or too many does not shift its neighbours") {
    CHECK(entries_of(rows + rows + rows) == "1 10 19");
    CHECK(entries_of(rows.substr(10) + '\n' + rows) == "8! 10");
    CHECK(entries_of(rows.substr(10) + "Grid 02\n" + rows) == "8! 10");
    CHECK(entries_of(rows + rows.substr(80) + '\n' + rows) == "10! 12");
    CHECK(entries_of(rows.substr(10) + line + '\n' + rows) == "8! 9 10");
    CHECK(entries_of(replaced(rows, "\n", "\n\n")) == "1");
}

TEST_CASE("a line of dashes is a row only in a grid whose blanks are dashes") {
    constexpr auto four = sized(4);
    BOTH(parse("----\n12--\n----\n--3-", four).board() == parse("....12........3.", four).board());
    BOTH(parse("----\n12..\n34..\n----\n....\n...1\n----", four).board() ==
         parse("12..34.........1", four).board());
    BOTH(parse("- - - -\n- - - -\n- - - -\n- - - -", four).board() == sized_board{4});
    BOTH(parse("[['-','-'],['-','-']]", latin(2)).board() == sized_board{2});
}

TEST_CASE("a separator may end every row") {
    constexpr auto four = sized(4);
    BOTH(parse("1,2,3,4,\n0,0,0,0,\n0,0,0,0,\n0,0,0,1,", four).board() ==
         parse("1234...........1", four).board());
    BOTH(parse("1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,1,", four).board() ==
         parse("1234...........1", four).board());
    SAYS("line 1, column 7: the row has 5 cells, expected 4",
         parse("1,2,3,4,\n,,,\n,,,\n,,,1", four));
    CHECK(entries_of(replaced('\t' + rows, "\n", ",\n\t")) == "1");
}

TEST_CASE("the caller chooses the alphabet") {
    const std::string blanks(252, '.');
    const auto first_row = [&](const std::string& start, alphabet symbols) {
        const auto read = parse(start + blanks, sized(16), symbols);
        return read ? std::string{read.board()[0].data(), 4} : std::string{read.reason().message()};
    };
    CHECK(first_row("01aG", alphabet::from_one) == ".1AG");
    CHECK(first_row("01aF", alphabet::from_zero) == "12BG");
    CHECK(first_row("0AjP", alphabet::letters) == ".1AG");
    CHECK(first_row("01aG", alphabet::from_zero) == "'G' is not a digit from 0 to F or a blank");
    CHECK(first_row("ABCP", alphabet::from_one) == "'P' is not a digit from 1 to G or a blank");
    std::string decimals = "16 01 -- ..";
    for (int cell = 4; cell < 256; ++cell) decimals += cell % 16 == 0 ? "\n10" : " 0";
    CHECK(std::string{parse(decimals, sized(16)).board()[0].data(), 17} == "G1..............A");
    CHECK(parse("17" + decimals.substr(2), sized(16)).message() ==
          "line 1, column 1: 17 is not a digit from 1 to 16");
}

TEST_CASE("a text may arrive in pieces, even between CR and LF") {
    const std::vector<std::string> pieces{line + '\r', '\n' + rows.substr(0, 30), rows.substr(30),
                                          "[[\n", ""};
    auto boards = read_boards(
        [&, next = std::size_t{0}]() mutable { return std::string_view{pieces.at(next++)}; });
    BOTH(std::ranges::input_range<decltype(boards)>);
    std::vector<std::int64_t> lines;
    for (const auto& entry : boards) lines.push_back(entry ? entry.line() : -entry.line());
    CHECK(lines == std::vector<std::int64_t>{1, 2, -11});
    CHECK(!boards.next());
}

TEST_CASE("a null pointer is a fault, and an array needs no NUL") {
    constexpr const char* none = nullptr;
    SAYS("the text is a null pointer", parse(none));
    BOTH(parse(nullptr).reason().kind() == fault::null_pointer);
    BOTH(parse({none, 5}).reason().kind() == fault::null_pointer);
    auto boards = read_boards(none);
    CHECK(boards.next());
    CHECK(boards.current().reason().kind() == fault::null_pointer);
    CHECK(!boards.next());
    static constexpr char bare[] = {'1', '2', '2', '1'};
    BOTH(is_solved(parse(bare, latin(2)).board(), latin(2)));
    static constexpr char name[] = {'r', '1', 'c', '2'};
    BOTH(cell_list{name} == cell_list{{0, 1}});
}

TEST_CASE("a reader keeps a temporary string, and takes it along when it is copied") {
    const auto count = [](auto boards) {
        int sound = 0;
        for (const auto& entry : boards) sound += entry.board() == board_of(puzzle) ? 1 : 0;
        return sound;
    };
    auto fixed = read_boards(message{message{}.append(line).append('\n').append(line)});
    CHECK(fixed.next());
    const auto copy = fixed;
    fixed = read_boards(message{});
    CHECK(count(copy) == 1);
    CHECK(count(read_boards(line + '\n' + rows)) == 2);
}

TEST_CASE("a second begin() drops no board") {
    const std::string text = line + '\n' + line + '\n' + line;
    auto boards = read_boards(text);
    CHECK(boards.begin() != boards.end());
    CHECK(boards.begin()->line() == 1);
    CHECK((++boards.begin())->line() == 2);
    CHECK(boards.begin()->line() == 2);
    CHECK(std::ranges::distance(boards) == 2);
    CHECK(boards.begin() == boards.end());

    auto mixed = read_boards(text);
    CHECK(mixed.next());
    CHECK(mixed.begin()->line() == 2);
}

TEST_CASE("a line alone reads like any other, whatever byte is where") {
    for (const std::size_t at : {0U, 47U, 79U, 80U}) {
        for (int byte = 0; byte < 256; ++byte) {
            std::string text = line + '\n';
            text[at] = static_cast<char>(byte);
            const auto alone = parse(text);
            const auto other = parse(text, sized(9));
            REQUIRE(alone.message() == other.message());
            for (int index = 0; index < 81 && alone; ++index) {
                REQUIRE(alone.board()[static_cast<std::size_t>(index / 9)][static_cast<std::size_t>(
                            index % 9)] == other.board()(index / 9, index % 9));
            }
        }
    }
}
