#ifndef SUDOKU_VARIANTS_SUMS_HPP
#define SUDOKU_VARIANTS_SUMS_HPP

#include <sudoku/variants/rule_parts.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// Rules about sums of digits that may repeat. A cell that is listed twice counts twice.
SUDOKU_BEGIN
namespace detail {

/// A list that is cut into parts.
class parted_list {
public:
    constexpr explicit parted_list(const cell_list& cells = {}) : cells_(cells) {}

    /// An empty part leaves it with none.
    template <class Parts>
    static constexpr parted_list joining(const Parts& parts) {
        parted_list whole;
        for (const auto& given : parts) {
            const cell_list& part = given;
            if (part.empty() || !part.is_intact()) return parted_list{part};
            for (const cell at : part) whole.cells_.push_back(at);
            if (!whole.cells_.is_intact()) break;
            whole.end_part_at(size_of(whole.cells_));
        }
        return whole;
    }

    /// After the cells of the part before.
    constexpr void end_part_at(int end) { ends_[count_++] = static_cast<std::uint8_t>(end); }

    constexpr const cell_list& cells() const { return cells_; }
    constexpr int count() const { return count_; }
    constexpr int start_of(int part) const { return part == 0 ? 0 : ends_[part - 1]; }
    constexpr int end_of(int part) const { return ends_[part]; }
    constexpr int length_of(int part) const { return end_of(part) - start_of(part); }
    constexpr cell_list part(int nth) const {
        return list_of(length_of(nth),
                       [&](int place) { return nth_of(cells_, start_of(nth) + place); });
    }

    constexpr void describe(rule_data& data) const {
        data.cells = cells_;
        for (int part = 0; part < count_; ++part) data.add(data.part_ends, ends_[part]);
    }

private:
    cell_list cells_;
    std::uint8_t count_ = 0;
    std::uint8_t ends_[max_constraint_cells]{};
};

template <class Parts>
concept cell_lists = std::convertible_to<const item_of<Parts>&, cell_list>;

/// Each part is held against the shortest, which says most about the sum.
constexpr void add_equal_sums(const auto& add, const parted_list& parts) {
    add_list(add, each_once(parts.cells()));
    int shortest = 0;
    for (int part = 1; part < parts.count(); ++part) {
        shortest = parts.length_of(part) < parts.length_of(shortest) ? part : shortest;
    }
    for (int part = 0; part < parts.count(); ++part) {
        if (part == shortest) continue;
        summands{}
            .with(1, parts.cells(), parts.start_of(part), parts.end_of(part))
            .with(-1, parts.cells(), parts.start_of(shortest), parts.end_of(shortest))
            .add_as_equation(add);
    }
}

struct region_sum_pieces {
    static constexpr std::string_view name = "region-sum line"sv;
    static constexpr auto look = rule_look::joined;
    static constexpr std::string_view needs_the_same_sum_in_each_region =
        "needs the same sum in each region"sv;
    static constexpr const std::string_view& expects = needs_the_same_sum_in_each_region;
    static constexpr std::string_view needs_regions = "needs a board with boxes or regions"sv;
    static constexpr const std::string_view& needs = needs_regions;

    parted_list pieces;
    bool has_regions = true;

    constexpr bool fits(shape /*geometry*/) const { return has_regions; }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        add_equal_sums(add, pieces);
    }
};

/// Cuts a line wherever it leaves a region.
constexpr parted_list cut_by_region(const cell_list& line, const auto& layout) {
    const auto stays = [&](cell from, cell to) {
        const auto& geometry = layout.geometry();
        return (grids_with(geometry, from) & grids_with(geometry, to)) != 0 &&
               share_a_unit(geometry, from, to, [&](cell at) { return layout.region_of(at); });
    };
    parted_list pieces{line};
    for (int end = 1; end <= size_of(line); ++end) {
        if (!stays(nth_of(line, end - 1), nth_of(line, end))) pieces.end_part_at(end);
    }
    return pieces;
}

/// The line can be cut into runs that have the sum; in a loop, one run may span the join.
template <bool IsLoop>
struct run_sum_rule : with_clue<line_rule> {
    using with_clue<line_rule>::with_clue;
    static constexpr std::string_view needs_runs_that_each_sum_to =
        "must split into runs that each sum to"sv;
    static constexpr std::string_view needs_two_cells_and_a_sum =
        "needs at least two cells, and a sum from 1 to 63"sv;
    static constexpr const std::string_view& needs = needs_two_cells_and_a_sum;

    constexpr bool has_sound_clue() const {
        return this->clue() >= 1 && this->clue() <= equal_runs::max_sum;
    }
    constexpr bool fits(shape geometry) const {
        return has_sound_clue() && line_rule::fits(geometry);
    }

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const equal_runs runs{this->clue()};
        add_line(add, this->cells(),
                 naming(needs_runs_that_each_sum_to, this->clue(), IsLoop ? runs.around() : runs));
    }
};

}  // namespace detail

/// `cell_sum(total, cells)`: the digits add up to the total. `cell_sum(total, cells, weights)`
/// takes each times its weight, which is at most 1,000 either way.
class cell_sum : public detail::with_clue<detail::listed_rule> {
public:
    template <class Weights = std::initializer_list<int>>
        requires number<detail::item_of<Weights>>
    constexpr cell_sum(number auto total, const cell_list& where, const Weights& weights = {})
        : with_clue(total, where) {
        for (const auto given : weights) {
            const int weight = detail::clamp_to<int>(given);
            if (count_ == max_constraint_cells || weight < -max_weight || weight > max_weight) {
                count_ = detail::none;
                return;
            }
            weights_[count_++] = static_cast<std::int16_t>(weight);
        }
    }

    static constexpr int max_weight = 1000;
    static constexpr std::string_view name = "sum"sv;
    static constexpr std::string_view cannot_reach_its_total = "can no longer reach its total"sv;
    static constexpr const std::string_view& expects = cannot_reach_its_total;
    static constexpr std::string_view needs_a_weight_for_each_cell =
        "needs no weights, or one for each cell, from -1000 to 1000"sv;
    static constexpr const std::string_view& needs = needs_a_weight_for_each_cell;

    constexpr bool fits(shape /*geometry*/) const {
        return !cells().is_intact() || count_ == 0 || count_ == detail::size_of(cells());
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::summands terms;
        detail::add_list(add, detail::each_once(cells()));
        for (int nth = 0; nth < detail::size_of(cells()); ++nth) {
            terms.with(count_ > 0 ? weights_[nth] : 1, detail::nth_of(cells(), nth));
        }
        terms.add_as(clue(), add);
    }
    constexpr void describe(detail::rule_data& data, shape geometry) const {
        with_clue::describe(data, geometry);
        for (int nth = 0; nth < count_; ++nth) data.add(data.weights, weights_[nth]);
    }

private:
    int count_ = 0;
    std::int16_t weights_[max_constraint_cells]{};
};

/// `equal_sums({cells, cells...})`: the parts, given as any range, have one sum. They have at most
/// 81 cells in all.
class equal_sums {
public:
    template <detail::cell_lists Parts = std::initializer_list<cell_list>>
    constexpr explicit equal_sums(const Parts& parts)
        : parts_(detail::parted_list::joining(parts)) {}
    constexpr explicit equal_sums(const detail::parted_list& parts) : parts_(parts) {}

    static constexpr std::string_view name = "equal sums"sv;
    static constexpr std::string_view needs_one_sum_in_all_its_parts =
        "needs one sum in all its parts"sv;
    static constexpr const std::string_view& expects = needs_one_sum_in_all_its_parts;
    static constexpr std::string_view needs_two_parts =
        "needs at least two parts, and cells in each"sv;
    static constexpr const std::string_view& needs = needs_two_parts;

    constexpr bool fits(shape /*geometry*/) const {
        return !parts_.cells().is_intact() || parts_.count() >= 2;
    }
    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        detail::add_equal_sums(add, parts_);
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        parts_.describe(data);
    }

private:
    detail::parted_list parts_;
};

/// `region_sum_line(cells)`: the line has the same sum on each visit to a box or a jigsaw's region.
class region_sum_line : public detail::dependent_rule {
public:
    constexpr explicit region_sum_line(const cell_list& cells) : cells_(cells) {}

    static constexpr std::string_view name = detail::region_sum_pieces::name;
    static constexpr auto look = detail::region_sum_pieces::look;

    constexpr const cell_list& cells() const { return cells_; }
    constexpr detail::region_sum_pieces resolved_among(const auto& rules) const {
        return {detail::cut_by_region(cells_, layout_of(rules)), layout_of(rules).has_regions()};
    }
    constexpr void describe(detail::rule_data& data, shape /*geometry*/) const {
        data.cells = cells_;
    }

private:
    cell_list cells_;
};

/// `zipper(cells)`: cells equally far from the middle have one sum, which is the digit in the
/// middle if there is one.
struct zipper : detail::long_line_rule {
    using long_line_rule::long_line_rule;
    static constexpr std::string_view name = "zipper"sv;
    static constexpr std::string_view needs_one_sum_about_its_middle =
        "needs one sum in all the pairs about its middle"sv;
    static constexpr const std::string_view& expects = needs_one_sum_about_its_middle;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const int size = detail::size_of(cells());
        detail::add_list(add, detail::each_once(cells()));
        for (int front = 0; front < (size - 1) / 2; ++front) {
            detail::summands{}
                .with(1, detail::nth_of(cells(), front))
                .with(1, detail::nth_of(cells(), size - 1 - front))
                .with(-1, cells(), (size - 1) / 2, size / 2 + 1)
                .add_as_equation(add);
        }
    }
};

/// `double_arrow(cells)`: the two ends add up to the same as the cells between them.
struct double_arrow : detail::long_line_rule {
    using long_line_rule::long_line_rule;
    static constexpr std::string_view name = "double arrow"sv;
    static constexpr std::string_view must_sum_to_its_two_ends =
        "must sum to the digits at its two ends"sv;
    static constexpr const std::string_view& expects = must_sum_to_its_two_ends;

    constexpr void constraints(shape /*geometry*/, const auto& add) const {
        const int last = detail::size_of(cells()) - 1;
        detail::summands{}
            .with(-1, cells(), 0, 1)
            .with(1, cells(), 1, last)
            .with(-1, cells(), last, last + 1)
            .add_as_equation(add);
    }
};

/// `pill_arrow(n, cells)`: the first `n` cells, two or three, are the figures of a decimal number,
/// in the order listed. The others add up to it.
struct pill_arrow : detail::with_clue<detail::listed_rule> {
    using with_clue::with_clue;
    static constexpr std::string_view name = "pill arrow"sv;
    static constexpr auto look = detail::rule_look::joined;
    static constexpr std::string_view must_sum_to_its_pill =
        "must sum to the decimal number in its pill"sv;
    static constexpr const std::string_view& expects = must_sum_to_its_pill;
    static constexpr std::string_view needs_a_pill_and_a_shaft =
        "needs a pill of two or three cells, and more cells after it"sv;
    static constexpr const std::string_view& needs = needs_a_pill_and_a_shaft;

    constexpr bool fits(shape /*geometry*/) const {
        return (clue() == 2 || clue() == 3) &&
               (!cells().is_intact() || detail::size_of(cells()) > clue());
    }
    constexpr void constraints(shape geometry, const auto& add) const {
        detail::summands terms;
        for (int nth = 0, place = clue() == 2 ? 10 : 100; nth < clue(); ++nth, place /= 10) {
            terms.with(-place, cells(), nth, nth + 1);
        }
        terms.with(1, cells(), clue(), detail::size_of(cells())).add_as_equation(add);
        for (int nth = 1; nth < clue() && geometry.side > 9; ++nth) {
            add(detail::few_cells{detail::nth_of(cells(), nth)},
                all_among{digit_set::from_bits(detail::digits_up_to(9))});
        }
    }
};

/// `sum_line(sum, cells)`: the line splits into runs that each have the sum, with nothing left
/// over.
struct sum_line : detail::run_sum_rule<false> {
    using run_sum_rule::run_sum_rule;
    static constexpr std::string_view name = "sum line"sv;
};

/// `sum_loop(sum, cells)`: the same, but a run may go on from the last cell to the first.
struct sum_loop : detail::run_sum_rule<true> {
    using run_sum_rule::run_sum_rule;
    static constexpr std::string_view name = "sum loop"sv;
};

SUDOKU_END

#endif
