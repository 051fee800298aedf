"""Times commands in turn, so that a busy moment hits them all, and keeps each one's best."""

import subprocess
import time


def best_times(commands, rounds):
    """`commands` maps a name to (arguments, path of standard input)."""
    best = dict.fromkeys(commands, float("inf"))
    for _ in range(rounds):
        for name, (arguments, source) in commands.items():
            with open(source, "rb") as stdin:
                start = time.perf_counter()
                subprocess.run(arguments, stdin=stdin, capture_output=True, check=True)
                best[name] = min(best[name], time.perf_counter() - start)
    return best
