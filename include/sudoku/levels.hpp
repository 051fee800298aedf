#ifndef SUDOKU_LEVELS_HPP
#define SUDOKU_LEVELS_HPP

#include <sudoku/detail/base/stages.hpp>
#include <sudoku/detail/check/named_rules.hpp>
#include <sudoku/detail/text/constant_text.hpp>
#include <sudoku/detail/text/proving_walk.hpp>
#include <sudoku/reader.hpp>
#include <sudoku/validate.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// A whole file or array of boards, checked while compiling, each in a stage of its own.
SUDOKU_BEGIN

namespace detail {

constexpr text_result no_board_error() { return {result{{.cause = &why::no_board}}, 1, 1}; }

template <class Check, class Entry, class Rules>
constexpr result judge_entry(const Check& judge, const Entry& entry, const Rules& rules) {
    if constexpr (std::same_as<Check, no_check>) {
        return {};
    } else {
        if (!entry.has_solution()) return apply_check(judge, entry.board(), rules);
        const result outcome = apply_check(judge, entry.board(), rules);
        return outcome ? validate_attached_solution(entry, rules) : outcome;
    }
}

template <const auto& Text, auto Check, const auto& Rules, alphabet Symbols,
          int FixedSide = std::remove_cvref_t<decltype(Rules)>::fixed_side>
struct text_walk {
    struct progress {
        reader<borrowed_text, FixedSide, Rules.overlaps> boards;
        text_result verdict;
        bool is_over = false;

        constexpr progress()
            : boards(borrowed_text{text_in<Text>()}, Rules, Symbols), verdict(no_board_error()) {}

        /// Steps in place, for copying the reader is most of what a stage costs.
        constexpr explicit progress(const progress* before)
            : boards(before->boards),
              verdict(boards.next() ? verdict_on(boards.current(), before->verdict)
                                    : before->verdict),
              is_over(!verdict || verdict.board_number() == before->verdict.board_number()) {}
    };

    static constexpr text_result verdict_on(const auto& level, const text_result& before) {
        const std::int64_t nth = level.line() != 0 ? before.board_number() + 1 : 0;
        if (!level) return {level.reason(), level.line(), level.column(), nth};
        return {judge_entry(Check, level, Rules), level.line(), 0, nth};
    }

    static constexpr progress start{};
    static constexpr progress step(const progress& before) { return progress{&before}; }

    /// What a stage has read, for a `proving_walk`.
    template <std::size_t Count>
    struct level {
        static constexpr bool exists = !after<text_walk, Count>.is_over;

        static constexpr const auto& givens() {
            return after<text_walk, Count>.boards.current().board();
        }
        static constexpr const auto& rules() { return Rules; }
        static constexpr result judge_solution() {
            return validate_attached_solution(after<text_walk, Count>.boards.current(), Rules);
        }
    };
};

template <const auto& Boards, auto Check, const auto& Rules>
struct array_walk {
    struct progress {
        text_result verdict;
        bool is_over;
    };

    static constexpr progress start{{result{{.cause = &why::no_levels}}, 0, 0},
                                    std::size(Boards) == 0};

    static constexpr progress step(const progress& made) {
        const std::int64_t nth = made.verdict.board_number() + 1;
        const auto& level = std::data(Boards)[nth - 1];
        const result outcome = apply_check(Check, level, rules_for(level, Rules));
        return {{outcome, 0, 0, nth}, !outcome || std::cmp_equal(nth, std::size(Boards))};
    }

    template <std::size_t Count>
    struct level {
        static constexpr bool exists = true;

        static constexpr const auto& givens() {
            return admit<std::remove_cvref_t<decltype(Rules)>>(std::data(Boards)[Count - 1]);
        }
        static constexpr decltype(auto) rules() {
            return rules_for(std::data(Boards)[Count - 1], Rules);
        }
        static constexpr result judge_solution() { return {}; }
    };
};

template <const auto& Text, auto Check, const auto& Rules, alphabet Symbols>
struct walk_of
    : std::type_identity<text_walk<Text, Check, named_rules<Rules, classic>(), Symbols>> {};

template <const auto& Boards, auto Check, const auto& Rules, alphabet Symbols>
    requires board_like<member_of<Boards>>
struct walk_of<Boards, Check, Rules, Symbols>
    : std::type_identity<array_walk<Boards, Check, named_rules<Rules, no_rules_given>()>> {};

template <const auto& Levels, auto Check, const auto& Rules, alphabet Symbols>
constexpr text_result first_fault_among_levels() {
    if constexpr (searching_check<decltype(Check)>) {
        using reading = typename walk_of<Levels, no_check{}, Rules, Symbols>::type;
        return end_of<proving_walk<reading, decltype(Check)>>.verdict;
    } else {
        return end_of<typename walk_of<Levels, Check, Rules, Symbols>::type>.verdict;
    }
}

constexpr text_result in_alphabet(const text_result& verdict, alphabet symbols) {
    if (symbols == alphabet::from_one) return verdict;
    return {verdict.reason().in_alphabet(symbols), verdict.line(), verdict.column(),
            verdict.board_number()};
}

/// An error leaves no boards, so that no more errors follow.
template <const auto& Text, const auto& Rules, alphabet Symbols>
constexpr auto gather_boards() {
    constexpr int side = Rules.overlaps ? 0 : Rules.side();
    using walk = text_walk<Text, no_check{}, Rules, Symbols, side>;
    constexpr text_result verdict = end_of<walk>.verdict;
    static_cast<void>(require<verdict>);
    constexpr auto count = static_cast<std::size_t>(verdict ? verdict.board_number() : 0);
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array<owned_board<Rules.overlaps ? 0 : Rules.side()>, sizeof...(Index)>{
            {after<walk, Index + 1>.boards.current().board()...}};
    }(std::make_index_sequence<count>{});
}

}  // namespace detail

/// The first fault among many boards, with its line or its number, or a pass. Give it to `require`.
/// `Levels` is a constexpr array of boards, or a text: an array of `char` or `unsigned char`, or a
/// `std::string_view`. `Check` is any check, or a lambda of yours that takes a board and gives a
/// `result` or a `bool`. With no board at all it fails.
template <const auto& Levels, auto Check = validate, const auto& Rules = detail::no_rules_given,
          alphabet Symbols = alphabet::from_one>
inline constexpr text_result validate_levels =
    detail::in_alphabet(detail::first_fault_among_levels<Levels, Check, Rules, Symbols>(), Symbols);

/// The boards of a text, as a `std::array` of arrays of rows or, for overlapping grids, of
/// `sized_board`. They are not checked against the rules, but damage stops the build with its line.
template <const auto& Text, const auto& Rules = classic, alphabet Symbols = alphabet::from_one>
inline constexpr auto boards_in =
    detail::gather_boards<Text, detail::named_rules<Rules, classic>(), Symbols>();

SUDOKU_END

#endif
