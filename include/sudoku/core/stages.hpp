#ifndef SUDOKU_CORE_STAGES_HPP
#define SUDOKU_CORE_STAGES_HPP

#include <sudoku/core/config.hpp>

#include <cstddef>
#include <type_traits>

// The compilers limit the steps of each constant, so a long evaluation is cut into stages, each a
// constant of its own. A `Stages` has a `start`, and a `step` from one `progress` to the next until
// that `is_over`.
SUDOKU_BEGIN_DETAIL

/// The progress after `Count` stages.
template <class Stages, std::size_t Count>
inline constexpr typename Stages::progress after = Stages::step(after<Stages, Count - 1>);
template <class Stages>
inline constexpr typename Stages::progress after<Stages, 0> = Stages::start;

/// Also false if that stage is no constant, so that its error is not followed by dozens.
template <class Stages, std::size_t Count>
concept goes_on_after = requires { typename std::enable_if_t<!after<Stages, Count>.is_over>; };

/// Goes on from `Count` stages, by at most `Stride`, and gives the count reached. Halving the
/// stride reaches them in order, and keeps the nesting of templates shallow.
template <class Stages, std::size_t Count, std::size_t Stride>
constexpr std::size_t advance() {
    if constexpr (!goes_on_after<Stages, Count>) {
        return Count;
    } else if constexpr (Stride == 1) {
        return Count + 1;
    } else {
        return advance<Stages, advance<Stages, Count, Stride / 2>(), Stride / 2>();
    }
}

template <class Stages>
inline constexpr std::size_t stages_of = advance<Stages, 0, std::size_t{1} << 30>();

template <class Stages>
inline constexpr const typename Stages::progress& end_of = after<Stages, stages_of<Stages>>;

SUDOKU_END

#endif
