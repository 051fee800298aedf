#ifndef SUDOKU_DETAIL_TEXT_DRAWING_HPP
#define SUDOKU_DETAIL_TEXT_DRAWING_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/text/notation.hpp>
#include <sudoku/rule.hpp>

#include <string_view>

// Boards as text, written through `put(std::string_view)`.
SUDOKU_BEGIN_DETAIL

/// A bad cell is '?', which the parser refuses.
constexpr char shown_as(int digit, int side, alphabet symbols) {
    if (digit > side) return '?';
    return digit == 0 ? '.' : written_as(digit, symbols);
}

constexpr void draw_ruler(shape boxes, const auto& put) {
    for (int column = 0; column < boxes.side; ++column) {
        put(column % boxes.box_columns == 0 ? "+---" : "---");
    }
    put("+\n");
}

/// Each cell takes three columns: its symbol between spaces, or between the marks.
constexpr void draw_grid(const char* symbols, shape boxes, const cell_set& marked,
                         std::string_view before, std::string_view after, const auto& put) {
    if (boxes.box_rows == 0) boxes.box_rows = boxes.box_columns = boxes.side;
    for (int row = 0; row < boxes.side; ++row) {
        if (row % boxes.box_rows == 0) draw_ruler(boxes, put);
        for (int column = 0; column < boxes.side; ++column) {
            const bool is_marked = marked.contains({row, column});
            if (column % boxes.box_columns == 0) put("|");
            put(is_marked ? before : " ");
            put({symbols + index_of({row, column}, boxes.side), 1});
            put(is_marked ? after : " ");
        }
        put("|\n");
    }
    draw_ruler(boxes, put);
}

SUDOKU_END

#endif
