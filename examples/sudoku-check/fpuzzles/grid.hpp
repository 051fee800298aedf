#ifndef SUDOKU_CHECK_FPUZZLES_GRID_HPP
#define SUDOKU_CHECK_FPUZZLES_GRID_HPP

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "fields.hpp"

/// Reads a puzzle's cells, regions and solution, and holds what has been made of it so far.
class grid_reader : public field_reader {
public:
    grid_reader(const json& puzzle, bool with_progress)
        : puzzle_(puzzle), with_progress_(with_progress) {}

protected:
    static constexpr int no_region = -1;
    static constexpr std::string_view symbols = ".123456789ABCDEFG";

    void note(const std::string& text) {
        if (std::ranges::find(made_.notes, text) == made_.notes.end()) made_.notes.push_back(text);
    }

    bool is_set(const json& flag) const {
        expect(flag.is_boolean() || is_unused(flag), "true or false");
        return !is_unused(flag);
    }

    /// A clue that is no number, such as "?", gets a note.
    std::optional<int> clue_of(const json& entry, std::optional<int> usual = std::nullopt) {
        const json& value = field(entry, "value");
        if (is_unused(value)) return usual;
        if (!number_in(value))
            note("a value under '" + key + "' is not a number, and was not checked");
        return number_in(value);
    }

    int& region_of(cell at) { return regions_[at]; }

    cells cells_of_region(int region) const {
        cells members;
        for (const auto& [at, own] : regions_) {
            if (own == region) members.push_back(at);
        }
        return members;
    }

    void read_grid(const json& grid) {
        int box_rows = 1;
        for (int divisor = 2; divisor * divisor <= side; ++divisor)
            box_rows = side % divisor == 0 ? divisor : box_rows;
        has_boxes_ = box_rows > 1;
        expect(std::ssize(list(grid)) == side, "as many rows as the size");
        for (cell at{}; const json& row : list(grid)) {
            expect(std::ssize(list(row)) == side, "as many cells in each row as the size");
            for (at.column = 0; const json& entry : list(row)) {
                read_cell(entry, at, at.row / box_rows * box_rows + at.column / (side / box_rows));
                ++at.column;
            }
            ++at.row;
        }
        if (!has_boxes_) add_regions();
    }

    void read_cell(const json& entry, cell at, int box) {
        if (const json& value = field(entry, "value"); !is_unused(value) && number_in(value) != 0) {
            if (is_set(field(entry, "given")) || with_progress_) {
                out_.allow(at, {digit(value)});
            } else {
                note("the digits that a player entered were not checked");
            }
        }
        if (const json& marks = field(entry, "givenPencilMarks"); !is_unused(marks))
            out_.allow(at, digits(marks));
        const json& region = field(entry, "region");
        region_of(at) = !entry.contains("region") ? box
                        : region.is_null()        ? no_region
                                                  : number_in(region).value_or(side);
        expect(region.is_null() || (region_of(at) >= 0 && region_of(at) < side),
               "regions from 0 to " + std::to_string(side - 1));
        has_boxes_ = has_boxes_ && region_of(at) == box;
    }

    void add_regions() {
        std::string labels;
        for (const auto& [at, region] : regions_) {
            const auto size = std::ssize(cells_of_region(region));
            expect(region == no_region || size == side, std::to_string(side) + " cells in region " +
                                                            std::to_string(region) + ", not " +
                                                            std::to_string(size));
            labels += region == no_region ? '_' : static_cast<char>('a' + region);
        }
        out_.add("NoBoxes.Jigsaw~" + labels);
    }

    void add_disjoint_groups() {
        if (has_boxes_) return out_.add("DisjointSets");
        std::map<std::size_t, cells> places;
        for (int region = 0; region < side; ++region) {
            for (std::size_t nth = 0; const cell at : cells_of_region(region))
                places[nth++].push_back(at);
        }
        for (const auto& place : places) out_.add("AllDifferent", place.second);
    }

    /// A list, or a string with commas or without. One with no digit in it is none.
    void read_solution(const json& value) {
        json::array_t entries;
        const std::string text = text_in(value).value_or("");
        const bool has_commas = text.find(',') != std::string::npos;
        for (std::size_t first = 0, size = 0; first < text.size();
             first += size + (has_commas ? 1 : 0)) {
            size = has_commas ? text.substr(first, 8).append(",").find(',') : 1;
            entries.emplace_back(text.substr(first, size));
        }
        for (const json& entry : value.is_string() ? entries : list(value)) {
            const bool is_blank =
                is_unused(entry) || text_in(entry) == "." || number_in(entry) == 0;
            made_.solution += symbols[is_blank ? 0 : static_cast<std::size_t>(digit(entry))];
        }
        if (made_.solution.find_first_not_of('.') == std::string::npos) made_.solution.clear();
        expect(made_.solution.empty() || std::ssize(made_.solution) == std::ptrdiff_t{side} * side,
               "a digit for each cell");
    }

    const json& puzzle_;
    converted_puzzle made_;
    item_writer out_;
    std::map<cell, int> regions_;

private:
    bool with_progress_;
    bool has_boxes_ = false;
};

#endif
