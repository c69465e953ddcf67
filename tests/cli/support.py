"""What the command-line tests share."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CUFLAME_BUILD", ROOT / "build")).resolve()
CUFLAME = BUILD / "cuflame"
DATA = ROOT / "tests" / "data"
HAS_VIEWER = (BUILD / "cuflame-view").exists()


def cmake_cache():
    return dict(re.findall(r"^(\w+):\w+=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M))


def options_by_command(program=CUFLAME):
    """The long options in each command's help."""
    def found(pattern, *words):
        text = subprocess.check_output([program, *words, "--help"], text=True, timeout=300)
        return re.findall(pattern, text, re.M)

    return {command: set(found(r"^  (?:-., )?(--\S+)", command))
            for command in found(r"^  ([a-z]+) ") if command != "view" or HAS_VIEWER}


class CliTest(unittest.TestCase):
    """Runs the program in a folder of its own, `self.dir`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.dir = Path(scratch.name)

    def cuflame(self, *words, status=0, env=None, program=CUFLAME, **options):
        """Runs cuflame and asserts its exit status, unless that is None."""
        options = {"text": True, "timeout": 300, "cwd": self.dir, **options}
        done = subprocess.run([program, *map(str, words)], capture_output=True,
                              env={**os.environ, **(env or {})}, **options)
        if status is not None:
            self.assertEqual(done.returncode, status, done.stderr)
        return done

    def require_gpu(self):
        """For cases whose names end in _on_a_gpu, and those in tests/gpu."""
        done = self.cuflame("devices", "--json")
        if '"cuda:' not in done.stdout:
            self.skipTest(done.stderr.replace("No GPU", "no GPU"))

    def spawn(self, *words, **options):
        """A run that is left going, at most until the test ends."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
        process = subprocess.Popen([CUFLAME, *map(str, words)], cwd=self.dir, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process
