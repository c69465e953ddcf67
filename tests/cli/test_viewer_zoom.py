"""The real window, far into a flame: its exposure, its overlay and the end of its digits."""
import re
import xml.etree.ElementTree as ElementTree

import numpy as np

import likeness
from test_viewer import (BELOW_MESSAGES, GASKET, MIDDLE, PATIENCE, WARNING_COLOR, WindowTest,
                         count_of, flame)

# A gasket whose corner at (1, 1) gets most points, so that even plain samples fill a close view.
CORNER = """
  <xform weight="12" color="0" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
  <xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
  <xform weight="1" color="0.5" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>"""


def corner(**attributes):
    return flame(CORNER, center="1 1", **attributes)


class Zooming(WindowTest):
    def wheel(self, doublings):
        self.click(*MIDDLE, button=4 if doublings > 0 else 5, times=4 * abs(doublings))

    def save_flame(self):
        self.keys("ctrl+s")
        return self.saved("Swirl.flame").read_text()

    def expect_exposed(self, xml, *words):
        """The window exposes its own samples, so it is only about as bright as the command."""
        (self.dir / "expected.flame").write_text(xml)
        self.cuflame("render", "expected.flame", "--device", "cpu", "--scale", 2, "--auto-expose",
                     "-o", "expected.png", *words)
        expected = blocks(likeness.load(self.dir / "expected.png")[..., :3])
        self.assertGreater(expected.max(), 20)
        self.until_screen(lambda screen: np.abs(blocks(screen) - expected).sum()
                          < 0.1 * expected.sum(), "an exposed picture")

    def test_it_stays_exposed_follows_the_keys_and_is_saved_as_it_shows(self):
        self.open(corner(brightness=10))
        self.wheel(12)
        self.expect_exposed(corner(scale=60 * 2**12))
        self.keys(*["b"] * 6)
        self.wheel(1)
        self.expect_exposed(corner(scale=60 * 2**13), "--brightness", 4 * 1.25**6)
        self.until_idle()
        saved = self.save_flame()
        self.assertLess(float(ElementTree.fromstring(saved).get("density_factor")), 1e-4)
        self.expect(saved, top=BELOW_MESSAGES)
        self.keys("ctrl+q")  # with nothing unsaved, it does not ask
        self.assertEqual(self.viewer.wait(PATIENCE), 0)

    def test_the_wheel_goes_where_no_plain_sample_does_and_so_does_the_grid(self):
        def gasket(scale):
            return flame(GASKET, center="-1 0.8", scale=scale, quality=300)

        self.open(gasket(60))
        self.wheel(30)
        self.expect_exposed(gasket(60 * 2**30))
        self.keys("Tab")
        self.until_screen(lambda screen: tuple(screen[-1, 0]) == (15, 15, 19)
                          and count_of(screen, (255, 0, 255)) + count_of(screen, (200, 0, 200))
                          > 300, "its thumbnail")

    def test_the_way_back_and_the_key_give_the_flames_own_exposure(self):
        self.open(corner())
        self.wheel(8)
        self.expect_exposed(corner(scale=60 * 2**8))
        self.wheel(-8)
        self.expect(corner())
        self.keys("x")
        self.expect_exposed(corner())
        self.keys("x")
        self.expect(corner())
        self.assertNotIn("density_factor", self.save_flame())

    def test_a_zoom_on_the_command_line_is_exposed_and_needs_no_saving(self):
        self.file.write_text(flame(CORNER))
        self.start(self.file.name, "--center", "1,1", "--zoom", "2^12")
        self.expect_exposed(corner(scale=60 * 2**12))
        self.keys("ctrl+q")
        self.assertEqual(self.viewer.wait(PATIENCE), 0)

    def test_the_overlay_shows_the_depth_and_the_limit_where_the_wheel_ends(self):
        def has_card(screen):
            return count_of(screen[156:182, 24:90], (242, 242, 246)) > 40

        self.open(flame(CORNER, center="1.0000000000000002 1"))
        self.expect_change("i")
        self.assertFalse(has_card(self.desktop.screenshot()))
        self.wheel(10)
        self.until_screen(has_card, "the depth")
        self.wheel(50)
        self.until_screen(lambda screen: count_of(screen[20:50], WARNING_COLOR) > 150, "the limit")
        saved = self.save_flame()
        self.assertIn('center="1.0000000000000002 1"', saved)
        self.assertTrue(1e16 < float(re.search(r' scale="(\S+)"', saved)[1]) < 1e17)


def blocks(pixels):
    height, width, _ = pixels.shape
    return pixels.reshape(height // 16, 16, width // 16, 16, 3).mean(axis=(1, 3))
