"""sudoku-check on whole puzzles: ISS text, catalogues and f-puzzles."""

import json
import os
import re
import unittest

from harness import PUBLIC, PUZZLE, ROOT, Case, run

DATA = ROOT / "tests/data/puzzles"
SMALL = ".Shape~4x4.~R1C1_1.~R2C3_2.~R3C2_3.~R4C4_4.Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2"
SOLUTION = "1243342143122134"


def check(*arguments, text=""):
    done = run(os.environ["SUDOKU_CHECK"], *arguments, input=text)
    return done.returncode, done.stdout, done.stderr


def as_fpuzzles(rows="", size=9, **keys):
    """The givens are the starts of rows, with '/' between them."""
    starts = rows.split("/") + [""] * size
    grid = [[{} if symbol == "." else {"value": int(symbol), "given": True} for symbol in row.ljust(size, ".")]
            for row in starts[:size]]
    return json.dumps({"size": size, "grid": grid} | keys)


HAS_FPUZZLES = "built without" not in check("--format=puzzle", text="{}")[2]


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
        self.assertEqual(check("--format=puzzle", "--explain", text=text)[:2], (0, "-:1: cage 1 at r1c1 is not needed\n"))


class Samples(Case):
    def test_nothing_passes_unchecked(self):
        folder = ROOT / "tests/data/faults"
        rows = [line.split("\t") + ["", ""] for line in (folder / "expected.tsv").read_text().splitlines()[1:]]
        self.assertEqual(len(rows), 43)
        for name, options, statuses, has, has_not, *_ in rows:
            with self.subTest(name=name, options=options):
                status, out, errors = check(*options.split(), "-", text=(folder / name).read_text())
                if "built without" in out + errors:
                    self.skipTest("needs the fpuzzles feature")
                self.assertIn(str(status), statuses.split(), out + errors)
                if has:
                    self.assertRegex(out + errors, re.compile(has, re.IGNORECASE))
                if has_not:
                    self.assertNotRegex(out + errors, re.compile(has_not, re.IGNORECASE))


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

    def test_without_the_option_a_puzzle_is_an_error_that_names_it(self):
        for text in [f"{PUZZLE}\n.AntiKnight\n", SMALL, f"name\t{SMALL}", "https://example.org/?q=.Cage%7E3%7ER1C1",
                     "A<" + "^<" * 39 + "^", "3x3::k:" + "0:" * 81, (DATA / "link.txt").read_text(),
                     json.dumps(json.loads((DATA / "small.json").read_text()), indent=2)]:
            status, _, errors = check(text=text)
            self.assertEqual(status, 2, text)
            self.assertIn("--format puzzle", errors)
        self.assertEqual(check(text=f"# .AntiKnight\n.Net puzzles\n{PUZZLE}")[0], 0)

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
            (as_fpuzzles(thermometer=[{"lines": [["R1C1", "R1C2", "R1C1"]]}]), "in 'thermometer', thermo is malformed"),
            (as_fpuzzles()[:-1], "JSON is damaged"),
            (as_fpuzzles()[:-1] + ', "size": 9}', "has the key 'size' twice"),
            ('{"a":' + "[" * 100_000, "nested past the limit"),
            (data[:40], "cut short"),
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
