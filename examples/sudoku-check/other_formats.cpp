#include "other_formats.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace {

constexpr std::size_t absent = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";

bool has(std::string_view text, std::string_view part) { return text.find(part) != absent; }
bool is_letter(char symbol) { return std::isalpha(static_cast<unsigned char>(symbol)) != 0; }
bool is_small(char symbol) { return symbol >= 'a' && symbol <= 'z'; }

/// Most files of boards have no letter, and this shows it eight bytes at a time.
bool may_have_letters(std::string_view text) {
    std::uint64_t seen[4]{};
    constexpr std::size_t stride = sizeof seen;
    for (; text.size() >= stride; text.remove_prefix(stride)) {
        for (std::size_t nth = 0; nth < 4; ++nth) {
            std::uint64_t word = 0;
            std::memcpy(&word, text.data() + nth * sizeof word, sizeof word);
            seen[nth] |= word;
        }
    }
    return ((seen[0] | seen[1] | seen[2] | seen[3]) & 0x4040'4040'4040'4040U) != 0 ||
           std::ranges::any_of(text, [](char symbol) { return (symbol & 0x40) != 0; });
}

/// A row of a board in letters may look like a name, but has no '~' and no mix of cases.
bool starts_with_an_item(std::string_view word) {
    if (!word.starts_with('.')) return false;
    word.remove_prefix(std::min(word.find_first_not_of('.'), word.size()));
    const std::string_view name{word.begin(), std::ranges::find_if_not(word, is_letter)};
    const std::string_view rest = word.substr(name.size());
    if (name.empty()) return rest.starts_with("~R") || rest.starts_with("~r");
    if (rest.starts_with('~')) return rest.size() > 1 && !is_small(name[0]);
    return name.size() > 1 && !is_small(name[0]) && is_small(name[1]) &&
           (rest.empty() || rest[0] == '.') && is_name_of_a_rule(name);
}

bool is_short_killer(std::string_view word) {
    return word.size() == 81 && std::ranges::count(word, '^') > 0 &&
           std::ranges::count(word, '<') > 0;
}

bool starts_with_a_puzzle(std::string_view field) {
    return starts_with_an_item(field) || field.starts_with("3x3::k:") ||
           field.starts_with("3x3:d:k:") || (field.size() > 20 && field.starts_with("N4Ig"));
}

bool is_a_puzzle(std::string_view word) {
    const bool is_link =
        word.size() > 20 && has(word, "/") &&
        (has(word, "load=N4") || has(word, "puzzle=N4") || has(word, "/fpuz") ||
         has(word, "=fpuz") ||
         (has(word, "q=") && (has(word, "~") || has(word, "%7E") || has(word, "q=.Anti"))));
    return is_link || starts_with_a_puzzle(word) || is_short_killer(word);
}

/// Whether a text starts with this key of JSON, whose value starts with these brackets.
bool starts_with_member(std::string_view text, std::string_view key, std::string_view brackets) {
    if (!text.starts_with(key)) return false;
    std::size_t at = key.size() - 1;
    return std::ranges::all_of(brackets, [&](char bracket) {
        at = text.find_first_not_of(" \t\r\n:", at + 1);
        return at != absent && text[at] == bracket;
    });
}

/// The cells of f-puzzles, SudokuPad and Sudoku Maker are objects, as in no file of boards.
bool starts_a_tools_cells(std::string_view text, bool has_version) {
    return starts_with_member(text, R"("grid")", "[[{") ||
           starts_with_member(text, R"("cells")", "[[{") ||
           (has_version && (starts_with_member(text, R"("cells")", "[{") ||
                            starts_with_member(text, R"("constraints")", "[{")));
}

bool names_a_site(std::string_view text) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"f-puzzles.com", "sudokupad", "crackingthecryptic",
                                                "sudokumaker"},
        [&](std::string_view site) { return has(text, site); });
}

}  // namespace

std::size_t find_other_format(std::string_view lines) {
    if (!may_have_letters(lines)) return absent;
    const bool has_version = has(lines, R"("formatVersion")");
    std::size_t line = 0;
    bool is_comment = false;
    for (std::size_t start = lines.starts_with("\xEF\xBB\xBF") ? 3 : 0, end = 0;
         start < lines.size(); start = end + 1) {
        bool has_one_inside = false;  // as JSON and a spreadsheet's rows may
        for (end = start; end < lines.size() && static_cast<unsigned char>(lines[end]) > ' ';
             ++end) {
            if (lines[end] != '"' && lines[end] != ',' && lines[end] != ';') continue;
            has_one_inside = has_one_inside ||
                             starts_a_tools_cells(lines.substr(end), has_version) ||
                             starts_with_a_puzzle(lines.substr(end + 1));
        }
        const std::string_view word = lines.substr(start, end - start);
        is_comment =
            is_comment || (start <= line + 3 && (word.starts_with('#') || word.starts_with("//")));
        if (!is_comment && (has_one_inside || is_a_puzzle(word))) return line;
        if (end < lines.size() && (lines[end] == '\n' || lines[end] == '\r'))
            line = end + 1, is_comment = false;
    }
    return absent;
}

bool is_json(std::string_view text) { return text.starts_with('{') || text.starts_with('['); }

bool is_from_a_tool(std::string_view text) {
    const std::string_view start = text.substr(0, text.find("q="));
    return is_json(text) || (text.starts_with("N4") && !has(text, "<")) ||
           text.starts_with("fpuz") ||
           (!text.starts_with('.') &&
            (names_a_site(start) || has(start, "/fpuz") || has(start, "=fpuz") ||
             has(start, "load=") || has(start, "puzzle=N4")));
}

bool has_a_link(std::string_view text) {
    const std::string_view body = without_leading_comments(text);
    return body.starts_with("http") || (!is_json(body) && names_a_site(body));
}

std::string_view without_leading_comments(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        if (!text.starts_with('#')) return text.substr(0, text.find_last_not_of(spaces) + 1);
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    }
}
