#include <doctest/doctest.h>
#include <sudoku/solutions.hpp>
#include <sudoku/symmetry.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/random.hpp"

using namespace sudoku;
using namespace test;

namespace {

using line_order = std::array<std::size_t, 9>;

/// The 1,296 orders of nine lines that keep each three together.
const std::vector<line_order>& line_orders() {
    static const std::vector<line_order> all = [] {
        std::vector<line_order> found;
        line_order order{0, 1, 2, 3, 4, 5, 6, 7, 8};
        const auto keeps_band = [&](std::size_t at) {
            return order[at] / 3 == order[at - at % 3] / 3;
        };
        do {
            if (std::ranges::all_of(line_order{0, 1, 2, 3, 4, 5, 6, 7, 8}, keeps_band))
                found.push_back(order);
        } while (std::ranges::next_permutation(order).found);
        return found;
    }();
    return all;
}

char symbol_at(std::string_view text, bool is_transposed, std::size_t row, std::size_t column) {
    return text[is_transposed ? 9 * column + row : 9 * row + column];
}

/// Lowers `least` to this arrangement, with its digits labelled as they come, if that is less.
void offer(std::string_view text, bool is_transposed, const line_order& rows,
           const line_order& columns, std::string& least) {
    std::array<char, 10> labels{};
    char last = '0';
    bool is_less = false;
    for (std::size_t at = 0; at < 81; ++at) {
        char symbol = symbol_at(text, is_transposed, rows[at / 9], columns[at % 9]);
        if (symbol != '.') {
            char& label = labels[static_cast<std::size_t>(symbol - '0')];
            if (label == 0) label = ++last;
            symbol = label;
        }
        if (!is_less && symbol > least[at]) return;
        is_less = is_less || symbol < least[at];
        least[at] = symbol;
    }
}

board by_brute_force(std::string_view text) {
    std::string least(81, 'X');
    for (const bool is_transposed : {false, true}) {
        for (const line_order& rows : line_orders()) {
            for (const line_order& columns : line_orders())
                offer(text, is_transposed, rows, columns, least);
        }
    }
    return board_of(least);
}

std::string disguised(std::string_view text, test::random& random) {
    const line_order& rows = line_orders()[random.below(1296)];
    const line_order& columns = line_orders()[random.below(1296)];
    const bool is_transposed = random.below(2) == 0;
    const std::vector<std::size_t> labels = random.order(9);
    std::string made;
    for (std::size_t at = 0; at < 81; ++at) {
        const char symbol = symbol_at(text, is_transposed, rows[at / 9], columns[at % 9]);
        made += symbol == '.'
                    ? '.'
                    : static_cast<char>('1' + labels[static_cast<std::size_t>(symbol - '1')]);
    }
    return made;
}

/// `digit_at(row, column)` gives 0 for a blank.
std::string text_of(const auto& digit_at) {
    std::string text;
    for (int at = 0; at < 81; ++at) text += to_symbol(digit_at(at / 9, at % 9));
    return text;
}

/// Valid or not, sparse or full, and with few digits or many.
std::string any_board(test::random& random) {
    const board grid = count_solutions(random.thinned(random.solved(), 12), 1).first;
    const int digits = random.below(2) == 0 ? 9 : random.between(1, 9);
    std::string text = text_of([&](int row, int column) {
        return (grid.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column)) - '1') %
                   digits +
               1;
    });
    for (int typos = random.between(-3, 3); typos > 0; --typos) text = random.scribbled(text);
    return random.thinned(text, random.below(100));
}

}  // namespace

TEST_CASE("the canonical form is the least of all 3,359,232 arrangements") {
    REQUIRE(2 * line_orders().size() * line_orders().size() == 3'359'232);
    std::vector<std::string> boards{
        std::string{puzzle},
        std::string{solution},
        std::string{clashing},
        std::string{stalling},
        std::string(81, '.'),
        std::string(81, '7'),
        '.' + std::string{solution.substr(1)},
        text_of([](int row, int column) { return pattern(row, column, 3, 3); }),
        text_of([](int row, int column) { return (row + column) % 9 + 1; }),  // only a Latin square
        text_of([](int row, int column) { return row == column ? row + 1 : 0; }),
        text_of([](int row, int column) { return row == column ? 0 : pattern(row, column, 3, 3); }),
        text_of([](int row, int column) { return pattern(row, column, 3, 3) == 1 ? 1 : 0; }),
        text_of([](int row, int column) { return row / 3 * 3 + column / 3 + 1; }),
        text_of([](int /*row*/, int column) { return column + 1; }),
    };
    test::random random{23};
    for (int made = 0; made < 30; ++made) boards.push_back(any_board(random));
    for (const std::string& text : boards) {
        CAPTURE(text);
        CHECK(canonical_form(disguised(text, random)) == by_brute_force(text));
    }
}

TEST_CASE("every disguise of a board has its canonical form, which is its own") {
    test::random random{24};
    for (int made = 0; made < 1000; ++made) {
        const std::string text = any_board(random);
        CAPTURE(text);
        const board form = canonical_form(text);
        REQUIRE(canonical_form(disguised(text, random)) == form);
        REQUIRE(canonical_form(form) == form);
        REQUIRE(is_valid(form) == is_valid(text));
    }
}

TEST_CASE("a canonical form is a constant, within the compilers' default limits") {
    BOTH(canonical_form(empty_board) == empty_board);
    BOTH(canonical_form(only({{4, 2, '7'}})) == only({{9, 9, '1'}}));
    BOTH(canonical_form(puzzle) ==
         board_of(
             "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45."));
    BOTH(canonical_form(solution) ==
         board_of(
             "123456789457189263698273514271895346539764128864312957345928671786531492912647835"));
}

TEST_CASE("any kind of board has a canonical form") {
    constexpr int numbers[9][9] = {{0, 0, 4}};
    BOTH(canonical_form(numbers) == only({{9, 9, '1'}}));
    BOTH(canonical_form(sized_board{9}) == empty_board);
    CHECK(canonical_form(std::string(81, '0')) == empty_board);
}

TEST_CASE("a bad board gives one that no check passes") {
    BOTH(!is_valid(canonical_form(puzzle.substr(1))));
    BOTH(!is_valid(canonical_form(only({{9, 9, 'A'}}))));
    BOTH(!is_valid(canonical_form(only({{1, 1, '?'}}))));
    BOTH(!is_valid(canonical_form(sized_board{4})));
    BOTH(!is_valid(canonical_form(static_cast<const char*>(nullptr))));
}
