// Files as people and programs write them: records, strings, tables, and what cannot be read.
#include <sudoku/parse.hpp>

#include <cstddef>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;
using namespace test;

namespace {

/// Each `$P`, `$S` and `$C` becomes the puzzle, its solution and the clashing board.
std::string filled(std::string text) {
    for (auto at = text.find('$'); at != std::string::npos; at = text.find('$', at)) {
        text.replace(at, 2,
                     text[at + 1] == 'P'   ? puzzle
                     : text[at + 1] == 'S' ? solution
                                           : clashing);
    }
    return text;
}

std::string name_of(const board& cells) {
    return cells == board_of(puzzle)     ? "P"
           : cells == board_of(solution) ? "S"
           : cells == board_of(clashing) ? "C"
                                         : "?";
}

/// Each entry as its board, with its solution after a plus, or as the code of its error.
std::string entries_of(const std::string& text) {
    std::string entries;
    const std::string whole = filled(text);
    for (const auto& entry : read_boards(whole)) {
        entries.append(entries.empty() ? "" : " ")
            .append(entry ? name_of(entry.board()) : std::string{entry.reason().code()});
        if (entry.has_solution()) entries.append("+").append(name_of(entry.solution()));
    }
    return entries;
}

std::string mapped(std::string_view cells, std::string_view from, std::string_view to) {
    std::string changed{cells};
    for (char& symbol : changed) {
        symbol = from.find(symbol) != std::string::npos ? to[from.find(symbol)] : symbol;
    }
    return changed;
}

std::string lettered(std::string_view cells) { return mapped(cells, "123456789", "ABCDEFGHI"); }

char label_for(char mark, int row) {
    return static_cast<char>(mark == '%'   ? '1' + row
                             : mark == '^' ? '0' + row
                             : mark == '~' ? 'A' + row
                                           : mark);
}

/// A line for each row. In the pattern `@` is the next cell, `%` the row from 1, `^` the row from 0
/// and `~` the row as a letter.
std::string rows_of(std::string_view cells, const std::string& pattern,
                    const std::string& blank = ".", const std::string& after_digit = "") {
    std::string text;
    std::size_t next = 0;
    for (int row = 0; next < cells.size(); ++row) {
        for (const char mark : pattern) {
            if (mark == '@') {
                const char symbol = cells[next++];
                text += symbol == '.' ? blank : symbol + after_digit;
            } else {
                text += label_for(mark, row);
            }
        }
    }
    return text;
}

const std::string bare = "@@@@@@@@@\n";
const std::string spaced = "@ @ @ @ @ @ @ @ @\n";
const std::string commas = "@,@,@,@,@,@,@,@,@\n";
const std::string table = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n";
const std::string boxed = "| @ @ @ | @ @ @ | @ @ @ |\n";
const std::string listed = "[@, @, @, @, @, @, @, @, @],";
const std::string grid_text = rows_of(puzzle, bare);
const std::string with_spaces = mapped(puzzle, ".", " ");

void check_all(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, entries] : cases) CHECK_MESSAGE(entries_of(text) == entries, text);
}

void check_each(const std::string& entries, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) CHECK_MESSAGE(entries_of(text) == entries, text);
}

}  // namespace

TEST_CASE("of two boards in a record, a full one is the other's solution") {
    check_each(
        "P+S",
        {"$P,$S", "$S\t$P\n", "7 $S easy $P", R"({"solution":"$S","tags":["easy"],"puzzle":"$P"})",
         R"({"p": "$P",
             "size": [9, 9], "meta": {"id": 123456789},
             "s": "$S"})",
         "{'s': [" + rows_of(solution, listed) + "],\n 'p': [" + rows_of(puzzle, listed, "0") +
             "]}",
         R"({"p": ")" + rows_of(puzzle, "@@@@@@@@@\\n") + R"(", "s": ")" +
             rows_of(solution, "@@@@@@@@@\\r\\n") + "\"}",
         "1,\"" + grid_text + "\",\"" + rows_of(solution, bare) + "\",easy\n", R"([("$S", "$P")])",
         "<r><id>7</id><p>$P</p><s>$S</s></r>", with_spaces + ",$S"});
}

TEST_CASE("every other board is an entry of its own") {
    check_all({
        {"$P $C", "P+C C"},
        {"$S,$S", "S+S S"},
        {"{\"easy\": \"$P\",\n\"hard\": \"$C\"}", "P+C C"},
        {"$P,$S,$C\n$P,$S", "P S C P+S"},
        {"$P\n$S", "P S"},
        {R"(["$P", "$S"])", "P S"},
        {R"([{"a": "$P"}, "$S", {"b": "$C"}])", "P S C"},
        {R"({"a": ["$P", "$S"], "b": {"c": "$C"}})", "P S C"},
        {"{\n\"$P\", \"$C\",\n\"$P\"\n};", "P+C C P"},
        {grid_text + "$S", "P S"},
        {std::string(40, '[') + R"({"a": "$P", "b": "$S"})" + std::string(40, ']'), "P+S"},
    });
}

TEST_CASE("parse takes a second board only as the solution") {
    const auto read = parse(filled("$P,$C"));
    CHECK(read.solution() == board_of(clashing));
    CHECK(read.solution_follows());
    CHECK(parse(filled("$P,$S,$C")).reason().code() == "second_board");
    CHECK(parse(filled("$P,$C\n$P")).line() == 2);
}

TEST_CASE("a solution that is no entry can be validated") {
    const std::string broken = '3' + std::string{solution.substr(1)};
    const result outcome = validate_attached_solution(parse(filled("$P ") + broken));
    CHECK(outcome.message() == "in the solution, digit 3 repeats in row 1: r1c1 and r1c2");
    CHECK(outcome.in_solution());
    CHECK(validate_attached_solution(parse(filled("$P $S"))));
    CHECK(validate_attached_solution(parse(filled("$P $C"))));
}

TEST_CASE("a solution must solve the puzzle that it stands with") {
    const std::string relabelled = mapped(solution, "12", "21");
    const std::string unfinished =
        std::string{solution.substr(0, 11)} + '0' + std::string{solution.substr(12)};
    const std::vector<std::pair<std::string, std::string>> answers{
        {std::string{solution}, "ok"},
        {relabelled, "in the solution, r2c4 holds 2, but its given is 1"},
        {unfinished, "in the solution, r2c3 is empty"}};
    for (const std::string form :
         {"puzzle,solution\n$P,@", "answer;quiz\n@;$P", R"({"puzzle": "$P", "solution": "@"})",
          "- puzzle: $P\n  rating: 3\n  solution: @\n", "solution: '@'\npuzzle: '$P'",
          "<level>\n <puzzle>$P</puzzle>\n <solution>@</solution>\n</level>",
          "Puzzle:\n$P\n\nSolution:\n@\n"}) {
        for (const auto& [answer, said] : answers) {
            const std::string text = filled(form).replace(filled(form).find('@'), 1, answer);
            CHECK_MESSAGE(validate_attached_solution(parse(text)).message() == said, text);
        }
    }
    CHECK(!validate_attached_solution(parse(filled("board,solution\n$S,") + relabelled)));
    check_all({{"Puzzle:\n" + grid_text + "Solution:\n" + rows_of(solution, bare) + "Puzzle:\n$C",
                "P+S C"},
               {"a: $P\nb: $C\nsolution: $S\nc: $P", "P C+S P"},
               {"puzzles:\n- $P\n- $C\nsolutions:\n- $S\n- $S\n", "P C S S"}});
}

TEST_CASE("a key that holds rules is the one error, and its board gets no verdict") {
    check_each(
        "holds_rules",
        {R"({"puzzle": "$P", "cages": [{"sum": 9, "cells": ["R1C1", "R1C2"]}]})",
         R"([{"killerCages": [[0, 9], [1, 2]], "p": "$P"}, {"cages": [[1]], "p": "$P"}])",
         "{\"level\": {\"grid\": \"$P\"},\n\"thermometers\": [\n\n[1, 2]]}",
         R"({"p": "$P", "constraints": {"one": [1, 2]}})", R"({"p": "$P", "anti_knight": true})",
         R"({"p": "$P", "region_map": "$S"})", R"({'p': '$P', 'arrow': 'r1c1-r1c2'})",
         "- puzzle: $P\n  solution: $S\n  cages:\n  - sum: 9\n", "puzzle: $P\nregions: [0, 0, 1]",
         "puzzle: $P\nthermos:\n  # one\n  first: A1 A2\n", "p: $P\nregions: |\n  AAABBBCCC\n",
         "grid:\n" + rows_of(puzzle, "  - [@, @, @, @, @, @, @, @, @]\n") + "Cages:\n  - [1, 2]",
         "<k>\n<grid>$P</grid>\n<cages>\n<c>1 2</c>\n</cages>\n</k>",
         R"(<k grid="$P"><cage sum="9" cells="0 1"/></k>)", R"(<k grid="$P" regions="$S"/>)",
         "<grid>$P</grid><thermo>1 2 3</thermo>", "cages = [[1, 2]]\npuzzle = \"$P\""});
    check_each(
        "P",
        {R"({"p": "$P", "cages": [], "regions": {}, "arrows": null, "cage_count": 12})",
         "{\"p\": \"$P\", \"cages\": [\n]}", R"({"region": "Tennessee", "p": "$P"})",
         R"({"title": "Killer cages: 1 2 3", "narrow": [1, 2], "showRegions": true, "p": "$P"})",
         R"({"rules": "Fill in 1 to 9", "region": "eu-west-1", "diagonal": false, "p": "$P"})",
         "puzzle: $P\ncages:\nregion: North America\n", "Killer cages\n$P", "Jigsaw:\n$P",
         "thermo-12: $P", "Rules:\n- Fill each row with all nine digits\n$P",
         "<g>$P</g><cages/><arrows>\n</arrows><region id=\"3\">Europe</region>"});
    CHECK(entries_of("$P\n{\"p\": \"$C\", \"cages\": [1]}\n$P") == "P holds_rules");
    BOTH(
        parse("\n {'cages': [1]}").message() ==
        "line 2, column 4: 'cages' holds rules, which cannot be read here, so reading stops: write "
        "the puzzle as ISS text or f-puzzles, and check it as a whole puzzle");
}

TEST_CASE("a smaller board is an error, alone, with its solution or under its key") {
    check_all({{"$P\n1000002003000004", "P row_has_wrong_length"},
               {"$P\n1000002003000004 1243342143122134", "P board_has_wrong_length"},
               {"$P\n7,1.....2..3.....4,1243342143122134", "P board_has_wrong_length"},
               {"$P\n1000002003000004,1243342143122134,easy", "P record_has_no_board"},
               {R"([{"grid": "$P"}, {"grid": "1000002003000004"}])", "P record_has_no_puzzle"},
               {"$P\n<puzzle>1000002003000004</puzzle>", "P record_has_no_puzzle"}});
    check_each("P", {"1000002003000004,$P", R"({"puzzle_id": 1000002003000004, "p": "$P"})"});
}

TEST_CASE("a line may state the side of the grid below it") {
    check_each("P", {"9\n" + grid_text,
                     "\xEF\xBB\xBF"
                     "9 9\r\n\r\n" +
                         rows_of(puzzle, spaced),
                     "Easy\n9x9\n" + grid_text});
    check_all({{"9\n" + grid_text + "9\n" + grid_text, "P P"},
               {"8\n" + grid_text, "lone_number"},
               {"9\n" + grid_text.substr(10), "grid_has_wrong_height"},
               {grid_text + "9\n", "P lone_number"}});
}

TEST_CASE("empty fields may be blanks where a separator ends every row") {
    const std::string terminated = "@,@,@,@,@,@,@,@,@,\n";
    const std::string empty_row = ",,,,,,,,,\n";
    const std::string grid = rows_of(puzzle, terminated, "");
    check_all({{grid, "P"}, {empty_row + grid + empty_row + grid + empty_row, "P P"}});
    for (const std::size_t row : {0U, 4U, 8U}) {
        const std::string sparse = std::string{puzzle}.replace(9 * row, 9, ".........");
        CHECK(parse(rows_of(sparse, terminated, "")).board() == board_of(sparse));
    }
    // Either the first or the last column could be the margin.
    CHECK(!parse(rows_of(std::string(80, '.').insert(4, "1"), terminated, "")));
    CHECK(entries_of(rows_of(puzzle, ",@,@,@,@,@,@,@,@,@\n", "")) != "?");
}

TEST_CASE("Markdown's ruler is no row where blanks are dashes") {
    const std::string ruler = "|-|-|-|-|-|-|-|-|-|\n";
    const std::string sparse = std::string{puzzle}.replace(0, 9, ".........");
    for (const std::string header : {"| | | | | | | | | |\n", "|A|B|C|D|E|F|G|H|I|\n"}) {
        CHECK(entries_of(header + ruler + rows_of(puzzle, table, "-")) == "P");
        CHECK(parse(header + ruler + rows_of(sparse, table, "-")).board() == board_of(sparse));
    }
}

TEST_CASE("a solution does not pass for a puzzle that is missing") {
    check_each(
        "record_has_no_puzzle",
        {",$S", "1,,$S", ',' + rows_of(solution, "@@@ "), R"("","$S")", "solution,puzzle\n$S,",
         "puzzle\tsolution\n\t$S", R"({"puzzle": "", "solution": "$S"})",
         "{\"solution\": \"$S\",\n\"puzzle\": null}", R"({"grid": [], "answer": "$S"})",
         "<r><puzzle></puzzle><solution>$S</solution></r>",
         "<r><puzzle/><solution>$S</solution></r>"});
    check_all({{"$S,$P\n$S,", "P+S record_has_no_puzzle"},
               {with_spaces.substr(1) + ",$S", "uneven_groups"},
               {with_spaces + " $S", "uneven_groups"},
               {"$S,\n\t$S,,,", "S S"},
               {"auto puzzle = \"$P\";\nauto solution = \"$S\";", "P S"}});
}

TEST_CASE("tables may have frames, empty cells and labels") {
    const std::string ruler = "|---|:-:|\n";
    check_each("P",
               {rows_of(puzzle, table, " "), rows_of(puzzle, boxed, " "),
                rows_of(puzzle, "|@|@|@|@|@|@|@|@|@|\n", ""),
                "| A | B | C | D | E | F | G | H | I |\n" + ruler + rows_of(puzzle, table, " "),
                "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + ruler + rows_of(puzzle, table),
                "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + ruler +
                    rows_of(puzzle, "| % " + table, " "),
                rows_of(puzzle, "| **r%** " + table, " "),
                "    A B C   D E F   G H I\n" + rows_of(puzzle, "% " + boxed, " "),
                "  123456789\n" + rows_of(puzzle, "~ " + bare),
                rows_of(puzzle, "Row %: " + spaced, "0"), rows_of(puzzle, "Row% " + bare, "0"),
                rows_of(puzzle,
                        "<tr><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</"
                        "td><td>@</td><td>@</td></tr>\n",
                        "")});
    check_each("row_has_wrong_length",
               {rows_of(puzzle, "1 " + spaced), rows_of(puzzle, "% " + spaced).substr(2)});
    check_all({{"123456789\n" + grid_text, "grid_has_wrong_height"}});
}

TEST_CASE("what pandas and numpy write") {
    std::string columns;
    for (int column = 0; column < 81; ++column) columns += ',' + std::to_string(column);
    check_each("P",
               {",0,1,2,3,4,5,6,7,8\n" + rows_of(puzzle, "^," + commas, "", ".0"),
                "0,1,2,3,4,5,6,7,8\n" + rows_of(puzzle, commas, "0"),
                "   0  1  2  3  4  5  6  7  8\n" + rows_of(puzzle, "^  " + spaced, "NaN", ".0"),
                rows_of(puzzle, spaced, "0.000000000000000000e+00", ".000000000000000000e+00"),
                "array([" + rows_of(puzzle, listed + '\n', "-1") + "])",
                '[' + rows_of(puzzle, "@ ", "0.", ".") + ']',
                '[' + rows_of(puzzle, "@, ", "-1.0", ".0") + ']',
                columns + "\n0" + rows_of(puzzle, ",@", "0")});
    check_all({{",0,1,2,3,4,5,6,7,8\n" + rows_of(puzzle, "^," + commas, "?"), "not_a_cell"},
               {rows_of(puzzle, "^.0," + commas, "0.0", ".0"), "P"},
               {"0" + rows_of(puzzle, ",@", "0"), "board_has_wrong_length"},
               {rows_of(puzzle, spaced, "0.5", ".0"), "uneven_groups"}});
}

TEST_CASE("strings, tags and links") {
    check_each(
        "P",
        {R"({"name": "a \"b\" [c # d \u00e9", "board": "$P"})",
         R"({"p": ")" + rows_of(puzzle, "@", "\\u002e") + "\"}",
         R"({"p": ")" + rows_of(puzzle, R"(\u2502@@@\u2502@@@\u2502@@@\u2502\n-----\n)") + "\"}",
         rows_of(puzzle, "\"@@@@@@@@@\\n\"\n"), "7,\"" + rows_of(puzzle, "@@@@@@@@@ ") + "\",easy",
         "1,$P,\"from\n2019\n12 3,4\"\n", "\"see\n7 8\",$P", R"("C:\levels\",$P)",
         "Tom's \"best\n$P", "7,\"[" + rows_of(puzzle, listed, "0") + "]\"",
         "<game>\n<id>7</id>\n<date>2024-03-01</date>\n" +
             rows_of(puzzle, "<row>@@@@@@@@@</row>\n", "0") + "</game>",
         "<p><![CDATA[$P]]></p>", "<p>" + with_spaces + "</p>", "https://example.org/?$P#top",
         R"(<a href="https://example.org/?s=$P&amp;d=3">)", with_spaces});
}

TEST_CASE("a title may look like a row, but a grid of such lines is no title") {
    for (const std::string title :
         {"Puzzle 12345678\n", "Puzzle 123456789\n", "Puzzle 1234567890\n",
          "Beginners\nExcellent\n", "Grid 1,,,,,,,,,\n", "None\n"}) {
        check_each("P P", {(title + grid_text).append(title).append(grid_text),
                           (title + "$P\n$P\n").append(title)});
    }
    const std::string letters = lettered(solution);
    check_each("P not_a_cell P", {"$P\n" + rows_of(letters, bare) + "$P",
                                  "$P\n" + rows_of(lettered(puzzle), boxed) + grid_text,
                                  "$P\n" + rows_of(lettered(puzzle), bare).substr(10) + "$P",
                                  "$P\n[" + rows_of(letters, listed) + "]\n$P",
                                  "$P\n" + rows_of(letters, "@ ") + "\n$P",
                                  "$P\n\"" + rows_of(letters, "@@@@@@@@@\\n") + "\"\n$P"});
    check_each("P not_a_cell",
               {"$P\n" + rows_of(puzzle, bare, "o"), "$P\n" + rows_of(puzzle, boxed, "o"),
                "$P\n" + letters, "$P\n" + rows_of(puzzle, "r% " + bare, "o")});
    check_each("not_a_cell", {rows_of(puzzle, "Row " + bare, "0"),
                              rows_of(puzzle, "<p>the row @@@@@@@@@</p>\n")});
    check_all({{"Beginners\n" + grid_text.substr(10), "grid_has_wrong_height"}});
}

TEST_CASE("any number of short lines may be passed over") {
    for (const char* const pattern : {"<n>@</n>\n", "<n>@@@</n>\n", "a@b\n", "{\"n\": @}\n"}) {
        const std::string lines = rows_of(solution, pattern);
        CHECK(entries_of(lines + "$P") == "P");
        CHECK(parse(lines + "Level\n12..............", sized(4)).reason().code() != "no_board");
    }
}

TEST_CASE("what cannot be read is an error, and none of it is a board") {
    const auto twice = [](const std::string& text) { return text + text; };
    std::string sixteen;
    for (int row = 0; row < 16; ++row) {
        sixteen += row % 4 == 3 ? "1 . 3 . . 6 . . . . . . . . . .\n\n"
                                : "1 . 3 . . 6 . . . A . C . . . G\n";
    }
    for (const std::string& text :
         {sixteen, std::string{"1234\n3412\n2143\n4321\n"}, std::string{"1.....2..3.....4\n"},
          "G1" + std::string(254, '.') + '\n', rows_of(std::string(36, '.'), "@ @ @ @ @ @\n"),
          rows_of(puzzle, spaced, "[1,2,4]"), rows_of(puzzle, "@,", "{1, 2}") + '\n',
          '[' + rows_of(puzzle, listed, "[1,2]") + "]\n",
          rows_of(puzzle, "[[@],[@],[@],[@],[@],[@],[@],[@],[@]],", "2,6") + '\n'}) {
        const std::string entries = entries_of(twice(text));
        CHECK_MESSAGE((!entries.empty() && entries.find_first_of("PSC?") == std::string::npos),
                      text);
    }
    check_each("not_a_cell P", {rows_of(std::string(15, '1'), "@23456789ABCDEFG\n") + "$P"});
    check_each("uneven_groups uneven_groups",
               {twice(rows_of(puzzle, boxed, "1249")), twice(rows_of(puzzle, "@ ", "124") + '\n')});
    check_all(
        {{twice(rows_of(puzzle, "@", "123456789", "........") + '\n'),
          "board_has_wrong_length board_has_wrong_length"},
         {twice("1\n" + grid_text), "lone_number lone_number"},
         {twice("20240301\n" + grid_text + '\n'), "row_has_wrong_length row_has_wrong_length"}});
    check_each("number_is_no_digit",
               {rows_of(puzzle, spaced, "10"), rows_of(puzzle, "@,", "10").substr(0, 212),
                '[' + rows_of(puzzle, listed, "10") + ']'});
    check_all({{rows_of(puzzle, spaced, "12"), "number_is_no_digit"},
               {"1000\n$P", "lone_number P"},
               {twice(with_spaces.substr(0, 79) + '\n'), "uneven_groups uneven_groups"},
               {"[\"" + std::string{puzzle.substr(1)} + "\", \"" + std::string{puzzle.substr(2)} +
                    R"(", "$P"])",
                "board_has_wrong_length board_has_wrong_length P"}});
}

TEST_CASE("zeros beside other blanks, with no top digit, are another alphabet") {
    const auto code_of = [](const std::string& start, char blank, const char* end) {
        return parse(start + std::string(256 - start.size(), blank) + end, sized(16))
            .reason()
            .code();
    };
    for (const char* end : {"", "\n"}) {
        CHECK(code_of("01F", '.', end) == "other_alphabet");
        CHECK(code_of("01G", '.', end) == "passed");
        CHECK(code_of("01F", '0', end) == "passed");
    }
    CHECK(parse("01F" + std::string(253, '0') + '\n', sized(16)).board()[0][0] == '.');
}

TEST_CASE("an id or a remark may stand beside the items of a board") {
    const std::string items = rows_of(puzzle, "@,", "0").substr(0, 161);
    check_each("P", {"123456789," + items, items + " (easy)"});
    CHECK(entries_of("l," + items) == "not_a_cell");
}

TEST_CASE("a board is not passed over for its blanks") {
    check_each("P", {'[' + rows_of(puzzle, "[@,@,@,@,@,@,@,@,@,],", "") + ']',
                     rows_of(puzzle, "\t" + spaced, "0.000000000", ".000000000")});
    check_each("not_a_cell", {"[\"" + std::string{with_spaces}.replace(4, 1, "l") + "\"]"});
}

TEST_CASE("a grid in a field is never passed over for its layout") {
    const std::string framed = rows_of(with_spaces, "\t" + boxed, " ");
    check_each("P", {framed, "f(R\"(\n" + rows_of(puzzle, '\t' + commas) + ")\");"});
    CHECK(entries_of("7,\" " + framed + "\",$S") == "P+S");
    CHECK(entries_of(R"({"rows": "| 5 3 | 7 . |\n| 6 . | 1 9 |"})") == "row_has_wrong_length");
    CHECK(entries_of("xxxxxxxx1" + rows_of(std::string(72, 'x'), ",@@@@@@@@@") + '\n' +
                     rows_of(solution, "@@@@@@@@@,").substr(0, 89)) == "? S");
    CHECK(entries_of("00a1b2 " + with_spaces + " 1.2") == "not_a_cell");
}

TEST_CASE("the lines below a key stand alone, and a title may lie between records") {
    check_each("P S", {"Easy:\n  $P\n  $S", "easy: |\n  $P\n  $S", "<level>\n$P\n$S\n</level>",
                       "7,\"$P\"\nPuzzle 8\n8,\"$S\""});
}

TEST_CASE("a solution that is null is empty") {
    check_each("P P+S", {R"([{"grid": "$P", "answer": null}, {"grid": "$P", "answer": "$S"}])",
                         "id,grid,answer\n1,$P,NaN\n2,$P,$S",
                         "- grid: $P\n  answer: null\n- grid: $P\n  answer: $S"});
}

TEST_CASE("the fields beside a board do not make a grid, or hide its table") {
    check_each("P", {"| id | day | grid |\n|---|---|---|\n| 5599463 | 2024-03-01 | $P |",
                     "[{name: it's easy, puzzle: $P}]"});
    check_each("P+S", {"name,solution,puzzle\n<b>One</b>,$S,$P",
                       "\"By Tom, 2024\";;\n#;puzzle;solution\n1;$P;$S"});
}

TEST_CASE("YAML may wrap a board at any space") {
    const std::string key = "- {" + std::string(60, 'k') + ": 1, first_grid: ";
    for (std::size_t at = 1; at < 17; at += 2) {
        CHECK(entries_of(key + '\'' + rows_of(puzzle, spaced + '\n').replace(at, 1, "\n    ") +
                         "'}") == "P");
        CHECK(entries_of(key + rows_of(puzzle, "@ ").replace(at + 4, 1, "\n    ") + '}') == "P");
    }
}

TEST_CASE("the spaces of a wrapped line are no blanks, whatever its length") {
    const std::string key = "- {" + std::string(60, 'k') + ": 1, grid: ";
    for (std::size_t at = 1; at < 161; at += 2) {
        const std::string cells = rows_of(solution, "@ ").substr(0, 161).replace(at, 1, "\n    ");
        CHECK_MESSAGE(entries_of(key + cells + '}') == "S", at);
    }
}

TEST_CASE("a short line among or below the rows of a field is damage") {
    const auto with_line = [](std::size_t row, const std::string& line_end) {
        return rows_of(puzzle, "@@@@@@@@@" + line_end)
            .insert(row * (9 + line_end.size()), '.' + line_end);
    };
    for (std::size_t row = 1; row <= 9; ++row) {
        for (const std::string& text : {"<level grid=\"" + with_line(row, "&#10;") + "\"/>",
                                        "<grid>" + with_line(row, "\n") + "</grid>",
                                        "- grid: '" + with_line(row, "\n\n    ") + '\''}) {
            const std::string entries = entries_of(text);
            CHECK_MESSAGE((!entries.empty() && entries.find('P') == std::string::npos), text);
        }
    }
}

TEST_CASE("boards in comments are counted") {
    const std::string text =
        filled("# $C\n// $P,$S\n#$P $C\n$P # $S\n# no board\n" + rows_of(puzzle, "# " + spaced) +
               "#" + rows_of(puzzle, "@,", "0"));
    auto boards = read_boards(text);
    CHECK(std::ranges::distance(boards) == 1);
    CHECK(boards.commented_out() == 7);
}

TEST_CASE("records are read while compiling too") {
    constexpr auto four = sized(4);
    constexpr auto read = parse(
        "{\"s\": [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]],\n\"p\": \"1...\\n....\\n....\\n...1\"}",
        four);
    BOTH(is_solution_of(read.solution(), read.board()));
    BOTH(read.line() == 2);
    BOTH(
        parse("A | 1   |     |\nB |     |     |\nC |     |     |\nD |     |   1 |", four).board() ==
        read.board());
}
