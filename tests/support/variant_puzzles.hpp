#ifndef SUDOKU_TESTS_VARIANT_PUZZLES_HPP
#define SUDOKU_TESTS_VARIANT_PUZZLES_HPP

#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "any_rule.hpp"
#include "files.hpp"

// Reads the public puzzles, which are in the notation of the Interactive Sudoku Solver.
namespace test {

struct clue {
    std::string kind;
    std::vector<sudoku::cell> cells{};
    std::vector<int> numbers{};
};

/// A puzzle needs a rule that the tests do not read.
struct unknown_rule : std::runtime_error {
    using runtime_error::runtime_error;
};

struct diagonal_sum {
    static constexpr std::string_view name = "diagonal sum";
    int total;
    sudoku::cell_list cells;

    void constraints(sudoku::shape /*geometry*/, const auto& add) const {
        add(cells, sudoku::weighted_sum{total});
    }
};

struct far_apart {
    static constexpr std::string_view name = "far apart";
    int gap;
    sudoku::cell_list cells;

    void constraints(sudoku::shape /*geometry*/, const auto& add) const {
        add(cells, sudoku::related([this](int a, int b) { return std::abs(a - b) >= gap; }));
    }
};

struct variant_puzzle {
    using rule = std::variant<any_rule, diagonal_sum, far_apart>;

    std::string name;
    int side = 9;
    bool has_boxes = true;
    std::string regions{};
    std::vector<clue> clues{};
    std::vector<rule> rules{};
    std::vector<int> givens{};
    std::vector<int> solution{};

    std::size_t index_of(sudoku::cell at) const {
        const int index = at.row * side + at.column;
        return static_cast<std::size_t>(index);
    }

    /// Calls `use` with the puzzle's rule set.
    void with_rules(const auto& use) const {
        if (has_boxes || regions.empty()) {
            use((has_boxes ? sudoku::sized(side) : sudoku::latin(side)).with(std::span{rules}));
        } else {
            use(sudoku::jigsaw(regions).with(std::span{rules}));
        }
    }

    void add(const clue& one) {
        clues.push_back(one);
        const std::set<std::string> marks{"WhiteDot", "BlackDot", "X", "V", "GreaterThan"};
        if (!marks.contains(one.kind)) {
            rules.push_back(rule_for(one));
            return;
        }
        for (auto first = one.cells.begin(); first != one.cells.end(); ++first) {
            for (auto second = first; second != one.cells.end(); ++second) {
                if (std::abs(first->row - second->row) + std::abs(first->column - second->column) ==
                    1) {
                    rules.push_back(rule_for({one.kind, {*first, *second}}));
                }
            }
        }
    }

    sudoku::cell_list diagonal_from(sudoku::cell at) const {
        const bool goes_down = at.column == 0 || at.row == 0;
        const bool goes_right = at.column == 0 || (at.row != 0 && at.column != side - 1);
        sudoku::cell_list cells;
        while (std::min(at.row, at.column) >= 0 && std::max(at.row, at.column) < side) {
            cells.push_back(at);
            at = {at.row + (goes_down ? 1 : -1), at.column + (goes_right ? 1 : -1)};
        }
        return cells;
    }

    rule rule_for(const clue& one) const {
        using namespace sudoku;
        const int value = one.numbers.empty() ? 0 : one.numbers[0];
        if (one.kind == "LittleKiller") return diagonal_sum{value, diagonal_from(one.cells[0])};
        if (one.kind == "Whisper" && value != 0) return far_apart{value, one.cells};
        const std::map<std::string, any_rule> known{
            {"Cage", value == 0 ? cage(one.cells) : cage(value, one.cells)},
            {"AllDifferent", group(one.cells)},
            {"Thermo", thermo(one.cells)},
            {"Arrow", arrow(one.cells)},
            {"Renban", renban(one.cells)},
            {"Whisper", whisper(one.cells)},
            {"Palindrome", palindrome(one.cells)},
            {"WhiteDot", white_dot(one.cells)},
            {"BlackDot", black_dot(one.cells)},
            {"X", x_sum(one.cells)},
            {"V", v_sum(one.cells)},
            {"GreaterThan", greater_than(one.cells)},
            {"Allowed", one_of(one.numbers, one.cells)},
            {"Diagonal", value == 1 ? any_rule{anti_diagonal} : main_diagonal},
            {"Windoku", windoku},
            {"DisjointSets", disjoint_groups},
            {"AntiKnight", anti_knight},
            {"AntiKing", anti_king},
            {"AntiConsecutive", non_consecutive}};
        if (!known.contains(one.kind)) throw unknown_rule{one.kind};
        return known.at(one.kind);
    }
};

inline clue read_clue(const std::string& kind, const std::vector<std::string>& words) {
    const auto line_at = [](const std::string& word, std::size_t at) {
        return std::stoi(word.substr(at, 1), nullptr, 17) - 1;
    };
    clue read{kind};
    for (const std::string& word : words) {
        if (word.size() == 4 && (word[0] | ' ') == 'r' && (word[2] | ' ') == 'c') {
            read.cells.push_back({line_at(word, 1), line_at(word, 3)});
        } else {
            read.numbers.push_back(static_cast<int>(std::strtol(word.c_str(), nullptr, 10)));
        }
    }
    return read;
}

inline void read_givens(const std::vector<std::string>& words, variant_puzzle& read) {
    for (std::size_t nth = 1; nth < words.size(); ++nth) {
        const clue limited = read_clue("Allowed", split(words[nth], '_'));
        if (limited.numbers.size() == 1) {
            read.givens.at(read.index_of(limited.cells[0])) = limited.numbers[0];
        } else {
            read.add(limited);
        }
    }
}

/// Regions beside boxes are groups.
inline void add_regions(variant_puzzle& read) {
    std::map<char, clue> groups;
    for (int index = 0; index < std::ssize(read.regions); ++index) {
        clue& group = groups[read.regions[static_cast<std::size_t>(index)]];
        group.kind = "AllDifferent";
        group.cells.push_back({index / read.side, index % read.side});
    }
    for (const auto& [label, group] : groups) {
        if (std::ssize(group.cells) == read.side) read.add(group);
    }
}

inline variant_puzzle read_variant_puzzle(const std::string& name, const std::string& text,
                                          const std::string& answer, int value_of_a) {
    variant_puzzle read{name};
    for (const char symbol : answer) {
        read.solution.push_back(symbol >= 'A' ? symbol - 'A' + value_of_a : symbol - '0');
    }
    if (const auto at = text.find(".Shape~"); at != std::string::npos)
        read.side = std::stoi(text.substr(at + 7));
    read.givens.resize(read.index_of({read.side, 0}));
    for (const std::string& item : split(text, '.')) {
        const auto words = split(item, '~');
        if (words.empty() || words[0] == "Shape") continue;
        if (words[0] == "NoBoxes") {
            read.has_boxes = false;
        } else if (words[0] == "Jigsaw") {
            if (words.size() > 1) read.regions = words.back();
        } else if (words[0].empty() || words[0] == "Given") {
            read_givens(words, read);
        } else {
            read.add(read_clue(words[0], {words.begin() + 1, words.end()}));
        }
    }
    if (!read.regions.empty() && read.regions.size() != read.givens.size()) {
        read.side = sudoku::jigsaw(read.regions).side();
        read.givens.resize(read.regions.size());
    }
    if (read.has_boxes) add_regions(read);
    return read;
}

inline std::vector<variant_puzzle> variant_puzzles() {
    std::vector<variant_puzzle> puzzles;
    for (const std::string& line : lines_of(public_data() / "variants.tsv")) {
        const auto fields = split(line, '\t');
        if (fields[0] != "name")
            puzzles.push_back(read_variant_puzzle(fields[0], fields[2], fields[3], 1));
    }
    return puzzles;
}

/// A row of a catalogue, with what the peer made of it. It has no count if the peer gave up.
struct catalogued {
    variant_puzzle puzzle;
    std::optional<int> solutions{};
    double peer_milliseconds = 0;
};

/// The puzzles whose rules the tests read.
inline std::vector<catalogued> catalogue(const std::string& name) {
    std::vector<catalogued> rows;
    for (const std::string& line : lines_of(public_data() / "variants" / name)) {
        const auto fields = split(line, '\t');
        if (line.starts_with('#')) continue;
        try {
            rows.push_back({read_variant_puzzle(fields[0], fields[1], fields[2], 10)});
        } catch (const unknown_rule&) {
            continue;
        }
        if (fields[3] == "?") continue;
        rows.back().solutions = std::stoi(fields[3]);
        rows.back().peer_milliseconds = std::stod(fields[5]);
    }
    return rows;
}

}  // namespace test

#endif
