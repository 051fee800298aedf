#ifndef SUDOKU_SEARCH_CLUE_FINDINGS_HPP
#define SUDOKU_SEARCH_CLUE_FINDINGS_HPP

#include <sudoku/check/validator.hpp>
#include <sudoku/rules/rule_info.hpp>
#include <sudoku/search/clues.hpp>

#include <cstdint>

// The findings about clues, with the numbers that would mend them.
SUDOKU_BEGIN_DETAIL

/// How the added rule at this place first fails on a solution. One about the whole board has no
/// number to mend, and takes long to check.
template <class Rules>
constexpr result failure_of_rule(const Rules& rules, int place, const std::uint8_t* solution,
                                 bool checks_whole_board = false) {
    result failure;
    const keep_first note{&failure};
    judge_of_constraints visitor{rules, board_judge<keep_first<result>>{solution, note}};
    visitor.skips_generated = !checks_whole_board;
    all_rules(added_to(rules), [&](const auto& listed) {
        if (place-- > 0) return true;
        const auto& one = resolved(listed, rules);
        if (visitor.enter(one)) one.constraints(visitor.geometry, adder<check_visitor>{visitor});
        return false;
    });
    return failure;
}

/// What to say of a rule: if its failure has no numbers, a wrong sum, or another wrong number.
struct wording {
    const reason* plain;
    const reason* of_sum = plain;
    const reason* of_number = plain;
};

inline constexpr wording mended_alone{&why::rule_could_go, &why::sum_could_change,
                                      &why::number_could_change};
inline constexpr wording mended_in_pair{&why::pair_could_go, &why::pair_sum_could_change,
                                        &why::pair_number_could_change};
inline constexpr wording broken_by_solution{&why::solution_breaks_rule, &why::solution_changes_sum,
                                            &why::solution_changes_number};

/// The numbers of a failure in one part of a rule are not those of the rule.
template <class Rules>
constexpr result finding_on_rule(const Rules& rules, int place, const wording& words,
                                 const result& failure = {}) {
    result made;
    describe_rules(rules, place, [&](rule_info& one) {
        finding facts{.cause = words.plain};
        const bool is_sum = failure.code() == why::wrong_sum.code;
        if ((is_sum || failure.code() == why::wrong_number.code) &&
            set_of(failure.cells()) == set_of(one.cells())) {
            facts = facts_of(failure);
            facts.cause = is_sum ? words.of_sum : words.of_number;
        }
        facts.rule = data_of(one).name;
        facts.index = data_of(one).index;
        record(made, facts, one.cells().empty() ? failure.cells() : one.cells());
        return false;
    });
    return made;
}

constexpr finding naming_also(const rule_data& other, finding facts) {
    facts.phrase = other.name;
    facts.other_number = static_cast<std::uint16_t>(other.index + 1);
    return facts;
}

template <class Rules>
constexpr result finding_on_pair(const Rules& rules, int place, int other_place,
                                 const std::uint8_t* solution) {
    result made =
        finding_on_rule(rules, place, mended_in_pair, failure_of_rule(rules, place, solution));
    describe_rules(rules, other_place, [&](rule_info& other) {
        made = result{naming_also(data_of(other), facts_of(made)), made.cells()};
        return false;
    });
    return made;
}

template <class Rules>
constexpr result finding_on_odd_cell(const Rules& rules, const odd_cell& odd, bool is_mend) {
    const reason& shared = is_mend ? why::shared_cell : why::suspect_shared_cell;
    const reason& stray = is_mend ? why::stray_cell : why::suspect_stray_cell;
    finding facts = facts_of(finding_on_rule(rules, odd.place, {odd.is_shared ? &shared : &stray}));
    int place = 0;
    describe_rules(rules, 0, [&](rule_info& other) {
        const bool has_it = place++ != odd.place && data_of(other).look == rule_look::cage &&
                            set_of(other.cells()).contains(odd.at);
        if (has_it && odd.is_shared) facts = naming_also(data_of(other), facts);
        return odd.is_shared && !has_it;
    });
    return result{facts, few_cells{odd.at}};
}

/// With a mend, `solution` is the one that it leaves.
template <class Rules>
constexpr result finding_on_clue(const Rules& rules, const clue_sieve& sieve, int clue,
                                 clue_role role, const std::uint8_t* solution) {
    using enum clue_role;
    if constexpr (Rules::can_add_rules) {
        if (const int place = clue - rules.rows() * rules.columns(); place >= 0) {
            if (role >= mistyped_suspect)
                return finding_on_odd_cell(rules, *sieve.odd.in(place), role == mistyped_mend);
            if (role == mend)
                return finding_on_rule(rules, place, mended_alone,
                                       failure_of_rule(rules, place, solution));
            return finding_on_rule(rules, place,
                                   {role == needless ? &why::needless_rule : &why::suspect_rule});
        }
    }
    const finding facts{.cause = role == needless  ? &why::needless_given
                                 : role == suspect ? &why::suspect_given
                                                   : &why::given_could_change,
                        .digit = sieve.given(clue),
                        .expected = role == mend ? lowest(sieve.mends) : 0,
                        .digits = role == mend ? sieve.mends : 0};
    return result{facts, few_cells{cell_at(clue, rules.columns())}};
}

SUDOKU_END

#endif
