#ifndef SUDOKU_DETAIL_RULES_NARROW_TEST_HPP
#define SUDOKU_DETAIL_RULES_NARROW_TEST_HPP

#include <sudoku/detail/rules/trial.hpp>
#include <sudoku/narrowing.hpp>

#include <concepts>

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

constexpr bool narrow_by_trial(const any_test& test, workbench& work) {
    digit_bits* const options = work.options;
    if (!test.call(test, {options, work.count, work.side})) return false;
    for (int index = 0; index < work.count; ++index) {
        if (is_single(options[index])) continue;
        work.looks += static_cast<int>(count_of(options[index])) * (work.count / 2 + 1);
        options[index] = supported_digits(test, options, work.count, work.side, index);
        if (options[index] == 0) return false;
        if (test.forbids_repeats && is_single(options[index]) &&
            !remove_repeats(options, work.count)) {
            return false;
        }
    }
    return true;
}

/// Whether a test's `narrow` fails on all that the test does, so that it need not be asked first.
template <class Test>
inline constexpr bool narrows_fully = false;

using test_narrower = bool (*)(const any_test&, workbench&);

/// The test itself has the first word, so a `narrow` need not be complete.
template <class Test>
constexpr test_narrower narrower_of() {
    if constexpr (narrows_itself<Test>) {
        return [](const any_test& test, workbench& work) -> bool {
            work.looks += 2 * work.count;
            bool is_alive =
                (narrows_fully<Test> || test.call(test, {work.options, work.count, work.side})) &&
                test_ref<Test>::in(test).narrow(narrowing{work});
            // It may have passed over a false from a primitive, which leaves a cell empty.
            for (int nth = 0; nth < work.count; ++nth) {
                is_alive = is_alive && work.options[nth] != 0;
            }
            return is_alive;
        };
    } else {
        return narrow_by_trial;
    }
}

/// False if the cells cannot be completed. A test that forbids repeats is never shown any.
constexpr bool narrow_with(const any_test& test, test_narrower narrow, workbench& work) {
    work.looks += 2 + work.count;
    return (!test.forbids_repeats || remove_repeats(work.options, work.count)) &&
           narrow(test, work);
}

template <class Test>
constexpr bool narrow_test(const Test& test, workbench& work) {
    return narrow_with(test_ref<Test>{test}, narrower_of<Test>(), work);
}

SUDOKU_END

#endif
