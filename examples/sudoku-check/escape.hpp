#ifndef SUDOKU_CHECK_ESCAPE_HPP
#define SUDOKU_CHECK_ESCAPE_HPP

#include <array>
#include <cstdio>
#include <cwchar>
#include <string>
#include <string_view>

/// Text that is safe to show, or to put between JSON's quotes. Control characters, and bytes that
/// are not UTF-8, become escapes. It needs a UTF-8 locale to keep other characters as they are.
inline std::string escaped(std::string_view text, bool for_json) {
    std::string safe;
    while (!text.empty()) {
        std::mbstate_t state{};
        wchar_t code = 0;
        const std::size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
        const bool is_text = size != 0 && size <= text.size() && code <= 0x10FFFF;
        if (!is_text) code = static_cast<unsigned char>(text.front());
        if (!is_text || code < ' ' || (code >= 0x7F && code < 0xA0)) {
            std::array<char, 16> escape{};
            std::snprintf(escape.data(), escape.size(), for_json ? "\\u%04x" : "\\x%02x",
                          static_cast<unsigned>(code));
            safe += escape.data();
        } else {
            if (for_json && (code == '"' || code == '\\')) safe += '\\';
            safe += text.substr(0, size);
        }
        text.remove_prefix(is_text ? size : 1);
    }
    return safe;
}

#endif
