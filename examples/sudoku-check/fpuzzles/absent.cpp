#include "../fpuzzles.hpp"

converted_puzzle convert_fpuzzles(std::string_view /*text*/) {
    throw fpuzzles_error{
        "this sudoku-check cannot read f-puzzles, for it was built without nlohmann/json: install "
        "that, or configure with the Meson option fpuzzles=enabled"};
}
