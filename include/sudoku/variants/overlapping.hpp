#ifndef SUDOKU_VARIANTS_OVERLAPPING_HPP
#define SUDOKU_VARIANTS_OVERLAPPING_HPP

#include <sudoku/check/reports.hpp>
#include <sudoku/core/adapter.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/rules/well_formed.hpp>
#include <sudoku/variants/rule_parts.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

SUDOKU_BEGIN

// Classic grids that share a canvas.

namespace detail {

/// The geometry of several grids. As a `shape` it is that of each.
class canvas : public shape {
public:
    /// It has no side until it has a grid.
    constexpr canvas() : shape{} {}

    /// The grid must fit, and there must be room for it.
    constexpr void add_grid(cell corner) {
        static_cast<shape&>(*this) = fixed_layout<9>::geometry();
        for (int nth = 0; nth < side; ++nth) {
            in_row_[corner.row + nth] |= grid_bits{1} << count_;
            in_column_[corner.column + nth] |= grid_bits{1} << count_;
            covered_[corner.row + nth] |= digits_up_to(side) << corner.column;
        }
        size_.rows = corner.row + side > size_.rows ? corner.row + side : size_.rows;
        size_.columns = corner.column + side > size_.columns ? corner.column + side : size_.columns;
        corners_[count_++] = corner;
    }

    /// A bit for each column.
    constexpr std::uint32_t holes_in(int row) const {
        return digits_up_to(size_.columns) & ~covered_[row];
    }

    friend constexpr board_size size_of_board(const canvas& all) { return all.size_; }
    friend constexpr int grid_count(const canvas& all) { return all.count_; }
    friend constexpr cell corner_of(const canvas& all, int grid) { return all.corners_[grid]; }
    friend constexpr grid_bits grids_at(const canvas& all, cell at) {
        return all.in_row_[at.row] & all.in_column_[at.column];
    }

private:
    board_size size_{};
    int count_ = 0;
    cell corners_[max_grids]{};
    grid_bits in_row_[max_side]{};
    grid_bits in_column_[max_side]{};
    std::uint32_t covered_[max_side]{};
};

class overlapping_layout : public fixed_layout<9> {
public:
    static constexpr int fixed_side = 0;

    constexpr explicit overlapping_layout(const cell_list& corners) : flaw_(flaw_among(corners)) {
        for (int nth = 0; is_well_formed() && nth < size_of(corners); ++nth)
            canvas_.add_grid(nth_of(corners, nth));
    }

    constexpr bool is_well_formed() const { return !is_fault(flaw_); }
    constexpr void report_flaw(const auto& visit) const { visit(flaw_, no_cells{}); }
    constexpr const canvas& geometry() const { return canvas_; }

private:
    static constexpr std::string_view list_of_corners = "the list of corners"sv;

    static constexpr finding flaw_among(const cell_list& corners) {
        const auto placed = [](const reason& cause, cell at) {
            return finding{.cause = &cause,
                           .found = std::int64_t{at.row} + 1,
                           .expected = std::int64_t{at.column} + 1};
        };
        const list_flaw flaw = flaw_of(corners);
        if (flaw.cause == list_fault::off_board) return placed(why::canvas_is_too_large, flaw.at);
        for (int nth = 0; nth < size_of(corners); ++nth) {
            const cell at = nth_of(corners, nth);
            if (!is_on_board(moved(at, {8, 8}), max_side))
                return placed(why::canvas_is_too_large, at);
            if (position_in(corners, at) != nth) return placed(why::equal_corners, at);
        }
        if (corners.is_intact() && !corners.empty() && size_of(corners) <= max_grids) return {};
        finding facts = size_of(corners) > max_grids
                            ? finding{.cause = &why::too_many_cells, .expected = max_grids}
                            : finding_for(flaw);
        facts.rule = &list_of_corners;
        facts.index = why::unnumbered;
        return facts;
    }

    finding flaw_;
    canvas canvas_;
};

/// What a rule about a whole grid gets as `add`. It moves the cells to one of the grids.
template <class Add>
struct grid_adder {
    const Add& add;
    const canvas& geometry;
    int grid;
    bool skips_shared_pairs;

    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& cells, const Test& test) const {
        if constexpr (std::same_as<Cells, cell[2]>) {
            if (skips_shared_pairs) {
                const cell pair[] = {on_canvas(*this, cells[0]), on_canvas(*this, cells[1])};
                if (lowest(grids_at(geometry, pair[0]) & grids_at(geometry, pair[1])) - 1 == grid)
                    add(pair, test);
                return;
            }
        }
        const cell_list own(cells);
        const auto nth_cell = [&](int nth) { return on_canvas(*this, nth_of(own, nth)); };
        add(own.is_intact() ? list_of(size_of(own), nth_cell) : own, test);
    }

    friend constexpr cell on_canvas(const grid_adder& one, cell at) {
        return moved(at, corner_of(one.geometry, one.grid));
    }
};

/// A rule about a whole grid holds in each. Any other is shown the canvas. `Held` may be a
/// reference.
template <class Held>
struct rule_on_canvas {
    using rule_type = std::remove_cvref_t<Held>;
    static constexpr bool is_generated = std::derived_from<rule_type, generated_rule>;

    Held held;
    const canvas& geometry;

    constexpr bool fits(shape grid) const
        requires can_misfit<rule_type>
    {
        return held.fits(grid);
    }

    template <class Add>
    constexpr void constraints(shape each, const Add& add) const {
        if constexpr (is_generated || requires { requires rule_type::in_each_grid; }) {
            for (int grid = 0; grid < grid_count(geometry); ++grid) {
                name_grid(add.visitor, grid_count(geometry) > 1 ? grid + 1 : 0);
                // Our rules about pairs are the same everywhere in a grid, so one grid can speak
                // for both.
                held.constraints(each, grid_adder<Add>{add, geometry, grid, is_generated});
            }
            name_grid(add.visitor, 0);
        } else {
            held.constraints(geometry, add);
        }
    }

    friend constexpr const rule_facts& facts_about(const rule_on_canvas& one) {
        return facts_about(one.held);
    }

private:
    static constexpr void name_grid(auto& visitor, int number) {
        if constexpr (requires { visitor.grid; }) visitor.grid = static_cast<std::uint8_t>(number);
    }
};

template <class Rule, class Rules>
constexpr auto resolved_on(const canvas& geometry, const Rule& one, const Rules& rules) {
    if constexpr (std::derived_from<Rule, dependent_rule>) {
        return rule_on_canvas<decltype(one.resolved_among(rules))>{one.resolved_among(rules),
                                                                   geometry};
    } else {
        return rule_on_canvas<const Rule&>{one, geometry};
    }
}

/// The validator's loop over the cells, with masks for each grid that a cell is in.
template <class Board, class Visit>
constexpr bool scan_cells(const Board& board, const overlapping_layout& layout,
                          std::uint8_t* digits, digit_bits* masks, const Visit& visit) {
    const canvas& geometry = layout.geometry();
    return for_each_cell(board, geometry, [=, &layout, &geometry, &visit](cell at, auto value) {
        const int digit = digit_of(value);
        digits[index_of(at, size_of_board(geometry).columns)] = static_cast<std::uint8_t>(digit);
        if (digit == 0) return true;
        if (digit > limit_at(geometry, at))
            return report_bad_cell(at, value, limit_at(geometry, at), visit);
        for (grid_bits grids = grids_at(geometry, at); grids != 0; grids &= grids - 1) {
            const int grid = lowest(grids) - 1;
            const cell place = within(geometry, grid, at);
            digit_bits* const own = &masks[std::ptrdiff_t{3} * 9 * grid];
            digit_bits& row = own[place.row];
            digit_bits& column = own[9 + place.column];
            digit_bits& box = own[2 * 9 + overlapping_layout::region_of(place)];
            const unsigned kinds = seen_around{row, column, box}.kinds_with(digit);
            row |= bit_of(digit);
            column |= bit_of(digit);
            box |= bit_of(digit);
            if (kinds != 0 && !report_repeats_at(at, grid, kinds, layout, digits, visit))
                return false;
        }
        return true;
    });
}

/// Whether the holes are blank, and the fast path finds nothing wrong with any grid.
template <class Fast, class Board>
constexpr bool is_each_grid_cleared(Fast /*fast_path*/, const Board& board,
                                    const canvas& geometry) {
    const board_size size = size_of_board(geometry);
    char symbols[max_side * max_side];
    char* next = symbols;
    for_each_cell(board, size, [&](cell /*at*/, auto value) {
        *next++ = Fast::symbol_for(value);
        return true;
    });
    for (int row = 0; row < size.rows; ++row) {
        for (std::uint32_t holes = geometry.holes_in(row); holes != 0; holes &= holes - 1) {
            const char symbol = symbols[row * size.columns + lowest(holes) - 1];
            if (symbol != '.' && symbol != '0' && symbol != ' ') return false;
        }
    }
    for (int grid = 0; grid < grid_count(geometry); ++grid) {
        const char* const corner = symbols + index_of(corner_of(geometry, grid), size.columns);
        if (!Fast::is_valid_at(corner, size.columns)) return false;
    }
    return true;
}

}  // namespace detail

/// Up to 32 classic grids, by their top left cells, on a canvas of up to 32 by 32. The board is the
/// canvas. A cell in no grid is a hole, and holds a blank or a space.
constexpr rule_set<detail::overlapping_layout> overlapping(const cell_list& corners) {
    return rule_set{detail::overlapping_layout{corners}};
}

/// Four grids that each share a corner box with a fifth, on 21 by 21.
inline constexpr auto samurai = overlapping({{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}});
/// Four grids on 12 by 12.
inline constexpr auto butterfly = overlapping({{0, 0}, {0, 3}, {3, 0}, {3, 3}});
/// Four grids around a hole, on 21 by 21.
inline constexpr auto sohei = overlapping({{0, 6}, {6, 0}, {6, 12}, {12, 6}});
/// Four grids that each share two boxes with a fifth, on 21 by 21.
inline constexpr auto windmill = overlapping({{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}});

SUDOKU_END

#endif
