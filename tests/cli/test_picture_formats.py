"""The picture formats, read back by other code than ours."""
import io
import struct
import zlib

import numpy as np
from PIL import Image

from small_flames import RenderTest


def read_exr(data):
    """The attributes and the channels of a scan-line file of floats in ZIP blocks."""
    stream = io.BytesIO(data[8:])
    attributes = {}

    def word():
        return b"".join(iter(lambda: stream.read(1), b"\0")).decode()

    while name := word():
        word()
        attributes[name] = stream.read(*struct.unpack("<i", stream.read(4)))
    names = attributes["channels"][:-1:18].decode()
    width, height = (last + 1 for last in struct.unpack("<4i", attributes["dataWindow"])[2:])
    rows = b""
    for offset in np.frombuffer(stream.read(8 * -(-height // 16)), "<u8").tolist():
        top, size = struct.unpack_from("<2i", data, offset)
        block = data[offset + 8:offset + 8 + size]
        if size < 4 * len(names) * width * min(16, height - top):
            steps = np.frombuffer(zlib.decompress(block), np.uint8).astype(int) - 128
            block = (np.cumsum(steps) + 128).astype(np.uint8).reshape(2, -1).T.tobytes()
        rows += block
    planes = np.frombuffer(rows, "<f4").reshape(height, len(names), width)
    return attributes, {name: planes[:, i] for i, name in enumerate(names)}


class Formats(RenderTest):
    def test_png_holds_its_flame_and_says_how_to_show_it(self):
        self.render("a.flame", "--seed", 5, "--dpi", 300, "--scale", 2)
        with Image.open(self.dir / "a.png") as image:
            self.assertEqual((image.mode, image.info["srgb"], image.text["cuflame_seed"]),
                             ("RGB", 0, "5"))
            self.assertIn('size="96 64"', image.text["flam3_genome"])
            self.assertRegex(image.text["Software"], "^cuflame ")
            self.assertAlmostEqual(image.info["dpi"][1], 300, delta=0.02)

    def test_transparent_png_over_the_background_is_the_opaque_one(self):
        clear = self.picture("--transparent", "--brightness", 0.5)
        self.assertEqual(clear[0, 0, 3], 0)
        alpha = clear[..., 3:] / 255
        opaque = self.picture("--background", "0,0,0.5", "--brightness", 0.5)
        self.assertLess(
            abs(clear[..., :3] * alpha + np.array([0, 0, 127.5]) * (1 - alpha) - opaque).mean(), 1)

    def test_sixteen_bits(self):
        eight = self.picture()
        self.assertLessEqual(abs(self.picture("--bits", 16) - eight).max(), 1)
        self.assertEqual((self.dir / "picture.png").read_bytes()[24], 16)
        data = self.render("a.flame", "--bits", 16, "--format", "ppm", "-o", "-", text=False).stdout
        self.assertTrue(data.startswith(b"P6\n48 32\n65535\n"))
        deep = np.frombuffer(data[15:], ">u2").reshape(eight.shape)
        self.assertLessEqual(abs(deep / 257 - eight).max(), 1.01)
        self.assertGreater(len(np.unique(deep)), 256)

    def test_ppm_and_jpeg(self):
        png = self.picture("--scale", 8)
        for words in ("-o a.PPM", "-o a.jpg --dpi 150", "-o low.jpeg --jpeg-quality 20"):
            self.render("a.flame", "--scale", 8, *words.split())
        self.assert_same(self.pixels("a.PPM"), png)
        self.assertLess(abs(self.pixels("a.jpg") - png).mean(), 2)
        self.assertGreater(abs(self.pixels("low.jpeg") - png).mean(), 2)
        with Image.open(self.dir / "a.jpg") as image:
            self.assertEqual((image.format, image.info["dpi"]), ("JPEG", (150, 150)))

    def test_a_size_that_the_format_cannot_hold(self):
        self.assertIn("65500",
                      self.render("a.flame", "--size", "70000x2", "-o", "a.jpg", status=1).stderr)

    def exr(self, *options):
        done = self.render("a.flame", "-o", "a.exr", "--size", "50x37", *options, status=None)
        if "without OpenEXR" in done.stderr or "library that is missing" in done.stderr:
            self.skipTest(done.stderr)
        return read_exr((self.dir / "a.exr").read_bytes())

    def test_exr_is_the_picture_in_linear_light(self):
        attributes, channels = self.exr("--brightness", 0.5)
        self.assertIn(b"<flame", attributes["flam3_genome"])
        shown = self.picture("--size", "50x37", "--brightness", 0.5) / 255
        light = np.where(shown < 0.04045, shown / 12.92, ((shown + 0.055) / 1.055)**2.4)
        self.assertLess(
            abs(np.dstack([channels[name] for name in "RGB"]).clip(0, 1) - light).mean(), 0.003)
        self.assertGreater(light.mean(), 0.01)

    def test_exr_keeps_highlights_and_alpha(self):
        _, channels = self.exr("--transparent", "--brightness", 100)
        self.assertGreater(channels["R"].max(), 1.5)
        self.assertEqual((channels["A"].min(), channels["A"].max()), (0, 1))
        self.assertIn("needs a file",
                      self.render("a.flame", "--format", "exr", "-o", "-", status=1).stderr)
