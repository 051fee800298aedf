#ifndef SUDOKU_CHECK_FPUZZLES_RULES_HPP
#define SUDOKU_CHECK_FPUZZLES_RULES_HPP

#include <sudoku/variants.hpp>

#include <algorithm>
#include <map>

#include <string>
#include <vector>

#include "grid.hpp"

namespace fpuzzles {

/// A function for each kind of entry under a rule's key.
class rule_reader : public grid_reader {
public:
    using grid_reader::grid_reader;

    void read_cage(const json& entry) {
        out_.add_cage(std::max(clue_of(entry).value_or(0), 0), cells_of(entry));
    }

    template <class Rule>
    void read_set(const json& entry) {
        out_.add(Rule{cells_of(entry)});
    }

    /// The library's rule needs regions that cover the board.
    void read_box_indexer(const json& entry) {
        if (out_.has_layout) return read_set<sudoku::box_indexer>(entry);
        std::map<std::pair<int, int>, std::vector<cells>> pairs;  // by the places of the two cells
        for (const cell at : cells_of(entry)) {
            expect(out_.regions[at] != no_region, "cells that are in a region");
            const cells region = out_.cells_of_region(out_.regions[at]);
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

    template <class Line, std::size_t Least = 2>
    void read_lines(const json& entry) {
        for (const cells& line : lines_of(entry, Least)) out_.add(Line{line});
    }

    /// With no cell between its ends, it is a clue that no digits meet.
    void read_double_arrows(const json& entry) {
        for (const cells& line : lines_of(entry))
            line.size() > 2 ? out_.add(sudoku::double_arrow{line})
                            : out_.spell("DoubleArrow", line);
    }

    void read_whispers(const json& entry) {
        const std::optional<int> gap = clue_of(entry, (side + 1) / 2);
        for (const cells& line : lines_of(entry)) {
            if (gap) out_.add(sudoku::whisper{*gap, line});
        }
    }

    void read_region_sums(const json& entry) {
        for (cells line : lines_of(entry)) {
            std::erase_if(line, [&](cell at) { return out_.regions[at] == no_region; });
            if (out_.has_layout) out_.add(sudoku::region_sum_line{line});
            if (!out_.has_layout && !line.empty()) out_.spell("RegionSumLine", line);
        }
    }

    void read_arrow(const json& entry) {
        const cells bulb = cells_of(entry);
        expect(bulb.size() <= 3, "a bulb of at most three cells");
        for (cells line : lines_of(entry, 1)) {
            expect(std::ranges::count(bulb, line[0]) > 0, "lines that start in the bulb");
            line.erase(line.begin());
            if (!line.empty()) out_.add_arrow(bulb, line);
        }
    }

    void read_parity(const json& entry) {
        out_.allow_parity(one_cell(field(entry, "cell")), key == "odd");
    }

    void read_extreme(const json& entry) {
        (key == "minimum" ? minima_ : maxima_).insert(one_cell(field(entry, "cell")));
    }

    void read_clone(const json& entry) {
        const cells originals = cells_of(entry);
        const cells copies = cells_in(field(entry, "cloneCells"));
        expect(originals.size() == copies.size(), "as many 'cloneCells' as 'cells'");
        if (2 * std::ssize(copies) <= sudoku::max_constraint_cells)
            return out_.add(sudoku::clones{originals, copies});
        for (std::size_t nth = 0; nth < copies.size(); ++nth)
            out_.add(sudoku::clones{{originals[nth]}, {copies[nth]}});
    }

    void read_quadruple(const json& entry) {
        out_.add_quadruple(cells_of(entry), digits(field(entry, "values")));
    }

    void read_little_killer(const json& entry) {
        const std::optional<int> sum = clue_of(entry);
        const std::string direction = text_in(field(entry, "direction")).value_or("");
        const json& start = field(entry, "cell");
        if (!sum) return;
        expect(is_among(direction, {"UL", "UR", "DL", "DR"}), "a direction: UL, UR, DL or DR");
        const cell outside = place(start);
        const cells line =
            out_.seen_from(outside, {direction[0] == 'U' ? -1 : 1, direction[1] == 'L' ? -1 : 1});
        expect(!out_.has(outside) && !line.empty(),
               "a 'cell' outside the board, and a direction into it");
        out_.add_little_killer(*sum, line);
    }

    template <class Clue>
    void read_outside(const json& entry) {
        const std::optional<int> clue = clue_of(entry);
        const json& start = field(entry, "cell");
        if (!clue) return;
        expect(out_.is_beside_the_board(place(start)), "a 'cell' just outside a row or a column");
        out_.add_outside<Clue>(*clue, place(start));
    }
};

}  // namespace fpuzzles

#endif
