#ifndef SUDOKU_DETAIL_TEXT_CHARACTERS_HPP
#define SUDOKU_DETAIL_TEXT_CHARACTERS_HPP

#include <sudoku/detail/text/symbols.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

// What each character of a text is to the grammar.
SUDOKU_BEGIN_DETAIL

enum class role : std::uint8_t {
    line_end,
    space,      // also upright bars and the like, which only keep cells apart
    stroke,     // part of a ruler, and never a blank
    delimiter,  // ends a field, which may be empty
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

inline constexpr std::uint32_t byte_order_mark = 0xEFBBBF;
inline constexpr std::uint32_t no_break_space = 0xC2A0;

constexpr role role_of_ascii(char symbol) {
    switch (symbol) {
            // clang-format off
        case '\n': case '\r': return role::line_end;
        case ' ': case '\f': case '|': case '!': case ':': case '/': return role::space;
        case '+': case '=': case '~': case '`': return role::stroke;
        case ',': case ';': case '\t': return role::delimiter;
        case '"': case '\'': return role::quote;
        case '[': case '{': case '(': return role::opener;
        case ']': case '}': case ')': return role::closer;
        default: break;
            // clang-format on
    }
    if (symbol < ' ' || symbol > '~') return role::control;
    return (symbol | ' ') >= 'a' && (symbol | ' ') <= 'z' ? role::letter : role::other;
}

constexpr role role_beyond_ascii(std::uint32_t bytes) {
    const auto is_in = [bytes](std::uint32_t first, std::uint32_t last) {
        return bytes >= first && bytes <= last;
    };
    if (bytes == no_break_space || bytes == byte_order_mark) return role::space;
    if (is_in(0xE29482, 0xE29483) || bytes == 0xE29591) return role::space;  // upright box lines
    if (is_in(0xE29480, 0xE295BF)) return role::stroke;                      // other box lines
    if (is_in(0xE28098, 0xE2809D)) return role::quote;
    if (is_in(0xFE, 0xFF)) return role::control;  // how UTF-16 starts
    // Signs, shapes and full-width digits may be meant as cells, so they do not make a title.
    const bool is_sign =
        is_in(0xC280, 0xC2BF) || is_in(0xE28080, 0xE2AFBF) || is_in(0xEFBC80, 0xEFBCA0);
    return is_sign ? role::other : role::letter;
}

/// The first character of a text that is not empty.
constexpr character character_at(const char* text, std::size_t size) {
    std::uint32_t bytes = static_cast<unsigned char>(text[0]);
    if (bytes < 0x80) return {role_of_ascii(text[0]), 1, bytes};
    std::size_t length = 1;
    for (; length < size && length < 4 && (text[length] & 0xC0) == 0x80; ++length) {
        bytes = bytes << 8U | static_cast<unsigned char>(text[length]);
    }
    return {role_beyond_ascii(bytes), length, bytes};
}

constexpr bool is_decimal(char symbol) { return symbol >= '0' && symbol <= '9'; }

/// How the cells of one side and alphabet are written.
class notation {
public:
    /// A side that the alphabet cannot write gets no digits.
    constexpr notation(int side, alphabet symbols)
        : side_(side),
          has_decimals_(side > 9 && symbols == alphabet::from_one),
          alphabet_(symbols) {
        for (const char blank : {'.', '0', '_', '*', 'x', 'X'}) set(blank, '.');
        for (int digit = 1; digit <= side && can_write(symbols, side); ++digit) {
            const char written = written_as(digit, symbols);
            set(written, symbol_of(digit));
            if (written >= 'A') set(static_cast<char>(written - 'A' + 'a'), symbol_of(digit));
        }
    }

    constexpr int side() const { return side_; }
    constexpr int area() const { return side_ * side_; }
    constexpr char symbol_for(int digit) const { return written_as(digit, alphabet_); }
    /// Whether a word of two figures is one cell.
    constexpr bool has_decimals() const { return has_decimals_; }

    /// For each byte, the symbol that a board holds for it, or NUL if it is no cell.
    /// A dash is not among them, because it depends on what is around it.
    constexpr const char* symbols() const { return symbols_; }

private:
    constexpr void set(char written, char symbol) {
        symbols_[static_cast<unsigned char>(written)] = symbol;
    }

    int side_;
    bool has_decimals_;
    alphabet alphabet_;
    char symbols_[256]{};
};

SUDOKU_END

#endif
