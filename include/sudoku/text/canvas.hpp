#ifndef SUDOKU_TEXT_CANVAS_HPP
#define SUDOKU_TEXT_CANVAS_HPP

#include <sudoku/core/geometry.hpp>
#include <sudoku/text/cursor.hpp>
#include <sudoku/text/segment.hpp>
#include <sudoku/text/word.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

SUDOKU_BEGIN_DETAIL

struct canvas_run_facts {
    text_place start{};
    text_place end{};
    character_counts count{};
    std::int64_t size = 0;  // in cells
    std::int64_t words = 0;
    std::int64_t lone_words = 0;   // that stand for one cell
    std::int64_t sound_cells = 0;  // in words that have nothing else
    std::int64_t longest = 0;
    damage odd_word = undamaged;  // the first of several cells
    damage junk = undamaged;
    bool has_fields = false;
    bool is_field_empty = true;
    bool is_framed = false;
};

/// What may be a row of overlapping grids, or all of them: one field of many cells, or many of one.
struct canvas_run : canvas_run_facts {
    char symbols[max_side * max_side]{};

    constexpr void clear() { static_cast<canvas_run_facts&>(*this) = {}; }

    /// Two characters may be a number that is no digit.
    static constexpr bool is_many_cells(const word& read) {
        return read.whole == '\0' && read.count.size > 2;
    }

    constexpr bool is_one_field() const { return longest > 2; }

    /// Too long for a row, or for a word of a title.
    constexpr bool is_meant_as_board() const {
        return longest > 2 * std::int64_t{max_side} || sound_cells > 2 * std::int64_t{max_side};
    }

    constexpr damage error() const {
        return is_damaged(odd_word) && 2 * lone_words > words ? odd_word : junk;
    }

    constexpr void add(const word& read, const notation& written) {
        const bool is_lone = read.whole != '\0' || read.count.size == 1;
        const std::int64_t cells = is_lone ? 1 : read.count.size;
        const bool is_sound = read.whole != '\0' || read.count.junk == 0;
        if (words++ == 0 && size == 0) start = read.start;
        if (is_sound && size < written.area()) {
            word spelled = read;
            spelled.count.size = cells;
            copy_cells(spelled, written, symbols + size, written.area() - size);
        }
        if (!is_sound && !is_damaged(junk)) junk = read.count.first_junk;
        if (!is_lone && !is_damaged(odd_word)) {
            odd_word = read.number > 9 ? damage{&why::number_is_no_digit, read.start, read.number,
                                                written.side()}
                                       : damage{&why::uneven_groups, read.start, cells, 1};
        }
        count.add(read.count);
        size += cells;
        sound_cells += is_sound ? cells : 0;
        lone_words += is_lone ? 1 : 0;
        longest = cells > longest ? cells : longest;
        end = read.end;
        is_field_empty = false;
    }

    /// Outside a list an empty field is a blank.
    constexpr void end_field(text_place where, bool is_in_list) {
        if (is_field_empty && !is_in_list) {
            if (size == 0) start = where;
            if (size < std::int64_t{sizeof symbols}) symbols[size] = '.';
            ++size;
            ++sound_cells;
            end = where;
        }
        has_fields = is_field_empty = true;
    }
};

/// Gathers the rows of overlapping grids. How many cells a row has shows how its holes are written,
/// and all the rows of a board must agree on that.
class canvas_rows {
public:
    text_place start{};
    damage error = undamaged;
    char symbols[max_side * max_side]{};  // with a space for a blank hole

    template <class Geometry>
    constexpr explicit canvas_rows(const Geometry& geometry) : size_(size_of_board(geometry)) {
        for (int row = 0; row < size_.rows; ++row) {
            cells_[row] = digits_up_to(size_.columns) & ~geometry.holes_in(row);
            cell_count_ += static_cast<int>(count_of(cells_[row]));
        }
    }

    constexpr int height() const { return height_; }
    constexpr bool is_complete() const { return height_ == size_.rows; }
    constexpr bool is_at_a_row_of_holes() const { return cells_[height_] == 0; }
    constexpr bool is_whole_board(std::int64_t cells) const {
        return cells == size_.area() || cells == cell_count_;
    }

    /// How many cells the next row has, if its holes are written as those before it.
    constexpr int expected() const {
        return static_cast<int>(count_of(written_in(height_, lowest(styles_) - 1)));
    }

    constexpr bool fits_next(std::int64_t cells) const { return fitting_styles(cells) != 0; }

    constexpr void clear() {
        height_ = 0;
        styles_ = any_style;
        error = undamaged;
        start = {};
    }

    /// A row with no cell of any grid may be an empty line, or be left out.
    constexpr void skip_row() { place("", 0); }

    constexpr void add(const canvas_run& row) {
        if (start.line == 0) start = row.start;
        latest_ = row.start;
        const bool may_be_holes = (styles_ & 1U << as_blanks) != 0 && row.size == size_.columns &&
                                  row.count.digits == 0 && !row.is_framed;
        while (is_at_a_row_of_holes() && !may_be_holes) skip_row();
        const std::uint32_t fitting = fitting_styles(row.size);
        if (!is_damaged(error)) error = row.error();
        if (!is_damaged(error) && fitting == 0) {
            const bool mixes_styles = styles_with(row.size) != 0;
            error = {mixes_styles ? &why::row_does_not_fit_the_grids : &why::row_has_wrong_length,
                     row.end, row.size, expected()};
        }
        if (fitting != 0) styles_ = fitting;
        place(row.symbols, written_in(height_, lowest(styles_) - 1));
    }

    /// It must have no rows yet.
    constexpr void add_whole(const canvas_run& board) {
        start = board.start;
        error = board.error();
        if (!is_whole_board(board.size) && !is_damaged(error)) {
            const bool is_nearer_all = 2 * board.size > size_.area() + cell_count_;
            error = {&why::board_has_wrong_length, board.end, board.size,
                     is_nearer_all ? size_.area() : cell_count_};
        }
        for (const char* next = board.symbols; !is_complete();) {
            next =
                place(next, written_in(height_, board.size == size_.area() ? as_blanks : left_out));
        }
    }

    constexpr void cut_short() {
        if (!is_damaged(error)) error = {&why::grid_has_wrong_height, latest_, height_, size_.rows};
    }

private:
    /// Spaces only keep cells apart, so holes that are spaces are left out.
    enum style : std::uint8_t { left_out, as_blanks, as_blanks_before_cells };
    static constexpr std::uint32_t any_style = 0b111;

    /// A bit for each column.
    constexpr std::uint32_t written_in(int row, int how) const {
        if (how == as_blanks) return digits_up_to(size_.columns);
        return how == left_out || cells_[row] == 0 ? cells_[row]
                                                   : digits_up_to(highest(cells_[row]));
    }

    constexpr std::uint32_t fitting_styles(std::int64_t cells) const {
        return styles_with(cells) & styles_;
    }

    constexpr std::uint32_t styles_with(std::int64_t cells) const {
        std::uint32_t fitting = 0;
        for (const style how : {left_out, as_blanks, as_blanks_before_cells}) {
            if (count_of(written_in(height_, how)) == cells) fitting |= 1U << how;
        }
        return fitting;
    }

    /// Gives where the next row starts.
    constexpr const char* place(const char* next, std::uint32_t written) {
        char* const row = &symbols[std::ptrdiff_t{height_} * size_.columns];
        for (int column = 0; column < size_.columns; ++column) {
            const char symbol = (written >> column & 1U) != 0 ? *next++ : '.';
            row[column] = symbol == '.' && (cells_[height_] >> column & 1U) == 0 ? ' ' : symbol;
        }
        ++height_;
        return next;
    }

    board_size size_;
    std::uint32_t cells_[max_side + 1]{};  // of each row, a bit for each column
    int cell_count_ = 0;
    int height_ = 0;
    std::uint32_t styles_ = any_style;
    text_place latest_{};
};

/// Takes the scanner's place for overlapping grids, whose rows differ in length. It cuts the tokens
/// into runs, each a row, a board or a remark, and its segments are whole boards.
template <class Source>
class canvas_scanner {
public:
    constexpr canvas_scanner(Source source, const auto& geometry, alphabet symbols)
        : text_(std::move(source)),
          written_(geometry.side, size_of_board(geometry), symbols),
          rows_(geometry) {}

    constexpr cursor<Source>& text() { return text_; }
    constexpr const notation& written() const { return written_; }
    constexpr std::int64_t line() const { return text_.place.line; }
    constexpr std::int64_t commented_out() const {
        return commented_rows_ > 0 ? commented_rows_ / written_.size().rows : 0;
    }
    constexpr bool is_in_object() { return nesting_.inner().kind == scope_kind::object; }
    static constexpr bool names_both() { return false; }
    static constexpr bool take_plain_line(auto& /*board*/) { return false; }

    /// A run is used first, and then the token that ended it.
    constexpr void next(segment<max_side>& out) {
        static_cast<segment_facts&>(out) = {row_at({})};
        if (run_.size > 0) {
            if (use_run(out)) run_.clear();
        } else if (ending_.kind != mark::word) {
            use_ending(out);
            run_.clear();
        } else if (text_.has_more()) {
            read_run();
        } else {
            end_text(out);
        }
    }

private:
    struct line_facts {
        bool is_empty = true;
        bool has_board = false;
        bool has_title = false;
        damage stray =
            undamaged;  // too few cells to start a grid, which beside a board are a remark
    };

    constexpr bool is_in_list() const { return nesting_.depth() > 0; }

    constexpr void read_run() {
        for (;;) {
            const lexer before = text_;
            const token next = text_.next(written_, true, true);
            line_.is_empty = line_.is_empty && next.kind == mark::line_end;
            if (next.kind == mark::word || next.kind == mark::tag)
                text_.keys.note(next, text_, is_in_list(), written_.side());
            if (next.kind != mark::word) {
                if (goes_on_after(next)) continue;
                ending_ = next;
                return;
            }
            const bool is_board = rows_.is_whole_board(next.read.count.size);
            if (run_.size > 0 &&
                (is_board || (run_.has_fields && canvas_run::is_many_cells(next.read)))) {
                static_cast<lexer&>(text_) = before;
                return;
            }
            run_.add(next.read, written_);
            if (is_board) return;
        }
    }

    constexpr bool goes_on_after(const token& next) {
        switch (next.kind) {
            case mark::separator:  // a tab may stand for holes
                if (run_.is_one_field())
                    return next.symbol == '\t' && run_.count.letters == 0 &&
                           !run_.is_meant_as_board();
                run_.end_field(next.place, is_in_list());
                return true;
            case mark::bar:
            case mark::stroke: run_.is_framed = true; return true;
            case mark::quote:
                if (text_.rest.substr(text_.rest.starts_with(' ') ? 1 : 0).starts_with(next.symbol))
                    run_.add(blank_word(next.place), written_);
                return true;
            case mark::unquote: return true;
            case mark::colon:
            case mark::closer: return !is_in_list();
            case mark::opener: return !is_in_list() && !starts_list(text_.rest);
            case mark::comment: skip_comment(); return true;
            case mark::tag: return false;
            default: return goes_on_below(next);
        }
    }

    /// The cells of a list may be spread over lines. Elsewhere a separator at the end adds a blank,
    /// unless the first row has no room for that.
    constexpr bool goes_on_below(const token& end) {
        if (!run_.has_fields) return false;
        if (!is_in_list() || end.kind == mark::line_break) {
            if (rows_.height() == 0) {
                are_rows_terminated_ = run_.is_field_empty && run_.size == run_.words &&
                                       !rows_.fits_next(run_.size + 1) &&
                                       !rows_.is_whole_board(run_.size + 1);
            }
            if (!are_rows_terminated_) run_.end_field(end.place, false);
            return false;
        }
        if (!run_.is_field_empty || run_.size == 0) return false;
        end_line();
        return text_.has_more();
    }

    constexpr void skip_comment() {
        std::int64_t cells = 0;
        std::int64_t letters = 0;
        for (const char byte : text_.rest) {
            if (is_line_end(byte)) break;
            const bool is_cell = written_.symbols()[static_cast<unsigned char>(byte)] != '\0';
            cells += is_cell ? 1 : 0;
            letters += !is_cell && is_letter(byte) ? 1 : 0;
        }
        if (cells > 2 * std::int64_t{max_side} && cells > letters) {
            commented_rows_ += written_.size().rows;
        } else if (cells >= written_.side() && letters == 0) {
            ++commented_rows_;
        }
        text_.skip_line();
    }

    constexpr void end_line() {
        text_.forget_string();
        text_.end_line();
        line_ = {};
    }

    /// False if the run must wait, for it has ended a grid that is too short.
    constexpr bool use_run(segment<max_side>& out) {
        const character_counts& count = run_.count;
        if (run_.is_meant_as_board() && (count.digits > 0 || 2 * count.dashes <= count.size))
            return use_board(out);
        if (is_filling() || is_remark()) return true;
        if (count.letters > 0 && run_.size - run_.sound_cells > 1 &&
            run_.sound_cells - count.dashes < written_.side()) {
            line_.has_title = true;
            cut_short(out);
        } else if (rows_.height() == 0 && run_.size < written_.side()) {
            if (!is_in_list())
                line_.stray = {&why::row_has_wrong_length, run_.start, run_.size, rows_.expected()};
        } else {
            has_dashes_ = has_dashes_ || count.dashes > 0;
            rows_.add(run_);
            if (rows_.is_complete()) hand_over(out, true);
        }
        return true;
    }

    constexpr bool use_board(segment<max_side>& out) {
        const bool follows_an_id = rows_.height() == 1 && rows_.start.line == run_.start.line;
        if (!follows_an_id && cut_short(out)) return false;
        rows_.clear();
        rows_.add_whole(run_);
        hand_over(out, false);
        return true;
    }

    /// A ruler, or empty fields, unless a grid can take them as a row of blanks.
    constexpr bool is_filling() const {
        const character_counts& count = run_.count;
        const bool fits = rows_.height() > 0 && rows_.fits_next(run_.size);
        if (run_.words == 0) return !fits;
        return count.digits + count.junk == 0 && 2 * count.dashes > count.size &&
               !(has_dashes_ && fits);
    }

    constexpr bool is_remark() {
        if (rows_.height() > 0 || ending_.kind == mark::line_break) return false;
        const bool is_row = run_.count.junk == 0 && run_.count.dots > 1;
        return (is_in_object() && !is_row) || (line_.has_board && !is_in_list());
    }

    /// Whether there was a grid to end.
    constexpr bool cut_short(segment<max_side>& out) {
        if (rows_.height() == 0) return false;
        rows_.cut_short();
        hand_over(out, true);
        return true;
    }

    /// A board belongs to the record around the lists that spell it.
    constexpr void hand_over(segment<max_side>& out, bool is_grid) {
        const int own_lists =
            is_in_object() ? 0 : (is_grid ? 1 : 0) + (run_.is_one_field() ? 0 : 1);
        out.kind = segment_kind::board;
        out.start = rows_.start;
        out.error = rows_.error;
        out.depth = nesting_.depth() > own_lists ? nesting_.depth() - own_lists : 0;
        out.is_listed = nesting_.at(out.depth).kind == scope_kind::list ||
                        (is_grid && rows_.start.line != text_.place.line && out.depth == 0);
        std::string_view::traits_type::copy(out.symbols, rows_.symbols,
                                            static_cast<std::size_t>(written_.area()));
        rows_.clear();
        has_gap_ = has_dashes_ = false;
        line_.has_board = true;
    }

    constexpr void use_ending(segment<max_side>& out) {
        const token last = std::exchange(ending_, {mark::word, {}});
        if (last.kind == mark::opener) {
            nesting_.open(last.symbol, last.place);
        } else if (last.kind == mark::colon) {
            if (nesting_.inner().is_braced) nesting_.inner().kind = scope_kind::object;
        } else if (last.kind == mark::closer) {
            if (!nesting_.is_innermost()) cut_short(out);
            out.ends_depth = nesting_.depth();
            nesting_.close();
        } else if (last.kind == mark::line_end) {
            use_line_end(out);
        }
    }

    /// An empty line ends a grid that is not in bands.
    constexpr void use_line_end(segment<max_side>& out) {
        if (is_damaged(line_.stray) && !line_.has_board && !line_.has_title) {
            out.kind = segment_kind::board;
            out.start = line_.stray.where;
            out.error = line_.stray;
            out.is_listed = true;
        } else if (line_.is_empty && rows_.height() > 0) {
            if (rows_.is_at_a_row_of_holes()) {
                rows_.skip_row();
            } else if (!std::exchange(has_gap_, true) && rows_.height() > written_.side()) {
                cut_short(out);
            }
        }
        if (!is_in_object()) out.ends_depth = nesting_.depth();
        end_line();
    }

    constexpr void end_text(segment<max_side>& out) {
        if (cut_short(out)) return;
        out.ends_depth = nesting_.depth();
        out.kind = is_in_list() ? segment_kind::board : segment_kind::end;
        out.start = nesting_.outermost();
        out.is_listed = true;
        out.error = {&why::list_is_not_closed, out.start, 0, 0};
        nesting_ = {};
    }

    cursor<Source> text_;
    notation written_;
    canvas_rows rows_;
    nesting nesting_{};
    canvas_run run_{};
    token ending_{mark::word, {}};  // a word stands for none
    line_facts line_{};
    bool has_gap_ = false;     // among the rows so far
    bool has_dashes_ = false;  // for their blanks
    bool are_rows_terminated_ = false;
    std::int64_t commented_rows_ = 0;
};

SUDOKU_END

#endif
