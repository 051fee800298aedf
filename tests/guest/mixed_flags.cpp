// Linked with a copy of everything.cpp built for a wider CPU, which must never run.
#include <sudoku/validate.hpp>

#include "../support/boards.hpp"
#include "everything.hpp"

int main(int argc, char** /*argv*/) {
    const auto check = argc > 1 ? check_on_a_wide_cpu : check_everything;
    return check(test::puzzle_text, sudoku::validate(test::clashing)) ? 0 : 1;
}
