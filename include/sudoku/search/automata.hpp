#ifndef SUDOKU_SEARCH_AUTOMATA_HPP
#define SUDOKU_SEARCH_AUTOMATA_HPP

#include <sudoku/core/any_function.hpp>
#include <sudoku/core/cell_list.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/search/model.hpp>

#include <cstdint>

// Finite automata over a line's digits. The propagator is Pesant's for the regular constraint: a
// pass forward finds the states that each cell can be reached in, and a pass back keeps the digits
// that lead on to acceptance.
SUDOKU_BEGIN_DETAIL

// An automaton as a table of numbers, which need not be deterministic. After the counts comes an
// entry for each state and one more, and then the edges. An entry is twice the place of the state's
// first edge, and 1 if it accepts. An edge has a target above its 16 digits.

struct any_automaton {
    int start;
    const any_function<int(int state, int digit)>& step;
    const any_function<bool(int state)>& accepts;
};

/// The starts are the first states.
enum table_field : std::uint8_t { table_states, table_starts, table_entries };

inline constexpr int most_table_states = 4096;

/// The states that each cell may be reached in, and then those of them that lead on to acceptance.
class automaton_layers {
public:
    constexpr automaton_layers(domains& scope, const int* table)
        : scope_(scope), table_(table), words_((table[table_states] + 63) / 64) {}

    /// Where the layers do not all fit, it goes forward again for each stretch of cells.
    constexpr bool propagate() {
        const int stretch = room / words_ - 2;
        const int wanted = layer(stretch + 1);
        for (int end = scope_.count; end > 0; end -= stretch) {
            const int first = end > stretch ? end - stretch : 0;
            reach(first, end);
            if (end == scope_.count) {
                keep_accepting(layer(end - first));
            } else {
                copy(wanted, layer(end - first));
            }
            for (int nth = end - 1; nth >= first; --nth) {
                scope_.options[nth] = go_back(scope_.options[nth], layer(nth - first));
                if (scope_.options[nth] == 0) return false;
            }
            copy(layer(0), wanted);
        }
        return true;
    }

    /// Whether any digits are accepted. It narrows nothing.
    constexpr bool can_accept() {
        reach(scope_.count, scope_.count);
        return keep_accepting(layer(0));
    }

private:
    static constexpr int room = 7 * most_table_states / 64;

    /// Where a layer starts in `layers_`.
    constexpr int layer(int nth) const { return nth * words_; }

    constexpr void copy(int from, int to) {
        for (int word = 0; word < words_; ++word) layers_[to + word] = layers_[from + word];
    }

    /// Fills the layers from before the cell `first` to before the cell `end`.
    constexpr void reach(int first, int end) {
        for (int word = 0; word < words_; ++word) {
            const int starts = table_[table_starts] - 64 * word;
            layers_[word] = starts >= 64 ? ~cell_word{0}
                            : starts > 0 ? (cell_word{1} << starts) - 1
                                         : 0;
        }
        for (int nth = 0; nth < end; ++nth) {
            go_forward(scope_.options[nth], layer(nth < first ? 0 : nth - first));
            if (nth < first) copy(layer(1), layer(0));
        }
    }

    constexpr bool keep_accepting(int last) {
        cell_word any = 0;
        for (int word = 0; word < words_; any |= layers_[last + word++]) {
            for (cell_word rest = layers_[last + word]; rest != 0; rest &= rest - 1) {
                if (table_[table_entries + 64 * word + first_in(rest)] % 2 == 0)
                    layers_[last + word] ^= rest & (0 - rest);
            }
        }
        return any != 0;
    }

    constexpr void go_forward(digit_bits options, int before) {
        const int* const table = table_;
        const auto own = static_cast<int>(options & 0xFFFF);
        const int after = before + words_;
        int cost = 0;
        for (int word = 0; word < words_; ++word) layers_[after + word] = 0;
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = layers_[before + word]; rest != 0; rest &= rest - 1) {
                const int entry = table_entries + 64 * word + SUDOKU_FIRST_IN(rest);
                const int end = table[entry + 1] / 2;
                int at = table[entry] / 2;
                cost += costs::automaton_state + costs::automaton_edge * (end - at);
                for (int edge = 0; at < end; ++at)
                    edge = table[at], layers_[after + (edge >> 22)] |= cell_word{(edge & own) != 0}
                                                                       << (edge >> 16) % 64;
            }
        }
        scope_.cost += cost;
    }

    constexpr digit_bits go_back(digit_bits options, int before) {
        const int* const table = table_;
        const auto own = static_cast<int>(options & 0xFFFF);
        const int after = before + words_;
        int kept = 0;
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = layers_[before + word]; rest != 0; rest &= rest - 1) {
                const int state = 64 * word + SUDOKU_FIRST_IN(rest);
                const int end = table[table_entries + state + 1] / 2;
                int digits = 0;
                for (int at = table[table_entries + state] / 2, edge = 0; at < end; ++at)
                    edge = table[at],
                    digits |= edge & -static_cast<int>(
                                         layers_[after + (edge >> 22)] >> (edge >> 16) % 64 & 1U);
                kept |= digits & own,
                    layers_[before + word] ^= cell_word{(digits & own) == 0} << state % 64;
            }
        }
        return static_cast<digit_bits>(kept);
    }

    domains& scope_;
    const int* table_;
    int words_;
    cell_word layers_[room];
};

// Automata in the model. The one term is how far off the table is, for equal ones are shared.

inline constexpr int most_modelled_states = 256;

constexpr bool propagate_automaton(domains& scope, const int* terms) {
    automaton_layers layers{scope, terms + *terms};
    return layers.propagate();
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
                    const int next = machine.step(states[inner], digit);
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
        const int next = machine.step(known.states[state], digit);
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
        puzzle.budget_left -= costs::comparing_tables + same;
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
    puzzle.budget_left -= costs::tabling_a_step * known.count * puzzle.side;
    if (inner == none) return false;
    const constraint started = among.begin(constraint_kind::automaton, propagate_automaton);
    puzzle.push(0);
    const int table = puzzle.pool_used;
    puzzle.push(known.count);
    for (int entry = 0; entry < known.count + 2; ++entry) puzzle.push(1);
    for (int state = 0; state <= known.count && !puzzle.is_full; ++state) {
        const bool accepts = state < known.count && machine.accepts(known.states[state]);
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
