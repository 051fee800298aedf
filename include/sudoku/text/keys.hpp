#ifndef SUDOKU_TEXT_KEYS_HPP
#define SUDOKU_TEXT_KEYS_HPP

#include <sudoku/core/strings.hpp>
#include <sudoku/text/lexer.hpp>
#include <sudoku/text/segment.hpp>

#include <cstddef>
#include <string_view>
#include <utility>

// The keys of JSON and YAML, and the tags of XML. Most are passed over, but they say which board is
// a solution, and a key may hold rules, without which its board must get no verdict.
SUDOKU_BEGIN_DETAIL

constexpr bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// Whether a key, or a part of it as in `killer_cages` or `killerCages`, starts with a stem.
constexpr bool has_stem(std::string_view key, std::initializer_list<const char*> stems) {
    const char* const letters = key.data();
    for (std::size_t at = 0; at < key.size(); ++at) {
        const bool starts_part = at == 0 || !is_letter(letters[at - 1]) ||
                                 (is_capital(letters[at]) && !is_capital(letters[at - 1]));
        if (!starts_part) continue;
        for (const char* const stem : stems) {
            if (*stem == (letters[at] | ' ') && begins_with(key.substr(at), stem)) return true;
        }
    }
    return false;
}

/// Such a rule is about the whole board, so `true` is enough to state it.
constexpr bool names_a_flag(std::string_view key) {
    return has_stem(key, {"antik", "consecutive", "diagonal", "disjoint", "king", "knight",
                          "nonconsecutive", "windoku"});
}

constexpr bool names_a_rule(std::string_view key) {
    return has_stem(
        key,
        {"arrow",     "between",   "cage",    "clone",  "constraint",   "dots",     "extraregion",
         "inequalit", "jigsaw",    "killer",  "kropki", "littlekiller", "odd",      "palindrome",
         "parity",    "quadruple", "region",  "renban", "rules",        "sandwich", "skyscraper",
         "sums",      "thermo",    "whisper", "xv",     "zipper"});
}

/// Whether words have named the two fields of a record.
struct field_names {
    bool has_puzzle = false;
    bool has_solution = false;

    constexpr bool has_both() const { return has_puzzle && has_solution; }

    constexpr void note(std::string_view name) {
        has_solution = has_solution || begins_with(name, "solution") || begins_with(name, "answer");
        for (const char* start : {"puzzle", "quiz", "grid", "board", "given"}) {
            has_puzzle = has_puzzle || begins_with(name, start);
        }
    }
};

/// The first words of a value, up to the end of its line or one of the `ends`.
class value_words {
public:
    constexpr value_words(std::string_view value, std::string_view ends, int side) {
        constexpr std::size_t enough = 16;
        for (std::size_t first = 0, at = 0, words = 0; at <= value.size() && words < enough; ++at) {
            const char next = at < value.size() ? value[at] : '\n';
            if (is_letter(next) || is_figure(next) || next == '-' || next == '.') continue;
            if (at > first && next != ':' && next != '=')
                add(value.substr(first, at - first), side);
            if (at > first) ++words;
            if (is_line_end(next) || ends.find(next) != std::string_view::npos) break;
            first = at + 1;
        }
    }

    constexpr bool are_cells() const { return cells_ >= 2 && cells_ > 2 * plain_; }
    constexpr bool are_prose() const { return plain_ >= 4 && plain_ > cells_; }

private:
    /// A number or a name such as A1 may be a cell. R1C1 surely is, and so is a map of regions, or
    /// a row of one, whose labels come in runs.
    constexpr void add(std::string_view text, int side) {
        const int size = text.size() <= std::size_t{max_side} * max_side
                             ? static_cast<int>(text.size())
                             : side * side;
        int figures = 0;
        int runs = 0;
        for (char before = '\0'; const char next : text) {
            figures += is_figure(next) ? 1 : 0;
            runs += std::exchange(before, next) != next ? 1 : 0;
        }
        const bool is_cell_name = (text[0] | ' ') == 'r' && figures >= 2 && figures + 2 <= size &&
                                  size <= 2 * (figures + 1);
        if (is_cell_name || size == side * side || (size == side && 2 * runs <= size + 1)) {
            cells_ += 2 * size;
        } else {
            ++(figures + 1 >= size ? cells_ : plain_);
        }
    }

    int cells_ = 0;
    int plain_ = 0;
};

class key_watcher {
public:
    /// The first key that holds rules.
    damage rules = undamaged;

    /// What the keys of YAML or XML say of the next board.
    key_kind label = key_kind::none;

    /// Whether the latest key of any kind names a puzzle or a solution.
    bool expects_board = false;

    /// `line` stands after the token, which is a word or part of a tag.
    constexpr void note(const token& next, const lexer& line, bool is_in_list, int side) {
        side_ = side;
        if (next.symbol == '<') return note_tag(next.place, line.rest);
        std::string_view rest = line.rest;
        const bool is_quoted = line.is_quoted();
        if (is_quoted && !rest.starts_with('"') && !rest.starts_with('\'')) return;
        rest = after_spaces(rest.substr(is_quoted ? 1 : 0));
        if (!rest.starts_with(':') && !rest.starts_with('=')) return;
        const bool is_yaml =
            rest[0] == ':' && !is_in_list && (rest.size() == 1 || is_space(rest[1]));
        note_name(next.read.text, is_yaml);
        if (start_rule(next.read.text, next.place, awaited::value)) read_on(rest.substr(1), false);
    }

    constexpr bool is_waiting() const { return awaited_ != awaited::nothing; }

    /// Reads on in the value of a key that names a rule. It may start on a later line.
    constexpr void read_on(std::string_view text, bool starts_line) {
        const std::string_view value = after_spaces(text);
        if (value.empty() || is_line_end(value[0]) || value[0] == '#') return;
        const awaited wanted = std::exchange(awaited_, awaited::nothing);
        if (wanted == awaited::item) return conclude(role_of_ascii(value[0]) != role::closer);
        if (value[0] == '<')
            return conclude(wanted == awaited::content && !value.starts_with("</"));
        if (value[0] == '[' || value[0] == '{') {
            awaited_ = awaited::item;
            return read_on(value.substr(1), false);
        }
        if (wanted == awaited::value && starts_line) {
            return conclude(is_yaml_block(value, text.size() - value.size()));
        }
        if (value[0] == '|' || value[0] == '>') {
            awaited_ = awaited::content;  // YAML's text on the lines below
            return;
        }
        const bool is_string = role_of_ascii(value[0]) == role::quote;
        conclude((is_flag_ && begins_with(value, "true")) ||
                 value_words{value.substr(is_string ? 1 : 0), "\"'<}]#", side_}.are_cells());
    }

private:
    enum class awaited : std::uint8_t { nothing, value, item, content };

    static constexpr std::string_view after_spaces(std::string_view text) {
        while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
        return text;
    }

    static constexpr bool is_an_id(std::string_view key) {
        return key.find_first_of("0123456789") != std::string_view::npos;
    }

    constexpr void note_name(std::string_view key, bool is_label) {
        field_names names;
        names.note(key);
        expects_board =
            (names.has_puzzle || names.has_solution) && !has_stem(key, {"id", "no", "num"});
        if (!is_label) return;
        if (names.has_solution) {
            label = key_kind::solution;
        } else if (names.has_puzzle || (label == key_kind::none && !is_an_id(key))) {
            label = key_kind::other;
        }
    }

    constexpr void note_tag(text_place where, std::string_view tag) {
        if (tag.starts_with('/')) return;
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/<>"));
        note_name(name, true);
        if (!start_rule(name, where, awaited::content)) return;
        const std::size_t end = tag.find_first_of(">\r\n");
        if (end == std::string_view::npos || tag[end] != '>' ||
            value_words{tag.substr(name.size()), ">", side_}.are_cells()) {
            conclude(true);
        } else if (tag[end - 1] == '/') {
            conclude(false);
        } else {
            read_on(tag.substr(end + 1), false);
        }
    }

    constexpr bool start_rule(std::string_view key, text_place where, awaited next) {
        const bool is_flag = names_a_flag(key);
        if ((!is_flag && !names_a_rule(key)) || is_an_id(key)) return false;
        const packed_name name{key};
        key_ = {&why::holds_rules, where, name.words[0], name.words[1]};
        is_flag_ = is_flag;
        awaited_ = next;
        return true;
    }

    /// A list, a mapping or cells. Points in prose, or what is not indented, follow a title.
    constexpr bool is_yaml_block(std::string_view value, std::size_t indent) const {
        const value_words words{value, "#", side_};
        if (value[0] == '-' && (value.size() == 1 || is_space(value[1]))) return !words.are_prose();
        const std::size_t end = value.find_first_of(": \r\n");
        const bool is_mapping = end != std::string_view::npos && value[end] == ':';
        return std::cmp_greater_equal(indent, key_.where.column) &&
               (is_mapping || words.are_cells());
    }

    constexpr void conclude(bool holds_rules) {
        awaited_ = awaited::nothing;
        if (holds_rules && !is_damaged(rules)) rules = key_;
    }

    damage key_ = undamaged;  // whose value is awaited
    awaited awaited_ = awaited::nothing;
    bool is_flag_ = false;
    int side_ = 0;
};

SUDOKU_END

#endif
