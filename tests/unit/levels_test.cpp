#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;

namespace {

constexpr char three[] =
    "# levels\n12..............\n1.....2..3.....4\n\n1.|..\n..|..\n..|..\n1.|..\n";
constexpr std::string_view damaged = "12..............\n12..........?...\n";
constexpr unsigned char drawn[] = "\xEF\xBB\xBF│12│..│\n│..│..│\n│..│..│\n│..│..│\n";
constexpr char comment[] = "# nothing\n";
constexpr auto four = sized(4);

constexpr auto starts_with_one = [](const auto& level) { return level[0][0] == '1'; };

constexpr auto thousand = [] {
    std::array<char, std::size_t{82} * 1000> text{};
    char* next = text.data();
    const char* const symbols = test::puzzle.data();
    for (int level = 0; level < 1000; ++level, *next++ = '\n') {
        for (int index = 0; index < 81; ++index) *next++ = symbols[index];
    }
    return text;
}();

}  // namespace

TEST_CASE("a level file fails on the line of its first bad level") {
    SAYS("line 5: digit 1 repeats in column 1: r1c1 and r4c1",
         validate_levels<three, validate, four>);
    BOTH(validate_levels<three, validate_unique, four>.line() == 2);
    SAYS("line 2: the board fails the check", validate_levels<three, is_solved, four>);
    SAYS("line 2, column 13: '?' is not a digit from 1 to 4 or a blank",
         validate_levels<damaged, validate, four>);
    SAYS("line 1, column 1: the text holds no board", validate_levels<comment>);
}

TEST_CASE("a level file passes a check of the user's, and may be bytes") {
    BOTH(require<validate_levels<three, starts_with_one, four>>);
    BOTH(require<validate_levels<drawn, validate, four>>);
}

TEST_CASE("a thousand levels fit the default limits") {
    BOTH(require<validate_levels<thousand>>);
    BOTH(validate_levels<thousand>.line() == 1000);
}
