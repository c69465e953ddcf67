"""Under --device auto, what a GPU fails at is finished on the CPU. See tests/failing_gpu."""
from small_flames import RenderTest, flame, json_lines
from support import BUILD

TIGHT = ("--memory", "100M", "--threads", 2)


class FailingGpu(RenderTest):
    def run_with(self, fault, *words, **options):
        return self.cuflame("render", *words, program=BUILD / "tests" / "cuflame-failing-gpu",
                            env={"FAULT": fault}, text=False, **options).stdout

    def results_with(self, fault, *words, **options):
        return json_lines(self.run_with(fault, *words, "--json", **options))

    def test_each_picture_names_the_device_that_made_it(self):
        expected = self.picture()
        results = self.results_with("develop 2", "a.flame", "a.flame", "a.flame")
        self.assertEqual([result["device"] for result in results], ["cuda:0", "cpu", "cpu"])
        for result in results:
            self.assert_same(self.pixels(result["output"]), expected)

    def test_a_gpu_that_was_asked_for_is_not_replaced(self):
        result, = self.results_with("develop 1", "a.flame", "--device", "cuda", status=1)
        self.assertIn("timed out", result["error"])
        self.assertEqual(self.files(), ["a.flame"])

    def test_a_full_card(self):
        for options in ((), ("--time", 0.01)):
            result, = self.results_with("full", "a.flame", *options)
            self.assertEqual((result["device"], "strips" in result), ("cpu", False))

    def test_a_thumbnail(self):
        self.render("a.flame")
        result, = self.results_with("develop 1", "a.flame", "--skip-existing", "--contact-sheet")
        self.assertEqual((result["status"], result["warnings"]), ("skipped", []))

    def test_a_long_render_goes_on_from_its_checkpoint(self):
        """Begun anew it would have the pixels of an unbroken render."""
        words = ("--quality", 50000, "--threads", 1)
        unbroken = self.picture(*words, "--brightness", 0.5)
        result, = self.results_with("saved", "a.flame", *words, "--brightness", 0.5, "--save-state",
                                    "s.state", "--checkpoint", 0.01)
        self.assertEqual((result["device"], result["warnings"]), ("cpu", []))
        self.assertAlmostEqual(result["samples"] / (50000 * 48 * 32), 1, delta=0.01)
        self.assertTrue(0 < abs(self.pixels("a.png") - unbroken).mean() < 0.5)
        self.assertEqual(self.files(), ["a.flame", "a.png", "picture.png", "s.state"])

    def test_strips_reach_a_file_and_a_stream_once(self):
        self.write("a.flame", flame(size="1000 800", scale=380, quality=0.5, supersample=2))
        expected = self.render("a.flame", "--format", "ppm", "-o", "-", text=False).stdout
        self.assertEqual(
            self.run_with("develop 2", "a.flame", *TIGHT, "--format", "ppm", "-o", "-"), expected)
        result, = self.results_with("develop 2", "a.flame", *TIGHT, "-o", "a.ppm", "--save-state",
                                    "s.state")
        self.assertEqual((result["device"], result["strips"] > 1), ("cpu", True))
        self.assertEqual((self.dir / "a.ppm").read_bytes(), expected)
        self.assertEqual(self.files(), ["a.flame", "a.ppm", "s.state"])
        self.assert_same(self.picture(file="s.state"), self.pixels("a.ppm"))


class CardTest(RenderTest):
    def devices(self, fault, *words, **options):
        return self.cuflame("devices", "--test", *words, env={"FAULT": fault},
                            program=BUILD / "tests" / "cuflame-failing-gpu", **options).stdout

    def test_a_card_that_works(self):
        said = self.devices("")
        self.assertEqual(said.count("8 of 8 pictures are the CPU's"), 6)
        self.assertTrue(said.endswith("cuda:0 works\n"))

    def test_a_card_that_fails_halfway(self):
        cpu, gpu = json_lines(self.devices("develop 20", "--json", status=1))
        self.assertNotIn("works", cpu)
        self.assertIs(gpu["works"], False)
        self.assertEqual([mode["matching"] for mode in gpu["modes"]], [8, 8, 3, 0, 0, 0])
        self.assertEqual(gpu["modes"][2]["faults"][0], "lace.flame: the launch timed out")

    def test_a_card_that_gives_wrong_pictures(self):
        said = self.devices("dim", status=1)
        self.assertRegex(said, r"bloom.flame: [0-9.]+ levels from the CPU's picture")
        self.assertIn("cuda:0 fails in 6 modes", said)

    def test_no_card(self):
        done = self.cuflame("devices", "--test", env={"CUDA_VISIBLE_DEVICES": ""}, status=1)
        self.assertIn("No GPU: ", done.stdout)
