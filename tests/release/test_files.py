"""The states, PNGs and flames that a release wrote open whole, and give the pictures of then."""
import json
import shutil

import likeness
from small_flames import RenderTest
from support import DATA

RELEASES = sorted((DATA / "releases").iterdir())


class Files(RenderTest):
    def each_case(self, check):
        """`check` finds the files as old.state, old.png and old.flame, and `self.note` on them."""
        for release in RELEASES:
            notes = json.loads((release / "notes.json").read_text(encoding="utf-8"))
            self.assertGreater(len(notes), 5)
            for name, self.note in notes.items():
                self.dir = self.dir / name
                self.dir.mkdir()
                for path in release.glob(f"{name}.*"):
                    shutil.copy(path, self.dir / f"old{path.suffix}")
                with self.subTest(release=release.name, name=name):
                    check()
                self.dir = self.dir.parent
                shutil.rmtree(self.dir / name)

    def made(self, file, output, *options):
        result, = self.results(file, "-o", output, *self.note["options"], *options)
        self.assertEqual(result["name"], self.note["name"])
        return result

    def assert_the_old_picture_but_for_noise(self, path):
        """Another kind of CPU draws other points, so the noise is measured here."""
        self.made("old.flame", "one.png", "--seed", 101)
        self.made("old.flame", "two.png", "--seed", 102)
        new, old, one, two = (likeness.load(self.dir / name)
                              for name in (path, "old.png", "one.png", "two.png"))
        self.assertLess(likeness.score(new, old, likeness.distances(one, two), "flam3"), 1)

    def test_a_state_gives_its_picture(self):
        def check():
            result = self.made("old.state", "new.png")
            for key in ("seed", "samples"):
                self.assertEqual(result[key], self.note[key])
            self.assertEqual(len(result["warnings"]), len(self.note["warnings"]))
            self.assertLessEqual(abs(self.pixels("new.png") - self.pixels("old.png")).max(), 1)
        self.each_case(check)

    def test_a_png_and_a_written_flame_give_their_picture(self):
        def check():
            from_png = self.made("old.png", "new.png")
            self.assertEqual((from_png["seed"], from_png["warnings"]), (self.note["seed"], []))
            self.assert_the_old_picture_but_for_noise("new.png")
            written = self.made("old.flame", "written.png", "--seed", self.note["seed"])
            self.assertEqual(written["warnings"], [])
            self.assert_same(self.pixels("written.png"), self.pixels("new.png"))
        self.each_case(check)

    def test_a_state_resumes(self):
        def check():
            quality = json.loads(self.cuflame("check", "old.flame", "--json").stdout)["quality"]
            result = self.made("old.state", "new.png", "--quality", 1.5 * quality)
            self.assertAlmostEqual(result["samples"] / self.note["samples"], 1.5, delta=0.02)
            self.assert_the_old_picture_but_for_noise("new.png")
        self.each_case(check)

    def test_a_state_merges_with_one_of_today(self):
        def check():
            added = self.made("old.png", "part.png", "--seed", 99, "--save-state", "part.state")
            self.cuflame("merge", "old.state", "part.state", "-o", "sum.state")
            result = self.made("sum.state", "new.png")
            self.assertEqual(result["samples"], self.note["samples"] + added["samples"])
            self.assert_the_old_picture_but_for_noise("new.png")
        self.each_case(check)

    def test_a_merged_state_remembers_its_second_seed(self):
        for release in RELEASES:
            self.render(release / "xaos.flame", "--seed", 2, "--save-state", "again.state")
            done = self.cuflame("merge", release / "merged.state", "again.state", "-o", "sum.state",
                                status=1)
            self.assertIn("seed 2", done.stderr)
