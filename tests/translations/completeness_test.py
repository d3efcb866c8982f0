"""Shows that the check of the translations fails for each kind of fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


def plain(source, text, attributes=""):
    return f"<message><source>{source}</source><translation{attributes}>{text}</translation></message>"


def plural(source, *forms):
    texts = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
    return plain(source, texts).replace("<message>", '<message numerus="yes">')


def check(messages, written="de", asked="de"):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"biggame_{written}.ts").write_text(f"<TS><context>{messages}</context></TS>", encoding="utf-8")
        command = [sys.executable, Path(__file__).with_name("completeness.py"), folder, asked]
        return subprocess.run(command, capture_output=True, text=True, check=False)


class CompletenessTest(unittest.TestCase):
    def assert_fails(self, run, cause):
        self.assertEqual(run.returncode, 1)
        self.assertIn(cause, run.stderr)

    def test_a_sound_file_passes(self):
        sound = plain("%1 at {here}: %2", "%2, %1 in {here}") + plural("%n men", "ein Mann", "%n Mann")
        self.assertEqual(check(sound).returncode, 0)

    def test_each_fault_fails(self):
        for messages, cause in [
            (plain("Map", "Karte", ' type="unfinished"'), "not translated"),
            (plain("Map", ""), "is empty"),
            (plain("%1 of %2", "%1 von %1"), "placeholders %2"),
            (plain("{value:ap}", "{value}"), "placeholders {value:ap}"),
            (plain(" or ", "oder"), "space"),
            (plain("&amp;File", "Datei"), "mnemonic"),
            (plural("%n men", "%n Mann"), "1 plural forms"),
            (plural("%n men", "%n Mann", ""), "is empty"),
            (plural("%n men", "%n Mann", "viele"), "placeholders %n"),
            ("", "no strings"),
        ]:
            with self.subTest(cause):
                self.assert_fails(check(messages), cause)

    def test_the_french_singular_shows_its_number(self):
        self.assert_fails(check(plural("%n men", "un homme", "%n hommes"), "fr", "fr"), "placeholders %n")

    def test_a_missing_file_fails(self):
        self.assert_fails(check(plain("Map", "Karte"), asked="fr"), "biggame_fr.ts is missing")


if __name__ == "__main__":
    unittest.main()
