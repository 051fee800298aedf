#ifndef SUDOKU_CHECK_JSON_LINK_HPP
#define SUDOKU_CHECK_JSON_LINK_HPP

#ifdef SUDOKU_CHECK_HAS_ZLIB
#include <zlib.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "../converted.hpp"

// From a link to the JSON that lz-string or deflate packed into it.

inline std::string_view data_in(std::string_view link) {
    // Any host may serve it. JSON that is packed starts with N4, or with D for deflate.
    std::size_t start =
        link.starts_with("N4") || link.starts_with('D') ? 0 : std::string_view::npos;
    for (const std::string_view before :
         {"load=N4", "fpuzzlesN4", "fpuzN4", "puzzle=N4", "puzzle=D"}) {
        if (const std::size_t found = link.find(before); found != std::string_view::npos)
            start = std::min(start, found + before.find_first_of("ND"));
    }
    if (start == std::string_view::npos) {
        throw conversion_error{
            "this link has no data of f-puzzles or Sudoku Maker: a short link needs a server, and "
            "SudokuPad's scl, ctc and scf are not supported"};
    }
    return link.substr(start, link.find_first_of("?&#", start) - start);
}

/// Six bits for each character.
inline std::string sextets_in(std::string_view data) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string sextets;
    for (std::size_t nth = 0; nth < data.size(); ++nth) {
        char letter = data[nth] == ' ' ? '+' : data[nth];  // as some programs pass it on
        if (letter == '%' && nth + 2 < data.size() &&
            std::from_chars(&data[nth + 1], &data[nth + 2] + 1, letter, 16).ptr ==
                &data[nth + 2] + 1)
            nth += 2;
        // Sudoku Maker writes base64url for deflate, and else '-' for '/'.
        if (data[0] == 'D') letter = letter == '-' ? '+' : letter == '_' ? '/' : letter;
        if (letter == '-') letter = '/';
        if (letter == '=' || letter == '\r' || letter == '\n') continue;
        const std::size_t sextet = alphabet.find(letter);
        if (sextet == std::string_view::npos) {
            throw conversion_error{"character " + std::to_string(nth + 1) +
                                   " of the link's data is not base64"};
        }
        sextets += static_cast<char>(sextet);
    }
    return sextets;
}

inline constexpr const char* cut_short = "the link's data is cut short, or damaged";
inline constexpr const char* goes_on =
    "more follows the link's data: for several links use --format catalogue";
inline constexpr const char* too_large = "the link's data unpacks to more than the limit of 1 MiB";

/// The bits of the data, each character's highest first.
class packed_bits {
public:
    explicit packed_bits(std::string_view data) : sextets_(sextets_in(data)) {}

    /// A number, lowest bit first.
    std::size_t take(std::size_t width) {
        if (taken_ + width > 6 * sextets_.size()) throw conversion_error{cut_short};
        std::size_t number = 0;
        for (std::size_t bit = 0; bit < width; ++bit, ++taken_)
            number |= (static_cast<std::size_t>(sextets_[taken_ / 6]) >> (5 - taken_ % 6) & 1U)
                      << bit;
        return number;
    }

    /// Whether no more than padding is left.
    bool is_nearly_over() const { return taken_ + 64 > 6 * sextets_.size(); }

private:
    std::string sextets_;
    std::size_t taken_ = 0;
};

/// Each code is a new character or an earlier stretch of the text.
inline std::u16string unpack(std::string_view data) {
    struct stretch {
        std::size_t start;
        std::size_t size;
    };
    constexpr std::size_t last_code = 2;
    packed_bits bits{data};
    std::u16string text;
    std::vector<stretch> table(last_code + 1);
    for (stretch before{}; text.size() <= longest_puzzle;) {
        const std::size_t code = bits.take(static_cast<std::size_t>(std::bit_width(table.size())));
        const std::size_t start = text.size();
        if (code == last_code && bits.is_nearly_over()) return text;
        if (code == last_code) throw conversion_error{goes_on};
        if (code < last_code) {
            text += static_cast<char16_t>(bits.take(code == 0 ? 8 : 16));
            table.push_back({start, 1});
        } else if (code < table.size() || (code == table.size() && start != 0)) {
            const stretch piece =
                code < table.size() ? table[code] : stretch{before.start, before.size + 1};
            for (std::size_t nth = 0; nth < piece.size; ++nth) text += text[piece.start + nth];
        } else {
            throw conversion_error{"the link's data is damaged"};
        }
        if (start != 0) table.push_back({before.start, before.size + 1});
        before = {start, text.size() - start};
    }
    throw conversion_error{too_large};
}

/// A raw stream follows the D.
inline std::string inflated([[maybe_unused]] std::string_view data) {
#ifdef SUDOKU_CHECK_HAS_ZLIB
    std::vector<Bytef> packed;
    for (unsigned bits = 0, held = 0; const char sextet : sextets_in(data).substr(1)) {
        bits = bits << 6U | static_cast<unsigned>(sextet);
        held += 6;
        if (held >= 8) packed.push_back(static_cast<Bytef>(bits >> (held -= 8)));
    }
    std::string text(longest_puzzle + 1, '\0');
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(text.size());
    if (inflateInit2_(&stream, -MAX_WBITS, ZLIB_VERSION, sizeof stream) != Z_OK)
        throw std::bad_alloc{};
    const bool has_ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out == 0) throw conversion_error{too_large};
    if (!has_ended || stream.avail_in != 0) throw conversion_error{has_ended ? goes_on : cut_short};
    return text.substr(0, stream.total_out);
#else
    throw conversion_error{
        "this sudoku-check cannot unpack this link, for it was built without zlib: install that, "
        "or configure with the Meson option fpuzzles=enabled"};
#endif
}

/// lz-string gives UTF-16. What is not ASCII stands only in strings, so it can be left to the JSON
/// reader as escapes.
inline std::string json_in(std::string_view link) {
    const std::string_view data = data_in(link);
    if (data.starts_with('D')) return inflated(data);
    std::string text;
    for (const char16_t unit : unpack(data)) {
        std::array<char, 8> escape{static_cast<char>(unit)};
        if (unit >= 0x80) std::snprintf(escape.data(), escape.size(), "\\u%04x", unsigned{unit});
        text.append(escape.data(), unit >= 0x80 ? 6 : 1);
    }
    return text;
}

#endif
