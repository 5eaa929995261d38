"""The exam questions' known answers, and homework for a class."""
import csv
import json
import re
import unittest

from harness import ProgramTest

GIVENS = ('{"name":"A","children":[{"name":"B","value":9,"children":[3,5]},'
          '{"name":"C","value":1,"children":[6,8]}]}')
UNKNOWN = "[[6,8],[x,9],[4,7]]"
NIM = "--game nim --algo minimax --position "
# From an independent model. The first two are figure 5.4 and exercise 5.16 of Russell and Norvig,
# Artificial Intelligence: A Modern Approach, 3rd edition.
ANSWERS: list[tuple[str, dict[str, object]]] = [
    ("--algo maxn --tree [[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]],"
     "[[(5,1,1),(1,5,2)],[(7,7,1),(5,4,5)]]]", {"values": [1, 2, 6], "best": "1", "leaves": 8}),
    ("--algo alphabeta --range -2,2 --tree max(chance(min(2,2),min(1,2)),"
     "chance(min(0,2),min(-1,0)))", {"value": 1.5, "best": "1", "leaves": 5}),
    ("--range -1,1 --tree [[1,1],[0,1]]", {"value": 1, "leaves": 2}),
    (f"--depth 1 --tree {GIVENS}", {"value": 9, "best": "B"}),
    (f"--tree {GIVENS}", {"value": 6, "best": "C"}),
    ("--tree max(min(14,19),min(11,x,y))", {"value": 14, "best": "1", "leaves": 3}),
    (f"--tree {UNKNOWN} --let x=7", {"value": 7, "best": "2"}),
    (NIM + "1,2,3", {"value": -1, "nodes": 447, "leaves": 182}),
    (NIM + "1,2,2 --misere", {"value": 1, "nodes": 150, "leaves": 60}),
    (NIM + "7 --take 1,2,3", {"value": 1, "nodes": 96, "leaves": 44}),
    (NIM + "7 --take grundy", {"value": -1, "nodes": 26, "leaves": 8}),
    (NIM + "15 --take halve --misere", {"value": 1, "nodes": 331, "leaves": 166}),
]


class Homework(ProgramTest):
    def key(self, *words: str) -> list[dict[str, str]]:
        self.output("worksheet", "-o", "set.pdf", "--key", "key.csv", *words)
        with open(self.folder / "key.csv", encoding="utf-8-sig", newline="") as table:
            return list(csv.DictReader(table))

    def test_the_known_answers_and_their_traces(self) -> None:
        for words, expected in ANSWERS:
            found = self.solve(*words.split())
            self.assertEqual({name: found[name] for name in expected}, expected, words)
            trace = self.output("trace", *words.split())
            self.assertEqual(self.output("trace", "-", stdin=trace), trace, words)
            self.assertEqual(json.loads(trace.splitlines()[0])["version"], 2, words)

    def test_an_unknown_that_matters_has_cases(self) -> None:
        names = ["low", "high", "low_open", "high_open", "value", "best", "leaves", "pruned"]
        cases = self.solve("--tree", UNKNOWN)["cases"]
        self.assertEqual([[case[name] for name in names] for case in cases],
                         [["-inf", 6, True, False, 6, "1", 4, ["2/2", "3/2"]],
                          [6, 9, True, False, "x", "2", 5, ["3/2"]],
                          [9, "inf", True, True, 9, "2", 5, ["3/2"]]])
        self.refused(2, "--let y=0", "solve", "--tree", "[[x,8],[y,9]]")
        self.assertIn("cases", self.solve("--tree", "[[x,8],[y,9]]", "--let", "y=1"))
        self.refused(2, "outside --range", "solve", "--tree", "[1,5]", "--range", "0,2")

    def test_every_key_is_what_solve_finds(self) -> None:
        for kind in ["values", "unknown", "given", "range", "maxn", "reorder"]:
            rows = self.key("--ask", kind, "--count", "6")
            self.assertEqual(len({row["tree"] for row in rows}), 6)
            for row in rows:
                flags = [f"--{word}" for word in row.get("options", "").split()]
                flags += ["--reorder"] if kind == "reorder" else []
                found = self.solve("--tree", row["tree"], *flags)
                value = tuple(found["values"]) if kind == "maxn" else found["value"]
                self.assertEqual((row["value"], row["best"], len(row["evaluated"].split())),
                                 (str(value), found["best"], found["leaves"]))
                self.assertEqual(bool(row["pruned"]), found["cutoffs"] > 0)
                if kind == "reorder":
                    self.assertTrue(row["answer"].startswith(f"{found['reordered']['leaves']}:"))
                    self.assertLess(found["reordered"]["leaves"], found["leaves"] - 1)

    def test_a_class_of_120_gets_different_named_sheets(self) -> None:
        names = ["=1+1", "Lovelace, Ada", "山田", *(f"Student {n}" for n in range(117))]
        (self.folder / "class.csv").write_text(
            "id,name\n" + "".join(f'{n},"{name}"\n' for n, name in enumerate(names)), "utf-8")
        rows = self.key("--roster", "class.csv", "--root", "min", "--shape", "3,2")
        self.assertEqual(list(rows[0]), "sheet name tree value best evaluated pruned".split())
        self.assertEqual([row["name"] for row in rows], ["'=1+1", *names[1:]])
        self.assertEqual(len({row["tree"] for row in rows}), 120)
        self.assertTrue(any(int(row["value"]) < 0 for row in rows))
        self.assertIn("Lovelace, Ada", self.tool("pdftotext", "-f", "2", "-l", "2", "set.pdf", "-"))
        self.refused(2, "is the roster too", "worksheet", "--roster", "class.csv", "-o", "a.pdf",
                     "--key", "class.csv")

    def test_an_algorithm_that_averages_gets_chance_nodes(self) -> None:
        for words, start in [("--algo expectiminimax", "max("), ("--ask range --root min", "min("),
                             ("--algo expectiminimax --root min", "min(")]:
            for row in self.key("--count", "3", *words.split()):
                self.assertRegex(row["tree"], rf'^"A" = {re.escape(start)}"B" = chance\(')

    def test_options_that_no_tree_suits_are_refused_for_their_own_reason(self) -> None:
        for words, reason in [("--distinct --depth 2", "--distinct is for tic-tac-toe"),
                              ("--komi 3", "--komi is for --game go"),
                              ("--depth 1", "to --depth 1 has no cutoffs"),
                              ("--levels max", "one player at all --levels"),
                              ("--shape 4", "trees of that shape have no cutoffs"),
                              ("--algo expectimax", "expectiminimax with --levels max,chance")]:
            self.refused(2, reason, "worksheet", "-o", "no.pdf", *words.split())

    def test_a_teachers_own_tree_gets_letters_and_a_json_key(self) -> None:
        self.output("worksheet", "--tree", UNKNOWN, "-o", "a.pdf", "--key", "a.json")
        [row] = json.loads((self.folder / "a.json").read_text("utf-8"))
        self.assertEqual([row[name] for name in ("value", "best", "evaluated", "pruned", "answer")],
                         [7, "C", list("EFGHI"), ["J"], "x ≤ 6"])
        self.assertEqual(row["question"], "For which x is H pruned?")
        self.assertIn("For which x is H pruned?", self.tool("pdftotext", "a.pdf", "-"))
        self.assertEqual(len(self.key("--game", "nim", "--count", "30")), 30)


if __name__ == "__main__":
    unittest.main()
