"""TikZ and Beamer, compiled. Needs Debian's texlive-latex-recommended, texlive-pictures,
texlive-luatex, texlive-xetex, texlive-fonts-recommended, fonts-noto-cjk and fonts-dejavu-core."""
import re
import unittest

from harness import SMALL_TREE, ProgramTest

ENGINES = ("pdflatex", "lualatex", "xelatex")
CODE = r"\[[0-9A-F]{4,}\]"


class Latex(ProgramTest):
    def picture(self, *words: str) -> str:
        self.output("export", *words, "-o", "picture.tex")
        return (self.folder / "picture.tex").read_text(encoding="utf-8")

    def compiled(self, engine: str, document: str, pages: int = 1) -> str:
        """The words on its pages."""
        (self.folder / "a.tex").write_text(document, encoding="utf-8")
        self.tool(engine, "-interaction=batchmode", "-halt-on-error", "a.tex")
        log = (self.folder / "a.log").read_text(encoding="latin-1")
        self.assertEqual(re.findall("Overfull.*|Missing character.*", log), [], engine)
        self.assertRegex(self.tool("pdfinfo", "a.pdf"), rf"Pages: +{pages}\n")
        return self.tool("pdftotext", "a.pdf", "-")

    def test_our_own_signs_are_printed(self) -> None:
        for words in (["--frames", "last"], ["--algo", "mcts", "--frames", "150", "--view", "full"],
                      ["--algo", "negascout", "--frames", "98", "--view", "full"]):
            self.assertNotRegex(self.compiled("pdflatex", self.picture(*words)), CODE)
        self.assertRegex(self.compiled("pdflatex", self.picture("--frames", "last")), r"↓ ?748")

    def test_a_picture_fits_a_beamer_frame(self) -> None:
        for words, shape in ((["--size", "1920x1080"], "43"), (["--size", "900x1200"], "169")):
            text = self.picture("--tree", "max(左 = min(1, 2), min(3, 4))", *words,
                                "--frames", "5")
            picture = text[text.index(r"\begin{tikzpicture}"):text.index(r"\end{document}")]
            for engine in ENGINES:
                self.assertIn("MAX", self.compiled(
                    engine, rf"\documentclass[aspectratio={shape}]{{beamer}}\usepackage{{tikz}}"
                    rf"\begin{{document}}\begin{{frame}}{{A title}}{picture}\end{{frame}}"
                    r"\end{document}"))

    def test_each_overlay_is_a_page_under_the_frames_title(self) -> None:
        document = self.picture("--tree", SMALL_TREE, "--frames", "0,cutoffs,last", "--view",
                                "lecture", "--format", "beamer", "--title", "50% & #1 {x} 左")
        for engine in ENGINES:
            pages = self.compiled(engine, document, pages=3).split("\f")
            for page, told in zip(pages, ("Start at the root", "cutoff", "The value is 7")):
                self.assertIn(told, page)
                self.assertEqual(page.count("50% & #1 {x}"), 1)
                self.assertEqual("左" in page, engine != "pdflatex")

    def test_our_own_lesson_fits_in_pdflatexs_memory(self) -> None:
        document = self.picture("--lesson", "--format",
                                "beamer")
        self.assertIn("What to remember",
                      self.compiled("pdflatex", document, pages=document.count(r"\only<")))

    def test_pieces_and_japanese(self) -> None:
        for words, letters in ((["--game", "xiangqi", "--depth", "1"], "帥將"),
                               (["--tree", "max(左 = 1, 右 = 2)", "--lang", "ja", "--view", "full"],
                                "左右フレーム")):
            document = self.picture(*words, "--frames", "2")
            self.assertRegex(self.compiled("pdflatex", document), CODE)
            for engine in ENGINES[1:]:
                printed = self.compiled(engine, document)
                self.assertNotRegex(printed, CODE)
                self.assertEqual([letter for letter in letters if letter not in printed], [])


if __name__ == "__main__":
    unittest.main()
