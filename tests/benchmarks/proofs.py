"""How long prove_unique takes to compile on published puzzles, under the default limits."""

import re
import resource
import sys

from harness import PUBLIC, compile_text

if not PUBLIC.is_dir():
    print("skipped: it needs the public puzzles")
    sys.exit(77)

NAMES = ["Killer", "Jigsaw", "Thermo", "HS_KILLERS 1", "X-Windoku", "Sudoku X", *(f"TAREK_ALL {nth}" for nth in range(1, 11))]
PUZZLES = dict(line.split("\t")[:2] for name in ["examples.tsv", "killers.tsv"]
               for line in (PUBLIC / "variants" / name).read_text().splitlines())
START = "#include <sudoku/puzzle.hpp>\nusing namespace sudoku;\n"


def proof_of(puzzle):
    return f'{START}using namespace literals;\nconstexpr auto level = "{puzzle}"_puzzle;\nstatic_assert(require<prove_unique<level>>);\n'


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
report("Killer, with a typo in a cage", proof_of(PUZZLES["Killer"].replace("Cage~15~", "Cage~16~", 1)), "sum.*1[56]")
report("the whole default budget", proof_of(PUZZLES["Wecoc #1"]), "sudoku.check.*larger.budget")
