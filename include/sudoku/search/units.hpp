#ifndef SUDOKU_SEARCH_UNITS_HPP
#define SUDOKU_SEARCH_UNITS_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/search/model.hpp>

#include <cstdint>

// Rows, columns and regions in the model. Each is a unit: cells that hold every digit once.
SUDOKU_BEGIN_DETAIL

/// The cells are the lines of a band in order, and the term is how many lines there are. Where a
/// line crosses a box, a digit that either has nowhere else goes from the rest of both.
constexpr bool propagate_band(domains& scope, const int* terms) {
    const int lines = terms[0];
    const int width = scope.side / lines;
    const int count = scope.count;
    digit_bits* const options = scope.options;
    constexpr int most_lines = 6;  // of a band that fits in a constraint
    digit_bits crossings[most_lines * most_lines];
    digit_bits in_line[most_lines]{};
    digit_bits twice_in_line[most_lines]{};
    digit_bits in_box[most_lines]{};
    digit_bits twice_in_box[most_lines]{};
    digit_bits own = 0;
    for (int line = 0, at = 0; line < lines; ++line) {
        for (int box = 0, end = width + at; box < lines; ++box, end += width, own = 0) {
            while (at < end) own |= options[at++];
            crossings[line * lines + box] = own;
            twice_in_line[line] |= in_line[line] & own, in_line[line] |= own;
            twice_in_box[box] |= in_box[box] & own, in_box[box] |= own;
        }
    }
    scope.cost += count / costs::comparisons_in_a_unit;
    digit_bits news = 0;
    for (int line = 0; line < lines; ++line) {
        for (int box = 0; box < lines; ++box)
            news |= crossings[line * lines + box] & (twice_in_line[line] ^ twice_in_box[box]);
    }
    if (news == 0) return true;

    digit_bits line_claims[most_lines]{};
    digit_bits box_claims[most_lines]{};
    for (int nth = 0; nth < lines * lines; ++nth) {
        own = crossings[nth] &= ~(twice_in_line[nth / lines] & twice_in_box[nth % lines]),
        line_claims[nth / lines] |= own, box_claims[nth % lines] |= own;
    }
    for (int nth = 0; nth < lines * lines; ++nth) {
        own = (line_claims[nth / lines] | box_claims[nth % lines]) & ~crossings[nth] & news;
        for (int at = nth * width; own != 0 && at < (nth + 1) * width; ++at) {
            options[at] &= ~own;
            if (options[at] == 0) return false;
        }
    }
    return true;
}

/// Cuts the family of rows or columns that starts at this unit into bands. Its cells lie together
/// in the pool.
SUDOKU_COLD constexpr void add_bands(model& puzzle, int first_unit, int lines) {
    if (lines < 2 || lines == puzzle.side || lines * puzzle.side > max_constraint_cells) return;
    for (int line = 0; line < puzzle.side; line += lines) {
        const modeller among{puzzle, puzzle.cells_of(puzzle.constraints[first_unit + line]),
                             lines * puzzle.side};
        const constraint band = among.begin(constraint_kind::crossing, propagate_band);
        puzzle.push(lines);
        among.finish(band);
    }
}

SUDOKU_COLD constexpr void start_model(model& puzzle, int side, board_size size) {
    puzzle.side = side;
    puzzle.width = size.columns;
    puzzle.area = size.area();
    puzzle.words = (puzzle.area + 63) / 64;
    for (int index = 0; index < puzzle.area; ++index) {
        puzzle.cells[index] = {digits_up_to(side), none, none};
    }
    for (int word = 0; word < puzzle.area * puzzle.words; ++word) puzzle.peers[word] = 0;
    puzzle.budget_left -= puzzle.area * puzzle.words / costs::comparisons_in_a_unit;
}

/// Adds a family of a grid's units, given the unit of each of its cells.
SUDOKU_COLD constexpr void add_units(model& puzzle, cell corner, const std::uint8_t* unit_of) {
    int units[max_side][max_side];
    int sizes[max_side]{};
    for (int row = 0; row < puzzle.side; ++row) {
        const int first = index_of(corner, puzzle.width) + row * puzzle.width;
        for (int index = first; index < first + puzzle.side; ++index, ++unit_of)
            units[*unit_of][sizes[*unit_of]++] = index;
    }
    for (int unit = 0; unit < puzzle.side; ++unit)
        modeller{puzzle, units[unit], puzzle.side}.all_differ();
}

/// A hole is a cell with one digit, which nothing sees.
template <class Layout>
SUDOKU_COLD constexpr void model_layout(const Layout& layout, model& puzzle) {
    const auto& geometry = layout.geometry();
    const int side = geometry.side;
    const int families = layout.has_regions() ? 3 : 2;
    start_model(puzzle, side, size_of_board(geometry));
    puzzle.grids = grid_count(geometry);
    for (int index = 0; puzzle.area > side * side && index < puzzle.area; ++index) {
        if (grids_at(geometry, cell_at(index, puzzle.width)) == 0) puzzle.cells[index].allowed = 1;
    }
    std::uint8_t unit_of[most_cells];
    for (int nth = 0; nth < puzzle.grids * families; ++nth) {
        const int family = nth % families;
        for (int index = 0; index < side * side; ++index) {
            unit_of[index] = static_cast<std::uint8_t>(
                family == 0   ? index / side
                : family == 1 ? index % side
                              : layout.region_of({index / side, index % side}));
        }
        if constexpr (requires { layout.expect_regions(puzzle); }) {
            if (family == 2) layout.expect_regions(puzzle);
        }
        add_units(puzzle, corner_of(geometry, nth / families), unit_of);
    }
    puzzle.unit_count = puzzle.constraint_count;
    for (int rows = 0; rows < puzzle.unit_count; rows += families * side) {
        add_bands(puzzle, rows, geometry.box_rows);
        add_bands(puzzle, rows + side, geometry.box_columns);
    }
}

SUDOKU_END

#endif
