"""What the header and each static_assert cost to compile, beside the textbook constexpr loop."""

import random
import tempfile
from pathlib import Path

from harness import COMPILER, PUBLIC, PUZZLE, ROOT
from timing import best_times

MANY = 500
TEXTBOOK = f'#include "{ROOT}/tests/benchmarks/textbook.hpp"\n'


def asserts(start, check, boards):
    """Each board is a constant of its own; with no check, they are only defined."""
    for number, text in enumerate(boards):
        rows = ",".join("{" + ",".join(map(repr, text[at:at + 9])) + "}" for at in range(0, 81, 9))
        start += f"constexpr std::array<std::array<char, 9>, 9> b{number}{{{{{rows}}}}};\n"
        if check and (number == 0 or check[0] != "?"):
            start += f"static_assert({check.lstrip('?').replace('@', f'b{number}')});\n"
    return start


def each_and_first(name, start, check, boards):
    """Two files that differ only in how many boards they assert: all, or the first."""
    return {name: asserts(start, check, boards), name + " once": asserts(start, "?" + check, boards)}


chooser = random.Random(1)
boards = [PUZZLE.translate(str.maketrans("123456789", "".join(chooser.sample("123456789", 9)))) for _ in range(MANY)]
header = "#include <sudoku/validate.hpp>\n"
sources = {
    "standard headers": "#include <array>\n#include <span>\n#include <string_view>\n",
    "one is_valid": asserts(header, "sudoku::is_valid(@)", boards[:1]),
    "one require": asserts(header, "sudoku::require<sudoku::validate(@)>", boards[:1]),
    **each_and_first("textbook", TEXTBOOK, "textbook<3>(@)", boards),
    **each_and_first("is_valid", header, "sudoku::is_valid(@)", boards),
    **each_and_first("require", header, "sudoku::require<sudoku::validate(@)>", boards),
}
RULES = "cage group thermo arrow renban whisper palindrome white_dot black_dot x_sum v_sum greater_than even odd one_of"
for name, rule in {"cages": "cage", "15 rules": f"std::variant<{', '.join(RULES.split())}>"}.items():
    sources[name] = "".join(f"#include <{part}>\n" for part in
                            ["sudoku/moves.hpp", "sudoku/solutions.hpp", "sudoku/variants.hpp", "variant", "vector"]) + f"""
using namespace sudoku;
bool use(const board& cells, const std::vector<{rule}>& added) {{
    const auto rules = classic.with(added);
    return validate_unique(cells, rules) && conflicts(cells, rules).empty() && candidates(cells, {{0, 0}}, rules).empty();
}}"""
sources["a game"] = sources["a game at -O0"] = """#include <sudoku/moves.hpp>
#include <sudoku/puzzle.hpp>
bool play(std::string_view text) {
    const auto loaded = sudoku::parse_puzzle(text);
    const auto& cells = loaded.puzzle().givens();
    const auto& rules = loaded.puzzle().rules();
    return sudoku::has_unique_solution(cells, rules) && sudoku::conflicts(cells, rules).empty() &&
           sudoku::candidates(cells, {0, 0}, rules).empty();
}"""
if PUBLIC.is_dir():
    clue17 = (PUBLIC / "clue17.txt").read_text().split()[::20]
    sources |= each_and_first("17 clues", "#include <sudoku/solutions.hpp>\n", "sudoku::has_unique_solution(@)", clue17)

with tempfile.TemporaryDirectory() as scratch:
    command = [*COMPILER, "-std=c++20", f"-I{ROOT}/include", "-c", "-o", "/dev/null", "-xc++", "-"]
    for name, source in sources.items():
        Path(scratch, name).write_text(source)
    best = best_times({name: ([*command, "-O0" if "-O0" in name else "-O2"], Path(scratch, name)) for name in sources}, 7)

for name in ["one is_valid", "one require", "a game", "a game at -O0"]:
    print(f"a file with {name}: {best[name] * 1000:.0f} ms, {best[name] / best['standard headers']:.2f}x the three standard headers")
print(f"three checks on cages: {best['cages'] * 1000:.0f} ms; on a variant of 15 rules {best['15 rules'] / best['cages']:.2f}x that")
each = {name: (best[name] - best[name + " once"]) / (MANY - 1) for name in best if name + " once" in best}
for name, seconds in each.items():
    print(f"each static_assert, {name}: {seconds * 1000:.2f} ms, {seconds / each['textbook']:.2f}x the textbook's")
