#ifndef SUDOKU_TEXT_CHARACTERS_HPP
#define SUDOKU_TEXT_CHARACTERS_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/strings.hpp>

#include <cstdint>
#include <string_view>

// Bytes and escapes to characters.
SUDOKU_BEGIN_DETAIL

inline constexpr std::size_t absent = std::string_view::npos;

constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_letter(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }
constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }
constexpr bool is_separator(char byte) { return byte == ',' || byte == ';' || byte == '\t'; }
constexpr bool is_opener(char byte) { return byte == '[' || byte == '{' || byte == '('; }
constexpr bool is_closer(char byte) { return byte == ']' || byte == '}' || byte == ')'; }

/// Any byte beyond ASCII counts as a letter.
constexpr bool is_in_name(char byte) {
    return is_letter(byte) || is_figure(byte) || byte == '_' || (byte & 0x80) != 0;
}

/// Past the end of a line is a line end.
constexpr char byte_at(std::string_view line, std::size_t at) {
    return at < line.size() ? line[at] : '\n';
}

/// The first place from `at` on whose byte is not one that `belongs`.
constexpr std::size_t end_of_run(std::string_view text, std::size_t at, const auto& belongs) {
    while (at < text.size() && belongs(text[at])) ++at;
    return at;
}

constexpr std::size_t after_spaces(std::string_view text, std::size_t at = 0) {
    return end_of_run(text, at, [](char byte) { return byte == ' ' || byte == '\t'; });
}

/// Where a tab may divide fields.
constexpr std::size_t after_padding(std::string_view text, std::size_t at = 0) {
    return end_of_run(text, at, [](char byte) { return byte == ' '; });
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// `start` is in lower case, and matches letters in either.
constexpr bool begins_with(std::string_view text, const char* start) {
    for (const char next : text) {
        if (*start == '\0' || (is_letter(next) ? next | ' ' : next) != *start) break;
        ++start;
    }
    return *start == '\0';
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

constexpr std::int64_t columns_in(std::string_view text) {
    std::int64_t columns = 0;
    for (const char byte : text) columns += (byte & 0xC0) != 0x80 ? 1 : 0;
    return columns;
}

/// The number that a few figures write, or 0 if they are something else.
constexpr int number_from(std::string_view figures, int base = 10) {
    int number = 0;
    for (const char figure : figures) {
        if (figure == '.' || digit_of(figure) >= base || number > 0x10FFFF) return 0;
        number = number * base + digit_of(figure);
    }
    return number;
}

/// How a container writes characters that would otherwise mean something to it.
enum class escaping : std::uint8_t {
    none,
    references,   // as XML
    quotes,       // doubled, as a spreadsheet does
    backslashes,  // as JSON
    apostrophes,  // doubled, as YAML does, or else backslashes
};

struct character {
    std::uint32_t bytes;  // its UTF-8, first byte highest
    std::size_t size;     // as it is written
};

constexpr character encoded(int code_point, std::size_t size) {
    const auto code = static_cast<std::uint32_t>(code_point);
    if (code < 0x80) return {code, size};
    const std::uint32_t marks = code < 0x800 ? 0xC080 : code < 0x10000 ? 0xE08080 : 0xF0808080;
    const std::uint32_t low = (code & 0x3F) | (code & 0xFC0) << 2U;
    return {marks | low | (code & 0x3F000) << 4U | (code & 0x1C0000) << 6U, size};
}

constexpr character backslash_escape(std::string_view text) {
    constexpr std::string_view signs = "ntr \"'/\\\n\r";
    const char sign = byte_at(text, 1);
    if (const std::size_t nth = signs.find(sign); nth != absent)
        return encoded("\n\t  \"'/\\  "[nth], text.size() > 1 ? 2 : 1);
    const std::size_t size = sign == 'x' ? 4 : sign == 'u' ? 6 : sign == 'U' ? 10 : absent;
    const int code = size <= text.size() ? number_from(text.substr(2, size - 2), 16) : 0;
    if (code / 0x400 == 0xD800 / 0x400 && text.size() >= 12 && text[6] == '\\')  // surrogates
        return encoded(0x10000 + code % 0x400 * 0x400 + number_from(text.substr(8, 4), 16) % 0x400,
                       12);
    return code != 0 ? encoded(code, size) : character{'\\', 1};
}

constexpr character character_reference(std::string_view text) {
    const std::string_view name = text.substr(0, text.substr(0, 10).find(';') + 1);
    if (name.starts_with("&#")) {
        const std::size_t first = name[2] == 'x' ? 3 : 2;
        const int code =
            number_from(name.substr(first, name.size() - first - 1), first == 3 ? 16 : 10);
        if (code != 0) return encoded(code, name.size());
    }
    constexpr std::string_view names = "&&amp;<&lt;>&gt;\"&quot;'&apos; &nbsp;";
    const std::size_t found = name.empty() ? absent : names.find(name, 1);
    return found != absent ? encoded(names[found - 1], name.size()) : character{'&', 1};
}

/// The first character of a text that is not empty. What is no escape stands for itself.
constexpr character first_character(std::string_view text, escaping escapes) {
    if (text[0] == '&' && escapes == escaping::references) return character_reference(text);
    if (text[0] == '\\' && escapes >= escaping::backslashes) return backslash_escape(text);
    character found{static_cast<unsigned char>(text[0]), 1};
    if (text.starts_with(escapes == escaping::quotes ? "\"\"" : "''") &&
        (escapes == escaping::quotes || escapes == escaping::apostrophes))
        ++found.size;
    while (found.bytes >= 0x80 && found.size < 4 && (byte_at(text, found.size) & 0xC0) == 0x80)
        found.bytes = found.bytes << 8U | static_cast<unsigned char>(text[found.size++]);
    return found;
}

/// Calls `write(char)` for each byte that a text stands for.
constexpr void for_each_byte(std::string_view text, escaping escapes, const auto& write) {
    while (!text.empty()) {
        const character next = first_character(text, escapes);
        text.remove_prefix(next.size);
        for (int shift = 24; shift >= 0; shift -= 8) {
            if (shift == 0 || next.bytes >> shift != 0)
                write(static_cast<char>(next.bytes >> shift));
        }
    }
}

SUDOKU_END

#endif
