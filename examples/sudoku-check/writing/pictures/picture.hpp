#ifndef SUDOKU_CHECK_PICTURES_PICTURE_HPP
#define SUDOKU_CHECK_PICTURES_PICTURE_HPP

#include <sudoku/print.hpp>
#include <sudoku/variants.hpp>

#include <cstddef>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All that is drawn of one puzzle, whatever the types of its board and rules.
struct picture {
    struct square {
        int region;
        char symbol;
        bool is_given;
    };

    int rows;
    int columns;
    int side;
    sudoku::cell_list corners;
    std::map<sudoku::cell, square> squares{};  // but for the holes
    std::vector<sudoku::rule_info> rules{};

    bool is_sound = false;  // so its marks are only needless clues
    sudoku::cell_set marked{};
    sudoku::cell_set named{};  // the marked cells that the first sentence is about
    std::map<sudoku::cell, std::string> open{};  // with the symbols that each may have
    std::string title{};
    std::string place{};  // in its file
    std::vector<std::string> sentences{};
    std::vector<std::string> notes{};

    bool is_one_grid() const { return rows == side && columns == side; }
};

template <class Board, class Rules>
std::string line_of(const Board& board, const Rules& rules, sudoku::alphabet symbols) {
    std::string line;
    sudoku::as_line(board, rules, symbols).write([&](std::string_view text) { line += text; });
    return line;
}

/// `shown` is the givens, or an answer to them.
template <class Board, class Rules>
picture picture_of(const Board& givens, const Board& shown, const Rules& rules,
                   sudoku::alphabet symbols) {
    picture made{rules.rows(), rules.columns(), rules.side(), rules.corners()};
    sudoku::for_each_rule(rules, [&](const sudoku::rule_info& one) { made.rules.push_back(one); });

    // Without the added rules, for a malformed one would print as its reason.
    const auto fill = [&](const auto& plain) {
        const std::string given = line_of(givens, plain, symbols);
        const std::string held = line_of(shown, plain, symbols);
        for (std::size_t index = 0; index < held.size(); ++index) {
            const sudoku::cell at{static_cast<int>(index) / made.columns,
                                  static_cast<int>(index) % made.columns};
            if (rules.has_cell(at))
                made.squares[at] = {rules.region_of(at), held[index],
                                    held[index] == given.at(index)};
        }
    };
    if (made.is_one_grid()) {
        fill(sudoku::latin(made.side));
    } else {
        fill(sudoku::overlapping(made.corners));
    }
    return made;
}

/// Whether it has regions that are not the usual boxes.
bool is_jigsaw(const picture& shown);

/// A grid of text with the borders of the regions, and these marks around the marked cells.
std::string with_regions(const picture& shown, std::string_view before, std::string_view after);

/// One SVG document. Its size comes first, so it holds the text of each picture until the end.
class gallery {
public:
    struct panel {
        std::string svg;
        double width;
        double height;
    };

    void add(picture shown);
    void write(std::ostream& out);

private:
    std::optional<picture> first_;  // which is titled with its place only if another comes
    std::vector<panel> panels_;
};

#endif
