"""The real window under Xvfb, driven by xdotool. What it shows is held against `cuflame render`."""
import math
import os
import signal
import subprocess
import time
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import numpy as np
from PIL import Image

import likeness
from desktop import Desktop, missing_programs
from support import BUILD, CUFLAME, HAS_VIEWER, ROOT, CliTest

WIDTH, HEIGHT = 480, 272
MIDDLE = (WIDTH // 2, HEIGHT // 2)
BELOW_MESSAGES = 112  # rows
ERROR_COLOR, WARNING_COLOR = (255, 122, 112), (255, 176, 72)
PATIENCE = 180  # seconds, for a machine under heavy load

SWIRL = """
  <xform weight="1" color="0" linear="0.8" swirl="0.2" coefs="0.6 0.3 -0.3 0.6 0.5 0"/>
  <xform weight="1" color="1" linear="0.7" spherical="0.1" coefs="0.6 0 0.1 0.6 -0.5 0.3"/>
  <xform weight="1" color="0.5" sinusoidal="1" coefs="0.5 -0.2 0.2 0.7 0 -0.5"/>"""
GASKET = """
  <xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 0.4"/>
  <xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.4"/>
  <xform weight="1" color="0.5" linear="1" coefs="0.5 0 0 0.5 0 -0.4"/>"""
# Nearly all points spiral into (1, 1), so that there is something to see at any zoom.
WHIRLPOOL = """
  <xform weight="40" color="0" color_speed="0.02" linear="1" coefs="0.7 0.3 -0.3 0.7 0.6 0"/>
  <xform weight="1" color="1" color_speed="1" blur="0.4" coefs="1 0 0 1 0 0"/>"""
PALETTE = "".join(f"ff{i:02x}{255 - i:02x}" for i in range(256))


def flame(xforms=SWIRL, **attributes):
    """Half the window's size, so that a scale of 60 is 120 pixels a unit there."""
    attributes = {"name": "Swirl", "size": f"{WIDTH // 2} {HEIGHT // 2}", "center": "0 0",
                  "scale": 60, "quality": 20, "brightness": 4, "gamma": 2.5, "vibrancy": 1,
                  "estimator_radius": 0, **attributes}
    return "<flame {}>{}\n<palette count='256' format='RGB'>{}</palette></flame>\n".format(
        " ".join(f'{name}="{value}"' for name, value in attributes.items()), xforms, PALETTE)


def opaque(pixels):
    return np.dstack([pixels, np.full(pixels.shape[:2], 255)]).astype(np.float64)


def count_of(pixels, color):
    return int((np.abs(pixels.astype(int) - color).max(axis=2) < 24).sum())


def shows_error(screen):
    """In any font. The palette of these flames passes near that colour, but in few pixels."""
    return count_of(screen[20:50], ERROR_COLOR) > 150


@unittest.skipUnless(HAS_VIEWER, "the viewer was not built: no SDL2")
class WithoutWindow(CliTest):
    def view(self, *words, status=1):
        return self.cuflame("view", *words, status=status, env={
            "DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": ""}).stderr

    def test_no_display_is_named(self):
        self.assertIn("there is no display", self.view())

    def test_bad_input_is_named(self):
        (self.dir / "a.flame").write_text(flame())
        self.assertIn("gone.flame: cannot be", self.view("gone.flame"))
        self.assertIn("no flame has that index or name", self.view("a.flame", "--name", "Dawn"))
        self.assertIn("xform.7.weight", self.view("a.flame", "--set", "xform.7.weight=1"))
        self.assertIn("--window", self.view("a.flame", "--window", "3x3", status=2))


@unittest.skipUnless(HAS_VIEWER, "the viewer was not built: no SDL2")
@unittest.skipIf(missing_programs(), f"needs {' and '.join(missing_programs())}")
class WindowTest(CliTest):
    """The window fills the screen, so that a screenshot is the window."""
    program = (CUFLAME, "view", "--device", "cpu")

    def setUp(self):
        super().setUp()
        self.desktop = Desktop(WIDTH, HEIGHT)
        self.addCleanup(self.desktop.close)
        self.file = self.dir / "pack.flame"

    def start(self, *words, refining=("--stop-at-quality",)):
        with (self.dir / "log").open("w") as log:
            self.viewer = subprocess.Popen(
                [*self.program, "--window", f"{WIDTH}x{HEIGHT}", "--seed", "1",
                 "--no-overlay", *refining, *words], cwd=self.dir, env=self.desktop.env,
                stderr=log)
        self.addCleanup(self.viewer.wait)
        self.addCleanup(self.viewer.kill)

    def open(self, *flames):
        self.file.write_text("".join(flames))
        self.start(self.file.name)
        self.expect(flames[0])
        self.assertFalse(shows_error(self.desktop.screenshot()))

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if self.viewer.poll() is not None or time.monotonic() > deadline:
                Image.fromarray(self.desktop.screenshot()).save(BUILD / f"{self.id()}.png")
                self.fail(f"never saw {what}; the viewer said: {(self.dir / 'log').read_text()}")
            time.sleep(0.03)
        return result

    def until_screen(self, condition, what):
        self.until(lambda: condition(self.desktop.screenshot()), what)

    def expect(self, xml, *words, command="render", size=(WIDTH, HEIGHT), top=0):
        """Waits until the window has, within noise, the picture that the command gives."""
        (self.dir / "expected.flame").write_text(xml)
        renders = []
        for seed in (2, 3):
            self.cuflame(command, "expected.flame", "--device", "cpu", "--seed", seed, "--size",
                         "{}x{}".format(*size), "-o", "expected.png", *words)
            renders.append(likeness.load(self.dir / "expected.png")[top:])
        self.assertGreater(renders[0][..., :3].std(), 5, "the expected picture is featureless")
        floor = likeness.distances(*renders)
        self.until_screen(lambda screen: likeness.score(
            opaque(screen[top:size[1], :size[0]]), renders[0], floor, "flam3") <= 1, xml[:200])

    def expect_change(self, *keys):
        before = self.desktop.screenshot().astype(int)
        self.keys(*keys)
        self.until_screen(lambda screen: np.abs(screen - before).mean() > 2, f"a change on {keys}")

    def expect_error(self):
        self.until_screen(shows_error, "an error")

    def window(self, title):
        return self.until(lambda: self.desktop.xdotool("search", "--name", f"^{title} - cuflame$"),
                          f"the title {title}")

    def keys(self, *keys):
        self.desktop.xdotool("key", *keys)

    def click(self, x, y, button=1, times=1):
        self.desktop.xdotool("mousemove", x, y, "click", "--repeat", times, "--delay", 1, button)

    def drag(self, start, end, button=1):
        self.desktop.xdotool("mousemove", *start, "mousedown", button, "mousemove", *end,
                             "mouseup", button)

    def saved(self, name):
        self.until((self.dir / name).exists, f"the file {name}")
        return self.dir / name

    def until_idle(self):
        threads = Path(f"/proc/{self.viewer.pid}/task")
        calm = []

        def sleeps():
            try:
                states = [(thread / "stat").read_text().split()[2] for thread in threads.iterdir()]
            except OSError:  # a thread of the renderer has just ended
                states = ["R"]
            calm.append(states.count("R") == 0)
            return calm[-10:] == [True] * 10

        self.until(sleeps, "all threads asleep")


class Looking(WindowTest):
    def test_refines_to_the_picture_of_render_and_then_idles(self):
        self.open(flame(supersample=2, estimator_radius=6, background="0 0.1 0.2"))
        self.until_idle()
        self.keys("ctrl+q")
        self.assertEqual(self.viewer.wait(PATIENCE), 0, (self.dir / "log").read_text())

    def test_refines_past_a_rough_quality_and_then_idles(self):
        self.file.write_text(flame(quality=0.5))
        self.start(self.file.name, "--window", "160x160", refining=())
        self.desktop.xdotool("windowmove", self.window("Swirl"), 0, 0)
        self.expect(flame(quality=1000), size=(160, 160))
        self.until_idle()
        self.expect(flame(quality=1000), size=(160, 160))

    def test_an_editors_preview_quality_is_raised_with_a_word(self):
        self.file.write_text(flame(quality=1, version="Apophysis 7X"))
        self.start(self.file.name)
        self.window("Swirl")
        self.keys("ctrl+s")
        self.assertEqual(ElementTree.parse(self.saved("Swirl.flame")).getroot().get("quality"),
                         "200")
        self.assertEqual((self.dir / "log").read_text().count("quality"), 1)

    def test_pan_and_zoom_follow_the_pointer_of_a_turned_camera(self):
        self.open(flame(rotate=90))
        self.drag((100, 100), (160, 130))
        self.expect(flame(rotate=90, center="-0.25 0.5"))
        self.click(MIDDLE[0] + 120, MIDDLE[1], button=4, times=4)
        self.expect(flame(rotate=90, center="-0.25 0", scale=120))
        self.keys("0")
        self.expect(flame(rotate=90))
        self.keys("ctrl+z")
        self.expect(flame(rotate=90, center="-0.25 0", scale=120))

    def test_deep_zoom_goes_into_double_precision(self):
        self.open(flame(WHIRLPOOL, center="1 1", brightness=1))
        self.click(*MIDDLE, button=4, times=4 * 22)
        self.keys("x")  # the flame's own exposure
        self.expect(flame(WHIRLPOOL, center="1 1", brightness=1, scale=60 * 2 ** 22),
                    "--precision", "double")

    def test_a_view_that_few_samples_reach(self):
        thin = flame('<xform weight="1" color="0" blur="1" coefs="1 0 0 1 0 0"/>', scale=100000)
        self.file.write_text(thin)
        self.start(self.file.name, "--sampler", "plain")
        self.expect(thin, "--sampler", "plain")
        self.keys("i")
        self.until_screen(lambda screen: count_of(screen[20:50], WARNING_COLOR) > 150,
                          "a word on the few samples")

    def test_rotate_and_tilt(self):
        self.open(flame())
        self.drag((MIDDLE[0] + 100, MIDDLE[1]), (MIDDLE[0] + 100, MIDDLE[1] + 100), button=3)
        self.expect(flame(rotate=45))
        self.desktop.xdotool("keydown", "ctrl")
        self.drag((100, 200), (100, 200 - HEIGHT // 4))
        self.desktop.xdotool("keyup", "ctrl")
        self.keys("y", "y", "e", "e")
        self.expect(flame(rotate=45, cam_pitch=math.pi / 4, cam_yaw=math.radians(10),
                          cam_perspective=0.1), "--quality", 20)  # it passes for an editor's

    def test_auto_frame_finds_a_flame_that_is_off_camera(self):
        self.file.write_text(flame(center="40 40"))
        self.start(self.file.name)
        self.until_screen(np.any, "a word on the blank picture")
        self.keys("a")
        self.expect(flame(center="40 40"), "--auto-frame")

    def test_tone_quality_and_palette(self):
        self.open(flame())
        self.keys("b", "b", "g", "shift+v", "shift+v")
        toned = {"brightness": 6.25, "gamma": 2.75, "vibrancy": 0.8}
        self.expect(flame(**toned))
        self.expect_change("p")
        self.keys("shift+p", "q", "q")
        self.expect(flame(**toned, quality=80))

    def test_picture_follows_the_size_of_the_window(self):
        self.open(flame())
        self.desktop.xdotool("windowsize", self.window("Swirl"), 240, HEIGHT)
        self.expect(flame(), size=(240, HEIGHT))

    def test_a_machine_without_fonts_is_told_so(self):
        (self.dir / "fonts.conf").write_text(
            f"<fontconfig><dir>{self.dir}/none</dir><cachedir>{self.dir}</cachedir></fontconfig>")
        self.desktop.env["FONTCONFIG_FILE"] = str(self.dir / "fonts.conf")
        self.start()
        self.assertEqual(self.viewer.wait(PATIENCE), 1)
        self.assertIn("the viewer needs a font", (self.dir / "log").read_text())

    def test_overlay_and_help_come_and_go(self):
        self.open(flame())
        for key in "i", "h":
            self.expect_change(key)
            self.keys(key)
            self.expect(flame())


class Browsing(WindowTest):
    def test_without_a_file_the_examples_open(self):
        first = sorted((ROOT / "flames").glob("*.flame"))[0]
        self.start("--quality", "1")
        self.window(ElementTree.parse(first).getroot().get("name"))

    def test_next_and_previous_pass_a_flame_that_cannot_be_rendered(self):
        gasket = flame(GASKET, name="Gasket")
        self.open(flame(), flame(GASKET.replace("linear", "no_such"), name="Odd"), gasket)
        self.keys("Right")
        self.window("Odd")
        self.expect_error()
        self.keys("b", "s", "m", "a", "Right")
        self.expect(gasket)
        self.keys("Right", "Left", "Home")
        self.expect(flame())

    def test_a_click_in_the_grid_opens_that_flame(self):
        gasket = flame(GASKET, name="Gasket", background="0 0 1")
        self.open(flame(), gasket)
        self.keys("Tab", "End")
        self.until_screen(lambda screen: count_of(screen, (0, 0, 255)) > 10000, "its thumbnail")
        self.keys("Home")
        self.until_screen(lambda screen: count_of(screen, (0, 0, 255)) == 0, "it scroll away")
        self.drag((WIDTH - 10, 80), (WIDTH - 10, HEIGHT - 5))
        self.until_screen(lambda screen: count_of(screen[:160], (0, 0, 255)) > 10000, "it again")
        self.click(100, 150)
        self.expect(gasket)

    def test_a_thumbnail_follows_an_edit_and_a_reset(self):
        def shows_thumbnail(screen, blue_pixels):
            return (tuple(screen[-1, 0]) == (15, 15, 19)
                    and count_of(screen, (0, 0, 255)) in blue_pixels)

        wide, close = range(30000, WIDTH * HEIGHT), range(100, 20000)
        disc = '<xform weight="1" color="0" blur="0.3" coefs="1 0 0 1 0 0"/>'
        self.open(flame(disc, background="0 0 1", brightness=100))
        for keys, blue_pixels in ((), wide), (["equal"] * 11, close), (["0"], wide):
            self.keys(*keys, "Tab")
            self.until_screen(lambda screen: shows_thumbnail(screen, blue_pixels), "its thumbnail")
            self.keys("Escape")

    def test_copy_and_paste(self):
        self.open(flame(), flame(GASKET, name="Gasket"))
        self.keys("r", "r", "ctrl+c", "Right")
        self.window("Gasket")
        self.keys("ctrl+v")
        self.expect(flame(rotate=10))

    def test_a_mutation_can_be_picked_saved_and_left(self):
        self.open(flame())
        self.keys("m")
        self.until_screen(lambda screen: screen[62:112, 24:156].max() > 100
                          and tuple(screen[-1, 0]) == (15, 15, 19), "the first mutation")
        self.click(90, 90)
        self.keys("Escape", "ctrl+s")
        child = self.until(lambda: list(self.dir.glob("Swirl*.flame")), "its file")[0].read_text()
        self.expect(child, top=BELOW_MESSAGES)
        child_picture = self.desktop.screenshot()[BELOW_MESSAGES:].astype(int)
        self.keys("BackSpace")
        self.expect(flame())
        parent_picture = self.desktop.screenshot()[BELOW_MESSAGES:]
        self.assertGreater(np.abs(parent_picture - child_picture).mean(), 3)


class Reloading(WindowTest):
    def test_saves_in_place_and_by_renaming_keep_the_view(self):
        self.open(flame())
        self.drag((100, 100), (160, 100))
        self.expect(flame(center="-0.5 0"))
        self.file.write_text(flame(GASKET))
        self.expect(flame(GASKET, center="-0.5 0"))
        (self.dir / "new").write_text(flame(GASKET, name="First") + flame(scale=40))
        os.replace(self.dir / "new", self.file)
        self.expect(flame(scale=40))

    def test_a_broken_save_keeps_the_picture_and_shows_the_error(self):
        self.open(flame())
        for broken in flame(GASKET)[:300], "":
            self.file.write_text(broken)
            self.expect_error()
            self.expect(flame(), top=BELOW_MESSAGES)
            self.file.write_text(flame())
            self.expect(flame())


class Saving(WindowTest):
    def test_picture_and_flame_have_the_new_view_and_replace_nothing(self):
        for name in "Swirl.png", "Swirl.flame":
            (self.dir / name).write_text("precious")
        self.open(flame())
        self.drag((100, 100), (160, 130))
        self.keys("b", "s", "ctrl+s")
        (self.dir / "moved.flame").write_text(flame(center="-0.5 -0.25", brightness=5))
        picture = likeness.load(self.saved("Swirl-2.png"))
        for source in "moved.flame", self.saved("Swirl-2.flame"):
            self.cuflame("render", source, "--device", "cpu", "--seed", 1, "-o", "again.png")
            np.testing.assert_array_equal(picture, likeness.load(self.dir / "again.png"))
        for name in "Swirl.png", "Swirl.flame":
            self.assertEqual((self.dir / name).read_text(), "precious")

    def test_a_dangling_link_is_followed(self):
        (self.dir / "far").mkdir()
        for extension in "png", "flame":
            (self.dir / f"Swirl.{extension}").symlink_to(f"far/away.{extension}")
        self.open(flame())
        self.keys("s", "ctrl+s")
        for extension in "png", "flame":
            self.saved(f"far/away.{extension}")
            self.assertTrue((self.dir / f"Swirl.{extension}").is_symlink())

    def test_a_name_cannot_leave_the_folder_and_quitting_waits_for_the_picture(self):
        self.open(flame(name="../a/b", size=f"{2 * WIDTH} {2 * HEIGHT}"))
        self.keys("s", "ctrl+q")
        self.assertEqual(self.viewer.wait(PATIENCE), 0, (self.dir / "log").read_text())
        self.assertEqual(likeness.load(self.dir / "___a_b.png").shape[:2], (2 * HEIGHT, 2 * WIDTH))

    def test_the_window_answers_during_a_long_save_and_an_interrupt_leaves_no_file(self):
        gasket = flame(GASKET, name="Gasket")
        self.file.write_text(flame(quality=1000000) + gasket)
        self.start(self.file.name)
        self.until_screen(np.any, "a first picture")
        self.keys("s", "Right")
        self.expect(gasket, top=BELOW_MESSAGES)
        self.viewer.send_signal(signal.SIGINT)
        self.assertEqual(self.viewer.wait(PATIENCE), 130)
        self.assertEqual(list(self.dir.glob("*Swirl*")), [])


class FailingGpu(WindowTest):
    """See tests/failing_gpu."""
    program = (BUILD / "tests" / "cuflame-view-failing-gpu",)

    def assert_cpu_takes_over(self, fault, times):
        self.desktop.env["FAULT"] = fault
        self.open(flame(background="0 0 1"))
        self.keys("b", "s")
        self.expect(flame(background="0 0 1", brightness=5), top=BELOW_MESSAGES)
        picture = likeness.load(self.saved("Swirl.png"))
        self.cuflame("render", "Swirl.png", "--device", "cpu", "-o", "again.png")
        np.testing.assert_array_equal(picture, likeness.load(self.dir / "again.png"))
        self.keys("Tab")
        self.until_screen(lambda screen: tuple(screen[-1, 0]) == (15, 15, 19)
                          and count_of(screen, (0, 0, 255)) > 10000, "a thumbnail")
        self.assertEqual((self.dir / "log").read_text().count("using the CPU in place of"), times)

    def test_a_full_card(self):
        """Only the saved picture asks how much is free."""
        self.assert_cpu_takes_over("full", 1)

    def test_a_card_that_fails_at_once(self):
        """The live picture, the saved one and the grid each find out."""
        self.assert_cpu_takes_over("develop 1", 3)

    def test_a_failure_under_an_open_render(self):
        """After a draft and the true render's start."""
        self.desktop.env["FAULT"] = "develop 3"
        self.open(flame())
        self.keys("b", "b", "g")
        self.expect(flame(brightness=6.25, gamma=2.75))
        self.until(lambda: "using the CPU in place of" in (self.dir / "log").read_text(),
                   "a word on the CPU")


class Animating(WindowTest):
    def expect_frame(self, xml, frame, *words):
        self.expect(xml, "--frames", f"{frame}:{frame}", *words, command="animate")

    def test_the_loop_plays_and_steps(self):
        still = flame(temporal_samples=1)
        self.open(still)
        self.keys(*["comma"] * 12)
        self.expect_frame(still, 228, "--loop", "--seconds", 8, "--fps", 30)
        self.expect_change("space")
        self.keys("Escape")
        self.expect(still)

    def test_a_loop_that_does_not_move_gets_a_warning(self):
        self.open(flame(SWIRL.replace("<xform", '<xform animate="0"')))
        self.keys("space")
        self.until_screen(lambda screen: count_of(screen[20:50], WARNING_COLOR) > 150, "a warning")

    def test_keyframes_can_be_scrubbed(self):
        keys = [flame(time=0, temporal_samples=1), flame(GASKET, time=4, temporal_samples=1)]
        self.open(*keys)
        self.keys("k", "i")
        self.drag((70, 166), (180, 166))  # to the middle of the timeline
        self.keys("i")
        self.expect_frame("".join(keys), 2)
