#ifndef SUDOKU_CORE_REQUIRE_HPP
#define SUDOKU_CORE_REQUIRE_HPP

#include <sudoku/core/result.hpp>

// The reason has to travel in something that the compiler prints whole. Clang cuts strings in
// template arguments short or prints them as numbers, so without computed messages it gets types.
#if defined(__clang__) && __cpp_static_assert < 202306L
#define SUDOKU_VERDICT_AS_TYPES
#include <sudoku/core/verdict_as_types.hpp>
#else
#include <sudoku/core/verdict_as_text.hpp>
#endif

SUDOKU_BEGIN_VALUES

// Here and not a file deeper, which would add a line to the error.
#if defined(SUDOKU_VERDICT_AS_TYPES)
namespace why {

template <class... Facts>
inline constexpr bool passes = false;

template <class... Facts>
struct stop<report<Facts...>> {
    static_assert(passes<Facts...>);
    static constexpr bool has_passed = true;
};

}  // namespace why
#endif

/// True if the result passed; otherwise it stops the build with the reason.
/// It takes the result of any check, and of `parse`.
template <why::verdict Verdict>
inline constexpr bool require = why::gate<Verdict>::has_passed;
template <why::verdict Verdict>
    requires(Verdict.is_pass())
inline constexpr bool require<Verdict> = true;

SUDOKU_END

#endif
