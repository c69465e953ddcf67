"""Help, mistakes in usage, and the commands that only list things."""
import os
import re
import shutil
import subprocess

from small_flames import RenderTest, flame, json_lines
from support import CUFLAME, ROOT


class Usage(RenderTest):
    def test_overview_lists_the_commands(self):
        for command in ("render", "check", "devices", "variations", "view"):
            self.assertRegex(self.cuflame("--help").stdout, rf"\n  {command} ")
        self.assertRegex(self.cuflame("--help").stdout, r"Commands:\n  render .*\n  view ")
        self.assertIn("Usage", self.cuflame(status=2).stderr)
        self.assertRegex(self.cuflame("--version").stdout, r"^cuflame \d+\.\d+\.\d+\n$")

    def test_help_fits_a_terminal_and_the_manual_has_its_options(self):
        manual = (ROOT / "docs" / "commands.md").read_text()
        for command in ("render", "edit", "palettes", "check", "merge", "devices", "variations",
                        "bench"):
            text = self.cuflame(command, "--help").stdout
            self.assertEqual(text, self.cuflame("help", command).stdout)
            self.assertLessEqual(max(map(len, text.splitlines())), 80, command)
            for option in re.findall(r"^  (?:-., )?(--[a-z-]+)", text, re.MULTILINE):
                self.assertIn(f"`{option}", manual)

    def test_misspellings_get_a_suggestion(self):
        for typed, meant in (("--qualty", "--quality"), ("--sede=3", "--seed"), ("--super",
                                                                                 "--supersample"),
                             ("--skip_existing", "--skip-existing"), ("-json", "--json")):
            self.assertIn(f"did you mean '{meant}'",
                          self.render("a.flame", typed, "2", status=2).stderr)
        self.assertIn("did you mean 'render'", self.cuflame("rendr", status=2).stderr)
        self.assertIn("cuflame render a.flame", self.cuflame("a.flame", status=2).stderr)
        self.assertNotIn("did you mean", self.render("--xylophone", status=2).stderr)

    def test_wrong_values_name_the_option(self):
        for words in ("--quality nan", "--quality -1", "--quality 5x", "--size 0x10",
                      "--size 10y", "--size x", "--size 3k", "--time 2x", "--time 30m1h",
                      "--size 1x2x3", "--seed -1", "--seed 18446744073709551616", "--bits 12",
                      "--device gpu", "--device cuda:", "--shard 2/2", "--shard 1", "--threads 1.5",
                      "--background 2,0,0", "--fit fill", "--gamma 0", "--index -1", "--scale",
                      "--json=1", "--transparent -o a.jpg", "--bits 16 -o a.jpg", "--json -o -",
                      "--memory lots", "--memory 2X", "--time 0", "--contact-sheet sheet.txt"):
            with self.subTest(words):
                done = self.render("a.flame", *words.split(), status=2)
                self.assertIn(re.match("[a-z-]+", words).group(), done.stderr)
        self.assertIn("{nmae}", self.render("a.flame", "-o", "{nmae}.png", status=2).stderr)
        self.assertIn(".png", self.render("a.flame", "-o", "a.tiff", status=2).stderr)
        self.render(status=2)
        self.assertEqual(self.files(), ["a.flame"])

    def test_options_go_anywhere_and_the_last_wins(self):
        self.write("-b.flame", flame())
        results = json_lines(
            self.render("--seed=1", "a.flame", "--json", "-qoout/", "--seed", 2, "--", "-b.flame",
                        env={"POSIXLY_CORRECT": "1"}).stdout)
        self.assertEqual([(r["output"], r["seed"]) for r in results], [("out/a.png", 2),
                                                                       ("out/_b.png", 2)])

    def test_every_command_can_be_quiet(self):
        for words in (("devices", "--quiet"), ("variations", "-q"), ("analyze", "a.flame", "-q")):
            self.assertTrue(self.cuflame(*words).stdout)

    def test_an_interrupt_while_reading_has_the_same_status(self):
        os.mkfifo(self.dir / "slow.flame")
        process = self.start("slow.flame")
        with (self.dir / "slow.flame").open("w"):  # which waits for its reader
            process.terminate()
            self.assertEqual(process.wait(120), 130)


class Lists(RenderTest):
    def test_devices(self):
        self.assertRegex(self.cuflame("devices").stdout, "^cpu ")
        self.assertEqual(json_lines(self.cuflame("devices", "--json").stdout)[0]["device"], "cpu")
        without = self.cuflame("devices", env={"CUDA_VISIBLE_DEVICES": ""}).stdout
        self.assertIn("No GPU: ", without)
        self.assertNotIn("GPU: no GPU", without)

    def test_variations(self):
        table = {
            row["name"]: row
            for row in json_lines(self.cuflame("variations", "--json").stdout)}
        self.assertEqual(len(table), len(self.cuflame("variations").stdout.splitlines()))
        self.assertEqual(table["linear"]["parameters"], [])
        self.assertEqual([p["name"] for p in table["julian"]["parameters"]],
                         ["julian_power", "julian_dist"])
        self.assertRegex(
            self.cuflame("variations", "JULIAN").stdout, r"^julian +flam3 +julian_power=.*\n$")
        self.assertIn("'spherical'", self.cuflame("variations", "sperical", status=1).stderr)

    def test_view_starts_the_program_beside_it(self):
        program = shutil.copy(CUFLAME, self.dir)
        done = subprocess.run([program, "view"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("cuflame-view is missing", done.stderr)
        self.write("cuflame-view", "#!/bin/sh\nprintf '<%s>' \"$@\"\n")
        (self.dir / "cuflame-view").chmod(0o755)
        self.assertEqual(subprocess.check_output([program, "view", "a b", "--seed"], text=True),
                         "<a b><--seed>")


class Check(RenderTest):
    def test_good_file(self):
        self.assertRegex(
            self.cuflame("check", "a.flame").stdout, 'a.flame: flame 0 "tri": ok, flam3, 48x32')
        self.assertEqual(self.cuflame("check", "a.flame", "--quiet").stdout, "")
        self.assertEqual(self.files(), ["a.flame"])

    def test_it_says_what_a_zoom_costs(self):
        self.write("zoomed.flame", flame(zoom=10))
        self.assertIn("zoom 10: 1048576 times the samples",
                      self.cuflame("check", "zoomed.flame").stdout)
        row, = json_lines(self.cuflame("check", "zoomed.flame", "--json").stdout)
        self.assertEqual((row["zoom"], row["samples"]), (10, 48 * 32 * 20 << 20))

    def test_a_damaged_state_does_not_pass(self):
        self.render("a.flame", "--save-state", "a.state")
        self.cuflame("check", "a.state")
        damaged = bytearray((self.dir / "a.state").read_bytes())
        damaged[-300] ^= 0x55
        (self.dir / "b.state").write_bytes(damaged)
        self.assertIn("damaged", self.cuflame("check", "b.state", status=1).stdout)

    def test_each_failure_is_named(self):
        self.write("pack.flame", flame(), flame("odd", variation="no_such"))
        good, odd, missing = json_lines(
            self.cuflame("check", "pack.flame", "gone", "--json", status=1).stdout)
        self.assertEqual((good["status"], good["dialect"], good["width"], good["height"]),
                         ("ok", "flam3", 48, 32))
        self.assertEqual((odd["status"], odd["index"], odd["name"]), ("failed", 1, "odd"))
        self.assertIn("no_such", odd["error"])
        self.assertEqual((missing["status"], missing["index"]), ("failed", None))
        self.assertIn("no_such", self.cuflame("check", "pack.flame", status=1).stdout)
        self.assertIn("warning", self.cuflame("check", "pack.flame", "--ignore-unknown").stdout)

    def test_a_failure_reaches_each_stream_once(self):
        self.assertEqual(self.cuflame("check", "gone", status=1).stderr.count("gone"), 1)
        together = subprocess.run([CUFLAME, "check", "gone"], cwd=self.dir, text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(together.stdout.count("gone"), 1)
