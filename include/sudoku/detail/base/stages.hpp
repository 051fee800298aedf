#ifndef SUDOKU_DETAIL_BASE_STAGES_HPP
#define SUDOKU_DETAIL_BASE_STAGES_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstddef>
#include <type_traits>

// The compilers limit the steps of each constant, so a long walk gives each stage a constant of its
// own. A `Walk` has a `start`, and a `step` from one `progress` to the next until that `is_over`.
SUDOKU_BEGIN_DETAIL

/// The walk after `Count` stages.
template <class Walk, std::size_t Count>
inline constexpr typename Walk::progress after = Walk::step(after<Walk, Count - 1>);
template <class Walk>
inline constexpr typename Walk::progress after<Walk, 0> = Walk::start;

/// Also false if that stage is no constant, so that its error is not followed by dozens.
template <class Walk, std::size_t Count>
concept goes_on_after = requires { typename std::enable_if_t<!after<Walk, Count>.is_over>; };

/// Goes on from `Count` stages, by at most `Stride`, and gives the count reached. Halving the
/// stride reaches them in order, and keeps the nesting of templates shallow.
template <class Walk, std::size_t Count, std::size_t Stride>
constexpr std::size_t advance() {
    if constexpr (!goes_on_after<Walk, Count>) {
        return Count;
    } else if constexpr (Stride == 1) {
        return Count + 1;
    } else {
        return advance<Walk, advance<Walk, Count, Stride / 2>(), Stride / 2>();
    }
}

template <class Walk>
inline constexpr std::size_t stages_of = advance<Walk, 0, std::size_t{1} << 30>();

template <class Walk>
inline constexpr const typename Walk::progress& end_of = after<Walk, stages_of<Walk>>;

SUDOKU_END

#endif
