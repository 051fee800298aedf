#ifndef SUDOKU_SEARCH_DIAGNOSIS_HPP
#define SUDOKU_SEARCH_DIAGNOSIS_HPP

#include <sudoku/rules/rule_info.hpp>
#include <sudoku/search/clues.hpp>
#include <sudoku/search/proofs.hpp>

#include <cstddef>
#include <cstdint>

// Tells a setter what is wrong with a draft: which clues may be the mistake, which cells are still
// open, or which clues are not needed.
SUDOKU_BEGIN_DETAIL

// Findings about clues.

/// How the added rule at this place first fails on a solution.
template <class Rules>
constexpr result failure_of_rule(const Rules& rules, int place, const std::uint8_t* solution) {
    result failure;
    const keep_first note{&failure};
    judge_of_constraints visitor{rules, board_judge<keep_first<result>>{solution, note}};
    visitor.skips_generated = true;  // they have no number to mend
    all_rules(added_to(rules), [&](const auto& listed) {
        if (place-- > 0) return true;
        const auto& one = resolved(listed, rules);
        if (visitor.enter(one)) one.constraints(visitor.geometry, adder<check_visitor>{visitor});
        return false;
    });
    return failure;
}

template <class Rules>
constexpr result finding_on_rule(const Rules& rules, int place, clue_role role,
                                 const std::uint8_t* solution) {
    finding facts{.cause = role == clue_role::needless  ? &why::needless_rule
                           : role == clue_role::suspect ? &why::suspect_rule
                                                        : &why::rule_could_go};
    const result failure =
        role == clue_role::mend ? failure_of_rule(rules, place, solution) : result{};
    const bool is_sum = failure.code() == why::wrong_sum.code;
    if (is_sum || failure.code() == why::wrong_number.code) {
        facts = facts_of(failure);
        facts.cause = is_sum ? &why::sum_could_change : &why::number_could_change;
    }
    result made;
    describe_rules(rules, place, [&](rule_info& one) {
        facts.rule = data_of(one).name;
        facts.index = data_of(one).index;
        made = result{facts, one.cells()};
        return false;
    });
    return made;
}

template <class Rules>
constexpr result finding_on_clue(const Rules& rules, const clue_sieve& sieve, int clue,
                                 clue_role role, const std::uint8_t* solution) {
    const int area = rules.rows() * rules.columns();
    if constexpr (Rules::can_add_rules) {
        if (clue >= area) return finding_on_rule(rules, clue - area, role, solution);
    }
    const finding facts{.cause = role == clue_role::needless  ? &why::needless_given
                                 : role == clue_role::suspect ? &why::suspect_given
                                                              : &why::given_could_change,
                        .digit = sieve.given(clue),
                        .expected = role == clue_role::mend ? solution[clue] : 0};
    return result{facts, few_cells{cell_at(clue, rules.columns())}};
}

// The lists. Each gives false if the budget cut it short.

template <class Board, class Rules, class Search, class Visit>
constexpr bool list_clues(const Board& puzzle, const Rules& rules, Search& search,
                          search_boards boards, const tally& proved, const Visit& visit) {
    clue_sieve sieve{puzzle, rules, proved.count, proved.steps_left};
    bool is_wanted = true;
    sieve.go_on(search, boards, [&](int clue, clue_role role) {
        is_wanted = visit(finding_on_clue(rules, sieve, clue, role, boards.first));
        return is_wanted;
    });
    return sieve.has_seen_every_clue() || !is_wanted;
}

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

/// The sequel to a proof of uniqueness.
template <class Board, class Rules, class Search, class Visit>
constexpr void list_findings(const Board& puzzle, const Rules& rules, std::int64_t budget,
                             Search& search, search_boards boards, const tally& proved,
                             const Visit& visit) {
    const auto open_cells = [&](digit_bits* seen) {
        return list_open_cells(search, {boards.givens, boards.first, seen},
                               {rules.rows(), rules.columns()}, proved.steps_left, visit);
    };
    const bool is_complete =
        !proved.is_spent() &&
        (proved.count < 2 ? list_clues(puzzle, rules, search, boards, proved, visit)
                          : with_scratch<seen_memory>(rules, open_cells));
    if (!is_complete) visit(result{{.cause = &why::unfinished_list, .expected = budget}});
}

/// `diagnose`.
template <fast_path Fast, class Board, class Rules, class Visit>
constexpr result diagnosis_of(const Board& puzzle, const Rules& rules, std::int64_t budget,
                              const Visit& visit) {
    result verdict;
    check_proof<Fast>(proof::unique, puzzle, rules, budget, keep_first{&verdict},
                      [&](auto& search, search_boards boards, const tally& proved) {
                          note_steps(verdict, steps_taken(budget, proved));
                          list_findings(puzzle, rules, budget, search, boards, proved, visit);
                      });
    return verdict;
}

/// "No solution", with the first of so many suspects, if there are any.
constexpr finding as_first_of(int count, bool are_all, const result& first) {
    if (count == 0)
        return {.cause = are_all ? &why::no_solution_and_no_single_mend : &why::no_solution};
    finding facts = facts_of(first);
    facts.suspects = count;
    facts.has_all_suspects = are_all;
    return facts;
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
            if (count_++ == 0)
                first_ = finding_on_clue(Source::rules(), *this, clue, role, boards.first);
            return true;
        });
    }

    template <class Visit>
    constexpr bool report(const Visit& visit) const {
        return visit(as_first_of(count_, has_seen_every_clue(), first_), first_.cells());
    }

private:
    result first_{};
    int count_ = 0;
};

SUDOKU_END

#endif
