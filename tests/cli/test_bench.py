"""`cuflame bench` reports every mode. How fast they are is no matter for a test."""
import json

from support import DATA, ROOT, CliTest

BASE = DATA / "inputs" / "base.flame"


class Bench(CliTest):
    def rows(self, *words):
        done = self.cuflame("bench", "--json", *words)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_a_row_for_each_mode_and_precision(self):
        rows = self.rows(BASE, "--quality", 10)
        on_gpu = {(row["dispatch"], row["precision"]) for row in rows if row["device"] != "cpu"}
        self.assertIn(len(on_gpu), (0, 6))
        self.assertEqual([row["precision"] for row in rows if row["device"] == "cpu"],
                         ["single", "double"])
        for row in rows:
            self.assertEqual(row["samples"], 96 * 96 * 10)
            self.assertAlmostEqual(row["samples_per_second"] * row["iterate_seconds"]
                                   / row["samples"], 1, delta=0.05)

    def test_a_preview_step_has_ten_samples_a_pixel(self):
        for kind in "--preview", "--drag":
            rows = self.rows(BASE, kind, "--device", "cpu")
            self.assertEqual([row["samples"] for row in rows], [96 * 96 * 10] * 2)

    def test_without_files_it_takes_the_examples(self):
        rows = self.rows("--device", "cpu", "--precision", "single", "--size", "32x18",
                         "--quality", 1)
        self.assertEqual([row["file"].rsplit("/")[-1] for row in rows],
                         sorted(path.name for path in (ROOT / "flames").glob("*.flame")))

    def test_a_bad_flame_fails_and_the_rest_are_timed(self):
        done = self.cuflame("bench", DATA / "inputs" / "bad_middle.flame", "--device", "cpu",
                            "--quality", 1, status=1)
        self.assertIn("weight", done.stderr)
        self.assertEqual(done.stdout.count("single"), 2)
