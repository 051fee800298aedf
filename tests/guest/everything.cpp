// Built for each platform and with odd flags, to show that all of the library survives there.
#if defined(_WIN32)
#include <windows.h>
#endif

#include "everything.hpp"

#include <sudoku/moves.hpp>
#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#if defined(_WIN32)
#include <sudoku/print.hpp>
#endif

#if !defined(ENTRY)
#define ENTRY check_everything
#endif

namespace {

struct every_primitive {
    static constexpr std::string_view name = "primitives";

    static constexpr void constraints(sudoku::shape /*geometry*/, const auto& add) {
        using namespace sudoku;
        const automaton anything(
            0, [](int /*state*/, int /*digit*/) { return 0; }, [](int /*state*/) { return true; });
        add(cell_list{"r1c1 r1c2"},
            all_hold{any_holds{weighted_sum{8}}, digit_counts{}.at_least(1, 5),
                     on_positions{{0}, anything}});
    }
};

}  // namespace

bool ENTRY(const char* puzzle, const sudoku::result& clash) {
    using namespace sudoku;
    const auto rules = sized(9).with(cage(8, "r1c1 r1c2"), thermo("r1c3 r1c4"), one_of({5}, "r1c1"),
                                     every_primitive{});
    const auto read = parse(puzzle);
    const auto found = count_solutions(read.board(), 2, rules);
    return is_valid(puzzle) && has_unique_solution(puzzle) && found.count == 1 &&
           is_solution_of(found.first, puzzle) && conflicts(puzzle, rules).empty() &&
           candidates(puzzle, {0, 2}).size() == 3 && mistakes(puzzle, found.first).empty() &&
           !is_valid(puzzle, samurai.with(diagonals)) &&
           !is_valid(puzzle, jigsaw("AB BA").with(anti_knight)) && clash.message().size() > 2 &&
           clash != validate(puzzle) && clash.cells().size() == 2;
}
