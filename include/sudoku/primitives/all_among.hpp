#ifndef SUDOKU_PRIMITIVES_ALL_AMONG_HPP
#define SUDOKU_PRIMITIVES_ALL_AMONG_HPP

#include <sudoku/detail/search/modeller.hpp>
#include <sudoku/rule.hpp>

#include <type_traits>

SUDOKU_BEGIN

/// The test that every digit is one of these.
class all_among {
public:
    constexpr explicit all_among(digit_set digits) : digits_(digits.bits()) {}

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        int fitting = 0;
        while (fitting < cells.size() && (options[fitting] & digits_) != 0) ++fitting;
        return fitting == cells.size();
    }

private:
    friend constexpr bool put_in_model(std::type_identity<all_among> /*exactly*/, all_among test,
                                       const detail::modeller& among) {
        for (int nth = 0; nth < among.count; ++nth) among.limit(nth, test.digits_);
        return true;
    }

    detail::digit_bits digits_;
};

SUDOKU_END

#endif
