"""Whatever version 1.0.0 read rightly reads the same: the samples, and seeded variations of them."""

import random
import unittest

from harness import COMPILER, PUBLIC, ROOT, Case, unpack_first_release

TITLES = ["Grid 01", "Q1", "Beginners", "Puzzle 12345678", "Exported 2024-03-01 12:30", "A B C D E F G H I", "# note",
          "c1,c2,c3,c4,c5,c6,c7,c8,c9", "Tom's \"best\"", "*** Easy ***", "Title\n=====", "[Puzzle]", "```", ",,,", ""]


def samples():
    """The texts that it read rightly. Of the records, its silent passes are left out."""
    records = ["csv-note-with-line-break.csv", "hash-in-string.json", "qqwing-one-line-solution.txt"]
    paths = [*(ROOT / "tests/data/layouts").iterdir(), *(ROOT / "tests/data/records" / name for name in records)]
    texts = [path.read_bytes().decode() for path in sorted(paths)]
    for path in sorted(PUBLIC.rglob("*")) if PUBLIC.is_dir() else []:
        if path.is_file() and "variants" not in str(path.relative_to(PUBLIC)):
            texts.append("".join(path.read_text().splitlines(keepends=True)[:11]))
    return texts


def vary(text, others, chooser):
    """The text as another person or program might have saved it."""
    each_line = lambda change: "".join(change(line) + "\n" for line in text.splitlines())
    return chooser.choice([
        lambda: text.replace("\r\n", "\n").replace("\n", chooser.choice(["\r\n", "\r", "\n\n"])),
        lambda: "\ufeff" + text,
        lambda: text.rstrip("\r\n"),
        lambda: text.translate(str.maketrans("123456789", "".join(chooser.sample("123456789", 9)))),
        lambda: text.replace(".", chooser.choice("0_*x-")),
        lambda: text.replace(",", chooser.choice([";", ", ", "\t"])),
        lambda: each_line(("{}" + chooser.choice([" ", "\t", ",", "  # note"])).format),
        lambda: each_line((chooser.choice(["  ", "\t"]) + "{}").format),
        lambda: each_line(chooser.choice(['"{}"', "'{}',", "`{}`"]).format) if not set(text) & set("[{#\"'") else text,
        lambda: f"{chooser.choice(TITLES)}\n{text}",
        lambda: f"{text}\n{chooser.choice(TITLES)}",
        lambda: f"{text}\n{chooser.choice(others)}",
    ])()


class ReleasedParser(Case):
    def entries(self, include, texts):
        program = self.scratch / "list"
        self.succeed(*COMPILER, "-std=c++20", "-O1", f"-I{include}", ROOT / "tests/support/list_entries.cpp", "-o", program)
        return self.succeed(program, input="".join(text + "\0" for text in texts), encoding="utf-8").splitlines()

    def test_it_reads_the_same(self):
        if not unpack_first_release(self.scratch):
            self.skipTest("needs git, and the project's history")
        chooser, clean = random.Random(1), samples()
        texts = list(clean)
        for _ in range(20_000):
            texts.append(vary(chooser.choice(chooser.choice([clean, texts[:2000]])), clean, chooser))

        compared = 0
        for text, then, now in zip(texts, self.entries(self.scratch / "include", texts), self.entries(ROOT / "include", texts), strict=True):
            if then and "error" not in then:
                self.assertEqual(now, then, text)
                compared += 1
        self.assertGreater(compared, 10_000)


unittest.main()
