"""The installed tree, moved to a prefix with a space in it, and the Debian package."""
import os
import pty
import re
import select
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from small_flames import RenderTest
from support import BUILD, HAS_VIEWER, ROOT, cmake_cache, options_by_command

CACHE = cmake_cache()
CMAKE, CC, CFLAGS = CACHE["CMAKE_COMMAND"], CACHE["CMAKE_C_COMPILER"], CACHE["CMAKE_C_FLAGS"]
SCRATCH = tempfile.TemporaryDirectory()
PREFIX = Path(SCRATCH.name) / "my prefix"
INSTALLED = PREFIX / "bin/cuflame"
LIB = PREFIX / CACHE["CMAKE_INSTALL_LIBDIR"]


def run(*words, cwd=None, **variables):
    done = subprocess.run(words, cwd=cwd, env={**os.environ, **variables}, text=True,
                          capture_output=True, timeout=600)
    if done.returncode:
        raise AssertionError(f"{words} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def needs(*programs):
    return unittest.skipUnless(all(map(shutil.which, programs)), f"needs {' and '.join(programs)}")


def setUpModule():
    unittest.addModuleCleanup(SCRATCH.cleanup)
    first = Path(SCRATCH.name) / "first prefix"
    # Installing rewrites the list of what a real installation put in place.
    manifest = BUILD / "install_manifest.txt"
    if manifest.exists():
        unittest.addModuleCleanup(manifest.write_bytes, manifest.read_bytes())
    run(CMAKE, "--install", BUILD, "--prefix", first)
    first.rename(PREFIX)


class Programs(RenderTest):
    def test_an_example_renders(self):
        run(INSTALLED, "render", PREFIX / "share/cuflame/flames/bloom.flame",
            "--size", "64x36", "--quality", "20", "-o", "out.jpg", cwd=self.dir)
        self.assertGreater(self.pixels("out.jpg").std(), 10)

    def test_the_look_alikes_hide_flam3_only_from_their_own_folder(self):
        path = f"{PREFIX}/libexec/cuflame/flam3:{os.environ['PATH']}"
        run("sh", "-c", "flam3-render <a.flame; prefix=f flam3-animate <a.flame", cwd=self.dir,
            PATH=path)
        for name in "00000.png", "f00000.png":
            self.assertIn(b"flam3_version\0cuflame", (self.dir / name).read_bytes())
        self.assertEqual(list(PREFIX.glob("bin/flam3*")), [])

    def test_links_between_the_manuals_pages_hold(self):
        pages = list(PREFIX.glob("share/doc/cuflame/docs/*.md"))
        self.assertGreater(len(pages), 5)
        for page in pages:
            for link in re.findall(r"\]\(([\w./-]+\.(?:md|jpg|png|gif))[#)]", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")

    @needs("groff")
    def test_the_man_page_has_every_option(self):
        done = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou",
                               PREFIX / "share/man/man1/cuflame.1"], capture_output=True, text=True)
        self.assertEqual(done.stderr, "")
        sections = dict(re.findall(r"^   (\w+)\n(.*?)(?=^ {0,3}\S)", done.stdout, re.M | re.S))
        for command, options in options_by_command(INSTALLED).items():
            self.assertLessEqual(options, set(sections[command].split()), command)

    @needs("desktop-file-validate")
    @unittest.skipUnless(HAS_VIEWER, "this build has no viewer")
    def test_the_desktop_entry_names_what_is_installed(self):
        path = PREFIX / "share/applications/cuflame.desktop"
        self.assertEqual(run("desktop-file-validate", path), "")
        entry = dict(re.findall(r"(\w+)=([^ ;\n]+)", path.read_text()))
        self.assertTrue((PREFIX / "bin" / entry["Exec"]).exists())
        self.assertTrue(list(PREFIX.glob(f"share/icons/**/{entry['Icon']}.svg")))
        self.assertIn(entry["MimeType"], (PREFIX / "share/mime/packages/cuflame.xml").read_text())


class Completion(RenderTest):
    def bash(self, *words):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
                  '_cuflame "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        return set(run("bash", "-c", script, PREFIX / "share/bash-completion/completions/cuflame",
                       INSTALLED, *words).split())

    def test_bash(self):
        for command, options in options_by_command(INSTALLED).items():
            self.assertIn(command, self.bash(""))
            self.assertEqual(self.bash(command, "--"), options | {"--help"})
        self.assertEqual(self.bash("render", "--device", "c"), {"cpu", "cuda"})
        self.assertEqual(self.bash("render", "--bits", "=", "1"), {"16"})
        self.assertEqual(self.bash("genome", "m"), {"mutate"})
        self.assertEqual(self.bash("render", "-o", ""), set(), "file names are left to bash")
        self.assertEqual(self.bash("render", self.dir / "a.flame", "--set", "xform.2.w"),
                         {"xform.2.weight="})
        self.assertEqual(self.bash("render", "--palette", "emb"), {"ember"})

    def zsh(self, line):
        """What a terminal shows after the line and a tab."""
        self.write(".zshrc", f"""fpath=({shlex.quote(f'{PREFIX}/share/zsh/site-functions')} $fpath)
            autoload compinit; compinit -u; LISTMAX=999; unsetopt list_ambiguous
            finish() {{ zle complete-word; zle -R; print '\nEND' }}
            zle -N finish; bindkey '^I' finish; PS1=READY""")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        env = {"ZDOTDIR": self.dir, "PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "TERM": "vt100"}
        shell = subprocess.Popen(["zsh", "-di"], stdin=theirs, stdout=theirs, stderr=theirs,
                                 env=env, cwd=self.dir, start_new_session=True)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        shown = b""
        for keys, answer in ("", b"READY"), (f"{line}\t", b"\nEND"):
            os.write(ours, keys.encode())
            while answer not in shown:
                self.assertTrue(select.select([ours], [], [], 120)[0], shown)
                shown += os.read(ours, 1 << 16)
        return shown.decode()

    @needs("zsh")
    def test_zsh(self):
        listed = set(re.findall(r"--[\w-]+", self.zsh("cuflame render --")))
        self.assertLessEqual(options_by_command(INSTALLED)["render"], listed)
        for line, added in (("ren", "render"), ("render --fit cov", "cover"),
                            ("render a.f", "a.flame"), ("genome mu", "mutate"),
                            ("render a.flame --set gamma=2 --set xform.2.w", "weight="),
                            ("render --palette emb", "ember")):
            self.assertIn(added, self.zsh(f"cuflame {line}"))


class Library(RenderTest):
    def setUp(self):
        super().setUp()
        page = (ROOT / "docs/library.md").read_text()
        blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", page, re.M | re.S))
        self.write("example.c", blocks["c"])
        self.write("CMakeLists.txt", blocks["cmake"])

    def assert_example_works(self, program, **variables):
        run(program, "a.flame", "example.png", cwd=self.dir, **variables)
        self.cuflame("render", "a.flame", "-o", "program.png")
        self.assert_same(self.pixels("example.png"), self.pixels("program.png"))

    def test_the_example_by_pkg_config(self):
        flags = run("pkg-config", "--cflags", "--libs", "cuflame",
                    PKG_CONFIG_PATH=LIB / "pkgconfig")
        run(CC, "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "example.c", "-oexample",
            *shlex.split(f"{CFLAGS} {flags}"), cwd=self.dir)
        self.assert_example_works("./example", LD_LIBRARY_PATH=LIB)

    def test_the_example_by_the_cmake_package(self):
        run(CMAKE, "-B", "build", "-G", CACHE["CMAKE_GENERATOR"], cwd=self.dir, CC=CC,
            CFLAGS=CFLAGS, CMAKE_PREFIX_PATH=PREFIX)
        run(CMAKE, "--build", "build", cwd=self.dir)
        self.assert_example_works("build/example")

    @needs("c++")
    def test_the_header_is_cplusplus_too(self):
        run("c++", "-fsyntax-only", "-Wall", "-Wpedantic", "-Werror", "-xc++",
            *PREFIX.glob("include/*.h"))

    def test_it_exports_what_the_header_declares(self):
        code = run(CC, "-E", "-P", *PREFIX.glob("include/*.h"))
        declared = set(re.findall(r"\b(cuflame_\w+)\(", code))
        exported = run("nm", "--dynamic", "--defined-only", LIB / "libcuflame.so")
        # Each version is listed too, as a symbol of the type A, and follows a name after an @.
        self.assertEqual(set(re.findall(r" [^A] ([^@\s]+)", exported)), declared)
        self.assertIn("cuflame_version", declared)

    def test_it_has_a_soname_and_neither_prints_nor_exits(self):
        self.assertIn("[libcuflame.so.1]", run("readelf", "--dynamic", LIB / "libcuflame.so"))
        imported = re.findall(r"U (\w+)", run("nm", "--dynamic", LIB / "libcuflame.so"))
        self.assertIn("malloc", imported)
        self.assertEqual({"exit", "_exit", "_Exit", "abort", "stderr", "printf", "__printf_chk",
                          "puts", "perror"} & set(imported), set())


class Package(RenderTest):
    @needs("dpkg-shlibdeps", "file")
    @unittest.skipIf("-fsanitize" in CFLAGS, "a build with sanitizers is not for packaging")
    def test_it_needs_neither_cuda_nor_a_screen(self):
        run(CACHE["CMAKE_CPACK_COMMAND"], "--config", BUILD / "CPackConfig.cmake", "-B", self.dir,
            "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none", cwd=self.dir)
        (package,) = self.dir.glob("cuflame_*.deb")
        required = run("dpkg-deb", "--field", package, "Depends")
        for name in "libc6", "libxml2", "libjpeg", "libjson-c", "libutf8proc":
            self.assertIn(name, required)
        self.assertNotRegex(required, "cuda|nvidia|sdl|ffmpeg")
        self.assertEqual("libsdl2" in run("dpkg-deb", "--field", package, "Recommends"), HAS_VIEWER)
        run("dpkg-deb", "--extract", package, "root", cwd=self.dir)
        self.assertLessEqual({"share/man/man1/cuflame.1.gz", "libexec/cuflame/flam3/flam3-render",
                              "share/zsh/vendor-completions/_cuflame"}, set(self.files("root/usr")))
        run("root/usr/bin/cuflame", "render", "a.flame", cwd=self.dir)
        self.assertEqual(self.pixels("a.png").shape, (32, 48, 3))
