"""worksheet --graded and mark, on hand-ins that are written here from the manual's description."""
import csv
import html
import io
import math
import unittest
import zipfile
from typing import Any
from urllib.parse import quote

from harness import ProgramTest

OPENING = '<script type="text/plain" id="inside">'
LINK = "graded&title=Week%203&count=2&shape=3,2,2&ask=values&paper=a4"
# The leaves that the page gave these students. A later release must give the same.
LEAVES = {
    "Ada Lovelace": [[-3, -1, 6, 16, 19, 18, 2, 15, -6, 8, 11, 13],
                     [-8, 2, 9, 8, 15, 20, 5, 11, 1, -9, 0, 19]],
    "s1002": [[2, 3, 9, 0, -2, -5, 7, 17, 6, 16, 11, -4],
              [11, -9, 13, 10, 8, 0, 18, 9, 20, -4, -8, 15]],
    "=1+1": [[10, 14, 15, 9, -9, 1, -2, 7, 16, 11, 4, -3],
             [0, 15, -8, -9, 5, 6, 10, -4, 4, -5, 9, 18]],
    "山田 太郎": [[15, 9, 18, -8, 19, 11, 7, -9, 3, -6, -4, 17],
              [1, 4, 11, 5, 0, 20, -8, 7, -6, -5, 15, -4]],
}
FIRST_LEAF = 10
MASK = 2**64 - 1


def scramble(bits: int) -> int:
    bits = (bits + 0x9E3779B97F4A7C15) & MASK
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31


def hash_text(text: str, seed: int = 0) -> int:
    bits = scramble(seed)
    for byte in text.encode():
        bits = ((bits ^ byte) * 0x100000001B3) & MASK
    return scramble(bits)


def identity(title: str) -> int:
    bits = 0
    for word in f"graded||title|{title}|count|2|shape|3,2,2|ask|values|paper|a4".split("|"):
        bits = hash_text(word, bits)
    return bits


def children(node: int) -> list[int]:
    return [1, 2, 3] if node == 0 else [2 * node + 2, 2 * node + 3]


def is_max(node: int) -> bool:
    return node not in (1, 2, 3)


def tree_text(leaves: list[int], node: int = 0) -> str:
    name = f'"{chr(ord("A") + node)}" = '
    if node >= FIRST_LEAF:
        return name + str(leaves[node - FIRST_LEAF])
    below = ", ".join(tree_text(leaves, child) for child in children(node))
    return f"{name}{'max' if is_max(node) else 'min'}({below})"


def worked(leaves: list[int], cuts: bool) -> list[str]:
    answers = []

    def search(node: int, alpha: float, beta: float) -> float:
        if node >= FIRST_LEAF:
            return leaves[node - FIRST_LEAF]
        best = -math.inf if is_max(node) else math.inf
        for child in children(node):
            if cuts and alpha >= beta:
                answers.append(f"c{child}")
            elif is_max(node):
                best = max(best, search(child, alpha, beta))
                alpha = max(alpha, best)
            else:
                best = min(best, search(child, alpha, beta))
                beta = min(beta, best)
        answers.append(f"v{node}={best}")
        return best

    search(0, -math.inf, math.inf)
    return answers


def hand_in(name: str, cuts: bool = True, time: int = 1, title: str = "Week 3",
            more: str = "", trees_of: str = "", is_blank: bool = False) -> str:
    trees = LEAVES[trees_of or name]
    pairs = (f"homework={identity(title):x}&trees={hash_text(''.join(map(tree_text, trees))):x}"
             f"&time={time:x}&name={quote(name)}")
    for leaves in trees:
        pairs += "&tree=" + ("" if is_blank else quote(";".join(worked(leaves, cuts))))
    pairs += more
    code = pairs.encode().hex().upper() + f"{hash_text(pairs) & (2**48 - 1):012X}"
    lines = [code[at:at + 60] for at in range(0, len(code), 60)]
    return "\n".join([title, name, "PLYSCOPEHANDIN1", *lines, "PLYSCOPEEND", ""])


FULL = str(sum(len(worked(leaves, True)) for leaves in LEAVES["s1002"]))


class Graded(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("blank.html", f"<!DOCTYPE html>{OPENING}</script>")
        self.environment["PLYSCOPE_PAGE"] = str(self.folder / "blank.html")
        self.output("worksheet", "--graded", "--title", "Week 3", "--count", "2", "-o", "hw.html")

    def write(self, name: str, content: str | bytes) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def rows(self, *words: str) -> list[dict[str, Any]]:
        self.summary = self.output("mark", "hw.html", *words, "-o", "marks.csv")
        text = (self.folder / "marks.csv").read_text(encoding="utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    def test_the_page_holds_only_the_kind_of_trees(self) -> None:
        self.assertIn(f"{OPENING}{LINK}</script>", (self.folder / "hw.html").read_text())
        self.refused(2, "homework to hand in", "solve", "hw.html")

    def test_marks_come_from_the_answers_alone(self) -> None:
        self.write("in/a.txt", hand_in("Ada Lovelace"))
        self.write("in/b.txt", "Score: 99 of 99\n" + hand_in("s1002", cuts=False, more="&score=99"))
        self.write("in/c.txt", hand_in("=1+1"))
        ada, careless, formula = self.rows("in")
        self.assertEqual(list(ada), "file name score out_of note exercise_1 exercise_2".split())
        self.assertEqual((ada["name"], ada["score"], ada["out_of"], ada["note"]),
                         ("Ada Lovelace", FULL, FULL, ""))
        self.assertEqual(careless["out_of"], FULL)
        self.assertLess(int(careless["score"]), int(FULL) - 3)
        self.assertEqual(int(careless["exercise_1"]) + int(careless["exercise_2"]),
                         int(careless["score"]))
        self.assertEqual((formula["name"], formula["score"]), ("'=1+1", FULL))
        self.assertIn("answers that fit “Each child starts from −∞ and ∞”: 1", self.summary)

    def test_a_hand_in_reads_the_same_however_it_was_passed_on(self) -> None:
        text = hand_in("山田 太郎")
        lines = text.splitlines()
        table = io.StringIO()
        csv.writer(table).writerows([["Student", "Answer"], ["x", text]])
        forms: list[str | bytes] = [
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.encode("utf-16"),
            text.encode("shift_jis"),
            text.replace("\n", " "),
            "".join(f'<p dir="ltr">{html.escape(line)}&nbsp;<br /></p>' for line in lines),
            "".join(f"> {line}\n" for line in lines),
            "{\\rtf1 " + text.replace("\n", "\\\n") + "}",
            text.removesuffix("PLYSCOPEEND\n"),
            table.getvalue(),
        ]
        for form in forms:
            self.write("it.txt", form)
            self.assertEqual([(row["name"], row["score"]) for row in self.rows("it.txt")],
                             [("山田 太郎", FULL)], form)

    def test_what_cannot_count_is_a_row_with_the_reason(self) -> None:
        good = hand_in("Ada Lovelace", time=2)
        files: dict[str, tuple[str | bytes, str]] = {
            "a": (hand_in("Ada Lovelace", cuts=False), "repeated: in/b is from the same student"),
            "b": (good, "replaces in/a"),
            "c": (good, "repeated: the same as in/b"),
            "d": (good[:200], "damaged"),
            "e": (good.replace("3D", "3E", 1), "damaged"),
            "f": (hand_in("s1002", title="Week 4"), "foreign: it answers another homework"),
            "g": (hand_in("s1002", trees_of="=1+1"), "foreign: its trees are not those"),
            "h": (hand_in("s1002", more="%3Bv99=1"), "damaged: its answers do not fit"),
            "i": (b"\x89PNG\0\0", "not plain text"),
            "j": ("", "no hand-in"),
            "k": ((self.folder / "hw.html").read_bytes(), "the homework's own page"),
            "k2": (hand_in("Ada Lovelace", time=3, is_blank=True), "it has no answers; repeated"),
            "l.zip": ("PK", "this zip is damaged"),
        }
        for name, (content, _) in files.items():
            self.write(f"in/{name}", content)
        for row, (name, (_, note)) in zip(self.rows("in"), files.items(), strict=True):
            self.assertIn(note, row["note"].replace("\\", "/"), name)
            self.assertEqual(row["score"], FULL if name == "b" else "", name)

    def test_the_zips_of_canvas_and_moodle_with_a_roster(self) -> None:
        own_zip = io.BytesIO()
        with zipfile.ZipFile(own_zip, "w") as archive:
            archive.writestr("work.txt", hand_in("=1+1"))
        with zipfile.ZipFile(self.folder / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("lovelaceada_LATE_41_907_Ada-1.txt", hand_in("Ada Lovelace"))
            archive.writestr("Alan Turing_7_assignsubmission_onlinetext/", "")
            archive.writestr("Alan Turing_7_assignsubmission_onlinetext/onlinetext.html",
                             "<p>" + hand_in("s1002").replace("\n", "<br>") + "</p>")
            archive.writestr("__MACOSX/._x.txt", "\0")
            archive.writestr("x_1_2_work.zip", own_zip.getvalue())
        self.write("class.csv", 'Student,SIS User ID\n"Lovelace, Ada",s1001\n'
                                '"Turing, Alan",S1002\n"Hopper, Grace",s1003\n')
        self.assertEqual(
            [(row["name"], row["score"], row["note"])
             for row in self.rows("all.zip", "--roster", "class.csv")],
            [("Lovelace, Ada", FULL, ""), ("Turing, Alan", FULL, ""),
             ("'=1+1", FULL, "not on the roster"), ("Hopper, Grace", "", "missing")])
        self.assertIn("Missing: 1\nHopper, Grace", self.summary)
        self.assertIn("roster: 1\nall.zip/x_1_2_work.zip/work.txt: =1+1", self.summary)

    def test_a_name_is_found_without_its_space(self) -> None:
        self.write("a.txt", hand_in("山田 太郎"))
        self.write("class.txt", "山田太郎\n")
        self.assertEqual([row["note"] for row in self.rows("a.txt", "--roster", "class.txt")], [""])

    def test_each_student_gets_corrected_trees(self) -> None:
        self.write("a.txt", hand_in("Ada Lovelace", cuts=False) + hand_in("=1+1"))
        row, _ = self.rows("a.txt", "--corrected", "back")
        self.assertEqual([name[:-11] for name in self.files("back")], ["1-1", "Ada-Lovelace"])
        pages = self.tool("pdftotext", "-raw", "back/" + self.files("back")[1], "-").split("\f")
        self.assertIn(f"{row['exercise_2']} of 11 here; {row['score']} of {FULL} in all", pages[1])
        self.assertIn("16 → ≥ 6", pages[0])

    def test_what_makes_no_sense_is_refused(self) -> None:
        self.write("a.txt", hand_in("s1002"))
        self.write("bad.zip", "PK")
        self.write("class.txt", "Ada\n")
        graded = ("worksheet", "--graded", "-o", "x.html")
        self.refused(2, "should end in .html", "worksheet", "--graded", "-o", "x.pdf")
        self.refused(2, "random trees", *graded, "--tree", "[1,2]")
        self.refused(2, "holds no names", *graded, "--roster", "class.txt")
        self.refused(2, "no --key", *graded, "--key", "key.csv")
        self.refused(2, "no board game or reordering", *graded, "--ask", "reorder")
        self.refused(2, "20", *graded, "--count", "21")
        self.refused(2, "too large", *graded, "--shape", "6,6,6")
        self.refused(2, "then the hand-ins", "mark", "hw.html")
        self.refused(2, "not a page of homework", "mark", "a.txt", "hw.html")
        self.refused(2, "bad.zip: this zip is damaged", "mark", "hw.html", "bad.zip")
        self.refused(2, "gone.txt", "mark", "hw.html", "gone.txt")
        self.refused(2, "would be lost", "mark", "hw.html", "a.txt", "-o", "a.txt")
        self.assertNotIn("x.html", self.files())


if __name__ == "__main__":
    unittest.main()
