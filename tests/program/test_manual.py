"""The manual: its examples of trees, run; and its links."""
import re
import unittest
from pathlib import Path

from harness import PROJECT, ProgramTest


def anchors_of(page: Path) -> list[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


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
            links = re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8"))
            for name, anchor in links:
                target = page.parent / name if name else page
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readme_lists_every_page(self) -> None:
        readme = (PROJECT / "README.md").read_text(encoding="utf-8")
        for page in PROJECT.glob("docs/*.md"):
            self.assertIn(f"](docs/{page.name}) |", readme)


if __name__ == "__main__":
    unittest.main()
