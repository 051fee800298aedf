#ifndef SUDOKU_CLASSIC_FAST_SEARCH_HPP
#define SUDOKU_CLASSIC_FAST_SEARCH_HPP

#include <sudoku/classic/bands.hpp>
#include <sudoku/classic/fast_check.hpp>
#include <sudoku/classic/triads.hpp>
#include <sudoku/core/stack_room.hpp>
#include <sudoku/search/tally.hpp>

#include <cstdint>
#include <type_traits>

// The search for classic 9x9 puzzles, which needs no model.

SUDOKU_BEGIN_DETAIL

/// `Guesses` holds a board for each depth. It can `propagate` one, `choose` a cell, and `guess`
/// that cell's lowest digit, which leaves the others for `go_back`. Both kinds draw the same
/// conclusions and choose the same cells, so a search is the same on every CPU and while compiling.
template <class Guesses>
struct classic_search {
    static constexpr int steps_in_a_round = 81;  // of propagation: one for each cell

    constexpr void restart(rule_range /*left_out*/ = {}) { depth = -1; }

    /// The digits that no given in a blank cell's row, column or box has.
    static constexpr digit_bits candidates(const std::uint8_t* givens, int index) {
        const int row = index - index % 9;
        const int box = index - index % 27 + index % 9 / 3 * 3;
        digit_bits taken = 0;  // with a bit for a blank
        for (int nth = 0; nth < 9; ++nth) {
            taken |= 1U << givens[row + nth] | 1U << givens[index % 9 + 9 * nth] |
                     1U << givens[box + nth / 3 * 9 + nth % 3];
        }
        return digits_up_to(9) & ~(taken >> 1);
    }

    /// Counts the solutions of a valid puzzle into `found`. False if it paused or ran out of steps.
    constexpr bool go_on(search_boards boards, tally& found) {
        if (depth < 0) {
            guesses.start(boards.givens);
            depth = 0;
            guessed = suspect = -1;
        }
        while (found.steps_left >= found.pause_at && (found.steps_left -= steps_in_a_round) >= 0) {
            const propagated reached = guesses.propagate(depth, guessed);
            if (reached == propagated::open) {
                if (suspect >= 0 && !guesses.is_open(depth, suspect)) suspect = -1;
                guessed = suspect >= 0 ? suspect : guesses.choose(depth);
                guessed_cells[depth] = static_cast<std::uint8_t>(guessed);
                guesses.guess(depth++, guessed);
                continue;
            }
            if (reached == propagated::dead_end) {
                if (suspect < 0) suspect = guessed;
            } else if (!found.add(boards, 81,
                                  [&](int index) { return guesses.digit_at(depth, index); })) {
                return true;
            }
            if (depth-- == 0) return true;
            guessed = guessed_cells[depth];
            guesses.go_back(depth);
        }
        return false;
    }

    Guesses guesses;
    std::uint8_t guessed_cells[most_classic_guesses];
    int depth = -1;
    int guessed = -1;
    // A cell whose guess failed at once is tried again after going back, for as long as it is open.
    // That unwinds a contradiction which has nothing to do with the guesses before it.
    int suspect = -1;
};

/// The fast path for the checks that search.
struct fast_search : fast_check {
    using search = classic_search<band_guesses<band_tables>>;

    /// Calls `use` with the quickest search for this CPU.
    template <class Use>
    static constexpr void with_search(const Use& use) {
#if defined(SUDOKU_X86_KERNELS)
        if (!std::is_constant_evaluated() && has_avx2())
            return with_own<classic_search<avx2::triad_guesses>>(use);
#endif
        with_own<search>(use);
    }

private:
    template <class Search, class Use>
    SUDOKU_NOINLINE static constexpr void with_own(const Use& use) {
        demand_stack(4 << 10);
        Search own;
        use(own);
    }
};

SUDOKU_END

#endif
