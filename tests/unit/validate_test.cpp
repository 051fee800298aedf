#include <sudoku/validate.hpp>

#include <algorithm>
#include <climits>
#include <set>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/random.hpp"
#include "../support/reference.hpp"

using namespace sudoku;
using namespace test;

TEST_CASE("a board is valid when no filled cell repeats") {
    BOTH(is_valid(board_of(puzzle)));
    BOTH(is_valid(board_of(solution)));
    BOTH(is_valid(only({})));
    BOTH(!is_valid(board_of(clashing)));
    BOTH(is_valid(only({{3, 3, '9'}, {4, 4, '9'}})));
    BOTH(require<validate(board_of(puzzle))>);
}

TEST_CASE("a repeat names its digit, its unit and both cells") {
    constexpr result outcome = validate(clashing);
    SAYS("digit 8 repeats in box 1: r1c1 and r3c3", validate(clashing));
    BOTH(outcome == validate(board_of(clashing)));
    BOTH(outcome.kind() == fault::repeated_digit);
    BOTH(outcome.rule() == "box");
    BOTH(outcome.index() == 0);
    BOTH(outcome.digit() == 8);
    BOTH(outcome.cells() == cell_list{{0, 0}, {2, 2}});
    BOTH(outcome.cells()[2] == cell{-1, -1});
    BOTH(outcome != result{});
    BOTH(validate(puzzle) == result{});
    SAYS("ok", validate(puzzle));
}

TEST_CASE("the first cell in reading order is reported, by row, then column, then box") {
    SAYS("digit 1 repeats in row 1: r1c1 and r1c2", validate(only({{1, 1, '1'}, {1, 2, '1'}})));
    SAYS("digit 1 repeats in column 9: r8c9 and r9c9", validate(only({{8, 9, '1'}, {9, 9, '1'}})));
    SAYS("digit 4 repeats in box 6: r4c7 and r6c9", validate(only({{4, 7, '4'}, {6, 9, '4'}})));
    SAYS("digit 2 repeats in row 5: r5c1 and r5c5",
         validate(only({{1, 5, '2'}, {5, 1, '2'}, {5, 5, '2'}})));
    BOTH(validate(only({{1, 1, '1'}, {1, 3, '?'}, {1, 5, '1'}})).kind() == fault::bad_cell);
    BOTH(validate(only({{1, 1, '1'}, {1, 3, '1'}, {1, 5, '?'}})).kind() == fault::repeated_digit);
    BOTH(validate(std::string_view{"11"}, sized(0)).kind() == fault::malformed_rule);
    BOTH(validate(std::string_view{"11"}).kind() == fault::wrong_size);
}

TEST_CASE("solved means valid and full") {
    BOTH(is_solved(solution));
    BOTH(!is_solved(puzzle));
    BOTH(!is_solved(board_of(solution, {{9, 9, '7'}})));
    SAYS("r1c3 is empty", validate_solved(puzzle));
    SAYS("r9c9 is empty", validate_solved(board_of(solution, {{9, 9, '0'}})));
    BOTH(validate_solved(clashing).kind() == fault::repeated_digit);
}

TEST_CASE("a solution keeps every given") {
    BOTH(is_solution_of(solution, board_of(puzzle)));
    BOTH(!is_solution_of(board_of(puzzle), board_of(solution)));
    SAYS("r1c3 holds 4, but its given is 2", validate_solution(solution, only({{1, 3, '2'}})));
    SAYS("r9c9 is empty, but its given is 9",
         validate_solution(board_of(puzzle, {{9, 9, '.'}}), puzzle));
    SAYS("r1c3 is empty", validate_solution(puzzle, puzzle));
    SAYS("in the puzzle, expected 81 cells, found 1",
         validate_solution(solution, std::string_view{"."}));
    BOTH(validate_solution(solution, only({{2, 2, 'x'}})).kind() == fault::bad_cell);
    BOTH(validate_solution(clashing, puzzle).kind() == fault::repeated_digit);
    BOTH(is_solution_of("1234341221434321", only<4>({{1, 1, '1'}})));
}

TEST_CASE("the accessors tell apart faults of one kind") {
    constexpr result in_answer = validate_solution(only({{2, 2, 'x'}}), puzzle);
    constexpr result in_puzzle = validate_solution(solution, only({{2, 2, 'x'}}));
    BOTH(in_answer.code() == "bad_symbol");
    BOTH(in_puzzle.code() == "bad_symbol");
    BOTH(!in_answer.in_puzzle());
    BOTH(in_puzzle.in_puzzle());
    BOTH(validate_solution(solution, only({{1, 3, '2'}})).code() == "changed_given");
    BOTH(validate_solution(only({}), only({{1, 3, '2'}})).code() == "erased_given");
    BOTH(result{}.code() == "passed");
}

TEST_CASE("the rule set chooses the size, and the data never does") {
    constexpr std::string_view four = "1234341221434321";
    SAYS("expected 81 cells, found 16", validate_solved(four));
    BOTH(is_solved(four, sized(4)));
    BOTH(is_solved(board_of<4>(four)));
    BOTH(is_solved("1", sized(1)));
    BOTH(is_solved("123231312", latin(3)));
    BOTH(!is_valid("123231321", latin(3)));
    BOTH(is_valid(only<6>({{1, 1, '1'}, {3, 2, '1'}})));
    BOTH(!is_valid(only<6>({{1, 1, '1'}, {3, 2, '1'}}), boxes(3, 2)));
    SAYS("digit 1 repeats in box 4: r3c4 and r4c6", validate(only<6>({{3, 4, '1'}, {4, 6, '1'}})));
    SAYS("digit 16 repeats in row 1: r1c1 and r1c16",
         validate(only<16>({{1, 1, 'G'}, {1, 16, 'g'}})));
    BOTH(validate(only<16>({{1, 1, 'H'}})).kind() == fault::bad_cell);
    BOTH(validate(only<4>({{1, 1, '5'}})).kind() == fault::bad_cell);
    BOTH(is_valid(only({{1, 1, '1'}, {2, 2, '1'}}), latin(9)));
    BOTH(!is_valid(only({{1, 1, '1'}, {2, 2, '1'}}), sized(9)));
}

TEST_CASE("every side has its usual boxes, or is prime") {
    const std::vector<std::pair<int, int>> usual{
        {1, 1}, {2, 2}, {2, 3},  {2, 4}, {3, 3}, {2, 5},  {3, 4}, {2, 7}, {3, 5}, {4, 4}, {3, 6},
        {4, 5}, {3, 7}, {2, 11}, {4, 6}, {5, 5}, {2, 13}, {3, 9}, {4, 7}, {5, 6}, {4, 8}};
    std::set<int> composite;
    for (const auto& box : usual) {
        composite.insert(box.first * box.second);
        CHECK(validate_solved(view{box.first * box.second, [&](int row, int column) {
                                       return pattern(row, column, box.first, box.second);
                                   }}));
    }
    for (int side = 1; side <= max_side; ++side) {
        CHECK((sized(side).side() == side) == composite.contains(side));
    }
}

TEST_CASE("a malformed size is a fault of its own") {
    SAYS("the side is 0, not 1 to 32", validate(puzzle, sized(0)));
    SAYS("the side is 33, not 1 to 32", validate(puzzle, latin(33)));
    SAYS("the side is -2147483648, not 1 to 32", validate(puzzle, sized(INT_MIN)));
    SAYS("a side of 7 is prime and has no boxes: use latin or jigsaw", validate(puzzle, sized(7)));
    SAYS("boxes of -3 by -3 do not make a side of 1 to 32", validate(puzzle, boxes(-3, -3)));
    BOTH(!is_valid(puzzle, sized((1LL << 32) + 9)));
    BOTH(!is_valid(puzzle, boxes(INT_MAX, INT_MAX)));
    BOTH(!is_valid(puzzle, boxes(6, 6)));
}

TEST_CASE("random boards of small sides get the verdict of the reference") {
    test::random random{11};
    for (int round = 0; round < 3000; ++round) {
        const std::size_t rows = 2 + random.below(2);
        const std::size_t columns = 2 + random.below(2);
        const std::string full = random.solved(rows, columns);
        const std::string text = random.scribbled(random.thinned(full, random.below(full.size())));
        REQUIRE(is_valid(text, boxes(rows, columns)) == reference::is_valid(text, rows, columns));
        REQUIRE(static_cast<bool>(validate(text, boxes(rows, columns))) ==
                reference::is_valid(text, rows, columns));
    }
}

TEST_CASE("the checks can be handed to algorithms") {
    constexpr std::array levels{board_of(puzzle), board_of(solution)};
    BOTH(std::ranges::all_of(levels, is_valid));
    BOTH(std::ranges::count_if(levels, is_solved) == 1);
}

TEST_CASE("find_invalid gives the first invalid board, or the end") {
    static constexpr std::array levels{board_of(puzzle), board_of(clashing), board{}};
    BOTH(find_invalid(levels) == levels.begin() + 1);
    BOTH(find_invalid(levels, latin(9)) == levels.begin() + 1);
    BOTH(find_invalid(levels, sized(4)) == levels.begin());
    std::vector<std::string> texts{std::string{puzzle}, std::string{solution}};
    CHECK(find_invalid(texts) == texts.end());
    texts.emplace_back("short");
    CHECK(*find_invalid(texts) == "short");
    BOTH(!std::is_invocable_v<decltype(find_invalid), std::vector<board>>);  // it would dangle
}

TEST_CASE("faults have distinct, stable names") {
    std::string names;
    for (int kind = 0; kind <= static_cast<int>(fault::bad_argument) + 1; ++kind) {
        names.append(name_of(static_cast<fault>(kind))).append(" ");
    }
    CHECK(names ==
          "none malformed_rule wrong_size ragged_row null_pointer bad_cell repeated_digit "
          "broken_rule changed_given empty_cell no_solution multiple_solutions "
          "redundant_given undecided bad_text bad_argument unknown ");
}

TEST_CASE("a message that is too long is cut, and says so") {
    message text;
    text.append(std::string(300, 'a'));
    CHECK(text.size() == message::capacity);
    CHECK(std::string{text.c_str()} == std::string(message::capacity - 3, 'a') + "...");
}

TEST_CASE("the version macros agree with meson.build") {
    CHECK(std::to_string(SUDOKU_VERSION_MAJOR) + '.' + std::to_string(SUDOKU_VERSION_MINOR) + '.' +
              std::to_string(SUDOKU_VERSION_PATCH) ==
          SUDOKU_PROJECT_VERSION);
}
