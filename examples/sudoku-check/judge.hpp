#ifndef SUDOKU_CHECK_JUDGE_HPP
#define SUDOKU_CHECK_JUDGE_HPP

#include <sudoku/solutions.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "options.hpp"
#include "report.hpp"

// Runs the chosen check on one board.

/// `validate_unique` or one of its kin, opened up to show the steps and the solution.
template <class Board, class Rules>
sudoku::result searched(sudoku::detail::proof wanted, const Board& board, const Rules& rules,
                        const options& chosen, search_record& record) {
    using namespace sudoku::detail;
    sudoku::result outcome;
    const auto inspect = [&](const tally& found, const std::uint8_t* first) {
        record.steps = steps_in(chosen.budget) - std::max<std::int64_t>(found.steps_left, 0);
        if (wanted != proof::unique || !outcome || !chosen.shows_solutions()) return;
        Board solution{};
        write_digits(solution, rules, first);
        record.solution = line_of(solution, rules, chosen.symbols);
    };
    check_proof<fast_search>(wanted, board, rules, chosen.budget, keep_first{&outcome}, inspect);
    return outcome;
}

template <class Board, class Rules>
sudoku::result outcome_of(const Board& board, const Rules& rules, const options& chosen,
                          search_record& record) {
    using enum sudoku::detail::proof;
    if (chosen.wanted == check::valid) return sudoku::validate(board, rules);
    if (chosen.wanted == check::solved) return sudoku::validate_solved(board, rules);
    if (chosen.wanted == check::unique) return searched(unique, board, rules, chosen, record);
    // The other two searches do not end on the only solution.
    if (chosen.shows_solutions()) static_cast<void>(searched(unique, board, rules, chosen, record));
    return searched(chosen.wanted == check::minimal ? minimal : solvable, board, rules, chosen,
                    record);
}

template <class Board, class Rules>
verdict diagnosed(const Board& board, const Rules& rules, const options& chosen) {
    std::vector<sudoku::result> findings;
    const auto keep = [&](const sudoku::result& one) { findings.push_back(one); };
    verdict found{sudoku::diagnose(board, keep, rules, chosen.budget)};
    found.findings = std::move(findings);
    return found;
}

/// Adds to "no solution" what a failed proof would. --explain lists the suspects below it.
inline void name_first_suspect(verdict& found, const options& chosen) {
    const std::string plain = sentence_of(found.outcome, chosen);
    if (found.findings.empty()) {
        found.cause = plain + ", and no change to a single given or rule mends it";
        return;
    }
    const bool is_cut = found.findings.back().kind() == sudoku::fault::undecided;
    const std::size_t count = found.findings.size() - (is_cut ? 1 : 0);
    if (count == 0 || chosen.explains) return;
    found.outcome = found.findings.front();
    found.cause = plain + "; suspect 1 of " + (is_cut ? "at least " : "") + std::to_string(count) +
                  ": " + sentence_of(found.outcome, chosen);
}

template <class Board, class Rules>
verdict judge(const Board& board, const Rules& rules, const options& chosen,
              search_record& record) {
    verdict found;
    const bool lists_findings = chosen.explains && !chosen.quiet;
    if (!lists_findings || chosen.shows_solutions()) found = {outcome_of(board, rules, chosen, record)};
    if (lists_findings) found = diagnosed(board, rules, chosen);
    if (chosen.quiet || found.outcome.kind() != sudoku::fault::no_solution) return found;
    if (!lists_findings) found.findings = diagnosed(board, rules, chosen).findings;
    name_first_suspect(found, chosen);
    return found;
}

#endif
