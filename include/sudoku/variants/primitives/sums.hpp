#ifndef SUDOKU_VARIANTS_PRIMITIVES_SUMS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_SUMS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/search/derived_sums.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

// Tests of the sum of the digits. Whether different digits can make a sum is the subset sum
// problem, solved here by dynamic programming on bit sets.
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

SUDOKU_BEGIN

namespace detail {

class summands;

constexpr int placed_sum(filling cells) {
    int sum = 0;
    for (int index = 0; index < cells.size(); ++index) sum += cells[index];
    return sum;
}

}  // namespace detail

/// The test that the digits, each times its weight, add up to `total`. They may repeat.
class weighted_sum {
public:
    /// With a weight beyond this, or more weights than a constraint has cells, it never holds.
    static constexpr int max_weight = 100'000;

    /// Cells beyond the list of weights have a weight of 1.
    template <class Weights = std::initializer_list<int>>
        requires number<detail::item_of<Weights>>
    constexpr explicit weighted_sum(number auto total, const Weights& weights = {})
        : total_(detail::clamp_to<int>(total)) {
        for (const auto given : weights) {
            const int weight = detail::clamp_to<int>(given);
            is_sound_ =
                count_ < max_constraint_cells && weight >= -max_weight && weight <= max_weight;
            if (!is_sound_) return;
            weights_[count_++] = weight;
        }
    }

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        int least = 0;
        int most = 0;
        for (int nth = 0; nth < cells.size(); ++nth) {
            const int weight = weight_of(nth);
            const int low = weight * detail::lowest(options[nth]);
            const int high = weight * detail::highest(options[nth]);
            least += weight > 0 ? low : high;
            most += weight > 0 ? high : low;
        }
        return is_sound_ && least <= total_ && total_ <= most;
    }

    constexpr bool narrow(narrowing cells) const {
        if (!(*this)(cells)) return false;
        int terms[1 + max_constraint_cells * detail::sum_fields]{total_};
        for (int nth = 0; nth < cells.size(); ++nth) {
            terms[1 + nth * detail::sum_fields + detail::sum_weight] = weight_of(nth);
            terms[1 + nth * detail::sum_fields + detail::sum_group] = nth;
        }
        return detail::propagate_sum(domains_of(cells), terms);
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        if (!is_sound_ || (*this)(cells)) return {};
        std::int64_t sum = 0;
        std::int64_t other_side = 0;
        bool has_negative = other_side_ != nullptr;
        for (int nth = 0; nth < cells.size(); ++nth) {
            has_negative = has_negative || weight_of(nth) < 0;
            sum += std::int64_t{weight_of(nth)} * cells[nth];
            if (other_side_ != nullptr) other_side += std::int64_t{other_side_[nth]} * cells[nth];
        }
        if (cells.is_full()) return explanation::wrong_sum(sum + other_side, total_ + other_side);
        return has_negative ? explanation{} : explanation::sum_out_of_reach(total_);
    }

private:
    friend detail::summands;

    constexpr int weight_of(int nth) const { return nth < count_ ? weights_[nth] : 1; }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<weighted_sum> /*exactly*/,
                                                   const weighted_sum& test,
                                                   const detail::modeller& among) {
        if (!test.is_sound_) return false;
        int weights[max_constraint_cells]{};
        for (int nth = 0; nth < among.count; ++nth) weights[nth] = test.weight_of(nth);
        detail::expect_sums(among.puzzle);
        (among.count > among.puzzle.side ? detail::add_long_sum : detail::add_sum)(
            among, test.total_, weights);
        return true;
    }

    // Of an equation, the weights that were taken off to leave a total. A failure gives both sides.
    const std::uint8_t* other_side_ = nullptr;
    int total_;
    int count_ = 0;
    bool is_sound_ = true;
    int weights_[max_constraint_cells]{};
};

/// The test that the digits differ and add up to `sum`.
class distinct_sum : public all_different {
public:
    constexpr explicit distinct_sum(int sum) : sum_(sum) {}
    constexpr explicit distinct_sum(number auto sum) : sum_(detail::clamp_to<int>(sum)) {}

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits placed = 0;
        std::int64_t left = sum_;
        for (int index = 0; index < cells.size(); ++index) {
            const detail::digit_bits own = options[index];
            if (((own & (own - 1)) | (own & placed)) != 0) {
                return detail::can_differ_with_sum(options, cells.size(), sum_);
            }
            placed |= own;
            left -= detail::lowest(own);
        }
        return left == 0;
    }

    /// As a sum of one group. Trying each digit would solve a subset sum for each.
    constexpr bool narrow(narrowing cells) const {
        if (sum_ < 1 || sum_ > cells.size() * cells.side() || cells.size() > cells.side())
            return false;
        int terms[1 + max_side * detail::sum_fields];
        terms[0] = sum_;
        for (int nth = 0; nth < cells.size(); ++nth) {
            int* const fields = &terms[1 + nth * detail::sum_fields];
            fields[detail::sum_weight] = 1;
            fields[detail::sum_group] = 0;
            fields[detail::sum_differs] = ~0;
        }
        return detail::propagate_sum(domains_of(cells), terms);
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        if ((*this)(cells)) {
            return {};  // a derived test failed for reasons of its own
        }
        // On a side of 1 a blank looks full.
        if (!cells.is_full() || cells.side() == 1) return explanation::sum_out_of_reach(sum_);
        const int found = detail::placed_sum(cells);
        return found != sum_ ? explanation::wrong_sum(found, sum_) : explanation{};
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<distinct_sum> /*exactly*/,
                                                   const distinct_sum& test,
                                                   const detail::modeller& among) {
        among.all_differ();
        detail::expect_sums(among.puzzle);
        if (!detail::add_cage(among, test.sum_)) {
            int weights[max_side]{};
            for (int& weight : weights) weight = 1;
            detail::add_sum(among, test.sum_, weights);
        }
        return true;
    }

    int sum_;
};

template <>
inline constexpr bool detail::is_exact_test<distinct_sum> = true;
template <>
inline constexpr bool detail::narrows_fully<distinct_sum> = true;

/// The test that the first digit is the sum of the others, which may repeat.
class first_is_sum {
public:
    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits sums = cells.size() > 1 ? options[1] : 0;
        for (int index = 2; index < cells.size(); ++index) {
            std::uint64_t longer = 0;
            for (detail::digit_bits rest = options[index]; rest != 0; rest &= rest - 1) {
                longer |= std::uint64_t{sums} << detail::lowest(rest);
            }
            sums = static_cast<detail::digit_bits>(longer);  // what is cut off is above every digit
        }
        return (sums & options[0]) != 0;
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        if (!cells.is_full() || (*this)(cells)) return {};
        return explanation::wrong_sum(detail::placed_sum(cells) - cells[0], cells[0]);
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<first_is_sum> /*exactly*/,
                                                   first_is_sum /*test*/,
                                                   const detail::modeller& among) {
        return put_in_model(std::type_identity<weighted_sum>{}, weighted_sum{0, {-1}}, among);
    }
};

SUDOKU_END

#endif
