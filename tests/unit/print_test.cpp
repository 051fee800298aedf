#include <doctest/doctest.h>
#include <sudoku/moves.hpp>
#include <sudoku/parse.hpp>
#include <sudoku/print.hpp>

#include <sstream>
#include <string>

#include "../support/boards.hpp"

using namespace sudoku;
using namespace test;

namespace {

template <class Value>
std::string printed(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

}  // namespace

TEST_CASE("results, cells and sets print") {
    CHECK(printed(validate(clashing)) == "digit 8 repeats in box 1: r1c1 and r3c3");
    CHECK(printed(validate(puzzle).message()) == "ok");
    CHECK(printed(parse("")) == "line 1, column 1: the text holds no board");
    CHECK(printed(fault::bad_cell) == "bad_cell");
    CHECK(printed(cell{0, 11}) == "r1c12");
    CHECK(printed(candidates(puzzle, {0, 2})) == "{1, 2, 4}");
    CHECK(printed(conflicts(clashing)) == "{r1c1, r3c3, r4c1}");
    CHECK(printed(validate(puzzle).cells()) == "{}");
}

TEST_CASE("doctest shows the reason of a failed check") {
    CHECK(doctest::toString(validate(clashing)) == "digit 8 repeats in box 1: r1c1 and r3c3");
}

TEST_CASE("a board prints as a line or as a grid") {
    CHECK(printed(as_line(board_of(puzzle, {{1, 3, '0'}}))) == puzzle);
    CHECK(printed(as_line("14.\x1B", latin(2))) == "1?.?");
    CHECK(printed(as_line("12.1", latin(2), alphabet::letters)) == "AB.A");
    const auto small = only<4>({{1, 1, '1'}, {1, 4, '1'}, {4, 2, '3'}});
    CHECK(printed(as_grid(small).marking(conflicts(small))) ==
          "+------+------+\n"
          "|[1] . | . [1]|\n"
          "| .  . | .  . |\n"
          "+------+------+\n"
          "| .  . | .  . |\n"
          "| .  3 | .  . |\n"
          "+------+------+\n");
}

TEST_CASE("marks are copied, so they may be temporaries") {
    const auto grid = as_grid("1", sized(1));
    const cell_set first{{0, 0}};
    const std::string tag(message::capacity, '<');
    const auto marked = grid.marking(first, std::string{tag}, std::string{">"});
    CHECK(printed(marked) == "+---+\n|" + tag + "1>|\n+---+\n");
    const std::string longer = tag + '<';
    CHECK(printed(grid.marking(first, longer)) == "+---+\n|" + longer + "1]|\n+---+\n");
    CHECK(printed(grid.marking(first, tag + '<')) ==
          "a mark of more than 191 bytes is not copied, so it cannot be a temporary");
    CHECK(printed(grid.marking(first, nullptr)) == "the text is a null pointer");
}

TEST_CASE("a board that cannot be drawn prints the reason") {
    CHECK(printed(as_grid(std::string{"123"})) == "expected 81 cells, found 3");
    CHECK(printed(as_line(sized_board{30}, sized(30), alphabet::letters)) ==
          "the letters A to Z are too few for a side of 30");
}

#if defined(SUDOKU_HAS_FORMAT)
TEST_CASE("std::format gives the same text") {
    CHECK(std::format("{:>6}|{}", cell{0, 1}, validate(puzzle)) == "  r1c2|ok");
    CHECK(std::format("{}", parse("")) == printed(parse("")));
    CHECK(std::format("{}", as_grid(puzzle)) == printed(as_grid(puzzle)));
}
#endif
