// From the keys of f-puzzles JSON to ISS items.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../fpuzzles.hpp"
#include "fields.hpp"
#include "link.hpp"

namespace {

constexpr std::string_view symbols = ".123456789ABCDEFG";

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

class converter : field_reader {
public:
    converter(const json& puzzle, bool with_progress)
        : puzzle_(puzzle), with_progress_(with_progress) {}

    converted_puzzle convert() {
        if (!puzzle_.is_object()) throw fpuzzles_error{"the f-puzzles JSON is not an object"};
        side = out_.side = number_in(start("size")).value_or(0);
        expect(side >= 1 && side <= 16, "a side from 1 to 16");
        out_.add("Shape~" + std::to_string(side) + 'x' + std::to_string(side));
        read_grid(start("grid"));
        for (const auto& entry : puzzle_.get_ref<const json::object_t&>())
            read_key(start(entry.first));
        read_negatives();
        if (!drawn_.empty())
            made_.notes.push_back("its drawings (" + drawn_ +
                                  ") may be rules, and were not checked");
        made_.items = out_.text;
        return made_;
    }

private:
    static constexpr int no_region = -1;

    const json& start(const std::string& name) {
        key = name;
        made_.keys.emplace_back(out_.text.size(), name);
        return field(puzzle_, name.c_str());
    }

    void note(const std::string& text) {
        if (std::ranges::find(made_.notes, text) == made_.notes.end()) made_.notes.push_back(text);
    }

    void read_key(const json& value) {
        static const std::map<std::string, std::string> flags{{"diagonal+", "Diagonal~1"},
                                                              {"diagonal-", "Diagonal~-1"},
                                                              {"antiknight", "AntiKnight"},
                                                              {"antiking", "AntiKing"}};
        if (const auto flag = flags.find(key); flag != flags.end()) {
            if (is_set(value)) out_.add(flag->second);
        } else if (const auto rule = rules().find(key); rule != rules().end()) {
            for (const json& entry : list(value)) (this->*rule->second)(entry);
        } else if (is_among(key, {"line", "circle", "rectangle", "text", "cage"})) {
            read_drawings(value);
        } else if (key == "disjointgroups") {
            if (is_set(value)) add_disjoint_groups();
        } else if (key == "title") {
            made_.title = text_in(value).value_or("");
        } else if (key == "ruleset") {
            if (!is_unused(value)) note("its rules in prose (ruleset) were not checked");
        } else if (key == "solution") {
            read_solution(value);
        } else if (!is_among(key, {"size", "grid", "nonconsecutive", "negative", "author",
                                   "fogofwar", "foglight", "successMessage", "highlightConflicts",
                                   "disabledlogic", "truecandidatesoptions"})) {
            throw fpuzzles_error{"the f-puzzles key '" + key.substr(0, 60) +
                                 "' is unknown, so this puzzle cannot be checked"};
        }
    }

    using entry_reader = void (converter::*)(const json&);

    static const std::map<std::string, entry_reader>& rules() {
        static const std::map<std::string, entry_reader> readers{
            {"killercage", &converter::read_cage},
            {"extraregion", &converter::read_set},
            {"columnindexer", &converter::read_set},
            {"rowindexer", &converter::read_set},
            {"boxindexer", &converter::read_box_indexer},
            {"thermometer", &converter::read_lines},
            {"palindrome", &converter::read_lines},
            {"betweenline", &converter::read_lines},
            {"renban", &converter::read_lines},
            {"modularline", &converter::read_lines},
            {"doublearrow", &converter::read_lines},
            {"zipperline", &converter::read_lines},
            {"whispers", &converter::read_whispers},
            {"lockout", &converter::read_lockout},
            {"regionsumline", &converter::read_region_sums},
            {"entropicline", &converter::read_entropic_lines},
            {"nabner", &converter::read_nabner},
            {"slowthermometer", &converter::read_slow_thermo},
            {"arrow", &converter::read_arrow},
            {"difference", &converter::read_dot},
            {"ratio", &converter::read_dot},
            {"xv", &converter::read_xv},
            {"sum", &converter::read_sum},
            {"odd", &converter::read_parity},
            {"even", &converter::read_parity},
            {"maximum", &converter::read_extreme},
            {"minimum", &converter::read_extreme},
            {"clone", &converter::read_clone},
            {"quadruple", &converter::read_quadruple},
            {"littlekillersum", &converter::read_little_killer},
            {"sandwichsum", &converter::read_outside},
            {"xsum", &converter::read_outside},
            {"skyscraper", &converter::read_outside},
        };
        return readers;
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

    /// Those that only repeat a rule, or carry settings, are passed over.
    void read_drawings(const json& drawings) {
        const auto may_be_a_rule = [&](const json& entry) {
            const std::string value = text_in(field(entry, "value")).value_or("");
            const bool is_setting =
                key == "cage" && !value.starts_with("rule") &&
                (value.find(':') != std::string::npos || is_among(value, {"FOW", "FOGLIGHT"}));
            return !is_setting && is_unused(field(entry, "fromConstraint")) &&
                   is_unused(field(entry, "isNewConstraint")) &&
                   is_unused(field(entry, "fromRangskSolver"));
        };
        if (std::ranges::any_of(list(drawings), may_be_a_rule))
            drawn_ += (drawn_.empty() ? "" : ", ") + key;
    }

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
        const auto third_of = [&](int digit) {
            return digit <= (side + 1) / 3 ? 0 : digit <= side - (side + 1) / 3 ? 1 : 2;
        };
        std::vector<cells> runs;
        for (const cells& line : lines_of(entry)) {
            if (side == 9) out_.add("Entropic", line);
            for (std::size_t nth = 1; side != 9 && nth < line.size(); ++nth) {
                runs.push_back({line[nth - 1], line[nth]});
                if (nth > 1) runs.push_back({line[nth - 2], line[nth]});
            }
        }
        out_.relate("Pair", runs, [&](int a, int b) { return third_of(a) != third_of(b); });
    }

    void read_nabner(const json& entry) {
        std::vector<cells> lines = lines_of(entry);
        for (cells& line : lines) {
            const std::set<cell> each_once(line.begin(), line.end());
            line.assign(each_once.begin(), each_once.end());
        }
        out_.relate("PairX", lines, [](int a, int b) { return std::abs(a - b) > 1; });
    }

    void read_slow_thermo(const json& entry) {
        out_.relate("Pair", lines_of(entry), [](int a, int b) { return a <= b; });
    }

    /// ISS sorts a pill's cells, so a bulb that is read in another order becomes a sum.
    void read_arrow(const json& entry) {
        const cells bulb = cells_of(entry);
        expect(bulb.size() <= 3, "a bulb of at most three cells");
        const bool is_pill = std::ranges::adjacent_find(bulb, [](cell one, cell next) {
                                 return next < one || !share_an_edge(one, next);
                             }) == bulb.end();
        for (cells line : lines_of(entry)) {
            line.erase(line.begin());
            std::string sum = bulb.size() == 3 ? "Sum~0_=_-100_-10_-1" : "Sum~0_=_-10_-1";
            for (std::size_t nth = 0; nth < line.size(); ++nth) sum += "_1";
            line.insert(line.begin(), bulb.begin(), bulb.end());
            out_.add(bulb.size() == 1 ? "Arrow"
                     : is_pill        ? "PillArrow~" + std::to_string(bulb.size())
                                      : sum,
                     line);
        }
    }

    void read_dot(const json& entry) {
        const bool is_ratio = key == "ratio";
        const int usual = is_ratio ? 2 : 1;
        const cells pair = pair_of(entry);
        const std::optional<int> clue = clue_of(entry, usual);
        dotted_.insert(std::minmax(pair[0], pair[1]));
        if (clue && is_ratio) ratios_.insert(*clue);
        if (clue == usual && share_an_edge(pair[0], pair[1]))
            return out_.add(is_ratio ? "BlackDot" : "WhiteDot", pair);
        has_other_dots_ = true;
        if (clue)
            out_.relate("Pair", {pair}, [is_ratio, n = *clue](int a, int b) {
                return is_ratio ? a == n * b || b == n * a : std::abs(a - b) == n;
            });
    }

    void read_xv(const json& entry) {
        const cells pair = pair_of(entry);
        if (is_unused(field(entry, "value"))) return;
        const std::string letter = text_in(field(entry, "value")).value_or("");
        expect(is_among(letter, {"X", "x", "V", "v"}), "X or V for a value");
        const bool is_x = is_among(letter, {"X", "x"});
        out_.add(share_an_edge(pair[0], pair[1]) ? (is_x ? "X" : "V") : (is_x ? "Sum~10" : "Sum~5"),
                 pair);
    }

    void read_sum(const json& entry) {
        if (const std::optional<int> sum = clue_of(entry)) out_.add("Sum", *sum, pair_of(entry));
    }

    void read_negatives() {
        const bool bans_neighbours = is_set(start("nonconsecutive"));
        bool bans_ratios = false;
        for (const json& entry : list(start("negative"))) {
            const std::string name = text_in(entry).value_or("");
            expect(name == "ratio" || name == "xv",
                   "ratio or xv, not '" + name.substr(0, 60) + "', which is unknown");
            if (name == "xv") out_.add("StrictXV");
            bans_ratios = bans_ratios || name == "ratio";
        }
        if (bans_neighbours && bans_ratios && !has_other_dots_) return out_.add("StrictKropki");
        if (bans_neighbours && !bans_ratios && dotted_.empty()) return out_.add("AntiConsecutive");
        if (!bans_neighbours && !bans_ratios) return;
        if (ratios_.empty()) ratios_.insert(2);
        out_.relate("Pair", edges_with_no_dot(), [&](int a, int b) {
            const auto [low, high] = std::minmax(a, b);
            return !(bans_neighbours && high - low == 1) &&
                   !(bans_ratios && high % low == 0 && ratios_.contains(high / low));
        });
    }

    std::vector<cells> edges_with_no_dot() const {
        std::vector<cells> edges;
        for (const auto& [at, region] : regions_) {
            for (const cell next : {cell{at.row, at.column + 1}, cell{at.row + 1, at.column}}) {
                if (is_on_board(next) && !dotted_.contains({at, next})) edges.push_back({at, next});
            }
        }
        return edges;
    }

    void read_parity(const json& entry) {
        std::vector<int> allowed;
        for (int digit = key == "odd" ? 1 : 2; digit <= side; digit += 2) allowed.push_back(digit);
        out_.allow(one_cell(field(entry, "cell")), allowed);
    }

    void read_extreme(const json& entry) {
        std::set<cell>& alike = extremes_[key];
        if (alike.empty()) {
            for (const json& other : list(field(puzzle_, key.c_str())))
                alike.insert(one_cell(field(other, "cell")));
        }
        const cell at = one_cell(field(entry, "cell"));
        for (const cell step : cells{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const cell next{at.row + step.row, at.column + step.column};
            if (is_on_board(next) && !alike.contains(next))
                out_.add("GreaterThan", key == "maximum" ? cells{at, next} : cells{next, at});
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
        if (!sum) return;
        const std::string direction = text_in(field(entry, "direction")).value_or("");
        expect(is_among(direction, {"UL", "UR", "DL", "DR"}), "a direction: UL, UR, DL or DR");
        const cell step{direction[0] == 'U' ? -1 : 1, direction[1] == 'L' ? -1 : 1};
        const cell outside = place(field(entry, "cell"));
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
        if (!clue) return;
        const cell at = place(field(entry, "cell"));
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

    const json& puzzle_;
    bool with_progress_;
    converted_puzzle made_;
    item_writer out_;
    std::map<cell, int> regions_;
    bool has_boxes_ = false;
    std::set<std::pair<cell, cell>> dotted_;
    std::set<int> ratios_;
    bool has_other_dots_ = false;  // than white and black ones on an edge
    std::map<std::string, std::set<cell>> extremes_;
    std::set<cell> corners_;  // that have a Quad
    std::string drawn_;       // the keys of drawings that may be rules
};

}  // namespace

converted_puzzle convert_fpuzzles(std::string_view text, bool with_progress) {
    if (text.size() > longest_puzzle)
        throw fpuzzles_error{"the f-puzzles text is past the limit of 1 MiB"};
    const json puzzle = read_json(text.starts_with('{') ? std::string{text} : json_in(text));
    return converter{puzzle, with_progress}.convert();
}
