#ifndef SUDOKU_CHECK_ESCAPE_HPP
#define SUDOKU_CHECK_ESCAPE_HPP

#include "../platform/platform.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <string_view>

/// Text that is safe to show, or to put between JSON's quotes. Control characters, and bytes that
/// are not UTF-8, become escapes.
inline std::string escaped(std::string_view text, bool for_json) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, is_plain)) return std::string{text};
    std::string safe;
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        const std::size_t size = first < 0x80 ? 1 : platform::size_of_character(text);
        // UTF-8 writes the codes from 0x80 to 0xBF as they are, after 0xC2.
        const unsigned code =
            size == 2 && first == 0xC2 ? static_cast<unsigned char>(text[1]) : first;
        if (size == 0 || code < ' ' || (code >= 0x7F && code < 0xA0)) {
            std::array<char, 16> escape{};
            std::snprintf(escape.data(), escape.size(), for_json ? "\\u%04x" : "\\x%02x", code);
            safe += escape.data();
        } else {
            if (for_json && (code == '"' || code == '\\')) safe += '\\';
            safe += text.substr(0, size);
        }
        text.remove_prefix(size != 0 ? size : 1);
    }
    return safe;
}

#endif
