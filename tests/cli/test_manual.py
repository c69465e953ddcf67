"""The manual's links lead somewhere, and it has the options that the program has."""
import re
import unittest

from support import ROOT, options_by_command

PAGES = {path: path.read_text() for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", CODE_BLOCK.sub("", PAGES[page]), re.M)}


def links(page):
    prose = re.sub(r"`[^`]*`", "", CODE_BLOCK.sub("", PAGES[page]))
    return re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', prose)


class Manual(unittest.TestCase):
    def test_links_lead_to_a_file_and_a_heading(self):
        for page in PAGES:
            for link in links(page):
                path, _, anchor = link.partition("#")
                target = (page.parent / path).resolve() if path else page
                with self.subTest(page=page.name, link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        listed = {ROOT / link for link in links(ROOT / "README.md")}
        self.assertEqual(set(PAGES) - listed, {ROOT / "README.md"})

    def test_every_option_is_explained(self):
        named = set(re.findall(r"--[a-z][\w-]*", "".join(PAGES.values())))
        for command, options in options_by_command().items():
            self.assertEqual(options - named, set(), command)

    def test_examples_have_only_options_of_their_command(self):
        known = options_by_command()
        text = "".join(PAGES.values()).replace("\\\n", "")
        examples = re.findall(rf"cuflame ({'|'.join(known)}) ([^`|#\n]*)", text)
        self.assertGreater(len(examples), 50)
        for command, words in examples:
            options = set(re.findall(r"(?<!\S)--[a-z][\w-]*", words))
            self.assertLessEqual(options, known[command] | {"--help"}, f"{command} {words}")
