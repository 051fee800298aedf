#ifndef SUDOKU_CHECK_PICTURES_PEN_HPP
#define SUDOKU_CHECK_PICTURES_PEN_HPP

#include <sudoku/validate.hpp>

#include <cmath>
#include <iomanip>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../escape.hpp"

// The shapes of SVG, in pixels from a board's top left corner.

inline constexpr double cell_size = 48;

struct point {
    double x;
    double y;

    point operator+(point other) const { return {x + other.x, y + other.y}; }
    point operator-(point other) const { return {x - other.x, y - other.y}; }
    point operator*(double factor) const { return {x * factor, y * factor}; }

    /// A quarter turn clockwise.
    point turned() const { return {-y, x}; }
    /// Of length 1.
    point direction() const {
        return x == 0 && y == 0 ? point{1, 0} : *this * (1 / std::hypot(x, y));
    }
};

inline point corner_of(sudoku::cell at) { return {at.column * cell_size, at.row * cell_size}; }
inline point centre_of(sudoku::cell at) {
    return corner_of(at) + point{cell_size, cell_size} * 0.5;
}

/// A hundredth of a pixel is fine enough, and is the same on every machine.
inline std::string in_pixels(double length) {
    return (std::ostringstream{} << std::setprecision(12) << std::round(length * 100) / 100 + 0.0)
        .str();
}

inline std::string attribute(std::string_view name, std::string_view value) {
    return std::string{" "}.append(name).append("=\"").append(value).append("\"");
}
inline std::string attribute(std::string_view name, double length) {
    return attribute(name, in_pixels(length));
}

inline std::string fill(std::string_view colour) { return attribute("fill", colour); }
inline std::string stroke(std::string_view colour, double width) {
    return attribute("stroke", colour) + attribute("stroke-width", width);
}

/// Any bytes as the text of an element.
inline std::string as_xml(std::string_view text) {
    const std::string safe = escaped(text, false);
    std::string xml;
    for (std::string_view rest = safe; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with("\uFFFE") || rest.starts_with("\uFFFF")) {  // XML has neither
            xml += "\uFFFD";
            rest.remove_prefix(2);
        } else if (rest[0] == '<' || rest[0] == '>' || rest[0] == '&') {
            xml += rest[0] == '<' ? "&lt;" : rest[0] == '>' ? "&gt;" : "&amp;";
        } else {
            xml += rest[0];
        }
    }
    return xml;
}

/// Writes one layer of a picture. A shape has no fill unless its style gives one.
class pen {
public:
    std::string svg;

    void line(const std::vector<point>& points, const std::string& style) {
        path(steps_through(points), style);
    }
    void polygon(const std::vector<point>& points, const std::string& style) {
        path(steps_through(points) + 'Z', style);
    }

    void circle(point centre, double radius, const std::string& style) {
        svg += "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y) +
               attribute("r", radius) + style + "/>\n";
    }

    /// The text's middle is at the height of `at`.
    void text(point at, double size, std::string_view words, const std::string& style) {
        svg += "<text" + attribute("x", at.x) + attribute("y", at.y + 0.36 * size) +
               attribute("font-size", size) + style + '>' + as_xml(words) + "</text>\n";
    }

    /// The border of some cells, moved inwards by `inset`.
    void outline(const std::set<sudoku::cell>& cells, double inset, const std::string& style) {
        std::set<std::pair<sudoku::cell, int>> edges;
        for (const sudoku::cell at : cells) {
            for (int heading = 0; heading < 4; ++heading) {
                if (!cells.contains(step(at, heading + 3))) edges.emplace(at, heading);
            }
        }
        std::string steps;
        while (!edges.empty()) steps += steps_through(take_loop(cells, edges, inset)) + 'Z';
        path(steps, style);
    }

private:
    /// The headings are right, down, left and up.
    static sudoku::cell step(sudoku::cell at, int heading) {
        constexpr int across[] = {1, 0, -1, 0};
        return {at.row + across[(heading + 3) % 4], at.column + across[heading % 4]};
    }

    /// Walks clockwise along the cells' edges, with the outside on its left, and gives the turns.
    static std::vector<point> take_loop(const std::set<sudoku::cell>& cells,
                                        std::set<std::pair<sudoku::cell, int>>& edges,
                                        double inset) {
        std::vector<point> turns;
        for (auto [at, heading] = *edges.begin(); edges.erase({at, heading}) != 0;) {
            const sudoku::cell ahead = step(at, heading);
            const point forward = (centre_of(ahead) - centre_of(at)).direction();
            const point on_edge = centre_of(at) - forward.turned() * (cell_size / 2 - inset);
            if (!cells.contains(ahead)) {
                turns.push_back(on_edge + forward * (cell_size / 2 - inset));
                heading = (heading + 1) % 4;
            } else if (cells.contains(step(ahead, heading + 3))) {
                turns.push_back(on_edge + forward * (cell_size / 2 + inset));
                heading = (heading + 3) % 4;
                at = step(ahead, heading);
            } else {
                at = ahead;
            }
        }
        return turns;
    }

    static std::string steps_through(const std::vector<point>& points) {
        std::string steps;
        for (const point at : points)
            steps += (steps.empty() ? 'M' : 'L') + in_pixels(at.x) + ' ' + in_pixels(at.y);
        return steps;
    }

    void path(const std::string& steps, const std::string& style) {
        svg += "<path" + attribute("d", steps) + style + "/>\n";
    }
};

#endif
