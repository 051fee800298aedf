#ifndef SUDOKU_DETAIL_TEXT_PROVING_WALK_HPP
#define SUDOKU_DETAIL_TEXT_PROVING_WALK_HPP

#include <sudoku/detail/base/stages.hpp>
#include <sudoku/detail/text/reasons.hpp>
#include <sudoku/parsed.hpp>

#include <concepts>
#include <cstddef>

// Judges what has been read from a text, be it boards or whole puzzles.
SUDOKU_BEGIN_DETAIL

constexpr result as_solution(const result& outcome) {
    if (outcome || outcome.in_puzzle()) return outcome;
    finding facts = facts_of(outcome);
    facts.about = why::subject::solution;
    return result{facts, outcome.cells()};
}

template <class Answer>
constexpr result as_result(const Answer& answer) {
    if constexpr (std::same_as<Answer, result>) {
        return answer;
    } else {
        return answer ? result{} : result{{.cause = &why::check_failed}};
    }
}

struct no_check {};

/// One of ours, which has `in_stages`.
template <class Check>
concept searching_check = Check::is_a_search;

template <class Check, class Board, class Rules>
constexpr result apply_check(const Check& judge, const Board& level, const Rules& rules) {
    if constexpr (std::same_as<Check, no_check>) {
        return {};
    } else if constexpr (std::invocable<const Check&, const Board&, const Rules&>) {
        return as_result(judge(level, rules));
    } else {
        return as_result(judge(level));
    }
}

/// Follows a walk that only reads, and gives each of its levels as many stages as the search needs.
template <class Reading, class Check>
struct proving_walk {
    struct progress {
        text_result verdict;
        bool is_over;
    };

    static constexpr progress start{Reading::start.verdict, Reading::start.is_over};

    template <std::size_t Count>
    static constexpr progress stage() {
        using level = typename Reading::template level<Count>;
        const auto& read = after<Reading, Count>;
        if constexpr (level::exists) {
            constexpr result proved = as_result(Check::template in_stages<level>());
            const result outcome = proved ? level::judge_solution() : proved;
            return {{outcome, read.verdict.line(), 0, read.verdict.board_number()},
                    read.is_over || !outcome};
        } else {
            return {read.verdict, true};
        }
    }
};

template <class Reading, class Check, std::size_t Count>
inline constexpr
    typename proving_walk<Reading, Check>::progress after<proving_walk<Reading, Check>, Count> =
        proving_walk<Reading, Check>::template stage<Count>();
template <class Reading, class Check>
inline constexpr
    typename proving_walk<Reading, Check>::progress after<proving_walk<Reading, Check>, 0> =
        proving_walk<Reading, Check>::start;

SUDOKU_END

#endif
