"""The aimed sampler: held against the plain one, a flame that repeats, and itself."""
import math
import struct

import numpy as np

from small_flames import PALETTE, RenderTest, flame, json_lines
from support import DATA

COLORS = f'<palette count="256" format="RGB">{PALETTE}</palette>'
JWILDFIRE = 'renderer="jwildfire" version="cuflame 1.0.0"'
# The triangle's corner, so close that one plain sample in 6,500 lands there.
CORNER = ("--center", "-1,1", "--zoom", 256)


def xforms(first="", second="", third=""):
    """Three that overlap and bend, and so have many ways into any view."""
    return f"""
        <xform weight="1" color="0" linear="0.9" swirl="0.1" {first}
               coefs="0.6 0.1 -0.1 0.6 -0.4 0.3"/>
        <xform weight="2" color="0.5" sinusoidal="1" coefs="0.5 -0.3 0.3 0.5 0.5 0.3" {second}/>
        <xform weight="1" color="1" linear="1" coefs="0.6 0 0 0.6 0 -0.3" {third}/>"""


def close_view(body, attributes=""):
    return f"""<flame size="32 32" center="0.3 0.4" scale="250" supersample="1" filter="0.5"
        brightness="4" gamma="3" estimator_radius="0" {attributes}>{body}{COLORS}</flame>"""


FEATURES = {
    "bends": close_view(xforms()),
    "xaos": close_view(xforms('chaos="0 1 3"', 'chaos="2 0.3 1"')),
    "branches": close_view(xforms(third='julian="0.3" julian_power="5"')),
    "blurs": close_view(xforms('gaussian_blur="0.02"')
                        + '<xform weight="0.2" color="0.8" blur="0.6" coefs="1 0 0 1 0 0"/>'),
    "final": close_view(xforms() + '<finalxform color="0.2" color_speed="0.3" linear="0.8" '
                        'julia="0.2" blur="0.01" coefs="1 0 0 1 0 0"/>'),
    "opacities": close_view(xforms('opacity="0.06"', 'opacity="0.05"', 'opacity="0"'))
    .replace('brightness="4"', 'brightness="20000"'),
    "depth": close_view(xforms('zcone="0.3"'), 'cam_pitch="0.5" cam_persp="0.1" cam_dof="0.1"'),
    "escapes": close_view(xforms() + '<xform weight="0.3" linear="1" coefs="1e12 0 0 1 0 0"/>'),
    # An orbit leaves the first two xforms for good after some thousands of steps.
    "ages": close_view(xforms('chaos="1 1 0.001"', 'chaos="1 1 0.001"', 'chaos="0 0 1 1"')
                       .replace('0.001"', '0.001 0"')
                       + '<xform weight="1" color="1" linear="1" coefs="0.7 0.2 -0.2 0.7 0.2 0.2" '
                       'chaos="0 0 1 1"/>'),
    "paint": close_view(xforms('mod_hue="0.3"', 'color_type="TARGET" targetcolor="1 0.5 0"'),
                        JWILDFIRE + ' post_symmetry_type="X_AXIS" post_symmetry_distance="0.2"'),
}


def rms(a, b):
    return math.sqrt(((a - b) ** 2).mean())


def blocks(pixels):
    rows, columns, channels = pixels.shape
    return pixels.reshape(rows // 4, 4, columns // 4, 4, channels).mean(axis=(1, 3))


class Aimed(RenderTest):
    device = "cpu"

    def use_gpu(self):
        self.require_gpu()
        self.device = "cuda"

    def render(self, *words, **options):
        return self.cuflame("render", "--device", self.device, *words, **options)

    def shot(self, file, *options):
        result, = self.results(file, "-o", "shot.png", *options)
        return result, self.pixels("shot.png")

    def check_features(self):
        for name, text in FEATURES.items():
            with self.subTest(name):
                self.write("a.flame", text)
                plain, expected = self.shot("a.flame", "--sampler", "plain", "--quality", 4e4)
                aimed, found = self.shot("a.flame", "--sampler", "aimed", "--quality", 8e4)
                self.assertEqual(aimed["sampler"], "aimed")
                self.assertGreater(expected.mean(), 10)
                self.assertAlmostEqual(aimed["on_screen"] / plain["on_screen"], 1, delta=0.04)
                self.assertLess(rms(blocks(found), blocks(expected)), 2.5)

    def test_it_gives_the_plain_picture(self):
        self.check_features()

    def test_it_gives_the_plain_picture_on_a_gpu(self):
        self.use_gpu()
        self.check_features()

    def check_corner(self):
        """A halving leaves a third of the points. Exposed alike, the shapes differ only in hue."""
        view = (DATA / "inputs/base.flame", "--center", "-1,1", "--auto-expose", "--transparent",
                "--quality", 4e4)
        wide, expected = self.shot(*view)
        for halvings in 10, 30:
            close, found = self.shot(*view, "--zoom", f"2^{halvings}")
            self.assertEqual(close["sampler"], "aimed")
            self.assertAlmostEqual(close["on_screen"] / wide["on_screen"] * 3 ** halvings, 1,
                                   delta=0.1)
            # In single precision, edges that lie exactly between two bins spill into both.
            self.assertGreater(np.corrcoef(found[..., 3].flat, expected[..., 3].flat)[0, 1],
                               0.99 if close["precision"] == "double" else 0.97)

    def test_a_corner_that_repeats_has_one_shape_at_any_depth(self):
        self.check_corner()

    def test_a_corner_that_repeats_has_one_shape_at_any_depth_on_a_gpu(self):
        self.use_gpu()
        self.check_corner()

    def check_repeats(self):
        self.write("b.flame", FEATURES["blurs"])
        view = ("--sampler", "aimed", "--size", "1500x1000", "--quality", 8)
        whole = self.picture(*view, "--threads", 1, file="b.flame")
        self.assert_same(whole, self.picture(*view, "--threads", 3, file="b.flame"))
        memory = "70M" if self.device == "cpu" else "230M"
        result, in_strips = self.shot("b.flame", *view, "--memory", memory)
        self.assertGreater(result["strips"], 1)
        self.assert_same(whole, in_strips)
        self.assertGreater(rms(whole, self.picture(*view, "--seed", 2, file="b.flame")), 0)

    def test_a_seed_gives_its_pixels_whatever_the_threads_and_strips(self):
        self.check_repeats()

    def test_a_seed_gives_its_pixels_whatever_the_threads_and_strips_on_a_gpu(self):
        self.use_gpu()
        self.check_repeats()

    def check_motion_blur(self):
        self.write("keys.flame", *(close_view(xforms(), f'time="{time}" temporal_samples="20"')
                                   .replace("0.3 0.4", center)
                                   for time, center in ((0, "0.2 0.4"), (2, "0.4 0.4"))))
        frames = {}
        for sampler in "plain", "aimed":
            done = self.cuflame("animate", "keys.flame", "--device", self.device, "--frames", "1:1",
                                "--sampler", sampler, "--quality", 8e4, "-o", "frame.png", "--json")
            self.assertEqual(json_lines(done.stdout)[0]["sampler"], sampler)
            frames[sampler] = blocks(self.pixels("frame.png"))
        self.write("still.flame", close_view(xforms()))
        still = blocks(self.picture("--quality", 4e4, file="still.flame"))
        self.assertLess(rms(frames["aimed"], frames["plain"]), 2.5)
        self.assertGreater(rms(still, frames["plain"]), 7.5)

    def test_it_gives_the_plain_motion_blur(self):
        self.check_motion_blur()

    def test_it_gives_the_plain_motion_blur_on_a_gpu(self):
        self.use_gpu()
        self.check_motion_blur()

    def test_auto_leaves_an_ordinary_view_its_pixels(self):
        result, pixels = self.shot("a.flame")
        self.assertEqual(result["sampler"], "plain")
        self.assert_same(pixels, self.picture("--sampler", "plain"))

    def test_orbits_of_odd_lengths_will_do(self):
        for steps, warm_up in (257, 0), (2049, 1500), (30000, 15):
            with self.subTest(steps=steps, warm_up=warm_up):
                self.write("b.flame", flame(sub_batch_size=steps, fuse=warm_up))
                result, _ = self.shot("b.flame", *CORNER, "--quality", 1e4)
                self.assertEqual(result["sampler"], "aimed")
                self.assertAlmostEqual(result["on_screen"] * 3 ** 8, 0.6, delta=0.2)

    def test_what_defeats_it_is_named(self):
        self.write("memory.flame", close_view(xforms('hopalong="0.01"')))
        self.write("short.flame", flame(sub_batch_size=100))
        for file, options, reason in (("memory.flame", (), "remembers"),
                                      ("short.flame", (), "too short"),
                                      ("a.flame", ("--center", "0,0.3", "--zoom", 100), "no way")):
            result, _ = self.shot(file, "--sampler", "aimed", *options)
            self.assertEqual(result["sampler"], "plain")
            self.assertIn(reason, result["sampler_reason"])

    def test_states_of_both_samplers_resume_and_merge(self):
        parts = [self.shot("a.flame", *CORNER, "--quality", 2e4, "--sampler", sampler,
                           "--seed", seed, "--save-state", f"{sampler}.state")
                 for seed, sampler in enumerate(("plain", "aimed"))]
        versions = [struct.unpack_from("<I", (self.dir / f"{sampler}.state").read_bytes(), 16)[0]
                    for sampler in ("plain", "aimed")]
        self.assertEqual(versions, [1, 3])
        self.assert_same(parts[1][1], self.picture(file="aimed.state"))
        self.cuflame("merge", "plain.state", "aimed.state", "-o", "both.state")
        for state, more in ("both.state", ()), ("plain.state", ("--quality", 4e4)):
            result, pixels = self.shot(state, *more)
            self.assertAlmostEqual(result["on_screen"] / parts[0][0]["on_screen"], 1, delta=0.1)
            self.assertLess(rms(blocks(pixels), blocks(parts[1][1])), 2)

    def test_the_noise_that_it_reports_is_that_between_two_seeds(self):
        self.write("b.flame", FEATURES["bends"])
        shots = [self.shot("b.flame", "--sampler", "aimed", "--zoom", 30, "--size", "64x64",
                           "--noise", 3, "--seed", seed) for seed in (1, 2)]
        between = rms(shots[0][1], shots[1][1]) / math.sqrt(2)
        self.assertAlmostEqual(between / shots[0][0]["noise"], 1, delta=0.4)
