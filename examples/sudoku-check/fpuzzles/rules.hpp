#ifndef SUDOKU_CHECK_FPUZZLES_RULES_HPP
#define SUDOKU_CHECK_FPUZZLES_RULES_HPP

#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "grid.hpp"

/// A function for each kind of entry under a rule's key.
class rule_reader : public grid_reader {
public:
    using grid_reader::grid_reader;

    void read_cage(const json& entry) {
        out_.add("Cage", std::max(clue_of(entry).value_or(0), 0), cells_of(entry));
    }

    void read_set(const json& entry) {
        out_.add(key == "extraregion"  ? "AllDifferent"
                 : key == "rowindexer" ? "Indexing~R"
                                       : "Indexing~C",
                 cells_of(entry));
    }

    void read_box_indexer(const json& entry) {
        std::map<std::pair<int, int>, std::vector<cells>> pairs;  // by the places of the two cells
        for (const cell at : cells_of(entry)) {
            expect(region_of(at) != no_region, "cells that are in a region");
            const cells region = cells_of_region(region_of(at));
            const auto own = static_cast<int>(std::ranges::find(region, at) - region.begin()) + 1;
            for (int place = 0; const cell other : region) {
                if (++place != own) pairs[{own, place}].push_back({at, other});
            }
        }
        for (const auto& [places, lists] : pairs) {
            out_.relate("Pair", lists, [own = places.first, place = places.second](int a, int b) {
                return a != place || b == own;
            });
        }
    }

    void read_lines(const json& entry) {
        static const std::map<std::string, std::string> names{
            {"thermometer", "Thermo"}, {"palindrome", "Palindrome"}, {"betweenline", "Between"},
            {"renban", "Renban"},      {"modularline", "Modular~3"}, {"doublearrow", "DoubleArrow"},
            {"zipperline", "Zipper"}};
        for (const cells& line :
             lines_of(entry, is_among(key, {"betweenline", "zipperline"}) ? 3 : 2))
            out_.add(names.at(key), line);
    }

    void read_whispers(const json& entry) {
        const std::optional<int> gap = clue_of(entry, (side + 1) / 2);
        for (const cells& line : lines_of(entry)) {
            if (gap) out_.add("Whisper", *gap, line);
        }
    }

    void read_lockout(const json& entry) {
        for (const cells& line : lines_of(entry)) out_.add("Lockout", side / 2, line);
    }

    void read_region_sums(const json& entry) {
        for (cells line : lines_of(entry)) {
            std::erase_if(line, [&](cell at) { return region_of(at) == no_region; });
            if (!line.empty()) out_.add("RegionSumLine", line);
        }
    }

    /// ISS has them for nine digits only.
    void read_entropic_lines(const json& entry) {
        std::vector<cells> runs;
        for (const cells& line : lines_of(entry)) {
            if (side == 9) out_.add("Entropic", line);
            for (std::size_t nth = 1; side != 9 && nth < line.size(); ++nth) {
                runs.push_back({line[nth - 1], line[nth]});
                if (nth > 1) runs.push_back({line[nth - 2], line[nth]});
            }
        }
        out_.relate("Pair", runs, relation_of<sudoku::entropic_line>());
    }

    void read_nabner(const json& entry) {
        std::vector<cells> lines = lines_of(entry);
        for (cells& line : lines) {
            const std::set<cell> each_once(line.begin(), line.end());
            line.assign(each_once.begin(), each_once.end());
        }
        out_.relate("PairX", lines, relation_of<sudoku::nabner>());
    }

    void read_slow_thermo(const json& entry) {
        out_.relate("Pair", lines_of(entry), relation_of<sudoku::slow_thermo>());
    }

    void read_arrow(const json& entry) {
        const cells bulb = cells_of(entry);
        expect(bulb.size() <= 3, "a bulb of at most three cells");
        for (cells line : lines_of(entry, 1)) {
            expect(std::ranges::count(bulb, line[0]) > 0, "lines that start in the bulb");
            line.erase(line.begin());
            if (!line.empty()) add_arrow(bulb, line);
        }
    }

    void read_parity(const json& entry) {
        allow_parity(one_cell(field(entry, "cell")), key == "odd");
    }

    void read_extreme(const json& entry) {
        (key == "minimum" ? minima_ : maxima_).insert(one_cell(field(entry, "cell")));
    }

    /// Call it once they are all known. It takes a cell at a time, for they may be more than one
    /// rule can list.
    template <class Fortress>
    void add_fortress(const std::set<cell>& listed) {
        for (const cell at : listed) {
            for_each_pair(
                Fortress{cells{at}}, [&](cell inside, cell outside, const relation& holds) {
                    if (listed.contains(outside)) return;
                    out_.add("GreaterThan",
                             holds(2, 1) ? cells{inside, outside} : cells{outside, inside});
                });
        }
    }

    void read_clone(const json& entry) {
        const cells originals = cells_of(entry);
        const cells copies = cells_in(field(entry, "cloneCells"));
        expect(originals.size() == copies.size(), "as many 'cloneCells' as 'cells'");
        for (std::size_t nth = 0; nth < copies.size(); ++nth) {
            if (originals[nth] != copies[nth])
                out_.add("SameValues~2", {originals[nth], copies[nth]});
        }
    }

    /// ISS has one Quad for each corner.
    void read_quadruple(const json& entry) {
        cells around = cells_of(entry);
        std::ranges::sort(around);
        const auto [row, column] = around[0];
        const bool is_quad =
            around ==
                cells{{row, column}, {row, column + 1}, {row + 1, column}, {row + 1, column + 1}} &&
            corners_.insert(around[0]).second;
        std::string values;
        for (const int value : digits(field(entry, "values")))
            values += (is_quad || values.empty() ? '~' : '_') + std::to_string(value);
        if (values.empty()) return;
        out_.add(is_quad ? "Quad~" + item_writer::name_of(around[0]) + values
                         : "ContainAtLeast" + values,
                 is_quad ? cells{} : around);
    }

    /// ISS names a long diagonal by its upper end, and has no name for a single cell.
    void read_little_killer(const json& entry) {
        const std::optional<int> sum = clue_of(entry);
        const std::string direction = text_in(field(entry, "direction")).value_or("");
        const json& start = field(entry, "cell");
        if (!sum) return;
        expect(is_among(direction, {"UL", "UR", "DL", "DR"}), "a direction: UL, UR, DL or DR");
        const cell step{direction[0] == 'U' ? -1 : 1, direction[1] == 'L' ? -1 : 1};
        const cell outside = place(start);
        cells line;
        for (cell at{outside.row + step.row, outside.column + step.column}; is_on_board(at);
             at = {at.row + step.row, at.column + step.column})
            line.push_back(at);
        expect(!is_on_board(outside) && !line.empty(),
               "a 'cell' outside the board, and a direction into it");
        if (line.size() == 1) return out_.add("Sum", *sum, line);
        // Each shorter diagonal has one end from which ISS runs along it.
        const bool is_down_right = step.row == step.column;
        const auto [top, bottom] = std::minmax(line.front(), line.back());
        const bool starts_at_top = is_down_right ? top.column == 0 : top.row == 0;
        out_.add("LittleKiller", *sum, {starts_at_top ? top : bottom});
    }

    void read_outside(const json& entry) {
        const std::optional<int> clue = clue_of(entry);
        const json& start = field(entry, "cell");
        if (!clue) return;
        const cell at = place(start);
        const bool is_row = is_on_board({at.row, 0});
        const int end = is_row ? at.column : at.row;
        expect((is_row || is_on_board({0, at.column})) && (end == -1 || end == side),
               "a 'cell' just outside a row or a column");
        const std::string line =
            is_row ? "~R" + std::to_string(at.row + 1) : "~C" + std::to_string(at.column + 1);
        if (key == "sandwichsum") return out_.add("Sandwich~" + std::to_string(*clue) + line);
        out_.add((key == "xsum" ? "XSum" : "Skyscraper") + line + (end == side ? "~~" : "~") +
                 std::to_string(*clue));
    }

private:
    using relation = std::function<bool(int, int)>;

    /// Calls `use(first, second, relation)` for each constraint on two cells of a library rule. ISS
    /// has no item for some rules, and this spells them without restating what they mean.
    void for_each_pair(const auto& rule, const auto& use) const {
        rule.constraints(sudoku::shape{side, 0, 0}, [&](const auto& among, const auto& test) {
            const cells pair(std::begin(among), std::end(among));
            if (pair.size() != 2) return;
            use(pair[0], pair[1], [&](int a, int b) {
                const std::uint32_t digits[] = {sudoku::digit_set{a}.bits(),
                                                sudoku::digit_set{b}.bits()};
                return test(sudoku::filling{digits, 2, side});
            });
        });
    }

    /// What a library rule asks of a line of two cells.
    template <class Line>
    relation relation_of() const {
        return [this](int a, int b) {
            bool holds = true;
            for_each_pair(Line{cells{{0, 0}, {0, 1}}},
                          [&](cell, cell, const relation& test) { holds = holds && test(a, b); });
            return holds;
        };
    }

    /// ISS sorts a pill's cells, so a bulb that is read in another order becomes a sum. Above side
    /// 9 a digit may take two figures, so that 1 and 10 are 110, and ISS has no such pill either.
    void add_arrow(const cells& bulb, const cells& shaft) {
        cells all = bulb;
        all.insert(all.end(), shaft.begin(), shaft.end());
        if (bulb.size() == 1) return out_.add("Arrow", all);

        const bool is_pill = std::ranges::adjacent_find(bulb, [](cell one, cell next) {
                                 return next < one || !share_an_edge(one, next);
                             }) == bulb.end();
        const auto sum_with = [&](std::string weights) {
            for (std::size_t nth = 0; nth < shaft.size(); ++nth) weights += "_1";
            return "Sum~0_=" + weights + item_writer::arguments(all);
        };
        const std::string usual =
            is_pill ? "PillArrow~" + std::to_string(bulb.size()) + item_writer::arguments(all)
                    : sum_with(bulb.size() == 3 ? "_-100_-10_-1" : "_-10_-1");
        if (side <= 9) return out_.add(usual);

        const auto among = [](cell at, int least, int greatest) {
            std::vector<int> allowed;
            while (least <= greatest) allowed.push_back(least++);
            return item_writer::given(at, allowed) + '.';
        };
        if (bulb.size() == 2) {
            return out_.add("Or.And." + among(bulb[1], 1, 9) + usual + ".End.And." +
                            among(bulb[1], 10, side) + sum_with("_-100_-1") + ".End.End");
        }
        expect(std::ssize(shaft) * side < 1000, "lines too short to reach four figures");
        out_.add(among(bulb[1], 1, 9) + among(bulb[2], 1, 9) + usual);
    }

    std::set<cell> corners_;  // that have a Quad
};

#endif
