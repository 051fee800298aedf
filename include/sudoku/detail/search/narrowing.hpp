#ifndef SUDOKU_DETAIL_SEARCH_NARROWING_HPP
#define SUDOKU_DETAIL_SEARCH_NARROWING_HPP

#include <sudoku/detail/rules/options.hpp>

#include <concepts>
#include <type_traits>

// From a constraint's test to the digits that its cells can still take.
SUDOKU_BEGIN_DETAIL

struct group_summary {
    digit_bits placed = 0;
    digit_bits once = 0;   // digits with a home
    digit_bits twice = 0;  // and with more than one
    bool is_broken = false;
};

constexpr group_summary summary_of(const digit_bits* options, int count) {
    group_summary seen;
    for (int index = 0; index < count; ++index) {
        const digit_bits own = options[index];
        if (is_single(own)) {
            if (own == 0 || (seen.placed & own) != 0) return {.is_broken = true};
            seen.placed |= own;
        }
        seen.twice |= seen.once & own;
        seen.once |= own;
    }
    return seen;
}

/// Takes placed digits from the other cells and, in a group that needs every digit, places those
/// with one home. It goes on until that changes nothing. False if the group cannot be completed.
constexpr bool narrow_group(digit_bits* options, int count, int side) {
    const digit_bits needed = count == side ? digits_up_to(side) : 0;
    for (bool changed = true; changed;) {
        changed = false;
        const group_summary seen = summary_of(options, count);
        if (seen.is_broken || (needed & ~seen.once) != 0) return false;
        for (int index = 0; index < count; ++index) {
            const digit_bits own = options[index];
            if (is_single(own)) continue;
            const digit_bits forced = own & needed & ~seen.twice;
            if (!is_single(forced)) return false;
            options[index] = forced != 0 ? forced : own & ~seen.placed;
            changed = changed || options[index] != own;
        }
    }
    return true;
}

/// Drops the options that a test rules out, by trying each. False if a cell is left with none.
template <class Test>
constexpr bool narrow_by_trial(const Test& test, digit_bits* options, int count, int side) {
    if (!test(filling{options, count, side})) return false;
    for (int index = 0; index < count; ++index) {
        if (is_single(options[index])) continue;
        options[index] = supported_digits(test, options, count, side, index);
        if (options[index] == 0) return false;
        if constexpr (std::derived_from<Test, all_different>) {
            // Such a test is never shown a repeat.
            if (is_single(options[index]) && !narrow_group(options, count, side)) return false;
        }
    }
    return true;
}

template <class Test>
concept narrows_directly = requires(const Test& test, digit_bits* options) {
    narrow_directly(std::type_identity<Test>{}, test, options, 0);
};

/// What `narrow` is charged against a search's budget: roughly how many looks at a cell it takes.
template <class Test>
constexpr int narrowing_steps(const Test& /*test*/, int count, int side) {
    if (std::same_as<Test, all_different>) return 2 * count;
    return narrows_directly<Test> ? count * side : count * count * side;
}

/// Narrows the options of one constraint's cells. False if it cannot be completed.
template <class Test>
constexpr bool narrow(const Test& test, digit_bits* options, int count, int side) {
    if constexpr (std::derived_from<Test, all_different>) {
        if (!narrow_group(options, count, side)) return false;
    }
    if constexpr (std::same_as<Test, all_different>) {
        return true;
    } else if constexpr (narrows_directly<Test>) {
        return narrow_directly(std::type_identity<Test>{}, test, options, count);
    } else {
        return narrow_by_trial(test, options, count, side);
    }
}

SUDOKU_END

#endif
