#ifndef SUDOKU_PRIMITIVES_DISTINCT_SET_HPP
#define SUDOKU_PRIMITIVES_DISTINCT_SET_HPP

#include <sudoku/detail/search/cages.hpp>
#include <sudoku/narrowing.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

SUDOKU_BEGIN

namespace detail {

/// Calls `visit(set)` for each way to add `count` of the `free` digits to those `chosen`, until
/// that gives false.
template <class Visit>
constexpr bool for_each_choice(digit_bits free, int count, digit_bits chosen, const Visit& visit) {
    if (count == 0) return visit(chosen);
    for (int left = static_cast<int>(count_of(free)); left >= count; --left) {
        const digit_bits digit = free & (0 - free);
        free ^= digit;
        if (!for_each_choice(free, count - 1, chosen | digit, visit)) return false;
    }
    return true;
}

}  // namespace detail

/// The test that the digits differ, and that `allows(digit_set)` for the set that they make.
template <std::predicate<digit_set> Allows>
class distinct_set : public all_different {
public:
    constexpr explicit distinct_set(Allows allows) : allows_(allows) {}

    constexpr bool operator()(filling cells) const {
        int tried = 0;
        return !for_each_fitting(cells, tried, [](detail::digit_bits /*set*/) { return false; });
    }

    constexpr bool narrow(narrowing cells) const {
        detail::digit_bits used = 0;
        int tried = 0;
        const bool has_seen_all = for_each_fitting(cells, tried, [&](detail::digit_bits set) {
            used |= set;
            return true;
        });
        workbench_of(cells).looks += 4 * tried * cells.size();
        for (int nth = 0; has_seen_all && nth < cells.size(); ++nth) {
            if (!cells.keep(nth, digit_set::from_bits(used))) return false;
        }
        return true;
    }

private:
    static constexpr int most_tried = 1000;  // any on a side of 12

    /// Shows `visit` the allowed sets that hold the placed digits. False if it stopped, or there
    /// were too many to try.
    template <class Visit>
    constexpr bool for_each_fitting(filling cells, int& tried, const Visit& visit) const {
        detail::digit_bits placed = 0;
        detail::digit_bits open = 0;
        int blanks = 0;
        for (int nth = 0; nth < cells.size(); ++nth) {
            const detail::digit_bits own = bits_of(cells)[nth];
            (detail::is_single(own) ? placed : open) |= own;
            blanks += detail::is_single(own) ? 0 : 1;
        }
        return detail::for_each_choice(open & ~placed, blanks, placed, [&](detail::digit_bits set) {
            return ++tried <= most_tried && (!allows_(digit_set::from_bits(set)) || visit(set));
        });
    }

    friend constexpr bool put_in_model(std::type_identity<distinct_set> /*exactly*/,
                                       const distinct_set& test, const detail::modeller& among) {
        among.all_differ();
        detail::digit_sets listed;
        const bool is_short = detail::for_each_choice(
            detail::digits_up_to(among.puzzle.side), among.count, 0, [&](detail::digit_bits set) {
                return ++listed.steps <= most_tried &&
                       (!test.allows_(digit_set::from_bits(set)) || listed.add(set));
            });
        among.puzzle.looks_left -= std::int64_t{4} * listed.steps * among.count;
        if (is_short) detail::add_sets(among, listed, detail::constraint_kind::other, 0);
        return is_short;
    }

    Allows allows_;
};

SUDOKU_END

#endif
