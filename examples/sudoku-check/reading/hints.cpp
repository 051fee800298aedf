#include "hints.hpp"

#include <sudoku/parse.hpp>
#include <sudoku/puzzle.hpp>

#include "converted.hpp"
#include "input.hpp"
#include "puzzles.hpp"

namespace {

/// Where the sample is cut short, so may its last board be.
template <class Rules>
bool fits(std::string_view sample, const Rules& rules, sudoku::alphabet symbols) {
    auto boards = sudoku::read_boards(sample, rules, symbols);
    bool has_board = false;
    while (boards.next()) {
        if (!boards.current())
            return has_board && sample.size() == input::sample_size && !boards.next();
        has_board = true;
    }
    return has_board;
}

std::string as_overlapping_grids(std::string_view sample, const options& chosen) {
    for (const auto& grids :
         {sudoku::samurai, sudoku::butterfly, sudoku::sohei, sudoku::windmill}) {
        if (fits(sample, grids, chosen.symbols))
            return "these are overlapping grids (--grids samurai, butterfly, sohei or windmill)";
    }
    return "";
}

std::string words_for(int side, sudoku::alphabet symbols, const options& chosen) {
    const std::string number = std::to_string(side);
    if (chosen.grids) {
        return "these are separate boards of side " + number +
               ", not grids on one canvas: leave out --grids, or write each row of the canvas on a "
               "line";
    }
    if (symbols == chosen.symbols) {
        return "the boards here have a side of " + number + ", not " +
               std::to_string(chosen.layout.side()) + " (--size " + number + ')';
    }
    const std::string size = side == chosen.layout.side() ? "" : "--size " + number + ' ';
    if (symbols == sudoku::alphabet::letters)
        return "the digits here are letters (" + size + "--alphabet A-P)";
    return "the digits here are in another alphabet (" + size + "--alphabet " +
           (symbols == sudoku::alphabet::from_one ? "1-G)" : "0-F)");
}

std::string as_square_boards(std::string_view sample, const options& chosen) {
    using sudoku::alphabet;
    for (const alphabet symbols :
         {chosen.symbols, alphabet::from_one, alphabet::from_zero, alphabet::letters}) {
        for (int side = 4; side <= sudoku::max_side; ++side) {
            if (fits(sample, sudoku::latin(side), symbols)) return words_for(side, symbols, chosen);
        }
    }
    return "";
}

}  // namespace

std::string option_for(const sudoku::result& reason) {
    const std::string_view code = reason.code();
    if (code == "uneven_groups" && reason.expected() == 1) return " (pencil marks cannot be read)";
    if (code == "not_a_cell" && reason.found() >= 'A' && reason.found() <= 'I')
        return " (if the digits are letters, --alphabet A-P)";
    if (code == "other_alphabet") return " (--alphabet 0-F)";
    if (code == "prime_side_has_no_boxes") return " (--latin or --jigsaw MAP)";
    if (code == "whole_puzzle") return " (leave out --format, or give --format puzzle)";
    if (code == "holds_rules") return " (--format puzzle; or --field NAME, to pass over them)";
    if (code.starts_with("record_has_no_") || code == "region_map" || code == "too_many_columns")
        return std::string{field_hint};
    return code == "second_shape_line" ? " (--format catalogue)" : "";
}

std::string other_reading(std::string_view sample, const options& chosen) {
    // The damage may lie past the sample.
    if (chosen.grids ? fits(sample, *chosen.grids, chosen.symbols)
                     : fits(sample, sudoku::latin(chosen.layout.side()), chosen.symbols))
        return "";
    std::string hint = as_overlapping_grids(sample, chosen);
    if (hint.empty()) hint = as_square_boards(sample, chosen);
    if (hint.empty() && !without_leading_comments(sample).empty() && puzzle_in(sample))
        hint = "this is a whole puzzle in a short form, such as a jigsaw (--format puzzle)";
    return hint;
}

std::string other_contents(std::string_view sample, const options& chosen) try {
    std::string hint = other_reading(sample, chosen);
    const std::string_view body = without_leading_comments(sample);
    if (hint.empty() && is_json(body))
        return "this JSON holds no board, and is not f-puzzles or Sudoku Maker";
    if (hint.empty() && body.starts_with("http") && is_from_a_tool(body)) convert_puzzle(body);
    return hint;
} catch (const conversion_error& error) {
    return error.what();
}
