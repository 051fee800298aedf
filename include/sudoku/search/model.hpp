#ifndef SUDOKU_SEARCH_MODEL_HPP
#define SUDOKU_SEARCH_MODEL_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/search/domains.hpp>

#include <concepts>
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
constexpr int first_in(cell_word word) { return SUDOKU_FIRST_IN(word); }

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
    propagator propagate;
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
    std::int64_t budget_left = 0;  // the search's budget, which building the model also spends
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

/// A unit needs every digit. Cells outside it may see all the homes of one that has two or three.
constexpr bool propagate_crossings(domains& scope, const int* /*terms*/) {
    digit_bits more_than[4]{};
    for (int nth = 0; nth < scope.count; ++nth) {
        const digit_bits own = scope.options[nth];
        more_than[3] |= more_than[2] & own;
        more_than[2] |= more_than[1] & own;
        more_than[1] |= more_than[0] & own;
        more_than[0] |= own;
    }
    scope.needed = more_than[1] & ~more_than[3];
    return true;
}

/// Writes what holds among some cells into the model. Positions count among those cells. What finds
/// no room is left out, and the model then `is_full`.
class modeller {
public:
    model& puzzle;
    const int* cells;
    int count;

    constexpr void limit(int position, digit_bits digits) const {
        puzzle.cells[cells[position]].allowed &= digits;
    }

    constexpr void differ(int position, int other_position) const {
        const int one = cells[position];
        const int other = cells[other_position];
        puzzle.peers_of(one)[other / 64] |= cell_word{1} << other % 64;
        puzzle.peers_of(other)[one / 64] |= cell_word{1} << one % 64;
    }

    SUDOKU_COLD constexpr void all_differ() const {
        cell_word members[most_cell_words]{};
        const int words = puzzle.words;
        for (int nth = 0; nth < count; ++nth) {
            members[cells[nth] / 64] |= cell_word{1} << cells[nth] % 64;
        }
        for (int nth = 0; nth < count; ++nth) {
            cell_word* const peers = puzzle.peers_of(cells[nth]);
            for (int word = 0; word < words; ++word) peers[word] |= members[word];
            peers[cells[nth] / 64] ^= cell_word{1} << cells[nth] % 64;
        }
        puzzle.budget_left -= std::int64_t{count} * (words + 1);
        if (count != puzzle.side) return;
        finish(begin(constraint_kind::unit));
        if (puzzle.unit_count != 0) finish(begin(constraint_kind::crossing, propagate_crossings));
    }

    /// For each digit at the one position, the table has those that the other may hold.
    SUDOKU_COLD constexpr void relate_by_table(int position, int other_position,
                                               const digit_bits* table) const {
        const int side = puzzle.side;
        digit_bits flipped[max_side]{};
        bool allows_equal = false;
        bool allows_any_unequal = true;
        for (int a = 0; a < side; ++a) {
            for (digit_bits rest = table[a]; rest != 0; rest &= rest - 1) {
                flipped[lowest(rest) - 1] |= digit_bits{1} << a;
            }
            allows_equal = allows_equal || (table[a] >> a & 1U) != 0;
            allows_any_unequal =
                allows_any_unequal && (table[a] | digit_bits{1} << a) == digits_up_to(side);
        }
        puzzle.budget_left -= std::int64_t{side} * side;
        if (!allows_equal) differ(position, other_position);
        if (!allows_equal && allows_any_unequal) return;
        puzzle.tells_digits_apart = true;
        link(cells[position], cells[other_position], table);
        link(cells[other_position], cells[position], flipped);
    }

    /// `relation(a, b)` holds between the digits at the two positions.
    template <std::predicate<int, int> Relation>
    constexpr void relate(int position, int other_position, const Relation& relation) const {
        digit_bits table[max_side]{};
        for (int a = 0; a < puzzle.side; ++a) {
            for (int b = 0; b < puzzle.side; ++b) {
                table[a] |= digit_bits{relation(a + 1, b + 1) ? 1U : 0U} << b;
            }
        }
        relate_by_table(position, other_position, table);
    }

    /// Starts a constraint on all the cells. Push its terms, then `finish` it.
    SUDOKU_COLD constexpr constraint begin(constraint_kind kind,
                                           propagator propagate = nullptr) const {
        const constraint started{propagate, static_cast<std::uint16_t>(puzzle.pool_used),
                                 static_cast<std::uint8_t>(count), kind, 0};
        for (int nth = 0; nth < count; ++nth) puzzle.push(cells[nth]);
        puzzle.budget_left -= count;
        return started;
    }

    /// A whole constraint, to which it matters which digit is which.
    template <std::size_t Size>
    constexpr void add(propagator propagate, const int (&terms)[Size]) const {
        const constraint started = begin(constraint_kind::other, propagate);
        for (const int term : terms) puzzle.push(term);
        finish(started);
        puzzle.tells_digits_apart = true;
    }

    constexpr void finish(const constraint& started) const {
        if (puzzle.constraint_count == puzzle.most_constraints) puzzle.is_full = true;
        if (!puzzle.is_full) puzzle.constraints[puzzle.constraint_count++] = started;
    }

private:
    /// The place of this table in the pool, where each comes after the place of the one before.
    constexpr int place_of(const digit_bits* table) const {
        for (int known = puzzle.newest_table; known != none; known = puzzle.pool[known - 1]) {
            int same = 0;
            while (same < puzzle.side &&
                   puzzle.pool[known + same] == static_cast<int>(table[same])) {
                ++same;
            }
            puzzle.budget_left -= same + 1;
            if (same == puzzle.side) return known;
        }
        puzzle.push(puzzle.newest_table);
        const int place = puzzle.pool_used;
        for (int digit = 0; digit < puzzle.side; ++digit) {
            puzzle.push(static_cast<int>(table[digit]));
        }
        if (!puzzle.is_full) puzzle.newest_table = place;
        return place;
    }

    constexpr void link(int from, int to, const digit_bits* table) const {
        const int key = place_of(table) * link_blocks + to / 32;
        const auto bit = static_cast<int>(1U << to % 32);
        for (int known = puzzle.cells[from].first_link; known != none;
             known = puzzle.pool[known + next_link], --puzzle.budget_left) {
            if (puzzle.pool[known + link_table_and_block] != key) continue;
            puzzle.pool[known + linked_cells] |= bit;
            return;
        }
        const int place = puzzle.pool_used;
        puzzle.push(bit);
        puzzle.push(key);
        puzzle.push(puzzle.cells[from].first_link);
        if (!puzzle.is_full) puzzle.cells[from].first_link = static_cast<std::int16_t>(place);
    }
};

SUDOKU_END

#endif
