"""Proves each puzzle of hardest375.txt unique in its own static_assert, under the default limits,
and finds the largest share of the limit that one of them uses."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

from harness import IS_CLANG, PUBLIC, compile_text

if not PUBLIC.is_dir():
    print("skipped: it needs the public puzzles")
    sys.exit(77)

FLAG, LIMIT = ("-fconstexpr-steps", 1 << 20) if IS_CLANG else ("-fconstexpr-ops-limit", 1 << 25)


def beyond(percent, puzzles):
    """The puzzles that do not fit in this share of the limit."""
    def refused(batch):
        source = "#include <sudoku/solutions.hpp>\n"
        source += "".join(f'static_assert(sudoku::has_unique_solution("{puzzle}"));\n' for puzzle in batch)
        done = compile_text(source, *([] if percent == 100 else [f"{FLAG}={LIMIT * percent // 100}"]))
        lines = set(map(int, re.findall(r"<stdin>:(\d+):\d+: error", done.stderr)))
        assert bool(lines) == (done.returncode != 0), done.stderr
        return [batch[line - 2] for line in lines]

    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(refused, [puzzles[at:at + 5] for at in range(0, len(puzzles), 5)]), [])


# What fits in a share fits in the whole, so only the hardest are compiled more than once.
left, share = (PUBLIC / "hardest375.txt").read_text().split(), 35
while left and share < 100:
    share += 5
    left = beyond(share, left)
print(f"beyond the default limit: {left}" if left else f"all are proved, the hardest within {share}% of the limit")
sys.exit(1 if left else 0)
