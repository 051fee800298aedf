#ifndef SUDOKU_PRIMITIVES_DIGIT_COUNTS_HPP
#define SUDOKU_PRIMITIVES_DIGIT_COUNTS_HPP

#include <sudoku/detail/base/numbers.hpp>
#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/count_narrowing.hpp>
#include <sudoku/detail/search/unit_order.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/narrowing.hpp>

#include <cstddef>
#include <type_traits>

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
        return fits(cells.side()) && detail::narrow_counts<false>(workbench_of(cells), terms_);
    }

    /// Names the first digit that is too frequent, with its cells, or too rare on full cells.
    constexpr explanation explain(filling cells) const {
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
                                       detail::narrower narrow) const {
        const detail::constraint started = among.begin(detail::constraint_kind::other, narrow);
        for (int nth = 0; nth < among.puzzle.side * detail::count_fields; ++nth)
            among.puzzle.push(terms_[nth]);
        return started;
    }

    /// Among many cells, the rows, the columns and the regions each limit how often a digit fits.
    friend constexpr bool put_in_model(std::type_identity<digit_counts> /*exactly*/,
                                       const digit_counts& test, const detail::modeller& among) {
        if (!test.fits(among.puzzle.side)) return false;
        const int side = among.puzzle.side;
        if (among.count <= side) among.finish(test.begin(among, detail::narrow_counts<false>));
        for (int first = 0; among.count > side && first < among.puzzle.unit_count; first += side) {
            const detail::unit_order order{among, first};
            int cells[max_constraint_cells]{};
            for (int nth = 0; nth < among.count; ++nth)
                cells[nth] = among.cells[order.positions[nth]];
            const detail::constraint started =
                test.begin({among.puzzle, cells, among.count}, detail::narrow_counts<true>);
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

SUDOKU_END

#endif
