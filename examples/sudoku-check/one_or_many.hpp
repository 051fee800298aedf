#ifndef SUDOKU_CHECK_ONE_OR_MANY_HPP
#define SUDOKU_CHECK_ONE_OR_MANY_HPP

#include <sudoku/puzzle.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "board_text.hpp"
#include "converted.hpp"
#include "input.hpp"
#include "options.hpp"
#include "other_formats.hpp"

// Tells one whole puzzle from a catalogue of them, where no option does.

inline std::string_view puzzle_in(const sudoku::parsed_puzzle& row) {
    return without_leading_comments(row.text());
}

inline bool converts(std::string_view text) try {
    return is_from_a_tool(text) && !convert_puzzle(text).items.empty();
} catch (const conversion_error&) {
    return false;
}

/// What a text would be as a catalogue.
struct row_counts {
    int all = 0;
    int named = 0;
    int from_tools = 0;
    int of_items = 0;  // which could be a part of a puzzle
    int damaged = 0;

    explicit row_counts(std::string_view text) {
        for (const sudoku::parsed_puzzle& row : sudoku::read_puzzles(in_one_piece(text))) {
            ++all;
            if (!row.name().empty() || !row.solution_text().empty()) ++named;
            const std::string_view text_of_row = puzzle_in(row);
            if (text_of_row.starts_with('.') && text_of_row.find_first_of(".0123456789", 1) != 1)
                ++of_items;
            if (!row) ++(is_from_a_tool(text_of_row) ? from_tools : damaged);
        }
    }

    bool are_sound() const { return all > 0 && damaged == 0; }
};

/// Whether the first row settles that, so that a pipe need not be read to its end.
inline bool starts_a_catalogue(std::string_view text) {
    auto rows = sudoku::read_puzzles(in_one_piece(text));
    if (!rows.next()) return false;
    const sudoku::parsed_puzzle& first = rows.current();
    return first ? !first.name().empty() && !sudoku::parse_puzzle(text)
                 : converts(puzzle_in(first));
}

/// None if it could be either.
inline std::optional<text_format> format_of(std::string_view text) {
    const std::string_view body = without_leading_comments(text);
    const row_counts rows{text};
    const sudoku::parsed_puzzle whole = sudoku::parse_puzzle(text);
    if (whole)
        return rows.all > 1 && rows.are_sound() ? std::nullopt : std::optional{text_format::puzzle};
    // JSON or a link over many lines makes rows that are mostly damaged, and deserves one error.
    const bool starts_as_one =
        is_json(body) || (is_from_a_tool(body) && rows.named + rows.from_tools == 1);
    if (rows.damaged > 0 && (starts_as_one || (rows.named == 0 && 2 * rows.damaged > rows.all)))
        return text_format::puzzle;
    if ((rows.are_sound() && (rows.of_items == 0 || rows.all == 1)) ||
        rows.named + rows.from_tools > 0 || whole.reason().code() == "second_shape_line") {
        return text_format::catalogue;
    }
    return rows.all > 1 ? std::nullopt : std::optional{text_format::puzzle};
}

/// Reads as much as it takes, and puts that back.
inline std::optional<text_format> format_of(input& file) {
    std::string text{file()};
    const bool is_catalogue = starts_a_catalogue(text);
    for (std::string_view lines;
         !is_catalogue && text.size() <= longest_puzzle && !(lines = file()).empty();) {
        text += lines;
    }
    file.put_back(text);
    const bool is_too_long_for_one =
        text.size() > longest_puzzle && !is_json(without_leading_comments(text));
    return is_catalogue || is_too_long_for_one ? text_format::catalogue : format_of(text);
}

#endif
