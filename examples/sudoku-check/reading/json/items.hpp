#ifndef SUDOKU_CHECK_JSON_ITEMS_HPP
#define SUDOKU_CHECK_JSON_ITEMS_HPP

#include <sudoku/variants.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../converted.hpp"

using cell = sudoku::cell;
using cells = std::vector<cell>;

inline bool share_an_edge(cell one, cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

using edge_set = std::set<std::pair<cell, cell>>;  // each with its cells in reading order
using relation = std::function<bool(int, int)>;

inline constexpr int no_region = -1;

/// Spells rules as ISS items, for every format. One that was written already is left out.
class item_writer {
public:
    std::string text;
    int side = 0;
    std::map<cell, int> regions;

    bool has(cell at) const {
        return at.row >= 0 && at.row < side && at.column >= 0 && at.column < side;
    }

    bool is_beside_the_board(cell at) const {
        const auto is_end = [&](int place) { return place == -1 || place == side; };
        return (has({at.row, 0}) && is_end(at.column)) || (has({0, at.column}) && is_end(at.row));
    }

    cells seen_from(cell outside, cell step) const {
        cells line;
        for (cell at = outside; has(at = {at.row + step.row, at.column + step.column});)
            line.push_back(at);
        return line;
    }

    std::vector<cells> edges_but(const edge_set& marked) const {
        std::vector<cells> edges;
        for (int index = 0; index < side * side; ++index) {
            const cell at{index / side, index % side};
            for (const cell next : {cell{at.row, at.column + 1}, cell{at.row + 1, at.column}}) {
                if (has(next) && !marked.contains({at, next})) edges.push_back({at, next});
            }
        }
        return edges;
    }

    /// A prime side has its rows for boxes.
    int box_of(cell at) const {
        const auto usual = sudoku::sized(side);
        return usual.side() != 0 ? usual.region_of(at) : at.row;
    }

    cells cells_of_region(int region) const {
        cells members;
        for (const auto& [at, own] : regions) {
            if (own == region) members.push_back(at);
        }
        return members;
    }

    static std::string name_of(cell at) {
        constexpr std::string_view indexes = "123456789abcdefg";
        return {'R', indexes.at(static_cast<std::size_t>(at.row)), 'C',
                indexes.at(static_cast<std::size_t>(at.column))};
    }

    static std::string arguments(const cells& listed) {
        std::string names;
        for (const cell at : listed) names += '~' + name_of(at);
        return names;
    }

    void add(const std::string& start, const cells& listed = {}) {
        if (const std::string item = '.' + start + arguments(listed); written_.insert(item).second)
            text += item;
    }

    void add(const std::string& name, int number, const cells& listed) {
        add(name + '~' + std::to_string(number), listed);
    }

    static std::string given(cell at, const std::vector<int>& digits) {
        std::string item = '~' + name_of(at);
        for (const int digit : digits) item += '_' + std::to_string(digit);
        return item;
    }

    void allow(cell at, const std::vector<int>& digits) { add(given(at, digits)); }

    /// The `name` is Pair or PairX.
    void relate(const std::string& name, const std::vector<cells>& lists, const relation& holds) {
        std::string item = name + '~';
        for (int first = 0; first < side * side; first += 6) {
            std::size_t sextet = 0;
            for (int bit = first; bit < first + 6 && bit < side * side; ++bit) {
                sextet |= std::size_t{holds(bit / side + 1, bit % side + 1) ? 1U : 0U}
                          << (bit - first);
            }
            item += base64[sextet];
        }
        add_lists(item, lists);
    }

    /// The digits of each list match a regular expression.
    void match(std::string_view pattern, const std::vector<cells>& lists) {
        std::string item = "Regex~";
        for (std::size_t first = 0; first < 8 * pattern.size(); first += 6) {
            std::size_t sextet = 0;
            for (std::size_t bit = first; bit < first + 6; ++bit) {
                const bool is_set =
                    bit / 8 < pattern.size() && (pattern[bit / 8] >> (7 - bit % 8) & 1) != 0;
                sextet = 2 * sextet + (is_set ? 1 : 0);
            }
            item += base64[sextet];
        }
        add_lists(item, lists);
    }

    void allow_parity(cell at, bool is_odd) {
        std::vector<int> allowed;
        for (int digit = is_odd ? 1 : 2; digit <= side; digit += 2) allowed.push_back(digit);
        allow(at, allowed);
    }

    /// Each of the `regions` must have as many cells as the side, and a number below it.
    void add_layout() {
        if (has_boxes()) return;
        std::string labels;
        for (const auto& [at, region] : regions)
            labels += region == no_region ? '_' : static_cast<char>('a' + region);
        add("NoBoxes.Jigsaw~" + labels);
    }

    void add_disjoint_groups() {
        if (has_boxes()) return add("DisjointSets");
        std::map<int, std::size_t> sizes;
        std::map<std::size_t, cells> places;
        for (const auto& [at, region] : regions) {
            if (region != no_region) places[sizes[region]++].push_back(at);
        }
        for (const auto& place : places) add("AllDifferent", place.second);
    }

    /// False if it is none of the two dots that ISS has, and that its negative rule looks for.
    bool add_dot(bool is_ratio, int clue, const cells& pair) {
        if (clue == (is_ratio ? 2 : 1) && share_an_edge(pair[0], pair[1])) {
            add(is_ratio ? "BlackDot" : "WhiteDot", pair);
            return true;
        }
        relate("Pair", {pair}, [=](int a, int b) {
            return is_ratio ? a == clue * b || b == clue * a : std::abs(a - b) == clue;
        });
        return false;
    }

    /// It takes a cell at a time, for the cells may be more than one
    /// rule can list.
    template <class Fortress>
    void add_fortress(const std::set<cell>& listed) {
        for (const cell at : listed) {
            for_each_pair(Fortress{cells{at}}, [&](cell inside, cell outside,
                                                   const relation& holds) {
                if (listed.contains(outside)) return;
                add("GreaterThan", holds(2, 1) ? cells{inside, outside} : cells{outside, inside});
            });
        }
    }

    /// ISS sorts a pill's cells, so a bulb that is read in another order becomes a sum. Above side
    /// 9 a digit may take two figures, so that 1 and 10 are 110, and ISS has no such pill either.
    void add_arrow(const cells& bulb, const cells& shaft) {
        cells all = bulb;
        all.insert(all.end(), shaft.begin(), shaft.end());
        if (bulb.size() == 1) return add("Arrow", all);

        const bool is_pill = std::ranges::adjacent_find(bulb, [](cell one, cell next) {
                                 return next < one || !share_an_edge(one, next);
                             }) == bulb.end();
        const auto sum_with = [&](std::string weights) {
            for (std::size_t nth = 0; nth < shaft.size(); ++nth) weights += "_1";
            return "Sum~0_=" + weights + arguments(all);
        };
        const std::string usual = is_pill
                                      ? "PillArrow~" + std::to_string(bulb.size()) + arguments(all)
                                      : sum_with(bulb.size() == 3 ? "_-100_-10_-1" : "_-10_-1");
        if (side <= 9) return add(usual);

        const auto among = [](cell at, int least, int greatest) {
            std::vector<int> allowed;
            while (least <= greatest) allowed.push_back(least++);
            return given(at, allowed) + '.';
        };
        if (bulb.size() == 2) {
            return add("Or.And." + among(bulb[1], 1, 9) + usual + ".End.And." +
                       among(bulb[1], 10, side) + sum_with("_-100_-1") + ".End.End");
        }
        if (std::ssize(shaft) * side >= 1000)
            throw conversion_error{"an arrow's line must be too short to reach four figures"};
        add(among(bulb[1], 1, 9) + among(bulb[2], 1, 9) + usual);
    }

    /// ISS has one Quad for each corner.
    void add_quadruple(cells around, const std::vector<int>& digits) {
        if (digits.empty()) return;
        std::ranges::sort(around);
        const auto [row, column] = around[0];
        const bool is_quad =
            around ==
                cells{{row, column}, {row, column + 1}, {row + 1, column}, {row + 1, column + 1}} &&
            corners_.insert(around[0]).second;
        std::string values;
        for (const int value : digits)
            values += (is_quad || values.empty() ? '~' : '_') + std::to_string(value);
        add(is_quad ? "Quad~" + name_of(around[0]) + values : "ContainAtLeast" + values,
            is_quad ? cells{} : around);
    }

    /// ISS names a diagonal by the one end from which it runs along it, and has no name for a
    /// single cell.
    void add_little_killer(int sum, const cells& line) {
        if (line.size() == 1) return add("Sum", sum, line);
        const auto [top, bottom] = std::minmax(line.front(), line.back());
        const bool starts_at_top = top.column < bottom.column ? top.column == 0 : top.row == 0;
        add("LittleKiller", sum, {starts_at_top ? top : bottom});
    }

    /// The clue stands `at` a place beside the board.
    void add_outside(const std::string& name, int clue, cell at) {
        const std::string line = has({at.row, 0}) ? "~R" + std::to_string(at.row + 1)
                                                  : "~C" + std::to_string(at.column + 1);
        if (name == "Sandwich") return add("Sandwich~" + std::to_string(clue) + line);
        add(name + line + (at.row == side || at.column == side ? "~~" : "~") +
            std::to_string(clue));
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

private:
    static constexpr std::string_view base64 =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    void add_lists(std::string item, const std::vector<cells>& lists) {
        for (const cells& listed : lists) item += '~' + arguments(listed);
        if (!lists.empty()) add(item);
    }

    bool has_boxes() const {
        return sudoku::sized(side).side() != 0 &&
               std::ranges::all_of(
                   regions, [&](const auto& one) { return one.second == box_of(one.first); });
    }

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

    std::set<std::string> written_;
    std::set<cell> corners_;  // that have a Quad
};

#endif
