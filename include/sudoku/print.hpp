#ifndef SUDOKU_PRINT_HPP
#define SUDOKU_PRINT_HPP

#include <sudoku/cell_set.hpp>
#include <sudoku/detail/text/drawing.hpp>
#include <sudoku/detail/text/reasons.hpp>
#include <sudoku/digit_set.hpp>
#include <sudoku/parsed.hpp>
#include <sudoku/validate.hpp>

#include <concepts>
#include <cstddef>
#include <ostream>
#include <string_view>
#include <type_traits>
#include <version>

#if defined(__cpp_lib_format)
#include <format>
#endif

SUDOKU_BEGIN_TEMPLATES

namespace sudoku {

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

namespace detail::inline SUDOKU_ISA {

template <bool IsGrid>
struct draw_call {
    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr auto operator()(const Board& board, const Rules& rules = {},
                                            alphabet symbols = alphabet::from_one) const {
        const auto& used = rules_for(board, rules);
        constexpr int side = std::remove_cvref_t<decltype(used)>::fixed_side;
        return drawing<side != 0 ? side : max_side>{admit<Rules>(board), used, symbols, IsGrid};
    }
};

// How each printable type is written. Streams and std::format share these.

constexpr void write(const message& text, const auto& put) { put(text); }
constexpr void write(const result& outcome, const auto& put) { put(outcome.message()); }
constexpr void write(const text_result& outcome, const auto& put) { put(outcome.message()); }
constexpr void write(fault kind, const auto& put) { put(name_of(kind)); }

constexpr void write(cell at, const auto& put) {
    message text;
    append_cell(text, at);
    put(text);
}

template <class Set>
    requires std::same_as<Set, digit_set> || std::same_as<Set, cell_set> ||
             std::same_as<Set, cell_list>
constexpr void write(const Set& members, const auto& put) {
    std::string_view separator;
    put("{");
    for (const auto member : members) {
        message text;
        if constexpr (std::same_as<Set, digit_set>) {
            append_number(text.append(separator), member);
        } else {
            append_cell(text.append(separator), member);
        }
        put(text);
        separator = ", ";
    }
    put("}");
}

template <int Capacity>
constexpr void write(const drawing<Capacity>& drawn, const auto& put) {
    drawn.write(put);
}

template <class T>
concept printed_in_one_piece =
    std::same_as<T, message> || std::same_as<T, result> || std::same_as<T, fault> ||
    std::same_as<T, cell> || std::is_base_of_v<text_result, T>;

template <class T>
concept printable =
    requires(const T& value, void (&put)(std::string_view)) { detail::write(value, put); };

}  // namespace detail::inline SUDOKU_ISA

inline namespace SUDOKU_ISA {

/// `as_line(board, rules, alphabet)`, the last two optional: the board on one line, to print.
inline constexpr detail::draw_call<false> as_line{};
/// `as_grid(board, rules, alphabet)`: the board drawn with its boxes. See `drawing::marking`.
inline constexpr detail::draw_call<true> as_grid{};

/// Prints results, what `parse` gives, messages, faults, cells, their sets and lists, and drawings.
template <detail::printable Value>
std::ostream& operator<<(std::ostream& out, const Value& value) {
    detail::write(value, [&](std::string_view piece) { out << piece; });
    return out;
}

}  // namespace SUDOKU_ISA
}  // namespace sudoku

SUDOKU_END_TEMPLATES

#if defined(__cpp_lib_format)

/// Results, what `parse` gives, messages, faults and cells, with the format specification of a
/// string.
template <sudoku::detail::printed_in_one_piece Value>
struct std::formatter<Value, char> : std::formatter<std::string_view, char> {
    template <class Context>
    auto format(const Value& value, Context& context) const {
        sudoku::message text;
        sudoku::detail::write(value, [&](std::string_view piece) { text.append(piece); });
        return std::formatter<std::string_view, char>::format(text, context);
    }
};

template <int Capacity>
struct std::formatter<sudoku::drawing<Capacity>, char> {
    constexpr auto parse(std::format_parse_context& context) { return context.begin(); }

    template <class Context>
    auto format(const sudoku::drawing<Capacity>& drawn, Context& context) const {
        auto out = context.out();
        drawn.write([&](std::string_view piece) { out = std::format_to(out, "{}", piece); });
        return out;
    }
};

#endif

#endif
