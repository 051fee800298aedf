#ifndef SUDOKU_TESTS_TYPOS_HPP
#define SUDOKU_TESTS_TYPOS_HPP

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "files.hpp"
#include "random.hpp"

// A setter's mistakes, made in a sound puzzle's ISS text.
namespace test {

struct typo {
    std::string text;
    std::string_view rule;  // empty for a given
    sudoku::cell_list cells;

    bool is(const sudoku::result& suspect) const {
        return suspect.rule() == rule && suspect.cells() == cells;
    }
};

inline std::string joined(const std::vector<std::string>& parts, char separator) {
    std::string text = parts[0];
    for (std::size_t nth = 1; nth < parts.size(); ++nth) text += separator + parts[nth];
    return text;
}

/// A wrong given, a wrong sum, a reversed thermometer or a moved dot, if the item drawn is one.
inline std::optional<typo> try_typo(const std::string& text, random& chance) {
    std::vector<std::string> items = split(text, '.');
    std::string& item = items[chance.below(items.size())];
    std::vector<std::string> words = split(item, '~');
    // Under a negative rule a moved dot is two mistakes, for its old place is then barred.
    const bool can_move = words.size() == 3 && text.find("Strict") == std::string::npos;
    if (words.size() < 2) return std::nullopt;
    typo made;
    if (words[0].empty() && words.size() == 2 && words[1].size() == 6) {
        words[1].back() = static_cast<char>('0' + chance.between(1, 9));
    } else if (words[0] == "Cage" && words[1] != "0") {
        made.rule = "cage";
        words[1] = std::to_string(std::stoi(words[1]) +
                                  (chance.below(2) == 0 ? 1 : -1) * chance.between(1, 2));
    } else if (words[0] == "Thermo") {
        made.rule = "thermo";
        std::reverse(words.begin() + 1, words.end());
    } else if (words[0].ends_with("Dot") && can_move) {
        made.rule = words[0] == "WhiteDot" ? "white dot" : "black dot";
        const std::size_t axis = chance.below(2) == 0 ? 1 : 3;
        ++words[1][axis];
        ++words[2][axis];
    } else {
        return std::nullopt;
    }
    for (const std::string& word : words) {
        if (word.starts_with('R')) made.cells.push_back(sudoku::cell_list{word.substr(0, 4)}[0]);
    }
    item = joined(words, '~');
    made.text = joined(items, '.');
    return made;
}

/// In a cage, a cell that is off by one or two in its row or its column.
inline std::optional<typo> try_wrong_cell(const std::string& text, random& chance) {
    std::vector<std::string> items = split(text, '.');
    std::string& item = items[chance.below(items.size())];
    std::vector<std::string> words = split(item, '~');
    if (words.size() < 3 || words[0] != "Cage") return std::nullopt;
    std::string& name = words[2 + chance.below(words.size() - 2)];
    char& figure = name[chance.below(2) == 0 ? 1 : 3];
    figure = static_cast<char>(figure + (chance.below(2) == 0 ? 1 : -1) * chance.between(1, 2));
    item = joined(words, '~');
    return typo{joined(items, '.'), "cage", sudoku::cell_list{name}};
}

/// A typo that breaks no rule at once, but leaves no solution.
inline std::optional<typo> seeded_typo(const std::string& text, random& chance,
                                       decltype(try_typo)* attempt = try_typo) {
    if (text.find(".End") != std::string::npos) return std::nullopt;  // a block is one rule
    for (int tries = 0; tries < 50; ++tries) {
        const std::optional<typo> made = attempt(text, chance);
        if (!made) continue;
        const sudoku::parsed_puzzle read = sudoku::parse_puzzle(made->text);
        if (sudoku::validate_unique(read.puzzle().givens(), read.puzzle().rules()).kind() ==
            sudoku::fault::no_solution) {
            return made;
        }
    }
    return std::nullopt;
}

}  // namespace test

#endif
