#include <sudoku/moves.hpp>
#include <sudoku/variants.hpp>

#include <set>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/random.hpp"
#include "../support/reference.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr digit_set digits(std::string_view listed) {
    std::uint32_t bits = 0;
    for (const char digit : listed) bits |= 1U << (digit - '1');
    return digit_set::from_bits(bits);
}

constexpr cell_set cells(const cell_list& listed) {
    cell_set set;
    for (const cell at : listed) set.insert(at);
    return set;
}

}  // namespace

TEST_CASE("candidates ignore the cell itself, and repeats elsewhere") {
    BOTH(candidates(puzzle, {0, 2}) == digits("124"));
    BOTH(candidates(solution, {0, 2}) == digits("4"));
    BOTH(candidates(board_of(puzzle, {{1, 3, '?'}}), {0, 2}) == digits("124"));
    BOTH(candidates(clashing, {4, 4}) == digits("5"));
    BOTH(candidates(only({{1, 1, '5'}, {9, 9, '5'}}), {4, 4}, classic.with(diagonals)) ==
         digits("12346789"));
    BOTH(candidates(only({{1, 1, '3'}}), {0, 1}, classic.with(thermo("r1c1 r1c2 r1c3"))) ==
         digits("45678"));
}

TEST_CASE("a digit can be placed as a number or as a symbol") {
    BOTH(can_place(puzzle, {0, 2}, 4));
    BOTH(can_place(puzzle, {0, 2}, '4'));
    BOTH(!can_place(puzzle, {0, 2}, 5));
    BOTH(can_place(only<16>({}), {15, 15}, 'g'));
}

TEST_CASE("bad input can place nothing") {
    BOTH(!can_place(only({}), {0, 0}, 0));
    BOTH(!can_place(only({}), {0, 0}, '.'));
    BOTH(!can_place(only({}), {0, 0}, 10));
    BOTH(!can_place(only({}), {0, 0}, 257));
    BOTH(!can_place(only({}), {0, 0}, -1));
    BOTH(candidates(only({}), {9, 0}).empty());
    BOTH(candidates(only({}), {0, -1}).empty());
    BOTH(candidates(only({{9, 9, '?'}}), {0, 0}).empty());
    BOTH(candidates(std::string_view{}, {0, 0}).empty());
    BOTH(candidates(puzzle, {0, 2}, classic.with(cage(99, "r9c1 r9c2"))).empty());
}

TEST_CASE("conflicts are the cells to highlight") {
    BOTH(conflicts(puzzle).empty());
    BOTH(conflicts(clashing) == cells("r1c1 r3c3 r4c1"));
    BOTH(conflicts(only({{2, 2, '?'}})) == cells("r2c2"));
    BOTH(conflicts(only({{1, 1, '3'}, {1, 3, '4'}}), classic.with(thermo("r1c1 r1c2 r1c3"))) ==
         cells("r1c1 r1c3"));
    BOTH(conflicts(only({{1, 1, '5'}, {5, 5, '1'}, {9, 9, '5'}}), classic.with(diagonals)) ==
         cells("r1c1 r9c9"));
}

TEST_CASE("a board that cannot be read never looks clean") {
    BOTH(conflicts(std::string_view{"..."}).size() == 81);
    BOTH(conflicts(puzzle, sized(0)).contains({0, 0}));
    BOTH(mistakes(puzzle, std::string_view{"..."}).size() == 81);
    BOTH(mistakes(std::string_view{"..."}, solution).size() == 81);
}

TEST_CASE("mistakes are the filled cells that differ") {
    BOTH(mistakes(puzzle, solution).empty());
    BOTH(mistakes(board_of(puzzle, {{1, 3, '2'}, {1, 4, '6'}, {9, 1, '?'}}), solution) ==
         cells("r1c3 r9c1"));
    BOTH(mistakes(only({{1, 1, '?'}}), only({{1, 1, '?'}})) == cells("r1c1"));
}

TEST_CASE("every violation is visited, in the order of validate") {
    const auto board = board_of(clashing, {{9, 1, '?'}});
    const auto rules = classic.with(even("r1c2"));
    std::vector<std::string> seen;
    for_each_violation(board, [&](const result& one) { seen.emplace_back(one.message()); }, rules);
    CHECK(seen ==
          std::vector<std::string>{"digit 8 repeats in box 1: r1c1 and r3c3",
                                   "digit 8 repeats in column 1: r1c1 and r4c1",
                                   "r9c1 holds '?', which is not a digit from 1 to 9 or a blank",
                                   "even 1 at r1c2 needs an even digit"});

    constexpr auto count = [](std::string_view text, int most) {
        int visits = 0;
        for_each_violation(text, [&](const result& /*one*/) { return ++visits < most; });
        return visits;
    };
    BOTH(count(puzzle, 9) == 0);
    BOTH(count(clashing, 9) == 2);
    BOTH(count(clashing, 1) == 1);
    BOTH(count("short", 9) == 1);
}

TEST_CASE("conflicts agree with the reference, and candidates with trying each digit") {
    test::random random{4};
    const auto rules = classic.with(anti_king, cage(12, "r1c1 r1c2 r2c1"), arrow("r5c5 r5c6 r6c7"),
                                    renban("r9c1 r9c2 r8c3"));
    for (int round = 0; round < 400; ++round) {
        const std::string sound =
            random.thinned(random.solved(), random.below(round % 2 == 0 ? 8 : 82));
        const std::string scribbled = random.scribbled(random.scribbled(sound));
        std::set<std::size_t> found;
        for (const cell at : conflicts(scribbled)) {
            found.insert(static_cast<std::size_t>(at.row) * 9 +
                         static_cast<std::size_t>(at.column));
        }
        REQUIRE(found == reference::conflicts(scribbled));

        for (const std::size_t index :
             {std::size_t{1}, std::size_t{41}, std::size_t{72}, random.below(81)}) {
            const cell at{static_cast<int>(index / 9), static_cast<int>(index % 9)};
            const digit_set plain = candidates(scribbled, at);
            const digit_set with_rules = candidates(sound, at, rules);
            for (char digit = '1'; digit <= '9'; ++digit) {
                std::string tried = scribbled;
                tried[index] = digit;
                REQUIRE(plain.contains(digit - '0') ==
                        !reference::conflicts(tried).contains(index));
                if (!is_valid(sound, rules)) continue;
                (tried = sound)[index] = digit;
                REQUIRE(with_rules.contains(digit - '0') == is_valid(tried, rules));
            }
        }
    }
}

TEST_CASE("the sets are standard ranges, and safe with any argument") {
    BOTH(std::ranges::forward_range<digit_set>);
    BOTH(std::ranges::forward_range<cell_set>);
    BOTH(std::ranges::forward_range<cell_list>);
    constexpr digit_set all = candidates(only<32>({}), {31, 31});
    BOTH(all.size() == 32);
    BOTH(all.bits() == 0xFFFF'FFFF);
    CHECK(cell_list{std::string{"r2c3"}.c_str()} == cell_list{{1, 2}});
    BOTH(cell_list{}.empty());
    BOTH(!all.contains(33));
    CHECK(std::vector<int>(all.begin(), all.end()).back() == 32);
    constexpr cell_set corners = cells("r32c32 r1c32 r1c1");
    CHECK(cell_list{corners} == cell_list{"r1c1 r1c32 r32c32"});
    BOTH(!corners.contains({32, 0}));
    BOTH(!cell_set{}.insert({-1, 0}));
}
