#ifndef SUDOKU_DETAIL_SEARCH_AUTOMATA_HPP
#define SUDOKU_DETAIL_SEARCH_AUTOMATA_HPP

#include <sudoku/detail/rules/automaton_paths.hpp>
#include <sudoku/detail/search/automaton_table.hpp>
#include <sudoku/detail/search/modeller.hpp>

#include <cstdint>

// Automata in the model. The one term is how far off the table is, for equal ones are shared.
SUDOKU_BEGIN_DETAIL

inline constexpr int most_modelled_states = 256;

constexpr bool narrow_automaton(workbench& work, const int* terms) {
    automaton_layers layers{work, terms + *terms};
    return layers.narrow();
}

/// Numbers the states that an automaton reaches, in the order of their distance from the start.
class state_numbers {
public:
    int states[most_modelled_states]{};
    int count = 0;

    /// None if there are too many.
    constexpr int number_of(int state) {
        int place = state % table_size;
        while (numbers_[place] != 0 && states[numbers_[place] - 1] != state) {
            place = (place + 1) % table_size;
        }
        if (numbers_[place] == 0 && count < most_modelled_states) {
            states[count++] = state;
            numbers_[place] = static_cast<std::int16_t>(count);
        }
        return numbers_[place] - 1;
    }

    /// Gives how many are reached before the last step, or none if there are too many.
    constexpr int explore(const any_automaton& machine, int side, int steps) {
        number_of(machine.start);
        int inner = 0;
        for (int step = 0; step < steps; ++step) {
            for (const int end = count; inner < end; ++inner) {
                for (int digit = 1; digit <= side; ++digit) {
                    const int next = machine.step(machine, states[inner], digit);
                    if (next >= 0 && number_of(next) == none) return none;
                }
            }
        }
        return inner;
    }

private:
    static constexpr int table_size = 509;  // a prime

    std::int16_t numbers_[table_size]{};  // from 1
};

/// Digits with one target share an edge.
constexpr void push_edges(const any_automaton& machine, state_numbers& known, int state,
                          model& puzzle) {
    const int first = puzzle.pool_used;
    for (int digit = 1; digit <= puzzle.side; ++digit) {
        const int next = machine.step(machine, known.states[state], digit);
        if (next < 0) continue;
        const int target = known.number_of(next);
        int edge = first;
        while (edge < puzzle.pool_used && puzzle.pool[edge] >> 16 != target) ++edge;
        if (edge == puzzle.pool_used) puzzle.push(target << 16);
        if (!puzzle.is_full) puzzle.pool[edge] |= 1 << (digit - 1);
    }
}

/// Takes back the table at the end of the pool if an earlier one is the same. Gives the one to use.
constexpr int share_table(model& puzzle, int table) {
    const int size = puzzle.pool_used - table;
    for (int nth = 0; nth < puzzle.constraint_count; ++nth) {
        const constraint& earlier = puzzle.constraints[nth];
        if (earlier.kind != constraint_kind::automaton) continue;
        const int known = earlier.first + earlier.count + *puzzle.terms_of(earlier);
        int same = 0;
        while (same < size && puzzle.pool[known + same] == puzzle.pool[table + same]) ++same;
        puzzle.looks_left -= same + 2;
        if (same < size) continue;
        puzzle.pool_used = table;
        return known;
    }
    return table;
}

/// False if it has too many states or digits for a table.
SUDOKU_COLD constexpr bool describe_automaton(const any_automaton& machine, const modeller& among) {
    model& puzzle = among.puzzle;
    if (puzzle.side > 16 || machine.start < 0) return false;
    state_numbers known;
    const int inner = known.explore(machine, puzzle.side, among.count);
    puzzle.looks_left -= std::int64_t{6} * known.count * puzzle.side;
    if (inner == none) return false;
    const constraint started = among.begin(constraint_kind::automaton, narrow_automaton);
    puzzle.push(0);
    const int table = puzzle.pool_used;
    puzzle.push(known.count);
    for (int entry = 0; entry < known.count + 2; ++entry) puzzle.push(1);
    for (int state = 0; state <= known.count && !puzzle.is_full; ++state) {
        const bool accepts = state < known.count && machine.accepts(machine, known.states[state]);
        puzzle.pool[table + table_entries + state] =
            2 * (puzzle.pool_used - table) + (accepts ? 1 : 0);
        if (state < inner) push_edges(machine, known, state, puzzle);
    }
    if (!puzzle.is_full) puzzle.pool[table - 1] = share_table(puzzle, table) - (table - 1);
    among.finish(started);
    puzzle.tells_digits_apart = true;
    return true;
}

SUDOKU_END

#endif
