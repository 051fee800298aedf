#ifndef SUDOKU_PRIMITIVES_HPP
#define SUDOKU_PRIMITIVES_HPP

#include <sudoku/detail/board/cell_values.hpp>
#include <sudoku/detail/report/visitors.hpp>
#include <sudoku/detail/rules/subset_sum.hpp>
#include <sudoku/rule.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

// The tests that the variant rules are made of, with `all_different` from rule.hpp.
// Your own rules can use them too.
SUDOKU_BEGIN
namespace detail {

template <class Relation>
constexpr bool can_follow(const Relation& relation, digit_bits before, int digit) {
    for (; before != 0; before &= before - 1) {
        if (relation(lowest(before), digit)) return true;
    }
    return false;
}

/// Those of `options` that can come after one of `before`.
template <class Relation>
constexpr digit_bits following(const Relation& relation, digit_bits before, digit_bits options) {
    for (digit_bits rest = options; rest != 0; rest &= rest - 1) {
        if (!can_follow(relation, before, lowest(rest))) options &= ~bit_of(lowest(rest));
    }
    return options;
}

/// The sum of the digits placed from position `first` on.
constexpr int placed_sum(filling cells, int first) {
    int sum = 0;
    for (int index = first; index < cells.size(); ++index) sum += cells[index];
    return sum;
}

}  // namespace detail

/// The test that `relation(a, b)` holds between each cell's digit and the next one's.
template <std::predicate<int, int> Relation>
class related {
public:
    constexpr explicit related(Relation relation) : relation_(relation) {}

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        const int last = cells.size() - 1;
        detail::digit_bits reached = options[0];
        for (int index = 1; index < last; ++index) {
            reached = detail::following(relation_, reached, options[index]);
        }
        for (detail::digit_bits rest = options[last]; rest != 0; rest &= rest - 1) {
            if (last == 0 || detail::can_follow(relation_, reached, detail::lowest(rest))) {
                return true;
            }
        }
        return false;
    }

private:
    /// A pass each way along the chain keeps the same digits as trying each, for far less. The tag
    /// keeps this from a derived test, which may ask for more.
    friend constexpr bool narrow_directly(std::type_identity<related> /*exactly*/,
                                          const related& test, detail::digit_bits* options,
                                          int count) {
        const auto flipped = [&](int a, int b) { return test.relation_(b, a); };
        for (int index = 1; index < count; ++index) {
            options[index] = detail::following(test.relation_, options[index - 1], options[index]);
        }
        for (int index = count - 1; index > 0; --index) {
            options[index - 1] = detail::following(flipped, options[index], options[index - 1]);
        }
        return options[0] != 0;
    }

    Relation relation_;
};

#if defined(__NVCC__)
// Outside a template, nvcc rewrites `related{lambda}` with a type that it never defines. A function
// pointer has a name. A lambda that captures needs `related(lambda)`, as our own rules write it.
template <std::convertible_to<bool (*)(int, int)> Lambda>
related(Lambda) -> related<bool (*)(int, int)>;
#endif

/// The test that the digits differ and add up to `sum`.
class distinct_sum : public all_different {
public:
    constexpr explicit distinct_sum(int sum) : sum_(sum) {}
    constexpr explicit distinct_sum(number auto sum) : sum_(detail::clamp_to<int>(sum)) {}

    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits placed = 0;
        detail::digit_bits open = 0;
        int blanks = 0;
        int so_far = 0;
        int least = 0;
        int most = 0;
        for (int index = 0; index < cells.size(); ++index) {
            const detail::digit_bits own = options[index];
            least += detail::lowest(own);
            most += detail::highest(own);
            if (detail::is_single(own)) {
                if ((placed & own) != 0) return false;
                placed |= own;
                so_far += detail::lowest(own);
            } else {
                open |= own;
                ++blanks;
            }
        }
        return least <= sum_ && sum_ <= most &&
               (blanks == 0 || detail::can_pick(open & ~placed, blanks, sum_ - so_far));
    }

private:
    friend constexpr void explain(const distinct_sum& test, filling cells, detail::finding& facts) {
        if (test(cells)) return;  // a derived test failed for reasons of its own
        facts.expected = test.sum_;
        if (facts.cause->kind == fault::malformed_rule) {
            facts.cause = &why::no_digits_make_the_sum;
        } else if (cells.is_full()) {
            facts.cause = &why::wrong_sum;
            facts.found = detail::placed_sum(cells, 0);
        } else {
            facts.cause = &why::sum_out_of_reach;
        }
    }

    int sum_;
};

/// The test that the first digit is the sum of the others, which may repeat.
class first_is_sum {
public:
    constexpr bool operator()(filling cells) const {
        const detail::digit_bits* const options = bits_of(cells);
        detail::digit_bits sums = cells.size() > 1 ? options[1] : 0;
        for (int index = 2; index < cells.size(); ++index) {
            std::uint64_t longer = 0;
            for (detail::digit_bits rest = options[index]; rest != 0; rest &= rest - 1) {
                longer |= std::uint64_t{sums} << detail::lowest(rest);
            }
            sums = static_cast<detail::digit_bits>(longer);  // what is cut off is above every digit
        }
        return (sums & options[0]) != 0;
    }

private:
    friend constexpr void explain(const first_is_sum& test, filling cells, detail::finding& facts) {
        if (facts.cause->kind == fault::malformed_rule || !cells.is_full() || test(cells)) return;
        facts.cause = &why::wrong_sum;
        facts.found = detail::placed_sum(cells, 1);
        facts.expected = cells[0];
    }
};

SUDOKU_END

#endif
