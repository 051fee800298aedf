#ifndef SUDOKU_PRIMITIVES_READS_BOTH_WAYS_HPP
#define SUDOKU_PRIMITIVES_READS_BOTH_WAYS_HPP

#include <sudoku/detail/search/modeller.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/rule.hpp>

#include <type_traits>

SUDOKU_BEGIN

/// The test that the digits are the same from both ends.
struct reads_both_ways {
    constexpr bool operator()(filling cells) const { return first_mismatch(cells) == detail::none; }

    static constexpr explanation explain(filling cells) {
        const int front = first_mismatch(cells);
        return explanation{}.blaming(front).blaming(cells.size() - 1 - front);
    }

private:
    static constexpr int first_mismatch(filling cells) {
        const detail::digit_bits* const options = bits_of(cells);
        for (int front = 0, back = cells.size() - 1; front < back; ++front, --back) {
            if ((options[front] & options[back]) == 0) return front;
        }
        return detail::none;
    }

    friend constexpr bool put_in_model(std::type_identity<reads_both_ways> /*exactly*/,
                                       reads_both_ways /*test*/, const detail::modeller& among) {
        for (int front = 0, back = among.count - 1; front < back; ++front, --back) {
            among.relate(front, back, [](int a, int b) { return a == b; });
        }
        return true;
    }
};

SUDOKU_END

#endif
