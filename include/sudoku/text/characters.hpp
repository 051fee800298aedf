#ifndef SUDOKU_TEXT_CHARACTERS_HPP
#define SUDOKU_TEXT_CHARACTERS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/strings.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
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

constexpr bool can_write(alphabet symbols, int side) {
    return symbols != alphabet::letters || side <= 26;
}

/// How an alphabet writes a digit, which is not 0.
constexpr char written_as(int digit, alphabet symbols) {
    if (symbols == alphabet::letters) return static_cast<char>('A' + digit - 1);
    if (symbols == alphabet::from_zero) return digit == 1 ? '0' : symbol_of(digit - 1);
    return symbol_of(digit);
}

/// Below this side almost any text has the shape of a row, so shapes are no evidence.
inline constexpr int smallest_grid = 4;

/// How many cells a whole board is written with. They differ where it has holes to leave out.
struct board_lengths {
    int full;
    int without_holes;

    constexpr bool has(std::int64_t cells) const { return cells == full || cells == without_holes; }
    constexpr int nearest_to(std::int64_t cells) const {
        return 2 * cells > full + without_holes ? full : without_holes;
    }
};

template <class Geometry>
constexpr board_lengths lengths_of(const Geometry& geometry) {
    const board_size size = size_of_board(geometry);
    board_lengths lengths{size.area(), size.area()};
    if constexpr (!one_grid<Geometry>) {
        for (int row = 0; row < size.rows; ++row) {
            lengths.without_holes -= static_cast<int>(count_of(geometry.holes_in(row)));
        }
    }
    return lengths;
}

/// How the cells of one side and alphabet are written.
class notation {
public:
    /// A side that the alphabet cannot write gets no digits.
    constexpr notation(const auto& geometry, alphabet symbols)
        : side_(geometry.side),
          size_(size_of_board(geometry)),
          lengths_(lengths_of(geometry)),
          alphabet_(symbols) {
        for (const char blank : {'.', '0', '_', '*', 'x', 'X'}) set(blank, '.');
        if (has_decimals()) set('0', '0');
        for (int digit = 1; digit <= side_ && can_write(symbols, side_); ++digit) {
            const char written = written_as(digit, symbols);
            set(written, symbol_of(digit));
            if (written >= 'A') set(static_cast<char>(written - 'A' + 'a'), symbol_of(digit));
        }
    }

    constexpr int side() const { return side_; }
    constexpr board_size size() const { return size_; }
    constexpr int area() const { return lengths_.full; }
    constexpr board_lengths lengths() const { return lengths_; }
    /// Whether the board is overlapping grids.
    constexpr bool is_canvas() const { return area() > side_ * side_; }
    constexpr char symbol_for(int digit) const { return written_as(digit, alphabet_); }
    /// Whether a word of two figures is one cell.
    constexpr bool has_decimals() const { return side_ > 9 && alphabet_ == alphabet::from_one; }

    /// For each byte, the symbol that a board holds for it, or NUL if it is no cell. A dash is not
    /// among them, because it depends on what is around it. Where there are decimals a zero stays
    /// '0', for the whole board must show that it is a blank.
    constexpr const char* symbols() const { return symbols_; }

    /// The symbol for a cell that is written as a number, or NUL.
    constexpr char symbol_of_number(int value) const {
        if (value >= 0 && value <= 9) return symbols_['0' + value];
        return has_decimals() && value > 9 && value <= side_ ? symbol_of(value) : '\0';
    }

private:
    constexpr void set(char written, char symbol) {
        symbols_[static_cast<unsigned char>(written)] = symbol;
    }

    int side_;
    board_size size_;
    board_lengths lengths_;
    alphabet alphabet_;
    char symbols_[256]{};
};

constexpr bool is_blank(char symbol) { return symbol == '.' || symbol == '0'; }

SUDOKU_END

#endif
