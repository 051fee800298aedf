#ifndef SUDOKU_TEXT_DRAWING_HPP
#define SUDOKU_TEXT_DRAWING_HPP

#include <sudoku/check/validator.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/sets.hpp>
#include <sudoku/core/strings.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/text/notation.hpp>
#include <sudoku/text/reasons.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

// Boards as text, written through `put(std::string_view)`.
SUDOKU_BEGIN_DETAIL

/// A bad cell is '?', which the parser refuses.
constexpr char shown_as(int digit, int side, alphabet symbols) {
    if (digit > side) return '?';
    return digit == 0 ? '.' : written_as(digit, symbols);
}

/// The size of a board, and the rows and columns that a line is drawn before: a bit for each.
struct ruling {
    board_size size{};
    std::uint64_t above = 0;
    std::uint64_t left_of = 0;
};

constexpr ruling ruling_of(const auto& geometry) {
    ruling lines{size_of_board(geometry)};
    for (int grid = 0; geometry.side != 0 && grid < grid_count(geometry); ++grid) {
        const cell corner = corner_of(geometry, grid);
        for (int row = 0; row <= geometry.side;
             row += geometry.box_rows != 0 ? geometry.box_rows : geometry.side)
            lines.above |= std::uint64_t{1} << (corner.row + row);
        for (int column = 0; column <= geometry.side;
             column += geometry.box_rows != 0 ? geometry.box_columns : geometry.side)
            lines.left_of |= std::uint64_t{1} << (corner.column + column);
    }
    return lines;
}

/// Draws symbols in which a hole is a space. Each cell takes three columns: its symbol between
/// spaces, or between the marks.
struct grid_drawer {
    const char* symbols;
    ruling lines;
    const cell_set& marked;
    std::string_view before;
    std::string_view after;

    constexpr void draw(const auto& put) const {
        for (int row = 0; row <= lines.size.rows; ++row) {
            if ((lines.above >> row & 1U) != 0) {
                draw_line(
                    "+",
                    [&](int column) {
                        return is_shown({row - 1, column}) || is_shown({row, column});
                    },
                    [&](int /*column*/) { put("---"); }, put);
            }
            if (row == lines.size.rows) return;
            draw_line(
                "|", [&](int column) { return is_shown({row, column}); },
                [&](int column) { draw_cell({row, column}, put); }, put);
        }
    }

private:
    constexpr bool is_shown(cell at) const {
        return lines.size.has(at) && symbols[index_of(at, lines.size.columns)] != ' ';
    }

    constexpr void draw_cell(cell at, const auto& put) const {
        put(marked.contains(at) ? before : " ");
        put({symbols + index_of(at, lines.size.columns), 1});
        put(marked.contains(at) ? after : " ");
    }

    /// No line ends in spaces.
    constexpr void draw_line(std::string_view crossing, const auto& has_part, const auto& draw_part,
                             const auto& put) const {
        int end = lines.size.columns;
        while (end > 0 && !has_part(end - 1)) --end;
        for (int column = 0; end > 0 && column <= end; ++column) {
            if ((lines.left_of >> column & 1U) != 0)
                put(has_part(column - 1) || has_part(column) ? crossing : " ");
            if (has_part(column)) {
                draw_part(column);
            } else if (column < end) {
                put("   ");
            }
        }
        put("\n");
    }
};

SUDOKU_END

SUDOKU_BEGIN_VALUES

/// A board ready to print, from `as_line` or `as_grid`. It holds its own copy of the symbols.
/// A board of the wrong shape, or malformed rules, print as the reason.
template <int Capacity>
class drawing {
public:
    template <class Board, class Rules>
    constexpr drawing(const Board& shown, const Rules& rules, alphabet symbols, bool is_grid)
        : is_grid_(is_grid) {
        const detail::keep_first note{&flaw_};
        const auto& geometry = geometry_of(rules);
        lines_ = detail::ruling_of(geometry);
        if (!detail::can_be_read(shown, rules, note)) return;
        if (!detail::can_write(symbols, geometry.side)) {
            note({.cause = &why::alphabet_too_short, .found = geometry.side}, detail::no_cells{});
        }
        detail::for_each_cell(shown, geometry, [&](cell at, auto value) {
            const int limit = detail::limit_at(geometry, at);
            const char symbol = detail::shown_as(detail::digit_of(value), limit, symbols);
            symbols_[detail::index_of(at, rules.columns())] =
                is_grid && limit == 0 && symbol == '.' ? ' ' : symbol;
            return true;
        });
    }

    /// The same with some cells marked, in a grid. The marks should be one column wide each; the
    /// usual ones parse back. They are copied, up to `message::capacity` bytes each.
    SUDOKU_PER_ISA constexpr drawing marking(const cell_set& cells,
                                             detail::text_argument before = "[",
                                             detail::text_argument after = "]") const {
        drawing marked = *this;
        marked.marked_ = cells;
        marked.before_ = marked.keep(before);
        marked.after_ = marked.keep(after);
        return marked;
    }

    /// Hands the text to `put(std::string_view)`, in pieces. A grid ends with a newline; a line
    /// does not.
    template <std::invocable<std::string_view> Put>
    SUDOKU_PER_ISA constexpr void write(const Put& put) const {
        const auto put_text = [&](std::string_view text) { put(text); };
        if (!flaw_) {
            put_text(flaw_.message());
        } else if (is_grid_) {
            detail::grid_drawer{symbols_, lines_, marked_, before_.text(), after_.text()}.draw(
                put_text);
        } else {
            put_text({symbols_, static_cast<std::size_t>(lines_.size.area())});
        }
    }

private:
    struct mark {
        message copy;
        std::string_view borrowed;  // one that is too long to copy

        SUDOKU_PER_ISA constexpr std::string_view text() const {
            return borrowed.empty() ? std::string_view{copy} : borrowed;
        }
    };

    SUDOKU_PER_ISA constexpr mark keep(detail::text_argument given) {
        if (given.is_null()) flaw_ = result{{.cause = &why::null_text}};
        if (given.text().size() <= message::capacity) return {message{}.append(given.text()), {}};
        if (!given.is_temporary()) return {{}, given.text()};
        flaw_ = result{{.cause = &why::mark_too_long, .expected = message::capacity}};
        return {};
    }

    char symbols_[std::size_t{Capacity} * Capacity]{};
    detail::ruling lines_{};
    bool is_grid_;
    result flaw_;
    cell_set marked_;
    mark before_;
    mark after_;
};

SUDOKU_END

#endif
