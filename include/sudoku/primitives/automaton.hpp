#ifndef SUDOKU_PRIMITIVES_AUTOMATON_HPP
#define SUDOKU_PRIMITIVES_AUTOMATON_HPP

#include <sudoku/detail/search/automata.hpp>
#include <sudoku/explanation.hpp>
#include <sudoku/narrowing.hpp>

#include <concepts>
#include <type_traits>

SUDOKU_BEGIN

/// The test that the digits, in order, lead from the state `start` to one that `accepts(state)`.
/// A state is any `int` from 0. `step(state, digit)` gives the next, or a negative number to
/// refuse.
template <std::regular_invocable<int, int> Step, std::predicate<int> Accepts>
    requires std::convertible_to<std::invoke_result_t<const Step&, int, int>, int>
class automaton {
public:
    constexpr automaton(int start, Step step, Accepts accepts)
        : start_(start), step_(step), accepts_(accepts) {}

    constexpr bool operator()(filling cells) const {
        detail::path_finder finder;
        return finder.find(erased{*this}, bits_of(cells), cells.size());
    }

    constexpr bool narrow(narrowing cells) const {
        return detail::narrow_by_paths(erased{*this}, workbench_of(cells));
    }

    /// If a step refuses a digit before any blank, it blames the cells up to that one.
    constexpr explanation explain(filling cells) const {
        explanation said;
        int state = start_;
        for (int nth = 0; state >= 0 && cells[nth] != 0; ++nth) {
            state = step_(state, cells[nth]);
            said = said.blaming(nth);
        }
        return state < 0 ? said : explanation{};
    }

private:
    struct erased : detail::any_automaton {
        const automaton& own;

        constexpr explicit erased(const automaton& given)
            : any_automaton{given.start_, take_step, is_accepting}, own(given) {}

        static constexpr int take_step(const any_automaton& base, int state, int digit) {
            return static_cast<const erased&>(base).own.step_(state, digit);
        }
        static constexpr bool is_accepting(const any_automaton& base, int state) {
            return static_cast<const erased&>(base).own.accepts_(state);
        }
    };

    friend constexpr bool put_in_model(std::type_identity<automaton> /*exactly*/,
                                       const automaton& test, const detail::modeller& among) {
        return detail::describe_automaton(erased{test}, among);
    }

    int start_;
    Step step_;
    Accepts accepts_;
};

SUDOKU_END

#endif
