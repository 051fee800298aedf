#ifndef SUDOKU_SEARCH_STATE_HPP
#define SUDOKU_SEARCH_STATE_HPP

#include <sudoku/search/any_rules.hpp>

#include <cstddef>
#include <cstdint>

// Where the general search stands. Every change to a domain goes on a trail, so that going back on
// a guess is undoing the trail's end.
SUDOKU_BEGIN_DETAIL

/// Options taken from a cell. It has 16 digits, so a larger side may need two.
struct removal {
    std::uint16_t place;  // twice the cell, and 1 for digits above 16
    std::uint16_t digits;
};

struct guess {
    std::uint16_t index;
    std::uint16_t digit;
    int trail_size;
};

/// Sets of constraints have this many bits. In a larger model a bit stands for several.
inline constexpr int due_words = 4;
inline constexpr int due_bits = 64 * due_words;

/// What a dead end adds to the `failures` of its cells.
inline constexpr std::uint32_t failure_weight = 64;

enum class search_phase : std::uint8_t { units, rules, regions, sums, watches, givens, guesses };

/// All of a search but its arrays.
struct search_progress {
    rule_range left_out{};
    search_phase phase = search_phase::units;
    int batch = 0;           // of derived constraints
    rule_place next_rule{};  // to model, or to enforce among the overflow
    rule_place overflow{};   // from here on, no constraint found room in the model
    bool has_overflow = false;
    bool is_amid_overflow = false;
    int trail_size = 0;
    int linked = 0;  // how much of the trail the links have seen
    int swept = 0;   // and the overflow
    int placed_count = 0;
    int last_due = 0;
    int depth = 0;
    int fruitful_depth = 0;  // how many of the guesses have led to a solution
    std::int64_t dead_ends = 0;
    std::uint32_t digit_failures[max_side]{};  // how often each was left with no home, lately
    cell_word due[due_words]{};                // constraints with a changed cell
    cell_word eager[due_words]{};              // those that do not wait
    cell_word open[most_cell_words]{};  // cells whose digit has not been taken from their peers
};

struct search_space : model, search_progress {
    digit_bits* options;
    std::uint32_t* failures;  // how often a cell was part of a dead end, lately
    cell_word* watchers;      // the constraints of each cell
    cell_word* homes;         // for each digit, at least the cells that may take it
    std::uint16_t* placed;    // open cells with one option left
    removal* trail;
    guess* guesses;
};

template <int Span, int Digits = Span>
struct search_memory {
    static constexpr std::size_t area = std::size_t{Span} * Span;
    static constexpr std::size_t words = (area + 63) / 64;
    static constexpr std::size_t most_constraints =
        Span <= 9 ? 4 * area + 3 : area + most_constraints_at_any_side - most_cells;
    static constexpr std::size_t pool_size = Span <= 9 ? 66 * area : 8192 + 8 * area;

    model_facts facts;
    search_progress progress;
    model_cell cells[area];
    cell_word peers[area * words];
    constraint constraints[most_constraints];
    int pool[pool_size];
    digit_bits options[area];
    std::uint32_t failures[area];
    cell_word watchers[area * due_words];
    cell_word homes[Digits * words];
    std::uint16_t placed[area + 1];
    removal trail[area * Digits + area];  // each option goes once, and each cell has one to start
    guess guesses[area];

    constexpr search_space borrow() {
        return {{facts, cells, peers, constraints, pool, int{most_constraints}, int{pool_size}},
                progress,
                options,
                failures,
                watchers,
                homes,
                placed,
                trail,
                guesses};
    }

    /// For a search that goes on later, from a copy of this memory.
    constexpr void take_back(const search_space& lent) {
        facts = static_cast<const model_facts&>(lent);
        progress = static_cast<const search_progress&>(lent);
    }
};

// Changes to the cells' options, and how to undo them.

struct trailed_space : search_space {
    constexpr void make_due(int index) {
        const cell_word* const watching = &watchers[std::ptrdiff_t{index} * due_words];
        due[0] |= watching[0];
        due[1] |= watching[1];
        if (constraint_count > 128) {
            due[2] |= watching[2];
            due[3] |= watching[3];
        }
    }

    /// Takes from a cell some of the options that it has, but not all.
    constexpr void remove(int index, digit_bits digits) {
        const digit_bits left = options[index] ^= digits;
        make_due(index);
        placed[placed_count] = static_cast<std::uint16_t>(index);
        placed_count += (left & (left - 1)) == 0 ? 1 : 0;
        if (digits > 0xFFFF) {
            trail[trail_size++] = {static_cast<std::uint16_t>(2 * index + 1),
                                   static_cast<std::uint16_t>(digits >> 16)};
            if ((digits & 0xFFFF) == 0) return;
        }
        trail[trail_size++] = {static_cast<std::uint16_t>(2 * index),
                               static_cast<std::uint16_t>(digits)};
    }

    /// Goes back to a state in which propagation had ended.
    constexpr void undo_to(int size) {
        const int stride = words;
        for (const removal *next = trail + size, *const end = trail + trail_size; next != end;
             ++next) {
            const int index = next->place / 2;
            const int word = index / 64;
            const cell_word bit = cell_word{1} << index % 64;
            digit_bits digits = digit_bits{next->digits} << next->place % 2 * 16;
            options[index] |= digits;
            open[word] |= bit;
            for (; digits != 0; digits &= digits - 1) {
                homes[first_in(digits) * stride + word] |= bit;
            }
        }
        budget_left -= costs::removal_and_its_undoing * (trail_size - size);
        trail_size = linked = swept = size;
        placed_count = 0;
        is_amid_overflow = false;
        for (cell_word& word : due) word = 0;
    }

    /// Filled cells are the likelier causes.
    constexpr bool blame(const int* members, int count,
                         std::uint32_t weight = failure_weight) const {
        for (int nth = 0; nth < count; ++nth) {
            const digit_bits own = options[members[nth]];
            failures[members[nth]] += (own & (own - 1)) == 0 ? weight : weight / 4;
        }
        return false;
    }

    /// Takes a digit, from 0, out of the open cells among the `targets` of one word. Gives a cell
    /// that has no other, if there is one.
    constexpr int remove_from(int word, cell_word targets, int digit) {
        cell_word& possible = homes[digit * words + word];
        const digit_bits bit = digit_bits{1} << digit;
        for (targets &= open[word] & possible; targets != 0; targets &= targets - 1) {
            const int index = 64 * word + first_in(targets);
            const digit_bits own = options[index];
            if (own == bit) return index;
            possible ^= targets & (0 - targets);
            --budget_left;
            if ((own & bit) != 0) remove(index, bit);
        }
        return none;
    }
};

SUDOKU_END

#endif
