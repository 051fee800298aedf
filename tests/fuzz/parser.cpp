// Any text, at any side and alphabet: the first byte chooses those, and whether it repeats.
#include <sudoku/parse.hpp>
#include <sudoku/print.hpp>
#include <sudoku/variants/overlapping.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "fuzz.hpp"

namespace {

template <class Source, class Rules>
std::vector<std::string> read_all(const Source& source, const Rules& rules,
                                  sudoku::alphabet symbols) {
    std::vector<std::string> entries;
    for (const auto& entry : sudoku::read_boards(source, rules, symbols)) {
        std::string text{entry.message()};
        expect(entry.line() >= 1 && entry.column() >= 1, "an entry has a place");
        expect(std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }),
               "a message is printable");
        if (entry) {
            const std::string_view code = sudoku::validate(entry.board(), rules).code();
            expect(code == "passed" || code == "repeats" || code == "filled_hole",
                   "a board holds only cells");
            text.clear();
            sudoku::as_grid(entry.board(), rules, symbols).write([&](std::string_view piece) {
                text += piece;
            });
            expect(sudoku::parse(text, rules, symbols).board() == entry.board() ||
                       (Rules::overlaps && text.find('?') != std::string::npos),
                   "a drawing parses back");
        }
        if (entry.has_solution()) {
            expect(sudoku::validate(entry.solution(), rules).code() != "bad_symbol",
                   "a solution holds only cells");
        }
        entries.push_back(text + std::to_string(entry.line()));
    }
    return entries;
}

template <class Rules>
void check(std::string_view text, const Rules& rules, sudoku::alphabet symbols) {
    // Each line gets a buffer of its own, so that a look back at an earlier piece is caught.
    const auto by_lines = [rest = text, held = std::vector<char>{}]() mutable {
        const std::string_view line =
            rest.substr(0, std::min(rest.find_first_of("\r\n"), rest.size()) + 1);
        held = std::vector<char>(line.begin(), line.end());
        rest.remove_prefix(line.size());
        return std::string_view{held.data(), held.size()};
    };
    expect(read_all(text, rules, symbols) == read_all(by_lines, rules, symbols),
           "pieces read like the whole");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bytes input{data, size};
    const auto choice = static_cast<std::size_t>(input.byte());
    const auto symbols = static_cast<sudoku::alphabet>(choice / 8 % 3);
    const int side = std::array{9, 9, 1, 2, 3, 4, 10, 26}[choice % 8];
    // A short text is repeated, which fills whatever holds lines far sooner than chance would.
    const std::string_view once = input.text();
    std::string text{once};
    for (int copy = 0; choice >= 128 && once.size() < 40 && copy < 100; ++copy) text += once;
    if (choice % 32 == 24) {
        check(text, choice % 64 < 32 ? sudoku::samurai : sudoku::overlapping("r2c1 r13c3"),
              symbols);
    } else if (choice % 8 == 0) {
        check(text, sudoku::classic, symbols);
    } else {
        check(text, sudoku::latin(side), symbols);
    }
    return 0;
}
