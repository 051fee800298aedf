#ifndef SUDOKU_CORE_VERDICT_AS_TYPES_HPP
#define SUDOKU_CORE_VERDICT_AS_TYPES_HPP

#include <sudoku/core/result.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace sudoku::why {

inline constexpr reason require_takes_validate_not_is_valid{fault::bad_argument, "", ""};

/// A result as a template argument: its facts, with the first two cells.
struct verdict {
    detail::finding facts{};
    cell first{};
    cell second{};
    std::int64_t line = 0;
    std::int64_t column = 0;
    std::int64_t board = 0;
    level_name name{};
    std::size_t name_size = 0;

    template <std::same_as<bool> Truth>
    constexpr verdict(Truth /*mistake*/)
        : verdict(result{{.cause = &require_takes_validate_not_is_valid}}) {}

    constexpr verdict(const result& outcome)
        : facts(facts_of(outcome)), first(outcome.cells()[0]), second(outcome.cells()[1]) {}

    /// A result with a place in a text.
    template <class Placed>
        requires requires(Placed placed) { verdict{placed.reason()}; }
    constexpr verdict(const Placed& placed) : verdict(placed.reason()) {
        if (placed) return;
        line = placed.line();
        column = placed.column();
        board = line == 0 ? placed.board_number() : 0;
        if constexpr (requires { placed.name(); }) {
            name_size = placed.name().copy(name.text, level_name::capacity);
        }
    }

    constexpr bool is_pass() const { return facts.cause->kind == fault::none; }

    constexpr bool mentions(char mark) const {
        for (const char* next = facts.cause->pattern; *next != '\0'; ++next) {
            if (next[0] == '%' && (next[1] | ' ') == mark) return true;
        }
        return false;
    }
};

// clang-format off
template <std::int64_t Line> struct line;
template <std::int64_t Column> struct at_column;
template <std::int64_t Number> struct board_number;
template <auto... Name> struct named;
template <int Count> struct no_solution_suspect_1_of;
template <int Count> struct no_solution_suspect_1_of_at_least;
template <auto Reason> struct because;
template <int Digit> struct digit;
template <auto Rule, int... Number> struct in;
template <int Number> struct of_grid;
template <int Row, int Column> struct rc;
template <auto Rule, int Number> struct also_in;
template <auto Phrase> struct it;
template <auto Value> struct found;
template <std::int64_t Value> struct expected;
struct in_the_puzzle;
struct in_the_solution;
// clang-format on

template <std::size_t Size>
struct text {
    char letters[Size];
};

/// Clang 14 shows any array as numbers. Later ones show it as a string if it is full, and ASCII.
template <verdict Of, std::size_t... Nth>
auto spell_name(std::index_sequence<Nth...> /*places*/) {
    if constexpr (__clang_major__ > 14 && ((Of.name.text[Nth] >> 7 == 0) && ...)) {
        return std::type_identity<named<text<sizeof...(Nth) + 1>{{Of.name.text[Nth]..., 0}}>>{};
    } else {
        return std::type_identity<named<Of.name.text[Nth]...>>{};
    }
}

template <verdict Of>
using name_in = typename decltype(spell_name<Of>(std::make_index_sequence<Of.name_size>{}))::type;

template <class... Facts>
struct report {
    template <class... More>
    report<Facts..., More...> operator+(report<More...>) const;
};

template <bool Wanted, class Fact>
using when = std::conditional_t<Wanted, report<Fact>, report<>>;

template <class... Parts>
using joined = decltype((Parts{} + ...));

template <class Report>
struct stop;

// clang-format off
template <verdict Of>
using gate = stop<joined<
    when<Of.line != 0, line<Of.line>>,
    when<Of.column != 0, at_column<Of.column>>,
    when<Of.board != 0, board_number<Of.board>>,
    when<Of.name_size != 0, name_in<Of>>,
    when<Of.facts.suspects != 0 && Of.facts.has_all_suspects, no_solution_suspect_1_of<Of.facts.suspects>>,
    when<Of.facts.suspects != 0 && !Of.facts.has_all_suspects, no_solution_suspect_1_of_at_least<Of.facts.suspects>>,
    when<Of.facts.about == subject::puzzle, in_the_puzzle>,
    when<Of.facts.about == subject::solution, in_the_solution>,
    when<true, because<Of.facts.cause>>,
    when<Of.facts.digit != 0, digit<Of.facts.digit>>,
    when<Of.mentions('r') && Of.facts.index != unnumbered, in<Of.facts.rule, Of.facts.index + 1>>,
    when<Of.mentions('r') && Of.facts.index == unnumbered, in<Of.facts.rule>>,
    when<Of.facts.grid != 0, of_grid<Of.facts.grid>>,
    when<Of.first.row != -1, rc<Of.first.row + 1, Of.first.column + 1>>,
    when<Of.second.row != -1, rc<Of.second.row + 1, Of.second.column + 1>>,
    when<Of.mentions('o'), also_in<Of.facts.phrase, Of.facts.other_number>>,
    when<Of.mentions('p'), it<Of.facts.phrase>>,
    when<Of.mentions('c'), found<static_cast<char>(Of.facts.found)>>,
    when<Of.mentions('f'), found<Of.facts.found>>,
    when<Of.mentions('e') || Of.mentions('a') || Of.facts.digits != 0, expected<Of.facts.expected>>>>;
// clang-format on

}  // namespace sudoku::why

#endif
