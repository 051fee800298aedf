#ifndef SUDOKU_SOLUTIONS_HPP
#define SUDOKU_SOLUTIONS_HPP

#include <sudoku/detail/classic/tuned_search.hpp>
#include <sudoku/detail/search/proofs.hpp>
#include <sudoku/solution_count.hpp>
#include <sudoku/validate.hpp>

#include <cstdint>
#include <type_traits>

SUDOKU_BEGIN

/// The steps that a search may take unless told otherwise. A step is about one look at one cell.
inline constexpr std::int64_t default_budget = 1'000'000'000;

namespace detail {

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
        return count_up_to<tuned_search>(clamp_to<std::int64_t>(limit), admit<Rules>(puzzle),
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

private:
    template <class Board, class Rules>
    static constexpr Answer within(std::int64_t budget, const Board& puzzle, const Rules& rules) {
        return answer_of<Answer>([&](const auto& visit) {
            return check_proof<tuned_search>(Wanted, admit<Rules>(puzzle), rules_for(puzzle, rules),
                                             budget, visit);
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

SUDOKU_END

#endif
