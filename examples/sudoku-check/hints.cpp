#include "hints.hpp"

#include <sudoku/parse.hpp>

#include "board_text.hpp"
#include "other_formats.hpp"

namespace {

/// Where the sample is cut short, so may its last board be.
template <class Rules>
bool fits(std::string_view sample, const Rules& rules, sudoku::alphabet symbols) {
    auto boards = sudoku::read_boards(in_one_piece(sample), rules, symbols);
    bool has_board = false;
    while (boards.next()) {
        if (!boards.current())
            return has_board && sample.size() == board_text::sample_size && !boards.next();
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

std::string as_square_boards(std::string_view sample, const options& chosen) {
    using sudoku::alphabet;
    const int chosen_side = chosen.grids ? 9 : chosen.layout.side();
    for (const alphabet symbols :
         {chosen.symbols, alphabet::from_one, alphabet::from_zero, alphabet::letters}) {
        for (int side = 4; side <= sudoku::max_side; ++side) {
            if (!fits(sample, sudoku::latin(side), symbols)) continue;
            const std::string size = side == chosen_side ? "" : "--size " + std::to_string(side);
            const std::string name = symbols == alphabet::from_one    ? "1-G"
                                     : symbols == alphabet::from_zero ? "0-F"
                                                                      : "A-P";
            if (chosen.grids) {
                return "these are separate boards of side " + std::to_string(side) +
                       ", not grids on one canvas: leave out --grids, or write each row of the "
                       "canvas on a line";
            }
            if (symbols != chosen.symbols) {
                return std::string{"the digits here are "} +
                       (symbols == alphabet::letters ? "letters" : "in another alphabet") + " (" +
                       size + (size.empty() ? "" : " ") + "--alphabet " + name + ')';
            }
            return "the boards here have a side of " + std::to_string(side) + ", not " +
                   std::to_string(chosen_side) + " (" + size + ')';
        }
    }
    return "";
}

}  // namespace

std::string other_reading(std::string_view sample, const options& chosen) {
    // The damage may lie past the sample.
    if (chosen.grids ? fits(sample, *chosen.grids, chosen.symbols)
                     : fits(sample, sudoku::latin(chosen.layout.side()), chosen.symbols))
        return "";
    std::string hint = as_overlapping_grids(sample, chosen);
    if (hint.empty()) hint = as_square_boards(sample, chosen);
    if (hint.empty() && is_short_form(sample))
        hint = "this is a whole puzzle in a short form, such as a jigsaw (--format puzzle)";
    return hint;
}
