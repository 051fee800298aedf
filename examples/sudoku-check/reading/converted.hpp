#ifndef SUDOKU_CHECK_CONVERTED_HPP
#define SUDOKU_CHECK_CONVERTED_HPP

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input.hpp"

struct conversion_error : std::runtime_error {
    using runtime_error::runtime_error;
};

struct converted_puzzle {
    struct rule {
        std::string key;  // that it was under
        std::function<sudoku::result(sudoku::variant_puzzle&)> add_to;
    };

    std::string items;              // ISS text for the board, and for rules that the library lacks
    std::vector<rule> rules;        // the others
    std::string solution;           // in the digits 1 to G, with '.' where it is unknown; or empty
    std::string progress;           // a player's digits likewise
    bool has_unread_rules = false;  // prose, drawings or clues that are no numbers
    std::string title;
    std::vector<std::string> notes;                         // on what was not checked
    std::vector<std::pair<std::size_t, std::string>> keys;  // where the items of each start

    /// That of this place in the items, or empty.
    std::string key_at(std::int64_t place) const {
        std::string found;
        for (const auto& [start, key] : keys) {
            if (place > 0 && std::cmp_less_equal(start, place) &&
                std::cmp_less(place, items.size()))
                found = key;
        }
        return found;
    }
};

/// Also without white space at either end.
inline std::string_view without_leading_comments(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        if (!text.starts_with('#')) return text.substr(0, text.find_last_not_of(spaces) + 1);
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
}

inline bool is_json(std::string_view text) {
    return text.starts_with('{') || text.starts_with('[');
}

/// Whether a text that is not ISS's is for `convert_puzzle`: JSON, a link, or a link's data.
inline bool is_from_a_tool(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n<"));
    const auto has = [&](const char* part) { return word.find(part) != std::string_view::npos; };
    if (word.starts_with('.') || has("q=")) return is_json(text);
    return is_json(text) || word.starts_with("N4Ig") || word.starts_with("fpuz") ||
           (has(".") ? has("/") : word.starts_with('D') && word.size() > 81);
}

/// From the JSON of f-puzzles or Sudoku Maker, a link to either, or its data. Throws
/// `conversion_error`.
converted_puzzle convert_puzzle(std::string_view text);

#endif
