#ifndef SUDOKU_DETAIL_SEARCH_UNIT_ORDER_HPP
#define SUDOKU_DETAIL_SEARCH_UNIT_ORDER_HPP

#include <sudoku/cell_list.hpp>
#include <sudoku/detail/search/modeller.hpp>

#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// Some cells, unit by unit of one family, the fullest first. Those that share a unit differ, which
/// bounds their sum and how often a digit occurs.
struct unit_order {
    int positions[max_constraint_cells]{};
    int units[max_constraint_cells]{};  // of each in this order
    int shared = 0;                     // pairs of cells in one unit

    SUDOKU_COLD constexpr unit_order(const modeller& among, int first_unit) {
        model& puzzle = among.puzzle;
        std::uint8_t place_of[most_cells]{};  // from 1, until it is taken
        for (int nth = 0; nth < among.count; ++nth)
            place_of[among.cells[nth]] = static_cast<std::uint8_t>(nth + 1);
        const auto members_of = [&](int unit) {
            return puzzle.cells_of(puzzle.constraints[first_unit + unit]);
        };
        int sizes[max_side]{};
        for (int unit = 0; unit < puzzle.side; ++unit) {
            for (int nth = 0; nth < puzzle.side; ++nth)
                sizes[unit] += place_of[members_of(unit)[nth]] != 0 ? 1 : 0;
        }
        int taken = 0;
        for (int round = 0; round < puzzle.side; ++round) {
            int fullest = 0;
            for (int unit = 1; unit < puzzle.side; ++unit)
                fullest = sizes[unit] > sizes[fullest] ? unit : fullest;
            for (const int* next = members_of(fullest); sizes[fullest] > 0; ++next) {
                if (place_of[*next] == 0) continue;
                shared += --sizes[fullest], units[taken] = fullest,
                                            positions[taken++] = place_of[*next] - 1;
                place_of[*next] = 0;
            }
        }
        for (int nth = 0; nth < among.count; ++nth) {  // those in another grid
            if (place_of[among.cells[nth]] != 0)
                units[taken] = puzzle.side + nth, positions[taken++] = nth;
        }
        puzzle.looks_left -= 4 * puzzle.side * puzzle.side + 2 * among.count;
    }
};

SUDOKU_END

#endif
