#ifndef SUDOKU_PRINT_HPP
#define SUDOKU_PRINT_HPP

#include <sudoku/core/sets.hpp>
#include <sudoku/text/drawing.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/validate.hpp>

#include <concepts>
#include <ostream>
#include <string_view>
#include <type_traits>
#include <version>

// libc++ 17 and 18 have std::format, but do not say so.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#define SUDOKU_HAS_FORMAT
#include <format>
#endif

SUDOKU_BEGIN

namespace detail {

/// From puzzle.hpp, which only those who have such a puzzle need.
template <class Puzzle>
concept spelled_puzzle =
    requires(const Puzzle& puzzle, void (&put)(char)) { spell_puzzle(puzzle, put); };

/// A copy of a puzzle, which prints as ISS text or as the reason why it cannot.
template <class Puzzle>
struct puzzle_line {
    Puzzle puzzle;

    constexpr void write(const std::invocable<std::string_view> auto& put) const {
        const result written =
            spell_puzzle(puzzle, [&](char letter) { put(std::string_view{&letter, 1}); });
        if (!written) put(std::string_view{written.message()});
    }
};

template <bool IsGrid>
struct draw_call
    : why::usage<why::advice{
          "sudoku: pass (board), (board, rules) or (board, rules, alphabet)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <spelled_puzzle Puzzle>
        requires(!IsGrid)
    [[nodiscard]] constexpr puzzle_line<Puzzle> operator()(const Puzzle& puzzle) const {
        return {puzzle};
    }

    template <class Board, any_rule_set Rules = usual_rules>
        requires(!spelled_puzzle<Board>)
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
constexpr void write(const std::derived_from<text_result> auto& outcome, const auto& put) {
    put(outcome.message());
}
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

template <class T>
inline constexpr bool is_drawn = false;
template <int Capacity>
inline constexpr bool is_drawn<drawing<Capacity>> = true;
template <class Puzzle>
inline constexpr bool is_drawn<puzzle_line<Puzzle>> = true;

template <class Drawn>
    requires is_drawn<Drawn>
constexpr void write(const Drawn& drawn, const auto& put) {
    drawn.write(put);
}

template <class T>
concept printed_in_one_piece =
    std::same_as<T, message> || std::same_as<T, result> || std::same_as<T, fault> ||
    std::same_as<T, cell> || std::is_base_of_v<text_result, T>;

template <class T>
concept printable =
    requires(const T& value, void (&put)(std::string_view)) { detail::write(value, put); };

}  // namespace detail

/// `as_line(board, rules, alphabet)`, the last two optional: the board on one line, to print.
/// `as_line(puzzle)`: what `write_puzzle_line` writes.
inline constexpr detail::draw_call<false> as_line{};
/// `as_grid(board, rules, alphabet)`: the board drawn with its boxes. See `drawing::marking`.
inline constexpr detail::draw_call<true> as_grid{};

/// Prints results, what `parse` gives, faults, cells, their sets and lists, and drawings.
template <detail::printable Value>
    requires(!std::same_as<Value, message>)  // which prints without this header
std::ostream& operator<<(std::ostream& out, const Value& value) {
    detail::write(value, [&](std::string_view piece) { out << piece; });
    return out;
}

SUDOKU_END

#if defined(SUDOKU_HAS_FORMAT)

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

template <class Drawn>
    requires sudoku::detail::is_drawn<Drawn>
struct std::formatter<Drawn, char> {
    constexpr auto parse(std::format_parse_context& context) { return context.begin(); }

    template <class Context>
    auto format(const Drawn& drawn, Context& context) const {
        auto out = context.out();
        drawn.write([&](std::string_view piece) { out = std::format_to(out, "{}", piece); });
        return out;
    }
};

#endif

#endif
