"""Full cards, failed launches and old drivers, through the CUDA device. See tests/fake_driver."""
import tempfile
import unittest
from pathlib import Path

from small_flames import RenderTest, flame, json_lines
from support import BUILD

DRIVER = BUILD / "tests" / "fake_driver"


@unittest.skipUnless((DRIVER / "libcuda.so.1").exists(), "this build has no CUDA")
class DriverFaults(RenderTest):
    def run_on(self, cards, *words, age=0, **options):
        env = {"LD_LIBRARY_PATH": str(DRIVER), "CARDS": cards, "DRIVER_AGE": str(age)}
        return self.cuflame(*words, env=env, **options)

    def test_each_card_is_tried_once_and_then_the_cpu(self):
        expected = self.picture()
        done = self.run_on("fpnt", "render", "a.flame", "a.flame", "--json", "--quiet")
        for result in json_lines(done.stdout):
            self.assertEqual(result["device"], "cpu")
            self.assert_same(self.pixels(result["output"]), expected)
        first, second, third = done.stderr.splitlines()
        self.assertRegex(first, "using cuda:2 in place of cuda:0: .*out of memory")
        self.assertRegex(second, "using cuda:3 in place of cuda:2: .*can give 0 MiB")
        self.assertRegex(third, "using the CPU in place of cuda:3: .*timed out")

    def test_every_command_falls_back(self):
        for words in (("analyze", "a.flame"),
                      ("animate", "a.flame", "--loop", "--frames", 2, "-o", "frames/"),
                      ("render", "a.flame", "--time", 0.01)):
            for card in "fnt":
                self.assertIn("using the CPU", self.run_on(card, *words).stderr)

    def test_a_card_that_was_named_fails_with_the_cause(self):
        done = self.run_on("ft", "render", "a.flame", "--device", "cuda:1", status=1)
        self.assertIn("timed out", done.stderr)
        self.assertEqual(self.files(), ["a.flame"])

    def test_an_old_driver_is_told_which_is_needed(self):
        needed = r"needs driver (450|525|580) or later"
        listed = self.run_on("t", "devices", age=1000).stdout
        self.assertRegex(listed, needed)
        self.assertNotIn("cuda:0", listed)
        self.assertRegex(self.run_on("t", "render", "a.flame", age=1000).stderr, needed)
        self.assertEqual(self.run_on("t", "render", "a.flame", "--quiet", age=1000).stderr, "")

    def test_a_card_without_machine_code_needs_the_toolkits_own_driver(self):
        self.assertIn("cuda:0", self.run_on("x", "devices").stdout)
        listed = self.run_on("x", "devices", age=1).stdout
        self.assertRegex(listed, r"needs (a )?driver")
        self.assertNotIn("cuda:0", listed)

    def test_more_shared_memory_than_the_card_has_is_refused(self):
        done = self.run_on("t", "render", "a.flame", "--shared-memory", "100K", status=1)
        self.assertIn("cuda:0 has only 99 KiB of shared memory", done.stderr)
        done = self.run_on("t", "bench", "--shared-memory", "16K", status=2)
        self.assertIn("at least 48K", done.stderr)

    def kernels_compiled(self, *words):
        """The card fails at the first picture, so any further kernel was compiled ahead."""
        with tempfile.TemporaryDirectory() as cache:
            env = {"LD_LIBRARY_PATH": str(DRIVER), "CARDS": "t", "XDG_CACHE_HOME": cache}
            if "needs NVRTC" in self.cuflame(*words, "--dispatch", "jit", env=env).stderr:
                self.skipTest("NVRTC is not installed")
            return len(list(Path(cache).glob("cuflame/kernels/*")))

    def test_a_batch_compiles_ahead_what_it_will_render(self):
        self.write("b.flame", flame(variation="swirl"))
        self.write("c.flame", flame(variation="bubble"))
        words = ("render", "a.flame", "b.flame", "c.flame", "--threads", 2)
        self.assertEqual(self.kernels_compiled(*words), 3)
        self.assertEqual(self.kernels_compiled(*words, "--shard", "0/2"), 2)
        self.assertEqual(self.kernels_compiled(*words, "--memory", "1G"), 1)
        (self.dir / "a.png").unlink()
        self.assertEqual(self.kernels_compiled(*words, "--skip-existing"), 1)

    def test_an_animation_compiles_ahead(self):
        self.write("keys.flame", *(flame(variation=name, time=time, temporal_samples=4)
                                   for time, name in ((0, "swirl"), (2, "swirl"), (4, "bubble"))))
        for blur in ((), ("--no-blur",)):
            words = ("animate", "keys.flame", "-o", "frames/", "--threads", 4, *blur)
            self.assertGreater(self.kernels_compiled(*words), 1)
