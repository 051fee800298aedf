// Proofs that go on past the compilers' default step limits.
#include <sudoku/parse.hpp>
#include <sudoku/solutions.hpp>
#include <sudoku/variants.hpp>

#include "../support/boards.hpp"
#include "../support/both.hpp"
#include "../support/killers.hpp"
#include "../support/one_test.hpp"

using namespace sudoku;
using namespace test;

namespace {

constexpr auto hard_killer = classic.with(hard_cages);
constexpr auto four = sized(4);
constexpr auto prime = sized(7);
constexpr auto crossed = four.with(diagonals);
constexpr auto knights = latin(4).with(anti_knight, anti_king);
constexpr char sparse[] = "12..............";
constexpr char proper[] = "1.....2..3.....4";
constexpr char overfull[] = "12....2..3.....4";
constexpr char seventeen[] =
    ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
constexpr char inkala[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A patterned grid with three cells in seven left out.
constexpr view sixteen{16, [](int row, int column) {
                           return (row * row * 3 + column * column + row * column) % 7 < 3
                                      ? 0
                                      : pattern(row, column, 4, 4);
                       }};

constexpr auto is_odd_sum = [](filling held) {
    return !held.is_full() || (held[0] + held[1] + held[2]) % 2 == 1;
};
constexpr auto with_own_test =
    four.with(one_test<decltype(is_odd_sum)>{"r1c3 r2c1 r3c3", is_odd_sum}, cage(5, "r4c1 r4c2"));

template <const auto& Givens, const auto& Rules, std::int64_t StageSteps>
using in_short_stages = detail::search_stages<
    detail::fast_search, detail::named_puzzle<Givens, Rules>,
    detail::proof_task<detail::proof::unique, detail::named_puzzle<Givens, Rules>,
                       default_proof_budget>,
    StageSteps>;

constexpr board no_givens[] = {empty_board};
constexpr char two_levels[] = "1.....2..3.....4\n# next\n12..............\n";
constexpr char wrong_answer[] = "1.....2..3.....4,1134341221434321";

}  // namespace

TEST_CASE("a hard killer is proved in stages") {
    BOTH(require<prove_unique<empty_board, hard_killer>>);
    BOTH(detail::stages_of<in_short_stages<empty_board, hard_killer, detail::steps_in_a_stage>> >
         1);
    BOTH(require<validate_levels<no_givens, validate_unique, hard_killer>>);
}

TEST_CASE("a proof gives the result of the check") {
    BOTH(prove_unique<stalling>.code() == "no_solution");
    BOTH(prove_unique<sparse, knights>.code() == "no_solution");
    BOTH(prove_unique<sparse, four>.kind() == fault::multiple_solutions);
    CHECK(prove_unique<sparse, four> == validate_unique(sparse, four));
    CHECK(prove_unique<sparse, crossed> == validate_unique(sparse, crossed));
    CHECK(prove_unique<empty_board> == validate_unique(empty_board));
    CHECK(prove_unique<clashing> == validate(clashing));
    CHECK(prove_unique<puzzle, prime> == validate(puzzle, prime));
    CHECK(prove_unique<puzzle, four> == validate(puzzle, four));
    CHECK(prove_unique<puzzle, classic, 10> == validate_unique(puzzle, classic, 10));
    CHECK(prove_unique<proper, four, -1> == validate_unique(proper, four, -1));
    CHECK(prove_minimal<overfull, four> == validate_minimal(overfull, four));
    SAYS("the given 5 at r1c1 is not needed", prove_minimal<puzzle>);
}

TEST_CASE("short stages give what one does") {
    using general = in_short_stages<sparse, with_own_test, 200>;
    using tuned = in_short_stages<empty_board, classic, 200>;
    BOTH(detail::stages_of<general> > 5);
    BOTH(detail::stages_of<tuned> > 5);
    CHECK(detail::end_of<general>.verdict == validate_unique(sparse, with_own_test));
    CHECK(detail::end_of<tuned>.verdict == validate_unique(empty_board));
}

TEST_CASE("minimality is proved for few clues and for a hard puzzle") {
    BOTH(require<prove_minimal<proper, four>>);
    BOTH(require<prove_minimal<seventeen>>);
    BOTH(require<prove_minimal<inkala>>);
}

TEST_CASE("a 16x16 is searched") {
    CHECK(prove_unique<sixteen> == validate_unique(sixteen));
    BOTH(prove_unique<sixteen>.kind() != fault::undecided);
}

TEST_CASE("levels that are searched keep their lines, and their solutions are checked") {
    BOTH(validate_levels<two_levels, validate_minimal, four>.line() == 3);
    BOTH(validate_levels<two_levels, validate_minimal, four>.board_number() == 2);
    BOTH(require<validate_levels<two_levels, is_solvable, four>>);
    SAYS("line 3: the board fails the check",
         validate_levels<two_levels, has_unique_solution, four>);
    BOTH(validate_levels<wrong_answer, validate_unique, four>.reason().in_solution());
    BOTH(validate_levels<two_levels, validate_unique>.reason().kind() == fault::bad_text);
}
