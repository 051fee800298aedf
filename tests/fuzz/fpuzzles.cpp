// Any text as the JSON of f-puzzles or Sudoku Maker, a link or its data.
#include "../../examples/sudoku-check/reading/converted.hpp"

#include <sudoku/puzzle.hpp>

#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const converted_puzzle made = convert_puzzle(bytes{data, size}.text());
    const sudoku::parsed_puzzle entry = sudoku::parse_puzzle(made.items);
    expect(entry.reason().code() != "unknown_rule" && entry.reason().code() != "not_a_puzzle",
           "what is converted is ISS text");
    const auto side = entry.puzzle().givens().size();
    expect(!entry || made.solution.empty() || made.solution.size() == side * side,
           "a solution fits its board");
    return 0;
} catch (const conversion_error&) {
    return 0;
}
