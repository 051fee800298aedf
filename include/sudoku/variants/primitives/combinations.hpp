#ifndef SUDOKU_VARIANTS_PRIMITIVES_COMBINATIONS_HPP
#define SUDOKU_VARIANTS_PRIMITIVES_COMBINATIONS_HPP

#include <sudoku/rules/rule_list.hpp>
#include <sudoku/search/any_rules.hpp>
#include <sudoku/search/domains.hpp>
#include <sudoku/variants/primitives/explanation.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

// Tests made of other tests.
SUDOKU_BEGIN

namespace detail {

template <class Test>
constexpr bool passes(const Test& test, filling cells) {
    return (!std::derived_from<Test, all_different> || !has_repeat(bits_of(cells), cells.size())) &&
           test(cells);
}

template <class Test>
constexpr explanation explanation_of(const Test& test, filling cells) {
    if (std::derived_from<Test, all_different> && has_repeat(bits_of(cells), cells.size())) {
        return {};
    }
    if constexpr (requires {
                      { test.explain(cells) } -> std::same_as<explanation>;
                  }) {
        return test.explain(cells);
    } else {
        return {};
    }
}

template <class Test>
constexpr bool describe_test(const Test& test, const modeller& among) {
    return describer_of<Test>(erase_test(test), among);
}

/// Any test as one type, so that a test which is made of it is compiled once.
struct borrowed_test {
    const any_test& test;

    constexpr bool operator()(filling cells) const {
        return (!test.forbids_repeats || !has_repeat(bits_of(cells), cells.size())) && test(cells);
    }
    constexpr bool narrow(narrowing cells) const { return propagate_with(test, domains_of(cells)); }
    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        explanation said;
        said.said_ = test.explain(cells);
        return said;
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<borrowed_test> /*exactly*/,
                                                   const borrowed_test& one,
                                                   const modeller& among) {
        return one.test.calls->describe(one.test, among);
    }
};

template <>
inline constexpr bool narrows_fully<borrowed_test> = true;

}  // namespace detail

/// The test that at least one of these holds.
template <constraint_test... Tests>
class any_holds {
public:
    constexpr explicit any_holds(Tests... tests) : tests_{{tests}...} {}

    constexpr bool operator()(filling cells) const {
        return !tests_.all([&](const auto& test) { return !detail::passes(test, cells); });
    }

    constexpr bool narrow(narrowing cells) const {
        detail::domains& scope = domains_of(cells);
        detail::case_union cases{scope};
        tests_.all([&](const auto& test) {
            cases.add([&](detail::digit_bits* options) {
                detail::domains trial{options, scope.count, scope.side};
                const bool is_alive = detail::propagate_test(test, trial);
                scope.cost += trial.cost + scope.count;
                return is_alive;
            });
            return true;
        });
        return cases.conclude();
    }

private:
    detail::rule_list<Tests...> tests_;
};

template <class... Tests>
inline constexpr bool detail::narrows_fully<any_holds<Tests...>> = true;

/// The test that all of these hold. Until the cells are full, it asks each by itself.
template <constraint_test... Tests>
class all_hold {
public:
    constexpr explicit all_hold(Tests... tests) : tests_{{tests}...} {}

    constexpr bool operator()(filling cells) const {
        return tests_.all([&](const auto& test) { return detail::passes(test, cells); });
    }

    constexpr bool narrow(narrowing cells) const {
        return tests_.all(
            [&](const auto& test) { return detail::propagate_test(test, domains_of(cells)); });
    }

    /// As the first test that fails.
    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        explanation said;
        tests_.all([&](const auto& test) {
            if (detail::passes(test, cells)) return true;
            said = detail::explanation_of(test, cells);
            return false;
        });
        return said;
    }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<all_hold> /*exactly*/,
                                                   const all_hold& whole,
                                                   const detail::modeller& among) {
        bool is_whole = true;
        whole.tests_.all([&](const auto& test) {
            is_whole = detail::describe_test(test, among) && is_whole;
            return true;
        });
        return is_whole;
    }

    detail::rule_list<Tests...> tests_;
};

/// A test on some of the cells: `on_positions{{2, 0}, test}` shows it the third and the first. A
/// cell may be shown twice. With no position, more than 81, or one that has no cell, it never
/// holds.
template <constraint_test Test>
class on_positions {
public:
    template <class Positions = std::initializer_list<int>>
        requires std::same_as<detail::item_of<Positions>, int>
    constexpr on_positions(const Positions& positions, Test test) : test_(test) {
        bool is_taken[max_constraint_cells]{};
        for (const int position : positions) {
            if (position < 0 || position >= max_constraint_cells ||
                count_ == max_constraint_cells) {
                count_ = 0;
                return;
            }
            if (twin_ == detail::none && is_taken[position]) twin_ = position;
            is_taken[position] = true;
            positions_[count_++] = static_cast<std::uint8_t>(position);
            last_ = position > last_ ? position : last_;
        }
    }

    constexpr bool operator()(filling cells) const {
        detail::digit_bits options[max_constraint_cells]{};
        return pick(bits_of(cells), cells.size(), options) &&
               detail::passes(test_, {options, count_, cells.side()});
    }

    /// The test cannot know that two of its cells are one, so each digit of such a cell is a case.
    constexpr bool narrow(narrowing cells) const {
        detail::domains& scope = domains_of(cells);
        if (count_ == 0 || last_ >= scope.count) return false;
        const int split = twin_ != detail::none ? twin_ : 0;
        detail::case_union cases{scope};
        for (detail::digit_bits rest = scope.options[split]; rest != 0;) {
            const detail::digit_bits chosen = twin_ != detail::none ? rest & (0 - rest) : rest;
            rest ^= chosen;
            cases.add([&](detail::digit_bits* trial) {
                trial[split] = chosen;
                return propagate_case(trial, scope);
            });
        }
        return cases.conclude();
    }

    SUDOKU_COLD constexpr explanation explain(filling cells) const {
        detail::digit_bits options[max_constraint_cells]{};
        if (!pick(bits_of(cells), cells.size(), options)) return {};
        return placed_at(detail::explanation_of(test_, {options, count_, cells.side()}), positions_,
                         count_);
    }

private:
    constexpr bool propagate_case(detail::digit_bits* all, detail::domains& scope) const {
        detail::digit_bits options[max_constraint_cells];
        detail::domains part{options, count_, scope.side};
        bool is_alive = pick(all, scope.count, options) && detail::propagate_test(test_, part);
        for (int nth = 0; is_alive && nth < count_; ++nth)
            is_alive = (all[positions_[nth]] &= options[nth]) != 0;
        scope.cost += part.cost + detail::costs::pass_over_a_cell * scope.count;
        return is_alive;
    }

    template <class Item>
    constexpr bool pick(const Item* all, int size, Item* picked) const {
        if (count_ == 0 || last_ >= size) return false;
        for (int nth = 0; nth < count_; ++nth) picked[nth] = all[positions_[nth]];
        return true;
    }

    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<on_positions> /*exactly*/,
                                                   const on_positions& part,
                                                   const detail::modeller& among) {
        // A constraint of the model has each of its cells once.
        if (part.twin_ != detail::none)
            return detail::describe_by_trial(detail::erase_test(part), among);
        int cells[max_constraint_cells]{};
        return part.pick(among.cells, among.count, cells) &&
               detail::describe_test(part.test_, {among.puzzle, cells, part.count_});
    }

    Test test_;
    std::uint8_t positions_[max_constraint_cells]{};
    int count_ = 0;
    int last_ = 0;
    int twin_ = detail::none;  // the first position that comes twice
};

template <class Test>
inline constexpr bool detail::narrows_fully<on_positions<Test>> = true;

/// A test that follows from the puzzle's other rules. It always passes: only the search uses it.
template <constraint_test Test>
class implied_test {
public:
    constexpr explicit implied_test(Test test) : test_(test) {}

    constexpr bool operator()(filling /*cells*/) const { return true; }
    static constexpr bool narrow(narrowing /*cells*/) { return true; }

private:
    SUDOKU_COLD friend constexpr bool put_in_model(std::type_identity<implied_test> /*exactly*/,
                                                   const implied_test& hint,
                                                   const detail::modeller& among) {
        detail::describe_test(hint.test_, among);
        return true;
    }

    Test test_;
};

SUDOKU_END

#endif
