"""Awkward files through the real program, and the flame that a picture holds."""
import csv
import gzip
import os
import shutil
import subprocess
import unittest

import numpy as np
from PIL import Image

import likeness
from support import DATA, CliTest

INPUTS = DATA / "inputs"
BASE = (INPUTS / "base.flame").read_text()
FRACTORIUM = (
    BASE.replace("<flame ", '<flame version="EMBER" cam_pitch="0.4" red_curve="0 0 .5 .2 1 1" ')
    .replace('color="0" ', 'color="0" opacity="0.3" pre_blur="0.1" bubble="0.2" post_curl="1" '))
FLAM3 = (
    BASE.replace('filter="0.5"', 'filter="1" filter_shape="hermite" palette_mode="linear"')
    .replace('color="0" ', 'color="0" opacity="0.8" pre_blur="0.1" julian="0.2" julian_power="3" ')
    .replace('color="1" ', 'color="1" chaos="0 2" post="1 0.1 0 1 0 0" ')
    .replace("<palette", '<symmetry kind="-2"/><finalxform symmetry="1" bubble="1.5"/><palette'))


class Inputs(CliTest):
    def picture(self, source, name="out.png"):
        self.cuflame("render", source, "-o", name, "--device", "cpu")
        return likeness.load(self.dir / name)

    def write(self, name, text):
        (self.dir / name).write_text(text)
        return name

    def flam3(self, text, seed):
        env = {**os.environ, "out": "flam3.png", "nthreads": "1", "isaac_seed": seed}
        done = subprocess.run(["flam3-render"], input=text, text=True, cwd=self.dir, env=env,
                              capture_output=True, check=True)
        self.assertNotIn("arning", done.stderr)
        return likeness.load(self.dir / "flam3.png")

    def test_every_expected_row(self):
        base = self.picture(INPUTS / "base.flame")
        self.assertGreater(base[..., :3].mean(), 5)
        with open(INPUTS / "expected.tsv") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertEqual(len(rows), 20)
        for row in rows:
            with self.subTest(row["case"]):
                source = INPUTS / f"{row['case']}.flame"
                done = self.cuflame("render", source, "-o", row["case"] + "/", "--device", "cpu",
                                    status=int(row["exit"]))
                pictures = sorted((self.dir / row["case"]).glob("*"))
                self.assertEqual(len(pictures), int(row["pictures"]))
                self.assertIn(row["message_has"], done.stderr.replace(str(source), ""))
                if row["like_base"] == "1":
                    np.testing.assert_array_equal(likeness.load(pictures[0]), base)

    def test_a_gzipped_file_saved_on_windows(self):
        saved = BASE.replace("\n", "\r\n").encode("utf-16")
        (self.dir / "a.gz").write_bytes(gzip.compress(saved))
        np.testing.assert_array_equal(self.picture("a.gz"), self.picture(INPUTS / "base.flame"))

    def test_a_gzip_bomb_is_refused(self):
        (self.dir / "bomb.flame").write_bytes(gzip.compress(b" " * (1 << 20)) * 513)
        self.assertIn("limit of 512 MiB", self.cuflame("render", "bomb.flame", status=1).stderr)

    def test_a_picture_renders_again_to_the_same_pixels(self):
        for text in (FLAM3, FRACTORIUM):
            first = self.picture(self.write("a.flame", text), "first.png")
            np.testing.assert_array_equal(self.picture("first.png"), first)

    @unittest.skipUnless(shutil.which("flam3-render"), "flam3-render is not installed")
    def test_flam3_and_cuflame_read_each_others_flames(self):
        ours = self.picture(self.write("a.flame", FLAM3))
        written = Image.open(self.dir / "out.png").text["flam3_genome"]
        theirs = self.flam3(FLAM3, "1")
        floor = likeness.distances(theirs, self.flam3(FLAM3, "2"))
        for picture in (ours, self.picture("flam3.png"), self.flam3(written, "3")):
            self.assertLessEqual(likeness.score(picture, theirs, floor, "flam3"), 1)
