"""The headers in other people's builds."""

import platform
import re
import shutil
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import COMPILER, IS_CLANG, PUZZLE, ROOT, STRICT, Case, compile_text

GUEST = ROOT / "tests/guest"
CODE = "".join(path.read_text() for path in (ROOT / "include").rglob("*.hpp"))
STANDARD = "".join(sorted(set(re.findall(r"#include <(?!format)\w+>\n", CODE))))

# What Qt, Unreal, windows.h and Apple's AssertMacros.h define.
MACROS = ["slots", "signals public", "emit", "foreach(a, b) ?", "forever ?", "check(a) ?", "verify(a) ?", "ensure(a) ?",
          "require(a, b) ?", "small char", "near", "far", "interface struct"]


def accepts(source, *flags):
    return compile_text(source, "-Werror", *flags).returncode == 0


class Guest(Case):
    def test_each_public_header_compiles_alone_without_warnings(self):
        names = [path.relative_to(ROOT / "include") for path in (ROOT / "include/sudoku").glob("*.hpp")]
        self.assertGreater(len(names), 6)
        with ThreadPoolExecutor(2) as pool:
            for done in pool.map(lambda name: compile_text(f"#include <{name}>", *STRICT), names):
                self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_the_order_of_the_headers_causes_no_shadow_warnings(self):
        for names in [["variants", "solutions", "print", "puzzle", "parse"], ["parse", "print", "puzzle", "solutions"]]:
            done = compile_text("".join(f"#include <sudoku/{name}.hpp>\n" for name in names), *STRICT)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_users_globals_cause_no_shadow_warnings(self):
        declared = re.findall(r"[\w>&*] ([a-z][a-z_]*)(?=[,)]| =| :|\{)", re.sub(r'//.*|"[^"\n]*"', "", CODE))
        taken = "auto bool char const false final free index int long nullptr operator read round this true unsigned void".split()
        source = (GUEST / "everything.cpp").read_text()
        users = "".join(f"extern int {name};\n" for name in set(declared) - set(taken))
        self.assertIn("extern int rules;", users)
        # Templates are instantiated at the end of the file, after these.
        done = compile_text(source + users, "-Wshadow", f"-I{GUEST}")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_after_the_macros_of_frameworks(self):
        macros = "".join(f"#define {macro}\n" for macro in MACROS)
        source = (GUEST / "everything.cpp").read_text() + "#include <sudoku/sudoku.hpp>\n"
        done = compile_text(STANDARD + macros + source, f"-I{GUEST}")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def prints(self, source, *flags):
        done = compile_text(source, *flags, "-o", self.scratch / "program")
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.succeed(self.scratch / "program")

    def test_a_message_prints_with_validate_alone(self):
        source = '#include <sudoku/validate.hpp>\n#include <iostream>\nint main() { std::cout << sudoku::validate("1", sudoku::sized(1)).message(); }'
        self.assertEqual(self.prints(source, *STRICT), "ok")

    def test_fmt_prints_a_message(self):
        start = "#define FMT_HEADER_ONLY\n#include <fmt/format.h>\n"
        if not accepts(start):
            self.skipTest("needs fmt")
        source = '#include <sudoku/validate.hpp>\nint main() { fmt::print("{:>3}", sudoku::result{}.message()); }'
        self.assertEqual(self.prints(start + source), " ok")

    def test_a_libcxx_that_has_format_and_does_not_say_so(self):
        start = "#include <format>\n#undef __cpp_lib_format\nstatic_assert(_LIBCPP_VERSION >= 170000);\n"
        if not accepts(start):
            self.skipTest("needs libc++ 17")
        source = '#include <sudoku/print.hpp>\n#include <cstdio>\nint main() { std::puts(std::format("{}", sudoku::cell{0, 1}).c_str()); }'
        self.assertEqual(self.prints(start + source), "r1c2\n")

    def test_a_thousand_levels_as_bytes(self):
        levels = self.scratch / "levels.txt"
        levels.write_text(f"{PUZZLE}\n" * 1000)
        source = (f'#include <sudoku/parse.hpp>\nconstexpr unsigned char levels[] = {{\n#if defined(__has_embed)\n#embed "{levels}"\n'
                  f'#else\n{",".join(map(str, levels.read_bytes()))}\n#endif\n}};\n'
                  "static_assert(sudoku::require<sudoku::validate_levels<levels>>);\n"
                  "static_assert(sudoku::validate_levels<levels>.line() == 1000);\n")
        done = compile_text(source)
        self.assertEqual(done.returncode, 0, done.stderr[:2000])

    @unittest.skipUnless(shutil.which("nvcc") and not IS_CLANG, "needs nvcc")
    def test_host_code_in_a_cuda_file(self):
        self.succeed("nvcc", "-std=c++20", "-Werror", "all-warnings", f"-I{ROOT}/include", GUEST / "host.cu", "-o", self.scratch / "host")
        self.succeed(self.scratch / "host")

    def test_reading_and_proving_fit_a_stack_of_128_kilobytes(self):
        def build_and_run(level):
            program = self.scratch / level
            self.succeed(*COMPILER, "-std=c++20", level, f"-I{ROOT}/include", GUEST / "small_stack.cpp", "-pthread", "-o", program)
            self.succeed(program)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(build_and_run, ["-O0", "-O2"]))

    def test_the_single_headers_stand_alone(self):
        for name, check in [("validate", f'is_valid("{PUZZLE}")'), ("sudoku", 'parse_puzzle(".Cage~3~R1C1~R1C2")')]:
            pasted = self.succeed(sys.executable, ROOT / "include/package/single_header.py", f"{name}.hpp")
            self.assertNotIn("#include <sudoku/", pasted)
            done = compile_text(f"{pasted}\nstatic_assert(sudoku::{check});", *STRICT)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_without_wide_vectors(self):
        if not accepts("", "-mno-evex512"):
            self.skipTest("needs -mno-evex512")
        self.build("narrow.o", "firmware.cpp", *STRICT, "-O2", "-mno-evex512")

    @unittest.skipUnless(IS_CLANG, "clang-cl is Clang without __GNUC__")
    def test_clang_cl_keeps_the_builtins_that_save_steps(self):
        done = compile_text(STANDARD + "#undef __GNUC__\n#pragma GCC poison countr_zero countl_zero\n#include <sudoku/solutions.hpp>\n"
                            f'static_assert(sudoku::has_unique_solution("{PUZZLE}"));\n')
        self.assertEqual(done.returncode, 0, done.stderr[:2000])

    @unittest.skipUnless(IS_CLANG, "only Clang counts steps as MSVC is said to")
    def test_the_stages_of_a_proof_fit_the_limit_of_msvc(self):
        as_msvc = "#undef __GNUC__\n#undef __clang__\n#define _MSC_VER 1940\n"
        proofs = f"""#include "{ROOT}/tests/support/killers.hpp"
            #include <sudoku/solutions.hpp>
            using namespace sudoku;
            constexpr char hard[] = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
            constexpr auto killer = classic.with(test::easy_cages);
            constexpr auto crossed = classic.with(diagonals, thermo("r1c1 r1c2 r1c3"), between_line("r5c1 r5c2 r5c3"));
            static_assert(prove_unique<hard> && prove_unique<empty_board, killer>);
            static_assert(prove_unique<empty_board, crossed>.kind() == fault::multiple_solutions);
        """
        done = compile_text(STANDARD + as_msvc + proofs, "-fconstexpr-steps=100000")
        self.assertEqual(done.returncode, 0, done.stderr[:3000])

    def test_a_narrow_int_is_one_clear_error(self):
        target = ["--target=msp430"] if IS_CLANG else ["-U__INT_MAX__", "-D__INT_MAX__=32767"]
        errors = re.findall(r"error: (.*)", compile_text("#include <sudoku/core/config.hpp>", *target).stderr)
        self.assertEqual(len(errors), 1, errors)
        self.assertIn("needs an int of at least 32 bits", errors[0])

    def test_the_portable_kernel_links_with_no_library(self):
        self.succeed(*COMPILER, "-std=c++20", f"-I{ROOT}/include", "-O2", "-DSUDOKU_PORTABLE", "-fno-stack-protector",
                     "-nostdlib", "-Wl,-e,board_is_valid", GUEST / "firmware.cpp", "-o", self.scratch / "firmware")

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

    @unittest.skipUnless(platform.machine() == "x86_64", "it reads x86 assembly")
    def test_what_follows_a_call_is_still_optimised_for_speed(self):
        calls = ["parse_puzzle(text)", "read_puzzles(text).next()", "validate_unique(text, classic.with(diagonals))",
                 "(write_puzzle_line(text, [](char) {}), true)"]
        source = "#include <sudoku/puzzle.hpp>\nusing namespace sudoku;\n" + "".join(
            f'extern "C" int user{nth}(const char* text, int n) {{ return (n + bool({call})) / 7654321; }}\n'
            for nth, call in enumerate(calls))
        done = compile_text(source, "-O2", "-S", "-o", "-")
        self.assertIn("user3", done.stdout)
        self.assertNotIn("$7654321", done.stdout)  # only code that is optimised for size divides


unittest.main()
