"""What each option of `render` does to one picture."""
import ctypes
import os
import pty
import shutil
import subprocess
import unittest

import numpy as np
from PIL import Image, PngImagePlugin

from small_flames import ENDLESS, RenderTest, flame, json_lines

NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}


def has_driver():
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def lit_width(pixels):
    return np.ptp(np.nonzero(pixels.max(axis=(0, 2)) > 60))


class Options(RenderTest):
    def test_json(self):
        result, = self.results("a.flame", "--seed", 2**64 - 1, "--precision", "double", "--quality",
                               50)
        expected = {
            "file": "a.flame", "index": 0, "name": "tri", "status": "ok", "output": "a.png",
            "width": 48, "height": 32, "device": "cpu", "precision": "double", "seed": 2**64 - 1,
            "warnings": []}
        self.assertEqual({key: result[key] for key in expected}, expected)
        self.assertAlmostEqual(result["samples"] / (50 * 48 * 32), 1, delta=0.02)
        self.assertTrue(0 < result["iterate_seconds"] <= result["total_seconds"])
        self.assertIn(result["dispatch"], ("switch", "pointer", "jit"))

    def test_scale_and_size_keep_the_view(self):
        width = lit_width(self.picture("--scale", 4)) / 4
        for options, shape, factor in (("--scale 2", (64, 96), 2), ("--size 96x128", (128, 96), 2),
                                       ("--size 192x64 --fit cover", (64, 192),
                                        None), ("--size 144x128 --fit cover", (128, 144),
                                                4), ("--size 48x48 --scale 3", (144, 144), 3)):
            pixels = self.picture(*options.split())
            self.assertEqual(pixels.shape[:2], shape)
            if factor:
                self.assertAlmostEqual(lit_width(pixels), factor * width, delta=3)

    def test_overrides_equal_the_same_values_in_the_file(self):
        plain = self.picture()
        for key, value in (("quality", 5), ("supersample", 2), ("brightness", 1), ("gamma", 2),
                           ("vibrancy", 0), ("background", "1 0.2 0")):
            self.write("b.flame", flame(**{key: value}))
            changed = self.picture(f"--{key}", value)
            self.assert_same(changed, self.picture(file="b.flame"))
            self.assertFalse(np.array_equal(changed, plain), key)
        self.assertEqual(list(self.picture("--background", "#ff3300")[0, 0]), [255, 51, 0])
        self.assertFalse(np.array_equal(self.picture("--early-clip"), plain))

    def test_palette(self):
        self.write("green.map", "0 255 0\n" * 256)
        self.assertEqual([bool(top) for top in self.picture("--palette", "green.map").max((0, 1))],
                         [False, True, False])
        self.assertFalse((self.picture("--palette", "ember") == self.picture()).all())
        self.assertIn("'ember'", self.render("a.flame", "--palette", "embr", status=1).stderr)

    def test_a_size_over_the_limit_fails_the_flame(self):
        self.assertIn("size", self.render("a.flame", "--scale", 100000, status=1).stderr)

    def test_only_the_seed_changes_the_pixels(self):
        first = self.picture("--threads", 1)
        self.assert_same(first, self.picture("--threads", 5))
        self.write("pack.flame", flame(rotate=30, size="64 64"), flame())
        self.render("pack.flame")
        self.assert_same(first, self.pixels("pack-1.png"))
        self.assertFalse(np.array_equal(first, self.picture("--seed", 2)))

    def test_picking(self):
        self.write("pack.flame", flame("x"), flame("y"), flame("x"))
        self.assertEqual([r["output"] for r in self.results("pack.flame", "--index", 1)],
                         ["pack.png"])
        self.assertEqual([r["index"] for r in self.results("pack.flame", "--name", "x")], [0, 2])
        self.assertIn("the last is 2", self.render("pack.flame", "--index", 3, status=1).stderr)
        self.assertIn('"z"', self.render("pack.flame", "--name", "z", status=1).stderr)

    def test_unknown_variation(self):
        self.write("b.flame", flame().replace('linear="1"', 'linear="1" no_such="1"'))
        self.assertRegex(
            self.render("b.flame", status=1).stderr, r'b.flame: flame 0 "tri": line \d+: .*no_such')
        self.assertIn("no_such", self.results("b.flame", "--ignore-unknown")[0]["warnings"][0])

    def test_blank_pictures_get_a_warning(self):
        self.write("far.flame", flame(center="100 100"))
        self.assertIn("blank", self.render("far.flame", "--quiet").stderr)
        self.assertIn("blank", self.results("a.flame", "--brightness", 0)[0]["warnings"][0])

    def test_a_machine_without_a_driver_is_not_told_so(self):
        if has_driver() or "CUDA_VISIBLE_DEVICES" in os.environ:
            self.skipTest("a GPU is expected here")
        self.assertNotIn("GPU", self.cuflame("render", "a.flame").stderr)
        self.assertIn("No GPU", self.cuflame("devices").stdout)

    def test_without_a_gpu(self):
        done = self.cuflame("render", "a.flame", "--json", env=NO_GPU)
        self.assertEqual(json_lines(done.stdout)[0]["device"], "cpu")
        self.assertIn("using the CPU", done.stderr)
        self.assertEqual(self.cuflame("render", "a.flame", "--quiet", env=NO_GPU).stderr, "")
        done = self.cuflame("render", "a.flame", "-o", "b.png", "--device", "cuda", env=NO_GPU,
                            status=1)
        self.assertRegex(done.stderr, "GPU|CUDA")
        self.assertNotIn("b.png", self.files())

    def test_progress_shows_only_on_a_terminal(self):
        self.assertNotIn("\r", self.render("a.flame", text=False).stderr.decode())
        self.assertEqual(self.render("a.flame", "--quiet").stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.start("a.flame", *ENDLESS, stderr=terminal)
        os.close(terminal)
        shown = b""
        while b"\x1b[K" not in shown:
            shown += os.read(screen, 1000)
        self.assertRegex(shown.decode(), r"\r\[[#-]{20}\] +\d+% +\d+:\d\d:\d\d left +a.png")


class PngAsInput(RenderTest):
    def test_gives_the_same_picture_again(self):
        self.render("a.flame", "--seed", 7, "--scale", 2, "--gamma", 3)
        first = (self.dir / "a.png").read_bytes()
        result, = self.results("a.png")
        self.assertEqual((result["output"], result["seed"]), ("a-0.png", 7))
        self.assertEqual((self.dir / "a.png").read_bytes(), first)
        self.assert_same(self.pixels("a-0.png"), self.pixels("a.png"))
        self.render("-", input=first, text=False)
        self.assert_same(self.pixels("stdin.png"), self.pixels("a.png"))
        self.assertEqual(self.results("a.png", "--seed", 8)[0]["seed"], 8)

    def test_flame_behind_the_pixels(self):
        texts = PngImagePlugin.PngInfo()
        texts.add_text("flam3_genome", flame(), zip=True)
        Image.new("RGB", (4, 4)).save(self.dir / "b.png", pnginfo=texts)
        data = (self.dir / "b.png").read_bytes()
        text, pixels, end = (data.index(kind) - 4 for kind in (b"zTXt", b"IDAT", b"IEND"))
        (self.dir / "b.png").write_bytes(data[:text] + data[pixels:end] + data[text:pixels] +
                                         data[end:])
        self.assert_same(self.picture(file="b.png"), self.picture())

    def test_png_without_a_flame(self):
        Image.new("RGB", (4, 4)).save(self.dir / "photo.png")
        self.assertIn("no flame", self.render("photo.png", status=1).stderr)
        self.render("a.flame")
        (self.dir / "cut.png").write_bytes((self.dir / "a.png").read_bytes()[:200])
        self.assertIn("no flame", self.render("cut.png", status=1).stderr)

    @unittest.skipUnless(shutil.which("flam3-render"), "flam3-render is not installed")
    def test_png_from_flam3(self):
        subprocess.run(["flam3-render"], cwd=self.dir, check=True, capture_output=True,
                       env={**os.environ, "in": "a.flame", "out": "theirs.png"})
        self.assertLess(abs(self.picture(file="theirs.png") - self.picture()).mean(), 2)
