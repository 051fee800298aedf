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
        const auto& geometry = geometry_of(rules);
        lines_ = detail::outline_of(geometry);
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
    detail::outline lines_{};
    bool is_grid_;
    result flaw_;
    cell_set marked_;
    mark before_;
    mark after_;
};

SUDOKU_END

#endif
