"""flam3 draws the flames that cuflame writes as cuflame draws them."""
import os
import shutil
import subprocess
import unittest

from PIL import Image

import likeness
from support import CliTest

SOURCE = """<flame size="64 64" scale="27" quality="200" brightness="3" gamma="3" {}>
<xform weight="1" color="0" color_speed="0.1" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5"/>
<xform weight="1" color="0.4" color_speed="0.9" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" color="1" symmetry="0.4" linear="1" coefs="0.5 0.1 0 0.5 0 -0.5"/>
<finalxform color="0.7" color_speed="0.2" linear="1" coefs="1 0 0 1 0 0"/>
{}</flame>"""


def ramp(count):
    return "".join(f'<color index="{i}" rgb="{255 * i / count} 90 {255 - 255 * i / count}"/>'
                   for i in range(count))


@unittest.skipUnless(shutil.which("flam3-render"), "flam3-render is not installed")
class Flam3Test(CliTest):
    def render(self, seed):
        self.cuflame("render", "a.flame", "--seed", seed, "-o", f"{seed}.png")
        return self.dir / f"{seed}.png"

    def test_colours_are_kept_whatever_the_palettes_length(self):
        for version, count in (("", 256), ('version="EMBER"', 40), ('version="EMBER"', 1024)):
            with self.subTest(count):
                (self.dir / "a.flame").write_text(SOURCE.format(version, ramp(count)))
                first, second = self.render(1), self.render(2)
                with Image.open(first) as picture:
                    written = picture.text["flam3_genome"]
                subprocess.run(["flam3-render"], input=written, text=True, cwd=self.dir, check=True,
                               capture_output=True,
                               env={**os.environ, "out": "flam3.png", "nthreads": "1",
                                    "isaac_seed": "a", "transparency": "0"})
                ours = likeness.load(first)
                floor = likeness.distances(ours, likeness.load(second))
                theirs = likeness.load(self.dir / "flam3.png")
                self.assertLess(likeness.score(theirs, ours, floor, "fractorium"), 1)
