#ifndef SUDOKU_CHECK_CHECKER_HPP
#define SUDOKU_CHECK_CHECKER_HPP

#include <sudoku/parse.hpp>

#include <optional>
#include <string>
#include <utility>

#include "../options/options.hpp"
#include "../reading/hints.hpp"
#include "../writing/illustrate.hpp"
#include "../writing/report.hpp"
#include "judge.hpp"

/// The account of an entry, and of any solution in its record.
template <class Entry, class Rules>
account examine(const Entry& entry, const Rules& rules, const options& chosen) {
    account made{origin_of(entry)};
    if (entry.has_solution() && !entry.solution_follows())
        made.found = judge_solution(entry.solution(), entry.board(), rules, chosen);
    const auto& shown = made.found.outcome.in_solution() ? entry.solution() : entry.board();
    // Most boards are valid, which is quicker to find out without a result.
    if (made.found.outcome &&
        (chosen.wanted != check::valid || !sudoku::is_valid(entry.board(), rules)))
        made.found = judge(entry.board(), rules, chosen, made.search);
    illustrate(made, entry.board(), shown, rules, chosen);
    return made;
}

/// The same for --solutions, where the answer comes first.
template <class Entry, class Board, class Rules>
account examine(const Entry& puzzle, const Board& answer, const Rules& rules,
                const options& chosen) {
    account made{
        origin_of(puzzle), 0, {}, {sudoku::validate_solution(answer, puzzle.board(), rules)}};
    const bool goes_on = made.found.outcome && chosen.wanted != check::valid;
    if (!made.found.outcome)
        made.found = explained(made.found.outcome, answer, puzzle.board(), rules, chosen);
    if (goes_on) made.found = judge(puzzle.board(), rules, chosen, made.search);
    illustrate(made, puzzle.board(), goes_on ? puzzle.board() : answer, rules, chosen);
    return made;
}

/// Takes the entries of one file in order, and pairs puzzles with their solutions.
template <class Entry, class Rules>
class checker {
public:
    checker(const Rules& rules, const options& chosen, report& out)
        : rules_(rules), chosen_(chosen), out_(out) {}

    void take(const Entry& entry) {
        if (chosen_.needs_solutions) return take_for_solutions(entry);
        if (!entry) return damaged(entry);
        // Most boards pass, and need no result.
        if (is_only_counting_ && passes(entry)) return out_.passed();
        if (chosen_.searches() && entry.is_only_board_of_record() && is_full(entry)) {
            return out_.add({origin_of(entry), 0,
                             "the only board of this record is full, so its puzzle was not found" +
                                 std::string{field_hint}});
        }
        add(entry);
    }

    /// Gives up on a puzzle that waits for its solution.
    void finish() {
        if (!waiting_) return;
        account made{origin_of(*waiting_), 0,
                     "--solutions needs a second board in this record, or a full one after it"};
        illustrate(made, waiting_->board(), waiting_->board(), rules_, chosen_);
        out_.add(std::move(made));
        waiting_.reset();
    }

private:
    bool passes(const Entry& entry) const {
        // A solution that keeps the givens shows that they are valid too.
        return entry.has_solution() && !entry.solution_follows()
                   ? sudoku::is_solution_of(entry.solution(), entry.board(), rules_)
                   : sudoku::is_valid(entry.board(), rules_);
    }

    void damaged(const Entry& entry) {
        const bool is_for_field = entry.is_in_other_field() && option_for(entry.reason()).empty();
        out_.damaged(entry,
                     is_for_field ? sentence_of(entry.reason(), chosen_).append(field_hint) : "",
                     origin_of(entry));
    }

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
            add(*waiting_, entry.board());
            return waiting_.reset();
        }
        finish();
        if (!entry) return damaged(entry);
        is_answer_next_ = entry.solution_follows();
        if (entry.has_solution()) return add(entry, entry.solution());
        waiting_ = entry;
        if (is_full(entry)) finish();
    }

    void add(const auto&... boards) {
        out_.add_later([&rules = rules_, &chosen = chosen_](
                           const auto&... given) { return examine(given..., rules, chosen); },
                       boards...);
    }

    const Rules& rules_;
    const options& chosen_;
    report& out_;
    bool is_only_counting_ = chosen_.wanted == check::valid && chosen_.print == print_style::none &&
                             !chosen_.json && !chosen_.needs_distinct;
    std::optional<Entry> waiting_;  // for a solution after it
    bool is_answer_next_ = false;   // the next entry was taken as a solution already
};

#endif
