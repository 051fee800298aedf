#ifndef SUDOKU_SEARCH_COSTS_HPP
#define SUDOKU_SEARCH_COSTS_HPP

#include <sudoku/core/config.hpp>

#include <cstdint>

// What the general search charges to its budget. The unit is one look at a cell's options, and a
// loop that does just that charges its length. The rest are fitted to run time, by the benchmark
// `search steps`. Work that is charged too little overruns the compilers' limits in a proof.
SUDOKU_BEGIN_DETAIL
namespace costs {

inline constexpr int step = 2;  // so that it takes as long as one of the classic search

// Work that is cheaper than the unit: so many make one.
inline constexpr int comparisons_in_a_unit = 2;
inline constexpr int solution_cells_in_a_unit = 4;

// Building the model.
inline constexpr std::int64_t modelling_a_constraint = 8;
inline constexpr std::int64_t watching_a_constraint = 2;
inline constexpr std::int64_t calling_a_test = 4;
inline constexpr std::int64_t tabling_a_step = 6;  // of an automaton
inline constexpr std::int64_t comparing_tables = 2;
inline constexpr std::int64_t step_in_listing_cages = 2;
inline constexpr std::int64_t grouping_a_pair = 2;  // of the cells of a sum
inline constexpr std::int64_t ordering_a_cell_of_the_grid = 4;
inline constexpr std::int64_t ordering_a_listed_cell = 2;
inline constexpr std::int64_t cell_of_a_derived_sum = 2;
inline constexpr std::int64_t cage_of_a_derived_sum = 2;
inline constexpr std::int64_t term_of_a_derived_sum = 4;
inline constexpr std::int64_t comparing_regions_at_a_cell = 2;

// The search's own work.
inline constexpr std::int64_t cell_of_the_givens = 5;
inline constexpr std::int64_t removal_and_its_undoing = 4;
inline constexpr int placing_a_digit = 6;
inline constexpr int following_links = 2;
inline constexpr int linked_cell = 2;
inline constexpr int enforcing_a_unit = 4;
inline constexpr int enforcing_a_constraint = 6;
inline constexpr int reserving_a_digit = 2;

// Propagators.
inline constexpr int pass_over_a_cell = 2;  // that reads it and writes it
inline constexpr int bounding_a_cell = 5;
inline constexpr int digit_of_an_exact_sum = 4;
inline constexpr int cell_of_a_word_of_sets = 2;
inline constexpr int trying_a_set = 4;
inline constexpr int counting_a_digit = 3;
inline constexpr int automaton_state = 4;
inline constexpr int automaton_edge = 2;
inline constexpr int pair_of_crusts = 2;  // of a sandwich
inline constexpr int cell_of_a_stretch = 3;
inline constexpr int cell_of_a_subset_sum = 8;

// Constraints that are not in the model.
inline constexpr int finding_a_rule = 4;
inline constexpr int asking_a_test = 2;
inline constexpr int making_a_rule_from_bytes = 340;  // by its garbage in GCC, not by its time
inline constexpr int starting_a_path = 64;            // through an automaton
inline constexpr int step_of_a_path = 3;

}  // namespace costs
SUDOKU_END

#endif
