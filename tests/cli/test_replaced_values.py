"""Options that take the place of a file's faulty values, and editors' preview quality."""
import re

from small_flames import RenderTest, flame, json_lines

PIXELS = 48 * 32


def with_palette(text, **changes):
    return re.sub("<palette.*</palette>", text, flame(**changes))


class Mending(RenderTest):
    def assert_mends(self, text, *options):
        self.write("bad.flame", text)
        self.render("bad.flame", status=1)
        self.assert_same(self.picture(*options, file="bad.flame"), self.picture(*options))

    def test_each_option_mends_its_own_value(self):
        for options, faults in (
                ("--gamma 3", [{"gamma": 0}, {"gamma": "nan"}, {"gamma": "high"}]),
                ("--brightness 3", [{"brightness": -1}, {"brightness": "inf"}]),
                ("--vibrancy 0.5", [{"vibrancy": "1.#INF"}]),
                ("--background white", [{"background": "0 0"}]),
                ("--quality 9", [{"quality": 0}, {"quality": 1e30}, {"quality": "nan"}]),
                ("--supersample 2", [{"supersample": 0}, {"supersample": 100}]),
                ("--auto-frame", [{"center": "nan nan", "scale": "nan"}, {"scale": 0},
                                  {"zoom": 100}, {"rotate": "inf"}]),
                ("--size 48x32", [{"size": "0 0"}, {"size": "nan"},
                                  {"size": f"{48 << 16} {32 << 16}", "scale": 14 << 16}])):
            for fault in faults:
                with self.subTest(fault):
                    self.assert_mends(flame(**fault), *options.split())

    def test_scale_mends_a_huge_size(self):
        self.write("huge.flame", flame(size=f"{48 << 16} {32 << 16}", scale=14 << 16))
        self.assert_same(self.picture("--scale", 2 ** -16, file="huge.flame"), self.picture())

    def test_palette_mends_a_broken_one(self):
        for text in (with_palette("<palette count='2'>no colours</palette>"),
                     with_palette("<color index='-1' rgb='1 2 3'/>"),
                     with_palette("<color index='0' rgb='nan 2 3'/>"),
                     with_palette("", palette="nan")):
            self.assert_mends(text, "--palette", "ember")
        self.write("none.flame", with_palette(""))
        self.assertEqual(self.results("none.flame", "--palette", "ember")[0]["warnings"], [])

    def test_other_faults_stay_and_keep_their_line(self):
        self.write("bad.flame", flame(gamma=0, brightness=-1))
        self.assertIn("line 1: brightness", self.render("bad.flame", "--gamma", 4, status=1).stderr)
        self.write("bad.flame", flame(size="nan"))
        self.assertIn("size", self.render("bad.flame", "--scale", 2, status=1).stderr)

    def test_other_commands_mend_too(self):
        self.write("bad.flame", flame(supersample=0))
        self.cuflame("bench", "bad.flame", "--supersample", 1, "--quality", 1, "--device", "cpu")
        self.cuflame("animate", "bad.flame", "--supersample", 1, "--loop", "--frames", 1,
                     "--device", "cpu", "-o", "frames/")


class PreviewQuality(RenderTest):
    def rendered(self, *options, file="a.flame"):
        result, = self.results(file, *options)
        return result["samples"] / PIXELS, [w for w in result["warnings"] if "preview" in w]

    def test_an_editors_flame_gets_200_and_one_line(self):
        for version, quality in (("Apophysis 7x", 1), ("Apophysis 2.09", 0), ("EMBER-1.0", 49.5),
                                 ("JWildfire V9.00", 5)):
            self.write("a.flame", flame(version=version, quality=quality))
            reached, lines = self.rendered()
            literal, _ = self.rendered("--quality", 200)  # JWildfire's counts a border too
            self.assertEqual((reached, len(lines)), (literal, 1), version)
            self.assertTrue(literal == 200 or "JWildfire" in version)
        checked, = json_lines(self.cuflame("check", "a.flame", "--json").stdout)
        self.assertEqual(checked["quality"], 200)

    def test_everything_else_is_literal(self):
        for changes in ({"quality": 2}, {"quality": 2, "version": "FLAM3-LNX-v3.1.1"},
                        {"quality": 50, "version": "Apophysis 7x"}):
            self.write("a.flame", flame(**changes))
            self.assertEqual(self.rendered(), (changes["quality"], []))

    def test_a_zoom_that_leaves_no_room_keeps_its_quality(self):
        self.write("a.flame", flame(version="Apophysis 7x", quality=1, zoom=16))
        checked, = json_lines(self.cuflame("check", "a.flame", "--json").stdout)
        self.assertEqual((checked["quality"], checked["warnings"]), (1, []))

    def test_a_quality_that_was_asked_for_repeats(self):
        self.write("a.flame", flame(version="Apophysis 7x", quality=1))
        self.assertEqual(self.rendered("--quality", 3, "--save-state", "a.state"), (3, []))
        for file in "a.png", "a.state":
            self.assertEqual(self.rendered("-o", "again.png", file=file), (3, []))
            self.assert_same(self.pixels("again.png"), self.pixels("a.png"))


class Spellings(RenderTest):
    def test_sizes(self):
        for typed, size in (("96", (96, 64)), ("x16", (24, 16)), ("20 X 10", (20, 10)),
                            ("20\N{MULTIPLICATION SIGN}10px", (20, 10)), ("4K", (384, 216)),
                            ("1080p", (192, 108))):
            scale = 0.1 if typed in ("4K", "1080p") else 1
            result, = self.results("a.flame", "--size", typed, "--scale", scale, "--quality", 1)
            self.assertEqual((result["width"], result["height"]), size, typed)

    def test_times(self):
        """The limit is 1e9 seconds, or 11,574 days, 1 hour, 46 minutes and 40 seconds."""
        for typed, status in (("90", 0), ("90s", 0), ("2 min", 0), ("1.5h", 0), ("500ms", 0),
                              ("11574d1h46m40s", 0), ("11574d1h46m41s", 2),
                              ("277777:46:40", 0), ("277777:46:41", 2)):
            self.render("a.flame", "--time", typed, "--quality", 1, status=status)
