// Any text as a whole puzzle, as records of them, and as such records among boards.
#include <sudoku/moves.hpp>
#include <sudoku/parse.hpp>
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

    std::string text;
    entry.write_text([&](char byte) { text += byte; });
    std::string line;
    write_puzzle_line(text, [&](char letter) { line += letter; });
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

    // Each line is gone when the next is fetched.
    const auto next_line = [rest = text, line = std::string{}]() mutable {
        line = rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
        rest.remove_prefix(line.size());
        return std::string_view{line};
    };
    reader<std::remove_const_t<decltype(next_line)>, 9, false, 300> records{next_line, classic, {}};
    if (size % 3 == 1) records.expect_whole_puzzles();
    if (size % 5 == 1) records.choose_fields("puzzle", "s");
    for (const auto& entry : records) {
        if (entry.reason().code() == "whole_puzzle") check(parse_puzzle(records.whole_puzzle()));
    }
    return 0;
}
