"""What the program promises of a GPU, from the command line to the file."""
import numpy as np

from small_flames import RenderTest, flame, json_lines


class Program(RenderTest):
    def setUp(self):
        super().setUp()
        self.require_gpu()
        self.write("a.flame", flame(variation="sinusoidal", quality=2000))

    def on_gpu(self, *words):
        """The last result. No device is named, so that `auto` has to take the GPU."""
        results = json_lines(self.cuflame(*words, "--json").stdout)
        self.assertEqual({result["device"] for result in results}, {"cuda:0"})
        return results[-1]

    def assert_alike(self, first, second, levels):
        self.assertGreater(self.pixels(first).std(), 10)
        self.assertLess(np.abs(self.pixels(first) - self.pixels(second)).mean(), levels)

    def test_a_seed_gives_the_same_pixels_alone_and_in_a_batch(self):
        self.write("other.flame", flame(variation="swirl"))
        self.on_gpu("render", "a.flame", "-o", "alone.png")
        self.on_gpu("render", "other.flame", "a.flame")
        self.assert_same(self.pixels("a.png"), self.pixels("alone.png"))

    def test_a_kernel_that_was_compiled_ahead_gives_the_same_pixels(self):
        self.write("other.flame", flame(variation="swirl"))
        for cache, files in (("one", ("a.flame", "-o", "alone.png")),
                             ("two", ("other.flame", "a.flame"))):
            self.cuflame("render", *files, "--device", "cuda", "--dispatch", "jit",
                         env={"XDG_CACHE_HOME": str(self.dir / cache)})
        self.assert_same(self.pixels("a.png"), self.pixels("alone.png"))

    def test_a_smaller_cards_layout_gives_the_picture(self):
        self.on_gpu("render", "a.flame")
        self.on_gpu("render", "a.flame", "--shared-memory", "48K", "-o", "small.png")
        self.assert_alike("a.png", "small.png", 2)

    def test_the_card_passes_its_own_test(self):
        self.assertIn("cuda:0 works", self.cuflame("devices", "--test").stdout)

    def test_states_go_between_the_devices_and_merge(self):
        first = self.on_gpu("render", "a.flame", "--save-state", "gpu.state", "--seed", 1)
        self.render("gpu.state")
        self.assert_alike("a.png", "gpu.png", 0.1)
        second, = self.results("a.flame", "--save-state", "cpu.state", "--seed", 2)
        self.cuflame("merge", "cpu.state", "gpu.state", "-o", "both.state")
        merged = self.on_gpu("render", "both.state")
        self.assertEqual(merged["samples"], first["samples"] + second["samples"])
        resumed = self.on_gpu("render", "both.state", "--quality", 8000)
        self.assertGreater(resumed["samples"], 1.5 * merged["samples"])
        self.assert_alike("both.png", "gpu.png", 2)

    def test_frames_with_motion_blur_are_the_cpus(self):
        self.write("keys.flame", flame(time=0, quality=2000, temporal_samples=20),
                   flame(time=2, quality=2000, temporal_samples=20, rotate=40))
        self.on_gpu("animate", "keys.flame", "-o", "gpu{frame}.png")
        self.cuflame("animate", "keys.flame", "-o", "cpu{frame}.png", "--device", "cpu")
        frames = [name for name in self.files() if name.startswith("gpu")]
        self.assertGreater(len(frames), 1)
        for name in frames:
            self.assert_alike(name, name.replace("gpu", "cpu"), 2)

    def test_bench_times_every_mode(self):
        done = self.cuflame("bench", "a.flame", "--device", "cuda", "--quality", 100, "--json")
        self.assertEqual({(row["dispatch"], row["precision"]) for row in json_lines(done.stdout)},
                         {(dispatch, precision) for dispatch in ("switch", "pointer", "jit")
                          for precision in ("single", "double")})
