#ifndef SUDOKU_VARIANTS_HPP
#define SUDOKU_VARIANTS_HPP

#include <sudoku/primitives.hpp>
#include <sudoku/rule_set.hpp>
#include <sudoku/variants/cages.hpp>
#include <sudoku/variants/cells.hpp>
#include <sudoku/variants/counts.hpp>
#include <sudoku/variants/groups.hpp>
#include <sudoku/variants/indexers.hpp>
#include <sudoku/variants/jigsaw.hpp>
#include <sudoku/variants/lines.hpp>
#include <sudoku/variants/neighbours.hpp>
#include <sudoku/variants/outside.hpp>
#include <sudoku/variants/overlapping.hpp>
#include <sudoku/variants/pairs.hpp>
#include <sudoku/variants/sums.hpp>

#endif
