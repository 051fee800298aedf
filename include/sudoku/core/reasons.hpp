#ifndef SUDOKU_CORE_REASONS_HPP
#define SUDOKU_CORE_REASONS_HPP

#include <sudoku/core/config.hpp>

#include <cstdint>
#include <string_view>

// Every cause for which a check can fail, with its sentence. The readers of text have their own.
SUDOKU_BEGIN_VALUES

/// The kinds of fault. Their names and numbers are stable: new kinds go at the end.
enum class fault : std::uint8_t {
    none,
    malformed_rule,
    wrong_size,
    ragged_row,
    null_pointer,
    bad_cell,
    repeated_digit,
    broken_rule,
    changed_given,
    empty_cell,
    no_solution,
    multiple_solutions,
    redundant_given,
    undecided,
    bad_text,
    bad_argument,
};

/// The enumerator's own name, such as "repeated_digit"; "unknown" for any other value.
SUDOKU_PER_ISA constexpr std::string_view name_of(fault kind) {
    switch (kind) {
        case fault::none: return "none";
        case fault::malformed_rule: return "malformed_rule";
        case fault::wrong_size: return "wrong_size";
        case fault::ragged_row: return "ragged_row";
        case fault::null_pointer: return "null_pointer";
        case fault::bad_cell: return "bad_cell";
        case fault::repeated_digit: return "repeated_digit";
        case fault::broken_rule: return "broken_rule";
        case fault::changed_given: return "changed_given";
        case fault::empty_cell: return "empty_cell";
        case fault::no_solution: return "no_solution";
        case fault::multiple_solutions: return "multiple_solutions";
        case fault::redundant_given: return "redundant_given";
        case fault::undecided: return "undecided";
        case fault::bad_text: return "bad_text";
        case fault::bad_argument: return "bad_argument";
    }
    return "unknown";
}

SUDOKU_END

// Compile errors show the names in `why`, so they are short and read as English. They are not API.
namespace sudoku::why {

/// A cause of a fault, and its sentence; message.hpp fills in the `%` marks.
struct reason {
    fault kind;
    const char* code;  // its own name, which is stable and is listed in docs/faults.md
    const char* pattern;
};

inline constexpr std::string_view nothing;
inline constexpr std::string_view row = "row";
inline constexpr std::string_view column = "column";
inline constexpr std::string_view box = "box";
inline constexpr std::string_view region = "region";
inline constexpr std::string_view is_broken = "is broken";
inline constexpr std::string_view at_least = "at least ";
inline constexpr std::string_view at_most = "at most ";

// clang-format off
inline constexpr reason passed{fault::none, "passed", "ok"};

inline constexpr reason side_out_of_range{fault::malformed_rule, "side_out_of_range", "the side is %f, not 1 to %e"};
inline constexpr reason prime_side_has_no_boxes{fault::malformed_rule, "prime_side_has_no_boxes", "a side of %f is prime and has no boxes: use latin or jigsaw"};
inline constexpr reason bad_boxes{fault::malformed_rule, "bad_boxes", "boxes of %f by %e do not make a side of 1 to 32"};
inline constexpr reason region_map_is_not_square{fault::malformed_rule, "region_map_is_not_square", "the region map has %f cells, which is no square of side 1 to 32"};
inline constexpr reason region_map_is_ragged{fault::malformed_rule, "region_map_is_ragged", "%r of the region map has %f cells, expected %e"};
inline constexpr reason region_map_is_null{fault::malformed_rule, "region_map_is_null", "the region map has a null pointer for text"};
inline constexpr reason region_map_is_too_large{fault::malformed_rule, "region_map_is_too_large", "the region map has more than %e cells"};
inline constexpr reason unequal_region{fault::malformed_rule, "unequal_region", "%r at %1 has %f cells, expected %e"};
inline constexpr reason canvas_is_too_large{fault::malformed_rule, "canvas_is_too_large", "a grid with its corner at r%fc%e does not fit on a canvas of 32 by 32"};
inline constexpr reason equal_corners{fault::malformed_rule, "equal_corners", "two grids have their corner at r%fc%e"};
inline constexpr reason bad_cell_name{fault::malformed_rule, "bad_cell_name", "%r is malformed: expected a cell such as r1c1 at character %f"};
inline constexpr reason cell_off_the_board{fault::malformed_rule, "cell_off_the_board", "%r is malformed: r%fc%e is off the board"};
inline constexpr reason cell_in_a_hole{fault::malformed_rule, "cell_in_a_hole", "%r is malformed: r%fc%e is a hole, in no grid"};
inline constexpr reason cell_listed_twice{fault::malformed_rule, "cell_listed_twice", "%r is malformed: it lists %1 twice"};
inline constexpr reason null_cells{fault::malformed_rule, "null_cells", "%r is malformed: its text is a null pointer"};
inline constexpr reason no_cells{fault::malformed_rule, "no_cells", "%r is malformed: it has no cells"};
inline constexpr reason too_many_cells{fault::malformed_rule, "too_many_cells", "%r is malformed: it has more than %e cells"};
inline constexpr reason malformed{fault::malformed_rule, "malformed", "%r is malformed: it %p"};
inline constexpr reason no_digits_satisfy{fault::malformed_rule, "no_digits_satisfy", "%r at %@ is malformed: no digits can satisfy it"};
inline constexpr reason no_digits_make_the_sum{fault::malformed_rule, "no_digits_make_the_sum", "%r at %@ is malformed: no digits make its sum of %e"};

inline constexpr reason wrong_cell_count{fault::wrong_size, "wrong_cell_count", "expected %e cells, found %f"};
inline constexpr reason wrong_row_count{fault::wrong_size, "wrong_row_count", "expected %e rows, found %f"};
inline constexpr reason text_too_long{fault::wrong_size, "text_too_long", "expected %e cells, found more"};
inline constexpr reason ragged_row{fault::ragged_row, "ragged_row", "%r has %f cells, expected %e"};
inline constexpr reason row_too_long{fault::ragged_row, "row_too_long", "%r has more than %e cells"};
inline constexpr reason null_board{fault::null_pointer, "null_board", "the board is a null pointer"};
inline constexpr reason null_row{fault::null_pointer, "null_row", "%r is a null pointer"};

inline constexpr reason bad_symbol{fault::bad_cell, "bad_symbol", "%1 holds %c, which is not a digit from 1 to %e or a blank"};
inline constexpr reason number_in_a_char{fault::bad_cell, "bad_symbol", "%1 holds %c, which is not a digit from 1 to %e or a blank: a char cell is '%f', or to_symbol(%f)"};
inline constexpr reason bad_number{fault::bad_cell, "bad_number", "%1 holds %f, which is not a digit from 1 to %e or 0 for a blank"};
inline constexpr reason huge_number{fault::bad_cell, "huge_number", "%1 holds a number far outside 0 to %e"};
inline constexpr reason filled_hole{fault::bad_cell, "filled_hole", "%1 is a hole, in no grid, so it must be blank"};
inline constexpr reason repeats{fault::repeated_digit, "repeats", "digit %d repeats in %r: %1 and %2"};

inline constexpr reason broken{fault::broken_rule, "broken", "%r at %@ %p"};
inline constexpr reason unmet_number{fault::broken_rule, "unmet_number", "%r at %@ %p %e"};
inline constexpr reason wrong_sum{fault::broken_rule, "wrong_sum", "%r at %1 sums to %f, not %e"};
inline constexpr reason wrong_number{fault::broken_rule, "wrong_number", "%r at %1 %p %f, not %e"};
inline constexpr reason wrong_count{fault::broken_rule, "wrong_count", "%r at %1 has %f of the digit %d, but needs %p%e"};
inline constexpr reason sum_out_of_reach{fault::broken_rule, "sum_out_of_reach", "%r at %1 can no longer sum to %e"};

inline constexpr reason changed_given{fault::changed_given, "changed_given", "%1 holds %d, but its given is %E"};
inline constexpr reason erased_given{fault::changed_given, "erased_given", "%1 is empty, but its given is %E"};
inline constexpr reason empty_cell{fault::empty_cell, "empty_cell", "%1 is empty"};

inline constexpr reason no_solution{fault::no_solution, "no_solution", "the puzzle has no solution"};
inline constexpr reason no_solution_and_no_single_mend{fault::no_solution, "no_solution", "the puzzle has no solution, and no change to a single given or rule mends it"};
inline constexpr reason several_solutions{fault::multiple_solutions, "several_solutions", "the puzzle has more than one solution: %1 can be %d or %F"};
inline constexpr reason redundant_given{fault::redundant_given, "redundant_given", "the given %d at %1 is not needed"};
inline constexpr reason limit_below_one{fault::bad_argument, "limit_below_one", "the limit is %f, but must be at least 1"};
inline constexpr reason check_failed{fault::broken_rule, "check_failed", "the board fails the check"};
inline constexpr reason needs_sudoku_check_or_a_larger_budget{fault::undecided, "needs_a_larger_budget", "undecided after %e steps: let the build run sudoku-check on it, or pass a larger budget last, as in prove_unique<level, level, N>"};
inline constexpr reason undecided{fault::undecided, "undecided", "undecided: the search used up its budget of %e steps"};

inline constexpr reason given_could_change{fault::no_solution, "given_could_change", "%1 could be %D, not %d: then there is one solution"};
inline constexpr reason sum_could_change{fault::no_solution, "sum_could_change", "without %r%l there is one solution, in which it sums to %f, not %e"};
inline constexpr reason number_could_change{fault::no_solution, "number_could_change", "without %r%l there is one solution, in which it %p %f, not %e"};
inline constexpr reason rule_could_go{fault::no_solution, "rule_could_go", "without %r%l there is one solution"};
inline constexpr reason suspect_given{fault::no_solution, "suspect_given", "without the given %d at %1 there are several solutions"};
inline constexpr reason suspect_rule{fault::no_solution, "suspect_rule", "without %r%l there are several solutions"};
inline constexpr reason shared_cell{fault::no_solution, "shared_cell", "%r has %1, which is also in %o; without %r there is one solution"};
inline constexpr reason stray_cell{fault::no_solution, "stray_cell", "%r has %1, which touches none of its other cells; without %r there is one solution"};
inline constexpr reason suspect_shared_cell{fault::no_solution, "suspect_shared_cell", "%r has %1, which is also in %o; without %r there are several solutions"};
inline constexpr reason suspect_stray_cell{fault::no_solution, "suspect_stray_cell", "%r has %1, which touches none of its other cells; without %r there are several solutions"};
inline constexpr reason pair_sum_could_change{fault::no_solution, "pair_sum_could_change", "without %r and %o there is one solution, in which %r%l sums to %f, not %e"};
inline constexpr reason pair_number_could_change{fault::no_solution, "pair_number_could_change", "without %r and %o there is one solution, in which %r%l gives %f, not %e"};
inline constexpr reason pair_could_go{fault::no_solution, "pair_could_go", "without %r%l and %o there is one solution"};
inline constexpr reason solution_changes_given{fault::changed_given, "solution_changes_given", "the solution has %E in %1, not the given %d"};
inline constexpr reason solution_changes_sum{fault::broken_rule, "solution_changes_sum", "the solution makes %r%l sum to %f, not %e"};
inline constexpr reason solution_changes_number{fault::broken_rule, "solution_changes_number", "the solution breaks %r%l, which %p %f, not %e"};
inline constexpr reason solution_breaks_rule{fault::broken_rule, "solution_breaks_rule", "the solution breaks %r%l"};
inline constexpr reason open_cell{fault::multiple_solutions, "open_cell", "%1 can be %D"};
inline constexpr reason needless_given{fault::redundant_given, "needless_given", "the given %d at %1 is not needed"};
inline constexpr reason needless_rule{fault::redundant_given, "needless_rule", "%r%l is not needed"};
inline constexpr reason unfinished_list{fault::undecided, "unfinished_list", "there may be more findings: the search used up its budget of %e steps"};
// clang-format on

}  // namespace sudoku::why

#endif
