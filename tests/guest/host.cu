// Host code in a file that nvcc compiles.
#include <sudoku/sudoku.hpp>

#include "../support/boards.hpp"
#include "everything.cpp"

struct rising_start {
    static constexpr std::string_view name = "rising start";
    static constexpr auto rises = sudoku::related{[](int a, int b) { return a < b; }};

    static constexpr void constraints(sudoku::shape /*geometry*/, const auto& add) {
        add(sudoku::cell_list{"r1c1 r1c2"}, rises);
    }
};

static_assert(sudoku::require<sudoku::validate(test::puzzle)>);
static_assert(sudoku::require<sudoku::validate_solved(test::solution)>);

int main() {
    const auto rules = sudoku::classic.with(rising_start{}, sudoku::whisper("r9c1 r9c2"));
    const bool is_right = sudoku::validate(test::puzzle, rules).rule() == "rising start";
    return is_right && check_everything(test::puzzle_text, sudoku::validate(test::clashing)) ? 0 : 1;
}
