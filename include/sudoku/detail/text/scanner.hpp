#ifndef SUDOKU_DETAIL_TEXT_SCANNER_HPP
#define SUDOKU_DETAIL_TEXT_SCANNER_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/text/segment.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace sudoku::detail {
inline namespace SUDOKU_ISA {

/// Whether what follows a bracket is a list, and not a marked cell, a size or an aside.
constexpr bool starts_list(std::string_view rest) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (rest.empty() || rest.starts_with("//") || rest.starts_with("# ")) return true;
    const role next = character_at(rest.data(), rest.size()).kind;
    if (next == role::line_end || next == role::opener || next == role::quote) return true;
    return rest.substr(0, 3).find(',') != std::string_view::npos || rest.starts_with("null,") ||
           rest.starts_with("None,");
}

/// Cuts a text into segments, at line ends and at the brackets of lists. `Source` gives the text
/// in pieces that end at line ends, and an empty piece at the end.
template <class Source, int Capacity>
class scanner {
public:
    constexpr scanner(Source source, int side, alphabet symbols)
        : source_(std::move(source)), written_(side, symbols) {}

    constexpr const notation& written() const { return written_; }
    constexpr const segment<Capacity>& latest() const { return segment_; }
    constexpr std::int64_t line() const { return at_.line; }

    /// The usual case, quickly: if the next line is one board and nothing else, it is read into
    /// `board` by rows. Otherwise nothing is consumed.
    template <class Board>
    constexpr bool take_plain_line(Board& board) {
        const int side = Capacity != max_side ? Capacity : written_.side();
        const auto area = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
        if (depth_ != 0 || at_.column != 1 || !has_text() || rest_.size() <= area) return false;
        const char* next = rest_.data();
        if (next[area] != '\n' && next[area] != '\r') return false;
        const char* const symbols = written_.symbols();
        int any_nul = 0;
        for (int row = 0; row < side; ++row, next += side) {
            char* const cells = board[static_cast<std::size_t>(row)].data();
            SUDOKU_UNROLL
            for (int column = 0; column < side; ++column) {
                any_nul |= (cells[column] = symbols[static_cast<unsigned char>(next[column])]) - 1;
            }
        }
        if (any_nul < 0) return false;
        rest_.remove_prefix(area);
        end_line();
        follows_record_ = false;
        return true;
    }

    constexpr segment_kind next() {
        if (!has_text()) return end_text();
        segment_.clear();
        while (has_text()) {
            const character next = character_at(rest_.data(), rest_.size());
            if (starts_comment()) {
                const bool is_ambiguous = segment_.is_empty() && hides_a_board(rest_, written_);
                skip_line();
                if (is_ambiguous) return refuse(why::comment_is_ambiguous, at_);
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

    constexpr bool has_text() {
        while (!is_finished_) {
            if (rest_.empty()) {
                rest_ = source_();
                is_finished_ = rest_.empty();
            } else if (std::exchange(follows_return_, false) && rest_.front() == '\n') {
                rest_.remove_prefix(1);
            } else {
                return true;
            }
        }
        return false;
    }

    constexpr void end_line() {
        follows_return_ = rest_.front() == '\r';
        rest_.remove_prefix(1);
        at_ = {at_.line + 1, 1};
        on_line_ = {};
    }

    constexpr void skip_line() {
        const char* const bytes = rest_.data();
        std::size_t size = 0;
        while (size < rest_.size() && bytes[size] != '\n' && bytes[size] != '\r') ++size;
        rest_.remove_prefix(size);
    }

    /// After a title's words a '#' is only a sign, for a board may follow it: "Puzzle #12".
    constexpr bool starts_comment() const {
        return on_line_.follows_space && (rest_.front() == '#' || rest_.starts_with("//")) &&
               (segment_.has_board() || !segment_.has_letters());
    }

    constexpr segment_kind refuse(const reason& cause, text_place where) {
        segment_.clear();
        segment_.condemn({&cause, where, 0, 0});
        return segment_.classify(written_.side(), where);
    }

    constexpr void take_word() {
        const word read = word_at(rest_, at_, written_, depth_ > 0);
        rest_.remove_prefix(read.text.size());
        at_.column += read.length;
        on_line_.follows_space = false;
        if (is_mantissa(read.text))
            segment_.condemn({&why::rounded_by_a_spreadsheet, read.start, 0, 0});
        segment_.add(read, written_);
    }

    constexpr bool is_mantissa(std::string_view text) const {
        return rest_.size() > 1 && rest_[0] == '+' && is_decimal(rest_[1]) && text.size() > 1 &&
               (text.back() | ' ') == 'e' && is_decimal(text[text.size() - 2]);
    }

    /// Takes a character that is not part of a word, and says whether it ends the segment.
    constexpr ending take_mark(character mark) {
        if (mark.kind == role::line_end) {
            const bool goes_on = depth_ > 0 && !segment_.has_board() && !segment_.has_letters();
            was_listed_ = on_line_.has_list;
            ended_at_ = at_;
            end_line();
            return goes_on ? ending::none : ending::line;
        }
        const char symbol = rest_.front();
        ended_at_ = at_;
        rest_.remove_prefix(mark.size);
        if (mark.bytes != byte_order_mark) ++at_.column;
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
        const std::size_t inside = rest_.starts_with(' ') ? 1 : 0;
        const bool is_ascii = symbol == '"' || symbol == '\'';
        if (depth_ > 0 && is_ascii && !on_line_.is_quoted &&
            rest_.substr(inside).starts_with(symbol)) {
            segment_.add(blank_word(ended_at_), written_);
            rest_.remove_prefix(inside + 1);
            at_.column += static_cast<std::int64_t>(inside) + 1;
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
            if (segment_.has_board() || !starts_list(rest_)) return ending::none;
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

    static constexpr std::uint32_t byte_order_mark = 0xEFBBBF;

    struct line_state {
        bool follows_space = true;
        bool is_quoted = false;
        bool has_comma = false;
        bool has_list = false;
    };

    Source source_;
    notation written_;
    segment<Capacity> segment_;
    std::string_view rest_;
    text_place at_{1, 1};
    text_place ended_at_{1, 1};  // the place of the latest mark
    text_place list_start_{};
    std::int64_t depth_ = 0;
    line_state on_line_{};
    bool is_innermost_ = false;  // no list has closed since the latest one opened
    bool is_square_ = false;
    bool was_listed_ = false;  // the line that just ended had a list on it
    bool follows_return_ = false;
    bool follows_record_ = false;  // the latest line had a board after other fields
    bool is_finished_ = false;
};

}  // namespace SUDOKU_ISA
}  // namespace sudoku::detail

#endif
