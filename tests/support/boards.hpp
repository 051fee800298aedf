#ifndef SUDOKU_TESTS_BOARDS_HPP
#define SUDOKU_TESTS_BOARDS_HPP

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace test {

inline constexpr const char* puzzle_text =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
inline constexpr std::string_view puzzle = puzzle_text;
inline constexpr std::string_view solution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
inline constexpr std::string_view clashing =
    "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It has no solution, and stalls simple searches.
inline constexpr std::string_view stalling =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

template <class Cell, std::size_t Side = 9>
using grid = std::array<std::array<Cell, Side>, Side>;

/// A symbol for a cell, counted from 1 as in messages.
struct entry {
    std::size_t row;
    std::size_t column;
    char symbol;
};

/// The board that `text` spells, or a blank one, with some cells changed.
template <std::size_t Side = 9>
constexpr grid<char, Side> board_of(std::string_view text,
                                    std::initializer_list<entry> changes = {}) {
    grid<char, Side> board{};
    for (std::size_t index = 0; index < Side * Side; ++index) {
        board[index / Side][index % Side] = text.empty() ? '.' : text[index];
    }
    for (const entry& change : changes) board[change.row - 1][change.column - 1] = change.symbol;
    return board;
}

template <std::size_t Side = 9>
constexpr grid<char, Side> only(std::initializer_list<entry> entries) {
    return board_of<Side>("", entries);
}

/// A digit of a solved grid with boxes of this size.
constexpr int pattern(int row, int column, int box_rows, int box_columns) {
    return (row % box_rows * box_columns + row / box_rows + column) % (box_rows * box_columns) + 1;
}

}  // namespace test

#endif
