#ifndef SUDOKU_CHECK_PUZZLE_VERDICT_HPP
#define SUDOKU_CHECK_PUZZLE_VERDICT_HPP

#include "../options/options.hpp"
#include "account.hpp"
#include "judge.hpp"

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>

/// What a file has of a puzzle besides its givens and rules.
struct attachments : origin {
    std::string items{};  // its line as it was written, if it was ISS text and that is needed
    std::optional<sudoku::sized_board> solution{};
    std::optional<sudoku::sized_board> progress{};  // the givens and a player's digits
    bool may_lack_digits = false;                   // in its solution, as f-puzzles allows
};

inline bool is_full(const sudoku::sized_board& cells) {
    return std::ranges::all_of(cells,
                               [](const auto& row) { return std::ranges::count(row, '.') == 0; });
}

/// Judges one whole puzzle by the chosen check.
class puzzle_judge {
public:
    puzzle_judge(const sudoku::variant_puzzle& level, const attachments& attached,
                 const options& chosen)
        : attached_(attached), givens_(level.givens()), rules_(level.rules()), chosen_(chosen) {}

    verdict decide(search_record& record) {
        verdict found = under_read_rules(record);
        if (!attached_.has_unread_rules) return found;

        // Unread rules can only take solutions away. If there are several, any may be gone.
        const bool needs_one_solution =
            chosen_.wanted == check::solved || chosen_.wanted == check::solvable;
        const bool is_borne_out = attached_.solution && is_full(*attached_.solution);
        if (found.outcome && needs_one_solution && !is_borne_out) {
            found = {sudoku::validate_unique(givens_, rules_, chosen_.budget)};
            record.steps = found.outcome.steps();
        }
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
    verdict under_read_rules(search_record& record) {
        if (verdict found = attached_.solution ? without_search(*attached_.solution) : verdict{};
            !found.outcome)
            return found;
        const bool is_played = attached_.progress && chosen_.wanted == check::solved;
        verdict asked =
            is_played ? about(*attached_.progress,
                              {sudoku::validate_solution(*attached_.progress, givens_, rules_)})
                      : judge(givens_, rules_, chosen_, record);
        // A wrong solution is surely a fault, which several solutions under unread rules are not.
        const bool is_in_doubt =
            attached_.has_unread_rules && asked.outcome.kind() == sudoku::fault::multiple_solutions;
        if (!attached_.solution || (!asked.outcome && !is_in_doubt)) return asked;
        const verdict answered = judge_the_rest(*attached_.solution);
        return answered.outcome ? asked : answered;
    }

    verdict without_search(const sudoku::sized_board& solution) {
        const sudoku::result outcome = sudoku::validate_solution(solution, givens_, rules_);
        if (!outcome && chosen_.needs_solutions)
            return about(solution, explained(outcome, solution, givens_, rules_, chosen_));
        if (outcome || (outcome.kind() == sudoku::fault::empty_cell && attached_.may_lack_digits))
            return {};
        const verdict found = judge_solution(solution, givens_, rules_, chosen_);
        return found.outcome.in_solution() ? about(solution, found) : found;
    }

    /// The digits that a solution lacks, and those of a player.
    verdict judge_the_rest(const sudoku::sized_board& solution) {
        sudoku::result outcome;
        if (!is_full(solution))
            outcome = sudoku::validate_solvable(solution, rules_, chosen_.budget);
        if (outcome.kind() == sudoku::fault::no_solution)
            return about(solution,
                         {outcome, "the digits that its solution gives cannot be completed"});
        if (!outcome)
            return about(solution,
                         {outcome, std::string{"in the solution, "} + outcome.message().c_str()});
        if (!attached_.progress || !is_full(*attached_.progress)) return {};

        outcome = sudoku::validate_solution(*attached_.progress, solution, rules_);
        if (outcome.kind() != sudoku::fault::changed_given)
            return outcome ? verdict{} : about(*attached_.progress, {outcome});
        std::ostringstream cause;
        cause << "the player has " << outcome.digit() << " in " << outcome.cells()[0]
              << ", but the solution has " << outcome.expected();
        return about(*attached_.progress, {outcome, cause.str()});
    }

    verdict about(const sudoku::sized_board& board, verdict found) {
        if (!found.outcome) shown_ = &board;
        return found;
    }

    const attachments& attached_;
    const sudoku::sized_board& givens_;
    const sudoku::variant_puzzle::rules_type& rules_;
    const options& chosen_;
    const sudoku::sized_board* shown_ = &givens_;
};

#endif
