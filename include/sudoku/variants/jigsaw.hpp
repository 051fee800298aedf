#ifndef SUDOKU_VARIANTS_JIGSAW_HPP
#define SUDOKU_VARIANTS_JIGSAW_HPP

#include <sudoku/detail/board/adapter.hpp>
#include <sudoku/detail/search/leftovers.hpp>
#include <sudoku/rule_set.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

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
            if (label == ' ' || (label >= '\t' && label <= '\r')) return;
        }
        if (++count <= most) visit(label);
    };
    if constexpr (c_string<Run>) {
        if (run == nullptr) return null_length;
        for (const char* next = run; *next != '\0' && count <= most; ++next) take(*next);
    } else {
        const std::int64_t length = length_of(run, -1);
        auto next = start_of(run);
        for (std::int64_t index = 0; index < length && count <= most; ++index, ++next) {
            take(cell_traits<element_t<Run>>::value(*next));
        }
    }
    return count;
}

/// Regions of any shape, numbered in the order in which reading meets them.
class jigsaw_layout {
public:
    static constexpr int fixed_side = 0;
    static constexpr const std::string_view& region_name = why::region;

    static constexpr deriver derive = derive_leftovers;

    template <class Map>
    constexpr explicit jigsaw_layout(const Map& map) {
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
            visit(flaw_, few_cells{cell_at(flawed_cell_, side_)});
        }
    }
    constexpr shape geometry() const { return {is_well_formed() ? side_ : 0, 0, 0}; }
    static constexpr bool has_regions() { return true; }
    constexpr int region_of(cell at) const { return regions_[index_of(at, side_)]; }

private:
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
        side_ = side_of_square(count);
        if (count == null_length) {
            flaw_ = {.cause = &why::region_map_is_null};
        } else if (count > std::int64_t{max_side} * max_side) {
            flaw_ = {.cause = &why::region_map_is_too_large, .expected = count - 1};
        } else if (side_ == 0) {
            flaw_ = {.cause = &why::region_map_is_not_square, .found = count};
        }
    }

    template <class Map>
    constexpr void read_rows(const Map& map) {
        side_ = clamp_to<int>(size_of(map));
        if (!is_side(side_)) {
            flaw_ = {.cause = &why::side_out_of_range, .found = side_, .expected = max_side};
            return;
        }
        auto number_next = numbering<element_t<element_t<Map>>>();
        int row = 0;
        for (const auto& labels : map) {
            const std::int64_t count =
                for_each_label(labels, [&](auto label) { number_next(label); });
            if (count != side_) {
                flaw_ = {.cause = &why::region_map_is_ragged,
                         .rule = &why::row,
                         .index = row,
                         .found = count,
                         .expected = side_};
                if (count == null_length) flaw_ = {.cause = &why::region_map_is_null};
                return;
            }
            ++row;
        }
    }

    constexpr void check_sizes() {
        int sizes[max_side + 1]{};
        for (int index = 0; index < side_ * side_; ++index) ++sizes[regions_[index]];
        for (int index = 0; index < side_ * side_; ++index) {
            const int region = regions_[index];
            if (sizes[region] == side_) continue;
            flaw_ = {.cause = &why::unequal_region,
                     .rule = &why::region,
                     .index = region,
                     .found = sizes[region],
                     .expected = side_};
            flawed_cell_ = index;
            return;
        }
    }

    std::uint8_t regions_[max_side * max_side]{};
    int side_ = 0;
    finding flaw_{};
    int flawed_cell_ = -1;
};

}  // namespace detail

/// Rows, columns, and regions in place of boxes. The map has a label for each cell, flat or in
/// rows: characters, with white space ignored, or numbers. Its size gives the side.
template <class Map>
    requires detail::cell_run<Map> || detail::nested_board<Map>
constexpr rule_set<detail::jigsaw_layout> jigsaw(const Map& regions) {
    return rule_set{detail::jigsaw_layout{regions}};
}

SUDOKU_END

#endif
