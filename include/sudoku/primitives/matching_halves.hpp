#ifndef SUDOKU_PRIMITIVES_MATCHING_HALVES_HPP
#define SUDOKU_PRIMITIVES_MATCHING_HALVES_HPP

#include <sudoku/detail/search/leftovers.hpp>
#include <sudoku/narrowing.hpp>

#include <type_traits>

SUDOKU_BEGIN

/// The test that the first half of the cells holds the same digits as the second, as often, in any
/// order. With an odd number of cells it never holds.
struct matching_halves {
    constexpr bool operator()(filling cells) const {
        const int half = cells.size() / 2;
        int surplus[max_side + 1]{};  // in the first half, of each digit and of blanks
        for (int nth = 0; nth < half; ++nth) ++surplus[cells[nth]], --surplus[cells[half + nth]];
        int room = 0;  // in the second half
        for (int nth = 0; nth < half; ++nth) room += cells[half + nth] == 0 ? 1 : 0;
        for (int digit = 1; digit <= cells.side(); ++digit)
            room -= surplus[digit] > 0 ? surplus[digit] : 0;
        return cells.size() % 2 == 0 && room >= 0;
    }

    static constexpr bool narrow(narrowing cells) {
        return cells.size() % 2 == 0 && detail::narrow_same_digits(workbench_of(cells), nullptr);
    }

private:
    friend constexpr bool put_in_model(std::type_identity<matching_halves> /*exactly*/,
                                       matching_halves /*test*/, const detail::modeller& among) {
        if (among.count % 2 != 0) return false;
        if (among.count == 2) {
            among.relate(0, 1, [](int a, int b) { return a == b; });
        } else {
            among.finish(among.begin(detail::constraint_kind::other, detail::narrow_same_digits));
        }
        return true;
    }
};

SUDOKU_END

#endif
