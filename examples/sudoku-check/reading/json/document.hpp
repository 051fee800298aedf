#ifndef SUDOKU_CHECK_JSON_DOCUMENT_HPP
#define SUDOKU_CHECK_JSON_DOCUMENT_HPP

#include <nlohmann/json.hpp>

#include <set>
#include <string>
#include <string_view>

#include "../converted.hpp"

using json = nlohmann::json;

/// Refuses a key that the reader would let replace another, and deep nesting. It keeps nothing, for
/// with a callback the reader takes quadratic time in what it keeps.
class json_inspector {
public:
    bool operator()(int depth, json::parse_event_t event, const json& parsed) {
        if (event == json::parse_event_t::key) {
            const auto& name = parsed.get_ref<const std::string&>();
            if (keys_[depth - 1].insert(name).second) return true;
            throw conversion_error{"the JSON has the key '" + name.substr(0, 60) + "' twice"};
        }
        if (event != json::parse_event_t::object_start && event != json::parse_event_t::array_start)
            return false;
        if (depth == most_depth) throw conversion_error{"the JSON is nested past the limit of 32"};
        keys_[depth].clear();
        return true;
    }

private:
    static constexpr int most_depth = 32;

    std::set<std::string> keys_[most_depth];
};

/// JavaScript lets a string end in half a surrogate pair, and the JSON reader does not.
inline std::string with_whole_characters(std::string text) {
    const auto is_half = [&](std::size_t at, std::string_view second_figures) {
        return at + 6 <= text.size() && text.compare(at, 2, "\\u") == 0 &&
               (text[at + 2] | ' ') == 'd' &&
               second_figures.find(static_cast<char>(text[at + 3] | ' ')) != std::string_view::npos;
    };
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
        if (is_half(at, "89ab") && is_half(at + 6, "cdef")) {
            at += 6;
        } else if (is_half(at, "89abcdef")) {
            text.replace(at + 2, 4, "fffd");
        }
    }
    return text;
}

inline json read_json(const std::string& written) try {
    if (const std::size_t nul = written.find('\0');
        nul != std::string::npos) {  // the reader would stop there
        throw conversion_error{"the JSON is damaged: byte " + std::to_string(nul + 1) +
                               " is a NUL"};
    }
    const std::string text = with_whole_characters(written);
    [[maybe_unused]] const json nothing = json::parse(text, json_inspector{});
    return json::parse(text);
} catch (const json::exception& error) {
    const std::string_view cause = error.what();
    throw conversion_error{"the JSON is damaged: " +
                           std::string{cause.substr(cause.find("] ") + 2, 200)}};
}

#endif
