#ifndef SUDOKU_DETAIL_SEARCH_MODELLER_HPP
#define SUDOKU_DETAIL_SEARCH_MODELLER_HPP

#include <sudoku/detail/search/model.hpp>

#include <concepts>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

/// A unit needs every digit. Cells outside it may see all the homes of one that has two or three.
constexpr bool narrow_crossings(workbench& work, const int* /*terms*/) {
    digit_bits more_than[4]{};
    for (int nth = 0; nth < work.count; ++nth) {
        const digit_bits own = work.options[nth];
        more_than[3] |= more_than[2] & own, more_than[2] |= more_than[1] & own,
            more_than[1] |= more_than[0] & own, more_than[0] |= own;
    }
    work.needed = more_than[1] & ~more_than[3];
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
        puzzle.looks_left -= std::int64_t{count} * (words + 1);
        if (count != puzzle.side) return;
        finish(begin(constraint_kind::unit));
        if (puzzle.unit_count != 0) finish(begin(constraint_kind::crossing, narrow_crossings));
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
    SUDOKU_COLD constexpr constraint begin(constraint_kind kind, narrower narrow = nullptr) const {
        const constraint started{narrow, static_cast<std::uint16_t>(puzzle.pool_used),
                                 static_cast<std::uint8_t>(count), kind, 0};
        for (int nth = 0; nth < count; ++nth) puzzle.push(cells[nth]);
        puzzle.looks_left -= count;
        return started;
    }

    /// A whole constraint, to which it matters which digit is which.
    template <std::size_t Size>
    constexpr void add(narrower narrow, const int (&terms)[Size]) const {
        const constraint started = begin(constraint_kind::other, narrow);
        for (const int term : terms) puzzle.push(term);
        finish(started);
        puzzle.tells_digits_apart = true;
    }

    constexpr void finish(const constraint& started) const {
        if (puzzle.constraint_count == puzzle.most_constraints) puzzle.is_full = true;
        if (!puzzle.is_full) puzzle.constraints[puzzle.constraint_count++] = started;
    }

private:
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
        puzzle.looks_left -= std::int64_t{side} * side;
        if (!allows_equal) differ(position, other_position);
        if (!allows_equal && allows_any_unequal) return;
        puzzle.tells_digits_apart = true;
        link(cells[position], cells[other_position], table);
        link(cells[other_position], cells[position], flipped);
    }

    /// The place of this table in the pool, where each comes after the place of the one before.
    constexpr int place_of(const digit_bits* table) const {
        for (int known = puzzle.newest_table; known != none; known = puzzle.pool[known - 1]) {
            int same = 0;
            while (same < puzzle.side &&
                   puzzle.pool[known + same] == static_cast<int>(table[same])) {
                ++same;
            }
            puzzle.looks_left -= same + 1;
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
             known = puzzle.pool[known + next_link], --puzzle.looks_left) {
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
