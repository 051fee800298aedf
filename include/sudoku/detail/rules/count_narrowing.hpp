#ifndef SUDOKU_DETAIL_RULES_COUNT_NARROWING_HPP
#define SUDOKU_DETAIL_RULES_COUNT_NARROWING_HPP

#include <sudoku/cell.hpp>
#include <sudoku/detail/rules/workbench.hpp>

#include <cstdint>

// Narrows by how often each digit occurs. The terms are these numbers for each digit of the board.
// A group for each cell may follow: the cells of a group come together, and all differ.
SUDOKU_BEGIN_DETAIL

enum count_field : std::uint8_t { least_count, most_count, least_if_present, count_fields };

/// How many more of each digit the open cells may take.
class open_counts {
public:
    constexpr open_counts(const digit_bits* options, int count, int side, const int* terms,
                          const int* groups = nullptr)
        : groups_(groups) {
        int placed[max_side]{};
        digit_bits counted = 0;  // in this group
        for (int nth = 0; nth < count; ++nth) {
            if (starts_group(nth)) counted = 0;
            if (is_single(options[nth])) {
                ++placed[lowest(options[nth]) - 1];
                continue;
            }
            ++blanks_;
            for (digit_bits rest = options[nth] & ~counted; rest != 0; rest &= rest - 1) {
                ++homes_[lowest(rest) - 1];
            }
            counted |= options[nth];
        }
        for (int digit = 0; digit < side; ++digit, terms += count_fields) {
            const int least = terms[least_count] > terms[least_if_present]
                                  ? terms[least_count]
                                  : terms[least_if_present];
            const int room = terms[most_count] - placed[digit];
            least_[digit] = least > placed[digit] ? least - placed[digit] : 0;
            most_[digit] = room < homes_[digit] ? room : homes_[digit];
            note(digit, placed[digit] > 0 || terms[least_count] > 0 || least == 0);
        }
    }

    constexpr bool can_be_met() const {
        return !is_broken_ && can_fill(optional_, blanks_, blanks_);
    }

    /// Only if the counts can be met.
    constexpr bool narrow(workbench& work) const {
        digit_bits allowed = fewest_ == blanks_ ? needed_ : usable_;
        digit_bits needed = needed_;
        for (digit_bits rest = optional_; rest != 0; rest &= rest - 1) {
            const int digit = lowest(rest) - 1;
            const digit_bits others = optional_ ^ bit_of(digit + 1);
            if (!can_fill(others, blanks_ - most_[digit], blanks_ - least_[digit]))
                allowed &= ~bit_of(digit + 1);
            if (!can_fill(others, blanks_, blanks_)) needed |= bit_of(digit + 1);
            work.looks += 2 * work.side;
        }
        work.needed = needed;
        for (int first = 0, end = 0; first < work.count; first = end) {
            for (++end; end < work.count && !starts_group(end);) ++end;
            if (!narrow_group(work.options + first, end - first, allowed, needed & scarce_))
                return false;
        }
        return true;
    }

private:
    constexpr bool starts_group(int nth) const {
        return groups_ == nullptr || nth == 0 || groups_[nth] != groups_[nth - 1];
    }

    /// A `cornered` digit is needed in each group that can take it.
    static constexpr bool narrow_group(digit_bits* options, int count, digit_bits allowed,
                                       digit_bits cornered) {
        digit_bits once = 0;
        digit_bits twice = 0;
        std::uint32_t blanks = 0;
        for (int nth = 0; nth < count; ++nth) {
            if (!is_single(options[nth]))
                twice |= once & options[nth], once |= options[nth], ++blanks;
        }
        if (count_of(once & cornered) > blanks) return false;
        if (count_of(once & cornered) == blanks) allowed = cornered;
        for (int nth = 0; nth < count; ++nth) {
            digit_bits& own = options[nth];
            if (is_single(own)) continue;
            const digit_bits claimed = own & cornered & ~twice;
            own &= claimed != 0 ? claimed : allowed;
            if (own == 0 || !is_single(claimed)) return false;
        }
        return true;
    }

    constexpr void note(int digit, bool must_be_in_range) {
        const digit_bits bit = bit_of(digit + 1);
        const bool has_range = least_[digit] <= most_[digit];
        if (has_range && most_[digit] > 0) usable_ |= bit;
        if (least_[digit] > 0 && least_[digit] == homes_[digit]) scarce_ |= bit;
        if (!must_be_in_range) {
            if (has_range) optional_ |= bit;
            return;
        }
        is_broken_ = is_broken_ || !has_range;
        fewest_ += least_[digit];
        utmost_ += most_[digit];
        if (least_[digit] > 0) needed_ |= bit;
    }

    /// Whether the other digits, with some of the `optional` ones, can fill from `low` to `high`
    /// cells.
    constexpr bool can_fill(digit_bits optional, int low, int high) const {
        low -= utmost_, high -= fewest_;
        if (high < 0 || low <= 0) return high >= 0;
        std::uint64_t totals[] = {1, 0};  // a bit for each
        for (; optional != 0; optional &= optional - 1) {
            const int digit = lowest(optional) - 1;
            std::uint64_t more[] = {totals[0], totals[1]};
            for (int taken = 1; taken <= most_[digit]; ++taken) {
                more[1] = more[1] << 1 | more[0] >> 63, more[0] <<= 1;
                if (taken >= least_[digit]) totals[0] |= more[0], totals[1] |= more[1];
            }
        }
        while (low <= high && (totals[low / 64] >> low % 64 & 1U) == 0) ++low;
        return low <= high;
    }

    const int* groups_;
    int blanks_ = 0;
    int fewest_ = 0;  // cells that the digits which are not optional can fill
    int utmost_ = 0;
    bool is_broken_ = false;
    digit_bits usable_ = 0;
    digit_bits optional_ = 0;  // they may stay away, or else come in numbers
    digit_bits needed_ = 0;
    digit_bits scarce_ = 0;  // with no home to spare
    int homes_[max_side]{};
    int least_[max_side]{};
    int most_[max_side]{};
};

template <bool HasGroups>
constexpr bool narrow_counts(workbench& work, const int* terms) {
    const open_counts room{work.options, work.count, work.side, terms,
                           HasGroups ? &terms[std::ptrdiff_t{work.side} * count_fields] : nullptr};
    work.looks += work.side * (3 + work.count / 2);
    return room.can_be_met() && room.narrow(work);
}

SUDOKU_END

#endif
