#ifndef SUDOKU_SEARCH_CAGES_HPP
#define SUDOKU_SEARCH_CAGES_HPP

#include <sudoku/search/model.hpp>

#include <cstddef>
#include <cstdint>

// The propagator of a killer cage, and of any cells whose digits differ and must make one of a list
// of sets, which solvers call the cage's combinations.
//
// It tries several sets at once, by SIMD within a register. A 64-bit word has a lane for each set:
// a bit for each digit, and a guard bit on top. `ones` has the lowest bit of each lane, so
// `x * ones` copies x to every lane. `(x + lanes) & tops` is the guard of each lane that is not
// empty, and `guards - (guards >> side)` fills the lanes of those guards.
SUDOKU_BEGIN_DETAIL

enum cage_term : std::uint8_t { cage_sum, cage_words, cage_ones };  // words take two terms each

constexpr std::uint64_t word_at(const int* halves) {
    return std::uint64_t{static_cast<std::uint32_t>(halves[1])} << 32 |
           static_cast<std::uint32_t>(halves[0]);
}

/// Within each set, a cell with one digit left takes it from the others (a naked single), and a
/// digit with one home takes that cell (a hidden single). A cell keeps what any set leaves it.
constexpr bool propagate_cage(domains& scope, const int* terms) {
    digit_bits* const options = scope.options;
    const int count = scope.count;
    const int side = scope.side;
    const std::uint64_t ones = word_at(terms + cage_ones);
    const std::uint64_t tops = ones << side;
    const std::uint64_t lanes = tops - ones;
    std::uint64_t spread[max_side];  // each cell's options, in every lane
    std::uint64_t kept[max_side];    // what the sets so far leave it
    std::uint64_t only[max_side];    // its digit, in the sets that leave it just one
    std::uint64_t spared = 0;        // digits that some possible set does without
    std::uint64_t any_alive = 0;
    std::uint64_t own = 0;
    std::uint64_t guards = 0;
    for (int nth = 0; nth < count; ++nth) spread[nth] = options[nth] * ones, kept[nth] = 0;
    const int words = terms[cage_words];
    scope.cost += costs::cell_of_a_word_of_sets * count * words;
    for (int word = 1; word <= words; ++word) {
        const std::uint64_t sets = word_at(terms + (cage_ones + std::ptrdiff_t{2} * word));
        std::uint64_t alive = tops;  // the guards of the sets that are still possible
        std::uint64_t once = 0;      // digits with a home
        std::uint64_t twice = 0;     // with two or more
        std::uint64_t forced = 0;    // that are all that some cell has
        std::uint64_t clash = 0;     // or that two cells have
        for (int nth = 0; nth < count; ++nth) {
            // An empty lane borrows its guard. Then the guards are those of lanes with several.
            own = spread[nth] & sets, guards = (own | tops) - ones, alive &= guards;
            guards = ((own & guards) + lanes) & tops,
            only[nth] = own & ~(guards - (guards >> side));
            clash |= forced & only[nth], forced |= only[nth], twice |= once & own, once |= own;
        }
        // A set is impossible if two cells need one digit, or a digit has no home.
        alive &= ~((clash | (once ^ sets)) + lanes);
        if (alive == 0) continue;
        alive -= alive >> side;
        const std::uint64_t possible = sets & alive;
        const std::uint64_t hidden = possible & ~twice;
        for (int nth = 0; nth < count; ++nth) {
            own = spread[nth] & hidden, guards = (own + lanes) & tops;
            kept[nth] |= own | (spread[nth] & possible &
                                ~((guards - (guards >> side)) | (forced ^ only[nth])));
        }
        spared |= alive ^ possible, any_alive |= alive;
    }
    if (any_alive == 0) return false;
    // Folds all the lanes into the lowest.
    for (int shift = side + 1; shift < 64; shift *= 2) {
        spared |= spared >> shift;
        for (int nth = 0; nth < count; ++nth) kept[nth] |= kept[nth] >> shift;
    }
    const digit_bits all = digits_up_to(side);
    digit_bits needed = all & ~static_cast<digit_bits>(spared);
    digit_bits left = all;
    for (int nth = 0; nth < count && left != 0; ++nth)
        options[nth] = left = all & static_cast<digit_bits>(kept[nth]),
        needed &= (left & (left - 1)) == 0 ? ~left : all;
    scope.needed = needed;
    return left != 0;
}

struct digit_sets {
    static constexpr int most = 128;  // any on a side of 9

    int room = most;
    digit_bits sets[most];
    int count = 0;
    int steps = 0;

    /// False if there is no room.
    constexpr bool add(digit_bits set) {
        if (count == room) return false;
        sets[count++] = set;
        return true;
    }

    /// Lists the sets that add `left` of the `free` digits, with this sum, to those `chosen`. False
    /// if there are too many.
    SUDOKU_NOINLINE constexpr bool add_with_sum(int left, int sum, digit_bits free,
                                                digit_bits chosen = 0) {
        ++steps;
        if (left <= 1) {
            if (left == 0) return sum != 0 || add(chosen);
            return sum < 1 || sum > max_side || (free & bit_of(sum)) == 0 ||
                   add(chosen | bit_of(sum));
        }
        const int below = left * (left - 1) / 2;
        while (free != 0 && highest(free) >= left && left * highest(free) - below >= sum) {
            const int digit = highest(free);
            free ^= bit_of(digit);
            if (digit + below <= sum &&
                !add_with_sum(left - 1, sum - digit, free, chosen | bit_of(digit))) {
                return false;
            }
        }
        return true;
    }
};

/// The cells must be known to differ. The `sum` counts only if the kind is `cage`.
SUDOKU_COLD constexpr void add_sets(const modeller& among, const digit_sets& listed,
                                    constraint_kind kind, int sum) {
    model& puzzle = among.puzzle;
    const int width = puzzle.side + 1;
    const int lanes = 64 / width;
    const auto push_word = [&](std::uint64_t word) {
        puzzle.push(static_cast<int>(static_cast<std::uint32_t>(word)));
        puzzle.push(static_cast<int>(static_cast<std::uint32_t>(word >> 32)));
    };
    const constraint started = among.begin(kind, propagate_cage);
    puzzle.push(sum);
    puzzle.push((listed.count + lanes - 1) / lanes);
    std::uint64_t word = 0;
    for (int lane = 0; lane < lanes; ++lane) word |= std::uint64_t{1} << lane * width;
    push_word(word);
    for (int first = 0; first < listed.count; first += lanes) {
        word = 0;
        for (int lane = 0; lane < lanes && first + lane < listed.count; ++lane) {
            word |= std::uint64_t{listed.sets[first + lane]} << lane * width;
        }
        push_word(word);
    }
    among.finish(started);
    puzzle.tells_digits_apart = true;
}

/// Adds that the digits, which are known to differ, have this sum. False, and nothing is added, if
/// too many sets do.
SUDOKU_COLD constexpr bool add_cage(const modeller& among, int sum) {
    constexpr int most_words = 5;
    digit_sets listed;
    if (among.puzzle.side > 9) listed.room = most_words * (64 / (among.puzzle.side + 1));
    const bool is_short = listed.add_with_sum(among.count, sum, digits_up_to(among.puzzle.side));
    among.puzzle.budget_left -=
        costs::modelling_a_constraint + costs::step_in_listing_cages * listed.steps;
    if (is_short) add_sets(among, listed, constraint_kind::cage, sum);
    return is_short;
}

SUDOKU_END

#endif
