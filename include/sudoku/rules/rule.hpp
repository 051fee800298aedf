#ifndef SUDOKU_RULES_RULE_HPP
#define SUDOKU_RULES_RULE_HPP

#include <sudoku/core/cell_list.hpp>
#include <sudoku/core/digit_bits.hpp>
#include <sudoku/core/geometry.hpp>
#include <sudoku/core/sets.hpp>

#include <concepts>
#include <string_view>

// What a rule is. It lists constraints, and each constraint is some cells and a test of their
// digits.
SUDOKU_BEGIN

// Without the suffix, counting the letters of the rules' words is a twentieth of their compile
// time.
using namespace std::string_view_literals;

/// What a constraint's cells hold so far, in the order that the rule listed them.
class filling {
public:
    constexpr filling(const detail::digit_bits* options, int size, int side)
        : options_(options), size_(size), side_(side) {}

    constexpr int size() const { return size_; }
    constexpr int side() const { return side_; }

    /// The digit in a cell; 0 for a blank, or if there is no such cell.
    constexpr int operator[](int index) const {
        return has(index) && detail::is_single(options_[index]) ? detail::lowest(options_[index])
                                                                : 0;
    }

    /// The digits that a cell may still take; none if there is no such cell. A test may ignore
    /// these, but the search is quicker with one that uses them.
    constexpr digit_set options(int index) const {
        return digit_set::from_bits(has(index) ? options_[index] : 0);
    }

    constexpr bool is_full() const {
        for (int index = 0; index < size_; ++index) {
            if (!detail::is_single(options_[index])) return false;
        }
        return true;
    }

private:
    constexpr bool has(int index) const { return index >= 0 && index < size_; }

    friend constexpr const detail::digit_bits* bits_of(filling cells) { return cells.options_; }

    const detail::digit_bits* options_;
    int size_;
    int side_;
};

/// Answers "can these cells still be completed?". It must be exact when they are full, and before
/// that it must never refuse what can be completed.
template <class Test>
concept constraint_test = requires(const Test& test, filling cells) {
    { test(cells) } -> std::convertible_to<bool>;
};

/// The test that no digit repeats. The checks look for the repeats themselves, so that they can
/// name both cells; a test that derives from this one is asked only about cells with none.
struct all_different {
    constexpr bool operator()(filling cells) const {
        return cells.size() <= cells.side() && !detail::has_repeat(bits_of(cells), cells.size());
    }
};

namespace detail {

/// Stands for the `add` that a rule is given.
struct constraint_sink {
    template <cell_range Cells, constraint_test Test>
    constexpr void operator()(const Cells& /*cells*/, const Test& /*test*/) const {}
};

/// A base for rules that make their own cells, which need no checking.
struct generated_rule {};

/// A base for rules that depend on the regions or on the other rules. In such a rule's place the
/// checks take what its `resolved_among(rules)` gives.
struct dependent_rule {
    static constexpr void constraints(shape /*geometry*/, constraint_sink /*add*/) {}
};

}  // namespace detail

/// A rule has a `static constexpr std::string_view name`, and `constraints(shape, add)`, which
/// calls `add(cells, test)` for each of its constraints. docs/own-rule.md has the optional members.
template <class Rule>
concept rule = requires(const Rule& one, shape geometry, detail::constraint_sink add) {
    { &Rule::name } -> std::same_as<const std::string_view*>;
    one.constraints(geometry, add);
};

SUDOKU_END

#endif
