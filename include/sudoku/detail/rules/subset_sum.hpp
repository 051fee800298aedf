#ifndef SUDOKU_DETAIL_RULES_SUBSET_SUM_HPP
#define SUDOKU_DETAIL_RULES_SUBSET_SUM_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/base/digit_bits.hpp>

#include <cstddef>
#include <cstdint>

SUDOKU_BEGIN_DETAIL

constexpr int sum_of(digit_bits digits) {
    int sum = 0;
    for (; digits != 0; digits &= digits - 1) sum += lowest(digits);
    return sum;
}

/// Row `k` of the table has bit `s` set if `k` of the digits seen so far add up to `s`.
template <int MostDigits, int Words>
SUDOKU_NOINLINE constexpr bool can_pick_by_table(digit_bits digits, int count, int sum) {
    std::uint64_t sums[std::size_t{MostDigits} + 1][std::size_t{Words}]{{1}};
    for (; digits != 0; digits &= digits - 1) {
        const int digit = lowest(digits);
        for (int picked = count; picked > 0; --picked) {
            const std::uint64_t* const fewer = sums[picked - 1];
            for (int word = 0; word < Words && word * 64 <= sum; ++word) {
                sums[picked][word] |=
                    fewer[word] << digit | (word > 0 ? fewer[word - 1] >> (64 - digit) : 0);
            }
        }
    }
    return ((sums[count][sum / 64] >> (sum % 64)) & 1U) != 0;
}

/// Whether exactly `count` of the digits, at least one, add up to `sum`.
constexpr bool can_pick(digit_bits digits, int count, int sum) {
    const auto available = static_cast<int>(count_of(digits));
    if (count > available) return false;
    if (highest(digits) - lowest(digits) + 1 == available) {
        // Consecutive digits make every sum between the least and the greatest.
        const int spread = count * (count - 1) / 2;
        return sum >= count * lowest(digits) + spread && sum <= count * highest(digits) - spread;
    }
    if (2 * count > available) {  // it is quicker to pick the ones to leave out
        count = available - count;
        sum = sum_of(digits) - sum;
    }
    if (sum < 0 || sum > count * highest(digits) - count * (count - 1) / 2) return false;
    if (count <= 1) return count == 0 || (sum > 0 && (digits & bit_of(sum)) != 0);
    if (count <= 4 && sum < 64) return can_pick_by_table<4, 1>(digits, count, sum);
    return can_pick_by_table<max_side / 2, 7>(digits, count, sum);  // 17 + ... + 32 < 7 * 64
}

/// Exact if each cell has one digit or all.
SUDOKU_NOINLINE constexpr bool can_differ_with_sum(const digit_bits* options, int count, int sum) {
    digit_bits placed = 0;
    digit_bits open = 0;
    int blanks = 0;
    int so_far = 0;
    int least = 0;
    int most = 0;
    for (int index = 0; index < count; ++index) {
        const digit_bits own = options[index];
        least += lowest(own);
        most += highest(own);
        if (is_single(own)) {
            if ((placed & own) != 0) return false;
            placed |= own;
            so_far += lowest(own);
        } else {
            open |= own;
            ++blanks;
        }
    }
    return least <= sum && sum <= most &&
           (blanks == 0 || can_pick(open & ~placed, blanks, sum - so_far));
}

SUDOKU_END

#endif
