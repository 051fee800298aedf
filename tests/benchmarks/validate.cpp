// is_valid and each kernel against the textbook loop, and against only reading the boards.
#include <sudoku/validate.hpp>

#include <cstring>
#include <set>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../support/boards.hpp"
#include "../support/random.hpp"
#include "ratios.hpp"
#include "textbook.hpp"

namespace {

constexpr std::size_t distinct_boards = 8192;

template <class Cell, std::size_t Side, class Make>
std::vector<std::array<std::array<Cell, Side>, Side>> boards_from(Make make) {
    // No more cells than at side 9, so that they stay in the same cache.
    const std::size_t wanted = Side <= 9 ? distinct_boards : distinct_boards * 81 / (Side * Side);
    std::set<std::string> seen;
    std::vector<std::array<std::array<Cell, Side>, Side>> boards;
    while (boards.size() < wanted) {
        const std::string text = make();
        if (!seen.insert(text).second) continue;
        auto& board = boards.emplace_back();
        for (std::size_t index = 0; index < text.size(); ++index) {
            board[index / Side][index % Side] = static_cast<Cell>(
                std::is_same_v<Cell, char> ? text[index] : sudoku::detail::digit_of(text[index]));
        }
    }
    return boards;
}

template <class Boards, class Check>
void add(ratios& table, const std::string& name, const Boards& boards, Check check) {
    table.add(name, boards.size(), [&boards, check] {
        std::size_t passed = 0;
        for (const auto& board : boards) passed += check(board) ? 1U : 0U;
        return passed;
    });
}

void add_kernels(ratios& table, const std::string& group,
                 const std::vector<sudoku::board>& boards) {
    namespace detail = sudoku::detail;
    const auto add_kernel = [&](const char* name, bool (*kernel)(const char*)) {
        add(table, group + name, boards, [kernel](const sudoku::board& board) {
            return kernel(reinterpret_cast<const char*>(&board));
        });
    };
    add(table, group + "/textbook", boards, [](const auto& board) { return textbook<3>(board); });
    add(table, group + "/is_valid", boards, sudoku::is_valid);
    add(table, group + "/validate", boards, sudoku::validate);
    add_kernel("/portable kernel", detail::is_valid_portable);
#if defined(SUDOKU_X86_KERNELS)
    if (detail::has_avx2()) add_kernel("/AVX2 kernel", detail::avx2::is_valid<char>);
    if (detail::has_avx512()) add_kernel("/AVX-512 kernel", detail::avx512::is_valid<char>);
#endif
}

/// Full boards with boxes of this size. A box of one row stands for none.
template <class Cell, std::size_t BoxRows, std::size_t BoxColumns>
void add_side(ratios& table, const std::string& kind) {
    constexpr std::size_t side = BoxRows * BoxColumns;
    test::random random{side};
    static const auto boards =
        boards_from<Cell, side>([&] { return random.solved(BoxRows, BoxColumns); });
    const auto rules = BoxRows > 1 ? sudoku::sized(side) : sudoku::latin(side);
    const std::string group = "side " + std::to_string(side) + ", " + kind;
    add(table, group + "/textbook", boards,
        [](const auto& board) { return textbook<BoxRows>(board); });
    add(table, group + "/is_valid", boards,
        [rules](const auto& board) { return sudoku::is_valid(board, rules); });

    static const auto flat = [] {
        std::vector<std::vector<Cell>> all;
        for (const auto& board : boards) {
            all.emplace_back();
            for (const auto& row : board)
                all.back().insert(all.back().end(), row.begin(), row.end());
        }
        return all;
    }();
    add(table, group + "/in a vector", flat,
        [rules](const auto& cells) { return sudoku::is_valid(cells, rules); });
}

/// Touches every byte, as fast as the compiler can without flags.
std::uint64_t read_all(const std::vector<sudoku::board>& boards) {
    const auto* const bytes = reinterpret_cast<const char*>(boards.data());
    std::array<std::uint64_t, 8> sums{};
    for (std::size_t at = 0; at + sizeof sums <= boards.size() * 81; at += sizeof sums) {
        SUDOKU_UNROLL
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes + at + lane * sizeof word, sizeof word);
            sums[lane] += word;
        }
    }
    return std::accumulate(sums.begin(), sums.end(), std::uint64_t{0});
}

}  // namespace

int main(int argc, char** argv) {
    test::random random{1};
    const auto full = boards_from<char, 9>([&] { return random.solved(); });
    const auto puzzles = boards_from<char, 9>([&] { return random.thinned(random.solved(), 30); });
    const auto invalid = boards_from<char, 9>([&] {
        std::string grid = random.solved();
        while (sudoku::is_valid(grid)) grid = random.scribbled(grid);
        return grid;
    });
    std::vector<std::vector<std::vector<char>>> nested(full.size());
    for (std::size_t index = 0; index < full.size(); ++index) {
        for (const auto& row : full[index]) nested[index].emplace_back(row.begin(), row.end());
    }
    std::vector<sudoku::board> millions(4'000'000);
    for (std::size_t index = 0; index < millions.size(); ++index) {
        millions[index] = full[index % full.size()];
    }

    ratios table;
    add_kernels(table, "full grids", full);
    add(table, "full grids/is_valid, nested vectors", nested, sudoku::is_valid);
    add_kernels(table, "30 givens", puzzles);
    add_kernels(table, "invalid", invalid);
    add(table, "solved/is_valid", full, sudoku::is_valid);
    add(table, "solved/is_solved", full, sudoku::is_solved);
    std::vector<std::pair<sudoku::board, sudoku::board>> answered;
    answered.reserve(full.size());
    for (const sudoku::board& grid : full) {
        answered.emplace_back(
            grid, test::board_of(random.thinned({reinterpret_cast<const char*>(&grid), 81}, 30)));
    }
    add(table, "solved/is_solution_of", answered,
        [](const auto& both) { return sudoku::is_solution_of(both.first, both.second); });
    add_side<std::uint8_t, 3, 3>(table, "bytes");
    add_side<int, 3, 3>(table, "int");
    add_side<std::int64_t, 3, 3>(table, "64 bits");
    add_side<char, 2, 3>(table, "char");
    add_side<int, 2, 3>(table, "int");
    add_side<int, 1, 7>(table, "int");
    add_side<char, 2, 4>(table, "char");
    add_side<int, 2, 4>(table, "int");
    add_side<int, 2, 5>(table, "int");
    add_side<int, 3, 4>(table, "int");
    add_side<int, 3, 5>(table, "int");
    add_side<std::uint8_t, 4, 4>(table, "bytes");
    add_side<int, 4, 4>(table, "int");
    add_side<int, 5, 5>(table, "int");
    add_side<int, 4, 8>(table, "int");
    table.add("4 million/read the bytes", millions.size(), [&] { return read_all(millions); });
    add(table, "4 million/is_valid", millions, sudoku::is_valid);
    table.add("4 million/find_invalid", millions.size(),
              [&] { return sudoku::find_invalid(millions) == millions.end(); });
    table.run(argc, argv);
}
