#ifndef SUDOKU_TEXT_GRIDS_LINE_HPP
#define SUDOKU_TEXT_GRIDS_LINE_HPP

#include <sudoku/text/grids/spelling.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

// Reads a line. Either each word is a cell, or each character is, in words of one length; or the
// digits stand among spaces.
SUDOKU_BEGIN_DETAIL

struct line_facts {
    std::int64_t words;
    std::int64_t fields;     // that are not empty
    std::int64_t word_size;  // of all its words, or 0
    std::int64_t names;      // of columns, such as c7 for the seventh word
    std::int64_t strokes;
    std::int64_t bars;
    std::int64_t offset;  // in characters, from the first bar if there is one; bars do not count
    std::int64_t length;  // of what is between the bars
    damage uneven;        // the first word of another size
    damage near_board;    // a word that is nearly a board
    char separator;       // the first
    bool has_board;       // a word that is one, which ended the reading
    bool has_row;         // a word of a row's length
    bool has_word_outside_bars;
    bool is_field_filled;
    bool is_by_word;
    bool has_decimals;  // it has room for them
    bool has_long_word;
};

template <int Capacity>
class text_line : public line_facts {
public:
    spelling<Capacity> word{};  // the latest
    spelling<Capacity> by_word{};
    spelling<Capacity> by_character{};

    constexpr text_line() : line_facts{} {}  // GCC 12 would take an implicit one's base as unset

    /// The reading that it seems meant to have.
    constexpr spelling<Capacity>& cells() { return is_by_word ? by_word : by_character; }

    /// Takes a line, or as much as ends with a whole board. Unless the text `is_plain`, what a list
    /// holds between brackets is a line too.
    constexpr void read(field_text& text, bool is_plain, const notation& written) {
        // Tabs that only come before a long text indent it.
        const std::size_t indent = after_spaces(text.bytes);
        if (indent < 4 && text.bytes.substr(0, indent).find('\t') != absent &&
            text.bytes.find('\t', indent) == absent && text.bytes.size() > indent + 4)
            text.take(indent);
        field_text whole = text;
        read_words(text, false, is_plain, written);
        whole.bytes.remove_suffix(text.bytes.size());
        // In a frame, a label and one digit too few look like a full row.
        const bool is_sure =
            bars < 3 || cells().is_spaced || cells().digits + cells().junk < cells().size;
        const bool is_row = cells().size == written.side && !is_damaged(cells().error) && is_sure;
        const bool starts_empty = by_word.cells[0] == ' ' && fields > 1;
        if (is_row || has_board || cells().is_board(written) || starts_empty || words == 0) return;
        if (written.is_canvas() || written.side < smallest_grid || cells().size > written.side + 16)
            return;
        cells().is_heading = separator == '\0' && states_the_side(whole.bytes, written.side);
        const bool has_room = whole.bytes.size() > static_cast<std::size_t>(written.side);
        if (has_room && !cells().is_heading && !read_after_label(whole, written))
            read_words(whole, false, is_plain, written);
    }

private:
    /// "9", "9 9" or "9x9".
    static constexpr bool states_the_side(std::string_view line, int side) {
        line = trimmed(line.substr(0, line.find("\\n")));
        const std::string_view number = line.substr(0, end_of_run(line, 0, is_figure));
        const bool is_twice = line.size() == 2 * number.size() + 1 && line.ends_with(number);
        return number_from(number) == side &&
               (line == number || (is_twice && !is_figure(line[number.size()])));
    }

    /// A label is one word, or two as "Row 1" is.
    constexpr bool read_after_label(field_text rest, const notation& written) {
        const text_place start = cells().start;
        const bool has_title = by_character.letters > 2;
        for (int nth = 0; nth < (has_title ? 2 : 1); ++nth) {
            while (!rest.bytes.empty() && size_of_word(rest, written) == 0) rest.take_character();
            const std::string_view label = rest.take(size_of_word(rest, written)).bytes;
            if (ordinal_of(label) < 0 || label.size() > 8) continue;
            field_text after = rest;
            read_words(after, true, true, written);
            spelling<Capacity>& row = cells();
            const bool fits =
                row.size == written.side || (row.is_terminated && row.size == written.side + 1);
            if (!fits || (is_damaged(row.error) && (row.is_worded || !is_by_word))) continue;
            row.start = start;
            row.label = ordinal_of(label) + 1;
            row.label_cell = nth == 0 && is_by_word ? cell_in(label, written) : '\0';
            // "Grid 1,,,,,,,,," and "Level 1 123456789" are more likely titles.
            row.is_heading =
                words == 0 ? has_title : words == 1 && row.could_be_a_number() && !is_by_word;
            row.is_gap = false;
            return true;
        }
        return false;
    }

    constexpr void read_words(field_text& text, bool follows_label, bool is_plain,
                              const notation& written) {
        static_cast<line_facts&>(*this) = {};
        by_word.clear(text.place, text.place);
        by_character.clear(text.place, text.place);
        is_field_filled = follows_label;
        has_decimals =
            written.has_decimals() && text.bytes.size() != static_cast<std::size_t>(written.area);
        for (bool is_in_list = false; !text.bytes.empty() && !has_board;) {
            if (const std::size_t size = size_of_word(text, written); size != 0) {
                add_word(text.take(size), written);
                continue;
            }
            if (!is_plain && is_opener(text.bytes[0]) &&
                text.bytes.substr(0, 6).find(',') != absent) {
                if (words > 0) break;
                by_word.clear(text.place, text.place);
                is_in_list = true;
            }
            const std::uint32_t next = text.take_character().bytes;
            if (next == '\n' || (is_in_list && is_closer(static_cast<char>(next)))) break;
            add_mark(next == '/' && separator > '\t' ? ',' : next);  // between rows of fields
        }
        if (by_word.is_terminated) by_word.add(' ');
        if (bars == 0) length = offset;
        choose(written);
        // A padded row with its label must not pass for a board with spaces for blanks.
        if (by_character.digits > (is_plain ? written.side + 1 : 0) && bars == 0)
            spread(written.area, written);
        spread(written.side, written);
        describe(cells(), written);
    }

    constexpr void add_word(const field_text& text, const notation& written) {
        const std::string_view bytes = text.bytes;
        word.read(text, written);
        has_board = word.is_board(written);
        if (has_board) return;
        const char cell = word.size == 1 ? word.cells[0] : cell_in(bytes, written);
        const int number = word.size == 2 ? number_from(bytes) : 0;
        damage odd{&why::number_is_no_digit, word.start, number, written.side};
        if (number <= 9)
            odd = {&why::uneven_groups, word.start, word.size, words > 0 ? word_size : 1};
        // A named blank or a decimal number is no more than one cell.
        if (cell != '\0' ? word.letters > 0 || (word.size == 2 && has_decimals)
                         : number > 9 && has_decimals) {
            word.clear(word.start, word.end);
            cell != '\0' ? word.add(cell) : word.add_junk(odd, false);
        }
        cell != '\0' ? by_word.add(cell)
                     : by_word.add_junk(word.junk > 0 ? word.error : odd, word.letters > 0);
        names += cell == '\0' && is_letter(bytes[0]) && ordinal_of(bytes) == words + 1 ? 1 : 0;
        has_long_word = has_long_word || (cell == '\0' && word.size > 3);
        if (cell == '\0' && !is_damaged(near_board)) near_board = word.as_board(written);
        // Only an exponent's sign is in a word.
        if (const std::size_t plus = bytes.find('+');
            plus != absent && number_from(bytes.substr(plus + 1)) > written.side)
            near_board = {&why::rounded_by_a_spreadsheet, word.start, 0, 0};
        count_word(bytes.size(), odd, written);
    }

    /// `odd` is the error if its size is not that of the others.
    constexpr void count_word(std::size_t bytes, const damage& odd, const notation& written) {
        if (words++ == 0) {
            by_word.start = by_character.start = word.start;
            word_size = word.size;
        } else if (word.size != word_size && std::exchange(word_size, 0) != 0) {
            uneven = odd;
        }
        for (std::int64_t nth = 0; nth < word.size && by_character.size + nth < word.room; ++nth)
            positions_[by_character.size + nth] = {static_cast<std::uint16_t>(offset + nth),
                                                   static_cast<std::uint16_t>(bars)};
        offset += word.size > 1 ? word.size : static_cast<std::int64_t>(bytes);
        by_character.append(word);
        by_word.end = word.end;
        by_word.is_terminated = false;
        ++by_word.parts;
        has_row = has_row || (word.size == written.side && word.digits > 0);
        has_word_outside_bars = has_word_outside_bars || bars == 0;
        fields += std::exchange(is_field_filled, true) && words > 1 ? 0 : 1;
    }

    /// After a comma a tab only lines things up.
    constexpr void add_mark(std::uint32_t bytes) {
        const role kind = role_of(bytes);
        strokes += kind == role::stroke ? 1 : 0;
        if (kind != role::bar) ++offset;
        if (kind == role::bar) length = offset = bars++ > 0 ? offset : 0;
        if (kind != role::separator || (bytes == '\t' && separator > '\t')) return;
        if (separator == '\0') separator = static_cast<char>(bytes);
        if (!std::exchange(is_field_filled, false)) by_word.add(' ');
        by_word.is_terminated = true;
    }

    /// Empty fields around one field of many cells are margins. Holes make the words of a canvas
    /// uneven, and tabs may stand for them.
    constexpr void choose(const notation& written) {
        const bool has_margins = fields == 1 && by_character.size > 2 && words + by_word.junk > 1;
        if (has_margins && by_word.unwritten > 0 && by_word.size <= by_word.room) {
            const char* first = by_word.cells;
            while (*first == ' ') ++first;
            for (by_word.size = 0; by_word.size < words;) by_word.cells[by_word.size++] = *first++;
            by_word.unwritten = 0;
            by_word.is_terminated = false;
        }
        const bool fill_a_row =
            written.is_row(by_character.size) || written.is_board(by_character.size);
        const bool are_groups = written.is_canvas()
                                    ? 2 * by_word.junk > words
                                    : word_size > 1 && by_word.unwritten == 0 && fill_a_row;
        is_by_word =
            !are_groups && (2 * by_word.junk <= words || fields > 1 || words == written.side);
        if (by_character.junk == 0 && !written.is_canvas()) by_character.error = uneven;
        if (by_word.is_terminated && by_word.unwritten == 1 && written.is_board(words)) {
            by_word.size = words;
            by_word.unwritten = 0;
        }
        if (has_long_word && by_word.junk == 1 && written.is_board(by_word.size - 1)) drop_remark();
    }

    /// An id or a remark may stand at either end of a board's items.
    constexpr void drop_remark() {
        const int first = by_word.cells[0] == '\0' ? 1 : 0;
        if (first == 0 && by_word.cells[by_word.size - 1] != '\0') return;
        --by_word.size;
        for (int at = 0; at < by_word.size; ++at) by_word.cells[at] = by_word.cells[at + first];
        by_word.junk = 0;
        by_word.error = {};
    }

    /// Places digits by where they stand: in a line of just so many characters, or in a frame with
    /// a cell or a box of them to each compartment.
    constexpr void spread(int count, const notation& written) {
        const std::int64_t digits = by_character.size;
        const std::int64_t parts = bars - 1;
        if (by_character.digits != digits || digits >= count || separator != '\0' || strokes > 0 ||
            written.is_canvas())
            return;
        const bool is_framed = parts > 1 && !has_word_outside_bars &&
                               (digits == 0 || positions_[digits - 1].bars < bars);
        const bool is_even =
            length >= count && (parts > count ? length % count == 0
                                              : is_framed && count % parts + length % parts == 0);
        if (bars == 0 ? length != count || count < smallest_grid
                      : !is_framed || (parts != count && !is_even))
            return;
        const auto place_of = [&](std::int64_t nth) {
            return parts == count ? positions_[nth].bars - 1
                                  : positions_[nth].offset * count / length;
        };
        for (std::int64_t nth = 1; nth < digits; ++nth) {
            if (place_of(nth) == place_of(nth - 1)) return;
        }
        by_word.clear(by_word.start, by_word.end);
        for (std::int64_t place = 0, nth = 0; place < count; ++place)
            by_word.add(nth < digits && place_of(nth) == place ? by_character.cells[nth++] : ' ');
        by_word.is_spaced = is_by_word = true;
    }

    /// One bad cell does not make words of a row, and words do not make a title of one.
    constexpr void describe(spelling<Capacity>& made, const notation& written) const {
        const spelling_facts& all = by_character;
        const bool is_name = (by_character.cells[0] == '\0' && made.size != written.side) ||
                             2 * all.size < written.side;  // as Q1
        const bool holds_row =
            (has_row && all.dots > 1 && words > 1) || words - by_word.junk >= written.side;
        const bool is_none = made.size == 1 && all.dots == 1 && length > 1;
        made.frame = clamp_to<int>(bars > 0 ? bars : length);
        made.is_gap = all.digits + all.junk == 0 &&
                      (all.size == 0 || is_none || 2 * all.dashes + strokes > all.size);
        made.is_worded = (all.letters > (is_name ? 0 : 1) && !holds_row) || names >= written.side;
        made.is_regular =
            has_row || words == written.side ||
            (word_size != 0 && (made.size <= written.side + 1 || 2 * made.junk <= made.size));
    }

    struct position {
        std::uint16_t offset;
        std::uint16_t bars;  // before it
    };

    position positions_[std::size_t{spelling<Capacity>::room}]{};  // of the characters
};

SUDOKU_END

#endif
