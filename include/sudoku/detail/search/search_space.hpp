#ifndef SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP
#define SUDOKU_DETAIL_SEARCH_SEARCH_SPACE_HPP

#include <sudoku/detail/search/any_rules.hpp>

#include <cstddef>
#include <cstdint>

// The memory of the general search: the model, and where the search stands.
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
    bool derives = true;  // only tests turn it off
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
    static constexpr std::size_t pool_size = Span <= 9 ? 100 * area : 8192 + 8 * area;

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

SUDOKU_END

#endif
