#include <sudoku/moves.hpp>

#include <cstddef>
#include <set>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;
using namespace test;

namespace {

/// What the four operators and their assignments make of {a, b} and {b, c}.
template <class Set, class Member>
constexpr bool has_set_operators(Member a, Member b, Member c) {
    const Set left{a, b};
    const Set right{b, c};
    Set changed = left;
    return (left | right) == Set{a, b, c} && (left & right) == Set{b} &&
           (left ^ right) == Set{a, c} && (left - right) == Set{a} &&
           (changed |= right) == Set{a, b, c} && (changed &= right) == right &&
           (changed ^= left) == Set{a, c} && (changed -= left) == Set{c};
}

}  // namespace

TEST_CASE("a digit_set holds pencil marks") {
    digit_set marks{4, 9};
    CHECK(marks.insert('2'));
    CHECK(marks.erase(9));
    CHECK(!marks.erase(9));
    CHECK(marks == digit_set::from_bits(0b1010));
    BOTH(digit_set{'4', 'W'} == digit_set{32, 4});
    BOTH(digit_set{4, 32}.least() == 4);
    BOTH(digit_set{4, 32}.greatest() == 32);
    BOTH(digit_set{}.least() == 0);
    BOTH(digit_set{}.greatest() == 0);
    BOTH(has_set_operators<digit_set>(1, 5, 32));
}

TEST_CASE("what is no digit is never in a digit_set") {
    digit_set marks{4};
    for (const long long number : {0LL, -1LL, 33LL, (1LL << 32) + 4}) {
        CHECK(!marks.contains(number));
        CHECK(!marks.insert(number));
        CHECK(!marks.erase(number));
    }
    CHECK(!marks.insert('.'));
    CHECK(marks == digit_set{4});
}

TEST_CASE("contains agrees with can_place on every symbol") {
    BOTH(candidates(puzzle, {0, 2}).contains('4'));
    for (int byte = -128; byte < 128; ++byte) {
        const auto symbol = static_cast<char>(byte);
        const bool fits = symbol == '1' || symbol == '2' || symbol == '4';
        CHECK(candidates(puzzle, {0, 2}).contains(symbol) == fits);
        CHECK(can_place(puzzle, {0, 2}, symbol) == fits);
    }
    BOTH(can_place(puzzle, {0, 2}, std::byte{4}));
}

TEST_CASE("a cell_set has set operators, and cells are ordered as they are read") {
    BOTH(has_set_operators<cell_set>(cell{0, 0}, cell{3, 4}, cell{31, 31}));
    cell_set marked{{0, 1}, {2, 3}};
    CHECK(marked.erase({0, 1}));
    CHECK(!marked.erase({0, 1}));
    CHECK(!marked.erase({-1, 99}));
    CHECK(marked == cell_set{{2, 3}});
    BOTH(cell{0, 8} < cell{1, 0});
    BOTH(cell{1, 1} > cell{1, 0});
    const std::set<cell> ordered{{2, 0}, {0, 5}, {0, 1}};
    CHECK(cell_list{ordered} == cell_list{"r1c2 r1c6 r3c1"});
}
