"""No two modules or folders include each other, and app/ sees only the library's public header."""
import graphlib
import os
import re
import unittest
from pathlib import Path

from support import ROOT

PUBLIC_HEADER = Path("core/include/cuflame.h")
INCLUDE = re.compile(r'^\s*#\s*include\s*(?:"(.+?)"|<(.+?)>)', re.M)


def sources():
    return {path.relative_to(ROOT): path.read_text(encoding="utf-8")
            for top in ("app", "core", "gpu") for path in (ROOT / top).rglob("*")
            if path.suffix in (".c", ".h", ".cu", ".cuh", ".def")}


def find_header(name, includer, paths):
    """The nearest file of that name. None for a header of the system, or one that is generated."""
    beside = Path(os.path.normpath(includer.parent / name))
    if beside in paths:
        return beside
    return max((path for path in paths if f"/{path}".endswith(f"/{name}")), default=None,
               key=lambda path: len(Path(os.path.commonpath([path, includer])).parts))


def includes(texts):
    """Pairs of a file and a header. In <>, a name without a folder is taken for the system's."""
    pairs = ((path, find_header(quoted or angled, path, texts))
             for path, text in texts.items() for quoted, angled in INCLUDE.findall(text)
             if quoted or "/" in angled)
    return sorted((path, header) for path, header in pairs if header)


def module_of(path):
    return path.with_suffix("")


def folder_of(path):
    return path.parent


def cycle(pairs, unit_of):
    """The includes that make one cycle among the units, or none."""
    graph = {}
    for path, header in pairs:
        if unit_of(path) != unit_of(header):
            graph.setdefault(unit_of(path), {})[unit_of(header)] = f"{path} includes {header}"
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        units = error.args[1]
        return [graph[user][used] for used, user in zip(units, units[1:])]
    return []


def private_includes(pairs):
    return [f"{path} includes {header}" for path, header in pairs
            if path.parts[0] == "app" and header.parts[0] != "app" and header != PUBLIC_HEADER]


class Includes(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.pairs = includes(sources())

    def test_no_cycle_among_modules(self):
        self.assertEqual(cycle(self.pairs, module_of), [])

    def test_no_cycle_among_folders(self):
        self.assertEqual(cycle(self.pairs, folder_of), [])

    def test_the_programs_use_only_the_public_header(self):
        self.assertIn(PUBLIC_HEADER, [header for _, header in self.pairs])
        self.assertEqual(private_includes(self.pairs), [])

    def test_each_fault_would_be_seen(self):
        pairs = includes({Path(path): text for path, text in {
            "core/a/one.h": "", "core/a/one.c": '#include "b/two.h"',
            "core/b/two.h": '#include "../c/three.h"', "core/c/three.h": "#include <a/one.h>",
            "app/main.c": '#include "b/two.h"'}.items()})
        self.assertEqual(len(cycle(pairs, module_of)), 3)
        self.assertEqual(len(cycle(pairs, folder_of)), 3)
        self.assertEqual(private_includes(pairs), ["app/main.c includes core/b/two.h"])
