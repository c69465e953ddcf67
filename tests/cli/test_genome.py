"""`cuflame genome`: new flames, and palettes for them."""
import re
import xml.etree.ElementTree as ElementTree

import numpy as np

import likeness
from support import DATA, ROOT, CliTest

FLAMES = ROOT / "flames"
NO_VARIATION = {"weight", "color", "color_speed", "animate", "coefs", "post", "opacity", "chaos"}
GRADIENTS = """; two gradients
Red to blue {
gradient:
 title="a {title} with index=7" smooth=no
 index=0 color=255 index=399 color=16711680
opacity:
 index=0 opacity=255
}
ring {
gradient: index=-100 color=65280
 index=100 color=0 }
"""


def variations(flame):
    return {name for xform in flame if xform.tag.endswith("xform") for name in xform.attrib
            if name not in NO_VARIATION and not any(name.startswith(f"{v}_") for v in xform.attrib)}


def palette(flame):
    return re.findall("......", "".join(flame.find("palette").text.split()))


def xforms(flame):
    return [xform.attrib for xform in flame if xform.tag.endswith("xform")]


class GenomeTest(CliTest):
    def genome(self, *words):
        self.cuflame("genome", "--seed", 1, *words, "-o", "new.flame")
        return list(ElementTree.parse(self.dir / "new.flame").getroot())

    def assert_all_show_a_picture(self, count):
        self.cuflame("render", "new.flame", "--size", "64x36", "--quality", 40, "--supersample", 1,
                     "-o", "out/{index}.png")
        for index in range(count):
            values = likeness.load(self.dir / "out" / f"{index}.png")[..., :3].max(axis=2)
            self.assertGreater((values > 25).mean(), 0.08, index)
            self.assertGreater(values.max(), 120, index)
            self.assertLess((values > 250).mean(), 0.25, index)


class BreedingTest(GenomeTest):
    def test_random_flames_are_framed_exposed_and_varied(self):
        flames = self.genome("random", "--count", 40)
        self.assert_all_show_a_picture(40)
        self.assertEqual(len({flame.get("name") for flame in flames}), 40)
        self.assertGreater(len({frozenset(variations(flame)) for flame in flames}), 12)
        self.assertGreater(len({tuple(palette(flame)) for flame in flames}), 10)

    def test_the_seed_decides(self):
        fresh = self.cuflame("genome", "random")
        seed = int(re.search(r"--seed (\d+)", fresh.stderr)[1])
        self.assertEqual(self.cuflame("genome", "random", "--seed", seed).stdout, fresh.stdout)
        packs = [self.genome("random", "--count", 3, "--seed", seed) for seed in (1, 2)]
        self.assertEqual(len({str(xforms(flame)) for pack in packs for flame in pack}), 6)

    def test_only_the_named_variations_are_used(self):
        for names in ("julian,spherical", "pdj"):
            flames = self.genome("random", "--count", 6, "--variations", names)
            self.assertEqual(set().union(*map(variations, flames)), set(names.split(",")))
            self.assert_all_show_a_picture(6)

    def test_symmetry_shows_in_the_picture(self):
        self.genome("random", "--count", 6, "--symmetry", -2, "--size", "64x64", "--quality", 200)
        self.cuflame("render", "new.flame", "-o", "{index}.png")
        for index in range(6):
            # The shape is symmetric, though the copies are fainter than the original.
            picture = likeness.load(self.dir / f"{index}.png")[..., :3].sum(axis=2)
            for image in (picture[::-1], picture[:, ::-1]):
                self.assertGreater(np.corrcoef(picture.flat, image.flat)[0, 1], 0.85, index)

    def test_mutants_differ_from_their_parent_and_keep_its_size(self):
        for path in (FLAMES / "millefiori.flame", DATA / "inputs" / "base.flame"):
            parent = next(ElementTree.parse(path).iter("flame"))
            children = self.genome("mutate", path, "--count", 12)
            self.assertEqual(len({str(xforms(child)) for child in children}), 12)
            for child in children:
                self.assertEqual(child.get("size"), parent.get("size"))
                self.assertIn("linear", variations(child))
            self.assertGreater(sum(palette(child) == palette(parent) for child in children), 6)
        self.genome("mutate", FLAMES / "orrery.flame", "--count", 12)
        self.assert_all_show_a_picture(12)

    def test_a_cross_takes_after_both_parents(self):
        parents = (FLAMES / "orrery.flame", FLAMES / "tide.flame")
        children = self.genome("cross", *parents, "--count", 12)
        self.assert_all_show_a_picture(12)
        for child in children:
            self.assertTrue(variations(child) & {"julian", "bubble"})
            self.assertTrue(variations(child) & {"linear", "spherical"})

    def test_bad_requests_are_named(self):
        (self.dir / "a.flame").write_text((FLAMES / "tide.flame").read_text())
        for words, status, cause in ((("grow",), 2, "grow"),
                                     (("mutate",), 2, "name the flames"),
                                     (("random", "a.flame"), 2, "a.flame"),
                                     (("random", "--variations", "linear,zork"), 1, "zork"),
                                     (("random", "--palette", "embr"), 1, "ember"),
                                     (("random", "--palette", "none.ugr"), 1, "none.ugr"),
                                     (("mutate", "missing.flame"), 1, "missing.flame"),
                                     (("mutate", "a.flame", "-o", "a.flame"), 1, "input"),
                                     (("cross", "a.flame"), 1, "two flames")):
            with self.subTest(cause):
                done = self.cuflame("genome", *words, status=status)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")


class PaletteTest(GenomeTest):
    def colors(self, choice):
        return palette(self.genome("random", "--palette", choice)[0])

    def test_built_in_palettes(self):
        names = self.cuflame("genome", "palettes").stdout.split()
        self.assertGreaterEqual(len(set(names)), 32)
        colors = self.colors("Ember")
        self.assertEqual((len(colors), colors[0], colors[-1]), (256, "1A0505", "FFD27A"))

    def test_gradients(self):
        (self.dir / "a.ugr").write_bytes(GRADIENTS.replace("\n", "\r\n").encode())
        self.assertEqual(self.cuflame("genome", "palettes", "a.ugr").stdout, "Red to blue\nring\n")
        colors = self.colors("a.ugr:red to blue")
        self.assertEqual((colors[0], colors[51], colors[255]), ("FF0000", "CC0033", "0000FF"))
        colors = self.colors("a.ugr:ring")
        self.assertEqual((colors[0], colors[64], colors[192]), ("008000", "000000", "00FE00"))

    def test_maps(self):
        lines = [f"{i} {255 - i}\t200  remark {{{i}}}" for i in range(256)]
        (self.dir / "a.map").write_text("; a map\n\n" + "\n".join(lines))
        self.assertEqual(self.colors("a.map"), [f"{i:02X}{255 - i:02X}C8" for i in range(256)])

    def test_bad_files_are_named(self):
        for text, cause in (("", "no palette"),
                            ("1 2 3\n4 5\n", "line 2"),
                            ("1 2 300\n", "0 to 255"),
                            (GRADIENTS[:-3], "ends within"),
                            (GRADIENTS.replace("=65280", "=green"), "whole number")):
            with self.subTest(cause):
                (self.dir / "bad.gradient").write_text(text)
                done = self.cuflame("genome", "random", "--palette", "bad.gradient", status=1)
                self.assertRegex(done.stderr, f"bad.gradient: .*{cause}")
