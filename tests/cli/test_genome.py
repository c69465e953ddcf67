"""`cuflame genome`: new flames, and palettes for them."""
import collections
import os
import re
import signal
import time
import xml.etree.ElementTree as ElementTree

import numpy as np

import likeness
from support import DATA, ROOT, CliTest

FLAMES = ROOT / "flames"
NO_VARIATION = {"weight", "color", "color_speed", "symmetry", "animate", "coefs", "post",
                "opacity", "chaos"}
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


def background(flame):
    return 255 * np.array(flame.get("background").split(), float)


def is_light(flame):
    return background(flame).mean() > 128


def family(flame):
    return flame.get("name").rpartition(" ")[0].lower().replace(" ", "-")


def processor_seconds(process):
    with open(f"/proc/{process.pid}/stat") as facts:
        return int(facts.read().rpartition(")")[2].split()[11]) / os.sysconf("SC_CLK_TCK")


class GenomeTest(CliTest):
    def genome(self, *words):
        self.cuflame("genome", "--seed", 1, *words, "-o", "new.flame")
        return list(ElementTree.parse(self.dir / "new.flame").getroot())

    def assert_all_show_a_picture(self, count):
        self.cuflame("render", "new.flame", "--size", "64x36", "--quality", 40, "--supersample", 1,
                     "-o", "out/{index}.png")
        flames = ElementTree.parse(self.dir / "new.flame").getroot()
        for index in range(count):
            picture = likeness.load(self.dir / "out" / f"{index}.png")[..., :3]
            values = abs(picture - background(flames[index])).max(axis=2)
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

    def test_a_gnarl_has_a_loop_that_moves_without_motion_elements(self):
        gnarls = self.genome("random", "--recipe", "gnarl", "--count", 3)
        self.assertEqual({gnarl.find("xform").get("animate") for gnarl in gnarls}, {"1"})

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

    def parent(self, name, example, attributes):
        text = (FLAMES / f"{example}.flame").read_text()
        (self.dir / name).write_text(text.replace("<flame ", f"<flame {attributes} ", 1))

    def test_each_xform_of_a_cross_keeps_its_formulas(self):
        self.parent("father.flame", "tide", 'version="EMBER-WIN-1.0"')
        children = self.genome("cross", FLAMES / "orrery.flame", "father.flame", "--count", 8)
        for child in children:
            for xform in xforms(child):
                if float(xform.get("spherical", 0)):
                    self.assertEqual(xform.get("formulas"), "fractorium")
                if float(xform.get("julian", 0)):
                    self.assertIsNone(xform.get("formulas"))
        self.assertTrue(any("spherical" in variations(child) for child in children[::2]))

    def test_a_cross_gives_no_twins(self):
        children = self.genome("cross", FLAMES / "silk.flame", FLAMES / "tide.flame", "--count", 24)
        self.assertEqual(len({str(xforms(child)) for child in children}), 24)

    def test_no_xform_without_weight_ends_the_flame_for_apophysis(self):
        self.genome("random", "--symmetry", 3)
        (self.dir / "new.flame").rename(self.dir / "parent.flame")
        for child in self.genome("mutate", "parent.flame", "--symmetry", 2, "--count", 2):
            self.assertTrue(all(float(xform.get("weight")) > 0 for xform in child.iter("xform")))

    def test_children_name_their_parents_makers_once(self):
        self.parent("a.flame", "orrery", 'nick="Ann" url="a.example" notes="CC BY"')
        self.parent("b.flame", "tide", 'nick="Bo" notes="CC BY"')
        self.genome("cross", "a.flame", "b.flame", "--count", 2)
        (self.dir / "new.flame").rename(self.dir / "children.flame")
        grandchild, = self.genome("cross", "children.flame")
        self.assertIsNone(grandchild.get("nick"))
        self.assertEqual(grandchild.get("notes").split("\n"),
                         ["Bred from Orrery by Ann, a.example", "CC BY", "Bred from Tide by Bo"])

    def test_a_misspelt_variation_gets_a_guess(self):
        done = self.cuflame("genome", "random", "--variations", "linear,sperical", status=None)
        self.assertIn("did you mean 'spherical'?", done.stderr)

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
                                     (("random", "--recipe", "plant,gnarls"), 1, "mean 'gnarl'"),
                                     (("random", "--recipe", "splits"), 1, "'elliptic-splits'"),
                                     (("random", "--recipe", "fern"), 1, "mean 'plant'"),
                                     (("random", "--recipe", "zork"), 1, "are grand-julian, "),
                                     (("random", "--recipe", ","), 1, "empty"),
                                     (("random", "--recipe", "plant", "--symmetry", 3), 1,
                                      "'plant' takes no symmetry"),
                                     (("random", "--recipe", "disc", "--variations", "julian"), 1,
                                      "such as 'disc'"),
                                     (("random", "--backdrop", "pink"), 2, "pink"),
                                     (("random", "--strength", 1), 2, "is for 'mutate'"),
                                     (("mutate", "a.flame", "--recipe", "3d"), 2, "for 'random'"),
                                     (("mutate", "a.flame", "--strength", 0), 2, "above 0"),
                                     (("mutate", "a.flame", "--change", "afines"), 2, "'affines'"),
                                     (("mutate", "a.flame", "--change", "parameters"), 1,
                                      "has a parameter"),
                                     (("cross", "a.flame"), 1, "two flames")):
            with self.subTest(cause):
                done = self.cuflame("genome", *words, status=status)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")


class RecipeTest(GenomeTest):
    def recipes(self):
        return [line.split()[0] for line in self.cuflame("genome", "recipes").stdout.splitlines()]

    def test_a_run_covers_the_families_evenly_and_some_lie_on_paper(self):
        flames = self.genome("random", "--count", 40)
        counts = collections.Counter(map(family, flames))
        self.assertGreaterEqual(len(counts), 10)
        self.assertEqual(set(counts), set(self.recipes()))
        self.assertLessEqual(max(counts.values()) - min(counts.values()), 1)
        self.assertIn(sum(map(is_light, flames)), range(3, 20))

    def test_named_recipes_take_turns_however_they_are_typed(self):
        flames = self.genome("random", "--recipe", "Grand Julian , tiling,", "--count", 4)
        self.assertEqual(sorted(map(family, flames)), 2 * ["grand-julian"] + 2 * ["tiling"])

    def test_the_backdrop_is_as_asked(self):
        for words, light in ((("--backdrop", "light"), True), (("--backdrop", "dark"), False),
                             (("--palette", "sumi"), True), (("--palette", "ember"), False),
                             (("--palette", "sumi", "--backdrop", "dark"), False)):
            with self.subTest(words):
                self.assertEqual(set(map(is_light, self.genome("random", "--count", 5, *words))),
                                 {light})

    def test_a_background_overrides_and_gets_colours_that_show_on_it(self):
        for flame in self.genome("random", "--background", "white", "--count", 8):
            self.assertEqual(flame.get("background"), "1 1 1")
        self.assert_all_show_a_picture(8)

    def test_children_of_tilings_and_of_light_flames_show_as_well_as_they(self):
        self.genome("random", "--recipe", "tiling,gnarl,mandala", "--backdrop", "light",
                    "--count", 3)
        (self.dir / "new.flame").rename(self.dir / "parents.flame")
        for words in (("mutate",), ("mutate", "--strength", 1), ("cross", FLAMES / "tide.flame")):
            with self.subTest(words):
                self.genome(*words, "parents.flame", "--count", 12)
                self.assert_all_show_a_picture(12)

    def test_children_may_differ_in_their_colours_alone(self):
        parent = next(ElementTree.parse(FLAMES / "tide.flame").iter("flame"))
        children = self.genome("mutate", FLAMES / "tide.flame", "--change", "Colours", "--count", 3)
        self.assertEqual(len({child.find("xform").get("color") for child in children}), 3)
        for child in children:
            self.assertEqual(child.find("xform").get("coefs"), parent.find("xform").get("coefs"))
            self.assertEqual(palette(child), palette(parent))


class OutputTest(GenomeTest):
    ENDLESS = ("genome", "random", "--count", "100000", "--seed", "1")

    def test_the_path_is_checked_before_the_work(self):
        self.cuflame("render", FLAMES / "tide.flame", "--size", "8x8", "--quality", 1,
                     "-o", "a.png", "--save-state", "a.state")
        (self.dir / "a.flame").write_text((FLAMES / "tide.flame").read_text())
        (self.dir / "a.ugr").write_text(GRADIENTS)
        before = {path: path.read_bytes() for path in self.dir.iterdir()}
        for path in ("a.png", "a.state", "a.ugr", "a.flame/new.flame", "."):
            with self.subTest(path):
                self.assertIn(path, self.cuflame(*self.ENDLESS, "-o", path, status=1).stderr)
        self.assertEqual({path: path.read_bytes() for path in self.dir.iterdir()}, before)

    def test_the_parent_that_cannot_change_is_named(self):
        done = self.cuflame("genome", "mutate", FLAMES / "classic.flame", FLAMES / "tide.flame",
                            "--change", "parameters", status=1)
        self.assertIn('parent 1 of 2, "Classic": nothing that is named can change', done.stderr)

    def test_an_artists_flames_move_aside_and_an_earlier_brood_does_not(self):
        artists = (FLAMES / "tide.flame").read_text()
        (self.dir / "new.flame").write_text(artists)
        self.assertIn("new.kept.flame", self.cuflame("genome", "random", "-o", "new.flame").stderr)
        self.genome("random")
        self.assertEqual(sorted(os.listdir(self.dir)), ["new.flame", "new.kept.flame"])
        self.assertEqual((self.dir / "new.kept.flame").read_text(), artists)

    def stop_after_some_flames(self, number, seconds):
        """Goes by the time that it has had the processor, which a busy machine does not change."""
        process = self.spawn(*self.ENDLESS, "-o", "new.flame")
        while process.poll() is None and processor_seconds(process) < seconds:
            time.sleep(0.02)
        process.send_signal(number)
        return process.communicate()[1], process.wait()

    def test_a_stop_keeps_the_flames_so_far(self):
        started = os.times().children_user
        first, = self.genome("random")
        seconds = 0.2 + 3 * (os.times().children_user - started)
        whole = (self.dir / "new.flame").read_bytes()
        for number, name in ((signal.SIGINT, "new.partial.flame"),
                             (signal.SIGTERM, "new.partial-2.flame")):
            said, status = self.stop_after_some_flames(number, seconds)
            self.assertEqual(status, 130)
            self.assertIn(name, said)
            self.assertEqual(xforms(ElementTree.parse(self.dir / name).getroot()[0]), xforms(first))
        self.assertEqual((self.dir / "new.flame").read_bytes(), whole)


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
