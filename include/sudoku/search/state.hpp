#ifndef SUDOKU_SEARCH_STATE_HPP
#define SUDOKU_SEARCH_STATE_HPP

#include <sudoku/search/any_rules.hpp>

#include <cstddef>
#include <cstdint>

// Where the general search stands. Every change to a domain goes on a trail, so that going back on
// a guess is undoing the trail's end.
//
// The inner loops of the search are also run by the compilers' interpreters. There a call, a
// declaration or a statement each cost Clang as much as several operators, so those loops reuse
// variables and join statements with commas.
SUDOKU_BEGIN_DETAIL

/// One entry of the trail: some options that were taken from a cell. It is packed into a word, for
/// the trail is most of what a search writes, and a compiler copies a word in one step.
///
///   bits 16 to 31   a bit for each of 16 digits
///   bits 1 to 15    the cell
///   bit 0           set if those are the digits from 17 up, so a large side may need two entries
using removal = std::uint32_t;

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
    std::uint8_t misses[due_bits]{};    // of a constraint that only follows from others, lately
    std::uint8_t skips[due_bits]{};     // turns that it still sits out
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
struct search_arrays {
    static constexpr std::ptrdiff_t stack_beyond = 20 << 10;  // for the calls of a search
    static constexpr std::size_t area = std::size_t{Span} * Span;
    static constexpr std::size_t words = (area + 63) / 64;
    static constexpr std::size_t most_constraints =
        Span <= 9 ? 4 * area + 3 : area + most_constraints_at_any_side - most_cells;
    static constexpr std::size_t pool_size = Span <= 9 ? 66 * area : 8192 + 8 * area;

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
        return {{{}, cells, peers, constraints, pool, int{most_constraints}, int{pool_size}},
                {},
                options,
                failures,
                watchers,
                homes,
                placed,
                trail,
                guesses};
    }
};

/// For a search that goes on later, from a copy of this memory.
template <int Span, int Digits = Span>
struct search_memory : search_arrays<Span, Digits> {
    model_facts facts;
    search_progress progress;

    constexpr search_space borrow() {
        search_space lent = search_arrays<Span, Digits>::borrow();
        static_cast<model_facts&>(lent) = facts;
        static_cast<search_progress&>(lent) = progress;
        return lent;
    }

    constexpr void take_back(const search_space& lent) {
        facts = static_cast<const model_facts&>(lent);
        progress = static_cast<const search_progress&>(lent);
    }
};

/// A `search_space` whose busiest arrays keep their types. While compiling, GCC reads an array
/// twice as fast as through a pointer, and each read through a pointer leaves 200 bytes of garbage.
template <class Memory>
struct typed_space : search_space {
    decltype(Memory::peers)& peers;
    decltype(Memory::constraints)& constraints;
    decltype(Memory::pool)& pool;
    decltype(Memory::options)& options;
    decltype(Memory::failures)& failures;
    decltype(Memory::watchers)& watchers;
    decltype(Memory::homes)& homes;
    decltype(Memory::placed)& placed;
    decltype(Memory::trail)& trail;

    constexpr explicit typed_space(Memory& own)
        : search_space(own.borrow()),
          peers(own.peers),
          constraints(own.constraints),
          pool(own.pool),
          options(own.options),
          failures(own.failures),
          watchers(own.watchers),
          homes(own.homes),
          placed(own.placed),
          trail(own.trail) {}
};

// Changes to the cells' options, and how to undo them.

/// `Space` is a `search_space` or a `typed_space`.
template <class Space>
struct trailed_space : Space {
    using Space::budget_left, Space::constraint_count, Space::due, Space::failures, Space::homes,
        Space::open, Space::options, Space::placed, Space::placed_count, Space::trail,
        Space::trail_size, Space::watchers, Space::words;

    /// Takes from a cell some of the options that it has, but not all, and makes its constraints
    /// due.
    constexpr void remove(int index, digit_bits digits) {
        const digit_bits left = options[index] ^= digits;
        const int watching = index * due_words;
        due[0] |= watchers[watching];
        if (constraint_count > 64) {
            due[1] |= watchers[watching + 1], due[2] |= watchers[watching + 2],
                due[3] |= watchers[watching + 3];
        }
        placed[placed_count] = static_cast<std::uint16_t>(index),
        placed_count += (left & (left - 1)) == 0;
        if (digits > 0xFFFF) {
            trail[trail_size++] = (digits & 0xFFFF'0000) | static_cast<removal>(2 * index + 1);
            if ((digits & 0xFFFF) == 0) return;
        }
        trail[trail_size++] = digits << 16 | static_cast<removal>(2 * index);
    }

    /// Goes back to a state in which propagation had ended.
    constexpr void undo_to(int size) {
        const int stride = words;
        int index = 0;
        cell_word bit = 0;
        digit_bits digits = 0;
        for (int nth = size, end = trail_size; nth < end; ++nth) {
            digits = trail[nth], index = digits / 2 & 0x7FFF,
            digits = digits >> 16 << digits % 2 * 16, bit = cell_word{1} << index % 64,
            options[index] |= digits, open[index / 64] |= bit;
            for (; digits != 0; digits &= digits - 1)
                homes[SUDOKU_FIRST_IN(digits) * stride + index / 64] |= bit;
        }
        budget_left -= costs::removal_and_its_undoing * (trail_size - size);
        trail_size = this->linked = this->swept = size;
        placed_count = 0;
        this->is_amid_overflow = false;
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
        const digit_bits bit = digit_bits{1} << digit;
        targets &= open[word] & homes[digit * words + word];
        int index = 0;
        int cost = 0;
        for (cell_word rest = targets; rest != 0; rest &= rest - 1, ++cost) {
            index = 64 * word + SUDOKU_FIRST_IN(rest);
            if ((options[index] & bit) == 0) continue;
            if (options[index] == bit) return index;
            remove(index, bit);
        }
        homes[digit * words + word] ^= targets, budget_left -= cost;
        return none;
    }
};

SUDOKU_END

#endif
