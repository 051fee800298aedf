// Any numbers in any shape, through each kind of board.
#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>

#include <list>
#include <string>
#include <vector>

#include "../support/reference.hpp"
#include "fuzz.hpp"

namespace {

template <class Board, class Rules>
bool check(const Board& board, const Rules& rules, sudoku::cell at) {
    using namespace sudoku;
    const result outcome = validate(board, rules);
    const bool valid = is_valid(board, rules);
    expect(valid == static_cast<bool>(outcome), "both forms agree");
    expect(valid == conflicts(board, rules).empty(), "only a valid board looks clean");
    expect(outcome.message().size() < message::capacity, "the message fits");
    expect(is_solved(board, rules) == is_solution_of(board, board, rules),
           "a solved board solves itself");
    result first;
    for_each_violation(
        board, [&](const result& one) { return static_cast<bool>(first = one); }, rules);
    expect(first == outcome, "the first violation is the one validate gives");
    expect(candidates(board, at, rules).size() <= static_cast<std::size_t>(rules.side()),
           "candidates are digits");
    const auto found = count_solutions(board, 2, rules, 5000);
    expect(found.count == 0 || is_solution_of(found.first, board, rules), "a solution solves");
    return valid;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bytes input{data, size};
    const int box_rows = input.number(4);
    const auto rules = sudoku::boxes(box_rows, input.number(8));
    const sudoku::cell at{input.number(10), input.number(10)};
    const int side = rules.side();

    // Whole boards are likelier if the input only says how the shape departs from the right one.
    const auto near_side = [&] {
        const int length = input.byte() == 255 ? side - 1 + input.byte() % 3 : side;
        return static_cast<std::size_t>(length < 0 ? 0 : length);
    };
    std::vector<std::vector<int>> numbers(near_side());
    std::list<std::string> rows;
    std::string flat;
    for (std::vector<int>& row : numbers) {
        row.resize(near_side());
        std::string& symbols = rows.emplace_back();
        for (int& held : row) {
            held = input.number(side + 1);
            symbols +=
                held >= 0 && held <= 33 ? ".123456789ABCDEFGHIJKLMNOPQRSTUVWX"[held] : '\x80';
        }
        flat += symbols;
    }
    std::vector<const char*> pointers;
    for (const std::string& row : rows) pointers.push_back(row.c_str());

    const bool valid = check(numbers, rules, at);
    expect(check(rows, rules, at) == valid && check(pointers, rules, at) == valid,
           "containers agree");
    expect(check(flat, rules, at) || !valid, "laying a valid board flat keeps it valid");
    const std::string_view raw = input.text(81);
    expect(check(raw, sudoku::classic, at) == (raw.size() == 81 && reference::is_valid(raw)),
           "the reference agrees");
    return 0;
}
