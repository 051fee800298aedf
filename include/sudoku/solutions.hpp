#ifndef SUDOKU_SOLUTIONS_HPP
#define SUDOKU_SOLUTIONS_HPP

#include <sudoku/classic/fast_search.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/search/diagnosis.hpp>
#include <sudoku/search/proofs.hpp>
#include <sudoku/search/tally.hpp>
#include <sudoku/validate.hpp>

#include <cstdint>
#include <type_traits>

// Whether a puzzle is solvable, unique or minimal, and how many solutions it has. The work is done
// in search/proofs.hpp, which picks the classic search or the general one.
SUDOKU_BEGIN

/// The steps that a search may take unless told otherwise. A step takes a few nanoseconds.
inline constexpr std::int64_t default_budget = 1'000'000'000;

/// The same for a proof while compiling, where it is a minute or two.
inline constexpr std::int64_t default_proof_budget = 4'400'000;

namespace detail {

template <const auto& Givens, const auto& Rules>
struct named_puzzle {
    static constexpr const auto& givens() {
        return admit<std::remove_cvref_t<decltype(Rules)>>(Givens);
    }
    static constexpr decltype(auto) rules() { return rules_for(Givens, Rules); }
};

template <class T>
concept whole_puzzle = requires(const T& level) { level.givens(), level.rules(); };

/// A whole puzzle brings its own rules, unless others are named.
template <const auto& Level, const auto& Rules>
    requires whole_puzzle<std::remove_cvref_t<decltype(Level)>>
struct named_puzzle<Level, Rules> {
    static constexpr const auto& givens() { return Level.givens(); }
    static constexpr const auto& rules() {
        if constexpr (std::same_as<decltype(Rules), const usual_rules&>) {
            return Level.rules();
        } else {
            return Rules;
        }
    }
};

/// The puzzle may be named again in place of its rules.
template <const auto& Givens, const auto& Rules>
struct proof_source : named_puzzle<Givens, named_rules<Rules, no_rules_given>()> {};
template <const auto& Level>
    requires whole_puzzle<std::remove_cvref_t<decltype(Level)>>
struct proof_source<Level, Level> : named_puzzle<Level, no_rules_given> {};

template <class Source, class Task>
inline constexpr const auto& in_the_end = end_of<search_stages<fast_search, Source, Task>>;

/// Only a proof that finds no solution compiles the search for suspects.
template <proof Wanted, class Source, std::int64_t Budget>
constexpr result prove() {
    constexpr const auto& proved = in_the_end<Source, proof_task<Wanted, Source, Budget>>;
    if constexpr (proved.verdict.kind() == fault::no_solution) {
        return in_the_end<Source, first_suspect<Source, proved.made.found.steps_left>>.verdict;
    } else if constexpr (proved.verdict.kind() == fault::undecided &&
                         Budget >= default_proof_budget) {
        return result{{.cause = &why::needs_sudoku_check_or_a_larger_budget, .expected = Budget}};
    } else {
        return proved.verdict;
    }
}

/// What follows the puzzle in a proof: its rules, or at once the budget.
template <class Rules>
struct rules_or_budget {
    const Rules* rules = &no_rules_given;
    std::int64_t budget = default_proof_budget;

    constexpr rules_or_budget(const Rules& named) : rules(&named) {}
    constexpr rules_or_budget(number auto steps) : budget(clamp_to<std::int64_t>(steps)) {}
};

template <class Given>
rules_or_budget(const Given&)
    -> rules_or_budget<std::conditional_t<number<Given>, usual_rules, Given>>;

struct count_check : why::usage<why::advice{"sudoku: pass (puzzle, limit), (puzzle, limit, rules) "
                                            "or (puzzle, limit, rules, budget)" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    constexpr auto operator()(const Board& puzzle, number auto limit,
                              const Rules& rules = {}) const {
        return (*this)(puzzle, limit, rules, default_budget);
    }
    template <class Board, any_rule_set Rules>
    constexpr auto operator()(const Board& puzzle, number auto limit, const Rules& rules,
                              number auto budget) const {
        return count_up_to<fast_search>(clamp_to<std::int64_t>(limit), admit<Rules>(puzzle),
                                        rules_for(puzzle, rules), clamp_to<std::int64_t>(budget));
    }
};

template <class Answer, proof Wanted>
class proof_check
    : public why::usage<why::advice{"sudoku: pass (puzzle), (puzzle, rules) or, to a validate_ "
                                    "form, (puzzle, rules, budget)" SUDOKU_RULE_SETS}> {
public:
    using usage::operator();

    template <class Board, any_rule_set Rules = usual_rules>
    [[nodiscard]] constexpr Answer operator()(const Board& puzzle, const Rules& rules = {}) const {
        return within(default_budget, puzzle, rules);
    }
    template <class Board, any_rule_set Rules>
        requires std::is_same_v<Answer, result>
    [[nodiscard]] constexpr Answer operator()(const Board& puzzle, const Rules& rules,
                                              number auto budget) const {
        return within(clamp_to<std::int64_t>(budget), puzzle, rules);
    }

    static constexpr bool has_stages = true;

    /// A `bool` form gives no reason, but "undecided" must not read as a fault of the level.
    static constexpr result as_answered(const result& verdict) {
        const bool is_kept =
            std::is_same_v<Answer, result> || verdict || verdict.kind() == fault::undecided;
        return is_kept ? verdict : result{{.cause = &why::check_failed}};
    }

    /// For `validate_levels`. Most levels need no stages, which cost more than a short search.
    template <class Source, std::int64_t Budget = default_proof_budget>
    static constexpr result in_stages() {
        constexpr result brief =
            proof_check<result, Wanted>{}(Source::givens(), Source::rules(),
                                          Budget < steps_in_a_stage ? 0 : steps_in_a_stage / 2);
        if constexpr (brief.kind() == fault::undecided || brief.kind() == fault::no_solution) {
            return as_answered(prove<Wanted, Source, Budget>());
        } else {
            return as_answered(brief);
        }
    }

private:
    template <class Board, class Rules>
    static constexpr Answer within(std::int64_t budget, const Board& puzzle, const Rules& rules) {
        std::int64_t steps = 0;
        auto answer = answer_of<Answer>([&](const auto& visit) {
            return check_proof<fast_search>(
                Wanted, admit<Rules>(puzzle), rules_for(puzzle, rules), budget, visit,
                [&](auto& /*search*/, search_boards /*boards*/, const tally& found) {
                    steps = steps_taken(budget, found);
                });
        });
        if constexpr (std::is_same_v<Answer, result>) note_steps(answer, steps);
        return answer;
    }
};

template <diagnosis Wanted>
struct diagnosis_check
    : why::usage<why::advice{
          "sudoku: pass (puzzle, visit), (puzzle, visit, rules) or (puzzle, "
          "visit, rules, budget), where visit takes a result" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Board, std::invocable<const result&> Visit, any_rule_set Rules = usual_rules>
    constexpr result operator()(const Board& puzzle, Visit&& visit, const Rules& rules = {}) const {
        return (*this)(puzzle, visit, rules, default_budget);
    }
    template <class Board, std::invocable<const result&> Visit, any_rule_set Rules>
    constexpr result operator()(const Board& puzzle, Visit&& visit, const Rules& rules,
                                number auto budget) const {
        return diagnosis_of<fast_search>(Wanted, admit<Rules>(puzzle), rules_for(puzzle, rules),
                                         clamp_to<std::int64_t>(budget),
                                         [&](const result& one) { return wants_more(visit, one); });
    }
};

struct solution_diagnosis_check
    : why::usage<why::advice{"sudoku: pass (answer, puzzle, visit) or (answer, puzzle, visit, "
                             "rules), where visit takes a result" SUDOKU_RULE_SETS}> {
    using usage::operator();

    template <class Answer, class Puzzle, std::invocable<const result&> Visit,
              any_rule_set Rules = usual_rules>
    constexpr result operator()(const Answer& answer, const Puzzle& puzzle, Visit&& visit,
                                const Rules& rules = {}) const {
        return on_two_boards(answer, puzzle, rules, [&](const auto&... admitted) {
            const result verdict = as_solution(validate_solution(admitted...));
            if (!verdict)
                list_broken_clues(admitted...,
                                  [&](const result& one) { return wants_more(visit, one); });
            return verdict;
        });
    }
};

}  // namespace detail

/// `count_solutions(puzzle, limit, rules, budget)`, the last two optional: a `solution_count`.
/// Clashing givens give an exact 0.
inline constexpr detail::count_check count_solutions{};

/// `is_solvable(puzzle)`: valid, and proved to have a solution.
inline constexpr detail::proof_check<bool, detail::proof::solvable> is_solvable{};
inline constexpr detail::proof_check<result, detail::proof::solvable> validate_solvable{};

/// `has_unique_solution(puzzle)`: valid, and proved to have exactly one solution. False means "not
/// proved"; `validate_unique(puzzle, rules, budget)` says why.
inline constexpr detail::proof_check<bool, detail::proof::unique> has_unique_solution{};
inline constexpr detail::proof_check<result, detail::proof::unique> validate_unique{};

/// `is_minimal(puzzle)`: unique, and no given can go.
inline constexpr detail::proof_check<bool, detail::proof::minimal> is_minimal{};
inline constexpr detail::proof_check<result, detail::proof::minimal> validate_minimal{};

/// `diagnose(puzzle, visit, rules, budget)`, the last two optional: `validate_unique`'s verdict. It
/// also calls `visit(result)` for each finding: the suspects of a puzzle with no solution, the open
/// cells of one with several, or the needless clues of one with one. False from `visit` stops it.
inline constexpr detail::diagnosis_check<detail::diagnosis::whole> diagnose{};

/// The same for single suspects only. Its verdict names the first, as `prove_unique` does.
inline constexpr detail::diagnosis_check<detail::diagnosis::suspects> find_suspects{};

/// `diagnose_solution(answer, puzzle, visit, rules)`: `validate_solution`'s verdict. If the answer
/// is a sound grid, it also calls `visit(result)` for each given and rule that it breaks.
inline constexpr detail::solution_diagnosis_check diagnose_solution{};

/// `validate_unique(Givens, Rules, Budget)` while compiling, free of the compiler's step limit. The
/// first two are named constants, and either of the last two may be left out. A whole puzzle stands
/// for both. Give it to `require`.
template <const auto& Givens, detail::rules_or_budget Rules = detail::no_rules_given,
          std::int64_t Budget = Rules.budget>
inline constexpr result prove_unique =
    detail::prove<detail::proof::unique, detail::proof_source<Givens, *Rules.rules>, Budget>();

/// The same for `validate_minimal`.
template <const auto& Givens, detail::rules_or_budget Rules = detail::no_rules_given,
          std::int64_t Budget = Rules.budget>
inline constexpr result prove_minimal =
    detail::prove<detail::proof::minimal, detail::proof_source<Givens, *Rules.rules>, Budget>();

SUDOKU_END

#endif
