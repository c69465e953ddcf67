"""The scripts for Slurm and GNU parallel. Slurm's part is played by the variables that it sets."""
import os
import shutil
import subprocess
import unittest

from small_flames import RenderTest, flame, json_lines
from support import CUFLAME, ROOT

PACK = "it's a {} $pack; 1.flame"
PATTERN = "/{name} {index}.png"


def array_task(task, first, last, count):
    return {
        "SLURM_ARRAY_TASK_ID": str(task), "SLURM_ARRAY_TASK_MIN": str(first),
        "SLURM_ARRAY_TASK_MAX": str(last), "SLURM_ARRAY_TASK_COUNT": str(count)}


class ScriptTest(RenderTest):
    def script(self, name, *words, status=0, **variables):
        done = subprocess.run(
            [ROOT / "scripts" / "cluster" / name, *words], cwd=self.dir, text=True,
            capture_output=True, timeout=300, env={
                **os.environ, "CUFLAME": str(CUFLAME), "HOME": str(self.dir),
                "CUDA_VISIBLE_DEVICES": "", **variables})
        self.assertEqual(done.returncode, status, done.stderr)
        return done


class Batches(ScriptTest):
    def setUp(self):
        super().setUp()
        self.write(PACK, *(flame(rotate=10 * i) for i in range(5)))
        self.render(PACK, "-o", "whole" + PATTERN)

    def assert_whole(self):
        self.assertEqual(self.files("out"), self.files("whole"))
        for name in self.files("whole"):
            self.assert_same(self.pixels(f"out/{name}"), self.pixels(f"whole/{name}"))

    def test_slurm_tasks_share_the_batch(self):
        words = ("slurm-batch.sh", "render", PACK, "-o", "out" + PATTERN, "--json")
        made = [json_lines(self.script(*words, **array_task(i, 1, 2, 2)).stdout) for i in (1, 2)]
        self.assertEqual([[result["index"] for result in task] for task in made],
                         [[0, 2, 4], [1, 3]])
        self.assert_whole()
        self.assertIn("gaps", self.script(*words, **array_task(1, 1, 5, 2), status=2).stderr)
        self.assertIn("usage", self.script(*words, SLURM_ARRAY_TASK_ID="", status=2).stderr)

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_parallel_runs_a_job_for_each_device(self):
        words = ("parallel-batch.sh", "render", PACK, "-o", "out" + PATTERN, "--json")
        done = self.script(*words, CUFLAME_DEVICES="cpu cpu cpu")
        self.assertEqual(sorted(result["index"] for result in json_lines(done.stdout)),
                         [0, 1, 2, 3, 4])
        self.assertEqual(done.stderr.count("2 rendered"), 2)
        self.assert_whole()
        again = json_lines(self.script(*words, "gone.flame", status=1).stdout)
        self.assertEqual([result["status"] for result in again], 5 * ["skipped"] + ["failed"])


# Runs the job at once, a task at a time.
SBATCH = r"""#!/bin/bash
job=$(cat)
tasks=$(sed -n 's/.*--array=1-\([0-9]*\).*/\1/p' <<<"$*")
for task in $(seq "${tasks:-1}"); do
    SLURM_ARRAY_TASK_ID=$task bash -c "$job" >>printed || exit 1
done
echo "$*" >>submitted
echo "17;cluster"
"""


class Print(ScriptTest):
    def test_slurm_jobs_add_up_to_one_picture(self):
        self.write("bin/sbatch", SBATCH)
        (self.dir / "bin/sbatch").chmod(0o755)
        self.write(PACK, flame())
        self.script("slurm-print.sh", "3", "my $states", PACK, "--scale", "2", "--quality", "100",
                    "--", "-o", "big one.png", "--json",
                    PATH=f"{self.dir}/bin:{os.environ['PATH']}")
        self.assertIn("--dependency=afterok:17 ", (self.dir / "submitted").read_text())
        result, = json_lines((self.dir / "printed").read_text())
        self.assertAlmostEqual(result["samples"] / (300 * 96 * 64), 1, delta=0.02)
        single = self.picture("--scale", 2, "--quality", 300)
        self.assertLess(abs(self.pixels("big one.png") - single).mean(), 1)
        self.script("slurm-print.sh", "3", "states", PACK, "-o", "x.png", status=2)
