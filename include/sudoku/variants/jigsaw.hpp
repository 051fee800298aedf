#ifndef SUDOKU_VARIANTS_JIGSAW_HPP
#define SUDOKU_VARIANTS_JIGSAW_HPP

#include <sudoku/core/adapter.hpp>
#include <sudoku/core/strings.hpp>
#include <sudoku/rules/rule_set.hpp>
#include <sudoku/search/leftovers.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

// The layout whose regions have any shape.
SUDOKU_BEGIN
namespace detail {

/// Calls `visit(label)` for each label in a row or a flat map, and gives how many there are.
/// It stops once there are too many. White space in text is no label.
template <cell_run Run, class Visit>
constexpr std::int64_t for_each_label(const Run& run, const Visit& visit) {
    constexpr int most = max_side * max_side;
    std::int64_t count = 0;
    const auto take = [&]<class Label>(Label label) {
        if constexpr (std::same_as<Label, char>) {
            if (is_space(label)) return;
        }
        if (++count <= most) visit(label);
    };
    const bool is_there = for_each_value(run, [&](auto label) {
        take(label);
        return count <= most;
    });
    return is_there ? count : null_length;
}

/// Regions of any shape, numbered in the order in which reading meets them, or else those of any
/// other layout.
template <int MostSide>
class mapped_layout {
public:
    static constexpr int fixed_side = 0;

    template <layout Other>
        requires(!rule_set<Other>::overlaps)
    constexpr explicit mapped_layout(const Other& other)
        : shape_(other.geometry()), has_regions_(other.has_regions()) {
        for (int index = 0; index < shape_.side * shape_.side; ++index) {
            regions_[index] =
                static_cast<std::uint8_t>(other.region_of(cell_at(index, shape_.side)));
        }
        if constexpr (Other::fixed_side == 0) {
            if (!other.is_well_formed())
                other.report_flaw(
                    [&](const finding& facts, few_cells /*cells*/) { flaw_ = facts; });
        }
    }

    /// No board, for this reason, of which it keeps the first cell.
    constexpr mapped_layout(const finding& flaw, const cell_list& cells)
        : shape_{max_side, 0, 0},
          flawed_cell_(static_cast<std::int16_t>(index_of(cells[0], max_side))),
          flaw_(flaw) {}

    template <class Map>
        requires cell_run<Map> || nested_board<Map>
    constexpr explicit mapped_layout(const Map& map) {
        static_assert(MostSide == max_side);
        if constexpr (nested_board<Map>) {
            read_rows(map);
        } else {
            read_flat(map);
        }
        if (is_well_formed()) check_sizes();
    }

    constexpr bool is_well_formed() const { return !is_fault(flaw_); }
    constexpr void report_flaw(const auto& visit) const {
        if (flawed_cell_ < 0) {
            visit(flaw_, no_cells{});
        } else {
            visit(flaw_, few_cells{cell_at(flawed_cell_, shape_.side)});
        }
    }
    constexpr shape geometry() const { return is_well_formed() ? shape_ : shape{}; }
    constexpr bool has_regions() const { return has_regions_; }
    constexpr int region_of(cell at) const { return regions_[index_of(at, shape_.side)]; }

    constexpr const std::string_view& region_name() const {
        return is_jigsaw() ? why::region : why::box;
    }
    constexpr void expect_regions(model& puzzle) const {
        if (is_jigsaw()) expect_jigsaw(puzzle);
    }

private:
    constexpr bool is_jigsaw() const { return has_regions_ && shape_.box_rows == 0; }

    /// A visitor that gives each label a region number. Labels past the limit share one.
    template <class Cell>
    constexpr auto numbering() {
        return [this, labels = std::array<value_of<Cell>, max_side>{}, known = std::size_t{0},
                next = 0](value_of<Cell> label) mutable {
            std::size_t region = 0;
            while (region < known && labels[region] != label) ++region;
            if (region == known && known < labels.size()) labels[known++] = label;
            if (next < max_side * max_side) regions_[next++] = static_cast<std::uint8_t>(region);
        };
    }

    template <class Map>
    constexpr void read_flat(const Map& map) {
        auto number_next = numbering<element_t<Map>>();
        const std::int64_t count = for_each_label(map, [&](auto label) { number_next(label); });
        shape_.side = side_of_square(count);
        if (count == null_length) {
            flaw_ = {.cause = &why::region_map_is_null};
        } else if (count > std::int64_t{max_side} * max_side) {
            flaw_ = {.cause = &why::region_map_is_too_large, .expected = count - 1};
        } else if (shape_.side == 0) {
            flaw_ = {.cause = &why::region_map_is_not_square, .found = count};
        }
    }

    template <class Map>
    constexpr void read_rows(const Map& map) {
        shape_.side = clamp_to<int>(size_of(map));
        if (!is_side(shape_.side)) {
            flaw_ = {.cause = &why::side_out_of_range, .found = shape_.side, .expected = max_side};
            return;
        }
        auto number_next = numbering<element_t<element_t<Map>>>();
        int row = 0;
        for (const auto& labels : map) {
            const std::int64_t count =
                for_each_label(labels, [&](auto label) { number_next(label); });
            if (count != shape_.side) {
                flaw_ = {.cause = &why::region_map_is_ragged,
                         .rule = &why::row,
                         .index = row,
                         .found = count,
                         .expected = shape_.side};
                if (count == null_length) flaw_ = {.cause = &why::region_map_is_null};
                return;
            }
            ++row;
        }
    }

    constexpr void check_sizes() {
        int sizes[max_side +
                  1]{};  // NOLINT(misc-const-correctness): the check misses a dependent index
        for (int index = 0; index < shape_.side * shape_.side; ++index) ++sizes[regions_[index]];
        for (int index = 0; index < shape_.side * shape_.side; ++index) {
            const int region = regions_[index];
            if (sizes[region] == shape_.side) continue;
            flaw_ = {.cause = &why::unequal_region,
                     .rule = &why::region,
                     .index = region,
                     .found = sizes[region],
                     .expected = shape_.side};
            flawed_cell_ = static_cast<std::int16_t>(index);
            return;
        }
    }

    std::uint8_t regions_[std::size_t{MostSide} * MostSide]{};
    shape shape_{};
    bool has_regions_ = true;
    std::int16_t flawed_cell_ = -1;
    finding flaw_{};
};

using jigsaw_layout = mapped_layout<max_side>;

}  // namespace detail

/// Rows, columns, and regions in place of boxes. The map has a label for each cell, flat or in
/// rows: characters, with white space ignored, or numbers. Its size gives the side. Its type can
/// also hold what `classic`, `sized`, `boxes` and `latin` give.
template <class Map>
    requires detail::cell_run<Map> || detail::nested_board<Map>
constexpr rule_set<detail::jigsaw_layout> jigsaw(const Map& regions) {
    return rule_set{detail::jigsaw_layout{regions}};
}

SUDOKU_END

#endif
