"""`cuflame edit`: what it writes and lists, and that it loses nothing."""
from xml.etree import ElementTree

from small_flames import RenderTest, flame, json_lines, room_for
from support import ROOT


class EditTest(RenderTest):
    def listed(self, *words, **options):
        return json_lines(self.cuflame("edit", "--list", "--json", *words, **options).stdout)

    def values(self, *words, **options):
        row, = self.listed(*words, **options)
        return row["values"]

    def text(self, path):
        return (self.dir / path).read_text()


class Writing(EditTest):
    def test_the_flame_renders_as_the_options_would_have(self):
        options = ("--size 60x40 --quality 30 --supersample 2 --zoom 1.5 --rotate 10 --gamma 3 "
                   "--center 0.1,0 --background white --palette ember --set xform.1.turn=20 "
                   "--set palette.rotate=0.3").split()
        self.write("b.flame", self.cuflame("edit", "a.flame", *options).stdout)
        self.assert_same(self.picture(file="b.flame"), self.picture(*options))

    def test_without_options_no_number_changes(self):
        for path in sorted((ROOT / "flames").glob("*.flame")):
            written = self.cuflame("edit", path).stdout
            self.assertEqual(self.values("-", input=written), self.values(path), path)

    def test_a_png_and_a_state_give_their_flame(self):
        self.render("a.flame", "--set", "gamma=2.5", "--save-state", "a.state")
        for path in ("a.png", "a.state"):
            self.assertEqual(self.values(path), {**self.values("a.flame"), "gamma": 2.5})

    def test_a_preview_quality_is_kept_with_a_warning(self):
        self.write("b.flame", flame(version="Apophysis 7x", quality=5))
        done = self.cuflame("edit", "b.flame")
        self.assertEqual(self.values("-", input=done.stdout)["quality"], 5)
        self.assertIn("--quality 200", done.stderr)
        self.assertEqual(self.cuflame("edit", "b.flame", "--quality", 8).stderr, "")

    def test_auto_expose_stores_about_what_a_render_chooses(self):
        self.write("dim.flame", flame(density_factor=1e-6))
        chosen = self.results("dim.flame", "--auto-expose")[0]["density_factor"]
        stored = self.values("dim.flame", "--auto-expose", "--device", "cpu")["density_factor"]
        self.assertAlmostEqual(stored / chosen, 1, delta=0.1)

    def test_a_sweep_makes_a_pack(self):
        done = self.cuflame("edit", "a.flame", "--rename", 'a<"&', "--sweep", "gamma=1:2:3")
        self.assertEqual(len(ElementTree.fromstring(done.stdout)), 3)
        self.assertEqual([(row["name"], row["values"]["gamma"])
                          for row in self.listed("-", input=done.stdout)],
                         [(f'a<"& gamma={value}', value) for value in (1, 1.5, 2)])

    def test_parts_come_and_go_in_the_order_of_the_options(self):
        values = self.values(*("--blank --set xform.0.weight=3 --copy xform.0 --add xform "
                               "--set xform.1.julian=1 --remove xform.0 --remove xform.0.linear "
                               "--add final").split())
        self.assertEqual((values["xform.0.weight"], values["xform.0.julian"]), (3, 1))
        self.assertEqual((values["xform.1.linear"], values["final.0.linear"]), (1, 1))
        self.assertFalse({"xform.0.linear", "xform.2.weight"} & set(values))

    def test_the_list_is_what_set_takes(self):
        title, *lines = self.cuflame("edit", "a.flame", "--list").stdout.splitlines()
        values = self.values("a.flame")
        self.assertEqual(title, '# a.flame: flame 0 "tri"')
        self.assertEqual([line.split("=")[0] for line in lines], list(values))
        self.assertIn("filter_shape=gaussian", lines)
        self.write("b.flame", flame(gamma=1, filter_shape="box", weight=0.3))
        self.assertEqual(self.values("b.flame", *(f"--set={line}" for line in lines)), values)

    def test_wrong_usage(self):
        for words in ("", "a.flame --blank", "a.flame --json", "a.flame --list -o -",
                      "a.flame -o b.png", "a.flame -o b.flame.gz"):
            self.cuflame("edit", *words.split(), status=2)
        self.assertEqual(self.files(), ["a.flame"])


class Safety(EditTest):
    def setUp(self):
        super().setUp()
        self.pack = flame("one") + flame("two") + flame("three")
        self.write("pack.flame", self.pack)

    def gammas(self, path):
        return [(row["name"], row["values"]["gamma"]) for row in self.listed(path)]

    def test_in_place_the_other_flames_stay_and_so_does_another_programs_file(self):
        (self.dir / "pack.flame").chmod(0o600)
        (self.dir / "link.flame").symlink_to("pack.flame")
        done = self.cuflame("edit", "pack.flame", "--index", 1, "--gamma", 2, "-o", "link.flame")
        self.assertEqual(self.gammas("pack.flame"), [("one", 4), ("two", 2), ("three", 4)])
        self.assertIn("pack.kept.flame", done.stderr)
        self.assertEqual(self.text("pack.kept.flame"), self.pack)
        self.assertEqual((self.dir / "pack.flame").stat().st_mode & 0o777, 0o600)
        with (self.dir / "pack.flame").open() as file:
            self.cuflame("edit", "-", "--name", "one", "--gamma", 1, "-o", "pack.flame", stdin=file)
        self.assertEqual(self.gammas("pack.flame"), [("one", 1), ("two", 2), ("three", 4)])
        self.assertEqual(self.files(), ["a.flame", "link.flame", "pack.flame", "pack.kept-2.flame",
                                        "pack.kept.flame"])

    def test_in_place_the_other_flames_keep_their_text_even_if_unreadable(self):
        before = flame("R&D", variation="no_such").replace("&amp;", "&") + flame(gamma=0)
        after = flame(version="Apophysis 7x", quality=5).replace("<xform", "<!-- Ann --><xform")
        self.write("pack.flame", before, flame("two"), after)
        for gamma in (2, 3):
            done = self.cuflame("edit", "pack.flame", "--index", 2, "--gamma", gamma,
                                "--ignore-unknown", "-o", "pack.flame")
            self.assertEqual(self.values("pack.flame", "--index", 2)["gamma"], gamma)
            self.assertIn(before, self.text("pack.flame"))
            self.assertIn(after, self.text("pack.flame"))
        self.assertEqual(done.stderr, "")
        self.assertEqual(self.files(), ["a.flame", "pack.flame", "pack.kept.flame"])

    def test_in_place_bytes_that_are_no_characters_are_not_lost(self):
        own = self.cuflame("edit", "a.flame").stdout.encode()
        pack = own.replace(b"</flames>", flame("caf\xe9").encode("latin-1") + b"</flames>")
        (self.dir / "pack.flame").write_bytes(pack)
        self.cuflame("edit", "pack.flame", "--index", 0, "-o", "pack.flame")
        self.assertEqual(len(self.gammas("pack.flame")), 2)
        self.assertEqual((self.dir / "pack.kept.flame").read_bytes(), pack)

    def test_a_comment_in_our_own_file_is_not_lost(self):
        noted = "<!-- for Ann -->\n" + self.cuflame("edit", "a.flame").stdout
        self.write("a.flame", noted)
        self.cuflame("edit", "a.flame", "-o", "a.flame")
        self.assertEqual(self.text("a.kept.flame"), noted)

    def test_nor_is_a_file_without_flames_unless_it_is_empty(self):
        self.write("notes.txt", "for Ann")
        self.write("empty.txt")
        for path in ("notes.txt", "empty.txt"):
            self.cuflame("edit", "a.flame", "-o", path)
            self.assertEqual(self.gammas(path), [("tri", 4)])
        self.assertEqual([path for path in self.files() if "kept" in path], ["notes.kept.txt"])
        self.assertEqual(self.text("notes.kept.txt"), "for Ann")

    def test_another_file_gets_only_the_picked(self):
        self.cuflame("edit", "pack.flame", "--index", "0,2", "-o", "b.flame")
        self.assertEqual(self.gammas("b.flame"), [("one", 4), ("three", 4)])

    def test_a_failure_leaves_an_existing_file_as_it_was(self):
        for bad, words in ((flame(variation="no_such"), ""), (flame()[:200], "--index 0"),
                           ("", "--set xform.5.color=1"), ("", "gone.flame")):
            self.write("pack.flame", self.pack + bad)
            done = self.cuflame("edit", "pack.flame", *words.split(), "-o", "pack.flame", status=1)
            self.assertIn("pack.flame stays as it was", done.stderr)
            self.assertEqual(self.text("pack.flame"), self.pack + bad)
        self.assertEqual(self.files(), ["a.flame", "pack.flame"])

    def test_a_new_file_gets_those_that_did_not_fail(self):
        self.write("b.flame", flame("bad", variation="no_such"), flame("good"))
        done = self.cuflame("edit", "b.flame", "-o", "c.flame", "--json", status=1)
        self.assertEqual([row["status"] for row in json_lines(done.stdout)], ["failed", "ok"])
        self.assertEqual(self.gammas("c.flame"), [("good", 4)])

    def test_a_full_disk_moves_nothing(self):
        self.cuflame("edit", "pack.flame", "-o", "pack.flame", status=1, preexec_fn=room_for(999))
        self.assertEqual(self.text("pack.flame"), self.pack)
        self.assertEqual(self.files(), ["a.flame", "pack.flame"])

    def test_states_and_palettes_are_not_written_over(self):
        self.render("a.flame", "--save-state", "a.state")
        self.write("a.map", "1 2 3\n")
        for words in ("a.state -o a.state", "a.flame -o a.map",
                      "a.flame --palette pack.flame:1 -o pack.flame"):
            before = (self.dir / words.split()[-1]).read_bytes()
            self.assertIn("written over", self.cuflame("edit", *words.split(), status=1).stderr)
            self.assertEqual((self.dir / words.split()[-1]).read_bytes(), before)
