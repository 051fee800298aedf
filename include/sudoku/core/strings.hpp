#ifndef SUDOKU_CORE_STRINGS_HPP
#define SUDOKU_CORE_STRINGS_HPP

#include <sudoku/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

// Text as it comes from a caller, and as a result can hold it.
SUDOKU_BEGIN_DETAIL

constexpr bool is_figure(int letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_space(int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

/// A temporary that may hold its characters itself, as a string does.
template <class Text>
concept owns_its_text =
    std::is_class_v<Text> && !std::same_as<std::remove_cv_t<Text>, std::string_view>;

/// Whatever makes a `std::string_view`, but safe with a null pointer, and with an array that has no
/// NUL.
class text_argument {
public:
    constexpr text_argument() = default;
    constexpr text_argument(std::nullptr_t) : is_null_(true) {}

    template <std::convertible_to<std::string_view> Text>
    // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): this class does not convert
    constexpr text_argument(Text&& text) : is_temporary_(owns_its_text<Text>) {
        using plain = std::remove_cvref_t<Text>;
        if constexpr (std::is_bounded_array_v<plain>) {
            const char* const end = std::string_view::traits_type::find(text, sizeof text, '\0');
            text_ = {text, end != nullptr ? static_cast<std::size_t>(end - text) : sizeof text};
        } else {
            if constexpr (std::is_pointer_v<plain>) is_null_ = text == nullptr;
            if (!is_null_) text_ = std::forward<Text>(text);
        }
    }

    template <class Start, class End>
        requires(!std::integral<End> && std::is_constructible_v<std::string_view, Start, End>)
    constexpr text_argument(Start start, End end) : text_(start, end) {}
    constexpr text_argument(const char* start, std::size_t size)
        : text_(start, start != nullptr ? size : 0), is_null_(start == nullptr && size != 0) {}

    /// Empty for a null pointer.
    constexpr std::string_view text() const { return text_; }
    constexpr bool is_null() const { return is_null_; }
    /// Whether the text goes when the call ends.
    constexpr bool is_temporary() const { return is_temporary_; }

private:
    std::string_view text_;
    bool is_null_ = false;
    bool is_temporary_ = false;
};

/// Up to 18 letters, in seven bits each, so that a result can hold them as two numbers.
struct packed_name {
    std::int64_t words[2]{};
    int size = 0;

    constexpr packed_name() = default;
    constexpr packed_name(const char* name) : packed_name(std::string_view{name}) {}
    constexpr packed_name(std::string_view name) {
        for (const char letter : name) add(letter);
    }

    constexpr void add(int letter) {
        if (size < 18)
            words[size / 9] |= std::int64_t{letter > ' ' && letter < 0x7F ? letter : '?'}
                               << 7 * (size % 9);
        ++size;
    }
};

SUDOKU_END

#endif
