#include "boards.hpp"

int check_overlapping_grids(const options& chosen) {
    return check_files(chosen.grids.value_or(sudoku::samurai).with(chosen.rules), chosen);
}
