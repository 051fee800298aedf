// Round trips through every layout, and what one damaged cell may do to them.
#include <doctest/doctest.h>
#include <sudoku/parse.hpp>
#include <sudoku/print.hpp>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "../support/boards.hpp"
#include "../support/layouts.hpp"
#include "../support/random.hpp"

namespace {

/// Each entry as a line of symbols, or "error".
std::vector<std::string> read_all(const std::string& text, std::size_t side = 9) {
    std::vector<std::string> entries;
    for (const auto& entry : sudoku::read_boards(text, sudoku::sized(side))) {
        entries.push_back(entry ? std::string{entry.board()[0].data(), side * side} : "error");
    }
    return entries;
}

bool has_error(const std::vector<std::string>& entries) {
    return std::ranges::count(entries, std::string{"error"}) > 0;
}

}  // namespace

TEST_CASE("random boards come back from every layout") {
    test::random random{12};
    for (const test::layout& style : test::all_layouts()) {
        for (const std::size_t box : {2U, 3U, 3U, 3U, 4U, 5U}) {
            if (box == 2 && style.name == "id and rating") continue;  // half a 4x4 board, nearly
            std::vector<std::string> boards;
            std::string text;
            for (int count = 0; count < 4; ++count) {
                const std::string full = random.solved(box, box);
                boards.push_back(
                    random.thinned(full, full.size() / 6 + random.below(full.size() / 2)));
                text += style.write(style.cells_of(boards.back()), box);
            }
            REQUIRE_MESSAGE(read_all(text, box * box) == boards, style.name, ":\n", text);
        }
    }
}

TEST_CASE("a cell deleted, inserted or corrupted is an error, or leaves every board as it was") {
    const std::string board{test::puzzle};
    const std::string next{board.rbegin(), board.rend()};
    for (const test::layout& style : test::all_layouts()) {
        const std::vector<std::string> cells = style.cells_of(board);
        const std::string sound = style.write(style.cells_of(next));
        const std::string titled = "Next one\n" + sound;
        const auto check = [&](const std::string& damaged, const std::string& tolerated) {
            const auto entries = read_all(damaged + sound);
            const bool is_unharmed =
                entries == std::vector{board, next} || entries == std::vector{tolerated, next};
            REQUIRE_MESSAGE((has_error(entries) || is_unharmed), style.name, ":\n", damaged);

            // In a run of grids a lost row shifts the next one, unless a title parts them.
            REQUIRE_MESSAGE(std::ranges::count(read_all(damaged + titled), next) == 1,
                            "the next board is lost in ", style.name, ":\n", damaged);
        };
        for (std::size_t at = 0; at < cells.size(); ++at) {
            check(style.write(cells, 3, at), board);
            std::vector<std::string> changed = cells;
            for (const std::string& extra : style.cells_of("7.")) {
                changed[at] = extra + style.cell_gap + cells[at];
                check(style.write(changed), board);
            }
            std::string blanked = board;
            blanked[at] = '.';  // where empty fields or strings are blanks, a space is one too
            for (const std::string junk :
                 {"l", "#", " ", ",", "=", "[", "]", "\"", "\n", "é", "10", "\x01"}) {
                changed[at] = style.quote + junk + style.quote;
                check(style.write(changed), blanked);
            }
        }
    }
}

TEST_CASE("what is printed parses back, with marks and in every alphabet") {
    using sudoku::alphabet;
    test::random random{13};
    for (std::size_t rows = 1; rows <= 5; ++rows) {
        for (std::size_t columns = 1; columns <= 8 && rows * columns <= 32; ++columns) {
            for (const alphabet symbols :
                 {alphabet::from_one, alphabet::from_zero, alphabet::letters}) {
                if (symbols == alphabet::letters && rows * columns > 26) continue;
                const auto rules =
                    columns % 4 == 3 ? sudoku::latin(rows * columns) : sudoku::boxes(rows, columns);
                const std::string full = random.solved(rows, columns);
                const std::string board = random.thinned(full, random.below(full.size() + 1));
                sudoku::cell_set marked;
                for (int count = 0; count < 20; ++count) {
                    marked.insert({random.between(0, 3), random.between(0, 5)});
                }
                std::ostringstream text;
                text << sudoku::as_line(board, rules, symbols) << '\n'
                     << sudoku::as_grid(board, rules, symbols)
                     << sudoku::as_grid(board, rules, symbols).marking(marked);
                const std::string printed = text.str();
                int count = 0;
                for (const auto& entry : sudoku::read_boards(printed, rules, symbols)) {
                    REQUIRE_MESSAGE(entry, printed, entry);
                    REQUIRE(std::string{entry.board()[0].data(), board.size()} == board);
                    ++count;
                }
                REQUIRE_MESSAGE(count == 3, printed);
            }
        }
    }
}
