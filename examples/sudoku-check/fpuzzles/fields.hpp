#ifndef SUDOKU_CHECK_FPUZZLES_FIELDS_HPP
#define SUDOKU_CHECK_FPUZZLES_FIELDS_HPP

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "document.hpp"
#include "items.hpp"

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Reads the fields under one key of a puzzle. Its errors name the key.
class field_reader {
public:
    std::string key;
    int side = 0;

    void expect(bool is_right, const std::string& wanted) const {
        if (!is_right) throw fpuzzles_error{"the f-puzzles key '" + key + "' needs " + wanted};
    }

    /// Null if there is none. Every field is read through this, which marks it as used.
    const json& field(const json& entry, const char* name) const {
        static const json nothing;
        expect(entry.is_object(), std::string{"an object, for its '"} + name + "'");
        const auto found = entry.find(name);
        return found != entry.end() ? **used_.insert(&*found).first : nothing;
    }

    /// Refuses the first field, at any depth, that says something and is neither used nor
    /// `is_decoration(outermost, name)`. That is empty for the puzzle's own keys.
    void refuse_unused(const json& value, const auto& is_decoration,
                       const std::string& outermost = "") const {
        if (value.is_array()) {
            for (const json& item : value) refuse_unused(item, is_decoration, outermost);
        }
        if (!value.is_object()) return;
        for (const auto& [name, inner] : value.get_ref<const json::object_t&>()) {
            if (used_.contains(&inner)) {
                refuse_unused(inner, is_decoration, outermost.empty() ? name : outermost);
            } else if ((inner.is_structured() || !is_unused(inner)) &&
                       !is_decoration(outermost, name)) {
                throw fpuzzles_error{"the f-puzzles key '" + name.substr(0, 60) + "'" +
                                     (outermost.empty() ? "" : " under '" + outermost + "'") +
                                     " is unknown, so this puzzle cannot be checked"};
            }
        }
    }

    static bool is_unused(const json& value) {
        return value.is_boolean() ? !value.get<bool>() : value.empty() || text_in(value) == "";
    }

    static std::optional<std::string> text_in(const json& value) {
        return value.is_string() ? std::optional{value.get<std::string>()} : std::nullopt;
    }

    const json::array_t& list(const json& value) const {
        static const json::array_t nothing;
        if (is_unused(value)) return nothing;
        expect(value.is_array(), "a list where it has a single value");
        return value.get_ref<const json::array_t&>();
    }

    /// Written as a number or as a string.
    static std::optional<int> number_in(const json& value) {
        constexpr int most = 999'999;
        if (value.is_number()) {
            const auto real = value.get<double>();
            const bool is_whole = real >= -most && real <= most && real == static_cast<int>(real);
            return is_whole ? std::optional{static_cast<int>(real)} : std::nullopt;
        }
        std::string text = text_in(value).value_or("");
        text.erase(text.find_last_not_of(' ') + 1).erase(0, text.find_first_not_of(' '));
        int number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        const bool is_whole = error == std::errc{} && end == text.data() + text.size() &&
                              number >= -most && number <= most;
        return is_whole ? std::optional{number} : std::nullopt;
    }

    int digit(const json& value) const {
        const int number = number_in(value).value_or(0);
        expect(number >= 1 && number <= side, "digits from 1 to " + std::to_string(side));
        return number;
    }

    std::vector<int> digits(const json& values) const {
        std::vector<int> all;
        for (const json& value : list(values)) all.push_back(digit(value));
        return all;
    }

    bool is_on_board(cell at) const {
        return at.row >= 0 && at.row < side && at.column >= 0 && at.column < side;
    }

    /// It may lie off the board.
    cell place(const json& name) const {
        const std::string text = text_in(name).value_or("");
        cell at{};
        int size = 0;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): two figures fit
        std::sscanf(text.c_str(), "%*1[Rr]%2d%*1[Cc]%2d%n", &at.row, &at.column, &size);
        expect(size != 0 && static_cast<std::size_t>(size) == text.size(),
               "a cell such as R1C1, not '" + text.substr(0, 20) + "'");
        return {at.row - 1, at.column - 1};
    }

    cell one_cell(const json& name) const {
        const cell at = place(name);
        expect(is_on_board(at), "cells of the board, not " + name.get<std::string>());
        return at;
    }

    cells cells_in(const json& names) const {
        cells all;
        for (const json& name : list(names)) all.push_back(one_cell(name));
        return all;
    }

    cells cells_of(const json& entry) const {
        cells all = cells_in(field(entry, "cells"));
        expect(!all.empty(), "some 'cells' in each entry");
        return all;
    }

    cells pair_of(const json& entry) const {
        cells pair = cells_of(entry);
        expect(pair.size() == 2, "two 'cells' in each entry");
        return pair;
    }

    /// A line with fewer cells than `least` says nothing.
    std::vector<cells> lines_of(const json& entry, std::size_t least = 2) const {
        expect(field(entry, "lines").is_array(), "'lines' in each entry");
        std::vector<cells> lines;
        for (const json& names : list(field(entry, "lines"))) {
            if (const cells line = cells_in(names); line.size() >= least) lines.push_back(line);
        }
        return lines;
    }

private:
    mutable std::set<const json*> used_;
};

#endif
