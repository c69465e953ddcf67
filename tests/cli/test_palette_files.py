"""The palette files that --palette reads, and those that it refuses by name."""
import gzip

from small_flames import RenderTest

MAP = "255 60 40\n10 200 30\n55 210 255\n"


class PaletteFiles(RenderTest):
    def save(self, name, content):
        (self.dir / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def test_the_same_colours_in_other_forms(self):
        expected = self.picture("--palette", self.save("plain.map", MAP))
        for name, content in (
                ("marked.map", MAP.replace("\n", "\r\n").encode("utf-8-sig")),
                ("wide.map", MAP.encode("utf-16")),
                ("sheet.csv", "red;green;blue\n" + MAP.replace(" ", ";")),
                ("turned.csv", '"Blue","Green","Red"\n40,60,255\n30,200,10\n255,210,55\n'),
                ("numpy.txt", "# g b r\n60 40 255\n200 30 10\n210 255 55\n"),
                ("remarks.map", "bright green reds\nblue, blue, red\n"
                                + MAP.replace("\n", "\nblue green red\n", 1)),
                ("quoted.csv", '"255","60","40"\n,10,200,30\n5.5e+01,210.0,255\n'),
                ("counted.map", "255 60 40 0\n10 200 30 1\n55 210 255 2\n"),
                ("alpha.map", MAP.replace("\n", " 255\n")),
                ("a.gpl", "GIMP Palette\nName: a\nColumns: 4\n#\n" + MAP.replace("\n", "\t7\n")),
                ("a.pal", "JASC-PAL\n0100\n3\n" + MAP)):
            with self.subTest(name):
                self.assert_same(self.picture("--palette", self.save(name, content)), expected)

    def test_a_header_settles_that_a_fourth_number_is_no_colour(self):
        rising = "10 200 30\n55 210 255\n"
        with_alpha = "JASC-PAL\n0100\n2\n" + rising.replace("\n", " 255\n")
        self.assert_same(self.picture("--palette", self.save("a.pal", with_alpha)),
                         self.picture("--palette", self.save("a.map", rising)))

    def test_other_formats_are_refused_by_name(self):
        for name, content, cause in (
                ("two_stops", "# COLOR_MODEL = RGB\n0 255 60 40 1 55 210 255\n", "GMT"),
                ("bare", "0 255 60 40 1 55 210 255\n", "GMT"),
                ("red_first", "0 255 0 0 1 0 0 255\n", "GMT"),
                ("slashes.cpt", "0 255/60/40 1 55/210/255\n", "GMT"),
                ("places.txt", "0 255 60 40\n100 55 210 255\n", "more than three numbers"),
                ("fractions.txt", "0 0 0.5\n1 1 0.25\n", "whole number"),
                ("gap.csv", "n/a,60,40\n" + MAP, "line 1: expected red"),
                ("a.ggr", "GIMP Gradient\nName: a\n1\n0 0.5 1 0 0 0 1 1 1 1 1 0 0\n", "GIMP"),
                ("a.grd", b"8BGR\0\5", "Photoshop"),
                ("a.zip", b"PK\3\4", "zip"),
                ("cut.gz", gzip.compress(MAP.encode() * 9)[:-6], "cut short")):
            with self.subTest(name):
                self.save(name, content)
                done = self.render("a.flame", "--palette", f"./{name}", status=None)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(cause, done.stderr.replace(name, ""))
        self.assertFalse((self.dir / "a.png").exists())
