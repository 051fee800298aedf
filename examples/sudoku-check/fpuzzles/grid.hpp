#ifndef SUDOKU_CHECK_FPUZZLES_GRID_HPP
#define SUDOKU_CHECK_FPUZZLES_GRID_HPP

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "fields.hpp"

/// Reads a puzzle's cells, regions and solution, and holds what has been made of it so far.
class grid_reader : public field_reader {
public:
    explicit grid_reader(const json& puzzle) : puzzle_(puzzle) {}

protected:
    static constexpr int no_region = -1;
    static constexpr std::string_view symbols = ".123456789ABCDEFG";

    void note_unread_rule(const std::string& text) {
        made_.has_unread_rules = true;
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
            note_unread_rule("a value under '" + key + "' is not a number, and was not checked");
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
        if (made_.progress.find_first_not_of('.') == std::string::npos) made_.progress.clear();
    }

    void read_cell(const json& entry, cell at, int box) {
        const json& value = field(entry, "value");
        const int held = is_unused(value) || number_in(value) == 0 ? 0 : digit(value);
        const bool is_given = is_set(field(entry, "given")) && held != 0;
        const json& marks = field(entry, "givenPencilMarks");
        if (is_given) {
            out_.allow(at, {held});  // any marks are old ones, which it hides
        } else if (!is_unused(marks)) {
            out_.allow(at, digits(marks));
        }
        made_.progress += symbols[static_cast<std::size_t>(is_given ? 0 : held)];

        // Old links have these here, and not under keys of their own.
        if (const std::string parity = choice_in(entry, "parity", "Odd", "Even"); !parity.empty())
            allow_parity(at, parity == "Odd");
        if (const std::string extreme = choice_in(entry, "extreme", "Minimum", "Maximum");
            !extreme.empty())
            (extreme == "Minimum" ? minima_ : maxima_).insert(at);

        const json& region = field(entry, "region");
        region_of(at) = !entry.contains("region") ? box
                        : region.is_null()        ? no_region
                                                  : number_in(region).value_or(side);
        expect(region.is_null() || (region_of(at) >= 0 && region_of(at) < side),
               "regions from 0 to " + std::to_string(side - 1));
        has_boxes_ = has_boxes_ && region_of(at) == box;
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

    void allow_parity(cell at, bool is_odd) {
        std::vector<int> allowed;
        for (int digit = is_odd ? 1 : 2; digit <= side; digit += 2) allowed.push_back(digit);
        out_.allow(at, allowed);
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
    converted_puzzle made_;
    item_writer out_;
    std::map<cell, int> regions_;
    std::set<cell> minima_;
    std::set<cell> maxima_;

private:
    bool has_boxes_ = false;
};

#endif
