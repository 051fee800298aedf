#ifndef SUDOKU_SEARCH_GENERAL_SEARCH_HPP
#define SUDOKU_SEARCH_GENERAL_SEARCH_HPP

#include <sudoku/search/guessing.hpp>
#include <sudoku/search/propagation.hpp>
#include <sudoku/search/tally.hpp>

#include <cstdint>

// The search for every size and rule set: depth first, with propagation after each guess. It keeps
// its guesses in its own memory and not on the call stack, so it can pause anywhere.
SUDOKU_BEGIN_DETAIL

class general_search : public propagation {
public:
    using propagation::propagation;

    /// The next `go_on` takes new givens. The model stays.
    constexpr void restart() { phase = search_phase::givens; }

    /// Counts the solutions of a valid puzzle into `found`. False if it paused or ran out of steps.
    SUDOKU_NOINLINE constexpr bool go_on(search_boards boards, tally& found) {
        const std::int64_t pause_at = costs::step * found.pause_at;
        budget_left = costs::step * found.steps_left + budget_left % costs::step;
        while (phase < search_phase::givens && budget_left >= pause_at) {
            build_next(*this, rules(), pause_at);
        }
        const bool is_over =
            (phase == search_phase::givens && !take_givens(boards.givens)) ||
            (phase == search_phase::guesses && explore(boards.first, found, pause_at));
        found.steps_left = budget_left < 0 ? -1 : budget_left / costs::step;
        return is_over;
    }

private:
    /// The first guesses matter most, but are made before any dead end is known. So unless it has
    /// found a solution, the search starts afresh after each of these many.
    static constexpr int first_fresh_start = 72;
    static constexpr int second_fresh_start = 640;
    /// Old failures fade, so that the search follows where it is stuck now.
    static constexpr int half_life = 256;

    /// False if there can be no solution.
    SUDOKU_COLD constexpr bool take_givens(const std::uint8_t* givens) {
        phase = search_phase::guesses;
        trail_size = depth = fruitful_depth = 0;
        undo_to(0);
        budget_left -= costs::cell_of_the_givens * area;
        for (int word = 0; word < side * words; ++word) homes[word] = ~cell_word{0};
        for (int index = 0; index < area; ++index) {
            options[index] =
                cells[index].allowed & (givens[index] != 0 ? bit_of(givens[index]) : ~0U);
            if (options[index] == 0) return false;
            open[index / 64] |= cell_word{1} << index % 64;
            remove(index, 0);
        }
        return !is_impossible;
    }

    constexpr bool explore(std::uint8_t* first, tally& found, std::int64_t pause_at) {
        for (;;) {
            const outcome reached = propagate(pause_at);
            if (reached == outcome::paused) return false;
            if (reached == outcome::dead_end) {
                if (!leave_dead_end(found.count > 0)) return true;
            } else if (const best_guess next = choose_guess(*this); next.index != none) {
                guesses[depth++] = {static_cast<std::uint16_t>(next.index),
                                    static_cast<std::uint16_t>(next.digit), trail_size};
                remove(next.index, options[next.index] ^ bit_of(next.digit));
            } else {
                fruitful_depth = depth;
                budget_left -= area / costs::solution_cells_in_a_unit;
                const auto digit_at = [&](int index) { return lowest(options[index]); };
                if (!found.add(first, area, digit_at) || !retract()) return true;
            }
        }
    }

    /// False if the search is over.
    constexpr bool leave_dead_end(bool has_solution) {
        if (++dead_ends % half_life == 0) {
            for (int index = 0; index < area; ++index) failures[index] = failures[index] / 2 + 1;
            for (int digit = 0; digit < side; ++digit) digit_failures[digit] /= 2;
        }
        if (has_solution || depth == 0 ||
            (dead_ends != first_fresh_start && dead_ends != second_fresh_start)) {
            return retract();
        }
        depth = 0;
        undo_to(guesses[0].trail_size);
        return true;
    }

    /// The digits that have just the homes that `digit` has.
    constexpr digit_bits twins_of(digit_bits digit) {
        digit_bits twins = ~digit_bits{0};
        int index = 0;
        for (; index < area && twins != digit; ++index) {
            twins &= (options[index] & digit) != 0 ? options[index] : ~options[index];
        }
        budget_left -= index;
        return twins;
    }

    /// Goes back to before the latest guess, and rules its digit out. If it led to no solution, nor
    /// would a digit that nothing tells from it. False if no guess is left.
    constexpr bool retract() {
        while (depth > 0) {
            const guess last = guesses[--depth];
            undo_to(last.trail_size);
            const bool was_barren = fruitful_depth <= depth;
            if (!was_barren) fruitful_depth = depth;
            const digit_bits tried = bit_of(last.digit);
            const digit_bits refuted = was_barren && !tells_digits_apart ? twins_of(tried) : tried;
            if (refuted == options[last.index]) continue;
            remove(last.index, refuted);
            return true;
        }
        return false;
    }
};

SUDOKU_END

#endif
