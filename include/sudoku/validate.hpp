#ifndef SUDOKU_VALIDATE_HPP
#define SUDOKU_VALIDATE_HPP

#include <sudoku/board.hpp>
#include <sudoku/cell_set.hpp>
#include <sudoku/detail/check/arguments.hpp>
#include <sudoku/detail/check/checks.hpp>
#include <sudoku/detail/classic/tuned_check.hpp>
#include <sudoku/detail/report/usage.hpp>
#include <sudoku/require.hpp>
#include <sudoku/result.hpp>
#include <sudoku/rule_set.hpp>

// The checks are objects, so that they can be passed to algorithms. Each takes an optional rule
// set last. Bad input never passes: a `bool` form gives false, and a `validate` form says why.
SUDOKU_BEGIN
namespace detail {

/// Runs a check for the `Answer` wanted of it: a bare `bool`, or a `result` with the first fault.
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

template <class Answer>
struct valid_check
    : why::usage<why::advice{"sudoku: pass (board) or (board, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr Answer operator()(const Board& board, const Rules& rules = {}) const {
        return answer_of<Answer>([&](const auto& visit) {
            return check_valid<tuned_check>(admit<Rules>(board), rules_for(board, rules), visit);
        });
    }
};

template <class Answer>
struct solved_check
    : why::usage<why::advice{"sudoku: pass (board) or (board, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr Answer operator()(const Board& board, const Rules& rules = {}) const {
        return answer_of<Answer>([&](const auto& visit) {
            return check_solved<tuned_check>(admit<Rules>(board), rules_for(board, rules), visit);
        });
    }
};

template <class Answer>
struct solution_check
    : why::usage<why::advice{
          "sudoku: pass (answer, puzzle) or (answer, puzzle, rules)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Filled, class Puzzle, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr Answer operator()(const Filled& answer, const Puzzle& puzzle,
                                              const Rules& rules = {}) const {
        return answer_of<Answer>([&](const auto& visit) {
            return on_two_boards(answer, puzzle, rules, [&](const auto&... admitted) {
                return check_solution<tuned_check>(admitted..., visit);
            });
        });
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
                return next + static_cast<std::ptrdiff_t>(run_kernel_on_many<value_in<one_board>>(
                                  bytes, static_cast<std::size_t>(std::ranges::size(boards))));
            }
        }
        while (next != end && valid_check<bool>{}(*next, rules)) ++next;
        return next;
    }
};

}  // namespace detail

/// `is_valid(board)`: no filled cell breaks a rule. An empty board is valid, and so is one that
/// cannot be completed.
inline constexpr detail::valid_check<bool> is_valid{};
inline constexpr detail::valid_check<result> validate{};

/// `is_solved(board)`: valid and full.
inline constexpr detail::solved_check<bool> is_solved{};
inline constexpr detail::solved_check<result> validate_solved{};

/// `is_solution_of(answer, puzzle)`: the answer is solved and keeps every given.
inline constexpr detail::solution_check<bool> is_solution_of{};
inline constexpr detail::solution_check<result> validate_solution{};

/// `find_invalid(boards)`: an iterator to the first board of a range that is not valid, or its end.
inline constexpr detail::find_invalid_call find_invalid{};

SUDOKU_END

#endif
