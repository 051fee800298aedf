// A jigsaw as text, for a terminal.
#include <algorithm>

#include "picture.hpp"

bool is_jigsaw(const picture& shown) {
    const auto usual = sudoku::sized(shown.side);
    return shown.corners.size() == 1 && shown.rows == shown.side && shown.columns == shown.side &&
           std::ranges::any_of(shown.squares, [&](const auto& one) {
               return one.second.region != -1 && one.second.region != usual.region_of(one.first);
           });
}

std::string with_regions(const picture& shown, std::string_view before, std::string_view after) {
    const auto region_at = [&](int row, int column) {
        const auto found = shown.squares.find({row, column});
        return found != shown.squares.end() ? found->second.region : -1;
    };
    const auto has_top = [&](int row, int column) {
        return region_at(row - 1, column) != region_at(row, column);
    };
    const auto has_left = [&](int row, int column) {
        return region_at(row, column - 1) != region_at(row, column);
    };

    std::string text;
    for (int row = 0; row <= shown.rows; ++row) {
        std::string borders;
        std::string cells;
        for (int column = 0; column <= shown.columns; ++column) {
            const bool is_across = has_top(row, column - 1) || has_top(row, column);
            const bool is_down = has_left(row - 1, column) || has_left(row, column);
            borders += " -|+"[(is_across ? 1 : 0) + (is_down ? 2 : 0)];
            cells += has_left(row, column) ? '|' : ' ';
            if (column == shown.columns) break;
            borders += has_top(row, column) ? "---" : "   ";
            if (row == shown.rows) continue;
            const bool is_marked = shown.marked.contains({row, column});
            cells.append(is_marked ? before : " ")
                .append(1, shown.squares.at({row, column}).symbol)
                .append(is_marked ? after : " ");
        }
        text += borders + '\n' + (row < shown.rows ? cells + '\n' : "");
    }
    return text;
}
