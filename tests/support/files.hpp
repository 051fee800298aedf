#ifndef SUDOKU_TESTS_FILES_HPP
#define SUDOKU_TESTS_FILES_HPP

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace test {

inline std::filesystem::path own_data() {
    return std::filesystem::path{SUDOKU_SOURCE_ROOT} / "tests/data";
}

/// Other people's puzzles, which are not part of the project. What needs them is skipped without.
inline std::filesystem::path public_data() {
    return std::filesystem::path{SUDOKU_SOURCE_ROOT} / "../shared/puzzles/public";
}

inline std::string contents_of(const std::filesystem::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) throw std::runtime_error{"cannot read " + path.string()};
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream{text};
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

inline std::vector<std::string> lines_of(const std::filesystem::path& path) {
    return split(contents_of(path), '\n');
}

}  // namespace test

#endif
