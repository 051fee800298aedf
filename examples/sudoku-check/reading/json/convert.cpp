// Unpacks a link, tells which tool wrote the JSON, and hands it to that tool's converter.
#include <string>
#include <string_view>

#include "../converted.hpp"
#include "../fpuzzles/converter.hpp"
#include "../sudoku_maker/converter.hpp"
#include "link.hpp"

namespace {

bool has_rows_of_objects(const json& puzzle, const char* name) {
    const auto rows = puzzle.find(name);
    return rows != puzzle.end() && rows->is_array() && !rows->empty() && rows->front().is_array() &&
           !rows->front().empty() && rows->front().front().is_object();
}

}  // namespace

converted_puzzle convert_puzzle(std::string_view text) {
    if (text.size() > longest_puzzle) throw conversion_error{"the text is past the limit of 1 MiB"};

    const json root = read_json(is_json(text) ? std::string{text} : json_in(text));
    if (root.contains("formatVersion") && (root.contains("puzzle") || root.contains("sudoku"))) {
        return sudoku_maker::converter{root}.convert();
    }
    if (has_rows_of_objects(root, "grid")) return fpuzzles::converter{root}.convert();
    if (has_rows_of_objects(root, "cells")) {
        throw conversion_error{
            "this is SudokuPad's own JSON, which has most rules only as drawings: use the link of "
            "the f-puzzles or Sudoku Maker puzzle that it was made from"};
    }
    throw conversion_error{
        "this JSON is not f-puzzles, which has a 'grid' of objects, nor Sudoku Maker, which has a "
        "'formatVersion' and a 'puzzle'"};
}
