#ifndef SUDOKU_REQUIRE_HPP
#define SUDOKU_REQUIRE_HPP

#include <sudoku/result.hpp>

// The reason has to travel in something that the compiler prints whole. Clang cuts strings in
// template arguments short or prints them as numbers, so without computed messages it gets types.
#if defined(__clang__) && __cpp_static_assert < 202306L
#include <sudoku/detail/verdict_as_types.hpp>
#else
#include <sudoku/detail/verdict_as_text.hpp>
#endif

namespace sudoku {

/// True if the result passed; otherwise it stops the build with the reason.
/// It takes the result of any check, and of `parse`.
template <why::verdict Verdict>
inline constexpr bool require = why::check<Verdict>::has_passed;

}  // namespace sudoku

#endif
