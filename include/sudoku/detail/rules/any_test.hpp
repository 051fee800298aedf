#ifndef SUDOKU_DETAIL_RULES_ANY_TEST_HPP
#define SUDOKU_DETAIL_RULES_ANY_TEST_HPP

#include <sudoku/detail/report/visitors.hpp>
#include <sudoku/rule.hpp>

#include <concepts>
#include <cstdint>

// One face for every test, so that what judges constraints is compiled once.
SUDOKU_BEGIN_DETAIL

/// Why a test failed, and which of its cells are at fault: a bit for each, or none for all.
struct failure {
    finding facts;
    std::uint64_t blamed[2]{};
};

struct any_test {
    bool (*call)(const any_test&, filling);
    void (*explain)(const any_test&, filling, failure&);
    bool forbids_repeats;
    bool is_exact;  // it passes only what can be completed, so then it passes on blanks too
};

template <class Test>
inline constexpr bool is_exact_test = std::same_as<Test, all_different>;

constexpr void leave_unexplained(const any_test& /*test*/, filling /*cells*/, failure& /*why*/) {}

template <class Test>
struct test_ref : any_test {
    const Test& test;

    constexpr explicit test_ref(const Test& given)
        : any_test{run, leave_unexplained, std::derived_from<Test, all_different>,
                   is_exact_test<Test>},
          test(given) {
        if constexpr (requires(filling cells, failure why) {
                          fill_in(given.explain(cells), why);
                      }) {
            explain = ask_why;
        }
    }

    static constexpr const Test& in(const any_test& base) {
        return static_cast<const test_ref&>(base).test;
    }

private:
    static constexpr bool run(const any_test& base, filling cells) {
        return static_cast<const test_ref&>(base).test(cells);
    }
    SUDOKU_COLD static constexpr void ask_why(const any_test& base, filling cells, failure& why) {
        fill_in(in(base).explain(cells), why);
    }
};

SUDOKU_END

#endif
