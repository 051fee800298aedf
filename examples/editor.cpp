// An editor loads a draft, applies the mend that diagnose names, and saves it.
#include <sudoku/print.hpp>
#include <sudoku/puzzle.hpp>

#include <iostream>

namespace {

/// A finding says which clue to change, and to what. False if it is no mend that we know.
bool apply(const sudoku::result& finding, sudoku::variant_puzzle& draft) {
    if (finding.code() == "given_could_change")
        return draft.set_given(finding.cells()[0], finding.expected());
    return finding.code() == "sum_could_change" && finding.rule() == sudoku::cage::name &&
           draft.remove(finding.rule(), finding.index()) &&
           draft.add(sudoku::cage(finding.found(), finding.cells()));
}

}  // namespace

int main() {
    sudoku::variant_puzzle draft = sudoku::parse_puzzle(
                                       ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~5~R4C1~R4C2.Cage~4~R1C3~"
                                       "R2C3.Cage~6~R2C2~R3C2.~R1C1_1~R3C3_4~R4C4_3")
                                       .puzzle();

    sudoku::result first;
    const auto keep_first = [&](const sudoku::result& finding) {
        first = finding;
        return false;
    };
    if (sudoku::diagnose(draft.givens(), keep_first, draft.rules())) return 0;
    std::cout << first << '\n';
    if (!apply(first, draft)) return 1;

    std::cout << sudoku::validate_unique(draft.givens(), draft.rules()) << '\n'
              << sudoku::as_line(draft) << '\n';
}
