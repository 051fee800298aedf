#ifndef SUDOKU_DETAIL_RULES_WORKBENCH_HPP
#define SUDOKU_DETAIL_RULES_WORKBENCH_HPP

#include <sudoku/detail/base/digit_bits.hpp>

SUDOKU_BEGIN_DETAIL

/// The options of one constraint's cells, while they are narrowed.
struct workbench {
    digit_bits* options;
    int count;
    int side;
    digit_bits needed = 0;  // digits that must go in one of the open cells
    int looks = 0;          // the work done, in looks at a cell, beyond one at each
};

/// Takes options away, or gives false if the cells cannot be completed. It leaves no cell empty
/// unless it gives false, and is exact on full cells. `terms` are the constraint's numbers.
using narrower = bool (*)(workbench&, const int* terms);

SUDOKU_END

#endif
