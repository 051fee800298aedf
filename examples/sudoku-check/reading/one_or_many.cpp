#include "one_or_many.hpp"

#include <sudoku/parse.hpp>
#include <sudoku/puzzle.hpp>

#include <string>
#include <utility>

#include "converted.hpp"
#include "puzzles.hpp"

namespace {

/// The sections of ISS text add up to one puzzle. One of them may be a grid, and one have a Shape.
struct sections {
    int puzzles = 0;
    int grids = 0;
    int with_shape = 0;
    int without_shape = 0;
    bool has_others = false;  // with a name or a solution, in a container, or from a tool
    bool starts_with_a_puzzle = false;

    explicit sections(std::string_view text) {
        const auto source = [&] { return std::exchange(text, {}); };
        sudoku::reader<decltype(source), 9, false, 512> records{source, sudoku::classic, {}};
        while ((could_be_one() || puzzles == 0) && records.next()) {
            if (records.current()) ++grids;
            if (records.current().reason().code() == "whole_puzzle") add(records.whole_puzzle());
        }
    }

    bool could_be_one() const { return !has_others && grids <= 1 && with_shape <= 1; }

private:
    void add(const sudoku::puzzle_record& record) {
        const sudoku::parsed_puzzle entry = puzzle_in(record);
        const std::string_view text = entry.text();
        if (puzzles++ == 0) starts_with_a_puzzle = record.is_bare_line && entry.line() == 1;
        has_others =
            has_others || !record.is_bare_line || entry.has_solution() || is_from_a_tool(text);
        ++(!text.starts_with('.') || text.find_first_of(".0123456789", 1) == 1 ? grids
           : text.find(".Shape~") != std::string_view::npos                    ? with_shape
                                                                               : without_shape);
    }
};

bool converts(std::string_view text) try {
    return !convert_puzzle(text).items.empty();
} catch (const conversion_error&) {
    return false;
}

/// The JSON of a setter's tool, or a link that a program has wrapped.
bool spans_lines(std::string_view text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line == text || !is_from_a_tool(text)) return false;
    if (!is_json(text)) return sections{line}.puzzles > 0 && !converts(line) && converts(text);
    std::string joined{text};
    std::erase_if(joined, [](char byte) { return byte == '\r' || byte == '\n'; });
    return !sections{line}.starts_with_a_puzzle && sections{joined}.starts_with_a_puzzle &&
           !line.ends_with('}');
}

}  // namespace

std::optional<text_format> format_of(input& file) {
    const std::string_view start = file.peek();
    if (spans_lines(without_leading_comments(start))) return text_format::puzzle;
    const sections seen{start};
    if (seen.puzzles == 0) return text_format::boards;
    if (!seen.could_be_one()) return text_format::catalogue;

    const std::string_view text = file.peek(longest_puzzle);
    const sections all{text};
    if (!all.could_be_one()) return text_format::catalogue;
    if (!puzzle_in(text)) {
        const bool has_parts =
            all.without_shape > 0 && all.grids + all.with_shape + all.without_shape > 1;
        return has_parts ? std::nullopt : std::optional{text_format::catalogue};
    }
    return sound_puzzles_in(text) > 1 ? std::nullopt : std::optional{text_format::puzzle};
}
