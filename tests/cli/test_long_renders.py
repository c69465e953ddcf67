"""Saved states, merging, stops on time and noise, and strips, through the program."""
import re
import signal
import subprocess
from pathlib import Path

import numpy as np

import likeness
from small_flames import ENDLESS, RenderTest, flame, json_lines, room_for

PIXELS = 48 * 32
# Dim, so that its error is that of many pixels and not of a few stray points.
GRAINY = flame(rotate=17, scale=20, brightness=0.5, gamma=2)
TIGHT = ("--memory", "128M", "--threads", 2)


def error_between(a, b):
    return float(np.sqrt(((a - b)**2).mean()))


class StateTest(RenderTest):
    def setUp(self):
        super().setUp()
        self.write("a.flame", GRAINY)

    def save(self, state, *options, file="a.flame"):
        result, = self.results(file, "--save-state", state, "-o", "saved.png", *options)
        return result

    def samples_in(self, state):
        return self.results(state, "-o", "again.png")[0]["samples"]


class States(StateTest):
    def test_tone_changes_without_iterating(self):
        first = self.save("s.state", "--seed", 4)
        before = (self.dir / "s.state").read_bytes()
        again, = self.results("s.state")
        self.assertEqual((first["state"], again["output"], again["seed"], again["samples"]),
                         ("s.state", "s.png", 4, first["samples"]))
        self.assert_same(self.pixels("s.png"), self.pixels("saved.png"))
        self.assert_same(self.picture("--gamma", 2, file="s.state"),
                         self.picture("--gamma", 2, "--seed", 4))
        self.assertEqual((self.dir / "s.state").read_bytes(), before)
        self.assertIn("48x32", self.cuflame("check", "s.state").stdout)

    def test_higher_quality_adds_new_samples(self):
        truth = self.picture("--quality", 5000, "--seed", 99)
        self.save("s.state", "--quality", 10)
        rough = error_between(self.pixels("saved.png"), truth)
        for quality in (40, 160):
            self.save("s.state", "--quality", quality, file="s.state")
        self.assertAlmostEqual(self.samples_in("s.state") / PIXELS, 160, delta=3)
        self.assertLess(error_between(self.pixels("again.png"), truth), 0.5 * rough)

    def test_each_flame_gets_its_own_state(self):
        self.write("pack.flame", flame(), flame(rotate=40))
        self.render("pack.flame", "--save-state", "states/")
        self.render("states/pack-0.state", "states/pack-1.state", "--save-state", "states/",
                    "--quality", 40)
        self.assertEqual(self.files("states"), ["pack-0.state", "pack-1.state"])
        self.assertAlmostEqual(self.samples_in("states/pack-1.state") / PIXELS, 40, delta=1)

    def test_what_is_refused(self):
        self.save("s.state")
        self.assertIn("s.state", self.render("s.state", "--scale", 2, status=1).stderr)
        self.assertIn("is an input",
                      self.render("a.flame", "--save-state", "a.flame", status=1).stderr)
        self.assertEqual((self.dir / "a.flame").read_text(), GRAINY)
        self.assertIn(
            "Not a directory",
            self.render("a.flame", *ENDLESS, "--save-state", "a.flame/s", status=1).stderr)
        self.render("a.flame", "--save-state", "-", status=2)
        self.render("a.flame", "--checkpoint", 1, status=2)

    def test_damaged_states_are_refused_by_name(self):
        self.save("s.state")
        whole = (self.dir / "s.state").read_bytes()
        flipped = [
            whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:]
            for at in (0, 40, len(whole) // 2, len(whole) - 9)]
        for damaged in (*flipped, whole[:-1], whole[:30]):
            (self.dir / "bad.state").write_bytes(damaged)
            self.assertIn("bad.state", self.render("bad.state", status=1).stderr)
        self.assertNotIn("bad.png", self.files())

    def test_a_state_never_passes_for_a_flame_file(self):
        self.save("s.state")
        whole = (self.dir / "s.state").read_bytes()
        (self.dir / "bad.bin").write_bytes(b"x" + whole[1:])
        self.assertIn("bad.bin", self.render("bad.bin", status=1).stderr)
        self.assertIn(b"only the flame", self.render("-", input=whole, text=False).stderr)

    def test_full_disk_keeps_the_old_state_and_makes_the_picture(self):
        self.save("s.state", "--scale", 4)
        before = (self.dir / "s.state").read_bytes()
        done = self.render("s.state", "--quality", 40, "--save-state", "s.state", "-o", "-",
                           text=False, preexec_fn=room_for(3000), status=1)
        self.assertIn(b"cannot write s.state", done.stderr)
        self.assertTrue(done.stdout.startswith(b"\x89PNG"))
        self.assertEqual((self.dir / "s.state").read_bytes(), before)
        self.assertEqual(self.files(), ["a.flame", "s.state", "saved.png"])


class Stopped(StateTest):
    def start_long_render(self, *options, **settings):
        return self.start("a.flame", *ENDLESS, "--save-state", "s.state", "--checkpoint", 0.01,
                          "--json", *options, **settings)

    def stop(self, number):
        process = self.start_long_render()
        self.wait_until((self.dir / "s.state").exists)
        process.send_signal(number)
        return process, process.communicate(timeout=120)[0]

    def test_interrupt_saves_the_state_and_the_picture(self):
        process, printed = self.stop(signal.SIGTERM)
        stopped, = json_lines(printed)
        self.assertEqual((process.returncode, stopped["state"]), (130, "s.state"))
        self.assertEqual(self.files(), ["a.flame", "a.partial.png", "s.state"])
        again, = self.results("s.state")
        self.assertEqual(again["samples"], stopped["samples"])
        self.assertIn("--quality 1000000000 would finish it", again["warnings"][0])
        self.assert_same(self.pixels("s.png"), self.pixels("a.partial.png"))

    def test_interrupt_gives_up_a_slow_estimator(self):
        self.write("a.flame", flame(size="1000 1000", scale=480, quality=0.3, supersample=2,
                                    estimator_radius=60, estimator_curve=0.01))
        process = self.start("a.flame", "--save-state", "s.state", "--threads", 1, "--json")
        self.wait_until((self.dir / "s.state").exists)
        process.terminate()
        stopped, = json_lines(process.communicate(timeout=120)[0])
        self.assertEqual((process.returncode, stopped["state"]), (130, "s.state"))
        self.assertIn("lacks density estimation", stopped["warnings"][0])
        self.assertGreater(self.pixels(stopped["partial_output"]).max(), 100)

    def test_checkpoint_opens_after_a_kill(self):
        self.stop(signal.SIGKILL)
        self.assertGreater(self.samples_in("s.state"), 0)
        self.assertLess(abs(self.pixels("again.png") - self.picture("--quality", 500)).mean(), 2)

    def test_skip_existing_carries_a_state_on(self):
        saved = self.save("s.state", "--quality", 50)["samples"]
        words = ("a.flame", "--save-state", "s.state", "--skip-existing")
        self.assertEqual(self.results(*words)[0]["samples"], saved)
        self.assertEqual(self.results(*words)[0]["status"], "skipped")
        self.assertIn("s.state: a state cannot take another",
                      self.render(*words, "--scale", 2, "-o", "other.png", status=1).stderr)
        self.assertEqual(self.samples_in("s.state"), saved)

    def test_a_lost_checkpoint_does_not_end_the_render(self):
        process = self.start_long_render("-o", "/dev/null", preexec_fn=room_for(100))
        self.assertIn("a checkpoint was lost: cannot write s.state", process.stderr.readline())
        process.terminate()
        self.assertEqual(json_lines(process.communicate(timeout=120)[0])[0]["error"], "interrupted")
        self.assertEqual((process.returncode, self.files()), (130, ["a.flame"]))


class Merge(StateTest):
    def test_seeds_add_up(self):
        truth = self.picture("--quality", 5000, "--seed", 99)
        samples = [self.save(f"{seed}.state", "--seed", seed)["samples"] for seed in range(4)]
        self.cuflame("merge", *(f"{seed}.state" for seed in range(4)), "-o", "new/all.state")
        self.assertEqual(self.samples_in("new/all.state"), sum(samples))
        self.assertLess(error_between(self.pixels("again.png"), truth),
                        0.7 * error_between(self.pixels("saved.png"), truth))

    def test_what_is_refused(self):
        self.write("b.flame", flame(rotate=10))
        self.save("1.state")
        self.save("same.state")
        self.save("other.state", "--seed", 2, file="b.flame")
        for second, word in (("same.state", "seed"), ("other.state", "flame"), ("a.flame", "state"),
                             ("gone", "No such")):
            said = self.cuflame("merge", "1.state", second, "-o", "all.state", status=1).stderr
            self.assertIn(second, said)
            self.assertIn(word, said.replace(second, ""))
        self.cuflame("merge", "1.state", status=2)
        self.cuflame("merge", "1.state", "-o", "all.png", status=2)
        self.assertNotIn("all.state", self.files())


class Goals(StateTest):
    def test_time(self):
        result, = self.results("a.flame", *ENDLESS, "--time", 0.2)
        self.assertEqual(result["stopped_by"], "time")
        self.assertAlmostEqual(result["quality"] * PIXELS / result["samples"], 1, delta=0.01)
        self.assertIn(f"quality {result['quality']:g}", self.cuflame("check", "a.png").stdout)

    def test_a_given_quality_is_a_limit(self):
        result, = self.results("a.flame", "--quality", 30, "--time", 1000)
        self.assertEqual(result["stopped_by"], "quality")

    def test_noise_is_the_true_error(self):
        truth = self.picture("--quality", 20000, "--seed", 99)
        for level in (2, 0.7):
            result, = self.results("a.flame", "--noise", level)
            self.assertEqual(result["stopped_by"], "noise")
            self.assertLessEqual(result["noise"], level)
            self.assertAlmostEqual(error_between(self.pixels("a.png"), truth), result["noise"],
                                   delta=0.3 * level)

    def test_auto_frame_finds_a_flame_that_is_off_camera(self):
        self.write("a.flame", flame(center="100 100", scale=500))
        self.assertEqual(
            self.results("a.flame", "--auto-frame", "--size", "120x90")[0]["warnings"], [])
        rows, columns = np.nonzero(self.pixels("a.png").max(axis=2) > 40)
        self.assertTrue(0 < rows.min() and rows.max() < 89 and 0 < columns.min()
                        and columns.max() < 119)
        self.assertGreater(max(np.ptp(rows) / 90, np.ptp(columns) / 120), 0.7)


class Strips(StateTest):
    def setUp(self):
        super().setUp()
        self.write("a.flame",
                   flame(size="1200 1000", scale=480, quality=1, supersample=2, estimator_radius=3))

    def test_strips_match_one_piece(self):
        result = self.save("s.state", *TIGHT)
        self.assertGreater(result["strips"], 1)
        self.assertAlmostEqual(result["samples"] / 1.2e6, 1, delta=0.02)
        for seed in (2, 3):
            self.render("a.flame", "--seed", seed, "-o", f"{seed}.png")
        self.render("s.state")
        whole, again = (likeness.load(self.dir / f"{seed}.png") for seed in (2, 3))
        for name in ("saved.png", "s.png"):
            self.assertLessEqual(
                likeness.score(likeness.load(self.dir / name), whole,
                               likeness.distances(whole, again), "flam3"), 1)

    def test_peak_memory_is_under_the_limit(self):
        process = self.start("a.flame", "a.flame", "-", *TIGHT, "--json", "--quiet",
                             stdin=subprocess.PIPE)
        process.stdin.write(flame(quality=1e9))
        process.stdin.close()
        for _ in range(2):
            self.assertIn('"ok"', process.stdout.readline())
        if re.search("lib[at]san", Path(f"/proc/{process.pid}/maps").read_text()):
            self.skipTest("a sanitizer multiplies the memory")
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
        self.assertLess(int(peak.group(1)), 128 << 10)

    def test_the_limit_counts_the_flames_that_were_read(self):
        alone, = self.results("a.flame", *TIGHT, "--quality", 0.1)
        self.write("pack.flame", (self.dir / "a.flame").read_text(), *[flame()] * 5000)
        words = ("pack.flame", "--index", 0, "--quality", 0.1, "--threads", 2, "--memory")
        self.assertGreater(self.results(*words, "128M")[0]["strips"], alone["strips"])
        self.assertRegex(self.render(*words, "64M", status=1).stderr,
                         r"after the \d+ MiB of --memory that the batch's flames take")

    def test_checkpoints_that_strips_cannot_have_get_a_warning(self):
        self.assertEqual(self.save("s.state", *TIGHT)["warnings"], [])
        warning, = self.save("t.state", *TIGHT, "--checkpoint", 1)["warnings"]
        self.assertIn("no checkpoints", warning)

    def test_interrupt_keeps_the_finished_strips(self):
        process = self.start("a.flame", *TIGHT, "--size", "2400x2000", "--quality", 4,
                             "--background", "white")
        self.wait_until(lambda: any(self.dir.glob(".cuflame-*")))
        process.terminate()
        self.assertEqual((process.wait(120), self.files()), (130, ["a.flame", "a.partial.png"]))
        self.assertEqual(list(self.pixels("a.partial.png")[[0, -1], 0, 0]), [255, 0])

    def test_failures_leave_no_file(self):
        self.assertIn("cannot write a.png",
                      self.render("a.flame", *TIGHT, preexec_fn=room_for(20000), status=1).stderr)
        self.assertIn("one piece", self.render("a.flame", *TIGHT, "--time", 1, status=1).stderr)
        self.assertIn("memory", self.render("a.flame", "--memory", "1M", status=1).stderr)
        self.assertEqual(self.files(), ["a.flame"])
