#ifndef SUDOKU_VARIANTS_LINES_HPP
#define SUDOKU_VARIANTS_LINES_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/listed_rule.hpp>
#include <sudoku/primitives.hpp>

#include <string_view>

// Cages and lines.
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
};

}  // namespace detail

/// `cage(sum, cells)` or `cage(cells)`: the digits differ, and add up to the sum if there is one.
class cage : public detail::listed_rule<cage> {
public:
    using listed_rule::listed_rule;
    constexpr cage(number auto sum, const cell_list& where)
        : listed_rule(where), sum_(detail::clamp_to<int>(sum)), has_sum_(true) {}

    static constexpr std::string_view name = "cage";

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        if (has_sum_) {
            add(cells(), distinct_sum{sum_});
        } else {
            add(cells(), all_different{});
        }
    }

private:
    int sum_ = 0;
    bool has_sum_ = false;
};

/// `thermo(cells)`: the digits rise from the first cell, the bulb.
struct thermo : detail::line_rule<thermo> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "thermo";
    static constexpr const std::string_view& expects = why::must_rise_from_its_bulb;
    static constexpr auto test(shape /*geometry*/) {
        return related{[](int a, int b) { return a < b; }};
    }
};

/// `arrow(cells)`: the first cell, the circle, holds the sum of the others, which may repeat.
struct arrow : detail::line_rule<arrow> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "arrow";
    static constexpr const std::string_view& expects = why::must_sum_to_its_circle;
    static constexpr first_is_sum test(shape /*geometry*/) { return {}; }
};

/// `renban(cells)`: the digits are consecutive, in any order, with no repeat.
struct renban : detail::line_rule<renban> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "renban";
    static constexpr const std::string_view& expects = why::needs_a_run_of_digits;
    static constexpr detail::forms_a_run test(shape /*geometry*/) { return {}; }
};

/// `whisper(cells)`, a German whisper: neighbours differ by at least half the side, 5 on 9x9.
struct whisper : detail::line_rule<whisper> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "whisper";
    static constexpr const std::string_view& expects = why::needs_neighbours_far_apart;
    static constexpr auto test(shape geometry) {
        return related{
            [gap = (geometry.side + 1) / 2](int a, int b) { return a - b >= gap || b - a >= gap; }};
    }
};

/// `palindrome(cells)`: the digits read the same from both ends.
struct palindrome : detail::line_rule<palindrome> {
    using line_rule::line_rule;
    static constexpr std::string_view name = "palindrome";
    static constexpr const std::string_view& expects = why::must_read_the_same_both_ways;
    static constexpr auto test(shape /*geometry*/) {
        return [](filling line) {
            const detail::digit_bits* const options = bits_of(line);
            for (int front = 0, back = line.size() - 1; front < back; ++front, --back) {
                if ((options[front] & options[back]) == 0) return false;
            }
            return true;
        };
    }
};

SUDOKU_END

#endif
