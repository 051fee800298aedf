#ifndef SUDOKU_DRAWING_HPP
#define SUDOKU_DRAWING_HPP

#include <sudoku/alphabet.hpp>
#include <sudoku/cell_set.hpp>
#include <sudoku/detail/base/text_argument.hpp>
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
            detail::draw_grid(symbols_, {side_, box_rows_, box_columns_}, marked_, before_.text(),
                              after_.text(), put_text);
        } else {
            put_text({symbols_, static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_)});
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
    int side_ = 0;
    int box_rows_ = 0;
    int box_columns_ = 0;
    bool is_grid_;
    result flaw_;
    cell_set marked_;
    mark before_;
    mark after_;
};

SUDOKU_END

#endif
