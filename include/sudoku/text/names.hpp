#ifndef SUDOKU_TEXT_NAMES_HPP
#define SUDOKU_TEXT_NAMES_HPP

#include <sudoku/text/characters.hpp>

#include <cstdint>
#include <initializer_list>
#include <string_view>

// What a key, a column or a tag says of its field. A name is boiled down as soon as it is read,
// for its text may be gone when its value comes.
SUDOKU_BEGIN_DETAIL

/// A flag is a rule that `true` turns on.
enum class meaning : std::uint8_t { none, title, puzzle, solution, rules, flag };

/// All zero for a field with no name. The numbers are hashes.
struct field_name {
    std::uint32_t id;
    std::uint16_t stem;       // the same for labels, such as r1 and r2, or A and B
    std::uint16_t qualifier;  // the same for easy_puzzle and easySolution
    meaning means;
    bool is_exact;     // it is just `puzzle`, `quiz` or `solution`
    bool is_detail;    // of a board, as puzzle_id is
    bool is_variable;  // of a program, which may hold anything
};

/// A name with its first letters, for a message.
struct field_key : field_name {
    std::int64_t word[2];
};

constexpr bool names_a_board(meaning means) {
    return means == meaning::puzzle || means == meaning::solution;
}

/// Whether a text is not too much like a board to be a name.
constexpr bool could_be_a_name(std::string_view text) {
    if (text.size() < 16 || text.size() > 64) return text.size() < 16;
    std::size_t letters = 0;
    for (const char byte : text) letters += is_in_name(byte) && !is_figure(byte) ? 1U : 0U;
    return 2 * letters > text.size();
}

/// The `stems` are in lower case. With `is_whole`, one must be all of the text.
constexpr bool has_stem(std::string_view text, std::initializer_list<const char*> stems,
                        bool is_whole = false) {
    const int first = byte_at(text, 0) | ' ';
    // NOLINTNEXTLINE(readability-use-anyofallof): <algorithm> is slow to include
    for (const char* const stem : stems) {
        if (*stem == first && begins_with(text, stem) &&
            (!is_whole || std::string_view{stem}.size() == text.size()))
            return true;
    }
    return false;
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<const char*> words) {
    return has_stem(word, words, true);
}

constexpr bool is_named_blank(std::string_view word) {
    return is_one_of(word, {"null", "none", "nan", "nil"});
}

/// `word` starts the `rest` of a name. A rule's stem may go on in the next word, as in antiKing.
constexpr meaning meaning_of(std::string_view word, std::string_view rest) {
    if ((word.back() | ' ') == 's') word.remove_suffix(1);
    if (is_one_of(word, {"puzzle", "quiz", "quizze", "grid", "board", "given"}))
        return meaning::puzzle;
    if (is_one_of(word, {"solution", "answer", "solved"})) return meaning::solution;
    // clang-format off
    if (has_stem(rest, {"antik", "consecutive", "diagonal", "disjoint", "jigsaw", "killer", "king",
                        "knight", "nonconsecutive", "windoku"})) return meaning::flag;
    if (has_stem(rest, {"arrow", "between", "cage", "clone", "constraint", "dots", "extraregion",
                        "inequalit", "kropki", "littlekiller", "odd", "palindrome", "parity",
                        "quadruple", "region", "renban", "rules", "sandwich", "skyscraper", "sums",
                        "thermo", "whisper", "xv", "zipper"})) return meaning::rules;
    // clang-format on
    return meaning::none;
}

/// FNV-1a, in which case does not count.
constexpr std::uint32_t hash_of(std::string_view text, std::uint32_t hash = 1) {
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte | ' ')) * 0x0100'0193U;
    return hash;
}

/// Its words are runs of letters, as in `solved_grid` and `solvedGrid`.
constexpr field_key key_from(std::string_view text) {
    field_key name{};
    if (text.empty()) return name;
    std::uint32_t stem = 0;
    std::uint32_t qualifier = 0;
    bool has_figure = false;
    for (std::size_t first = 0, end = 1; first < text.size(); first = end++) {
        if (!is_in_name(text[first]) || text[first] == '_') continue;
        has_figure = has_figure || is_figure(text[first]);
        if (is_capital(text[first])) end = end_of_run(text, end, is_capital);
        if (is_letter(text[first]))
            end = end_of_run(text, end, [](char byte) { return byte >= 'a' && byte <= 'z'; });
        const std::string_view word = text.substr(first, end - first);
        const meaning means =
            word.size() > 1 ? meaning_of(word, text.substr(first)) : meaning::none;
        if (word.size() > 1 || (is_letter(word[0]) && text.size() > 1)) stem = hash_of(word, stem);
        if (!names_a_board(means)) qualifier = hash_of(word, qualifier);
        name.means = means > name.means ? means : name.means;
        name.is_detail = names_a_board(name.means) &&
                         is_one_of(word, {"id", "no", "num", "number", "index", "name", "title",
                                          "type", "size", "count"});
    }
    name.id = hash_of(text) | 1U << 31U;
    name.stem = static_cast<std::uint16_t>(stem >> 16U | 1U);
    name.qualifier = static_cast<std::uint16_t>(qualifier >> 16U);
    name.is_exact = is_one_of(text, {"puzzle", "quiz", "solution"});
    if (is_one_of(text, {"name", "title"})) name.means = meaning::title;
    if (name.means < meaning::rules) return name;
    if (has_figure) name.means = meaning::none;  // a level, as thermo-12 is
    const packed_name packed{text};
    return {name, {packed.words[0], packed.words[1]}};
}

/// The caller may name the fields of the puzzle and the solution. No other then names a board, or
/// rules.
struct field_choice {
    std::uint32_t ids[2];
    bool is_seen[2];

    constexpr bool is_made() const { return ids[0] != 0; }

    constexpr field_key apply_to(field_key name) {
        if (!is_made() || name.id == 0) return name;
        name.is_exact = name.id == ids[0] || name.id == ids[1];
        name.is_detail = false;
        if (name.is_exact) is_seen[name.id == ids[0] ? 0 : 1] = true;
        name.means = name.id == ids[0]              ? meaning::puzzle
                     : name.is_exact                ? meaning::solution
                     : name.means == meaning::title ? name.means
                                                    : meaning::none;
        return name;
    }
};

SUDOKU_END

#endif
