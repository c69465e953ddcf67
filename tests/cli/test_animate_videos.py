"""The videos of `cuflame animate`: whole, cut short, and with an ffmpeg that fails."""
import json
import os
import shutil
import signal
import subprocess
import unittest
from contextlib import suppress
from pathlib import Path

from PIL import Image

import likeness
from small_flames import ENDLESS, flame, json_lines, room_for, wait_until_full
from test_animate import LARGE, LOOP, SHORT_OF_MEMORY, SMALL, AnimateTest

VIDEOS = ("a.mp4", "a.webm", "a.gif")
PAST_THE_ENCODER = 200  # frames: more than the pipe, ffmpeg's queues and x264's look-ahead hold

needs_ffmpeg = unittest.skipUnless(shutil.which("ffmpeg") and shutil.which("ffprobe"),
                                   "ffmpeg is not installed")


class VideoTest(AnimateTest):
    def probe(self, name):
        done = subprocess.run(["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of",
                               "json", self.dir / name], capture_output=True, check=True)
        return json.loads(done.stdout)["streams"][0]

    def first_frame(self, name, *decoder):
        subprocess.run(["ffmpeg", "-v", "error", "-y", *decoder, "-i", self.dir / name,
                        "-frames:v", "1", self.dir / "decoded.png"], check=True)
        return likeness.load(self.dir / "decoded.png")


@needs_ffmpeg
class WholeVideoTest(VideoTest):
    def test_each_format_has_all_frames_in_true_colours(self):
        tinted = (*LOOP, "--background", "0.1,0.7,0.2")
        self.cuflame(*tinted, "--frames", 0, "-o", "still.png")
        still = likeness.load(self.dir / "still.png")
        for name in VIDEOS:
            with self.subTest(name):
                said = self.cuflame(*tinted, "-o", name).stderr
                self.assertIn(f"{name}: 6 frames of 64x36", said.splitlines()[-1])
                self.assertEqual(self.probe(name)["nb_read_frames"], "6")
                self.assertLess(likeness.distances(self.first_frame(name), still)[2], 3)
        self.assertEqual(self.names(), sorted([*VIDEOS, "decoded.png", "still.png"]))

    def test_codec_colours_and_times_are_as_documented(self):
        tags = ("codec_name", "color_range", "color_space", "color_primaries", "color_transfer",
                "r_frame_rate", "start_pts")
        for name, codec in ("a.webm", "vp9"), ("a.mp4", "h264"):
            self.assertEqual(self.cuflame(*LOOP, "-o", name, "--quiet").stderr, "")
            stream = self.probe(name)
            self.assertEqual([stream.get(tag) for tag in tags],
                             [codec, "tv", "bt709", "bt709", "iec61966-2-1", "6/1", 0])
        self.assertEqual((stream["nb_frames"], float(stream["duration"])), ("6", 1))

    def test_webm_keeps_transparency(self):
        self.cuflame(*LOOP, "--transparent", "-o", "a.webm")
        alpha = self.first_frame("a.webm", "-c:v", "libvpx-vp9")[..., 3]
        self.assertLess(alpha.min(), 30)
        self.assertGreater(alpha.max(), 200)

    def test_any_name_and_size_will_do(self):
        name = "new/-y $(touch x); a:b %d.mp4"
        self.cuflame(*LOOP, "--size", "65x37", "--frames", "1:3", "-o", name)
        self.assertEqual(self.names(), ["new"])
        self.assertEqual(self.names("new"), [name[4:]])
        self.assertEqual(self.probe(name)["nb_read_frames"], "3")

    def test_frames_in_strips(self):
        done = self.cuflame(*LARGE, *SHORT_OF_MEMORY, "-o", "a.mp4", "--json")
        self.assertGreater(json.loads(done.stdout.splitlines()[0])["strips"], 1)
        self.assertEqual(self.probe("a.mp4")["nb_read_frames"], "2")

    def test_an_existing_video_is_skipped(self):
        (self.dir / "a.mp4").write_text("old")
        self.cuflame(*LOOP, "-o", "a.mp4", "--skip-existing")
        self.assertEqual((self.dir / "a.mp4").read_text(), "old")

    def test_another_flames_video_is_not_taken_for_done(self):
        (self.dir / "pack.flame").write_text(flame("first") + flame("second", rotate=30))

        def animate(index, name, *options):
            done = self.cuflame("animate", "pack.flame", "--loop", *SMALL, "--frames", "0:1",
                                "--index", index, "-o", name, "--json", *options)
            return json_lines(done.stdout)[-1]

        for name in VIDEOS:
            with self.subTest(name):
                animate(0, name)
                second = animate(1, name, "--skip-existing")
                self.assertEqual(second["status"], "ok")
                self.assertIn("belongs to another flame", second["warnings"][0])
                for index, output in enumerate((name, second["output"])):
                    again = animate(index, name, "--skip-existing", "--gamma", 2)
                    self.assertEqual((again["status"], again["output"]), ("skipped", output))
                self.assertIn('flame 0 "first"', animate(1, name)["warnings"][0])

    def test_the_video_of_an_edited_flame_is_replaced_without_a_word(self):
        for turn in 0, 30:
            (self.dir / "a.flame").write_text(flame(rotate=turn))
            done = self.cuflame("animate", "a.flame", "--loop", *SMALL, "--frames", "0:1", "-o",
                                "a.gif", "--quiet")
            self.assertEqual(done.stderr, "")

    def test_the_label_troubles_no_reader(self):
        for name in VIDEOS:
            self.cuflame(*LOOP, "-o", name)
            done = subprocess.run(["ffmpeg", "-v", "warning", "-xerror", "-i", self.dir / name,
                                   "-f", "null", "-"], capture_output=True, check=True)
            self.assertEqual(done.stderr, b"", name)
        with Image.open(self.dir / "a.gif") as image:
            self.assertEqual(image.n_frames, 6)

    def test_a_link_is_followed_even_if_it_dangles(self):
        (self.dir / "films").mkdir()
        for name in VIDEOS:
            (self.dir / name).symlink_to(f"films/{name}")
            self.cuflame(*LOOP, "-o", name, "--frames", "0:1")
            (self.dir / "films" / name).chmod(0o640)
            self.cuflame(*LOOP, "-o", name)
            self.assertTrue((self.dir / name).is_symlink())
            self.assertEqual(self.probe(f"films/{name}")["nb_read_frames"], "6")
            self.assertEqual((self.dir / name).stat().st_mode & 0o777, 0o640)
        self.assertEqual(self.names("films"), sorted(VIDEOS))

    def test_a_flame_is_not_written_over(self):
        for name in "in.flame", "other.flame":
            (self.dir / name).write_text(flame())
            (self.dir / f"{name}.mp4").symlink_to(name)
            self.cuflame("animate", "in.flame", "--loop", *SMALL, "-o", f"{name}.mp4", status=1)
            self.assertEqual((self.dir / name).read_text(), flame())
        self.assertEqual(len(self.names()), 4)

    def test_a_pipe_gets_the_video(self):
        for name in VIDEOS:
            (self.dir / name).symlink_to("/dev/stdout")
            (self.dir / "piped").write_bytes(self.cuflame(*LOOP, "-o", name, text=False).stdout)
            self.assertEqual(self.probe("piped")["nb_read_frames"], "6", name)

    def test_a_gif_that_would_run_slow_gets_a_warning(self):
        for fps, name, warnings in ((60, "a.gif", 1), (500, "a.gif", 1), (50, "a.gif", 0),
                                    (60, "a.mp4", 0)):
            done = self.cuflame(*LOOP, "--frames", "0:3", "--fps", fps, "-o", name, "--json")
            self.assertEqual(done.stderr.count("runs slow"), warnings)
            self.assertEqual(len(json_lines(done.stdout)[-1]["warnings"]), warnings)

    def test_a_longer_gif_takes_no_more_memory(self):
        (self.dir / "a.flame").write_text(flame(size="320 240", quality=0.01))

        def peak_bytes(frames):
            running = self.spawn("animate", "a.flame", "--loop", "--no-blur", "--device", "cpu",
                                 "--fps", 25, "--seconds", frames / 25, "--quiet", "-o", "a.gif",
                                 env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=0"})
            _, status, usage = os.wait4(running.pid, 0)
            self.assertEqual(status, 0)
            return 1024 * usage.ru_maxrss

        self.assertLess(peak_bytes(350) - peak_bytes(50), 300 * 320 * 240)


@needs_ffmpeg
class PartialVideoTest(VideoTest):
    def begin(self, name, frames=3):
        """An endless video that has had that many frames, and its ffmpeg's process."""
        running = self.spawn(*LOOP, "--seconds", 10000, "--json", "-o", name)
        for _ in range(frames):
            self.assertTrue(running.stdout.readline())
        return running, int(Path(f"/proc/{running.pid}/task/{running.pid}/children").read_text())

    def end(self, running, status):
        """The number of further frames that it reported as done, and what it said."""
        frames = sum(line["status"] == "ok" for line in json_lines(running.stdout.read()))
        said = running.stderr.read()
        self.assertEqual(running.wait(), status, said)
        return frames, said

    def take_part(self, name):
        """The number of frames in the only file, which is then removed."""
        part = name.replace(".", ".partial.")
        self.assertEqual(self.names(), [part])
        frames = int(self.probe(part)["nb_read_frames"])
        (self.dir / part).unlink()
        return frames

    def test_a_signal_to_both_programs_loses_no_frame(self):
        cases = [*((name, signal.SIGTERM) for name in VIDEOS), ("a.mp4", signal.SIGINT),
                 ("a.mp4", signal.SIGHUP)]
        for name, number in cases:
            with self.subTest(name=name, signal=number):
                running, ffmpeg = self.begin(name)
                os.kill(running.pid, number)
                with suppress(ProcessLookupError):
                    os.kill(ffmpeg, number)
                frames, said = self.end(running, 130)
                self.assertIn("a.partial.", said)
                self.assertEqual(self.take_part(name), 3 + frames)

    def test_a_signal_to_ffmpeg_alone_ends_the_work_and_loses_no_frame(self):
        running, ffmpeg = self.begin("a.mp4")
        os.kill(ffmpeg, signal.SIGTERM)
        frames, said = self.end(running, 1)
        self.assertIn("ffmpeg was told to stop", said)
        self.assertEqual(self.take_part("a.mp4"), 3 + frames)

    def test_what_ffmpeg_wrote_before_its_death_plays(self):
        for name in VIDEOS:
            with self.subTest(name):
                running, ffmpeg = self.begin(name, PAST_THE_ENCODER)
                os.kill(ffmpeg, signal.SIGKILL)
                self.assertIn("ffmpeg was ended by signal 9", self.end(running, 1)[1])
                self.assertGreater(self.take_part(name), 10)

    def test_even_sigkill_to_both_leaves_a_video(self):
        running, ffmpeg = self.begin("a.mp4", PAST_THE_ENCODER)
        os.kill(running.pid, signal.SIGSTOP)
        os.kill(ffmpeg, signal.SIGKILL)
        running.kill()
        self.assertGreater(self.take_part("a.mp4"), 10)

    def test_a_full_disk_keeps_what_fitted(self):
        for name in VIDEOS:
            with self.subTest(name):
                self.cuflame(*LOOP, "--seconds", 1000, "-o", name, status=1,
                             preexec_fn=room_for(30000))
                self.assertGreater(self.take_part(name), 2)

    def test_a_frame_that_fails_keeps_those_before(self):
        """Those with more bins need strips, in which there is no stopping on noise."""
        (self.dir / "keys.flame").write_text("".join(
            flame(time=time, size="320 240", supersample=bins)
            for time, bins in ((0, 1), (3, 1), (4, 8), (6, 8))))
        self.cuflame("animate", "keys.flame", "--no-blur", "--device", "cpu", *SHORT_OF_MEMORY,
                     "--quality", 1, "--noise", 50, "-o", "a.mp4", status=1)
        (self.dir / "keys.flame").unlink()
        self.assertEqual(self.take_part("a.mp4"), 4)

    def test_a_stop_ends_a_video_whose_pipe_is_not_read(self):
        (self.dir / "a.webm").symlink_to("/dev/stdout")
        running = self.spawn(*LOOP, "--seconds", 10000, "-o", "a.webm")
        wait_until_full(running.stdout)
        running.terminate()
        self.assertEqual(running.wait(120), 130)

    def test_an_earlier_part_stays(self):
        (self.dir / "a.partial.mp4").write_text("hours of work")
        running, _ = self.begin("a.mp4")
        running.terminate()
        self.assertIn("is a.partial-2.mp4", self.end(running, 130)[1])
        self.cuflame(*LOOP, "-o", "a.mp4")
        self.assertEqual(self.names(), ["a.mp4", "a.partial-2.mp4", "a.partial.mp4"])
        self.assertEqual((self.dir / "a.partial.mp4").read_text(), "hours of work")


class BrokenFfmpegTest(AnimateTest):
    PASSES_TRIAL = 'case "$*" in *" /dev/zero "*) exit 0;; esac; '

    def fails_with(self, script, *options):
        (self.dir / "bin").mkdir(exist_ok=True)
        if script:
            (self.dir / "bin" / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
            (self.dir / "bin" / "ffmpeg").chmod(0o755)
        (self.dir / "a.mp4").write_text("old")
        done = self.cuflame(*LOOP, *options, "-o", "a.mp4", env={"PATH": str(self.dir / "bin")},
                            status=1)
        self.assertEqual(self.names(), ["a.mp4", "bin"])
        self.assertEqual((self.dir / "a.mp4").read_text(), "old")
        return done.stderr

    def test_missing(self):
        self.assertIn("needs ffmpeg", self.fails_with(None))

    def test_a_missing_encoder_is_named_before_the_first_frame(self):
        script = 'case "$*" in *libx264*) echo Unknown encoder >&2; exit 1;; esac'
        self.assertIn("without ffmpeg's encoder libx264", self.fails_with(script, *ENDLESS))

    def test_dies_at_once(self):
        said = self.fails_with(self.PASSES_TRIAL + "echo too wide >&2; exit 3", "--seconds", 100)
        self.assertIn("ffmpeg failed with status 3: too wide", said)

    def test_dies_at_the_end(self):
        script = 'for last; do :; done; /bin/cat > "${last#file:}"; kill -9 $$'
        self.assertIn("ffmpeg was ended by signal 9", self.fails_with(self.PASSES_TRIAL + script))

    def test_stops_reading(self):
        self.assertIn("ffmpeg stopped early", self.fails_with("exit 0", "--seconds", 100))
