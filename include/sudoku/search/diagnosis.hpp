#ifndef SUDOKU_SEARCH_DIAGNOSIS_HPP
#define SUDOKU_SEARCH_DIAGNOSIS_HPP

#include <sudoku/search/clue_findings.hpp>
#include <sudoku/search/proofs.hpp>

#include <cstddef>
#include <cstdint>

// Tells a setter what is wrong with a draft: which clues may be the mistake, which cells are still
// open, or which clues are not needed.
SUDOKU_BEGIN_DETAIL

// The lists. Each gives false if the budget cut it short.

/// For a puzzle that has no solution without any one clue.
template <class Rules, class Search, class Visit>
constexpr bool list_pairs(const Rules& rules, clue_sieve& sieve, Search& search,
                          search_boards boards, const Visit& visit) {
    bool is_wanted = true;
    const int area = rules.rows() * rules.columns();
    for (int one = 0; is_wanted && sieve.has_seen_every_clue() && sieve.go_without(one); ++one) {
        sieve.go_on(search, boards, [&](int clue, clue_role role) {
            is_wanted = role != clue_role::mend ||
                        (visit(finding_on_pair(rules, one, clue - area, boards.first)) &&
                         visit(finding_on_pair(rules, clue - area, one, boards.first)));
            return is_wanted;
        });
    }
    return sieve.has_seen_every_clue() || !is_wanted;
}

/// The clues that a sieve has told of.
struct told_clues {
    result first{};
    int count = 0;

    constexpr bool is_empty() const { return bool{first}; }

    /// A mistyped clue is told twice, and counts once.
    constexpr void count_one(clue_role role) {
        if (role < clue_role::mistyped_suspect) ++count;
    }

    /// "No solution", with the first suspect, if there is one.
    constexpr finding as_verdict(bool are_all) const {
        if (is_empty())
            return {.cause = are_all ? &why::no_solution_and_no_single_mend : &why::no_solution};
        finding facts = facts_of(first);
        // The visitor may have stopped before it was counted.
        facts.suspects = static_cast<std::uint16_t>(count < 1 ? 1 : clamp_to<std::int16_t>(count));
        facts.has_all_suspects = are_all;
        return facts;
    }
};

/// For each cell, the digits that it has had in a solution.
template <int Span, int Digits>
struct seen_memory {
    digit_bits digits[std::size_t{Span} * Span]{};

    constexpr digit_bits* borrow() { return digits; }
};

/// Most drafts have so few solutions that all can be listed. Else each digit that no solution has
/// shown yet gets a search of its own.
template <class Search, class Visit>
constexpr bool list_open_cells(Search& search, search_boards boards, board_size size,
                               std::int64_t steps, const Visit& visit) {
    constexpr int few_solutions = 64;
    tally found{.limit = 0, .steps_left = steps};
    const auto solve = [&](int limit) {
        found = {.limit = limit, .steps_left = found.steps_left};
        search.restart();
        return !found.is_spent() && search.go_on(boards, found);
    };
    if (!solve(few_solutions)) return false;
    const bool has_seen_all = found.count < few_solutions;

    for (int index = 0; index < size.area(); ++index) {
        std::uint8_t& given = boards.givens[index];
        const digit_bits& seen = boards.seen[index];
        digit_bits untried =
            has_seen_all || given != 0 ? 0 : search.candidates(boards.givens, index);
        for (; (untried &= ~seen) != 0; untried &= untried - 1) {
            given = static_cast<std::uint8_t>(lowest(untried));
            if (!solve(1)) return false;
        }
        // A cell that is not open is as good as a given, and shortens the searches to come.
        given = static_cast<std::uint8_t>(is_single(seen) ? lowest(seen) : 0);
        if (given == 0 && !visit(result{{.cause = &why::open_cell, .digits = seen},
                                        few_cells{cell_at(index, size.columns)}})) {
            break;
        }
    }
    return true;
}

/// `find_suspects` looks only for single suspects, and names the first in its verdict.
enum class diagnosis : std::uint8_t { suspects, whole };

/// Goes on from a proof of uniqueness.
template <class Board, class Rules, class Search, class Visit>
constexpr bool list_clues(diagnosis wanted, const Board& puzzle, const Rules& rules, Search& search,
                          search_boards boards, const tally& proved, result& verdict,
                          const Visit& visit) {
    clue_sieve sieve{puzzle, rules, proved.count, proved.steps_left};
    told_clues told;
    bool is_wanted = true;
    sieve.go_on(search, boards, [&](int clue, clue_role role) {
        const result one = finding_on_clue(rules, sieve, clue, role, boards.first);
        if (told.is_empty()) told.first = one;
        told.count_one(role);
        is_wanted = visit(one);
        return is_wanted;
    });
    if (wanted == diagnosis::suspects) {
        record(verdict, told.as_verdict(is_wanted && sieve.has_seen_every_clue()),
               told.first.cells());
    } else if constexpr (Rules::can_add_rules) {
        if (proved.count == 0 && told.is_empty())
            return list_pairs(rules, sieve, search, boards, visit);
    }
    return sieve.has_seen_every_clue() || !is_wanted;
}

/// `diagnose` and `find_suspects`.
template <fast_path Fast, class Board, class Rules, class Visit>
constexpr result diagnosis_of(diagnosis wanted, const Board& puzzle, const Rules& rules,
                              std::int64_t budget, const Visit& visit) {
    result verdict;
    const auto list = [&](auto& search, search_boards boards, const tally& proved) {
        note_steps(verdict, steps_taken(budget, proved));
        if (wanted == diagnosis::suspects && (proved.count != 0 || proved.is_spent())) return;
        const auto open_cells = [&](digit_bits* seen) {
            return list_open_cells(search, {boards.givens, boards.first, seen},
                                   {rules.rows(), rules.columns()}, proved.steps_left, visit);
        };
        const bool is_complete =
            !proved.is_spent() && (proved.count < 2 ? list_clues(wanted, puzzle, rules, search,
                                                                 boards, proved, verdict, visit)
                                                    : with_scratch<seen_memory>(rules, open_cells));
        if (!is_complete) visit(result{{.cause = &why::unfinished_list, .expected = budget}});
    };
    // The list may have given the verdict already.
    const auto keep = [&](const finding& facts, const auto& cells) {
        return verdict && keep_first{&verdict}(facts, cells);
    };
    check_proof<Fast>(proof::unique, puzzle, rules, budget, keep, list);
    return verdict;
}

/// `diagnose_solution`, for an answer that fails.
template <class Answer, class Puzzle, class Rules, class Visit>
constexpr void list_broken_clues(const Answer& answer, const Puzzle& puzzle, const Rules& rules,
                                 const Visit& visit) {
    if (!can_be_read(answer, rules, stop_at_once{}) || !has_size(puzzle, rules, stop_at_once{}) ||
        !has_sound_cells(puzzle, geometry_of(rules), stop_at_once{}))
        return;
    with_digits(rules, [&](std::uint8_t* digits) {
        const auto on_given = [&](cell at, auto value) {
            const finding facts{.cause = &why::solution_changes_given,
                                .digit = digit_of(value),
                                .expected = digits[index_of(at, rules.columns())]};
            return facts.digit == 0 || facts.expected == 0 || facts.digit == facts.expected ||
                   visit(result{facts, few_cells{at}});
        };
        int place = 0;
        const auto on_rule = [&](const auto& /*rule*/) {
            const result failure = failure_of_rule(rules, place++, digits, true);
            return failure || visit(finding_on_rule(rules, place - 1, broken_by_solution, failure));
        };
        if (!scan(answer, rule_set{layout_of(rules)}, false, digits, stop_at_once{}) ||
            !for_each_cell(puzzle, geometry_of(rules), on_given))
            return;
        if constexpr (Rules::can_add_rules) all_rules(added_to(rules), on_rule);
    });
}

/// A task for `search_stages`, after a proof has found no solution: the first suspect, and how many
/// there are.
template <class Source, std::int64_t StepsLeft>
class first_suspect : public clue_sieve {
public:
    constexpr first_suspect() : clue_sieve(Source::givens(), Source::rules(), 0, StepsLeft) {}

    template <class Search>
    constexpr bool go_on(Search& search, search_boards boards) {
        return clue_sieve::go_on(search, boards, [&](int clue, clue_role role) {
            tries_digits = false;  // the others are only counted
            if (told_.is_empty())
                told_.first = finding_on_clue(Source::rules(), *this, clue, role, boards.first);
            told_.count_one(role);
            return true;
        });
    }

    template <class Visit>
    constexpr bool report(const Visit& visit) const {
        return visit(told_.as_verdict(has_seen_every_clue()), told_.first.cells());
    }

private:
    told_clues told_;
};

SUDOKU_END

#endif
