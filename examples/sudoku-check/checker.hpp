#ifndef SUDOKU_CHECK_CHECKER_HPP
#define SUDOKU_CHECK_CHECKER_HPP

#include <sudoku/parse.hpp>

#include <iostream>
#include <optional>
#include <string>
#include <utility>

#include "illustrate.hpp"
#include "judge.hpp"
#include "options.hpp"
#include "report.hpp"

/// Checks the entries of one file, in order.
template <class Entry, class Rules>
class checker {
public:
    checker(const Rules& rules, const options& chosen, report& out)
        : rules_(rules), chosen_(chosen), out_(out) {}

    void take(const Entry& entry) {
        if (chosen_.needs_solutions) return take_for_solutions(entry);
        if (!entry) return out_.damaged(entry);
        // Most boards pass, and need no result.
        if (is_only_counting_ && !entry.has_solution() && sudoku::is_valid(entry.board(), rules_)) {
            out_.passed();
            return;
        }
        const verdict found = judge(entry.board(), rules_, chosen_);
        if (found.outcome && entry.has_solution()) {
            const sudoku::result answered = sudoku::validate_attached_solution(entry, rules_);
            if (!answered) return conclude(entry, {answered}, entry.solution());
        }
        conclude(entry, found, entry.board());
    }

    /// Gives up on a puzzle that waits for its solution.
    void finish() {
        if (!waiting_) return;
        const Entry& puzzle = *waiting_;
        print(puzzle);
        out_.trouble(puzzle.line(),
                     "--solutions needs a second board in this record, or a full one after it");
        waiting_.reset();
    }

private:
    bool is_full(const Entry& entry) const {
        for (sudoku::cell at{}; const auto& row : entry.board()) {
            for (at.column = 0; const char symbol : row) {
                if (symbol == '.' && rules_.has_cell(at)) return false;
                ++at.column;
            }
            ++at.row;
        }
        return true;
    }

    void take_for_solutions(const Entry& entry) {
        if (std::exchange(is_answer_next_, false)) return;
        if (waiting_ && entry && !entry.has_solution() && is_full(entry)) {
            solve(*waiting_, entry.board());
            return waiting_.reset();
        }
        finish();
        if (!entry) return out_.damaged(entry);
        is_answer_next_ = entry.solution_follows();
        if (entry.has_solution()) return solve(entry, entry.solution());
        waiting_ = entry;
        if (is_full(entry)) finish();
    }

    void solve(const Entry& puzzle, const auto& answer) {
        const sudoku::result outcome = sudoku::validate_solution(answer, puzzle.board(), rules_);
        if (!outcome || chosen_.wanted == check::valid) return conclude(puzzle, {outcome}, answer);
        conclude(puzzle, judge(puzzle.board(), rules_, chosen_), puzzle.board());
    }

    /// Prints the board if that is wanted, and gives it as a line if that is.
    std::string print(const Entry& entry) {
        std::string line;
        if (chosen_.print == print_style::none) return line;
        out_.clear_progress();
        if (chosen_.print == print_style::grid) {
            out_.print_grid(entry.board(), rules_);
        } else if (chosen_.print == print_style::line) {
            line = line_of(entry.board(), rules_, chosen_.symbols);
            if (!chosen_.json) std::cout << line << '\n';
        }
        return line;
    }

    void conclude(const Entry& entry, const verdict& found, const auto& shown) {
        out_.checked(entry.line(), found, print(entry));
        illustrate(entry.line(), found, entry.board(), shown, rules_, chosen_, out_);
    }

    const Rules& rules_;
    const options& chosen_;
    report& out_;
    bool is_only_counting_ =
        chosen_.wanted == check::valid && chosen_.print == print_style::none && !chosen_.json;
    std::optional<Entry> waiting_;  // for a solution after it
    bool is_answer_next_ = false;   // the next entry was taken as a solution already
};

#endif
