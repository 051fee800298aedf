// Any text as a whole puzzle, and as a catalogue.
#include <sudoku/moves.hpp>
#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <string>

#include "fuzz.hpp"

using namespace sudoku;

namespace {

void check(const parsed_puzzle& entry) {
    const std::string said{entry.message()};
    expect(std::ranges::all_of(said, [](char byte) { return byte >= ' ' && byte <= '~'; }),
           "a message is printable");
    const auto& givens = entry.puzzle().givens();
    const auto& rules = entry.puzzle().rules();
    const result outcome = validate(givens, rules);
    if (!entry) {
        expect(entry.line() >= 1 && entry.column() >= 1, "an error has a place");
        expect(!outcome, "what was not read does not pass");
        return;
    }
    expect(conflicts(givens, rules).empty() == static_cast<bool>(outcome),
           "only a valid board looks clean");
    const auto found = count_solutions(givens, 2, rules, 20'000);
    expect(found.count == 0 || validate_solution(found.first, givens, rules), "a solution solves");

    std::string line;
    write_puzzle_line(entry.text(), [&](char letter) { line += letter; });
    const parsed_puzzle again = parse_puzzle(line);
    expect(again && again.puzzle().givens() == givens &&
               validate(givens, again.puzzle().rules()) == outcome,
           "a written line reads back");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = bytes{data, size}.text();
    if (text.find('\t') == std::string_view::npos) check(parse_puzzle(text));
    for (const parsed_puzzle& entry : read_puzzles(text)) check(entry);
    return 0;
}
