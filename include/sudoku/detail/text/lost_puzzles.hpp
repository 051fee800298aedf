#ifndef SUDOKU_DETAIL_TEXT_LOST_PUZZLES_HPP
#define SUDOKU_DETAIL_TEXT_LOST_PUZZLES_HPP

#include <sudoku/detail/text/keys.hpp>
#include <sudoku/detail/text/phrase.hpp>
#include <sudoku/detail/text/segment.hpp>

#include <initializer_list>
#include <string_view>

// The signs that a full board is only the solution of a puzzle that its record has lost.
SUDOKU_BEGIN_DETAIL

/// What a line has held before the phrase in hand.
struct line_so_far {
    bool has_board = false;
    bool has_id = false;  // words before its first board
    bool has_list = false;
    bool has_tag = false;
    bool follows_board = false;
};

/// Notes an empty value or element, and the names of fields.
constexpr void note_word(const token& next, record_notes& notes, field_names& names) {
    const census& count = next.read.count;
    const bool is_empty =
        next.kind == mark::tag
            ? next.symbol == '/'
            : next.read.whole == '.' && count.figures + count.dots + count.dashes == 0;
    if (is_empty) notes.has_empty_field = true;
    if (count.letters > 0) names.note(next.read.text);
}

/// Notes the empty fields beside a board, and an id before it.
template <int Capacity>
constexpr void note_phrase(const phrase<Capacity>& words, bool is_board, bool ends_line,
                           line_so_far& line, record_notes& notes) {
    const bool may_come_first = !line.has_board && words.has_comma;
    if (is_board) {
        if (may_come_first && !line.follows_board) {
            notes.has_empty_field_first = words.starts_empty();
        }
    } else if (!line.has_list) {
        if (words.has_empty_field()) notes.has_empty_field = true;
        if (may_come_first && !ends_line) notes.has_empty_field_first = words.ends_empty();
        if (!line.has_board && !words.is_empty()) line.has_id = true;
    }
}

SUDOKU_END

#endif
