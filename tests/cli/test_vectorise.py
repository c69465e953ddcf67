"""Vectorisation fails silently. This reads the machine code of each variation's AVX2 loop.

tests/data/scalar/ lists, by family, the variations that are expected to stay scalar under gcc
12. Each other release of gcc gives up on a few more, so there only flam3's must all vectorise.
"""
import re
import shutil
import subprocess
import unittest

from support import BUILD, DATA, ROOT

OBJECTS = sorted(BUILD.glob("core/CMakeFiles/loops_avx2.dir/**/loops_*.c.o"))
VECTOR_STORE = re.compile(r"\bvmov[au]ps\s+%ymm\d+,[^%]*\((?!%rsp|%rbp\))")


def scalar_loops():
    """The variations whose loop never stores a whole vector outside the stack."""
    listing = subprocess.run(["objdump", "-d", "--no-show-raw-insn", *OBJECTS],
                             capture_output=True, text=True, check=True).stdout
    loops = re.findall(r"<loop_(\w+)_avx2>:\n(.*?)(?:\n\n|\Z)", listing, re.S)
    return {name for name, code in loops if not VECTOR_STORE.search(code)}, len(loops)


class Vectorise(unittest.TestCase):
    def test_only_the_listed_variations_stay_scalar(self):
        cache = (BUILD / "CMakeCache.txt").read_text()
        if not OBJECTS or not shutil.which("objdump"):
            self.skipTest("needs objdump and the object files of the AVX2 loops")
        if "-fsanitize" in cache or b"GCC: " not in OBJECTS[0].read_bytes():
            self.skipTest("the list holds for gcc without sanitizers")
        listed = {name for path in (DATA / "scalar").glob("*.txt")
                  for name in path.read_text().split()}
        scalar, count = scalar_loops()
        self.assertGreater(count, 100)
        if not re.search(rb"GCC: \(.*?\) 12\.", OBJECTS[0].read_bytes()):
            self.assertLess(len(scalar - listed), count // 20)
            scalar &= {path.stem for path in (ROOT / "core/variations/flam3").iterdir()}
        self.assertEqual(sorted(scalar - listed), [], "these no longer vectorise")
