#ifndef SUDOKU_CORE_CELL_TRAITS_HPP
#define SUDOKU_CORE_CELL_TRAITS_HPP

#include <sudoku/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

// What a cell may hold, and how that becomes a digit.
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

SUDOKU_BEGIN

/// An integer that is a number and not a character or a truth value.
template <class T>
concept number = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char> &&
                 !std::same_as<T, wchar_t> && !std::same_as<T, char8_t> &&
                 !std::same_as<T, char16_t> && !std::same_as<T, char32_t>;

/// What the checks read from a cell: a `char`, which is a symbol, or a number.
template <class T>
concept cell_value = std::same_as<T, char> || number<T>;

/// Specialise it with `static constexpr value(const T&)`, which gives a symbol or a number, to make
/// an enum or a struct a cell.
template <class T>
struct cell_traits {};

namespace detail {

template <class T>
using value_of = std::remove_cvref_t<decltype(cell_traits<T>::value(std::declval<const T&>()))>;

}  // namespace detail

/// What a board may hold.
template <class T>
concept cell_like = cell_value<T> || cell_value<detail::value_of<T>>;

template <cell_value T>
struct cell_traits<T> {
    static constexpr T value(T held) { return held; }
};

template <>
struct cell_traits<std::byte> {
    static constexpr unsigned char value(std::byte held) {
        return static_cast<unsigned char>(held);
    }
};

/// An empty optional is a blank. It is known by its members, to spare everyone <optional>.
template <template <class> class Optional, cell_like T>
    requires requires(const Optional<T>& held) {
        held.has_value();
        *held;
        Optional<T>{}.reset();
    }
struct cell_traits<Optional<T>> {
    static constexpr auto value(const Optional<T>& held) {
        using plain = detail::value_of<T>;
        constexpr auto blank = static_cast<plain>(std::same_as<plain, char> ? '.' : 0);
        return held.has_value() ? cell_traits<T>::value(*held) : blank;
    }
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// Above every side, so one comparison tells a bad cell from a digit or a blank.
inline constexpr int not_a_digit = 255;

/// 0 for a blank.
constexpr int digit_of(char symbol) {
    if (symbol >= '0' && symbol <= '9') return symbol - '0';
    if (symbol == '.') return 0;
    if (symbol >= 'A' && symbol <= 'Z') return symbol - 'A' + 10;
    if (symbol >= 'a' && symbol <= 'z') return symbol - 'a' + 10;
    return not_a_digit;
}

template <number Number>
constexpr int digit_of(Number value) {
    const auto bits = static_cast<std::make_unsigned_t<Number>>(value);  // negative becomes large
    return bits < 64 ? static_cast<int>(bits) : not_a_digit;
}

template <cell_like Cell>
constexpr int digit_in_cell(const Cell& held) {
    return digit_of(cell_traits<Cell>::value(held));
}

constexpr char symbol_of(int digit) {
    return digit == 0 ? '.' : static_cast<char>(digit <= 9 ? '0' + digit : 'A' + digit - 10);
}

SUDOKU_END

#endif
