#ifndef SUDOKU_DETAIL_REPORT_PHRASES_HPP
#define SUDOKU_DETAIL_REPORT_PHRASES_HPP

#include <sudoku/detail/base/config.hpp>

#include <string_view>

// What the variant rules expect and need. Each has a name because Clang's errors show only that.
namespace sudoku::why {

// clang-format off
inline constexpr std::string_view needs_at_least_two_cells = "needs at least two cells";
inline constexpr std::string_view needs_exactly_two_cells = "needs exactly two cells";
inline constexpr std::string_view needs_boxes = "needs a board with boxes";
inline constexpr std::string_view needs_a_square_side = "needs a side of 4, 9, 16 or 25";
inline constexpr std::string_view cannot_be_met_on_a_side_of_2 = "cannot be met on a side of 2";
inline constexpr std::string_view needs_digits_of_the_board = "needs digits from 1 to the side";

inline constexpr std::string_view needs_different_digits = "needs different digits";
inline constexpr std::string_view forbids_consecutive_digits = "forbids consecutive digits";
inline constexpr std::string_view needs_consecutive_digits = "needs consecutive digits";
inline constexpr std::string_view needs_one_digit_twice_the_other = "needs one digit to be twice the other";
inline constexpr std::string_view needs_the_first_digit_greater = "needs the first digit to be greater";
inline constexpr std::string_view needs_a_sum_of_10 = "needs a sum of 10";
inline constexpr std::string_view needs_a_sum_of_5 = "needs a sum of 5";
inline constexpr std::string_view needs_an_even_digit = "needs an even digit";
inline constexpr std::string_view needs_an_odd_digit = "needs an odd digit";
inline constexpr std::string_view needs_one_of_its_digits = "needs one of the digits that it lists";
inline constexpr std::string_view must_rise_from_its_bulb = "must rise from its bulb";
inline constexpr std::string_view must_sum_to_its_circle = "must sum to the digit in its circle";
inline constexpr std::string_view needs_a_run_of_digits = "needs consecutive digits, in any order";
inline constexpr std::string_view needs_neighbours_far_apart = "needs neighbours that differ by at least half the side";
inline constexpr std::string_view must_read_the_same_both_ways = "must read the same both ways";
// clang-format on

}  // namespace sudoku::why

#endif
