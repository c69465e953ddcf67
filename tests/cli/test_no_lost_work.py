"""No slip in a name, second run or signal costs a flame, a state or a picture."""
import os
import signal
import tempfile
import time

from small_flames import ENDLESS, RenderTest, flame, json_lines, room_for

PIXELS = 48 * 32
TIGHT = ("--memory", "100M", "--threads", 2)
LARGE = flame(size="1000 800", scale=380, quality=0.5, supersample=2)


class WorkTest(RenderTest):
    def save(self, state, *options, file="a.flame", **settings):
        result, = self.results(file, "--save-state", state, "-o", "/dev/null", *options, **settings)
        return result

    def quality_in(self, state):
        return round(self.results(state, "-o", "/dev/null")[0]["samples"] / PIXELS)

    def contents(self):
        return {name: (self.dir / name).read_bytes() for name in self.files()}


class Slips(WorkTest):
    def setUp(self):
        super().setUp()
        self.write("b.flame", flame(rotate=30))
        self.write("notes.txt", "mine")
        self.render("b.flame", "--save-state", "b.state")
        (self.dir / "to-flame.png").symlink_to("b.flame")
        (self.dir / "to-state.png").symlink_to("b.state")
        self.before = self.contents()

    def tearDown(self):
        self.assertEqual(self.contents(), self.before)

    def refusal(self, *words):
        """It comes before the work, or it would never come."""
        return self.render("a.flame", *ENDLESS, *words, status=1).stderr

    def test_a_state_replaces_only_a_state(self):
        for path in ("b.flame", "b.png", "notes.txt", "to-flame.png"):
            self.assertIn(f"{path} is not written over", self.refusal("--save-state", path))
        for path in ("b.flame", "notes.txt"):
            self.assertIn("replaces only a state",
                          self.cuflame("merge", "b.state", "-o", path, status=1).stderr)

    def test_a_picture_replaces_neither_a_flame_nor_a_state(self):
        for kind, direct, link in (("flame file", "b.flame", "to-flame.png"),
                                   ("saved state", "b.state", "to-state.png")):
            self.assertIn(kind, self.refusal("-o", direct, "--format", "png"))
            self.assertIn(kind, self.refusal("-o", link))
            self.assertIn(kind, self.refusal("--contact-sheet", link))

    def test_a_picture_and_its_state_need_two_paths(self):
        for state in ("x.png", "./x.png", self.dir / "x.png"):
            self.assertIn("cannot both be", self.refusal("-o", "x.png", "--save-state", state))

    def test_a_contact_sheet_is_checked_first(self):
        self.assertIn("Not a directory", self.refusal("--contact-sheet", "notes.txt/sheet.png"))


class FullerStates(WorkTest):
    def test_a_fuller_state_is_kept_and_no_other(self):
        self.write("s.state", "")
        for quality in (50, 50, 100):
            self.assertEqual(self.save("s.state", "--quality", quality)["warnings"], [])
        self.assertEqual(self.files(), ["a.flame", "s.state"])
        for quality, kept in ((40, "s.kept.state"), (10, "s.kept-2.state")):
            self.assertEqual(self.save("s.state", "--quality", quality)["warnings"],
                             [f"s.state held a fuller state, which is kept as {kept}"])
        self.assertEqual({name: self.quality_in(name) for name in self.files()[1:]},
                         {"s.state": 10, "s.kept-2.state": 40, "s.kept.state": 100})

    def test_the_first_checkpoint_keeps_it(self):
        self.save("s.state", "--quality", 20000, "--threads", 1)
        before = (self.dir / "s.state").read_bytes()
        process = self.start("a.flame", *ENDLESS, "--save-state", "s.state", "--checkpoint", 0.01,
                             "--threads", 1)
        self.assertIn("kept as s.kept.state", process.stderr.readline())
        process.kill()
        self.assertEqual((self.dir / "s.kept.state").read_bytes(), before)

    def test_another_flames_state_and_a_damaged_one_are_kept(self):
        self.write("b.flame", flame("other", rotate=30))
        self.save("s.state", "--quality", 5, file="b.flame")
        self.assertIn("another flame", self.save("s.state")["warnings"][0])
        self.assertEqual(self.quality_in("s.kept.state"), 5)
        os.truncate(self.dir / "s.state", 500)
        self.assertIn("cannot be opened", self.save("s.state")["warnings"][0])

    def test_an_edit_or_another_size_replaces_a_state_that_is_no_fuller(self):
        self.save("s.state")
        self.write("a.flame", flame(rotate=30))
        for options in (), ("--scale", 2):
            self.assertEqual(self.save("s.state", *options)["warnings"], [])
        self.assertEqual(self.files(), ["a.flame", "s.state"])
        self.assertIn("a fuller state", self.save("s.state")["warnings"][0])

    def test_a_failed_save_moves_nothing(self):
        self.save("s.state", "--quality", 100)
        before = self.contents()
        result = self.save("s.state", preexec_fn=room_for(500), status=1)
        self.assertEqual(result["error"], "cannot write s.state: File too large")
        self.assertEqual(self.contents(), before)

    def test_behind_a_link_the_state_moves_and_the_link_stays(self):
        self.save("far/real.state", "--quality", 100)
        (self.dir / "s.state").symlink_to("far/real.state")
        self.save("s.state")
        self.assertEqual([self.quality_in(f"far/{name}") for name in self.files("far")], [100, 20])
        self.assertTrue((self.dir / "s.state").is_symlink())

    def test_merge_keeps_it(self):
        for seed in (1, 2, 3):
            self.save(f"{seed}.state", "--seed", seed)
        for parts in (("1", "2"), ("all", "3")):
            done = self.cuflame("merge", *(f"{part}.state" for part in parts), "-o", "all.state")
            self.assertEqual(done.stderr, "")
        done = self.cuflame("merge", "1.state", "2.state", "-o", "all.state")
        self.assertIn("warning: all.state held a fuller state", done.stderr)
        self.assertEqual([self.quality_in("all.kept.state"), self.quality_in("all.state")],
                         [60, 40])

    def test_strips_keep_it(self):
        self.write("a.flame", LARGE)
        for quality, count in ((0.2, 0), (0.2, 0), (0.1, 1)):
            result = self.save("s.state", *TIGHT, "--quality", quality)
            self.assertGreater(result["strips"], 1)
            self.assertEqual(sum("kept as" in warning for warning in result["warnings"]), count)
        self.assertEqual(self.files(), ["a.flame", "s.kept.state", "s.state"])


class OneOfTwoOutputs(WorkTest):
    def setUp(self):
        super().setUp()
        self.write("a.flame", LARGE)
        self.render("a.flame", "-o", "whole.png")

    def test_a_lost_state_leaves_the_picture(self):
        for memory in (TIGHT, ()):
            done = self.render("a.flame", *memory, "--save-state", "s.state", "-o", "-", text=False,
                               preexec_fn=room_for(5000), status=1)
            self.assertIn(b"cannot write s.state", done.stderr)
            (self.dir / "got.png").write_bytes(done.stdout)
            self.assert_same(self.pixels("got.png"), self.pixels("whole.png"))
            self.assertEqual(self.files(), ["a.flame", "got.png", "whole.png"])

    def test_a_lost_picture_leaves_the_state(self):
        for state, memory in (("strips.state", TIGHT), ("whole.state", ())):
            result, = self.results("a.flame", *memory, "--save-state", state, "-o", "/dev/full",
                                   status=1)
            self.assertIn("No space left", result["error"])
            self.assertEqual((result["state"], "strips" in result), (state, bool(memory)))
            self.assert_same(self.picture(file=state), self.pixels("whole.png"))

    def test_both_losses_are_told(self):
        for memory in (TIGHT, ()):
            done = self.render("a.flame", *memory, "--save-state", "s.state",
                               preexec_fn=room_for(5000), status=1)
            self.assertRegex(done.stderr, "cannot write s.state.*\n.*cannot write a.png")
            self.assertEqual(self.files(), ["a.flame", "whole.png"])


class Links(WorkTest):
    def test_a_link_to_nothing_yet_is_followed(self):
        (self.dir / "out").mkdir()
        names = ("picture.png", "sheet.jpg", "saved.state", "merged.state")
        for name in names:
            (self.dir / "out" / name).symlink_to(f"../hop-{name}")
            (self.dir / f"hop-{name}").symlink_to(self.dir / "far" / name)
        self.render("a.flame", "-o", "out/picture.png", "--contact-sheet", "out/sheet.jpg",
                    "--save-state", "out/saved.state")
        self.cuflame("merge", "out/saved.state", "-o", "out/merged.state")
        self.assertEqual(self.files("far"), sorted(names))
        self.assertTrue(all(path.is_symlink() for path in (self.dir / "out").iterdir()))

    def test_a_stopped_print_is_kept_on_the_disk_that_its_link_leads_to(self):
        if not os.access("/dev/shm", os.W_OK) or (os.stat("/dev/shm").st_dev
                                                  == self.dir.stat().st_dev):
            self.skipTest("there is no second disk")
        self.write("a.flame", flame(size="1000 8000", scale=380, quality=1, supersample=2))
        with tempfile.TemporaryDirectory(dir="/dev/shm") as far:
            (self.dir / "a.png").symlink_to(f"{far}/print.png")
            process = self.start("a.flame", *TIGHT)
            self.wait_until(lambda: os.listdir(far))
            process.terminate()
            self.assertEqual(process.wait(120), 130)
            self.assertEqual(os.listdir(far), ["print.partial.png"])

    def test_a_ring_of_links_is_an_error(self):
        (self.dir / "a.png").symlink_to("a.png")
        self.assertIn("symbolic links", self.render("a.flame", status=1).stderr)


class HiddenFiles(WorkTest):
    def hidden_files(self):
        return list(self.dir.glob(".cuflame-*"))

    def test_a_signal_to_merge_leaves_none(self):
        self.write("a.flame", flame(size="2000 2000", scale=900, quality=0.01))
        self.save("1.state")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            self.signal_during_write(number)
            self.assertEqual(self.files(), ["1.state", "a.flame"])

    def signal_during_write(self, number):
        """The write is short, so the program is held to look at it, and may get away first."""
        for _ in range(100):
            process = self.spawn("merge", "1.state", "-o", "all.state")
            while process.poll() is None and not self.hidden_files():
                pass
            process.send_signal(signal.SIGSTOP)
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)
            process.wait(120)
            if not (self.dir / "all.state").exists():
                return self.assertEqual(process.returncode, 130)
            (self.dir / "all.state").unlink()
        self.fail("merge was never caught writing")

    def test_a_second_ctrl_c_ends_a_print_that_is_stuck_and_leaves_none(self):
        self.write("a.flame", LARGE)
        process = self.start("a.flame", *TIGHT, "--save-state", "s.state", "--format", "ppm", "-o",
                             "-", text=False)
        process.stdout.read(100)  # and no more, so that the first strip waits in the pipe
        self.assertTrue(self.hidden_files())
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            time.sleep(0.05)
        self.assertEqual((process.returncode, self.files()), (130, ["a.flame"]))


class StalledPipes(WorkTest):
    def test_sigterm_ends_the_wait_for_a_reader(self):
        self.write("a.flame", LARGE)
        stalled = [self.start("a.flame", *options, "--format", "ppm", "-o", "-", text=False)
                   for options in (TIGHT, ("--save-state", "s.state"))]
        for process in stalled:
            process.stdout.read(100)
            process.terminate()
        self.assertEqual([process.wait(120) for process in stalled], [130, 130])
        self.assertEqual(self.files(), ["a.flame", "s.state"])


class Reports(WorkTest):
    def test_a_dispatch_that_was_not_used_is_a_warning(self):
        done = self.render("a.flame", "a.flame", "--dispatch", "jit", "--json")
        for result in json_lines(done.stdout):
            self.assertEqual(result["dispatch"], "pointer")
            self.assertEqual(result["warnings"],
                             ["--dispatch jit has no effect on cpu, which used pointer"])
        self.assertEqual(done.stderr.count("--dispatch jit"), 1)
        self.assertEqual(self.results("a.flame", "--dispatch", "pointer")[0]["warnings"], [])
