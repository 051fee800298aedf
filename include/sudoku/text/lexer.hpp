#ifndef SUDOKU_TEXT_LEXER_HPP
#define SUDOKU_TEXT_LEXER_HPP

#include <sudoku/text/word.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The first stage of reading: the tokens of one line. The lexer knows strings, tags and links, but
// not what they mean.
SUDOKU_BEGIN_DETAIL

// What the lexer must know of the rest of a line before it takes a token.

constexpr bool ends_field(char byte) {
    return is_line_end(byte) || role_of_ascii(byte) == role::separator;
}

/// Whether what follows a bracket is a list, and not a marked cell, a size or an aside.
constexpr bool starts_list(std::string_view rest) {
    constexpr std::size_t longest_cell = 4;  // "None"
    while (begins_with(rest, " ")) rest.remove_prefix(1);
    if (begins_with(rest, ",")) return rest.size() == 1 || is_line_end(rest[1]);
    if (rest.empty() || begins_with(rest, "//") || begins_with(rest, "# ")) return true;
    const role next = role_of_ascii(rest[0]);
    if (next == role::line_end || next == role::opener || next == role::quote ||
        begins_with(rest, "\xE2\x80\x9C") || begins_with(rest, "\xE2\x80\x98")) {
        return true;
    }
    for (std::size_t size = 1;
         size <= longest_cell && size < rest.size() && !is_line_end(rest[size]); ++size) {
        std::string_view first = rest;
        first.remove_suffix(rest.size() - size);
        if (rest[size] == ',') {
            return size <= 2 || names_a_blank(first) || number_in(first) != no_number;
        }
    }
    return false;
}

struct string_end {
    std::size_t bytes_left = 0;  // from the closing quote on, or 0 if this line has none
    bool has_break = false;      // an escaped one
};

/// An escaped quote closes a string only if no other does, and a doubled one if it also ends a
/// field. At the very start of a string a quote always closes it.
constexpr string_end end_of_string(std::string_view rest, char quote, bool is_at_start) {
    const char* const bytes = rest.data();
    const std::size_t size = rest.size();
    string_end found;
    for (std::size_t at = 0; at < size && !is_line_end(bytes[at]); ++at) {
        if (bytes[at] != quote && bytes[at] != '\\') continue;
        const char following = at + 1 < size ? bytes[at + 1] : '\n';
        const bool is_escape = bytes[at] == '\\';
        if (!is_escape && (following != quote || (at == 0 && is_at_start))) {
            return {size - at, found.has_break};
        }
        if (is_line_end(following)) break;
        ++at;
        found.has_break = found.has_break || following == 'n';
        if (following == quote && (is_escape || at + 1 == size || ends_field(bytes[at + 1]))) {
            found.bytes_left = size - at;
        }
    }
    return found;
}

/// Whether a field has a digit or a space for each cell. Alone on its line it must have more digits
/// than a row and its label, which could be padded to that width.
constexpr bool is_spaced_board(std::string_view rest, bool starts_line, const notation& written) {
    const auto area = static_cast<std::size_t>(written.area());
    if (written.side() < smallest_grid || rest.size() < area || written.is_canvas()) return false;
    const char after = rest.size() > area ? rest[area] : '\n';
    if (!ends_field(after) && after != '<') return false;
    const char* const bytes = rest.data();
    const char* const symbols = written.symbols();
    int digits = 0;
    for (std::size_t at = 0; at < area; ++at) {
        if (bytes[at] == ' ') continue;
        if (symbols[static_cast<unsigned char>(bytes[at])] < '1') return false;
        ++digits;
    }
    return digits > (starts_line && is_line_end(after) ? written.side() + 1 : 0) &&
           digits < written.area();
}

enum class mark : std::uint8_t {
    word,
    separator,
    bar,
    stroke,
    colon,
    opener,
    closer,
    quote,  // opens a string
    unquote,
    tag,  // either end of one, or a name in it
    // The rest end a line of cells.
    line_break,  // in a string, as `\n`
    comment,     // which is not consumed
    line_end,    // nor is this
};

struct token {
    mark kind;
    text_place place;
    char symbol = '\0';
    word read{};
};

class lexer {
public:
    /// The rest of the piece of text in hand, which holds at least the rest of this line.
    std::string_view rest;
    text_place place{1, 1};

    constexpr bool is_quoted() const { return quote_ != '\0'; }
    /// Whether the open string has a line break, real or escaped, or at least this many bytes.
    constexpr bool is_string_long(int bytes) const {
        return has_break_ || room() >= static_cast<std::size_t>(bytes);
    }
    /// Whether the open string goes on past this line.
    constexpr bool is_string_unclosed() const { return is_quoted() && after_string_ == 0; }
    constexpr void forget_string() {
        quote_ = '\0';
        after_string_ = 0;
    }

    /// For `rest` at the start of a line.
    constexpr void start_line() {
        line_ = {};
        if (is_quoted()) after_string_ = end_of_string(rest, quote_, false).bytes_left;
    }

    /// Goes to the line's end, but not past it.
    constexpr void skip_line() {
        const char* const bytes = rest.data();
        std::size_t size = 0;
        while (size < rest.size() && !is_line_end(bytes[size])) ++size;
        rest.remove_prefix(size);
    }

    /// Outside a list a field may be a board with spaces for blanks, and a string may span lines
    /// if it is a whole field, or the value of a key.
    constexpr token next(const notation& written, bool is_in_list, bool may_be_comment) {
        for (;;) {
            if (rest.empty() || is_line_end(rest[0])) return {mark::line_end, place};
            if (room() == 0) return close_string();
            const bool starts_field = take_field_start(is_in_list);
            if (starts_field && starts_spaced_board(written)) return take_word(written, true);
            if (rest[0] == ' ') {
                take_space();
                continue;
            }
            const char symbol = written.symbols()[static_cast<unsigned char>(rest[0])];
            if (symbol != '\0') return take_word(written, false);
            if (starts_quoted_cell(written)) return take_quoted_cell(written);
            if (may_be_comment && starts_comment()) return {mark::comment, place};
            if (is_at_tag_mark()) return take_tag();
            const character next = character_in(0);
            if (next.kind >= role::letter) return take_word(written, false);
            const token found = take_mark(next, starts_value(is_in_list, starts_field));
            if (found.kind != mark::word) return found;
        }
    }

private:
    constexpr bool starts_comment() const {
        return line_.follows_space && !is_quoted() && (rest[0] == '#' || begins_with(rest, "//"));
    }

    constexpr bool starts_quoted_cell(const notation& written) const {
        const char* const bytes = rest.data();
        return (bytes[0] == '"' || bytes[0] == '\'') && !is_quoted() && !line_.is_in_tag &&
               written.side() > 1 && rest.size() > 3 && bytes[2] == bytes[0] && bytes[3] == ',' &&
               written.symbols()[static_cast<unsigned char>(bytes[1])] != '\0';
    }

    /// One token in place of three, so that the largest boards in JSON fit the step limits.
    constexpr token take_quoted_cell(const notation& written) {
        advance(1, 1);
        const token found = take_word(written, false);
        advance(1, 1);
        return found;
    }

    constexpr bool starts_value(bool is_in_list, bool starts_field) const {
        return is_in_list ? line_.follows_colon : starts_field;
    }

    constexpr bool is_at_tag_mark() const {
        return starts_tag(0) || (line_.is_in_tag && rest[0] == '>');
    }

    constexpr bool starts_spaced_board(const notation& written) const {
        std::string_view field = rest;
        field.remove_suffix(after_string_);
        return is_spaced_board(field, place.column == 1, written);
    }

    constexpr bool take_field_start(bool is_in_list) {
        const bool starts_field = line_.starts_field && (is_quoted() || !is_in_list);
        line_.starts_field = false;
        return starts_field;
    }

    constexpr void take_space() {
        advance(1, 1);
        line_.follows_space = true;
        line_.is_in_link = false;
    }

    /// The bytes up to the end of the string or the piece.
    constexpr std::size_t room() const { return rest.size() - after_string_; }
    constexpr char byte_at(std::size_t offset) const {
        return offset < room() ? rest[offset] : '\n';
    }

    constexpr void advance(std::size_t bytes, std::int64_t columns) {
        line_.latest = rest[bytes - 1];
        rest.remove_prefix(bytes);
        place.column += columns;
    }

    constexpr character character_in(std::size_t offset) const {
        const char byte = rest[offset];
        const bool ends_word = (line_.is_in_link && (byte == '?' || byte == '#')) ||
                               (byte == '&' && is_letter(byte_at(offset + 1))) ||
                               (line_.is_in_tag && byte == '>') || starts_tag(offset);
        return ends_word ? character{role::space, 1, 0}
                         : character_at(rest.data() + offset, room() - offset, is_quoted());
    }

    /// A token of the kind `word` stands for none.
    constexpr token take_mark(character next, bool starts_field) {
        const token no_token{mark::word, place};
        const char symbol = next.bytes < 0x80 ? static_cast<char>(next.bytes) : '\0';
        const char before = line_.latest;
        const bool follows_colon = line_.follows_colon;
        const bool is_invisible = next.bytes == byte_order_mark;
        advance(next.size, rest[0] == '\\' ? static_cast<std::int64_t>(next.size)
                           : is_invisible  ? 0
                                           : 1);
        line_.follows_space = symbol == '\t' || is_invisible;
        line_.follows_colon = symbol == ':';
        line_.starts_field = next.kind == role::separator || (starts_field && is_invisible);
        line_.is_in_link = (line_.is_in_link && !line_.follows_space) ||
                           (symbol == ':' && begins_with(rest, "//"));
        const auto as = [&](mark kind) { return token{kind, no_token.place, symbol}; };
        switch (next.kind) {
            case role::line_end: return as(mark::line_break);
            case role::bar: return as(mark::bar);
            case role::stroke: return as(mark::stroke);
            case role::separator: return as(mark::separator);
            case role::colon:
                return line_.is_in_link || before == ':' || byte_at(0) == ':' ? no_token
                                                                              : as(mark::colon);
            case role::opener: return is_quoted() ? no_token : as(mark::opener);
            case role::closer: return is_quoted() ? no_token : as(mark::closer);
            case role::quote:
                return !is_quoted() && open_string(symbol, before, starts_field, follows_colon)
                           ? as(mark::quote)
                           : no_token;
            default: return no_token;
        }
    }

    /// False for an apostrophe or a stray quote, and for quotes that only wrap a list.
    constexpr bool open_string(char quote, char before, bool starts_field, bool follows_colon) {
        const role preceding = role_of_ascii(before);
        if (preceding >= role::closer || preceding == role::quote) return false;
        const auto [after, has_break] = end_of_string(rest, quote, true);
        const bool is_alone = ends_field(byte_at(0)) && !follows_colon;
        if (after == 0 && (!starts_field || quote != '"' || is_alone)) return false;
        has_break_ = has_break || after == 0;
        if (!has_break_ && role_of_ascii(rest[0]) == role::opener &&
            role_of_ascii(rest[rest.size() - after - 1]) == role::closer &&
            starts_list({rest.data() + 1, rest.size() - 1})) {
            return false;
        }
        quote_ = quote;
        after_string_ = after;
        line_.starts_field = true;
        return true;
    }

    constexpr token close_string() {
        const token found{mark::unquote, place};
        forget_string();
        advance(1, 1);
        line_.follows_space = line_.is_in_link = line_.starts_field = false;
        return found;
    }

    constexpr bool starts_tag(std::size_t offset) const {
        return rest[offset] == '<' &&
               is_letter(byte_at(offset + (byte_at(offset + 1) == '/' ? 2 : 1)));
    }

    /// Takes either end of a tag. An element with nothing in it is a blank.
    constexpr token take_tag() {
        const text_place at = place;
        line_.is_in_tag = rest[0] == '<';
        if (line_.is_in_tag) {
            line_.is_end_tag = byte_at(1) == '/';
            line_.is_tag_quoted = is_quoted();
        }
        const char before = line_.latest;
        const bool ends_start_tag = !line_.is_in_tag && !line_.is_end_tag && before != '/';
        advance(1, 1);
        line_.latest = '=';  // a string may follow
        line_.is_in_link = false;
        line_.starts_field = ends_start_tag;
        if (ends_start_tag && begins_with(rest, "</")) {
            return {mark::word, at, '\0', blank_word(at)};
        }
        return {mark::tag, at, line_.is_in_tag ? '<' : before};
    }

    constexpr token take_word(const notation& written, bool is_spaced) {
        token found{mark::word, place};
        word& read = found.read;
        read.start = read.end = place;
        const std::size_t limit = is_spaced ? static_cast<std::size_t>(written.area()) : room();
        const char* const bytes = rest.data();
        const char* const symbols = written.symbols();
        // Nothing else need be counted in a whole board, which is most of what is read.
        std::size_t size = 0;
        std::int64_t digits = 0;
        for (char symbol = 0;
             size < limit && (symbol = symbols[static_cast<unsigned char>(bytes[size])]) != '\0';
             ++size) {
            digits += symbol > '0' ? 1 : 0;
        }
        if (size == static_cast<std::size_t>(written.area()) && size > 1 &&
            (size == limit || character_in(size).kind < role::letter) && !is_exponent_sign(size)) {
            read.text = {bytes, size};
            read.count = {.size = written.area(), .digits = digits};
            read.end.column += written.area();
        } else {
            count_word(read, limit, written, is_spaced);
        }
        advance(read.text.size(), read.end.column - place.column);
        line_.follows_space = line_.follows_colon = false;
        // A name in a tag is part of it, unless it is long enough to be cells.
        if (line_.is_in_tag && is_quoted() == line_.is_tag_quoted &&
            read.count.size <= std::int64_t{2} * written.side()) {
            found.kind = mark::tag;
        }
        return found;
    }

    constexpr void count_word(word& read, std::size_t limit, const notation& written,
                              bool is_spaced) const {
        const char* const bytes = rest.data();
        const char* const symbols = written.symbols();
        std::size_t size = 0;
        while (size < limit) {
            character next{role::other, 1, static_cast<unsigned char>(bytes[size])};
            if (symbols[next.bytes] == '\0' && !is_spaced && !is_exponent_sign(size)) {
                next = character_in(size);
            }
            if (next.kind < role::letter) break;
            count_character(read, next, written);
            read.end.column += bytes[size] == '\\' ? static_cast<std::int64_t>(next.size) : 1;
            size += next.size;
        }
        read.text = {bytes, size};
        read_as_one_cell(read, written);
    }

    constexpr bool is_exponent_sign(std::size_t at) const {
        return at > 1 && byte_at(at) == '+' && (rest[at - 1] | ' ') == 'e' &&
               is_figure(rest[at - 2]) && is_figure(byte_at(at + 1));
    }

    struct line_state {
        char latest = ' ';  // the byte before `rest`
        bool follows_space = true;
        bool follows_colon = false;
        bool starts_field = true;
        bool is_in_tag = false;
        bool is_end_tag = false;
        bool is_tag_quoted = false;  // the tag is itself in a string
        bool is_in_link = false;
    };

    line_state line_{};
    std::size_t after_string_ = 0;  // the size of `rest` at the closing quote
    char quote_ = '\0';
    bool has_break_ = false;
};

/// The rest of a line outside a list, to be read again.
struct line_tokens {
    lexer line;
    const notation& written;
    bool is_in_string = line.is_quoted();  // then that is all of the line
    token held{};

    constexpr bool next() {
        held = line.next(written, false, true);
        return held.kind < mark::line_break && (held.kind != mark::unquote || !is_in_string);
    }

    /// Takes the next word, which is empty if there is none.
    constexpr word next_word() {
        while (next()) {
            if (held.kind == mark::word) return held.read;
        }
        line.rest = {};  // so that no more is read, not even past a string
        line.forget_string();
        return {};
    }
};

SUDOKU_END

#endif
