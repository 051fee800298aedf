"""What the script tests share. Meson gives them the compiler in the environment."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PUBLIC = ROOT.parent / "shared/puzzles/public"
COMPILER = shlex.split(os.environ.get("SUDOKU_CXX", "c++"))
STANDARD = os.environ.get("SUDOKU_STANDARD", "c++20")
PROGRAM = os.environ.get("SUDOKU_CHECK", "")
ON_WINDOWS = PROGRAM.endswith(".exe")
COMMAND = ["wine", PROGRAM] if ON_WINDOWS else [PROGRAM]
STRICT = "-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror".split()

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
TWO_ANSWERS = ".29.16.85.16.85.29385729416294163857163857294857294163941638572638572941572941638"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASHING = "8" + PUZZLE[1:]


def run(*command, **options):
    """Runs a command and gives its status and output, whatever the status."""
    options.setdefault("env", os.environ | {"LC_ALL": "C.UTF-8" if ON_WINDOWS else "C"})  # wine reads names by it
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)


posix_only = unittest.skipIf(ON_WINDOWS, "the command runs under wine")


def check(*arguments, text=""):
    """Runs sudoku-check, and gives its status and its two outputs."""
    done = run(*COMMAND, *arguments, input=text)
    return done.returncode, done.stdout, done.stderr


IS_CLANG = "clang" in run(*COMPILER, "--version").stdout


def compile_text(source, *flags, compiler=None):
    """Compiles without linking, unless the flags ask for an output."""
    mode = [] if "-o" in flags else ["-fsyntax-only"]
    return run(*(compiler or COMPILER), f"-std={STANDARD}", f"-I{ROOT}/include", *mode, *flags, "-xc++", "-", input=source)


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def succeed(self, *command, **options):
        done = run(*command, **options)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout
