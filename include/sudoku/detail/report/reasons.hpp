#ifndef SUDOKU_DETAIL_REPORT_REASONS_HPP
#define SUDOKU_DETAIL_REPORT_REASONS_HPP

#include <sudoku/fault.hpp>

#include <string_view>

// Compile errors show the names in `why`, so they are short and read as English. They are not API.
namespace sudoku::why {

/// A kind of fault and its sentence; detail/report/sentence.hpp fills in the `%` marks.
struct reason {
    fault kind;
    const char* pattern;
};

inline constexpr std::string_view nothing;
inline constexpr std::string_view row = "row";
inline constexpr std::string_view column = "column";
inline constexpr std::string_view box = "box";
inline constexpr std::string_view region = "region";
inline constexpr std::string_view is_broken = "is broken";

// clang-format off
inline constexpr reason passed{fault::none, "ok"};

inline constexpr reason side_out_of_range{fault::malformed_rule, "the side is %f, not 1 to %e"};
inline constexpr reason prime_side_has_no_boxes{fault::malformed_rule, "a side of %f is prime and has no boxes: use latin or jigsaw"};
inline constexpr reason bad_boxes{fault::malformed_rule, "boxes of %f by %e do not make a side of 1 to 32"};
inline constexpr reason region_map_is_not_square{fault::malformed_rule, "the region map has %f cells, which is no square of side 1 to 32"};
inline constexpr reason region_map_is_ragged{fault::malformed_rule, "%r of the region map has %f cells, expected %e"};
inline constexpr reason region_map_is_null{fault::malformed_rule, "the region map has a null pointer for text"};
inline constexpr reason region_map_is_too_large{fault::malformed_rule, "the region map has more than %e cells"};
inline constexpr reason unequal_region{fault::malformed_rule, "%r at %1 has %f cells, expected %e"};
inline constexpr reason bad_cell_name{fault::malformed_rule, "%r is malformed: expected a cell such as r1c1 at character %f"};
inline constexpr reason cell_off_the_board{fault::malformed_rule, "%r is malformed: r%fc%e is off the board"};
inline constexpr reason cell_listed_twice{fault::malformed_rule, "%r is malformed: it lists %1 twice"};
inline constexpr reason null_cells{fault::malformed_rule, "%r is malformed: its text is a null pointer"};
inline constexpr reason no_cells{fault::malformed_rule, "%r is malformed: it has no cells"};
inline constexpr reason too_many_cells{fault::malformed_rule, "%r is malformed: it has more than %e cells"};
inline constexpr reason malformed{fault::malformed_rule, "%r is malformed: it %p"};
inline constexpr reason no_digits_satisfy{fault::malformed_rule, "%r at %@ is malformed: no digits can satisfy it"};
inline constexpr reason no_digits_make_the_sum{fault::malformed_rule, "%r at %@ is malformed: no digits make its sum of %e"};

inline constexpr reason wrong_cell_count{fault::wrong_size, "expected %e cells, found %f"};
inline constexpr reason wrong_row_count{fault::wrong_size, "expected %e rows, found %f"};
inline constexpr reason text_too_long{fault::wrong_size, "expected %e cells, found more"};
inline constexpr reason ragged_row{fault::ragged_row, "%r has %f cells, expected %e"};
inline constexpr reason row_too_long{fault::ragged_row, "%r has more than %e cells"};
inline constexpr reason null_board{fault::null_pointer, "the board is a null pointer"};
inline constexpr reason null_row{fault::null_pointer, "%r is a null pointer"};

inline constexpr reason bad_symbol{fault::bad_cell, "%1 holds %c, which is not a digit from 1 to %e or a blank"};
inline constexpr reason bad_number{fault::bad_cell, "%1 holds %f, which is not a digit from 1 to %e or 0 for a blank"};
inline constexpr reason huge_number{fault::bad_cell, "%1 holds a number far outside 0 to %e"};
inline constexpr reason repeats{fault::repeated_digit, "digit %d repeats in %r: %1 and %2"};

inline constexpr reason broken{fault::broken_rule, "%r at %@ %p"};
inline constexpr reason wrong_sum{fault::broken_rule, "%r at %1 sums to %f, not %e"};
inline constexpr reason sum_out_of_reach{fault::broken_rule, "%r at %1 can no longer sum to %e"};

inline constexpr reason changed_given{fault::changed_given, "%1 holds %d, but its given is %e"};
inline constexpr reason erased_given{fault::changed_given, "%1 is empty, but its given is %e"};
inline constexpr reason empty_cell{fault::empty_cell, "%1 is empty"};

inline constexpr reason no_solution{fault::no_solution, "the puzzle has no solution"};
inline constexpr reason several_solutions{fault::multiple_solutions, "the puzzle has more than one solution: %1 can be %d or %f"};
inline constexpr reason redundant_given{fault::redundant_given, "the given %d at %1 is not needed"};
inline constexpr reason limit_below_one{fault::bad_argument, "the limit is %f, but must be at least 1"};
inline constexpr reason undecided{fault::undecided, "undecided: the search used up its budget of %e steps"};
// clang-format on

}  // namespace sudoku::why

#endif
