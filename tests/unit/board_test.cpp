#include <sudoku/validate.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/both.hpp"

using namespace sudoku;
using namespace test;

namespace {

template <class Number>
constexpr grid<Number> numbers_of(std::string_view text) {
    grid<Number> numbers{};
    for (std::size_t index = 0; index < 81; ++index) {
        numbers[index / 9][index % 9] =
            static_cast<Number>(text[index] == '.' ? 0 : text[index] - '0');
    }
    return numbers;
}

template <class Number>
constexpr grid<Number> holding(Number value) {
    grid<Number> numbers{};
    numbers[8][7] = value;
    return numbers;
}

template <class Rows>
Rows rows_of(std::string_view text) {
    Rows rows;
    for (std::size_t start = 0; start < 81; start += 9) {
        rows.emplace_back(text.data() + start, text.data() + start + 9);
    }
    return rows;
}

template <class Make>
void check_kind(const Make& make) {
    CHECK(is_valid(make(puzzle)));
    CHECK(!is_valid(make(clashing)));
    CHECK(validate(make(clashing)) == validate(clashing));
}

enum class tile : std::uint8_t { blank, one, two };

struct square {
    char symbol;
    bool is_given = false;
};

constexpr bool is_valid_grid(const int cells[9][9]) { return is_valid(cells); }
constexpr result validate_rows(const char rows[9][10]) { return validate(rows); }

}  // namespace

template <>
struct sudoku::cell_traits<tile> {
    static constexpr int value(tile held) { return static_cast<int>(held); }
};
template <>
struct sudoku::cell_traits<square> {
    static constexpr char value(const square& held) { return held.symbol; }
};

TEST_CASE("containers of every kind get the same answers") {
    check_kind([](std::string_view text) { return std::string{text}; });
    check_kind([](std::string_view text) { return text.data(); });
    check_kind([](std::string_view text) { return std::span{text}; });
    check_kind([](std::string_view text) { return std::list<char>{text.begin(), text.end()}; });
    check_kind(rows_of<std::vector<std::vector<char>>>);
    check_kind(rows_of<std::vector<std::string>>);
    check_kind(rows_of<std::deque<std::list<char>>>);
    check_kind([](std::string_view text) {
        const auto rows = board_of(text);
        return std::vector<std::array<char, 9>>{rows.begin(), rows.end()};
    });
    check_kind([](std::string_view text) {
        std::vector<int> flat;
        for (const auto& row : numbers_of<int>(text)) {
            flat.insert(flat.end(), row.begin(), row.end());
        }
        return flat;
    });
    check_kind([](std::string_view text) {
        return view{9, [rows = board_of(text)](std::size_t row, std::size_t column) {
                        return rows[row][column];
                    }};
    });
}

TEST_CASE_TEMPLATE("integers are numbers, and only 0 to 9 are cells", Number, std::uint8_t,
                   std::int8_t, int, std::uint64_t) {
    BOTH(is_valid(numbers_of<Number>(puzzle)));
    BOTH(validate(numbers_of<Number>(clashing)) == validate(clashing));
    BOTH(is_valid(holding(Number{9})));
    BOTH(!is_valid(holding(Number{10})));
    BOTH(!is_valid(holding(Number{'5'})));
    BOTH(!is_valid(holding(Number{'.'})));
    BOTH(!is_valid(holding(std::numeric_limits<Number>::max())));
    BOTH(!is_valid(holding(static_cast<Number>(-2))));
}

TEST_CASE("a bad cell is shown as it is, never wrapped") {
    SAYS("r9c8 holds 257, which is not a digit from 1 to 9 or 0 for a blank",
         validate(holding(257)));
    SAYS("r9c8 holds -1, which is not a digit from 1 to 9 or 0 for a blank", validate(holding(-1)));
    BOTH(validate(holding((1LL << 32) + 1)).found() == (1LL << 32) + 1);
    SAYS("r9c8 holds a number far outside 0 to 9", validate(holding(~0ULL)));
    SAYS("r1c2 holds ' ', which is not a digit from 1 to 9 or a blank",
         validate(only({{1, 2, ' '}})));
    SAYS("r1c2 holds byte 0x1B, which is not a digit from 1 to 9 or a blank",
         validate(only({{1, 2, '\x1B'}})));
    SAYS("r1c1 holds byte 0x00, which is not a digit from 1 to 9 or a blank", validate(board{}));
    BOTH(!is_valid(only({{1, 2, '\xB5'}})));
}

TEST_CASE("string literals are boards and rows, and their NUL is no cell") {
    static constexpr char rows[4][5] = {"12..", "34..", "....", "...."};
    static constexpr char unterminated[4][5] = {"12..", {'3', '4', '.', '.', '.'}, "....", "...."};
    static constexpr int numbers[4][4] = {{1, 2}, {2}};
    BOTH(is_valid(rows));
    SAYS("row 2 has 5 cells, expected 4", validate(unterminated));
    SAYS("digit 2 repeats in box 1: r1c2 and r2c1", validate(numbers));
    BOTH(is_valid(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
    static constexpr char nine[9][10] = {"83..7....", "6..195...", ".98....6.",
                                         "8...6...3", "4..8.3..1", "7...2...6",
                                         ".6....28.", "...419..5", "....8..79"};
    BOTH(validate(nine) == validate(clashing));
}

TEST_CASE("C strings are read no further than one byte too many") {
    using rows = std::array<const char*, 4>;
    static constexpr std::array<char, 5> no_nul{'.', '.', '.', '.', '.'};
    BOTH(is_valid(rows{"12..", "34..", "....", "...."}, sized(4)));
    SAYS("row 2 has 3 cells, expected 4", validate(rows{"12..", "34.", "....", "...."}, sized(4)));
    SAYS("row 3 is a null pointer", validate(rows{"12..", "34..", nullptr, "...."}, sized(4)));
    CHECK(validate(rows{"12..", "34..", "....", no_nul.data()}, sized(4)).message() ==
          "row 4 has more than 4 cells");
    CHECK(validate(no_nul.data(), latin(2)).message() == "expected 4 cells, found more");
    SAYS("the board is a null pointer", validate(static_cast<const char*>(nullptr)));
}

TEST_CASE("a wrong shape says what was expected and found, before any cell is judged") {
    auto rows = rows_of<std::vector<std::string>>(clashing);
    rows[8] += '.';
    CHECK(validate(rows).message() == "row 9 has 10 cells, expected 9");
    CHECK(validate(rows).kind() == fault::ragged_row);
    CHECK(!is_valid(rows));
    rows.pop_back();
    CHECK(validate(rows).message() == "expected 9 rows, found 8");
    CHECK(validate(std::vector<int>{}).message() == "expected 81 cells, found 0");
    SAYS("expected 4 rows, found 9", validate(only({}), sized(4)));
}

TEST_CASE("a view brings its own side") {
    constexpr auto blank = [](int /*row*/, int /*column*/) { return 0; };
    BOTH(is_valid(view{6, blank}));
    SAYS("expected 9 rows, found 6", validate(view{6, blank}, classic));
    BOTH(validate(view{-1, blank}).kind() == fault::malformed_rule);
    BOTH(validate(view{5, blank}).kind() == fault::malformed_rule);
    BOTH(is_valid(view{5, blank}, latin(5)));
}

TEST_CASE("a sized_board is safe at any side and index") {
    BOTH(is_valid(sized_board{12}));
    BOTH(!is_valid(sized_board{33}));
    BOTH(sized_board{4}[4].empty());
    BOTH(sized_board{4}(0, -1) == '\0');
    sized_board changed{4};
    changed[3][1] = '2';
    CHECK(changed(3, 1) == '2');
    CHECK(!(changed == sized_board{4}));
}

TEST_CASE("other cell types are not boards") {
    BOTH(board_like<std::vector<std::vector<long>>>);
    BOTH(!board_like<std::vector<bool>>);
    BOTH(!board_like<grid<double>>);
    BOTH(!board_like<std::wstring>);
    BOTH(!board_like<std::vector<std::vector<std::string>>>);
    BOTH(!board_like<int*>);
}

TEST_CASE("a parameter written as a C array is a board") {
    static constexpr int sound[9][9] = {{5, 3}, {6}};
    static constexpr int repeating[9][9] = {{5}, {}, {}, {}, {}, {}, {}, {}, {5}};
    BOTH(is_valid_grid(sound));
    BOTH(!is_valid_grid(repeating));
    BOTH(!is_valid_grid(nullptr));
    SAYS("row 1 has 9 cells, expected 16", validate(+sound, sized(16)));

    static constexpr char nine[9][10] = {"83..7....", "6..195...", ".98....6.",
                                         "8...6...3", "4..8.3..1", "7...2...6",
                                         ".6....28.", "...419..5", "....8..79"};
    BOTH(validate_rows(nine) == validate(clashing));
    BOTH(validate_rows(nullptr).kind() == fault::null_pointer);

    static constexpr int four[4][4] = {{1, 2}, {2}};
    BOTH(validate(+four) == validate(four));
    char symbols[9][9];
    for (const std::string_view text : {puzzle, clashing}) {
        for (std::size_t at = 0; at < 81; ++at) symbols[at / 9][at % 9] = text[at];
        CHECK(validate(+symbols) == validate(text));
    }
}

TEST_CASE("cell_traits makes an enum or a struct a cell") {
    static constexpr tile tiles[4][4] = {{tile::one, tile::two}, {tile::two}};
    SAYS("digit 2 repeats in box 1: r1c2 and r2c1", validate(tiles));
    BOTH(validate(view{4, [](int row, int column) { return tiles[row][column]; }}) ==
         validate(tiles));
    SAYS("r9c8 holds 77, which is not a digit from 1 to 9 or 0 for a blank",
         validate(holding(tile{77})));
    check_kind([](std::string_view text) {
        std::vector<square> squares;
        for (const char symbol : text) squares.push_back({symbol});
        return squares;
    });
}

TEST_CASE("bytes and optionals are cells as they are") {
    BOTH(is_valid(numbers_of<std::byte>(puzzle)));
    BOTH(validate(numbers_of<std::byte>(clashing)) == validate(clashing));
    BOTH(is_valid(holding(std::optional{9})));
    BOTH(is_valid(holding(std::optional{'9'})));
    BOTH(is_valid(holding(std::optional{tile::two})));
    BOTH(!is_valid(holding(std::optional{10})));
    BOTH(!is_valid(holding(std::optional{'\0'})));
    BOTH(validate_solved(holding(std::optional{'9'})).kind() == fault::empty_cell);
    BOTH(!board_like<grid<std::optional<bool>>>);
}

TEST_CASE("symbols and digits convert, and bad input stays bad") {
    BOTH(to_digit('A') == 10);
    BOTH(to_digit('w') == 32);
    BOTH(to_digit('.') == 0);
    BOTH(to_digit('0') == 0);
    BOTH(to_symbol(10) == 'A');
    BOTH(to_symbol(9) == '9');
    BOTH(to_symbol(0) == '.');
    for (int byte = -128; byte < 128; ++byte) {
        const auto symbol = static_cast<char>(byte);
        CHECK(is_valid(only<32>({{1, 1, symbol}})) == (to_digit(symbol) != -1));
        CHECK(is_valid(only<32>({{1, 1, to_symbol(byte)}})) == (byte >= 0 && byte <= 32));
    }
    BOTH(to_symbol((1LL << 32) + 1) == '?');
    BOTH(!is_valid(holding(static_cast<std::uint8_t>(to_digit('?')))));
    BOTH(empty_board == only({}));
}

TEST_CASE("a sized_board iterates as its rows, and wide numbers do not wrap") {
    BOTH(std::ranges::forward_range<sized_board>);
    BOTH(std::ranges::sized_range<const sized_board>);
    sized_board filled{4};
    char next = 'a';
    for (auto& row : filled) {  // NOLINT(readability-qualified-auto): as code for `board` has it
        for (auto& symbol : row) symbol = next++;
    }
    std::string seen;
    for (const auto& row : std::as_const(filled)) seen.append(row.begin(), row.end()).append("/");
    CHECK(seen == "abcd/efgh/ijkl/mnop/");
    constexpr sized_board none{(1LL << 32) + 9};
    BOTH(none.side() == 0);
    BOTH(none.begin() == none.end());
    BOTH(sized_board{4}(1LL << 32, 0) == '\0');
}

TEST_CASE("a number in a char cell is told how to be a digit") {
    constexpr auto with_a_number = [] {
        board cells = empty_board;
        cells[0][1] = 5;
        return validate(cells);
    };
    SAYS(
        "r1c2 holds byte 0x05, which is not a digit from 1 to 9 or a blank: a char cell is '5', or "
        "to_symbol(5)",
        with_a_number());
    BOTH(with_a_number().code() == "bad_symbol");
}
