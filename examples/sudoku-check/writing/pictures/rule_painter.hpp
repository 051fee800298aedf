#ifndef SUDOKU_CHECK_PICTURES_RULE_PAINTER_HPP
#define SUDOKU_CHECK_PICTURES_RULE_PAINTER_HPP

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pen.hpp"
#include "picture.hpp"

// Each rule as setters draw it, from its `rule_info` alone.

enum class figure : std::uint8_t {
    // clang-format off
    plain, line, thermometer, arrow, pill_arrow, two_circles, two_diamonds,  // along the cells
    cage, region, shading, windows, circles, squares, pencil_marks,          // on them
    dot, letter, chevron, quadruple,                                         // between them
    outside, main_diagonal, anti_diagonal,
    // clang-format on
};

struct look {
    figure shape = figure::plain;
    std::string_view colour{};   // empty for the next that is spare
    bool is_well_known = false;  // so it needs no legend
};

inline look look_of(std::string_view rule) {
    static const std::map<std::string_view, look> looks{
        {"thermo", {figure::thermometer, "#c4c4c4", true}},
        {"slow thermo", {figure::thermometer, "#e0d0a8"}},
        {"arrow", {figure::arrow, "#808080", true}},
        {"pill arrow", {figure::pill_arrow, "#808080", true}},
        {"double arrow", {figure::two_circles, "#b5651d"}},
        {"between line", {figure::two_circles, "#909090"}},
        {"lockout line", {figure::two_diamonds, "#4a7fd4"}},
        {"whisper", {figure::line, "#67e067"}},
        {"renban", {figure::line, "#ee9af0"}},
        {"palindrome", {figure::line, "#c4c4c4"}},
        {"region-sum line", {figure::line, "#6cc8ff"}},
        {"entropic line", {figure::line, "#ffc5a0"}},
        {"modular line", {figure::line, "#55c4b8"}},
        {"zipper", {figure::line, "#bfb0f0"}},
        {"nabner", {figure::line, "#f0d060"}},
        {"cage", {figure::cage, "#000000", true}},
        {"group", {figure::cage}},
        {"lunchbox", {figure::cage}},
        {"rellik cage", {figure::cage}},
        {"equality cage", {figure::cage}},
        {"sum", {figure::cage}},
        {"equal sums", {figure::cage}},
        {"same digits", {figure::cage}},
        {"digit clue", {figure::cage}},
        {"exact digit clue", {figure::cage}},
        {"look-and-say", {figure::cage}},
        {"Or", {figure::cage}},
        {"region", {figure::region, "#3060c0"}},
        {"column indexer", {figure::shading, "#f0a860"}},
        {"row indexer", {figure::shading, "#70b0f0"}},
        {"box indexer", {figure::shading, "#80d090"}},
        {"clone", {figure::shading, "#c0a0e0"}},
        {"fortress", {figure::shading, "#707070"}},
        {"low fortress", {figure::shading, "#60c8c8"}},
        {"windoku", {figure::windows, "#b0b0b0"}},
        {"counting circles", {figure::circles, "#a8d0f0"}},
        {"odd", {figure::circles, "#cfcfcf", true}},
        {"even", {figure::squares, "#cfcfcf", true}},
        {"one-of", {figure::pencil_marks, "#505050"}},
        {"white dot", {figure::dot, "#ffffff", true}},
        {"black dot", {figure::dot, "#000000", true}},
        {"X", {figure::letter, "#000000", true}},
        {"V", {figure::letter, "#000000", true}},
        {"greater-than", {figure::chevron, "#000000", true}},
        {"quadruple", {figure::quadruple, "#ffffff", true}},
        {"little killer", {figure::outside, "#000000", true}},
        {"sandwich", {figure::outside, "#404040"}},
        {"X-sum", {figure::outside, "#1f5fbf"}},
        {"skyscraper", {figure::outside, "#1e8040"}},
        {"hidden skyscraper", {figure::outside, "#a05a00"}},
        {"numbered room", {figure::outside, "#9030a0"}},
        {"main diagonal", {figure::main_diagonal, "#34bbe6", true}},
        {"anti-diagonal", {figure::anti_diagonal, "#34bbe6", true}},
    };
    const auto found = looks.find(rule);
    return found != looks.end() ? found->second : look{};
}

/// A few symbols in the middle of a cell, in even rows of at most five.
inline void write_small(pen& layer, point centre, const std::string& symbols,
                        std::string_view colour) {
    const std::size_t rows = (symbols.size() + 4) / 5;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t length = (symbols.size() + rows - 1) / rows;
        const double down = 11 * (static_cast<double>(row) - static_cast<double>(rows - 1) / 2);
        layer.text(centre + point{0, down}, 12, symbols.substr(length * row, length), fill(colour));
    }
}

class rule_painter {
public:
    /// A line of the legend. A rule about the whole board may have no colour.
    struct key {
        std::string label;
        std::string_view colour;
    };

    // From the bottom up. The lines of the grid lie below the last.
    pen ground;
    pen bands;
    pen threads;
    pen clues;
    std::vector<key> legend;
    double margin = 0;  // that the clues outside need

    explicit rule_painter(const picture& shown) : shown_(shown) {
        for (const sudoku::rule_info& one : shown.rules) paint(one);
    }

private:
    static bool is_a_path(const sudoku::cell_list& cells) {
        const auto are_apart = [](sudoku::cell one, sudoku::cell next) {
            return std::abs(one.row - next.row) > 1 || std::abs(one.column - next.column) > 1;
        };
        return cells.size() > 1 && std::ranges::adjacent_find(cells, are_apart) == cells.end();
    }

    static std::string digits_of(const sudoku::rule_info& one) {
        std::string symbols;
        for (const int digit : one.digits()) symbols += digit == 0 ? '0' : sudoku::to_symbol(digit);
        return symbols;
    }

    /// Lines of one name with different numbers get different colours.
    std::string_view colour_for(const sudoku::rule_info& one, look usual) {
        constexpr std::string_view spare[] = {"#d96c00", "#2a9d8f", "#9b5de5", "#d6408b",
                                              "#6a994e", "#3a86ff", "#a47148", "#b0a000"};
        if (usual.is_well_known) return usual.colour;
        const bool is_numbered = one.has_number() && (usual.shape <= figure::line ||
                                                      usual.shape == figure::two_diamonds);
        const std::string label =
            std::string{one.name()} + (is_numbered ? ' ' + std::to_string(one.number()) : "");
        if (const auto known = std::ranges::find(legend, label, &key::label); known != legend.end())
            return known->colour;

        // Green is for the German whisper.
        const bool is_usual = one.name() == "whisper" ? one.number() == (shown_.side + 1) / 2
                                                      : names_.insert(one.name()).second;
        const bool is_drawn = !one.cells().empty() || usual.shape != figure::plain;
        if (is_drawn && (usual.colour.empty() || !is_usual))
            usual.colour = spare[spares_taken_++ % std::size(spare)];
        legend.push_back({label, usual.colour});
        return usual.colour;
    }

    void paint(const sudoku::rule_info& one) {
        const look usual = look_of(one.name());
        colour_ = colour_for(one, usual);
        points_.clear();
        std::ranges::transform(one.cells(), std::back_inserter(points_), centre_of);
        if (points_.empty()) return paint_each_grid(usual.shape);
        const bool is_loose =
            usual.shape <= figure::line ? !is_a_path(one.cells()) : points_.size() == 1;
        switch (is_loose && usual.shape < figure::cage ? figure::cage : usual.shape) {
            case figure::plain:
                threads.circle(points_[0], 5, fill(colour_));  // its order may matter
                return threads.line(points_, stroke(colour_, 3));
            case figure::line:
                return bands.line(points_, stroke(colour_, 12) + attribute("opacity", 0.85));
            case figure::thermometer:
                bands.line(points_, stroke(colour_, 13));
                return bands.circle(points_[0], 18, fill(colour_));
            case figure::arrow: return paint_arrow(1);
            case figure::pill_arrow: return paint_arrow(one.number());
            case figure::two_circles:
            case figure::two_diamonds: return paint_ends(usual.shape == figure::two_diamonds);
            case figure::cage: return paint_cage(one);
            case figure::region:
                return clues.outline({one.cells().begin(), one.cells().end()}, 3,
                                     stroke(colour_, 2));
            case figure::shading: return shade({one.cells().begin(), one.cells().end()});
            case figure::circles:
            case figure::squares:
            case figure::pencil_marks: return paint_each_cell(one, usual.shape);
            case figure::outside: return paint_outside(one);
            default: return paint_between(one, usual.shape);
        }
    }

    void paint_each_grid(figure shape) {
        const double size = shown_.side * cell_size;
        for (const sudoku::cell first : shown_.corners) {
            const point corner = corner_of(first);
            if (shape == figure::main_diagonal)
                threads.line({corner, corner + point{size, size}}, stroke(colour_, 2));
            if (shape == figure::anti_diagonal)
                threads.line({corner + point{size, 0}, corner + point{0, size}},
                             stroke(colour_, 2));
            if (shape == figure::windows) shade(windows_from(first));
        }
    }

    /// Boxes that lie one cell apart, and one cell from the edge.
    std::set<sudoku::cell> windows_from(sudoku::cell corner) const {
        const auto boxes = sudoku::sized(shown_.side);
        int width = 1;
        while (width < shown_.side && boxes.region_of({0, width}) == 0) ++width;
        const auto is_inside = [&](int place, int size) {
            return place % (size + 1) != 0 && (place / (size + 1) + 1) * (size + 1) < shown_.side;
        };
        std::set<sudoku::cell> cells;
        for (int index = 0; index < shown_.side * shown_.side; ++index) {
            const sudoku::cell at{index / shown_.side, index % shown_.side};
            if (is_inside(at.row, shown_.side / width) && is_inside(at.column, width)) {
                cells.insert({corner.row + at.row, corner.column + at.column});
            }
        }
        return cells;
    }

    void shade(const std::set<sudoku::cell>& cells) {
        ground.outline(cells, 0, fill(colour_) + attribute("opacity", 0.35));
    }

    void add_arrowhead(pen& layer, point tip, point heading, double size) const {
        const point back = tip - heading * size;
        layer.line(
            {back + heading.turned() * (0.7 * size), tip, back - heading.turned() * (0.7 * size)},
            stroke(colour_, 2));
    }

    /// The shaft starts at the nearest cell of the bulb.
    void paint_arrow(int bulb_size) {
        const std::vector<point> bulb(points_.begin(), points_.begin() + bulb_size);
        std::vector<point> shaft(points_.begin() + bulb_size - 1, points_.end());
        shaft[0] = std::ranges::min(
            bulb, {}, [&](point at) { return std::hypot(at.x - shaft[1].x, at.y - shaft[1].y); });
        const point heading = (shaft.back() - shaft[shaft.size() - 2]).direction();
        shaft[0] = shaft[0] + (shaft[1] - shaft[0]).direction() * 19;
        shaft.back() = shaft.back() + heading * 6;
        threads.line(shaft, stroke(colour_, 2));
        add_arrowhead(threads, shaft.back(), heading, 10);
        if (bulb_size == 1) return threads.circle(bulb[0], 19, stroke(colour_, 2));
        ground.line(bulb, stroke(colour_, 40));
        ground.line(bulb, stroke("#ffffff", 36));
    }

    void paint_ends(bool are_diamonds) {
        const std::vector<point> ends{points_.front(), points_.back()};
        points_.front() = ends[0] + (points_[1] - ends[0]).direction() * 19;
        points_.back() = ends[1] + (points_[points_.size() - 2] - ends[1]).direction() * 19;
        threads.line(points_, stroke(colour_, 4));
        for (const point at : ends) {
            if (!are_diamonds) threads.circle(at, 19, stroke(colour_, 2));
            if (are_diamonds) {
                threads.polygon(
                    {at + point{22, 0}, at + point{0, 22}, at - point{22, 0}, at - point{0, 22}},
                    stroke(colour_, 2));
            }
        }
    }

    /// One that overlaps others lies further in, and its label further along.
    void paint_cage(const sudoku::rule_info& one) {
        const std::set<sudoku::cell> cells(one.cells().begin(), one.cells().end());
        int depth = 0;
        for (const sudoku::cell at : cells) depth = std::max(depth, cages_in_[at]++);
        clues.outline(cells, 4 + 2.5 * (depth % 4),
                      stroke(colour_, 1) + attribute("stroke-dasharray", "4 3"));

        const std::string label = one.has_number() ? std::to_string(one.number()) : digits_of(one);
        if (label.empty()) return;
        double& taken = label_widths_[*cells.begin()];
        const point start = corner_of(*cells.begin()) + point{2.5 + taken, 2.5};
        const double width = 7 * static_cast<double>(label.size()) + 2;
        clues.polygon(
            {start, start + point{width, 0}, start + point{width, 11}, start + point{0, 11}},
            fill("#ffffff") + attribute("opacity", 0.85));
        clues.text(start + point{width / 2, 6}, 11, label, fill(colour_));
        taken += width + 1;
    }

    void paint_each_cell(const sudoku::rule_info& one, figure shape) {
        for (const sudoku::cell at : one.cells()) {
            if (shape == figure::circles) ground.circle(centre_of(at), 17, fill(colour_));
            if (shape == figure::squares) ground.outline({at}, 8, fill(colour_));
            if (shape == figure::pencil_marks && shown_.squares.at(at).symbol == '.' &&
                !shown_.open.contains(at)) {
                write_small(clues, centre_of(at), digits_of(one), colour_);
            }
        }
    }

    void paint_between(const sudoku::rule_info& one, figure shape) {
        point middle{0, 0};
        for (const point at : points_)
            middle = middle + at * (1 / static_cast<double>(points_.size()));
        if (shape == figure::dot) {
            clues.circle(middle, one.has_number() ? 8 : 6, fill(colour_) + stroke("#000000", 1.2));
            if (one.has_number())
                clues.text(middle, 11, std::to_string(one.number()),
                           fill(one.name() == "white dot" ? "#000000" : "#ffffff"));
            return;
        }
        if (shape == figure::quadruple) {
            const std::string digits = digits_of(one);
            const std::size_t upper = digits.size() > 2 ? (digits.size() + 1) / 2 : digits.size();
            clues.circle(middle, 15, fill(colour_) + stroke("#000000", 1.2));
            clues.text(middle - point{0, upper < digits.size() ? 5.5 : 0}, 11,
                       digits.substr(0, upper), fill("#000000"));
            if (upper < digits.size())
                clues.text(middle + point{0, 5.5}, 11, digits.substr(upper), fill("#000000"));
            return;
        }
        clues.circle(middle, 7.5, fill("#ffffff"));
        if (shape == figure::letter) return clues.text(middle, 15, one.name(), fill(colour_));
        const point heading = (points_[1] - points_[0]).direction();
        add_arrowhead(clues, middle + heading * 3.5, heading, 7);
    }

    /// A second clue in one place stands further out. A diagonal's has an arrow.
    void paint_outside(const sudoku::rule_info& one) {
        const point step = points_.size() > 1 ? points_[1] - points_[0] : point{0, cell_size};
        const bool is_diagonal = step.x != 0 && step.y != 0;
        const int before = is_diagonal ? 0 : clues_beside_[{one.cells()[0], one.cells()[1]}]++;
        const point at = points_[0] - step * (is_diagonal ? 0.92 : 0.88 + 0.55 * before);
        clues.text(at, is_diagonal ? 14 : 19, std::to_string(one.number()), fill(colour_));
        margin = std::max(margin, cell_size * (0.8 + 0.55 * before));
        if (!is_diagonal) return;
        const point tip = points_[0] - step * 0.56;
        clues.line({points_[0] - step * 0.74, tip}, stroke(colour_, 2));
        add_arrowhead(clues, tip, step.direction(), 5);
    }

    const picture& shown_;
    std::string_view colour_;    // of the rule in hand
    std::vector<point> points_;  // the centres of its cells
    std::set<std::string_view> names_;
    std::size_t spares_taken_ = 0;
    std::map<sudoku::cell, int> cages_in_;
    std::map<sudoku::cell, double> label_widths_;
    std::map<std::pair<sudoku::cell, sudoku::cell>, int> clues_beside_;
};

#endif
