#ifndef SUDOKU_DETAIL_PUZZLE_CURSOR_HPP
#define SUDOKU_DETAIL_PUZZLE_CURSOR_HPP

#include <sudoku/detail/base/ascii.hpp>
#include <sudoku/detail/puzzle/reasons.hpp>
#include <sudoku/detail/text/characters.hpp>
#include <sudoku/parsed.hpp>

#include <cstdint>
#include <string_view>

// Reads a puzzle's text a character at a time, and keeps its first fault.
SUDOKU_BEGIN_DETAIL

inline constexpr int end_of_text = -1;

/// The value of a figure or a letter, in either case, in a base up to 36; or else more than that.
constexpr int value_of_figure(int letter) {
    return letter == '.' || letter == end_of_text ? not_a_digit
                                                  : digit_of(static_cast<char>(letter));
}

/// From 0 to 63, or else -1.
constexpr int value_in_base64url(int letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    return is_figure(letter) ? letter - '0' + 52 : letter == '-' ? 62 : letter == '_' ? 63 : -1;
}

struct puzzle_cursor {
    const char* text;
    int next;
    int end;
    bool is_link = false;  // and so percent-encoded
    int origin = -1;       // where in the user's text this text was made from, if it was
    int now = end_of_text;
    int at = 0;

    constexpr int place() const { return origin < 0 ? at : origin; }

    constexpr void step() {
        at = next, now = next < end ? static_cast<unsigned char>(text[next++]) : end_of_text;
        if (now >= 0x80 || is_link) decode();
    }

    /// To the next character that is not white space.
    constexpr void advance() {
        step();
        while (now <= ' ' && is_space(now)) step();
    }

    /// Passes the character if it is the one in hand.
    constexpr bool take(char letter) {
        if (now != letter) return false;
        advance();
        return true;
    }

    constexpr bool take(std::string_view word) {
        puzzle_cursor ahead = *this;
        for (const char letter : word) {
            if (!ahead.take(letter)) return false;
        }
        *this = ahead;
        return true;
    }

    constexpr void stop() { next = at = end, now = end_of_text; }

private:
    constexpr void decode() {
        const std::string_view rest{text + at, static_cast<std::size_t>(end - at)};
        if (rest.starts_with("\xEF\xBB\xBF") || rest.starts_with("\xC2\xA0")) {
            next = at + (now == 0xEF ? 3 : 2), now = ' ';
        } else if (now == '+') {
            now = ' ';
        } else if (now == '%' && rest.size() >= 3 && value_of_figure(rest[1]) < 16 &&
                   value_of_figure(rest[2]) < 16) {
            next += 2, now = 16 * value_of_figure(rest[1]) + value_of_figure(rest[2]);
        }
    }
};

struct puzzle_fault {
    finding facts{};
    int place = -1;
    cell culprit{-1, -1};

    constexpr bool is_clear() const { return place < 0; }

    constexpr void note(int where, const finding& found, cell at = {-1, -1}) {
        if (is_clear()) *this = {found, where, at};
    }

    constexpr void note_limit(int where, int limit, const std::string_view& unit) {
        note(where, {.cause = &why::puzzle_is_too_large, .expected = limit, .phrase = &unit});
    }

    /// With its line and column in a text that starts on `first_line`, and has the puzzle from
    /// `first` on.
    constexpr text_result placed_in(std::string_view text, std::size_t first,
                                    std::int64_t first_line) const {
        std::int64_t line = first_line;
        std::int64_t column = 1;
        for (std::size_t nth = 0; nth < first + static_cast<std::size_t>(place); ++nth) {
            if (is_line_end(text[nth])) {
                line += nth == 0 || text[nth] == '\r' || text[nth - 1] != '\r' ? 1 : 0, column = 1;
            } else if ((text[nth] & 0xC0) != 0x80) {
                ++column;
            }
        }
        const few_cells named{culprit};
        return {result{facts, culprit.row >= 0 ? named : no_cells{}}, line, column};
    }
};

/// Takes the items of a puzzle, a run at a time.
struct item_sink {
    void (*take)(item_sink&, puzzle_cursor items);
    puzzle_fault fault{};
};

SUDOKU_END

#endif
