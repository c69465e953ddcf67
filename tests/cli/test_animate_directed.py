"""`cuflame animate --fly` and `--sweep`. unit/test_flight.c has the camera's way in detail."""
import re

import numpy as np
from PIL import Image

from small_flames import RenderTest, flame, json_lines
from support import DATA

CORNER = ("--center", "-1,1")
DIVE = ("a.flame", "--fly", *CORNER, "--zoom", "2^16", "--quality", 1500)


class DirectedTest(RenderTest):
    def animate(self, *words, frames=5, folder="out", device="cpu", **options):
        return self.cuflame("animate", *words, "--seconds", 1, "--fps", frames, "--device", device,
                            "-o", f"{folder}/{{frame}}.png", **options)

    def frames(self, folder="out"):
        return [self.pixels(f"{folder}/{name}") for name in self.files(folder)]

    def contents(self, folder):
        return {name: (self.dir / folder / name).read_bytes() for name in self.files(folder)}

    def stored(self, attribute, folder="out"):
        """Of the flame that each frame holds."""
        def read(name):
            with Image.open(self.dir / folder / name) as image:
                return float(re.search(f' {attribute}="(.*?)"', image.text["flam3_genome"])[1])
        return [read(name) for name in self.files(folder)]

    def assert_refused(self, *words, status, part):
        self.assertIn(part, self.animate(*words, status=status).stderr)
        self.assertEqual(self.files("out"), [])


class FlightTest(DirectedTest):
    def test_it_begins_and_ends_on_its_shots(self):
        self.write("b.flame", flame(center="-0.5 0.5", scale=112, rotate=30, brightness=9))
        self.animate("a.flame", "b.flame", "--fly", frames=4)
        self.assert_same(self.frames()[0], self.picture())
        self.assert_same(self.frames()[-1], self.picture(file="b.flame"))
        np.testing.assert_allclose(self.stored("scale"), [14, 28, 56, 112])

    def test_a_lone_flame_flies_to_the_view_of_the_options(self):
        view = (*CORNER, "--zoom", 8, "--rotate", 45)
        self.animate("a.flame", "--fly", *view)
        self.assert_same(self.frames()[0], self.picture())
        self.assert_same(self.frames()[-1], self.picture(*view))

    def test_a_deep_flight_is_aimed_and_ends_well_exposed(self):
        for blur in ((), ("--no-blur",)):
            lines = json_lines(self.animate(*DIVE, *blur, "--json", frames=3).stdout)
            self.assertEqual([line["sampler"] for line in lines], ["plain", "aimed", "aimed"])
            self.assertEqual({line["samples"] for line in lines}, {48 * 32 * 1500})
            self.assert_same(self.frames()[0], self.picture("--quality", 1500))
            self.assert_same(self.frames()[-1], self.picture(*DIVE[2:], "--auto-expose"))

    def test_the_picture_holds_steady_where_the_sampler_changes(self):
        """The corner looks the same at every halving."""
        self.write("a.flame", flame(center="-1 1", scale=14 * 64, quality=4000, density_factor=0.1))
        done = self.animate("a.flame", "--fly", "--zoom", 2 ** -4, "--no-blur", "--json")
        lines = json_lines(done.stdout)
        self.assertEqual({line["sampler"] for line in lines}, {"plain", "aimed"})
        means = [frame.mean() for frame in self.frames()]
        self.assertLess(max(means) / min(means), 1.03)

    def test_a_shots_zoom_attribute_adds_no_samples(self):
        self.write("b.flame", flame(center="-1 1", zoom=30))
        lines = json_lines(self.animate("a.flame", "b.flame", "--fly", "--json", frames=2).stdout)
        self.assertEqual({line["samples"] for line in lines}, {48 * 32 * 20})
        self.assertEqual(self.stored("scale"), [14, 14 * 2 ** 30])

    def test_a_brightness_that_is_given_stays(self):
        self.write("a.flame", flame(brightness=30))
        for option, brightness in (((), 4), (("--brightness", 8), 8),
                                   (("--set", "brightness=9"), 9)):
            done = self.animate(*DIVE, *option, "--frames", 4, "--json")
            self.assertEqual(json_lines(done.stdout)[0]["brightness"], brightness)

    def test_its_exposure_can_be_left_to_the_shots(self):
        self.animate(*DIVE, "--own-exposure", "--frames", 4)
        self.assert_same(self.frames()[0], self.picture(*DIVE[2:]))

    def check_that_parts_are_the_frames_of_the_run(self, device):
        film = (*DIVE, "--sweep", "xform.1.color=0:1:0")
        self.animate(*film, device=device, folder="all")
        self.animate(*film, "--frames", "3:3", "--threads", 1, device=device, folder="parts")
        for shard in ("1/2", "0/2"):
            self.animate(*film, "--shard", shard, "--skip-existing", device=device, folder="parts")
        self.assertEqual(self.contents("parts"), self.contents("all"))

    def test_parts_are_the_frames_of_the_run(self):
        self.check_that_parts_are_the_frames_of_the_run("cpu")

    def test_parts_are_the_frames_of_the_run_on_a_gpu(self):
        self.require_gpu()
        self.check_that_parts_are_the_frames_of_the_run("cuda")

    def test_the_length_follows_the_depth(self):
        for zoom, last in ((4, 11), ("2^20", 39)):
            done = self.cuflame("animate", "a.flame", "--fly", "--zoom", zoom, "--fps", 2,
                                "--frames", 1000, status=2)
            self.assertIn(f"frames, 0:{last}", done.stderr)

    def test_the_xforms_turn_with_loop(self):
        self.animate("a.flame", "--fly", "--zoom", 2, folder="still")
        self.animate("a.flame", "--fly", "--zoom", 2, "--loop")
        apart = [np.abs(a - b).mean() for a, b in zip(self.frames(), self.frames("still"))]
        self.assertLess(max(apart[0], apart[-1]), apart[2] / 10)

    def test_a_flame_of_jwildfires_in_3d(self):
        self.write("a.flame", flame(version="JWildfire V8.50", cam_pitch=0.6, cam_persp=0.1,
                                    cam_zoom=1.5))
        self.animate("a.flame", "--fly", "--zoom", 4, "--rotate", 20, frames=3)
        np.testing.assert_allclose(self.stored("scale"), [21, 42, 84])
        self.assertTrue(all(frame.mean() > 3 for frame in self.frames()))

    def test_mistakes_are_named(self):
        self.assert_refused("a.flame", "--fly", status=2, part="a second flame, or a view")
        self.assert_refused("a.flame", "--own-exposure", status=2, part="is for --fly")
        self.assert_refused("a.flame", "--fly", "--zoom", 1e30, status=1, part="scale")
        self.assert_refused("a.flame", "missing.flame", "--fly", status=1, part="missing.flame")


class SweepTest(DirectedTest):
    def test_the_rest_holds_still(self):
        done = self.animate("a.flame", "--sweep", "gamma=1:3", "--sweep", " Brightness = 2:6")
        self.assertNotIn("warning", done.stderr)
        for i, frame in enumerate(self.frames()):
            self.assert_same(frame, self.picture("--gamma", 1 + i / 2, "--brightness", 2 + i))

    def test_a_new_variation_grows_from_nothing(self):
        self.write("b.flame", flame().replace('linear="1"', 'linear="1" spherical="0.2"', 1))
        self.animate("a.flame", "--sweep", "xform.0.spherical=0:0.2")
        self.assert_same(self.frames()[0], self.picture())
        self.assert_same(self.frames()[-1], self.picture(file="b.flame"))
        np.testing.assert_allclose(self.stored("spherical")[1:], [0.05, 0.1, 0.15, 0.2])

    def test_the_palette_cycles(self):
        self.animate("a.flame", "--sweep", "palette.rotate=0:1")
        frames = self.frames()
        self.assert_same(frames[0], frames[-1])
        self.assertGreater(np.abs(frames[2] - frames[0]).mean(), 3)

    def test_there_and_back(self):
        self.animate("a.flame", "--sweep", "center.x=-0.5:0.5:-0.5", "--no-blur", frames=4)
        self.assert_same(self.frames()[1], self.frames()[3])
        self.assert_same(self.frames()[2], self.picture("--center", "0.5,0"))

    def test_it_takes_six_seconds_unless_keys_have_times(self):
        for source, last in (("a.flame", 11), (DATA / "inputs/static_keys.flame", 5)):
            done = self.cuflame("animate", source, "--sweep", "gamma=1:2", "--fps", 2,
                                "--frames", 1000, status=2)
            self.assertIn(f"frames, 0:{last}", done.stderr)

    def test_mistakes_are_named_before_any_frame(self):
        for sweep, status, part in (("gama=1:2", 1, '"gama"'), ("gamma=1:-1", 1, '"gamma"'),
                                    ("xform.3.color=0:1", 1, '"xform.3.color"'),
                                    ("gamma=1:2:5", 2, "--seconds"), ("gamma=1", 2, "PATH=A:B"),
                                    ("gamma", 2, "PATH=A:B"), ("=1:2", 2, "PATH=A:B"),
                                    ("gamma=1:nan", 2, "PATH=A:B")):
            self.assert_refused("a.flame", "--sweep", sweep, status=status, part=part)


class SkippingTest(DirectedTest):
    def test_only_the_frames_of_the_same_film_are_skipped(self):
        films = [("--loop",), ("--loop", "--sweep", "gamma=1:2"), ("--sweep", "gamma=1:2"),
                 ("--sweep", "gamma=1:3"), ("--sweep", "gamma=1:3:1"), ("--fly", "--zoom", 2),
                 ("--fly", "--zoom", 3), ("--fly", "--zoom", 3, "--loop")]
        for expected in ("ok", "skipped"):
            for film in films:
                done = self.animate("a.flame", *film, "--skip-existing", "--json", frames=2)
                self.assertEqual([line["status"] for line in json_lines(done.stdout)],
                                 [expected] * 2, film)
