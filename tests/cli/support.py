"""What the command-line tests share."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CUFLAME_BUILD", ROOT / "build")).resolve()
CUFLAME = BUILD / "cuflame"
DATA = ROOT / "tests" / "data"


class CliTest(unittest.TestCase):
    """Runs the program in a folder of its own, `self.dir`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.dir = Path(scratch.name)

    def cuflame(self, *words, status=0, env=None, **options):
        """Runs cuflame and asserts its exit status, unless that is None."""
        options = {"text": True, "timeout": 300, "cwd": self.dir, **options}
        done = subprocess.run([CUFLAME, *map(str, words)], capture_output=True,
                              env={**os.environ, **(env or {})}, **options)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        return done
