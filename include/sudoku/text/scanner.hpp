#ifndef SUDOKU_TEXT_SCANNER_HPP
#define SUDOKU_TEXT_SCANNER_HPP

#include <sudoku/core/geometry.hpp>
#include <sudoku/text/canvas.hpp>
#include <sudoku/text/comments.hpp>
#include <sudoku/text/cursor.hpp>
#include <sudoku/text/keys.hpp>
#include <sudoku/text/readings.hpp>
#include <sudoku/text/segment.hpp>
#include <sudoku/text/word_list.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

// Drives the first three stages of reading. It decides where one list of words ends and the next
// begins, which takes knowing about brackets, strings and comments.
SUDOKU_BEGIN_DETAIL

/// What a line has held before the list of words in hand.
struct line_so_far {
    bool has_board = false;
    bool has_id = false;  // words before its first board
    bool has_list = false;
    bool has_tag = false;
    bool follows_board = false;
};

/// Notes an empty value or element, and the names of fields.
constexpr void note_word(const token& next, record_notes& notes, field_names& names) {
    const character_counts& count = next.read.count;
    const bool is_empty =
        next.kind == mark::tag
            ? next.symbol == '/'
            : next.read.whole == '.' && count.figures + count.dots + count.dashes == 0;
    if (is_empty) notes.has_empty_field = true;
    if (count.letters > 0) names.note(next.read.text);
}

/// Notes the empty fields beside a board, and an id before it.
template <int Capacity>
constexpr void note_words(const word_list<Capacity>& words, bool is_board, bool ends_line,
                          line_so_far& line, record_notes& notes) {
    const bool may_come_first = !line.has_board && words.has_comma;
    if (is_board) {
        if (may_come_first && !line.follows_board) {
            notes.has_empty_field_first = words.starts_empty();
        }
    } else if (!line.has_list) {
        if (words.has_empty_field()) notes.has_empty_field = true;
        if (may_come_first && !ends_line) notes.has_empty_field_first = words.ends_empty();
        if (!line.has_board && !words.is_empty()) line.has_id = true;
    }
}

/// Cuts a text into lists of words, and reads each as a segment. One ends at a whole board, a long
/// string, a bracket, a member of an object or, outside brackets, the end of a line.
template <class Source, int Capacity, bool Overlaps>
class scanner {
public:
    constexpr scanner(Source source, const notation& written)
        : text_(std::move(source)), written_(written) {}

    constexpr cursor<Source>& text() { return text_; }
    constexpr const notation& written() const { return written_; }
    constexpr std::int64_t line() const { return text_.place.line; }
    constexpr std::int64_t commented_out() const { return comments_.boards(); }
    /// Whether a header, or the keys, have spoken of both puzzles and solutions.
    constexpr bool names_both() const { return names_.has_both(); }

    constexpr bool is_in_object() {
        return is_in_list() && nesting_.inner().kind == scope_kind::object;
    }

    /// The usual case, quickly: if the next line is one board and nothing else, it is read into
    /// `board`. Otherwise nothing is consumed.
    template <class Board>
    constexpr bool take_plain_line(Board& board) {
        if (nesting_.depth() != 0 || is_in_long_string_ ||
            !text_.template take_plain_line<Capacity>(board, written_)) {
            return false;
        }
        follows_record_ = false;
        return true;
    }

    constexpr void next(segment<Capacity>& out) {
        static_cast<segment_facts&>(out) = {row_at({})};
        belongs_to(nesting_.depth(), out);
        if (!text_.has_more()) return end_text(out);
        if (!Overlaps && take_plain_row(out)) return;
        pass made{{written_, !line_.follows_board}, text_, text_, out};
        while (!take(made, text_.next(written_, nesting_.depth() > 0,
                                      line_.follows_board || made.words.count.letters == 0))) {
            made.latest = text_;
        }
    }

private:
    /// The making of one segment.
    struct pass {
        word_list<Capacity> words;
        lexer first;   // at its start
        lexer latest;  // before the token in hand
        segment<Capacity>& out;
    };

    constexpr bool is_in_list() const { return nesting_.depth() > 0 && !is_in_long_string_; }

    /// Like each `take_` below, it says whether the segment is complete.
    constexpr bool take_plain_row(segment<Capacity>& out) {
        if (text_.place.column != 1 || nesting_.depth() != 0 || is_in_long_string_) return false;
        const plain_row row = read_plain_row(text_.rest, written_, out.symbols);
        if (row.size == 0) return false;
        out.kind = segment_kind::row;
        out.start = text_.place;
        out.width = written_.side();
        out.bars = row.bars;
        out.counts_from = counts_from(out.symbols, written_.side());
        out.has_cells = true;
        end_record(out);
        text_.rest.remove_prefix(row.size);
        end_line(false);
        return true;
    }

    constexpr bool take(pass& made, const token& next) {
        switch (next.kind) {
            case mark::tag:
                note_word(next, nesting_.inner().notes, names_);
                text_.keys.note(next, text_, is_in_list(), written_.side());
                line_.has_tag = true;
                return false;
            case mark::word:
                if (Overlaps && starts_canvas_field(made.words, next.read, written_)) {
                    return read_before(made, setting_of_remark());
                }
                note_word(next, nesting_.inner().notes, names_);
                if (next.read.whole == '\0')
                    text_.keys.note(next, text_, is_in_list(), written_.side());
                if (is_board(next.read, written_)) return take_board(made, next.read);
                if (text_.keys.expects_board) {
                    const damage smaller = as_smaller_board(next.read, written_);
                    if (is_damaged(smaller)) made.words.signs.board = smaller;
                }
                break;
            case mark::separator:
                if (is_canvas_field(made.words)) return take_after_canvas_field(made, next);
                if (is_in_list()) return take_comma(made);
                break;
            case mark::colon: return take_colon(made);
            case mark::opener: return take_opener(made, next);
            case mark::closer: return nesting_.depth() > 0 && take_closer(made);
            case mark::quote: return take_quote(made, next);
            case mark::unquote: return is_in_long_string_ && take_unquote(made);
            case mark::line_break: return is_in_long_string_ && take_line_break(made);
            case mark::comment: return take_comment(made);
            case mark::line_end: return take_line_end(made);
            default: break;
        }
        made.words.add(next);
        return false;
    }

    /// Reads the list of words so far as the segment.
    constexpr bool read(pass& made, setting where, bool ends_line = false) {
        word_list<Capacity>& words = made.words;
        words.finish(made.latest.place, ends_line);
        if constexpr (Overlaps) {
            read_on_canvas(words, where, written_, made.out);
        } else {
            const lexer* const line = is_in_list() ? nullptr : &made.first;
            reading<Capacity>{words, line, where, written_, made.out}.run(has_index_);
        }
        const bool is_board = made.out.kind == segment_kind::board;
        note_words(words, is_board, ends_line, line_, nesting_.inner().notes);
        line_.follows_board = line_.follows_board || is_board;
        return true;
    }

    /// The same, and leaves the token in hand for the next segment.
    constexpr bool read_before(pass& made, setting where, bool ends_line = false) {
        static_cast<lexer&>(text_) = made.latest;
        return read(made, where, ends_line);
    }

    constexpr setting setting_here() {
        if (line_.follows_board) return setting::beside_board;
        if (is_in_list()) {
            return is_in_object() || !nesting_.is_innermost() ? setting::value : setting::list;
        }
        if (is_in_long_string_) return setting::quoted;
        return line_.has_tag ? setting::tagged : line_.has_list ? setting::value : setting::line;
    }

    constexpr void belongs_to(std::int64_t depth, segment_facts& out) {
        out.depth = depth;
        out.is_listed = nesting_.at(depth).kind == scope_kind::list;
    }

    constexpr void end_record(segment_facts& out) {
        out.ends_depth = nesting_.depth();
        out.notes = std::exchange(nesting_.inner().notes, {});
    }

    constexpr bool take_board(pass& made, const word& board) {
        read(made, is_in_list() ? setting::value : setting::beside_board);
        if (made.out.kind == segment_kind::board) {
            static_cast<lexer&>(text_) = made.latest;
            return true;
        }
        static_cast<row_facts&>(made.out) = row_at(board.start);
        made.out.kind = segment_kind::board;
        made.out.width = static_cast<int>(board.count.size);
        copy_cells(board, written_, made.out.symbols, written_.area());
        line_.has_board = line_.follows_board = true;
        if (text_.keys.label != key_kind::none) line_.has_id = false;  // its words were a key
        return true;
    }

    constexpr setting setting_of_remark() const {
        return line_.follows_board ? setting::beside_board : setting::value;
    }

    static constexpr bool is_canvas_field(const word_list<Capacity>& words) {
        return Overlaps && is_field_of_many_cells(words);
    }

    constexpr bool take_after_canvas_field(pass& made, const token& separator) {
        if (stands_for_holes(separator, made.words.count)) return false;
        if (is_in_list()) return take_comma(made);
        const bool is_id = could_be_an_id(made.words.count, written_);
        return read(made, is_id ? setting_of_remark() : setting_here());
    }

    /// Whether the words since the last comma of a list stand by themselves, as a title or a
    /// damaged board does.
    constexpr bool is_whole_item(const word_list<Capacity>& words) {
        return is_in_object() || line_.follows_board || is_canvas_field(words) ||
               (words.is_one_field() &&
                (words.count.letters > 1 || is_meant_as_board(words, written_)));
    }

    constexpr bool take_comma(pass& made) {
        if (text_.is_quoted() || !is_whole_item(made.words)) {
            made.words.end_item();
            ++made.words.commas;
            return false;
        }
        read(made, setting_here());
        nesting_.inner().has_items = true;
        if (nesting_.inner().kind != scope_kind::lines) line_.follows_board = false;
        return true;
    }

    constexpr bool take_colon(pass& made) {
        if (!is_in_list() || text_.is_quoted() || !nesting_.inner().is_braced) return false;
        if (!is_in_object() && !made.words.is_first_field_open()) return false;
        nesting_.inner().kind = scope_kind::object;
        read(made, setting::value);
        if (made.out.kind != segment_kind::board) made.out.kind = segment_kind::nothing;  // a key
        return true;
    }

    constexpr bool take_pencil_marks(pass& made, const token& bracket) {
        const word_list<Capacity>& before = made.words;
        if (line_.has_board || before.lone_cells < before.words) return false;
        if (nesting_.depth() == 0 && !starts_list(text_.rest)) return false;
        if (begins_with(text_.rest, "\"") || begins_with(text_.rest, "'")) return false;
        lexer line = made.latest;
        const std::int64_t cells = take_pencilled_cells(line, before.words, written_);
        if (cells == 0) return false;
        static_cast<lexer&>(text_) = line;
        segment<Capacity>& out = made.out;
        out.kind = is_most_of_a_board(cells, written_) ? segment_kind::board : segment_kind::row;
        out.start = before.is_empty() ? bracket.place : before.start;
        out.width = written_.side();
        out.error = {&why::pencil_marks, bracket.place, 0, 0};
        closes_row_ = is_in_list() && out.kind == segment_kind::row;
        line_.has_list = true;
        return true;
    }

    constexpr bool take_opener(pass& made, const token& bracket) {
        if (take_pencil_marks(made, bracket)) return true;
        // After a board a bracket is an aside, and after most of a row it is damage.
        const bool is_in_row = !line_.has_list && made.words.count.letters == 0 &&
                               2 * made.words.width() > written_.side() &&
                               !begins_with(text_.rest, "[");
        if (nesting_.depth() == 0 && (line_.has_board || is_in_row || !starts_list(text_.rest))) {
            return false;
        }
        read(made, setting::value);
        if (begins_with(text_.rest, "]")) nesting_.inner().notes.has_empty_field = true;
        nesting_.open(bracket.symbol, bracket.place);
        line_.has_list = true;
        line_.follows_board = false;
        return true;
    }

    /// What a list holds is one segment, and its closing bracket is the next.
    constexpr bool take_closer(pass& made) {
        segment<Capacity>& out = made.out;
        const std::int64_t outer = nesting_.depth() - 1;
        if (!made.words.is_empty()) {
            const bool is_short_member = nesting_.at(outer).kind == scope_kind::object &&
                                         2 * made.words.width() <= written_.side();
            read_before(made, is_short_member ? setting::value : setting_here());
            if (!is_in_object() && made.words.words > 1) belongs_to(outer, out);
            closes_row_ = out.kind == segment_kind::row &&
                          !(is_canvas_field(made.words) && nesting_.inner().has_items);
            return true;
        }
        end_record(out);
        nesting_.close();
        belongs_to(outer, out);
        out.kind =
            std::exchange(closes_row_, false) ? segment_kind::nothing : segment_kind::boundary;
        out.wraps_table = line_.has_list = true;
        line_.follows_board = false;
        return true;
    }

    /// Whether a quote that this line does not close has strayed into a row or a board.
    constexpr bool is_row_without_quote(word_list<Capacity> words) const {
        line_tokens rest{text_, written_};
        rest.line.forget_string();
        words.add_rest(rest);
        return (!words.is_one_field() || words.ends_empty()) &&
               (words.nearly_spells(written_.side()) || words.nearly_spells(written_.area()));
    }

    /// A string that could hold a board is read by itself. Shorter ones only keep words apart, but
    /// in a list or on a canvas an empty one is a blank.
    constexpr bool take_quote(pass& made, const token& quote) {
        if (text_.is_string_unclosed() && !is_in_object() && is_row_without_quote(made.words)) {
            text_.forget_string();
            return false;
        }
        if (text_.is_string_long(written_.lengths().without_holes)) {
            read(made, is_in_list() ? setting::value : setting::beside_board);
            is_in_long_string_ = true;
            line_.follows_board = false;
            return true;
        }
        if ((Overlaps || is_in_list()) &&
            text_.rest[text_.rest[0] == ' ' ? 1 : 0] == quote.symbol) {
            return take(made, {mark::word, quote.place, '\0', blank_word(quote.place)});
        }
        return false;
    }

    constexpr bool take_unquote(pass& made) {
        if (!made.words.is_empty() || made.words.has_fields) {
            return read_before(made, setting_here(), true);
        }
        made.out.kind = segment_kind::gap;
        made.out.wraps_table = true;
        is_in_long_string_ = false;
        line_.follows_board = true;  // or something as long, so the rest of the line is remarks
        return true;
    }

    constexpr bool take_line_break(pass& made) {
        read(made, setting_here(), true);
        line_.follows_board = false;
        return true;
    }

    constexpr bool take_comment(pass& made) {
        const bool is_clear =
            comments_.read(text_, written_) || !made.words.is_empty() || line_.follows_board;
        text_.skip_line();
        made.out.has_comment = true;
        if (is_clear) return false;
        made.out.kind = segment_kind::board;
        made.out.start = text_.place;
        made.out.error = {&why::comment_is_ambiguous, text_.place, 0, 0};
        line_.follows_board = true;
        return true;
    }

    constexpr bool take_line_end(pass& made) {
        const bool goes_on = is_in_list() && !made.words.is_empty() && !is_whole_item(made.words);
        bool is_record = line_.has_id && line_.has_board && !line_.has_list && !line_.has_tag;
        if (goes_on) {
            made.words.end_item();
        } else {
            const setting where =
                is_in_list() && made.words.is_empty() ? setting::value : setting_here();
            read(made, where, true);
            if (where == setting::line) is_record = read_after_record(made);
            if (line_.follows_board) {  // a string that is still open began with a stray quote
                text_.forget_string();
                is_in_long_string_ = false;
            }
            if (!text_.is_quoted() && !is_in_object()) end_record(made.out);
        }
        end_line(is_record);
        return !goes_on || (!text_.has_more() && read(made, setting::list));
    }

    constexpr void end_line(bool is_record) {
        follows_record_ = is_record && nesting_.depth() == 0;
        if (nesting_.depth() == 0 && !names_.has_both()) names_ = {};
        text_.end_line();
        line_ = {};
    }

    /// A title may be a header, or a record that lost its board. True for the latter.
    constexpr bool read_after_record(pass& made) {
        segment<Capacity>& out = made.out;
        if (out.kind != segment_kind::boundary && (!out.may_be_title || out.is_number)) {
            return false;
        }
        if (made.words.places() >= written_.area()) {
            has_index_ = made.words.places() == written_.area() + 1;
        }
        if (!follows_record_ || !could_be_a_record(made.words)) return false;
        out.kind = segment_kind::board;
        out.error = {&why::record_has_no_board, out.start, 0, 0};
        return true;
    }

    constexpr void end_text(segment_facts& out) {
        end_record(out);
        out.kind = segment_kind::end;
        if (nesting_.depth() == 0) return;
        out.kind = segment_kind::board;
        out.start = nesting_.outermost();
        out.error = {&why::list_is_not_closed, out.start, 0, 0};
        out.is_listed = true;
        nesting_ = {};
    }

    cursor<Source> text_;
    notation written_;
    nesting nesting_{};
    comments<Capacity> comments_{};
    line_so_far line_{};
    bool is_in_long_string_ = false;
    bool closes_row_ = false;      // the next bracket
    bool follows_record_ = false;  // the line before had an id and a board
    bool has_index_ = false;       // a header gave boards an index column
    field_names names_{};
};

SUDOKU_END

#endif
