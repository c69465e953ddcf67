"""No way of ending the window loses a flame that was changed or bred in it."""
import signal
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from test_viewer import GASKET, MIDDLE, PATIENCE, WindowTest, flame

PANEL_COLOR = (22, 22, 28)


def flames_in(path):
    """The name and the rotation of each. A recovery file may go at any moment."""
    try:
        return [(found.get("name"), float(found.get("rotate", 0)))
                for found in ElementTree.parse(path).iter("flame")]
    except FileNotFoundError:
        return []


def asks(screen):
    row = screen[MIDDLE[1] - 98, MIDDLE[0] - 140:MIDDLE[0] + 140].astype(int)
    return abs(row - PANEL_COLOR).max() < 8


class UnsavedTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.folder = Path(self.desktop.env["XDG_STATE_HOME"]) / "cuflame" / "recovery"
        self.file.write_text(flame() + flame(GASKET, name="Gasket"))

    def begin(self, *words, name="Swirl"):
        self.start(self.file.name, "--name", name, "--threads", "1", *words)
        window = self.window(name)
        self.desktop.xdotool("windowfocus", "--sync", window)
        return int(window)

    def kept(self):
        return [flames_in(path) for path in sorted(self.folder.glob("*.flame"))]

    def until_kept(self, *files):
        self.until(lambda: self.kept() == list(files), f"recovery files with {files}")

    def turn(self, *words):
        """Starts a window, and changes its flame."""
        window = self.begin(*words)
        self.keys("r")
        self.until_kept([("Swirl", 5)])
        return window

    def ends(self, status=0):
        """Returns what it said."""
        self.assertEqual(self.viewer.wait(PATIENCE), status, (self.dir / "log").read_text())
        return (self.dir / "log").read_text()

    def ask(self):
        self.keys("ctrl+q")
        self.until_screen(asks, "the question")


class Asking(UnsavedTest):
    def test_going_back_and_then_saving_all(self):
        self.turn()
        self.ask()
        self.keys("r", "Escape", "Right", "r", "r")
        self.until_kept([("Swirl", 5), ("Gasket", 10)])
        self.ask()
        self.keys("Return")
        self.assertIn("saved Swirl.flame", self.ends())
        self.assertEqual(flames_in(self.dir / "Swirl.flame"), [("Swirl", 5), ("Gasket", 10)])
        self.assertEqual(self.kept(), [])

    def test_the_close_button_asks_and_a_second_click_keeps_the_file(self):
        window = self.turn()
        self.desktop.ask_to_close(window)
        self.until_screen(asks, "the question")
        self.desktop.ask_to_close(window)
        self.assertIn(f"kept in {self.folder}", self.ends())
        self.assertEqual(self.kept(), [[("Swirl", 5)]])

    def test_a_click_on_discard_leaves_nothing(self):
        self.turn()
        self.ask()
        self.click(MIDDLE[0], MIDDLE[1] + 39)
        self.ends()
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_save_that_fails_keeps_the_window(self):
        self.turn("-o", "pack.flame/")
        self.ask()
        self.keys("Return")
        self.expect_error()
        self.assertEqual(self.kept(), [[("Swirl", 5)]])

    def test_what_is_saved_or_undone_needs_no_question(self):
        self.begin()
        for rotation, keys in (5, "shift+r"), (5, "ctrl+z"), (5, "ctrl+s"), (10, "s"):
            self.keys("r")
            self.until_kept([("Swirl", rotation)])
            self.keys(keys)
            self.until_kept()
        self.keys("ctrl+q")
        self.ends()


class Recovering(UnsavedTest):
    def test_a_signal_keeps_the_very_last_change(self):
        for number in signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
            self.turn()
            self.keys("r", "Right")
            self.window("Gasket")
            self.viewer.send_signal(number)
            self.assertIn(f"kept in {self.folder}", self.ends(130))
            self.assertEqual(self.kept(), [[("Swirl", 10)]])
            next(self.folder.iterdir()).unlink()

    def test_after_a_crash_the_next_window_brings_a_bred_flame_back(self):
        self.begin()
        self.keys("m")
        self.until(lambda: self.keys("Home", "Return") or self.kept(), "a mutation in the file")
        self.viewer.kill()
        self.ends(-signal.SIGKILL)
        [left], bred = self.folder.glob("*.flame"), self.kept()
        self.assertEqual(self.folder.stat().st_mode & 0o777, 0o700)

        self.start(self.file.name, "--threads", "1")
        self.until(lambda: f"Ctrl+R brings them back from {left}" in (self.dir / "log").read_text(),
                   "the offer")
        xml = left.read_text()
        self.keys("ctrl+r")
        self.until(lambda: not left.exists(), "the old file go")
        self.assertEqual(self.kept(), bred)
        self.ask()
        self.keys("Return")
        self.ends()
        self.assertEqual([path.read_text() for path in self.dir.glob("Swirl*")], [xml])

    def test_two_windows_leave_each_other_alone(self):
        self.turn()
        self.begin(name="Gasket")
        self.keys("ctrl+r", "r", "r")
        self.until(lambda: sorted(self.kept()) == [[("Gasket", 10)], [("Swirl", 5)]], "two files")
        self.ask()
        self.keys("d")
        self.assertNotIn("Ctrl+R", self.ends())
        self.assertEqual(self.kept(), [[("Swirl", 5)]])

    def test_without_xdg_state_home_it_is_in_the_home_folder(self):
        self.desktop.env.update(XDG_STATE_HOME="not/absolute", HOME=str(self.dir))
        self.folder = self.dir / ".local" / "state" / "cuflame" / "recovery"
        self.turn()

    def test_without_a_recovery_file_a_signal_saves_beside_the_pictures(self):
        self.desktop.env["XDG_STATE_HOME"] = str(self.file)
        self.begin()
        self.keys("r")
        self.until(lambda: "no recovery file" in (self.dir / "log").read_text(), "the error")
        self.viewer.terminate()
        self.ends(130)
        self.assertEqual(flames_in(self.dir / "Swirl.flame"), [("Swirl", 5)])

    def test_a_changed_flame_outlasts_its_place_in_the_file(self):
        self.turn()
        self.file.write_text(flame(GASKET, name="Gasket"))
        self.window("Gasket")
        self.keys("End")
        self.window("Swirl")
        self.viewer.terminate()
        self.ends(130)
        self.assertEqual(self.kept(), [[("Swirl", 5)]])
