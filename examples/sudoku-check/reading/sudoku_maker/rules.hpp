#ifndef SUDOKU_CHECK_SUDOKU_MAKER_RULES_HPP
#define SUDOKU_CHECK_SUDOKU_MAKER_RULES_HPP

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dots.hpp"

namespace sudoku_maker {

/// The cells of some lines, in sets that are joined by each step for which `joins(from, to)` holds.
inline std::vector<cells> joined(const std::vector<cells>& lines, const auto& joins) {
    std::map<cell, cell> leaders;  // union-find
    const auto leader_of = [&](cell at) {
        while (leaders[at] != at) at = leaders[at];
        return at;
    };
    cells in_order;
    for (const cells& line : lines) {
        for (std::size_t nth = 0; nth < line.size(); ++nth) {
            if (leaders.try_emplace(line[nth], line[nth]).second) in_order.push_back(line[nth]);
            if (nth > 0 && joins(line[nth - 1], line[nth]))
                leaders[leader_of(line[nth])] = leader_of(line[nth - 1]);
        }
    }
    std::map<cell, cells> sets;
    for (const cell at : in_order) sets[leader_of(at)].push_back(at);
    std::vector<cells> all;
    all.reserve(sets.size());
    for (const auto& one : sets) all.push_back(one.second);
    return all;
}

/// Lines that share a cell are one figure.
inline std::vector<cells> figures_of(const std::vector<cells>& lines) {
    return joined(lines, [](cell /*from*/, cell /*to*/) { return true; });
}

/// A function for each type of entry that holds rules.
class rule_reader : public dot_reader {
protected:
    void read_parity(const json& entry, bool is_odd) {
        for (const cell at : cells_in(field(entry, "cells"))) out_.allow_parity(at, is_odd);
    }

    template <class Fortress>
    void read_fortress(const json& entry) {
        const cells listed = cells_in(field(entry, "cells"));
        out_.add_fortress<Fortress>({listed.begin(), listed.end()});
    }

    template <class Rule>
    void read_set(const json& entry, const auto&... clue) {
        if (const cells listed = cells_in(field(entry, "cells")); !listed.empty())
            out_.add(Rule{clue..., listed});
    }

    template <class Line, std::size_t Least = 2>
    void read_lines(const json& entry, const auto&... clue) {
        for (const cells& line : lines_in(field(entry, "lines"), Least))
            out_.add(Line{clue..., line});
    }

    void read_disjoint_groups() {
        expect(region_maps_ == 1 && are_regions_even_, "one entry of regions, all of one size");
        out_.add_disjoint_groups();
    }

    void read_thermometers(const json& entry) {
        const bool is_slow = is_set(field(entry, "slow"));
        for (const cells& line : lines_in(field(entry, "thermometers")))
            is_slow ? out_.add(sudoku::slow_thermo{line}) : out_.add(sudoku::thermo{line});
    }

    void read_cages(const json& entry) {
        for (const json& cage : list(field(entry, "cages"))) {
            const int sum = clue_of(cage).value_or(0);
            sum != 0 ? read_set<sudoku::cage>(cage, sum) : read_set<sudoku::cage>(cage);
        }
    }

    void read_look_and_say(const json& entry) {
        for (const json& cage : list(field(entry, "cages"))) {
            const json& value = field(cage, "value");
            const std::string clue = text_in(value).value_or(value.is_null() ? "" : value.dump());
            expect(clue.find_first_not_of("0123456789") == std::string::npos,
                   "a 'value' of counts and digits");
            if (clue.empty()) pass_over(cage);
            if (!clue.empty()) read_set<sudoku::look_and_say>(cage, clue);
        }
    }

    /// All the cells of a group are equal.
    void read_clones(const json& entry) {
        for (const cells& group : lines_in(field(entry, "groups"))) {
            for (const cell at : group) {
                if (at != group[0]) out_.add(sudoku::clones{{group[0]}, {at}});
            }
        }
    }

    void read_quadruples(const json& entry) {
        for (const json& clue : list(field(entry, "clues"))) {
            out_.add_quadruple(cells_at_corner(field(clue, "corner")),
                               digits(field(clue, "digits")));
        }
    }

    void read_renban(const json& entry) {
        for (const cells& figure : figures_of(lines_in(field(entry, "lines")))) {
            if (figure.size() > 1) out_.add(sudoku::renban{figure});
        }
    }

    /// A figure may fork or loop, which the library's line cannot.
    void read_region_sums(const json& entry) {
        expect(region_maps_ <= 1, "just one entry of regions");
        const std::vector<cells> lines = lines_in(field(entry, "lines"));
        const bool has_one_total = is_set(field(entry, "singleRegionTotals"));
        const auto region_of = [&](cell at) {
            return out_.regions.contains(at) ? out_.regions.at(at) : no_region;
        };
        const std::vector<cells> pieces =
            joined(lines, [&](cell from, cell to) { return region_of(from) == region_of(to); });
        for (const cells& figure : figures_of(lines)) {
            const auto is_in_figure = [&](const cells& some) {
                return std::ranges::count(figure, some[0]) > 0;
            };
            const bool is_one_line = std::ranges::count_if(lines, is_in_figure) == 1 &&
                                     std::ranges::count(lines, figure) == 1;
            if (is_one_line && out_.has_layout && !has_one_total) {
                out_.add(sudoku::region_sum_line{figure});
                continue;
            }
            std::map<int, cells> totals;
            for (int nth = 0; const cells& piece : pieces) {
                if (is_in_figure(piece))
                    std::ranges::copy(
                        piece,
                        std::back_inserter(totals[has_one_total ? region_of(piece[0]) : nth++]));
            }
            std::vector<cells> parts;
            parts.reserve(totals.size());
            for (const auto& one : totals) parts.push_back(one.second);
            if (parts.size() > 1) out_.add(sudoku::equal_sums{parts});
        }
    }

    /// Each step along the line is the same.
    void read_sequences(const json& entry) {
        for (const cells& line : lines_in(field(entry, "lines"), 3)) {
            for (auto first = line.begin(); first + 2 != line.end(); ++first)
                out_.add(sudoku::cell_sum{0, cells{first, first + 3}, {1, -2, 1}});
        }
    }

    /// With n sets, any n cells in a row are from different ones.
    void read_lines_of_sets(const json& entry) {
        const digit_sets sets = sets_in(entry);
        if (sets.are(thirds())) return read_lines<sudoku::entropic_line>(entry);
        if (sets.are(remainders(sets.count)))
            return read_lines<sudoku::modular_line>(entry, sets.count);
        std::set<cells> pairs;
        for (const cells& line : lines_in(field(entry, "lines"), 1)) {
            for (auto later = line.begin(); later != line.end(); ++later) {
                if (std::ssize(sets.number_of) < side) out_.allow(*later, sets.members());
                for (int apart = 1; apart < sets.count && apart <= later - line.begin(); ++apart) {
                    pairs.insert({*(later - apart), *later});
                }
            }
        }
        out_.relate("Pair", {pairs.begin(), pairs.end()},
                    [&](int a, int b) { return sets.differ(a, b); });
    }

    /// Each 2x2 square has a digit of every set, or of four different ones.
    void read_global_sets(const json& entry) {
        const digit_sets sets = sets_in(entry);
        if (sets.are(thirds())) return out_.add(sudoku::global_entropy);
        if (side == 9 && sets.are(remainders(3))) return out_.add(sudoku::global_modular);
        std::vector<cells> squares;
        for (int corner = 0; corner < (side + 1) * (side + 1); ++corner) {
            if (const cells around = cells_at_corner(corner); around.size() == 4)
                squares.push_back(around);
        }
        if (sets.count >= 4)
            return out_.relate("PairX", squares, [&](int a, int b) { return sets.differ(a, b); });
        for (int set = 0; set < sets.count; ++set) {
            std::string pattern = ".*[";
            for (const int digit : sets.members(set)) pattern += std::to_string(digit);
            out_.match(pattern + "].*", squares);
        }
    }

    /// A bulb of several cells is a number in reading order.
    void read_arrows(const json& entry) {
        for (const json& one : list(field(entry, "bulbsWithArrows"))) {
            cells bulb = cells_in(field(one, "bulbCells"));
            std::ranges::sort(bulb);
            for (const cells& line : lines_in(field(one, "arrows"))) {
                expect(bulb.size() <= 3 && std::ranges::count(bulb, line[0]) > 0,
                       "a bulb of at most three cells, and arrows that start in it");
                out_.add_arrow(bulb, {line.begin() + 1, line.end()});
            }
        }
    }

    template <class Clue>
    void read_outside(const json& entry) {
        constexpr bool is_little_killer = std::same_as<Clue, sudoku::little_killer>;
        for (const json& clue : list(field(entry, "clues"))) {
            const std::optional<int> value = clue_of(clue);
            if (!value || (value == 0 && is_zero_empty_ && !std::same_as<Clue, sudoku::sandwich>)) {
                pass_over(clue);
                continue;
            }
            const cell at = place_in_frame(field(clue, "outerCell"));
            const bool may_slope = is_little_killer || std::same_as<Clue, sudoku::outside_x_sum>;
            if (const int slope = may_slope ? setting(clue, "diagonal", 0) : 0; slope != 0) {
                const cells line = diagonal_from(at, slope);
                is_little_killer ? out_.add_little_killer(*value, line)
                                 : add_diagonal_x_sum(*value, line);
            } else {
                expect(out_.is_beside_the_board(at) && !is_little_killer,
                       "a 'diagonal', or a clue that looks along a row or a column");
                out_.add_outside<Clue>(*value, at);
            }
        }
    }

    bool is_zero_empty_ = false;  // as in the first version

private:
    /// Sets of digits that do not overlap.
    struct digit_sets {
        int count = 0;
        std::map<int, int> number_of{};  // for each digit that is in one

        bool differ(int a, int b) const {
            return number_of.contains(a) && number_of.contains(b) &&
                   number_of.at(a) != number_of.at(b);
        }

        /// Of one set, or of all.
        std::vector<int> members(std::optional<int> set = std::nullopt) const {
            std::vector<int> found;
            for (const auto& [digit, own] : number_of) {
                if (own == set.value_or(own)) found.push_back(digit);
            }
            return found;
        }

        /// In any order.
        bool are(const digit_sets& other) const {
            return count == other.count && members() == other.members() &&
                   std::ranges::all_of(number_of, [&](const auto& one) {
                       return members(one.second) == other.members(other.number_of.at(one.first));
                   });
        }
    };

    /// Each number has the bit `1 << d` for a digit d.
    digit_sets sets_in(const json& entry) const {
        digit_sets sets;
        for (const json& value : list(field(entry, "groups"))) {
            const int bits = number(value, "sets of digits", 0, 1 << 10);
            for (int digit = 1; digit <= side; ++digit) {
                if ((bits >> digit & 1) == 0) continue;
                expect(sets.number_of.try_emplace(digit, sets.count).second,
                       "'groups' that do not overlap");
            }
            expect(!sets.members(sets.count++).empty(),
                   "a digit of the board in each of its 'groups'");
        }
        expect(sets.count > 0, "some 'groups'");
        return sets;
    }

    static digit_sets thirds() {
        digit_sets sets{3};
        for (int digit = 1; digit <= 9; ++digit) sets.number_of[digit] = (digit - 1) / 3;
        return sets;
    }

    digit_sets remainders(int modulus) const {
        digit_sets sets{modulus};
        for (int digit = 1; digit <= side; ++digit) sets.number_of[digit] = digit % modulus;
        return sets;
    }

    /// A slope of -1 falls to the right.
    cells diagonal_from(cell outside, int slope) const {
        expect(slope == 1 || slope == -1, "a 'diagonal' of 1 or -1");
        cells line = out_.seen_from(outside, {1, -slope});
        if (line.empty()) line = out_.seen_from(outside, {-1, slope});
        expect(!line.empty(), "a 'diagonal' that meets the board");
        return line;
    }

    /// The library's X-sum has no repeats, so here each X is an alternative.
    void add_diagonal_x_sum(int sum, const cells& line) {
        std::string choice = "Or";
        for (int count = 1; count <= std::ssize(line); ++count) {
            choice += ".And." + rule_collector::given(line[0], {count}) + ".Sum~" +
                      std::to_string(sum) +
                      rule_collector::arguments({line.begin(), line.begin() + count}) + ".End";
        }
        out_.spell(choice + ".End");
    }
};

}  // namespace sudoku_maker

#endif
