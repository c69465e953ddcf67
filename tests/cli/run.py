"""Runs a file's unittest cases as support/check.c runs cmocka's: a skip is counted, not passed.

  tests/cli/run.py FILE [PART_OF_A_NAME...]
"""
import importlib
import os
import sys
import unittest
from pathlib import Path

EXIT_SKIPPED = 77


class Loader(unittest.TestLoader):
    def getTestCaseNames(self, testCaseClass):
        wanted = os.environ.get("CUFLAME_CASES")
        return [name for name in super().getTestCaseNames(testCaseClass)
                if wanted != ("cpu" if name.endswith("_on_a_gpu") else "gpu")]


def main(file, *parts):
    sys.path.insert(1, str(Path(file).resolve().parent))
    loader = Loader()
    loader.testNamePatterns = [f"*{part}*" for part in parts] or None
    cases = loader.loadTestsFromModule(importlib.import_module(Path(file).stem))
    if not cases.countTestCases():
        sys.exit(f"{file} has no such case")
    result = unittest.TextTestRunner(verbosity=2).run(cases)
    for _, reason in result.skipped:
        print("skipped:", *reason.split())
    if not result.wasSuccessful():
        return 1
    if result.skipped and os.environ.get("CUFLAME_NO_SKIPS"):
        sys.exit("CUFLAME_NO_SKIPS makes a skip a failure")
    return EXIT_SKIPPED if result.skipped else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
