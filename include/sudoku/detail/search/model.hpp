#ifndef SUDOKU_DETAIL_SEARCH_MODEL_HPP
#define SUDOKU_DETAIL_SEARCH_MODEL_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/rules/workbench.hpp>

#include <cstddef>
#include <cstdint>

// A puzzle's rules as plain data, whatever their types. Its parts refer to each other by index, so
// it can be copied from one stage of a proof to the next.
SUDOKU_BEGIN_DETAIL

/// Sets of cells are arrays of these.
using cell_word = std::uint64_t;

inline constexpr int most_cells = max_side * max_side;
inline constexpr int most_cell_words = most_cells / 64;
inline constexpr int most_constraints_at_any_side = most_cells + 320;

/// The place of a word's lowest bit, from 0.
constexpr int first_in(cell_word word) {
#if defined(SUDOKU_GNU_EXTENSIONS)
    return __builtin_ctzll(word);
#else
    return std::countr_zero(word);
#endif
}

enum class constraint_kind : std::uint8_t {
    unit,  // holds every digit once
    cage,  // its first term is the sum of its digits
    sum,   // weighted, with the total as its first term
    automaton,
    other,
    // These wait until nothing else is due.
    crossing,  // follows from the units
    outside,   // not in the model: its terms say where the rules have it
};

struct constraint {
    narrower narrow;
    std::uint16_t first;  // in the pool, where its cells are followed by its terms
    std::uint8_t count;
    constraint_kind kind;
    std::uint32_t signature;  // of a derived one, to spare its twins
};

inline constexpr int none = -1;

struct model_cell {
    digit_bits allowed;
    std::int16_t first_link;
    std::int16_t cage;  // one constraint that gives the plain sum of this cell and others
};

/// A link relates a cell to others by a table, which has their options for each of its digits. They
/// lie in one block of 32 cells, and have a bit each. These are the places of its numbers in the
/// pool.
enum link_field : std::uint8_t { linked_cells, link_table_and_block, next_link };

inline constexpr int link_blocks = most_cells / 32;

struct model;

/// Adds the nth batch of constraints that follow from the others. False if there are no more.
using deriver = bool (*)(model&, int nth);

constexpr bool derive_nothing(model& /*puzzle*/, int /*nth*/) { return false; }

struct model_facts {
    int side = 0;   // how many digits there are
    int width = 0;  // of the board
    int area = 0;
    int grids = 0;
    int words = 0;  // in a set of cells
    int pool_used = 0;
    int constraint_count = 0;
    int unit_count = 0;    // the first constraints, in families of `side` that each cover a grid
    int stated_count = 0;  // the constraints that are not derived
    int first_jigsaw_region = 0;
    int newest_table = none;
    bool is_impossible = false;
    bool is_full = false;             // something did not fit
    bool tells_digits_apart = false;  // beyond `allowed`
    deriver derive_from_regions = derive_nothing;
    deriver derive_from_sums = derive_nothing;
    std::int64_t looks_left = 0;  // the search's budget, which building the model also spends
};

struct model : model_facts {
    model_cell* cells;
    cell_word* peers;  // for each cell, those that must differ from it
    constraint* constraints;
    int* pool;
    int most_constraints;
    int pool_size;

    constexpr cell_word* peers_of(int index) const { return &peers[std::ptrdiff_t{index} * words]; }
    constexpr bool must_differ(int one, int other) const {
        return (peers[one * words + other / 64] >> other % 64 & 1U) != 0;
    }
    constexpr int* cells_of(const constraint& one) const { return pool + one.first; }
    constexpr int* terms_of(const constraint& one) const { return pool + one.first + one.count; }

    /// The last family of a grid's units.
    constexpr const constraint* regions_of(int grid) const {
        return &constraints[unit_count / grids * (grid + 1) - side];
    }
    constexpr int sum_of_a_unit() const { return side * (side + 1) / 2; }

    constexpr void push(int number) {
        if (pool_used == pool_size) {
            is_full = true;
        } else {
            pool[pool_used++] = number;
        }
    }
};

SUDOKU_END

#endif
