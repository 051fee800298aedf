#ifndef SUDOKU_DETAIL_TEXT_SCANNER_HPP
#define SUDOKU_DETAIL_TEXT_SCANNER_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/text/cursor.hpp>
#include <sudoku/detail/text/segment.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

SUDOKU_BEGIN_DETAIL

/// Not the standard `starts_with`, whose code files with different -m flags would share.
constexpr bool begins_with(std::string_view text, const char* start) {
    std::size_t matched = 0;
    while (matched < text.size() && start[matched] != '\0' && text[matched] == start[matched])
        ++matched;
    return start[matched] == '\0';
}

/// Whether what follows a bracket is a list, and not a marked cell, a size or an aside.
constexpr bool starts_list(std::string_view rest) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (rest.empty() || begins_with(rest, "//") || begins_with(rest, "# ")) return true;
    const role next = character_at(rest.data(), rest.size()).kind;
    if (next == role::line_end || next == role::opener || next == role::quote) return true;
    const std::size_t first_end = rest.substr(0, 3).find_first_of(",\r\n");
    return (first_end != std::string_view::npos && rest[first_end] == ',') ||
           begins_with(rest, "null,") || begins_with(rest, "None,");
}

/// Cuts a text into segments, at line ends and at the brackets of lists.
template <class Source, int Capacity>
class scanner {
public:
    constexpr scanner(Source source, int side, alphabet symbols)
        : text_(std::move(source)), written_(side, symbols) {}

    constexpr cursor<Source>& text() { return text_; }
    constexpr const notation& written() const { return written_; }
    constexpr const segment<Capacity>& latest() const { return segment_; }
    constexpr std::int64_t line() const { return text_.place().line; }

    /// The usual case, quickly: if the next line is one board and nothing else, it is read into
    /// `board`. Otherwise nothing is consumed.
    template <class Board>
    constexpr bool take_plain_line(Board& board) {
        const auto side =
            static_cast<std::size_t>(Capacity != max_side ? Capacity : written_.side());
        if (depth_ != 0 || text_.place().column != 1 || !text_.has_more()) return false;
        const char* next = text_.rest().data();
        if (text_.rest().size() <= side * side || !is_line_end(next[side * side])) return false;
        const char* const symbols = written_.symbols();
        int common_bits = ~0;
        for (std::size_t row = 0; row < side; ++row, next += side) {
            char* const cells = board[row].data();
            SUDOKU_UNROLL
            for (std::size_t column = 0; column < side; ++column) {
                // Only a NUL is not negative when negated.
                common_bits &= -(cells[column] = symbols[static_cast<unsigned char>(next[column])]);
            }
        }
        if (common_bits >= 0) return false;
        text_.advance(side * side, 0);
        text_.end_line();
        follows_record_ = false;
        return true;
    }

    constexpr segment_kind next() {
        if (!text_.has_more()) return end_text();
        segment_.clear();
        while (text_.has_more()) {
            const character next = character_at(text_.rest().data(), text_.rest().size());
            if (starts_comment()) {
                const bool is_ambiguous =
                    segment_.is_empty() && hides_a_board(text_.rest(), written_);
                text_.skip_line();
                if (is_ambiguous) return refuse(why::comment_is_ambiguous, text_.place());
            } else if (next.kind >= role::letter) {
                take_word();
            } else if (const ending end = take_mark(next); end != ending::none) {
                return finish(end);
            }
        }
        return finish(ending::line);
    }

private:
    enum class ending : std::uint8_t { none, line, opener, closer };

    /// After a title's words a '#' is only a sign, for a board may follow it: "Puzzle #12".
    constexpr bool starts_comment() const {
        return on_line_.follows_space &&
               (text_.rest().front() == '#' || begins_with(text_.rest(), "//")) &&
               (segment_.has_board() || !segment_.has_letters());
    }

    constexpr segment_kind refuse(const reason& cause, text_place where) {
        segment_.clear();
        segment_.condemn({&cause, where, 0, 0});
        return segment_.classify(written_.side(), where);
    }

    constexpr void take_word() {
        const word read = word_at(text_.rest(), text_.place(), written_, depth_ > 0);
        text_.advance(read.text.size(), read.length);
        on_line_.follows_space = false;
        if (is_mantissa(read.text)) {
            segment_.condemn({&why::rounded_by_a_spreadsheet, read.start, 0, 0});
        }
        segment_.add(read, written_);
    }

    constexpr bool is_mantissa(std::string_view text) const {
        return text_.rest().size() > 1 && text_.rest()[0] == '+' && is_decimal(text_.rest()[1]) &&
               text.size() > 1 && (text.back() | ' ') == 'e' && is_decimal(text[text.size() - 2]);
    }

    /// Takes a character that is not part of a word, and says whether it ends the segment.
    constexpr ending take_mark(character mark) {
        if (mark.kind == role::line_end) {
            const bool goes_on = depth_ > 0 && !segment_.has_board() && !segment_.has_letters();
            was_listed_ = on_line_.has_list;
            ended_at_ = text_.place();
            text_.end_line();
            on_line_ = {};
            return goes_on ? ending::none : ending::line;
        }
        const char symbol = text_.rest().front();
        ended_at_ = text_.place();
        text_.advance(mark.size, mark.bytes != byte_order_mark ? 1 : 0);
        on_line_.follows_space = symbol == ' ' || symbol == '\t' || mark.bytes == byte_order_mark;
        switch (mark.kind) {
            case role::stroke: segment_.add_stroke(); break;
            case role::quote: take_quote(symbol); break;
            case role::delimiter: return take_delimiter(symbol);
            case role::opener: return take_opener(symbol);
            case role::closer: return depth_ > 0 ? ending::closer : ending::none;
            default: break;
        }
        return ending::none;
    }

    /// In a list, quotes around nothing or around a space are a blank.
    constexpr void take_quote(char symbol) {
        const std::size_t inside = text_.rest().starts_with(' ') ? 1 : 0;
        const bool is_ascii = symbol == '"' || symbol == '\'';
        if (depth_ > 0 && is_ascii && !on_line_.is_quoted &&
            text_.rest().substr(inside).starts_with(symbol)) {
            segment_.add(blank_word(ended_at_), written_);
            text_.advance(inside + 1, static_cast<std::int64_t>(inside) + 1);
        } else {
            on_line_.is_quoted = !on_line_.is_quoted;
        }
    }

    constexpr ending take_delimiter(char symbol) {
        // In a list of whole boards each one stands by itself.
        if (depth_ > 0) return is_square_ && segment_.has_board() ? ending::line : ending::none;
        if (on_line_.has_list || (symbol == '\t' && on_line_.has_comma)) return ending::none;
        on_line_.has_comma = symbol != '\t';
        segment_.end_field();
        return ending::none;
    }

    constexpr ending take_opener(char symbol) {
        if (depth_ == 0) {
            if (segment_.has_board() || !starts_list(text_.rest())) return ending::none;
            list_start_ = ended_at_;
        }
        is_square_ = symbol == '[';
        return ending::opener;
    }

    constexpr segment_kind finish(ending end) {
        const bool is_listed =
            depth_ > 0 || end != ending::line || was_listed_ || on_line_.has_list;
        const bool is_innermost = is_innermost_ && end == ending::closer;
        was_listed_ = false;
        if (end != ending::line) {
            depth_ += end == ending::opener ? 1 : -1;
            is_innermost_ = end == ending::opener;
            on_line_.has_list = true;
        }
        const segment_kind kind = segment_.classify(written_.side(), ended_at_);
        const bool followed_record =
            std::exchange(follows_record_, !is_listed && segment_.has_id());
        if (is_listed) return in_list(kind, end, is_innermost);
        if (followed_record && kind == segment_kind::boundary && segment_.is_record() &&
            segment_.has_digits()) {
            follows_record_ = true;
            return refuse(why::record_has_no_board, segment_.start());
        }
        return kind;
    }

    /// Around lists there is punctuation, and there may be keys and labels; none of it is a row.
    constexpr segment_kind in_list(segment_kind kind, ending end, bool is_innermost) const {
        if (kind == segment_kind::dashes && is_innermost) return segment_kind::row;
        if (kind == segment_kind::gap) {
            return end == ending::closer || !segment_.is_empty() ? segment_kind::boundary
                                                                 : segment_kind::nothing;
        }
        const bool is_label = kind == segment_kind::row && !is_innermost &&
                              2 * (segment_.cells() + segment_.junk()) <= written_.side();
        return is_label ? segment_kind::boundary : kind;
    }

    constexpr segment_kind end_text() {
        if (depth_ == 0) return segment_kind::end;
        depth_ = 0;
        return refuse(why::list_is_not_closed, list_start_);
    }

    struct line_state {
        bool follows_space = true;
        bool is_quoted = false;
        bool has_comma = false;
        bool has_list = false;
    };

    cursor<Source> text_;
    notation written_;
    segment<Capacity> segment_;
    text_place ended_at_{1, 1};  // the place of the latest mark
    text_place list_start_{};
    std::int64_t depth_ = 0;
    line_state on_line_{};
    bool is_innermost_ = false;  // no list has closed since the latest one opened
    bool is_square_ = false;
    bool was_listed_ = false;      // the line that just ended had a list on it
    bool follows_record_ = false;  // the latest line had a board after other fields
};

SUDOKU_END

#endif
