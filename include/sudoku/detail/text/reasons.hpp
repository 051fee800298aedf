#ifndef SUDOKU_DETAIL_TEXT_REASONS_HPP
#define SUDOKU_DETAIL_TEXT_REASONS_HPP

#include <sudoku/detail/report/reasons.hpp>

namespace sudoku::why {

// clang-format off
inline constexpr reason alphabet_too_short{fault::bad_argument, "the letters A to Z are too few for a side of %f"};
inline constexpr reason not_a_cell{fault::bad_text, "%c is not a digit from %a or a blank"};
inline constexpr reason not_ascii{fault::bad_text, "the character that starts with %c is not a digit or a blank"};
inline constexpr reason not_utf8_text{fault::bad_text, "%c is not text: the input must be UTF-8, not UTF-16 or binary"};
inline constexpr reason number_is_no_digit{fault::bad_text, "%f is not a digit from 1 to %e"};
inline constexpr reason uneven_groups{fault::bad_text, "a group of %f cells stands among groups of %e"};
inline constexpr reason row_has_wrong_length{fault::bad_text, "the row has %f cells, expected %e"};
inline constexpr reason separator_adds_a_cell{fault::bad_text, "there are %f cells, expected %e: a separator at the end of a line adds a blank"};
inline constexpr reason only_empty_fields{fault::bad_text, "%e empty fields could be an empty record or an empty board: remove the line, or write blanks as dots"};
inline constexpr reason board_has_wrong_length{fault::bad_text, "the board has %f cells, expected %e"};
inline constexpr reason grid_has_wrong_height{fault::bad_text, "the grid that starts on line %n has %f rows, expected %e"};
inline constexpr reason rounded_by_a_spreadsheet{fault::bad_text, "a spreadsheet has rounded this board to a number with an exponent: store boards as text"};
inline constexpr reason dashes_are_ambiguous{fault::bad_text, "%e dashes could be a ruler or an empty board: change the ruler's length, or write blanks as dots"};
inline constexpr reason comment_is_ambiguous{fault::bad_text, "'#' stands where the first cell of a board would: if this is a comment, start it with '//'"};
inline constexpr reason record_has_no_board{fault::bad_text, "this record has no board: start it with '#' if it is a title"};
inline constexpr reason third_board_on_a_line{fault::bad_text, "a line holds a board and at most one solution, but this is a third board"};
inline constexpr reason loose_board{fault::bad_text, "the %f cells around this board may be another: two boards on a line must each be one word"};
inline constexpr reason list_is_not_closed{fault::bad_text, "the list that opens here is never closed"};
inline constexpr reason no_board{fault::bad_text, "the text holds no board"};
inline constexpr reason second_board{fault::bad_text, "a second board starts here, but only one was expected"};
inline constexpr reason check_failed{fault::broken_rule, "the board fails the check"};
// clang-format on

}  // namespace sudoku::why

#endif
