// What the compilers' default constexpr limits must allow.
#include <sudoku/sudoku.hpp>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr view largest{32, [](int row, int column) { return pattern(row, column, 4, 8); }};
constexpr view blank{32, [](int /*row*/, int /*column*/) { return 0; }};
constexpr view all_ones{32, [](int /*row*/, int /*column*/) { return 1; }};
constexpr view all_bad{32, [](int /*row*/, int /*column*/) { return 99; }};

/// The largest board in the longest common layout: a list of lists of quoted cells.
constexpr auto largest_as_json = [] {
    std::array<char, 32 * (32 * 5 + 2) + 2> text{};
    char* next = text.data();
    *next++ = '[';
    for (int row = 0; row < 32; ++row) {
        *next++ = '[';
        for (int column = 0; column < 32; ++column) {
            const char symbol = to_symbol(pattern(row, column, 4, 8));
            for (const char byte : {'"', symbol, '"', column < 31 ? ',' : ']', ' '}) *next++ = byte;
        }
        *next++ = row < 31 ? ',' : ']';
    }
    return text;
}();

}  // namespace

TEST_CASE("checks that do not search fit at the largest side") {
    BOTH(is_solved(largest));
    BOTH(validate_solution(largest, largest));
    BOTH(conflicts(largest).empty());
    BOTH(conflicts(all_ones).size() == 1024);
    BOTH(conflicts(all_bad).size() == 1024);
    BOTH(mistakes(largest, largest).empty());
    BOTH(candidates(largest, {31, 31}).size() == 1);
}

TEST_CASE("so does reading such a board") {
    BOTH(parse(largest_as_json.data(), sized(32)).board()[31][31] ==
         to_symbol(pattern(31, 31, 4, 8)));
}

TEST_CASE("so do the rules that cover the whole board, all at once") {
    constexpr auto rules =
        sized(32).with(diagonals, disjoint_groups, anti_knight, anti_king, non_consecutive);
    BOTH(is_valid(blank, rules));
    BOTH(conflicts(blank, rules).empty());
    BOTH(candidates(blank, {16, 16}, rules).size() == 32);
    BOTH(conflicts(all_ones, sized(32).with(anti_knight)).size() == 1024);
}

TEST_CASE("so does a large cage") {
    constexpr auto rules =
        sized(32).with(cage(300,
                            "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r1c10 r1c11 r1c12 "
                            "r1c13 r1c14 r1c15 r1c16 r1c17"));
    BOTH(candidates(only<32>({{1, 1, '9'}}), {0, 1}, rules).size() == 31);
}

TEST_CASE("hard puzzles are proved unique while compiling") {
    // Arto Inkala's of 2012, 2006 and 2010.
    BOTH(has_unique_solution(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."));
    BOTH(has_unique_solution(
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."));
    BOTH(has_unique_solution(
        "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."));
}
