#ifndef SUDOKU_SEARCH_GENERAL_SEARCH_HPP
#define SUDOKU_SEARCH_GENERAL_SEARCH_HPP

#include <sudoku/search/propagation.hpp>
#include <sudoku/search/state.hpp>
#include <sudoku/search/tally.hpp>

#include <cstdint>

// The search for every size and rule set: depth first, with propagation after each guess. It keeps
// its guesses in its own memory and not on the call stack, so it can pause anywhere.
SUDOKU_BEGIN_DETAIL

// Where the general search guesses. It is the heuristic dom/wdeg: the cell that has been in the
// most dead ends, for the fewest options. That draws the search to a contradiction in one corner of
// an open board. Where the rules tell digits apart, so does the digit that fails most, such as a 1
// or a 9 among thermometers.

/// The guess with the most failures for its cost.
struct best_guess {
    int index = none;
    int digit = 0;
    std::uint64_t failures = 0;
    std::uint64_t cost = 1;
};

// Fitted to the collections of the benchmarks.
constexpr std::uint64_t cost_of_options(digit_bits options) { return 3 * count_of(options) + 6; }
inline constexpr std::uint64_t cost_of_two_homes = 16;  // for the failures of both

/// The digit with the most failures, and what it adds to those of a cell that may take it.
struct worst_digit {
    digit_bits bit;
    std::uint64_t lead;
};

constexpr int worst_among(const search_space& space, digit_bits digits) {
    int worst = first_in(digits);
    for (; digits != 0; digits &= digits - 1) {
        worst = space.digit_failures[first_in(digits)] > space.digit_failures[worst]
                    ? first_in(digits)
                    : worst;
    }
    return worst + 1;
}

constexpr worst_digit find_worst_digit(const search_space& space) {
    const std::uint32_t* const failures = space.digit_failures;
    int worst = 0;
    std::uint32_t least = failures[0];
    for (int digit = 1; digit < space.side; ++digit) {
        worst = failures[digit] > failures[worst] ? digit : worst;
        least = failures[digit] < least ? failures[digit] : least;
    }
    return {bit_of(worst + 1), std::uint64_t{failures[worst] - least} * 3 / 5};
}

constexpr void offer_two_homes(const auto& space, int start, worst_digit worst, best_guess& best) {
    const int end = start + space.side;
    digit_bits once = 0;
    digit_bits twice = 0;
    digit_bits thrice = 0;
    digit_bits own = 0;
    for (int at = start; at < end; ++at)
        own = space.options[space.pool[at]], thrice |= twice & own, twice |= once & own,
        once |= own;
    for (digit_bits digits = twice & ~thrice; digits != 0; digits &= digits - 1) {
        const digit_bits bit = digits & (0 - digits);
        int first = start;
        int last = end - 1;
        while ((space.options[space.pool[first]] & bit) == 0) ++first;
        while ((space.options[space.pool[last]] & bit) == 0) --last;
        first = space.pool[first], last = space.pool[last];
        const std::uint64_t failures = std::uint64_t{space.failures[first]} + space.failures[last] +
                                       (bit == worst.bit ? 2 * worst.lead : 0);
        if (failures * best.cost > best.failures * cost_of_two_homes) {
            best = {space.failures[last] > space.failures[first] ? last : first, lowest(bit),
                    failures, cost_of_two_homes};
        }
    }
}

/// It has no index on a full board.
constexpr best_guess choose_guess(auto& space) {
    best_guess best;
    const worst_digit worst = space.tells_digits_apart ? find_worst_digit(space) : worst_digit{};
    int looked_at = space.side;
    int index = 0;
    std::uint64_t cost = 0;
    std::uint64_t failures = 0;
    for (int word = 0; word < space.words; ++word) {
        for (cell_word rest = space.open[word]; rest != 0; rest &= rest - 1, ++looked_at) {
            index = 64 * word + SUDOKU_FIRST_IN(rest), cost = cost_of_options(space.options[index]),
            failures =
                space.failures[index] + ((space.options[index] & worst.bit) != 0 ? worst.lead : 0);
            if (failures * best.cost > best.failures * cost)
                best = {index, lowest(space.options[index]), failures, cost};
        }
    }
    if (best.index != none && space.tells_digits_apart)
        best.digit = worst_among(space, space.options[best.index]);
    // Two homes seldom beat a cell with two options, and looking for them is dear.
    if (best.index != none && best.cost > cost_of_options(0b11)) {
        for (int unit = 0; unit < space.unit_count; ++unit) {
            offer_two_homes(space, space.constraints[unit].first, worst, best);
        }
        looked_at += space.unit_count * space.side;
    }
    space.budget_left -= looked_at;
    return best;
}

template <class Space>
class general_search : public propagation<Space> {
    using base = propagation<Space>;

public:
    using base::area, base::budget_left, base::cells, base::dead_ends, base::depth,
        base::digit_failures, base::failures, base::fruitful_depth, base::guesses, base::left_out,
        base::options, base::phase, base::remove, base::side, base::trail_size, base::undo_to,
        base::words;

    constexpr general_search(const Space& space, const any_rules& rules) : base(space, rules) {}

    /// The next `go_on` takes new givens. The model stays, unless other rules are left out. So does
    /// what the dead ends have taught, for the next search is likely to meet the same.
    constexpr void restart(rule_range without = {}) {
        if (without == left_out) {
            if (phase == search_phase::guesses) phase = search_phase::givens;
        } else {
            static_cast<model_facts&>(*this) = {};
            static_cast<search_progress&>(*this) = {.left_out = without, .dead_ends = dead_ends};
        }
    }

    /// The digits that a blank cell's own rules allow, and that no given which it sees has.
    constexpr digit_bits candidates(const std::uint8_t* givens, int index) const {
        digit_bits left = cells[index].allowed;
        for (int word = 0; word < words; ++word) {
            for (cell_word rest = this->peers_of(index)[word]; rest != 0; rest &= rest - 1) {
                const int given = givens[64 * word + first_in(rest)];
                if (given != 0) left &= ~bit_of(given);
            }
        }
        return left;
    }

    /// Counts the solutions of a valid puzzle into `found`. False if it paused or ran out of steps.
    SUDOKU_NOINLINE constexpr bool go_on(search_boards boards, tally& found) {
        const std::int64_t pause_at = costs::step * found.pause_at;
        budget_left = costs::step * found.steps_left + budget_left % costs::step;
        while (phase < search_phase::givens && budget_left >= pause_at) {
            build_next(*this, this->rules(), pause_at);
        }
        const bool is_over = (phase == search_phase::givens && !take_givens(boards.givens)) ||
                             (phase == search_phase::guesses && explore(boards, found, pause_at));
        found.steps_left = budget_left < 0 ? -1 : budget_left / costs::step;
        return is_over;
    }

private:
    /// The first guesses matter most, but are made before any dead end is known. So unless it has
    /// found a solution, the search restarts after each of these numbers of dead ends.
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
        for (int word = 0; word < side * words; ++word) this->homes[word] = ~cell_word{0};
        for (int index = 0; index < area; ++index) {
            options[index] =
                cells[index].allowed & (givens[index] != 0 ? bit_of(givens[index]) : ~0U);
            if (options[index] == 0) return false;
            this->open[index / 64] |= cell_word{1} << index % 64;
            remove(index, 0);
        }
        return !this->is_impossible;
    }

    constexpr bool explore(const search_boards& boards, tally& found, std::int64_t pause_at) {
        for (;;) {
            const outcome reached = this->propagate(pause_at);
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
                if (!found.add(boards, area, digit_at) || !retract()) return true;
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

    /// The digits that can go in just the same cells as `digit`, itself among them.
    constexpr digit_bits twins_of(digit_bits digit) {
        digit_bits twins = ~digit_bits{0};
        int index = 0;
        for (; index < area && twins != digit; ++index) {
            twins &= (options[index] & digit) != 0 ? options[index] : ~options[index];
        }
        budget_left -= index;
        return twins;
    }

    /// Backtracks: undoes the latest guess, and rules its digit out. False if no guess is left.
    ///
    /// This also breaks value symmetry. Where no rule tells digits apart, swapping twins turns one
    /// solution into another. So if a guess led to none, nor would its twins, and they go with it.
    constexpr bool retract() {
        while (depth > 0) {
            const guess last = guesses[--depth];
            undo_to(last.trail_size);
            const bool was_barren = fruitful_depth <= depth;  // it led to no solution
            if (!was_barren) fruitful_depth = depth;
            const digit_bits tried = bit_of(last.digit);
            const digit_bits refuted =
                was_barren && !this->tells_digits_apart ? twins_of(tried) : tried;
            if (refuted == options[last.index]) continue;  // so the guess before was wrong
            remove(last.index, refuted);
            return true;
        }
        return false;
    }
};

SUDOKU_END

#endif
