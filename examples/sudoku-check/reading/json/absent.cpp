#include "../converted.hpp"

converted_puzzle convert_puzzle(std::string_view /*text*/) {
    throw conversion_error{
        "this sudoku-check cannot read f-puzzles or Sudoku Maker, for it was built without "
        "nlohmann/json: install "
        "that, or configure with the Meson option fpuzzles=enabled"};
}
