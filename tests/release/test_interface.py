"""Programs that were written or built for a release work with this library."""
import re
import shlex
import shutil
import unittest

from small_flames import RenderTest
from support import BUILD, DATA, ROOT, cmake_cache

RELEASES = sorted((DATA / "releases").iterdir())
FIRST = DATA / "releases" / "1.0.0"


def without_versions(description):
    return re.sub(r" version='[^']*' is-default-version='yes'|@@[\w.]+", "", description)


@unittest.skipUnless(shutil.which("abidiff"), "abigail-tools is not installed")
class Description(RenderTest):
    def setUp(self):
        super().setUp()
        self.today = self.cuflame(BUILD / "libcuflame.so", ROOT / "core" / "include",
                                  program=ROOT / "scripts" / "describe-library").stdout

    def changes_since(self, released):
        """abidiff's report, or "" if nothing but additions were made."""
        # A call without a version gets the symbol's default one. abidiff knows that, but then
        # compares none of the function's types.
        has_versions = "is-default-version" in released
        self.write("today.abi", self.today if has_versions else without_versions(self.today))
        self.write("released.abi", released)
        done = self.cuflame("--no-added-syms", "--no-default-suppression", "released.abi",
                            "today.abi", program="abidiff", status=None)
        return f"{done.returncode}: {done.stdout}{done.stderr}" if done.returncode else ""

    def test_nothing_released_has_changed(self):
        for release in RELEASES:
            with self.subTest(release.name):
                if changes := self.changes_since((release / "libcuflame.abi").read_text()):
                    self.fail(changes)

    def test_a_change_would_be_seen(self):
        released = (FIRST / "libcuflame.abi").read_text()
        last_field = r"<data-member [^>]*>\s*<var-decl name='early_clip'[^>]*>\s*</data-member>"
        for now, as_if_released, complaint in (
                (last_field, "", "data member insertion"),
                ("'CUFLAME_FIT_COVER' value='1'", "'CUFLAME_FIT_COVER' value='5'", "enumerator"),
                ("'cuflame_version'", "'cuflame_gone'", "1 Removed")):
            self.assertIn(complaint, self.changes_since(re.sub(now, as_if_released, released)))


class Client(RenderTest):
    def compile(self, *words):
        cache = cmake_cache()
        self.cuflame(*shlex.split(cache["CMAKE_C_FLAGS"]), *words,
                     program=cache["CMAKE_C_COMPILER"])

    def assert_works(self, client):
        printed = self.cuflame("a.flame", program=client, env={"LD_LIBRARY_PATH": BUILD}).stdout
        self.assertEqual(printed.splitlines(), [
            "tri flam3 48x32", "flame.png 768000", "seed 7", "state.png 768000", "frames 1000",
            "frame.png 768000", "strips 1"])
        options = ("--gamma", 2, "--quality", 500, "--seed", 7, "--device", "cpu")
        for way in ("flame", "state", "strips"):
            self.assert_same(self.pixels(f"{way}.png"), self.picture(*options))
        self.cuflame("animate", "a.flame", "--loop", "--seconds", 100, "--fps", 10, "--frames",
                     "0:0", "-o", "loop{frame}.png", *options)
        self.assert_same(self.pixels("frame.png"), self.pixels(next(self.dir.glob("loop*"))))

    def test_built_with_todays_header(self):
        self.assert_works(BUILD / "tests" / "release" / "client")

    def test_built_for_the_first_release(self):
        """It is linked to a dummy with that library's symbols, which had no versions."""
        symbols = re.findall(r"<elf-symbol name='(\w+)'", (FIRST / "libcuflame.abi").read_text())
        self.write("dummy.c", *(f"void {symbol}(void) {{}}\n" for symbol in symbols))
        self.compile("-shared", "-fPIC", "-Wl,-soname,libcuflame.so.1", "dummy.c", "-odummy.so")
        self.compile(f"-I{FIRST}", ROOT / "tests" / "release" / "client.c", "dummy.so", "-oclient")
        self.assert_works("./client")
