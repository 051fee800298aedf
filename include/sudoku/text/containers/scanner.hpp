#ifndef SUDOKU_TEXT_CONTAINERS_SCANNER_HPP
#define SUDOKU_TEXT_CONTAINERS_SCANNER_HPP

#include <sudoku/text/names.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// What every container works with. It takes a step by reading a little of the line in hand, and
// sending a few events.
SUDOKU_BEGIN_DETAIL

inline constexpr int max_nesting = 64;

/// How much of a line a step must see beyond what it takes.
inline constexpr std::size_t least_cut_line = 65'536;

/// Each scope is a field of the one around it, and may have text and fields itself.
enum class scope_kind : std::uint8_t {
    document,  // the whole text
    section,   // of an outline
    element,   // a value, a tag, or an outline's key or item
    attribute,
    line,       // of plain text
    code_line,  // with brackets or tags on it
    record,     // an object, a tuple or a table's row
    list,
    bullets,  // an outline's list
};

struct event {
    enum class type : std::uint8_t { open, text, cells, close, next_document, comment, error };

    type kind;
    scope_kind scope;
    escaping escapes;
    bool is_wrapped;    // the line is only a part of one
    int count;          // of the scopes to close, or what an error found
    std::size_t start;  // of a line of text. It is no view, for a reader may move with its text
    std::size_t size;
    text_place place;
    field_key name;
    const reason* cause;
};

/// What a text should hold. Among boards, a short form is no more than a damaged one.
enum class expecting : std::uint8_t { boards, anything, puzzles };

/// How a string is closed.
struct quoting {
    std::string_view closer;
    escaping escapes;
};

inline constexpr quoting spreadsheet_quotes{"\"", escaping::quotes};

/// Where a string ends in a text that starts inside it, or `absent`. A spreadsheet's quote must end
/// a field, so that a stray one is only text; and a doubled one does so if no other is left. Until
/// the string `is_open`, the search ends at a stray one that may open the next field or row.
constexpr std::size_t end_of_string(std::string_view text, quoting how, bool is_open = false) {
    const bool is_field = how.escapes == escaping::quotes;
    std::size_t last_resort = absent;
    for (std::size_t from = 0, at = 0; (at = text.find(how.closer, from)) != absent;
         from = at + 1) {
        const std::size_t backslashes = at - text.substr(0, at).find_last_not_of('\\') - 1;
        if (how.escapes >= escaping::backslashes && backslashes % 2 == 1) continue;
        const bool is_doubled =
            byte_at(text, at + 1) == text[at] && (is_field || how.escapes == escaping::apostrophes);
        at += is_doubled ? 1 : 0;
        const char after = byte_at(text, text.find_first_not_of(' ', at + 1));
        if (!is_field || is_separator(after) || is_line_end(after)) {
            if (!is_doubled) return at;
            if (is_field && !is_line_end(after)) last_resort = at;
        } else if (!is_open && !is_doubled &&
                   (at == 0 || is_separator(text[at - 1]) || text[at - 1] == '"' ||
                    text.substr(from, at - from).find('\n') != absent)) {
            break;
        }
    }
    return last_resort;
}

/// Where a comment starts that has a space on either side, or `absent`.
constexpr std::size_t comment_in(std::string_view line) {
    if (line.starts_with("# ") || line.starts_with("// ")) return 0;
    const std::size_t at = line.find(line.find(" # ") != absent ? " # " : " // ");
    return at != absent ? at + 1 : at;
}

class scanner {
public:
    std::string_view piece;  // of the text
    bool has_new_piece = false;
    bool is_cut = false;  // the line in hand may go on after the piece
    text_place place{1, 1};
    int depth = 0;
    field_key name{};  // for the next scope
    text_place name_place{};
    expecting wanted = expecting::boards;
    field_choice choice{};

    /// Between lines, fetches a piece if it must, and gives what is left of it. That is empty at
    /// the end of the text.
    constexpr std::string_view look_ahead(const auto& source) {
        for (;; ++at_) {
            if (at_ == piece.size()) {
                piece = source();
                has_new_piece = true;
                at_ = 0;
            }
            // The LF of a CRLF may be in the next piece.
            if (!std::exchange(follows_return_, false) || byte_at(piece, at_) != '\n' ||
                piece.empty())
                return rest();
        }
    }

    constexpr std::string_view rest() const { return {piece.data() + at_, piece.size() - at_}; }

    constexpr void start_line(bool may_be_cut) {
        at_ = piece.size() - without_byte_order_mark(piece.substr(at_)).size();
        is_in_line_ = true;
        find_end();
        is_cut = may_be_cut && end_ == piece.size() && !is_near_cut();
    }

    /// Whether the latest step, in a line that is cut, may have seen too little of it.
    constexpr bool is_near_cut() const { return comment_ != end_ || end_ - at_ < least_cut_line; }

    constexpr void extend(auto& source) {
        const std::size_t known = rest().size();
        was_after_space_ = follows_space();
        piece = source.extend(rest());
        has_new_piece = true;
        at_ = 0;
        find_end();
        is_cut = end_ == piece.size() && end_ > known;
    }

    constexpr bool is_in_line() const { return is_in_line_; }
    constexpr std::size_t offset() const { return at_; }

    /// What is left of the line, without its end.
    constexpr std::string_view line() const { return {piece.data() + at_, comment_ - at_}; }

    constexpr void skip(std::size_t size) {
        place.column +=
            is_ascii_ ? static_cast<std::int64_t>(size) : columns_in(line().substr(0, size));
        at_ += size;
    }
    constexpr bool follows_space() const {
        return place.column == 1 || (at_ > 0 ? is_space(piece[at_ - 1]) : was_after_space_);
    }
    constexpr void skip_spaces() { skip(after_spaces(line())); }

    constexpr void end_line() {
        is_in_line_ = false;
        at_ = end_;
        if (at_ == piece.size()) return;
        follows_return_ = piece[at_++] == '\r';
        place = {place.line + 1, 1};
    }

    /// Between lines, passes over so many whole ones.
    constexpr void skip_lines(std::size_t size, std::int64_t lines) {
        at_ += size;
        place.line += lines;
        follows_return_ = piece[at_ - 1] == '\r';
    }

    constexpr event* next_event() { return taken_ < sent_ ? &events_[taken_] : nullptr; }
    constexpr void drop_event() {
        if (++taken_ == sent_) taken_ = sent_ = 0;
    }

    constexpr event& send(event::type kind) {
        event& sent = events_[sent_++];
        sent.kind = kind;
        sent.place = place;
        sent.start = at_;
        return sent;
    }

    constexpr event& fail(const reason& cause, int found = 0) {
        event& sent = send(event::type::error);
        sent.cause = &cause;
        sent.count = found;
        return sent;
    }

    constexpr void set_name(const field_key& given) {
        name = choice.apply_to(given);
        name_place = place;
    }

    constexpr void open(scope_kind scope) {
        event& sent = depth++ < max_nesting ? send(event::type::open) : fail(why::nested_too_deep);
        sent.scope = scope;
        if (name.id != 0) sent.place = name_place;
        sent.name = std::exchange(name, {});
    }

    constexpr void close(int count = 1) {
        if (count > 0) send(event::type::close).count = count;
        depth -= count;
    }

    /// Takes so many bytes as a line of the innermost scope's text.
    constexpr void text(std::size_t size, escaping escapes = escaping::none,
                        bool is_wrapped = false) {
        event& sent = send(event::type::text);
        sent.size = size < line().size() ? size : line().size();
        sent.escapes = escapes;
        sent.is_wrapped = is_wrapped;
        skip(sent.size);
    }

    /// The same for items of a list that are one cell each.
    constexpr void cells(std::size_t size) {
        send(event::type::cells).size = size;
        skip(size);
    }

    /// The same for the rest of the line, which may have a comment as a plain one does.
    constexpr void text_line(escaping escapes = escaping::none, bool is_wrapped = false) {
        if (const std::size_t at = comment_in(line()); at != absent) cut_comment(at);
        text(absent, escapes, is_wrapped);
        end_line();
    }

    constexpr void field(std::size_t size, scope_kind scope = scope_kind::element) {
        open(scope);
        text(size);
        close();
    }

    /// The rest of the line, from this place in it, is a comment.
    constexpr void cut_comment(std::size_t at) {
        event& sent = send(event::type::comment);
        sent.start += at;
        sent.size = line().size() - at;
        sent.place.column += static_cast<std::int64_t>(at);
        comment_ = sent.start;
    }

    /// Takes a comment up to its closing mark. False if that is not on this line.
    constexpr bool read_comment(std::string_view closer) {
        const std::size_t end = line().find(closer);
        send(event::type::comment).size = end != absent ? end : line().size();
        end != absent ? skip(end + closer.size()) : end_line();
        return end != absent;
    }

    /// Starts a field, after its opening quote.
    constexpr void open_string(quoting how, scope_kind scope = scope_kind::element) {
        open(scope);
        string_ = how;
        read_in_string();
    }

    constexpr bool is_in_string() const { return !string_.closer.empty(); }

    constexpr void read_in_string() {
        const std::size_t end = end_of_string(line(), string_, true);
        // YAML's writers wrap a long line at a space, even within a row.
        const bool wraps = end == absent && string_.escapes == escaping::apostrophes &&
                           place.column + static_cast<std::int64_t>(line().size()) > 80;
        const bool is_wrapped = std::exchange(was_wrapped_, wraps) || wraps;
        if (end == absent) return text_line(string_.escapes, is_wrapped);
        text(end, string_.escapes, is_wrapped);
        skip(std::exchange(string_, {}).closer.size());
        close();
    }

private:
    constexpr void find_end() {
        is_ascii_ = true;
        const char* const bytes = piece.data();
        for (end_ = skip_printable(at_); end_ < piece.size() && !is_line_end(bytes[end_]);
             end_ = skip_printable(end_ + 1))
            is_ascii_ = is_ascii_ && (bytes[end_] & 0x80) == 0;
        comment_ = end_;
    }

    /// At run time, passes over printable ASCII eight bytes at a time.
    constexpr std::size_t skip_printable(std::size_t at) const {
        for (std::uint64_t bytes = 0; !std::is_constant_evaluated() && at + 8 <= piece.size();
             at += 8) {
            std::string_view::traits_type::copy(reinterpret_cast<char*>(&bytes), &piece[at], 8);
            if (((bytes | (bytes - 0x2020'2020'2020'2020U)) & 0x8080'8080'8080'8080U) != 0) break;
        }
        return at;
    }

    std::size_t at_ = 0;
    std::size_t comment_ = 0;  // where the line's own text ends
    std::size_t end_ = 0;
    bool is_in_line_ = false;
    bool is_ascii_ = true;
    bool follows_return_ = false;
    bool was_after_space_ = false;  // where a line was extended
    bool was_wrapped_ = false;
    quoting string_{};
    event events_[7]{};  // enough for any step
    int sent_ = 0;
    int taken_ = 0;
};

SUDOKU_END

#endif
