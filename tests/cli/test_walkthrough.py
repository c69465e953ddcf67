"""The commands of docs/walkthrough.md, in their order and as a shell splits them."""
import re
import shlex
import shutil
import unittest

from PIL import Image

from desktop import Desktop, missing_programs
from small_flames import RenderTest, json_lines
from support import HAS_VIEWER, ROOT

PAGE = (ROOT / "docs/walkthrough.md").read_text()
COMMANDS = [shlex.split(line) for block in re.findall(r"^```sh\n(.*?)^```", PAGE, re.M | re.S)
            for line in block.replace("\\\n", "").splitlines()]
# Added after a command's own options, to make its pictures small and its films short.
QUICK = {"render": ("--scale", 0.1, "--quality", 50),
         "animate": ("--scale", 0.2, "--quality", 50, "--fps", 1)}


class Walkthrough(RenderTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "assets/gallery/gallery.flame", self.dir)

    def follow(self, *commands):
        """Runs those of the page's lines that have one of these commands."""
        for program, command, file, *options in COMMANDS:
            self.assertEqual(program, "cuflame")
            if command not in commands:
                continue
            quick = () if file.endswith(".state") else QUICK.get(command, ())
            if command == "view":
                self.view(file, *options)
            else:
                self.assertNotIn("warning", self.cuflame(command, file, *options, *quick).stderr)

    def view(self, *words):
        desktop = Desktop(640, 360)
        self.addCleanup(desktop.close)
        viewer = self.spawn("view", *words, "--window", "640x360", env=desktop.env)
        self.wait_until(lambda: viewer.poll() is not None
                        or desktop.xdotool("search", "--name", "^Rose - cuflame$"))
        desktop.xdotool("mousemove", 9, 9, "key", "ctrl+q")
        self.assertEqual(viewer.wait(120), 0, viewer.stderr.read())

    def test_no_command_is_left_out_here(self):
        self.assertEqual({words[1] for words in COMMANDS},
                         {"check", "edit", "render", "animate", "view"})

    def test_from_the_pack_to_the_print(self):
        self.follow("check", "edit", "render")
        for name in "pack.jpg", "tries.jpg", "palettes.jpg", "close.jpg", "print.png":
            self.assertGreater(self.pixels(name).std(), 10, name)
        self.assertGreater(self.pixels("brighter.png").mean(), self.pixels("print.png").mean())
        with Image.open(self.dir / "print.png") as picture:
            self.assertEqual((picture.size, round(picture.info["dpi"][0])), ((496, 351), 300))
        printed, = json_lines(self.cuflame("edit", "print.png", "--list", "--json").stdout)
        self.assertEqual((printed["name"], printed["values"]["xform.0.julian_power"]), ("Rose", 5))

    @unittest.skipUnless(shutil.which("ffmpeg"), "ffmpeg is not installed")
    def test_the_films(self):
        self.follow("edit", "animate")
        self.assertIn(b"ftyp", (self.dir / "dive.mp4").read_bytes()[:12])
        with Image.open(self.dir / "loop.gif") as loop:
            self.assertEqual((loop.n_frames, loop.info["loop"]), (4, 0))

    @unittest.skipUnless(HAS_VIEWER, "this build has no viewer")
    @unittest.skipIf(missing_programs(), f"needs {' and '.join(missing_programs())}")
    def test_the_windows(self):
        self.follow("edit", "view")
