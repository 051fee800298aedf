#include <doctest/doctest.h>
#include <sys/mman.h>
#include <unistd.h>
#include <sudoku/validate.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/random.hpp"
#include "../support/reference.hpp"

namespace {

namespace detail = sudoku::detail;

struct kernel {
    std::string name;
    bool (*is_valid)(const char* symbols);
};

/// Any byte that is no cell becomes a number that is none, and that a careless cast would turn into
/// one.
template <class Number>
Number number_for(char symbol) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (symbol == '.') return 0;
    if (symbol == '/' && sizeof(Number) == 1) return '.';
    if (sizeof(Number) == 1 || (symbol >= '0' && symbol <= '9'))
        return static_cast<Number>(byte ^ '0');
    return static_cast<Number>(std::uint64_t{1} << (4 + byte % (8 * sizeof(Number) - 4)) |
                               (byte % 10U));
}

template <class Number, bool (*Kernel)(const char*)>
bool on_numbers(const char* symbols) {
    std::array<Number, 81> numbers{};
    std::transform(symbols, symbols + 81, numbers.begin(), number_for<Number>);
    return Kernel(reinterpret_cast<const char*>(numbers.data()));
}

bool at_any_side(const char* symbols) {
    return detail::is_valid_at_any_side(detail::fixed_layout<9>{},
                                        [=](int row) { return symbols + 9L * row; });
}

#if defined(SUDOKU_X86_KERNELS)

/// What the AVX-512 instructions do, a lane at a time.
struct plain_instructions {
    using bytes = detail::avx512::bytes;
    using words = detail::avx512::words;

    static void unlock(bytes& cells, const bytes& keys) {
        for (int at = 0; at < 64; ++at) {
            if (cells[at] < 128) cells[at] ^= keys[at / 16 * 16 + cells[at] % 16];
        }
    }

    static void look_up(words& found, const words& table, const words& indices) {
        for (int at = 0; at < 32; ++at) found[at] = table[indices[at] % 32];
    }

    static void pick(words& picked, const words& from) {
        const auto source = reinterpret_cast<bytes>(from);
        auto taken = reinterpret_cast<bytes>(picked);
        for (int at = 0; at < 64; ++at) taken[at] = source[taken[at] % 64];
        picked = reinterpret_cast<words>(taken);
    }

    template <int Table>
    static void combine(words& a, const words& b, const words& c) {
        words made{};
        for (int row = 0; row < 8; ++row) {
            if ((Table >> row & 1) != 0)
                made |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) &
                        ((row & 1) != 0 ? c : ~c);
        }
        a = made;
    }

    static bool is_zero(const words& faults) {
        int at = 0;
        while (at < 32 && faults[at] == 0) ++at;
        return at == 32;
    }
};

template <class Cell>
bool avx512_method(const char* cells) {
    return detail::avx512::method<Cell, plain_instructions>(cells);
}

#endif

std::vector<kernel> find_kernels() {
    std::vector<kernel> found{
        {"is_valid", [](const char* text) { return sudoku::is_valid(std::string_view{text, 81}); }},
        {"portable", detail::is_valid_portable},
        {"portable, numbers", on_numbers<short, detail::run_kernel_on_symbols<short>>},
        {"any side", at_any_side}};
#if defined(SUDOKU_X86_KERNELS)
    found.push_back({"AVX-512 method on plain instructions", avx512_method<char>});
    found.push_back({"AVX-512 method on plain instructions, bytes",
                     on_numbers<std::uint8_t, avx512_method<std::uint8_t>>});
    if (detail::has_avx2()) {
        found.push_back({"AVX2", detail::avx2::is_valid<char>});
        found.push_back(
            {"AVX2, bytes", on_numbers<std::uint8_t, detail::avx2::is_valid<std::uint8_t>>});
        found.push_back(
            {"AVX2, 16 bits", on_numbers<std::uint16_t, detail::avx2::is_valid<std::uint16_t>>});
        found.push_back({"AVX2, int", on_numbers<int, detail::avx2::is_valid<int>>});
        found.push_back(
            {"AVX2, 64 bits", on_numbers<std::int64_t, detail::avx2::is_valid<std::int64_t>>});
    } else {
        std::puts("skipped kernel: AVX2");
    }
    if (detail::has_avx512()) {
        found.push_back({"AVX-512", detail::avx512::is_valid<char>});
        found.push_back(
            {"AVX-512, bytes", on_numbers<std::uint8_t, detail::avx512::is_valid<std::uint8_t>>});
    } else {
        std::puts("skipped kernel: AVX-512");
    }
#elif defined(SUDOKU_NEON_KERNEL)
    found.push_back({"NEON", detail::neon::is_valid});
#endif
    for (const kernel& one : found) std::printf("tested kernel: %s\n", one.name.c_str());
    return found;
}

void compare(const char* board) {
    static const std::vector<kernel> kernels = find_kernels();
    const std::string_view text{board, 81};
    const bool expected = reference::is_valid(text);
    for (const kernel& one : kernels) {
        if (one.is_valid(board) != expected) FAIL(one.name, " on ", std::string{text});
    }
}

/// As symbols and as numbers, packed and in rows of their own, which at side 16 take different
/// kernels.
void expect_at_any_side(const std::string& board, int box_rows, int box_columns, bool expected) {
    const auto rules = sudoku::boxes(box_rows, box_columns);
    std::vector<int> numbers(board.size());
    std::ranges::transform(board, numbers.begin(), sudoku::to_digit<char>);
    std::vector<std::string_view> rows;
    for (const auto side = static_cast<std::size_t>(rules.side()); rows.size() < side;) {
        rows.push_back(std::string_view{board}.substr(rows.size() * side, side));
    }
    if (sudoku::is_valid(board, rules) != expected ||
        sudoku::is_valid(numbers, rules) != expected || sudoku::is_valid(rows, rules) != expected)
        FAIL(board);
}

}  // namespace

TEST_SUITE_BEGIN("kernels");

TEST_CASE("every pair of cells, with each digit") {
    for (std::size_t first = 0; first < 81; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            for (char digit = '1'; digit <= '9'; ++digit) {
                std::string board(81, digit % 2 == 0 ? '.' : '0');
                board[first] = board[second] = digit;
                compare(board.data());
            }
        }
    }
}

TEST_CASE("every byte in every cell, of an empty and of a full board") {
    for (const std::string& start : {std::string(81, '.'), test::random{1}.solved()}) {
        for (std::size_t at = 0; at < 81; ++at) {
            std::string board = start;
            for (int byte = 0; byte < 256; ++byte) {
                board[at] = static_cast<char>(byte);
                compare(board.data());
            }
        }
    }
}

TEST_CASE("so many copies of a byte that a counter or a sum could wrap") {
    for (int byte = 0; byte < 256; ++byte) compare(std::string(81, static_cast<char>(byte)).data());
    for (const char symbol : std::string_view{"123456789?"}) {
        for (unsigned chosen = 0; chosen < 512; ++chosen) {
            std::string row(81, '.');
            std::string column = row;
            std::string box = row;
            for (std::size_t nth = 0; nth < 9; ++nth) {
                if ((chosen >> nth & 1U) != 0) {
                    row[72 + nth] = column[9 * nth] = box[nth / 3 * 9 + nth % 3] = symbol;
                }
            }
            for (const std::string& board : {row, column, box}) compare(board.data());
        }
    }
}

TEST_CASE("random boards, sound and scribbled on") {
    test::random random{2};
    for (int round = 0; round < 4000; ++round) {
        std::string board = random.thinned(random.solved(), random.below(82));
        for (int scribbles = 0; scribbles < 3; ++scribbles) {
            compare(board.data());
            board = random.scribbled(board);
        }
    }
}

TEST_CASE("every pair of cells at other sides") {
    for (const auto& [box_rows, box_columns] : {std::pair{1, 1}, {2, 3}, {3, 2}, {2, 5}, {4, 4}}) {
        const int side = box_rows * box_columns;
        for (int first = 0; first < side * side; ++first) {
            for (int second = 0; second < first; ++second) {
                const bool is_one_box = first / side / box_rows == second / side / box_rows &&
                                        first % side / box_columns == second % side / box_columns;
                std::string board(static_cast<std::size_t>(side) * static_cast<std::size_t>(side),
                                  '.');
                board[static_cast<std::size_t>(first)] = board[static_cast<std::size_t>(second)] =
                    sudoku::to_symbol(1 + (first + second) % side);
                expect_at_any_side(
                    board, box_rows, box_columns,
                    first / side != second / side && first % side != second % side && !is_one_box);
            }
        }
    }
}

TEST_CASE("every byte in full boards of other sides") {
    for (const auto& [box_rows, box_columns] : {std::pair{2, 3}, {4, 4}, {4, 8}}) {
        const std::string start = test::random{4}.solved(static_cast<std::size_t>(box_rows),
                                                         static_cast<std::size_t>(box_columns));
        for (std::size_t at = 0; at < start.size(); at += 1 + start.size() / 37) {
            std::string board = start;
            for (int byte = 0; byte < 256; ++byte) {
                board[at] = static_cast<char>(byte);
                expect_at_any_side(board, box_rows, box_columns,
                                   byte == '.' || byte == '0' || std::toupper(byte) == start[at]);
                if (byte < 64)
                    expect_at_any_side(std::string(start.size(), board[at]), box_rows, box_columns,
                                       byte == '.' || byte == '0');
            }
        }
    }
    std::array<std::array<std::int64_t, 16>, 16> wide{};
    for (int bit = 0; bit < 64; ++bit) {
        wide[15][15] = static_cast<std::int64_t>(std::uint64_t{1} << bit);
        CHECK(sudoku::is_valid(wide) == (bit <= 4));
        CHECK(sudoku::is_valid(wide, sudoku::latin(16)) == (bit <= 4));
    }
}

TEST_CASE("a solution is known by every byte of it and of its puzzle") {
    const std::string solved = test::random{5}.solved();
    std::vector<int> numbers(81);
    std::ranges::transform(solved, numbers.begin(), sudoku::to_digit<char>);
    const std::vector<std::uint8_t> small_numbers(numbers.begin(), numbers.end());
    for (std::size_t at = 0; at < 81; ++at) {
        for (int byte = 0; byte < 256; ++byte) {
            std::string changed = solved;
            changed[at] = static_cast<char>(byte);
            CHECK(sudoku::is_solved(changed) == (changed == solved));
            const bool is_kept = changed == solved || byte == '.' || byte == '0';
            CHECK(sudoku::is_solution_of(solved, changed) == is_kept);
            CHECK(sudoku::is_solution_of(numbers, changed) == is_kept);
            CHECK(sudoku::is_solution_of(small_numbers, changed) == is_kept);

            std::vector<std::uint8_t> changed_numbers = small_numbers;
            changed_numbers[at] = static_cast<std::uint8_t>(byte);
            CHECK(sudoku::is_solved(changed_numbers) == (byte == numbers[at]));
            CHECK(sudoku::is_solution_of(solved, changed_numbers) ==
                  (byte == numbers[at] || byte == 0));

            std::vector<int> givens(81);
            givens[at] = 128 * byte + numbers[at];
            CHECK(sudoku::is_solution_of(solved, givens) == (byte == 0));
        }
    }
}

TEST_CASE("find_invalid stops at the first bad board of many, and reads no further than the last") {
    const sudoku::board solved = test::board_of(test::solution);
    for (std::size_t bad = 0; bad <= 5; ++bad) {
        std::vector<sudoku::board> boards(5, solved);
        std::vector<std::array<int, 81>> numbers(5);
        for (std::size_t nth = bad; nth < 5; ++nth) boards[nth][8][8] = '1', numbers[nth][80] = 256;
        CHECK(std::cmp_equal(sudoku::find_invalid(boards) - boards.begin(), bad));
        CHECK(
            std::cmp_equal(sudoku::find_invalid(numbers, sudoku::classic) - numbers.begin(), bad));
    }
}

TEST_CASE("a board next to an unreadable page") {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* const mapping = mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(mapping != MAP_FAILED);
    char* const readable = static_cast<char*>(mapping) + page;
    REQUIRE(mprotect(readable, page, PROT_READ | PROT_WRITE) == 0);
    for (char* const start : {readable, readable + page - 81}) {
        std::ranges::copy(test::random{3}.solved(), start);
        compare(start);
        start[80] = start[79];
        compare(start);
    }
    munmap(mapping, 3 * page);
}

TEST_SUITE_END();
