#ifndef SUDOKU_CHECK_CALLS_HPP
#define SUDOKU_CHECK_CALLS_HPP

#include <sudoku/check/arguments.hpp>
#include <sudoku/check/validator.hpp>
#include <sudoku/core/result.hpp>
#include <sudoku/core/usage.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// The types of the checks that validate.hpp declares. Each admits its arguments, runs the
// validator, and answers with a `bool` or a `result`. A call that fits no overload lands on the
// deleted one of `why::usage`, whose type says what to write.
SUDOKU_BEGIN_DETAIL

/// What is told of the faults, for each kind of answer.
constexpr stop_at_once listener_for(bool& /*answer*/) { return {}; }
constexpr keep_first<result> listener_for(result& answer) { return {&answer}; }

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
        Answer answer{};
        bool passes = false;
        if constexpr (Goal == goal::valid) {
            passes = check_valid<Fast>(admit<Rules>(board), rules_for(board, rules),
                                       listener_for(answer));
        } else {
            passes = check_solved<Fast>(admit<Rules>(board), rules_for(board, rules),
                                        listener_for(answer));
        }
        if constexpr (std::same_as<Answer, bool>) answer = passes;
        return answer;
    }

    template <class Filled, class Puzzle, any_rule_set Rules = usual_rules>
        requires(Goal == goal::solution)
    [[nodiscard]] constexpr Answer operator()(const Filled& filled, const Puzzle& puzzle,
                                              const Rules& rules = {}) const {
        Answer answer{};
        const bool passes = on_two_boards(filled, puzzle, rules, [&](const auto&... admitted) {
            return check_solution<Fast>(admitted..., listener_for(answer));
        });
        if constexpr (std::same_as<Answer, bool>) answer = passes;
        return answer;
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
