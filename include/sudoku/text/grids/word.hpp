#ifndef SUDOKU_TEXT_GRIDS_WORD_HPP
#define SUDOKU_TEXT_GRIDS_WORD_HPP

#include <sudoku/text/names.hpp>
#include <sudoku/text/notation.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstdint>
#include <string_view>

// A word is a run of characters with nothing between them. It may be one cell, or many.
SUDOKU_BEGIN_DETAIL

struct field_text {
    std::string_view bytes;
    text_place place;
    escaping escapes;

    constexpr field_text take(std::size_t size) {
        const field_text taken{bytes.substr(0, size), place, escapes};
        bytes.remove_prefix(size);
        place.column += columns_in(taken.bytes);
        return taken;
    }

    constexpr character take_character() {
        const character first = first_character(bytes, escapes);
        take(first.size);
        return first;
    }
};

/// A bar is an upright part of a frame, and a stroke part of a ruler. Letters and signs make words.
enum class role : std::uint8_t { space, bar, stroke, separator, letter, sign };

/// Of a character's UTF-8.
constexpr role role_of(std::uint32_t bytes) {
    const auto is_in = [bytes](std::uint32_t from, std::uint32_t to) {
        return bytes >= from && bytes <= to;
    };
    switch (bytes) {
            // clang-format off
        case ' ': case '\r': case '\n': case '\f': case '/': case ':': case '"': case '\'':
        case '[': case ']': case '{': case '}': case '(': case ')': return role::space;
        case '|': case '!': case 0xE29482: case 0xE29483: case 0xE29591: return role::bar;
        case '+': case '=': case '~': case '`': return role::stroke;
        case ',': case ';': case '\t': return role::separator;
        default: break;
            // clang-format on
    }
    if (bytes < 0x80) return is_letter(static_cast<char>(bytes)) ? role::letter : role::sign;
    if (is_in(0xE29480, 0xE295BF)) return role::stroke;                    // box lines
    if (is_in(0xE28098, 0xE2809D) || bytes == 0xC2A0) return role::space;  // curly quotes, no-break
    // Signs, shapes and full-width digits may be meant as cells, so they do not make a title.
    const bool is_sign =
        is_in(0xFE, 0xC2BF) || is_in(0xE28080, 0xE2AFBF) || is_in(0xEFBC80, 0xEFBCA0);
    return is_sign ? role::sign : role::letter;
}

/// The size of the word that starts a text, or 0. It has an exponent's sign, and a whole board is
/// a word also in a link or between tags.
constexpr std::size_t size_of_word(const field_text& text, const notation& written) {
    constexpr std::string_view around_a_board = "?#&<>";
    const std::string_view bytes = text.bytes;
    for (std::size_t at = 0;;) {
        const std::size_t end = written.end_of_cells(bytes, at);
        if (written.is_board(static_cast<std::int64_t>(end - at)) &&
            written.side >= smallest_grid) {
            if (at > 0 && around_a_board.find(bytes[at - 1]) != absent) return at;
            if (at == 0 && around_a_board.find(byte_at(bytes, end)) != absent) return end;
        }
        if (end == bytes.size()) return end;
        const character next = first_character(bytes.substr(end), text.escapes);
        const bool is_exponent = next.bytes == '+' && end > 1 && (bytes[end - 1] | ' ') == 'e';
        if (role_of(next.bytes) < role::letter && !(is_exponent && is_figure(bytes[end - 2])))
            return end;
        at = end + next.size;
    }
}

inline constexpr int no_number = -2;

/// The value of -1, or of a whole number below 100, with or without a point and an exponent.
constexpr int number_in(std::string_view word) {
    if (word.starts_with("-1")) return number_in(word.substr(1)) == 1 ? -1 : no_number;
    const bool is_tenfold = word.size() > 6 && word.ends_with("+01");
    if (is_tenfold || (word.size() > 4 && word.ends_with("+00"))) word.remove_suffix(4);
    const std::size_t point = end_of_run(word, 0, is_figure);
    if (point == 0 || point > 2 || (point < word.size() && word[point] != '.')) return no_number;
    if (word.find_first_not_of('0', point + (is_tenfold ? 2 : 1)) != absent) return no_number;
    const int whole = number_from(word.substr(0, point));
    return is_tenfold ? 10 * whole + number_from(word.substr(point + 1, 1)) : whole;
}

/// The cell that a word can be, or NUL. A long one is a number, a named blank, or a blank
/// that is doubled to line up with numbers of two figures.
constexpr char cell_in(std::string_view word, const notation& written) {
    if (word.size() == 1) return written.cell_for(word[0]);
    const bool is_pair = word.size() == 2 && written.has_decimals();
    if (is_pair && word[0] == word[1] && written.cell_for(word[0]) <= '0')
        return written.cell_for(word[0]);
    const int number = word.size() < 32 ? number_in(word) : no_number;
    if (number < 0) return number == -1 || is_named_blank(word) ? '.' : '\0';
    if (number > 9)
        return written.has_decimals() && number <= written.side ? symbol_of(number) : '\0';
    return is_pair || !is_figure(word[1]) ? written.cells['0' + number] : '\0';
}

/// The place of a label such as 7, r7, 7. or **G** in its sequence, or -1.
constexpr int ordinal_of(std::string_view label) {
    if (const int number = number_in(label); number >= 0) return number;
    while (label.size() > 1 && (label.back() == '.' || label.back() == '*')) label.remove_suffix(1);
    while (label.size() > 1 && label.front() == '*') label.remove_prefix(1);
    if (label.size() == 1 && is_letter(label[0])) return 100 + (label[0] | ' ');
    const std::string_view figures = label.substr(label.find_last_not_of("0123456789") + 1);
    return figures.empty() ? -1 : number_from(figures);
}

SUDOKU_END

#endif
