#ifndef SUDOKU_SEARCH_PROOFS_HPP
#define SUDOKU_SEARCH_PROOFS_HPP

#include <sudoku/check/fast_path.hpp>
#include <sudoku/check/scratch.hpp>
#include <sudoku/check/validator.hpp>
#include <sudoku/core/board.hpp>
#include <sudoku/core/stages.hpp>
#include <sudoku/search/general_search.hpp>
#include <sudoku/search/tally.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

// The checks that search: whether a puzzle is solvable, unique or minimal, and how many solutions
// it has.
SUDOKU_BEGIN_DETAIL

/// Calls `use` with a search for these rules, which has `go_on(boards, tally)` and `restart()`.
template <fast_path Fast, class Rules, class Use>
constexpr void with_search(const Rules& rules, const Use& use) {
    if (is_covered_by<Fast>(rules)) {
        Fast::with_search(use);
    } else if constexpr (!is_always_covered_by<Fast, Rules>) {
        with_scratch<search_arrays>(rules, [&](const search_space& space) {
            with_any_rules(rules, [&](const any_rules& any) {
                general_search search{space, any};
                use(search);
            });
        });
    }
}

/// Calls `use(boards)` with a puzzle's digits and room for a solution's, if the puzzle is
/// valid. It must fit the rules.
template <fast_path Fast, class Board, class Rules, class Visit, class Use>
constexpr bool with_givens(const Board& puzzle, const Rules& rules, const Visit& visit,
                           const Use& use) {
    return with_digits(rules, [&](std::uint8_t* givens) {
        return scan(puzzle, rules, is_cleared_by<Fast>(puzzle, rules), givens, visit) &&
               with_digits(rules, [&](std::uint8_t* solution) {
                   return use(search_boards{givens, solution});
               });
    });
}

template <class Visit>
constexpr bool report_undecided(std::int64_t budget, const Visit& visit) {
    return visit(finding{.cause = &why::undecided, .expected = budget}, no_cells{});
}

constexpr std::int64_t steps_taken(std::int64_t budget, const tally& found) {
    return steps_in(budget) - (found.steps_left > 0 ? found.steps_left : 0);
}

enum class proof : std::uint8_t { solvable, unique, minimal };

/// A proof under way. One of minimality takes each given away in turn, on the same budget.
struct proof_progress {
    std::int64_t budget;
    board_size size;
    tally found;
    int spared = none;  // the cell whose given is away
    std::uint8_t spared_digit = 0;
    proof wanted;

    constexpr proof_progress(proof of, std::int64_t within, board_size of_board)
        : budget(within),
          size(of_board),
          found{.limit = of == proof::solvable ? 1 : 2, .steps_left = steps_in(within)},
          wanted(of) {}

    /// False if it paused.
    template <class Search>
    constexpr bool go_on(Search& search, search_boards boards) {
        std::uint8_t* const givens = boards.givens;
        while (search.go_on(boards, found)) {
            const bool has_held = spared == none ? found.count == 1 : found.count > 1;
            if (wanted != proof::minimal || !has_held || found.is_spent()) return true;
            if (spared != none) givens[spared] = spared_digit;
            for (++spared; spared < size.area() && givens[spared] == 0;) ++spared;
            if (spared == size.area()) return true;
            spared_digit = std::exchange(givens[spared], 0);
            found = {.limit = 2, .steps_left = found.steps_left, .pause_at = found.pause_at};
            search.restart();
        }
        return found.is_spent();
    }

    /// Whether it succeeded, once it is over.
    template <class Visit>
    constexpr bool report(const Visit& visit) const {
        if (spared == size.area()) return true;
        if (spared == none && found.count > 1) {
            const int one = found.first_digit;
            const int other = found.second_digit;
            return visit(finding{.cause = &why::several_solutions,
                                 .digit = one < other ? one : other,
                                 .found = one < other ? other : one},
                         few_cells{cell_at(found.differing_cell, size.columns)});
        }
        if (found.is_spent()) return report_undecided(budget, visit);
        if (spared != none) {
            return visit(finding{.cause = &why::redundant_given, .digit = spared_digit},
                         few_cells{cell_at(spared, size.columns)});
        }
        return found.count == 1 || visit(finding{.cause = &why::no_solution}, no_cells{});
    }
};

/// A `sequel(search, boards, tally)` may go on from where the proof ends.
template <fast_path Fast, class Board, class Rules, class Visit, class... Sequel>
constexpr bool check_proof(proof wanted, const Board& puzzle, const Rules& rules,
                           std::int64_t budget, const Visit& visit, const Sequel&... sequel) {
    if (!can_be_read(puzzle, rules, visit)) return false;
    return with_givens<Fast>(puzzle, rules, visit, [&](search_boards boards) {
        proof_progress made{wanted, budget, {rules.rows(), rules.columns()}};
        with_search<Fast>(rules, [&](auto& search) {
            made.go_on(search, boards);
            (sequel(search, boards, made.found), ...);
        });
        return made.report(visit);
    });
}

template <class Board, class Rules>
constexpr void write_digits(Board& board, const Rules& rules, const std::uint8_t* digits) {
    write_symbols(board, {rules.rows(), rules.columns()}, [&](int index) {
        return rules.has_cell(cell_at(index, rules.columns())) ? symbol_of(digits[index]) : '.';
    });
}

template <fast_path Fast, class Board, class Rules>
constexpr auto count_up_to(std::int64_t limit, const Board& puzzle, const Rules& rules,
                           std::int64_t budget) {
    solution_count<owned_board<Rules::fixed_side>> counted{count_status::bad_input, 0, {}, {}};
    const keep_first note{&counted.reason};

    if (limit < 1) {
        note(finding{.cause = &why::limit_below_one, .found = limit}, no_cells{});
        return counted;
    }
    if (!can_be_read(puzzle, rules, note)) return counted;
    counted.status = count_status::exact;
    const auto count = [&](search_boards boards) {
        tally found{.limit = limit, .steps_left = steps_in(budget)};
        with_search<Fast>(rules, [&](auto& search) { search.go_on(boards, found); });
        note_steps(counted.reason, steps_taken(budget, found));
        counted.count = found.count;
        if (found.count > 0) write_digits(counted.first, rules, boards.first);
        if (found.count == limit) {
            counted.status = count_status::at_limit;
        } else if (found.is_spent()) {
            counted.status = count_status::undecided;
            report_undecided(budget, note);
        }
        return true;
    };
    if (with_givens<Fast>(puzzle, rules, note, count)) return counted;
    // A bad cell outranks a clash that comes before it.
    has_sound_cells(puzzle, geometry_of(rules), [&](const finding& facts, few_cells at) {
        counted.status = count_status::bad_input;
        counted.reason = result{facts, at};
        return false;
    });
    return counted;
}

// A proof while compiling: its search pauses, and goes on in the next stage from a copy of its
// memory.

// Well within the default limit of the compiler.
#if defined(_MSC_VER) && !defined(__clang__)
inline constexpr std::int64_t steps_in_a_stage = 1'500;
#else
inline constexpr std::int64_t steps_in_a_stage = 25'000;
#endif

template <proof Wanted, class Source, std::int64_t Budget>
struct proof_task : proof_progress {
    constexpr proof_task()
        : proof_progress{Wanted, Budget, {Source::rules().rows(), Source::rules().columns()}} {}
};

/// `Source` has the constants `givens()` and `rules()`. The `Task` is like a `proof_progress`.
template <fast_path Fast, class Source, class Task, std::int64_t StageSteps = steps_in_a_stage>
struct search_stages {
    static constexpr board_size size{Source::rules().rows(), Source::rules().columns()};
    static constexpr int digits = Source::rules().side() != 0 ? Source::rules().side() : 1;
    static constexpr int span = size.rows > size.columns ? size.rows
                                : size.columns != 0      ? size.columns
                                                         : 1;
    static constexpr bool is_classic = is_covered_by<Fast>(Source::rules());

    struct progress {
        result verdict{};
        bool is_over = false;
        Task made{};
        digit_memory<span> givens{};
        digit_memory<span> solution{};
        std::conditional_t<is_classic, typename Fast::search, search_memory<span, digits>> memory{};

        constexpr progress() {
            const keep_first note{&verdict};
            is_over = !can_be_read(Source::givens(), Source::rules(), note) ||
                      !scan(Source::givens(), Source::rules(), false, givens.digits, note);
        }

        constexpr void go_on() {
            tally& found = made.found;
            const search_boards boards{givens.digits, solution.digits};
            found.pause_at = found.steps_left > StageSteps ? found.steps_left - StageSteps : 0;
            if constexpr (is_classic) {
                is_over = made.go_on(memory, boards);
            } else {
                with_any_rules(Source::rules(), [&](const any_rules& any) {
                    general_search search{typed_space{memory}, any};
                    is_over = made.go_on(search, boards);
                    memory.take_back(search);
                });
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
