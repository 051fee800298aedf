#ifndef SUDOKU_SEARCH_DOMAINS_HPP
#define SUDOKU_SEARCH_DOMAINS_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/rules/constraints.hpp>
#include <sudoku/rules/rule.hpp>
#include <sudoku/search/costs.hpp>

#include <concepts>

// A cell's domain is the set of digits that it may still take, its options. A propagator shrinks
// the domains of one constraint's cells. This file makes a propagator of any test.
SUDOKU_BEGIN_DETAIL

/// The options of one constraint's cells, while they are narrowed.
struct domains {
    digit_bits* options;
    int count;
    int side;
    digit_bits needed = 0;  // digits that must go in one of the open cells
    int cost = 0;           // to the budget, beyond one unit for each cell
};

/// Takes options away, or gives false if the cells cannot be completed. It leaves no cell empty
/// unless it gives false, and is exact on full cells. `terms` are the constraint's numbers.
using propagator = bool (*)(domains&, const int* terms);

SUDOKU_END

SUDOKU_BEGIN

/// What a test's `narrow` is given: a `filling` from which it may take away options.
class narrowing : public filling {
public:
    constexpr explicit narrowing(detail::domains& scope)
        : filling(scope.options, scope.count, scope.side), scope_(&scope) {}

    /// Leaves a cell only those of its options that are among `digits`. False, and nothing changes,
    /// if that is none, or there is no such cell.
    constexpr bool keep(int index, digit_set digits) const {
        const detail::digit_bits kept = options(index).bits() & digits.bits();
        if (kept != 0) scope_->options[index] = kept;
        return kept != 0;
    }

private:
    friend constexpr detail::domains& domains_of(narrowing cells) { return *cells.scope_; }

    detail::domains* scope_;
};

SUDOKU_END

// From a test to the digits that its cells can still take: by its own `narrow`, or by trying each.
SUDOKU_BEGIN_DETAIL

template <class Answer, class Owner, class Cells>
Owner* owner_of(Answer (Owner::*)(Cells) const);

/// An inherited `narrow` does not count, for the derived test may mean something else.
template <class Test>
concept narrows_itself =
    requires(const Test& test, narrowing cells) {
        { test.narrow(cells) } -> std::convertible_to<bool>;
    } && (!requires { owner_of(&Test::narrow); } ||
          requires { { owner_of(&Test::narrow) } -> std::same_as<Test*>; });

/// Takes placed digits from the other cells, until that places no more. False on a repeat.
constexpr bool remove_repeats(digit_bits* options, int count) {
    for (bool has_placed = true; has_placed;) {
        has_placed = false;
        if (has_repeat(options, count)) return false;
        digit_bits placed = 0;
        for (int nth = 0; nth < count; ++nth) placed |= is_single(options[nth]) ? options[nth] : 0;
        for (int nth = 0; nth < count; ++nth) {
            if (is_single(options[nth])) continue;
            options[nth] &= ~placed;
            if (options[nth] == 0) return false;
            has_placed = has_placed || is_single(options[nth]);
        }
    }
    return true;
}

constexpr bool propagate_by_trial(const any_test& test, domains& scope) {
    digit_bits* const options = scope.options;
    if (!test.call(test, {options, scope.count, scope.side})) return false;
    for (int index = 0; index < scope.count; ++index) {
        if (is_single(options[index])) continue;
        scope.cost += static_cast<int>(count_of(options[index])) *
                      (1 + scope.count / costs::comparisons_in_a_unit);
        options[index] = supported_digits(test, options, scope.count, scope.side, index);
        if (options[index] == 0) return false;
        if (test.forbids_repeats && is_single(options[index]) &&
            !remove_repeats(options, scope.count)) {
            return false;
        }
    }
    return true;
}

/// Whether a test's `narrow` fails on all that the test does, so that it need not be asked first.
template <class Test>
inline constexpr bool narrows_fully = false;

/// The test itself has the first word, so a `narrow` need not be complete.
SUDOKU_NOINLINE constexpr bool begin_narrowing(const any_test& test, bool is_complete,
                                               domains& scope) {
    scope.cost += costs::pass_over_a_cell * scope.count;
    return is_complete || test.call(test, {scope.options, scope.count, scope.side});
}

/// A `narrow` may have passed over a false from a primitive, which leaves a cell empty.
SUDOKU_NOINLINE constexpr bool has_no_empty_cell(const domains& scope) {
    int nth = 0;
    while (nth < scope.count && scope.options[nth] != 0) ++nth;
    return nth == scope.count;
}

template <narrows_itself Test>
constexpr bool propagate_by_narrowing(const any_test& test, domains& scope) {
    return begin_narrowing(test, narrows_fully<Test>, scope) &&
           static_cast<const test_ref<Test>&>(test).function.narrow(narrowing{scope}) &&
           has_no_empty_cell(scope);
}

template <class Test>
inline constexpr auto propagator_of = propagate_by_trial;
template <narrows_itself Test>
inline constexpr auto propagator_of<Test> = propagate_by_narrowing<Test>;

/// False if the cells cannot be completed. A test that forbids repeats is never shown any.
constexpr bool propagate_with(const any_test& test, domains& scope) {
    scope.cost += costs::asking_a_test + scope.count;
    return (!test.forbids_repeats || remove_repeats(scope.options, scope.count)) &&
           test.calls->propagate(test, scope);
}

template <class Test>
inline constexpr test_calls calls_for_propagation{nullptr, nullptr, propagator_of<Test>};

template <class Test>
constexpr bool propagate_test(const Test& test, domains& scope) {
    return propagate_with(erase_test(test, &calls_for_propagation<Test>), scope);
}

// Narrowing on a copy of the options.

/// A propagator as a test.
constexpr bool survives(propagator propagate, const int* terms, filling cells) {
    digit_bits options[max_constraint_cells];
    domains scope{options, cells.size(), cells.side()};
    for (int nth = 0; nth < scope.count; ++nth) options[nth] = bits_of(cells)[nth];
    return propagate(scope, terms);
}

/// Narrows by cases: a cell keeps what any of them leaves it.
class case_union {
public:
    constexpr explicit case_union(domains& scope) : scope_(scope) {}

    /// `propagate(options)` is given a copy, and says whether the case is still possible.
    constexpr void add(const auto& propagate) {
        digit_bits trial[max_constraint_cells];
        for (int nth = 0; nth < scope_.count; ++nth) trial[nth] = scope_.options[nth];
        if (!propagate(+trial)) return;
        for (int nth = 0; nth < scope_.count; ++nth) kept_[nth] |= trial[nth];
    }

    /// False if no case is possible.
    constexpr bool conclude() const {
        for (int nth = 0; kept_[0] != 0 && nth < scope_.count; ++nth)
            scope_.options[nth] = kept_[nth];
        return kept_[0] != 0;
    }

private:
    domains& scope_;
    digit_bits kept_[max_constraint_cells]{};
};

SUDOKU_END

#endif
