#ifndef SUDOKU_VARIANTS_INDEXERS_HPP
#define SUDOKU_VARIANTS_INDEXERS_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <string_view>

// Rules in which a digit says where another one stands.
SUDOKU_BEGIN
namespace detail {

inline constexpr std::string_view needs_where_it_points_the_digit =
    "needs, in the cell that it points to, the digit"sv;

/// The digit of the `own` cell of a unit is the place of the cell that holds `own`.
constexpr void add_indexer(const auto& add, const cell_list& unit, int own) {
    for (int place = 1; place <= size_of(unit); ++place) {
        const cell pair[] = {nth_of(unit, own - 1), nth_of(unit, place - 1)};
        const auto is_answered = [](int a, int b, int there, int here) {
            return a != there || b == here;
        };
        if (place != own)
            add(pair, naming(needs_where_it_points_the_digit, own,
                             detail::relating(is_answered, place, own)));
    }
}

/// A cell indexes its unit in each of its grids. `unit_of` takes a place in a grid.
constexpr void add_indexers(const auto& add, const cell_list& cells, const auto& geometry,
                            const auto& unit_of) {
    add_list(add, cells);
    for (const cell at : cells) {
        for (grid_bits grids = grids_with(geometry, at); grids != 0; grids &= grids - 1) {
            const int grid = lowest(grids) - 1;
            const int wanted = unit_of(within(geometry, grid, at));
            cell_list unit;
            for (int index = 0; index < geometry.side * geometry.side; ++index) {
                const cell place = cell_at(index, geometry.side);
                if (unit_of(place) == wanted)
                    unit.push_back(moved(place, corner_of(geometry, grid)));
            }
            add_indexer(add, unit, position_in(unit, at) + 1);
        }
    }
}

template <class Layout>
struct box_indexers {
    static constexpr std::string_view name = "box indexer"sv;
    static constexpr std::string_view needs_regions = "needs a board with boxes or regions"sv;
    static constexpr const std::string_view& needs = needs_regions;

    const cell_list& cells;
    const Layout& layout;

    constexpr bool fits(shape /*geometry*/) const { return layout.has_regions(); }
    constexpr void constraints(const auto& geometry, const auto& add) const {
        add_indexers(add, cells, geometry, [&](cell at) { return layout.region_of(at); });
    }
};

}  // namespace detail

/// `column_indexer(cells)`: if a listed cell in column c holds v, then in its row column v holds c.
struct column_indexer : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "column indexer"sv;
    constexpr void constraints(const auto& geometry, const auto& add) const {
        detail::add_indexers(add, cells(), geometry, [](cell at) { return at.row; });
    }
};

/// `row_indexer(cells)`: if a listed cell in row r holds v, then in its column row v holds r.
struct row_indexer : detail::listed_rule {
    using listed_rule::listed_rule;
    static constexpr std::string_view name = "row indexer"sv;
    constexpr void constraints(const auto& geometry, const auto& add) const {
        detail::add_indexers(add, cells(), geometry, [](cell at) { return at.column; });
    }
};

/// `box_indexer(cells)`: if a listed cell is the pth of its box or region and holds v, the vth
/// holds p.
class box_indexer : public detail::dependent_rule {
public:
    constexpr explicit box_indexer(const cell_list& cells) : cells_(cells) {}

    static constexpr std::string_view name = "box indexer"sv;

    constexpr const cell_list& cells() const { return cells_; }
    template <class Layout, class Added>
    constexpr detail::box_indexers<Layout> resolved_among(
        const rule_set<Layout, Added>& rules) const {
        return {cells_, layout_of(rules)};
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        data.cells = cells_;
    }

private:
    cell_list cells_;
};

/// `value_indexer(cells)`: the second digit picks one of the cells after it, from 1, which holds
/// the same digit as the first.
struct value_indexer : detail::long_line_rule {
    using long_line_rule::long_line_rule;
    static constexpr std::string_view name = "value indexer"sv;
    static constexpr auto look = detail::rule_look::any;
    static constexpr std::string_view must_point_to_its_first_digit =
        "must point to a copy of its first digit"sv;
    static constexpr const std::string_view& expects = must_point_to_its_first_digit;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const auto step = [](int state, int digit) {
            if (state < found) return state == 0 ? digit : digit * to_go + state;
            if (state / to_go > 1) return state - to_go;
            return state == found || digit == state % to_go ? found : -1;
        };
        detail::add_line(add, cells(),
                         automaton(0, step, [](int state) { return state == found; }));
    }

private:
    static constexpr int to_go =
        max_side + 1;  // a state is so many times this, and the digit to find
    static constexpr int found = to_go;
};

SUDOKU_END

#endif
