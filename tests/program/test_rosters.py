"""Rosters as sites export them and as teachers type them. The names are made up."""
import json
import unittest

from harness import ProgramTest

CANVAS = ('Student,ID,Section,%s (101)\n    Points Possible,,,10.00\n"One, Ada",1,A,9.00\n'
          '"Two, Bo",2,A,7.00\n"Student, Test",3,A,\n')
CERTAIN = [
    ("Ada L\r\n\r\nL, Alan\r\n", ["Ada L", "L, Alan"]),
    ("name\nOne, Ada\nTwo, Bo\n", ["One, Ada", "Two, Bo"]),
    ("Class list\nName\nAda\n", ["Ada"]),
    *((CANVAS % title, ["One, Ada", "Two, Bo"])
      for title in ("HW 1: search; games", "a;b;c;d;e", "First tournament", "First", "Last name")),
    ("First name;Surname;Email address\nAda;L;a@b\n", ["Ada L"]),
    ("sep=;\nName;Mark, %\nOne, Ada;1,5\n", ["One, Ada"]),
    ("Term: F\nClass: AI\n\nPerm,Student Last,Student First,Email\n1,Lo,Ada,a@b\n", ["Ada Lo"]),
    ("Nombre,Apellido(s),Institución\nAda,Uno,UU\n", ["Ada Uno"]),
    ("Name,Surname\nAda,One\n", ["Ada One"]), ("Name;Vorname\nOne;Ada\n", ["Ada One"]),
    ("Name,Last name\nAda One,One\n", ["Ada One"]),
    ("Student,First name,Last name\n17,Ada,One\n", ["Ada One"]),
    ("名,姓\n太郎,山田\n", ["山田 太郎"]), ("学号\t姓名\n1\t张三\n", ["张三"]),
    ("name,group\nAda,Red\nBo,Blue\n", ["Ada", "Bo"]),
    ("| Name | ID |\n|---|---|\n| Ada One | 1 |\n", ["Ada One"]),
    ("```csv\nname,id\nAda L,1\n```\n", ["Ada L"]),
    ("identifier,github_username,name\nx,ada,\n", ["ada"]),
    ("12,Ada One,a@b\n13,Bo Two,b@b\n", ["Ada One", "Bo Two"]),
    ("Nr;Osoba\n1;Ada One\n2;Bo Two\n", ["Ada One", "Bo Two"]),
    ("Student,ID\nAda,1\nAlan,2\nAda,3\n", ["Ada (1)", "Alan", "Ada (3)"]),
    ("Name,ID number,Email address\nAda L,,a@b\nAda L,,c@d\n", ["Ada L (a@b)", "Ada L (c@d)"]),
    ("Name,ID,Email\nAda L,1,a@b\nAda L,1,c@d\n", ["Ada L (a@b)", "Ada L (c@d)"]),
]
# The text, the option that the question offers, and the names that it gives.
UNCERTAIN = [
    ("Imię,Nazwisko\nAda,Jeden\nBo,Dwa\n", "Imię,Nazwisko", ["Ada Jeden", "Bo Dwa"]),
    ("Ada,One\nBo,Two\n", "1,2", ["Ada One", "Bo Two"]),
    ("12,Ada,Lo,ada,a@b\n", "2,3", ["Ada Lo"]),
    ("Nr,Imię,Nazwisko\n1,Ada,Jeden\n2,Bo,Dwa\n", "Imię,Nazwisko", ["Ada Jeden", "Bo Dwa"]),
    ("Name,Sukunimi\nAda,Een\n", "Name,Sukunimi", ["Ada Een"]),
    ("First name,Sukunimi\nAda,Een\n", "First name,Sukunimi", ["Ada Een"]),
    ("Name,Name\nAda One,Bo Two\n", "2", ["Bo Two"]),
    ("Email,Osoba\na@b,Ada One\n", "Osoba", ["Ada One"]),
    ("Ada One,Student\nBo Two,Student\n", "1", ["Ada One", "Bo Two"]),
]
COMMAND = ["worksheet", "--roster", "r.csv", "-o", "set.pdf"]


class Rosters(ProgramTest):
    def names(self, *words: str) -> list[str]:
        self.output(*COMMAND, "--key", "key.json", *words)
        return [row["name"] for row in json.loads((self.folder / "key.json").read_text("utf-8"))]

    def test_a_certain_column_is_taken(self) -> None:
        for text, names in CERTAIN:
            with self.subTest(text):
                (self.folder / "r.csv").write_text(text, "utf-16")
                self.assertEqual(self.names(), names)

    def test_an_uncertain_column_is_asked_about(self) -> None:
        for text, columns, names in UNCERTAIN:
            with self.subTest(text):
                (self.folder / "r.csv").write_text(text, "utf-8")
                quoted = f"'{columns}'" if " " in columns else columns
                self.refused(2, f"--name-column {quoted} ({names[0]}, …)", *COMMAND)
                self.assertEqual(self.names("--name-column", columns), names)

    def test_faults_are_named_and_nothing_is_written(self) -> None:
        for text, reason in [("name\n", "no names"), ('a\n"b\nc', "line 2: a quote"),
                             ("a\n" * 1001, "limit of 1,000"), ("a\n" * 99999, "limit of 1,000"),
                             ("Ada\nJi\ufffd\n", "line 2: a letter of this name was lost")]:
            (self.folder / "r.csv").write_text(text, "utf-8")
            self.refused(2, reason, *COMMAND)
        self.refused(2, "“9” is neither a heading", *COMMAND, "--name-column", "9")
        self.assertEqual(self.files(), ["r.csv"])


if __name__ == "__main__":
    unittest.main()
