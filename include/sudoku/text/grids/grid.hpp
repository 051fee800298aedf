#ifndef SUDOKU_TEXT_GRIDS_GRID_HPP
#define SUDOKU_TEXT_GRIDS_GRID_HPP

#include <sudoku/text/grids/spelling.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// From rows to boards, for one grid and for overlapping ones.
SUDOKU_BEGIN_DETAIL

/// A board as it was read, or what is wrong with it.
template <int Capacity>
struct found_board {
    text_place start;
    damage error;
    bool is_full;
    bool is_remark;  // it stands among other text
    bool is_text;    // it has no cells, but stands in for a whole puzzle or its solution
    char cells[std::size_t{Capacity} * Capacity];

    /// Makes them all '.'. Zeros beside other blanks, with no top digit, may be the first digit of
    /// another alphabet.
    constexpr void settle_blanks(const notation& written) {
        bool has_zero = false;
        bool has_other = false;
        bool has_top = false;
        for (int at = 0; at < written.area; ++at) {
            has_top = has_top || cells[at] == symbol_of(written.side);
            if (is_digit(cells[at])) continue;
            if (!written.is_hole(at)) (cells[at] == '0' ? has_zero : has_other) = true;
            cells[at] = '.';
        }
        is_full = !has_zero && !has_other;
        if (has_zero && has_other && !has_top)
            error = {&why::other_alphabet, start, 0, written.side};
    }
};

/// A full grid is held until what follows shows that it has no more rows, so that a row too many or
/// too few is an error and not a shifted board. A board goes to `put(write)`, where
/// `write(found_board&)` fills it in.
template <int Capacity>
class grid_builder {
public:
    constexpr bool is_empty() const { return count_ == 0; }
    constexpr int height() const { return height_; }
    constexpr bool is_plain() const { return height_ > 0 && row_at(0).is_plain; }
    constexpr bool could_be_an_id() const { return height_ > 0 && row_at(0).is_number; }
    constexpr void drop_first() { erase(index_of(0) + 1); }

    /// A line with only dashes or unwritten blanks is faint: it may be a ruler or a gap.
    static constexpr bool is_faint(const spelling_facts& line, const notation& written) {
        const bool fits =
            written.is_row(line.size) || (line.is_terminated && written.is_row(line.size - 1));
        return fits && line.label == 0 && line.unwritten + line.dashes == line.size &&
               (line.dashes == 0 || line.is_gap);
    }

    constexpr void add(const spelling<Capacity>& line, bool is_plain, const notation& written,
                       const auto& put) {
        const row next = row_of(line, is_plain, written);
        if (next.is_faint && count_ - height_ >= written.size.rows) return add_gap(written, put);
        if (next.is_heading && !next.is_faint && is_plain && height_ == full_height(written))
            close(written, put);
        // A heading is one if the row below it is of another kind.
        if (height_ == 1 && !next.is_faint && row_at(0).is_heading && !are_alike(row_at(0), next))
            drop_first();
        rows_[count_] = next;
        rows_[count_++].follows_gap = std::exchange(has_gap_, false);
        recount(0);
        if (is_ruler(next)) return end_band(written, put);

        const int full = full_height(written);
        if (height_ <= full) return;
        // Numbers from 1 could be a true row, and so could Markdown's empty header, unless set off.
        const std::uint32_t gaps = gaps_before(full);
        const int from = row_at(0).counts_from;
        if (height_ == full + 1 && (from == 0 || (from == 1 && (gaps & 2U) != 0)))
            return drop_first();
        // Rows that run on past a full grid show that an odd gap inside it was where a grid ended.
        if (band_in(gaps, full) == 0 && (!written.is_canvas() || count_of(gaps) == 1))
            return hand_over(highest(gaps) - 1, written, put);
        if (height_ >= 2 * full) hand_over(full, written, put);
    }

    /// A field may have a gap after every row, as YAML's quotes do. Then only a wider one ends a
    /// grid, and a row too many does not start the next.
    constexpr void add_gap(const notation& written, const auto& put) {
        const bool is_wide = std::exchange(has_gap_, true);
        const bool is_double_spaced = count_ > 1 && !rows_[0].is_plain && rows_[1].follows_gap &&
                                      rows_[count_ - 1].follows_gap;
        if (is_double_spaced && (!is_wide || height_ > full_height(written))) return;
        if (count_ > 0) end_band(written, put);
    }

    constexpr void close(const notation& written, const auto& put) {
        adopt_faint_rows(full_height(written));
        if (height_ > 0) hand_over(height_, written, put);
        erase(count_);
    }

private:
    /// The kinds of blank, a bit for each. A line of one empty field too many has a margin.
    static constexpr std::uint8_t written_blanks = 1;
    static constexpr std::uint8_t dashes = 2;
    static constexpr std::uint8_t unwritten = 4;
    static constexpr std::uint8_t margin = 8;
    static constexpr std::uint8_t joined_dashes = 16;  // in one word

    /// With default member values, Clang would spell out each unused row in each stage of a level
    /// file.
    struct row {
        text_place start;
        damage error;  // with no cause, it has the place of the row's end
        int width;     // a label is one place, and so is an empty field at the end
        int label;
        std::int16_t frame;
        std::int16_t counts_from;  // the digit from which its cells count up, or -1
        std::uint8_t blanks;
        bool is_faint : 1;
        bool is_heading : 1;
        bool is_spaced : 1;
        bool is_terminated : 1;
        bool is_number : 1;
        bool is_plain : 1;
        bool follows_gap : 1;
        char cells[std::size_t{Capacity} + 2];  // NUL for a label that is no cell
    };

    /// Which columns of the rows are cells.
    struct layout {
        holes style;
        int labels;  // 1 if the first is not
        int ends;    // 1 if the last is not
    };

    static constexpr row row_of(const spelling<Capacity>& line, bool is_plain,
                                const notation& written) {
        row made{};
        const int first = line.label > 0 ? 1 : 0;
        made.start = line.start;
        made.error = is_damaged(line.error) ? line.error : damage{nullptr, line.end, 0, 0};
        made.width = clamp_to<int>(first + line.size);
        made.label = line.label;
        made.frame = clamp_to<std::int16_t>(line.frame != 0 ? line.frame : max_side);
        made.cells[0] = line.label_cell;
        for (int at = first; at < made.width && at < Capacity + 2; ++at)
            made.cells[at] = line.cells[at - first];
        made.is_faint = is_faint(line, written);
        made.is_spaced = line.is_spaced;
        made.is_terminated = line.is_terminated;
        made.is_number = line.parts == 1 && line.unwritten == 0 && line.could_be_a_number();
        made.is_plain = is_plain;
        made.counts_from = static_cast<std::int16_t>(
            made.is_faint && line.is_spaced ? 1 : counts_from(line, written.side));
        const bool is_id = written.is_canvas() && made.is_number && line.size == written.side;
        made.is_heading = line.is_heading || is_id || made.counts_from >= 0;
        if (line.size > line.digits + line.dashes + line.unwritten + line.junk)
            made.blanks |= written_blanks;
        if (line.dashes > 0) made.blanks |= line.parts > 1 ? dashes : joined_dashes;
        if (line.unwritten > (line.is_terminated ? 1 : 0)) made.blanks |= unwritten;
        if (made.is_faint && !written.is_row(line.size)) made.blanks = margin;
        return made;
    }

    static constexpr int counts_from(const spelling<Capacity>& line, int side) {
        if (line.label > 0 || line.size < side || line.size > side + 1 || side < smallest_grid)
            return -1;
        const char* const cells = line.cells + (line.cells[0] == ' ' ? line.size - side : 0);
        const int from = cells[0] == '1' ? 1 : 0;
        for (int at = 0; at < side; ++at) {
            if (cells[at] != (from + at == 0 ? '0' : symbol_of(from + at))) return -1;
        }
        return from;
    }

    static constexpr bool are_alike(const row& one, const row& next) {
        const bool goes_on = one.label == 0 ? next.label == 0 : next.label > one.label;
        return one.width == next.width &&
               (goes_on || (one.cells[0] > ' ' && next.cells[0] != '\0'));
    }

    /// A faint line is a row only if the grid writes its blanks that way.
    constexpr bool is_ruler(const row& one) const {
        return one.is_faint && (blanks_ & one.blanks) == 0;
    }

    constexpr void recount(unsigned more_blanks) {
        blanks_ = more_blanks;
        height_ = 0;
        for (int at = 0; at < count_; ++at) blanks_ |= rows_[at].is_faint ? 0U : rows_[at].blanks;
        for (int at = 0; at < count_; ++at) height_ += is_ruler(rows_[at]) ? 0 : 1;
    }

    /// Or if the grid writes none, and lacks just so many rows. Dashes must then be all of it.
    constexpr void adopt_faint_rows(int full) {
        if (height_ == count_ || height_ >= full ||
            (blanks_ & (written_blanks | dashes | joined_dashes)) != 0)
            return;
        recount(height_ == 0 ? dashes | joined_dashes : unwritten | margin);
        if (height_ != full) recount(0);
    }

    constexpr int index_of(int nth_row) const {
        int at = 0;
        while (is_ruler(rows_[at]) || nth_row-- > 0) ++at;
        return at;
    }
    constexpr const row& row_at(int nth) const { return rows_[index_of(nth)]; }

    constexpr void erase(int end) {
        count_ -= end;
        for (int at = 0; at < count_; ++at) rows_[at] = rows_[at + end];
        recount(0);
    }

    /// Rows that are all holes are all written, as blanks, or all left out, as in a frame of boxes.
    constexpr int full_height(const notation& written) const {
        if (written.first_hole_row >= height_) return written.size.rows;
        const row& one = row_at(written.first_hole_row);
        const std::string_view cells{one.cells, static_cast<std::size_t>(written.size.columns)};
        const bool is_written = one.width >= written.size.columns && 2 * one.frame > one.width &&
                                cells.find_first_not_of(".0- ") == absent;
        return is_written ? written.size.rows : written.solid_rows;
    }

    /// A bit for each of the first rows that follows a gap or a ruler, but for the very first.
    constexpr std::uint32_t gaps_before(int end) const {
        std::uint32_t gaps = 0;
        for (int nth = 1; nth < end; ++nth) {
            if (row_at(nth).follows_gap || index_of(nth) > index_of(nth - 1) + 1) gaps |= 1U << nth;
        }
        return gaps;
    }

    /// The height of the equal bands that gaps cut a grid into, or 0.
    static constexpr int band_in(std::uint32_t gaps, int full) {
        const int band = gaps != 0 ? lowest(gaps) - 1 : full;
        for (int at = band; at < full; at += band) gaps ^= 1U << at;
        return gaps == 0 && full % band == 0 ? band : 0;
    }

    /// Grids in bands may have no gap between them. The holes of a canvas make its bands uneven.
    constexpr void end_band(const notation& written, const auto& put) {
        const int full = full_height(written);
        adopt_faint_rows(full);
        if (height_ < full) return;
        const int band = band_in(gaps_before(full), full);
        const bool is_in_next =
            height_ > full && (height_ == full + band || (band == 0 && written.is_canvas()));
        is_in_next ? hand_over(full, written, put) : close(written, put);
    }

    /// A lone heading is no grid. In a container it takes two rows, and more than 20 figures.
    constexpr void hand_over(int rows, const notation& written, const auto& put) {
        const int full = full_height(written);
        const int end = index_of(rows - 1) + 1;
        for (int at = 0, kept = 0; at < end; ++at) {
            if (!is_ruler(rows_[at])) rows_[kept++] = rows_[at];
        }
        const row& first = rows_[0];
        const bool is_title = rows == 1 && first.is_heading && first.label > 0;
        const int few = first.is_number && rows_[rows - 1].is_number ? 20 / written.side : 1;
        if (!is_title && (first.is_plain || rows > few || rows == full)) {
            put([&](found_board<Capacity>& made) {
                made.start = first.start;
                join(rows < full ? rows : full, full, written, made);
                if (is_damaged(made.error)) return;
                if (rows == full) return made.settle_blanks(written);
                made.error = {&why::grid_has_wrong_height,
                              rows_[rows < full ? rows - 1 : full].start, rows, full};
            });
        }
        erase(end);
    }

    /// Takes the layout that most rows fit. Among empty fields, a separator at the end of each row
    /// may as well make a last column that is empty: after labels, or after an empty first column.
    constexpr void join(int rows, int full, const notation& written,
                        found_board<Capacity>& made) const {
        bool is_indented = !written.is_canvas();
        for (int at = 0; at < rows; ++at) is_indented = is_indented && rows_[at].cells[0] == ' ';
        const int labels_first = (blanks_ & unwritten) != 0 ? 3 : 0;
        layout best{};
        for (int nth = 0, most = rows > 1 ? rows / 2 : 1; nth < (written.is_canvas() ? 12 : 4);
             ++nth) {
            const int extra = nth % 4 % 3 != 0 ? nth % 4 ^ labels_first : nth % 4;
            const layout how{static_cast<holes>(nth / 4), extra / 2, extra % 2};
            const int fitting =
                how.ends == 1 && is_indented ? 0 : lay_out(rows, full, how, written, made);
            if (fitting <= most) continue;
            if (fitting == rows) return;
            best = how;
            most = fitting;
        }
        lay_out(rows, full, best, written, made);
    }

    /// Puts the rows in their places, and notes the first fault. Gives how many fit the layout.
    constexpr int lay_out(int rows, int full, layout how, const notation& written,
                          found_board<Capacity>& made) const {
        int fitting = 0;
        made.error = {};
        for (int line = 0, at = 0; line < written.size.rows; ++line) {
            if (written.row_columns[line] == 0 && full < written.size.rows) {
                written.place("", line, holes::left_out, made.cells);
            } else if (at < rows) {
                const row& one = rows_[at];
                const row& above = rows_[(at + rows - 1) % rows];
                const auto cells = static_cast<int>(count_of(written.columns_of(line, how.style)));
                const damage misfit =
                    misfit_of(one, at++ > 0 ? above.label : 0, above.frame, how, cells, written);
                fitting += is_damaged(misfit) ? 0 : 1;
                if (!is_damaged(made.error))
                    made.error = is_damaged(one.error) ? one.error : misfit;
                if (!is_damaged(made.error))
                    written.place(one.cells + how.labels, line, how.style, made.cells);
            }
        }
        return fitting;
    }

    /// Labels must rise. A frame that lost cells must not pass for one with a box in each
    /// compartment.
    static constexpr damage misfit_of(const row& one, int label_above, int frame_above, layout how,
                                      int cells, const notation& written) {
        const text_place end = one.error.where;
        const int found = one.width - how.labels - how.ends;
        if (one.is_number && one.width < written.side - 1)
            return {&why::lone_number, one.start, 0, 0};
        if (one.is_spaced && one.frame < frame_above)
            return {&why::row_has_wrong_length, one.start, one.frame - 1, cells};
        if (found != cells && written.is_row(found))
            return {&why::row_does_not_fit_the_grids, end, found, cells};
        const bool starts_well =
            how.labels == 1 ? one.label > label_above : one.label == 0 || one.cells[0] != '\0';
        if (found == cells && starts_well && (how.ends == 0 || one.is_terminated)) return {};
        return miscount(why::row_has_wrong_length, end, found != cells ? found : one.width, cells);
    }

    row rows_[3 * std::size_t{Capacity} + 1]{};  // two grids, and faint lines
    int count_ = 0;
    int height_ = 0;       // of those that are no rulers
    unsigned blanks_ = 0;  // that they have
    bool has_gap_ = false;
};

SUDOKU_END

#endif
