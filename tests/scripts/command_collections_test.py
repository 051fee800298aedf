"""sudoku-check on whole collections: duplicates, answer keys and threads."""

import json
import os
import random
import resource
import select
import subprocess
import unittest

from harness import CLASHING, COMMAND, PUZZLE, ROOT, SOLUTION, TWO_ANSWERS, Case, check, posix_only, run

TURNED = "".join(PUZZLE[9 * (8 - column) + row] for row in range(9) for column in range(9))
RELABELLED = PUZZLE.translate(str.maketrans("123456789", "918273645"))
SHUFFLED = PUZZLE[54:] + PUZZLE[9:18] + PUZZLE[:9] + PUZZLE[18:54]
FORM = "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45."


class Distinct(Case):
    def test_a_puzzle_in_disguise_names_its_first_place(self):
        path = self.scratch / "pack.txt"
        path.write_text("\n".join([TWO_ANSWERS, PUZZLE, TURNED]))
        same = f"this is the same puzzle as {path}:2\n"
        self.assertEqual(check("--distinct", path, "-", text="\n".join([RELABELLED, SOLUTION, SHUFFLED, PUZZLE])),
                         (1, f"{path}:3: {same}-:1: {same}-:3: {same}-:4: {same}", "7 boards: 3 passed, 4 failed\n"))
        self.assertEqual(check("--distinct", "--format=catalogue", text=f"One\t{PUZZLE}\nTwo\t.Shape~9x9.~R1C1_5\nThree\t{TURNED}")[:2],
                         (1, "-:3: Three: this is the same puzzle as -:1\n"))
        self.assertIn(same, check("--distinct", path, "-", text=f"Named\t{TURNED}\nOther\t.~R1C1_5")[1].splitlines(True)[-1])

    def test_it_combines_with_every_check(self):
        for option in ["--solvable", "--unique", "--explain", "--size=9", "--print=svg", "--quiet"]:
            self.assertEqual([check("--distinct", option, text=text)[0] for text in [PUZZLE, f"{PUZZLE}\n{TURNED}"]], [0, 1], option)
        self.assertEqual(check("--distinct", "--solved", text=f"{SOLUTION}\n{SOLUTION[::-1]}")[0], 1)
        self.assertIn("2 passed", check("--distinct", "--solutions", text=f"{PUZZLE}\n{SOLUTION}\n.{PUZZLE[1:]}\n{SOLUTION}")[2])
        self.assertEqual(check("--distinct", text=f"{CLASHING}\n{CLASHING}")[1].splitlines()[1],
                         "-:2: digit 8 repeats in box 1: r1c1 and r3c3; it is also the same puzzle as -:1")
        self.assertEqual(json.loads(check("--distinct", "--json", text=f"{PUZZLE}\n{TURNED}")[1].splitlines()[1]),
                         {"file": "-", "line": 2, "ok": False, "fault": "duplicate", "message": "this is the same puzzle as -:1",
                          "duplicate_of": {"file": "-", "line": 1}})

    def test_other_boards_are_the_same_only_with_the_same_givens(self):
        for option in ["--latin", "--rules=diagonals", "--grids=r1c1,r1c2"]:
            blank = "." * (90 if "grids" in option else 81)
            self.assertEqual(check("--distinct", option, text=f"1{blank[1:]}\n2{blank[1:]}\n1{'0' * len(blank[1:])}")[1],
                             "-:3: this is the same puzzle as -:1\n")

    def are_the_same(self, one, other):
        status, out, errors = check("--distinct", "--format=catalogue", text=f"{one}\n{other}")
        self.assertEqual(out, "-:2: this is the same puzzle as -:1\n" if status else "", errors)
        return status == 1

    def test_rules_are_the_same_in_any_order(self):
        for one, other in [
            (".~R1C1_1.Cage~5~R2C1~R2C2.Thermo~R3C1~R3C2.AntiKing", ".AntiKing.Thermo~R3C1~R3C2.Cage~5~R2C2~R2C1.~R1C1_1"),
            (".WhiteDot~R1C1~R1C2.StrictKropki", ".StrictKropki.WhiteDot~R1C2~R1C1"),
            (".Whisper~R1C1~R1C2~R1C3", ".Whisper~5~R1C3~R1C2~R1C1"),
            (".Arrow~R1C1~R1C2~R1C3", ".Arrow~R1C1~R1C3~R1C2"),
            (".Quad~R1C1~1~2", ".Quad~R1C1~2~1"),
            (".Sum~9_=_1_2~R1C1~R1C2", ".Sum~9_=_2_1~R1C2~R1C1"),
            (".EqualSum~R1C1~-~R2C2~R2C3", ".EqualSum~R2C3~R2C2~-~R1C1"),
            (".Or.~R1C1_1.~R2C2_2.End", ".Or.~R2C2_2.~R1C1_1.End"),
            (".Regex~MTI~R1C1~R1C2.Regex~MzQ~R2C1~R2C2", ".Regex~MzQ~R2C1~R2C2.Regex~MTI~R1C1~R1C2"),
            (".Shape~4x4.NoBoxes.Jigsaw~0001021122312333", ".Shape~4x4.NoBoxes.Jigsaw~3332312211021000"),
        ]:
            self.assertTrue(self.are_the_same(one, other), one)

    def test_any_difference_in_the_rules_makes_another_puzzle(self):
        for one, other in [
            (".~R1C1_1.AntiKing", ".~R1C1_2.AntiKing"),
            (".~R1C1_1", ".~R1C1_1.AntiKing"),
            (".~R1C1_1", ".~R1C1_1.NoBoxes"),
            (".~R1C1_1_2", ".~R1C1_1_3"),
            (".Diagonal~1", ".Diagonal~-1"),
            (".WhiteDot~R1C1~R1C2", ".WhiteDot~R1C1~R1C2.StrictKropki"),
            (".Cage~5~R2C1~R2C2", ".Cage~6~R2C1~R2C2"),
            (".Thermo~R3C1~R3C2", ".Thermo~R3C2~R3C1"),
            (".GreaterThan~R3C1~R3C2", ".GreaterThan~R3C2~R3C1"),
            (".Whisper~R1C1~R1C2~R1C3", ".Whisper~R1C2~R1C1~R1C3"),
            (".Arrow~R1C1~R1C2~R1C3", ".Arrow~R1C2~R1C1~R1C3"),
            (".Sum~9_=_1_2~R1C1~R1C2", ".Sum~9_=_2_1~R1C1~R1C2"),
            (".EqualSum~R1C1~-~R2C2~R2C3", ".EqualSum~R1C1~R2C2~-~R2C3"),
            (".Or.~R1C1_1.~R2C2_2.End", ".Or.~R1C1_2.~R2C2_1.End"),
            (".Regex~MTI~R1C1~R1C2", ".Regex~MTM~R1C1~R1C2"),
            (".Shape~4x4.Pair~SB~~R1C1~R2C3", ".Shape~4x4.Pair~ED~~R1C1~R2C3"),
            (".Shape~4x4.Pair~S~~R1C1~R2C3~R3C2", ".Shape~4x4.PairX~S~~R1C1~R2C3~R3C2"),
            (".Shape~4x4.NoBoxes.Jigsaw~0001021122312333", ".Shape~4x4.NoBoxes.Jigsaw~0111001220323332"),
        ]:
            self.assertFalse(self.are_the_same(one, other), one)

    def test_the_canonical_form_is_printed_for_classics_alone(self):
        self.assertEqual(check("--print=canonical", text=f"{PUZZLE}\n{TURNED}")[:2], (0, f"{FORM}\n" * 2))
        self.assertEqual(check("--print=canonical", "--format=puzzle", text=SHUFFLED)[:2], (0, f"{FORM}\n"))
        self.assertEqual(json.loads(check("--print=canonical", "--json", text=PUZZLE)[1])["board"], FORM)
        for options, text in [(["--latin"], PUZZLE), (["--size=4"], "." * 16), ([], ".AntiKing.~R1C1_1")]:
            status, out, errors = check("--print=canonical", *options, text=text)
            self.assertEqual((status, out), (2, ""))
            self.assertIn("only for classic 9x9 puzzles", errors)


def thinned(chooser, grid, kept):
    return "".join(symbol if chooser.random() < kept else "." for symbol in grid)


def large_board(kept):
    symbols = "123456789ABCDEFGHIJKLMNOPQRSTUVW"
    return thinned(random.Random(1), [symbols[(row % 4 * 8 + row // 4 + column) % 32] for row in range(32) for column in range(32)], kept)


class Jobs(Case):
    def test_the_output_is_the_same_for_any_number_of_threads(self):
        chooser = random.Random(23)
        boards = [chooser.choice([thinned(chooser, SOLUTION, 0.5), "531" + PUZZLE[3:], CLASHING, TURNED, PUZZLE[1:]]) for _ in range(300)]
        (self.scratch / "boards.txt").write_text("\n".join(boards))
        files = [self.scratch / "boards.txt", self.scratch / "missing", ROOT / "examples/variant_levels.tsv",
                 ROOT / "tests/data/puzzles/link.txt", self.scratch / "boards.txt"]
        for options in ["--unique --distinct", "--minimal --json", "--explain --print=svg", "--print=solution --solutions"]:
            alone, *shared = (run(*COMMAND, *options.split(), f"--jobs={jobs}", *files) for jobs in [1, 2, 7])
            self.assertEqual(alone.returncode, 2)
            for done in shared:
                self.assertEqual((done.returncode, done.stdout, done.stderr), (2, alone.stdout, alone.stderr), options)

    def test_a_pipe_is_answered_record_by_record(self):
        with subprocess.Popen([*COMMAND, "--print=solution", "--jobs=3"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, bufsize=0) as child:
            for count in [1, 1, 200, 1, 3]:
                child.stdin.write(f"{PUZZLE}\n".encode() * count)
                for _ in range(count):
                    self.assertTrue(select.select([child.stdout], [], [], 60)[0])
                    self.assertEqual(child.stdout.readline().decode(), f"{SOLUTION}\n")

    def test_it_stops_when_its_output_is_closed(self):
        with subprocess.Popen([*COMMAND, "--print=solution", "--jobs=2"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, bufsize=0) as child:
            child.stdout.close()
            child.stdin.write(f"{PUZZLE}\n".encode())
            self.assertEqual(child.wait(60), 2)  # with its input still open

    def test_reading_waits_for_a_slow_puzzle(self):
        with subprocess.Popen([*COMMAND, "--unique", "--size=32", "--jobs=2", "--budget=1000000000000"], stdin=subprocess.PIPE,
                              bufsize=0) as child:
            child.stdin.write(f"{large_board(0.48)}\n".encode())
            os.set_blocking(child.stdin.fileno(), False)
            quick, sent = f"11{'.' * 1022}\n".encode(), 0
            while sent < 20_000 and select.select([], [child.stdin], [], 2)[1]:
                sent += 1 if child.stdin.write(quick) else 0
            is_searching = child.poll() is None
            child.kill()
        self.assertTrue(is_searching)
        self.assertLess(sent, 5_000)

    @posix_only
    def test_a_thread_has_its_stack_whatever_the_default(self):
        small = lambda: resource.setrlimit(resource.RLIMIT_STACK, (256 << 10, 256 << 10))
        done = run(*COMMAND, "--solvable", "--size=32", "--jobs=2", input=large_board(0.9), preexec_fn=small)
        self.assertEqual(done.returncode, 0, done.stderr)


unittest.main()
