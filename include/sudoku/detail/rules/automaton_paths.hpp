#ifndef SUDOKU_DETAIL_RULES_AUTOMATON_PATHS_HPP
#define SUDOKU_DETAIL_RULES_AUTOMATON_PATHS_HPP

#include <sudoku/detail/rules/workbench.hpp>
#include <sudoku/rule.hpp>

#include <cstdint>

// Runs an automaton over options, with no table and no limit on its states.
SUDOKU_BEGIN_DETAIL

struct any_automaton {
    int start;

    int (*step)(const any_automaton&, int state, int digit);
    bool (*accepts)(const any_automaton&, int state);
};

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
        return count == 0 ? machine.accepts(machine, machine.start)
                          : find_path(machine, options, count);
    }

private:
    static constexpr int most_steps = 20'000;  // in cells that are not filled
    static constexpr int remembered = 509;     // a prime

    constexpr bool find_path(const any_automaton& machine, const digit_bits* options, int count) {
        int states[max_constraint_cells];
        digit_bits untried[max_constraint_cells];
        states[0] = machine.start, untried[0] = options[0];
        for (int depth = 0; depth >= 0; ++steps) {
            if (untried[depth] == 0) {
                note_dead_end(key_of(depth, states[depth]));
                --depth;
                continue;
            }
            path[depth] = untried[depth] & (0 - untried[depth]), untried[depth] ^= path[depth];
            if (!is_single(options[depth]) && --steps_left_ == 0) return give_up(options, count);
            const int next = machine.step(machine, states[depth], lowest(path[depth]));
            if (next < 0) continue;
            if (depth + 1 == count) {
                if (machine.accepts(machine, next)) return true;
            } else if (!is_dead_end(key_of(depth + 1, next))) {
                ++depth, states[depth] = next, untried[depth] = options[depth];
            }
        }
        return false;
    }

    static constexpr std::int64_t key_of(int depth, int state) {
        return std::int64_t{state} * max_constraint_cells + depth + 1;
    }
    constexpr bool is_dead_end(std::int64_t key) const {
        return has_dead_ends_ && dead_ends_[key % remembered] == key;
    }
    /// Most searches meet none, and are spared clearing the table.
    constexpr void note_dead_end(std::int64_t key) {
        for (int slot = has_dead_ends_ ? remembered : 0; slot < remembered; ++slot)
            dead_ends_[slot] = 0;
        has_dead_ends_ = true;
        dead_ends_[key % remembered] = key;
    }

    constexpr bool give_up(const digit_bits* options, int count) {
        for (int nth = 0; nth < count; ++nth) path[nth] = options[nth];
        return true;
    }

    int steps_left_ = 0;
    bool has_dead_ends_ = false;
    std::int64_t dead_ends_[remembered];
};

/// Each path that is found supports a digit in every cell.
constexpr bool narrow_by_paths(const any_automaton& machine, workbench& work) {
    digit_bits supported[max_constraint_cells]{};
    path_finder finder;
    for (int nth = 0; nth < work.count; ++nth) {
        digit_bits& own = work.options[nth];
        for (digit_bits untried = own & ~supported[nth]; untried != 0; untried &= ~supported[nth]) {
            own = untried;
            work.looks += 64;
            if (!finder.find(machine, work.options, work.count)) break;
            for (int other = 0; other < work.count; ++other) supported[other] |= finder.path[other];
        }
        own = supported[nth];
        if (own == 0) break;
    }
    work.looks += 3 * finder.steps;
    return supported[0] != 0;
}

SUDOKU_END

#endif
