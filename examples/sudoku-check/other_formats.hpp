#ifndef SUDOKU_CHECK_OTHER_FORMATS_HPP
#define SUDOKU_CHECK_OTHER_FORMATS_HPP

#include <cstddef>
#include <string_view>

// Tells whole puzzles from boards, and f-puzzles from ISS text.

/// The start of the first line that has ISS text, f-puzzles or a link to either; else `npos`.
std::size_t find_other_format(std::string_view lines);

/// Whether a text is f-puzzles JSON, a link to its sites, or a link's data.
bool is_fpuzzles(std::string_view text);

/// Also without white space at either end.
std::string_view without_leading_comments(std::string_view text);

// These are defined beside the parser, which is slow to compile.
bool is_name_of_a_rule(std::string_view name);
bool is_short_form(std::string_view text);

#endif
