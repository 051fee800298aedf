#ifndef SUDOKU_DETAIL_BASE_PACKED_NAME_HPP
#define SUDOKU_DETAIL_BASE_PACKED_NAME_HPP

#include <sudoku/detail/base/config.hpp>

#include <cstdint>
#include <string_view>

SUDOKU_BEGIN_DETAIL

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
