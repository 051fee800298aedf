// Lays out pictures: each is a title, a board, a legend and the sentences about it.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "pen.hpp"
#include "picture.hpp"
#include "rule_painter.hpp"

namespace {

constexpr double padding = 16;
constexpr double line_height = 19;
constexpr double letter_width = 7.6;  // on average, with room for a wide font
constexpr double least_text_width = 300;
constexpr double largest_extent = 32'000;  // librsvg opens no more than 32,767 pixels

std::set<sudoku::cell> cells_where(const picture& shown, const auto& is_wanted) {
    std::set<sudoku::cell> cells;
    for (const auto& [at, square] : shown.squares) {
        if (is_wanted(at)) cells.insert(at);
    }
    return cells;
}

pen paint_marks(const picture& shown) {
    pen marks;
    const auto shade = [&](const char* colour, const auto& is_wanted) {
        if (const auto cells = cells_where(shown, is_wanted); !cells.empty()) {
            marks.outline(cells, 0,
                          attribute("class", "marked") + fill(colour) + attribute("opacity", 0.35));
        }
    };
    shade(shown.is_sound ? "#70c8a0" : "#ffd040",
          [&](sudoku::cell at) { return shown.marked.contains(at) && !shown.named.contains(at); });
    shade("#ff4030", [&](sudoku::cell at) { return shown.named.contains(at); });
    return marks;
}

pen paint_grid(const picture& shown) {
    pen grid;
    std::map<int, std::set<sudoku::cell>> regions;
    for (const auto& [at, square] : shown.squares) regions[square.region].insert(at);
    const double size = shown.side * cell_size;
    for (const sudoku::cell first : shown.corners) {
        const point corner = corner_of(first);
        for (int nth = 1; nth < shown.side; ++nth) {
            const double far = nth * cell_size;
            grid.line({corner + point{far, 0}, corner + point{far, size}}, stroke("#808080", 0.8));
            grid.line({corner + point{0, far}, corner + point{size, far}}, stroke("#808080", 0.8));
        }
    }
    for (const auto& one : regions) grid.outline(one.second, 0, stroke("#000000", 2.6));
    return grid;
}

pen paint_digits(const picture& shown) {
    pen digits;
    for (const auto& [at, square] : shown.squares) {
        if (square.symbol == '.') continue;
        digits.text(centre_of(at), 29, {&square.symbol, 1},
                    fill(square.is_given ? "#000000" : "#1d5fd0"));
    }
    for (const auto& [at, symbols] : shown.open)
        write_small(digits, centre_of(at), symbols, "#b03020");
    return digits;
}

/// Lines of text from the left, one below another.
class paragraphs {
public:
    pen layer;
    double height = 0;

    explicit paragraphs(double width) : width_(width) {}

    /// It breaks at spaces, so a long word runs over.
    void add(std::string_view text, const std::string& style) {
        if (text.empty()) return;
        const auto most = static_cast<std::size_t>(width_ / letter_width);
        layer.svg += "<text" + attribute("font-size", 14) + style + '>';
        while (!text.empty()) {
            const std::size_t space =
                text.find(' ') < most ? text.rfind(' ', most) : text.find(' ');
            const std::size_t end =
                text.size() <= most || space == std::string_view::npos ? text.size() : space + 1;
            height += line_height;
            layer.svg += "<tspan" + attribute("x", 0.0) + attribute("y", height - 4) + '>' +
                         as_xml(text.substr(0, end)) + "</tspan>";
            text.remove_prefix(end);
        }
        layer.svg += "</text>\n";
    }

    void add(const std::vector<rule_painter::key>& legend) {
        double left = 0;
        for (const auto& [label, colour] : legend) {
            const double swatch = colour.empty() ? 0 : 16;
            const double width = swatch + 7 * static_cast<double>(label.size());
            if (left > 0 && left + width > width_) {
                height += line_height;
                left = 0;
            }
            const point start{left, height + line_height / 2};
            if (!colour.empty())
                layer.circle(start + point{6, 0}, 5.5, fill(colour) + stroke("#404040", 0.6));
            layer.text(start + point{swatch, 0}, 12, label, fill("#404040"));
            left += width + 12;
        }
        if (!legend.empty()) height += line_height + 4;
    }

private:
    double width_;
};

std::string moved_to(point at, const std::string& svg, const std::string& style = "") {
    return "<g" +
           attribute("transform", "translate(" + in_pixels(at.x) + ' ' + in_pixels(at.y) + ')') +
           style + ">\n" + svg + "</g>\n";
}

gallery::panel panel_of(const picture& shown, bool is_alone) {
    const std::string& title = shown.title.empty() && !is_alone ? shown.place : shown.title;
    const rule_painter rules{shown};
    const point board =
        corner_of({shown.rows, shown.columns}) + point{rules.margin, rules.margin} * 2;
    const double width = std::max(board.x, least_text_width);

    paragraphs above{width * 0.9};
    above.add(title, fill("#000000") + attribute("font-weight", "bold"));
    paragraphs below{width};
    below.add(rules.legend);
    for (const std::string& sentence : shown.sentences)
        below.add(sentence, fill(shown.is_sound ? "#206040" : "#a02010"));
    for (const std::string& note : shown.notes) below.add("note: " + note, fill("#606060"));

    const double top = padding + above.height + (title.empty() ? 0 : 6);
    const std::string layers = rules.ground.svg + paint_marks(shown).svg + rules.bands.svg +
                               rules.threads.svg + paint_grid(shown).svg + rules.clues.svg +
                               paint_digits(shown).svg;
    return {moved_to({padding, padding}, above.layer.svg) +
                moved_to({padding + rules.margin + (width - board.x) / 2, top + rules.margin},
                         layers, attribute("text-anchor", "middle")) +
                moved_to({padding, top + board.y + 8}, below.layer.svg),
            width + 2 * padding, top + board.y + 8 + below.height + padding};
}

}  // namespace

void gallery::add(picture shown) {
    if (first_ && panels_.size() == 1) panels_[0] = panel_of(*first_, false);
    panels_.emplace_back(panel_of(shown, panels_.empty())).svg.shrink_to_fit();
    if (!first_) first_ = std::move(shown);
}

void gallery::write(std::ostream& out) {
    const auto in_a_row =
        static_cast<std::size_t>(std::max(3.0, std::ceil(std::sqrt(panels_.size()))));
    std::vector<point> corners;
    point next{0, 0};
    point size{1, 1};
    for (const panel& one : panels_) {
        if (!corners.empty() && corners.size() % in_a_row == 0) next = {0, size.y};
        corners.push_back(next);
        next.x += one.width;
        size = {std::max(size.x, next.x), std::max(size.y, next.y + one.height)};
    }
    const auto extent = [](point of) {
        return attribute("width", of.x) + attribute("height", of.y);
    };
    out << R"(<svg xmlns="http://www.w3.org/2000/svg")"
        << extent(size * std::min(1.0, largest_extent / std::max(size.x, size.y)))
        << attribute("viewBox", "0 0 " + in_pixels(size.x) + ' ' + in_pixels(size.y))
        << R"( font-family="Helvetica, Arial, sans-serif" fill="none" stroke-linecap="round" stroke-linejoin="round">)"
        << "\n<rect" << extent(size) << fill("#ffffff") << "/>\n";
    for (std::size_t nth = 0; nth < panels_.size(); ++nth)
        out << moved_to(corners[nth], panels_[nth].svg);
    out << "</svg>\n";
}
