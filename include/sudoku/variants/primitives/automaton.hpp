#ifndef SUDOKU_VARIANTS_PRIMITIVES_AUTOMATON_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_AUTOMATON_HPP

#include <sudoku/rules/rule.hpp>
#include <sudoku/search/automata.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The test that a finite automaton accepts the digits. Outside the search it has no table, and so
// no limit on its states.
SUDOKU_BEGIN_DETAIL

/// Looks, depth first, for digits that lead to an accepting state.
class path_finder {
public:
    int steps = 0;
    digit_bits path[max_constraint_cells]{};

    /// False only if there is none. After too many steps it gives up, with every digit on its path;
    /// on full cells it never needs to.
    constexpr bool find(const any_automaton& machine, const digit_bits* options, int count) {
        steps_left_ = most_steps;
        has_dead_ends_ = false;
        if (machine.start < 0) return false;
        return count == 0 ? machine.accepts(machine.start) : find_path(machine, options, count);
    }

private:
    static constexpr int most_steps = 20'000;  // in cells that are not filled
    static constexpr int remembered = 509;     // a prime

    constexpr bool find_path(const any_automaton& machine, const digit_bits* options, int count) {
        int states[max_constraint_cells];
        digit_bits untried[max_constraint_cells];
        states[0] = machine.start;
        untried[0] = options[0];
        for (int depth = 0; depth >= 0; ++steps) {
            if (untried[depth] == 0) {
                note_dead_end(key_of(depth, states[depth]));
                --depth;
                continue;
            }
            path[depth] = untried[depth] & (0 - untried[depth]);
            untried[depth] ^= path[depth];
            if (!is_single(options[depth]) && --steps_left_ == 0) return give_up(options, count);
            const int next = machine.step(states[depth], lowest(path[depth]));
            if (next < 0) continue;
            if (depth + 1 == count) {
                if (machine.accepts(next)) return true;
            } else if (!is_dead_end(key_of(depth + 1, next))) {
                ++depth;
                states[depth] = next;
                untried[depth] = options[depth];
            }
        }
        return false;
    }

    static constexpr std::int64_t key_of(int depth, int state) {
        return std::int64_t{state} * max_constraint_cells + depth + 1;
    }
    /// A slot holds only what its place does not say of a key, from 1.
    static constexpr std::uint32_t rest_of(std::int64_t key) {
        return static_cast<std::uint32_t>(key / remembered) + 1;
    }
    constexpr bool is_dead_end(std::int64_t key) const {
        return has_dead_ends_ && dead_ends_[key % remembered] == rest_of(key);
    }
    /// Most searches meet none, and are spared clearing the table.
    constexpr void note_dead_end(std::int64_t key) {
        for (int slot = has_dead_ends_ ? remembered : 0; slot < remembered; ++slot)
            dead_ends_[slot] = 0;
        has_dead_ends_ = true;
        dead_ends_[key % remembered] = rest_of(key);
    }

    constexpr bool give_up(const digit_bits* options, int count) {
        for (int nth = 0; nth < count; ++nth) path[nth] = options[nth];
        return true;
    }

    int steps_left_ = 0;
    bool has_dead_ends_ = false;
    std::uint32_t dead_ends_[remembered];
};

/// Each path that is found supports a digit in every cell.
constexpr bool propagate_by_paths(const any_automaton& machine, domains& scope) {
    digit_bits supported[max_constraint_cells]{};
    path_finder finder;
    for (int nth = 0; nth < scope.count; ++nth) {
        digit_bits& own = scope.options[nth];
        for (digit_bits untried = own & ~supported[nth]; untried != 0; untried &= ~supported[nth]) {
            own = untried;
            scope.cost += costs::starting_a_path;
            if (!finder.find(machine, scope.options, scope.count)) break;
            for (int other = 0; other < scope.count; ++other)
                supported[other] |= finder.path[other];
        }
        own = supported[nth];
        if (own == 0) break;
    }
    scope.cost += costs::step_of_a_path * finder.steps;
    return supported[0] != 0;
}

SUDOKU_END

SUDOKU_BEGIN

namespace detail {

/// Empties each filled cell in turn, and blames it if the test then passes.
SUDOKU_COLD constexpr explanation blame_fewest(const any_test& test, filling cells) {
    digit_bits options[max_constraint_cells]{};
    for (int nth = 0; nth < cells.size(); ++nth) options[nth] = bits_of(cells)[nth];
    explanation said;
    for (int nth = cells.size() - 1; nth >= 0; --nth) {
        if (cells[nth] == 0) continue;
        options[nth] = digits_up_to(cells.side());
        if (!test.call(test, {options, cells.size(), cells.side()})) continue;
        options[nth] = bits_of(cells)[nth];
        said = said.blaming(nth);
    }
    return said;
}

}  // namespace detail

/// The test that the digits, in order, lead from the state `start` to one that `accepts(state)`.
/// A state is any `int` from 0. `step(state, digit)` gives the next, or a negative number to
/// refuse.
template <std::regular_invocable<int, int> Step, std::predicate<int> Accepts>
    requires std::convertible_to<std::invoke_result_t<const Step&, int, int>, int>
class automaton {
public:
    constexpr automaton(int start, Step step, Accepts accepts)
        : start_(start), step_(step), accepts_(accepts) {}

    constexpr bool operator()(filling cells) const {
        detail::path_finder finder;
        return finder.find({start_, step(), accepts()}, bits_of(cells), cells.size());
    }

    constexpr bool narrow(narrowing cells) const {
        return detail::propagate_by_paths({start_, step(), accepts()}, domains_of(cells));
    }

    /// Blames filled cells that fail by themselves, with none to spare.
    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        return detail::blame_fewest(detail::erase_test(*this), cells);
    }

private:
    constexpr auto step() const { return detail::erase<int(int, int)>(step_); }
    constexpr auto accepts() const { return detail::erase<bool(int)>(accepts_); }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<automaton> /*exactly*/,
                                                   const automaton& test,
                                                   const detail::modeller& among) {
        return detail::describe_automaton({test.start_, test.step(), test.accepts()}, among);
    }

    int start_;

    Step step_;
    Accepts accepts_;
};

SUDOKU_END

#endif
