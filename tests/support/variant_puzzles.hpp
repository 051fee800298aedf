#ifndef SUDOKU_TESTS_VARIANT_PUZZLES_HPP
#define SUDOKU_TESTS_VARIANT_PUZZLES_HPP

#include <sudoku/variants.hpp>

#include <stdexcept>
#include <string>
#include <vector>

#include "any_rule.hpp"
#include "files.hpp"

// Reads variants.tsv, which is in the notation of the Interactive Sudoku Solver.
namespace test {

struct clue {
    std::string kind;
    std::vector<sudoku::cell> cells{};
    std::vector<int> numbers{};
};

struct variant_puzzle {
    std::string name;
    int side = 9;
    std::string regions{};
    std::vector<clue> clues{};
    std::vector<int> givens{};
    std::vector<int> solution{};

    std::size_t index_of(sudoku::cell at) const {
        const int index = at.row * side + at.column;
        return static_cast<std::size_t>(index);
    }

    /// Calls `use` with the puzzle's rule set.
    void with_rules(const auto& use) const {
        std::vector<any_rule> rules;
        rules.reserve(clues.size());
        for (const clue& one : clues) rules.push_back(rule_for(one));
        if (regions.empty()) {
            use(sudoku::sized(side).with(rules));
        } else {
            use(sudoku::jigsaw(regions).with(rules));
        }
    }

    static any_rule rule_for(const clue& one) {
        using namespace sudoku;
        if (one.kind == "Cage") {
            return one.numbers[0] == 0 ? cage(one.cells) : cage(one.numbers[0], one.cells);
        }
        if (one.kind == "Thermo") return thermo(one.cells);
        if (one.kind == "Arrow") return arrow(one.cells);
        if (one.kind == "Renban") return renban(one.cells);
        if (one.kind == "Whisper") return whisper(one.cells);
        if (one.kind == "Palindrome") return palindrome(one.cells);
        if (one.kind == "WhiteDot") return white_dot(one.cells);
        if (one.kind == "BlackDot") return black_dot(one.cells);
        if (one.kind == "X") return x_sum(one.cells);
        if (one.kind == "V") return v_sum(one.cells);
        if (one.kind == "Allowed") return one_of(one.numbers, one.cells);
        if (one.kind == "Diagonal") {
            return one.numbers[0] == 1 ? any_rule{anti_diagonal} : main_diagonal;
        }
        if (one.kind == "Windoku") return windoku;
        if (one.kind == "AntiKnight") return anti_knight;
        if (one.kind == "AntiKing") return anti_king;
        if (one.kind == "AntiConsecutive") return non_consecutive;
        throw std::runtime_error{"unknown rule " + one.kind};
    }
};

inline clue read_clue(const std::string& kind, const std::vector<std::string>& words) {
    const auto line_at = [](const std::string& word, std::size_t at) {
        return std::stoi(word.substr(at, 1), nullptr, 17) - 1;
    };
    clue read{kind};
    for (const std::string& word : words) {
        if (word[0] == 'R' || word[0] == 'r') {
            read.cells.push_back({line_at(word, 1), line_at(word, 3)});
        } else {
            read.numbers.push_back(std::stoi(word));
        }
    }
    return read;
}

inline variant_puzzle read_variant_puzzle(const std::string& line) {
    const auto fields = split(line, '\t');
    variant_puzzle read{fields[0]};
    for (const char symbol : fields[3]) {
        read.solution.push_back(symbol >= 'A' ? symbol - 'A' + 1 : symbol - '0');
    }
    while (read.index_of({read.side, 0}) != read.solution.size()) read.side = read.side % 16 + 1;
    read.givens.resize(read.solution.size());
    for (const std::string& text : split(fields[2], '.')) {
        const auto words = split(text, '~');
        if (words.empty() || words[0] == "Shape" || words[0] == "NoBoxes") continue;
        if (words[0] == "Jigsaw") {
            read.regions = words[1];
        } else if (!words[0].empty()) {
            read.clues.push_back(read_clue(words[0], {words.begin() + 1, words.end()}));
        }
        for (std::size_t nth = 1; words[0].empty() && nth < words.size(); ++nth) {
            const clue limited = read_clue("Allowed", split(words[nth], '_'));
            if (limited.numbers.size() == 1) {
                read.givens[read.index_of(limited.cells[0])] = limited.numbers[0];
            } else {
                read.clues.push_back(limited);
            }
        }
    }
    return read;
}

inline std::vector<variant_puzzle> variant_puzzles() {
    std::vector<variant_puzzle> puzzles;
    for (const std::string& line : lines_of(public_data() / "variants.tsv")) {
        if (!line.starts_with("name\t")) puzzles.push_back(read_variant_puzzle(line));
    }
    return puzzles;
}

}  // namespace test

#endif
