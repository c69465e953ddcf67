"""--index lists, --set, --sweep and --palettes in the commands that render or measure."""
import numpy as np

from small_flames import RenderTest, flame, json_lines


class IndexLists(RenderTest):
    def setUp(self):
        super().setUp()
        self.write("pack.flame", *(flame(f"f{i}") for i in range(10)))

    def picked(self, *words):
        done = self.cuflame("check", "pack.flame", "--json", *words)
        return [row["index"] for row in json_lines(done.stdout)]

    def test_each_flame_comes_once_in_the_order_of_its_file(self):
        for text, expected in (("0,3,7-9", [0, 3, 7, 8, 9]), ("4", [4]), ("5, 2,2-3", [2, 3, 5]),
                               ("8-", [8, 9]), ("8-99", [8, 9]), ("2.0", [2]), ("20e-1", [2])):
            self.assertEqual(self.picked("--index", text), expected, text)
        self.assertEqual(self.picked("--index", "0-5", "--index", "7,8"), [7, 8])
        self.assertEqual(self.picked("--index", "0-5", "--name", "f2"), [2])

    def test_an_index_past_the_end_fails_the_file(self):
        self.assertIn("no flame has the index 30: the last is 9",
                      self.render("pack.flame", "--index", "0,30", status=1).stderr)

    def test_wrong_lists(self):
        for text in ("", "1,", ",1", "3-1", "-2", "1-2-3", "a", "1.5", "-", "1," * 1000 + "1"):
            self.assertIn("--index", self.render("pack.flame", "--index", text, status=2).stderr)


class Set(RenderTest):
    def test_it_equals_the_same_value_in_the_file(self):
        self.write("b.flame", flame(gamma=3, scale=10, variation="sinusoidal"))
        swap = [f"--set=xform.{i}.{change}" for i in range(3)
                for change in ("linear=0", "sinusoidal=1")]
        self.assert_same(self.picture("--set", "gamma=1", "--set", "gamma+=0.5", "--set",
                                      "gamma*=2", "--set", "scale=10", *swap),
                         self.picture(file="b.flame"))

    def test_it_comes_after_the_other_options(self):
        self.assert_same(self.picture("--set", "gamma*=2", "--gamma", 1, "--set", "scale=20",
                                      "--zoom", 3),
                         self.picture("--gamma", 2, "--set", "scale=20"))

    def test_it_mends_a_wrong_value(self):
        self.write("b.flame", flame(gamma=0))
        self.assert_same(self.picture("--set", "gamma=4", file="b.flame"), self.picture())

    def test_framing_sees_the_changed_flame_and_leaves_the_view_to_it(self):
        moved = ("--set", "xform.0.coefs.4=-30")
        self.cuflame("edit", "a.flame", *moved, "-o", "moved.flame")
        self.assert_same(self.picture("--auto-frame", *moved),
                         self.picture("--auto-frame", file="moved.flame"))
        self.assert_same(self.picture("--set", "scale*=0.5", "--auto-frame"),
                         self.picture("--auto-frame", "--zoom", 0.5))

    def test_colour_changes_follow_the_palette(self):
        self.write("up.map", "255 0 0\n0 0 255\n")
        self.write("down.map", "0 0 255\n255 0 0\n")
        self.assert_same(self.picture("--set", "palette.reverse=1", "--palette", "up.map"),
                         self.picture("--palette", "down.map"))

    def test_a_wrong_path_fails_only_the_flames_that_lack_it(self):
        self.cuflame("edit", "a.flame", "--add", "xform", "-o", "b.flame")
        for option in ("--set=xform.3.weight=2", "--sweep=xform.3.weight=1:2:3"):
            bad, *good = self.results("a.flame", "b.flame", option, status=1)
            self.assertIn("xform.3.weight", bad["error"])
            self.assertEqual({(row["file"], row["status"]) for row in good}, {("b.flame", "ok")})
        for command in ("analyze", "edit", "animate"):
            self.assertRegex(self.cuflame(command, "a.flame", "--set", "gama=2", status=1).stderr,
                             "gama.*gamma")

    def test_what_is_no_assignment_is_wrong_usage(self):
        for text in ("gamma", "gamma=", "=2", "+=2", "gamma-=1", "gamma/=2", "gamma==2", "", "a*2"):
            self.assertIn("PATH=V", self.render("a.flame", "--set", text, status=2).stderr)
        self.assertIn("1000", self.render("a.flame", *["--set=gamma=2"] * 1001, status=2).stderr)
        self.assertEqual(self.files(), ["a.flame"])

    def test_analyze_measures_the_changed_flame(self):
        def report(*words):
            row, = json_lines(self.cuflame("analyze", "--device", "cpu", "--json", *words).stdout)
            return {**row, "file": None}
        self.cuflame("edit", "a.flame", "--set", "xform.1.size=0.2", "-o", "b.flame")
        self.assertEqual(report("a.flame", "--set", "xform.1.size=0.2"), report("b.flame"))
        self.assertNotEqual(report("a.flame"), report("b.flame"))

    def test_a_changed_flame_is_another_for_skip_existing(self):
        def run(*words):
            return [row["status"] for row in self.results("a.flame", "--skip-existing", *words)]
        for words in ((), ("--set", "gamma=2"), ("--set", "gamma=3")):
            self.assertEqual((run(*words), run(*words, "--quality", 5)), (["ok"], ["skipped"]))
        self.assertEqual(len(self.files()), 4)

    def test_so_is_an_animation_of_one(self):
        def run(*words):
            done = self.cuflame("animate", "a.flame", "--loop", "--frames", 1, "--no-blur",
                                "--device", "cpu", "--skip-existing", "--json", *words)
            return json_lines(done.stdout)[0]["status"]
        self.assertEqual([run(), run("--set", "gamma=2"), run("--set", "gamma=2"), run()],
                         ["ok", "ok", "skipped", "skipped"])

    def test_a_state_takes_another_tone_but_not_another_shape(self):
        self.render("a.flame", "--save-state", "a.state")
        rows = self.results("a.state", "--sweep", "gamma=2:3:2", "-o", "out/")
        self.assert_same(self.pixels(rows[1]["output"]), self.picture("--gamma", 3))
        self.assertIn("state",
                      self.render("a.state", "--set", "xform.0.weight=2", status=1).stderr)


class Sweep(RenderTest):
    def test_each_picture_is_that_of_its_value(self):
        rows = self.results("a.flame", "--sweep", "xform.0.color=0:0.3:4")
        self.assertEqual([(row["step"], row["sweep"], row["name"], row["output"]) for row in rows],
                         [(i, {"xform.0.color": value}, f"tri xform.0.color={value}", f"a-{i}.png")
                          for i, value in enumerate((0, 0.1, 0.2, 0.3))])
        self.assert_same(self.pixels("a-2.png"), self.picture("--set", "xform.0.color=0.2"))
        self.assert_same(self.pixels("a-2.png"), self.picture(file="a-2.png"))

    def test_whole_numbers_are_rounded_and_names_stay_apart(self):
        rows = self.results("a.flame", "--sweep", "supersample=1:2:4", "-o", "{name}.png")
        self.assertEqual([row["sweep"]["supersample"] for row in rows], [1, 1, 2, 2])
        self.assertEqual([row["output"] for row in rows],
                         [f"tri supersample={value}.png" for value in (1, "1 #1", 2, "2 #3")])

    def test_it_sees_what_the_options_and_the_first_sweep_bring(self):
        rows = self.results("a.flame", "--sweep", "xform.0.julian=0:1:2",
                            "--sweep", "xform.0.julian_power=2:3:2")
        self.assert_same(self.pixels(rows[3]["output"]),
                         self.picture("--set", "xform.0.julian=1", "--set=xform.0.julian_power=3"))
        rows = self.results("a.flame", "--size", 50, "--set", "size.width*=0.9",
                            "--sweep", "gamma=2:3:2")
        self.assertEqual([row["width"] for row in rows], [45, 45])

    def test_one_number_is_not_swept_under_two_names(self):
        done = self.render("a.flame", "--sweep", "center.x=0:1:2", "--sweep", "center.0=0:1:2",
                           status=1)
        self.assertIn('"center.0" is swept twice', done.stderr)

    def test_each_step_of_a_state_saves_its_own(self):
        self.render("a.flame", "--save-state", "a.state")
        before = (self.dir / "a.state").read_bytes()
        rows = self.results("a.state", "--sweep", "quality=60:40:2", "--save-state", "a.state")
        self.assertEqual([row["state"] for row in rows], ["a-0.state", "a-1.state"])
        self.assertEqual((self.dir / "a.state").read_bytes(), before)

    def test_a_sheet_alone_says_where_it_is(self):
        self.render("a.flame")
        done = self.render("a.png", "--sheet-only", "--contact-sheet", "a.png")
        self.assertIn("the contact sheet is a-2.png", done.stderr)
        self.assertIn("a-2.png", self.files())

    def test_a_pack_gets_index_and_step(self):
        self.write("pack.flame", flame(), flame())
        sweep = ("pack.flame", "--sweep", "gamma=1:2:2")
        self.assertEqual([row["output"] for row in self.results(*sweep)],
                         ["pack-0-0.png", "pack-0-1.png", "pack-1-0.png", "pack-1-1.png"])
        self.render(*sweep, "--index", 1, "-o", "out/{step:2}.png")
        self.assertEqual(self.files("out"), ["00.png", "01.png"])

    def cells(self, sheet, rows):
        """Where each picture lies on the sheet."""
        pixels, places = self.pixels(sheet), []
        for row in rows:
            picture = self.pixels(row["output"])
            y, x = np.unravel_index(picture.sum(axis=2).argmax(), picture.shape[:2])
            place, = [(top, left) for top, left in np.argwhere((pixels == picture[y, x]).all(2))
                      - (y, x) if np.array_equal(pixels[top:top + 32, left:left + 48], picture)]
            places.append(place)
        return places

    def test_two_sweeps_are_rows_and_columns_with_a_legend(self):
        rows = self.results("a.flame", "--sweep", "gamma=2:3:2", "--sweep", "rotate=0:40:5",
                            "--contact-sheet", "sheet.png")
        self.assertEqual([tuple(row["sweep"].values()) for row in rows],
                         [(gamma, angle) for gamma in (2, 3) for angle in range(0, 50, 10)])
        places = self.cells("sheet.png", rows)
        tops, lefts = (sorted(set(side)) for side in zip(*places))
        self.assertEqual(places, [(top, left) for top in tops for left in lefts])
        self.assertEqual((len(tops), len(lefts)), (2, 5))
        ink = self.pixels("sheet.png").min(axis=2) > 200
        self.assertTrue(all(ink[tops[0] - 30:tops[0], left:left + 48].any() for left in lefts))
        self.assertTrue(all(ink[top:top + 32, :lefts[0] - 24].any() for top in tops))

    def test_the_sheet_alone(self):
        self.render("a.flame", "--size", "4k", "--sweep", "gamma=2:3:2", "--sheet-only")
        self.assertEqual(self.files(), ["a.flame", "contact-sheet.png"])
        self.assertEqual(self.pixels("contact-sheet.png").shape[1], 2 * 256 + 3 * 8)
        self.render("a.flame", "--sheet-only", "-o", "b.png", status=2)

    def test_shards_and_skipping(self):
        def run(sweep, *words):
            return self.results("a.flame", "--sweep", sweep, "--skip-existing", *words)
        self.assertEqual([row["step"] for row in run("gamma=1:4:4", "--shard", "1/2")], [1, 3])
        self.assertEqual([row["status"] for row in run("gamma=1:4:4")], ["ok", "skipped"] * 2)
        self.assertEqual([row["status"] for row in run("gamma=1:4.0001:4")],
                         ["skipped", "ok", "ok", "ok"])

    def test_a_value_out_of_range_fails_its_own_picture(self):
        rows = self.results("a.flame", "--sweep", "gamma=-1:1:2", status=1)
        self.assertEqual([row["status"] for row in rows], ["failed", "ok"])

    def test_wrong_and_oversized_sweeps_are_refused_at_once(self):
        self.write("pack.flame", *[flame()] * 11)
        for words in ("gamma", "gamma=1:2", "gamma=1:2:0", "gamma=1:2:2.5", "gamma=nan:2:3",
                      "=1:2:3", "gamma+=1:2:3", "gamma=1:2:10001", "gamma=1:2:10000",
                      "gamma=1:2:200 --sweep rotate=0:1:200", "gamma=1:2:2 --sweep gamma=3:4:2",
                      "gamma=1:2:2 --sweep rotate=0:1:2 --sweep zoom=0:1:2"):
            for command in ("render", "edit"):
                done = self.cuflame(command, "pack.flame", "--sweep", *words.split(), status=2)
                self.assertIn("--sweep", done.stderr)
        self.assertEqual(self.files(), ["a.flame", "pack.flame"])


class Palettes(RenderTest):
    def test_one_picture_for_each(self):
        names = [row["name"] for row in json_lines(self.cuflame("palettes", "--json").stdout)]
        rows = self.results("a.flame", "--palettes", "builtin")
        self.assertEqual([row["palette"] for row in rows], names)
        self.assertEqual(rows[3]["name"], f"tri {names[3]} #3")
        self.assert_same(self.pixels(rows[3]["output"]), self.picture("--palette", names[3]))

    def test_some_of_them_beside_a_sweep(self):
        rows = self.results("a.flame", "--palettes", "builtin:5-6,ember", "--sweep",
                            "palette.hue=0:0.5:2")
        self.assertEqual([row["palette_index"] for row in rows[:4]], [5, 5, 6, 6])
        self.assert_same(self.pixels(rows[5]["output"]),
                         self.picture("--palette", "ember", "--set", "palette.hue=0.5"))

    def test_mistakes(self):
        self.render("a.flame", "--palettes", "builtin", "--palette", "ember", status=2)
        self.assertIn("'ember'", self.render("a.flame", "--palettes", "0,embr", status=1).stderr)
        self.assertEqual(self.files(), ["a.flame"])
