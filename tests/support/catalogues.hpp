#ifndef SUDOKU_TESTS_CATALOGUES_HPP
#define SUDOKU_TESTS_CATALOGUES_HPP

#include <optional>
#include <string>
#include <vector>

#include "files.hpp"

namespace test {

/// The fields of each row of a public file, but for its header.
inline std::vector<std::vector<std::string>> rows_of(const std::string& name) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : lines_of(public_data() / name))
        rows.push_back(split(line, '\t'));
    rows.erase(rows.begin());
    return rows;
}

/// A puzzle, and what the peer made of it. It has no count if the peer gave up.
struct catalogued {
    std::string name;
    std::string text;
    std::string solution;
    std::optional<int> solutions{};
    double peer_milliseconds = 0;
};

inline std::vector<catalogued> catalogue(const std::string& name) {
    std::vector<catalogued> rows;
    for (const auto& fields : rows_of("variants/" + name)) {
        rows.push_back({fields[0], fields[1], fields[2]});
        if (fields[3] == "?") continue;
        rows.back().solutions = std::stoi(fields[3]);
        rows.back().peer_milliseconds = std::stod(fields[5]);
    }
    return rows;
}

}  // namespace test

#endif
