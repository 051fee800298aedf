#ifndef SUDOKU_DETAIL_RULES_CASES_HPP
#define SUDOKU_DETAIL_RULES_CASES_HPP

#include <sudoku/cell_list.hpp>
#include <sudoku/detail/rules/workbench.hpp>
#include <sudoku/rule.hpp>

// Narrowing on a copy of the options.
SUDOKU_BEGIN_DETAIL

/// A narrower as a test.
constexpr bool survives(narrower narrow, const int* terms, filling cells) {
    digit_bits options[max_constraint_cells];
    workbench work{options, cells.size(), cells.side()};
    for (int nth = 0; nth < work.count; ++nth) options[nth] = bits_of(cells)[nth];
    return narrow(work, terms);
}

/// Narrows by cases: a cell keeps what any of them leaves it.
class case_union {
public:
    constexpr explicit case_union(workbench& work) : work_(work) {}

    /// `narrow(options)` is given a copy, and says whether the case is still possible.
    constexpr void add(const auto& narrow) {
        digit_bits trial[max_constraint_cells];
        for (int nth = 0; nth < work_.count; ++nth) trial[nth] = work_.options[nth];
        if (!narrow(+trial)) return;
        for (int nth = 0; nth < work_.count; ++nth) kept_[nth] |= trial[nth];
    }

    /// False if no case is possible.
    constexpr bool conclude() const {
        for (int nth = 0; kept_[0] != 0 && nth < work_.count; ++nth)
            work_.options[nth] = kept_[nth];
        return kept_[0] != 0;
    }

private:
    workbench& work_;
    digit_bits kept_[max_constraint_cells]{};
};

SUDOKU_END

#endif
