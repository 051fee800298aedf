#ifndef SUDOKU_TEXT_GRIDS_SPELLING_HPP
#define SUDOKU_TEXT_GRIDS_SPELLING_HPP

#include <sudoku/text/grids/word.hpp>

#include <cstdint>

// The cells that a word, a line or a list spells, and whether they are meant as a board.
SUDOKU_BEGIN_DETAIL

struct spelling_facts {
    std::int64_t size;
    std::int64_t digits;
    std::int64_t dots;  // written blanks other than a zero or a dash
    std::int64_t dashes;
    std::int64_t unwritten;
    std::int64_t junk;
    std::int64_t letters;  // of the junk
    std::int64_t parts;    // that were appended
    text_place start;
    text_place end;
    damage error;  // the first thing that is no cell

    // Of a line.
    int label;           // its ordinal from 1, or 0
    int frame;           // its bars, or else its length
    char label_cell;     // if the label can be one
    bool is_gap;         // it is nothing, or could be a ruler
    bool is_worded;      // it reads as language
    bool is_regular;     // it has the shape of a row, be it in other symbols
    bool is_heading;     // it could stand above a grid
    bool is_spaced;      // its blanks are spaces
    bool is_terminated;  // by a separator

    /// Such as 123456789, 0.25 or 2024-03-01.
    constexpr bool could_be_a_number() const {
        return parts <= 3 && dots <= 1 && dashes <= 3 && size - dots - dashes <= 20;
    }

    constexpr bool is_board(const notation& written) const {
        return written.is_board(size) && !is_damaged(error) && unwritten < size &&
               (dashes < size || parts == size);
    }

    /// Why they are not so many cells.
    constexpr damage fault(const reason& wrong_length, int expected) const {
        return is_damaged(error) ? error : miscount(wrong_length, end, size, expected);
    }

    /// Why they are no board, if they are too much like one to be passed over.
    constexpr damage as_board(const notation& written) const {
        if (size == written.area && unwritten == size)
            return {&why::only_empty_fields, start, 0, size};
        if (size == written.area && dashes == size)
            return {&why::dashes_are_ambiguous, start, 0, size};
        if (written.is_about_a_row(size) || !is_nearly_a_board(written)) return {};
        return fault(why::board_has_wrong_length, written.nearest_board(size));
    }

private:
    constexpr bool is_nearly_a_board(const notation& written) const {
        const std::int64_t cells = size - junk;
        const std::int64_t off = size - written.nearest_board(size);
        const std::int64_t row = written.size.columns;
        if (digits == 0)
            return written.side > 5 &&
                   (off == 0 ? letters == junk : off * off == 1 && dots == size);
        if (off >= -1 && off <= 1 && 5 * cells >= size) return true;
        if (dashes == 2 && size == 10) return false;  // a date
        const bool is_mostly_cells = 10 * cells >= 9 * size || dots >= row;
        if (2 * cells > written.cell_count && is_mostly_cells) return true;
        const bool is_hexadecimal = dots == 0 && written.side > 9 && size < 3 * row;
        if (junk > 0 || could_be_a_number() || is_hexadecimal) return false;
        return size >= 2 * row || (size > row + 2 && dots > 3);
    }
};

/// It keeps as many of the cells as a board could need.
template <int Capacity>
struct spelling : spelling_facts {
    static constexpr int room = Capacity * Capacity + 2;

    char cells[std::size_t{room}];

    constexpr void clear(text_place from, text_place to) {
        static_cast<spelling_facts&>(*this) = {};
        start = from;
        end = to;
    }

    constexpr void add(char cell) {
        if (size++ < room) cells[size - 1] = cell;
        if (is_digit(cell)) ++digits;
        if (cell < '0')
            ++(cell == '.' ? dots : cell == '-' ? dashes : cell == ' ' ? unwritten : junk);
    }

    constexpr void add_junk(const damage& cause, bool is_a_letter) {
        if (!is_damaged(error)) error = cause;
        letters += is_a_letter ? 1 : 0;
        add('\0');
    }

    constexpr void append(const spelling& more) {
        for (std::int64_t at = 0; at < more.size; ++at) add(more.cells[at % room]);
        if (!is_damaged(error)) error = more.error;
        letters += more.letters;
        end = more.end;
        ++parts;
    }

    /// Each character of a word is a cell or junk, and an ellipsis is three blanks.
    constexpr void read(field_text word, const notation& written) {
        for (clear(word.place, {});;) {
            const field_text run = word.take(written.end_of_cells(word.bytes, 0));
            for (const char byte : run.bytes) add(written.cell_for(byte));
            end = word.place;
            if (word.bytes.empty()) return;
            const character next = word.take_character();
            std::uint32_t first = next.bytes;
            while (first > 0xFF) first >>= 8U;
            const reason& cause = first < ' ' || first >= 0xFE ? why::not_utf8_text
                                  : first >= 0x80              ? why::not_ascii
                                                               : why::not_a_cell;
            if (next.bytes == 0xE280A6) {
                for (const char dot : {'.', '.', '.'}) add(dot);
            } else if (written.cells[first] != '\0') {
                add(written.cells[first]);
            } else {
                add_junk({&cause, end, first, written.side}, role_of(next.bytes) == role::letter);
            }
        }
    }
};

SUDOKU_END

#endif
