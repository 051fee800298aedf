"""sudoku-check beside `wc -l` and qqwing, as whole processes."""

import os
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import PUBLIC, PUZZLE, ROOT
from timing import best_times

COMMAND = os.environ["SUDOKU_CHECK"]
ONE_PUZZLE = ROOT / "tests/data/layouts/line-dots.txt"


def million_boards():
    chooser = random.Random(1)
    renamings = (str.maketrans("123456789", "".join(chooser.sample("123456789", 9))) for _ in range(10_000))
    return ("".join(PUZZLE.translate(renaming) + "\n" for renaming in renamings) * 100).encode()


def mistyped(puzzles):
    """As many puzzles, each with a wrong given that clashes with none and leaves no solution."""
    chooser = random.Random(1)
    drafts = []
    for puzzle in puzzles * 20:
        at = chooser.choice([at for at, symbol in enumerate(puzzle) if symbol != "0"])
        drafts.append(puzzle[:at] + chooser.choice("123456789") + puzzle[at + 1:])
    chooser.shuffle(drafts)
    verdicts = subprocess.run([COMMAND, "--unique", "--json"], input="\n".join(drafts), capture_output=True, text=True).stdout
    return [draft for draft, verdict in zip(drafts, verdicts.splitlines()) if '"no_solution"' in verdict][:len(puzzles)]


def peak_megabytes(boards, copies):
    with subprocess.Popen([COMMAND, "--quiet"], stdin=subprocess.PIPE) as child:
        for _ in range(copies):
            child.stdin.write(boards)
        status = Path(f"/proc/{child.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


with tempfile.TemporaryDirectory() as scratch:
    one, ten, boards = Path(scratch, "1.txt"), Path(scratch, "10.txt"), million_boards()
    one.write_bytes(boards)
    ten.write_bytes(boards * 10)
    best = best_times({"wc": (["wc", "-l"], one), "one": ([COMMAND], one), "ten": ([COMMAND], ten)}, 7)
    print(f"a million boards: {best['one'] * 1000:.0f} ms, {best['one'] / best['wc']:.1f}x the time of wc -l")
    print(f"ten million: {best['ten'] / best['one']:.1f}x that time, in {peak_megabytes(boards, 10):.1f} MB")

if PUBLIC.is_dir() and shutil.which("qqwing"):
    solvers = {"qqwing": "qqwing --solve --count-solutions --nosolution".split(), "ours": [COMMAND, "--unique", "--jobs=1"]}
    for name in ["clue17.txt", "top95.txt", "hardest375.txt"]:
        net, whole = {}, {}
        for solver, command in solvers.items():
            # Starting a process takes longer than all of top95, so a run on one easy puzzle is taken off.
            best = best_times({"file": (command, PUBLIC / name), "start": (command, ONE_PUZZLE)},
                              3 if solver == "qqwing" else 40)
            whole[solver], net[solver] = best["file"], best["file"] - best["start"]
        print(f"{name}: {net['ours'] * 1000:.1f} ms, {net['qqwing'] / net['ours']:.0f}x as fast as qqwing; "
              f"with start-up {whole['ours'] * 1000:.1f} ms, {whole['qqwing'] / whole['ours']:.0f}x")

    with tempfile.TemporaryDirectory() as scratch:
        sound = [line.split()[1] for line in (PUBLIC / "exchange.txt").read_text().splitlines()] * 5
        good, bad = Path(scratch, "good.txt"), Path(scratch, "bad.txt")
        good.write_text("\n".join(sound).replace("0", ".") + "\n")
        bad.write_text("\n".join(mistyped(sound)) + "\n")
        best = best_times({"qqwing": (solvers["qqwing"], good), "ours": (["sh", "-c", f"'{COMMAND}' --unique --jobs=1 2>&1; true"], bad)}, 3)
        print(f"suspects of {len(sound)} classics with no solution: {best['ours'] * 1000:.0f} ms, "
              f"{best['ours'] / best['qqwing']:.2f} of qqwing's time for the sound ones")

    # On the machine that timed the peer, qqwing takes 5 s for hardest375.
    links = PUBLIC / "variants/fpuzzles.tsv"
    peer = sum(float(line.split("\t")[5]) for line in links.read_text().splitlines()[1:]) / 1000 * whole["qqwing"] / 5
    ours = best_times({"links": ([COMMAND, "--format=catalogue", "--unique", "--jobs=1"], links)}, 5)["links"]
    print(f"fpuzzles.tsv: {ours * 1000:.0f} ms, {ours / peer:.3f} of the peer's time")
else:
    print("skipped the comparison with qqwing: it needs qqwing and the public puzzles")
