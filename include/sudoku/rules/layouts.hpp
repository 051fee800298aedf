#ifndef SUDOKU_RULES_LAYOUTS_HPP
#define SUDOKU_RULES_LAYOUTS_HPP

#include <sudoku/core/finding.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/rules/rule.hpp>

#include <concepts>

// The part of a rule set that every board has: its side, and its boxes if any. Jigsaws and
// overlapping grids are further layouts, in variants/.
SUDOKU_BEGIN_DETAIL

/// A layout gives a board its geometry, which says what its cells, digits and grids are, and the
/// regions of each grid. Every grid has rows and columns.
/// One that is made at run time also has `is_well_formed()` and `report_flaw(visit)`.
template <class Layout>
concept layout = requires(const Layout& one, cell at) {
    { Layout::fixed_side } -> std::convertible_to<int>;  // 0 if it is chosen at run time
    { one.region_name() } -> std::same_as<const std::string_view&>;
    { one.geometry() } -> std::convertible_to<shape>;
    { one.has_regions() } -> std::same_as<bool>;
    { one.region_of(at) } -> std::same_as<int>;  // of a place in a grid; its row, if there are none
};

/// The most nearly square boxes, wider than tall. 1 for a prime side, which has none.
constexpr int usual_box_rows(int side) {
    int rows = 1;
    for (int divisor = 2; divisor * divisor <= side; ++divisor) {
        if (side % divisor == 0) rows = divisor;
    }
    return rows;
}

constexpr bool is_side(int side) { return side >= 1 && side <= max_side; }

constexpr bool has_usual_boxes(int side) {
    return is_side(side) && (side == 1 || usual_box_rows(side) > 1);
}

/// The usual boxes of a side that is known at compile time.
template <int Side>
struct fixed_layout {
    static constexpr int fixed_side = Side;
    static constexpr const std::string_view& region_name() { return why::box; }
    static constexpr int box_rows = usual_box_rows(Side);
    static constexpr int box_columns = Side / box_rows;

    static constexpr shape geometry() { return {Side, box_rows, box_columns}; }
    static constexpr bool has_regions() { return true; }
    static constexpr int region_of(cell at) {
        // Unsigned division by a constant is the cheaper.
        return static_cast<int>(static_cast<unsigned>(at.row) / unsigned{box_rows} *
                                    unsigned{box_rows} +
                                static_cast<unsigned>(at.column) / unsigned{box_columns});
    }
};

/// Boxes of any size, or none, chosen at run time.
class box_layout {
public:
    static constexpr int fixed_side = 0;
    static constexpr const std::string_view& region_name() { return why::box; }

    static constexpr box_layout with_boxes(int rows, int columns) {
        if (is_side(rows) && is_side(columns) && is_side(rows * columns)) {
            return box_layout{shape{rows * columns, rows, columns}};
        }
        return {why::bad_boxes, rows, columns};
    }
    static constexpr box_layout without_boxes(int side) {
        if (!is_side(side)) return {why::side_out_of_range, side, max_side};
        return box_layout{shape{side, 0, 0}};
    }
    static constexpr box_layout with_usual_boxes(int side) {
        if (!is_side(side)) return without_boxes(side);
        if (!has_usual_boxes(side)) return {why::prime_side_has_no_boxes, side, 0};
        return with_boxes(usual_box_rows(side), side / usual_box_rows(side));
    }

    constexpr bool is_well_formed() const { return shape_.side != 0; }
    SUDOKU_NOINLINE constexpr void report_flaw(const auto& visit) const {
        visit(finding{.cause = cause_, .found = found_, .expected = expected_}, no_cells{});
    }
    constexpr shape geometry() const { return shape_; }
    constexpr bool has_regions() const { return shape_.box_rows != 0; }
    constexpr int region_of(cell at) const {
        if (!has_regions()) return at.row;
        return at.row / shape_.box_rows * shape_.box_rows + at.column / shape_.box_columns;
    }

private:
    constexpr explicit box_layout(shape geometry) : shape_(geometry) {}
    constexpr box_layout(const reason& cause, int found, int expected)
        : cause_(&cause), found_(found), expected_(expected) {}

    shape shape_{};
    const reason* cause_ = &why::passed;
    int found_ = 0;
    int expected_ = 0;
};

SUDOKU_END

#endif
