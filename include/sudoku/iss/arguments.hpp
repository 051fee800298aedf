#ifndef SUDOKU_ISS_ARGUMENTS_HPP
#define SUDOKU_ISS_ARGUMENTS_HPP

#include <sudoku/core/any_function.hpp>
#include <sudoku/core/cell.hpp>
#include <sudoku/core/strings.hpp>
#include <sudoku/iss/items.hpp>
#include <sudoku/iss/reasons.hpp>
#include <sudoku/text/grids/word.hpp>
#include <sudoku/text/parsed.hpp>

#include <span>
#include <string_view>

// The lexical level of ISS text: its characters, an item's name and each kind of argument. A fault
// ends the text, so that what follows reads nothing and needs no test for it.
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
    escaping escapes = escaping::none;
    bool is_link = false;  // and so percent-encoded
    int origin = -1;       // where in the user's text this text was made from, if it was
    int now = end_of_text;
    int at = 0;

    constexpr int place() const { return origin < 0 ? at : origin; }

    constexpr void step() {
        at = next;
        now = next < end ? static_cast<unsigned char>(text[next++]) : end_of_text;
        if (now >= 0x80 || is_link || escapes != escaping::none) decode();
    }

    /// To the next character that is not white space.
    SUDOKU_NOINLINE constexpr void advance() {
        step();
        while (now <= ' ' && is_space(now)) step();
    }

    /// Passes the character if it is the one in hand.
    constexpr bool take(char letter) {
        if (now != letter) return false;
        advance();
        return true;
    }

    SUDOKU_COLD constexpr bool take(std::string_view word) {
        puzzle_cursor ahead = *this;
        for (const char letter : word) {
            if (!ahead.take(letter)) return false;
        }
        *this = ahead;
        return true;
    }

    constexpr void stop() {
        next = at = end;
        now = end_of_text;
    }

private:
    SUDOKU_COLD constexpr void decode() {
        if (now == end_of_text) return;
        const std::string_view rest{text + at, static_cast<std::size_t>(end - at)};
        const character first = first_character(rest, escapes);
        const bool is_a_space = first.bytes == 0xEFBBBF || first.bytes == 0xC2A0;
        if (is_a_space || (now < 0x80 && first.size > 1)) {
            next = at + static_cast<int>(first.size);
            now = is_a_space ? ' ' : first.bytes < 0x80 ? static_cast<int>(first.bytes) : '?';
        } else if (is_link && now == '+') {
            now = ' ';
        } else if (is_link && now == '%' && rest.size() >= 3 && value_of_figure(rest[1]) < 16 &&
                   value_of_figure(rest[2]) < 16) {
            next += 2;
            now = 16 * value_of_figure(rest[1]) + value_of_figure(rest[2]);
        }
    }
};

struct puzzle_fault {
    finding facts{};
    int place = -1;
    cell culprit{-1, -1};

    constexpr bool is_clear() const { return place < 0; }

    SUDOKU_COLD constexpr void note(int where, const finding& found, cell at = {-1, -1}) {
        if (is_clear()) *this = {found, where, at};
    }

    SUDOKU_COLD constexpr void note_limit(int where, int limit, const std::string_view& unit) {
        note(where, {.cause = &why::puzzle_is_too_large, .expected = limit, .phrase = &unit});
    }

    /// With its line and column, given the text of the puzzle.
    SUDOKU_COLD constexpr text_result placed_in(const field_text& puzzle) const {
        const std::string_view text = puzzle.bytes;
        auto [line, column] = puzzle.place;
        for (std::size_t nth = 0; nth < static_cast<std::size_t>(place); ++nth) {
            if (is_line_end(text[nth])) {
                line += nth == 0 || text[nth] == '\r' || text[nth - 1] != '\r' ? 1 : 0;
                column = 1;
            } else if ((text[nth] & 0xC0) != 0x80) {
                ++column;
            }
        }
        const few_cells named{culprit};
        return {result{facts, culprit.row >= 0 ? named : no_cells{}}, line, column};
    }
};

/// Where the items of a puzzle go, a run at a time, and where its first fault is kept.
struct item_sink {
    const any_function<void(puzzle_cursor items)>& take;
    puzzle_fault& fault;
};

class argument_reader {
public:
    puzzle_fault fault{};
    puzzle_cursor in{nullptr, 0, 0};
    std::span<const item_type> types;
    const item_type* type = nullptr;  // of the item in hand
    int item_start = 0;
    int argument_start = 0;
    int side = 0;
    cell shift{};  // of a copy that Replicate makes

    constexpr explicit argument_reader(std::span<const item_type> known) : types(known) {}

    SUDOKU_COLD constexpr void fail(int place, finding facts, cell culprit = {-1, -1}) {
        if (type != nullptr) facts.rule = type->facts->name;
        facts.index = why::unnumbered;
        fault.note(place, facts, culprit);
        in.stop();
    }

    /// Says what the argument in hand should be, unless it `is_right`.
    SUDOKU_NOINLINE constexpr bool expect(bool is_right, const std::string_view& wanted) {
        if (!is_right) fail(argument_start, {.cause = &why::bad_rule_argument, .phrase = &wanted});
        return fault.is_clear();
    }

    SUDOKU_COLD constexpr void refuse(int place, const std::string_view& what) {
        fail(place, {.cause = &why::unsupported, .phrase = &what});
    }

    SUDOKU_COLD constexpr void exceed(int limit, const std::string_view& unit) {
        fault.note_limit(item_start, limit, unit);
        in.stop();
    }

    /// The table must have a row for the rule of this name.
    SUDOKU_COLD constexpr const item_type* type_of_rule(std::string_view name) const {
        const item_type* found = types.data();
        while (*found->facts->name != name) ++found;
        return found;
    }

    /// Passes empty items, and reads the next one's name. False if there is none.
    SUDOKU_NOINLINE constexpr bool next_item() {
        while (in.now == '.') {
            item_start = in.place();
            in.advance();
            if (!is_item_over()) return read_name();
        }
        return false;
    }

    constexpr bool is_item_over() const { return in.now == '.' || in.now == end_of_text; }
    constexpr bool is_argument_over() const {
        return in.now == '~' || in.now == '.' || in.now == end_of_text;
    }

    /// Steps into the next argument. If there is none, it reads as an empty one.
    SUDOKU_NOINLINE constexpr bool next_argument() {
        const bool has_one = in.take('~');
        argument_start = in.place();
        return has_one;
    }

    /// Passes the rest of the argument if it is just this word.
    SUDOKU_NOINLINE constexpr bool take_word(std::string_view word) {
        const puzzle_cursor before = in;
        if (in.take(word) && is_argument_over()) return true;
        in = before;
        return false;
    }

    SUDOKU_NOINLINE constexpr void skip_argument() {
        while (!is_argument_over()) in.advance();
    }

    /// Empty arguments say nothing, so they may be left over.
    SUDOKU_NOINLINE constexpr void end_item() {
        while (next_argument() && is_argument_over()) continue;
        if (!is_item_over()) fail(argument_start, {.cause = &why::surplus_argument});
    }

    /// Gives `no_clue` if there is none, or it has more than six figures.
    SUDOKU_NOINLINE constexpr int take_number() {
        const int sign = in.take('-') ? -1 : 1;
        if (!is_figure(in.now)) return no_clue;
        int number = 0;
        for (; is_figure(in.now); in.advance()) {
            if (number > max_item_number / 10) return no_clue;
            number = 10 * number + in.now - '0';
        }
        return sign * number;
    }

    /// The rest of the argument.
    SUDOKU_NOINLINE constexpr int read_number() {
        const int number = take_number();
        return expect(number != no_clue && is_argument_over(), why::a_number) ? number : 0;
    }

    SUDOKU_NOINLINE constexpr int take_digit() {
        const int digit = take_number();
        return expect(digit >= 1 && digit <= side, why::a_digit) ? digit : 1;
    }

    /// As it is written.
    SUDOKU_NOINLINE constexpr cell take_cell() {
        const int row = take_index('R');
        const int column = take_index('C');
        return expect(row >= 0 && column >= 0, why::a_cell) ? cell{row, column} : cell{};
    }

    /// Where a cell that was written is, in this copy.
    SUDOKU_NOINLINE constexpr cell placed(cell written) {
        const cell at = moved(written, shift);
        if (is_on_board(at, side)) return at;
        fail(argument_start,
             {.cause = &why::cell_off_the_board, .found = at.row + 1, .expected = at.column + 1});
        return {};
    }

    /// The rest of the argument.
    SUDOKU_NOINLINE constexpr cell read_cell() {
        const cell written = take_cell();
        expect(is_argument_over(), why::a_cell);
        return placed(written);
    }

private:
    constexpr int take_index(char letter) {
        if ((in.now | ' ') != (letter | ' ')) return -1;
        in.advance();
        const int index = value_of_figure(in.now);
        in.advance();
        return index <= 16 ? index - 1 : -1;
    }

    SUDOKU_NOINLINE constexpr bool read_name() {
        packed_name name;
        for (; !is_argument_over(); in.advance()) name.add(in.now);
        if (name.size == 0) name = "Given";
        type = types.data();
        const item_type* const end = type + types.size();
        while (type != end &&
               (type->name.words[0] != name.words[0] || type->name.words[1] != name.words[1]))
            ++type;
        if (type == end) {
            type = nullptr;
            fail(item_start,
                 {.cause = &why::unknown_rule, .found = name.words[0], .expected = name.words[1]});
        } else if (type->form == syntax::lacking) {
            refuse(item_start, *type->facts->name);
        }
        return fault.is_clear();
    }
};

SUDOKU_END

#endif
