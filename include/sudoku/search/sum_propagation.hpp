#ifndef SUDOKU_SEARCH_SUM_PROPAGATION_HPP
#define SUDOKU_SEARCH_SUM_PROPAGATION_HPP

#include <sudoku/rules/rule.hpp>
#include <sudoku/search/domains.hpp>

#include <cstdint>

// The propagator of a weighted sum: exact for the last three open cells, and by bounds before that.
SUDOKU_BEGIN_DETAIL

enum sum_field : std::uint8_t {
    sum_weight,
    sum_group,    // a run of cells with one number here have one weight, and all differ
    sum_differs,  // a bit for each of the first 31 cells that it differs from
    sum_fields
};

constexpr bool is_plain(int weight) { return weight == 1 || weight == -1; }

/// Digit d becomes 33 - d.
constexpr digit_bits mirrored(digit_bits bits) {
    bits = (bits >> 1 & 0x5555'5555U) | (bits & 0x5555'5555U) << 1;
    bits = (bits >> 2 & 0x3333'3333U) | (bits & 0x3333'3333U) << 2;
    bits = (bits >> 4 & 0x0F0F'0F0FU) | (bits & 0x0F0F'0F0FU) << 4;
    return bits >> 24 | (bits >> 8 & 0xFF00U) | (bits & 0xFF00U) << 8 | bits << 24;
}

/// Adds `by` to each digit, and drops those that leave the range.
constexpr digit_bits raised(digit_bits bits, int by) {
    return by > -32 && by < 32 ? static_cast<digit_bits>(std::uint64_t{bits} << 32 >> (32 - by))
                               : 0;
}

class open_sum {
public:
    /// Moves the placed digits over to the total.
    constexpr open_sum(domains& scope, const int* terms)
        : scope_(scope), options_(scope.options), fields_(terms + 1) {
        const digit_bits* const options = options_;
        int rest = terms[0];
        int count = 0;
        digit_bits own = 0;
        bool is_open = false;
        // Without a branch, which a CPU could not predict.
        for (int nth = 0, end = scope.count; nth < end; ++nth) {
            own = options[nth], is_open = (own & (own - 1)) != 0;
            held_[count] = own, open_[count] = nth, count += is_open ? 1 : 0;
            rest -=
                is_open ? 0 : terms[1 + nth * sum_fields + sum_weight] * (SUDOKU_FIRST_IN(own) + 1);
        }
        rest_ = rest, count_ = count;
    }

    constexpr bool propagate() {
        scope_.cost += scope_.count;
        if (count_ == 0) return rest_ == 0;
        if (count_ == 1 || count_ > 3) return propagate_bounds();
        return is_plain(weight(count_ - 1)) && is_plain(weight(count_ - 2)) ? propagate_exactly()
                                                                            : propagate_bounds();
    }

private:
    constexpr int weight(int nth) const { return fields_[open_[nth] * sum_fields + sum_weight]; }
    constexpr bool differ(int one, int other) const {
        return open_[other] < 31 &&
               (fields_[open_[one] * sum_fields + sum_differs] >> open_[other] & 1) != 0;
    }

    /// The digits that two cells could both hold, with this sum or else this difference.
    static constexpr digit_bits equal_digits(int total, bool is_sum) {
        if (is_sum) return total % 2 == 0 ? raised(1, total / 2 - 1) : 0;
        return total == 0 ? ~0U : 0;
    }

    /// The last two cells, b and c, have weights of 1 or -1. So for each digit of the cell a, if
    /// there is one, c is b shifted, or b mirrored and shifted, and all pairs are tried at once.
    constexpr bool propagate_exactly() {
        const bool has_a = count_ == 3;
        const int b = count_ - 2;
        const int c = count_ - 1;
        const bool is_mirrored = weight(b) == weight(c);
        const digit_bits all_b = options_[open_[b]];
        const digit_bits all_c = is_mirrored ? mirrored(options_[open_[c]]) : options_[open_[c]];
        const digit_bits not_b = has_a && differ(0, b) ? 1 : 0;
        const digit_bits not_c = has_a && differ(0, c) ? 1 : 0;
        const bool do_last_differ = differ(b, c);
        const int start = rest_ * weight(b);
        const int stride = has_a ? weight(0) * weight(b) : 0;
        digit_bits kept[3]{};
        for (digit_bits rest = has_a ? options_[open_[0]] : 1; rest != 0; rest &= rest - 1) {
            const int a = lowest(rest);
            const int total = start - stride * a;  // b + c, or b - c
            const int shift = is_mirrored ? total - 33 : total;
            digit_bits fitting = all_b & ~(not_b << (a - 1)) &
                                 raised(all_c & ~(not_c << (is_mirrored ? 32 - a : a - 1)), shift);
            if (do_last_differ) fitting &= ~equal_digits(total, is_mirrored);
            kept[0] |= digit_bits{fitting != 0} << (a - 1);
            kept[1] |= fitting;
            kept[2] |= raised(fitting, -shift);
            scope_.cost += costs::digit_of_an_exact_sum;
        }
        if (has_a) options_[open_[0]] = kept[0];
        options_[open_[b]] = kept[1];
        options_[open_[c]] = is_mirrored ? mirrored(kept[2]) : kept[2];
        return kept[1] != 0;
    }

    constexpr bool propagate_bounds() {
        const int* const fields = fields_;
        const int count = count_;
        // For each group, in arrays of their own, which GCC's interpreter fills far more cheaply.
        int ends[max_constraint_cells];
        digit_bits smallest[max_constraint_cells];
        digit_bits greatest[max_constraint_cells];
        int group_count = 0;
        int above_least = rest_;
        int below_most = -rest_;
        digit_bits above = 0;
        digit_bits below = 0;
        for (int nth = 0; nth < count;) {
            const int own_group = fields[open_[nth] * sum_fields + sum_group];
            const int times = fields[open_[nth] * sum_fields + sum_weight];
            digit_bits least = 0;
            digit_bits most = 0;
            int low = 0;
            int high = 0;
            do {
                above = ~least & (held_[nth] | (0 - held_[nth])),
                below = ~most & ~0U >> (32 - highest(held_[nth]));
                if (above == 0 || below == 0) return false;
                least |= above & (0 - above), low += SUDOKU_FIRST_IN(above) + 1;
                below = digit_bits{1} << (highest(below) - 1), most |= below,
                high += SUDOKU_FIRST_IN(below) + 1, ++nth;
            } while (nth < count && fields[open_[nth] * sum_fields + sum_group] == own_group);
            above_least -= times * (times > 0 ? low : high);
            below_most += times * (times > 0 ? high : low);
            smallest[group_count] = least, greatest[group_count] = most, ends[group_count++] = nth;
        }
        scope_.cost += costs::bounding_a_cell * count;
        if (above_least < 0 || below_most < 0) return false;
        for (int next = 0, nth = 0; next < group_count; ++next) {
            const digit_bits allowed =
                within(fields[open_[nth] * sum_fields + sum_weight], highest(smallest[next]),
                       lowest(greatest[next]), above_least, below_most);
            for (; nth < ends[next]; ++nth) {
                options_[open_[nth]] = held_[nth] & allowed;
                if ((held_[nth] & allowed) == 0) return false;
            }
        }
        return true;
    }

    /// What a group's cells may take. With no slack, that is up to the top of its smallest digits,
    /// and down to the bottom of its greatest.
    static constexpr digit_bits within(int weight, int least_top, int most_bottom, int above_least,
                                       int below_most) {
        int up = weight > 0 ? above_least : below_most;
        int down = weight > 0 ? below_most : above_least;
        if (const int size = weight > 0 ? weight : -weight; size != 1) {
            if (size == 0) return ~0U;
            up /= size, down /= size;
        }
        return (up < 32 - least_top ? ~(~0U << (least_top + up)) : ~0U) &
               (down < most_bottom ? ~0U << (most_bottom - down - 1) : ~0U);
    }

    domains& scope_;
    digit_bits* options_;
    const int* fields_;
    int rest_ = 0;
    int count_ = 0;
    int open_[max_constraint_cells];
    digit_bits held_[max_constraint_cells];  // by those
};

constexpr bool propagate_sum(domains& scope, const int* terms) {
    open_sum sum{scope, terms};
    return sum.propagate();
}

SUDOKU_END

#endif
