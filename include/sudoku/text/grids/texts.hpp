#ifndef SUDOKU_TEXT_GRIDS_TEXTS_HPP
#define SUDOKU_TEXT_GRIDS_TEXTS_HPP

#include <sudoku/text/containers/scanner.hpp>
#include <sudoku/text/grids/comments.hpp>
#include <sudoku/text/grids/grid.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// The second layer: the texts of fields to boards. Fields that follow each other and are each a
// cell, or each a row, are one text. Such a run belongs to the innermost scope that has all of it.
SUDOKU_BEGIN_DETAIL

/// What a text has besides any board.
enum class content : std::uint8_t {
    nothing,
    cells,
    words,
    words_and_digits,  // as a title may
    fields,            // words and digits that start with a figure, or have a separator
    sentence,
    small_board,  // of side 4, which could be an id
};

/// For a text that is not read as cells.
constexpr content content_passed_over(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || is_named_blank(text)) return content::nothing;
    return text.find(' ') != text.rfind(' ') ? content::sentence : content::cells;
}

/// `Sink` takes `slot()` and then `add(depth)` for each board, and `note(content)` for other text.
template <int Capacity, class Sink>
class texts {
public:
    notation written;
    Sink sink{};
    comment_count comments{};

    constexpr texts(const auto& geometry, alphabet symbols) : written(geometry, symbols) {}

    constexpr bool is_idle() const { return rows_.is_empty() && pieces_ == 0; }

    constexpr void open(const event& next) {
        const bool is_field = next.scope != scope_kind::attribute;
        const bool is_named = next.name.id != 0;
        const bool has_meaning = is_field && next.name.means != meaning::none;
        if (next.scope >= scope_kind::line || has_meaning) end_cells();
        if (has_meaning || (is_named && rows_.is_plain())) end_rows();
        scope& outer = scopes_[depth_++];
        outer.is_empty = outer.is_empty && !is_field;
        const std::uint16_t inherited = next.scope == scope_kind::line ? plain_stem : outer.stem;
        scopes_[depth_] = {is_named ? next.name.stem : inherited, next.scope, 0, is_named, true};
        place_ = next.place;
    }

    /// An element with nothing in it is a blank. A lone cell or row may be joined by its
    /// neighbours, and plain rows by those that are indented less.
    constexpr void close() {
        const scope& own = scopes_[depth_];
        if (own.is_empty && own.kind == scope_kind::element) add_piece(1, place_).add(' ');
        if (pieces_ > 0 && cells_depth_ == depth_) {
            const bool is_lone = pieces_ == 1 && own.kind < scope_kind::line && own.rows == 0;
            const bool may_join = (cells_.size == 1 || !own.is_named) &&
                                  scopes_[depth_ - 1].kind > scope_kind::section;
            if (!is_lone || !may_join) end_cells();
            --cells_depth_;
        }
        if (own.rows > 1 && (!rows_.is_plain() || rows_.height() >= written.size.rows)) end_rows();
        --depth_;
    }

    /// Takes a line of a text, or as much as ends with a board.
    constexpr void read(field_text& text, bool is_wrapped) {
        const std::string_view bytes = text.bytes;
        const bool is_first = !std::exchange(is_in_text_, false);
        if (is_first && bytes.size() == static_cast<std::size_t>(written.area) && read_bare(text))
            return;
        const bool follows_board = !is_first && line_.has_board;
        scope& own = scopes_[depth_];
        line_.read(text, own.kind == scope_kind::line, written);
        is_in_text_ = !text.bytes.empty();
        sink.note(content_of(bytes));
        own.is_empty = own.is_empty && line_.words + line_.bars + line_.strokes == 0 &&
                       line_.separator == '\0';
        if (follows_board || line_.has_board) return read_beside_board();
        if (own.is_empty && own.kind == scope_kind::element && own.rows == 0)
            return;  // a blank, perhaps
        if (own.is_empty) return rows_.add_gap(written, row_putter());
        if (own.kind == scope_kind::attribute && own.rows == 0 && line_.cells().size < written.side)
            return;
        if (own.kind != scope_kind::line && add_to_run(is_wrapped)) return;
        end_cells();
        judge(line_.cells(), damage_in_line(), depth_, own.stem);
    }

    /// Takes the items of a list that are one cell each, with their commas and quotes.
    constexpr void read_cells(field_text& text) {
        spelling<Capacity>& run = add_piece(1, text.place);
        for (const char byte : text.bytes) {
            const char cell = written.cell_for(byte);
            if (cell == '\0') continue;
            run.add(cell);
            ++run.parts;
            ++pieces_;
        }
        run.end = {text.place.line, text.place.column + static_cast<std::int64_t>(
                                                            std::exchange(text.bytes, {}).size())};
        scopes_[depth_].is_empty = false;
        sink.note(content::cells);
    }

    /// For a text that is not for the grids.
    constexpr void pass_over(const field_text& text) {
        scopes_[depth_].is_empty = false;
        sink.note(content_passed_over(text.bytes));
    }

    constexpr void read_comment(const field_text& text) {
        if (!comments.read(text, line_, written))
            fail({&why::comment_is_ambiguous, text.place, 0, 0});
    }

    constexpr void fail(const damage& error) {
        end_cells();
        put_error(error, depth_, false);
    }

    constexpr void finish() {
        end_cells();
        end_rows();
    }

    /// Whether a line is a ruler or sound cells, and leaves no quote open. If it starts with a
    /// dash, all its blanks are.
    constexpr bool is_row(std::string_view bytes) {
        field_text text{bytes.substr(0, std::size_t{max_side} * max_side * 4), {}, escaping::none};
        text.bytes = text.bytes.substr(0, comment_in(text.bytes));
        bool is_in_quotes = false;
        for (const char byte : text.bytes) is_in_quotes = is_in_quotes != is_quote(byte);
        line_.read(text, true, written);
        const spelling_facts& cells = line_.cells();
        if (is_in_quotes || line_.has_board || is_damaged(cells.error)) return false;
        const bool is_item =
            cells.digits + cells.dashes < cells.size || is_opener(byte_at(bytes, 2));
        if (bytes.starts_with("- ") && is_item) return false;
        const bool is_long = line_.is_by_word && cells.dashes > 1 && 2 * cells.size > written.area;
        const bool fits =
            written.is_row(cells.size) || (cells.is_terminated && written.is_row(cells.size - 1));
        return fits || (cells.is_gap && bytes.size() > 4) ||
               (bytes[0] == '-' && (cells.is_board(written) || is_long));
    }

private:
    static constexpr std::uint16_t plain_stem = 2;  // which no name has

    struct scope {
        std::uint16_t stem;  // its own, or else that of the scope around it
        scope_kind kind;
        std::uint8_t rows;  // of the grid in hand that are in it
        bool is_named;
        bool is_empty;
    };

    constexpr content content_of(std::string_view bytes) {
        const spelling_facts& all = line_.by_character;
        if (written.side == 9 && bytes.size() == 16 && bytes.find_first_not_of("01234") == absent)
            return content::small_board;
        if (line_.words == 0 || (line_.words == 1 && is_named_blank(trimmed(bytes))))
            return content::nothing;
        if (!line_.cells().is_worded) return content::cells;
        const bool is_prose = 2 * all.letters > all.size && 2 * all.letters > 3 * line_.words &&
                              !is_opener(bytes[0]) && bytes[0] != ',';
        const bool is_sentence =
            line_.words > 2 || bytes.ends_with('.') || bytes.ends_with('?') || bytes.ends_with('!');
        if (is_prose && is_sentence && scopes_[depth_].kind != scope_kind::line)
            return content::sentence;
        if (all.digits == 0 || line_.words < 2 || line_.has_row) return content::words;
        return line_.separator != '\0' || is_figure(bytes[0]) ? content::fields
                                                              : content::words_and_digits;
    }

    /// `write(found_board&)` fills it in.
    constexpr void put(int depth, const auto& write) {
        found_board<Capacity>& made = sink.slot();
        made.error = {};
        made.is_full = made.is_remark = made.is_text = scopes_[depth_].is_empty = false;
        write(made);
        strays_ = 0;
        sink.add(depth, written);
    }

    constexpr void put_error(const damage& error, int depth, bool is_remark) {
        end_rows();
        put(depth, [&](found_board<Capacity>& made) {
            made.start = (made.error = error).where;
            made.is_remark = is_remark;
        });
    }

    constexpr void put_board(const spelling<Capacity>& line, int depth) {
        end_rows();
        put(depth, [&](found_board<Capacity>& made) {
            const holes style = line.size == written.area ? holes::as_blanks : holes::left_out;
            const char* next = line.cells;
            for (int row = 0; row < written.size.rows; ++row)
                next = written.place(next, row, style, made.cells);
            made.start = line.start;
            made.settle_blanks(written);
        });
    }

    constexpr bool read_bare(field_text& text) {
        const auto row_at = [&](int row) { return line_.word.cells + row * written.side; };
        const bare_board read = read_bare_board(text.bytes, written, row_at);
        if (read == bare_board::none) return false;
        finish();
        put(depth_, [&](found_board<Capacity>& made) {
            std::string_view::traits_type::copy(made.cells, row_at(0), text.bytes.size());
            made.start = text.place;
            made.is_full = read == bare_board::full;
        });
        text.bytes = {};
        return true;
    }

    /// Its items count if commas divide it, and else its characters too. A row has no long word.
    constexpr damage damage_in_line() {
        const spelling_facts& cells = line_.cells();
        if (cells.is_gap && line_.strokes + line_.bars > 0) return {};
        if (cells.label > 0 || cells.size == written.side || written.is_row(cells.size)) return {};
        const spelling_facts& all = line_.by_character;
        if (line_.length >= written.area && line_.words >= written.side &&
            line_.separator == '\0' && all.junk > 0 && all.digits > written.side + 2 * all.junk)
            return all.error;  // a board with spaces for blanks
        if (is_damaged(line_.near_board) || (cells.is_worded && line_.word_size == 0))
            return line_.near_board;
        const damage found = cells.as_board(written);
        return is_damaged(found) || line_.separator != '\0' || line_.by_word.junk == 0
                   ? found
                   : line_.by_character.as_board(written);
    }

    /// The words beside a board may add up to one by chance, so that is damage too.
    constexpr void read_beside_board() {
        end_cells();
        const damage found = line_.words >= written.side ? damage_in_line() : line_.near_board;
        if (is_damaged(found))
            put_error(found, depth_,
                      line_.words >= written.side && 2 * line_.cells().size < written.area);
        if (line_.has_board) put_board(line_.word, depth_);
    }

    /// In plain text all that has no words is a row. In a container it must be about as long as
    /// one, stand below rows, or be in a frame.
    constexpr void judge(const spelling<Capacity>& cells, const damage& as_board, int depth,
                         std::uint16_t stem) {
        const scope& own = scopes_[depth];
        const bool is_run = &cells == &cells_;
        if (cells.is_board(written)) return put_board(cells, depth);
        if (is_damaged(as_board))
            return put_error(
                as_board, depth,
                is_run && own.kind < scope_kind::list && 2 * cells.size <= written.area);
        if (cells.is_gap && (line_.strokes > 0 || !rows_.is_faint(cells, written)))
            return rows_.add_gap(written, row_putter());
        const bool is_plain = own.kind == scope_kind::line && !is_run;
        const bool is_value = own.kind == scope_kind::element || own.kind == scope_kind::attribute;
        const bool is_below_rows = rows_.height() > 1 && stem == rows_stem_ &&
                                   (own.kind >= scope_kind::list || (is_value && own.rows > 1));
        const bool is_framed = !is_run && line_.bars > 2 && !line_.has_word_outside_bars;
        if (!cells.is_worded &&
            (is_plain || is_below_rows || is_framed || written.is_about_a_row(cells.size)))
            return add_row(cells, is_plain, depth, stem);
        if (own.kind == scope_kind::attribute && own.rows == 0) return;
        const bool is_label =
            cells.size <= 4 && own.rows == 0 && !is_plain && !rows_.could_be_an_id();
        if (!is_label) end_rows();
        count_strays(cells, depth, stem, is_plain);
    }

    /// What is passed over may add up to a board: short lists of cells, or lines of one shape.
    constexpr void count_strays(const spelling<Capacity>& cells, int depth, std::uint16_t stem,
                                bool is_plain) {
        const scope& own = scopes_[depth];
        const bool is_listed = &cells == &cells_ && own.kind >= scope_kind::line &&
                               own.stem == stem && !cells.is_worded && 2 * cells.junk <= cells.size;
        const bool is_like_a_row =
            cells.is_regular && cells.size >= written.side && cells.size <= max_side;
        const std::int64_t shape = std::int64_t{stem} << 16U | (is_listed ? 0 : cells.size);
        const std::int64_t before = std::exchange(stray_shape_, shape) == shape ? strays_ : 0;
        const std::int64_t after = is_listed       ? before + cells.size
                                   : is_like_a_row ? before + written.side
                                                   : 0;
        if (2 * before <= written.area && 2 * after > written.area && written.side > smallest_grid)
            put_error(cells.fault(why::row_has_wrong_length, written.side), depth, !is_plain);
        strays_ = after;
    }

    constexpr spelling<Capacity>& add_piece(std::int64_t word_size, text_place start) {
        if (scopes_[depth_].stem != cells_stem_ || word_size != word_size_) end_cells();
        if (pieces_++ == 0) {
            cells_.clear(start, start);
            cells_depth_ = depth_;
            cells_stem_ = scopes_[depth_].stem;
            word_size_ = word_size;
        }
        return cells_;
    }

    /// A piece of a run is some cells that are no row and no board, or one item that is no cell.
    /// A wrapped line has its length by chance, so its spaces are no blanks.
    constexpr bool add_to_run(bool is_wrapped) {
        const spelling<Capacity>& cells =
            is_wrapped && line_.cells().is_spaced ? line_.by_character : line_.cells();
        const bool is_whole =
            written.is_about_a_row(cells.size) || 4 * cells.size > 3 * written.cell_count;
        const bool is_side = cells.is_heading && line_.words > 1;
        if (line_.bars + line_.strokes > 0 || cells.is_terminated || is_side ||
            (cells.is_gap && cells.size != 1) || (is_whole && !is_wrapped))
            return false;
        if (!is_damaged(cells.error) && (line_.is_by_word || !cells.could_be_a_number())) {
            auto& run = add_piece(line_.is_by_word ? 1 : line_.word_size, cells.start);
            if (cells.label_cell != '\0') run.add(cells.label_cell);  // a wrapped line has no label
            run.append(cells);
            return true;
        }
        const bool is_within_run =
            pieces_ > 0 && cells_.size != written.side && cells_.size != written.area;
        const bool is_listed = !scopes_[depth_].is_named && cells.size < written.side &&
                               (!cells.is_worded || is_within_run);
        if (line_.words > 1 || (cells.size > 2 && !is_listed)) return false;
        add_piece(1, cells.start).append(line_.by_word);
        return true;
    }

    constexpr void end_cells() {
        if (std::exchange(pieces_, 0) == 0) return;
        if (cells_.size == 1 && cells_.unwritten == 1) {
            if (scopes_[cells_depth_].kind >= scope_kind::list)
                rows_.add_gap(written, row_putter());
            return;
        }
        cells_.is_worded = 2 * cells_.letters > written.side;
        cells_.is_regular = true;
        judge(cells_, cells_.as_board(written), cells_depth_, cells_stem_);
    }

    /// Rows under other names are other things, unless they are the members of one record. A number
    /// before a field of several rows is an id.
    constexpr void add_row(const spelling<Capacity>& cells, bool is_plain, int depth,
                           std::uint16_t stem) {
        const bool is_member = &cells != &cells_ && scopes_[depth].is_named &&
                               scopes_[depth - 1].rows > 0 && rows_.height() < written.size.rows &&
                               !rows_.could_be_an_id();
        const bool may_be_ruler = rows_.height() > 1 && rows_.is_faint(cells, written);
        if (!may_be_ruler && std::exchange(rows_stem_, stem) != stem && rows_.height() > 0 &&
            !is_member)
            end_rows();
        if (scopes_[depth].rows == 1 && rows_.height() == 2 && rows_.could_be_an_id())
            rows_.drop_first();
        for (int level = 0; level <= depth; ++level)
            if (scopes_[level].rows < 3) ++scopes_[level].rows;
        rows_.add(cells, is_plain, written, row_putter());
        if (rows_.is_empty()) end_rows();
    }

    constexpr auto row_putter() {
        return [this](const auto& write) {
            int owner = depth_;
            while (owner > 0 &&
                   scopes_[owner].rows < (written.size.rows > 1 && rows_.height() > 1 ? 2 : 1))
                --owner;
            put(owner, write);
        };
    }

    constexpr void end_rows() {
        if (scopes_[0].rows == 0) return;
        rows_.close(written, row_putter());
        for (int level = 0; level <= depth_; ++level) scopes_[level].rows = 0;
    }

    scope scopes_[max_nesting + 1]{};
    int depth_ = 0;
    text_place place_{};  // of the latest
    text_line<Capacity> line_{};
    bool is_in_text_ = false;

    spelling<Capacity> cells_{};
    std::int64_t pieces_ = 0;
    std::int64_t word_size_ = 0;
    int cells_depth_ = 0;
    std::uint16_t cells_stem_ = 0;

    grid_builder<Capacity> rows_{};
    std::uint16_t rows_stem_ = 0;
    std::int64_t strays_ = 0;
    std::int64_t stray_shape_ = 0;
};

SUDOKU_END

#endif
