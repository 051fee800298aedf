#ifndef SUDOKU_PUZZLE_HPP
#define SUDOKU_PUZZLE_HPP

#include <sudoku/iss/catalogue.hpp>
#include <sudoku/iss/sections.hpp>
#include <sudoku/iss/speller.hpp>
#include <sudoku/iss/variant_puzzle.hpp>
#include <sudoku/moves.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/text/levels.hpp>
#include <sudoku/text/source.hpp>
#include <sudoku/variants.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <utility>

// Whole puzzles from ISS text, its short forms and its links. docs/puzzles.md has the formats.
SUDOKU_BEGIN

/// The puzzle in a text, or an error with its line, column and cause. An empty text is a blank 9x9.
template <std::same_as<parsed_puzzle> Parsed = parsed_puzzle>
constexpr Parsed parse_puzzle(detail::text_argument text) {
    Parsed entry;
    detail::puzzle_access::read(entry, detail::all_item_types<Parsed>(),
                                {detail::without_byte_order_mark(text.text()), {1, 1}, {}});
    if (text.is_null())
        detail::puzzle_access::refuse(entry, {result{{.cause = &why::null_text}}, 0, 0});
    return entry;  // NOLINT(clang-analyzer-core.StackAddressEscape): it views only the text
}

/// The same for what a reader of boards has found, with its name and its solution.
template <std::same_as<puzzle_record> Record, class Parsed = parsed_puzzle>
constexpr Parsed parse_puzzle(const Record& record) {
    Parsed entry;
    detail::puzzle_access::read_record(entry, detail::all_item_types<Record>(), record);
    return entry;  // NOLINT(clang-analyzer-core.StackAddressEscape): it views only the text
}

/// Calls `write(char)` for each character of the same puzzle as one line of ISS items. A text that
/// `parse_puzzle` refuses may be cut short.
template <std::invocable<char> Write>
constexpr void write_puzzle_line(detail::text_argument text, Write&& write) {
    detail::line_writer<Write> line{write};
    detail::send_puzzle(detail::without_byte_order_mark(text.text()), {}, line);
    line.finish();
}

/// The same for a puzzle, with each rule in one normal form. If ISS text cannot say it, the result
/// says why, and nothing is written.
template <class Board, int Side, std::size_t CodeSize, std::size_t TableSize,
          std::invocable<char> Write>
constexpr result write_puzzle_line(
    const detail::held_puzzle<Board, Side, CodeSize, TableSize>& puzzle, Write&& write) {
    return detail::spell_puzzle(puzzle, [&](char letter) { write(letter); });
}

/// `validate_solution` for the solution that a catalogue gives with a puzzle, unless there is none.
template <std::same_as<parsed_puzzle> Entry>
constexpr result validate_attached_solution(const Entry& entry) {
    if (!entry.has_solution()) return {};
    return detail::as_solution(
        validate_solution(entry.solution(), entry.puzzle().givens(), entry.puzzle().rules()));
}

namespace detail {

/// It is cut between characters, and holds no control byte.
constexpr why::level_name shortened(std::string_view name) {
    why::level_name made;
    name.copy(made.text, why::level_name::capacity);
    const std::size_t size = cut_to_fit(made.text, name.size(), why::level_name::capacity);
    for (std::size_t at = 0; at < why::level_name::capacity; ++at) {
        char& byte = made.text[at];
        if ((byte & 0xE0) == 0 || byte == '\x7F') byte = '?';
        if (at >= size) byte = '\0';
    }
    return made;
}

/// The verdict on a catalogue, with the name of the puzzle at fault.
class named_result : public text_result {
public:
    constexpr named_result(const text_result& verdict, const why::level_name& name)
        : text_result(verdict), name_(verdict ? why::level_name{} : name) {}

    constexpr std::string_view name() const { return name_.text; }
    constexpr sudoku::message message() const { return message_on(name()); }

private:
    why::level_name name_;
};

/// The puzzles of a constant catalogue, for `level_stages`.
template <const auto& Text, class Source = borrowed_text>
struct catalogue_levels {
    static constexpr text_result none{result{{.cause = &why::no_puzzle}}, 1, 1};

    // With no parameter, Clang would compile every rule for all who include this.
    puzzle_reader<Source> puzzles{Source{text_in<Text>()}};
    why::level_name name{};

    constexpr bool next() {
        if (!puzzles.next()) return false;
        name = shortened(puzzles.current().name());
        puzzle_access::forget_text_in(puzzles);
        return true;
    }

    constexpr const text_result& reading() const { return puzzles.current(); }
    constexpr const auto& givens() const { return puzzles.current().puzzle().givens(); }
    constexpr const auto& rules() const { return puzzles.current().puzzle().rules(); }
    constexpr result check_solution() const {
        return validate_attached_solution(puzzles.current());
    }
};

/// Gives any check a constant of its own, for reading a puzzle may take most of the step limit.
template <auto Check>
struct check_apart {
    static constexpr bool has_stages = true;

    template <class Level>
    static constexpr result in_stages() {
        if constexpr (staged_check<decltype(Check)>) {
            return decltype(Check)::template in_stages<Level>();
        } else {
            return apply_check(Check, Level::givens(), Level::rules());
        }
    }
};

template <const auto& Text, auto Check>
constexpr named_result verdict_on_puzzles() {
    const auto& last = end_of<level_stages<catalogue_levels<Text>, check_apart<Check>{}>>;
    return {last.verdict(), last.levels.name};
}

template <literal_text Text>
inline constexpr auto parsed_puzzle_literal = parse_puzzle({Text.bytes, sizeof Text.bytes - 1});

}  // namespace detail

/// The first fault among the puzzles of a catalogue, with its line and `name()`, or a pass. Give it
/// to `require`. `Text` is as for `validate_levels`. `Check` is any check, or a lambda of yours
/// that takes givens and rules. With no puzzle at all it fails. Last may come a budget for each
/// puzzle's search.
template <const auto& Text, auto Check = validate, std::integral auto... Budget>
inline constexpr auto validate_puzzles =
    detail::verdict_on_puzzles<Text, detail::with_budget<Check, Budget...>()>();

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
