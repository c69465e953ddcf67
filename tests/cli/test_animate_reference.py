"""Holds the frames of `animate` against flam3-animate's."""
import colorsys
import os
import shutil
import subprocess
import unittest

import likeness
from support import CliTest

LEAVES = """
<xform weight="1" color="0" linear="0.9" swirl="0.1" coefs="0.6 0.2 -0.2 0.6 -0.4 0.3"/>
<xform weight="1" color="1" sinusoidal="0.8" coefs="0.7 -0.4 0.5 0.6 0.5 0.4"
       post="0.9 0.2 -0.2 0.9 0.1 0"/>"""
WREATH = """
<xform weight="2" color="0.9" linear="1" coefs="-0.3 0.6 -0.6 -0.3 0.3 0" chaos="1 0.3 2"/>
<xform weight="1" color="0.2" color_speed="0.8" opacity="0.8" animate="0" bubble="0.7"
       coefs="1 0.3 -0.3 1 -0.6 0.2"/>
<xform weight="1" color="0.5" julian="0.8" julian_power="3" julian_dist="1"
       coefs="0.2 0.7 -0.7 0.2 0.3 -0.2"/>"""
CURLED = WREATH + """
<xform weight="1" color="0.1" rings="0.6" coefs="0.8 0 0.1 0.7 0.5 0.1"/>
<finalxform color="0" color_speed="0" curl="1" curl_c1="0.4" curl_c2="0.1"
            coefs="1 0 0 1 0.1 0"/>"""
SWINGING = """
<xform weight="1" color="0" linear="0.9" coefs="0.6 0.2 -0.2 0.6 -0.4 0.3">
  <motion motion_frequency="1" motion_function="sin" spherical="0.1" coefs="0 0 0 0 0.3 0"/>
  <motion motion_frequency="2" motion_function="triangle" weight="0.6" post="0 0 0 0 0 0.2"/>
</xform>
<xform weight="1" color="0.6" julian="0.8" julian_power="2" julian_dist="1" animate="0"
       coefs="0.7 -0.4 0.5 0.6 0.5 0.4">
  <motion motion_frequency="1" motion_function="hill" julian_dist="0.7" color="0.4"/>
</xform>"""


def key(xforms, time=0, hue=0.0, **attributes):
    attributes = {"time": time, "size": "64 64", "center": "0 0", "scale": 22, "quality": 200,
                  "brightness": 3, "gamma": 3, "estimator_radius": 0, "temporal_samples": 1,
                  **attributes}
    colors = [colorsys.hsv_to_rgb((hue + i / 600) % 1, 0.9 - i / 700, 1) for i in range(256)]
    palette = "".join("%02X%02X%02X" % tuple(round(255 * c) for c in rgb) for rgb in colors)
    head = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f'<flame {head}>{xforms}<palette count="256" format="RGB">{palette}</palette></flame>'


def two_keys(last=WREATH, frames=4, **attributes):
    return [key(LEAVES, 0, 0.1, rotate=-170, **attributes),
            key(last, frames, 0.75, rotate=160, center="0.1 -0.1", scale=26, gamma=2,
                brightness=6, **attributes)]


@unittest.skipUnless(shutil.which("flam3-animate"), "flam3-animate is not installed")
class ReferenceTest(CliTest):
    def flam3(self, program, **settings):
        # In its default buckets of integers, flam3 rounds the faint ends of a blur down.
        settings = {"verbose": 0, "nthreads": 1, "bits": 64, **settings}
        env = {**os.environ, **{name: str(value) for name, value in settings.items()}}
        return subprocess.run([program], env=env, cwd=self.dir, check=True, capture_output=True,
                              text=True).stdout

    def write(self, keys):
        (self.dir / "keys.flame").write_text(f"<flames>{''.join(keys)}</flames>")

    def reference(self, source, frame, seed):
        self.flam3("flam3-animate", **{"in": source}, time=frame, isaac_seed=seed, out="flam3.png")
        return likeness.load(self.dir / "flam3.png")

    def assert_frames(self, frames, *options, source="keys.flame"):
        """Each frame is flam3's, and the check can tell it from the frame after."""
        self.cuflame("animate", "keys.flame", *options, "--device", "cpu", "-o", "{frame}.png",
                     "--frames", f"{frames[0]}:{frames[-1] + 1}")
        for frame in frames:
            with self.subTest(frame=frame):
                one, two = (self.reference(source, frame, seed) for seed in ("a", "b"))
                floor = likeness.distances(one, two)
                ours, later = (likeness.load(self.dir / f"{n:05}.png") for n in (frame, frame + 1))
                self.assertLessEqual(likeness.score(ours, one, floor, "flam3"), 1)
                self.assertGreater(likeness.score(later, one, floor, "flam3"), 1.5)

    def test_affine_blends(self):
        for blend in ("log", "linear", "old"):
            with self.subTest(blend):
                self.write(two_keys(interpolation_type=blend))
                self.assert_frames([1, 2])

    def test_stand_ins_for_xforms_that_a_key_lacks(self):
        self.write(two_keys(CURLED))
        self.assert_frames([1, 3])

    def test_palette_blends(self):
        for blend in ("hsv", "rgb", "sweep"):
            with self.subTest(blend):
                self.write([key(WREATH, time, hue, palette_interpolation=blend)
                            for time, hue in ((0, 0.1), (3, 0.75))])
                self.assert_frames([1])

    def test_smooth(self):
        self.write([key(xforms, 3 * i, 0.15 * i, interpolation="smooth", rotate=25 * i * i)
                    for i, xforms in enumerate((WREATH, LEAVES, CURLED, LEAVES))])
        self.assert_frames([2, 4, 5])

    def test_motion_blur(self):
        for shutter in ({"temporal_filter_type": "box", "temporal_samples": 4},
                        {"temporal_filter_type": "gaussian", "temporal_filter_width": 1.6},
                        {"temporal_filter_type": "exp", "temporal_filter_exp": -2}):
            with self.subTest(shutter):
                self.write(two_keys(**{"temporal_samples": 400, **shutter}))
                self.assert_frames([0, 2])

    def test_blur_across_a_key(self):
        self.write([key(xforms, 2 * i, 0.2 * i, temporal_samples=60)
                    for i, xforms in enumerate((LEAVES, WREATH, CURLED))])
        self.assert_frames([2])

    def test_loops_and_morphs_with_motion(self):
        self.write([key(SWINGING, 0, 0.1), key(WREATH, 1, 0.75)])
        sequence = self.flam3("flam3-genome", sequence="keys.flame", nframes=5)
        (self.dir / "sequence.flame").write_text(sequence)
        self.assert_frames([1, 3, 6, 7, 8, 12], "--loop", "--morph", "--seconds", 3, "--fps", 5,
                           source="sequence.flame")
