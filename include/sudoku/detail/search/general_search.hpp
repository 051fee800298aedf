#ifndef SUDOKU_DETAIL_SEARCH_GENERAL_SEARCH_HPP
#define SUDOKU_DETAIL_SEARCH_GENERAL_SEARCH_HPP

#include <sudoku/detail/base/coordinates.hpp>
#include <sudoku/detail/base/scratch.hpp>
#include <sudoku/detail/rules/constraints.hpp>
#include <sudoku/detail/search/guessing.hpp>
#include <sudoku/detail/search/narrowing.hpp>
#include <sudoku/detail/search/tally.hpp>

#include <cstdint>

// The search for every size and rule set. It narrows each cell's options with the constraints until
// nothing changes, guesses, and undoes its changes from a trail. It never recurses.
SUDOKU_BEGIN_DETAIL

template <class Rules>
class general_search {
public:
    constexpr general_search(const Rules& rules, search_space space, tally& found)
        : rules_(rules), space_(space), found_(found), side_(rules.side()), area_(side_ * side_) {}

    constexpr void run(const std::uint8_t* givens) {
        set_up(givens);
        // Choosing a guess looks at each cell by itself and in its three units.
        for (int depth = 0; (found_.steps_left -= area_ * std::int64_t{4}) >= 0;) {
            const bool is_alive = propagate();
            if (const placement next = is_alive ? choose_guess(space_, side_) : no_guess;
                next != no_guess) {
                space_.guesses[depth++] = {next, static_cast<std::uint16_t>(trail_size_)};
                keep_only(cell_in(next), bit_in(next));
                continue;
            }
            const auto digit_at = [&](int index) { return lowest(space_.cells[index].options); };
            if (found_.is_spent() || (is_alive && !found_.add(area_, digit_at)) || depth == 0) {
                return;
            }
            retract(space_.guesses[--depth]);
        }
    }

private:
    constexpr void set_up(const std::uint8_t* givens) {
        const auto& layout = layout_of(rules_);
        int region_sizes[max_side]{};
        for (int index = 0; index < area_; ++index) {
            const cell at = cell_at(index, side_);
            const int region = layout.region_of(at);
            space_.cells[index] = {
                .options = givens[index] != 0 ? bit_of(givens[index]) : digits_up_to(side_),
                .failures = 1,
                .row = static_cast<std::uint8_t>(at.row),
                .column = static_cast<std::uint8_t>(at.column),
                .region = static_cast<std::uint8_t>(region),
                .sweeps_due = 2};
            space_.units[index] = space_.units[area_ + at.column * side_ + at.row] =
                space_.units[2 * area_ + region * side_ + region_sizes[region]++] =
                    static_cast<std::uint16_t>(index);
        }
        for (std::uint32_t& units : stale_units_) units = digits_up_to(side_);
    }

    /// Leaves a cell only the options in `kept`, a part of those it has.
    constexpr void keep_only(int index, digit_bits kept) {
        search_cell& own = space_.cells[index];
        for (digit_bits gone = own.options & ~kept; gone != 0; gone &= gone - 1) {
            space_.trail[trail_size_++] = pack(index, lowest(gone));
        }
        own.options = kept;
        own.sweeps_due = 2;
        stale_units_[0] |= std::uint32_t{1} << own.row;
        stale_units_[1] |= std::uint32_t{1} << own.column;
        stale_units_[2] |= std::uint32_t{1} << own.region;
    }

    /// Goes back to before a guess, and rules its digit out.
    constexpr void retract(guess last) {
        while (trail_size_ > last.trail_size) {
            const placement gone = space_.trail[--trail_size_];
            space_.cells[cell_in(gone)].options |= bit_in(gone);
        }
        for (std::uint32_t& units : stale_units_) units = 0;
        const int index = cell_in(last.tried);
        keep_only(index, space_.cells[index].options & ~bit_in(last.tried));
    }

    template <class Test>
    constexpr bool enforce(const std::uint16_t* members, int count, const Test& test) {
        for (int nth = 0; nth < count; ++nth) options_[nth] = space_.cells[members[nth]].options;
        found_.steps_left -= narrowing_steps(test, count, side_);
        const bool is_alive = narrow(test, options_, count, side_);
        for (int nth = 0; nth < count; ++nth) {
            search_cell& member = space_.cells[members[nth]];
            if (!is_alive) {
                member.failures += member.failures < most_failures ? 1U : 0U;
            } else if (options_[nth] != member.options) {
                keep_only(members[nth], options_[nth]);
            }
        }
        return is_alive && !found_.is_spent();
    }

    constexpr bool has_stale_units() const {
        return (stale_units_[0] | stale_units_[1] | stale_units_[2]) != 0;
    }

    constexpr bool settle_units() {
        for (int kind = 0; has_stale_units(); kind = (kind + 1) % 3) {
            while (stale_units_[kind] != 0) {
                const int unit = lowest(stale_units_[kind]) - 1;
                if (!enforce(&space_.units[kind * area_ + unit * side_], side_, all_different{})) {
                    return false;
                }
                stale_units_[kind] &= ~(std::uint32_t{1} << unit);
            }
        }
        return true;
    }

    /// The added constraints are not stored, for there may be any number. They are walked, and
    /// those with a changed cell are enforced.
    constexpr bool sweep_added_rules() {
        for (int index = 0; index < area_; ++index) space_.cells[index].sweeps_due /= 2;
        return for_each_added_constraint(rules_, [&](const auto& cells, const auto& test) {
            std::uint16_t members[max_constraint_cells];
            int count = 0;
            int due = 0;
            for (const cell at : cells) {
                members[count++] = static_cast<std::uint16_t>(index_of(at, side_));
                due |= space_.cells[index_of(at, side_)].sweeps_due;
            }
            found_.steps_left -= count;
            return due == 0 || enforce(members, count, test);
        });
    }

    /// False at a dead end, or when the budget runs out.
    constexpr bool propagate() {
        do {
            if (!settle_units()) return false;
            if constexpr (Rules::can_add_rules) {
                if (!sweep_added_rules()) return false;
            }
        } while (has_stale_units());
        return true;
    }

    const Rules& rules_;
    search_space space_;
    tally& found_;
    int side_;
    int area_;
    int trail_size_ = 0;
    digit_bits options_[max_constraint_cells]{};  // of the constraint being enforced
    std::uint32_t stale_units_[3]{};  // a bit for each row, column and region with a changed cell
};

/// Counts the solutions of a valid puzzle into `found`.
template <class Rules>
constexpr void search_generally(const std::uint8_t* givens, const Rules& rules, tally& found) {
    with_scratch<search_memory, Rules::fixed_side>(rules.side(), [&](search_space space) {
        general_search<Rules>{rules, space, found}.run(givens);
    });
}

SUDOKU_END

#endif
