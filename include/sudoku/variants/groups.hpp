#ifndef SUDOKU_VARIANTS_GROUPS_HPP
#define SUDOKU_VARIANTS_GROUPS_HPP

#include <sudoku/variants/adding.hpp>

#include <string_view>

// Rules that add groups of cells in which no digit repeats.
SUDOKU_BEGIN
namespace detail {

SUDOKU_NOINLINE constexpr void add_group(const auto& add, int size, const auto& nth_cell) {
    add(list_of(size, nth_cell), all_different{});
}

struct main_diagonal_rule : generated_rule {
    static constexpr std::string_view name = "main diagonal"sv;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_group(add, geometry.side, [](int nth) { return cell{nth, nth}; });
    }
};

struct anti_diagonal_rule : generated_rule {
    static constexpr std::string_view name = "anti-diagonal"sv;

    static constexpr void constraints(shape geometry, const auto& add) {
        add_group(add, geometry.side, [&](int nth) { return cell{nth, geometry.side - 1 - nth}; });
    }
};

struct windoku_rule : generated_rule {
    static constexpr std::string_view name = "windoku"sv;
    static constexpr std::string_view needs_a_square_side = "needs a side of 4, 9, 16 or 25"sv;
    static constexpr const std::string_view& needs = needs_a_square_side;

    static constexpr bool fits(shape geometry) { return side_of_square(geometry.side) > 1; }

    static constexpr void constraints(shape geometry, const auto& add) {
        const int rows = usual_box_rows(geometry.side);
        const int size = geometry.side / rows;
        for (int top = 1; top + rows < geometry.side; top += rows + 1) {
            for (int left = 1; left + size < geometry.side; left += size + 1) {
                add_group(add, geometry.side,
                          [&](int nth) { return cell{top + nth / size, left + nth % size}; });
            }
        }
        if (rows != size) return;
        // The lines between the windows make one more band, and one more stack.
        const auto line = [size](int band, int nth) {
            return band == 0 ? nth * (size + 1) : 1 + (band - 1) * (size + 1) + nth;
        };
        for (int gap = 1 - size; gap < size; ++gap) {
            cell_list cells;
            for (int nth = 0; nth < geometry.side; ++nth) {
                cells.push_back(
                    {line(gap < 0 ? -gap : 0, nth / size), line(gap > 0 ? gap : 0, nth % size)});
            }
            add(cells, implied_test{all_different{}});
        }
    }
};

struct disjoint_groups_rule : generated_rule {
    static constexpr std::string_view name = "disjoint groups"sv;
    static constexpr std::string_view needs_boxes = "needs a board with boxes"sv;
    static constexpr const std::string_view& needs = needs_boxes;

    static constexpr bool fits(shape geometry) { return geometry.box_rows != 0; }

    static constexpr void constraints(shape geometry, const auto& add) {
        const int rows = geometry.box_rows;
        const int columns = geometry.box_columns;
        for (int place = 0; place < geometry.side; ++place) {
            add_group(add, geometry.side, [&](int box) {
                return cell{box / rows * rows + place / columns,
                            box % rows * columns + place % columns};
            });
        }
    }
};

}  // namespace detail

/// No repeat from the top left corner to the bottom right.
inline constexpr detail::main_diagonal_rule main_diagonal{};
/// No repeat from the top right corner to the bottom left.
inline constexpr detail::anti_diagonal_rule anti_diagonal{};
/// Both diagonals: Sudoku X.
inline constexpr detail::rule_list<detail::main_diagonal_rule, detail::anti_diagonal_rule>
    diagonals{};
/// No repeat in the windows that lie one cell apart and one cell from the edge: four on 9x9.
inline constexpr detail::windoku_rule windoku{};
/// No repeat among the cells at the same place in their boxes.
inline constexpr detail::disjoint_groups_rule disjoint_groups{};

/// `group(cells)`: no repeat among these cells.
struct group : detail::listed_rule<group> {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "group"sv;
    static constexpr all_different test(shape /*geometry*/) { return {}; }
};

SUDOKU_END

#endif
