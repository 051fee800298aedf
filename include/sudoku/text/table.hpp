#ifndef SUDOKU_TEXT_TABLE_HPP
#define SUDOKU_TEXT_TABLE_HPP

#include <sudoku/text/titles.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The fourth stage of reading: from rows to boards.
SUDOKU_BEGIN_DETAIL

/// A blank in a hole of a canvas, which must not count among the cells left to fill.
inline constexpr char empty_hole = ' ';

/// A board as it was read, or what is wrong with it.
template <int Capacity>
struct found_board {
    text_place start{};
    damage error = undamaged;
    char symbols[std::size_t{Capacity} * Capacity]{};
    int blanks = 0;
    key_kind key = key_kind::none;
};

/// Gathers rows into boards. A full grid is held until what follows shows that it has no more rows,
/// so that a row too many or too few is an error and not a shifted board. Lines that may be titles
/// wait above the rows.
///
/// Its calls say whether they put something in `out`.
template <int Capacity>
class table {
public:
    constexpr explicit table(shape grid) : side_(grid.side) {}

    constexpr bool is_empty() const { return count_ == 0 && faint_count_ == 0; }

    /// Whether it must be closed before this segment.
    constexpr bool ends_before(const segment_facts& next) const {
        if (next.kind != segment_kind::row) return next.kind > segment_kind::row && !is_empty();
        if (count_ == 0) return false;
        if (is_foreign() && next.width == rows_[0].width) return false;
        if (repeats_ > 0) return true;
        if (height() == 0) {
            return next.may_be_title ? !is_like(rows_[0], next) : is_foreign(next.width);
        }
        return next.may_be_title &&
               (height() >= side_ || !continues_a_grid(next, last_gap_ == height(), side_));
    }

    constexpr bool add(const segment<Capacity>& next, found_board<Capacity>& out) {
        if (next.kind == segment_kind::board) return add_board(next, out);
        if (next.kind == segment_kind::row) return add_row(next, out);
        if (next.kind == segment_kind::faint) return add_faint(next, out);
        return next.kind == segment_kind::gap && add_gap(out);
    }

    constexpr bool close(found_board<Capacity>& out) {
        if (height() == side_ + 1 && is_header(rows_[titles_], false)) drop_header();
        adopt_empty_rows();
        const bool has_entry = height() > 0 || (titles_ > 0 && rows_[titles_ - 1].is_number);
        if (has_entry) return hand_over(height(), out);
        count_ = titles_ = repeats_ = faint_count_ = 0;
        return false;
    }

private:
    struct row : row_facts {
        char symbols[std::size_t{Capacity} + 1];
    };

    struct faint_line {
        text_place start;
        blank_style blanks;
        int bars;
        int rows_before;
    };

    constexpr int height() const { return count_ - titles_; }
    constexpr bool is_foreign(int width) const {
        return width >= smallest_grid && !is_about(width, side_);
    }
    /// Whether it holds only lines of one width, which may be a grid of another size.
    constexpr bool is_foreign() const { return count_ == 1 && is_foreign(rows_[0].width); }
    /// Whether the gaps cut the first grid into equal bands.
    constexpr bool is_in_bands() const { return last_gap_ > 0 && last_gap_ + band_ == side_; }

    constexpr void drop_header() {
        rows_[titles_++].has_cells = false;
        last_gap_ = 0;
        is_first_set_off_ = false;
    }

    constexpr bool add_board(const segment<Capacity>& board, found_board<Capacity>& out) const {
        out.start = board.start;
        out.error = board.error;
        out.key = board.key;
        const int area = side_ * side_;
        std::string_view::traits_type::copy(out.symbols, board.symbols,
                                            static_cast<std::size_t>(area));
        return true;
    }

    constexpr bool add_row(const segment<Capacity>& next, found_board<Capacity>& out) {
        if (is_foreign() && next.width == rows_[0].width) return add_foreign(next, out);
        if (next.blanks != blank_style::written && height() < side_) adopt_faint_lines(next.blanks);
        const bool names_columns =
            height() == 1 && next.width == side_ + 1 && rows_[titles_].counts_from >= 0;
        if (names_columns) drop_header();
        if (next.may_be_title && height() == 0) ++titles_;
        row& added = rows_[count_++];
        static_cast<row_facts&>(added) = next;
        for (int column = 0; column <= side_; ++column) {
            added.symbols[column] = next.symbols[column];
        }
        if (height() == 0 && are_rows(rows_[0], titles_, side_)) titles_ = faint_count_ = 0;

        if (height() == side_ + 1 && is_first_set_off_ && is_header(rows_[titles_], true)) {
            drop_header();
        }
        // Rows that run on past a full grid show that an odd gap inside it was where a grid ended.
        if (height() > side_ && last_gap_ > 0 && !is_in_bands()) return hand_over(last_gap_, out);
        return height() >= 2 * side_ && hand_over(side_, out);
    }

    /// They are only counted, until they make a square.
    constexpr bool add_foreign(const row_facts& next, found_board<Capacity>& out) {
        const int lines = ++repeats_ + 1;
        if (!next.may_be_title || next.is_number || are_rows(next, lines, side_)) titles_ = 0;
        rows_[0].is_number = false;
        return lines == next.width && hand_over(1, out);
    }

    /// Dashes between bars, right below a header that is empty or names the columns.
    constexpr bool is_markdown_ruler(const row_facts& next) const {
        if (next.blanks != blank_style::dashes || next.bars <= side_ || height() != 0) return false;
        if (faint_count_ > 0) {
            const faint_line& above = faint_[faint_count_ - 1];
            return above.blanks == blank_style::spaces && above.start.line + 1 == next.start.line;
        }
        return titles_ > 0 && rows_[titles_ - 1].bars == next.bars &&
               rows_[titles_ - 1].start.line + 1 == next.start.line;
    }

    constexpr bool add_faint(const segment<Capacity>& next, found_board<Capacity>& out) {
        if (is_markdown_ruler(next)) return false;
        bool is_row = height() == 0 && faint_count_ + 1 == side_ &&
                      next.blanks != blank_style::terminated_fields;
        for (int index = titles_; index < count_; ++index) {
            is_row = is_row || rows_[index].blanks == next.blanks;
        }
        if (is_row && repeats_ == 0) return add_row(next, out);
        if (height() < side_ && faint_count_ < side_) {
            faint_[faint_count_++] = {next.start, next.blanks, next.bars, height()};
        }
        return add_gap(out);
    }

    constexpr bool add_gap(found_board<Capacity>& out) {
        adopt_empty_rows();
        const bool follows_first_band_of_next = is_in_bands() && height() == side_ + band_;
        if (height() >= side_ && !follows_first_band_of_next) return close(out);
        // Grids in bands may have no gap between them.
        if (follows_first_band_of_next) hand_over(side_, out);
        if (last_gap_ == 0) band_ = height();
        if (height() != last_gap_ && height() != last_gap_ + band_) band_ = 0;
        if (height() == 1) is_first_set_off_ = true;
        last_gap_ = height();
        return follows_first_band_of_next;
    }

    /// Where a separator ends every row, a line of nothing else is a gap, unless the grid lacks
    /// just so many rows.
    constexpr void adopt_empty_rows() {
        if (faint_count_ == 0 || height() == 0) return;
        int rows = height();
        bool has_empty_fields = false;
        for (int index = titles_; index < count_; ++index) {
            if (!rows_[index].is_terminated) return;
            has_empty_fields = has_empty_fields || rows_[index].has_empty_fields;
        }
        for (int index = 0; index < faint_count_; ++index)
            rows += faint_[index].blanks == blank_style::terminated_fields ? 1 : 0;
        if (has_empty_fields && rows == side_) adopt_faint_lines(blank_style::terminated_fields);
    }

    /// The grid writes its blanks this way, so such faint lines were rows.
    constexpr void adopt_faint_lines(blank_style blanks) {
        while (faint_count_ > 0) {
            const faint_line latest = faint_[--faint_count_];
            if (latest.blanks != blanks) continue;
            const int place = titles_ + latest.rows_before;
            for (int index = count_++; index > place; --index) rows_[index] = rows_[index - 1];
            // An empty frame is also how Markdown writes a table with no header.
            const bool may_be_header = blanks == blank_style::spaces && latest.rows_before == 0;
            rows_[place] = {row_at(latest.start), {}};
            rows_[place].width = side_;
            rows_[place].bars = latest.bars;
            rows_[place].blanks = blanks;
            rows_[place].is_terminated = rows_[place].starts_empty =
                blanks == blank_style::terminated_fields;
            if (may_be_header) rows_[place].counts_from = 1;
            for (char& symbol : rows_[place].symbols) symbol = '.';
            is_first_set_off_ = may_be_header;
            last_gap_ = 0;
        }
    }

    /// Hands over the titles and the first `count` rows, as a board or as an error, and keeps the
    /// rest.
    constexpr bool hand_over(int count, found_board<Capacity>& out) {
        const int end = titles_ + count;
        const int missing = side_ - count;
        if (count > 0 && missing > 0 && missing <= titles_ && rows_[titles_ - 1].has_cells) {
            titles_ -= missing;  // they were its first rows
        }
        const row* const first = rows_ + titles_;
        const int rows = end - titles_;
        const bool starts_with_number =
            rows > 0 && first->is_number && (rows == 1 || rows == side_ + 1);
        const bool follows_number =
            titles_ > 0 && first[-1].is_number && !(first[-1].is_size && rows == side_);
        if (starts_with_number || follows_number) {
            out.start = first[starts_with_number ? 0 : -1].start;
            out.error = {&why::lone_number, out.start, 0, 0};
            out.key = key_kind::none;
        } else {
            join(first, rows, out);
        }
        count_ -= end;
        for (int index = 0; index < count_; ++index) rows_[index] = rows_[index + end];
        titles_ = repeats_ = last_gap_ = faint_count_ = 0;
        is_first_set_off_ = false;
        return true;
    }

    /// Whether a separator ends every row. Among empty fields it could as well make a last column
    /// that is empty, after labels or after a first column that is empty too.
    static constexpr bool are_terminated(const row* first, int rows, bool has_labels) {
        bool is_indented = true;
        bool has_empty_fields = false;
        for (const row* next = first; next != first + rows; ++next) {
            if (!next->is_terminated) return false;
            is_indented = is_indented && next->starts_empty;
            has_empty_fields = has_empty_fields || next->has_empty_fields;
        }
        return !is_indented && (!has_empty_fields || !has_labels);
    }

    /// The first damaged row's error, but for what all the rows explain: a separator at the end of
    /// each, or labels that rise.
    constexpr damage first_error(const row* first, int rows, bool& has_labels) const {
        int labelled = 0;
        for (int index = 0; index < rows; ++index)
            labelled +=
                first[index].label > (index > 0 ? first[index - 1].label : no_label) ? 1 : 0;
        if (are_terminated(first, rows, labelled == rows)) return undamaged;
        has_labels = rows > 1 && 4 * labelled >= 3 * rows;
        for (int index = 0; index < rows; ++index) {
            const row& one = first[index];
            if (has_labels && one.label > (index > 0 ? first[index - 1].label : no_label)) continue;
            if (is_damaged(one.error)) return one.error;
            // A frame that lost cells must not pass for one with a box in each compartment.
            const int bars = first[index > 0 ? index - 1 : rows - 1].bars;
            if (one.blanks == blank_style::spaces && one.bars < bars) {
                return {&why::row_has_wrong_length, one.start, one.bars - 1, side_};
            }
            if (has_labels) return {&why::row_has_wrong_length, one.start, side_ - 1, side_};
        }
        return undamaged;
    }

    constexpr void join(const row* first, int rows, found_board<Capacity>& out) const {
        bool has_labels = false;
        out.start = first->start;
        out.key = first->key;
        out.error = first_error(first, rows, has_labels);
        const int width = first->width;
        if (is_damaged(out.error)) {
            const bool is_square = rows + repeats_ == width && first[rows - 1].width == width;
            if (is_square && width != side_ && width >= smallest_grid) {
                out.error = {&why::other_size, out.start, width, side_};
            }
        } else if (rows != side_) {
            out.error = {&why::grid_has_wrong_height, first[rows < side_ ? rows - 1 : side_].start,
                         rows, side_};
        } else {
            for (int index = 0; index < side_ * side_; ++index) {
                out.symbols[index] =
                    first[index / side_].symbols[index % side_ + (has_labels ? 1 : 0)];
            }
        }
    }

    int side_;
    int count_ = 0;
    int titles_ = 0;    // how many of the first lines may be titles
    int repeats_ = 0;   // more lines like the only one held, which has a foreign width
    int last_gap_ = 0;  // how many rows came before the latest gap
    int band_ = 0;      // how many rows lie between gaps, or 0 if that varies
    int faint_count_ = 0;
    bool is_first_set_off_ = false;              // by a gap
    row rows_[3 * std::size_t{Capacity} + 4]{};  // titles, and two grids
    faint_line faint_[std::size_t{Capacity}]{};
};

SUDOKU_END

#endif
