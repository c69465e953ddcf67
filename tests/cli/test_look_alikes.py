"""Our flam3-render and flam3-animate, alone and side by side with flam3's."""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

import likeness
from small_flames import RenderTest, flame
from support import BUILD, ROOT

OURS = BUILD / "flam3"
THEIRS = Path("/usr/bin")
RENDER, ANIMATE = "flam3-render", "flam3-animate"
# At a whole scale the triangle's edges would lie on borders of pixels, where rounding decides.
RICH = {"size": "64 48", "scale": 20.3, "quality": 300, "background": "0.1 0.2 0.4", "filter": 0.8}
# A triangle that crosses the picture, without motion blur.
KEYS = "".join(flame(**RICH, time=time, center=f"{x} 0", temporal_samples=1)
               for time, x in ((2, -0.8), (6, 0.8)))


def pack(*flames):
    return f"<flames>{''.join(flames)}</flames>"


class LookAlikeTest(RenderTest):
    def call(self, program, xml, home=OURS, status=0, **variables):
        """Runs in a new folder, which it returns. `self.done` is the process."""
        folder = Path(tempfile.mkdtemp(dir=self.dir))
        kept = {name: value for name, value in os.environ.items() if name.isupper()}
        self.done = subprocess.run(
            [home / program], input=xml.encode(), cwd=folder, capture_output=True, timeout=300,
            env={**kept, **{name: str(value) for name, value in variables.items()}})
        self.said = self.done.stderr.decode()
        self.assertEqual(self.done.returncode, status, self.said)
        return folder

    def shoot(self, program, xml, **variables):
        return likeness.load(self.call(program, xml, out="picture", **variables) / "picture")


@unittest.skipUnless((THEIRS / "flam3-genome").exists(), "flam3 is not installed")
class SideBySide(LookAlikeTest):
    def both(self, program, xml, **variables):
        return [self.call(program, xml, home, **variables) for home in (OURS, THEIRS)]

    def describe(self, path):
        """What a file is, short of its pixels."""
        if path.suffix == ".flam3":
            return path.name, float(re.search(r' time="(.*?)"', path.read_text())[1])
        with Image.open(path) as image:
            depth = path.read_bytes()[24:26] if image.format == "PNG" else None
            return (path.name, image.format, image.mode, image.size, depth,
                    getattr(image, "quantization", {}).get(0))

    def assert_same_files(self, program, xml, cases):
        for variables in cases:
            with self.subTest(variables):
                ours, theirs = ([self.describe(path) for path in sorted(folder.iterdir())]
                                for folder in self.both(program, xml, **variables))
                self.assertEqual(ours, theirs)
                self.assertTrue(ours)

    def assert_alike(self, program, xml, **variables):
        one, two = (self.shoot(program, xml, home=THEIRS, isaac_seed=seed, nthreads=1, bits=64,
                               **variables) for seed in "ab")
        ours = self.shoot(program, xml, **variables)
        self.assertLessEqual(likeness.score(ours, one, likeness.distances(one, two), "flam3"), 1)

    def test_names_and_formats_of_stills(self):
        self.assert_same_files(RENDER, pack(flame("Red dawn"), flame(""), flame("b")), [
            {}, {"prefix": "a b-", "format": "jpg"}, {"format": "jpg", "jpeg": 40},
            {"name_enable": 1, "prefix": "p", "format": "ppm"}, {"out": "x.jpg", "name_enable": 1},
            {"bpc": 16}, {"ss": 0.7, "qs": 2}, {"nstrips": 3, "bits": 64, "sub_batch_size": 500}])

    def test_names_of_frames(self):
        self.assert_same_files(ANIMATE, pack(KEYS), [
            {"qs": 0.01, **case} for case in (
                {}, {"begin": 4}, {"end": 3, "prefix": "f"}, {"begin": -1, "end": 7, "dtime": 4},
                {"time": 3, "write_genome": 1}, {"frame": "4.0", "format": "jpg"}, {"begin": 9})])

    def test_streams(self):
        sizes = []
        for home in OURS, THEIRS:
            self.call(ANIMATE, pack(KEYS), home, qs=0.01)
            self.assertEqual(self.done.stdout, b"")
            self.call(ANIMATE, pack(KEYS), home, qs=0.01, out="/dev/stdout", format="ppm")
            self.assertEqual(self.done.stdout.count(b"P6\n64 48\n255\n"), 4)
            sizes.append(len(self.done.stdout))
        self.assertEqual(*sizes)

    def texts(self, path):
        with Image.open(path) as image:
            texts = image.text if image.format == "PNG" else dict(
                data.decode().split(": ", 1) for kind, data in image.applist if kind == "COM")
        return {key: value for key, value in texts.items() if key.startswith("flam3_")}

    def test_texts(self):
        for case in ({}, {"nick": "A & B", "url": "a.example/?b=<c>", "id": 7},
                     {"enable_png_comments": 0}, {"enable_jpeg_comments": 0}):
            for kind in "png", "jpg":
                with self.subTest(case, kind=kind):
                    ours, theirs = (self.texts(folder / "x") for folder in
                                    self.both(RENDER, flame(), out="x", format=kind, **case))
                    self.assertEqual(list(ours), list(theirs))
                    for key in ours.keys() - {"flam3_version", "flam3_time", "flam3_genome"}:
                        self.assertEqual(ours[key], theirs[key], key)

    def test_flam3_renders_the_stored_flame(self):
        stored = self.texts(self.call(RENDER, flame(**RICH), ss=1.5) / "00000.png")["flam3_genome"]
        one, two, again = (self.shoot(RENDER, xml, home=THEIRS, isaac_seed=seed, nthreads=1, ss=ss)
                           for xml, seed, ss in ((flame(**RICH), "a", 1.5),
                                                 (flame(**RICH), "b", 1.5), (stored, "c", 1)))
        self.assertLessEqual(likeness.score(again, one, likeness.distances(one, two), "flam3"), 1)

    def test_pictures(self):
        for case in ({}, {"transparency": 1}, {"bpc": 16}, {"earlyclip": 1}, {"ss": 1.3, "qs": 0.5},
                     {"format": "ppm", "transparency": 1}, {"nstrips": 3}):
            with self.subTest(case):
                self.assert_alike(RENDER, flame(**RICH), **case)

    def test_apo_palette(self):
        stripes = re.sub("(?<=RGB\">)[^<]*", "FF20000020FF" * 128, flame(**RICH))
        self.assert_alike(RENDER, stripes, apo_palette=1)
        plain, trimmed = (self.shoot(RENDER, stripes, apo_palette=on) for on in (0, 1))
        self.assertGreater(abs(plain - trimmed).max(), 40)

    def test_insert_palette(self):
        tall = flame(**{**RICH, "size": "64 110", "quality": 5})
        ours, theirs = (self.shoot(RENDER, tall, home=home, insert_palette=1)
                        for home in (OURS, THEIRS))
        np.testing.assert_allclose(ours[:100], theirs[:100], atol=1)
        self.assert_same(ours[100:], self.shoot(RENDER, tall)[100:])

    def test_pixel_aspect(self):
        self.assert_alike(RENDER, flame(**{**RICH, "filter": 0, "rotate": 20}), pixel_aspect=1.5)

    def test_frames(self):
        self.assert_alike(ANIMATE, pack(KEYS), time=3)

    def test_fields_come_in_the_order_of_flam3s(self):
        columns = np.arange(64)
        middles = []
        for home in OURS, THEIRS:
            red = self.shoot(ANIMATE, pack(KEYS), home=home, time=3, fields=1)[..., 0]
            light = red > red[0, 0] + 40
            middles.append([np.average(columns, weights=light[odd::2].sum(0)) for odd in (0, 1)])
        np.testing.assert_allclose(*middles, atol=1)
        self.assertAlmostEqual(middles[0][0] - middles[0][1], 4, delta=1)

    def test_an_unknown_variation_is_left_out(self):
        self.assert_alike(RENDER, flame(**RICH).replace(" linear=", ' nonesuch="1" linear='))
        self.assertRegex(self.said, "warning: .*nonesuch")

    def test_mistakes(self):
        for program, variables, cause in (
                (RENDER, {"format": "gif"}, "format"), (RENDER, {"bpc": 12}, "bpc"),
                (RENDER, {"bpc": 16, "format": "jpg"}, "bpc"), (RENDER, {"in": "none"}, "none"),
                (RENDER, {"pixel_aspect": 0}, "pixel_aspect"), (RENDER, {"ss": 0.001}, "size"),
                (ANIMATE, {"time": 1, "frame": 1}, "frame"), (ANIMATE, {"dtime": 0}, "dtime"),
                (ANIMATE, {"time": 1, "end": 3}, "end")):
            with self.subTest(variables):
                self.call(program, pack(KEYS), THEIRS, status=1, **variables)
                self.assertEqual(self.files(self.call(program, pack(KEYS), status=1, **variables)),
                                 [])
                self.assertIn(cause, self.said)


class Alone(LookAlikeTest):
    def test_as_electric_sheep_calls_it(self):
        self.write("sheep.xml", f'<get gen="1"><args bits="33"/>{KEYS}</get>')
        folder = self.call(ANIMATE, "", **{"in": self.dir / "sheep.xml"}, time=3, out="1.jpg",
                           format="jpg", jpeg=90, bits=16, verbose=0, nthreads="")
        self.assertEqual((self.files(folder), self.said), (["1.jpg"], ""))

    def test_a_variable_without_effect_is_named(self):
        for name in "sub_batch_size", "bits", "flam27", "hexpalette", "intpalette":
            self.call(RENDER, flame(), **{name: 32})
            self.assertIn(f"{name} has no effect", self.said)

    def test_an_editors_quality_is_taken_literally(self):
        folder = self.call(RENDER, flame(version="Apophysis 7x", quality=1))
        with Image.open(folder / "00000.png") as image:
            self.assertEqual(float(image.text["flam3_samples"]), 48 * 32)

    def test_seeds(self):
        pictures = [self.shoot(RENDER, flame(), **case).tobytes() for case in (
            {}, {"seed": 5}, {"isaac_seed": "a"}, {"isaac_seed": "b"},
            {"isaac_seed": "a", "seed": 5, "nthreads": 1})]
        self.assertEqual(len(set(pictures)), 4)
        self.assertEqual(pictures[2], pictures[4])

    def test_strips_leave_the_picture_as_it_is(self):
        whole = self.shoot(RENDER, flame(**RICH), qs=0.1)
        for case, count in ({"nstrips": 4}, "4"), ({"use_mem": 40000}, r"\d+"):
            with self.subTest(case):
                self.assertLessEqual(abs(self.shoot(RENDER, flame(**RICH), qs=0.1, **case)
                                         - whole).max(), 1)
                self.assertRegex(self.said, f"took {count} strips")

    def test_even_rows_of_fields_are_the_frames(self):
        frame, laced = (self.shoot(ANIMATE, pack(KEYS), time=3, fields=on) for on in (0, 1))
        self.assert_same(frame[::2], laced[::2])

    def test_a_name_cannot_leave_the_folder(self):
        folder = self.call(RENDER, flame("../a/b"), name_enable=1)
        self.assertEqual(self.files(folder), [".._a_b.png"])

    def test_the_input_is_not_written_over(self):
        path = self.dir / "a.flame"
        self.call(RENDER, "", status=1, **{"in": path, "out": path})
        self.assertEqual(path.read_text(), flame())

    def test_a_bad_flame_fails_alone(self):
        folder = self.call(RENDER, pack(flame(), flame("bad", size="0 0"), flame()), status=1)
        self.assertEqual(self.files(folder), ["00000.png", "00002.png"])
        self.assertIn('flame 1 "bad"', self.said)

    def test_an_interrupt_leaves_no_file(self):
        env = {**os.environ, "in": "two.flame", "verbose": "0"}
        self.write("two.flame", flame(), flame(quality=1e9))
        with subprocess.Popen([OURS / RENDER], cwd=self.dir, env=env,
                              stderr=subprocess.DEVNULL) as process:
            self.addCleanup(process.kill)
            self.wait_until((self.dir / "00000.png").exists)
            process.terminate()
        self.assertEqual(process.returncode, 130)
        self.assertEqual(self.files(), ["00000.png", "a.flame", "two.flame"])

    def test_the_manual_has_every_variable_of_the_help(self):
        manual = (ROOT / "docs/flam3.md").read_text()
        for program in RENDER, ANIMATE:
            names = re.findall(r"^  (\w+)", subprocess.check_output([OURS / program, "--help"],
                                                                    text=True), re.M)
            self.assertGreater(len(names), 20)
            self.assertEqual([name for name in names if f"`{name}`" not in manual], [])
