#ifndef SUDOKU_VARIANTS_LINES_HPP
#define SUDOKU_VARIANTS_LINES_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <cstddef>
#include <string_view>

// Rules about a line of cells. Unless a rule says otherwise, its line may return to a cell.
SUDOKU_BEGIN
namespace detail {

/// Each inner digit `fits(low, high, digit)` the two ends, which are at least `gap` apart.
constexpr auto within_ends(int gap, auto fits) {
    constexpr int base = max_side + 1;
    const auto step = [=](int ends, int digit) {
        if (ends == 0) return digit;
        if (ends >= base) return fits(ends / base, ends % base, digit) ? ends : -1;
        if (gap_between(ends, digit) < gap) return -1;
        return ends < digit ? ends * base + digit : digit * base + ends;
    };
    return automaton(0, step, [](int /*ends*/) { return true; });
}

constexpr cell_list ends_first(const cell_list& line) {
    if (!line.is_intact()) return line;
    cell_list cells{line[0], line[line.size() - 1]};
    for (std::size_t nth = 1; nth + 1 < line.size(); ++nth) cells.push_back(line[nth]);
    return cells;
}

/// Any `period` cells in a row are of different kinds, so the kinds come round in turn. The kind of
/// a digit is `KindOf{}(digit, number)`.
template <class KindOf>
constexpr void add_in_turn(const auto& add, const cell_list& line, const std::string_view& phrase,
                           int period, KindOf /*kind_of*/, int number) {
    const auto fits = [](int a, int b, int given, int are_alike) {
        return (KindOf{}(a, given) == KindOf{}(b, given)) == (are_alike != 0);
    };
    add_list(add, each_once(line));
    for (int later = 1; later < size_of(line); ++later) {
        for (int apart = 1; apart <= period && apart <= later; ++apart) {
            add_pair(add, nth_of(line, later - apart), nth_of(line, later),
                     naming(phrase, period, relating(fits, number, apart == period ? 1 : 0)));
        }
    }
}

}  // namespace detail

/// `thermo(cells)`: the digits rise from the first cell, the bulb. It cannot return.
struct thermo : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "thermo"sv;
    static constexpr std::string_view must_rise_from_its_bulb = "must rise from its bulb"sv;
    static constexpr const std::string_view& expects = must_rise_from_its_bulb;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add(cells(), detail::relating([](int a, int b) { return a < b; }));
    }
};

/// `arrow(cells)`: the first cell, the circle, holds the sum of the others, which may repeat.
struct arrow : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "arrow"sv;
    static constexpr std::string_view must_sum_to_its_circle =
        "must sum to the digit in its circle"sv;
    static constexpr const std::string_view& expects = must_sum_to_its_circle;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_line(add, cells(), first_is_sum{});
    }
};

/// `renban(cells)`: the digits are consecutive, in any order, with no repeat. A cell counts once.
struct renban : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "renban"sv;
    static constexpr std::string_view needs_a_run_of_digits =
        "needs consecutive digits, in any order"sv;
    static constexpr const std::string_view& expects = needs_a_run_of_digits;
    static constexpr forms_a_run test(shape /*geometry*/) { return {}; }
    constexpr void constraints(shape geometry, const auto& add) const {
        detail::add_set(add, cells(), test(geometry));
    }
};

/// `whisper(gap, cells)`: neighbours differ by at least the gap. With none it is a German whisper,
/// whose gap is half the side: 5 on 9x9.
struct whisper : detail::with_optional_clue<detail::line_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "whisper"sv;
    static constexpr std::string_view needs_neighbours_far_apart =
        "needs neighbours that differ by at least half the side"sv;
    static constexpr const std::string_view& expects = needs_neighbours_far_apart;
    static constexpr std::string_view needs_neighbours_apart_by =
        "needs neighbours that differ by at least"sv;

    static constexpr int usual_clue(int side) { return (side + 1) / 2; }
    constexpr void constraints(shape geometry, const auto& add) const {
        const int gap = clue_or(usual_clue(geometry.side));
        const auto are_apart = [](int a, int b, int least) {
            return detail::gap_between(a, b) >= least;
        };
        detail::add_line(add, cells(),
                         detail::naming(needs_neighbours_apart_by, gap,
                                        detail::relating(are_apart, gap), has_clue()));
    }
};

/// `palindrome(cells)`: the digits read the same from both ends.
struct palindrome : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "palindrome"sv;
    static constexpr std::string_view must_read_the_same_both_ways =
        "must read the same both ways"sv;
    static constexpr const std::string_view& expects = must_read_the_same_both_ways;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_line(add, cells(), reads_both_ways{});
    }
};

/// `slow_thermo(cells)`: the digits never fall from the first cell, the bulb.
struct slow_thermo : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "slow thermo"sv;
    static constexpr std::string_view must_not_fall_from_its_bulb = "must not fall from its bulb"sv;
    static constexpr const std::string_view& expects = must_not_fall_from_its_bulb;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_line(add, cells(), detail::relating([](int a, int b) { return a <= b; }));
    }
};

/// `nabner(cells)`: no two of the digits are equal or consecutive. A cell counts once.
struct nabner : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "nabner"sv;
    static constexpr std::string_view forbids_equal_and_consecutive_digits =
        "forbids equal and consecutive digits"sv;
    static constexpr const std::string_view& expects = forbids_equal_and_consecutive_digits;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_every_pair(
            add, detail::each_once(cells()),
            [](int a, int b) { return detail::gap_between(a, b) > 1; }, true);
    }
};

/// `between_line(cells)`: each inner digit lies strictly between those at the ends.
struct between_line : detail::long_line_rule {
    using long_line_rule::long_line_rule;
    static constexpr std::string_view name = "between line"sv;
    static constexpr std::string_view needs_digits_between_its_ends =
        "needs digits that lie between its ends"sv;
    static constexpr const std::string_view& expects = needs_digits_between_its_ends;
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const auto is_between = [](int low, int high, int digit) {
            return low < digit && digit < high;
        };
        detail::add_line(add, detail::ends_first(cells()), detail::within_ends(2, is_between));
    }
};

/// `lockout_line(gap, cells)`: the ends differ by at least the gap, and each inner digit is below
/// both or above both. With no gap it is half the side, rounded down: 4 on 9x9.
struct lockout_line : detail::with_optional_clue<detail::line_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "lockout line"sv;
    static constexpr std::string_view needs_digits_outside_ends_apart_by =
        "needs digits outside the range of its ends, which must differ by at least"sv;
    static constexpr int usual_clue(int side) { return side / 2; }
    constexpr void constraints(shape geometry, const auto& add) const {
        const int gap = clue_or(usual_clue(geometry.side));
        const auto is_outside = [](int low, int high, int digit) {
            return digit < low || digit > high;
        };
        detail::add_line(add, detail::ends_first(cells()),
                         detail::naming(needs_digits_outside_ends_apart_by, gap,
                                        detail::within_ends(gap, is_outside)));
    }
};

/// `entropic_line(cells)`: any three cells in a row hold a low, a middle and a high digit. On 9x9
/// those are 1 to 3, 4 to 6 and 7 to 9.
struct entropic_line : detail::line_rule {
    using line_rule::line_rule;
    static constexpr std::string_view name = "entropic line"sv;
    static constexpr std::string_view needs_low_middle_and_high_in_each =
        "needs a low, a middle and a high digit in each run of"sv;
    constexpr void constraints(shape geometry, const auto& add) const {
        detail::add_in_turn(
            add, cells(), needs_low_middle_and_high_in_each, 3,
            [](int digit, int side) { return detail::third_of(digit, side); }, geometry.side);
    }
};

/// `modular_line(m, cells)`: any `m` cells in a row have different remainders by `m`, by default 3.
struct modular_line : detail::with_optional_clue<detail::line_rule> {
    using with_optional_clue::with_optional_clue;
    static constexpr std::string_view name = "modular line"sv;
    static constexpr std::string_view needs_different_remainders_in_each =
        "needs different remainders in each run of"sv;
    static constexpr std::string_view needs_two_cells_and_a_modulus =
        "needs at least two cells, and a modulus of 1 or more"sv;
    static constexpr const std::string_view& needs = needs_two_cells_and_a_modulus;

    static constexpr int usual_clue(int /*side*/) { return 3; }
    constexpr bool has_sound_clue() const { return clue_or(1) >= 1; }
    constexpr bool fits(shape geometry) const {
        return has_sound_clue() && line_rule::fits(geometry);
    }
    constexpr void constraints(shape geometry, const auto& add) const {
        const int period = clue_or(usual_clue(geometry.side));
        detail::add_in_turn(
            add, cells(), needs_different_remainders_in_each, period,
            [](int digit, int modulus) { return digit % modulus; }, period);
    }
};

SUDOKU_END

#endif
