#ifndef SUDOKU_CHECK_JSON_FIELDS_HPP
#define SUDOKU_CHECK_JSON_FIELDS_HPP

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "collector.hpp"
#include "document.hpp"

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// The base of each format's reader. It marks each field that it reads, and holds what has been
/// made of them so far. Its errors name the key in hand.
class field_reader {
public:
    std::string key;
    int side = 0;

    explicit field_reader(std::string format) : format_(std::move(format)) {}

    void expect(bool is_right, const std::string& wanted) const {
        if (!is_right)
            throw conversion_error{"the " + format_ + " key '" + key + "' needs " + wanted};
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
        if (passed_over_.contains(&value)) return;
        if (value.is_array()) {
            for (const json& item : value) refuse_unused(item, is_decoration, outermost);
        }
        if (!value.is_object()) return;
        for (const auto& [name, inner] : value.get_ref<const json::object_t&>()) {
            if (used_.contains(&inner)) {
                refuse_unused(inner, is_decoration, outermost.empty() ? name : outermost);
            } else if ((inner.is_structured() || !is_unused(inner)) &&
                       !is_decoration(outermost, name)) {
                throw conversion_error{"the " + format_ + " key '" + name.substr(0, 60) + "'" +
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

    bool is_set(const json& flag) const {
        expect(flag.is_boolean() || is_unused(flag), "true or false");
        return !is_unused(flag);
    }

    /// Nothing in it will be refused.
    void pass_over(const json& value) { passed_over_.insert(&value); }

    void note_unread_rule(const std::string& text) {
        made_.has_unread_rules = true;
        if (std::ranges::find(made_.notes, text) == made_.notes.end()) made_.notes.push_back(text);
    }

    /// Drawings of this kind may be rules.
    void note_drawing(const std::string& kind) {
        if (std::ranges::find(drawn_, kind) == drawn_.end()) drawn_.push_back(kind);
    }

    /// A clue that is no number, such as "?", gets a note.
    std::optional<int> clue_of(const json& entry, std::optional<int> usual = std::nullopt) {
        const json& value = field(entry, "value");
        if (is_unused(value)) return usual;
        if (!number_in(value))
            note_unread_rule("a value under '" + key + "' is not a number, and was not checked");
        return number_in(value);
    }

    /// What is read and written next belongs to this key.
    void start_key(const std::string& name) {
        key = out_.key = name;
        made_.keys.emplace_back(out_.text.size(), name);
    }

    void set_side(int cells_in_a_row) {
        side = out_.side = cells_in_a_row;
        out_.spell("Shape~" + std::to_string(side) + 'x' + std::to_string(side));
    }

    converted_puzzle finish() {
        std::string kinds;
        for (const std::string& kind : drawn_) kinds += (kinds.empty() ? "" : ", ") + kind;
        if (!kinds.empty())
            note_unread_rule("its drawings (" + kinds + ") may be rules, and were not checked");
        if (made_.progress.find_first_not_of('.') == std::string::npos) made_.progress.clear();
        made_.items = out_.text;
        made_.rules = out_.rules;
        return made_;
    }

protected:
    static constexpr std::string_view symbols = ".123456789ABCDEFG";

    converted_puzzle made_;
    rule_collector out_;

private:
    std::string format_;
    mutable std::set<const json*> used_;
    std::set<const json*> passed_over_;
    std::vector<std::string> drawn_;
};

#endif
