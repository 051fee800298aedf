#ifndef SUDOKU_LEVELS_HPP
#define SUDOKU_LEVELS_HPP

#include <sudoku/reader.hpp>
#include <sudoku/validate.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// A whole file of boards, checked while compiling. The compilers limit the steps of each constant,
// so each board gets a constant of its own, which starts from the one before.
SUDOKU_BEGIN
namespace detail {

constexpr text_result no_board_error() { return {result{{.cause = &why::no_board}}, 1, 1}; }

template <std::size_t Size>
struct char_copy {
    char bytes[Size];
};

/// #embed and xxd give bytes above 127 that only `unsigned char` can hold.
template <const auto& Bytes>
inline constexpr auto copy_as_chars = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return char_copy<sizeof...(Index)>{{static_cast<char>(Bytes[Index])...}};
}(std::make_index_sequence<std::size(Bytes)>{});

/// The text in a string view or an array, without the NUL of a string literal.
template <const auto& Text>
constexpr std::string_view text_in() {
    std::string_view text;
    if constexpr (std::same_as<std::remove_cvref_t<decltype(Text[0])>, char>) {
        text = {std::data(Text), std::size(Text)};
    } else {
        text = {copy_as_chars<Text>.bytes, std::size(Text)};
    }
    return text.ends_with('\0') ? text.substr(0, text.size() - 1) : text;
}

template <class Check, class Board, class Rules>
constexpr result apply_check(const Check& check, const Board& level, const Rules& rules) {
    const auto outcome = [&] {
        if constexpr (std::invocable<const Check&, const Board&, const Rules&>) {
            return check(level, rules);
        } else {
            return check(level);
        }
    }();
    if constexpr (std::same_as<decltype(outcome), const result>) {
        return outcome;
    } else {
        return outcome ? result{} : result{{.cause = &why::check_failed}};
    }
}

template <const auto& Text, auto Check, const auto& Rules, alphabet Symbols>
struct level_walk {
    using reader_type = decltype(read_boards(text_in<Text>(), Rules, Symbols));

    struct progress {
        reader_type boards;
        text_result verdict;
        bool is_over;
    };

    static constexpr progress start{read_boards(text_in<Text>(), Rules, Symbols), no_board_error(),
                                    false};

    static constexpr progress step(progress made) {
        made.is_over = !made.boards.next();
        if (made.is_over) return made;
        const auto& level = made.boards.current();
        made.verdict = level
                           ? text_result{apply_check(Check, level.board(), Rules), level.line(), 0}
                           : text_result{level};
        made.is_over = !made.verdict;
        return made;
    }
};

/// The walk after `Count` boards.
template <class Walk, std::size_t Count>
inline constexpr typename Walk::progress after = Walk::step(after<Walk, Count - 1>);
template <class Walk>
inline constexpr typename Walk::progress after<Walk, 0> = Walk::start;

/// Goes on from `Count` boards, by at most `Stride`, and gives the count reached. Halving the
/// stride reaches the boards in order, and keeps the nesting of templates shallow.
template <class Walk, std::size_t Count, std::size_t Stride>
constexpr std::size_t advance() {
    if constexpr (after<Walk, Count>.is_over) {
        return Count;
    } else if constexpr (Stride == 1) {
        return Count + 1;
    } else {
        return advance<Walk, advance<Walk, Count, Stride / 2>(), Stride / 2>();
    }
}

template <class Walk>
inline constexpr text_result verdict_of_walk =
    after<Walk, advance<Walk, 0, std::size_t{1} << 30>()>.verdict;

}  // namespace detail

/// The first fault among all the boards of a text, with its line, or a pass. Give it to `require`.
/// `Text` is a constexpr array of `char` or `unsigned char`, or a `std::string_view`. `Check` is
/// any check, or a lambda of yours that takes a board and gives a `result` or a `bool`. A text with
/// no board fails.
template <const auto& Text, auto Check = validate, const auto& Rules = classic,
          alphabet Symbols = alphabet::from_one>
inline constexpr text_result validate_levels =
    detail::verdict_of_walk<detail::level_walk<Text, Check, Rules, Symbols>>;

SUDOKU_END

#endif
