#ifndef SUDOKU_DETAIL_TEXT_DIAGNOSIS_HPP
#define SUDOKU_DETAIL_TEXT_DIAGNOSIS_HPP

#include <sudoku/detail/text/phrase.hpp>
#include <sudoku/detail/text/segment.hpp>

#include <cstdint>

// Why a phrase is neither a row nor a board, and which it was meant to be.
SUDOKU_BEGIN_DETAIL

/// Whether it is a board with spaces for blanks, which has lost or gained some.
template <int Capacity>
constexpr bool is_only_spaced(const phrase<Capacity>& words, const notation& written) {
    return is_damaged(words.resembles.spaced) && words.count.digits == words.count.size &&
           words.words != written.side() && words.lone_cells < words.words;
}

template <int Capacity>
constexpr bool is_meant_as_board(const phrase<Capacity>& words, const notation& written) {
    const std::int64_t cells =
        words.lone_cells == 0 && words.words > 0 ? words.count.size : words.width();
    const bool is_too_wide = cells > std::int64_t{2} * written.side() &&
                             (is_most_of_a_board(cells, written) || words.width() > max_side);
    const bool is_smaller_board =
        words.words <= 3 && !is_about(cells, written.side()) &&
        (is_damaged(words.resembles.smaller) || words.resembles.board.cause == &why::other_size);
    return is_too_wide || is_smaller_board || is_only_spaced(words, written) ||
           words.resembles.is_rounded;
}

/// The board that a phrase hides among other text, if any.
template <int Capacity>
constexpr damage hidden_board(const phrase<Capacity>& words, setting where,
                              const notation& written) {
    const likeness& resembles = words.resembles;
    if (is_damaged(resembles.board)) return resembles.board;
    if (is_damaged(resembles.spaced) && words.words != written.side()) return resembles.spaced;
    // Remarks may hold many numbers. In a value, mostly single cells or mostly figures are no
    // prose.
    const std::int64_t cells = 2 * words.lone_cells > words.words && where != setting::beside_board
                                   ? words.count.cells()
                                   : resembles.loose_cells;
    const bool is_prose = words.count.letters > cells && !resembles.has_row;
    const bool is_loose = where == setting::beside_board
                              ? cells + 1 >= written.area()
                              : is_most_of_a_board(cells, written) && !is_prose;
    return is_loose && written.side() >= smallest_grid
               ? damage{&why::loose_board, words.start, cells, 0}
               : undamaged;
}

/// A number among cells. Pencil marks take the place of a cell, so they leave a line its length.
template <int Capacity>
constexpr damage odd_number(const phrase<Capacity>& words, const notation& written,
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
constexpr damage diagnose(const phrase<Capacity>& words, const notation& written,
                          bool is_whole_line = true) {
    const int side = written.side();
    const census& count = words.count;
    const std::int64_t width = words.width();
    const bool is_board = is_meant_as_board(words, written) || width > std::int64_t{2} * side;
    if (const damage number = odd_number(words, written, is_whole_line); is_damaged(number))
        return number;
    if (is_only_spaced(words, written)) return words.resembles.spaced;
    if (is_board && is_damaged(words.resembles.board)) return words.resembles.board;
    if (is_board && is_damaged(words.resembles.smaller)) return words.resembles.smaller;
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

SUDOKU_END

#endif
