#ifndef SUDOKU_CHECK_SUDOKU_MAKER_BOARD_HPP
#define SUDOKU_CHECK_SUDOKU_MAKER_BOARD_HPP

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "../json/fields.hpp"

namespace sudoku_maker {

/// Reads a puzzle's size, cells, regions and solution, and the numbers by which it names places.
class board_reader : public field_reader {
public:
    board_reader() : field_reader("Sudoku Maker") {}

protected:
    int number(const json& value, const std::string& wanted, int least, int end) const {
        const int found = number_in(value).value_or(end);
        expect(found >= least && found < end,
               wanted + " from " + std::to_string(least) + " to " + std::to_string(end - 1));
        return found;
    }

    int setting(const json& entry, const char* name, int usual) const {
        const json& value = field(entry, name);
        expect(value.is_null() || number_in(value), std::string{"a number for its '"} + name + "'");
        return number_in(value).value_or(usual);
    }

    cells cells_in(const json& numbers) const {
        cells all;
        for (const json& value : list(numbers)) {
            const int index = number(value, "cells", 0, side * side);
            all.push_back({index / side, index % side});
        }
        return all;
    }

    /// A line with fewer cells than `least` says nothing.
    std::vector<cells> lines_in(const json& lists, std::size_t least = 2) const {
        std::vector<cells> lines;
        for (const json& numbers : list(lists)) {
            if (const cells line = cells_in(numbers); line.size() >= least) lines.push_back(line);
        }
        return lines;
    }

    /// Each row numbers the edges to the left of its cells, and then those below them.
    cells cells_at_edge(const json& value) const {
        const int edge = number(value, "edges", 0, 2 * side * side);
        const cell at{edge / (2 * side), edge % side};
        const bool is_below = edge / side % 2 == 1;
        cells pair =
            is_below ? cells{at, {at.row + 1, at.column}} : cells{{at.row, at.column - 1}, at};
        expect(out_.has(pair[0]) && out_.has(pair[1]), "edges that lie between two cells");
        return pair;
    }

    cells cells_at_corner(const json& value) const {
        const int corner = number(value, "corners", 0, (side + 1) * (side + 1));
        cells around;
        for (int nth = 0; nth < 4; ++nth) {
            const cell at{corner / (side + 1) - nth / 2, corner % (side + 1) - nth % 2};
            if (out_.has(at)) around.push_back(at);
        }
        return around;
    }

    /// The board has a frame that is one cell wide.
    cell place_in_frame(const json& value) const {
        const int index = number(value, "an 'outerCell'", 0, (side + 2) * (side + 2));
        const cell at{index / (side + 2) - 1, index % (side + 2) - 1};
        expect(!out_.has(at), "an 'outerCell' outside the board");
        return at;
    }

    /// True for a custom board, which has no rows and columns of its own.
    bool read_size(const json& puzzle) {
        start_key("type");
        const json& type = field(puzzle, "type");
        const bool is_custom = text_in(type) == "custom";
        expect(is_custom || type.is_null() || text_in(type) == "sudoku", "sudoku or custom");
        start_key(is_custom ? "width" : "size");
        const int size = setting(puzzle, "size", 9);
        const int width = setting(puzzle, "width", 9);
        const int height = setting(puzzle, "height", 9);
        const int least = setting(puzzle, "minDigit", 1);
        const int greatest = setting(puzzle, "maxDigit", 9);
        if (is_custom && (height != width || least != 1 || greatest != width)) {
            throw conversion_error{
                "this Sudoku Maker board is " + std::to_string(width) + " by " +
                std::to_string(height) + " with the digits " + std::to_string(least) + " to " +
                std::to_string(greatest) +
                ", and only a square with the digits 1 to its side is supported"};
        }
        set_side(number(is_custom ? width : size, "a side", 1, 10));
        return is_custom;
    }

    /// In the first version 0 is no digit.
    void read_cells(const json& entries, bool is_zero_empty) {
        start_key("cells");
        const auto area = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
        std::string grid(area, '.');
        made_.progress = grid;
        for (std::size_t index = 0; index < list(entries).size(); ++index) {
            const json& entry = list(entries)[index];
            if (entry.is_null()) continue;
            const json& value = field(entry, "value");
            const bool is_given = is_set(field(entry, "given"));
            if (value.is_null() || (is_zero_empty && number_in(value) == 0)) continue;
            expect(index < area, "no more digits than the board has cells");
            grid[index] = symbols[static_cast<std::size_t>(digit(value))];
            if (!is_given) made_.progress[index] = grid[index];
            if (is_given) out_.give(cells_in(json::array({index}))[0], digit(value));
        }
        made_.solution = grid;
    }

    /// A full grid is the solution. The settings for publishing may take any grid for it, or give
    /// none,
    /// or a text.
    void read_published_solution(const json& settings) {
        start_key("export");
        pass_over(settings);
        const auto setting_at = [&](const char* path) {
            const json::json_pointer place{path};
            return settings.is_object() && settings.contains(place) ? settings[place] : json{};
        };
        const std::string type = text_in(setting_at("/sudokuPad/solution/type")).value_or("");
        const std::string text = text_in(setting_at("/sudokuPad/solution/value")).value_or("");
        const bool is_partial = made_.solution.find('.') != std::string::npos;
        if (is_among(type, {"none", "string"}) ||
            (is_partial && !is_set(setting_at("/sudokuPad/useIncompleteGridAsSolution")))) {
            made_.solution.clear();
        } else if (is_partial) {
            made_.progress.clear();
        }
        if (type != "string" || text.empty()) return;
        const std::string_view usable = symbols.substr(0, static_cast<std::size_t>(side) + 1);
        if (std::ssize(text) == std::ptrdiff_t{side} * side &&
            text.find_first_not_of(usable) == std::string::npos) {
            made_.solution = text;
        } else {
            made_.notes.emplace_back("its solution is a text that is no grid, and was not checked");
        }
    }

    /// The first regions are the board's, if each is as large as a row. Any others are groups.
    void read_regions(const json& entry) {
        const json::array_t& labels = list(field(entry, "regions"));
        expect(labels.empty() || std::ssize(labels) == std::ptrdiff_t{side} * side,
               "a region for each cell");
        out_.regions.clear();
        std::map<int, cells> members;
        std::map<int, int> numbers;  // in the order in which reading meets them, as for boxes
        for (int index = 0; index < side * side; ++index) {
            const cell at{index / side, index % side};
            const int label = labels.empty() ? out_.box_of(at)
                                             : number(labels[static_cast<std::size_t>(index)],
                                                      "regions", no_region, 10'000);
            out_.regions[at] = label == no_region
                                   ? label
                                   : numbers.try_emplace(label, numbers.size()).first->second;
            if (label != no_region) members[label].push_back(at);
        }
        const auto sizes_are = [&](std::ptrdiff_t size) {
            return std::ranges::all_of(
                members, [&](const auto& one) { return std::ssize(one.second) == size; });
        };
        are_regions_even_ = members.empty() || sizes_are(std::ssize(members.begin()->second));
        if (++region_maps_ == 1 && std::ssize(members) == side && sizes_are(side))
            return out_.add_layout();
        for (const auto& one : members) out_.add(sudoku::group{one.second});
    }

    int region_maps_ = 0;

    bool are_regions_even_ = false;
};

}  // namespace sudoku_maker

#endif
