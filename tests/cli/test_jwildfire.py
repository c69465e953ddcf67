"""JWildfire's flames are flames like any other, or a command says what it cannot do with them."""
import json
import re

import likeness
from support import DATA, CliTest

FLAMES = DATA / "pictures" / "jwildfire"
KINDS = ("plain", "layers", "motion_blur", "motion_curve", "solid")


def flame_with(variation):
    return (f"<flame version='JWildfire V9.00' size='32 32'><xform weight='1' {variation}/>"
            "<color index='0' rgb='255 255 255'/></flame>")


class JWildfire(CliTest):
    def render(self, source, *options):
        done = self.cuflame("render", source, "--device", "cpu", "--json", *options)
        return json.loads(done.stdout)

    def test_each_kind_is_saved_merged_and_resumed(self):
        for kind in KINDS:
            name = f"feature_{kind}"
            with self.subTest(kind):
                parts = [self.render(FLAMES / f"{name}.flame", "-o", "part.png", "--quality", 25,
                                     "--seed", seed, "--save-state", f"{kind}{seed}.state")
                         for seed in (1, 2)]
                self.cuflame("merge", f"{kind}1.state", f"{kind}2.state", "-o", f"{kind}.state")
                merged = self.render(f"{kind}.state", "-o", "merged.png")
                self.assertEqual(merged["samples"], sum(part["samples"] for part in parts))
                quality = re.search(r'quality="(.*?)"', (FLAMES / f"{name}.flame").read_text())[1]
                whole = self.render(f"{kind}.state", "-o", "whole.png", "--quality", quality)
                self.assertGreater(whole["samples"], merged["samples"])
                self.assertLessEqual(likeness.score(
                    likeness.load(self.dir / "whole.png"), likeness.load(FLAMES / f"{name}.png"),
                    likeness.read_floors(FLAMES)[name], "jwildfire"), 1)

    def test_check_finds_what_would_fail_a_render(self):
        formula = "x^2".encode().hex()
        (self.dir / "a.flame").write_text(
            flame_with(f"yplot2d_wf='1' yplot2d_wf_preset_id='-1' yplot2d_wf_formula='{formula}'"))
        self.assertIn("a power is pow(a, b)", self.cuflame("check", "a.flame", status=1).stdout)

    def test_a_count_that_is_cut_is_named(self):
        (self.dir / "a.flame").write_text(
            flame_with("fract_julia_wf='1' fract_julia_wf_max_iter='1e8'"))
        self.assertIn("max_iter is cut to its limit", self.cuflame("check", "a.flame").stdout)

    def test_analyze_says_that_it_measures_one_layer(self):
        first_only = "the shape and the xforms are those of the first visible layer"
        for kind, warnings in (("layers", [first_only]),
                               ("layer_hidden", [])):
            done = self.cuflame("analyze", FLAMES / f"feature_{kind}.flame", "--device", "cpu",
                                "--json")
            self.assertEqual(json.loads(done.stdout)["warnings"], warnings)
