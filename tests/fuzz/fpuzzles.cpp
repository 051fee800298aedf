// Any text as the JSON of f-puzzles or Sudoku Maker, a link or its data.
#include "../../examples/sudoku-check/reading/converted.hpp"

#include <sudoku/puzzle.hpp>

#include <string>

#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const converted_puzzle made = convert_puzzle(bytes{data, size}.text());
    const sudoku::parsed_puzzle entry = sudoku::parse_puzzle(made.items);
    expect(entry.reason().code() != "unknown_rule" && entry.reason().code() != "not_a_puzzle",
           "what is converted is ISS text");
    sudoku::variant_puzzle level = entry.puzzle();
    bool is_whole = bool{entry};
    for (const converted_puzzle::rule& one : made.rules) is_whole = is_whole && one.add_to(level);
    std::string line;
    if (is_whole && sudoku::write_puzzle_line(level, [&](char letter) { line += letter; }))
        expect(bool{sudoku::parse_puzzle(line)}, "what is written reads back");
    const auto side = entry.puzzle().givens().size();
    expect(!entry || made.solution.empty() || made.solution.size() == side * side,
           "a solution fits its board");
    return 0;
} catch (const conversion_error&) {
    return 0;
}
