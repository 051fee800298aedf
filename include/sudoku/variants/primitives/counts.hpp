#ifndef SUDOKU_VARIANTS_PRIMITIVES_COUNTS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_COUNTS_HPP

#include <sudoku/core/cell.hpp>
#include <sudoku/core/cell_traits.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/leftovers.hpp>
#include <sudoku/search/sums.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// Tests of how often digits occur. The propagator of `digit_counts` is a light form of the global
// cardinality constraint.
SUDOKU_BEGIN_DETAIL

// Narrows by how often each digit occurs. The terms are these numbers for each digit of the board.
// A group for each cell may follow: the cells of a group come together, and all differ.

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
    constexpr bool propagate(domains& scope) const {
        digit_bits allowed = fewest_ == blanks_ ? needed_ : usable_;
        digit_bits needed = needed_;
        for (digit_bits rest = optional_; rest != 0; rest &= rest - 1) {
            const int digit = lowest(rest) - 1;
            const digit_bits others = optional_ ^ bit_of(digit + 1);
            if (!can_fill(others, blanks_ - most_[digit], blanks_ - least_[digit]))
                allowed &= ~bit_of(digit + 1);
            if (!can_fill(others, blanks_, blanks_)) needed |= bit_of(digit + 1);
            scope.cost += costs::pass_over_a_cell * scope.side;
        }
        scope.needed = needed;
        for (int first = 0, end = 0; first < scope.count; first = end) {
            for (++end; end < scope.count && !starts_group(end);) ++end;
            if (!propagate_group(scope.options + first, end - first, allowed, needed & scarce_))
                return false;
        }
        return true;
    }

private:
    constexpr bool starts_group(int nth) const {
        return groups_ == nullptr || nth == 0 || groups_[nth] != groups_[nth - 1];
    }

    /// A `cornered` digit is needed in each group that can take it.
    static constexpr bool propagate_group(digit_bits* options, int count, digit_bits allowed,
                                          digit_bits cornered) {
        digit_bits once = 0;
        digit_bits twice = 0;
        std::uint32_t blanks = 0;
        for (int nth = 0; nth < count; ++nth) {
            if (!is_single(options[nth])) {
                twice |= once & options[nth];
                once |= options[nth];
                ++blanks;
            }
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
        low -= utmost_;
        high -= fewest_;
        if (high < 0 || low <= 0) return high >= 0;
        std::uint64_t totals[] = {1, 0};  // a bit for each
        for (; optional != 0; optional &= optional - 1) {
            const int digit = lowest(optional) - 1;
            std::uint64_t more[] = {totals[0], totals[1]};
            for (int taken = 1; taken <= most_[digit]; ++taken) {
                more[1] = more[1] << 1 | more[0] >> 63;
                more[0] <<= 1;
                if (taken >= least_[digit]) {
                    totals[0] |= more[0];
                    totals[1] |= more[1];
                }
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
constexpr bool propagate_counts(domains& scope, const int* terms) {
    const open_counts room{scope.options, scope.count, scope.side, terms,
                           HasGroups ? &terms[std::ptrdiff_t{scope.side} * count_fields] : nullptr};
    scope.cost +=
        scope.side * (costs::counting_a_digit + scope.count / costs::comparisons_in_a_unit);
    return room.can_be_met() && room.propagate(scope);
}

SUDOKU_END

SUDOKU_BEGIN

/// The test of how often digits occur: `digit_counts{}.exactly(2, 7).at_least(1, 9)` asks for two
/// 7s and a 9. Limits on one digit all apply. If one names no digit from 1 to 32, it never holds.
class digit_counts {
public:
    constexpr digit_counts() {
        for (int digit = 1; digit <= max_side; ++digit) {
            limits_of(digit)[detail::most_count] = max_constraint_cells;
        }
    }

    [[nodiscard]] constexpr digit_counts at_least(int times, int digit) const {
        return limited(digit, times, max_constraint_cells, 0);
    }
    [[nodiscard]] constexpr digit_counts at_most(int times, int digit) const {
        return limited(digit, 0, times, 0);
    }
    [[nodiscard]] constexpr digit_counts exactly(int times, int digit) const {
        return limited(digit, times, times, 0);
    }
    /// Exactly so many times, or not at all.
    [[nodiscard]] constexpr digit_counts never_or(int times, int digit) const {
        return limited(digit, 0, times < 0 ? 0 : times, times);
    }

    constexpr bool operator()(filling cells) const {
        return fits(cells.side()) &&
               detail::open_counts{bits_of(cells), cells.size(), cells.side(), terms_}.can_be_met();
    }

    constexpr bool narrow(narrowing cells) const {
        return fits(cells.side()) && detail::propagate_counts<false>(domains_of(cells), terms_);
    }

    /// Names the first digit that is too frequent, with its cells, or too rare on full cells.
    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        for (int digit = 1; digit <= cells.side(); ++digit) {
            const int* const limits = &terms_[std::ptrdiff_t{digit - 1} * detail::count_fields];
            int found = 0;
            for (int nth = 0; nth < cells.size(); ++nth) found += cells[nth] == digit ? 1 : 0;
            const int least =
                limits[found > 0 && limits[detail::least_if_present] > limits[detail::least_count]
                           ? detail::least_if_present
                           : detail::least_count];
            const int most = limits[detail::most_count];
            explanation said = explanation::wrong_count(digit, found, least, most);
            if (found < least && cells.is_full()) return said;
            if (found <= most) continue;
            for (int nth = 0; nth < cells.size(); ++nth) {
                said = cells[nth] == digit ? said.blaming(nth) : said;
            }
            return said;
        }
        return {};
    }

private:
    constexpr int* limits_of(int digit) {
        return &terms_[std::ptrdiff_t{digit - 1} * detail::count_fields];
    }
    constexpr bool fits(int side) const { return is_sound_ && greatest_needed_ <= side; }

    constexpr digit_counts limited(int digit, int least, int most, int if_present) const {
        digit_counts more = *this;
        more.is_sound_ = is_sound_ && digit >= 1 && digit <= max_side && most >= 0 &&
                         least <= max_constraint_cells;
        if (!more.is_sound_) return more;
        int* const limits = more.limits_of(digit);
        if (if_present > max_constraint_cells) if_present = most = 0;
        const auto lift = [](int& bound, int to) { bound = to > bound ? to : bound; };
        lift(limits[detail::least_count], least);
        lift(limits[detail::least_if_present], if_present);
        limits[detail::most_count] =
            most < limits[detail::most_count] ? most : limits[detail::most_count];
        if (least > 0 && digit > greatest_needed_) more.greatest_needed_ = digit;
        return more;
    }

    constexpr detail::constraint begin(const detail::modeller& among,
                                       detail::propagator propagate) const {
        const detail::constraint started = among.begin(detail::constraint_kind::other, propagate);
        for (int nth = 0; nth < among.puzzle.side * detail::count_fields; ++nth)
            among.puzzle.push(terms_[nth]);
        return started;
    }

    /// Among many cells, the rows, the columns and the regions each limit how often a digit fits.
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<digit_counts> /*exactly*/,
                                                   const digit_counts& test,
                                                   const detail::modeller& among) {
        if (!test.fits(among.puzzle.side)) return false;
        const int side = among.puzzle.side;
        if (among.count <= side) among.finish(test.begin(among, detail::propagate_counts<false>));
        for (int first = 0; among.count > side && first < among.puzzle.unit_count; first += side) {
            const detail::unit_order order{among, first};
            int cells[max_constraint_cells]{};
            for (int nth = 0; nth < among.count; ++nth)
                cells[nth] = among.cells[order.positions[nth]];
            const detail::constraint started =
                test.begin({among.puzzle, cells, among.count}, detail::propagate_counts<true>);
            for (int nth = 0; nth < among.count; ++nth) among.puzzle.push(order.units[nth]);
            among.finish(started);
        }
        among.puzzle.tells_digits_apart = true;
        return true;
    }

    int terms_[max_side * detail::count_fields]{};
    int greatest_needed_ = 0;
    bool is_sound_ = true;
};

/// The test that the first digit is the number of different ones among the others.
struct counts_the_distinct {
    constexpr bool operator()(filling cells) const {
        return (cells.options(0).bits() & possible_counts(cells)) != 0;
    }

    SUDOKU_COLD static constexpr explanation explain(filling cells) {
        return cells.is_full() ? explanation::wrong_number<counts>(
                                     detail::highest(possible_counts(cells)), cells[0])
                               : explanation{};
    }

private:
    static constexpr std::string_view counts = "counts"sv;

    static constexpr detail::digit_bits possible_counts(filling cells) {
        detail::digit_bits placed = 0;
        detail::digit_bits open = 0;
        std::uint32_t blanks = 0;
        bool needs_another = false;
        for (int nth = 1; nth < cells.size(); ++nth)
            placed |= cells[nth] != 0 ? detail::bit_of(cells[nth]) : 0;
        for (int nth = 1; nth < cells.size(); ++nth) {
            const detail::digit_bits own = bits_of(cells)[nth];
            open |= own & ~placed;
            blanks += (own & ~placed) != 0 ? 1U : 0U;
            needs_another = needs_another || (own & placed) == 0;
        }
        const auto least = static_cast<int>(detail::count_of(placed)) + (needs_another ? 1 : 0);
        const auto most =
            static_cast<int>(detail::count_of(placed) +
                             (blanks < detail::count_of(open) ? blanks : detail::count_of(open)));
        return least == 0 ? 0 : detail::digits_up_to(most) & ~detail::digits_up_to(least - 1);
    }
};

/// The test that the first half of the cells holds the same digits as the second, as often, in any
/// order. With an odd number of cells it never holds.
struct matching_halves {
    constexpr bool operator()(filling cells) const {
        const int half = cells.size() / 2;
        int surplus[max_side + 1]{};  // in the first half, of each digit and of blanks
        for (int nth = 0; nth < half; ++nth) {
            ++surplus[cells[nth]];
            --surplus[cells[half + nth]];
        }
        int room = 0;  // in the second half
        for (int nth = 0; nth < half; ++nth) room += cells[half + nth] == 0 ? 1 : 0;
        for (int digit = 1; digit <= cells.side(); ++digit)
            room -= surplus[digit] > 0 ? surplus[digit] : 0;
        return cells.size() % 2 == 0 && room >= 0;
    }

    static constexpr bool narrow(narrowing cells) {
        return cells.size() % 2 == 0 && detail::propagate_same_digits(domains_of(cells), nullptr);
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<matching_halves> /*exactly*/,
                                                   matching_halves /*test*/,
                                                   const detail::modeller& among) {
        if (among.count % 2 != 0) return false;
        if (among.count == 2) {
            among.relate(0, 1, [](int a, int b) { return a == b; });
        } else {
            among.finish(
                among.begin(detail::constraint_kind::other, detail::propagate_same_digits));
        }
        return true;
    }
};

SUDOKU_END

#endif
