"""The catalogues are complete, and the program speaks them with no system locale."""
import gettext
import re
import unittest

from harness import PROJECT, ProgramTest


class Languages(ProgramTest):
    def test_no_message_is_missing_or_malformed(self) -> None:
        template = self.tool(str(PROJECT / "src/base/messages/list-messages"))
        (self.folder / "all.pot").write_text(template, encoding="utf-8")
        for language in ("ja", "zh"):
            catalogue = str(PROJECT / f"src/base/messages/{language}.po")
            self.tool("msgcmp", catalogue, "all.pot")
            self.tool("msgfmt", "--check-format", "-o", "checked.mo", catalogue)

    def test_every_character_is_in_its_languages_fonts(self) -> None:
        for language in ("ja", "zh"):
            text = (PROJECT / f"src/base/messages/{language}.po").read_text(encoding="utf-8")
            for font in (f"{language}.otf", f"{language}-bold.otf"):
                spans = self.tool("fc-query", "--format=%{charset}", str(PROJECT / "fonts" / font))
                covered = {code for first, last in re.findall(r"(\w+)(?:-(\w+))?", spans)
                           for code in range(int(first, 16), int(last or first, 16) + 1)}
                self.assertEqual({c for c in text if c > "\u2e7f" and ord(c) not in covered}, set())

    def test_each_language_keeps_to_its_glossary(self) -> None:
        messages = PROJECT / "src/base/messages"
        for language in ("ja", "zh"):
            self.tool("msggrep", "--invert-match", "--comment", "-e", "Printed on sheets",
                      "-o", "free.po", str(messages / f"{language}.po"))
            self.tool("msgfmt", "-o", "compiled.mo", "free.po")
            with (self.folder / "compiled.mo").open("rb") as compiled:
                catalogue: dict[str, str] = vars(gettext.GNUTranslations(compiled))["_catalog"]
            glossary = (messages / f"{language}-glossary.tsv").read_text(encoding="utf-8")
            rows = [line.split("\t") for line in glossary.splitlines() if not line.startswith("#")]
            self.assertGreater(len(rows), 40)
            for term, _, refused, _ in rows:
                has_term = re.compile(rf"\b{re.escape(term)}\b", re.IGNORECASE).search
                slips = [text for english, text in catalogue.items() if has_term(english)
                         and any(word and word in text for word in refused.split(","))]
                self.assertEqual(slips, [], term)

    def words(self, *flags: str) -> str:
        self.output("export", "--frames", "98", "-o", "a.pdf", *flags)
        return self.tool("pdftotext", "a.pdf", "-")

    def test_the_flag_beats_the_environment_and_settings_change_nothing(self) -> None:
        settings = self.folder.parent / "plyscope"
        settings.mkdir()
        (settings / "settings.txt").write_text("language = zh\ntheme = dark\n")
        self.assertIn("β cutoff", self.words())
        self.environment["LC_ALL"] = "ja_JP.UTF-8"
        self.assertIn("枝刈り", self.words())
        self.assertIn("剪枝", self.words("--lang", "zh"))


if __name__ == "__main__":
    unittest.main()
