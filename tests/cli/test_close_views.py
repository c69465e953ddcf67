"""The options for a close view: the sampler, the camera and the exposure."""
from small_flames import RenderTest, flame


class Sampler(RenderTest):
    def test_json_has_the_sampler_and_the_share_in_view(self):
        self.write("third.flame", flame(size="32 32", center="0 -0.5", scale=32))
        for options in ((), ("--size", "1200x1200", "--quality", 0.1, "--memory", "70M")):
            result, = self.results("third.flame", *options)
            self.assertEqual(result["sampler"], "plain")
            self.assertEqual("strips" in result, bool(options))
            self.assertAlmostEqual(result["on_screen"], 1 / 3, delta=0.02)

    def test_a_png_keeps_the_sampler_that_was_asked_for(self):
        self.render("a.flame")
        self.assertNotIn(b"cuflame_sampler", (self.dir / "a.png").read_bytes())
        self.render("a.flame", "--sampler", "plain")
        self.render("a.png", "-o", "again.png")
        self.assertIn(b"cuflame_sampler\0plain", (self.dir / "again.png").read_bytes())
