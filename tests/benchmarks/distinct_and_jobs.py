"""What --distinct costs, and what --jobs gains, for sudoku-check as a whole process."""

import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from harness import COMMAND, PUBLIC, SOLUTION, check
from timing import best_times


def write_puzzles(path, count):
    """Each keeps a random quarter of one grid, so nearly all differ."""
    chooser = random.Random(1)
    rows = [["".join(SOLUTION[9 * row + column] if kept >> column & 1 else "." for column in range(9)) for kept in range(512)]
            for row in range(9)]
    with open(path, "w") as out:
        for _ in range(count):
            kept = chooser.getrandbits(81) & chooser.getrandbits(81)
            out.write("".join([rows[row][kept >> 9 * row & 511] for row in range(9)]) + "\n")


def seconds_and_bytes(*arguments):
    start = time.perf_counter()
    # A child of Python's would count Python's memory too.
    told = subprocess.run(["/usr/bin/time", "-qf%M", *COMMAND, "--quiet", *arguments], capture_output=True, text=True, check=False)
    return time.perf_counter() - start, 1024 * int(told.stderr)


def report_growth(scratch):
    for count in [10**6, 10**7]:
        write_puzzles(scratch / "many.txt", count)
        seconds, size = seconds_and_bytes("--distinct", scratch / "many.txt")
        print(f"--distinct of {count:,}: {seconds / count * 1e6:.1f} us and {size / count:.0f} bytes a puzzle, on {os.cpu_count()} cores")


def report_beside_qqwing(scratch):
    (scratch / "full grids").write_text(check("--print=solution", PUBLIC / "hardest375.txt")[1])
    for path in [PUBLIC / "clue17.txt", PUBLIC / "hardest375.txt", scratch / "full grids"]:
        best = best_times({"qqwing": ("qqwing --solve --count-solutions --nosolution".split(), path),
                           "ours": (["sh", "-c", '"$0" --distinct --jobs=1 || [ $? = 1 ]', *COMMAND], path)}, 3)
        count = len(path.read_text().splitlines())
        print(f"--distinct of {path.name}, on one thread: {best['ours'] / count * 1e6:.0f} us a puzzle, "
              f"{best['ours'] / best['qqwing']:.3f} of qqwing's time")


def report_gains(scratch):
    (scratch / "hardest375, 50 times").write_text((PUBLIC / "hardest375.txt").read_text() * 50)
    (scratch / "clue17, 50 times").write_text((PUBLIC / "clue17.txt").read_text() * 50)
    examples = (PUBLIC / "variants/examples.tsv").read_text().splitlines(True)
    (scratch / "examples that the peer decided").write_text("".join(row for row in examples if "\t?\t" not in row))
    (scratch / "all examples").write_text("".join(examples))
    for name in ["hardest375, 50 times", "clue17, 50 times", "examples that the peer decided", "all examples"]:
        best = best_times({jobs: (["sh", "-c", f'"$0" --unique --jobs={jobs} || [ $? = 1 ]', *COMMAND], scratch / name)
                           for jobs in [1, 2]}, 5)
        print(f"{name}: {best[1]:.2f} s on one thread, and {best[1] / best[2]:.2f}x as fast on two")


with tempfile.TemporaryDirectory() as folder:
    if Path("/usr/bin/time").exists():
        report_growth(Path(folder))
    else:
        print("skipped the growth of --distinct: it needs GNU time")
    if PUBLIC.is_dir() and shutil.which("qqwing"):
        report_beside_qqwing(Path(folder))
        report_gains(Path(folder))
    else:
        print("skipped the comparisons: they need qqwing and the public puzzles")
