// A jigsaw as text, for a terminal.
#include <algorithm>

#include "picture.hpp"

namespace {

int region_at(const picture& shown, int row, int column) {
    const auto found = shown.squares.find({row, column});
    return found != shown.squares.end() ? found->second.region : -1;
}

bool has_top_border(const picture& shown, int row, int column) {
    return region_at(shown, row - 1, column) != region_at(shown, row, column);
}

bool has_left_border(const picture& shown, int row, int column) {
    return region_at(shown, row, column - 1) != region_at(shown, row, column);
}

std::string borders_above(const picture& shown, int row) {
    std::string line;
    for (int column = 0; column <= shown.columns; ++column) {
        const bool is_across =
            has_top_border(shown, row, column - 1) || has_top_border(shown, row, column);
        const bool is_down =
            has_left_border(shown, row - 1, column) || has_left_border(shown, row, column);
        line += is_across && is_down ? '+' : is_across ? '-' : is_down ? '|' : ' ';
        if (column < shown.columns) line += has_top_border(shown, row, column) ? "---" : "   ";
    }
    return line + '\n';
}

}  // namespace

bool is_jigsaw(const picture& shown) {
    const auto usual = sudoku::sized(shown.side);
    return shown.is_one_grid() && std::ranges::any_of(shown.squares, [&](const auto& one) {
               return one.second.region != -1 && one.second.region != usual.region_of(one.first);
           });
}

std::string with_regions(const picture& shown, std::string_view before, std::string_view after) {
    std::string text = borders_above(shown, 0);
    for (const auto& [at, square] : shown.squares) {
        const bool is_marked = shown.marked.contains(at);
        text += has_left_border(shown, at.row, at.column) ? '|' : ' ';
        text.append(is_marked ? before : " ")
            .append(1, square.symbol)
            .append(is_marked ? after : " ");
        if (at.column + 1 == shown.columns) text += "|\n" + borders_above(shown, at.row + 1);
    }
    return text;
}
