"""Builds examples/consumer outside the checkout, through every way to get the library."""

import hashlib
import os
import re
import shlex
import shutil
import sys
import unittest

from harness import COMPILER, ROOT, Case, run

VERSION = os.environ["SUDOKU_VERSION"]
PROVIDE = "[provide]\ndependency_names = valid-sudoku\nprogram_names = sudoku-check\n"
NO_BUILDS = shutil.ignore_patterns(".git", "build*", "__pycache__", "doctest-*", "nlohmann_json-*", "zlib-*", "packagecache")
CMAKE_PROJECT = """\
cmake_minimum_required(VERSION 3.12)
project(consumer CXX)
{}
add_executable(game game.cpp)
target_link_libraries(game valid-sudoku::valid-sudoku)
"""
FETCH = """\
include(FetchContent)
FetchContent_Declare(valid-sudoku GIT_REPOSITORY ${repository} GIT_TAG ${commit} SOURCE_SUBDIR include)
FetchContent_MakeAvailable(valid-sudoku)
"""
CMAKE_RECIPE = """\
add_custom_command(
  OUTPUT levels.checked
  COMMAND valid-sudoku::sudoku-check --unique --distinct --print line ${CMAKE_CURRENT_SOURCE_DIR}/levels.txt > levels.new
  COMMAND ${CMAKE_COMMAND} -E rename levels.new levels.checked
  DEPENDS levels.txt valid-sudoku::sudoku-check
)
target_sources(game PRIVATE levels.checked)
"""
PRECOMPILED = """\
project('consumer', 'cpp', default_options: ['cpp_std=c++20'])
valid_sudoku = dependency('valid-sudoku', include_type: 'system')
executable('game', 'game.cpp', dependencies: valid_sudoku, cpp_pch: 'pch/game_pch.hpp')
"""

# Most of the time goes on compiling the command, which each version of Meson does alike.
os.environ["CXX"] = shlex.join(["ccache", *COMPILER] if shutil.which("ccache") and COMPILER[0] != "ccache" else COMPILER)
os.environ["CCACHE_NOHASHDIR"] = "1"


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"needs {program}")


class Consumer(Case):
    def setUp(self):
        super().setUp()
        self.consumer = shutil.copytree(ROOT / "examples/consumer", self.scratch / "consumer")
        self.build = self.scratch / "build"
        (self.consumer / "subprojects").mkdir()

    def plays(self, game):
        self.assertEqual(self.succeed(game), "r1c3 is empty\n")

    def builds_with_meson(self, settings=(), **options):
        self.succeed("meson", "setup", self.build, self.consumer, *settings, **options)
        self.succeed("meson", "compile", "-C", self.build, **options)
        self.plays(self.build / "game")

    def is_found_by_meson(self):
        """Building the command again would show nothing new."""
        found = self.succeed("meson", "setup", self.build, self.consumer)
        self.assertRegex(found, r"Dependency valid-sudoku .*found: YES")
        self.assertRegex(found, r"Program sudoku-check found: YES")

    def builds_with_cmake(self, lines, *options, last=""):
        (self.consumer / "CMakeLists.txt").write_text(CMAKE_PROJECT.format(lines) + last)
        self.succeed("cmake", "-S", self.consumer, "-B", self.scratch / "cmake", "-GNinja", *options)
        self.succeed("cmake", "--build", self.scratch / "cmake")
        self.plays(self.scratch / "cmake/game")

    def repository(self):
        """The working tree, committed or not, as a repository of its own."""
        copy = shutil.copytree(ROOT, self.scratch / "library", ignore=NO_BUILDS)
        for words in ["init -b main", "add -A", "-c user.name=test -c user.email=test@example.org commit -m test"]:
            self.succeed("git", "-C", copy, *words.split())
        return copy

    def stops_at_a_duplicate(self, *build):
        recipe = (ROOT / "docs/recipes.md").read_text().partition("## A level pack checked in a build")[2]
        levels, message, *_ = re.findall(r"```text\n(.*?)```", recipe, re.DOTALL)
        (self.consumer / "levels.txt").write_text(levels)
        for _ in range(2):  # what the failure left behind must not pass for a checked pack
            refused = run(*build)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn(message, re.sub(r"\S*consumer/", "", refused.stdout + refused.stderr))


class Meson(Consumer):
    def test_a_copy_in_subprojects_gates_the_build_on_the_levels(self):
        shutil.copytree(ROOT, self.consumer / "subprojects/valid-sudoku", ignore=NO_BUILDS)
        self.builds_with_meson(settings=["-Dvalid-sudoku:fpuzzles=disabled"])
        command = self.build / "subprojects/valid-sudoku/examples/sudoku-check/sudoku-check"
        self.assertIn("built without nlohmann/json", run(command, "--format=puzzle", ROOT / "tests/data/puzzles/link.txt").stderr)

        self.stops_at_a_duplicate("meson", "compile", "-C", self.build)

    @needs("pkg-config")
    def test_a_json_library_that_the_compiler_cannot_see_is_not_used(self):
        shutil.copytree(ROOT, self.consumer / "subprojects/valid-sudoku", ignore=NO_BUILDS)
        # As with a compiler that does not search /usr/include, the package is known and its header is no use.
        (self.scratch / "nlohmann").mkdir()
        (self.scratch / "nlohmann/json.hpp").write_text("#error unusable\n")
        (self.scratch / "nlohmann_json.pc").write_text(f"Name: json\nDescription:\nVersion: 3.11.2\nCflags: -I{self.scratch}\n")
        self.succeed("meson", "setup", self.build, self.consumer, env=os.environ | {"PKG_CONFIG_PATH": str(self.scratch)})
        self.assertIn("absent.cpp", (self.build / "build.ninja").read_text())

    def test_a_subproject_builds_and_installs_nothing_unasked(self):
        shutil.copytree(ROOT, self.consumer / "subprojects/valid-sudoku", ignore=NO_BUILDS)
        (self.consumer / "meson.build").write_text("project('bare', 'cpp')\ndependency('valid-sudoku')\n")
        self.assertNotIn("doctest", self.succeed("meson", "setup", self.build, self.consumer))
        self.succeed("meson", "install", "-C", self.build, "--destdir", self.scratch / "root")
        self.assertEqual(list(self.build.rglob("*.o")) + list((self.scratch / "root").rglob("*")), [])

    @needs("git")
    def test_a_git_wrap(self):
        wrap = f"[wrap-git]\nurl = {self.repository().as_uri()}\nrevision = HEAD\n{PROVIDE}"
        (self.consumer / "subprojects/valid-sudoku.wrap").write_text(wrap)
        self.is_found_by_meson()

    @needs("git")
    def test_a_file_wrap_of_the_dist_archive(self):
        made = self.scratch / "dist"
        self.succeed("meson", "setup", made, self.repository(), "-Dtests=disabled", "-Doptimization=0")
        self.succeed("meson", "dist", "-C", made, "--no-tests")
        archive = made / f"meson-dist/valid-sudoku-{VERSION}.tar.xz"
        (self.consumer / "subprojects/valid-sudoku.wrap").write_text(
            f"[wrap-file]\ndirectory = valid-sudoku-{VERSION}\nsource_url = {archive.as_uri()}\n"
            f"source_filename = {archive.name}\n"
            f"source_hash = {hashlib.sha256(archive.read_bytes()).hexdigest()}\n{PROVIDE}")
        self.is_found_by_meson()

    def test_a_cross_build_has_the_library_for_both_machines_and_the_command_for_its_own(self):
        shutil.copytree(ROOT, self.consumer / "subprojects/valid-sudoku", ignore=NO_BUILDS)
        (self.scratch / "cross.ini").write_text(
            f"[binaries]\ncpp = {COMPILER}\nstrip = 'strip'\n[host_machine]\n"
            "system = 'linux'\ncpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n")
        for first, second in [("false", "true"), ("true", "false")]:
            (self.consumer / "meson.build").write_text(
                f"project('cross', 'cpp')\ndependency('valid-sudoku', native: {first})\nfind_program('sudoku-check', native: true)\n"
                f"dependency('valid-sudoku', native: {second})\nfind_program('sudoku-check')\n"
                "executable('game', 'game.cpp', native: true, override_options: ['cpp_std=c++20'],\n"
                "           dependencies: dependency('valid-sudoku', native: true))\n")
            self.build = self.scratch / first
            self.builds_with_meson(settings=["--cross-file", self.scratch / "cross.ini", "--fatal-meson-warnings"])

    def test_the_installed_files_have_no_backslash_on_windows(self):
        python = self.scratch / "python3"
        python.write_text(f'#!/bin/sh\ncode=$2; shift 2\nexec {sys.executable} -c "import os, ntpath; os.path = ntpath; $code" "$@"\n')
        python.chmod(0o755)
        self.succeed("meson", "setup", self.build, ROOT, "-Dtests=disabled", "-Dfpuzzles=disabled",
                     env=os.environ | {"PATH": f"{self.scratch}:{os.environ['PATH']}"})
        for name in ["valid-sudoku.pc", "valid-sudoku-config.cmake"]:
            self.assertIn("/../../include", (self.build / "include/package" / name).read_text())

    @needs("cmake")
    def test_a_precompiled_header_is_used_and_causes_no_warning(self):
        shutil.copytree(ROOT, self.consumer / "subprojects/valid-sudoku", ignore=NO_BUILDS)
        (self.consumer / "pch").mkdir()
        (self.consumer / "pch/game_pch.hpp").write_text("#include <sudoku/sudoku.hpp>\n")
        game = self.consumer / "game.cpp"
        game.write_text(game.read_text().replace("#include <sudoku/parse.hpp>", "int row, side, rules;"))
        (self.consumer / "meson.build").write_text(PRECOMPILED)
        self.builds_with_meson(settings=["--werror", "-Dcpp_args=-Wshadow"])
        self.builds_with_cmake("add_subdirectory(subprojects/valid-sudoku/include)", "-DCMAKE_CXX_FLAGS=-Wshadow -Werror",
                               last="target_precompile_headers(game PRIVATE <sudoku/sudoku.hpp>)")

    @needs("pkg-config")
    @needs("cmake")
    def test_an_installation_that_was_moved(self):
        made, prefix = self.scratch / "made", self.scratch / "moved"
        self.succeed("meson", "setup", made, ROOT, "-Dtests=disabled", "-Dfpuzzles=disabled", "-Doptimization=0",
                     f"--prefix={self.scratch}/first")
        self.succeed("meson", "install", "-C", made)
        (self.scratch / "first").rename(prefix)

        page = (prefix / "share/man/man1/sudoku-check.1").read_text().replace("\\-", "-").replace("\\(aq", "'")
        told = self.succeed(prefix / "bin/sudoku-check", "--help")
        self.assertEqual(re.findall(r"^\.B (\S+)", page, re.MULTILINE), re.findall(r"^  (-\S+)", told, re.MULTILINE))
        self.assertRegex(page, r"^\.TH SUDOKU-CHECK 1 \d{4}-\d\d-\d\d ")
        self.assertIn(".B --unique\neach board has exactly one solution\n", page)

        found = os.environ | {"PKG_CONFIG_PATH": f"{prefix}/share/pkgconfig", "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
        self.assertEqual(self.succeed("pkg-config", "--modversion", "valid-sudoku", env=found), VERSION + "\n")
        self.builds_with_meson(env=found)

        self.builds_with_cmake(f"find_package(valid-sudoku {VERSION} REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}", last=CMAKE_RECIPE)
        self.stops_at_a_duplicate("cmake", "--build", self.scratch / "cmake")
        (self.consumer / "CMakeLists.txt").write_text(CMAKE_PROJECT.format("find_package(valid-sudoku 999 REQUIRED)"))
        self.assertIn('requested version "999"', " ".join(run("cmake", self.scratch / "cmake").stderr.split()))


class Others(Consumer):
    @needs("cmake")
    def test_cmake_builds_the_command_only_for_a_project_that_runs_it(self):
        shutil.copytree(ROOT, self.consumer / "valid-sudoku", ignore=NO_BUILDS)
        lines = "add_compile_options(-fno-exceptions)\nadd_subdirectory(valid-sudoku/include)"
        self.builds_with_cmake(lines)
        self.assertEqual([path.name for path in (self.scratch / "cmake").rglob("*.o")], ["game.cpp.o"])
        self.builds_with_cmake(lines, last=CMAKE_RECIPE)
        self.stops_at_a_duplicate("cmake", "--build", self.scratch / "cmake")

    @needs("git")
    @needs("cmake")
    def test_cmake_fetches_it(self):
        repository = self.repository()
        commit = self.succeed("git", "-C", repository, "rev-parse", "HEAD").strip()
        self.builds_with_cmake(FETCH, f"-Drepository={repository}", f"-Dcommit={commit}")

    def test_a_plain_include_path(self):
        self.succeed(*COMPILER, "-std=c++20", f"-I{ROOT}/include", "game.cpp", "-o", "game", cwd=self.consumer)
        self.plays(self.consumer / "game")


unittest.main()
