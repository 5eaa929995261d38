"""What earlier releases wrote still opens, and their seeds' sheets repeat."""
import json
import unittest

from harness import PROJECT, ProgramTest

FIRST = PROJECT / "tests/version1"
SECOND = PROJECT / "tests/version2"
THIRD = PROJECT / "tests/version3"


class Releases(ProgramTest):
    def test_traces_open_whole(self) -> None:
        stored = sorted(FIRST.glob("*.jsonl")) + sorted(SECOND.glob("*.jsonl"))
        self.assertEqual(len(stored), 13)
        for path in stored:
            self.assertEqual(self.output("trace", str(path)).splitlines()[1:],
                             path.read_text(encoding="utf-8").splitlines()[1:])
            self.output("export", str(path), "--frames", "0,last", "-o", "a.pdf")

    def test_saved_trees_and_lessons_open(self) -> None:
        for path, value, leaves in [(FIRST / "saved-tree.txt", 5, 5),
                                    (SECOND / "unsaved-tree.txt", 5, 4),
                                    (SECOND / "lesson.md", 3, 7),
                                    (SECOND / "unsaved-lesson.txt", 3, 7)]:
            found = self.solve(str(path))
            self.assertEqual((found["value"], found["leaves"]), (value, leaves), path)

    def test_a_hand_in_keeps_its_marks(self) -> None:
        """Its first tree was worked by plain alpha-beta, and its second with no cuts."""
        table = self.output("mark", str(THIRD / "homework.html"), str(THIRD / "hand-in.txt"))
        self.assertIn(",Student 1,17,22,,11,6", table)

    def words_of(self, name: str) -> str:
        return " ".join(self.tool("pdftotext", "-raw", name, "-").split())

    def test_a_seeds_sheets_and_keys_repeat(self) -> None:
        for stored in json.loads((SECOND / "sheets.json").read_text(encoding="utf-8")):
            words = ["worksheet", *stored["options"].split(), "--count", "4", "-o", "s.pdf",
                     "--key"]
            self.output(*words, "k.json")
            self.output(*words, "k.pdf")
            self.assertEqual(json.loads((self.folder / "k.json").read_text("utf-8")), stored["key"])
            self.assertEqual(self.words_of("s.pdf"), stored["sheet_text"])
            self.assertEqual(self.words_of("k.pdf"), stored["key_text"])

    def test_they_repeat_in_japanese_and_chinese_too(self) -> None:
        for stored in json.loads((SECOND / "translated-sheets.json").read_text(encoding="utf-8")):
            self.output("worksheet", *stored["options"].split(), "--count", "2", "-o", "s.pdf",
                        "--key", "k.pdf")
            self.assertEqual(self.words_of("s.pdf").replace(" ", ""), stored["sheet_text"])
            self.assertEqual(self.words_of("k.pdf").replace(" ", ""), stored["key_text"])


if __name__ == "__main__":
    unittest.main()
