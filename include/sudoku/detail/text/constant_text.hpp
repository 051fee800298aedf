#ifndef SUDOKU_DETAIL_TEXT_CONSTANT_TEXT_HPP
#define SUDOKU_DETAIL_TEXT_CONSTANT_TEXT_HPP

#include <sudoku/detail/base/config.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>

// The text in a constant array or view.
SUDOKU_BEGIN_DETAIL

template <const auto& Range>
using member_of = std::remove_cvref_t<decltype(*std::data(Range))>;

template <std::size_t Size>
struct char_copy {
    char bytes[Size];
};

/// #embed and xxd give bytes above 127 that only `unsigned char` can hold.
template <const auto& Bytes>
inline constexpr auto copy_as_chars = [] {
    using copy = char_copy<std::size(Bytes)>;
    if constexpr (std::is_array_v<std::remove_reference_t<decltype(Bytes)>> &&
                  sizeof Bytes == sizeof(copy)) {
        return std::bit_cast<copy>(Bytes);  // one step, whatever the size
    } else {
        copy made{};
        const auto* next = std::data(Bytes);
        for (char& byte : made.bytes) byte = static_cast<char>(*next++);
        return made;
    }
}();

template <std::size_t Size>
struct literal_text {
    char bytes[Size]{};

    consteval literal_text(const char (&text)[Size]) {
        for (std::size_t index = 0; index < Size; ++index) bytes[index] = text[index];
    }
};

/// Without the NUL of a string literal.
template <const auto& Text>
constexpr std::string_view text_in() {
    std::string_view text;
    if constexpr (std::same_as<member_of<Text>, char>) {
        text = {std::data(Text), std::size(Text)};
    } else if constexpr (std::size(Text) != 0) {
        text = {copy_as_chars<Text>.bytes, std::size(Text)};
    }
    return text.ends_with('\0') ? text.substr(0, text.size() - 1) : text;
}

SUDOKU_END

#endif
