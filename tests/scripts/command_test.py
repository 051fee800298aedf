"""sudoku-check, end to end."""

import json
import os
import pty
import random
import select
import subprocess
import time
import unittest

from harness import CLASHING, COMMAND, ON_WINDOWS, PUBLIC, PUZZLE, ROOT, SOLUTION, TWO_ANSWERS, Case, check, posix_only, run

MISTYPED = "531" + PUZZLE[3:]
AS_LETTERS = str.maketrans("123456789", "ABCDEFGHI")
REPEAT = "digit 8 repeats in box 1: r1c1 and r3c3"


def clashes(board):
    return check(text=board)[0] == 1


def on_a_terminal(lines, *arguments, pause=0, **environment):
    ours, theirs = pty.openpty()
    with subprocess.Popen([*COMMAND, "--unique", *arguments], stdin=subprocess.PIPE, stdout=theirs, stderr=theirs,
                          env=environment, bufsize=0) as child:
        for line in lines:
            child.stdin.write(f"{line}\n".encode())
            time.sleep(pause)
    os.write(theirs, b"END")
    shown = b""
    while not shown.endswith(b"END"):
        shown += os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    return shown.decode()


class Command(Case):
    def test_failures_have_a_file_and_a_line(self):
        self.assertEqual(check(text=PUZZLE), (0, "", "1 board: 1 passed, 0 failed\n"))
        path = self.scratch / "levels.txt"
        path.write_text(f"{PUZZLE}\n\n{CLASHING}\n")
        self.assertEqual(check(path, "-", text=CLASHING),
                         (1, f"{path}:3: {REPEAT}\n-:1: {REPEAT}\n", "3 boards: 1 passed, 2 failed\n"))

    def test_each_check(self):
        for option, good, bad, reason in [
            ("--solved", SOLUTION, PUZZLE, "r1c3 is empty"),
            ("--solutions", f"{PUZZLE},{SOLUTION}", f"{CLASHING},{SOLUTION}", "its given is 8"),
            ("--unique", PUZZLE, "." * 81, "more than one solution"),
            ("--rules=anti-king,anti_knight", "1" + "." * 80, "..1" + "." * 10 + "1" + "." * 67, "anti-knight at r1c3"),
            ("--solvable", "." * 81, "531" + PUZZLE[3:], "no solution"),
            ("--latin", "1" + "." * 9 + "1" + "." * 70, "11" + "." * 79, "row 1"),
            ("--jigsaw=AAAB ACBB CCDB CDDD", "1....1" + "." * 10, "..1.1" + "." * 11, "region 1"),
            ("--boxes=3x2", "1" + "." * 35, "1" + "." * 12 + "1" + "." * 22, "box 1"),
        ]:
            self.assertEqual(check(option, text=good)[0], 0, option)
            status, out, _ = check(option, text=bad)
            self.assertEqual(status, 1, option)
            self.assertIn(reason, out)
        self.assertEqual(check("--minimal", "--size", "4", text="1.....2..3.....4")[0], 0)
        self.assertIn("is not needed", check("--minimal", text=PUZZLE)[1])
        self.assertIn("is not needed", check("--minimal", "--solutions", text=f"{PUZZLE},{SOLUTION}")[1])
        self.assertIn("its given is 8", check("--unique", "--solutions", text=f"{CLASHING},{SOLUTION}")[1])
        self.assertIn("budget of 10 steps", check("--unique", "--budget=10", text=PUZZLE)[1])

    def test_no_solution_names_a_suspect(self):
        mend = "r1c3 could be 4, not 1: then there is one solution"
        for option in ["--solvable", "--unique", "--minimal"]:
            self.assertEqual(check(option, text=MISTYPED)[:2], (1, f"-:1: the puzzle has no solution; suspect 1 of 1: {mend}\n"))
        self.assertIn(f"suspect 1 of at least 1: {mend}", check("--unique", "--budget=2000", text=MISTYPED)[1])
        self.assertEqual(check("--unique", "--budget=200", text=MISTYPED)[1], "-:1: the puzzle has no solution\n")
        self.assertIn("no change to a single given or rule mends it", check("--unique", text=MISTYPED[:78] + "679")[1])
        self.assertIn("r1c3 could be D, not A", check("--unique", "--alphabet=A-P", text=MISTYPED.translate(AS_LETTERS))[1])

    def test_explain_lists_every_finding(self):
        self.assertEqual(check("--explain", text=MISTYPED)[:2],
                         (1, "-:1: the puzzle has no solution\n-:1: r1c3 could be 4, not 1: then there is one solution\n"))
        self.assertEqual(check("--explain", text=TWO_ANSWERS)[1].splitlines()[1:],
                         [f"-:1: r{row}{rest}" for row in "12" for rest in ["c1 can be 4 or 7", "c4 can be 3 or 4", "c7 can be 3 or 7"]])
        status, out, _ = check("--explain", text=f"{PUZZLE},{SOLUTION}")
        self.assertEqual((status, out.splitlines()[:2]), (0, ["-:1: the puzzle has one solution", "-:1: the given 5 at r1c1 is not needed"]))
        self.assertIn("used up its budget of 2000 steps", check("--explain", "--budget=2000", text=PUZZLE)[1].splitlines()[-1])
        self.assertEqual(check("--explain", "--quiet", text=MISTYPED), (1, "", ""))
        self.assertEqual(check("--explain", "--minimal", text=PUZZLE)[0], 2)

        opened, clashing = map(json.loads, check("--explain", "--json", text=f"{TWO_ANSWERS}\n{CLASHING}")[1].splitlines())
        self.assertEqual(opened["findings"][0], {"code": "open_cell", "fault": "multiple_solutions", "message": "r1c1 can be 4 or 7",
                                                 "cells": ["r1c1"], "digits": [4, 7]})
        self.assertEqual(clashing["findings"], [])

    def test_an_attached_solution_is_checked_before_any_search(self):
        self.assertEqual(check("--unique", "--budget=1", text=f"{MISTYPED},{SOLUTION}")[1], "-:1: in the solution, r1c3 holds 4, but its given is 1\n")
        self.assertEqual(check("--unique", text=f"{CLASHING},{SOLUTION}")[1], f"-:1: {REPEAT}\n")
        for options in [["--explain"], ["--explain", "--solutions"]]:
            self.assertEqual(check(*options, text=f"{MISTYPED},{SOLUTION}")[:2],
                             (1, "-:1: the solution breaks 1 clue; the puzzle has no solution\n-:1: the solution has 4 in r1c3, not the given 1\n"))
        relabelled = SOLUTION.translate(str.maketrans("12", "21"))
        self.assertIn("5 clues; the puzzle has one solution all the same", check("--explain", text=f"{PUZZLE},{relabelled}")[1])
        # One that is no sound grid shows no clue.
        self.assertRegex(check("--explain", text=f"{MISTYPED},{SOLUTION[:80]}1")[1], "^-:1: in the solution, digit 1 repeats.*; the puzzle has no solution\n-:1: r1c3 could be 4")

    def test_overlapping_grids(self):
        folder = ROOT / "tests/data/overlapping"
        rows = [line.split("\t") for line in (folder / "boards.tsv").read_text().splitlines()[1:]]
        for shape, _, board, count, solution in rows:
            self.assertEqual(check("--grids", shape, "--unique", text=board)[0], 0 if count == "1" else 1)
            if solution:
                self.assertEqual(check("--grids", shape, "--solutions", text=f"{board}\n{solution}")[0], 0)
            if count == "1":
                self.assertEqual(check("--grids", shape, "--print=solution", text=board)[1], f"{solution}\n")
            grid = check("--grids", shape, "--print=grid", text=board)[1]
            self.assertEqual(check("--grids", shape, "--print=line", text=grid * 2)[1], "" if "?" in grid else f"{board}\n" * 2)
            self.assertIn("--grids samurai", check(text=board)[2])
        for path in folder.glob("samurai-*"):
            self.assertEqual(check("--grids=r1c1,r1c13,r7c7,r13c1,r13c13", "--print=line", path)[:2], (0, rows[0][2] + "\n"))
            self.assertIn("--grids samurai", check(path)[2].splitlines()[0])
        self.assertEqual(json.loads(check("--grids=samurai", "--json", text=rows[3][2])[1])["grid"], 3)
        self.assertIn("anti-king of grid", check("--grids=samurai", "--rules=anti-king", text=rows[0][4])[1])

    def test_what_is_printed_reads_back(self):
        for path in (ROOT / "tests/data/layouts").iterdir():
            self.assertEqual(check("--print", "line", path)[:2], (0, PUZZLE + "\n"), path)
        status, grids, errors = check("--print", "grid", text=f"{PUZZLE}\n{CLASHING}")
        self.assertEqual(status, 1)
        self.assertIn(REPEAT, errors)
        self.assertEqual(check("--print", "line", text=grids)[1], f"{PUZZLE}\n{CLASHING}\n")
        sixteen = "0F" + "." * 254 + "\n"
        self.assertEqual(check("--size=16", "--alphabet=0-F", "--print=line", text=sixteen)[:2], (0, sixteen))

    @posix_only
    def test_json_has_an_object_for_each_board(self):
        path = self.scratch / 'a"\\\n\x1bé.txt'
        path.write_text(f"{PUZZLE}\n{CLASHING}\n\"\\{PUZZLE[1:]}\n")
        status, out, _ = check("--json", "--print=line", path)
        first, second, third = map(json.loads, out.splitlines())
        self.assertEqual(status, 2)
        self.assertEqual(first, {"file": str(path), "line": 1, "ok": True, "board": PUZZLE})
        self.assertEqual([second[key] for key in ("ok", "fault", "message", "rule", "number", "digit", "cells")],
                         [False, "repeated_digit", REPEAT, "box", 1, 8, ["r1c1", "r3c3"]])
        self.assertEqual([third[key] for key in ("fault", "line", "column")], ["bad_text", 3, 2])

    def test_names_are_utf8_and_files_are_bytes(self):
        path = self.scratch / "é 数独 🧩.txt"
        path.write_bytes(f"# \x1a\r\n{PUZZLE}\r\n{CLASHING}\r\n".encode())  # as text, Windows would end it at the Ctrl-Z
        for name, text in [(path, b""), ("-", path.read_bytes())]:
            done = subprocess.run([*COMMAND, "--print=line", name], input=text, capture_output=True, check=False)
            self.assertEqual((done.stdout.decode(), done.stderr.decode()),
                             (f"{PUZZLE}\n{CLASHING}\n", f"{name}:3: {REPEAT}\n2 boards: 1 passed, 1 failed\n"))
        self.assertEqual(json.loads(check("--json", path)[1].splitlines()[0])["file"], str(path))

    @unittest.skipUnless(ON_WINDOWS, "a POSIX shell expands them")
    def test_wildcards_on_windows(self):
        for name in ["a.txt", "b.txt", "c.csv"]:
            (self.scratch / name).write_text(PUZZLE)
        self.assertEqual(run(*COMMAND, "*.txt", cwd=self.scratch).stderr, "2 boards: 2 passed, 0 failed\n")

    def test_an_answer_key_has_the_puzzles_with_just_one_solution(self):
        for option in ["--", "--solvable", "--explain"]:
            status, out, errors = check("--print=solution", option, text=f"{TWO_ANSWERS}\n{PUZZLE}\n{MISTYPED}\n{CLASHING}")
            self.assertEqual((status, out), (1, f"{SOLUTION}\n"))
            self.assertIn("1 passed, 3 failed", errors)
        self.assertEqual(check("--print=solution", "--minimal", text=PUZZLE)[:2], (1, f"{SOLUTION}\n"))
        self.assertEqual(check("--print=solution", "--minimal", "--size=4", text="1.....2..3.....4")[:2], (0, "1243342143122134\n"))
        self.assertEqual(check("--print=solution", "--alphabet=A-P", text=PUZZLE.translate(AS_LETTERS))[1],
                         SOLUTION.translate(AS_LETTERS) + "\n")
        self.assertEqual(check("--print=solution", "--budget=100", text=PUZZLE[:40] + "." * 41)[:2], (1, ""))

    def test_a_search_gives_its_only_solution_and_the_budget_that_it_needs(self):
        self.assertEqual(json.loads(check("--json", text=PUZZLE)[1]).keys(), {"file", "line", "ok"})
        for board, *layout in [(PUZZLE,), (TWO_ANSWERS,), (MISTYPED,), ("1.....2..3.....4", "--size=4"), ("." * 81, "--rules=windoku")]:
            for option in ["--solvable", "--unique", "--minimal"]:
                within = lambda budget: json.loads(check("--json", option, *layout, f"--budget={budget}", text=board)[1])
                found = within(10**9)
                self.assertEqual(found.get("solution"), {PUZZLE: SOLUTION, "1.....2..3.....4": "1243342143122134"}.get(board))
                self.assertEqual(within(found["steps"]).get("fault"), found.get("fault"))
                short = within(found["steps"] // 2)
                self.assertEqual((short["fault"], short["steps"]), ("undecided", found["steps"] // 2))

    def test_control_bytes_are_never_echoed(self):
        for arguments, text in [((), "\x1b" + PUZZLE[1:]), (("no\x1b\x9b\udcfffile",), ""), (("--\x1b",), ""),
                                (("--size", "\x1b"), "")]:
            status, out, errors = check(*arguments, text=text)
            self.assertEqual(status, 2)
            self.assertTrue((out + errors).replace("\n", "").isprintable(), errors)

    def test_trouble_exits_2_and_names_its_cause(self):
        for arguments, text, cause in [
            ((), "", "-:1: column 1: the text holds no board"),
            (("--quiet",), f"{CLASHING}\n{PUZZLE[1:]}", "-:2: column 81: the board has 80 cells"),
            ((self.scratch / "none", "-"), PUZZLE, "none: No such file"),
            ((self.scratch,), "", "Is a directory"),
            (("--solutions",), PUZZLE, "-:1: --solutions needs a second board"),
            (("-", "--nope"), "", "'--nope'"),
            (("--solve",), "", "unknown option '--solve'"),
            (("--siz=4",), "", "unknown option '--siz=4'"),
            (("--json=1",), "", "unknown option"),
            (("--size",), "", "--size needs a value"),
            (("--size=7",), "", "--latin or --jigsaw"),
            (("--jigsaw=AAAB",), "", "region 1 at r1c1 has 3 cells"),
            (("--latin", "--boxes=2x2"), "", "only one"),
            (("--grids=r1c1,r1c1",), "", "two grids have their corner at r1c1"),
            (("--grids=sumo",), "", "--grids takes one of"),
            (("--grids=samurai", "--size=21"), "", "leave out --size"),
            (("--budget=0",), "", "--budget takes"),
            (("--jobs=0",), "", "--jobs takes"),
            (("--size=9x",), "", "--size takes a number"),
            (("--boxes=3",), "", "--boxes takes"),
            (("--size=4", "--boxes=3x3"), "", "different sides"),
            (("--rules=diagonals,",), "", "--rules takes one of"),
            (("--size=6", "--rules=windoku"), "", "windoku is malformed"),
            (("--solved", "--unique"), "", "only one"),
            (("--solved", "--print=solution"), "", "only one"),
            (("--json", "--print=grid"), "", "cannot hold a grid"),
        ]:
            status, out, errors = check(*arguments, text=text)
            self.assertEqual((status, out), (2, ""), arguments)
            self.assertIn(cause, errors)

    def test_quiet_help_and_version(self):
        self.assertEqual(check("--quiet", text=CLASHING), (1, "", ""))
        self.assertIn("Usage: sudoku-check", check("--help")[1])
        self.assertEqual(check("--version")[1], f"sudoku-check {os.environ['SUDOKU_VERSION']}\n")

    def test_the_sample_records(self):
        folder = ROOT / "tests/data/records"
        samples = [line.split("\t") for line in (folder / "expected.tsv").read_text().splitlines()[1:]]
        self.assertEqual(len(samples), 32)
        for name, options, expected in samples:
            with self.subTest(name):
                status, out, errors = check("--print=line", *options.split(), folder / name)
                if expected.startswith("error: "):
                    self.assertEqual(status, 2)
                    self.assertIn(", 1 damaged", errors)
                    self.assertIn(expected.removeprefix("error: "), errors.splitlines()[0].partition(": column ")[2])
                else:
                    self.assertEqual(out.split(), expected.split())
                    self.assertEqual(status, 0 if options or not any(map(clashes, out.split())) else 1)

    def test_a_solution_is_validated_under_every_check(self):
        status, out, _ = check("--unique", text=f"{PUZZLE} 3{SOLUTION[1:]}")
        self.assertEqual((status, out), (1, "-:1: in the solution, digit 3 repeats in row 1: r1c1 and r1c2\n"))

    def test_where_a_solution_may_stand(self):
        grid = lambda board: "".join(board[at:at + 9] + "\n" for at in range(0, 81, 9))
        for text, status, count in [
            (f"{SOLUTION},{PUZZLE}", 0, "1 board: 1 passed"),
            (f"{grid(PUZZLE)}\n{grid(SOLUTION)}\n" * 2, 0, "2 boards: 2 passed"),
            (f"{CLASHING}\n{SOLUTION}", 1, "1 board: 0 passed"),
            (f"{PUZZLE},{PUZZLE}\n{PUZZLE},{SOLUTION}", 1, "2 boards: 1 passed"),
            (f"{PUZZLE}\n{PUZZLE}\n{SOLUTION}", 2, "1 board: 1 passed"),
            (f"{SOLUTION}\n{SOLUTION}", 2, "0 boards"),
        ]:
            done = check("--solutions", text=text)
            self.assertEqual(done[0], status, text)
            self.assertIn(count, done[2])

    def test_the_count_says_what_is_commented_out(self):
        self.assertEqual(check(text=f"#{CLASHING}\n{PUZZLE}"), (0, "", "1 board: 1 passed, 0 failed, 1 commented out\n"))

    def test_an_error_names_the_option_that_would_help(self):
        self.assertIn("(--size 16)", check(text="G1" + "." * 254)[2])
        self.assertIn("(--alphabet 0-F)", check("--size=16", text="01" + "." * 254)[2])

    def test_a_hint_is_given_only_if_the_whole_text_fits_it(self):
        small, solved = "1000002003000004", "1243342143122134"
        six, six_solved = "1" + "0" * 35, "123456456123231564564231312645645312"
        for text in [small, f"{small} {solved}", f"7,{small},{solved}\n" * 5000, json.dumps({"p": small, "s": solved}),
                     "4\n1000\n0020\n0300\n0004\n"]:
            self.assertRegex(check(text=text)[2], r"^-:1: column \d+: the boards here have a side of 4, not 9 \(--size 4\)\n1 board")
        self.assertIn("(--size 6)", check(text=f"{six},{six_solved}")[2])
        self.assertIn("(--size 16 --alphabet 0-F)", check(text="0F" + "." * 254)[2])
        self.assertIn("(--format puzzle)", check(text=PUZZLE + "".join(digit * 9 for digit in "012345678"))[2])
        self.assertIn("leave out --grids", check("--grids=samurai", text=f"{PUZZLE}\n" * 5)[2])
        for text in [PUZZLE[:21], PUZZLE[:12] + "\n" + PUZZLE, PUZZLE + PUZZLE, f"{small}\n{PUZZLE[1:]}"]:
            status, _, errors = check(text=text)
            self.assertEqual(status, 2)
            self.assertNotRegex(errors, "--grids|--format|the boards here")

    def test_a_minified_file_of_fifty_thousand_puzzles(self):
        text = json.dumps([{"id": number, "puzzle": PUZZLE} for number in range(50_000)], separators=(",", ":"))
        self.assertEqual(check(text=text)[::2], (0, "50000 boards: 50000 passed, 0 failed\n"))

    def test_nesting_past_the_limit_is_called_that(self):
        self.assertIn("nested", check(text="[" * 100)[2])

    def test_a_line_may_be_64_mebibytes_and_no_more(self):
        self.assertEqual(check(text=f"{PUZZLE}\n" + "a" * (64 << 20) + "a\n")[::2],
                         (2, "-:2: the line is longer than the limit of 64 MiB; the rest of the file was not read\n"
                             "1 board: 1 passed, 0 failed\n"))
        self.assertEqual(check("/dev/zero")[0], 2)

    def test_each_line_is_answered_before_the_next_is_read(self):
        with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as child:
            for number, line in enumerate([CLASHING, f"7,{CLASHING},easy", json.dumps({"p": CLASHING})], 1):
                child.stdin.write(f"{line}\n".encode())
                self.assertTrue(select.select([child.stdout], [], [], 60)[0])
                self.assertEqual(child.stdout.readline().decode(), f"-:{number}: {REPEAT}\n")

    def test_it_stops_when_an_output_is_closed(self):
        for closed, line in [("stdout", CLASHING), ("stderr", PUZZLE[1:])]:
            with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as child:
                getattr(child, closed).close()
                child.stdin.write(f"{line}\n".encode())
                self.assertEqual(child.wait(60), 2)  # with its input still open

    def test_boards_that_straddle_the_buffer_are_read_whole(self):
        grid = "".join(PUZZLE[at:at + 9] + "\r\n" for at in range(0, 81, 9))
        self.assertEqual(check("--print=line", text=(grid + PUZZLE + "\r") * 2000)[1], f"{PUZZLE}\n" * 4000)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([*COMMAND, "--print=line"], input=PUZZLE, text=True, stdout=full,
                                  stderr=subprocess.PIPE, check=False)
        self.assertEqual(done.returncode, 2)
        self.assertIn("writing to standard output failed", done.stderr)

    @posix_only
    def test_a_terminal_gets_a_jigsaw_with_its_regions(self):
        jigsaw = "--jigsaw=AAAB ACBB CCDB CDDD"
        self.assertIn("+-----------+---+\r\n|[1]  .  [1]| . |\r\n|   +---+---+   |\r\n| . | . | .   . |\r\n",
                      on_a_terminal(["1.1" + "." * 13], jigsaw, NO_COLOR="1"))
        self.assertIn("| 1   .   . | . |", on_a_terminal(["1" + "." * 15], jigsaw, "--print=grid", "--quiet"))

    @posix_only
    def test_a_terminal_gets_a_drawing_and_progress(self):
        self.assertIn("|\x1b[1;31m[8]\x1b[0m 3  . |", on_a_terminal([CLASHING]))
        plain = on_a_terminal([CLASHING], NO_COLOR="1")
        self.assertIn("|[8] 3  . |", plain)
        self.assertNotIn("\x1b[1", plain)
        self.assertIn("| 5  3 [1]|", on_a_terminal([MISTYPED], NO_COLOR="1"))
        self.assertEqual(on_a_terminal([TWO_ANSWERS], NO_COLOR="1").count("[.]"), 6)
        self.assertNotIn("\x1b", on_a_terminal([CLASHING] * 3, pause=0.4, TERM="dumb"))
        self.assertRegex(on_a_terminal([PUZZLE] * 8, pause=0.4), r"\d boards so far")

    @unittest.skipUnless(PUBLIC.is_dir(), "needs the public puzzles")
    def test_the_public_files(self):
        for name, option, counts in [
            ("clue17.txt", "--", "10000 passed, 0"), ("top95.txt", "--unique", "95 passed, 0"),
            ("hardest375.txt", "--", "375 passed, 0"), ("exchange.txt", "--", "2000 passed, 0"),
            ("pairs.csv", "--solutions", "1000 passed, 0"), ("superiors.txt", "--solutions", "160 passed, 0"),
            ("leetcode36.txt", "--", "7 passed, 9"), ("tdoku-counts.txt", "--unique", "18 passed, 25"),
            ("two-solutions.sdk", "--unique", "0 passed, 1"),
        ]:
            self.assertTrue(check(option, PUBLIC / name)[2].endswith(f": {counts} failed\n"), name)


class Slow(unittest.TestCase):
    def test_the_longest_line_is_read(self):
        self.assertEqual(check(text=f"{PUZZLE} #".ljust(64 << 20, "a") + f"\r\n{PUZZLE}")[::2], (0, "2 boards: 2 passed, 0 failed\n"))

    def test_one_line_of_records_takes_less_memory_than_its_size(self):
        for opening, record, closing in [("[", f'{{"puzzle":"{PUZZLE}"}},', "{}]"), ("<pack>", f"<puzzle>{PUZZLE}</puzzle>", "</pack>"),
                                         ("", f"{PUZZLE} ", "")]:
            done = subprocess.run(["prlimit", f"--as={48 << 20}", *COMMAND], input=opening + record * 800_000 + closing, text=True,
                                  capture_output=True, check=False)
            self.assertEqual(done.stderr, "800000 boards: 800000 passed, 0 failed\n")

    def test_undecided_is_reported_and_is_no_pass(self):
        chooser = random.Random(1)
        symbols = "123456789ABCDEFGHIJKLMNOPQRSTUVW"
        sparse = "".join(symbols[(row % 4 * 8 + row // 4 + column) % 32] if chooser.random() < 0.48 else "."
                         for row in range(32) for column in range(32))
        status, out, errors = check("--unique", "--size=32", text=sparse)
        self.assertEqual((status, errors), (1, "1 board: 0 passed, 0 failed, 1 undecided\n"))
        self.assertIn("-:1: undecided", out)


unittest.main()
