"""Small flames, one for each variation and feature, against flam3's and Fractorium's pictures.

Each folder of tests/data/pictures has the flames, their pictures by the reference program, and in
index.tsv how far two of that program's own renders are apart.
"""
import csv
import json

import likeness
from support import DATA, CliTest

# docs/files.md gives the reasons.
KNOWN_DIFFERENCES = {"flam3": [], "fractorium": ["var_blob2", "var_dc_perlin"]}


class Pictures(CliTest):
    def require_gpu(self):
        done = self.cuflame("devices", "--json")
        if not any(json.loads(line)["device"] != "cpu" for line in done.stdout.splitlines()):
            self.skipTest(done.stderr.strip())

    def check(self, program, *options, prefix=""):
        folder = DATA / "pictures" / program
        with open(folder / "index.tsv") as index:
            cases = {row["case"]: row for row in csv.DictReader(index, delimiter="\t")
                     if row["case"].startswith(prefix)}
        for early in (False, True):
            files = [folder / f"{name}.flame" for name in cases
                     if name.endswith("_earlyclip") == early]
            if files:
                self.cuflame("render", *files, "-o", "{file}.png", *options,
                             *["--early-clip"] * early, timeout=800)
        misses = [name for name, row in cases.items() if likeness.score(
            likeness.load(self.dir / f"{name}.png"), likeness.load(folder / f"{name}.png"),
            [float(row[f"floor{n}"]) for n in likeness.BLOCKS], row["reference"]) > 1]
        self.assertGreater(len(cases), 8)
        self.assertEqual(misses, [name for name in KNOWN_DIFFERENCES[program] if name in cases])

    def test_flam3_on_the_cpu(self):
        self.check("flam3", "--device", "cpu")

    def test_fractorium_on_the_cpu(self):
        self.check("fractorium", "--device", "cpu")

    def test_on_a_gpu(self):
        self.require_gpu()
        for program in KNOWN_DIFFERENCES:
            for dispatch, prefix in (("switch", ""), ("pointer", ""), ("jit", "feature_")):
                with self.subTest(program=program, dispatch=dispatch):
                    self.check(program, "--device", "cuda", "--dispatch", dispatch, prefix=prefix)
