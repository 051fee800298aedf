#ifndef SUDOKU_TEXT_REASONS_HPP
#define SUDOKU_TEXT_REASONS_HPP

#include <sudoku/core/finding.hpp>
#include <sudoku/core/reasons.hpp>

#include <cstdint>

// What can be wrong with a text of boards.
namespace sudoku::why {

// clang-format off
inline constexpr reason alphabet_too_short{fault::bad_argument, "alphabet_too_short", "the letters A to Z are too few for a side of %f"};
inline constexpr reason mark_too_long{fault::bad_argument, "mark_too_long", "a mark of more than %e bytes is not copied, so it cannot be a temporary"};
inline constexpr reason null_text{fault::null_pointer, "null_text", "the text is a null pointer"};
inline constexpr reason not_a_cell{fault::bad_text, "not_a_cell", "%c is not a digit from %a or a blank"};
inline constexpr reason not_ascii{fault::bad_text, "not_ascii", "the character that starts with %c is not a digit or a blank"};
inline constexpr reason not_utf8_text{fault::bad_text, "not_utf8_text", "%c is not text: the input must be UTF-8, not UTF-16 or binary"};
inline constexpr reason number_is_no_digit{fault::bad_text, "number_is_no_digit", "%f is not a digit from %A"};
inline constexpr reason other_alphabet{fault::bad_text, "other_alphabet", "0 stands beside other blanks and %e is never used: if 0 is a digit, choose the alphabet from 0"};
inline constexpr reason lone_number{fault::bad_text, "lone_number", "a number alone on a line could be a title or a short row: start it with '#' if it is a title"};
inline constexpr reason uneven_groups{fault::bad_text, "uneven_groups", "a group of %f cells stands among groups of %e"};
inline constexpr reason row_has_wrong_length{fault::bad_text, "row_has_wrong_length", "the row has %f cells, expected %e"};
inline constexpr reason row_does_not_fit_the_grids{fault::bad_text, "row_does_not_fit_the_grids", "the row has %f cells, expected %e: write the holes of a board in one way, as spaces, as blanks or not at all"};
inline constexpr reason only_empty_fields{fault::bad_text, "only_empty_fields", "%e empty fields could be an empty record or an empty board: remove the line, or write blanks as dots"};
inline constexpr reason board_has_wrong_length{fault::bad_text, "board_has_wrong_length", "the board has %f cells, expected %e"};
inline constexpr reason grid_has_wrong_height{fault::bad_text, "grid_has_wrong_height", "the grid that starts on line %n has %f rows, expected %e"};
inline constexpr reason rounded_by_a_spreadsheet{fault::bad_text, "rounded_by_a_spreadsheet", "a spreadsheet has rounded this board to a number with an exponent: store boards as text"};
inline constexpr reason dashes_are_ambiguous{fault::bad_text, "dashes_are_ambiguous", "%e dashes could be a ruler or an empty board: change the ruler's length, or write blanks as dots"};
inline constexpr reason comment_is_ambiguous{fault::bad_text, "comment_is_ambiguous", "'#' stands where the first cell of a board would: if this is a comment, start it with '//'"};
inline constexpr reason record_has_no_board{fault::bad_text, "record_has_no_board", "this record has no board: start it with '#' if it is a title"};
inline constexpr reason region_map{fault::bad_text, "region_map", "this is a map of regions, not a board: check a jigsaw as a whole puzzle"};
inline constexpr reason whole_puzzle{fault::bad_text, "whole_puzzle", "this is a whole puzzle with its rules, not a board: read it with read_puzzles"};
inline constexpr reason record_has_no_puzzle{fault::bad_text, "record_has_no_puzzle", "the puzzle of this record is missing, or is not written as a board"};
inline constexpr reason record_has_no_solution{fault::bad_text, "record_has_no_solution", "other records have a solution in this field, but this one has no board there"};
inline constexpr reason records_had_no_puzzle{fault::bad_text, "record_has_no_puzzle", "this record lacks the puzzle that the one on line %e has, and so may those between"};
inline constexpr reason records_had_no_solution{fault::bad_text, "record_has_no_solution", "this record lacks the solution that the one on line %e has, and so may those between"};
inline constexpr reason nested_too_deep{fault::bad_text, "nested_too_deep", "this is nested past the limit of 64 levels, so reading stops"};
inline constexpr reason too_many_columns{fault::bad_text, "too_many_columns", "the header has more than 12 columns, or numbered runs of them, that may hold boards or rules, so reading stops"};
inline constexpr reason yaml_alias{fault::bad_text, "yaml_alias", "a YAML alias cannot be read: write its value in its place"};
inline constexpr reason list_is_not_closed{fault::bad_text, "list_is_not_closed", "the list that opens here is never closed"};
inline constexpr reason holds_rules{fault::bad_text, "holds_rules", "'%w' holds rules, which cannot be read here, so reading stops: write the puzzle as ISS text or f-puzzles, and check it as a whole puzzle"};
inline constexpr reason not_a_puzzle{fault::bad_text, "not_a_puzzle", "these %f characters are neither rules, which start with '.', nor a grid in a known short form"};
inline constexpr reason bad_solution{fault::bad_text, "bad_solution", "this field must be a solution of %e cells, or empty"};
inline constexpr reason puzzle_in_pieces{fault::bad_text, "puzzle_in_pieces", "a puzzle of more than %e bytes must be in one piece of the text with the rest of its record"};
inline constexpr reason no_such_field{fault::bad_text, "no_such_field", "name %f of those that were chosen is on no field"};
inline constexpr reason no_board{fault::bad_text, "no_board", "the text holds no board"};
inline constexpr reason no_levels{fault::wrong_size, "no_levels", "the array holds no board"};
inline constexpr reason second_board{fault::bad_text, "second_board", "a second board starts here, but only one was expected"};
// clang-format on

}  // namespace sudoku::why

SUDOKU_BEGIN_DETAIL

/// Counted from 1, the column in characters.
struct text_place {
    std::int64_t line;
    std::int64_t column;
};

/// What is wrong with a piece of text, and where. All zero if nothing is.
struct damage {
    const reason* cause;
    text_place where;
    std::int64_t found;
    std::int64_t expected;
};

constexpr bool is_damaged(const damage& error) { return error.cause != nullptr; }

/// Why `cells` cells that end at `end` are not the `expected` number.
constexpr damage miscount(const reason& cause, text_place end, std::int64_t cells, int expected) {
    if (cells > expected && end.column > 1) --end.column;
    return {&cause, end, cells, expected};
}

SUDOKU_END

#endif
