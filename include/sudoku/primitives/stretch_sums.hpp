#ifndef SUDOKU_PRIMITIVES_STRETCH_SUMS_HPP
#define SUDOKU_PRIMITIVES_STRETCH_SUMS_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/cases.hpp>
#include <sudoku/detail/search/stretch_sums.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/narrowing.hpp>

#include <type_traits>

// Sums of some of the cells, where the digits say which.
SUDOKU_BEGIN

namespace detail {

/// `Stretch` has a narrower, and finds the stretch among filled cells.
template <class Stretch>
class stretch_test : public all_different {
public:
    constexpr explicit stretch_test(number auto sum) : sum_(clamp_to<int>(sum)) {}

    constexpr bool operator()(filling cells) const {
        const int terms[] = {sum_, 0};
        return cells.size() >= 1 && cells.size() <= cells.side() &&
               survives(Stretch::narrow, terms, cells);
    }

    constexpr bool narrow(narrowing cells) const {
        const int terms[] = {sum_, 1};
        return cells.size() <= cells.side() && Stretch::narrow(workbench_of(cells), terms);
    }

    constexpr explanation explain(filling cells) const {
        const auto [first, end] = Stretch::find(cells);
        int sum = 0;
        int next = first;
        for (; next < end && cells[next] != 0; ++next) sum += cells[next];
        return next == end && sum != sum_ ? explanation::wrong_sum(sum, sum_)
                                          : explanation::sum_out_of_reach(sum_);
    }

private:
    friend constexpr bool put_in_model(std::type_identity<stretch_test> /*exactly*/,
                                       const stretch_test& test, const modeller& among) {
        if (among.count > among.puzzle.side) return false;
        among.all_differ();
        among.add(Stretch::narrow, {test.sum_, 1});
        return true;
    }

    int sum_;
};

/// It ends before it starts if it is not known.
struct stretch {
    int first;
    int end;
};

struct between_extremes {
    static constexpr narrower narrow = narrow_sandwich;

    static constexpr stretch find(filling cells) {
        int least = none;
        int greatest = none;
        for (int nth = 0; nth < cells.size(); ++nth) {
            if (cells[nth] != 0 && (least == none || cells[nth] < cells[least])) least = nth;
            if (cells[nth] > cells[greatest]) greatest = nth;
        }
        if (!cells.is_full() && (cells[least] != 1 || cells[greatest] != cells.side()))
            return {1, 0};
        return least < greatest ? stretch{least + 1, greatest} : stretch{greatest + 1, least};
    }
};

struct as_long_as_its_first {
    static constexpr narrower narrow = narrow_leading_sum;

    static constexpr stretch find(filling cells) { return {0, cells[0] != 0 ? cells[0] : none}; }
};

}  // namespace detail

/// `sandwiched_sum{n}`: the digits differ, and those that lie between the least and the greatest of
/// them add up to `n`.
using sandwiched_sum = detail::stretch_test<detail::between_extremes>;

/// `leading_sum{n}`: the digits differ, and as many as the first one says, itself too, add up to
/// `n`.
using leading_sum = detail::stretch_test<detail::as_long_as_its_first>;

SUDOKU_END

#endif
