"""check --run on a program that gives only its moves, and the game that beats it."""
import re
import shlex
import unittest
from typing import Callable

from harness import PROJECT
from marking import POSITIONS, MarkingTest, after, free_cells, is_won, worth
from submissions import CONNECT_FOUR, OTHELLO, MOVE_FINDERS, planted

MAIN = """
import sys
for line in sys.stdin:
    print(*best_move(line.strip()))
"""
PYTHON = MOVE_FINDERS["search.py"] + MAIN
COMMAND = ("--command", "python3 a.py")


def shortest_loss(choose: Callable[[str], int]) -> int:
    """In plies, over both sides; 0 if it never loses."""
    games = {("." * 9, side) for side in (0, 1)}
    for ply in range(9):
        games = {(after(position, cell), side) for position, side in games
                 for cell in free_cells(position) if ply % 2 != side or cell == choose(position)}
        if any(is_won(position) and ply % 2 != side for position, side in games):
            return ply + 1
    return 0


class Moves(MarkingTest):
    def test_each_languages_main_works_as_its_refusal_and_the_manual_give_it(self) -> None:
        manual = (PROJECT / "docs/any-language.md").read_text(encoding="utf-8")
        for name, search in MOVE_FINDERS.items():
            with self.subTest(name):
                path = f"{name}.d/{name}"
                self.write({path: search})
                refusal = self.run_on(path)
                found = re.search(r'as (\S+), and add --command "(.*)"', refusal["message"])
                assert found, refusal
                self.assertLessEqual(len(refusal["main"].splitlines()), 10)
                self.assertIn(refusal["main"], self.call("check", "--run", path).stderr)
                for part in (refusal["main"], found[1], found[2]):
                    self.assertIn(part, manual)
                self.write({f"{name}.d/{found[1]}": refusal["main"]})
                verdict = self.run_on(path, "--command", found[2])
                self.assert_verdict(verdict, "right", "every move is a best one")
                self.assertEqual(verdict["positions"], POSITIONS)

    def test_moves_may_be_written_in_any_one_way(self) -> None:
        for written in ("row * 3 + column", "row * 3 + column + 1", "[row + 1, column + 1]",
                        "column, row"):
            printing = f"row, column = best_move(line[:9]); print({written})"
            self.write({"one/a.py": planted(PYTHON, "print(*best_move(line.strip()))", printing)})
            for flags in ("", "--position X...O...X", "--side o"):
                self.assert_verdict(self.run_on("one", *COMMAND, *flags.split()), "right")

    def test_the_game_is_a_shortest_that_it_loses(self) -> None:
        def careless(position: str) -> int:
            cells = free_cells(position)
            return cells[0] if len(cells) == cells_left else max(
                cells, key=lambda cell: worth(after(position, cell)))

        for cells_left in (2, 4, 5, 6, 8):
            self.write({"a.py": planted(PYTHON, "    return divmod(", f"    if len(free) == "
                                        f"{cells_left}: free = free[:1]\n    return divmod(")})
            verdict = self.run_on("a.py", *COMMAND)
            self.assertEqual((verdict["cause"], verdict["position"].count(".")),
                             ("wrong-move", cells_left))
            self.assertEqual(len(verdict.get("game", [])), shortest_loss(careless))
            position = "." * 9
            for ply, move in enumerate(verdict.get("game", [])):
                if ply % 2 == "xo".index(verdict["game_side"]):
                    self.assertEqual(int(move) - 1, careless(position))
                position = after(position, int(move) - 1)
            self.assertEqual(is_won(position), "game" in verdict)
        self.output("export", *shlex.split(verdict["replay"])[1:], "-o", "a.tex")
        slides = (self.folder / "a.tex").read_text(encoding="utf-8")
        for words in ("Move 2: O plays 2", "turns a draw into a loss", "What O should have played"):
            self.assertIn(words, slides)

    def test_an_executable_may_print_only_its_move(self) -> None:
        printing = planted(MOVE_FINDERS["search.c"], "int main(void) { return 1; }", """
#include <stdio.h>
int main(int count, char **words) { return printf("%d\\n", best_move(words[1])); }""")
        self.assert_verdict(self.run_on(self.compiled(printing)), "right", "all 4,520")
        self.assert_verdict(self.run_on(self.compiled(planted(printing, "246", "048"))), "wrong")

    def test_endgames_of_larger_games(self) -> None:
        for game, text in (("connect4", CONNECT_FOUR), ("othello", OTHELLO)):
            self.write({"a.py": text})
            self.assert_verdict(self.run_on("a.py", *COMMAND, "--game", game), "right",
                                "300 endgames")
        self.write({"a.py": planted(CONNECT_FOUR, ", (1, -1)]", "]")})
        self.assert_verdict(self.run_on("a.py", *COMMAND, "--game", "connect4"), "wrong")
        self.write({"a.py": planted(OTHELLO, "-worth(b, you, me) if", "0 if")})
        self.assert_verdict(self.run_on("a.py", *COMMAND, "--game", "othello"), "wrong")

    def test_what_goes_wrong_around_the_moves(self) -> None:
        asked = "    print(*best"
        for text, grade, words in [
                ("print('Welcome')" + PYTHON, "unchecked", "“Welcome”, which is no move"),
                ("import nothing", "unchecked", "No module named 'nothing'"),
                (planted(PYTHON, asked, "    assert line.count('.') != 3\n" + asked), "wrong",
                 "it ended with status 1"),
                (planted(PYTHON, asked, "    while line.count('.') == 2: pass\n" + asked), "wrong",
                 "did not finish"),
                (planted(PYTHON, asked, "    if 'XO.' in line: print(None)\n    else:print(*best"),
                 "wrong", "None, which is not legal"),
                (MOVE_FINDERS["search.py"] + "print(*best_move(input()))", "unchecked",
                 "every line")]:
            self.write({"a.py": text})
            self.assert_verdict(self.run_on("a.py", *COMMAND), grade, words)
        self.write({"a.py": PYTHON})
        self.assert_verdict(self.run_on("a.py", *COMMAND, "--depth", "2"), "unchecked", "--eval")
        self.assert_verdict(self.run_on("a.py", "--command", "no_such"), "unchecked", "not found")


if __name__ == "__main__":
    unittest.main()
