#ifndef SUDOKU_TEXT_CONTAINERS_WHOLE_PUZZLES_HPP
#define SUDOKU_TEXT_CONTAINERS_WHOLE_PUZZLES_HPP

#include <sudoku/text/containers/scanner.hpp>

#include <cstddef>
#include <string_view>

// What a whole puzzle looks like. Its text may have commas, quotes and brackets of its own, so the
// containers must know it.
SUDOKU_BEGIN_DETAIL

constexpr bool has(std::string_view text, std::string_view part) {
    return text.find(part) != absent;
}

/// Whether JSON, escaped or not, has this key with a value that starts with these brackets.
constexpr bool has_member(std::string_view text, std::string_view key, std::string_view brackets) {
    for (std::size_t at = 0; (at = text.find(key, at)) != absent;) {
        at += key.size();
        std::size_t matched = 0;
        while (matched < brackets.size() &&
               byte_at(text, at = text.find_first_not_of(" \t:\"\\", at)) == brackets[matched]) {
            ++matched;
            ++at;
        }
        if (matched == brackets.size()) return true;
    }
    return false;
}

/// The cells of f-puzzles, SudokuPad and Sudoku Maker are objects, as in no file of boards.
constexpr bool is_json_of_a_tool(std::string_view text) {
    if (!is_opener(byte_at(text, 0))) return false;
    if (has_member(text, "\"grid", "[[{") || has_member(text, "\"cells", "[[{")) return true;
    return has(text, "\"formatVersion") &&
           (has_member(text, "\"cells", "[{") || has_member(text, "\"constraints", "[{"));
}

/// Whether a text has an item of ISS: a dot and a name before a tilde, or a cell after one.
constexpr bool has_item(std::string_view text) {
    for (std::size_t at = text.find('~'); at != absent; at = text.find('~', at + 1)) {
        std::size_t name = at;
        while (name > 0 && is_letter(text[name - 1])) --name;
        if (name > 0 && text[name - 1] == '.' && is_capital(text[name])) return true;
        if ((byte_at(text, at + 1) | ' ') == 'r' && (byte_at(text, at + 3) | ' ') == 'c')
            return true;
    }
    const auto is_in_flags = [](char byte) { return is_letter(byte) || byte == '.'; };
    return text.size() > 4 && text[0] == '.' && is_capital(text[1]) && text[2] >= 'a' &&
           end_of_run(text, 0, is_in_flags) == text.size();
}

constexpr bool is_short_killer(std::string_view text) {
    return text.size() == 81 && has(text, "^") && has(text, "<") && !has(text, " ");
}

/// ISS text, a killer in a short form, or a setter's JSON or link.
constexpr bool is_whole_puzzle(std::string_view text) {
    if (has_item(text)) return true;
    if (text.size() <= 20) return false;
    const std::size_t packed = text.find("N4Ig");  // how lz-string starts any JSON
    if (packed == 0 || (packed != absent && has("=zs,;\t\" ", text.substr(packed - 1, 1))))
        return true;
    if (has(text, "q=") && (has(text, "%7E") || has(text, "q=.Anti"))) return true;
    return has(text, "sudokumaker.app/?puzzle=") || (has(text, "3x3:") && has(text, ":k:")) ||
           is_short_killer(text) || is_json_of_a_tool(text);
}

/// Whether a text is too much like a grid in a short form to be a name or a title, and has no
/// syntax of a container.
constexpr bool is_like_a_short_form(std::string_view text) {
    if (text.starts_with("- ") || text.find_first_of("=:,;\"<>[]{}", 1) != absent) return false;
    std::size_t cells = 0;
    for (const char byte : text) cells += is_figure(byte) || byte == '.' || byte == ' ' ? 1U : 0U;
    const bool is_long_word = text.size() > 64 && text.find_first_of(" /") == absent;
    return is_long_word || (text.size() >= 14 && 8 * cells >= 7 * text.size());
}

/// Whether a field is a puzzle and no more, with no other syntax around it. Where whole puzzles are
/// expected, so is a short form, or a link that holds none.
constexpr bool is_only_a_puzzle(std::string_view field, expecting wanted) {
    const bool is_link = has_stem(field, {"http", "www.", "sudoku", "f-puzzles", "fpuz"});
    const bool is_item = field.starts_with('.') && is_capital(byte_at(field, 1));
    if (wanted != expecting::boards &&
        (is_link ? has(field, "sudokupad") || has(field, "sudokumaker") ||
                       has(field, "f-puzzles.") || has(field, "crackingthecryptic")
                 : is_item || is_like_a_short_form(field)))
        return true;
    return is_link || has_stem(field, {"n4", "3x3:"}) || field.starts_with('.')
               ? is_whole_puzzle(field)
               : is_short_killer(field) || is_json_of_a_tool(field);
}

SUDOKU_END

#endif
