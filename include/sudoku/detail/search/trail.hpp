#ifndef SUDOKU_DETAIL_SEARCH_TRAIL_HPP
#define SUDOKU_DETAIL_SEARCH_TRAIL_HPP

#include <sudoku/detail/search/search_space.hpp>

#include <cstddef>
#include <cstdint>

// Changes to the cells' options, and how to undo them.
SUDOKU_BEGIN_DETAIL

struct trailed_space : search_space {
    constexpr void make_due(int index) {
        const cell_word* const watching = &watchers[std::ptrdiff_t{index} * due_words];
        due[0] |= watching[0], due[1] |= watching[1];
        if (constraint_count > 128) due[2] |= watching[2], due[3] |= watching[3];
    }

    /// Takes from a cell some of the options that it has, but not all.
    constexpr void remove(int index, digit_bits digits) {
        const digit_bits left = options[index] ^= digits;
        make_due(index);
        placed[placed_count] = static_cast<std::uint16_t>(index),
        placed_count += (left & (left - 1)) == 0 ? 1 : 0;
        if (digits > 0xFFFF) {
            trail[trail_size++] = {static_cast<std::uint16_t>(2 * index + 1),
                                   static_cast<std::uint16_t>(digits >> 16)};
            if ((digits & 0xFFFF) == 0) return;
        }
        trail[trail_size++] = {static_cast<std::uint16_t>(2 * index),
                               static_cast<std::uint16_t>(digits)};
    }

    /// Goes back to a settled state.
    constexpr void undo_to(int size) {
        const int stride = words;
        for (const removal *next = trail + size, *const end = trail + trail_size; next != end;
             ++next) {
            const int index = next->place / 2;
            const int word = index / 64;
            const cell_word bit = cell_word{1} << index % 64;
            digit_bits digits = digit_bits{next->digits} << next->place % 2 * 16;
            options[index] |= digits, open[word] |= bit;
            for (; digits != 0; digits &= digits - 1) {
                homes[first_in(digits) * stride + word] |= bit;
            }
        }
        looks_left -= std::int64_t{4} * (trail_size - size);  // for making the changes too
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
            possible ^= targets & (0 - targets), --looks_left;
            if ((own & bit) != 0) remove(index, bit);
        }
        return none;
    }
};

SUDOKU_END

#endif
