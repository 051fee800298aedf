#ifndef SUDOKU_VARIANTS_PRIMITIVES_STRETCH_SUMS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_STRETCH_SUMS_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/search/cages.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/variants/primitives/explanation.hpp>
#include <sudoku/variants/primitives/sums.hpp>

#include <type_traits>

// Sums of a stretch of distinct digits, where the digits say which stretch: sandwiches and X-sums.
// Each possible stretch is a case by itself, and a cell keeps what any case leaves it.
SUDOKU_BEGIN_DETAIL

// The terms of a propagator here are the sum, and whether it prunes or only looks for a case.

enum stretch_term : std::uint8_t { stretch_sum, wants_every_case };

class stretch_cases {
public:
    /// The options in the case in hand.
    digit_bits trial[max_side]{};

    constexpr stretch_cases(domains& scope, const int* terms) : scope_(scope), terms_(terms) {}

    constexpr bool wants_more() const { return terms_[wants_every_case] != 0 || kept_[0] == 0; }

    /// Adds the case that the cells from `first` to before `end` make the sum.
    constexpr void add(int first, int end) {
        digit_bits anywhere[2]{};  // outside the stretch, and inside
        digit_bits placed[2]{};
        for (int nth = 0; nth < scope_.count; ++nth) {
            const int part = nth >= first && nth < end ? 1 : 0;
            anywhere[part] |= trial[nth];
            placed[part] |= is_single(trial[nth]) ? trial[nth] : 0;
        }
        scope_.cost += costs::cell_of_a_stretch * scope_.count;
        if (count_of(anywhere[1]) > most_digits_to_combine) {
            scope_.cost += costs::cell_of_a_subset_sum * scope_.count;
            if (can_differ_with_sum(trial + first, end - first, terms_[stretch_sum]))
                keep(first, end, ~0U, ~0U);
            return;
        }
        // If there are just enough digits, those that have no home outside must be inside.
        const bool needs_all =
            static_cast<int>(count_of(anywhere[0] | anywhere[1])) == scope_.count;
        const digit_bits needed = placed[1] | (needs_all ? anywhere[1] & ~anywhere[0] : 0);
        const int others = end - first - static_cast<int>(count_of(needed));
        digit_sets listed;
        if (const int fixed = sum_of(needed); others >= 0 && fixed <= terms_[stretch_sum])
            listed.add_with_sum(others, terms_[stretch_sum] - fixed,
                                anywhere[1] & ~needed & ~placed[0], needed);
        scope_.cost += costs::trying_a_set * listed.steps;
        digit_bits in_any = 0;
        digit_bits in_all = ~0U;
        for (int nth = 0; nth < listed.count; ++nth) {
            in_any |= listed.sets[nth];
            in_all &= listed.sets[nth];
        }
        if (listed.count > 0) keep(first, end, in_any, ~in_all);
    }

    constexpr bool conclude() const {
        for (int nth = 0; nth < scope_.count; ++nth) scope_.options[nth] = kept_[nth];
        return kept_[0] != 0;
    }

private:
    static constexpr std::uint32_t most_digits_to_combine = 9;

    constexpr void keep(int first, int end, digit_bits inside, digit_bits outside) {
        const auto left_in = [&](int nth) {
            return trial[nth] & (nth >= first && nth < end ? inside : outside);
        };
        scope_.cost += costs::pass_over_a_cell * scope_.count;
        for (int nth = 0; nth < scope_.count; ++nth) {
            if (left_in(nth) == 0) return;
        }
        for (int nth = 0; nth < scope_.count; ++nth) kept_[nth] |= left_in(nth);
    }

    domains& scope_;
    const int* terms_;
    digit_bits kept_[max_side]{};
};

/// Limits the `trial` to where these cells hold the least and the greatest. False if they cannot.
constexpr bool place_extremes(const domains& scope, int least, int greatest, digit_bits* trial) {
    const int low = lowest(scope.options[least]);
    const int high = highest(scope.options[greatest]);
    if (high - low < scope.count - 1) return false;
    digit_bits lows = scope.options[least] & digits_up_to(high - scope.count + 1);
    digit_bits highs = scope.options[greatest] & ~digits_up_to(low + scope.count - 2);
    const digit_bits middle = digits_up_to(high - 1) & ~digits_up_to(low);
    for (int nth = 0; nth < scope.count; ++nth) {
        if (nth == least || nth == greatest) continue;
        const digit_bits own = trial[nth] = scope.options[nth] & middle;
        if (own == 0) return false;
        lows &= digits_up_to(highest(own) - 1);
        highs &= ~digits_up_to(lowest(own));
    }
    trial[least] = lows;
    trial[greatest] = highs;
    return lows != 0 && highs != 0;
}

/// The stretch lies between the least digit and the greatest.
constexpr bool propagate_sandwich(domains& scope, const int* terms) {
    stretch_cases cases{scope, terms};
    const digit_bits lows = digits_up_to(scope.side - scope.count + 1);
    for (int least = 0; least < scope.count; ++least) {
        if ((scope.options[least] & lows) == 0) continue;
        for (int greatest = 0; greatest < scope.count && cases.wants_more(); ++greatest) {
            const int first = 1 + (least < greatest ? least : greatest);
            const int end = least < greatest ? greatest : least;
            const int size = end - first;
            scope.cost += costs::pair_of_crusts;
            if (size < 0 || size * (size + 3) / 2 > terms[stretch_sum] ||
                size * (2 * scope.side - size - 1) / 2 < terms[stretch_sum]) {
                continue;
            }
            if (place_extremes(scope, least, greatest, cases.trial)) cases.add(first, end);
        }
    }
    return cases.conclude();
}

/// The stretch starts at the first cell, whose digit is its length.
constexpr bool propagate_leading_sum(domains& scope, const int* terms) {
    stretch_cases cases{scope, terms};
    for (digit_bits rest = scope.options[0] & digits_up_to(scope.count);
         rest != 0 && cases.wants_more(); rest &= rest - 1) {
        cases.trial[0] = rest & (0 - rest);
        for (int nth = 1; nth < scope.count; ++nth)
            cases.trial[nth] = scope.options[nth] & ~cases.trial[0];
        int filled = 1;
        while (filled < scope.count && cases.trial[filled] != 0) ++filled;
        if (filled == scope.count) cases.add(0, lowest(rest));
    }
    return cases.conclude();
}

SUDOKU_END

// Sums of some of the cells, where the digits say which.
SUDOKU_BEGIN

namespace detail {

/// `Stretch` has a propagator, and finds the stretch among filled cells.
template <class Stretch>
class stretch_test : public all_different {
public:
    constexpr explicit stretch_test(number auto sum) : sum_(clamp_to<int>(sum)) {}

    constexpr bool operator()(filling cells) const {
        const int terms[] = {sum_, 0};
        return cells.size() >= 1 && cells.size() <= cells.side() &&
               survives(Stretch::propagate, terms, cells);
    }

    constexpr bool narrow(narrowing cells) const {
        const int terms[] = {sum_, 1};
        return cells.size() <= cells.side() && Stretch::propagate(domains_of(cells), terms);
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        const auto [first, end] = Stretch::find(cells);
        int sum = 0;
        int next = first;
        for (; next < end && cells[next] != 0; ++next) sum += cells[next];
        return next == end && sum != sum_ ? explanation::wrong_sum(sum, sum_)
                                          : explanation::sum_out_of_reach(sum_);
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<stretch_test> /*exactly*/,
                                                   const stretch_test& test,
                                                   const modeller& among) {
        if (among.count > among.puzzle.side) return false;
        among.all_differ();
        among.add(Stretch::propagate, {test.sum_, 1});
        return true;
    }

    int sum_;
};

/// It ends before it starts if it is not known.
struct stretch {
    int first;
    int end;
};

struct between_extremes {
    static constexpr propagator propagate = propagate_sandwich;

    static constexpr stretch find(filling cells) {
        int least = none;
        int greatest = none;
        for (int nth = 0; nth < cells.size(); ++nth) {
            if (cells[nth] != 0 && (least == none || cells[nth] < cells[least])) least = nth;
            if (cells[nth] > cells[greatest]) greatest = nth;
        }
        if (!cells.is_full() && (cells[least] != 1 || cells[greatest] != cells.side()))
            return {1, 0};
        return least < greatest ? stretch{least + 1, greatest} : stretch{greatest + 1, least};
    }
};

struct as_long_as_its_first {
    static constexpr propagator propagate = propagate_leading_sum;

    static constexpr stretch find(filling cells) { return {0, cells[0] != 0 ? cells[0] : none}; }
};

}  // namespace detail

/// `sandwiched_sum{n}`: the digits differ, and those that lie between the least and the greatest of
/// them add up to `n`.
using sandwiched_sum = detail::stretch_test<detail::between_extremes>;

/// `leading_sum{n}`: the digits differ, and as many as the first one says, itself too, add up to
/// `n`.
using leading_sum = detail::stretch_test<detail::as_long_as_its_first>;

SUDOKU_END

#endif
