"""Nothing is lost or left half written: full disks, closed pipes, permissions and signals."""
import os
import shutil
import signal
import subprocess
import threading
from pathlib import Path

from small_flames import ENDLESS, RenderTest, flame, json_lines, room_for
from support import CUFLAME

NOBODY = 65534


def cpu_seconds(process):
    ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11]
    return int(ticks) / os.sysconf("SC_CLK_TCK")


class Failures(RenderTest):
    def test_full_disk_keeps_the_old_file(self):
        for name in ("b.png", "b.jpg", "b.ppm", "b.exr"):
            self.write(name, "old")
            done = self.render("a.flame", "--scale", 4, "-o", name, preexec_fn=room_for(5000),
                               status=1)
            self.assertRegex(done.stderr, f"cannot write {name}|library that is missing")
            self.assertEqual((self.dir / name).read_text(), "old")
        self.assertEqual(self.files(), ["a.flame", "b.exr", "b.jpg", "b.png", "b.ppm"])

    def test_a_failed_write_does_not_stop_the_batch(self):
        self.write("pack.flame", flame(size="400 400", scale=190), flame())
        results = self.results("pack.flame", preexec_fn=room_for(20000), status=1)
        self.assertEqual([r["status"] for r in results], ["failed", "ok"])
        self.assertEqual(self.files(), ["a.flame", "pack-1.png", "pack.flame"])

    def test_full_standard_output(self):
        with open("/dev/full", "wb") as full:
            for options in (["-o", "-"], ["--json"], ["--help"]):
                process = self.start("a.flame", *options, stdout=full)
                self.assertIn("standard output: No space left", process.communicate()[1])
                self.assertEqual(process.returncode, 1)

    def test_closed_pipe(self):
        for options in (["-o", "-"], ["--json"]):
            reading, writing = os.pipe()
            os.close(reading)
            process = self.start("a.flame", "a.flame", *options, stdout=writing)
            os.close(writing)
            self.assertEqual(process.communicate()[1].count("Broken pipe"), 1)
            self.assertEqual(process.returncode, 1)

    def test_missing_permission_shows_before_the_render(self):
        program = shutil.copy(CUFLAME, self.dir)
        (self.dir / "shut").mkdir(0o555)
        self.write("kept.png", "old")
        for path, mode in (("kept.png", 0o444), ("a.flame", 0o444), (".", 0o777)):
            (self.dir / path).chmod(mode)
        for output in ("shut/a.png", "shut/deeper/", "kept.png"):
            done = subprocess.run(
                [program, "render", "a.flame", "--device", "cpu", *ENDLESS, "-o", output],
                cwd=self.dir, capture_output=True, text=True, timeout=120,
                user=NOBODY if os.getuid() == 0 else None)
            self.assertRegex(done.stderr, f"cannot write {output}.*: Permission denied")
            self.assertEqual(done.returncode, 1)

    def test_a_file_in_place_of_a_folder(self):
        self.assertIn("Not a directory",
                      self.render("a.flame", "-o", "a.flame/b.png", status=1).stderr)

    def test_an_input_is_never_written_over(self):
        self.render("a.flame")
        before = (self.dir / "a.png").read_bytes()
        (self.dir / "link.png").symlink_to("a.png")
        for output in ("a.png", "./a.png", "link.png"):
            self.assertIn("is an input",
                          self.render("a.png", "--seed", 9, "-o", output, status=1).stderr)
        self.render("a.png", "--seed", 9, "-o", "./", "--contact-sheet", "a.png")
        self.render("a.png", "--seed", 9, "-o", "new/../a.png", status=None)
        self.assertEqual((self.dir / "a.png").read_bytes(), before)


class Targets(RenderTest):
    def test_streams_get_the_same_bytes_as_a_file(self):
        self.render("a.flame")
        expected = (self.dir / "a.png").read_bytes()
        self.assertEqual(
            self.render("a.flame", "a.flame", "-o", "-", text=False).stdout, 2 * expected)
        self.assertEqual(self.render("a.flame", "-o", "/dev/stdout", text=False).stdout, expected)
        pipe, received = self.dir / "pipe", []
        os.mkfifo(pipe)
        reader = threading.Thread(target=lambda: received.append(pipe.read_bytes()), daemon=True)
        reader.start()
        self.render("a.flame", "-o", "pipe")
        reader.join(120)
        self.assertEqual(received, [expected])
        self.assertTrue(pipe.is_fifo())

    def test_links_and_modes_are_kept(self):
        self.write("real.png", "old")
        (self.dir / "real.png").chmod(0o600)
        (self.dir / "link.png").symlink_to("real.png")
        self.render("a.flame", "-o", "link.png")
        self.render("a.flame", "-o", "new.png", umask=0o027)
        self.assertTrue((self.dir / "link.png").is_symlink())
        self.assert_same(self.pixels("real.png"), self.pixels("new.png"))
        self.assertEqual([
            (self.dir / name).stat().st_mode & 0o777 for name in ("real.png", "new.png")],
                         [0o600, 0o640])


class Signals(RenderTest):
    def stop_in_second_flame(self, number):
        self.write("pack.flame", flame(), flame(quality=1e9), flame())
        process = self.start("pack.flame", "-o", f"{number}/", "--json")
        self.assertEqual(json_lines(process.stdout.readline())[0]["status"], "ok")
        begun = cpu_seconds(process)
        self.wait_until(lambda: cpu_seconds(process) > begun + 0.1)
        process.send_signal(number)
        process.send_signal(number)
        return process, process.communicate(timeout=120)[0]

    def test_interrupt_keeps_the_picture_so_far_under_another_name(self):
        finished = self.picture("--quality", 500)
        for number in (int(signal.SIGINT), int(signal.SIGTERM)):
            process, printed = self.stop_in_second_flame(number)
            self.assertEqual(process.returncode, 130)
            self.assertEqual(self.files(str(number)), ["pack-0.png", "pack-1.partial.png"])
            result, = json_lines(printed)
            self.assertEqual(result["status"], "failed")
            self.assertLess(abs(self.pixels(result["partial_output"]) - finished).mean(), 2)
        resumed = self.results("pack.flame", "-o", f"{number}/", "--skip-existing", "--quality", 5)
        self.assertEqual([r["status"] for r in resumed], ["skipped", "ok", "ok"])

    def test_kill_leaves_only_whole_pictures(self):
        self.stop_in_second_flame(int(signal.SIGKILL))
        self.assertEqual(self.files("9"), ["pack-0.png"])
