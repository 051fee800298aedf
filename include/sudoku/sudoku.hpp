#ifndef SUDOKU_SUDOKU_HPP
#define SUDOKU_SUDOKU_HPP

#include <sudoku/moves.hpp>
#include <sudoku/parse.hpp>
#include <sudoku/print.hpp>
#include <sudoku/puzzle.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/symmetry.hpp>
#include <sudoku/validate.hpp>
#include <sudoku/variants.hpp>

#endif
