"""The headers in other people's builds."""

import platform
import re
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import COMPILER, ROOT, STRICT, Case, compile_text

GUEST = ROOT / "tests/guest"


class Guest(Case):
    def test_each_header_compiles_alone_without_warnings(self):
        names = [path.relative_to(ROOT / "include") for path in (ROOT / "include").rglob("*.hpp")]
        self.assertGreater(len(names), 6)
        with ThreadPoolExecutor(2) as pool:
            for done in pool.map(lambda name: compile_text(f"#include <{name}>", *STRICT), names):
                self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_users_globals_cause_no_shadow_warnings(self):
        code = "".join(path.read_text() for path in (ROOT / "include").rglob("*.hpp"))
        declared = re.findall(r"[\w>&*] ([a-z][a-z_]*)(?=[,)]| =| :|\{)", re.sub(r'//.*|"[^"\n]*"', "", code))
        taken = "auto bool char const false final index int long nullptr operator read this true unsigned void".split()
        source = (GUEST / "everything.cpp").read_text()
        users = "".join(f"extern int {name};\n" for name in set(declared) - set(taken))
        self.assertIn("extern int rules;", users)
        # Templates are instantiated at the end of the file, after these.
        done = compile_text(source + users, "-Wshadow", f"-I{GUEST}")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def build(self, name, source, *flags):
        self.succeed(*COMPILER, "-std=c++20", f"-I{ROOT}/include", *flags, "-c", GUEST / source, "-o", self.scratch / name)
        return self.scratch / name

    def test_it_neither_allocates_nor_throws(self):
        built = self.build("bare.o", "everything.cpp", *STRICT, "-O1", "-fno-exceptions", "-fno-rtti")
        self.assertNotRegex(self.succeed("nm", "-uC", built), "operator new|alloc|__cxa_")

    def test_the_macro_keeps_to_the_portable_kernel(self):
        symbols = self.succeed("nm", "-C", self.build("portable.o", "everything.cpp", "-DSUDOKU_PORTABLE"))
        self.assertIn("is_valid_portable", symbols)
        self.assertNotRegex(symbols, "avx|neon|__cpu_")

    @unittest.skipUnless(platform.machine() == "x86_64", "the flags are for x86-64")
    def test_files_with_different_flags_share_no_code(self):
        wide = self.build("wide.o", "everything.cpp", "-march=icelake-server", "-DENTRY=check_on_a_wide_cpu")
        plain = self.build("plain.o", "everything.cpp")
        ours = [set(re.findall(r" W (_ZZ?N[KRO]*6sudoku\S+)", self.succeed("nm", built))) for built in (wide, plain)]
        self.assertGreater(len(ours[0]), 100)
        self.assertEqual(ours[0] & ours[1], set())
        # The wide file comes first, so the linker prefers its copies.
        program = self.scratch / "mixed"
        self.succeed(*COMPILER, wide, plain, self.build("main.o", "mixed_flags.cpp"), "-o", program)
        self.succeed(*(["qemu-x86_64", "-cpu", "qemu64"] if shutil.which("qemu-x86_64") else []), program)


unittest.main()
