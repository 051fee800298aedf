#ifndef SUDOKU_TEXT_SOURCE_HPP
#define SUDOKU_TEXT_SOURCE_HPP

#include <sudoku/core/config.hpp>
#include <sudoku/core/strings.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// Where the readers get their text: from a function, a string or a constant.
SUDOKU_BEGIN

/// Gives a text piece by piece, and then an empty piece. Each piece but the last ends at the end of
/// a line, and must stay in place until the next call.
template <class Source>
concept text_source = std::move_constructible<Source> && requires(Source& source) {
    { source() } -> std::same_as<std::string_view>;
};

SUDOKU_END

SUDOKU_BEGIN_DETAIL

/// A source that may also end a piece within a line, after 64 KB of it or more. `extend(rest)`
/// gives a piece that starts with that end of the latest one, and has no more only at the end of
/// the text.
template <class Source>
concept cuts_lines = requires(Source& source, std::string_view rest) {
    { source.extend(rest) } -> std::same_as<std::string_view>;
};

/// The source of a text that comes in one piece. `Held` is a `text_argument`, or a temporary string
/// that was moved here.
template <class Held>
class whole_text {
public:
    constexpr explicit whole_text(Held held) : held_(std::move(held)) {}

    constexpr text_argument whole() { return held_; }

    constexpr std::string_view operator()() {
        return std::exchange(is_given_, true) ? std::string_view{} : whole().text();
    }

private:
    Held held_;
    bool is_given_ = false;
};

template <class Source>
inline constexpr bool is_whole_text = false;
template <class Held>
inline constexpr bool is_whole_text<whole_text<Held>> = true;

using borrowed_text = whole_text<text_argument>;

template <class Text>
constexpr auto as_source(Text&& text) {
    using held = std::conditional_t<owns_its_text<Text>, std::remove_cv_t<Text>, text_argument>;
    return whole_text<held>{std::forward<Text>(text)};
}

// The text in a constant array or view.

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

/// The single-pass iterator of a reader, which has `next()`, `current()` and `is_shown_`.
template <class Reader, class Entry>
class entry_iterator {
public:
    using value_type = Entry;
    using difference_type = std::ptrdiff_t;

    constexpr entry_iterator() = default;
    constexpr explicit entry_iterator(Reader* owner)
        : owner_(owner), is_live_(owner->is_shown_ || show_next()) {}

    constexpr const value_type& operator*() const { return owner_->current(); }
    constexpr const value_type* operator->() const { return &owner_->current(); }
    constexpr entry_iterator& operator++() {
        is_live_ = show_next();
        return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(const entry_iterator& other) const {
        return is_live_ == other.is_live_;
    }

private:
    constexpr bool show_next() {
        const bool has_entry = owner_->next();
        return owner_->is_shown_ = has_entry;
    }

    Reader* owner_ = nullptr;
    bool is_live_ = false;
};

SUDOKU_END

#endif
