#ifndef SUDOKU_CHECK_CALLS_HPP
#define SUDOKU_CHECK_CALLS_HPP

#include <sudoku/check/validator.hpp>
#include <sudoku/core/board_traits.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/rule_set.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// From a call of a check to the validator, and back to an answer.
SUDOKU_BEGIN_DETAIL

// Every check passes its arguments through here, to get its rule set and to refuse, with one plain
// sentence, a board whose type cannot be right.

/// The side that the types alone give, or 0 if it is a run-time value.
template <class Rules, class Board>
constexpr int side_in_types() {
    if constexpr (!std::same_as<Rules, usual_rules>) {
        return Rules::fixed_side;
    } else if constexpr (fixed_board<Board>) {
        return clamp_to<int>(side_of<Board>);
    } else {
        return is_view<Board> ? 0 : 9;
    }
}

enum class refusal : std::uint8_t {
    none,
    parse_result,
    whole_puzzle,
    view_cells,
    cell_type,
    loose_text,
    not_square,
    prime_side,
    side_of_ten,
    not_nine,
    other_side
};

template <class Board>
constexpr refusal refusal_of_type() {
    if (requires(const Board& read) { read.board(), read.has_solution(); }) {
        return refusal::parse_result;
    }
    if (
        requires(const Board& level) { level.givens(); } ||
        requires(const Board& read) { read.puzzle(); }) {
        return refusal::whole_puzzle;
    }
    return is_view<Board> ? refusal::view_cells : refusal::cell_type;
}

template <class Rules, class Board>
constexpr refusal refusal_of_side(int side) {
    if (!is_side(side)) return refusal::not_square;
    if (!can_have_side<Board>(side)) return side == 9 ? refusal::not_nine : refusal::other_side;
    if (side == 10 && std::same_as<Rules, usual_rules>) return refusal::side_of_ten;
    return has_usual_boxes(side) ? refusal::none : refusal::prime_side;
}

template <class Rules, class Board, class Sizing>
constexpr refusal refusal_of() {
    if constexpr (!board_like<Board>) {
        return refusal_of_type<Board>();
    } else if constexpr (Rules::overlaps) {
        return refusal::none;
    } else {
        constexpr int side = side_in_types<Rules, Sizing>();
        if constexpr (side == 0 || fixed_board<Board> || char_array<Board>) {
            if (!can_be_square<Board>()) {
                return char_array<Board> ? refusal::loose_text : refusal::not_square;
            }
        }
        return side == 0 ? refusal::none : refusal_of_side<Rules, Board>(side);
    }
}

template <refusal Why>
struct refuse {
    // clang-format off
    static_assert(Why != refusal::parse_result, "sudoku: this is what parse gives, not a board; test it, then pass its .board()");
    static_assert(Why != refusal::whole_puzzle, "sudoku: this is a whole puzzle, not a board; pass its .givens() and its .rules(), which for parse_puzzle are in .puzzle()");
    static_assert(Why != refusal::view_cells, "sudoku: a view's function must return a char or an integer; cast what it returns, or specialise sudoku::cell_traits for it");
    static_assert(Why != refusal::cell_type, "sudoku: a board is a sized range of cells or of rows, and a cell is a char or an integer; specialise sudoku::cell_traits for another cell, or show another board through sudoku::view");
    static_assert(Why != refusal::loose_text, "sudoku: a string that is a board has one character for each cell, 81 on 9x9; for text with spaces or line ends pass sudoku::parse(text).board()");
    static_assert(Why != refusal::not_square, "sudoku: the fixed size of this board is no square with a side of 1 to 32");
    static_assert(Why != refusal::prime_side, "sudoku: a prime side has no boxes; pass sudoku::latin(side) or sudoku::jigsaw(regions)");
    static_assert(Why != refusal::side_of_ten, "sudoku: a 10x10 array may be a 9x9 board whose rows count from 1; pass sudoku::sized(10) if its side is 10, or show a padded board through sudoku::view");
    static_assert(Why != refusal::not_nine, "sudoku: the fixed size of this board is not 9x9; for another size pass a rule set such as sudoku::sized(side), and for text with spaces or line ends pass sudoku::parse(text).board()");
    static_assert(Why != refusal::other_side, "sudoku: the two boards have different fixed sizes");
    // clang-format on
};

inline constexpr std::string_view stand_in_board;

/// The board itself. A refused one gives way to a stand-in, so that no more errors follow.
/// `Sizing` is the board that sets the side, in a check that takes two.
template <class Rules, class Board, class Sizing = Board>
constexpr const auto& admit(const Board& board) {
    constexpr refusal why = refusal_of<Rules, Board, Sizing>();
    if constexpr (why == refusal::none) {
        return board;
    } else {
        static_cast<void>(sizeof(refuse<why>));
        return stand_in_board;
    }
}

template <int Side>
inline constexpr rule_set<fixed_layout<Side>> usual_rules_of{{}};

/// The caller's rule set, or the usual one for this board.
template <class Rules, class Board>
constexpr decltype(auto) rules_for(const Board& board, const Rules& rules) {
    constexpr int side = side_in_types<Rules, Board>();
    if constexpr (!std::same_as<Rules, usual_rules>) {
        return (rules);
    } else if constexpr (is_view<Board>) {
        return sized(board.side());
    } else {
        return (usual_rules_of < has_usual_boxes(side) ? side : 9 >);
    }
}

/// Of two boards, the one that sets the side: the first, unless only the second has one of its own.
template <class First, class Second>
constexpr const auto& sizing_board(const First& first, const Second& second) {
    if constexpr (fixed_board<First> || is_view<First> ||
                  !(fixed_board<Second> || is_view<Second>)) {
        return first;
    } else {
        return second;
    }
}

/// Calls `judge(first, second, rules)` with two admitted boards and their rule set.
template <class First, class Second, class Rules, class Judge>
constexpr auto on_two_boards(const First& first, const Second& second, const Rules& rules,
                             Judge judge) {
    const auto& sizing = sizing_board(first, second);
    using sizing_type = std::remove_cvref_t<decltype(sizing)>;
    return judge(admit<Rules, First, sizing_type>(first), admit<Rules, Second, sizing_type>(second),
                 rules_for(sizing, rules));
}

// The types of the checks that validate.hpp declares. Each admits its arguments, runs the
// validator, and answers with a `bool` or a `result`. A call that fits no overload lands on the
// deleted one of `why::usage`, whose type says what to write.

/// Runs a check with the visitor that this type of answer needs.
template <std::same_as<bool> Answer, class Check>
constexpr Answer answer_of(const Check& run) {
    return run(stop_at_once{});
}
template <std::same_as<result> Answer, class Check>
constexpr Answer answer_of(const Check& run) {
    result first;
    run(keep_first{&first});
    return first;
}

enum class goal : std::uint8_t { valid, solved, solution };

template <goal Goal>
using usage_of = std::conditional_t<
    Goal == goal::solution,
    why::usage<why::advice{
        "sudoku: pass (answer, puzzle) or (answer, puzzle, rules)" SUDOKU_RULE_SETS}>,
    why::usage<why::advice{"sudoku: pass (board) or (board, rules)" SUDOKU_RULE_SETS}>>;

template <class Answer, goal Goal, fast_path Fast>
struct board_check : usage_of<Goal> {
    using usage_of<Goal>::operator();

    template <class Board, any_rule_set Rules = usual_rules>
        requires(Goal != goal::solution)
    [[nodiscard]] constexpr Answer operator()(const Board& board, const Rules& rules = {}) const {
        return answer_of<Answer>([&](const auto& visit) {
            if constexpr (Goal == goal::valid) {
                return check_valid<Fast>(admit<Rules>(board), rules_for(board, rules), visit);
            } else {
                return check_solved<Fast>(admit<Rules>(board), rules_for(board, rules), visit);
            }
        });
    }

    template <class Filled, class Puzzle, any_rule_set Rules = usual_rules>
        requires(Goal == goal::solution)
    [[nodiscard]] constexpr Answer operator()(const Filled& filled, const Puzzle& puzzle,
                                              const Rules& rules = {}) const {
        const auto judge = [](const auto& answer, const auto& givens, const auto& all) {
            return answer_of<Answer>([&](const auto& visit) {
                return check_solution<Fast>(answer, givens, all, visit);
            });
        };
        return on_two_boards(filled, puzzle, rules, judge);  // outermost, for a short error
    }
};

/// A classic board that is its 81 cells and nothing else.
template <class Board>
concept bare_classic_board =
    fixed_length<Board> && packed_board<Board, 9> &&
    extent_of<Board> == (has_rows<Board> ? 9 : 81) && sizeof(Board) == 81 * sizeof(value_in<Board>);

template <class Boards, class Rules>
concept packs_classic_boards =
    (std::same_as<Rules, usual_rules> || std::same_as<Rules, classic_rules>) &&
    std::ranges::contiguous_range<Boards> && std::ranges::sized_range<Boards> &&
    bare_classic_board<std::ranges::range_value_t<Boards>>;

template <fast_path Fast>
struct find_invalid_call
    : why::usage<why::advice{"sudoku: pass (boards) or (boards, rules), with a range that outlives "
                             "the call" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <std::ranges::borrowed_range Boards, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr auto operator()(Boards&& boards, const Rules& rules = {}) const {
        auto next = std::ranges::begin(boards);
        const auto end = std::ranges::end(boards);
        if constexpr (packs_classic_boards<Boards, Rules>) {
            using one_board = std::ranges::range_value_t<Boards>;
            if (!std::is_constant_evaluated()) {
                const auto* const bytes = reinterpret_cast<const char*>(std::ranges::data(boards));
                return next +
                       static_cast<std::ptrdiff_t>(Fast::template count_valid<value_in<one_board>>(
                           bytes, static_cast<std::size_t>(std::ranges::size(boards))));
            }
        }
        while (next != end && board_check<bool, goal::valid, Fast>{}(*next, rules)) ++next;
        return next;
    }
};

SUDOKU_END

#endif
