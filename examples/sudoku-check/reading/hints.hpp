#ifndef SUDOKU_CHECK_HINTS_HPP
#define SUDOKU_CHECK_HINTS_HPP

#include "../options/options.hpp"

#include <string>
#include <string_view>

// Guesses at why a text cannot be read, and the options that would read it.

inline constexpr std::string_view field_hint =
    " (--field PUZZLE[,SOLUTION] reads only the fields of those names)";

/// For an error of the library's. Empty if there is none.
std::string option_for(const sudoku::result& reason);

/// What a text that is damaged under the chosen options really holds, and the options for that.
/// Empty unless it reads with no damage in that way.
std::string other_reading(std::string_view sample, const options& chosen);

/// The same for a text in which no board was found.
std::string other_contents(std::string_view sample, const options& chosen);

#endif
