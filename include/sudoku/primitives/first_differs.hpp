#ifndef SUDOKU_PRIMITIVES_FIRST_DIFFERS_HPP
#define SUDOKU_PRIMITIVES_FIRST_DIFFERS_HPP

#include <sudoku/detail/search/modeller.hpp>
#include <sudoku/rule.hpp>

#include <type_traits>

SUDOKU_BEGIN

/// The test that no other cell holds the first one's digit. Unlike `all_different`, it leaves the
/// wording to its rule.
struct first_differs {
    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits left = cells.size() > 0 ? options[0] : ~0U;
        for (int nth = 1; nth < cells.size(); ++nth)
            left &= (options[nth] & (options[nth] - 1)) == 0 ? ~options[nth] : ~0U;
        return left != 0;
    }

private:
    friend constexpr bool put_in_model(std::type_identity<first_differs> /*exactly*/,
                                       first_differs /*test*/, const detail::modeller& among) {
        for (int nth = 1; nth < among.count; ++nth) among.differ(0, nth);
        return true;
    }
};

SUDOKU_END

#endif
