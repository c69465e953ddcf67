"""`cuflame analyze`."""
import json
import math

from support import DATA, CliTest

BASE = DATA / "inputs" / "base.flame"


class Analyze(CliTest):
    def results(self, *words, status=0):
        done = self.cuflame("analyze", "--json", *words, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def check_the_triangle(self, device):
        [result] = self.results(BASE, "--device", device)
        self.assertTrue(result["device"].startswith(device))
        self.assertEqual(len(result["xforms"]), 3)
        for xform in result["xforms"]:
            self.assertEqual([round(value, 6) for value in xform["singular_values"]], [0.5, 0.5])
        self.assertAlmostEqual(result["lyapunov"], math.log(0.5), places=6)
        self.assertAlmostEqual(result["dimension"], math.log2(3), delta=0.08)
        self.assertAlmostEqual(result["on_screen"], 1, places=3)
        self.assertAlmostEqual(result["bounds"]["min_y"], -1, places=2)
        self.assertAlmostEqual(result["axes"][0]["direction"][1], 1, places=2)
        self.assertEqual([gap["xforms"] for gap in result["gaps"]], [[0, 1], [0, 2], [1, 2]])

    def test_the_triangle_on_the_cpu(self):
        self.check_the_triangle("cpu")

    def test_the_triangle_on_a_gpu(self):
        self.require_gpu()
        self.check_the_triangle("cuda")

    def test_threads_change_nothing(self):
        one, three = (self.results(BASE, "--device=cpu", "--threads", n) for n in (1, 3))
        self.assertEqual(one, three)

    def test_the_table(self):
        table = self.cuflame("analyze", BASE).stdout
        self.assertRegex(table, r"\n +2 +33\.\d% +0\.5 +0\.5 +0\.5 +0 +0\.0%\n")
        self.assertRegex(table, r"Lyapunov exponent +-0\.6931")
        self.assertRegex(table, r"0 and 2 +gap \S+ +touching")

    def test_missing_figures_are_null_or_a_dash(self):
        hidden = self.dir / "hidden.flame"
        hidden.write_text(BASE.read_text().replace("<xform ", '<xform opacity="0" '))
        [result] = self.results(hidden)
        self.assertIsNone(result["dimension"])
        self.assertRegex(self.cuflame("analyze", hidden).stdout, r"Box dimension +-\n")

    def test_the_size_of_the_picture_is_no_obstacle(self):
        huge = self.dir / "huge.flame"
        huge.write_text(BASE.read_text().replace('size="96 96"', 'size="100000 100000"'))
        self.assertAlmostEqual(self.results(huge)[0]["on_screen"], 1, places=3)

    def test_a_bad_flame_fails_alone(self):
        pack = DATA / "inputs" / "bad_middle.flame"
        results = self.results(pack, "missing.flame", status=1)
        self.assertEqual([r["status"] for r in results], ["ok", "failed", "ok", "failed"])
        self.assertIn("line", results[1]["error"])
        self.assertEqual([r["index"] for r in self.results(pack, "--index", 2)], [2])

    def test_wrong_usage_and_a_missing_gpu(self):
        self.assertIn("name a flame file", self.cuflame("analyze", status=2).stderr)
        self.assertIn("GPU", self.cuflame("analyze", BASE, "--device=cuda:999", status=1).stderr)
