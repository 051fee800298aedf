#ifndef SUDOKU_TEXT_WORD_HPP
#define SUDOKU_TEXT_WORD_HPP

#include <sudoku/text/characters.hpp>
#include <sudoku/text/reasons.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// A word is a run of characters between separators. It is counted once, as it is read, and all
// later stages go by those counts.
SUDOKU_BEGIN_DETAIL

/// What some characters are to a board.
struct character_counts {
    std::int64_t size = 0;
    std::int64_t digits = 0;
    std::int64_t dots = 0;  // blanks other than a zero or a dash
    std::int64_t dashes = 0;
    std::int64_t junk = 0;     // not cells
    std::int64_t letters = 0;  // of the junk
    std::int64_t figures = 0;  // 0 to 9, cells or not
    char top_figure = '0';
    bool has_control = false;
    damage first_junk = undamaged;

    constexpr std::int64_t cells() const { return size - junk; }
    constexpr bool is_number() const { return figures == size; }

    constexpr void add(const character_counts& more) {
        if (junk == 0) first_junk = more.first_junk;
        size += more.size;
        digits += more.digits;
        dots += more.dots;
        dashes += more.dashes;
        junk += more.junk;
        letters += more.letters;
        figures += more.figures;
        top_figure = more.top_figure > top_figure ? more.top_figure : top_figure;
        has_control = has_control || more.has_control;
    }
};

inline constexpr int no_number = -2;

/// A run of characters with nothing between them.
struct word {
    std::string_view text;
    text_place start{};
    text_place end{};
    character_counts count{};
    int number = no_number;  // its value, if it is a small whole number: 12, -1, 5.0, 5.000e+00
    char whole = '\0';       // its symbol, if all of it can be one cell
};

/// An empty string or element.
constexpr word blank_word(text_place where) {
    return {{}, where, where, {.size = 1}, no_number, '.'};
}

constexpr void count_junk(word& read, character next, int side) {
    character_counts& count = read.count;
    std::uint32_t first_byte = next.bytes;
    while (first_byte > 0xFF) first_byte >>= 8U;
    const reason& cause = next.kind == role::control ? why::not_utf8_text
                          : next.bytes >= 0x80       ? why::not_ascii
                                                     : why::not_a_cell;
    if (count.junk++ == 0) count.first_junk = {&cause, read.end, first_byte, side};
    if (next.kind == role::letter) ++count.letters;
    if (next.kind == role::control) count.has_control = true;
}

/// Counts the character at the word's end. A space there is a blank.
constexpr void count_character(word& read, character next, const notation& written) {
    character_counts& count = read.count;
    const char ascii = next.bytes < 0x80 ? static_cast<char>(next.bytes) : '\0';
    const char symbol = written.symbols()[static_cast<unsigned char>(ascii)];
    if (count.size++ == 0) read.whole = ascii == '-' ? '.' : symbol;
    if (is_figure(ascii)) {
        ++count.figures;
        count.top_figure = ascii > count.top_figure ? ascii : count.top_figure;
    }
    if (symbol != '\0') {
        if (!is_blank(symbol)) ++count.digits;
        if (symbol == '.' && ascii != '0') ++count.dots;
    } else if (ascii == '-') {
        ++count.dashes;
    } else if (ascii != ' ') {
        count_junk(read, next, written.side());
    }
}

/// The value of -1, or of a whole number below 100, with or without a point and an exponent.
constexpr int number_in(std::string_view text) {
    const bool is_negative = begins_with(text, "-1");
    if (is_negative) text.remove_prefix(1);
    const std::size_t size = text.size();
    const bool has_exponent =
        size > 4 && text[size - 3] == '+' && text[size - 2] == '0' && text[size - 1] <= '1';
    const bool is_tenfold = has_exponent && text[size - 1] == '1';
    if (has_exponent) text.remove_suffix(4);
    int value = 0;
    std::size_t at = 0;
    const auto take_figure = [&] {
        if (at < text.size() && is_figure(text[at])) value = value * 10 + text[at++] - '0';
    };
    take_figure();
    if (!has_exponent) take_figure();
    if (at == 0 || (at < text.size() && text[at] != '.')) return no_number;
    if (at < text.size()) ++at;
    if (is_tenfold) take_figure();
    while (at < text.size() && text[at] == '0') ++at;
    if (at != text.size() || (is_negative && value != 1)) return no_number;
    return is_negative ? -1 : value;
}

constexpr bool names_a_blank(std::string_view text) {
    return text == "null" || text == "NULL" || text == "None" || text == "NaN" || text == "nan";
}

/// Finds out whether a word of several characters can be one cell. A named blank is nothing else;
/// nor is a decimal number where the side needs them, or a blank doubled to line up with those.
constexpr void read_as_one_cell(word& read, const notation& written) {
    character_counts& count = read.count;
    if (count.size == 1) return;
    read.number = number_in(read.text);
    const bool is_pair = count.size == 2 && written.has_decimals();
    const bool is_padded = read.text[0] == '0' && is_figure(read.text[1]) && !is_pair;
    read.whole = read.number == -1 ? '.' : is_padded ? '\0' : written.symbol_of_number(read.number);
    if (is_pair && count.is_number()) {
        const bool is_cell = read.whole != '\0';
        count = {.size = 1,
                 .digits = is_cell && read.number != 0 ? 1 : 0,
                 .junk = is_cell ? 0 : 1,
                 .figures = 1,
                 .top_figure = '9',
                 .first_junk = {&why::number_is_no_digit, read.start, read.number, written.side()}};
    } else if (names_a_blank(read.text) || (is_pair && count.digits + count.junk == 0)) {
        count = {.size = 1, .dashes = count.dashes / 2};
        read.whole = '.';
    }
}

/// Writes a word's cells, as many as there is room for. Of several characters, none may be junk.
constexpr void copy_cells(const word& read, const notation& written, char* to, std::int64_t room) {
    if (read.count.size == 1) {
        *to = read.whole != '\0' ? read.whole : '.';
        return;
    }
    const char* next = read.text.data();
    const char* const symbols = written.symbols();
    for (const char* const end = to + (read.count.size < room ? read.count.size : room); to != end;
         ++to) {
        *to = symbols[static_cast<unsigned char>(*next++)];
        if (*to != '\0') continue;
        if (next[-1] == '\\') {
            const character escaped = unicode_escape(next + 1);
            *to = symbols[escaped.bytes];
            next += escaped.size - 1;
        }
        if (*to == '\0') *to = '.';
    }
}

SUDOKU_END

#endif
