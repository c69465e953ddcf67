"""Palettes from flam3's library, from flames and from pictures, and `cuflame palettes`."""
import gzip
import struct
import zlib

import numpy as np
from PIL import Image

from small_flames import PALETTE, RenderTest, flame, json_lines

RED, BLUE, YELLOW = (200, 30, 40), (20, 60, 180), (250, 220, 30)


def plain_flame(name, color, **changes):
    return flame(name, **changes).replace(PALETTE, color * 256)


def png_file(width, height, depth, kind, interlace, rows):
    def chunk(name, data):
        return (struct.pack(">I", len(data)) + name + data
                + struct.pack(">I", zlib.crc32(name + data)))
    head = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlace)
    data = zlib.compress(b"".join(b"\0" + row for row in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", data) + chunk(b"IEND", b"")


class SourceTest(RenderTest):
    def palettes(self, text, **options):
        return json_lines(self.cuflame("palettes", text, "--json", **options).stdout)

    def colors(self, text, **options):
        row, = self.palettes(text, **options)
        return np.array([list(bytes.fromhex(color[1:])) for color in row["colors"]])

    def refusal(self, text, **options):
        return self.render("a.flame", "--palette", text, status=1, **options).stderr


class Flam3(SourceTest):
    def setUp(self):
        super().setUp()
        self.write("library.xml", "<palettes>", *(
            f'<palette number="{number}" name="{name}" data="{("00" + color) * 256}"/>'
            for number, name, color in ((3, "sky.jpg", "0000ff"), (0, "rose", "ff0000"),
                                        (1, "0003", "00ff00"))), "</palettes>")
        self.env = {"flam3_palettes": "library.xml"}

    def test_by_number_and_by_name(self):
        for text, color in (("3", [0, 0, 255]), ("SKY.jpg", [0, 0, 255]), ("0003", [0, 255, 0])):
            self.assertEqual(self.colors(f"flam3:{text}", env=self.env).tolist(), [color] * 256)

    def test_it_is_the_palette_that_a_flame_of_that_number_gets(self):
        self.write("b.flame", flame(palette=3))
        self.render("b.flame", env=self.env)
        self.render("a.flame", "--palette", "flam3:3", env=self.env)
        self.assert_same(self.pixels("a.png"), self.pixels("b.png"))

    def test_what_is_not_there(self):
        for text, cause in (("2", "palette 2 is missing"), ("4", "the last is 3"),
                            ("rosa", "'rose'"), ("0-1", "--palettes")):
            self.assertIn(cause, self.refusal(f"flam3:{text}", env=self.env))
        self.assertIn("flam3-palette", self.refusal("flam3:0", env={"flam3_palettes": "gone"}))


class Flames(SourceTest):
    def test_each_flame_gives_one_in_its_own_place(self):
        self.write("p:1.flame", plain_flame("1", "ff0000"), flame("bad", size="x", filter="x"),
                   plain_flame("sea: deep, dark", "0000ff", variation="no_such", gamma=0),
                   flame("bare").split("<palette")[0] + "</flame>")
        self.assertEqual([(row["name"], len(row["colors"])) for row in self.palettes("p:1.flame")],
                         [("1", 256), ("bad", 0), ("sea: deep, dark", 256), ("bare", 0)])
        for text, color in (("1", [255, 0, 0]), ("2", [0, 0, 255]),
                            ("Sea: deep, dark", [0, 0, 255])):
            self.assertEqual(self.colors(f"p:1.flame:{text}")[99].tolist(), color)
        self.assertIn("cannot be read", self.refusal("p:1.flame:bad"))

    def test_its_own_palette_changes_no_flame(self):
        expected = self.picture("--save-state", "a.state")
        (self.dir / "a.gz").write_bytes(gzip.compress(flame().encode("utf-16")))
        (self.dir / "picture.png").rename(self.dir / "made.png")
        for path in ("a.flame", "a.gz", "made.png", "a.state"):
            self.assert_same(self.picture("--palette", path), expected)


class Pictures(SourceTest):
    def setUp(self):
        super().setUp()
        self.flag = np.array([[RED] * 32 + [BLUE] * 16 + [YELLOW] * 16] * 16, np.uint8)

    def made_from(self, image, name="p.png", **options):
        (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(
            self.dir / name, **options)
        return self.colors(name)

    def assert_has(self, colors, *wanted, within=6):
        for color in wanted:
            self.assertLessEqual(abs(colors - color).max(axis=1).min(), within, color)

    def test_a_smooth_gradient_through_the_colours_from_the_darker_end(self):
        colors = self.made_from(self.flag)
        self.assertEqual((tuple(colors[0]), tuple(colors[-1])), (BLUE, YELLOW))
        self.assert_has(colors, RED)
        self.assertLess(abs(np.diff(colors, axis=0)).max(), 8)
        self.assertEqual(self.palettes("p.png")[0]["name"], "p")

    def test_a_small_vivid_accent_is_kept(self):
        noise = np.random.default_rng(1).normal(0, 5, (300, 300, 3))
        field = np.linspace((20, 40, 20), (150, 180, 130), 300) + noise
        field[:10, :9] = (240, 20, 160) + noise[:10, :9]
        self.assert_has(self.made_from(field.clip(0, 255).astype(np.uint8)), (240, 20, 160))

    def test_every_kind_of_png_gives_the_same(self):
        expected = self.made_from(self.flag)
        hidden = np.dstack([np.vstack([self.flag, 255 - self.flag]),
                            np.repeat([255, 0], 16 * 64).reshape(32, 64).astype(np.uint8)])
        self.assert_same(self.made_from(hidden), expected)
        self.assert_same(self.made_from(Image.fromarray(self.flag).quantize(3)), expected)
        self.assert_same(self.made_from(np.rot90(self.flag)), expected)
        deep = (self.flag.astype(int) * 257).astype(">u2")
        passes = ((0, 8, 0, 8), (0, 8, 4, 8), (4, 8, 0, 4), (0, 4, 2, 4), (2, 4, 0, 2),
                  (0, 2, 1, 2), (1, 2, 0, 1))
        (self.dir / "deep.png").write_bytes(png_file(64, 16, 16, 2, 1, [
            row.tobytes() for y, down, x, across in passes for row in deep[y::down, x::across]]))
        self.assert_same(self.colors("deep.png"), expected)

    def test_every_kind_of_jpeg_gives_nearly_the_same(self):
        image = Image.fromarray(self.flag)
        for kind, options in ((image, {}), (image, {"progressive": True}),
                              (image.convert("CMYK"), {}),
                              (image.resize((4096, 2048), Image.NEAREST), {})):
            self.assert_has(self.made_from(kind, "p.jpg", quality=95, subsampling=0, **options),
                            RED, BLUE, YELLOW)

    def test_grey_stays_grey(self):
        ramp = np.tile(np.arange(256, dtype=np.uint8), (8, 1))
        for name in ("p.png", "p.jpg"):
            colors = self.made_from(ramp, name)
            self.assertEqual(np.ptp(colors, axis=1).max(), 0)
            self.assertTrue((np.diff(colors[:, 0]) >= 0).all() and np.ptp(colors) > 200)
        self.assertEqual(self.made_from(np.full((1, 1), 77, np.uint8)).tolist(), [[77] * 3] * 256)

    def test_what_is_refused(self):
        noise = np.random.default_rng(1).integers(0, 256, (64, 64, 3), np.uint8)
        for name in ("cut.png", "cut.jpg"):
            self.made_from(noise, name)
            (self.dir / name).write_bytes((self.dir / name).read_bytes()[:2000])
            self.assertIn("cannot be read", self.refusal(name))
        (self.dir / "huge.png").write_bytes(png_file(20000, 20000, 8, 2, 0, []))
        self.assertIn("limit of 250 million pixels", self.refusal("huge.png"))
        Image.new("RGBA", (4, 4)).save(self.dir / "clear.png")
        self.assertIn("transparent", self.refusal("clear.png"))
        Image.new("RGB", (4, 4)).save(self.dir / "p.gif")
        self.assertRegex(self.refusal("p.gif"), "GIF.*PNG or JPEG")

    def test_the_photograph_is_not_written_over(self):
        self.made_from(self.flag, "a.png")
        self.render("a.flame", "--palette", "a.png", "-o", "a.png", status=1)
        self.render("a.flame", "--palettes", "a.png:0", "-o", "a.png", status=1)
        self.cuflame("palettes", "a.png", "--contact-sheet", "a.png", status=1)
        self.assert_same(self.pixels("a.png"), self.flag)


class Listing(SourceTest):
    def test_the_sheet_shows_the_listed_colours(self):
        self.assertRegex(self.cuflame("palettes", "ember", "--contact-sheet").stdout,
                         r"^ *\d+  ember\n$")
        self.assert_same(self.pixels("contact-sheet.png")[20, 8:264], self.colors("ember"))
