#ifndef SUDOKU_DETAIL_SUBSET_SUM_HPP
#define SUDOKU_DETAIL_SUBSET_SUM_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/digit_bits.hpp>

#include <cstddef>
#include <cstdint>

namespace sudoku::detail {
inline namespace SUDOKU_ISA {

constexpr int sum_of_lowest(digit_bits digits, int count) {
    int sum = 0;
    for (; count > 0; --count, digits &= digits - 1) sum += lowest(digits);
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

/// Whether exactly `count` of the digits add up to `sum`.
constexpr bool can_pick(digit_bits digits, int count, int sum) {
    int available = 0;
    int total = 0;
    for (digit_bits rest = digits; rest != 0; rest &= rest - 1) {
        ++available;
        total += lowest(rest);
    }
    if (count > available) return false;
    if (2 * count > available) {  // it is quicker to pick the ones to leave out
        count = available - count;
        sum = total - sum;
    }
    if (sum < sum_of_lowest(digits, count) ||
        sum > total - sum_of_lowest(digits, available - count)) {
        return false;
    }
    // Consecutive digits make every sum between the least and the greatest.
    if (count == 0 || highest(digits) - lowest(digits) + 1 == available) return true;
    if (count <= 4 && sum < 64) return can_pick_by_table<4, 1>(digits, count, sum);
    return can_pick_by_table<max_side / 2, 7>(digits, count, sum);  // 17 + ... + 32 < 7 * 64
}

}  // namespace SUDOKU_ISA
}  // namespace sudoku::detail

#endif
