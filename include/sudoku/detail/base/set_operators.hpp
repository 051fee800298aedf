#ifndef SUDOKU_DETAIL_BASE_SET_OPERATORS_HPP
#define SUDOKU_DETAIL_BASE_SET_OPERATORS_HPP

#include <sudoku/detail/base/config.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// Union, intersection, symmetric difference and difference, for both kinds of set.
SUDOKU_BEGIN

namespace detail {

/// A set has `combined(left, right, fn)`, which applies `fn` to each pair of words.
template <class Set>
concept bit_set = requires(const Set& set, std::uint32_t (*fn)(std::uint32_t, std::uint32_t)) {
    { combined(set, set, fn) } -> std::same_as<Set>;
};

}  // namespace detail

template <detail::bit_set Set>
constexpr Set operator|(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one | other; });
}
template <detail::bit_set Set>
constexpr Set operator&(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one & other; });
}
template <detail::bit_set Set>
constexpr Set operator^(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one ^ other; });
}
template <detail::bit_set Set>
constexpr Set operator-(const Set& left, const Set& right) {
    return combined(left, right, [](auto one, auto other) { return one & ~other; });
}

template <detail::bit_set Set>
constexpr Set& operator|=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left | right;
}
template <detail::bit_set Set>
constexpr Set& operator&=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left & right;
}
template <detail::bit_set Set>
constexpr Set& operator^=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left ^ right;
}
template <detail::bit_set Set>
constexpr Set& operator-=(Set& left, const std::type_identity_t<Set>& right) {
    return left = left - right;
}

SUDOKU_END

#endif
