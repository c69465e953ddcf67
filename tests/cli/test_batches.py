"""Many flames in one run."""
import gzip
import os
from pathlib import Path

import numpy as np

from small_flames import RenderTest, flame, json_lines

AWKWARD_NAMES = [
    "../../up", "/etc/root", "..", ".", "", "same", "same", "SAME", "same-05", "-rf", "x" * 300,
    "x" * 301, "é" * 200, 'a"b\\c', "tab\tand\nline", "%s%n", "{index}", "$(touch no)",
    "日本語\u2028🔥"]


class Names(RenderTest):
    def outputs(self, *words):
        return [result["output"] for result in self.results(*words)]

    def test_forms_of_the_output(self):
        self.write("in/pack.flam3", flame("dawn"), flame("dusk"))
        for output, expected in ((None, ["pack-0.png",
                                         "pack-1.png"]), ("x.jpg", ["x-0.jpg", "x-1.jpg"]),
                                 ("new/deep/", ["new/deep/pack-0.png", "new/deep/pack-1.png"
                                                ]), ("in", ["in/pack-0.png", "in/pack-1.png"]),
                                 ("{file}/{name}.png", ["pack/dawn.png", "pack/dusk.png"]),
                                 ("{index}_{index:3}.ppm",
                                  ["0_000.ppm",
                                   "1_001.ppm"]), ("{frame}.png", ["00000.png", "00001.png"])):
            self.assertEqual(self.outputs("in/pack.flam3", *(["-o", output] if output else [])),
                             expected)
            self.assertLessEqual(set(expected), set(self.files()))

    def test_forms_of_padding(self):
        self.render("a.flame", "-o", "out/{index:2}_{index:03}_{frame:04d}.png")
        self.assertEqual(self.files("out"), ["00_000_0000.png"])

    def test_any_name_is_safe_distinct_and_valid_json(self):
        self.write("pack.flame", *map(flame, AWKWARD_NAMES))
        results = self.results("pack.flame", "-o", "x/y/out/{name}.png")
        self.assertEqual([result["name"] for result in results][5:], AWKWARD_NAMES[5:])
        made = self.files("x/y/out")
        self.assertEqual(sorted(result["output"] for result in results),
                         [f"x/y/out/{name}" for name in made])
        self.assertEqual(len({name.lower() for name in made}), len(AWKWARD_NAMES))
        self.assertEqual(len(self.files()), len(AWKWARD_NAMES) + 2)
        self.assertFalse([name for name in made if name[0] in ".-" or "/" in name or "\n" in name])
        self.assertEqual(results[8]["output"], "x/y/out/same-05.png")

    def test_file_name_that_is_not_text(self):
        name = os.fsdecode(b"caf\xe9\x1b[31m.flame")
        self.write(name, flame(weight=0), flame())
        done = self.render(name, "--json", status=1)
        self.assertEqual(json_lines(done.stdout)[1]["file"], "caf\ufffd\x1b[31m.flame")
        self.assertNotIn("\x1b", done.stderr)

    def test_files_of_one_name(self):
        self.write("b/a.flame", flame())
        self.assertEqual(self.outputs("a.flame", "b/a.flame", "a.flame"),
                         ["a-0.png", "a-0-2.png", "a-0-3.png"])


class Batches(RenderTest):
    def test_folders_and_standard_input(self):
        for path in ("in/b.flame", "in/a.FLAM3", "in/deep/c.xml", "in/.hidden/d.flame",
                     "in/notes.txt"):
            self.write(path, flame())
        (self.dir / "in/e.flame.gz").write_bytes(gzip.compress(flame().encode()))
        (self.dir / "in/loop").symlink_to(".")
        self.render("in", "-", "-o", "out/", input=flame())
        self.assertEqual(self.files("out"), ["a.png", "b.png", "c.png", "e.png", "stdin.png"])
        self.assertIn("no flame", self.render("out", status=1).stderr)

    def test_failures_do_not_stop_the_rest(self):
        self.write("pack.flame", flame(), flame("bad", weight=0), flame())
        done = self.render("gone.flame", "pack.flame", "--json", status=1)
        results = json_lines(done.stdout)
        self.assertEqual([r["status"] for r in results], ["failed", "ok", "failed", "ok"])
        self.assertIn("No such file", results[0]["error"])
        self.assertRegex(done.stderr, r'pack.flame: flame 1 "bad": line \d+: .*weight')
        self.assertIn("2 rendered, 0 skipped, 2 failed", done.stderr)
        self.assertEqual(self.files(), ["a.flame", "pack-0.png", "pack-2.png", "pack.flame"])

    def test_skip_existing(self):
        self.write("pack.flame", *[flame()] * 3)
        self.write("pack-0.png", "mine")
        self.write("pack-1.png", "")
        results = self.results("pack.flame", "--skip-existing")
        self.assertEqual([r["status"] for r in results], ["skipped", "ok", "ok"])
        self.assertEqual((self.dir / "pack-0.png").read_text(), "mine")

    def test_shards_add_up_to_the_whole_run(self):
        self.write("pack.flame", *(flame(rotate=10 * i) for i in range(6)))
        self.render("pack.flame", "a.flame", "-o", "whole/{name}.png")
        shares = [
            self.results("pack.flame", "a.flame", "-o", "parts/{name}.png", "--shard", f"{i}/3")
            for i in range(3)]
        self.assertEqual(list(map(len, shares)), [3, 2, 2])
        self.assertEqual(self.files("parts"), self.files("whole"))
        for name in self.files("whole"):
            self.assert_same(self.pixels(f"parts/{name}"), self.pixels(f"whole/{name}"))
        self.assertEqual(self.results("a.flame", "--shard", "4/5"), [])

    def test_contact_sheet(self):
        colors = ["1 0 0", "0 1 0", "0 0 1"]
        self.write("pack.flame", *(flame(size="512 256", quality=1, background=c) for c in colors),
                   flame(weight=0))
        for options in ("", "--skip-existing", "--bits 16"):
            self.render("pack.flame", "-o", "out/", "--contact-sheet", "sheet.png",
                        *options.split(), status=1)
            sheet = self.pixels("sheet.png")
            for color in colors:
                rows, columns = np.nonzero(
                    (sheet == 255 * np.array(color.split(), int)).all(axis=2))
                self.assertEqual((np.ptp(columns) + 1, np.ptp(rows) + 1), (256, 128))
                label = sheet[rows.max() + 1:rows.max() + 16, columns.min():columns.max()]
                self.assertGreater((label.min(axis=2) > 200).sum(), 20)

    def test_contact_sheet_without_a_path(self):
        self.render("a.flame", "--contact-sheet", "-o", "first.png")
        self.assertEqual(self.files(), ["a.flame", "contact-sheet.png", "first.png"])
        (self.dir / "contact-sheet.png").unlink()
        self.render("a.flame", "-o", "first.png", "--contact-sheet")
        self.assertIn("contact-sheet.png", self.files())

    def test_memory_does_not_grow(self):
        for i in range(1000):
            self.write(f"many/{i:04}.flame", flame(quality=1))
        self.write("many/last.flame", flame(quality=1e9))
        process = self.start("many", "-o", "out/", "--json", "--quiet", "--threads", 1,
                             env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=0"})
        resident = []
        for _ in range(1000):
            self.assertIn('"ok"', process.stdout.readline())
            resident.append(
                int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) *
                os.sysconf("SC_PAGESIZE"))
        self.assertLess(min(resident[-100:]) - max(resident[:100]), 1 << 20)
