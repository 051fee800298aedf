#ifndef SUDOKU_CHECK_OTHER_FORMATS_HPP
#define SUDOKU_CHECK_OTHER_FORMATS_HPP

#include <cstddef>
#include <string_view>

// Tells whole puzzles from boards, and the setters' tools from ISS text.

/// The start of the first line that has ISS text, the JSON of a tool, or a link to either; else
/// `npos`.
std::size_t find_other_format(std::string_view lines);

bool is_json(std::string_view text);

/// Whether a text is for `convert_puzzle`: JSON, a link to the site of a tool, or a link's data.
bool is_from_a_tool(std::string_view text);

/// Whether a text starts with a link, or has one to the site of a tool.
bool has_a_link(std::string_view text);

/// Also without white space at either end.
std::string_view without_leading_comments(std::string_view text);

// These are defined beside the parser, which is slow to compile.
bool is_name_of_a_rule(std::string_view name);
bool is_short_form(std::string_view text);

#endif
