"""An encoding is declared or asked for, and never guessed. Python's codecs write the files."""
import json
import unittest

from harness import ProgramTest

WORDS = {"cp1250": "Łucja Świerk", "cp1251": "Ёлка", "cp1252": "café", "cp1254": "Çağrı Işık",
         "cp1255": "שלום", "iso-8859-2": "Jiří", "euc-kr": "김하늘", "big5": "許功蓋",
         "shift_jis": "ソの表", "gbk": "左边的着法"}


class Encodings(ProgramTest):
    def file(self, text: str, encoding: str) -> str:
        (self.folder / "given").write_bytes(text.encode(encoding))
        return "given"

    def test_a_tree_is_refused_until_its_encoding_is_named(self) -> None:
        for encoding, word in WORDS.items():
            self.file(f'# one\r\nmax("{word}" = 2, b = 1)', encoding)
            self.refused(2, "line 2: this is not UTF-8 text", "solve", "given")
            self.refused(2, "--encoding", "solve", "given")
            found = self.solve("given", "--encoding", encoding)
            self.assertEqual((found["best"], found["read"]["encoding"]), (word, encoding))

    def test_so_is_a_roster(self) -> None:
        for encoding in ("cp1250", "euc-kr", "big5"):
            words = ["worksheet", "--roster", self.file(f"name\n{WORDS[encoding]}\n", encoding),
                     "-o", "a.pdf", "--key", "a.json"]
            self.refused(2, "line 2: this is not UTF-8 text", *words)
            self.output(*words, "--encoding", encoding)
            [row] = json.loads((self.folder / "a.json").read_text("utf-8"))
            self.assertEqual(row["name"], WORDS[encoding])

    def test_a_file_may_declare_its_own(self) -> None:
        for text, encoding in [
                ("# -*- coding: latin-1 -*-\n[('é', 2), ('b', 1)]", "latin-1"),
                ('digraph { charset="latin1"; r -> é; é [label=2] }', "latin-1"),
                ("\\usepackage[cp1250]{inputenc}\n\\Tree [.r [.é 2 ] ]", "cp1250")]:
            self.assertEqual(self.solve(self.file(text, encoding))["best"], "é")
        # The second byte of each of these letters is a \ or a ].
        plain = self.solve("--tree", "(;SZ[3];B[aa];W[bb])", "--depth", "1")["line"]
        for word, encoding in (("表ゾ", "Shift_JIS"), ("許", "Big5")):
            game = "(;SZ[3]PB[%s]%s;B[aa];W[bb])"
            self.file(game % (word, f"CA[{encoding}]"), encoding)
            self.assertEqual(self.solve("given", "--depth", "1")["line"], plain)
            self.refused(2, "line 1: this is not UTF-8", "solve",
                         self.file(game % (word, ""), encoding))

    def test_a_byte_order_mark_overrules_the_option(self) -> None:
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            self.file('\ufeffmax("é" = 2, b = 1)', encoding)
            self.assertEqual(self.solve("given", "--encoding", "gbk")["best"], "é")

    def test_utf16_with_no_mark_must_be_named(self) -> None:
        self.refused(2, "--encoding", "solve", self.file("[1, 2]", "utf-16-be"))
        self.assertEqual(self.solve("given", "--encoding", "UTF-16BE")["value"], 2)

    def test_a_wrong_name_is_refused(self) -> None:
        self.file("[1, 2]\n# ÿÿ", "latin-1")
        self.refused(2, "line 2: this is not euc-kr text", "solve", "given", "--encoding", "euc-kr")
        for name in ("klingon", "ascii//IGNORE", ""):
            self.refused(2, "is not an encoding", "solve", "given", "--encoding", name)

    def test_it_holds_for_a_lessons_files_and_for_frames(self) -> None:
        tree = 'max("Łoś" = 2, b = 1)'
        self.file(f"## Łoś\n```tree\n{tree}\n```\n## Two\n```plyscope\nt.txt\n```\n", "cp1250")
        (self.folder / "t.txt").write_bytes(tree.encode("cp1250"))
        for scene in "12":
            self.assertEqual(self.solve("given", "--scene", scene, "--encoding", "cp1250")["best"],
                             "Łoś")
        trace = self.output("trace", "--tree", tree)
        self.assertEqual(self.output("trace", self.file(trace, "cp1250"), "--encoding", "cp1250"),
                         trace)
        self.file(trace.split("\n", 1)[1], "cp1250")
        self.refused(2, "this is not UTF-8 text", "check", "given", "--tree", tree)
        self.output("check", "given", "t.txt", "--encoding", "cp1250")


if __name__ == "__main__":
    unittest.main()
