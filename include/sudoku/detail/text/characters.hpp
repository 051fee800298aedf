#ifndef SUDOKU_DETAIL_TEXT_CHARACTERS_HPP
#define SUDOKU_DETAIL_TEXT_CHARACTERS_HPP

#include <sudoku/detail/base/ascii.hpp>
#include <sudoku/detail/board/cell_values.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// What each character of a text is to the grammar.
SUDOKU_BEGIN_DETAIL

enum class role : std::uint8_t {
    line_end,
    space,      // also signs that only keep words apart
    bar,        // an upright part of a frame
    stroke,     // part of a ruler, and never a blank
    separator,  // ends a field, which may be empty
    colon,
    quote,
    opener,
    closer,
    // The rest make up words.
    letter,
    control,
    other,
};

struct character {
    role kind;
    std::size_t size;
    std::uint32_t bytes;  // its UTF-8, first byte highest
};

constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_letter(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }

/// `start` is in lower case, and matches letters in either.
constexpr bool begins_with(std::string_view text, const char* start) {
    for (const char next : text) {
        if (*start == '\0' || (is_letter(next) ? next | ' ' : next) != *start) break;
        ++start;
    }
    return *start == '\0';
}

inline constexpr std::uint32_t byte_order_mark = 0xEFBBBF;
inline constexpr std::uint32_t no_break_space = 0xC2A0;

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

constexpr role role_of_ascii(char symbol) {
    switch (symbol) {
            // clang-format off
        case '\n': case '\r': return role::line_end;
        case ' ': case '\f': case '/': return role::space;
        case '|': case '!': return role::bar;
        case ':': return role::colon;
        case '+': case '=': case '~': case '`': return role::stroke;
        case ',': case ';': case '\t': return role::separator;
        case '"': case '\'': return role::quote;
        case '[': case '{': case '(': return role::opener;
        case ']': case '}': case ')': return role::closer;
        default: break;
            // clang-format on
    }
    if (symbol < ' ' || symbol > '~') return role::control;
    return is_letter(symbol) ? role::letter : role::other;
}

constexpr role role_beyond_ascii(std::uint32_t bytes) {
    const auto is_in = [bytes](std::uint32_t first, std::uint32_t last) {
        return bytes >= first && bytes <= last;
    };
    if (bytes == no_break_space || bytes == byte_order_mark) return role::space;
    if (is_in(0xE29482, 0xE29483) || bytes == 0xE29591) return role::bar;  // upright box lines
    if (is_in(0xE29480, 0xE295BF)) return role::stroke;                    // other box lines
    if (is_in(0xE28098, 0xE2809D)) return role::space;                     // curly quotes
    if (is_in(0xFE, 0xFF)) return role::control;                           // how UTF-16 starts
    // Signs, shapes and full-width digits may be meant as cells, so they do not make a title.
    const bool is_sign =
        is_in(0xC280, 0xC2BF) || is_in(0xE28080, 0xE2AFBF) || is_in(0xEFBC80, 0xEFBCA0);
    return is_sign ? role::other : role::letter;
}

/// What JSON's `\u00e9` stands for, or a size of 0 if the four figures are not there.
constexpr character unicode_escape(const char* figures) {
    std::uint32_t code = 0;
    for (int index = 0; index < 4; ++index) {
        const int figure = digit_of(figures[index]);
        if (figure > 15 || figures[index] == '.') return {role::other, 0, 0};
        code = code * 16 + static_cast<std::uint32_t>(figure);
    }
    if (code < 0x80) return {role_of_ascii(static_cast<char>(code)), 6, code};
    const std::uint32_t bytes = (code < 0x800 ? 0xC080 : 0xE08080) | (code & 0x3F) |
                                (code & 0xFC0) << 2U | (code & 0xF000) << 4U;
    return {role_beyond_ascii(bytes), 6, bytes};
}

/// What a backslash starts in a string, or a size of 0 if that is no escape.
constexpr character escape_at(const char* text, std::size_t size) {
    switch (size > 1 ? text[1] : '\0') {
            // clang-format off
        case 'n': return {role::line_end, 2, '\n'};
        case 't': return {role::separator, 2, '\t'};
        case 'r': case 'f': case '"': case '\'': case '/': case '\\': return {role::space, 2, ' '};
        case 'u': return size >= 6 ? unicode_escape(text + 2) : character{role::other, 0, 0};
        default: return {role::other, 0, 0};
            // clang-format on
    }
}

/// The first character of a text that is not empty.
constexpr character character_at(const char* text, std::size_t size, bool is_quoted) {
    std::uint32_t bytes = static_cast<unsigned char>(text[0]);
    if (bytes == '\\' && is_quoted) {
        if (const character escaped = escape_at(text, size); escaped.size != 0) return escaped;
    }
    if (bytes < 0x80) return {role_of_ascii(text[0]), 1, bytes};
    std::size_t length = 1;
    for (; length < size && length < 4 && (text[length] & 0xC0) == 0x80; ++length) {
        bytes = bytes << 8U | static_cast<unsigned char>(text[length]);
    }
    return {role_beyond_ascii(bytes), length, bytes};
}

SUDOKU_END

#endif
