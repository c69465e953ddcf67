"""Flames that render in a few milliseconds, and a test case that writes them."""
import fcntl
import json
import resource
import sys
import termios
import time
from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image

from support import CliTest

PALETTE = "".join(f"{255 - i:02X}{60 + i // 2:02X}{i:02X}" for i in range(256))
ENDLESS = ("--quality", "1e9")
USUAL = {"size": "48 32", "center": "0 0", "scale": 14, "quality": 20, "supersample": 1,
         "filter": 0.5, "brightness": 4, "gamma": 4, "background": "0 0 0", "estimator_radius": 0}


def flame(name="tri", variation="linear", weight=1, **changes):
    """A Sierpinski triangle."""
    attributes = {"name": name, **USUAL, **changes}
    head = " ".join(f"{key}={quoteattr(str(value))}" for key, value in attributes.items())
    xforms = "".join(
        f'<xform weight="{weight}" color="{i / 2}" {variation}="1" coefs="0.5 0 0 0.5 {shift}"/>\n'
        for i, shift in enumerate(("-0.5 0.5", "0.5 0.5", "0 -0.5")))
    palette = f'<palette count="256" format="RGB">{PALETTE}</palette>'
    return f"<flame {head}>\n{xforms}{palette}\n</flame>\n"


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def room_for(size):
    """Makes writing fail part of the way through a file, as a full disk does."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def wait_until_full(pipe):
    """Until what waits in the pipe has stopped growing."""
    sizes = [0]
    while not sizes[-1] or sizes[-1] != sizes[-2]:
        time.sleep(0.3)
        sizes.append(int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder))


class RenderTest(CliTest):
    """Starts with `a.flame` in its folder."""
    def setUp(self):
        super().setUp()
        self.write("a.flame", flame())

    def write(self, path, *flames):
        (self.dir / path).parent.mkdir(parents=True, exist_ok=True)
        (self.dir / path).write_text("".join(flames), encoding="utf-8")

    def render(self, *words, **options):
        return self.cuflame("render", "--device", "cpu", *words, **options)

    def results(self, *words, **options):
        return json_lines(self.render(*words, "--json", **options).stdout)

    def start(self, *words, **options):
        """A render that is left running."""
        return self.spawn("render", "--device", "cpu", *words, **options)

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.01)

    def pixels(self, path):
        with Image.open(self.dir / path) as image:
            return np.asarray(image).astype(int)

    def picture(self, *options, file="a.flame"):
        self.render(file, "-o", "picture.png", *options)
        return self.pixels("picture.png")

    def files(self, folder="."):
        top = self.dir / folder
        return sorted(str(path.relative_to(top)) for path in top.rglob("*") if path.is_file())

    def assert_same(self, a, b):
        self.assertTrue(np.array_equal(a, b), "the pixels differ")
