#ifndef SUDOKU_PRIMITIVES_FORMS_A_RUN_HPP
#define SUDOKU_PRIMITIVES_FORMS_A_RUN_HPP

#include <sudoku/detail/search/cages.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/narrowing.hpp>

#include <type_traits>

SUDOKU_BEGIN

/// The test that the digits differ and are consecutive, in any order.
struct forms_a_run : all_different {
    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        for (int below = 0; below + cells.size() <= cells.side(); ++below) {
            const detail::digit_bits run = detail::digits_up_to(cells.size()) << below;
            detail::digit_bits covered = 0;
            int index = 0;
            while (index < cells.size() && (options[index] & run) != 0) covered |= options[index++];
            if (index == cells.size() && (covered & run) == run) return true;
        }
        return false;
    }

    /// A run starts at most its length below each cell's digit.
    static constexpr bool narrow(narrowing cells) {
        detail::workbench& work = workbench_of(cells);
        if (work.count > work.side) return false;
        detail::digit_bits starts = detail::digits_up_to(work.side - work.count + 1);
        for (int nth = 0; nth < work.count; ++nth) {
            detail::digit_bits reaching = 0;
            for (int below = 0; below < work.count; ++below) reaching |= work.options[nth] >> below;
            starts &= reaching;
        }
        detail::digit_bits covered = 0;
        for (int above = 0; above < work.count; ++above) covered |= starts << above;
        for (int nth = 0; starts != 0 && nth < work.count; ++nth) work.options[nth] &= covered;
        work.looks += work.count * work.count / 2 + work.side;
        return starts != 0;
    }

    /// Among three digits or more, it blames the least and the greatest, which are too far apart.
    static constexpr explanation explain(filling cells) {
        int least = detail::none;
        int most = detail::none;
        int filled = 0;
        for (int nth = 0; nth < cells.size(); ++nth) {
            if (cells[nth] == 0) continue;
            ++filled;
            if (least == detail::none || cells[nth] < cells[least]) least = nth;
            if (cells[nth] > cells[most]) most = nth;
        }
        return filled > 2 ? explanation{}.blaming(least).blaming(most) : explanation{};
    }

    friend constexpr bool put_in_model(std::type_identity<forms_a_run> /*exactly*/,
                                       forms_a_run /*test*/, const detail::modeller& among) {
        among.all_differ();
        if (among.puzzle.side > 16) return false;  // too many runs to list
        detail::digit_sets runs;
        for (; runs.count + among.count <= among.puzzle.side; ++runs.count) {
            runs.sets[runs.count] = detail::digits_up_to(among.count) << runs.count;
        }
        detail::add_sets(among, runs, detail::constraint_kind::other, 0);
        return true;
    }
};

SUDOKU_END

#endif
