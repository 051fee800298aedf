#ifndef SUDOKU_CORE_MESSAGE_HPP
#define SUDOKU_CORE_MESSAGE_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/config.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/core/finding.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// Turns a finding into an English sentence, with no allocation.

#if __STDC_HOSTED__
#include <iosfwd>
#endif

SUDOKU_BEGIN_VALUES

/// A sentence in a fixed buffer. One that would not fit ends in "...".
class message {
public:
    static constexpr std::size_t capacity = 191;

    SUDOKU_PER_ISA constexpr message() = default;

    SUDOKU_PER_ISA constexpr message& append(char letter) {
        if (size_ < capacity) {
            text_[size_++] = letter;
        } else {
            text_[capacity - 3] = text_[capacity - 2] = text_[capacity - 1] = '.';
        }
        return *this;
    }
    SUDOKU_PER_ISA constexpr message& append(std::string_view text) {
        for (const char letter : text) append(letter);
        return *this;
    }

    SUDOKU_PER_ISA constexpr const char* data() const { return text_; }
    SUDOKU_PER_ISA constexpr const char* c_str() const { return text_; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return size_; }
    SUDOKU_PER_ISA constexpr operator std::string_view() const { return {data(), size_}; }

    SUDOKU_PER_ISA constexpr bool operator==(std::string_view text) const {
        return std::string_view{*this} == text;
    }
    SUDOKU_PER_ISA constexpr bool operator==(const message& other) const {
        return *this == std::string_view{other};
    }

#if __STDC_HOSTED__
    template <class Traits>
    SUDOKU_PER_ISA friend std::basic_ostream<char, Traits>& operator<<(
        std::basic_ostream<char, Traits>& out, const message& text) {
        return out << std::basic_string_view<char, Traits>{text.data(), text.size()};
    }
#endif
    /// How the fmt library prints it.
    SUDOKU_PER_ISA friend constexpr std::string_view format_as(const message& text) { return text; }

private:
    char text_[capacity + 1]{};
    std::size_t size_ = 0;
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

constexpr void append_number(message& text, std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    const std::uint64_t magnitude = value < 0 ? 0 - bits : bits;
    if (value < 0) text.append('-');
    std::uint64_t place = 1;
    while (magnitude / place >= 10) place *= 10;
    for (; place != 0; place /= 10) text.append(static_cast<char>('0' + magnitude / place % 10));
}

constexpr void append_cell(message& text, cell at) {
    append_number(text.append('r'), std::int64_t{at.row} + 1);
    append_number(text.append('c'), std::int64_t{at.column} + 1);
}

/// A rule of which there is only one has the number 0.
constexpr void append_rule(message& text, std::string_view name, std::int64_t number) {
    text.append(name);
    if (number != 0) append_number(text.append(' '), number);
}

/// Only printable ASCII is shown as itself, so a message is safe on a terminal or in a log.
constexpr void append_byte(message& text, std::int64_t byte) {
    if (byte >= ' ' && byte <= '~') {
        text.append('\'').append(static_cast<char>(byte)).append('\'');
    } else {
        const char* const hex = "0123456789ABCDEF";
        text.append("byte 0x").append(hex[byte / 16 % 16]).append(hex[byte % 16]);
    }
}

/// In the alphabet that starts with this symbol, or with none as a number.
constexpr void append_digit(message& text, std::int64_t digit, char first_symbol) {
    const std::int64_t symbol = first_symbol + digit - 1;
    const std::int64_t shown =
        first_symbol <= '9' && symbol > '9' ? symbol - ('9' + 1) + 'A' : symbol;
    if (first_symbol == '\0' || digit < 1 || shown > 'Z') return append_number(text, digit);
    text.append(static_cast<char>(shown));
}

/// "3, 5 or 9"
constexpr void append_digits(message& text, digit_bits digits, char first_symbol) {
    while (digits != 0) {
        append_digit(text, lowest(digits), first_symbol);
        digits &= digits - 1;
        if (digits != 0) text.append(is_single(digits) ? " or " : ", ");
    }
}

/// The marks F and E are `found` and `expected` as digits. A is the range of the digits, and a the
/// range of their symbols.
constexpr void append_mark(message& text, char mark, const finding& facts, const cell_list& cells) {
    switch (mark) {
        case 'r':
            append_rule(text, *facts.rule, std::int64_t{facts.index} + 1);
            if (facts.grid != 0) append_number(text.append(" of grid "), facts.grid);
            break;
        case 'o': append_rule(text, *facts.phrase, facts.other_number); break;
        case 'n': append_number(text, facts.first_line); break;
        case 'a':
        case 'A': {
            const char first = facts.first_symbol == '\0' && mark == 'a' ? '1' : facts.first_symbol;
            append_digit(text, 1, first);
            append_digit(text.append(" to "), facts.expected, first);
            break;
        }
        case 'd': append_digit(text, facts.digit, facts.first_symbol); break;
        case 'D': append_digits(text, facts.digits, facts.first_symbol); break;
        case 'F': append_digit(text, facts.found, facts.first_symbol); break;
        case 'E': append_digit(text, facts.expected, facts.first_symbol); break;
        case 'f': append_number(text, facts.found); break;
        case 'c': append_byte(text, facts.found); break;
        case 'e': append_number(text, facts.expected); break;
        case 'p': text.append(*facts.phrase); break;
        case 'w':  // a word, packed seven bits to a letter
            for (std::int64_t rest : {facts.found, facts.expected}) {
                for (; rest > 0; rest /= 128) text.append(static_cast<char>(rest % 128));
            }
            break;
        case '1': append_cell(text, cells[0]); break;
        case '2': append_cell(text, cells[1]); break;
        case 'l':  // a rule about the whole board has no place
            if (!cells.empty()) append_cell(text.append(" at "), cells[0]);
            break;
        default:  // '@': a pair is placed by both its cells, anything else by its first
            append_cell(text, cells[0]);
            if (cells.size() == 2) append_cell(text.append(" and "), cells[1]);
    }
}

constexpr message sentence_of(const finding& facts, const cell_list& cells) {
    message text;
    if (facts.about != why::subject::board) {
        text.append(facts.about == why::subject::puzzle ? "in the puzzle, " : "in the solution, ");
    }
    if (facts.suspects != 0) {
        text.append(why::no_solution.pattern).append("; suspect 1 of ");
        append_number(text.append(facts.has_all_suspects ? "" : "at least "), facts.suspects);
        text.append(": ");
    }
    for (const char* next = facts.cause->pattern; *next != '\0'; ++next) {
        if (*next == '%') {
            append_mark(text, *++next, facts, cells);
        } else {
            text.append(*next);
        }
    }
    return text;
}

SUDOKU_END

#endif
