"""The options for a close view: the sampler, the camera and the exposure."""
import re
import xml.etree.ElementTree as ElementTree

import numpy as np
from PIL import Image

from small_flames import RenderTest, flame, json_lines
from support import ROOT

JWILDFIRE = {"renderer": "jwildfire", "version": "cuflame 1.0.0"}
IN_STRIPS = ("--size", "1500x1000", "--quality", 0.5, "--memory", "70M")


def shrunk(size, **changes):
    """The usual picture, of a triangle that is `size` times as large in the plane."""
    return re.sub(r'(coefs="0.5 0 0 0.5) (\S+) (\S+)"',
                  lambda found: f'{found[1]} {float(found[2]) * size} {float(found[3]) * size}"',
                  flame(scale=14 / size, rand_range=size, **changes))


def stored_flame(path):
    with Image.open(path) as image:
        return ElementTree.fromstring(image.text["flam3_genome"])


class Sampler(RenderTest):
    def test_json_has_the_sampler_and_the_share_in_view(self):
        self.write("third.flame", flame(size="32 32", center="0 -0.5", scale=32))
        for options in ((), ("--size", "1200", *IN_STRIPS[2:])):
            result, = self.results("third.flame", *options)
            self.assertEqual(result["sampler"], "plain")
            self.assertEqual("strips" in result, bool(options))
            self.assertAlmostEqual(result["on_screen"], 1 / 3, delta=0.02)

    def test_a_png_keeps_the_sampler_that_was_asked_for(self):
        self.render("a.flame")
        self.assertNotIn(b"cuflame_sampler", (self.dir / "a.png").read_bytes())
        self.render("a.flame", "--sampler", "plain")
        self.render("a.png", "-o", "again.png")
        self.assertIn(b"cuflame_sampler\0plain", (self.dir / "again.png").read_bytes())


class Camera(RenderTest):
    def test_the_options_are_the_attributes_and_cost_no_samples(self):
        self.write("b.flame", flame(scale=14 * 4, center="-0.5 0.25", rotate=-30, zoom=0.5))
        self.write("c.flame", flame(rotate=10, zoom=0.5))
        expected = self.picture(file="b.flame")
        for factor in "4", "2^2":
            self.assert_same(expected, self.picture("--zoom", factor, "--center", "-0.5,0.25",
                                                    "--rotate", -30, file="c.flame"))
        near, far = (self.results("a.flame", "--zoom", zoom)[0] for zoom in (2, 1))
        self.assertEqual(near["samples"], far["samples"])

    def test_zoom_applies_after_auto_frame(self):
        self.render("a.flame", "--auto-frame", "-o", "framed.png")
        self.assert_same(self.picture("--zoom", 2, file="framed.png"),
                         self.picture("--zoom", 2, "--auto-frame"))

    def test_every_frame_of_an_animation_has_them(self):
        self.write("b.flame", flame(scale=28, center="0.25 0.5"))
        for file, options in ("a", ("--zoom", 2, "--center", "0.25,0.5")), ("b", ()):
            self.cuflame("animate", f"{file}.flame", "--device", "cpu", "--loop", "--frames", 7,
                         "-o", f"{file}.png", *options)
        self.assert_same(self.pixels("a.png"), self.pixels("b.png"))

    def test_a_centre_keeps_all_its_digits_in_a_picture_and_a_state(self):
        center = [-0.1 - 0.2, 1 - 2**-53]
        for kind in {}, JWILDFIRE, {**JWILDFIRE, "cam_pitch": 0.1}:
            self.write("a.flame", flame(**kind))
            self.render("a.flame", "--center", "{!r},{!r}".format(*center), "--zoom", "2^50",
                        "--rotate", 33, "--save-state", "a.state")
            for source in "a.png", "a.state":
                self.render(source, "-o", "again.png")
                stored = stored_flame(self.dir / "again.png")
                text = stored.get("unturned_center") or stored.get("center")
                self.assertEqual(list(map(float, text.split())), center)
                self.assertEqual(float(stored.get("scale")), 14 * 2**50)
            (self.dir / "a.state").unlink()

    def test_the_limit_of_double_precision_is_named(self):
        for center, zoom, is_past in (("-1,1", "2^44", False), ("-1,1", "2^48", True),
                                      ("0,0", "2^44", False), ("0,0", "2^50", True),
                                      ("1e6,0", "2^30", True)):
            result, = self.results("a.flame", "--center", center, "--zoom", zoom,
                                   "--sampler", "plain")
            self.assertEqual("limit of double" in str(result["warnings"]), is_past, (center, zoom))

    def test_wrong_values_are_named(self):
        for option, value in (("--zoom", "0"), ("--zoom", "-2^2"), ("--zoom", "2^"),
                              ("--zoom", "2^999"), ("--center", "1"), ("--center", "nan,0"),
                              ("--rotate", "left"), ("--density-factor", "0")):
            self.assertIn(option, self.render("a.flame", option, value, status=2).stderr)
        self.assertIn("scale", self.render("a.flame", "--zoom", "1e30", status=1).stderr)
        self.render("a.flame", "--auto-expose", "--density-factor", 2, status=2)


class AutoExpose(RenderTest):
    def setUp(self):
        """Its density is a million million times the usual."""
        super().setUp()
        self.write("a.flame", shrunk(1e-6))

    def test_the_picture_is_the_same_at_any_density(self):
        for kind in {}, JWILDFIRE:
            pictures = []
            for size in 1, 1e-6, 1e6:
                self.write("b.flame", shrunk(size, brightness=size, quality=2000, **kind))
                pictures.append(self.picture("--auto-expose", file="b.flame"))
            self.assertTrue(150 < np.percentile(pictures[0].max(axis=2), 98) < 255)
            for picture in pictures[1:]:
                self.assertLess(np.abs(picture - pictures[0]).mean(), 2)

    def test_the_picture_its_state_and_the_json_each_make_it_again(self):
        for options in (), IN_STRIPS:
            result, = self.results("a.flame", "--auto-expose", "--save-state", "a.state", *options)
            self.assertEqual("strips" in result, bool(options))
            first = self.pixels("a.png")
            self.assert_same(first, self.picture(file="a.png"))
            self.assert_same(first, self.picture(file="a.state"))
            self.assert_same(first, self.picture("--auto-expose", *options))
            self.assert_same(first, self.picture("--brightness", result["brightness"], *options,
                                                 "--density-factor", result["density_factor"]))
            (self.dir / "a.state").unlink()

    def test_size_quality_strips_and_a_state_hardly_change_it(self):
        self.render("a.flame", "--size", "240x160", "--save-state", "a.state")
        factors = [self.results(*words, "--auto-expose", "-o", "b.png")[0]["density_factor"]
                   for words in (("a.state",), ("a.flame", *IN_STRIPS),
                                 ("a.flame", "--size", "600x400", "--supersample", 2))]
        self.assertLess(max(factors) / min(factors), 1.2)

    def test_noise_is_measured_at_the_chosen_exposure(self):
        self.write("faint.flame", shrunk(1e6))
        chosen, = self.results("faint.flame", "--auto-expose", "--noise", 0.1)
        given, = self.results("faint.flame", "--density-factor", chosen["density_factor"],
                              "--noise", 0.1)
        self.assertAlmostEqual(chosen["samples"] / given["samples"], 1, delta=0.2)

    def test_brightness_shifts_it(self):
        usual = self.picture("--auto-expose").mean()
        self.assertLess(self.picture("--auto-expose", "--brightness", 1).mean(), 0.8 * usual)

    def test_frames_follow_each_other_and_one_alone_is_the_same(self):
        self.write("keys.flame", flame(time=0, quality=300), flame(time=20, quality=300, scale=20))
        words = "animate", "keys.flame", "--device", "cpu", "--auto-expose", "--json"
        factors = [frame["density_factor"] for frame in json_lines(self.cuflame(*words).stdout)]
        self.assertLess(np.abs(np.diff(np.log(factors))).max(), 0.1)
        self.cuflame(*words, "--frames", 9, "-o", "alone.png")
        self.assert_same(self.pixels("alone.png"), self.pixels("keys-00009.png"))

    def test_a_view_without_hits_says_so(self):
        result, = self.results("a.flame", "--auto-expose", "--center", "50,50")
        self.assertIn("--auto-expose has no effect", result["warnings"][0])
        self.assertNotIn("density_factor", result)


class DeepViews(RenderTest):
    """The triangle repeats at its corner."""
    CORNER = ("--center", "-1,1", "--quality", 2000)

    def test_each_depth_is_exposed_alike_and_is_not_called_thin(self):
        means = []
        for zoom in "2^10", "2^20", "2^30":
            result, = self.results("a.flame", *self.CORNER, "--zoom", zoom, "--auto-expose")
            self.assertEqual((result["sampler"], result["warnings"]), ("aimed", []))
            self.assertTrue(0 < result["on_screen"] < 1e-4)
            means.append(self.pixels("a.png").mean())
            self.assert_same(self.pixels("a.png"), self.picture(file="a.png"))
        self.assertGreater(min(means), max(0.8 * max(means), 5))

    def test_a_black_one_is_pointed_to_auto_exposure(self):
        result, = self.results("a.flame", *self.CORNER, "--zoom", 1000, "--brightness", 1e-12)
        self.assertIn("auto-exposure", result["warnings"][0])

    def test_one_in_a_gap_is_not_promised_that_exposure_would_show_it(self):
        result, = self.results(ROOT / "flames" / "classic.flame", "--size", 64, "--quality", 5,
                               "--center", "0.31,-0.72", "--zoom", "1e6", "-o", "a.png")
        self.assertEqual((result["sampler"], result["on_screen"]), ("aimed", 0))
        self.assertIn("no sample reaches it", result["warnings"][-1])

    def test_aiming_that_was_asked_for_in_vain_gives_its_reason(self):
        result, = self.results("a.flame", "--center", "50,50", "--sampler", "aimed")
        self.assertEqual(result["sampler"], "plain")
        self.assertIn(f"--sampler aimed has no effect: {result['sampler_reason']}",
                      result["warnings"])
        self.assertIn("off camera", result["warnings"][-1])
