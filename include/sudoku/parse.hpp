#ifndef SUDOKU_PARSE_HPP
#define SUDOKU_PARSE_HPP

#include <sudoku/levels.hpp>
#include <sudoku/parsed.hpp>
#include <sudoku/reader.hpp>
#include <sudoku/validate.hpp>

#include <cstddef>
#include <string_view>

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

namespace detail {

/// A literal has one board, so any other is its solution.
constexpr result validate_only_solution(const std::same_as<parsed<board>> auto& read) {
    return read.has_solution() ? as_solution(validate_solution(read.solution(), read.board()))
                               : result{};
}

template <literal_text Text>
inline constexpr parsed<board> parsed_literal = parse({Text.bytes, sizeof Text.bytes - 1});

}  // namespace detail

namespace literals {

/// A classic board, parsed and validated while compiling. A fault stops the build with its reason.
template <detail::literal_text Text>
consteval board operator""_sudoku() {
    constexpr const parsed<board>& read = detail::parsed_literal<Text>;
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
