#ifndef SUDOKU_VARIANTS_LINES_HPP
#define SUDOKU_VARIANTS_LINES_HPP

#include <sudoku/detail/rules/listed_rule.hpp>
#include <sudoku/primitives.hpp>

#include <type_traits>

#include <sudoku/variants/cages.hpp>  // programs get `cage` from this header too

#include <string_view>

// Rules about a line of cells.
SUDOKU_BEGIN
namespace detail {

/// The test that the digits are consecutive, in any order.
struct forms_a_run : all_different {
    constexpr bool operator()(filling cells) const {
        const digit_bits* const options = bits_of(cells);
        for (int below = 0; below + cells.size() <= cells.side(); ++below) {
            const digit_bits run = digits_up_to(cells.size()) << below;
            digit_bits covered = 0;
            int index = 0;
            while (index < cells.size() && (options[index] & run) != 0) covered |= options[index++];
            if (index == cells.size() && (covered & run) == run) return true;
        }
        return false;
    }

    /// A run starts at most its length below each cell's digit.
    static constexpr bool narrow(narrowing cells) {
        workbench& work = workbench_of(cells);
        if (work.count > work.side) return false;
        digit_bits starts = digits_up_to(work.side - work.count + 1);
        for (int nth = 0; nth < work.count; ++nth) {
            digit_bits reaching = 0;
            for (int below = 0; below < work.count; ++below) reaching |= work.options[nth] >> below;
            starts &= reaching;
        }
        digit_bits covered = 0;
        for (int above = 0; above < work.count; ++above) covered |= starts << above;
        for (int nth = 0; starts != 0 && nth < work.count; ++nth) work.options[nth] &= covered;
        work.looks += work.count * work.count / 2 + work.side;
        return starts != 0;
    }

    /// Among three digits or more, it blames the least and the greatest, which are too far apart.
    static constexpr explanation explain(filling cells) {
        int least = none;
        int most = none;
        int filled = 0;
        for (int nth = 0; nth < cells.size(); ++nth) {
            if (cells[nth] == 0) continue;
            ++filled;
            if (least == none || cells[nth] < cells[least]) least = nth;
            if (cells[nth] > cells[most]) most = nth;
        }
        return filled > 2 ? explanation{}.blaming(least).blaming(most) : explanation{};
    }

    friend constexpr bool put_in_model(std::type_identity<forms_a_run> /*exactly*/,
                                       forms_a_run /*test*/, const modeller& among) {
        among.all_differ();
        if (among.puzzle.side > 16) return false;  // too many runs to list
        digit_sets runs;
        for (; runs.count + among.count <= among.puzzle.side; ++runs.count) {
            runs.sets[runs.count] = digits_up_to(among.count) << runs.count;
        }
        add_sets(among, runs, constraint_kind::other, 0);
        return true;
    }
};

/// The test that the digits are the same from both ends.
struct reads_both_ways {
    constexpr bool operator()(filling cells) const { return first_mismatch(cells) == none; }

    static constexpr explanation explain(filling cells) {
        const int front = first_mismatch(cells);
        return explanation{}.blaming(front).blaming(cells.size() - 1 - front);
    }

private:
    static constexpr int first_mismatch(filling cells) {
        const digit_bits* const options = bits_of(cells);
        for (int front = 0, back = cells.size() - 1; front < back; ++front, --back) {
            if ((options[front] & options[back]) == 0) return front;
        }
        return none;
    }

    friend constexpr bool put_in_model(std::type_identity<reads_both_ways> /*exactly*/,
                                       reads_both_ways /*test*/, const modeller& among) {
        for (int front = 0, back = among.count - 1; front < back; ++front, --back) {
            among.relate(front, back, [](int a, int b) { return a == b; });
        }
        return true;
    }
};

}  // namespace detail

/// `thermo(cells)`: the digits rise from the first cell, the bulb.
struct thermo : detail::line_rule<thermo> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "thermo";
    static constexpr std::string_view must_rise_from_its_bulb = "must rise from its bulb";
    static constexpr const std::string_view& expects = must_rise_from_its_bulb;
    static constexpr auto test(shape /*geometry*/) {
        return related([](int a, int b) { return a < b; });
    }
};

/// `arrow(cells)`: the first cell, the circle, holds the sum of the others, which may repeat.
struct arrow : detail::line_rule<arrow> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "arrow";
    static constexpr std::string_view must_sum_to_its_circle =
        "must sum to the digit in its circle";
    static constexpr const std::string_view& expects = must_sum_to_its_circle;
    static constexpr first_is_sum test(shape /*geometry*/) { return {}; }
};

/// `renban(cells)`: the digits are consecutive, in any order, with no repeat.
struct renban : detail::line_rule<renban> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "renban";
    static constexpr std::string_view needs_a_run_of_digits =
        "needs consecutive digits, in any order";
    static constexpr const std::string_view& expects = needs_a_run_of_digits;
    static constexpr detail::forms_a_run test(shape /*geometry*/) { return {}; }
};

/// `whisper(cells)`, a German whisper: neighbours differ by at least half the side, 5 on 9x9.
struct whisper : detail::line_rule<whisper> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "whisper";
    static constexpr std::string_view needs_neighbours_far_apart =
        "needs neighbours that differ by at least half the side";
    static constexpr const std::string_view& expects = needs_neighbours_far_apart;
    static constexpr auto test(shape geometry) {
        return related(
            [gap = (geometry.side + 1) / 2](int a, int b) { return a - b >= gap || b - a >= gap; });
    }
};

/// `palindrome(cells)`: the digits read the same from both ends.
struct palindrome : detail::line_rule<palindrome> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "palindrome";
    static constexpr std::string_view must_read_the_same_both_ways = "must read the same both ways";
    static constexpr const std::string_view& expects = must_read_the_same_both_ways;
    static constexpr detail::reads_both_ways test(shape /*geometry*/) { return {}; }
};

SUDOKU_END

#endif
