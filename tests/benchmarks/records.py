"""sudoku-check on files of records, beside `wc -l`, and on ten times as many."""

import os
import random
import tempfile
from pathlib import Path

from harness import PUZZLE, SOLUTION
from timing import best_times

COMMAND = os.environ["SUDOKU_CHECK"]
COUNT = 250_000

# The opening, a record and the closing. Records with a word differ in more than their figures.
FORMS = {
    "CSV": ("id,puzzle,solution\n", "{id},{puzzle},{solution}\n", ""),
    "JSON lines": ("", '{{"id": {id}, "puzzle": "{puzzle}", "solution": "{solution}"}}\n', ""),
    "CSV with a word": ("id,puzzle,solution,level\n", "{id},{puzzle},{solution},{word}\n", ""),
    "JSON on one line": ("[", '{{"id":{id},"puzzle":"{puzzle}","solution":"{solution}"}},', "{}]"),
    "YAML": ("", "- id: {id}\n  puzzle: {puzzle}\n  solution: '{solution}'\n", ""),
    "Boards on one line": ("", "{puzzle} ", ""),
    "XML on one line": ("<pack>", '<level id="{id}" puzzle="{puzzle}" solution="{solution}"/>', "</pack>"),
}


def records(count):
    chooser = random.Random(1)
    renamings = [str.maketrans("123456789", "".join(chooser.sample("123456789", 9))) for _ in range(1000)]
    boards = [{"puzzle": PUZZLE.translate(one), "solution": SOLUTION.translate(one)} for one in renamings]
    return ({"id": nth, "word": chooser.choice(["easy", "medium", "hard", "fiendish"]), **boards[nth % 1000]} for nth in range(count))


with tempfile.TemporaryDirectory() as scratch:
    few, many = Path(scratch, "few"), Path(scratch, "many")
    for name, (opening, record, closing) in FORMS.items():
        for path, count in [(few, COUNT // 10), (many, COUNT)]:
            path.write_text(opening + "".join(record.format(**fields) for fields in records(count)) + closing)
        best = best_times({"wc": (["wc", "-l"], many), "few": ([COMMAND], few), "many": ([COMMAND], many)}, 7)
        print(f"{name}: {best['many'] / COUNT * 1e6:.2f} us a record, {best['many'] / best['wc']:.0f}x the time of wc -l, "
              f"{best['many'] / best['few']:.1f}x the time of a tenth")
