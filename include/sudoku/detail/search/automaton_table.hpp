#ifndef SUDOKU_DETAIL_SEARCH_AUTOMATON_TABLE_HPP
#define SUDOKU_DETAIL_SEARCH_AUTOMATON_TABLE_HPP

#include <sudoku/cell_list.hpp>
#include <sudoku/detail/search/model.hpp>

#include <cstddef>
#include <cstdint>

// An automaton as a table of numbers, which need not be deterministic. After the counts comes an
// entry for each state and one more, and then the edges. An entry is twice the place of the state's
// first edge, and 1 if it accepts. An edge has a target above its 16 digits.
SUDOKU_BEGIN_DETAIL

/// The starts are the first states.
enum table_field : std::uint8_t { table_states, table_starts, table_entries };

inline constexpr int most_table_states = 4096;

/// The states that each cell may be reached in, and then those of them that lead on to acceptance.
class automaton_layers {
public:
    constexpr automaton_layers(workbench& work, const int* table)
        : work_(work), table_(table), words_((table[table_states] + 63) / 64) {}

    /// Where the layers do not all fit, it goes forward again for each stretch of cells.
    constexpr bool narrow() {
        const int stretch = room / words_ - 2;
        cell_word* const wanted = layer(stretch + 1);
        for (int end = work_.count; end > 0; end -= stretch) {
            const int first = end > stretch ? end - stretch : 0;
            reach(first, end);
            if (end == work_.count) {
                keep_accepting(layer(end - first));
            } else {
                copy(wanted, layer(end - first));
            }
            for (int nth = end - 1; nth >= first; --nth) {
                work_.options[nth] = go_back(work_.options[nth], layer(nth - first));
                if (work_.options[nth] == 0) return false;
            }
            copy(layer(0), wanted);
        }
        return true;
    }

    /// Whether any digits are accepted. It narrows nothing.
    constexpr bool can_accept() {
        reach(work_.count, work_.count);
        return keep_accepting(layer(0));
    }

private:
    static constexpr int room = 7 * most_table_states / 64;

    constexpr cell_word* layer(int nth) { return &layers_[std::ptrdiff_t{nth} * words_]; }
    constexpr const int* edges_of(int state) const {
        return table_ + table_[table_entries + state] / 2;
    }

    constexpr void copy(const cell_word* from, cell_word* to) const {
        for (int word = 0; word < words_; ++word) to[word] = from[word];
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
            go_forward(work_.options[nth], layer(nth < first ? 0 : nth - first));
            if (nth < first) copy(layer(1), layer(0));
        }
    }

    constexpr bool keep_accepting(cell_word* last) const {
        cell_word any = 0;
        for (int word = 0; word < words_; any |= last[word++]) {
            for (cell_word rest = last[word]; rest != 0; rest &= rest - 1) {
                if (table_[table_entries + 64 * word + first_in(rest)] % 2 == 0)
                    last[word] ^= rest & (0 - rest);
            }
        }
        return any != 0;
    }

    constexpr void go_forward(digit_bits options, cell_word* before) {
        const auto own = static_cast<int>(options & 0xFFFF);
        cell_word* const after = before + words_;
        for (int word = 0; word < words_; ++word) after[word] = 0;
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = before[word]; rest != 0; rest &= rest - 1) {
                const int* edge = edges_of(64 * word + first_in(rest));
                const int* const end = edges_of(64 * word + first_in(rest) + 1);
                work_.looks += 4 + 2 * static_cast<int>(end - edge);
                for (; edge != end; ++edge) {
                    after[*edge >> 22] |= cell_word{(*edge & own) != 0} << (*edge >> 16) % 64;
                }
            }
        }
    }

    constexpr digit_bits go_back(digit_bits options, cell_word* before) {
        const auto own = static_cast<int>(options & 0xFFFF);
        const cell_word* const after = before + words_;
        int kept = 0;
        for (int word = 0; word < words_; ++word) {
            for (cell_word rest = before[word]; rest != 0; rest &= rest - 1) {
                const int state = 64 * word + first_in(rest);
                int digits = 0;
                for (const int *edge = edges_of(state), *const end = edges_of(state + 1);
                     edge != end; ++edge) {
                    digits |=
                        *edge & -static_cast<int>(after[*edge >> 22] >> (*edge >> 16) % 64 & 1U);
                }
                kept |= digits & own, before[word] ^= cell_word{(digits & own) == 0} << state % 64;
            }
        }
        return static_cast<digit_bits>(kept);
    }

    workbench& work_;
    const int* table_;
    int words_;
    cell_word layers_[room];
};

SUDOKU_END

#endif
