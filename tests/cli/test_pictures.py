"""Small flames, one for each variation and feature, against flam3's and Fractorium's pictures.

Each folder of tests/data/pictures has the flames, their pictures by the reference program, and in
index.tsv how far two of that program's own renders are apart. docs/reference-pictures.md says
how to add a case.
"""
import os
from concurrent.futures import ThreadPoolExecutor

import likeness
from support import DATA, CliTest

PICTURES = DATA / "pictures"

# docs/files.md gives the reasons.
KNOWN_DIFFERENCES = {"flam3": [], "fractorium": ["var_blob2", "var_dc_perlin"]}


class Pictures(CliTest):
    def render(self, shards, *words):
        def render_shard(shard):
            self.cuflame("render", *words, "--shard", f"{shard}/{shards}", timeout=800)
        with ThreadPoolExecutor(shards) as pool:
            list(pool.map(render_shard, range(shards)))

    def check(self, program, *options, shards=1):
        folder = PICTURES / program
        cases = likeness.read_floors(folder)
        for early in (False, True):
            files = [folder / f"{name}.flame" for name in cases
                     if likeness.clips_early(name) == early]
            if files:
                self.render(min(shards, len(files)), *files, "-o", "{file}.png", *options,
                            *["--early-clip"] * early)
        misses = [name for name, floor in cases.items() if likeness.score(
            likeness.load(self.dir / f"{name}.png"), likeness.load(folder / f"{name}.png"),
            floor, program) > 1]
        self.assertGreater(len(cases), 8)
        self.assertEqual(misses, KNOWN_DIFFERENCES[program])

    def test_every_flame_has_its_picture_and_its_row(self):
        for program in KNOWN_DIFFERENCES:
            for pattern in ("*.flame", "*.png"):
                self.assertCountEqual((file.stem for file in (PICTURES / program).glob(pattern)),
                                      likeness.read_floors(PICTURES / program))

    def test_flam3_on_the_cpu(self):
        self.check("flam3", "--device", "cpu")

    def test_fractorium_on_the_cpu(self):
        self.check("fractorium", "--device", "cpu")

    def test_on_a_gpu(self):
        self.require_gpu()
        compilers = min(8, os.cpu_count())
        for program in KNOWN_DIFFERENCES:
            # Each flame has a kernel of its own, and a run compiles one at a time.
            for dispatch, shards in (("switch", 1), ("pointer", 1), ("jit", compilers)):
                with self.subTest(program=program, dispatch=dispatch):
                    self.check(program, "--device", "cuda", "--dispatch", dispatch, shards=shards)
