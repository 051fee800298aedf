#ifndef SUDOKU_CORE_USAGE_HPP
#define SUDOKU_CORE_USAGE_HPP

#include <sudoku/core/config.hpp>

#define SUDOKU_RULE_SETS \
    "; rules is sudoku::classic, sudoku::sized(side) or sudoku::classic.with(rule)"

// A call that fits no overload lands on a deleted one, whose type says what to write. The compiler
// prints that type, and `std::is_invocable` stays false.
namespace sudoku::why {

struct advice {
    char text[200];
};

/// Takes any argument, braces too, and loses to every real overload.
struct any {
    constexpr any(const auto&... /*argument*/) {}
};

template <advice Advice>
struct write {};

template <advice Advice>
struct usage {
    // clang-format off
    void operator()(any = {}, any = {}, any = {}, any = {}, any = {}) const = delete;  // the order is: boards, what is asked, a rule set such as classic.with(rule), a budget
    // clang-format on
};

}  // namespace sudoku::why

#endif
