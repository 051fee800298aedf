#ifndef SUDOKU_DETAIL_TEXT_DRAWING_HPP
#define SUDOKU_DETAIL_TEXT_DRAWING_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/board/geometry.hpp>
#include <sudoku/detail/text/notation.hpp>
#include <sudoku/rule.hpp>

#include <cstdint>
#include <string_view>

// Boards as text, written through `put(std::string_view)`.
SUDOKU_BEGIN_DETAIL

/// A bad cell is '?', which the parser refuses.
constexpr char shown_as(int digit, int side, alphabet symbols) {
    if (digit > side) return '?';
    return digit == 0 ? '.' : written_as(digit, symbols);
}

/// The size of a board, and the rows and columns that a line is drawn before: a bit for each.
struct outline {
    board_size size{};
    std::uint64_t above = 0;
    std::uint64_t left_of = 0;
};

constexpr outline outline_of(const auto& geometry) {
    outline lines{size_of_board(geometry)};
    for (int grid = 0; geometry.side != 0 && grid < grid_count(geometry); ++grid) {
        const cell corner = corner_of(geometry, grid);
        for (int row = 0; row <= geometry.side;
             row += geometry.box_rows != 0 ? geometry.box_rows : geometry.side)
            lines.above |= std::uint64_t{1} << (corner.row + row);
        for (int column = 0; column <= geometry.side;
             column += geometry.box_rows != 0 ? geometry.box_columns : geometry.side)
            lines.left_of |= std::uint64_t{1} << (corner.column + column);
    }
    return lines;
}

/// Draws symbols in which a hole is a space. Each cell takes three columns: its symbol between
/// spaces, or between the marks.
struct grid_drawer {
    const char* symbols;
    outline lines;
    const cell_set& marked;
    std::string_view before;
    std::string_view after;

    constexpr void draw(const auto& put) const {
        for (int row = 0; row <= lines.size.rows; ++row) {
            if ((lines.above >> row & 1U) != 0) {
                draw_line(
                    "+",
                    [&](int column) {
                        return is_shown({row - 1, column}) || is_shown({row, column});
                    },
                    [&](int /*column*/) { put("---"); }, put);
            }
            if (row == lines.size.rows) return;
            draw_line(
                "|", [&](int column) { return is_shown({row, column}); },
                [&](int column) { draw_cell({row, column}, put); }, put);
        }
    }

private:
    constexpr bool is_shown(cell at) const {
        return lines.size.has(at) && symbols[index_of(at, lines.size.columns)] != ' ';
    }

    constexpr void draw_cell(cell at, const auto& put) const {
        put(marked.contains(at) ? before : " ");
        put({symbols + index_of(at, lines.size.columns), 1});
        put(marked.contains(at) ? after : " ");
    }

    /// No line ends in spaces.
    constexpr void draw_line(std::string_view crossing, const auto& has_part, const auto& draw_part,
                             const auto& put) const {
        int end = lines.size.columns;
        while (end > 0 && !has_part(end - 1)) --end;
        for (int column = 0; end > 0 && column <= end; ++column) {
            if ((lines.left_of >> column & 1U) != 0)
                put(has_part(column - 1) || has_part(column) ? crossing : " ");
            if (has_part(column)) {
                draw_part(column);
            } else if (column < end) {
                put("   ");
            }
        }
        put("\n");
    }
};

SUDOKU_END

#endif
