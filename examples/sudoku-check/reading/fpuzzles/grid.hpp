#ifndef SUDOKU_CHECK_FPUZZLES_GRID_HPP
#define SUDOKU_CHECK_FPUZZLES_GRID_HPP

#include <cstdio>
#include <set>
#include <string>

#include "../json/fields.hpp"

namespace fpuzzles {

/// Reads a puzzle's cells, regions and solution.
class grid_reader : public field_reader {
public:
    explicit grid_reader(const json& puzzle) : field_reader("f-puzzles"), puzzle_(puzzle) {}

protected:
    /// It may lie off the board.
    cell place(const json& name) const {
        const std::string text = text_in(name).value_or("");
        cell at{};
        int size = 0;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): two figures fit
        std::sscanf(text.c_str(), "%*1[Rr]%2d%*1[Cc]%2d%n", &at.row, &at.column, &size);
        expect(size != 0 && static_cast<std::size_t>(size) == text.size(),
               "a cell such as R1C1, not '" + text.substr(0, 20) + "'");
        return {at.row - 1, at.column - 1};
    }

    cell one_cell(const json& name) const {
        const cell at = place(name);
        expect(out_.has(at), "cells of the board, not " + name.get<std::string>());
        return at;
    }

    cells cells_in(const json& names) const {
        cells all;
        for (const json& name : list(names)) all.push_back(one_cell(name));
        return all;
    }

    cells cells_of(const json& entry) const {
        cells all = cells_in(field(entry, "cells"));
        expect(!all.empty(), "some 'cells' in each entry");
        return all;
    }

    cells pair_of(const json& entry) const {
        cells pair = cells_of(entry);
        expect(pair.size() == 2, "two 'cells' in each entry");
        return pair;
    }

    /// A line with fewer cells than `least` says nothing.
    std::vector<cells> lines_of(const json& entry, std::size_t least = 2) const {
        expect(field(entry, "lines").is_array(), "'lines' in each entry");
        std::vector<cells> lines;
        for (const json& names : list(field(entry, "lines"))) {
            if (const cells line = cells_in(names); line.size() >= least) lines.push_back(line);
        }
        return lines;
    }

    void read_grid(const json& grid) {
        expect(std::ssize(list(grid)) == side, "as many rows as the size");
        for (cell at{}; const json& row : list(grid)) {
            expect(std::ssize(list(row)) == side, "as many cells in each row as the size");
            for (at.column = 0; const json& entry : list(row)) {
                read_cell(entry, at);
                ++at.column;
            }
            ++at.row;
        }
        for (int region = 0; region < side; ++region) {
            const auto size = std::ssize(out_.cells_of_region(region));
            expect(size == 0 || size == side, std::to_string(side) + " cells in region " +
                                                  std::to_string(region) + ", not " +
                                                  std::to_string(size));
        }
        out_.add_layout();
    }

    void read_cell(const json& entry, cell at) {
        const json& value = field(entry, "value");
        const int held = is_unused(value) || number_in(value) == 0 ? 0 : digit(value);
        const bool is_given = is_set(field(entry, "given")) && held != 0;
        const json& marks = field(entry, "givenPencilMarks");
        if (is_given) {
            out_.give(at, held);  // any marks are old ones, which it hides
        } else if (!is_unused(marks)) {
            out_.allow(at, digits(marks));
        }
        made_.progress += symbols[static_cast<std::size_t>(is_given ? 0 : held)];

        // Old links have these here, and not under keys of their own.
        if (const std::string parity = choice_in(entry, "parity", "Odd", "Even"); !parity.empty())
            out_.allow_parity(at, parity == "Odd");
        if (const std::string extreme = choice_in(entry, "extreme", "Minimum", "Maximum");
            !extreme.empty())
            (extreme == "Minimum" ? minima_ : maxima_).insert(at);

        const json& region = field(entry, "region");
        out_.regions[at] = !entry.contains("region") ? out_.box_of(at)
                           : region.is_null()        ? no_region
                                                     : number_in(region).value_or(side);
        expect(region.is_null() || (out_.regions[at] >= 0 && out_.regions[at] < side),
               "regions from 0 to " + std::to_string(side - 1));
    }

    /// Empty if the field is unused.
    std::string choice_in(const json& entry, const char* name, const std::string& one,
                          const std::string& other) const {
        const json& value = field(entry, name);
        const std::string text = text_in(value).value_or("");
        expect(is_unused(value) || text == one || text == other,
               one + " or " + other + " for a '" + name + "'");
        return text;
    }

    /// A list, or a string with commas or without. One with no digit in it is none. A puzzle may
    /// have its solution in several places, which must agree.
    void read_solution(const json& value) {
        json::array_t entries;
        const std::string text = text_in(value).value_or("");
        const bool has_commas = text.find(',') != std::string::npos;
        for (std::size_t first = 0, size = 0; first < text.size();
             first += size + (has_commas ? 1 : 0)) {
            size = has_commas ? text.substr(first, 8).append(",").find(',') : 1;
            entries.emplace_back(text.substr(first, size));
        }
        std::string solution;
        for (const json& entry : value.is_string() ? entries : list(value)) {
            const bool is_blank = is_unused(entry) || text_in(entry) == "." ||
                                  text_in(entry) == "?" || number_in(entry) == 0;
            solution += symbols[is_blank ? 0 : static_cast<std::size_t>(digit(entry))];
        }
        if (solution.find_first_not_of('.') == std::string::npos) return;
        expect(std::ssize(solution) == std::ptrdiff_t{side} * side, "a digit for each cell");
        expect(made_.solution.empty() || made_.solution == solution,
               "the same solution as the puzzle has elsewhere");
        made_.solution = solution;
    }

    const json& puzzle_;
    std::set<cell> minima_;
    std::set<cell> maxima_;
};

}  // namespace fpuzzles

#endif
