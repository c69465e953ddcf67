"""What CMake makes of a toolkit: one that cannot serve gives a CPU build that says why, and does
not stay in the cache."""
import os
import subprocess

from support import ROOT, CliTest

NVCC = """#!/bin/sh
case $1 in
--version) echo "Cuda compilation tools, release {version}, V{version}.100" ;;
--list-gpu-code) printf 'sm_75\\nsm_86\\nsm_89\\n' ;;
*) echo "error: exception specification is incompatible" >&2; exit {status} ;;
esac
"""


class Toolkit(CliTest):
    def configure_with(self, version, *options, status=1, cards=""):
        toolkit = self.dir / version
        for name in ("bin/nvcc", "include/cuda_runtime.h", "include/nvrtc.h", "lib64/libcudart.so"):
            (toolkit / name).parent.mkdir(parents=True, exist_ok=True)
            (toolkit / name).touch(0o755)
        (toolkit / "bin/nvcc").write_text(NVCC.format(version=version, status=status))
        (toolkit / "bin/nvidia-smi").write_text(f"#!/bin/sh\nprintf '{cards}'\n")
        (toolkit / "bin/nvidia-smi").chmod(0o755)
        done = subprocess.run(
            ["cmake", "-S", ROOT, "-B", self.dir / "build", "-G", "Unix Makefiles",
             "-DCUFLAME_TESTS=OFF", *options], capture_output=True, text=True,
            env={"PATH": f"{toolkit}/bin:{os.environ['PATH']}"})
        self.assertEqual(done.returncode, 0, done.stderr)
        return " ".join((done.stderr + done.stdout).split())

    def test_an_old_nvcc_and_then_one_that_cannot_compile(self):
        self.assertRegex(self.configure_with("11.5"),
                         "CPU only.* 11.5.100, is older than 11.8.*CUDAToolkit_ROOT")
        self.assertRegex(self.configure_with("12.0"),
                         "CPU only.* 12.0.100, cannot compile.*exception specification")
        commands = (self.dir / "build" / "compile_commands.json").read_text()
        self.assertRegex(commands, "nvcc 12.0.100 that it found cannot compile.*absent.c")

    def test_native_is_the_cards_that_nvcc_knows_or_else_the_oldest(self):
        for cards, architectures in ((r"8.9\n6.1\n8.6\n8.9\n", "89;86"), (r"12.0\n", "75"),
                                     (r"NVIDIA-SMI has failed\n", "75")):
            said = self.configure_with("12.4", "-DCUFLAME_CUDA_ARCHITECTURES=native", status=0,
                                       cards=cards)
            self.assertIn(f"machine code for {architectures} ", said)
        self.assertIn("all-architectures", (self.dir / "build" / "CPackConfig.cmake").read_text())
