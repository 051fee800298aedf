#ifndef SUDOKU_CHECK_PUZZLE_VERDICT_HPP
#define SUDOKU_CHECK_PUZZLE_VERDICT_HPP

#include "judge.hpp"
#include "options.hpp"
#include "report.hpp"

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>

/// A puzzle, and what its file has besides the rules.
struct whole_puzzle {
    const sudoku::variant_puzzle& level;
    std::optional<sudoku::sized_board> solution{};
    std::optional<sudoku::sized_board> progress{};  // the givens and a player's digits
    bool may_lack_digits = false;                   // in its solution, as f-puzzles allows
    bool has_unread_rules = false;
};

inline bool is_full(const sudoku::sized_board& cells) {
    return std::ranges::all_of(cells,
                               [](const auto& row) { return std::ranges::count(row, '.') == 0; });
}

/// Judges one whole puzzle by the chosen check.
class puzzle_judge {
public:
    puzzle_judge(const whole_puzzle& puzzle, const options& chosen)
        : puzzle_(puzzle),
          givens_(puzzle.level.givens()),
          rules_(puzzle.level.rules()),
          chosen_(chosen) {}

    verdict decide() {
        verdict found = under_read_rules();
        if (!puzzle_.has_unread_rules || chosen_.ignores_unread) return found;

        // Unread rules can only take solutions away. If there are several, any may be gone.
        const bool needs_one_solution =
            chosen_.wanted == check::solved || chosen_.wanted == check::solvable;
        const bool is_borne_out = puzzle_.solution && is_full(*puzzle_.solution);
        if (found.outcome && needs_one_solution && !is_borne_out)
            found = {sudoku::validate_unique(givens_, rules_, chosen_.budget)};
        if (found.outcome) return found;
        found.cause = "under the rules that were read, " +
                      (found.cause.empty() ? found.outcome.message().c_str() : found.cause);
        if (found.outcome.kind() == sudoku::fault::multiple_solutions) {
            found.fault = "unread_rules";
            found.cause += "; what was not read may settle it";
        }
        return found;
    }

    /// The board that the verdict is about.
    const sudoku::sized_board& shown() const { return *shown_; }

private:
    verdict under_read_rules() {
        if (chosen_.needs_solutions && puzzle_.solution) {
            const sudoku::result outcome =
                sudoku::validate_solution(*puzzle_.solution, givens_, rules_);
            if (!outcome) return about(*puzzle_.solution, {outcome});
        }
        const bool is_played = puzzle_.progress && chosen_.wanted == check::solved;
        verdict asked = is_played
                            ? about(*puzzle_.progress,
                                    {sudoku::validate_solution(*puzzle_.progress, givens_, rules_)})
                            : judge(givens_, rules_, chosen_);
        // A wrong solution is surely a fault, which several solutions under unread rules are not.
        const bool is_in_doubt =
            puzzle_.has_unread_rules && asked.outcome.kind() == sudoku::fault::multiple_solutions;
        if (!puzzle_.solution || (!asked.outcome && !is_in_doubt)) return asked;
        const verdict answered = judge_solution(*puzzle_.solution);
        return answered.outcome ? asked : answered;
    }

    verdict judge_solution(const sudoku::sized_board& solution) {
        sudoku::result outcome = sudoku::validate_solution(solution, givens_, rules_);
        if (outcome.kind() == sudoku::fault::empty_cell && puzzle_.may_lack_digits)
            outcome = sudoku::validate_solvable(solution, rules_, chosen_.budget);
        if (outcome.kind() == sudoku::fault::no_solution)
            return about(solution,
                         {outcome, "the digits that its solution gives cannot be completed"});
        if (!outcome)
            return about(solution,
                         {outcome, std::string{"in the solution, "} + outcome.message().c_str()});
        if (!puzzle_.progress || !is_full(*puzzle_.progress)) return {};

        outcome = sudoku::validate_solution(*puzzle_.progress, solution, rules_);
        if (outcome.kind() != sudoku::fault::changed_given)
            return outcome ? verdict{} : about(*puzzle_.progress, {outcome});
        std::ostringstream cause;
        cause << "the player has " << outcome.digit() << " in " << outcome.cells()[0]
              << ", but the solution has " << outcome.expected();
        return about(*puzzle_.progress, {outcome, cause.str()});
    }

    verdict about(const sudoku::sized_board& board, verdict found) {
        if (!found.outcome) shown_ = &board;
        return found;
    }

    const whole_puzzle& puzzle_;
    const sudoku::sized_board& givens_;
    const sudoku::variant_puzzle::rules_type& rules_;
    const options& chosen_;
    const sudoku::sized_board* shown_ = &givens_;
};

#endif
