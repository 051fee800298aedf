"""Prints one of the library's headers with all that it includes, for pasting into an online compiler or a judge.

    python3 include/package/single_header.py validate.hpp > validate_single.hpp
"""

import argparse
import re
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[1] / "sudoku"


def expanded(name, seen):
    """Comments are left out, for a judge limits the size."""
    if name in seen:
        return ""
    seen.add(name)
    text = re.sub(r"^\s*(//.*)?\n", "", (HEADERS / name).read_text(encoding="utf-8"), flags=re.MULTILINE)
    return re.sub(r"^#include <sudoku/(.*)>\n", lambda found: expanded(found[1], seen), text, flags=re.MULTILINE)


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("header", choices=sorted(path.name for path in HEADERS.glob("*.hpp")))
header = parser.parse_args().header
print(f"// valid-sudoku's <sudoku/{header}>, as one file.\n{expanded(header, set())}", end="")
