"""What each example prints."""

import os
import unittest

from harness import Case

EXPECTED = {
    "valid_sudoku": "Is board1 valid? true\nIs board2 valid? false\n",
    "dynamic_board": "ok\ndigit 7 repeats in row 1: r1c1 and r1c9\n"
                     "r1c9 holds 10, which is not a digit from 1 to 9 or 0 for a blank\n"
                     "row 4 has 8 cells, expected 9\n",
    "level_file": "A level starts with 53..7....\nA level starts with 8........\n",
    "game_turn": """\
Pencil marks for r1c2: {2, 4}
+------+------+
| 1 [3]| .  . |
| .  . | 2  . |
+------+------+
| . [3]| .  . |
| .  . | .  4 |
+------+------+
Mistakes: {r1c2}
Finished? digit 3 repeats in column 2: r1c2 and r3c2
""",
    "killer": "cage 4 at r1c7 sums to 14, not 15\n",
    "rules_at_run_time": "thermo 2 at r9c1 must rise from its bulb\n",
    "variant_levels": "r1c1 can be 2\nr1c1 can be 3\nr1c1 can be 5\n"
                      "arrow 1 at r1c1 must sum to the digit in its circle\n",
    "samurai": "digit 9 repeats in row 7 of grid 3: r7c7 and r7c12\n",
    "editor": "without cage 4 at r2c2 there is one solution, in which it sums to 7, not 6\nok\n"
              ".Shape~4x4.~R1C1_1~R3C3_4~R4C4_3.Cage~3~R1C1~R1C2.Cage~5~R4C1~R4C2.Cage~4~R1C3~R2C3.Cage~7~R2C2~R3C2\n",
    "own_rule": "mixed pair 1 at r1c1 and r1c2 needs an even and an odd digit\n{2, 4}\n",
}


class Examples(Case):
    def test_output(self):
        for name, output in EXPECTED.items():
            with self.subTest(name):
                self.assertEqual(self.succeed(f"{os.environ['SUDOKU_EXAMPLES']}/{name}"), output)


unittest.main()
