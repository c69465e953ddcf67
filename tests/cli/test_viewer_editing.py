"""The editor in the real window, under Xvfb. Places are those of its smallest layout."""
import xml.etree.ElementTree as ElementTree

import numpy as np

import likeness
from desktop import Desktop, find_first_xform
from test_viewer import ERROR_COLOR, GASKET, WARNING_COLOR, WindowTest, count_of, flame, opaque

SIZE = (1160, 560)
STAGE = np.s_[42:494, :812]
STAGE_SIZE = (812, 452)
UNIT = 199.4  # pixels: a flame of 240 by 136 at the scale 60, fitted to the stage
PALETTE_TAB, FIRST_PALETTE = (916, 21), (1020, 318)
WEIGHT, SECOND_IN_LIST, DELETE, ALONE = (900, 200), (980, 90), (986, 168), (1120, 168)
FIRST_VARIATION = (980, 358)


class EditorTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.desktop = Desktop(*SIZE)
        self.addCleanup(self.desktop.close)

    def edit(self, xml, *words):
        self.file.write_text(xml)
        self.start(self.file.name, "--edit", "--window", "{}x{}".format(*SIZE), *words)
        self.until_stage_shows(self.file)

    def until_stage_shows(self, path, *words):
        renders = []
        for seed in (2, 3):
            self.cuflame("render", path, "--device", "cpu", "--seed", seed, "-o", "expected.png",
                         "--size", "{}x{}".format(*STAGE_SIZE), *words)
            renders.append(likeness.load(self.dir / "expected.png"))
        self.assertGreater(renders[0][..., :3].std(), 5, "the expected picture is featureless")
        floor = likeness.distances(*renders)
        self.until_screen(lambda screen: likeness.score(
            opaque(screen[STAGE]), renders[0], floor, "flam3") <= 1, f"the picture of {path}")

    def type(self, text, *then):
        """Once a field has the keys, which its bright rim shows: a tab's line is shorter."""
        self.until_screen(lambda screen: np.count_nonzero(
            (screen == WARNING_COLOR).all(axis=2).sum(axis=1) > 130) >= 2, "a field")
        self.desktop.xdotool("type", "--", text)
        self.keys(*then or ["Return"])

    def saves(self):
        return (self.dir / "log").read_text().count("saved ")

    def save(self, name="Swirl.flame"):
        before = self.saves()
        self.keys("ctrl+s")
        if before == 0:
            self.type(name)
        self.until(lambda: self.saves() > before, "a save")
        return ElementTree.parse(self.dir / name).getroot()

    def assert_numbers(self, text, expected):
        np.testing.assert_allclose([float(word) for word in text.split()], expected, atol=0.007)


class Editing(EditorTest):
    def test_drag_add_type_undo_redo_and_save(self):
        self.edit(flame(GASKET))
        self.keys("i")
        x, y = self.until(lambda: find_first_xform(self.desktop.screenshot()[:494, :812]),
                          "a triangle")
        self.drag((x, y), (x + 35, y - 52))
        self.keys("i", "ctrl+f")
        self.type("swir", "shift+Return")
        self.click(*WEIGHT)
        self.type("2,5")
        first = self.save().find("xform")
        self.assert_numbers(first.get("coefs"), [0.5, 0, 0, 0.5, -0.5 + 35 / UNIT, 0.4 - 52 / UNIT])
        self.assertEqual([first.get(name) for name in ("weight", "linear", "swirl")],
                         ["2.5", "1", "1"])

        self.keys("ctrl+z", "ctrl+z", "ctrl+z")
        self.until_stage_shows(self.file)
        self.keys("ctrl+y", "ctrl+shift+z")
        first = self.save().find("xform")
        self.assertEqual([first.get("weight"), first.get("swirl")], ["1", "1"])
        self.until_stage_shows("Swirl.flame")
        self.assertEqual(self.file.read_text(), flame(GASKET))
        self.assertEqual(list(self.dir.glob("Swirl-*")), [])

    def test_a_slider_is_one_step_and_a_wrong_value_none(self):
        self.edit(flame(GASKET))
        self.desktop.xdotool("mousemove", *FIRST_VARIATION, "mousedown", 1, "mousemove_relative",
                             "--", -8, 0, "sleep", 0.7, "mousemove_relative", "--", -8, 0,
                             "mouseup", 1)
        self.click(*WEIGHT)
        self.type("heavy")
        self.assertEqual(self.save().find("xform").get("linear"), "0.8")
        self.keys("ctrl+z")
        self.assertEqual(self.save().find("xform").get("linear"), "1")

    def test_xforms_are_copied_deleted_and_shown_alone(self):
        self.edit(flame(GASKET))
        self.click(*SECOND_IN_LIST)
        self.click(*ALONE)
        self.until_stage_shows(self.file, "--set", "xform.0.opacity=0",
                               "--set", "xform.2.opacity=0")
        self.keys("ctrl+d", "Down")
        self.click(*DELETE)
        xforms = self.save().findall("xform")
        self.assertEqual([xform.get("color") for xform in xforms], ["1", "0.5", "1"])
        self.assertEqual({xform.get("opacity") for xform in xforms}, {None})

    def test_a_palette_is_chosen_and_its_strip_rotated(self):
        self.edit(flame(GASKET))
        self.click(*PALETTE_TAB)
        self.click(*FIRST_PALETTE)
        self.drag((100, 518), (295, 518))
        self.until_stage_shows(self.file, "--palette", "ember", "--set", "palette.rotate=0.25")

    def test_a_flame_that_diverges_is_said_to(self):
        def warns(screen):
            return count_of(screen[535:, :300], ERROR_COLOR) > 100

        self.edit(flame(GASKET))
        self.assertFalse(warns(self.desktop.screenshot()))
        self.click(*FIRST_VARIATION)
        self.type("40")
        self.until_screen(warns, "the warning")
        self.keys("ctrl+z")
        self.until_screen(lambda screen: not warns(screen), "its end")

    def test_save_as_asks_before_it_replaces_a_flame_and_spares_a_pack(self):
        others = {"one.flame": flame(), "two.flame": flame() + flame()}
        for name, xml in others.items():
            (self.dir / name).write_text(xml)
        self.edit(flame(GASKET))
        self.keys("ctrl+shift+s")
        self.type("two", "Return", "Return", "ctrl+a")
        self.type("one", "Return", "Escape", "ctrl+shift+s")
        self.type("new/Dusk")
        self.saved("new/Dusk.flame")
        self.assertEqual({name: (self.dir / name).read_text() for name in others}, others)
        self.until(self.saves, "a save")
        self.keys("ctrl+shift+s")
        self.type("one", "Return", "Return")
        self.until(lambda: self.saves() == 2, "another")
        self.keys("b")
        self.assertEqual(self.save("one.flame").get("brightness"), "5")

    def test_a_flame_goes_back_into_its_own_file_and_can_still_be_undone(self):
        self.edit(flame(GASKET))
        self.keys("b", "ctrl+s", "Return", "Return")
        self.until(self.saves, "a save")
        self.assertEqual(ElementTree.parse(self.file).getroot().get("brightness"), "5")
        self.until_idle()
        self.keys("ctrl+z")
        self.assertEqual(self.save(self.file.name).get("brightness"), "4")

    def test_keys_make_a_blank_a_random_and_a_crossed_flame(self):
        self.edit(flame(GASKET))
        titles = ["Swirl - cuflame"]
        window = self.window("Swirl")
        for key in "n", "c", "ctrl+n":
            self.keys(key)
            self.until(lambda: self.desktop.xdotool("getwindowname", window) not in titles, key)
            titles.append(self.desktop.xdotool("getwindowname", window))
        self.assertEqual(len(self.save().findall("xform")), 1)
