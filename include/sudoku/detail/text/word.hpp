#ifndef SUDOKU_DETAIL_TEXT_WORD_HPP
#define SUDOKU_DETAIL_TEXT_WORD_HPP

#include <sudoku/detail/text/characters.hpp>
#include <sudoku/detail/text/damage.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

SUDOKU_BEGIN_DETAIL

/// A run of characters with nothing between them, and how much of it is cells.
struct word {
    std::string_view text;
    text_place start;
    std::int64_t length = 0;  // in characters
    std::int64_t cells = 0;
    std::int64_t digits = 0;
    std::int64_t dashes = 0;
    std::int64_t junk = 0;
    damage first_junk = undamaged;
    std::uint32_t letter = 0;  // the first that is no cell
    bool has_other_letter = false;
    bool has_control = false;
    char whole = '\0';  // its symbol, if all of it is one cell, as "12" or "null" can be
};

constexpr word blank_word(text_place where) {
    return {.text = {}, .start = where, .cells = 1, .whole = '.'};
}

constexpr void note_junk(word& read, character junk, char first_byte, int side) {
    const reason& cause = junk.kind == role::control ? why::not_utf8_text
                          : junk.bytes >= 0x80       ? why::not_ascii
                                                     : why::not_a_cell;
    if (read.junk++ == 0) {
        read.first_junk = {&cause,
                           {read.start.line, read.start.column + read.length},
                           static_cast<unsigned char>(first_byte),
                           side};
    }
    read.has_control = read.has_control || junk.kind == role::control;
    if (junk.kind != role::letter) return;
    if (read.letter == 0) read.letter = junk.bytes;
    read.has_other_letter = read.has_other_letter || junk.bytes != read.letter;
}

/// The value of a word of two figures, or -1.
constexpr int two_figures(std::string_view text) {
    if (text.size() != 2 || !is_decimal(text[0]) || !is_decimal(text[1])) return -1;
    return (text[0] - '0') * 10 + (text[1] - '0');
}

/// Makes one cell of a decimal number, or of a blank doubled to line up with such numbers.
constexpr void join_pair(word& read, int side) {
    const int value = read.digits == 0 && read.junk == 0 ? 0 : two_figures(read.text);
    if (value < 0) return;
    read.dashes /= 2;
    read.cells = 1;
    read.digits = value == 0 ? 0 : 1;
    read.whole = value <= side ? symbol_of(value) : '.';
    if (value > side) {
        read.junk = 1;
        read.first_junk = {&why::number_is_no_digit, read.start, value, side};
    }
}

/// The word with which a text starts.
constexpr word word_at(std::string_view text, text_place start, const notation& written,
                       bool in_list) {
    word read{.text = text, .start = start};
    const char* const bytes = text.data();
    const char* const symbols = written.symbols();
    const std::size_t limit = text.size();
    std::size_t size = 0;
    for (; size < limit; ++size, ++read.length) {
        if (const char symbol = symbols[static_cast<unsigned char>(bytes[size])]; symbol != '\0') {
            read.digits += symbol != '.' ? 1 : 0;
        } else if (bytes[size] == '-') {
            ++read.dashes;
        } else {
            const character next = character_at(bytes + size, limit - size);
            if (next.kind < role::letter) break;
            note_junk(read, next, bytes[size], written.side());
            size += next.size - 1;
        }
    }
    read.text = text.substr(0, size);
    read.cells = read.length - read.junk;
    if (in_list && size == 4 && (read.text == "null" || read.text == "None")) {
        return {.text = read.text, .start = start, .length = 4, .cells = 1, .whole = '.'};
    }
    if (size == 2 && written.has_decimals()) join_pair(read, written.side());
    return read;
}

/// Writes the symbols of a word that has no junk, as many as there is room for.
constexpr void copy_cells(const word& read, const notation& written, char* to, std::int64_t room) {
    const char* const bytes = read.text.data();
    for (std::int64_t index = 0; index < read.cells && index < room; ++index) {
        const char symbol = read.whole != '\0'
                                ? read.whole
                                : written.symbols()[static_cast<unsigned char>(bytes[index])];
        to[index] = symbol != '\0' ? symbol : '.';
    }
}

SUDOKU_END

#endif
