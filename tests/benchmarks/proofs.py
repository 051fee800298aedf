"""How long prove_unique takes to compile on published puzzles, under the default limits."""

import re
import resource
import sys

from harness import PUBLIC, compile_text

if not PUBLIC.is_dir():
    print("skipped: it needs the public puzzles")
    sys.exit(77)

NAMES = ["Killer", "Jigsaw", "Thermo", "HS_KILLERS 1", "X-Windoku", "Sudoku X", *(f"TAREK_ALL {nth}" for nth in range(1, 9))]
PUZZLES = dict(line.split("\t")[:2] for name in ["examples.tsv", "killers.tsv"]
               for line in (PUBLIC / "variants" / name).read_text().splitlines())
START = "#include <sudoku/solutions.hpp>\n#include <sudoku/variants.hpp>\nusing namespace sudoku;\n"


def proof_of(puzzle):
    givens, start, rules = ["."] * 81, "classic", []
    for kind, *words in (item.split("~") for item in puzzle.split(".") if item not in ("", "NoBoxes")):
        if kind == "":
            for given in words:
                givens[int(given[1]) * 9 + int(given[3]) - 10] = given[5]
        elif kind == "Jigsaw":
            start = f'jigsaw("{words[0]}")'
        elif kind == "Diagonal":
            rules.append("anti_diagonal" if words == ["1"] else "main_diagonal")
        elif kind == "Cage":
            rules.append(f'cage({words[0]}, "{" ".join(words[1:])}")')
        else:
            rules.append(kind.lower() + (f'("{" ".join(words)}")' if words else ""))
    return (f'{START}constexpr auto rules = {start}.with({", ".join(rules)});\n'
            f'constexpr char givens[] = "{"".join(givens)}";\n'
            "static_assert(require<prove_unique<givens, rules>>);\n")


def report(name, source, error=None):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = compile_text(source)
    assert re.search(error, done.stderr) if error else done.returncode == 0, done.stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"{name}: {seconds:.1f} s; the most memory so far is {after.ru_maxrss // 1000} MB", flush=True)


report("the headers alone", START)
for name in NAMES:
    report(name, proof_of(PUZZLES[name]))
report("the whole default budget", proof_of(PUZZLES["Wecoc #1"]), "a.larger.budget")
