#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>

#include <array>
#include <bit>
#include <span>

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

struct file_bytes {
    unsigned char bytes[sizeof thousand];
};
constexpr auto embedded_file = std::bit_cast<file_bytes>(thousand);
constexpr std::span<const unsigned char> embedded{embedded_file.bytes};

constexpr std::array pack{test::board_of(test::puzzle), test::board_of(test::clashing), board{}};
constexpr std::array<board, 0> no_boards{};
constexpr int small_pack[2][4][4] = {{{1, 2}}, {{4}, {1}}};
constexpr const char* strings[] = {"12..............", "12"};
constexpr auto starts_with_a_digit = [](const char* level) { return level[0] != '.'; };
constexpr char lettered[] = "AB.............D";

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

TEST_CASE("a second board in a record does not go unchecked") {
    static constexpr char beside[] = "12.............. 11..............";
    static constexpr char answered[] = "\n1134341221434321,12..............";
    SAYS("line 1: digit 1 repeats in row 1: r1c1 and r1c2",
         validate_levels<beside, validate, four>);
    SAYS("line 2: in the solution, digit 1 repeats in row 1: r1c1 and r1c2",
         validate_levels<answered, validate, four>);

    static constexpr char wrong_key[] = "1.....2..3.....4 1234341221434321";
    SAYS("line 1: in the solution, r2c3 holds 1, but its given is 2",
         validate_levels<wrong_key, validate, four>);
    BOTH(validate_levels<wrong_key, validate_unique, four>.reason().in_solution());
}

TEST_CASE("a level's digits are named in its alphabet") {
    static constexpr char text[] = "AA..............";
    SAYS("line 1: digit A repeats in row 1: r1c1 and r1c2",
         validate_levels<text, validate, four, alphabet::letters>);
    SAYS("r1c1 holds 0, but its given is F",
         validate_solution(std::array<int, 256>{1}, std::array<int, 256>{16}, sized(16))
             .in_alphabet(alphabet::from_zero));
}

TEST_CASE("a thousand levels fit the default limits") {
    BOTH(require<validate_levels<thousand>>);
    BOTH(validate_levels<thousand>.line() == 1000);
}

TEST_CASE("a thousand levels may be a view of bytes") {
    BOTH(validate_levels<embedded>.board_number() == 1000);
}

TEST_CASE("an array of boards fails with the number of its first bad one") {
    SAYS("board 2: digit 8 repeats in box 1: r1c1 and r3c3", validate_levels<pack>);
    BOTH(validate_levels<pack>.board_number() == 2);
    BOTH(validate_levels<pack>.line() == 0);
    SAYS("board 1: the board fails the check", validate_levels<pack, is_solved>);
    SAYS("the array holds no board", validate_levels<no_boards>);
    BOTH(require<validate_levels<small_pack, validate_solvable>>);
    BOTH(require<validate_levels<strings, starts_with_a_digit, four>>);
    SAYS("board 2: expected 16 cells, found 2", validate_levels<strings, validate, four>);
}

TEST_CASE("boards_in gives the boards of a text, unjudged") {
    BOTH(boards_in<three, four>.size() == 3);
    BOTH(boards_in<three, four>[2] == test::only<4>({{1, 1, '1'}, {4, 1, '1'}}));
    BOTH(boards_in<lettered, four, alphabet::letters>[0] == test::board_of<4>("12.............4"));
    BOTH(std::same_as<decltype(boards_in<thousand>), const std::array<board, 1000>>);
    BOTH(boards_in<thousand>[999] == test::board_of(test::puzzle));
    BOTH(validate_levels<boards_in<three, four>>.board_number() == 3);
}

namespace {
constexpr char hard_pack[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n";
constexpr char in_letters[] = "A.....B..C.....D";
}  // namespace

TEST_CASE("each level's search may be given a budget, after the rules or the alphabet") {
    constexpr text_result cut = validate_levels<hard_pack, validate_unique, classic, 500>;
    BOTH(cut.line() == 2);
    BOTH(cut.reason() == validate_unique(parse(hard_pack + 82).board(), classic, 500));
    BOTH(validate_levels<hard_pack, has_unique_solution, classic, 500>.reason().kind() ==
         fault::undecided);
    BOTH(static_cast<bool>(validate_levels<hard_pack, validate_unique, classic, 50'000'000'000>));
    BOTH(
        validate_levels<in_letters, validate_unique, four, alphabet::letters, 10>.reason().expected() ==
        10);
    BOTH(static_cast<bool>(
        validate_levels<in_letters, validate_unique, four, alphabet::letters, 100'000U>));
}
