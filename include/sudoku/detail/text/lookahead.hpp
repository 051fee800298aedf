#ifndef SUDOKU_DETAIL_TEXT_LOOKAHEAD_HPP
#define SUDOKU_DETAIL_TEXT_LOOKAHEAD_HPP

#include <sudoku/detail/text/word.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// What the lexer must know of the rest of a line before it takes a token.
SUDOKU_BEGIN_DETAIL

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
    if (written.side() < smallest_grid || rest.size() < area) return false;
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

SUDOKU_END

#endif
