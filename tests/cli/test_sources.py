"""A picture knows its flame, and --skip-existing skips no flame that was never rendered."""
import os
import shutil

from PIL import Image, PngImagePlugin

from small_flames import RenderTest, flame

RED, GREEN, BLUE = "1 0 0", "0 1 0", "0 0 1"


class SourceTest(RenderTest):
    def setUp(self):
        super().setUp()
        self.write("pack.flame", flame(background=RED), flame(background=GREEN))

    def resume(self, *words, **options):
        return self.results(*words, "--skip-existing", **options)

    def background(self, result):
        return " ".join(str(round(level / 255)) for level in self.pixels(result["output"])[0, 0])

    def assert_made(self, results, *expected):
        self.assertEqual([(result["status"], self.background(result)) for result in results],
                         list(expected))

    def rewrite_texts(self, path, **changes):
        with Image.open(self.dir / path) as image:
            texts = PngImagePlugin.PngInfo()
            for key, value in {**image.text, **changes}.items():
                if value:
                    texts.add_text(key, value, zip=key == "flam3_genome")
            image.save(self.dir / path, pnginfo=texts)


class Skipping(SourceTest):
    def expect_a_free_name(self, extension):
        words = ("pack.flame", "--format", extension, "--index")
        first, = self.resume(*words, 0)
        before = (self.dir / first["output"]).read_bytes()
        second, = self.resume(*words, 1)
        self.assertEqual((first["output"], second["status"]), (f"pack.{extension}", "ok"))
        self.assertRegex(second["output"], rf"^pack-[0-9a-f]{{8}}\.{extension}$")
        self.assertIn(f"pack.{extension} belongs to another flame", second["warnings"][0])
        self.assertEqual((self.dir / first["output"]).read_bytes(), before)
        for index, made in enumerate((first, second)):
            again, = self.resume(*words, index, "--size", "30x30", "--gamma", 2, "--quality", 5)
            self.assertEqual((again["status"], again["output"]), ("skipped", made["output"]))

    def test_png_and_jpeg(self):
        self.expect_a_free_name("png")
        self.expect_a_free_name("jpg")

    def test_exr(self):
        if self.render("a.flame", "-o", "a.exr", status=None).returncode:
            self.skipTest("this build cannot write EXR")
        self.expect_a_free_name("exr")
        for path in self.dir.glob("*.exr"):
            path.write_bytes(path.read_bytes().replace(b"cuflame_source", b"something_else"))
        self.write("a.flame", flame(rotate=30))
        self.assertEqual([result["status"] for result in self.resume(
            "a.flame", "pack.flame", "--index", 0, "--format", "exr")], ["ok", "skipped"])

    def test_ppm(self):
        try:
            os.setxattr(self.dir / "a.flame", "user.trial", b"")
        except OSError:
            self.skipTest("this disk has no extended attributes")
        self.expect_a_free_name("ppm")

    def test_a_new_file_shifts_the_names_and_only_its_flame_is_rendered(self):
        self.write("in/b/x.flame", flame(background=GREEN))
        self.write("in/c/x.flame", flame(background=BLUE))
        self.resume("in", "-o", "out/")
        self.write("in/a/x.flame", flame(background=RED))
        for status in ("ok", "skipped"):
            self.assert_made(self.resume("in", "-o", "out/"), (status, RED), ("skipped", GREEN),
                             ("skipped", BLUE))
        self.assertEqual(len(self.files("out")), 3)

    def test_shards_take_free_names_of_their_own(self):
        self.resume("pack.flame")
        self.write("pack.flame", flame(background=BLUE), flame(background="1 1 0"))
        for shard, color in (("1/2", "1 1 0"), ("0/2", BLUE)):
            self.assert_made(self.resume("pack.flame", "--shard", shard), ("ok", color))
        self.assert_made(self.resume("pack.flame"), ("skipped", BLUE), ("skipped", "1 1 0"))

    def test_an_edited_flame_is_rendered_beside_its_old_picture(self):
        self.render("a.flame")
        self.write("a.flame", flame(background=BLUE))
        result, = self.resume("a.flame")
        self.assert_made([result], ("ok", BLUE))
        self.assertIn("a.png shows the flame before an edit", result["warnings"][0])

    def test_moved_folders_are_still_done(self):
        self.resume("pack.flame", "-o", "out/")
        (self.dir / "in").mkdir()
        shutil.move(self.dir / "pack.flame", self.dir / "in")
        shutil.move(self.dir / "out", self.dir / "moved")
        self.assert_made(self.resume(self.dir / "in", "-o", "moved/"), ("skipped", RED),
                         ("skipped", GREEN))

    def test_a_picture_without_a_record_is_known_by_its_flame(self):
        self.write("pack.flame", flame(background=RED), flame(background=GREEN, rotate=30))
        self.render("pack.flame", "--index", 0, "--scale", 2, "--quality", 5)
        self.rewrite_texts("pack.png", cuflame_source=None)
        self.assert_made(self.resume("pack.flame", "--index", 0), ("skipped", RED))
        self.assert_made(self.resume("pack.flame", "--index", 1), ("ok", GREEN))
        self.assertIn("writing over", self.render("pack.flame", "--index", 1).stderr)

    def test_flames_whose_size_an_option_mends_are_told_apart(self):
        self.write("pack.flame", flame(size="0 0"), flame(size="0 0", variation="spherical"))
        results = [self.resume("pack.flame", "--size", "48x32", "--index", index)[0]
                   for index in (0, 1, 1)]
        self.assertEqual([result["status"] for result in results], ["ok", "ok", "skipped"])

    def test_a_picture_that_came_during_the_render_gets_a_warning(self):
        self.render("pack.flame", "--index", 0, "-o", "other.png")
        process = self.start("a.flame", "--time", 2, "--save-state", "s.state", "--checkpoint",
                             0.01, "--skip-existing")
        self.wait_until((self.dir / "s.state").exists)
        (self.dir / "other.png").rename(self.dir / "a.png")
        self.assertEqual(process.communicate()[1].count("writing over a.png"), 1)

    def test_frames_of_a_morph_without_records_are_known(self):
        self.write("b.flame", flame(variation="spherical"))
        words = ("animate", "a.flame", "b.flame", "--morph", "--seconds", 0.1, "--device", "cpu",
                 "-o", "out/")
        self.cuflame(*words)
        for name in self.files("out"):
            self.rewrite_texts(f"out/{name}", cuflame_source=None)
        self.assertIn("0 rendered, 3 skipped", self.cuflame(*words, "--skip-existing").stderr)

    def test_another_releases_fingerprints_are_not_held_against_a_picture(self):
        self.render("pack.flame", "--index", 0)
        self.rewrite_texts("pack.png", Software="cuflame 0.1",
                           cuflame_source='1 2 elsewhere.flame: flame 0 "tri"')
        self.assert_made(self.resume("pack.flame", "--index", 0), ("skipped", RED))

    def test_states_move_with_their_flames(self):
        words = ("in", "-o", "/dev/null", "--save-state", "states/")
        self.write("in/b/x.flame", flame(rotate=10))
        self.write("in/c/x.flame", flame(rotate=20))
        earlier = self.resume(*words, "--quality", 50)
        self.write("in/a/x.flame", flame())
        new, *later = self.resume(*words)
        self.assertEqual([(result["state"], result["samples"]) for result in later],
                         [(result["state"], result["samples"]) for result in earlier])
        self.assertRegex(new["state"], r"^states/x-[0-9a-f]{8}\.state$")
        self.assertEqual(len(self.files("states")), 3)

    def test_another_animations_frames_make_a_sequence_of_their_own(self):
        def animate(index, frames, *options):
            return self.cuflame("animate", "pack.flame", "--device", "cpu", "--loop", "--no-blur",
                                "--index", index, "--frames", frames, "-o", "out/",
                                "--skip-existing", *options).stderr

        animate(0, "0:1")
        self.assertIn("3 rendered", animate(1, "0:2"))
        self.assertEqual(len({name[len("pack-00000"):] for name in self.files("out")}), 2)
        self.assertIn("3 skipped", animate(1, "0:2", "--scale", 2))
        self.assertIn("1 rendered, 2 skipped", animate(0, "0:2"))


class WritingOver(SourceTest):
    def warnings(self, *words):
        return self.results(*words)[0]["warnings"]

    def test_another_flames_picture_warns_and_names_it(self):
        self.render("pack.flame", "--index", 0)
        self.assertEqual(
            self.warnings("pack.flame", "--index", 1),
            ['writing over pack.png, the picture of another flame: pack.flame: flame 0 "tri"'])
        self.assertIn("writing over pack.png",
                      self.render("a.flame", "--contact-sheet", "pack.png").stderr)

    def test_a_flames_own_picture_does_not(self):
        self.render("a.flame", "--scale", 2, "--save-state", "a.state", "--format", "jpg")
        for words in (("a.state", "--gamma", 2), ("a.flame", "--scale", 2),
                      ("a.flame", "--scale", 3)):
            self.assertEqual(self.warnings(*words, "--format", "jpg"), [])
        self.write("a.flame", flame(rotate=30))
        self.assertEqual(self.warnings("./a.flame", "--format", "jpg"), [])


class Record(SourceTest):
    def test_it_tells_nothing_of_the_machine(self):
        (self.dir / "below").mkdir()
        expected = self.render("a.flame", "-o", "-", text=False).stdout
        self.assertIn(b' a.flame: flame 0 "tri"', expected)
        for folder, path in ((".", self.dir / "a.flame"), ("below", self.dir / "a.flame"),
                             ("below", "../a.flame")):
            self.assertEqual(
                self.render(path, "-o", "-", text=False, cwd=self.dir / folder).stdout, expected)

    def test_a_picture_renders_again_in_the_precision_that_was_asked_for(self):
        self.render("a.flame", "--precision", "double")
        again, = self.results("a.png", "-o", "again.png")
        self.assertEqual(again["precision"], "double")
        self.assert_same(self.pixels("again.png"), self.pixels("a.png"))
        other, = self.results("again.png", "--precision", "single")
        self.assertEqual(other["precision"], "single")
