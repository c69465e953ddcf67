"""Each of JWildfire's variations draws on a GPU what it draws on the CPU, in every kernel.

unit/test_points holds the CPU to JWildfire, and its stored points give the settings here.
"""
import re

import likeness
from support import DATA, CliTest

PALETTE = "".join(f"{i:02X}{255 - i:02X}{abs(2 * i - 255):02X}" for i in range(256))
MODES = {"auto": ("pointer", "jit"), "double": ("switch",)}
SEEDS = (2, 3, 4)


def varied_setting(points):
    """The first has the defaults, with which many variations do nothing."""
    settings = re.findall(r'^(?!defaults)(?:\w+ )*(\w+=".*)', points.read_text(), re.M)
    return settings[min(2, len(settings) - 1)] if settings else None


def flame(name, setting):
    """A tilted square through the variation. Long orbits would only take time."""
    return (f'<flame name="{name}" version="JWildfire V9.00" size="48 32" scale="9" quality="200" '
            'brightness="2" gamma="2.5" cam_pitch="0.4" sub_batch_size="200">'
            '<xform weight="1" color="0.3" square="3" zcone="0.2" post="1 0.2 0 1 0 0"/>'
            f'<finalxform color_type="DIFFUSION" symmetry="1" {setting}/>'
            f'<palette count="256" format="RGB">{PALETTE}</palette></flame>\n')


def score_of(picture, references):
    first, *others = references
    floor = map(max, *(likeness.distances(first, other) for other in others))
    return likeness.score(picture, first, floor, "flam3")


class EveryVariation(CliTest):
    def pictures(self, names, *options):
        self.cuflame("render", "all.flame", "-o", "{name}.png", "--quiet", *options)
        return [likeness.load(self.dir / f"{name}.png") for name in names]

    def test_each_kernel_gives_the_cpus_pictures(self):
        self.require_gpu()
        settings = [(points.stem, varied_setting(points))
                    for points in sorted((DATA / "jwildfire").glob("*.txt"))]
        flames = {name: flame(name, setting) for name, setting in settings if setting}
        self.assertGreater(len(flames), 800)
        (self.dir / "all.flame").write_text("".join(flames.values()))
        for precision, dispatches in MODES.items():
            references = list(zip(*(
                self.pictures(flames, "--device", "cpu", "--precision", precision, "--seed", seed)
                for seed in SEEDS)))
            self.assertGreater(sum(a[..., :3].any() for a, _, _ in references), 0.95 * len(flames))
            for dispatch in dispatches:
                found = self.pictures(flames, "--device", "cuda", "--precision", precision,
                                      "--dispatch", dispatch)
                misses = [f"{name} {score:.2f}"
                          for name, score in zip(flames, map(score_of, found, references))
                          if score > 1]
                with self.subTest(dispatch=dispatch, precision=precision):
                    self.assertFalse(misses, ", ".join(misses))
