#ifndef SUDOKU_TESTS_LAYOUTS_HPP
#define SUDOKU_TESTS_LAYOUTS_HPP

#include <cstddef>
#include <string>
#include <vector>

namespace test {

/// A way to write a board, as the text around and between its cells.
struct layout {
    std::string name;
    std::string blank;
    std::string cell_gap{};
    std::string box_gap = cell_gap;
    std::string row_gap = "\n";
    std::string band_gap = row_gap;
    std::string start{};
    std::string end = "\n";
    std::string quote{};

    std::vector<std::string> cells_of(const std::string& board) const {
        std::vector<std::string> cells;
        for (const char symbol : board) {
            cells.push_back(quote + (symbol == '.' ? blank : std::string{symbol}) + quote);
        }
        return cells;
    }

    /// The cell at `removed`, if there is one, is left out with the gap beside it.
    std::string write(const std::vector<std::string>& cells, std::size_t box = 3,
                      std::size_t removed = std::string::npos) const {
        const std::size_t side = box * box;
        std::string text = start;
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const bool drops_gap = at % side != 0 && at == removed + (removed % side == 0 ? 1 : 0);
            if (at != 0 && !drops_gap) {
                text += at % (side * box) == 0 ? band_gap
                        : at % side == 0       ? row_gap
                        : at % box == 0        ? box_gap
                                               : cell_gap;
            }
            if (at != removed) text += cells[at];
        }
        return text + end;
    }
};

inline std::vector<layout> all_layouts() {
    const auto one_line = [](const char* name, const char* blank, const char* gap,
                             const char* start, const char* end) {
        return layout{name, blank, gap, gap, gap, gap, start, end};
    };
    return {
        one_line("line", ".", "", "", "\n"),
        one_line("line of zeros, CRLF", "0", "", "", "\r\n"),
        one_line("line of dashes", "-", "", "", "\n"),
        one_line("id and rating", "0", "", "00a1b2c3d4e5 ", "  1.2\n"),
        one_line("quoted", ".", "", R"("17",")", "\"\n"),
        one_line("remark", "_", "", "", "  # easy, 30 givens\n"),
        one_line("81 fields", "", ",", "", "\n"),
        one_line("81 spaced", ".", " ", "", "\n"),
        one_line("flat list", "0", ", ", "[", "]\n"),
        {"bare", "."},
        {"stars", "*"},
        {"x, with a title", "x", "", "", "\n", "\n", "Grid 01\n"},
        {"old Mac", ".", "", "", "\r", "\r", "", "\r"},
        {"gaps", ".", "", " ", "\n", "\n\n", "", "\n\n"},
        {"dashes", "-", " ", " ", "\n", "\n", "", "\n\n"},
        {"joined dashes", "-", "", "", "\n", "\n", "", "\n\n"},
        {"commas", "", ","},
        {"semicolons", "", ";"},
        {"tabs", "", "\t"},
        {"art", "_", " ", " | ", "\n", "\n------+-------+------\n"},
        {"dash rulers", ".", "", "|", "\n", "\n---|---|---\n"},
        {"framed", ".", "", "|", "|\n |", "|\n |---+---+---|\n |", " *-----------*\n |",
         "|\n *-----------*\n"},
        {"box drawing", ".", " ", " │ ", " │\n│ ", " │\n├───┼───┤\n│ ", "┌───┬───┐\n│ ",
         " │\n└───┴───┘\n"},
        {"JSON", ".", ", ", ", ", "], [", "], [", "[[", "]]\n", "\""},
        {"JSON with empty strings", "", ",", ",", "],[", "],[", R"({"id": 7, "board": [[)", "]]}\n",
         "\""},
        {"indented JSON", "null", ",\n  ", ",\n  ", "\n ],\n [\n  ", "\n ],\n [\n  ", "[\n [\n  ",
         "\n ]\n]\n"},
        {"Python", "None", ", ", ", ", "),\n (", "),\n (", "board = [(", ")]\n"},
        {"NumPy", "0", " ", " ", "]\n [", "]\n [", "[[", "]]\n"},
        {"C", ".", ", ", ", ", "},\n  {", "},  // a band\n  {", "char b[9][9] = {\n  {", "},\n};\n",
         "'"},
        {"list of strings", ".", "", "", "\",\n \"", "\",\n \"", "[\"", "\"]\n"},
        one_line("XML element", "0", "", "<game><id>7</id><grid>", "</grid></game>\n"),
        one_line("link", "0", "", "https://example.org/?s=", "&d=3\n"),
        {"minus one", "-1", " "},
        {"XML rows", ".", "", "", "</row>\n <row>", "</row>\n <row>", "<grid>\n <row>",
         "</row>\n</grid>\n"},
        {"JSON escapes", "_", " ", " ", "\\n", "\\n", R"({"name": "Level #1", "board": ")",
         "\"}\n"},
        {"CSV field of many lines", ".", "", "", "\n", "\n", "7,\"", "\",easy\n"},
        {"Markdown", " ", " | ", " | ", " |\n| ", " |\n| ", "| ", " |\n\n"},
    };
}

}  // namespace test

#endif
