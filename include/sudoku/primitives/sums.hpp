#ifndef SUDOKU_PRIMITIVES_SUMS_HPP
#define SUDOKU_PRIMITIVES_SUMS_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/narrow_test.hpp>
#include <sudoku/detail/rules/subset_sum.hpp>
#include <sudoku/detail/search/derived_sums.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/narrowing.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

SUDOKU_BEGIN

namespace detail {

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
        return detail::narrow_sum(workbench_of(cells), terms);
    }

    /// Cells of negative weight count with the total, as an arrow's circle does.
    constexpr explanation explain(filling cells) const {
        if (!is_sound_ || (*this)(cells)) return {};
        std::int64_t sides[] = {0, total_};
        bool has_negative = false;
        for (int nth = 0; nth < cells.size(); ++nth) {
            const int weight = weight_of(nth);
            has_negative = has_negative || weight < 0;
            sides[weight < 0 ? 1 : 0] += std::int64_t{weight < 0 ? -weight : weight} * cells[nth];
        }
        if (cells.is_full()) return explanation::wrong_sum(sides[0], sides[1]);
        return has_negative ? explanation{} : explanation::sum_out_of_reach(total_);
    }

private:
    constexpr int weight_of(int nth) const { return nth < count_ ? weights_[nth] : 1; }

    friend constexpr bool put_in_model(std::type_identity<weighted_sum> /*exactly*/,
                                       const weighted_sum& test, const detail::modeller& among) {
        if (!test.is_sound_) return false;
        int weights[max_constraint_cells]{};
        for (int nth = 0; nth < among.count; ++nth) weights[nth] = test.weight_of(nth);
        detail::expect_sums(among.puzzle);
        (among.count > among.puzzle.side ? detail::add_long_sum : detail::add_sum)(
            among, test.total_, weights);
        return true;
    }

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
            placed |= own, left -= detail::lowest(own);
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
        return detail::narrow_sum(workbench_of(cells), terms);
    }

    constexpr explanation explain(filling cells) const {
        if ((*this)(cells)) {
            return {};  // a derived test failed for reasons of its own
        }
        // On a side of 1 a blank looks full.
        if (!cells.is_full() || cells.side() == 1) return explanation::sum_out_of_reach(sum_);
        const int found = detail::placed_sum(cells);
        return found != sum_ ? explanation::wrong_sum(found, sum_) : explanation{};
    }

private:
    friend constexpr bool put_in_model(std::type_identity<distinct_sum> /*exactly*/,
                                       const distinct_sum& test, const detail::modeller& among) {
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

    constexpr explanation explain(filling cells) const {
        if (!cells.is_full() || (*this)(cells)) return {};
        return explanation::wrong_sum(detail::placed_sum(cells) - cells[0], cells[0]);
    }

private:
    friend constexpr bool put_in_model(std::type_identity<first_is_sum> /*exactly*/,
                                       first_is_sum /*test*/, const detail::modeller& among) {
        return put_in_model(std::type_identity<weighted_sum>{}, weighted_sum{0, {-1}}, among);
    }
};

SUDOKU_END

#endif
