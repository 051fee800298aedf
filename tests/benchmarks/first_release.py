"""This version beside 1.0.0: classic uniqueness, the cost of the headers, and a parent's build."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import COMPILER, PUBLIC, PUZZLE, ROOT, unpack_first_release
from timing import best_times

FILES = {
    "validate.hpp": "#include <sudoku/validate.hpp>\n",
    "a static_assert": f'#include <sudoku/validate.hpp>\nstatic_assert(sudoku::is_valid("{PUZZLE}"));\n',
    "variants.hpp": "#include <sudoku/variants.hpp>\n",
}


def compiler(tree, *arguments):
    return [*COMPILER, "-std=c++20", "-O2", f"-I{tree}/include", *arguments]


def compare_uniqueness(trees, scratch):
    programs = [scratch / "then", scratch / "now"]
    for tree, program in zip(trees, programs):
        subprocess.run(compiler(tree, ROOT / "tests/benchmarks/uniqueness.cpp", "-o", program), check=True)
    for name in ["clue17.txt", "top95.txt", "hardest375.txt"]:
        rounds = [[float(subprocess.check_output([program, PUBLIC / name])) for program in programs] for _ in range(9)]
        then, now = map(min, zip(*rounds))
        print(f"{name}: {now:.2f} us a puzzle, {then / now:.2f}x as fast")


def compare_headers(trees, scratch):
    source = scratch / "source.cpp"
    for name, text in FILES.items():
        source.write_text(text)
        then, now = best_times({tree: (compiler(tree, "-c", "-o", "/dev/null", "-xc++", "-"), source) for tree in trees}, 15).values()
        print(f"{name}: {now * 1000:.0f} ms, {now / then:.2f}x the time")


def build_in_a_parent(tree):
    with tempfile.TemporaryDirectory() as folder:
        parent = shutil.copytree(tree / "examples/consumer", Path(folder, "parent"))
        (parent / "subprojects").mkdir()
        (parent / "subprojects/valid-sudoku").symlink_to(tree)
        subprocess.run(["meson", "setup", "build"], cwd=parent, check=True, capture_output=True)
        start = time.perf_counter()
        subprocess.run(["ninja", "-C", "build"], cwd=parent, check=True, capture_output=True)
        return time.perf_counter() - start


with tempfile.TemporaryDirectory() as folder:
    scratch = Path(folder)
    if not PUBLIC.is_dir() or not unpack_first_release(scratch):
        print("skipped: it needs the public puzzles, git and the project's history")
        sys.exit(77)
    trees = [scratch, ROOT]
    compare_uniqueness(trees, scratch)
    compare_headers(trees, scratch)
    then, now = map(min, zip(*([build_in_a_parent(tree) for tree in trees] for _ in range(2))))
    print(f"a parent's build: {now:.0f} s, {now / then:.2f}x the time")
