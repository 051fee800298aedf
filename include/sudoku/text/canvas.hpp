#ifndef SUDOKU_TEXT_CANVAS_HPP
#define SUDOKU_TEXT_CANVAS_HPP

#include <sudoku/core/geometry.hpp>
#include <sudoku/text/segment.hpp>
#include <sudoku/text/table.hpp>
#include <sudoku/text/titles.hpp>
#include <sudoku/text/word_list.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// Overlapping grids are written as the rows of their canvas, which differ in length where holes are
// left out. So they have their own reading of a list of words, and their own table.
SUDOKU_BEGIN_DETAIL

using canvas_words = word_list<max_side>;

/// Whether each word is a cell, and not each character.
constexpr bool is_word_by_word(const auto& words) {
    return words.is_empty() || 2 * words.lone_cells > words.words;
}

/// Such a field stands by itself, as each string of a list of rows does. Two characters may be a
/// number that is no digit.
constexpr bool is_field_of_many_cells(const auto& words) {
    return words.is_one_field() && !is_word_by_word(words) && words.count.size > 2;
}

/// Whether a word starts one after other fields, such as an id.
constexpr bool starts_canvas_field(const auto& before, const word& next, const notation& written) {
    return before.has_comma && !before.is_empty() && next.whole == '\0' && next.count.size > 2 &&
           !before.is_first_field_open() && !is_board(next, written);
}

/// A separator ends a field of many cells, but for a tab within a row.
constexpr bool stands_for_holes(const token& separator, const character_counts& field) {
    return separator.symbol == '\t' && field.letters == 0 && field.size < max_side;
}

constexpr bool could_be_an_id(const character_counts& field, const notation& written) {
    return field.size < written.side() || field.letters > 0;
}

/// Why some word is not made of cells, if one is not.
constexpr damage first_non_cell(const canvas_words& words) {
    if (is_word_by_word(words)) {
        if (words.lone_cells == words.words) return undamaged;
        if (is_damaged(words.odd_word)) return words.odd_word;
    }
    if (words.count.junk > 0) return words.count.first_junk;
    const bool has_other_fields = words.has_comma && !words.is_one_field();
    return is_word_by_word(words) || has_other_fields ? words.long_word : undamaged;
}

/// Far too long for a row.
constexpr bool is_meant_as_canvas(const canvas_words& words) {
    constexpr int two_rows = 2 * max_side;
    const board_signs& signs = words.signs;
    if (is_word_by_word(words) && words.places() > two_rows) return true;
    if (words.lone_cells == words.words) return false;
    const bool is_all_cells = words.count.junk == 0 && words.count.digits > 0;
    return signs.is_rounded || signs.loose_cells > two_rows ||
           ((is_all_cells || is_damaged(signs.board)) && words.count.size > two_rows);
}

/// Fills in all of a segment but its kind.
constexpr void describe_cells(const canvas_words& words, const notation& written,
                              segment<max_side>& out) {
    const character_counts& count = words.count;
    const bool is_by_word = is_word_by_word(words);
    out.start = words.start;
    out.end = words.end;
    out.error = first_non_cell(words);
    out.width = clamp_to<int>(is_by_word ? words.places() : count.size);
    out.bars = clamp_to<int>(words.bars + words.strokes);
    out.blanks = count.dashes > 0 ? blank_style::dashes : blank_style::written;
    out.is_terminated = is_by_word && words.ends_empty();
    out.is_worded = is_damaged(out.error) && is_worded(words, written.side());
    out.has_cells = count.digits > 0;
    const int cells = out.width < written.area() ? out.width : written.area();
    if (is_by_word) {
        words.copy_words(cells, out.symbols);
    } else {
        words.copy_characters(cells, out.symbols);
    }
}

/// Makes a segment of a list of words, as `reading` does for one grid. Any length may be a row:
/// only the table knows which row is due.
constexpr void read_on_canvas(const canvas_words& words, setting where, const notation& written,
                              segment<max_side>& out) {
    describe_cells(words, written, out);
    // Before a closing tag, a last separator is the row's end whatever the other fields hold.
    out.has_empty_fields = where != setting::tagged && out.width > words.words + 1;
    const character_counts& count = words.count;
    const bool is_ruler =
        where != setting::list && count.digits + count.junk == 0 && 2 * count.dashes > out.width;
    if (is_meant_as_canvas(words) && !is_ruler) {
        out.kind = segment_kind::board;
        if (is_damaged(out.error) && is_damaged(words.signs.board)) out.error = words.signs.board;
    } else if (where == setting::beside_board) {
        out.kind = segment_kind::nothing;
    } else if (out.width == 0) {
        const bool is_empty_line =
            where <= setting::quoted && words.start.column == 1 && !out.has_comment;
        out.kind = is_empty_line ? segment_kind::gap : segment_kind::nothing;
    } else if (is_ruler || words.is_empty()) {
        out.kind = segment_kind::faint;
    } else if (out.is_worded && words.signs.loose_cells - count.dashes < written.side()) {
        out.kind = segment_kind::boundary;
    } else {
        out.kind = segment_kind::row;
        const bool has_blanks = count.junk == 0 && count.dots > 1;
        const bool is_short =
            out.width < written.side() && words.commas + 1 < written.side() && out.bars == 0;
        out.may_be_title =
            (where > setting::line && is_short) || (where == setting::value && !has_blanks);
    }
}

/// Gathers rows into boards, with the calls of `table`. How many cells a row has shows how its
/// holes are written, and all the rows of a board must agree on that.
class canvas_table {
public:
    template <class Geometry>
    constexpr explicit canvas_table(const Geometry& geometry)
        : side_(geometry.side), size_(size_of_board(geometry)), lengths_(lengths_of(geometry)) {
        for (int row = 0; row < size_.rows; ++row) {
            cells_[row] = digits_up_to(size_.columns) & ~geometry.holes_in(row);
        }
    }

    constexpr bool ends_before(const segment_facts& next) const {
        if (grid_.height == 0 || next.kind == segment_kind::nothing) return false;
        if (grid_.height == size_.rows) return true;
        if (next.kind == segment_kind::board) {
            const bool follows_an_id = grid_.height == 1 && grid_.start.line == next.start.line;
            return !follows_an_id;
        }
        // A row of holes may be an empty line or an empty list. Else such a line ends a grid that
        // is not in bands.
        if (is_at_a_row_of_holes() && (next.kind == segment_kind::gap || next.wraps_table))
            return false;
        if (next.kind == segment_kind::gap) return grid_.height > side_ && !grid_.has_gap;
        return next.kind > segment_kind::board;
    }

    constexpr bool add(const segment<max_side>& next, found_board<max_side>& out) {
        if (grid_.height == 0 && next.kind == segment_kind::faint) {
            // What is passed over here may be the first row, unless it is drawn as a ruler.
            grid_.needs_rows_of_holes = next.bars == 0 && styles_with(next.width) != 0;
        }
        switch (next.kind) {
            case segment_kind::board: return add_board(next, out);
            case segment_kind::row: return add_row(next, out);
            case segment_kind::faint: return is_row_of_blanks(next) && add_row(next, out);
            case segment_kind::gap: add_gap(); return false;
            default: return false;
        }
    }

    constexpr bool close(found_board<max_side>& out) {
        if (grid_.height < size_.rows) {
            note({&why::grid_has_wrong_height, grid_.latest, grid_.height, size_.rows});
        }
        out.start = grid_.start;
        out.error = grid_.error;
        out.key = grid_.key;
        std::string_view::traits_type::copy(out.symbols, symbols_,
                                            static_cast<std::size_t>(size_.area()));
        last_line_ = grid_.latest.line;
        grid_ = {};
        return true;
    }

private:
    /// How holes are written. Spaces only keep cells apart, so holes that are spaces are left out.
    enum style : std::uint8_t { left_out, as_blanks, as_blanks_before_cells };

    /// What is known of the board in hand.
    struct progress {
        int height = 0;
        std::uint32_t styles = 0b111;  // a bit for each that all its rows fit
        text_place start{};
        text_place latest{};  // row
        damage error = undamaged;
        key_kind key = key_kind::none;
        bool has_gap = false;
        bool needs_rows_of_holes = false;  // they may not be left out
        bool has_dashes = false;           // for its blanks
        bool is_terminated = false;        // a separator ends each row, and adds no blank
    };

    /// The columns that the next row writes in a style, a bit for each.
    constexpr std::uint32_t columns_in(int how) const {
        const std::uint32_t cells = cells_[grid_.height];
        if (how == as_blanks) return digits_up_to(size_.columns);
        return how == left_out || cells == 0 ? cells : digits_up_to(highest(cells));
    }

    /// The styles in which the next row has this width, a bit for each.
    constexpr std::uint32_t styles_with(int width) const {
        std::uint32_t fitting = 0;
        for (const style how : {left_out, as_blanks, as_blanks_before_cells}) {
            if (static_cast<int>(count_of(columns_in(how))) == width) fitting |= 1U << how;
        }
        return fitting;
    }

    constexpr int first_style() const { return lowest(grid_.styles) - 1; }
    constexpr bool is_at_a_row_of_holes() const { return cells_[grid_.height] == 0; }

    constexpr int width_of(const row_facts& row) const {
        return row.width - (grid_.is_terminated && row.is_terminated ? 1 : 0);
    }

    /// Dashes or empty fields are a ruler, unless the rows above can take them.
    constexpr bool is_row_of_blanks(const row_facts& faint) const {
        return grid_.height > 0 && (styles_with(width_of(faint)) & grid_.styles) != 0 &&
               (faint.blanks != blank_style::dashes || grid_.has_dashes);
    }

    constexpr void note(const damage& error) {
        if (!is_damaged(grid_.error)) grid_.error = error;
    }

    constexpr void begin(const row_facts& first, bool fits_as_it_is) {
        grid_ = {.start = first.start,
                 .key = first.key,
                 .needs_rows_of_holes = grid_.needs_rows_of_holes};
        grid_.is_terminated = first.is_terminated && !first.has_empty_fields && !fits_as_it_is;
    }

    constexpr bool add_board(const segment<max_side>& board, found_board<max_side>& out) {
        begin(board, lengths_.has(board.width));
        const int cells = width_of(board);
        note(board.error);
        if (!lengths_.has(cells)) {
            note({&why::board_has_wrong_length, board.end, cells, lengths_.nearest_to(cells)});
        }
        for (const char* next = board.symbols; grid_.height < size_.rows;) {
            next = place(next, cells == size_.area() ? as_blanks : left_out);
        }
        return close(out);
    }

    constexpr bool add_row(const segment<max_side>& row, found_board<max_side>& out) {
        if (grid_.height == 0) {
            const bool is_remark = row.width < side_ && row.start.line == last_line_;
            if (row.may_be_title || is_remark) return false;
            begin(row, styles_with(row.width) != 0);
        }
        const int width = width_of(row);
        const bool may_be_holes = (grid_.styles & 1U << as_blanks) != 0 && width == size_.columns &&
                                  !row.has_cells && row.bars == 0;
        // Rows of holes are all written or all left out. Else they could make up for a lost row.
        while (is_at_a_row_of_holes() && !may_be_holes && !grid_.needs_rows_of_holes) {
            place("", left_out);
        }
        if (is_at_a_row_of_holes()) grid_.needs_rows_of_holes = true;

        note(row.error);
        if (const std::uint32_t fitting = styles_with(width) & grid_.styles; fitting != 0) {
            grid_.styles = fitting;
        } else {
            const bool mixes_styles = styles_with(width) != 0;
            note({mixes_styles ? &why::row_does_not_fit_the_grids : &why::row_has_wrong_length,
                  row.end, width, count_of(columns_in(first_style()))});
        }
        place(row.symbols, first_style());
        grid_.latest = row.start;
        grid_.has_dashes = grid_.has_dashes || row.blanks == blank_style::dashes;
        // So few cells start no grid, which would take the rows below out of step.
        return grid_.height == 1 && width < side_ && close(out);
    }

    /// A row with no cell of any grid may be an empty line.
    constexpr void add_gap() {
        if (grid_.height == 0) return;
        if (is_at_a_row_of_holes()) {
            place("", left_out);
        } else {
            grid_.has_gap = true;
        }
    }

    /// Fills the next row of the canvas, and gives where the symbols of the row after it start.
    constexpr const char* place(const char* next, int how) {
        const std::uint32_t written = columns_in(how);
        char* const row = &symbols_[std::ptrdiff_t{grid_.height} * size_.columns];
        for (int column = 0; column < size_.columns; ++column) {
            const char symbol = (written >> column & 1U) != 0 ? *next++ : '.';
            const bool is_hole = (cells_[grid_.height] >> column & 1U) == 0;
            row[column] = is_hole && symbol == '.' ? empty_hole : symbol;
        }
        ++grid_.height;
        return next;
    }

    int side_;
    board_size size_;
    board_lengths lengths_;
    std::uint32_t cells_[max_side + 1]{};  // of each row, a bit for each column that is no hole
    progress grid_{};
    std::int64_t last_line_ = 0;  // of the grid before
    char symbols_[max_side * max_side]{};
};

SUDOKU_END

#endif
