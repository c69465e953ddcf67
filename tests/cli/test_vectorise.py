"""Vectorisation fails silently. This reads the machine code of each variation's AVX2 loops.

tests/data/scalar/ lists, by family, the variations that are expected to stay scalar under gcc
12. Each other release of gcc gives up on a few more, so there only flam3's must all vectorise.
"""
import re
import shutil
import subprocess
import unittest

from support import BUILD, DATA, ROOT

VECTOR_STORE = re.compile(r"\bvmov[au]p[sd]\s+%ymm\d+,[^%]*\((?!%rsp|%rbp\))")


def scalar_loops(objects, target):
    """The variations whose loop never stores a whole vector outside the stack."""
    listing = subprocess.run(["objdump", "-d", "--no-show-raw-insn", *objects],
                             capture_output=True, text=True, check=True).stdout
    loops = re.findall(rf"<loop_(\w+)_{target}>:\n(.*?)(?:\n\n|\Z)", listing, re.S)
    return {name for name, code in loops if not VECTOR_STORE.search(code)}, len(loops)


class Vectorise(unittest.TestCase):
    def test_only_the_listed_variations_stay_scalar(self):
        self.check("avx2", set())

    def test_double_adds_only_a_few(self):
        self.check("avx2_double", {"erf", "erf3D", "xerf", "polylogarithm", "sphtiling3v2"})

    def check(self, target, also_scalar):
        objects = sorted(BUILD.glob(f"core/CMakeFiles/loops_{target}.dir/**/loops_*.c.o"))
        cache = (BUILD / "CMakeCache.txt").read_text()
        if not objects or not shutil.which("objdump"):
            self.skipTest("needs objdump and the object files of the AVX2 loops")
        if "-fsanitize" in cache or b"GCC: " not in objects[0].read_bytes():
            self.skipTest("the list holds for gcc without sanitizers")
        listed = {name for path in (DATA / "scalar").glob("*.txt")
                  for name in path.read_text().split()} | also_scalar
        scalar, count = scalar_loops(objects, target)
        self.assertGreater(count, 100)
        if not re.search(rb"GCC: \(.*?\) 12\.", objects[0].read_bytes()):
            self.assertLess(len(scalar - listed), count // 20)
            scalar &= {path.stem for path in (ROOT / "core/variations/flam3").iterdir()}
        self.assertEqual(sorted(scalar - listed), [], "these no longer vectorise")
