#ifndef SUDOKU_PRIMITIVES_COUNTS_THE_DISTINCT_HPP
#define SUDOKU_PRIMITIVES_COUNTS_THE_DISTINCT_HPP

#include <sudoku/explanation.hpp>
#include <sudoku/rule.hpp>

#include <cstdint>
#include <string_view>

SUDOKU_BEGIN

/// The test that the first digit is the number of different ones among the others.
struct counts_the_distinct {
    constexpr bool operator()(filling cells) const {
        return (cells.options(0).bits() & possible_counts(cells)) != 0;
    }

    static constexpr explanation explain(filling cells) {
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
            open |= own & ~placed, blanks += (own & ~placed) != 0 ? 1U : 0U;
            needs_another = needs_another || (own & placed) == 0;
        }
        const auto least = static_cast<int>(detail::count_of(placed)) + (needs_another ? 1 : 0);
        const auto most =
            static_cast<int>(detail::count_of(placed) +
                             (blanks < detail::count_of(open) ? blanks : detail::count_of(open)));
        return least == 0 ? 0 : detail::digits_up_to(most) & ~detail::digits_up_to(least - 1);
    }
};

SUDOKU_END

#endif
