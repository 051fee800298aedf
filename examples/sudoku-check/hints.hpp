#ifndef SUDOKU_CHECK_HINTS_HPP
#define SUDOKU_CHECK_HINTS_HPP

#include "options.hpp"

#include <string>
#include <string_view>

/// What a text that is damaged under the chosen options really holds, and the options for that.
/// Empty unless it reads with no damage in that way. `sample` is a `board_text`'s.
std::string other_reading(std::string_view sample, const options& chosen);

/// The same for a text in which no board was found.
std::string other_contents(std::string_view sample, const options& chosen);

#endif
