"""sudoku-check on whole puzzles: ISS text, catalogues, the setters' tools and pictures."""

import base64
import json
import re
import select
import subprocess
import sys
import time
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

from harness import COMMAND, PUBLIC, PUZZLE, ROOT, Case, check

PROPER = ".Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4"
DATA = ROOT / "tests/data/puzzles"
SMALL = ".Shape~4x4.~R1C1_1~R2C3_2~R3C2_3~R4C4_4.Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2"
SOLUTION = "1243342143122134"


def as_fpuzzles(rows="", size=9, **keys):
    """The givens are the starts of rows, with '/' between them."""
    starts = rows.split("/") + [""] * size
    grid = [[{} if symbol == "." else {"value": int(symbol), "given": True} for symbol in row.ljust(size, ".")]
            for row in starts[:size]]
    return json.dumps({"size": size, "grid": grid} | keys)


def as_maker(*entries, **keys):
    """A saved file of Sudoku Maker, with boxes."""
    return json.dumps({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [], "constraints": [{"type": 1}, *entries]} | keys})


def as_deflated(text, after=b""):
    packer = zlib.compressobj(wbits=-15)
    data = base64.urlsafe_b64encode(packer.compress(text.encode()) + packer.flush() + after)
    return "https://sudokumaker.app/?puzzle=D" + data.decode().rstrip("=")


HAS_FPUZZLES = "built without" not in check("--format=puzzle", text="{}")[2]
HAS_ZLIB = "built without" not in check(text=as_deflated("{}"))[2]


class Collections(Case):
    def test_an_answer_key_for_a_catalogue(self):
        self.assertEqual(check("--print=solution", text=f"One\t{SMALL}\nOpen\t.Shape~4x4\n")[:2], (1, f"{SOLUTION}\n"))

    @unittest.skipUnless(HAS_FPUZZLES, "needs nlohmann/json")
    def test_a_duplicate_with_prose_is_one_under_the_rules_that_were_read(self):
        text = "\n".join(as_fpuzzles("12", ruleset=words) for words in ["Digits wander.", "Digits stay."])
        self.assertEqual(check("--distinct", text=text)[1], "-:2: under the rules that were read, this is the same puzzle as -:1\n")
        self.assertEqual(check("--distinct", "--ignore-unread", text=text)[1], "-:2: this is the same puzzle as -:1\n")


class Drafts(Case):
    def test_a_wrong_cage_is_named(self):
        status, out, _ = check("--format=catalogue", "--unique", "--json", text=f"Draft\t{SMALL}.Cage~4~R4C1~R4C2")
        found = json.loads(out)
        self.assertEqual((status, found["fault"], found["rule"], found["number"], found["cells"]),
                         (1, "no_solution", "cage", 2, ["r4c1", "r4c2"]))
        self.assertIn("sums to 3, not 4", found["message"])

    def test_minimal_is_about_givens_and_explain_about_rules_too(self):
        text = ".Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4"
        self.assertNotIn("note", check("--format=puzzle", "--minimal", text=text)[2])
        text += ".Cage~10~R1C1~R1C2~R1C3~R1C4"
        status, _, errors = check("--format=puzzle", "--minimal", text=text)
        self.assertEqual(status, 0)
        self.assertIn("--explain", errors)
        self.assertEqual(check("--format=puzzle", "--explain", text=text)[:2], (0, "-:1: the puzzle has one solution\n-:1: cage 1 at r1c1 is not needed\n"))

    def marks(self, *arguments, text):
        """The colour and the outline of each kind of mark."""
        svg = ElementTree.fromstring(check("--print=svg", *arguments, text=text)[1])
        return {one.get("fill"): one.get("d") for one in svg.iter() if one.get("class") == "marked"}

    def test_needless_clues_have_a_colour_of_their_own(self):
        self.assertEqual(set(self.marks("--explain", text=f"{SMALL}.~R1C1_1")), {"#70c8a0"})

    def test_only_explain_looks_for_a_pair_and_marks_both_rules(self):
        text = f"{PROPER}.Cage~5~R2C1~R2C2.Cage~4~R4C1~R4C2"
        self.assertIn("no change to a single given or rule mends it", check("--unique", text=text)[1])
        self.assertEqual([[one[key] for key in ["code", "number", "other_rule", "other_number", "found", "expected"]]
                          for one in json.loads(check("--explain", "--json", text=text)[1])["findings"]],
                         [["pair_sum_could_change", 1, "cage", 2, 7, 5], ["pair_sum_could_change", 2, "cage", 1, 3, 4]])
        self.assertEqual(self.marks("--explain", text=text)["#ff4030"].count("M"), 2)
        self.assertIn("no change to a single given or rule mends it", check("--explain", text=f"{text}.Cage~4~R3C3~R3C4")[1])

    def test_a_mistyped_cell_is_named_also_beside_a_solution(self):
        text = f"{PROPER}.Cage~7~R2C1~R2C2.Cage~6~R1C3~R2C1"
        for option, row in [("--unique", text), ("--explain", f"{text}\t{SOLUTION}")]:
            self.assertIn("cage 2 has r2c1, which is also in cage 1", check(option, text=row)[1].splitlines()[0])

    def test_the_digits_that_mend_a_given_are_no_open_cell(self):
        text = "..2..2..3......2"
        self.assertEqual(json.loads(check("--size=4", "--explain", "--json", text=text)[1])["findings"][0]["digits"], [1, 4])
        svg = check("--size=4", "--explain", "--print=svg", text=text)[1]
        self.assertIn("could be 1 or 4", svg)
        self.assertNotIn("#b03020", svg)


class Samples(Case):
    def test_nothing_passes_unchecked(self):
        self.check_folder(ROOT / "tests/data/faults", 43)

    def test_files_are_read_by_their_structure(self):
        self.check_folder(ROOT / "tests/data/reading", 28)

    def test_a_setters_mistakes_are_named(self):
        self.check_folder(ROOT / "tests/data/drafts", 4)

    def test_odd_files_keep_their_reading(self):
        self.check_folder(ROOT / "tests/data/kept", 17)

    def test_whole_puzzles_are_read_in_any_file(self):
        self.check_folder(ROOT / "tests/data/whole", 14)

    def test_a_rule_has_one_identity_and_its_own_name(self):
        self.check_folder(ROOT / "tests/data/identity", 6)

    def check_folder(self, folder, count):
        rows = [line.split("\t") + ["", ""] for line in (folder / "expected.tsv").read_text().splitlines()[1:]]
        self.assertEqual(len(rows), count)
        for name, options, statuses, has, has_not, *_ in rows:
            with self.subTest(name=name, options=options):
                status, out, errors = check(*options.split(), "-", text=(folder / name).read_text())
                if "built without" in out + errors:
                    self.skipTest("needs the fpuzzles feature")
                self.assertIn(str(status), statuses.split(), out + errors)
                if has:
                    self.assertRegex(out + errors, re.compile(has, re.IGNORECASE | re.MULTILINE))
                if has_not:
                    self.assertNotRegex(out + errors, re.compile(has_not, re.IGNORECASE | re.MULTILINE))


class Iss(Case):
    def test_a_file_is_one_puzzle_under_every_check(self):
        text = SMALL.replace(".Cage", "\r\n# the rules\r\n.Cage")
        for option, status in [("--solved", 1), ("--solvable", 0), ("--unique", 0), ("--solutions", 2)]:
            self.assertEqual(check("--format=puzzle", option, text=text)[0], status, option)
        self.assertIn("is not needed", check("--format=puzzle", "--minimal", text=text + ".~R1C2_2")[1])
        self.assertEqual(check("--format=puzzle", "--print=line", text=text), (0, SMALL + "\n", "1 puzzle: 1 passed, 0 failed\n"))
        self.assertIn("undecided", check("--format=puzzle", "--unique", "--budget=1", text=text)[1])

    def test_a_catalogue_names_its_puzzles(self):
        text = f"good\t{SMALL}\t{SOLUTION}\nan \"open\"\t.Shape~4x4\t{SOLUTION}\nbad\x1b\t.Nope\n"
        status, out, errors = check("--format=catalogue", "--solutions", "--unique", text=text)
        self.assertEqual(status, 2)
        self.assertTrue(out.startswith('-:2: an "open": the puzzle has more than one solution'), out)
        self.assertEqual(errors, "-:3: bad\\x1b: column 6: no rule is called 'Nope'\n3 puzzles: 1 passed, 1 failed, 1 damaged\n")
        objects = map(json.loads, check("--format=catalogue", "--json", text=text)[1].splitlines())
        self.assertEqual([(one["name"], one["ok"]) for one in objects], [("good", True), ('an "open"', True), ("bad\x1b", False)])

    def test_a_spreadsheet_may_have_fields_of_many_lines_anywhere(self):
        text = "Pack\nTitle;Puzzle;Notes\n" + f'"say ""hi""";{SMALL};"one\ntwo\nthree"\n' * 2000 + f"#old;{SMALL}\n"
        path = self.scratch / "pack.csv"
        path.write_text(text)
        status, out, errors = check("--format=catalogue", "--json", path)
        self.assertEqual((status, errors), (0, "2000 puzzles: 2000 passed, 0 failed, 1 commented out\n"))
        self.assertEqual({json.loads(line)["name"] for line in out.splitlines()}, {'say "hi"'})

    def test_trouble(self):
        for arguments, text, cause in [
            (("--format=puzzle",), "# nothing\n", "there is no puzzle here"),
            (("--format=catalogue",), "", "there is no puzzle here"),
            (("--format=puzzle",), f"name\t{SMALL}", "--format catalogue"),
            (("--format=puzzle",), "\n" * (2 << 20), "past the limit of 1 MiB"),
            (("--format=puzzle", "--size=4"), SMALL, "brings its own board"),
            (("--format=iss",), "", "--format takes one of"),
        ]:
            status, _, errors = check(*arguments, text=text)
            self.assertEqual(status, 2, arguments)
            self.assertIn(cause, errors)


class Records(Case):
    def test_each_is_taken_as_it_comes_on_any_number_of_threads(self):
        link = [(DATA / "link.txt").read_text().strip()] if HAS_FPUZZLES else []
        puzzles = [PUZZLE] * 1000 + [SMALL, PUZZLE, *link, SMALL + ".~R1C2_1", PUZZLE]
        records = [{"name": f"No. {nth}", "puzzle": one} for nth, one in enumerate(puzzles)]
        for text in ["\n".join(puzzles), "".join(f"{one['name']}\t{one['puzzle']}\n" for one in records), json.dumps(records, indent=1),
                     "".join(f"- puzzle: {one['puzzle']}\n  name: {one['name']}\n" for one in records)]:
            done = check("--unique", "--json", "--jobs=1", text=text)
            self.assertEqual([json.loads(line)["ok"] for line in done[1].splitlines()], [True] * (len(puzzles) - 2) + [False, True])
            self.assertEqual(check("--unique", "--json", "--jobs=3", text=text), done)

    def test_a_puzzle_may_straddle_the_buffer(self):
        text = json.dumps([{"puzzle": SMALL + ".~R1C1_1" * 5000, "name": "Long", "solution": SOLUTION}] * 12, indent=1)
        self.assertEqual(check("--solutions", text=text)[::2], (0, "12 puzzles: 12 passed, 0 failed\n"))

    def test_options_about_boards_are_not_for_a_whole_puzzle(self):
        status, _, errors = check("--rules=anti-king", text=f"a\t{'1' + '.' * 80}\nb\t{SMALL}\n")
        self.assertEqual(status, 2)
        self.assertRegex(errors, "^-:2: a whole puzzle brings its own board.*\n1 puzzle: 1 passed")

    def test_fields_may_be_chosen(self):
        table = f"id,Start,cages,puzzle,end\n1,{SMALL},\"R1C1 R1C2\",{PUZZLE[1:]},{SOLUTION}\n"
        self.assertEqual(check("--field=start,end", "--solutions", text=table)[::2], (0, "1 puzzle: 1 passed, 0 failed\n"))
        for option, text, cause in [
            ("--field=start", table + "2,", "-:3: column 3: the puzzle of this record is missing"),
            ("--field=start,goal", table, "no field is called 'goal'"),
            ("--field=start", PUZZLE, "no field is called 'start'"),
            ("--field=a,a", "", "--field takes"), ("--field=", "", "--field takes"),
            ("--quiet", table, "--field NAME"),
            ("--quiet", json.dumps({"start": PUZZLE, "marks": PUZZLE[1:]}), "--field PUZZLE"),
            ("--quiet", json.dumps([{"puzzle": "Monday"}, {"start": PUZZLE}]), "--field PUZZLE"),
        ]:
            status, _, errors = check(option, text=text)
            self.assertEqual(status, 2, cause)
            self.assertIn(cause, errors)

    def test_only_what_passed_is_printed(self):
        text = f"a\t{SMALL}\nb\t.Shape~4x4\nc\t{SMALL}\nd\t.Nope~1\n"
        clean = ["--unique", "--distinct", "--only-passed"]
        self.assertEqual(check(*clean, "--print=line", text=text)[:2], (2, f"{SMALL}\n"))
        self.assertEqual(check(*clean, "--print=svg", text=text)[1], check("--print=svg", text=f"a\t{SMALL}")[1])
        self.assertIn("needs a --print", check(*clean, text=text)[2])


class Formats(Case):
    def test_one_puzzle_needs_no_option(self):
        texts = [SMALL, f"# a draft\r\n{SMALL}\r\n", SMALL.replace(".Cage", "\t.Cage"), f"name\t{SMALL}", f"{PUZZLE}\n\n.AntiKing\n.Or\n.~R1C1_5\n.End",
                 "https://example.org/?q=.Cage%7E3%7ER1C1", "3x3::k:" + "0:" * 81]
        if HAS_FPUZZLES:
            link = (DATA / "link.txt").read_text()
            texts += [link, link[:100] + "\n" + link[100:], json.dumps(json.loads((DATA / "small.json").read_text()), indent=2),
                      as_maker(), json.dumps(json.loads(as_maker()), indent=1)]
        for text in texts:
            option = "--format=catalogue" if text.startswith("name") else "--format=puzzle"
            self.assertEqual(check("--unique", text=text), check("--unique", option, text=text), text)
            self.assertRegex(check(text=text)[2], r"1 puzzle: ", text)
            self.assertIn("--format puzzle", check("--format=boards", text=text)[2])
        self.assertEqual(check(text=f"# .AntiKnight\n.Net puzzles\n{PUZZLE}")[0], 0)

    def test_nor_does_a_catalogue(self):
        many = f"{SMALL}\n" * 20_000
        for text in [f"{SMALL}\n{SMALL}", f"Classic\t{PUZZLE}\nBad\t.Termo~R1C1\nSmall\t{SMALL}", f"Pack\nname,puzzle\none,{SMALL}\n",
                     f"{'3x3::k:' + '0:' * 81}\n" * 2, many]:
            self.assertEqual(check(text=text), check("--format=catalogue", text=text), text[:99])

    def test_a_text_that_could_be_either_asks_for_the_option(self):
        for text in [".Cage~3~R1C1~R1C2\n.AntiKnight\n", f"{PUZZLE}\n.AntiKnight", ".Cage~3~R1C1~R1C2\n.Termo~R1C1"]:
            status, _, errors = check(text=text)
            self.assertEqual(status, 2, text)
            self.assertIn("--format puzzle or --format catalogue", errors)
        self.assertIn("brings its own board", check("--size=4", text=SMALL)[2])

    def test_a_pipe_is_answered_row_by_row(self):
        with subprocess.Popen([*COMMAND, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, bufsize=0) as child:
            child.stdin.write(b"name,puzzle\n")
            time.sleep(0.1)
            for name in ["one", "two"]:
                child.stdin.write(f"{name},{SMALL}\n".encode())
                self.assertTrue(select.select([child.stdout], [], [], 30)[0])
                self.assertEqual(json.loads(child.stdout.readline())["name"], name)

    @unittest.skipUnless(HAS_FPUZZLES, "needs the fpuzzles feature")
    def test_what_cannot_be_read_is_named(self):
        for text, cause in [("https://sudokupad.app/abcdefghij", "a short link needs a server"),
                            ("https://app.crackingthecryptic.com/sudoku/AbCdEfGh", "a short link needs a server"),
                            ('{"id": "a", "cells": [[{"value": 1}, {}]], "regions": []}', "SudokuPad's own JSON"),
                            ('{"grid": ["a", "b"], "size": 2}', "not f-puzzles"), ('[{"a": true}]', "not f-puzzles")]:
            for option in [[], ["--format=puzzle"], ["--format=catalogue"]]:
                status, _, errors = check(*option, text=text)
                self.assertEqual(status, 2)
                self.assertIn(cause, errors)
        fenced = f"```json\n{json.dumps(json.loads(as_maker({'type': 301, 'cages': []})), indent=1)}\n```"
        self.assertEqual(check(text=fenced)[2].splitlines()[1:], ["1 board: 0 passed, 0 failed, 1 damaged"])
        self.assertEqual(check(text=f"https://sudokupad.app/abcdefghij\n{PUZZLE}")[0], 0)


@unittest.skipUnless(HAS_FPUZZLES, "needs the fpuzzles feature")
class SudokuMaker(Case):
    def gives_each_row_its_verdict(self, path):
        counts = {None: "1", "multiple_solutions": "2", "bad_text": "refused", "no_solution": "0", "broken_rule": "0", "repeated_digit": "0"}
        rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
        verdicts = map(json.loads, check("--unique", "--ignore-unread", "--json", path)[1].splitlines())
        self.assertEqual([(one["name"], counts[one.get("fault")]) for one in verdicts], [(row[0], row[3]) for row in rows])

    def test_each_type_keeps_one_puzzle_and_breaks_another(self):
        self.gives_each_row_its_verdict(DATA / "sudoku-maker.tsv")

    @unittest.skipUnless(PUBLIC.is_dir(), "needs the public puzzles")
    def test_the_public_links(self):
        self.gives_each_row_its_verdict(PUBLIC / "variants/sudoku-maker.tsv")

    def test_rules_that_iss_has_are_written_as_its_items(self):
        dots = [{"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": [1]}, {"type": 201, "negative": [2]}]
        for entries, item in [(dots, ".WhiteDot~R1C1~R1C2.StrictKropki"), ([{"type": 15}], ".AntiConsecutive"),
                              ([{"type": 202, "negative": [10, 5]}], ".StrictXV"), ([{"type": 16, "groups": [896, 14, 112]}], ".GlobalEntropy"),
                              ([{"type": 406, "groups": [146, 292, 584], "lines": [[0, 1]]}], ".Modular~3~R1C1~R1C2"),
                              ([{"type": 404, "lines": [[2, 3]]}], ".RegionSumLine~R1C3~R1C4")]:
            self.assertEqual(check("--print=line", text=as_maker(*entries, size=9))[1], f".Shape~9x9{item}\n")

    def test_prose_drawings_and_a_stored_solution(self):
        for text in [as_maker(comment="Digits rise."), as_maker({"type": 2001, "cages": [{"cells": [0]}]}), as_maker({"type": 13, "solverIgnored": True})]:
            self.assertEqual(json.loads(check("--unique", "--json", text=text)[1])["fault"], "unread_rules")
        self.assertEqual(json.loads(check("--unique", "--json", text=as_maker({"type": 2000, "lines": []}))[1])["fault"], "multiple_solutions")

        full = [{"value": int(digit)} for digit in SOLUTION]
        self.assertEqual(check("--solutions", text=as_maker(cells=full))[0], 0)
        self.assertIn("in the solution, anti-king", check(text=as_maker({"type": 12}, cells=full))[1])
        published = lambda **solution: as_maker({"type": 12}, cells=full, export={"sudokuPad": {"solution": solution}})
        self.assertEqual(check(text=published(type="none"))[0], 0)
        self.assertIn("a text that is no grid", check(text=published(type="string", value="Well done"))[2])
        self.assertIn("in the solution", check(text=published(type="string", value=SOLUTION))[1])

    def test_entered_digits_may_be_a_partial_solution(self):
        partial = lambda *digits: as_maker(cells=[{"value": digit} for digit in digits], export={"sudokuPad": {"useIncompleteGridAsSolution": True}})
        self.assertEqual(check(text=partial(1, 2))[::2], (0, "1 puzzle: 1 passed, 0 failed\n"))
        self.assertIn("in the solution, digit 1 repeats", check(text=partial(1, 1))[1])

    @unittest.skipUnless(HAS_ZLIB, "needs zlib")
    def test_a_deflated_link_is_the_saved_file(self):
        saved = as_maker({"type": 301, "cages": [{"cells": [0, 1], "value": 3}]}, name="Zoë")
        link = as_deflated(saved)
        for text in [link, link + "&x=1", f"{link[:60]}\r\n{link[60:]}"]:
            self.assertEqual(check("--json", "--print=line", text=text), check("--json", "--print=line", text=saved), text)

    @unittest.skipUnless(HAS_ZLIB and sys.platform == "linux" and len(COMMAND) == 1, "needs zlib, and a cap on memory")
    def test_a_damaged_or_swelling_link_is_refused_in_little_memory(self):
        link = as_deflated(as_maker())
        cap = [] if b"__asan_init" in Path(COMMAND[0]).read_bytes() else ["prlimit", f"--as={64 << 20}"]
        for text, cause in [(as_deflated(" " * (200 << 20)), "limit of 1 MiB"), (link[:-9], "cut short"), (link[:33] + "_" + link[34:], "damaged"),
                            (as_deflated(as_maker(), b"more"), "more follows"), (link + "!", "not base64"), (as_deflated("\xff{"), "JSON is damaged")]:
            done = subprocess.run([*cap, *COMMAND], input=text, text=True, capture_output=True, check=False)
            self.assertEqual(done.returncode, 2, cause)
            self.assertIn(cause, done.stderr)

    def test_bad_input_gets_one_error_and_the_next_puzzle_is_checked(self):
        for text, cause in [
            (as_maker({"type": 1000, "definition": {"name": "Doublers"}}), "'Doublers' is a script"),
            (as_maker({"type": 499}), "type 499 is unknown"),
            (as_maker({"type": 301, "cages": [{"cells": [0], "value": 1, "unique": True}]}), "'unique' under 'constraints' is unknown"),
            (as_maker({"type": 300, "thermometers": [[0, 16]]}), "'type 300' needs cells from 0 to 15"),
            (as_maker({"type": 300, "thermometers": [[0, 1, 0]]}), "in 'type 300', thermo 1 is malformed"),
            (as_maker({"type": 200, "clues": [{"edge": 8}]}), "edges that lie between two cells"),
            (as_maker({"type": 304, "cages": [{"cells": [0], "value": "11.AntiKing"}]}), "counts and digits"),
            (as_maker({"type": 501, "clues": [{"outerCell": 0, "value": 2}]}), "along a row or a column"),
            (as_maker(*[{"type": 15}] * 4096), "limit of 4096 entries"),
            (as_maker(type="custom", width=4, height=6), "4 by 6"),
            (as_maker().replace("1.5.0", "2.0.0"), "not '2.0.0'"),
            ("https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFM", "cut short"),
        ]:
            status, _, errors = check(text=f"{text}\n{as_maker()}\n")
            self.assertEqual((status, errors.splitlines()[1:]), (2, ["2 puzzles: 1 passed, 0 failed, 1 damaged"]), errors)
            self.assertIn(cause, errors)


class Pictures(Case):
    def picture(self, *arguments, text=""):
        root = ElementTree.fromstring(check("--print=svg", *arguments, text=text)[1])
        texts = ["".join(one.itertext()) for one in root.iter("{http://www.w3.org/2000/svg}text")]
        return texts, [one.get("d") for one in root.iter() if one.get("class") == "marked"]

    def test_the_picture_in_the_readme_is_the_commands(self):
        self.assertEqual(check("--unique", "--print=svg", ROOT / "examples/draft.txt")[1], (ROOT / "docs/draft.svg").read_text())

    def test_a_fault_is_marked_and_worded(self):
        self.assertEqual(self.picture(text=SMALL), (["3", "1", "2", "3", "4"], []))
        texts, marks = self.picture(text=SMALL + ".~R1C2_1")
        self.assertEqual((texts[-1], marks), ("digit 1 repeats in row 1: r1c1 and r1c2", ["M96 0L96 48L0 48L0 0Z"]))
        self.assertEqual(self.picture("--unique", "--size=4", text="12433421........")[0].count("24"), 4)
        self.assertIn("cage 1 at r1c1 is not needed", self.picture("--explain", text=SMALL)[0])

    def test_several_puzzles_make_one_document_and_names_stay_text(self):
        name = "<b>&amp; \u00e9 \x07 \uffff ]]>"
        texts, _ = self.picture(text=f"{name}\t{SMALL}\nBad\t.Termo\n\t{SMALL}\n")
        self.assertEqual([texts[0], texts[6]], ["<b>&amp; \u00e9 \\x07 \ufffd ]]>", "-:3"])
        self.assertEqual(self.picture(text="nothing")[0], [])
        self.assertEqual(check("--print=svg", "--json", text=SMALL)[0], 2)

    def test_many_puzzles_go_in_longer_rows_and_within_the_size_that_viewers_open(self):
        def sizes(count):
            root = ElementTree.fromstring(check("--print=svg", "--size=4", text=f"{'.' * 16}\n" * count)[1])
            return [float(one) for one in [root.get("width"), root.get("height"), *root.get("viewBox").split()[2:]]]

        self.assertEqual(sizes(100), [3320, 10 * sizes(2)[1]] * 2)
        width, height, drawn_width, drawn_height = sizes(10_000)
        self.assertEqual((width, drawn_width), (32_000, 33_200))
        self.assertAlmostEqual(width / height, drawn_width / drawn_height, places=3)

    def test_no_rule_is_invisible(self):
        blank = check("--print=svg", text=".Shape~9x9")[1]
        for item in [".AntiKnight", ".StrictXV", ".Windoku", ".Diagonal~1", ".Arrow~R1C1", ".Renban~R1C1~R5C5", ".Regex~MTI~R3C1~R3C2",
                     ".Or.~R2C2_1.End", ".PillArrow~2~R1C1~R1C2~R2C2", ".Lockout~4~R1C1~R1C2", ".XSum~R1~5~7", ".LittleKiller~9~R1C2",
                     ".Quad~R1C1~1~2~3", ".~R1C1_1_2", ".Indexing~R~R1C1", ".GreaterThan~R1C1~R1C2", ".Cage~99~R1C1"]:
            self.assertGreater(len(check("--print=svg", text=item)[1]), len(blank), item)
            self.picture(text=item)
        self.assertIn("anti-knight", self.picture("--rules=anti-knight", text=PUZZLE)[0])

    def test_overlapping_grids_have_only_their_own_cells(self):
        canvas = (ROOT / "tests/data/overlapping/samurai-holes-left-out.txt").read_text()
        self.assertEqual(self.picture("--grids=samurai", text=canvas)[0], re.findall("[1-9]", canvas))


@unittest.skipUnless(HAS_FPUZZLES, "needs the fpuzzles feature")
class FPuzzles(Case):
    def test_json_links_and_data_are_one_puzzle(self):
        link = (DATA / "link.txt").read_text()
        data = link.partition("load=")[2].strip()
        pretty = "\ufeff" + json.dumps(json.loads((DATA / "small.json").read_text()), indent=2).replace("\n", "\r\n")
        for text in [pretty, link, data, f"https://sudokupad.app/fpuzzles{data}?setting-x=1",
                     "sudokupad.app/fpuz" + data.replace("+", "%2B").replace("/", "%2F")]:
            status, out, _ = check("--format=puzzle", "--unique", "--json", "--print=line", text=text)
            self.assertEqual((status, json.loads(out)["name"], json.loads(out)["board"]), (0, "Café €", SMALL))
        self.assertEqual(check("--format=catalogue", "--solutions", text=f"one\t{data}\t{SOLUTION}")[0], 0)

    def test_each_key_keeps_one_board_and_breaks_another(self):
        pair, three = {"cells": ["R1C1", "R1C2"]}, {"lines": [["R1C1", "R1C2", "R1C3"]]}
        apart = {"lines": [["R1C1", "R2C4"]]}
        samples = [
            ({"diagonal+": True}, "1////....1", "........1////....1"), ({"diagonal-": True}, "........1////....1", "1////....1"),
            ({"antiknight": True}, "..1/...1", "..1/....1"), ({"antiking": True}, "..1/....1", "..1/...1"),
            ({"disjointgroups": True}, "1///....1", "1///...1"),
            ({"nonconsecutive": True, "ratio": [pair]}, "12", "21/3"), ({"nonconsecutive": True}, "13", "12"),
            ({"negative": ["ratio"], "ratio": [pair | {"value": "3"}]}, "136", "139"),
            ({"negative": ["xv"], "xv": [pair | {"value": "x"}]}, "64", "641"),
            ({"killercage": [pair | {"value": "4"}]}, "13", "14"),
            ({"extraregion": [{"cells": ["R1C1", "R2C4"]}]}, "1/...2", "1/...1"),
            ({"thermometer": [three]}, "123", "132"), ({"slowthermometer": [apart]}, "2/...2", "2/...1"),
            ({"arrow": [three | {"cells": ["R1C1"]}]}, "312", "412"),
            ({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C2", "R1C3", "R1C4"]]}]}, "2175", "1275"),
            ({"palindrome": [apart]}, "1/...1", "1/...2"), ({"betweenline": [three]}, "123", "132"),
            ({"difference": [pair | {"value": "3"}]}, "14", "12"), ({"difference": [pair]}, "12", "14"),
            ({"sum": [pair | {"value": "7"}]}, "16", "15"),
            ({"odd": [{"cell": "R1C1"}], "even": [{"cell": "R1C2"}]}, "12", "13"),
            ({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}]}, "451", "456"), ({"minimum": [{"cell": "R1C1"}]}, "12", "21"),
            ({"clone": [pair | {"cloneCells": ["R2C4", "R1C2"]}]}, "1/...1", "1/...2"),
            ({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [5]}]}, "12/35", "12/34"),
            ({"littlekillersum": [{"cell": "R3C0", "direction": "UR", "value": "3"}]}, ".1/2", ".1/3"),
            ({"littlekillersum": [{"cell": "R0C7", "direction": "DR", "value": "3"}]}, ".......1/........2", ".......1/........3"),
            ({"sandwichsum": [{"cell": "R1C0", "value": "0"}]}, "19", "129"),
            ({"xsum": [{"cell": "R1C10", "value": "5"}]}, ".......32", ".......42"),
            ({"skyscraper": [{"cell": "R0C1", "value": "1"}]}, "9", "8/9"),
            ({"renban": [three]}, "213", "214"), ({"whispers": [three]}, "16", "15"),
            ({"regionsumline": [{"lines": [["R1C2", "R1C3", "R1C4"]]}]}, ".123", ".124"),
            ({"entropicline": [three]}, "147", "146"), ({"size": 4, "entropicline": [three]}, "124", "123"),
            ({"modularline": [three]}, "123", "124"), ({"nabner": [three]}, "135", "142"),
            ({"doublearrow": [three]}, "143", "153"), ({"zipperline": [three]}, "143", "153"), ({"lockout": [three]}, "276", "256"),
            ({"columnindexer": [{"cells": ["R1C1"]}]}, "3.1", "3.2"), ({"rowindexer": [{"cells": ["R1C1"]}]}, "3//1", "3//2"),
            ({"boxindexer": [{"cells": ["R1C1"]}]}, "4/1", "4/2"),
        ]
        text = "".join(as_fpuzzles(rows, **keys) + "\n" for keys, *boards in samples for rows in boards)
        faults = [json.loads(line).get("fault") for line in check("--format=catalogue", "--json", text=text)[1].splitlines()]
        self.assertEqual(len(faults), 2 * len(samples))
        for (keys, *_), kept, broken in zip(samples, faults[::2], faults[1::2]):
            self.assertIsNone(kept, keys)
            self.assertIn(broken, ["broken_rule", "repeated_digit"], keys)

    def test_regions_replace_the_boxes(self):
        puzzle = json.loads(as_fpuzzles("1/.1", size=4))
        for index, region in enumerate("0001021122312333"):
            puzzle["grid"][index // 4][index % 4]["region"] = int(region)
        self.assertEqual(check("--format=puzzle", text=json.dumps(puzzle))[0], 0)

    def test_what_may_be_a_rule_gets_a_note(self):
        status, out, _ = check("--format=puzzle", "--json", DATA / "every-key.json")
        self.assertEqual((status, sorted(json.loads(out)["notes"])),
                         (1, ["its drawings (cage, line) may be rules, and were not checked",
                              "its rules in prose (ruleset) were not checked",
                              "the digits that a player entered were not checked"]))
        self.assertIn("-:1: note: a value under 'killercage' is not a number",
                      check("--format=puzzle", text=as_fpuzzles(killercage=[{"cells": ["R1C1"], "value": "?"}]))[2])

    def test_verdicts_under_rules_that_were_not_read(self):
        def fault(option, rows, played="", **keys):
            puzzle = json.loads(as_fpuzzles(rows, 4, ruleset="Something more.", **keys))
            for cell, digit in zip(sum(puzzle["grid"], []), played):
                cell.setdefault("value", int(digit))
            return json.loads(check("--format=puzzle", "--json", *option.split(), text=json.dumps(puzzle))[1]).get("fault")

        unique, open_, other = "1/..2/.3/...4", "1", "1234341221434321"
        for option, rows, keys, expected in [
            ("", open_, {}, None), ("--unique", unique, {}, None), ("--solvable", unique, {}, None),
            ("--solved", unique, {"played": SOLUTION}, None),
            ("--unique", open_, {"solution": SOLUTION}, "unread_rules"), ("--minimal", open_, {}, "unread_rules"),
            ("--solvable", open_, {}, "unread_rules"), ("--solvable", open_, {"solution": SOLUTION}, None),
            ("--solvable", open_, {"solution": "12" + "?" * 14}, "unread_rules"),
            ("--solved", open_, {"played": SOLUTION}, "unread_rules"),
            ("--solved", open_, {"played": SOLUTION, "solution": SOLUTION}, None),
            ("--solved", open_, {"played": other, "solution": SOLUTION}, "changed_given"),
            ("", open_, {"played": other, "solution": SOLUTION}, "changed_given"),
            ("--unique", "2", {"solution": SOLUTION}, "changed_given"),
            ("", unique, {"solution": "13" + "." * 14}, "repeated_digit"),
            ("", "1", {"solution": ".2....1........."}, None), ("", unique, {"solution": ".4" + "." * 14}, "no_solution"),
            ("--unique --ignore-unread", open_, {}, "multiple_solutions"), ("--solvable --ignore-unread", open_, {}, None),
        ]:
            self.assertEqual(fault(option, rows, **keys), expected, (option, rows, keys))
        self.assertIn("-:1: under the rules that were read, digit 1 repeats",
                      check("--format=puzzle", text=as_fpuzzles("11", ruleset="More."))[1])

    def test_a_field_at_any_depth_is_used_or_refused_by_name(self):
        sample = json.loads((DATA / "every-key.json").read_text()) | {"metadata": {"title": "All"}}
        entries = [sample, sample["metadata"], sample["grid"][3][3]]
        entries += [value[0] for value in sample.values() if isinstance(value, list) and isinstance(value[0], dict)]
        self.assertGreater(len(entries), 30)
        lines = []
        for entry in entries:
            entry["doubler"] = 2
            lines.append(json.dumps(sample))
            del entry["doubler"]
        errors = check("--format=catalogue", text="\n".join(lines))[2]
        self.assertEqual(errors.count("the f-puzzles key 'doubler'"), len(entries), errors)

    def test_above_side_9_a_pill_writes_its_digits_one_after_another(self):
        shaft = [f"R{row}C{column}" for row, column in zip(range(2, 10), [5, 9, 13, 2, 6, 10, 14, 3])]
        for pill, digits, fault in [([1, 10], [16] * 6 + [7, 7], None), ([1, 10], [2] * 6 + [4, 4], "broken_rule"),
                                    ([2, 9], [4] * 7 + [1], None)]:
            puzzle = json.loads(as_fpuzzles(size=16, arrow=[{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", *shaft]]}]))
            for name, digit in zip(["R1C1", "R1C2", *shaft], pill + digits):
                row, column = map(int, name[1:].split("C"))
                puzzle["grid"][row - 1][column - 1] = {"value": digit, "given": True}
            self.assertEqual(json.loads(check("--format=puzzle", "--json", text=json.dumps(puzzle))[1]).get("fault"), fault)

    def test_a_spreadsheet_doubles_the_quotes_in_json(self):
        field = as_fpuzzles("11", size=4, title="Half \ud83d").replace('"', '""')
        self.assertIn("-:2: Half \ufffd: digit 1 repeats", check("--format=catalogue", text=f'puzzle,id\n"{field}",7')[1])

    def test_damage_names_its_cause(self):
        data = (DATA / "link.txt").read_text().partition("load=")[2]
        for text, cause in [
            (as_fpuzzles(doublers=[]), "key 'doublers' is unknown"),
            (as_fpuzzles(size=4, solution=SOLUTION, metadata={"solution": SOLUTION[::-1]}), "the same solution"),
            (as_fpuzzles(negative=["sum"]), "not 'sum'"),
            (as_fpuzzles(odd=[{"cell": "R10C1"}]), "key 'odd' needs cells of the board, not R10C1"),
            (as_fpuzzles(thermometer=[{"lines": [["R1C1", "R1C2", "R1C1"]]}]), "in 'thermometer', thermo 1 is malformed"),
            (as_fpuzzles()[:-1], "JSON is damaged"),
            (as_fpuzzles()[:-1] + ', "size": 9}', "has the key 'size' twice"),
            ('{"a":' + "[" * 100_000, "nested past the limit"),
            (data[:40], "cut short"),
            (data * 2, "more follows"),
            ("https://www.f-puzzles.com/?id=abc", "a short link needs a server"),
            ((DATA / "swelling.txt").read_text(), "unpacks to more than the limit of 1 MiB"),
        ]:
            status, _, errors = check("--format=puzzle", text=text)
            self.assertEqual(status, 2, cause)
            self.assertIn(cause, errors)

    @unittest.skipUnless(PUBLIC.is_dir(), "needs the public puzzles")
    def test_the_public_links(self):
        done = check("--format=catalogue", "--solutions", "--unique", PUBLIC / "variants/fpuzzles.tsv")
        self.assertTrue(done[2].endswith("103 puzzles: 103 passed, 0 failed\n"), done[1])


unittest.main()
