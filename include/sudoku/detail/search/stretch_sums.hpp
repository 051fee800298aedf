#ifndef SUDOKU_DETAIL_SEARCH_STRETCH_SUMS_HPP
#define SUDOKU_DETAIL_SEARCH_STRETCH_SUMS_HPP

#include <sudoku/detail/rules/subset_sum.hpp>
#include <sudoku/detail/search/cages.hpp>

// Sums of a stretch of distinct digits, where the digits say which stretch. Each case is narrowed
// by itself, and a cell keeps what any case leaves it. The terms are the sum, and whether to narrow
// at all or only to look for a case.
SUDOKU_BEGIN_DETAIL

enum stretch_term : std::uint8_t { stretch_sum, wants_every_case };

class stretch_cases {
public:
    /// The options in the case in hand.
    digit_bits trial[max_side]{};

    constexpr stretch_cases(workbench& work, const int* terms) : work_(work), terms_(terms) {}

    constexpr bool wants_more() const { return terms_[wants_every_case] != 0 || kept_[0] == 0; }

    /// Adds the case that the cells from `first` to before `end` make the sum.
    constexpr void add(int first, int end) {
        digit_bits anywhere[2]{};  // outside the stretch, and inside
        digit_bits placed[2]{};
        for (int nth = 0; nth < work_.count; ++nth) {
            const int part = nth >= first && nth < end ? 1 : 0;
            anywhere[part] |= trial[nth], placed[part] |= is_single(trial[nth]) ? trial[nth] : 0;
        }
        work_.looks += 3 * work_.count;
        if (count_of(anywhere[1]) > most_digits_to_combine) {
            work_.looks += 8 * work_.count;
            if (can_differ_with_sum(trial + first, end - first, terms_[stretch_sum]))
                keep(first, end, ~0U, ~0U);
            return;
        }
        // If there are just enough digits, those that have no home outside must be inside.
        const bool needs_all = static_cast<int>(count_of(anywhere[0] | anywhere[1])) == work_.count;
        const digit_bits needed = placed[1] | (needs_all ? anywhere[1] & ~anywhere[0] : 0);
        const int others = end - first - static_cast<int>(count_of(needed));
        digit_sets listed;
        if (const int fixed = sum_of(needed); others >= 0 && fixed <= terms_[stretch_sum])
            listed.add_with_sum(others, terms_[stretch_sum] - fixed,
                                anywhere[1] & ~needed & ~placed[0], needed);
        work_.looks += 4 * listed.steps;
        digit_bits in_any = 0;
        digit_bits in_all = ~0U;
        for (int nth = 0; nth < listed.count; ++nth)
            in_any |= listed.sets[nth], in_all &= listed.sets[nth];
        if (listed.count > 0) keep(first, end, in_any, ~in_all);
    }

    constexpr bool conclude() const {
        for (int nth = 0; nth < work_.count; ++nth) work_.options[nth] = kept_[nth];
        return kept_[0] != 0;
    }

private:
    static constexpr std::uint32_t most_digits_to_combine = 9;

    constexpr void keep(int first, int end, digit_bits inside, digit_bits outside) {
        const auto left_in = [&](int nth) {
            return trial[nth] & (nth >= first && nth < end ? inside : outside);
        };
        work_.looks += 2 * work_.count;
        for (int nth = 0; nth < work_.count; ++nth) {
            if (left_in(nth) == 0) return;
        }
        for (int nth = 0; nth < work_.count; ++nth) kept_[nth] |= left_in(nth);
    }

    workbench& work_;
    const int* terms_;
    digit_bits kept_[max_side]{};
};

/// Limits the `trial` to where these cells hold the least and the greatest. False if they cannot.
constexpr bool place_extremes(const workbench& work, int least, int greatest, digit_bits* trial) {
    const int low = lowest(work.options[least]);
    const int high = highest(work.options[greatest]);
    if (high - low < work.count - 1) return false;
    digit_bits lows = work.options[least] & digits_up_to(high - work.count + 1);
    digit_bits highs = work.options[greatest] & ~digits_up_to(low + work.count - 2);
    const digit_bits middle = digits_up_to(high - 1) & ~digits_up_to(low);
    for (int nth = 0; nth < work.count; ++nth) {
        if (nth == least || nth == greatest) continue;
        const digit_bits own = trial[nth] = work.options[nth] & middle;
        if (own == 0) return false;
        lows &= digits_up_to(highest(own) - 1), highs &= ~digits_up_to(lowest(own));
    }
    trial[least] = lows, trial[greatest] = highs;
    return lows != 0 && highs != 0;
}

/// The stretch lies between the least digit and the greatest.
constexpr bool narrow_sandwich(workbench& work, const int* terms) {
    stretch_cases cases{work, terms};
    const digit_bits lows = digits_up_to(work.side - work.count + 1);
    for (int least = 0; least < work.count; ++least) {
        if ((work.options[least] & lows) == 0) continue;
        for (int greatest = 0; greatest < work.count && cases.wants_more(); ++greatest) {
            const int first = 1 + (least < greatest ? least : greatest);
            const int end = least < greatest ? greatest : least;
            const int size = end - first;
            work.looks += 2;
            if (size < 0 || size * (size + 3) / 2 > terms[stretch_sum] ||
                size * (2 * work.side - size - 1) / 2 < terms[stretch_sum]) {
                continue;
            }
            if (place_extremes(work, least, greatest, cases.trial)) cases.add(first, end);
        }
    }
    return cases.conclude();
}

/// The stretch starts at the first cell, whose digit is its length.
constexpr bool narrow_leading_sum(workbench& work, const int* terms) {
    stretch_cases cases{work, terms};
    for (digit_bits rest = work.options[0] & digits_up_to(work.count);
         rest != 0 && cases.wants_more(); rest &= rest - 1) {
        cases.trial[0] = rest & (0 - rest);
        for (int nth = 1; nth < work.count; ++nth)
            cases.trial[nth] = work.options[nth] & ~cases.trial[0];
        int filled = 1;
        while (filled < work.count && cases.trial[filled] != 0) ++filled;
        if (filled == work.count) cases.add(0, lowest(rest));
    }
    return cases.conclude();
}

SUDOKU_END

#endif
