#ifndef SUDOKU_VARIANTS_PRIMITIVES_SETS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_SETS_HPP

#include <sudoku/rules/rule.hpp>
#include <sudoku/search/cages.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/search/model.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// Tests of which digits the cells hold, in any order.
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
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<all_among> /*exactly*/,
                                                   all_among test, const detail::modeller& among) {
        for (int nth = 0; nth < among.count; ++nth) among.limit(nth, test.digits_);
        return true;
    }

    detail::digit_bits digits_;
};

/// The test that the cells have a digit from each of three sets. If those overlap, it never holds.
class has_each_kind {
public:
    constexpr has_each_kind(digit_set first, digit_set second, digit_set third) {
        if (((first.bits() & second.bits()) | ((first.bits() | second.bits()) & third.bits())) != 0)
            return;
        kinds_[0] = static_cast<int>(first.bits());
        kinds_[1] = static_cast<int>(second.bits());
        kinds_[2] = static_cast<int>(third.bits());
    }

    constexpr bool operator()(filling cells) const {
        return detail::survives(propagate_kinds, kinds_, cells);
    }

private:
    /// Any kinds need as many cells that can take them, and fill those if there are no more.
    static constexpr bool propagate_kinds(detail::domains& scope, const int* kinds) {
        // Copies, for each read through a pointer leaves garbage in GCC during a proof.
        const int count = scope.count;
        detail::digit_bits options[max_constraint_cells];
        for (int nth = 0; nth < count; ++nth) options[nth] = scope.options[nth];
        const int a = kinds[0];
        const int b = kinds[1];
        const int c = kinds[2];
        const int choices[] = {a, b, c, a | b, a | c, b | c, a | b | c};
        for (int choice = 0; choice < 7; ++choice) {
            const auto digits = static_cast<detail::digit_bits>(choices[choice]);
            int spare = -1 - choice / 3;  // cells that can take them, less the kinds chosen
            detail::digit_bits left = 0;
            for (int nth = 0; nth < count; ++nth) {
                spare += (options[nth] & digits) != 0 ? 1 : 0;
                left |= options[nth] & digits;
            }
            if (spare < 0) return false;
            if (spare > 0 && detail::is_single(left)) scope.needed |= left;
            for (int nth = 0; spare == 0 && nth < count; ++nth)
                options[nth] &= (options[nth] & digits) != 0 ? digits : ~0U;
        }
        for (int nth = 0; nth < count; ++nth) scope.options[nth] = options[nth];
        scope.cost += detail::costs::bounding_a_cell * count;
        return true;
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<has_each_kind> /*exactly*/,
                                                   const has_each_kind& test,
                                                   const detail::modeller& among) {
        among.add(propagate_kinds, test.kinds_);
        return true;
    }

    int kinds_[3]{};
};

namespace detail {

/// Goes through the sets of digits that a `distinct_set` allows.
struct set_chooser {
    static constexpr int most_tried = 1000;  // any on a side of 12

    const any_function<bool(digit_set)>& allows;
    digit_sets* listed = nullptr;  // if wanted, gains each
    bool stops_at_one = false;
    int tried = 0;
    digit_bits used = 0;  // by any

    /// Each way to add `count` of the `free` digits to those `chosen`. False if it stopped, or
    /// there were too many.
    SUDOKU_NOINLINE constexpr bool choose(digit_bits free, int count, digit_bits chosen) {
        if (count == 0) {
            if (++tried > most_tried) return false;
            if (!allows(digit_set::from_bits(chosen))) return true;
            used |= chosen;
            return !stops_at_one && (listed == nullptr || listed->add(chosen));
        }
        for (int left = static_cast<int>(count_of(free)); left >= count; --left) {
            const digit_bits digit = free & (0 - free);
            free ^= digit;
            if (!choose(free, count - 1, chosen | digit)) return false;
        }
        return true;
    }

    /// Those that hold the placed digits.
    SUDOKU_NOINLINE constexpr bool choose_for(filling cells) {
        digit_bits placed = 0;
        digit_bits open = 0;
        int blanks = 0;
        for (int nth = 0; nth < cells.size(); ++nth) {
            const digit_bits own = bits_of(cells)[nth];
            (is_single(own) ? placed : open) |= own;
            blanks += is_single(own) ? 0 : 1;
        }
        return choose(open & ~placed, blanks, placed);
    }

    SUDOKU_NOINLINE constexpr bool narrow(narrowing cells) {
        const bool has_seen_all = choose_for(cells);
        domains_of(cells).cost += costs::trying_a_set * tried * cells.size();
        for (int nth = 0; has_seen_all && nth < cells.size(); ++nth) {
            if (!cells.keep(nth, digit_set::from_bits(used))) return false;
        }
        return true;
    }

    SUDOKU_COLD constexpr bool describe(const modeller& among) {
        among.all_differ();
        digit_sets sets;
        listed = &sets;
        const bool is_short = choose(digits_up_to(among.puzzle.side), among.count, 0);
        listed = nullptr;
        among.puzzle.budget_left -= std::int64_t{costs::trying_a_set} * tried * among.count;
        if (is_short) add_sets(among, sets, constraint_kind::other, 0);
        return is_short;
    }
};

}  // namespace detail

/// The test that the digits differ, and that `allows(digit_set)` for the set that they make.
template <std::predicate<digit_set> Allows>
class distinct_set : public all_different {
public:
    constexpr explicit distinct_set(Allows allows) : allows_(allows) {}

    constexpr bool operator()(filling cells) const {
        return !detail::set_chooser{.allows = erased(), .stops_at_one = true}.choose_for(cells);
    }

    constexpr bool narrow(narrowing cells) const {
        return detail::set_chooser{erased()}.narrow(cells);
    }

private:
    constexpr auto erased() const { return detail::erase<bool(digit_set)>(allows_); }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<distinct_set> /*exactly*/,
                                                   const distinct_set& test,
                                                   const detail::modeller& among) {
        return detail::set_chooser{test.erased()}.describe(among);
    }

    Allows allows_;
};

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
        detail::domains& scope = domains_of(cells);
        if (scope.count > scope.side) return false;
        detail::digit_bits starts = detail::digits_up_to(scope.side - scope.count + 1);
        for (int nth = 0; nth < scope.count; ++nth) {
            detail::digit_bits reaching = 0;
            for (int below = 0; below < scope.count; ++below)
                reaching |= scope.options[nth] >> below;
            starts &= reaching;
        }
        detail::digit_bits covered = 0;
        for (int above = 0; above < scope.count; ++above) covered |= starts << above;
        for (int nth = 0; starts != 0 && nth < scope.count; ++nth) scope.options[nth] &= covered;
        scope.cost += scope.count * scope.count / detail::costs::comparisons_in_a_unit + scope.side;
        return starts != 0;
    }

    /// Among three digits or more, it blames the least and the greatest, which are too far apart.
    SUDOKU_COLD static constexpr explanation explain(filling cells) {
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

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<forms_a_run> /*exactly*/,
                                                   forms_a_run /*test*/,
                                                   const detail::modeller& among) {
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
