"""The manual's examples, run."""
import re
import unittest

from harness import PROJECT, ProgramTest


class Manual(ProgramTest):
    def test_every_notation_gives_the_value_beside_it(self) -> None:
        page = (PROJECT / "docs/trees.md").read_text(encoding="utf-8")
        examples = re.findall(r"```\n(.*?)```\n\n(?:With `(.*?)`: )?[Vv]alue (\S+)\.\s", page, re.S)
        self.assertEqual(len(examples), page.count("```") // 2)
        for text, options, value in examples:
            for encoding in ("utf-8", "utf-8-sig", "utf-16"):
                (self.folder / "tree").write_bytes(text.replace("\n", "\r\n").encode(encoding))
                self.assertEqual(str(self.solve("tree", *options.split())["value"]), value, text)

    def test_every_link_leads_somewhere(self) -> None:
        for page in [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]:
            for target in re.findall(r"\]\(([\w./-]+)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


if __name__ == "__main__":
    unittest.main()
