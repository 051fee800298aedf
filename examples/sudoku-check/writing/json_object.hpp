#ifndef SUDOKU_CHECK_JSON_OBJECT_HPP
#define SUDOKU_CHECK_JSON_OBJECT_HPP

#include "escape.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

/// Writes one object of JSON, for --json. It needs no nlohmann/json, which is optional.
class json_object {
public:
    static std::string quoted(std::string_view text) { return '"' + escaped(text, true) + '"'; }

    /// `json` is JSON already.
    json_object& add_json(std::string_view key, std::string_view json) {
        text_.append(text_.empty() ? "{\"" : ",\"").append(key).append("\":").append(json);
        return *this;
    }
    json_object& add(std::string_view key, std::int64_t number) {
        return add_json(key, std::to_string(number));
    }

    /// An empty text is left out.
    json_object& add(std::string_view key, std::string_view text) {
        return text.empty() ? *this : add_json(key, quoted(text));
    }

    /// `as_json(item)` writes each.
    static std::string list(const auto& items, const auto& as_json) {
        std::string text;
        for (const auto& item : items) text += (text.empty() ? "" : ",") + as_json(item);
        return '[' + text + ']';
    }

    std::string finish() { return std::move(text_ += '}'); }

private:
    std::string text_;
};

#endif
