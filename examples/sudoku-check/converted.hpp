#ifndef SUDOKU_CHECK_CONVERTED_HPP
#define SUDOKU_CHECK_CONVERTED_HPP

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// For a file, and for the JSON that a link unpacks to.
inline constexpr std::size_t longest_puzzle = std::size_t{1} << 20;

struct conversion_error : std::runtime_error {
    using runtime_error::runtime_error;
};

struct converted_puzzle {
    std::string items;              // ISS text
    std::string solution;           // in the digits 1 to G, with '.' where it is unknown; or empty
    std::string progress;           // a player's digits likewise
    bool has_unread_rules = false;  // prose, drawings or clues that are no numbers
    std::string title;
    std::vector<std::string> notes;                         // on what was not checked
    std::vector<std::pair<std::size_t, std::string>> keys;  // where the items of each start

    /// The start of a message about this place in the items.
    std::string key_at(std::int64_t place) const {
        std::string found;
        for (const auto& [start, key] : keys) {
            if (place > 0 && std::cmp_less_equal(start, place) &&
                std::cmp_less(place, items.size()))
                found = "in '" + key + "', ";
        }
        return found;
    }
};

/// From the JSON of f-puzzles or Sudoku Maker, a link to either, or its data. Throws
/// `conversion_error`.
converted_puzzle convert_puzzle(std::string_view text);

#endif
