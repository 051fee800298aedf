#ifndef SUDOKU_MESSAGE_HPP
#define SUDOKU_MESSAGE_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstddef>
#include <string_view>
#if __STDC_HOSTED__
#include <iosfwd>
#endif

SUDOKU_BEGIN_VALUES

/// A sentence in a fixed buffer. One that would not fit ends in "...".
class message {
public:
    static constexpr std::size_t capacity = 191;

    SUDOKU_PER_ISA constexpr message() = default;

    SUDOKU_PER_ISA constexpr message& append(char letter) {
        if (size_ < capacity) {
            text_[size_++] = letter;
        } else {
            text_[capacity - 3] = text_[capacity - 2] = text_[capacity - 1] = '.';
        }
        return *this;
    }
    SUDOKU_PER_ISA constexpr message& append(std::string_view text) {
        for (const char letter : text) append(letter);
        return *this;
    }

    SUDOKU_PER_ISA constexpr const char* data() const { return text_; }
    SUDOKU_PER_ISA constexpr const char* c_str() const { return text_; }
    SUDOKU_PER_ISA constexpr std::size_t size() const { return size_; }
    SUDOKU_PER_ISA constexpr operator std::string_view() const { return {data(), size_}; }

    SUDOKU_PER_ISA constexpr bool operator==(std::string_view text) const {
        return std::string_view{*this} == text;
    }
    SUDOKU_PER_ISA constexpr bool operator==(const message& other) const {
        return *this == std::string_view{other};
    }

#if __STDC_HOSTED__
    template <class Traits>
    SUDOKU_PER_ISA friend std::basic_ostream<char, Traits>& operator<<(
        std::basic_ostream<char, Traits>& out, const message& text) {
        return out << std::basic_string_view<char, Traits>{text.data(), text.size()};
    }
#endif
    /// How the fmt library prints it.
    SUDOKU_PER_ISA friend constexpr std::string_view format_as(const message& text) { return text; }

private:
    char text_[capacity + 1]{};
    std::size_t size_ = 0;
};

SUDOKU_END

#endif
