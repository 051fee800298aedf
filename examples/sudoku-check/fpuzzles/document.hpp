#ifndef SUDOKU_CHECK_FPUZZLES_DOCUMENT_HPP
#define SUDOKU_CHECK_FPUZZLES_DOCUMENT_HPP

#include <nlohmann/json.hpp>

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "../fpuzzles.hpp"

using json = nlohmann::json;

/// Refuses bad JSON, a key that the reader would let replace another, and deep nesting.
class json_inspector {
public:
    static bool null() { return true; }
    static bool boolean(bool /*value*/) { return true; }
    static bool number_integer(json::number_integer_t /*value*/) { return true; }
    static bool number_unsigned(json::number_unsigned_t /*value*/) { return true; }
    static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
    static bool string(const std::string& /*value*/) { return true; }
    static bool binary(const json::binary_t& /*value*/) { return true; }

    bool start_object(std::size_t /*size*/) {
        if (keys_.size() == most_depth)
            throw fpuzzles_error{"the f-puzzles JSON is nested past the limit of 32"};
        keys_.emplace_back();
        return true;
    }
    bool start_array(std::size_t size) { return start_object(size); }

    bool end_object() {
        keys_.pop_back();
        return true;
    }
    bool end_array() { return end_object(); }

    bool key(const std::string& name) {
        if (!keys_.back().insert(name).second)
            throw fpuzzles_error{"the f-puzzles JSON has the key '" + name.substr(0, 60) +
                                 "' twice"};
        return true;
    }

    static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                            const json::exception& error) {
        const std::string_view cause = error.what();
        throw fpuzzles_error{"the f-puzzles JSON is damaged: " +
                             std::string{cause.substr(cause.find("] ") + 2, 200)}};
    }

private:
    static constexpr std::size_t most_depth = 32;

    std::vector<std::set<std::string>> keys_;
};

inline json read_json(const std::string& text) {
    json_inspector inspector;
    json::sax_parse(text, &inspector);
    return json::parse(text);
}

#endif
