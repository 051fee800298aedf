#ifndef SUDOKU_PRIMITIVES_HPP
#define SUDOKU_PRIMITIVES_HPP

// The tests that the variant rules are made of, with `all_different` from rule.hpp.
// Your own rules can use them too.
#include <sudoku/primitives/all_among.hpp>
#include <sudoku/primitives/automaton.hpp>
#include <sudoku/primitives/combinations.hpp>
#include <sudoku/primitives/counts_the_distinct.hpp>
#include <sudoku/primitives/digit_counts.hpp>
#include <sudoku/primitives/distinct_set.hpp>
#include <sudoku/primitives/equal_runs.hpp>
#include <sudoku/primitives/first_differs.hpp>
#include <sudoku/primitives/forms_a_run.hpp>
#include <sudoku/primitives/has_each_kind.hpp>
#include <sudoku/primitives/matching_halves.hpp>
#include <sudoku/primitives/reads_both_ways.hpp>
#include <sudoku/primitives/related.hpp>
#include <sudoku/primitives/stretch_sums.hpp>
#include <sudoku/primitives/sums.hpp>

#endif
