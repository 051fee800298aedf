#ifndef SUDOKU_VARIANTS_HPP
#define SUDOKU_VARIANTS_HPP

#include <sudoku/rules/rule_info.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/variants/cells.hpp>
#include <sudoku/variants/counts.hpp>
#include <sudoku/variants/indexers.hpp>
#include <sudoku/variants/jigsaw.hpp>
#include <sudoku/variants/lines.hpp>
#include <sudoku/variants/neighbours.hpp>
#include <sudoku/variants/outside.hpp>
#include <sudoku/variants/overlapping.hpp>
#include <sudoku/variants/pairs.hpp>
#include <sudoku/variants/primitives/automaton.hpp>
#include <sudoku/variants/primitives/combinations.hpp>
#include <sudoku/variants/primitives/counts.hpp>
#include <sudoku/variants/primitives/equal_runs.hpp>
#include <sudoku/variants/primitives/pairs.hpp>
#include <sudoku/variants/primitives/sets.hpp>
#include <sudoku/variants/primitives/stretch_sums.hpp>
#include <sudoku/variants/primitives/sums.hpp>
#include <sudoku/variants/sums.hpp>

#endif
