"""Small flames, one for each variation and feature, against their reference programs' pictures.

Each folder of tests/data/pictures has the flames, their pictures by the reference program, and in
index.tsv how far two of that program's own renders are apart. docs/reference-pictures.md says
how to add a case.
"""
import likeness
from support import DATA, CliTest

PICTURES = DATA / "pictures"

# docs/files.md and docs/jwildfire.md give the reasons.
KNOWN_DIFFERENCES = {"flam3": [], "fractorium": ["var_blob2", "var_dc_perlin"],
                     "jwildfire": ["feature_wfield_cellular_noise", "var_crackle"]}


class Pictures(CliTest):
    def check(self, program, *options):
        folder = PICTURES / program
        cases = likeness.read_floors(folder)
        for early in (False, True):
            files = [folder / f"{name}.flame" for name in cases
                     if likeness.clips_early(name) == early]
            if files:
                self.cuflame("render", *files, "-o", "{file}.png", *options,
                             *["--early-clip"] * early, timeout=800)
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

    def test_jwildfire_on_the_cpu(self):
        self.check("jwildfire", "--device", "cpu")

    def test_on_a_gpu(self):
        self.require_gpu()
        for program in KNOWN_DIFFERENCES:
            for dispatch in ("switch", "pointer", "jit"):
                with self.subTest(program=program, dispatch=dispatch):
                    self.check(program, "--device", "cuda", "--dispatch", dispatch)
