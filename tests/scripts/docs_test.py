"""The manual's code compiles, its compiler messages are real, and its links lead somewhere.

A block after `<!-- fails -->` must not compile. A text block after `<!-- gcc -->` or
`<!-- clang -->` is part of that compiler's output for it. Build snippets are lines of files that
other tests build.
"""

import re
import unittest

from harness import COMPILER, PUZZLE, ROOT, STRICT, compile_text, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:<!-- (\w+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
PRELUDE = f'#include <sudoku/sudoku.hpp>\n[[maybe_unused]] constexpr sudoku::board level = sudoku::parse("{PUZZLE}").board();\n'
BUILT = "".join((ROOT / name).read_text() for name in
                ["examples/meson.build", "examples/consumer/meson.build", "tests/scripts/packaging_test.py"])


def style_of_errors():
    macros = run(*COMPILER, "-std=c++20", "-dM", "-E", "-xc++", "/dev/null").stdout
    if int(re.search(r"__cpp_static_assert (\d+)", macros)[1]) >= 202306:
        return "computed"
    return "clang" if "__clang__" in macros else "gcc"


class Docs(unittest.TestCase):
    maxDiff = None

    def test_snippets(self):
        style, compiled = style_of_errors(), 0
        for page in PAGES:
            output = ""
            for mark, language, text in BLOCK.findall(page.read_text()):
                with self.subTest(page=page.name, text=text):
                    if language == "cpp":
                        done = compile_text(text if "#include" in text else PRELUDE + text, *STRICT)
                        output = done.stderr
                        self.assertEqual(done.returncode != 0, mark == "fails", output)
                        compiled += 1
                    elif mark == style or language in ("meson", "cmake", "ini"):
                        for line in text.splitlines():
                            self.assertIn(line.strip(), output if mark else BUILT)
        self.assertGreater(compiled, 5)

    def test_every_code_is_listed_with_the_accessors_that_its_sentence_uses(self):
        accessors = {"r": "rule", "d": "digit", "f": "found", "c": "found", "e": "expected", "a": "expected",
                     "1": "cells", "2": "cells", "@": "cells", "l": "cells", "n": "first_line", "D": "digits", "w": "word", "o": "other_rule"}
        code = "".join(path.read_text() for path in (ROOT / "include").rglob("*reasons.hpp"))
        reasons = re.findall(r'reason (\w+)\{fault::(\w+), "(\w+)", "(.*)"\};', code)
        rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (.*) \|$", (ROOT / "docs/faults.md").read_text(), re.MULTILINE)
        self.assertEqual({name for name, _, key, _ in reasons if name != key},
                         {"number_in_a_char", "no_solution_and_no_single_mend", "needs_sudoku_check_or_a_larger_budget", "records_had_no_puzzle", "records_had_no_solution"})
        self.assertEqual(len(reasons), code.count("constexpr reason "))
        self.assertEqual({name: (kind, set(re.findall(r"`(\w+)`", meaning)) & set(accessors.values())) for name, kind, meaning in rows},
                         {key: (kind, {accessors.get(mark) or accessors[mark.lower()] for mark in re.findall("%([^p])", pattern)})
                          for _, kind, key, pattern in reasons})

    def test_every_name_of_a_rule_is_listed(self):
        code = "".join(path.read_text() for path in (ROOT / "include").rglob("*.hpp"))
        names = set(re.findall(r'string_view name = "(.*?)"', code)) - {"item", "And", "variant"}  # no rule has these
        manual = (ROOT / "docs/rules.md").read_text() + (ROOT / "docs/puzzles.md").read_text()
        self.assertEqual({name for name in names if f'"{name}"' not in manual}, set())

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", path.read_text().lower(), re.MULTILINE)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings], page.name)


unittest.main()
