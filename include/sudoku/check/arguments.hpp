#ifndef SUDOKU_CHECK_ARGUMENTS_HPP
#define SUDOKU_CHECK_ARGUMENTS_HPP

#include <sudoku/core/board_traits.hpp>
#include <sudoku/rules/rule_set.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

// Every check passes its arguments through here, to get its rule set and to refuse, with one plain
// sentence, a board whose type cannot be right.
SUDOKU_BEGIN_DETAIL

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
        if (side == 0) return refusal::none;
        if (!is_side(side)) return refusal::not_square;
        if (!can_have_side<Board>(side)) return side == 9 ? refusal::not_nine : refusal::other_side;
        return has_usual_boxes(side) ? refusal::none : refusal::prime_side;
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

SUDOKU_END

#endif
