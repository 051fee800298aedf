#ifndef SUDOKU_TEXT_GRIDS_COMMENTS_HPP
#define SUDOKU_TEXT_GRIDS_COMMENTS_HPP

#include <sudoku/text/containers/whole_puzzles.hpp>
#include <sudoku/text/grids/line.hpp>

#include <cstdint>
#include <utility>

// Comments are passed over, but the boards in them are counted, so that none is lost in silence.
SUDOKU_BEGIN_DETAIL

struct comment_count {
    std::int64_t boards = 0;
    std::int64_t rows = 0;
    std::int64_t latest_row = 0;  // its line

    /// It is spared the reading, which would use up the compilers' steps.
    static constexpr bool is_prose(std::string_view text, const notation& written) {
        std::int64_t room = 1;
        for (const char byte : text)
            room += written.cell_for(byte) != '\0' || is_separator(byte) ? 1 : 0;
        return room < written.side;
    }

    /// False if the comment is just what a board would be with '#' for its first cell.
    constexpr bool read(field_text text, auto& line, const notation& written) {
        const bool may_be_a_cell =
            text.place.column == 1 && text.bytes.starts_with('#') && !written.is_canvas();
        text.take(end_of_run(text.bytes, 0, [](char byte) { return byte == '#' || byte == '/'; }));
        if (is_whole_puzzle(trimmed(text.bytes))) return ++boards != 0;
        if (is_prose(text.bytes, written)) return true;

        const auto first_word = static_cast<std::int64_t>(written.end_of_cells(text.bytes, 0));
        int found = 0;
        int full = 0;
        do {
            line.read(text, true, written);
            found += line.has_board ? 1 : 0;
            full += line.has_board && line.word.digits == line.word.size ? 1 : 0;
        } while (!text.bytes.empty());
        const auto& cells = line.cells();
        const std::int64_t count = is_damaged(cells.error) || cells.is_gap ? 0 : cells.size;
        const bool lacks_one = first_word + 1 == written.area ||
                               count + (cells.cells[0] == ' ' ? 0 : 1) == written.area;
        if (may_be_a_cell && lacks_one && !cells.is_gap && written.side > 2) return false;
        if (found == 0 && written.is_row(count)) found = ends_grid(text.place.line, written);
        const bool is_one =
            (found == 2 && full == 1) || (found == 0 && count + 1 >= written.cell_count);
        boards += is_one ? 1 : found;
        return true;
    }

    /// 1 if the row on this line is a grid's last. A ruler may lie between rows.
    constexpr int ends_grid(std::int64_t line, const notation& written) {
        rows = line <= std::exchange(latest_row, line) + 2 ? rows + 1 : 1;
        return rows % written.size.rows == 0 ? 1 : 0;
    }
};

SUDOKU_END

#endif
