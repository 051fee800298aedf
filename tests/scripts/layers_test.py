"""Includes point one way: a folder of detail/ includes only those before it, and the vocabulary."""

import re
import unittest
from functools import cache

from harness import ROOT

HEADERS = ROOT / "include/sudoku"
FOLDERS = ["base", "report", "board", "rules", "check", "search", "classic", "text", "puzzle"]
VOCABULARY = {"alphabet", "board", "cell", "cell_list", "cell_set", "cell_traits", "digit_set", "fault", "message",
              "narrowing", "parsed", "result", "rule", "rule_set", "solution_count", "version", "view"}


def included_by(name):
    return re.findall(r"#include <sudoku/(.*)\.hpp>", (HEADERS / f"{name}.hpp").read_text())


@cache
def reached_from(name):
    return {name}.union(*map(reached_from, included_by(name)))


def names_in(folder):
    return [str(path.relative_to(HEADERS).with_suffix("")) for path in (HEADERS / folder).rglob("*.hpp")]


RULES = {"variants", "variant_puzzle", *names_in("variants")}  # what a whole puzzle is made of


def folders_of(names):
    return {name.split("/")[1] for name in names if name.startswith("detail/")}


class Layers(unittest.TestCase):
    def test_detail_holds_only_these_folders(self):
        self.assertEqual({path.name for path in (HEADERS / "detail").iterdir()}, set(FOLDERS))

    def test_a_folder_includes_only_earlier_ones_and_the_vocabulary(self):
        for position, folder in enumerate(FOLDERS):
            for name in names_in(f"detail/{folder}"):
                with self.subTest(name):
                    included = included_by(name)
                    self.assertLessEqual(folders_of(included), set(FOLDERS[:position + 1]))
                    self.assertLessEqual({other for other in included if "detail/" not in other},
                                         VOCABULARY | (RULES if folder == "puzzle" else set()))

    def test_only_entry_points_reach_the_tuned_path(self):
        for name in set(names_in("detail") + names_in("primitives") + names_in("variants")) - set(names_in("detail/classic")) | VOCABULARY:
            self.assertNotIn("classic", folders_of(reached_from(name)), name)

    def test_a_classic_check_compiles_no_variant_search_or_parser(self):
        reached = reached_from("validate")
        self.assertEqual(folders_of(reached), set(FOLDERS) - {"search", "text", "puzzle"})
        self.assertEqual(reached & {*names_in("primitives"), "detail/classic/tuned_search", *names_in("variants")}, set())


unittest.main()
