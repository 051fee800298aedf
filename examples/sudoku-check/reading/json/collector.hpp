#ifndef SUDOKU_CHECK_JSON_COLLECTOR_HPP
#define SUDOKU_CHECK_JSON_COLLECTOR_HPP

#include <sudoku/puzzle.hpp>

#include <algorithm>
#include <cstddef>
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

using edge_set = std::set<std::pair<cell, cell>>;  // each with its cells in reading order
using relation = std::function<bool(int, int)>;

inline constexpr int no_region = -1;

/// Gathers a puzzle's rules, for every format: the library's own where it has them, and else ISS
/// text. One that came before is left out.
class rule_collector {
public:
    std::vector<converted_puzzle::rule> rules;
    std::string key;  // of the format, that the next rule is under
    std::string text;
    bool has_layout = false;  // whose regions cover the board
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

    template <sudoku::rule Rule>
    void add(const Rule& one) {
        if (!is_new(sudoku::classic.with(one))) return;
        const auto add_to = [one](sudoku::variant_puzzle& level) {
            const sudoku::result added = level.add(one);
            if (!added.code().starts_with("no_digits")) return added;
            // A clue that no digits meet is a fault of the puzzle, and not of its text.
            level = {level.givens(), level.rules().with(one)};
            return level.rules().side() != 0 ? sudoku::result{} : added;
        };
        rules.push_back({key, add_to});
    }

    void spell(const std::string& start, const cells& listed = {}) {
        if (const std::string item = '.' + start + arguments(listed); known_.insert(item).second)
            text += item;
    }

    static std::string given(cell at, const std::vector<int>& digits) {
        std::string item = '~' + name_of(at);
        for (const int digit : digits) item += '_' + std::to_string(digit);
        return item;
    }

    void give(cell at, int digit) { spell(given(at, {digit})); }

    void allow(cell at, const std::vector<int>& digits) {
        digits.size() == 1 ? give(at, digits[0]) : add(sudoku::one_of{digits, {at}});
    }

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
        is_odd ? add(sudoku::odd{{at}}) : add(sudoku::even{{at}});
    }

    /// Each of the `regions` must have as many cells as the side, and a number below it.
    void add_layout() {
        has_layout = cells_of_region(no_region).empty();
        if (has_boxes()) return;
        std::string labels;
        for (const auto& [at, region] : regions)
            labels += region == no_region ? '_' : static_cast<char>('a' + region);
        spell("NoBoxes.Jigsaw~" + labels);
    }

    void add_disjoint_groups() {
        if (has_boxes()) return add(sudoku::disjoint_groups);
        std::map<int, std::size_t> sizes;
        std::map<std::size_t, cells> places;
        for (const auto& [at, region] : regions) {
            if (region != no_region) places[sizes[region]++].push_back(at);
        }
        for (const auto& place : places) add(sudoku::group{place.second});
    }

    /// A sum of 0 is none.
    void add_cage(int sum, const cells& listed) {
        add(sum != 0 ? sudoku::cage{sum, listed} : sudoku::cage{listed});
    }

    /// The usual dot has no number.
    void add_dot(bool is_ratio, int clue, const cells& pair) {
        if (is_ratio)
            return add(clue == 2 ? sudoku::black_dot{pair} : sudoku::black_dot{clue, pair});
        add(clue == 1 ? sudoku::white_dot{pair} : sudoku::white_dot{clue, pair});
    }

    /// More cells than one rule can list are taken a wall at a time.
    template <class Fortress>
    void add_fortress(const std::set<cell>& listed) {
        if (listed.empty()) return;
        if (std::ssize(listed) <= sudoku::max_constraint_cells) return add(Fortress{listed});
        for (cells edge : edges_but({})) {
            if (listed.contains(edge[0]) == listed.contains(edge[1])) continue;
            if (listed.contains(edge[0]) != std::same_as<Fortress, sudoku::fortress>)
                std::ranges::reverse(edge);
            add(sudoku::greater_than{edge});
        }
    }

    /// Above side 9 a digit may take two figures, so that 1 and 10 are 110, which no pill allows.
    void add_arrow(const cells& bulb, const cells& shaft) {
        cells all = bulb;
        all.insert(all.end(), shaft.begin(), shaft.end());
        if (bulb.size() == 1) return add(sudoku::arrow{all});
        if (bulb.size() == 3 && side > 9 && std::ssize(shaft) * side >= 1000)
            throw conversion_error{"an arrow's line must be too short to reach four figures"};
        if (bulb.size() == 3 || side <= 9) return add(sudoku::pill_arrow{bulb.size(), all});

        const auto reading = [&](int least, int greatest, std::string weights) {
            std::vector<int> allowed;
            while (least <= greatest) allowed.push_back(least++);
            for (std::size_t nth = 0; nth < shaft.size(); ++nth) weights += "_1";
            return ".And." + given(bulb[1], allowed) + ".Sum~0_=" + weights + arguments(all) +
                   ".End";
        };
        spell("Or" + reading(1, 9, "_-10_-1") + reading(10, side, "_-100_-1") + ".End");
    }

    void add_quadruple(const cells& around, const std::vector<int>& digits) {
        if (!digits.empty())
            add(sudoku::quadruple{digits, std::set<cell>(around.begin(), around.end())});
    }

    /// A single cell has no direction to be drawn in.
    void add_little_killer(int sum, const cells& line) {
        line.size() == 1 ? add(sudoku::cell_sum{sum, line}) : add(sudoku::little_killer{sum, line});
    }

    /// The clue stands `at` a place beside the board.
    template <class Clue>
    void add_outside(int clue, cell at) {
        const auto inward = [&](int place) { return place == -1 ? 1 : place == side ? -1 : 0; };
        add(Clue{clue, seen_from(at, {inward(at.row), inward(at.column)})});
    }

private:
    static constexpr std::string_view base64 =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    void add_lists(std::string item, const std::vector<cells>& lists) {
        for (const cells& listed : lists) item += '~' + arguments(listed);
        if (!lists.empty()) spell(item);
    }

    bool has_boxes() const {
        return sudoku::sized(side).side() != 0 &&
               std::ranges::all_of(
                   regions, [&](const auto& one) { return one.second == box_of(one.first); });
    }

    /// Of the one rule in a rule set.
    bool is_new(const auto& holder) {
        std::string facts;
        sudoku::for_each_rule(holder, [&](const sudoku::rule_info& one) {
            facts = std::string{one.name()} + std::to_string(one.number()) +
                    arguments({one.cells().begin(), one.cells().end()});
            if (!one.cells().is_intact()) facts += "...";
            for (const auto numbers : {one.digits(), one.weights(), one.part_ends()}) {
                for (const int number : numbers) facts += '_' + std::to_string(number);
            }
        });
        return known_.insert(facts).second;
    }

    std::set<std::string> known_;
};

#endif
