#ifndef SUDOKU_PUZZLE_HPP
#define SUDOKU_PUZZLE_HPP

#include <sudoku/catalogue.hpp>
#include <sudoku/detail/puzzle/line_writer.hpp>
#include <sudoku/detail/text/constant_text.hpp>
#include <sudoku/detail/text/proving_walk.hpp>
#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variant_puzzle.hpp>
#include <sudoku/variants.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// Whole puzzles from ISS text, its short forms and its links. docs/puzzles.md has the formats.
SUDOKU_BEGIN

/// The puzzle in a text, or an error with its line, column and cause. An empty text is a blank 9x9.
template <std::same_as<parsed_puzzle> Parsed = parsed_puzzle>
constexpr Parsed parse_puzzle(detail::text_argument text) {
    Parsed entry;
    detail::puzzle_access::read(entry, detail::all_item_types<Parsed>(),
                                detail::without_byte_order_mark(text.text()), 0, 1);
    if (text.is_null())
        detail::puzzle_access::refuse(entry, {result{{.cause = &why::null_text}}, 0, 0});
    return entry;  // NOLINT(clang-analyzer-core.StackAddressEscape): it views only the text
}

/// Calls `write(char)` for each character of the same puzzle as one line of ISS items. A text that
/// `parse_puzzle` refuses may be cut short.
template <std::invocable<char> Write>
constexpr void write_puzzle_line(detail::text_argument text, Write&& write) {
    detail::line_writer<Write> line{write};
    detail::send_puzzle(detail::without_byte_order_mark(text.text()), line);
    line.finish();
}

/// `validate_solution` for the solution that a catalogue gives with a puzzle, unless there is none.
template <std::same_as<parsed_puzzle> Entry>
constexpr result validate_attached_solution(const Entry& entry) {
    if (!entry.has_solution()) return {};
    return detail::as_solution(
        validate_solution(entry.solution(), entry.puzzle().givens(), entry.puzzle().rules()));
}

namespace detail {

/// Reads a line of a catalogue in each stage.
template <const auto& Text>
struct catalogue_walk {
    struct progress {
        catalogue_rows rows{text_in<Text>()};
        text_result verdict{result{{.cause = &why::no_puzzle}}, 1, 1};
        bool is_over = false;
        parsed_puzzle entry;

        constexpr progress() = default;

        constexpr explicit progress(const progress* before)
            : rows(before->rows), verdict(before->verdict) {
            const catalogue_row row = rows.next(true);
            if (!row.text.empty()) {
                puzzle_access::read_row(entry, all_item_types<progress>(), row);
                puzzle_access::forget_text(entry);
                verdict = {entry.reason(), entry.line(), entry ? 0 : entry.column(),
                           verdict.board_number() + 1};
            }
            is_over = row.text.empty() || !entry;
        }
    };

    static constexpr progress start{};
    static constexpr progress step(const progress& before) { return progress{&before}; }

    template <std::size_t Count>
    struct level {
        static constexpr bool exists = !after<catalogue_walk, Count>.is_over;
        static constexpr const auto& givens() {
            return after<catalogue_walk, Count>.entry.puzzle().givens();
        }
        static constexpr const auto& rules() {
            return after<catalogue_walk, Count>.entry.puzzle().rules();
        }
        static constexpr result judge_solution() {
            return validate_attached_solution(after<catalogue_walk, Count>.entry);
        }
    };
};

/// A check that needs no more than one stage.
template <auto Check>
struct in_one_stage {
    template <class Source>
    static constexpr result in_stages() {
        return apply_check(Check, Source::givens(), Source::rules());
    }
};

template <auto Check>
using staged_check =
    std::conditional_t<searching_check<decltype(Check)>, decltype(Check), in_one_stage<Check>>;

template <literal_text Text>
inline constexpr auto parsed_puzzle_literal = parse_puzzle({Text.bytes, sizeof Text.bytes - 1});

}  // namespace detail

/// The first fault among the puzzles of a catalogue, with its line, or a pass. Give it to
/// `require`. `Text` is as for `validate_levels`. `Check` is any check, or a lambda of yours that
/// takes givens and rules. With no puzzle at all it fails.
template <const auto& Text, auto Check = validate>
inline constexpr text_result validate_puzzles =
    detail::end_of<detail::proving_walk<detail::catalogue_walk<Text>, detail::staged_check<Check>>>.verdict;

namespace literals {

/// A puzzle, parsed and validated while compiling, in just the room that it needs. It has
/// `givens()` and `rules()`. A fault stops the build with its reason.
template <detail::literal_text Text>
consteval auto operator""_puzzle() {
    constexpr const parsed_puzzle& read = detail::parsed_puzzle_literal<Text>;
    constexpr const variant_puzzle& whole = read.puzzle();
    constexpr text_result outcome =
        read ? text_result{validate(whole.givens(), whole.rules()), 0, 0} : text_result{read};
    static_cast<void>(require<outcome>);
    constexpr int side = read ? whole.rules().side() : 9;
    constexpr auto code_size = static_cast<std::size_t>(added_to(whole.rules()).code_size);
    constexpr auto table_size = static_cast<std::size_t>(added_to(whole.rules()).table_size);
    return detail::held_puzzle<detail::owned_board<side>, side, code_size, table_size>{
        whole, std::in_place};
}

}  // namespace literals

SUDOKU_END

#endif
