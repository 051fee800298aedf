#ifndef SUDOKU_SOLUTIONS_HPP
#define SUDOKU_SOLUTIONS_HPP

#include <sudoku/detail/board/owned_board.hpp>
#include <sudoku/detail/search/proofs.hpp>
#include <sudoku/solution_count.hpp>
#include <sudoku/validate.hpp>

#include <cstdint>
#include <type_traits>

SUDOKU_BEGIN

/// The steps that a search may take unless told otherwise. A step is about one look at one cell.
inline constexpr std::int64_t default_budget = 1'000'000'000;

namespace detail {

template <class Board, class Rules>
constexpr auto count_up_to(std::int64_t limit, const Board& puzzle, const Rules& rules,
                           std::int64_t budget) {
    solution_count<owned_board<Rules::fixed_side>> counted{count_status::bad_input, 0, {}, {}};
    const keep_first note{&counted.reason};
    const int side = rules.side();
    if (limit < 1) {
        note(finding{.cause = &why::limit_below_one, .found = limit}, no_cells{});
        return counted;
    }
    if (!can_be_read(puzzle, rules, note) || !has_sound_cells(puzzle, side, note)) return counted;
    counted.status = count_status::exact;
    if (!check_valid(puzzle, rules, note)) return counted;
    with_givens(puzzle, rules, [&](const std::uint8_t* givens, std::uint8_t* solution) {
        tally found{.limit = limit, .steps_left = budget < 0 ? 0 : budget, .first = solution};
        search(givens, rules, found);
        counted.count = found.count;
        if (found.count > 0) {
            write_symbols(counted.first, side,
                          [&](int index) { return symbol_of(solution[index]); });
        }
        if (found.count == limit) {
            counted.status = count_status::at_limit;
        } else if (found.is_spent()) {
            counted.status = count_status::undecided;
            report_undecided(budget, note);
        }
    });
    return counted;
}

struct count_check {
    template <class Board, any_rule_set Rules = usual_rules>
    constexpr auto operator()(const Board& puzzle, number auto limit,
                              const Rules& rules = {}) const {
        return (*this)(puzzle, limit, rules, default_budget);
    }
    template <class Board, any_rule_set Rules>
    constexpr auto operator()(const Board& puzzle, number auto limit, const Rules& rules,
                              number auto budget) const {
        return count_up_to(clamp_to<std::int64_t>(limit), admit<Rules>(puzzle),
                           rules_for(puzzle, rules), clamp_to<std::int64_t>(budget));
    }
};

template <class Answer, proof Wanted>
class proof_check {
public:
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
            return check_proof(Wanted, admit<Rules>(puzzle), rules_for(puzzle, rules), budget,
                               visit);
        });
    }
};

}  // namespace detail

/// `count_solutions(puzzle, limit, rules, budget)`, the last two optional: a `solution_count`.
/// Clashing givens give an exact 0.
inline constexpr detail::count_check count_solutions{};

/// `has_unique_solution(puzzle)`: valid, and proved to have exactly one solution. False means "not
/// proved"; `validate_unique(puzzle, rules, budget)` says why.
inline constexpr detail::proof_check<bool, detail::proof::unique> has_unique_solution{};
inline constexpr detail::proof_check<result, detail::proof::unique> validate_unique{};

/// `is_minimal(puzzle)`: unique, and no given can go.
inline constexpr detail::proof_check<bool, detail::proof::minimal> is_minimal{};
inline constexpr detail::proof_check<result, detail::proof::minimal> validate_minimal{};

SUDOKU_END

#endif
