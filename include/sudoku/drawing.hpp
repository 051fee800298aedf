#ifndef SUDOKU_DRAWING_HPP
#define SUDOKU_DRAWING_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/cell_set.hpp>
#include <sudoku/detail/check/readable.hpp>
#include <sudoku/detail/text/drawing.hpp>
#include <sudoku/detail/text/reasons.hpp>
#include <sudoku/result.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>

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
        const shape geometry = layout_of(rules).geometry();
        side_ = geometry.side;
        box_rows_ = geometry.box_rows;
        box_columns_ = geometry.box_columns;
        if (!detail::can_be_read(shown, rules, note)) return;
        if (!detail::can_write(symbols, side_)) {
            note({.cause = &why::alphabet_too_short, .found = side_}, detail::no_cells{});
        }
        detail::for_each_cell(shown, side_, [&](cell at, auto value) {
            symbols_[detail::index_of(at, side_)] =
                detail::shown_as(detail::digit_of(value), side_, symbols);
            return true;
        });
    }

    /// The same with some cells marked, in a grid. The marks should be one column wide each, and
    /// must outlive the drawing; the usual ones parse back.
    SUDOKU_PER_ISA constexpr drawing marking(const cell_set& cells, std::string_view before = "[",
                                             std::string_view after = "]") const {
        drawing marked = *this;
        marked.marked_ = cells;
        marked.before_ = before;
        marked.after_ = after;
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
            detail::draw_grid(symbols_, {side_, box_rows_, box_columns_}, marked_, before_, after_,
                              put_text);
        } else {
            put_text({symbols_, static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_)});
        }
    }

private:
    char symbols_[std::size_t{Capacity} * Capacity]{};
    int side_ = 0;
    int box_rows_ = 0;
    int box_columns_ = 0;
    bool is_grid_;
    result flaw_;
    cell_set marked_;
    std::string_view before_;
    std::string_view after_;
};

SUDOKU_END

#endif
