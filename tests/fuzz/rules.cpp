// Rules made from any cells, text and numbers, then used by every check.
#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>

#include <span>
#include <vector>

#include "../support/any_rule.hpp"
#include "fuzz.hpp"

using namespace sudoku;

namespace {

cell_list cells_from(bytes& input, int side) {
    const int count = input.byte();
    if (count >= 200) return input.text(static_cast<std::size_t>(count - 200));
    std::vector<cell> cells(static_cast<std::size_t>(count < 190 ? count % 6 : count - 110));
    for (cell& at : cells) at = {input.number(side), input.number(side)};
    return cells;
}

test::any_rule rule_from(bytes& input, int side) {
    const auto kind = static_cast<std::size_t>(input.byte());
    const int value = input.number(3 * side);
    const cell_list cells = cells_from(input, side);
    const std::vector<test::any_rule> all{
        cage(value, cells),  cage(cells),      group(cells),   thermo(cells),
        arrow(cells),        renban(cells),    whisper(cells), palindrome(cells),
        white_dot(cells),    black_dot(cells), x_sum(cells),   v_sum(cells),
        greater_than(cells), even(cells),      odd(cells),     one_of({value, 1}, cells),
        main_diagonal,       anti_diagonal,    windoku,        disjoint_groups,
        anti_knight,         anti_king,        non_consecutive};
    return all[kind % all.size()];
}

/// A primitive with any numbers.
struct any_primitive {
    static constexpr std::string_view name = "primitive";
    int kind;
    cell_list cells;
    std::vector<int> numbers;

    int number(std::size_t nth) const { return numbers[nth % numbers.size()]; }

    void constraints(shape /*geometry*/, const auto& add) const {
        const auto table = [this](int a, int b) {
            return number(static_cast<std::size_t>(a % 7) + static_cast<std::size_t>(b));
        };
        const auto is_even = [](int value) { return value % 2 == 0; };
        const auto pairs = related([&](int a, int b) { return is_even(table(a, b)); });
        const weighted_sum sum{number(0), std::span{numbers}.subspan(1)};
        switch (kind % 5) {
            case 0: return add(cells, sum);
            case 1: return add(cells, automaton{number(0), table, is_even});
            case 2:
                return add(
                    cells,
                    digit_counts{}.at_least(number(0), number(1)).never_or(number(2), number(3)));
            case 3: return add(cells, any_holds{sum, pairs, distinct_sum{number(1)}});
            default:
                return add(cells, all_hold{pairs, on_positions{numbers, distinct_sum{kind / 5}}});
        }
    }
};

any_primitive primitive_from(bytes& input, int side) {
    any_primitive made{input.byte(), cells_from(input, side),
                       std::vector<int>(static_cast<std::size_t>(1 + input.byte() % 6))};
    for (int& number : made.numbers)
        number = input.byte() % 4 == 0 ? -(input.byte() % 4) : input.number(2 * side);
    return made;
}

template <class Start>
void check(const Start& start, bytes& input) {
    const int side = start.side();
    const int span = start.rows();
    std::vector<test::any_rule> added(static_cast<std::size_t>(input.byte() % 4), anti_king);
    for (test::any_rule& one : added) one = rule_from(input, span);
    std::vector<any_primitive> primitives(static_cast<std::size_t>(input.byte() % 3));
    for (any_primitive& one : primitives) one = primitive_from(input, span);
    const auto rules = start.with(added, primitives);
    std::vector<int> board(static_cast<std::size_t>(span) *
                           static_cast<std::size_t>(start.columns()));
    const bool is_malformed = !is_valid(board, rules);
    for (int& held : board) held = input.byte() % (side + 1);

    const result outcome = validate(board, rules);
    expect((outcome.kind() == fault::malformed_rule) == is_malformed,
           "only a malformed rule refuses an empty board");
    expect(conflicts(board, rules).empty() == static_cast<bool>(outcome),
           "only a valid board looks clean");
    expect(outcome.message().size() < message::capacity, "the message fits");
    const auto found = count_solutions(board, 2, rules, 50'000);
    expect(found.count == 0 || is_solution_of(found.first, board, rules), "a solution solves");
    const auto plain = count_solutions(board, 1, start, 50'000);
    expect(plain.count == 0 || !is_valid(plain.first, rules) || found.count > 0 ||
               found.status == count_status::undecided,
           "no solution is missed");
    if (!primitives.empty()) return;  // which are not all exact
    const digit_set fitting = candidates(board, {0, 0}, rules);
    for (int digit = 1; outcome && digit <= side; ++digit) {
        board[0] = digit;
        expect(fitting.contains(digit) == is_valid(board, rules), "candidates agree with trying");
    }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bytes input{data, size};
    switch (input.byte() % 5) {
        case 4: check(overlapping(cells_from(input, 8)), input); break;
        case 0: check(jigsaw(input.text(static_cast<std::size_t>(input.byte()))), input); break;
        case 1: check(latin(input.number(33)), input); break;
        default: check(sized(input.number(10)), input);
    }
    return 0;
}
