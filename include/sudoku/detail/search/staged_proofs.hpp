#ifndef SUDOKU_DETAIL_SEARCH_STAGED_PROOFS_HPP
#define SUDOKU_DETAIL_SEARCH_STAGED_PROOFS_HPP

#include <sudoku/detail/base/stages.hpp>
#include <sudoku/detail/search/proofs.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

// A proof as a walk: its search pauses, and goes on in the next stage from a copy of its memory.
SUDOKU_BEGIN_DETAIL

/// Well within the default limits of GCC and Clang.
inline constexpr std::int64_t steps_in_a_stage = 25'000;

/// `Source` has the constants `givens()` and `rules()`.
template <shortcut Tuned, proof Wanted, class Source, std::int64_t Budget,
          std::int64_t StageSteps = steps_in_a_stage>
struct proof_walk {
    static constexpr board_size size{Source::rules().rows(), Source::rules().columns()};
    static constexpr int digits = Source::rules().side() != 0 ? Source::rules().side() : 1;
    static constexpr int span = size.rows > size.columns ? size.rows
                                : size.columns != 0      ? size.columns
                                                         : 1;
    static constexpr bool is_tuned = is_covered_by<Tuned>(Source::rules());

    struct progress {
        result verdict{};
        bool is_over = false;
        proof_progress made{Wanted, Budget, size};
        digit_memory<span> givens{};
        digit_memory<span> solution{};
        std::conditional_t<is_tuned, typename Tuned::search, search_memory<span, digits>> memory{};

        constexpr progress() {
            const keep_first note{&verdict};
            is_over = !can_be_read(Source::givens(), Source::rules(), note) ||
                      !scan(Source::givens(), Source::rules(), false, givens.digits, note);
        }

        constexpr void go_on() {
            tally& found = made.found;
            const search_boards boards{givens.digits, solution.digits};
            found.pause_at = found.steps_left > StageSteps ? found.steps_left - StageSteps : 0;
            if constexpr (is_tuned) {
                is_over = made.go_on(memory, boards);
            } else {
                const auto& rules = Source::rules();
                const rules_ref erased{rules};
                general_search search{memory.borrow(), erased};
                is_over = made.go_on(search, boards);
                memory.take_back(search);
            }
            if (is_over) made.report(keep_first{&verdict});
        }
    };

    static constexpr progress start{};
    static constexpr progress step(progress made) {
        made.go_on();
        return made;
    }
};

SUDOKU_END

#endif
