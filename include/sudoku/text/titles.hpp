#ifndef SUDOKU_TEXT_TITLES_HPP
#define SUDOKU_TEXT_TITLES_HPP

#include <sudoku/text/segment.hpp>
#include <sudoku/text/word_list.hpp>

#include <cstdint>

// Words that spell neither a row nor a board are a title or damage. This file tells which, and
// finds the cause of the damage.
SUDOKU_BEGIN_DETAIL

/// Whether it is a board with spaces for blanks, which has lost or gained some.
template <int Capacity>
constexpr bool is_only_spaced(const word_list<Capacity>& words, const notation& written) {
    return is_damaged(words.signs.spaced) && words.count.digits == words.count.size &&
           words.words != written.side() && words.lone_cells < words.words;
}

template <int Capacity>
constexpr bool is_meant_as_board(const word_list<Capacity>& words, const notation& written) {
    const std::int64_t cells =
        words.lone_cells == 0 && words.words > 0 ? words.count.size : words.width();
    const bool is_too_wide = cells > std::int64_t{2} * written.side() &&
                             (is_most_of_a_board(cells, written) || words.width() > max_side);
    const bool is_smaller_board =
        words.words <= 3 && !is_about(cells, written.side()) &&
        (is_damaged(words.signs.smaller) || words.signs.board.cause == &why::other_size);
    return is_too_wide || is_smaller_board || is_only_spaced(words, written) ||
           words.signs.is_rounded;
}

/// The board that a list of words hides among other text, if any.
template <int Capacity>
constexpr damage hidden_board(const word_list<Capacity>& words, setting where,
                              const notation& written) {
    const board_signs& signs = words.signs;
    if (is_damaged(signs.board)) return signs.board;
    if (is_damaged(signs.spaced) && words.words != written.side()) return signs.spaced;
    // Remarks may hold many numbers. In a value, mostly single cells or mostly figures are no
    // prose.
    const std::int64_t cells = 2 * words.lone_cells > words.words && where != setting::beside_board
                                   ? words.count.cells()
                                   : signs.loose_cells;
    const bool is_prose = words.count.letters > cells && !signs.has_row;
    const bool is_loose = where == setting::beside_board
                              ? cells + 1 >= written.area()
                              : is_most_of_a_board(cells, written) && !is_prose;
    return is_loose && written.side() >= smallest_grid
               ? damage{&why::loose_board, words.start, cells, 0}
               : undamaged;
}

/// A number among cells. Pencil marks take the place of a cell, so they leave a line its length.
template <int Capacity>
constexpr damage odd_number(const word_list<Capacity>& words, const notation& written,
                            bool is_whole_line) {
    const damage& odd = words.odd_word;
    const bool has_its_places =
        words.places() == written.side() || words.places() == written.area();
    if (has_its_places && is_whole_line) return odd;
    if (odd.found == 0 || (!has_its_places && !is_about(words.places(), written.side())))
        return undamaged;
    return {&why::number_is_no_digit, odd.where, odd.found, written.side()};
}

template <int Capacity>
constexpr damage damage_in(const word_list<Capacity>& words, const notation& written,
                           bool is_whole_line = true) {
    const int side = written.side();
    const character_counts& count = words.count;
    const std::int64_t width = words.width();
    const bool is_board = is_meant_as_board(words, written) || width > std::int64_t{2} * side;
    if (const damage number = odd_number(words, written, is_whole_line); is_damaged(number))
        return number;
    if (is_only_spaced(words, written)) return words.signs.spaced;
    if (is_board && is_damaged(words.signs.board)) return words.signs.board;
    if (is_board && is_damaged(words.signs.smaller)) return words.signs.smaller;
    if (count.junk > 0 && count.junk == count.letters && count.digits == 0 &&
        count.first_junk.found < 0x80) {
        return {&why::letter_for_a_digit, count.first_junk.where, count.first_junk.found, side};
    }
    const bool is_other_size = is_board && other_side(width, count, written) != 0;
    if (count.junk > 0 && !is_other_size) return count.first_junk;
    if (is_damaged(words.uneven) && words.lone_cells < words.words && !is_other_size) {
        return words.uneven;
    }
    const int expected = is_board ? written.area() : side;
    if (width == expected) return words.long_word;
    if (words.ends_empty() && width == expected + 1) {
        return miscount(why::separator_adds_a_cell, words.end, width, expected);
    }
    return is_board ? as_board(width, count, words.start, words.end, written)
                    : miscount(why::row_has_wrong_length, words.end, width, side);
}

// The one place that says what is a title. A line by itself is a title, or is not, or is in doubt
// because it has the shape of a row. Then its neighbours decide: a few such lines above a grid or a
// board are titles, and enough of them together are a grid.

enum class standing : std::uint8_t { title, in_doubt, cells };

/// It reads as language, which one bad cell in a row cannot bring about.
template <int Capacity>
constexpr bool is_worded(const word_list<Capacity>& words, int side) {
    const character_counts& count = words.count;
    const bool is_name = 2 * count.cells() < side ||
                         count.first_junk.where.column == words.start.column;  // such as Q1
    return !count.has_control &&
           (count.letters > 1 || (count.letters == 1 && is_name && words.width() != side));
}

/// Symbols in even groups, or a short word in each field: what the rows of any grid look like.
template <int Capacity>
constexpr bool is_regular(const word_list<Capacity>& words, int side) {
    const bool has_short_fields = words.places() >= side && words.count.size <= 2 * words.places();
    return (!is_damaged(words.uneven) || has_short_fields) &&
           (words.count.cells() > 0 || words.width() >= side);
}

/// Whether words stand among what is otherwise a row or a board.
template <int Capacity>
constexpr bool holds_cells(const word_list<Capacity>& words, const notation& written) {
    const std::int64_t places = words.places();
    const bool has_their_places = places == written.side() || places == written.area() ||
                                  (places > written.side() && words.has_empty_field());
    return words.signs.has_row || (words.lone_cells > 1 && has_their_places);
}

/// Of a list of words that spells no row and hides no board.
template <int Capacity>
constexpr standing standing_of(const word_list<Capacity>& words, setting where,
                               const notation& written) {
    const int side = written.side();
    const std::int64_t width = words.width();
    const bool is_wrapped = where > setting::list;
    if (where > setting::tagged) return standing::title;
    if (!is_worded(words, side)) {
        const bool is_lone_number = where == setting::line && words.places() == 1 &&
                                    words.count.is_number() && !is_about(width, side);
        return (is_wrapped || is_lone_number) && !is_meant_as_board(words, written)
                   ? standing::in_doubt
                   : standing::cells;
    }
    const bool is_even = is_regular(words, side);
    if (!is_wrapped && holds_cells(words, written)) return standing::cells;
    if (is_even && words.count.size == written.area() && (words.count.cells() > 0 || side > 5)) {
        return standing::cells;
    }
    const bool has_its_shape =
        is_even && width <= max_side && (width >= smallest_grid || is_about(width, side));
    return has_its_shape || words.signs.has_row || words.signs.has_number_row ? standing::in_doubt
                                                                              : standing::title;
}

/// Whether a sound row in a tag or an object could as well be an id or a date.
constexpr bool could_be_a_number(const character_counts& count, int side) {
    return count.dots <= 1 && count.dashes <= 2 && side >= smallest_grid;
}

/// Whether a line in doubt belongs with those right above it, the first of which is `first`.
constexpr bool is_like(const row_facts& first, const row_facts& next) {
    return !first.is_number && first.width >= smallest_grid &&
           (next.width == first.width || (!is_damaged(first.error) && !next.is_worded));
}

/// Whether so many such lines are rows: they make a square, or more than half a grid: ours,
/// with or without labels, or a larger one.
constexpr bool are_rows(const row_facts& first, int lines, int side) {
    const bool has_its_width = first.width == side || first.width == side + 1 ||
                               (lines >= side && 2 * lines > first.width);
    return lines >= smallest_grid && (lines == first.width || (has_its_width && 2 * lines > side));
}

/// Whether a line in doubt, below some of a grid's rows, is one more of them.
constexpr bool continues_a_grid(const row_facts& next, bool follows_gap, int side) {
    return !next.is_worded || (is_about(next.width, side) && (next.has_cells || !follows_gap));
}

/// The first cell's digit if a row's cells count up, as a header's would, or else -1.
constexpr int counts_from(const char* symbols, int side) {
    const int first = digit_of(symbols[0]);
    int index = 1;
    while (index < side && digit_of(symbols[index]) == first + index) ++index;
    return index == side && side >= smallest_grid ? first : -1;
}

/// Whether the first of one row too many names the columns. Counting from 1 could be a true row,
/// unless a ruler sets it off.
constexpr bool is_header(const row_facts& first, bool is_set_off) {
    return first.counts_from == 0 || (first.counts_from == 1 && is_set_off);
}

/// Whether a line numbers the columns of boards that have a field for each cell.
template <int Capacity>
constexpr bool is_header_of_boards(const word_list<Capacity>& words, const notation& written) {
    return words.words >= written.area() && words.lone_cells <= written.side() + 1 &&
           words.last_number + 1 >= written.area() && written.side() >= smallest_grid;
}

/// Whether a title, right after a record with an id and a board, is a record that lost its board.
template <int Capacity>
constexpr bool could_be_a_record(const word_list<Capacity>& words) {
    return words.count.digits > 0 && (words.has_fields || words.words > 1);
}

SUDOKU_END

#endif
