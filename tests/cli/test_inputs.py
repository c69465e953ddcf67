"""Awkward files through the real program, and the flame that a picture holds."""
import csv
import gzip
import os
import shutil
import struct
import subprocess
import unittest
import zlib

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

    def assert_alike(self, source, twin, *its_options):
        """At base.flame's own size its edges lie on borders of pixels, where rounding decides."""
        def picture(flame, *options):
            self.cuflame("render", flame, "-o", "alike.png", "--size", "97x97", "--device", "cpu",
                         *options)
            return likeness.load(self.dir / "alike.png")
        one, two = (picture(twin, *its_options, "--seed", seed) for seed in (2, 3))
        self.assertLessEqual(
            likeness.score(picture(source), one, likeness.distances(one, two), "flam3"), 1)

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
        self.assertEqual(len(rows), 30)
        for row in rows:
            with self.subTest(row["case"]):
                source = INPUTS / f"{row['case']}.flame"
                done = self.cuflame("render", source, "-o", row["case"] + "/", "--device", "cpu",
                                    status=int(row["exit"]))
                pictures = sorted((self.dir / row["case"]).glob("*"))
                self.assertEqual(len(pictures), int(row["pictures"]))
                self.assertIn(row["message_has"], done.stderr.replace(str(source), "").lower())
                if row["like_base"] == "1" and row["case"].startswith(("apo_", "png_")):
                    self.assert_alike(source, INPUTS / "base.flame")
                elif row["like_base"] == "1":
                    np.testing.assert_array_equal(likeness.load(pictures[0]), base)

    def test_every_twin(self):
        with open(INPUTS / "twins.tsv") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertEqual(len(rows), 4)
        for row in rows:
            with self.subTest(row["case"]):
                source, twin = (INPUTS / f"{row[key]}.flame" for key in ("case", "looks_like"))
                self.assert_alike(source, twin, *row["its_options"].split())

    def test_every_programs_png(self):
        base = self.picture(INPUTS / "base.flame")
        Image.new("RGB", (2, 2)).save(self.dir / "plain.png")
        plain, text = (self.dir / "plain.png").read_bytes(), BASE.encode()
        for keyword in b"flam3_genome", b"ember_genome", b"genome":
            for kind, data in ((b"tEXt", text), (b"zTXt", b"\0" + zlib.compress(text)),
                               (b"iTXt", b"\1\0en\0\0" + zlib.compress(text))):
                body = kind + keyword + b"\0" + data
                chunk = struct.pack(f">I{len(body)}sI", len(body) - 4, body, zlib.crc32(body))
                for place in plain.index(b"IDAT") - 4, plain.index(b"IEND") - 4:
                    with self.subTest(keyword=keyword, kind=kind, place=place):
                        (self.dir / "in.png").write_bytes(plain[:place] + chunk + plain[place:])
                        np.testing.assert_array_equal(self.picture("in.png"), base)

    def test_a_png_keeps_the_precision_that_was_asked_for(self):
        self.cuflame("render", INPUTS / "base.flame", "--precision", "double", "-o", "double.png",
                     "--device", "cpu")
        np.testing.assert_array_equal(self.picture("double.png"),
                                      likeness.load(self.dir / "double.png"))

    def test_a_failure_comes_with_the_warning_that_explains_it(self):
        curly = BASE.replace('"96 96"', "\u201c96 96\u201d")
        (self.dir / "a.flame").write_bytes(curly.encode("cp1252"))
        self.assertIn("not UTF-8", self.cuflame("render", "a.flame", status=1).stderr)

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
