#ifndef SUDOKU_DETAIL_SEARCH_AUTOMATA_HPP
#define SUDOKU_DETAIL_SEARCH_AUTOMATA_HPP

#include <sudoku/cell_list.hpp>
#include <sudoku/detail/rules/automaton_paths.hpp>
#include <sudoku/detail/search/modeller.hpp>

#include <cstddef>
#include <cstdint>

// Automata in the model. The first term is how many states there are, and the start is state 0.
// Then comes an entry for each state and one more, and then the edges. An entry is twice the place
// of the state's first edge, and 1 if it accepts. An edge has a target above its 16 digits.
SUDOKU_BEGIN_DETAIL

inline constexpr int most_modelled_states = 256;

/// The states that each cell may be reached in, and then those of them that lead on to acceptance.
class automaton_layers {
public:
    constexpr automaton_layers(workbench& work, const int* terms)
        : work_(work), terms_(terms), words_((terms[0] + 63) / 64) {
        for (int word = 0; word < (work.count + 1) * words_; ++word) layers_[word] = 0;
        layers_[0] = 1;
    }

    constexpr bool narrow() {
        for (int nth = 0; nth < work_.count; ++nth) go_forward(nth);
        for (int word = 0; word < words_; ++word) {
            cell_word& last = layers_[work_.count * words_ + word];
            for (cell_word rest = last; rest != 0; rest &= rest - 1) {
                if (terms_[1 + 64 * word + first_in(rest)] % 2 == 0) last ^= rest & (0 - rest);
            }
        }
        for (int nth = work_.count - 1; nth >= 0; --nth) {
            work_.options[nth] = go_back(nth);
            if (work_.options[nth] == 0) return false;
        }
        return true;
    }

private:
    constexpr const int* edges_of(int state) const { return terms_ + terms_[1 + state] / 2; }

    constexpr void go_forward(int nth) {
        const auto own = static_cast<int>(work_.options[nth]);
        cell_word* const after = &layers_[std::ptrdiff_t{nth + 1} * words_];
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = after[word - words_]; rest != 0; rest &= rest - 1) {
                const int* edge = edges_of(64 * word + first_in(rest));
                const int* const end = edges_of(64 * word + first_in(rest) + 1);
                work_.looks += 4 + 2 * static_cast<int>(end - edge);
                for (; edge != end; ++edge) {
                    after[*edge >> 22] |= cell_word{(*edge & own) != 0} << (*edge >> 16) % 64;
                }
            }
        }
    }

    constexpr digit_bits go_back(int nth) {
        const auto own = static_cast<int>(work_.options[nth]);
        cell_word* const after = &layers_[std::ptrdiff_t{nth + 1} * words_];
        int kept = 0;
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = after[word - words_]; rest != 0; rest &= rest - 1) {
                const int state = 64 * word + first_in(rest);
                int digits = 0;
                for (const int *edge = edges_of(state), *const end = edges_of(state + 1);
                     edge != end; ++edge) {
                    digits |=
                        *edge & -static_cast<int>(after[*edge >> 22] >> (*edge >> 16) % 64 & 1U);
                }
                kept |= digits & own,
                    after[word - words_] ^= cell_word{(digits & own) == 0} << state % 64;
            }
        }
        return static_cast<digit_bits>(kept);
    }

    workbench& work_;
    const int* terms_;
    int words_;
    cell_word layers_[(max_constraint_cells + 1) * most_modelled_states / 64];
};

constexpr bool narrow_automaton(workbench& work, const int* terms) {
    automaton_layers layers{work, terms};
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

/// False if it has too many states or digits for a table.
constexpr bool describe_automaton(const any_automaton& machine, const modeller& among) {
    model& puzzle = among.puzzle;
    if (puzzle.side > 16 || machine.start < 0) return false;
    state_numbers known;
    const int inner = known.explore(machine, puzzle.side, among.count);
    puzzle.looks_left -= std::int64_t{6} * known.count * puzzle.side;
    if (inner == none) return false;
    const constraint started = among.begin(constraint_kind::other, narrow_automaton);
    const int terms = puzzle.pool_used;
    for (int entry = 0; entry < known.count + 2; ++entry) puzzle.push(known.count);
    for (int state = 0; state <= known.count && !puzzle.is_full; ++state) {
        const bool accepts = state < known.count && machine.accepts(machine, known.states[state]);
        puzzle.pool[terms + 1 + state] = 2 * (puzzle.pool_used - terms) + (accepts ? 1 : 0);
        if (state < inner) push_edges(machine, known, state, puzzle);
    }
    among.finish(started);
    puzzle.tells_digits_apart = true;
    return true;
}

SUDOKU_END

#endif
