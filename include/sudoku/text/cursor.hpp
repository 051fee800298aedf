#ifndef SUDOKU_TEXT_CURSOR_HPP
#define SUDOKU_TEXT_CURSOR_HPP

#include <sudoku/core/board.hpp>
#include <sudoku/core/cell.hpp>
#include <sudoku/text/characters.hpp>
#include <sudoku/text/keys.hpp>
#include <sudoku/text/lexer.hpp>
#include <sudoku/text/source.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// Moves the lexer through a text, line by line. Nearly all large files have a board or a row alone
// on each line, and those take a fast path that reads just what the later stages would.
SUDOKU_BEGIN_DETAIL

/// Copies 81 characters to a board, with '.' for '0'. False unless they are all digits and dots.
/// The loop has no branch and no table, and runs a multiple of 16 times, so that compilers turn it
/// into vector code.
inline bool read_classic_line(const char* text, board& cells) {
    char line[sizeof cells];  // a copy, which cannot overlap the cells
    std::string_view::traits_type::copy(line, text, sizeof line);
    char* const symbols = reinterpret_cast<char*>(&cells);
    // In ASCII the cells are the run from '.' to '9', but for the '/' within it.
    unsigned char highest_step = 0;
    unsigned char nearest_to_slash = 0xFF;
    const auto copy = [&](int index) {
        const auto step = static_cast<unsigned char>(line[index] - '.');
        const auto from_slash = static_cast<unsigned char>(line[index] ^ '/');
        highest_step = step > highest_step ? step : highest_step;
        nearest_to_slash = from_slash < nearest_to_slash ? from_slash : nearest_to_slash;
        symbols[index] = static_cast<char>(line[index] - (line[index] == '0' ? '0' - '.' : 0));
    };
    for (int index = 0; index < 80; ++index) copy(index);
    copy(80);
    return highest_step <= '9' - '.' && nearest_to_slash != 0;
}

/// Reads a board that is nothing but its cells. False if the text starts with anything else.
template <class Board>
constexpr bool read_plain_line(const char* next, std::size_t side, const notation& written,
                               Board& cells) {
    if constexpr (std::is_same_v<Board, board>) {
        if (!std::is_constant_evaluated() && written.symbol_for(1) == '1' &&
            read_classic_line(next, cells)) {
            return true;
        }
    }
    const char* const symbols = written.symbols();
    // The table has 0 for a byte that is no cell, and all its symbols are positive. So the sign bit
    // survives an AND of their negations only if every byte is a cell, and the loop needs no
    // branch.
    int common_bits = ~0;
    for (std::size_t row = 0; row < side; ++row, next += side) {
        char* const row_cells = cells[row].data();
        SUDOKU_UNROLL
        for (std::size_t column = 0; column < side; ++column) {
            common_bits &= -(row_cells[column] = symbols[static_cast<unsigned char>(next[column])]);
        }
    }
    return common_bits < 0;
}

struct plain_row {
    std::size_t size = 0;  // of its line, or 0 if that is no such row
    int bars = 0;
};

/// Reads a line of one row's cells, in even groups between spaces and at most two bars.
constexpr plain_row read_plain_row(std::string_view text, const notation& written, char* cells) {
    const int side = written.side();
    if (side < smallest_grid || side > 9) return {};
    const char* const symbols = written.symbols();
    const char* const end = text.data() + text.size();
    plain_row found;
    int count = 0;
    int group = 0;
    int width = 0;
    for (const char* next = text.data(); next != end && count <= side; ++next) {
        cells[count] = symbols[static_cast<unsigned char>(*next)];
        if (cells[count] != '\0') {
            ++count;
            ++group;
            continue;
        }
        if (width == 0) width = group;
        if (width == 0 || (group != 0 && group != width)) break;
        group = 0;
        if (*next == ' ' || (*next == '|' && ++found.bars < 3)) continue;
        if (count == side && is_line_end(*next)) {
            found.size = static_cast<std::size_t>(next - text.data());
        }
        break;
    }
    return found;
}

/// Feeds the lexer from a text that `Source` gives in pieces, each ending at a line end, then an
/// empty one.
template <class Source>
class cursor : public lexer {
public:
    key_watcher keys;

    constexpr explicit cursor(Source source) : source_(std::move(source)) {}

    constexpr bool is_null() {
        if constexpr (is_whole_text<Source>) return source_.whole().is_null();
        return false;
    }

    /// Finds its place again in a text that the source holds, which moves with it.
    constexpr void resume() {
        if constexpr (is_whole_text<Source> && !std::is_same_v<Source, borrowed_text>) {
            const std::string_view whole = source_.whole().text();
            rest = {whole.data() + (whole.size() - rest.size()), rest.size()};
        }
    }

    /// Fetches a piece if it must. After true, `rest` holds at least the rest of a line.
    constexpr bool has_more() {
        while (!is_finished_) {
            if (rest.empty()) {
                rest = source_();
                is_finished_ = rest.empty();
            } else if (std::exchange(follows_return_, false) && rest.front() == '\n') {
                rest.remove_prefix(1);
            } else {
                if (!std::exchange(is_line_new_, false)) return true;
                start_line();
                if (keys.is_waiting()) keys.read_on(rest, true);
                return true;
            }
        }
        return false;
    }

    /// Takes a line end. The LF of a CRLF may be in the next piece, so `has_more` takes that.
    constexpr void end_line() {
        if (rest.empty()) return;
        follows_return_ = rest.front() == '\r';
        is_line_new_ = true;
        rest.remove_prefix(1);
        place = {place.line + 1, 1};
    }

    /// Takes the next line if it is one board and nothing else.
    template <int Capacity, class Board>
    constexpr bool take_plain_line(Board& board, const notation& written) {
        const auto side =
            static_cast<std::size_t>(Capacity != max_side ? Capacity : written.side());
        if (place.column != 1 || keys.label != key_kind::none || !has_more()) return false;
        const char* const next = rest.data();
        if (rest.size() <= side * side || !is_line_end(next[side * side])) return false;
        if (!read_plain_line(next, side, written, board)) return false;
        rest.remove_prefix(side * side);
        end_line();
        return true;
    }

private:
    Source source_;
    bool follows_return_ = false;
    bool is_line_new_ = false;
    bool is_finished_ = false;
};

SUDOKU_END

#endif
