#ifndef SUDOKU_TEXT_LEVELS_HPP
#define SUDOKU_TEXT_LEVELS_HPP

#include <sudoku/check/calls.hpp>
#include <sudoku/classic/fast_check.hpp>
#include <sudoku/core/stages.hpp>
#include <sudoku/text/parsed.hpp>
#include <sudoku/text/reasons.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// Checks many levels while compiling, each in a stage of its own, so that each has the compiler's
// whole step limit. They come from a `Levels`, which is copied from stage to stage and has:
//
//   none              the verdict if there is no level at all
//   next()            moves to the next level; false if there is none
//   reading()         whether that could be read, and where it stands in its text
//   givens(), rules() the level
//   check_solution()  the verdict on any solution that stands with it, if one can
SUDOKU_BEGIN_DETAIL

template <class Answer>
constexpr result as_result(const Answer& answer) {
    if constexpr (std::same_as<Answer, result>) {
        return answer;
    } else {
        return answer ? result{} : result{{.cause = &why::check_failed}};
    }
}

struct no_check {};

template <class Check, class Board, class Rules>
constexpr result apply_check(const Check& judge, const Board& level, const Rules& rules) {
    if constexpr (std::invocable<const Check&, const Board&, const Rules&>) {
        return as_result(judge(level, rules));
    } else {
        return as_result(judge(level));
    }
}

/// A solution goes before the check, for it shows a wrong clue with no search. Only a fault of the
/// givens themselves outranks it.
constexpr result judge_solution([[maybe_unused]] const auto& level) {
    if constexpr (requires { level.check_solution(); }) {
        if (const result answered = level.check_solution(); !answered) {
            const result own =
                board_check<result, goal::valid, fast_check>{}(level.givens(), level.rules());
            return own ? answered : own;
        }
    }
    return {};
}

/// A check that takes constants of its own for a level, by `in_stages<Level>()`. Our searches do.
template <class Check>
concept staged_check = Check::has_stages;

/// One of our searches, with a budget for each level.
template <class Check, std::int64_t Budget>
struct budgeted_check {
    static_assert(staged_check<Check>,
                  "sudoku: a budget is for a check that searches, such as validate_unique");

    static constexpr bool has_stages = true;

    template <class Level>
    static constexpr result in_stages() {
        if constexpr (staged_check<Check>) return Check::template in_stages<Level, Budget>();
        return {};
    }
};

/// The check itself, unless a budget is given.
template <auto Check, std::integral auto... Budget>
constexpr auto with_budget() {
    static_assert(sizeof...(Budget) < 2, "sudoku: pass one budget, as the last template argument");
    if constexpr (sizeof...(Budget) == 1) {
        return budgeted_check<decltype(Check), clamp_to<std::int64_t>(Budget...)>{};
    } else {
        return Check;
    }
}

/// Each stage judges the level that the stage before it read, and then reads the next.
template <class Levels, auto Check, bool IsStaged = staged_check<decltype(Check)>>
struct level_stages {
    struct progress {
        Levels levels;
        std::int64_t count = 0;  // of the levels read
        std::int64_t line = 0;   // of the last
        result outcome{};        // of its check
        bool is_over = false;

        constexpr progress() = default;

        /// Steps in place, for copying a reader is most of what a stage costs. It judges the copy,
        /// which GCC reads more quickly than a constant.
        constexpr explicit progress(const progress* before)
            : levels(before->levels),
              count(before->count),
              line(before->line),
              outcome(count > 0 ? judge(levels) : result{}) {
            read_next();
        }

        constexpr progress(const progress& before, const result& judged)
            : levels(before.levels), count(before.count), line(before.line), outcome(judged) {
            read_next();
        }

        constexpr void read_next() {
            is_over = !outcome || !levels.next();
            if (is_over) return;
            is_over = !levels.reading();
            line = levels.reading().line();
            ++count;
        }

        constexpr text_result verdict() const {
            if (count == 0) return Levels::none;
            const text_result& read = levels.reading();
            if (read) return {outcome, line, 0, count};
            const bool is_about_rules = line == 0;
            return {read.reason(), line, read.column(), is_about_rules ? 0 : count};
        }
    };

    static constexpr result judge([[maybe_unused]] const Levels& level) {
        if constexpr (std::same_as<std::remove_cv_t<decltype(Check)>, no_check>) {
            return {};
        } else {
            const result answered = judge_solution(level);
            return answered ? apply_check(Check, level.givens(), level.rules()) : answered;
        }
    }

    static constexpr progress start{};
    static constexpr progress step(const progress& before) { return progress{&before}; }
};

/// The level that a stage has read, as constants.
template <class Stages, std::size_t Count>
struct level_after {
    static constexpr const auto& givens() { return after<Stages, Count>.levels.givens(); }
    static constexpr decltype(auto) rules() { return after<Stages, Count>.levels.rules(); }

    template <staged_check Check>
    static constexpr result judge() {
        if constexpr (Count == 0) {
            return {};
        } else if constexpr (constexpr result answered =
                                 judge_solution(after<Stages, Count>.levels);
                             !answered) {
            return answered;
        } else {
            constexpr result proved = Check::template in_stages<level_after>();
            return proved;
        }
    }
};

/// A staged check names the level by its stage, so it cannot run inside `step`.
template <class Levels, auto Check, std::size_t Count>
    requires(Count > 0)
inline constexpr
    typename level_stages<Levels, Check>::progress after<level_stages<Levels, Check, true>, Count>{
        after<level_stages<Levels, Check>, Count - 1>,
        level_after<level_stages<Levels, Check>, Count - 1>::template judge<decltype(Check)>()};

SUDOKU_END

#endif
