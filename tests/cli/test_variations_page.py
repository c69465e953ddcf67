"""docs/variations.md is generated, and must be kept current."""
import subprocess
import sys

from support import CUFLAME, ROOT, CliTest


class VariationsPage(CliTest):
    def test_it_is_current(self):
        fresh = self.dir / "variations.md"
        subprocess.run([sys.executable, ROOT / "scripts/document-variations", "--cuflame", CUFLAME,
                        "--page", fresh], check=True)
        self.assertEqual((ROOT / "docs/variations.md").read_text().splitlines(),
                         fresh.read_text().splitlines(), "run scripts/document-variations")
