"""Programs that must not compile. Each has a twin that must, and its error must give the reason."""

import re
import unittest

from harness import CLASHING, IS_CLANG, PUZZLE, SOLUTION, TWO_ANSWERS, compile_text


class Errors(unittest.TestCase):
    def refuses(self, headers, template, good, bad, *reasons, lines=None):
        """The first error must match one of the reasons: the sentence, or its facts as types."""
        start = "".join(f"#include <{name}>\n" for name in headers.split())
        twin = compile_text(start + template.replace("@", good))
        self.assertEqual(twin.returncode, 0, twin.stderr)
        refused = compile_text(start + template.replace("@", bad))
        self.assertNotEqual(refused.returncode, 0)
        errors = [line for line in refused.stderr.splitlines() if "error: " in line]
        self.assertRegex(re.sub(r"sudoku::(why::|isa::)?", "", errors[0]), "|".join(reasons))
        if lines:
            self.assertLessEqual(len(refused.stderr.splitlines()), lines, refused.stderr)
        return errors

    def refuses_type(self, good, bad, sentence, call="sudoku::is_valid(board)"):
        template = f"bool check(const @& board) {{ return {call}; }}"
        self.assertEqual(len(self.refuses("sudoku/validate.hpp vector", template, good, bad, sentence)), 1)

    def advises(self, good, bad, advice, on_clang=None, before=""):
        """A mistaken call gets one error, which says what to write. On GCC it takes at most 20 lines."""
        template = f"using namespace sudoku; constexpr board b = empty_board; {before}\nvoid use() {{ (void)(@); }}"
        errors = self.refuses("sudoku/sudoku.hpp", template, good, bad, *filter(None, [re.escape(advice), IS_CLANG and on_clang]),
                              lines=None if IS_CLANG else 20)
        self.assertEqual(len(errors), 1, errors)

    def test_a_repeat_shows_the_digit_the_box_and_both_cells(self):
        rows = lambda text: ",".join("{" + ",".join(map(repr, text[at:at + 9])) + "}" for at in range(0, 81, 9))
        self.refuses("sudoku/validate.hpp",
                     "constexpr sudoku::board board{{@}};\nstatic_assert(sudoku::require<sudoku::validate(board)>);",
                     rows(PUZZLE), rows(CLASHING), "digit 8 repeats in box 1: r1c1 and r3c3",
                     "repeats>, digit<8>, in<&box, 1>, rc<1, 1>, rc<3, 3>", lines=15)

    def test_a_bad_cell(self):
        self.refuses("sudoku/validate.hpp", 'static_assert(sudoku::require<sudoku::validate("@")>);',
                     PUZZLE, "?" + PUZZLE[1:], r"r1c1 holds .?'\?", r"bad_symbol>, rc<1, 1>, found<'\?'>")

    def test_a_puzzle_that_is_not_unique(self):
        template = 'static_assert(sudoku::require<sudoku::validate_unique("@")>);'
        self.refuses("sudoku/solutions.hpp", template, PUZZLE, TWO_ANSWERS,
                     "r1c1 can be 4 or 7", "several_solutions>, digit<4>, rc<1, 1>, found<7")
        self.refuses("sudoku/solutions.hpp", template, PUZZLE, "531" + PUZZLE[3:], "no.solution")

    def test_a_proof_that_fails(self):
        template = ('using namespace sudoku; constexpr auto rules = classic.with(@);\n'
                    f'constexpr char givens[] = "{TWO_ANSWERS}"; static_assert(require<prove_unique<givens, rules>>);')
        headers = "sudoku/solutions.hpp sudoku/variants.hpp"
        self.refuses(headers, template, 'even("r1c1")', 'even("r1c2")', "r1c1 can be 4 or 7",
                     "several_solutions>, digit<4>, rc<1, 1>, found<7", lines=20)
        self.refuses(headers, template, 'even("r1c1")', 'even("r1c1 r2c1")', "no.solution", lines=20)

    def test_a_proof_with_no_solution_names_a_suspect_and_the_level(self):
        template = ('constexpr char pack[] = "Second try\\t.Shape~4x4.Cage~3~R2C4~R3C4.Cage~@~R4C1~R4C2'
                    '.Cage~4~R1C1~R2C1.Thermo~R1C4~R1C3.Thermo~R3C3~R2C3";\n'
                    "static_assert(sudoku::require<sudoku::validate_puzzles<pack, sudoku::validate_unique>>);")
        self.refuses("sudoku/puzzle.hpp", template, "3", "4",
                     "line 1: Second try: the puzzle has no solution; suspect 1 of 1: without cage 2 at r4c1 .* sums to 3, not 4",
                     """line<1>, named<(.*"Second try".|'S', 'e', .*'y')>, no_solution_suspect_1_of<1>, because<&sum_could_change>, """
                     "in<&cage::name, 2>, rc<4, 1>, rc<4, 2>, found<3L?>, expected<4>", lines=20)

    def test_a_proof_names_a_cell_that_is_in_two_cages(self):
        template = ('using namespace sudoku; constexpr char givens[] = "1.....2..3.....4";\n'
                    'constexpr auto rules = sized(4).with(cage(7, "r2c1 r2c2"), cage(6, "r1c3 @"));\n'
                    "static_assert(require<prove_unique<givens, rules>>);")
        self.refuses("sudoku/solutions.hpp sudoku/variants.hpp", template, "r2c3", "r2c1", "cage 2 has r2c1, which is also in cage 1",
                     "because<&shared_cell>, in<&cage::name, 2>, rc<2, 1>, also_in<&cage::name, 1>", lines=20)

    def test_a_broken_rule(self):
        template = f'using namespace sudoku; static_assert(require<validate("{SOLUTION}", classic.with(@))>);'
        headers = "sudoku/validate.hpp sudoku/variants.hpp"
        self.refuses(headers, template, 'cage(12, "r1c1 r2c2")', 'cage(10, "r1c1 r2c2")',
                     "cage 1 at r1c1 sums to 12, not 10",
                     "wrong_sum>, in<&cage::name, 1>, rc<1, 1>, rc<2, 2>, found<12L?>, expected<10>")
        self.refuses(headers, template, 'thermo("r1c2 r1c1")', 'thermo("r1c1 r1c2")',
                     "thermo 1 at r1c1 and r1c2 must rise", "in<&thermo::name, 1>.*must_rise_from_its_bulb")

    def test_a_repeat_among_overlapping_grids_shows_its_grid(self):
        template = ('using namespace sudoku; constexpr int canvas[9][12] = {{0, 0, 0, 7, 0, 0, 0, 0, 0, @}};\n'
                    'static_assert(require<validate(canvas, overlapping("r1c1 r1c4"))>);')
        self.refuses("sudoku/validate.hpp sudoku/variants.hpp", template, "6", "7", "repeats in row 1 of grid 2",
                     "in<&row, 1>, of_grid<2>")

    def test_a_bad_literal(self):
        template = 'using namespace sudoku::literals; constexpr sudoku::board level = "@"_sudoku;'
        self.refuses("sudoku/parse.hpp", template, PUZZLE, CLASHING, "digit 8 repeats in box 1", "digit<8>, in<&box, 1>")
        self.refuses("sudoku/parse.hpp", template, f"{PUZZLE} {SOLUTION}", f"{PUZZLE} {CLASHING}",
                     "in the solution, digit 8 repeats", "in_the_solution.*digit<8>")
        self.refuses("sudoku/parse.hpp", template, PUZZLE, PUZZLE[1:],
                     "line 1, column 81: the board has 80 cells", "line<1>, at_column<81>.*found<80")

    def test_a_bad_puzzle_literal(self):
        template = 'using namespace sudoku::literals; constexpr auto level = ".Cage~15~R1C1~R1C2.@"_puzzle;'
        self.refuses("sudoku/puzzle.hpp", template, "~R1C1_6", "~R1C1_5", "cage 1 at r1c1 can no longer sum to 15",
                     "sum_out_of_reach>.*expected<15>")
        self.refuses("sudoku/puzzle.hpp", template, "AntiKing", "FullRank~R1~1", "column 19: FullRank is not supported",
                     "at_column<19>.*unsupported.*full_rank")

    def test_a_whole_puzzle_given_as_a_board(self):
        self.advises("is_valid(level.givens())", "is_valid(level)", "pass its .givens()", before="extern variant_puzzle level;")

    def test_a_bad_level_shows_its_line(self):
        template = (f'constexpr char text[] = "{PUZZLE}\\n\\n@\\n{PUZZLE}";\n'
                    "static_assert(sudoku::require<sudoku::validate_levels<text>>);")
        self.refuses("sudoku/parse.hpp", template, SOLUTION, CLASHING, "line 3: digit 8 repeats", "line<3>.*digit<8>")

    def test_a_rule_of_the_users_in_a_variant_puzzle(self):
        template = "struct own : sudoku::group { using group::group; };\nbool add(sudoku::variant_puzzle& draft) { return bool{draft.add(@{\"r1c1\"})}; }"
        self.refuses("sudoku/puzzle.hpp", template, "sudoku::group", "own", "holds only the library's rules")

    def test_a_wrong_cell_type(self):
        for cell in ["bool", "double", "wchar_t", "std::string_view"]:
            self.refuses_type("std::vector<std::vector<short>>", f"std::vector<std::vector<{cell}>>",
                              "a cell is a char or an integer")

    def test_a_wrong_fixed_size(self):
        square = "std::array<std::array<int, {}>, {}>".format
        self.refuses_type(square(9, 9), square(9, 8), "no square with a side of 1 to 32")
        self.refuses_type(square(32, 32), square(33, 33), "no square with a side of 1 to 32")
        self.refuses_type(square(6, 6), square(7, 7), "a prime side has no boxes")
        self.refuses_type(square(6, 6), square(10, 10), r"10x10 array .* pass sized\(10\) .* padded board through view")
        self.refuses_type("std::array<char, 81>", "std::array<char, 16>", "is not 9x9")
        self.refuses_type(square(9, 9), square(4, 4), "is not 9x9", "sudoku::is_valid(board, sudoku::classic)")
        self.refuses_type(square(4, 4), square(6, 6), "different fixed sizes",
                          f"sudoku::is_solution_of({square(4, 4)}{{}}, board)")

    def test_a_call_that_fits_no_overload(self):
        """All in one file, for the header takes far longer to compile than a call."""
        calls = [
            ("is_valid(b, classic.with(windoku))", "is_valid(b, windoku)", "sudoku::classic.with(rule)"),
            ("conflicts(b, classic.with(diagonals))", "conflicts(b, diagonals)", "sudoku::classic.with(rule)"),
            ("candidates(b, {0, 0}, classic)", 'candidates(b, {0, 0}, cage("r1c1"))', "sudoku::classic.with(rule)"),
            ("validate(b, sized(9))", "validate(b, 9)", "sudoku::sized(side)"),
            ("validate_unique(b, classic, 1000)", "validate_unique(b, 1000)", "(puzzle, rules, budget)"),
            ("validate_minimal(b, classic, 1000)", "validate_minimal(b, 1000, classic)", "(puzzle, rules, budget)"),
            ("count_solutions(b, 2, classic, 1000)", "count_solutions(b, 2, 1000)", "(puzzle, limit, rules, budget)"),
            ("count_solutions(b, 2, classic)", "count_solutions(b, classic, 2)", "(puzzle, limit, rules)"),
            ("is_solved(b, classic)", "is_solved(classic, b)", "(board, rules)"),
            ("is_solution_of(b, b, classic)", "is_solution_of(b, classic, b)", "(answer, puzzle, rules)"),
            ("mistakes(b, b)", "mistakes(b)", "(progress, solution)"),
            ("can_place(b, {0, 0}, 5)", "can_place(b, 5, {0, 0})", "(board, {row, column}, digit)"),
            ("for_each_violation(b, [](auto) {}, classic)", "for_each_violation(b, classic, 0)", "(board, visit, rules)"),
            ("diagnose(b, [](auto) {}, classic)", "diagnose(b, classic, 0)", "(puzzle, visit, rules, budget)"),
            ("find_invalid(many, classic)", "find_invalid(many, windoku)", "(boards, rules)"),
            ("as_line(b, classic, alphabet::letters)", "as_line(b, alphabet::letters)", "(board, rules, alphabet)"),
            ('parse("", classic)', 'parse(classic, "")', "parse(text, rules, alphabet)"),
            ('read_boards("", classic)', 'read_boards("", windoku)', "read_boards(text, rules, alphabet)"),
        ]
        good, bad = (";\n(void)".join(call[which] for call in calls) for which in (0, 1))
        template = "using namespace sudoku; board b, many[2]; void use() {\n(void)@; }"
        errors = self.refuses("sudoku/sudoku.hpp", template, good, bad, "deleted")
        self.assertGreaterEqual(len(errors), len(calls))
        if IS_CLANG:
            return  # it shows the general advice beside the deleted overload
        self.assertEqual(len(errors), len(calls))
        reports = compile_text("#include <sudoku/sudoku.hpp>\n" + template.replace("@", bad)).stderr.split(" error: ")
        for (_, call, advice), report in zip(calls, reports[1:]):
            self.assertIn(advice, report.splitlines()[0], call)
            self.assertLessEqual(len(reports[0].splitlines() + report.splitlines()), 20, report)

    def test_a_bool_given_to_require(self):
        self.advises("require<validate(b)>", "require<is_valid(b)>", "write validate where you have is_valid",
                     "require_takes_validate_not_is_valid")

    def test_a_literal_with_spaces_or_line_ends(self):
        rows = [PUZZLE[at:at + 9] for at in range(0, 81, 9)]
        for text, rules in [(" ".join(rows), ""), ("\\n".join(rows) + "\\n", ", classic"), ("123 231 312", ", latin(3)")]:
            self.advises(f'validate(parse("{text}"{rules}).board(){rules})', f'validate("{text}"{rules})', "parse(text).board()")

    def test_a_parse_result_given_as_a_board(self):
        self.advises('is_valid(parse("").board())', 'is_valid(parse(""))', "pass its .board()")
        self.advises('validate_solution(b, parse("").board())', 'validate_solution(b, parse(""))', "pass its .board()")

    def test_a_view_that_returns_an_enum(self):
        call = "validate(view{{9, [](int, int) {{ return {}; }}}})".format
        self.advises(call("int(tile::blank)"), call("tile::blank"), "cast what it returns", before="enum class tile { blank };")

    def test_a_bare_rule_for_levels(self):
        self.advises("validate_levels<text, validate, classic>", "validate_levels<text, validate, windoku>",
                     "classic.with(rule)", before=f'constexpr char text[] = "{PUZZLE}";')

    def test_a_bad_board_in_an_array_shows_its_number(self):
        template = (f'constexpr const char* levels[] = {{"{PUZZLE}", "@"}};\n'
                    "static_assert(sudoku::require<sudoku::validate_levels<levels>>);")
        self.refuses("sudoku/parse.hpp", template, SOLUTION, CLASHING, "board 2: digit 8 repeats", "board_number<2>.*digit<8>")

    def test_damage_stops_boards_in(self):
        template = f'constexpr char text[] = "{PUZZLE}\\n@";\nconstexpr auto levels = sudoku::boards_in<text>;'
        self.refuses("sudoku/parse.hpp", template, CLASHING, PUZZLE[1:], "line 2, column 81", "line<2>, at_column<81>")

    def test_an_older_standard(self):
        refused = compile_text("#include <sudoku/sudoku.hpp>", "-std=c++17")
        self.assertIn("valid-sudoku needs C++20", refused.stderr)
        self.assertLess(len(refused.stderr.splitlines()), 25)


unittest.main()
