#ifndef SUDOKU_CORE_NUMBERS_HPP
#define SUDOKU_CORE_NUMBERS_HPP

#include <sudoku/core/config.hpp>

#include <concepts>
#include <type_traits>

SUDOKU_BEGIN_DETAIL

template <std::signed_integral To>
inline constexpr To largest = static_cast<To>(static_cast<std::make_unsigned_t<To>>(-1) / 2);

/// Saturates where a cast would wrap, so that a wild number never turns into a sensible one.
template <std::signed_integral To, std::integral From>
constexpr To clamp_to(From value) {
    if constexpr (sizeof(From) > sizeof(To) ||
                  (sizeof(From) == sizeof(To) && std::is_unsigned_v<From>)) {
        if (value > static_cast<From>(largest<To>)) return largest<To>;
        if constexpr (std::is_signed_v<From>) {
            if (value < static_cast<From>(-largest<To>)) return -largest<To>;
        }
    }
    return static_cast<To>(value);
}

SUDOKU_END

#endif
