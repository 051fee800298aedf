#ifndef SUDOKU_RULES_RULE_SET_HPP
#define SUDOKU_RULES_RULE_SET_HPP

#include <sudoku/core/cell_traits.hpp>
#include <sudoku/core/usage.hpp>
#include <sudoku/rules/layouts.hpp>
#include <sudoku/rules/rule_list.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

// A rule set is a layout, from layouts.hpp, and the rules that were added to it.
SUDOKU_BEGIN

/// What `with` takes: a rule, or a range or `std::variant` of such things.
template <class T>
concept rule_source = detail::holds_rules<std::remove_cvref_t<T>>;

/// A board's side and regions, and the rules added to them. Start from `classic`, `sized`,
/// `boxes`, `latin`, `jigsaw` or `overlapping`, and name the type with `auto` or `decltype`.
template <detail::layout Layout, class Added = detail::rule_list<>>
class rule_set {
public:
    static constexpr int fixed_side = Layout::fixed_side;
    static constexpr bool overlaps = !detail::one_grid<decltype(std::declval<Layout>().geometry())>;
    static constexpr bool can_add_rules = !std::same_as<Added, detail::rule_list<>>;

    constexpr explicit rule_set(Layout layout) : layout_(layout), added_{} {}
    constexpr explicit rule_set(Layout layout, Added added)
        : layout_(layout), added_(std::move(added)) {}

    template <class Other>
        requires(!can_add_rules && std::is_constructible_v<Layout, const Other&>)
    constexpr rule_set(const rule_set<Other, Added>& other)
        : layout_(layout_of(other)), added_(added_to(other)) {}

    /// This rule set and more rules, copied or moved in. A `std::span` borrows.
    template <rule_source... More>
    [[nodiscard]] constexpr auto with(More&&... more) const& {
        return rule_set{*this}.with(std::forward<More>(more)...);
    }
    template <rule_source... More>
    [[nodiscard]] constexpr auto with(More&&... more) && {
        using longer = detail::rule_list<Added, detail::stored_t<More>...>;
        return rule_set<Layout, longer>{
            layout_, longer{{std::move(added_)}, {detail::store(std::forward<More>(more))}...}};
    }

    /// That of one grid, and so the greatest digit. 0 if the side, the regions or the grids are
    /// malformed.
    constexpr int side() const { return layout_.geometry().side; }

    /// The size of the board, which is the side unless grids overlap.
    constexpr int rows() const { return size().rows; }
    constexpr int columns() const { return size().columns; }

    /// False for a hole, and off the board.
    constexpr bool has_cell(cell at) const {
        return detail::grids_with(layout_.geometry(), at) != 0;
    }

    /// A cell's box or jigsaw region, from 0, or -1 if it has none. Overlapping grids number their
    /// boxes on from one grid to the next, and a cell goes by the first grid that it is in.
    constexpr int region_of(cell at) const {
        using detail::within;
        const auto& geometry = layout_.geometry();
        if (!has_cell(at) || !layout_.has_regions()) return -1;
        const int grid = detail::lowest(detail::grids_with(geometry, at)) - 1;
        return grid * side() + layout_.region_of(within(geometry, grid, at));
    }

    /// The top left cell of each grid.
    constexpr cell_list corners() const {
        using detail::corner_of, detail::grid_count;
        cell_list cells;
        for (int grid = 0; side() != 0 && grid < grid_count(layout_.geometry()); ++grid) {
            cells.push_back(corner_of(layout_.geometry(), grid));
        }
        return cells;
    }

private:
    constexpr detail::board_size size() const {
        using detail::size_of_board;
        return size_of_board(layout_.geometry());
    }

    friend constexpr decltype(auto) geometry_of(const rule_set& rules) {
        return rules.layout_.geometry();
    }
    friend constexpr const Layout& layout_of(const rule_set& rules) { return rules.layout_; }
    friend constexpr const Added& added_to(const rule_set& rules) { return rules.added_; }

    friend constexpr Added& refill(rule_set& rules, const Layout& layout) {
        rules.layout_ = layout;
        return rules.added_;
    }

    Layout layout_;
    Added added_;
};

/// 9x9: no digit repeats in a row, a column or a 3x3 box.
inline constexpr rule_set<detail::fixed_layout<9>> classic{{}};

/// A side from 1 to `max_side` with its usual boxes. A prime side has none and is malformed.
constexpr rule_set<detail::box_layout> sized(std::integral auto side) {
    return rule_set{detail::box_layout::with_usual_boxes(detail::clamp_to<int>(side))};
}

/// Boxes of `rows` by `columns` cells, on a board whose side is their product.
constexpr rule_set<detail::box_layout> boxes(std::integral auto rows, std::integral auto columns) {
    return rule_set{detail::box_layout::with_boxes(detail::clamp_to<int>(rows),
                                                   detail::clamp_to<int>(columns))};
}

/// Rows and columns only.
constexpr rule_set<detail::box_layout> latin(std::integral auto side) {
    return rule_set{detail::box_layout::without_boxes(detail::clamp_to<int>(side))};
}

namespace detail {

using classic_rules = rule_set<fixed_layout<9>>;

/// Stands in when the caller gives no rule set: the usual boxes, at the side of the board's type.
struct usual_rules {
    static constexpr bool overlaps = false;
};

template <class T>
inline constexpr bool is_rule_set = std::same_as<T, usual_rules>;
template <class Layout, class Added>
inline constexpr bool is_rule_set<rule_set<Layout, Added>> = true;

}  // namespace detail

/// A rule set. A bare rule is not one: write `classic.with(rule)`.
template <class T>
concept any_rule_set = detail::is_rule_set<T>;

SUDOKU_END

// Rule sets as template arguments.
SUDOKU_BEGIN_DETAIL

inline constexpr usual_rules no_rules_given{};

/// The rule set that was named, or else `Otherwise`, which after a mistake spares more errors.
template <const auto& Rules, const auto& Otherwise>
constexpr const auto& named_rules() {
    using given = std::remove_cvref_t<decltype(Rules)>;
    static_assert(is_rule_set<given>, "sudoku: name a constant rule set here" SUDOKU_RULE_SETS);
    if constexpr (is_rule_set<given> && !std::same_as<given, usual_rules>) {
        return Rules;
    } else {
        return Otherwise;
    }
}

SUDOKU_END

#endif
