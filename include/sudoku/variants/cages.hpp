#ifndef SUDOKU_VARIANTS_CAGES_HPP
#define SUDOKU_VARIANTS_CAGES_HPP

#include <sudoku/detail/base/numbers.hpp>
#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/rules/listed_rule.hpp>
#include <sudoku/primitives.hpp>

#include <string_view>

SUDOKU_BEGIN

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

SUDOKU_END

#endif
