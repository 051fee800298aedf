"""Includes point one way: a folder includes only itself and those before it."""

import re
import unittest
from graphlib import TopologicalSorter

from harness import ROOT

HEADERS = ROOT / "include/sudoku"
FOLDERS = ["core", "rules", "check", "search", "classic", "variants", "text", "iss"]
INCLUDES = {str(path.relative_to(HEADERS)): re.findall(r"#include <sudoku/(.*)>", path.read_text())
            for path in HEADERS.rglob("*.hpp")}


def layer_of(name):
    return FOLDERS.index(name.split("/")[0]) if "/" in name else len(FOLDERS)


def reached_from(name):
    reached = {name}
    while more := {included for known in reached for included in INCLUDES[known]} - reached:
        reached |= more
    return reached


class Layers(unittest.TestCase):
    def test_the_top_holds_the_folders_and_the_headers_that_the_manual_names(self):
        named = re.findall(r"^\| `<sudoku/(.*?)>`", (ROOT / "docs/api.md").read_text(), re.MULTILINE)
        self.assertEqual({path.name for path in HEADERS.iterdir()}, {*FOLDERS, *named})

    def test_a_folder_includes_only_itself_and_earlier_ones(self):
        upward = [(name, included) for name, all_included in INCLUDES.items() for included in all_included
                  if layer_of(included) > layer_of(name)]
        self.assertEqual(upward, [])

    def test_there_is_no_cycle_and_no_unused_header(self):
        self.assertEqual(set(TopologicalSorter(INCLUDES).static_order()), reached_from("sudoku.hpp"))

    def test_a_classic_check_compiles_no_variant_search_or_parser(self):
        reached = reached_from("validate.hpp") - {"validate.hpp"}
        self.assertEqual({FOLDERS[layer_of(name)] for name in reached}, {"core", "rules", "check", "classic"})

    def test_only_the_commands_platform_files_include_a_header_of_the_system(self):
        sources = [*HEADERS.rglob("*.hpp"), *(ROOT / "examples/sudoku-check").rglob("*.?pp")]
        self.assertEqual({path.name for path in sources if re.search(r"#include <(?!arm_neon|emscripten/|zlib).*\.h>", path.read_text())},
                         {"posix.cpp", "windows.cpp"})

    def test_the_command_uses_only_what_users_have(self):
        sources = (ROOT / "examples/sudoku-check").rglob("*.?pp")
        self.assertEqual([path.name for path in sources if re.search(r"\bdetail\b|why::|\b(added_to|layout_of|facts_of)\(", path.read_text())], [])


unittest.main()
