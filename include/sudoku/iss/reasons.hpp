#ifndef SUDOKU_ISS_REASONS_HPP
#define SUDOKU_ISS_REASONS_HPP

#include <sudoku/text/reasons.hpp>

#include <string_view>

// What can be wrong with a whole puzzle, or its text.
namespace sudoku::why {

// clang-format off
inline constexpr reason unknown_rule{fault::bad_text, "unknown_rule", "no rule is called '%w'"};
inline constexpr reason unsupported{fault::bad_text, "unsupported", "%p is not supported, so this puzzle cannot be checked"};
inline constexpr reason bad_rule_argument{fault::bad_text, "bad_rule_argument", "%r needs %p here"};
inline constexpr reason surplus_argument{fault::bad_text, "surplus_argument", "%r takes no more arguments"};
inline constexpr reason repeated_clue{fault::bad_text, "repeated_clue", "this is a second %r in the same place, and ISS would drop the first"};
inline constexpr reason misplaced_rule{fault::bad_text, "misplaced_rule", "%r cannot stand inside %p"};
inline constexpr reason block_is_not_closed{fault::bad_text, "block_is_not_closed", "the block that opens here has no End before the next empty line or comment"};
inline constexpr reason surplus_end{fault::bad_text, "surplus_end", "this End closes no block"};
inline constexpr reason shapes_disagree{fault::bad_text, "shapes_disagree", "this gives the board a side of %f, but it already has one of %e"};
inline constexpr reason second_shape_line{fault::bad_text, "second_shape_line", "a second line has a Shape: if each line is a puzzle, read them as a catalogue"};
inline constexpr reason pointer_leads_nowhere{fault::bad_text, "pointer_leads_nowhere", "the pointers from %1 leave the board, or reach no sum in 9 steps"};
inline constexpr reason link_has_no_puzzle{fault::bad_text, "link_has_no_puzzle", "this is not a link with ISS text in its q parameter, alone on its line"};
inline constexpr reason no_puzzle{fault::bad_text, "no_puzzle", "there is no puzzle here"};
inline constexpr reason puzzle_is_too_large{fault::bad_text, "puzzle_is_too_large", "the puzzle is past the limit of %e %p"};
inline constexpr reason no_room{fault::malformed_rule, "no_room", "a variant_puzzle has no room for this: its limit is %e %p"};
inline constexpr reason cannot_be_written{fault::bad_argument, "cannot_be_written", "%r cannot be written as ISS text, where it needs %p"};

// What an argument should have been.
inline constexpr std::string_view a_cell = "a cell such as R1C1";
inline constexpr std::string_view a_number = "a number";
inline constexpr std::string_view a_digit = "a digit of the board";
inline constexpr std::string_view a_row_or_column = "a row or a column such as R1 or C1";
inline constexpr std::string_view a_cell_on_the_edge = "a cell on the edge from which a diagonal starts";
inline constexpr std::string_view one_or_minus_one = "1 or -1";
inline constexpr std::string_view r_or_c = "R or C";
inline constexpr std::string_view cells_that_share_an_edge = "cells that share an edge";
inline constexpr std::string_view a_weight_for_each_cell = "a weight from -100 to 100 for each cell";
inline constexpr std::string_view a_number_of_equal_parts = "a number that cuts its cells into equal parts";
inline constexpr std::string_view a_pill_of_touching_cells = "a pill whose cells each lie a step right or down from the last";
inline constexpr std::string_view a_size = "a size such as 9x9, up to 16x16";
inline constexpr std::string_view a_label_for_each_cell = "a label for each cell, of one ASCII character";
inline constexpr std::string_view regions_of_the_sides_size = "regions that, but for one, have as many cells as a row";
inline constexpr std::string_view a_key = "a key with a bit for each pair of digits";
inline constexpr std::string_view a_symmetric_key = "a symmetric key";
inline constexpr std::string_view a_mask = "a mask that names cells of the board";
inline constexpr std::string_view a_machine = "a whole machine in base64url";
inline constexpr std::string_view a_pattern = "a regular expression over the digits, in base64url";
inline constexpr std::string_view a_number_above_0 = "a number above 0";
inline constexpr std::string_view a_cell_and_its_digits = "a cell and its digits, such as R1C1_5";
inline constexpr std::string_view a_whole_line = "a whole row or column, from one end";
inline constexpr std::string_view a_sum_up_to_30 = "a sum of at most 30";
inline constexpr std::string_view fewer_or_smaller_weights = "fewer or smaller weights";

inline constexpr std::string_view needs_one_jigsaw = "needs boxes or one Jigsaw, but there are several";

// Limits.
inline constexpr std::string_view cells_in_a_row = "cells in a row";
inline constexpr std::string_view in_a_list = "cells or digits in a rule";
inline constexpr std::string_view for_a_number = "for a rule's number";
inline constexpr std::string_view bytes_of_text = "bytes of text";
inline constexpr std::string_view bytes_of_rules = "bytes for its rules";
inline constexpr std::string_view entries_in_tables = "entries in the tables of its pairs and machines";
inline constexpr std::string_view nested_blocks = "nested blocks";
inline constexpr std::string_view copied_characters = "characters copied by Replicate";
inline constexpr std::string_view states_in_a_machine = "states in a machine";
inline constexpr std::string_view letters_in_a_pattern = "characters in a pattern";
inline constexpr std::string_view digits_in_a_pattern = "digits in a pattern, with its repeats written out";
inline constexpr std::string_view steps_in_a_pattern = "signs in a pattern, with its repeats written out";
inline constexpr std::string_view nested_brackets = "nested brackets in a pattern";

// What is not supported.
inline constexpr std::string_view var = "Var";
inline constexpr std::string_view chaos_construction = "ChaosConstruction";
inline constexpr std::string_view chaos_arrow = "ChaosArrow";
inline constexpr std::string_view chaos_count = "ChaosCount";
inline constexpr std::string_view connected_values = "ConnectedValues";
inline constexpr std::string_view doppelganger = "Doppelganger";
inline constexpr std::string_view full_rank = "FullRank";
inline constexpr std::string_view full_rank_ties = "FullRankTies";
inline constexpr std::string_view region_size = "RegionSize";
inline constexpr std::string_view region_same_values = "RegionSameValues";
inline constexpr std::string_view oblong_shape = "a Shape that is not square";
inline constexpr std::string_view shape_with_other_digits = "a Shape whose digits are not 1 to its side";
inline constexpr std::string_view raw_shape = "a Shape whose type is not Sudoku";

// Items that are no rule.
inline constexpr std::string_view shape = "Shape";
inline constexpr std::string_view no_boxes = "NoBoxes";
inline constexpr std::string_view end = "End";
inline constexpr std::string_view search_priority = "SearchPriority";

// Where a rule cannot stand.
inline constexpr std::string_view a_block = "a block";
inline constexpr std::string_view replicate = "Replicate";
inline constexpr std::string_view or_under_a_strict_rule = "Or, if the puzzle has StrictKropki or StrictXV for such marks";
// clang-format on

}  // namespace sudoku::why

#endif
