"""scripts/make-reference-pictures, driving the real flam3-render."""
import shutil
import unittest

import likeness
from support import DATA, ROOT, CliTest

STORED = DATA / "pictures" / "flam3"
NEEDS_FLAM3 = unittest.skipUnless(shutil.which("flam3-render"), "flam3-render is not installed")


class MakeReferencePictures(CliTest):
    def setUp(self):
        super().setUp()
        self.folder = self.dir / "flam3"
        self.folder.mkdir()

    def script(self, *words, **options):
        return self.cuflame(*words, program=ROOT / "scripts" / "make-reference-pictures", **options)

    def copy(self, case, name=None):
        return shutil.copy(STORED / f"{case}.flame", self.folder / f"{name or case}.flame")

    def contents(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir()}

    @NEEDS_FLAM3
    def test_cases_made_again_are_the_stored_ones(self):
        cases = ["feature_bright_earlyclip", "feature_opacity", "var_julian"]
        self.script(*map(self.copy, reversed(cases)), env={"ss": "2", "transparency": "1"})
        floors, stored_floors = likeness.read_floors(self.folder), likeness.read_floors(STORED)
        self.assertEqual(list(floors), cases)
        for case in cases:
            with self.subTest(case):
                made, stored = (likeness.load(folder / f"{case}.png")
                                for folder in (self.folder, STORED))
                self.assertLessEqual(likeness.score(made, stored, stored_floors[case], "flam3"), 1)
                self.assertAlmostEqual(floors[case][0] / stored_floors[case][0], 1, delta=0.25)

    @NEEDS_FLAM3
    def test_making_a_case_again_changes_no_byte(self):
        flames = [self.copy("var_linear"), self.copy("var_swirl", "a name; with $signs")]
        self.script(*flames)
        before = self.contents()
        self.script(flames[1])
        self.assertEqual(self.contents(), before)

    @NEEDS_FLAM3
    def test_a_check_tells_another_picture_and_writes_nothing(self):
        flame = self.copy("var_linear")
        self.assertIn("no row", self.script("--check", flame, status=1).stderr)
        self.script(flame)
        self.assertIn("score 0.", self.script("--check", flame).stdout)
        self.copy("var_swirl", "var_linear")
        before = self.contents()
        self.assertIn("is another", self.script("--check", flame, status=1).stderr)
        self.assertEqual(self.contents(), before)

    @NEEDS_FLAM3
    def test_a_case_that_fails_stores_nothing_and_stops_no_other(self):
        good = self.copy("var_linear")
        blank, broken = self.folder / "blank.flame", self.folder / "broken.flame"
        blank.write_text(good.read_text().replace('center="0 0"', 'center="900 900"'))
        broken.write_text("<flame")
        done = self.script(blank, broken, good, status=1)
        self.assertIn("blank.flame: the picture is blank", done.stderr)
        self.assertIn("broken.flame: flam3-render made no picture", done.stderr)
        self.assertEqual(list(likeness.read_floors(self.folder)), ["var_linear"])
        self.assertEqual([file.name for file in self.folder.glob("*.png")], ["var_linear.png"])

    def test_wrong_arguments_are_named(self):
        flame = self.copy("var_linear")
        for words, message in ((["--flam3", "absent", flame], "absent was not found"),
                               ([self.folder / "absent.flame"], "is not a .flame file"),
                               ([shutil.copy(flame, self.dir)], "is not in a folder named")):
            self.assertIn(message, self.script(*words, status=2).stderr)
