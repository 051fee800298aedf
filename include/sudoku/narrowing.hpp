#ifndef SUDOKU_NARROWING_HPP
#define SUDOKU_NARROWING_HPP

#include <sudoku/detail/rules/workbench.hpp>
#include <sudoku/rule.hpp>

SUDOKU_BEGIN

/// What a test's `narrow` is given: a `filling` from which it may take away options.
class narrowing : public filling {
public:
    constexpr explicit narrowing(detail::workbench& work)
        : filling(work.options, work.count, work.side), work_(&work) {}

    /// Leaves a cell only those of its options that are among `digits`. False, and nothing changes,
    /// if that is none, or there is no such cell.
    constexpr bool keep(int index, digit_set digits) const {
        const detail::digit_bits kept = options(index).bits() & digits.bits();
        if (kept != 0) work_->options[index] = kept;
        return kept != 0;
    }

private:
    friend constexpr detail::workbench& workbench_of(narrowing cells) { return *cells.work_; }

    detail::workbench* work_;
};

SUDOKU_END

#endif
