"""Each result is one line of JSON, whatever bytes a name holds, and its numbers are short."""
import json
import os

from small_flames import RenderTest, flame

BAD = "\N{REPLACEMENT CHARACTER}"
NAMES = {
    "quote \" back \\ tab \t line \n".encode(): "quote \" back \\ tab \t line \n",
    "é 火 🔥".encode(): "é 火 🔥",
    "\x1b \x7f \x85 \x9b \u2028 \u2029".encode(): "\x1b \x7f \x85 \x9b \u2028 \u2029",
    b"latin \xe9.": f"latin {BAD}.",
    b"too long \xc0\xaf": f"too long {BAD * 2}",
    b"surrogate \xed\xa0\x80": f"surrogate {BAD * 3}",
    b"past the last \xf4\x90\x80\x80": f"past the last {BAD * 4}",
    b"cut short \xf0\x9f\x94": f"cut short {BAD * 3}",
}


class Json(RenderTest):
    def test_names_come_back_and_no_control_reaches_the_terminal(self):
        files = list(map(os.fsdecode, NAMES))
        for file in files:
            self.write(file, flame())
        lines = self.cuflame("check", *files, "--json", text=False).stdout.decode().splitlines()
        self.assertEqual([json.loads(line)["file"] for line in lines], list(NAMES.values()))
        self.assertTrue(all(line.isprintable() for line in lines))

    def test_keys_keep_their_order_and_numbers_their_short_form(self):
        self.write("b/a.flame", flame(zoom=0.1))
        self.assertEqual(
            self.cuflame("check", "b/a.flame", "--json").stdout,
            '{"file":"b/a.flame","index":0,"name":"tri","status":"ok","line":1,"dialect":"flam3",'
            '"width":48,"height":32,"quality":20,"supersample":1,"zoom":0.1,"samples":35288,'
            '"warnings":[]}\n')

    def test_a_count_keeps_all_its_bits(self):
        result, = self.results("a.flame", "--seed", 2**64 - 1)
        self.assertEqual(result["seed"], 2**64 - 1)
