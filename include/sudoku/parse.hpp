#ifndef SUDOKU_PARSE_HPP
#define SUDOKU_PARSE_HPP

#include <sudoku/text/levels.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/text/reader.hpp>
#include <sudoku/validate.hpp>

#include <array>
#include <cstddef>
#include <utility>

// Boards from text. docs/text.md has the grammar.
SUDOKU_BEGIN

/// The one board in a text, or an error with its line, column and cause. No board, or a second one,
/// is an error too. The rule set gives the side; the board is not checked against it.
template <any_rule_set Rules = detail::classic_rules>
constexpr parsed<detail::owned_board<Rules::fixed_side>> parse(
    detail::text_argument text, const Rules& rules = classic,
    alphabet symbols = alphabet::from_one) {
    auto boards = read_boards(text, rules, symbols);
    const bool has_entry = boards.next();
    auto only = boards.current();
    if (only.solution_follows()) boards.next();
    if (!has_entry) {
        detail::parsed_access::refuse(only, detail::no_board_error());
    } else if (only && boards.next()) {
        const auto& extra = boards.current();
        const result reason = extra ? result{{.cause = &why::second_board}} : extra.reason();
        detail::parsed_access::refuse(only, text_result{reason, extra.line(), extra.column()});
    }
    return only;
}

why::write<why::advice{
    "sudoku: write parse(text, rules, alphabet), the last two optional" SUDOKU_RULE_SETS}>
    parse(why::any, why::any, why::any = {}) = delete;

/// `validate_solution` for an entry's solution, unless it has none or that is the next entry. With
/// this and a check of each `board()`, every board of a text is checked.
template <class Board, any_rule_set Rules = detail::usual_rules>
constexpr result validate_attached_solution(const parsed<Board>& entry, const Rules& rules = {}) {
    if (!entry.has_solution() || entry.solution_follows()) return {};
    return detail::as_solution(validate_solution(entry.solution(), entry.board(), rules));
}

namespace detail {

/// The boards of a constant text, for `level_stages`.
template <const auto& Text, const auto& Rules, alphabet Symbols,
          int FixedSide = std::remove_cvref_t<decltype(Rules)>::fixed_side>
struct text_levels {
    static constexpr text_result none = no_board_error();

    reader<borrowed_text, FixedSide, Rules.overlaps> boards{borrowed_text{text_in<Text>()}, Rules,
                                                            Symbols};

    constexpr bool next() { return boards.next(); }
    constexpr const text_result& reading() const { return boards.current(); }
    constexpr const auto& givens() const { return boards.current().board(); }
    static constexpr const auto& rules() { return Rules; }
    constexpr result check_solution() const {
        return validate_attached_solution(boards.current(), Rules);
    }
};

/// The same for a constant array of boards.
template <const auto& Boards, const auto& Rules>
struct array_levels {
    static constexpr text_result none{result{{.cause = &why::no_levels}}, 0, 0};

    std::size_t taken = 0;

    constexpr bool next() { return ++taken <= std::size(Boards); }
    static constexpr text_result reading() { return {}; }
    constexpr const auto& givens() const { return std::data(Boards)[taken - 1]; }
    constexpr decltype(auto) rules() const { return rules_for(givens(), Rules); }
};

template <const auto& Levels, auto Check, const auto& Rules, alphabet Symbols = alphabet::from_one,
          auto... Budget>
constexpr text_result verdict_on_levels() {
    constexpr auto judge = with_budget<Check, Budget...>();
    text_result verdict;
    if constexpr (board_like<member_of<Levels>>) {
        verdict =
            end_of<level_stages<array_levels<Levels, named_rules<Rules, no_rules_given>()>, judge>>.verdict();
    } else {
        verdict =
            end_of<level_stages<text_levels<Levels, named_rules<Rules, classic>(), Symbols>, judge>>.verdict();
    }
    if (Symbols == alphabet::from_one) return verdict;
    return {verdict.reason().in_alphabet(Symbols), verdict.line(), verdict.column(),
            verdict.board_number()};
}

/// The alphabet may be left out before a budget.
template <const auto& Levels, auto Check, const auto& Rules, auto Budget>
    requires std::integral<decltype(Budget)>
constexpr text_result verdict_on_levels() {
    return verdict_on_levels<Levels, Check, Rules, alphabet::from_one, Budget>();
}

/// An error leaves no boards, so that no more errors follow.
template <const auto& Text, const auto& Rules, alphabet Symbols>
constexpr auto gather_boards() {
    constexpr int side = Rules.overlaps ? 0 : Rules.side();
    using stages = level_stages<text_levels<Text, Rules, Symbols, side>, no_check{}>;
    constexpr text_result verdict = end_of<stages>.verdict();
    static_cast<void>(require<verdict>);
    constexpr auto count = static_cast<std::size_t>(verdict ? verdict.board_number() : 0);
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array<owned_board<Rules.overlaps ? 0 : Rules.side()>, sizeof...(Index)>{
            {after<stages, Index + 1>.levels.givens()...}};
    }(std::make_index_sequence<count>{});
}

/// A literal has one board, so any other is its solution.
constexpr result validate_only_solution(const std::same_as<parsed<board>> auto& read) {
    return read.has_solution() ? as_solution(validate_solution(read.solution(), read.board()))
                               : result{};
}

/// Has no line unless the text is just the cells of a board.
template <std::size_t Size, class Entry = parsed<board>>
constexpr Entry parse_bare(const char (&text)[Size]) {
    Entry entry;
    const notation written{geometry_of(classic), alphabet::from_one};
    if (Size == 82 &&
        read_bare_into(parsed_access::board(entry), text, written) != bare_board::none)
        parsed_access::accept(entry, 1, 1);
    return entry;
}

/// Most literals need not have the reader compiled.
template <literal_text Text>
inline constexpr auto parsed_literal = [] {
    if constexpr (constexpr auto bare = parse_bare(Text.bytes); bare.line() != 0) {
        return bare;
    } else {
        return parse({Text.bytes, sizeof Text.bytes - 1});
    }
}();

}  // namespace detail

/// The first fault among many boards, with its line or its number, or a pass. Give it to `require`.
/// `Levels` is a constexpr array of boards, or a text: an array of `char` or `unsigned char`, or a
/// `std::string_view`. `Check` is any check, or a lambda of yours that takes a board and gives a
/// `result` or a `bool`. With no board at all it fails. After the rules may come an `alphabet`,
/// and then a budget for each level's search.
template <const auto& Levels, auto Check = validate, const auto& Rules = detail::no_rules_given,
          auto... AlphabetAndBudget>
inline constexpr text_result validate_levels =
    detail::verdict_on_levels<Levels, Check, Rules, AlphabetAndBudget...>();

/// The boards of a text, as a `std::array` of arrays of rows or, for overlapping grids, of
/// `sized_board`. They are not checked against the rules, but damage stops the build with its line.
template <const auto& Text, const auto& Rules = classic, alphabet Symbols = alphabet::from_one>
inline constexpr auto boards_in =
    detail::gather_boards<Text, detail::named_rules<Rules, classic>(), Symbols>();

namespace literals {

/// A classic board, parsed and validated while compiling. A fault stops the build with its reason.
template <detail::literal_text Text>
consteval board operator""_sudoku() {
    constexpr const auto& read = detail::parsed_literal<Text>;
    constexpr result clash = validate(read.board());
    constexpr text_result outcome =
        read ? text_result{clash ? detail::validate_only_solution(read) : clash, 0, 0}
             : text_result{read};
    static_cast<void>(require<outcome>);
    return read.board();
}

}  // namespace literals
SUDOKU_END

#endif
