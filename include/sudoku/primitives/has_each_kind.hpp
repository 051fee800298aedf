#ifndef SUDOKU_PRIMITIVES_HAS_EACH_KIND_HPP
#define SUDOKU_PRIMITIVES_HAS_EACH_KIND_HPP

#include <sudoku/detail/rules/cases.hpp>
#include <sudoku/detail/search/modeller.hpp>
#include <sudoku/rule.hpp>

#include <cstdint>
#include <initializer_list>
#include <type_traits>

SUDOKU_BEGIN

/// The test that the cells have a digit from each of three sets. If those overlap, it never holds.
class has_each_kind {
public:
    constexpr has_each_kind(digit_set first, digit_set second, digit_set third) {
        if (((first.bits() & second.bits()) | ((first.bits() | second.bits()) & third.bits())) != 0)
            return;
        kinds_[0] = static_cast<int>(first.bits()), kinds_[1] = static_cast<int>(second.bits()),
        kinds_[2] = static_cast<int>(third.bits());
    }

    constexpr bool operator()(filling cells) const {
        return detail::survives(narrow_kinds, kinds_, cells);
    }

private:
    /// Any kinds need as many cells that can take them, and fill those if there are no more.
    static constexpr bool narrow_kinds(detail::workbench& work, const int* kinds) {
        for (const int chosen : {1, 2, 4, 3, 5, 6, 7}) {
            const auto digits = static_cast<detail::digit_bits>((kinds[0] & -(chosen & 1)) |
                                                                (kinds[1] & -(chosen >> 1 & 1)) |
                                                                (kinds[2] & -(chosen >> 2)));
            auto spare = -static_cast<int>(detail::count_of(static_cast<std::uint32_t>(chosen)));
            detail::digit_bits left = 0;
            for (int nth = 0; nth < work.count; ++nth)
                spare += (work.options[nth] & digits) != 0 ? 1 : 0,
                    left |= work.options[nth] & digits;
            if (spare < 0) return false;
            if (spare > 0 && detail::is_single(left)) work.needed |= left;
            for (int nth = 0; spare == 0 && nth < work.count; ++nth)
                work.options[nth] &= (work.options[nth] & digits) != 0 ? digits : ~0U;
        }
        work.looks += 5 * work.count;
        return true;
    }

    friend constexpr bool put_in_model(std::type_identity<has_each_kind> /*exactly*/,
                                       const has_each_kind& test, const detail::modeller& among) {
        among.add(narrow_kinds, test.kinds_);
        return true;
    }

    int kinds_[3]{};
};

SUDOKU_END

#endif
