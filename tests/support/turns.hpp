#ifndef SUDOKU_TESTS_TURNS_HPP
#define SUDOKU_TESTS_TURNS_HPP

#include <sudoku/puzzle.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace test {

inline constexpr int turns = 8;

/// A 9x9 puzzle's text, turned or mirrored in one of those ways; way 0 leaves it as it is. None if
/// it has an item that goes by a direction, or a cell that is not named in full.
inline std::optional<std::string> turned(std::string_view written, int way) {
    std::string text;
    sudoku::write_puzzle_line(written, [&](char letter) { text += letter; });
    for (const char* item : {".Diagonal", ".DutchFlatmates", ".HiddenSkyscraper", ".Indexing",
                             ".Jigsaw", ".LittleKiller", ".NumberedRoom", ".PillArrow", ".Quad",
                             ".Replicate", ".Sandwich", ".Skyscraper", ".XSum"}) {
        if (text.find(item) != std::string::npos) return std::nullopt;
    }
    if (sudoku::parse_puzzle(text).puzzle().rules().side() != 9) return std::nullopt;

    const auto is_index = [](char letter) { return letter >= '1' && letter <= '9'; };
    for (std::size_t at = 0; at + 4 < text.size(); ++at) {
        char& row = text[at + 2];
        char& column = text[at + 4];
        if (text[at] != '~' || text[at + 1] != 'R' || text[at + 3] != 'C' || !is_index(row) ||
            !is_index(column))
            continue;
        if ((way & 1) != 0) row = static_cast<char>('1' + '9' - row);
        if ((way & 2) != 0) column = static_cast<char>('1' + '9' - column);
        if ((way & 4) != 0) std::swap(row, column);
    }
    return text;
}

}  // namespace test

#endif
