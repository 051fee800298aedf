#ifndef SUDOKU_CHECK_ONE_OR_MANY_HPP
#define SUDOKU_CHECK_ONE_OR_MANY_HPP

#include "../options/options.hpp"
#include "input.hpp"

#include <optional>

// A file is read record by record. Only a puzzle that takes many lines of it must be known first.

/// `boards` as far as its start shows, and a `catalogue` if it has whole puzzles among its records.
/// None if it could be one puzzle or several. What this reads of the file is still to come.
std::optional<text_format> format_of(input& file);

#endif
