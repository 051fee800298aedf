"""Instructions in the NEON and the portable kernel. Neither has a branch, so the instructions in
the function are the instructions run. Times under an emulator would mean nothing."""

import re
import shutil
import sys

from harness import compile_text

COMPILER = "aarch64-linux-gnu-g++"
if not shutil.which(COMPILER):
    print(f"skipped: it needs {COMPILER}")
    sys.exit(77)

for kernel in ["is_valid_portable", "neon::is_valid"]:
    source = f"#include <sudoku/classic/fast_check.hpp>\nauto* kept = &sudoku::detail::{kernel};"
    assembly = compile_text(source, "-O2", "-S", "-o", "-", compiler=[COMPILER]).stdout
    instructions = re.findall(r"^\t([a-z]\S*)", assembly, re.MULTILINE)
    assert instructions and not any(re.fullmatch(r"b|bl|b\.?(eq|ne|[lg][te]|hi|ls|c[cs])|[ct]bn?z", name) for name in instructions)
    print(f"{kernel}: {len(instructions)} instructions")
