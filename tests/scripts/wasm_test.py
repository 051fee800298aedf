"""In WebAssembly, a call has the stack that it needs or stops the program. It needs em++, Clang 19 for WASI, and node."""

import shutil
import unittest

from harness import PUZZLE, ROOT, STRICT, Case, run

GAME = f"""
#include <sudoku/puzzle.hpp>
#include <cstdio>
#include <string>
void say(const sudoku::result& verdict) {{ std::puts(verdict.message().c_str()); }}
[[gnu::noinline]] void load() {{
    const auto loaded = sudoku::parse_puzzle(".Shape~4x4.Cage~3~R1C1~R1C2");
    say(sudoku::validate_solvable(loaded.puzzle().givens(), loaded.puzzle().rules()));
}}
[[gnu::noinline]] void nest() {{
    std::string text = ".Cage~3~R1C1~R1C2";
    for (int depth = 0; depth < 8; ++depth) text = ".Or.Cage~4~R1C1~R1C2" + text + ".End";
    const auto* const loaded = new sudoku::parsed_puzzle{{sudoku::parse_puzzle(text)}};
    say(sudoku::validate_solvable(loaded->puzzle().givens(), loaded->puzzle().rules()));
}}
[[gnu::noinline]] void use_megabytes() {{
    [[maybe_unused]] volatile char own[4 << 20];
    own[0] = 1;
    say(sudoku::validate_unique("{PUZZLE}"));
}}
int main(int, char** words) {{
    if (*words[1] == 'm') use_megabytes();
    if (*words[1] == 'n') nest();
    if (*words[1] == 'c') say(sudoku::validate_unique("{PUZZLE}"));
    if (*words[1] == 'v') say(sudoku::validate_solvable(sudoku::empty_board, sudoku::classic.with(sudoku::diagonals)));
    if (*words[1] == 's') say(sudoku::validate_solvable(sudoku::sized_board{{16}}));
    if (*words[1] == 'l') say(sudoku::validate_solvable(sudoku::sized_board{{32}}));
    if (*words[1] == 'p') load();
}}
"""
SMALL, LARGE = ["classic", "variant", "nested"], ["sixteen", "largest", "puzzle"]
RUN_WASI = """
import {WASI} from 'node:wasi';
import {readFileSync} from 'node:fs';
const wasi = new WASI({version: 'preview1', args: process.argv.slice(2)});
wasi.start((await WebAssembly.instantiate(readFileSync(process.argv[2]), wasi.getImportObject())).instance);
"""


class WebAssembly(Case):
    def setUp(self):
        super().setUp()
        (self.scratch / "game.cpp").write_text(GAME)

    def answers(self, program, calls):
        self.assertEqual([self.succeed("node", *program, call) for call in calls], ["ok\n"] * len(calls))

    def stops(self, program, calls):
        for call in calls:
            done = run("node", *program, call)
            self.assertEqual((done.returncode != 0, done.stdout), (True, ""), call)
            # A stack that lies first has nothing below it, so the caller's own frame may trap.
            self.assertRegex(done.stderr, "too little stack|out of bounds" if call == "puzzle" else "too little stack", call)

    def test_on_the_default_stack_a_call_is_right_or_fails_loudly(self):
        program = self.scratch / "game.js"
        # The frames are largest at -O0, but linking so would add Emscripten's own checks.
        self.succeed("em++", "-std=c++20", "-O0", f"-I{ROOT}/include", "-c", "game.cpp", cwd=self.scratch)
        self.succeed("em++", "-O1", "game.o", "-o", program, cwd=self.scratch)
        self.answers([program], SMALL)
        self.stops([program], LARGE)

    def test_so_it_is_on_wasi_wherever_the_stack_lies(self):
        clang = ["clang++-19", "--target=wasm32-wasi", "-fno-exceptions"]
        (self.scratch / "run.mjs").write_text(RUN_WASI)
        program = [self.scratch / "run.mjs", self.scratch / "game.wasm"]
        self.succeed(*clang, "-std=c++20", *STRICT, f"-I{ROOT}/include", "-c", "game.cpp", cwd=self.scratch)
        for layout in [[], ["-Wl,--stack-first"]]:
            self.succeed(*clang, *layout, "game.o", "-o", program[1], cwd=self.scratch)
            self.answers(program, SMALL)
            self.stops(program, LARGE)
            self.succeed(*clang, *layout, "-Wl,-z,stack-size=1048576", "game.o", "-o", program[1], cwd=self.scratch)
            self.answers(program, SMALL + LARGE)

    def test_through_meson_the_stack_is_the_users(self):
        shutil.copytree(ROOT, self.scratch / "subprojects/valid-sudoku", ignore=shutil.ignore_patterns(".git", "build*"))
        (self.scratch / "meson.build").write_text(
            "project('game', 'cpp', default_options: ['cpp_std=c++20', 'debug=false'])\n"
            "executable('game', 'game.cpp', dependencies: dependency('valid-sudoku'), link_args: ['-sSTRICT', '-sSTACK_SIZE=8MB'])\n")
        (self.scratch / "cross.ini").write_text("[binaries]\ncpp = 'em++'\nar = 'emar'\n[host_machine]\n"
                                                "system = 'emscripten'\ncpu_family = 'wasm32'\ncpu = 'wasm32'\nendian = 'little'\n")
        self.succeed("meson", "setup", "build", "--cross-file=cross.ini", cwd=self.scratch)
        self.succeed("meson", "compile", "-C", self.scratch / "build")
        self.answers([self.scratch / "build/game.js"], [*SMALL, *LARGE, "megabytes"])

    def test_through_cmake_the_stack_is_the_users(self):
        (self.scratch / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.13)\nproject(game CXX)\nadd_subdirectory({ROOT}/include library)\n"
            "add_executable(game game.cpp)\ntarget_link_libraries(game valid-sudoku::valid-sudoku)\n"
            "target_link_options(game PRIVATE -sSTRICT -sSTACK_SIZE=8MB)\n")
        self.succeed("emcmake", "cmake", "-B", "build", "-GNinja", cwd=self.scratch)
        self.succeed("cmake", "--build", self.scratch / "build")
        self.answers([self.scratch / "build/game.js"], [*SMALL, *LARGE, "megabytes"])


unittest.main()
