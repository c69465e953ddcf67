"""`cuflame animate`: frames, loops and morphs."""
import json

import numpy as np

import likeness
from small_flames import flame
from support import DATA, ROOT, CliTest

INPUTS = DATA / "inputs"
SMALL = ("--size", "64x36", "--quality", 30, "--supersample", 1, "--device", "cpu")
LOOP = ("animate", ROOT / "flames" / "classic.flame", "--loop", "--seconds", 1, "--fps", 6, *SMALL)
LARGE = (*LOOP, "--size", "640x480", "--supersample", 2, "--quality", 2, "--frames", "1:2")
SHORT_OF_MEMORY = ("--memory", "64M", "--threads", 2)  # each thread takes its share


class AnimateTest(CliTest):
    def frames(self, folder):
        return [likeness.load(path) for path in sorted((self.dir / folder).iterdir())]

    def names(self, folder="."):
        return sorted(path.name for path in (self.dir / folder).iterdir())


class FramesTest(AnimateTest):
    def test_static_keys_give_their_still_on_every_frame(self):
        self.cuflame("animate", INPUTS / "static_keys.flame", "-o", "out/", "--device", "cpu")
        self.cuflame("render", INPUTS / "static_keys.flame", "--index", 0, "-o", "still.png",
                     "--device", "cpu")
        self.assertEqual(self.names("out"), [f"static_keys-{n:05}.png" for n in range(6)])
        for frame in self.frames("out"):
            np.testing.assert_array_equal(frame, likeness.load(self.dir / "still.png"))

    def test_smooth_needs_no_more_than_two_keys(self):
        done = self.cuflame("animate", INPUTS / "smooth_two_keys.flame", "-o", "out/", "--json")
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([(line["frame"], line["status"]) for line in lines],
                         [(n, "ok") for n in range(4)])
        self.assertTrue(all(frame[..., :3].mean() > 5 for frame in self.frames("out")))

    def test_parts_are_the_very_frames_of_the_full_run(self):
        self.cuflame(*LOOP, "-o", "all/")
        self.cuflame(*LOOP, "-o", "parts/", "--frames", "2:3", "--threads", 1)
        self.assertEqual(self.names("parts"), self.names("all")[2:4])
        done = self.cuflame(*LOOP, "-o", "parts/", "--shard", "0/2", "--skip-existing", "--json")
        self.assertEqual([json.loads(line)["status"] for line in done.stdout.splitlines()],
                         ["ok", "skipped", "ok"])
        self.cuflame(*LOOP, "-o", "parts/", "--shard", "1/2", "--skip-existing")
        np.testing.assert_array_equal(self.frames("parts"), self.frames("all"))

    def test_frames_can_stop_at_a_noise_level(self):
        done = self.cuflame(*LOOP, "--frames", 1, "--quality", 20000, "--noise", 6, "--json")
        self.assertLess(json.loads(done.stdout)["samples"], 64 * 36 * 5000)

    def test_a_loop_ends_where_it_starts(self):
        self.cuflame(*LOOP, "-o", "out/", "--frames", "0:6", "--no-blur", "--quality", 200)
        frames = self.frames("out")
        apart = [likeness.distances(frames[0], frame)[1] for frame in frames[1:]]
        self.assertLess(apart[-1], min(apart[:-1]) / 5)

    def assert_smooth_joins(self, source, length):
        for join in range(length, 3 * length, length):
            self.cuflame("animate", source, "--loop", "--morph", "--seconds", 3, "--fps", length,
                         "--frames", f"{join - 2}:{join + 2}", "--size", "64x64", "--quality", 300,
                         "--supersample", 1, "-o", f"{join}/")
            frames = self.frames(str(join))
            steps = [likeness.distances(a, b)[1] for a, b in zip(frames, frames[1:])]
            self.assertLess(max(steps[1:3]), 1.2 * max(steps[0], steps[3]), steps)

    def test_symmetry_is_applied_once_across_joins(self):
        self.assert_smooth_joins(INPUTS / "symmetry_keys.flame", 100)

    def test_joins_are_smooth_between_unlike_flames(self):
        first = (ROOT / "flames" / "orrery.flame").read_text()
        second = (ROOT / "flames" / "crown.flame").read_text()
        second = second.replace("<flame ", '<flame version="EMBER-WIN-1.0" ')
        second = second.replace("elliptic=", 'post_curl="1" elliptic=')
        (self.dir / "pair.flame").write_text(first + second)
        self.assert_smooth_joins("pair.flame", 300)

    def test_a_frame_that_does_not_fit_is_made_in_strips(self):
        for blur in ((), ("--no-blur",)):
            self.cuflame(*LARGE, *blur, "-o", "whole/")
            done = self.cuflame(*LARGE, *blur, *SHORT_OF_MEMORY, "-o", "strips/", "--json")
            self.assertGreater(json.loads(done.stdout.splitlines()[0])["strips"], 1)
            np.testing.assert_allclose(self.frames("strips"), self.frames("whole"), atol=1)

    def test_motion_curves_in_a_loop_get_a_warning(self):
        curve = {"enabled": "true", "point_count": 2, "x0": 1, "y0": 2, "x1": 9, "y1": 4}
        (self.dir / "a.flame").write_text(flame(
            version="JWildfire V9.00", **{f"gammaCurve_{key}": curve[key] for key in curve}))
        self.assertIn("motion curves stand",
                      self.cuflame("animate", "a.flame", "--loop", "--frames", 0).stderr)

    def test_what_is_only_kept_is_no_motion(self):
        kept = flame(time=1, guides_enabled="true").replace("</flame>", "<motions/></flame>")
        (self.dir / "one.flame").write_text(kept)
        (self.dir / "two.flame").write_text(kept + flame(time=3))
        self.assertIn("holds still", self.cuflame("animate", "one.flame").stderr)
        self.assertNotRegex(self.cuflame("animate", "two.flame").stderr,
                            "motion curves|between keys")

    def test_motion_between_keys_gets_a_warning(self):
        xform = '<motion motion_function="sin" motion_frequency="1" color="0.1"/></xform>'
        (self.dir / "keys.flame").write_text(
            "".join(flame(time=time).replace("/>", f">{xform}", 1) for time in (0, 2)))
        done = self.cuflame("animate", "keys.flame", "--json")
        self.assertEqual(done.stderr.count("<motion>"), 1)
        self.assertIn("<motion>", json.loads(done.stdout.splitlines()[1])["warnings"][0])
        self.assertNotIn("<motion>", self.cuflame("animate", "keys.flame", "--morph", "--frames",
                                                  0).stderr)

    def test_a_loop_that_does_not_move_gets_one_warning(self):
        (self.dir / "still.flame").write_text(flame().replace("<xform", '<xform animate="0"'))
        (self.dir / "moving.flame").write_text(flame())
        for name, warnings in ("still.flame", 1), ("moving.flame", 0):
            done = self.cuflame("animate", name, "--loop", "--frames", "0:1", "--json")
            self.assertEqual(done.stderr.count("warning: the loop"), warnings, done.stderr)
            self.assertEqual(len(json.loads(done.stdout.splitlines()[1])["warnings"]), warnings)
        done = self.cuflame("animate", "moving.flame", "still.flame", "--loop", "--morph",
                            "--frames", 0)
        self.assertEqual(done.stderr.count("warning"), 1)
        self.assertIn("flame 2 of 2: the loop", done.stderr)

    def test_an_editors_preview_quality_is_raised_with_one_warning(self):
        (self.dir / "a.flame").write_text(flame(quality=1, version="Apophysis 7X"))
        for words, quality, warnings in ((), 200, 1), (("--quality", 2), 2, 0):
            done = self.cuflame("animate", "a.flame", "--loop", "--frames", "0:1", "--json",
                                "--no-blur", "--device", "cpu", *words)
            self.assertEqual(done.stderr.count("preview"), warnings)
            self.assertEqual(json.loads(done.stdout.splitlines()[1])["samples"], 48 * 32 * quality)

    def test_bad_input_is_named_and_nothing_is_made(self):
        classic = ROOT / "flames" / "classic.flame"
        (self.dir / "odd.flame").write_text(classic.read_text().replace("spherical=", "zork="))
        for words, status, cause in (((classic, classic), 1, "--morph"),
                                     ((classic, "--morph"), 1, "two flames"),
                                     ((classic, "odd.flame", "--morph"), 1, "zork"),
                                     (("missing.flame",), 1, "missing.flame"),
                                     ((classic, "--loop", "--frames", "170:190"), 2, "0:179"),
                                     ((classic, "--frames", "3:1"), 2, "A:B"),
                                     ((classic, "--shard", "0/2", "-o", "a.mp4"), 2, "--shard"),
                                     ((classic, "--transparent", "-o", "a.mp4"), 2, ".webm")):
            with self.subTest(cause):
                self.assertIn(cause, self.cuflame("animate", *words, *SMALL, status=status).stderr)
                self.assertEqual(self.names(), ["odd.flame"])
