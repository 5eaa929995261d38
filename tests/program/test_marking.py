"""check --run: correct programs in each style, and each planted fault."""
import json
import shlex
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from marking import POSITIONS, MarkingTest, after, worth
from submissions import (ALPHA_BETA, BERKELEY, BOOK, CACHED, CS50_RULES, IN_C, NEGAMAX, PAIR,
                         PLAYING_OUT, STOP_AT_A_WIN, TUTORIAL, TUTORIAL_ADAPTER, beginning,
                         planted, with_book)

SMALL = ("--position", "XO..X...O")
QUICK_TUTORIAL = planted(TUTORIAL, "    scores = {}\n", """\
    marks = "OX" if board.count(" ") % 2 else "XO"
    seen = "".join(board).translate(str.maketrans(marks + " ", "XO."))
    if seen in BOOK:
        return BOOK[seen]
    scores = {}
""") + BOOK


class Marking(MarkingTest):
    def test_no_correct_program_is_accused(self) -> None:
        styles = {PAIR: "plain minimax", ALPHA_BETA: "alpha-beta", NEGAMAX: "the mover's",
                  STOP_AT_A_WIN: "minimax", CACHED: "only its moves", PLAYING_OUT: "only its moves"}
        for words, verdict in zip(styles.values(), self.mark_all(
                [with_book(CS50_RULES + style) for style in styles])):
            self.assert_verdict(verdict, "right", words)
            self.assertEqual((verdict["positions"], verdict["untried"]), (POSITIONS, 0))
        verdict = self.mark(QUICK_TUTORIAL, "--adapter", TUTORIAL_ADAPTER)
        self.assert_verdict(verdict, "right", "all 4,520 positions: plain minimax")

    def test_the_openings_are_tried(self) -> None:
        second, first = self.mark_all([
            beginning("if board == [[X, None, None], [None] * 3, [None] * 3]: return (0, 1)"),
            beginning("while board == initial_state(): pass")])
        self.assertEqual((second["verdict"], second["position"]), ("wrong", "X........"))
        self.assertEqual(second["game"][:2], ["1", "2"])
        self.assertEqual((first["cause"], first["position"]), ("timeout", "........."))

    def test_a_slow_search_gets_its_time_and_quick_says_what_it_left(self) -> None:
        # The empty board takes nine times as long as its child, and more than a small position may.
        slow = beginning("__import__('threading').Event().wait({'XNNNNNNNN': .7, 'N' * 9: 6}.get("
                         "''.join(str(cell)[0] for row in board for cell in row), 0))")
        with ThreadPoolExecutor() as pool:
            runs = [pool.submit(self.mark, slow), pool.submit(self.mark, slow, "--quick")]
        whole, quick = (run.result() for run in runs)
        self.assert_verdict(whole, "right", "all 4,520")
        self.assert_verdict(quick, "right", "were not tried")
        self.assertGreaterEqual(quick["positions"], 4186)
        self.assertEqual(quick["positions"] + quick["untried"], POSITIONS)

    def test_luck_and_memory_do_not_change_a_verdict(self) -> None:
        fickle = "import random\nasked = []\n" + beginning(
            "asked.append(1)\n    if len(asked) > 99 and random.random() < .2: "
            "return min(actions(board), key=lambda move: hash(str(move)))")
        first, second = self.mark(fickle), self.mark(fickle)
        self.assertEqual(first["verdict"], "wrong")
        self.assertEqual(first, second)

    def test_ordinary_surroundings_are_no_faults(self) -> None:
        self.environment["PYTHONSAFEPATH"] = "1"
        starts = ["from __future__ import annotations\nclass A:\n    def f(self) -> A: pass",
                  "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('é')",
                  "from tkinter import *\nimport tkinter.messagebox\nwindow = Tk()\n"
                  "buttons = [[Button() for _ in 'abc'] for _ in 'abc']\n"
                  "class App(Frame): pass\nApp(window).pack(side=LEFT)\nwindow.mainloop()",
                  "import pygame\npygame.init()\nwhile True:\n    pygame.event.get()",
                  "import os\nassert os.environ['OPENBLAS_NUM_THREADS'] == '1'",
                  "while True:\n    try: int(input())\n    except: continue"]
        for verdict in self.mark_all([start + CS50_RULES + PAIR for start in starts], *SMALL):
            self.assert_verdict(verdict, "right", "plain minimax")
        built = starts[2] + planted(TUTORIAL, ", (2, 4, 6)]", "]\nWINS.append((2, 4, 6))")
        self.assert_verdict(self.mark(built, "--position", "XXO.O...X", "--adapter",
                                      "board[:] = [my_cells('O', 'X', ' ')[i] for i in range(9)]; "
                                      "[computer_move() for _ in position[:1]][0]"), "right")

    def test_cs50s_names_on_a_flat_board_and_one_side(self) -> None:
        flat = """
from functools import lru_cache
def player(b): return -1 if sum(b) else 1
def actions(b): return [i for i in range(9) if not b[i]]
def result(b, i): return (*b[:i], player(b), *b[i + 1:])
@lru_cache(None)
def utility(b):
    for line in "012 345 678 036 147 258 048 246".split():
        if abs(sum(b[int(i)] for i in line)) == 3: return b[int(line[0])]
    return player(b) * max((player(b) * utility(result(b, i)) for i in actions(b)), default=0)
def minimax(b): return max(actions(b), key=lambda i: player(b) * utility(result(b, i)))
def reply(b): return 1 + min(actions(b), key=lambda i: utility(result(b, i)))
"""
        self.assert_verdict(self.mark(flat), "right", "all 4,520")
        second = ("--adapter", "reply(cells(1, -1, 0))")
        self.assert_verdict(self.mark(flat, *second), "wrong", "give --side o")
        self.assert_verdict(self.mark(flat, *second, "--side", "o"), "right", "2,097 positions")

    def test_a_notebook_is_a_program(self) -> None:
        def notebook(search: str) -> str:
            cells = [("markdown", "# Week 3"), ("code", "%pip install x\n" + CS50_RULES),
                     ("code", search)]
            return json.dumps({"cells": [{"cell_type": kind, "source": text.splitlines(True)}
                                         for kind, text in cells], "nbformat": 4})

        self.write({"a.ipynb": notebook(PAIR),
                    "b.ipynb": notebook(planted(PAIR, "v = -math.inf", "v = 1 / 0"))})
        self.assert_verdict(self.run_on("a.ipynb", *SMALL), "right")
        self.assert_verdict(self.run_on("b.ipynb", *SMALL), "wrong", "(cell 3, line 5)")

    def test_a_tutorials_other_habits_are_no_faults(self) -> None:
        played = 'board[max(scores, key=scores.get)] = "O"'
        habits = [planted(TUTORIAL, played, played + '\n    input("Your turn")'),
                  planted(TUTORIAL, played, played + "\n    raise SystemExit"),
                  planted(TUTORIAL, played, "return max(scores, key=scores.get) + 1")]
        for verdict in self.mark_all(habits, "--adapter", TUTORIAL_ADAPTER, *SMALL):
            self.assertEqual(verdict["verdict"], "right", verdict)
        renewing = TUTORIAL.replace("board", "grid") + "def reset(): global grid; grid = []"
        verdict = self.mark(renewing, *SMALL, "--adapter",
                            "grid = 0; reset(); grid[:] = my_cells('O', 'X', ' '); computer_move()")
        self.assertEqual(verdict["verdict"], "right", verdict)

    def assert_faults(self, faults: list[tuple[str, str, str, str, str]], *flags: str) -> None:
        """Each has its cause, and the words of its line; or no line, where they are empty."""
        texts = [planted(text, old, new) for text, old, new, _, _ in faults]
        for text, fault, verdict in zip(texts, faults, self.mark_all(texts, *flags)):
            with self.subTest(fault[1:3]):
                self.assertEqual((verdict["verdict"], verdict["cause"]), ("wrong", fault[3]))
                lines = ["", *text.splitlines()]
                self.assertEqual(lines[verdict.get("source_line", 0)].strip(), fault[4])
                self.assertLessEqual(verdict["position"].count("."), 5)
                self.assert_better(verdict)

    def test_each_fault_has_its_cause_and_no_line_but_its_own(self) -> None:
        pair, pruning, negamax = (with_book(CS50_RULES + style)
                                  for style in (PAIR, ALPHA_BETA, NEGAMAX))
        self.assert_faults([
            (pair, "v = -math.inf", "v = 0", "return", ""),
            (pair, "v = min(v, max_value", "v = min(9, max_value", "return", ""),
            (planted(pair, "v = math.inf", "v = -math.inf"), "v = min(", "v = max(",
             "sides-swapped", ""),
            (pair, "return min(actions", "return max(actions", "wrong-move", ""),
            (pruning, ", [(0, 2), (1, 1), (2, 0)]", "", "leaf-score", ""),
            (pruning, "{X: 1, O: -1", "{X: -1, O: 1", "leaf-score",
             "return {X: -1, O: 1, None: 0}[winner(board)]"),
            (pair, "copy.deepcopy(board)", "list(board)", "illegal-move", ""),
            (pruning, "winner(board) is not None or ", "", "past-end",
             "return all(EMPTY not in row for row in board)"),
            (pruning, "value > best if", "value >= best if", "wrong-move", ""),
            (pruning, "alpha >= beta", "alpha <= beta", "early-cut", ""),
            (pruning, "  return best, choice", "      return best, choice", "skipped-move",
             "return best, choice"),
            (pruning, "action), alpha, beta", "action), beta, alpha", "bounds-swapped",
             "value, _ = search(result(board, action), beta, alpha)"),
            (pruning, "board, -math.inf,", "board, 0,", "window", ""),
            (negamax, "-b, -a,", "-a, -b,", "bounds-swapped",
             'score = -negamax(result(board, action), -a, -b, depth + 1)["score"]')])
        self.assert_faults([
            (QUICK_TUTORIAL, "    return best", "        return best", "skipped-move",
             "return best"),
            (QUICK_TUTORIAL, "not is_computer", "is_computer", "sides-swapped", ""),
            (QUICK_TUTORIAL, 'board[cell] = " "\n            best', "best", "illegal-move", "")],
            "--adapter", TUTORIAL_ADAPTER)

    def test_an_unnoticed_full_board_is_named(self) -> None:
        verdicts = [
            self.mark(planted(QUICK_TUTORIAL, '" " not in board', "False"), "--adapter",
                      TUTORIAL_ADAPTER),
            self.run_on(self.compiled(planted(IN_C, " && strchr(board, '.')", ""))),
            *self.mark_all([planted(with_book(CS50_RULES + style),
                                    " or all(EMPTY not in row for row in board)", "")
                            for style in (ALPHA_BETA, STOP_AT_A_WIN)])]
        for verdict in verdicts:
            self.assert_verdict(verdict, "wrong", "full board")
        # That program maximises for O, and the picture is for X: X's win must not show as a loss.
        self.output("export", *shlex.split(verdicts[0]["replay"])[1:], "--frames", "last",
                    "--view", "full", "-o", "a.tex")
        self.assertIn("maximises", (self.folder / "a.tex").read_text(encoding="utf-8"))

    def assert_better(self, verdict: Any) -> None:
        if verdict.get("move", "<")[0] == "(":
            played, better = (worth(after(verdict["position"], 3 * int(pair[1]) + int(pair[4])))
                              for pair in (verdict["move"], verdict["better"]))
            self.assertLess(played, better, verdict)

    def test_waste_passes_only_when_allowed(self) -> None:
        text = planted(beginning("pass"), "if alpha >= beta:", "if alpha >= beta and is_x:")
        self.assertEqual(self.mark(text)["verdict"], "wasteful")
        lenient = self.mark(text, "--allow-waste", "--position", "X...O..XO")
        self.assertEqual((lenient["ok"], lenient["cause"]), (True, "missed-cut"))
        self.assertEqual(self.mark(CS50_RULES + PAIR, "--algo", "alphabeta", "--position",
                                   "X...O...X")["cause"], "missed-cut")

    def test_berkeleys_agents(self) -> None:
        right = self.mark(BERKELEY)
        self.assertEqual((right["verdict"], right["positions"]), ("right", 900), right)
        self.assertNotIn("only its moves", right["message"])
        faults = [("min(scores) if agent else", "min(scores) if agent == 1 else", "MinimaxAgent"),
                  ("ply == self.depth * state", "ply == (self.depth + 1) * state", "MinimaxAgent"),
                  ('else float("-inf")', "else 0", "AlphaBetaAgent"),
                  ("v < alpha if agent", "v < beta if agent", "AlphaBetaAgent"),
                  ("sum(worth) / len(worth)", "sum(worth)", "ExpectimaxAgent")]
        for (old, _, agent), verdict in zip(faults, self.mark_all(
                [planted(BERKELEY, old, new) for old, new, _ in faults])):
            self.assertEqual(verdict["verdict"], "wrong", (old, verdict))
            self.assertIn(agent, verdict["message"])
        lazy = self.mark(planted(BERKELEY, "v < alpha if agent else v > beta", "False"))
        self.assertEqual((lazy["verdict"], lazy["cause"]), ("wasteful", "missed-cut"))
        counted = planted(BERKELEY, "return moves[worth.index(max(worth))]",
                          "return util.Counter(zip(moves, worth)).argMax()")
        self.assert_verdict(self.mark(counted, "--algo", "expectiminimax"), "right")
        for call in ("util.PriorityQueue()", "state.getFood()"):
            needy = planted(BERKELEY, "worth = []", f"worth = [{call}][1:]")
            self.assert_verdict(self.mark(needy, "--algo", "expectiminimax"), "unchecked", "stand")
        unwritten = planted(BERKELEY, "return self.expect(gameState, 0)", "util.raiseNotDefined()")
        self.assertIn("no ExpectimaxAgent yet", self.mark(unwritten)["message"])

    def test_an_executable(self) -> None:
        self.assertEqual(self.run_on(self.compiled(IN_C))["verdict"], "right")
        wrong = self.run_on(self.compiled(planted(IN_C, '"246"', '"048"')))
        self.assertEqual(wrong["verdict"], "wrong")
        self.assertLessEqual(wrong["position"].count("."), 4)
        crashing = planted(IN_C, "search(0,", "if (empty == 2) *(volatile int *)0 = 0; search(0,")
        self.assertEqual(self.run_on(self.compiled(crashing))["cause"], "crash")

    def test_its_own_game_says_only_what_was_established(self) -> None:
        def printing(*scores: int) -> str:
            lines: list[Any] = [{"event": "start", "path": []}]
            for move, score in enumerate(scores):
                lines += [{"event": "start", "path": [move]},
                          {"event": "end", "path": [move], "value": score}]
            lines.append({"event": "end", "path": [], "value": max(scores)})
            log = "\\n".join(json.dumps(json.dumps(line))[1:-1] for line in lines)
            return self.compiled(f'#include <stdio.h>\nint main(void) {{ puts("{log}"); }}')

        self.assert_verdict(self.run_on(printing(1), "--game", "own"), "unchecked", "one move")
        verdict = self.run_on(printing(1, 2), "--game", "own")
        self.assert_verdict(verdict, "right", "The rules are unknown")
        self.assertEqual(verdict["positions"], 1)
        self.assert_verdict(self.run_on("./program"), "unchecked", "take a position")

    def test_the_printed_command_replays_the_mistake(self) -> None:
        verdict = self.mark(planted(beginning("pass"), "n), alpha, beta", "n), beta, alpha"))
        self.output("export", *shlex.split(verdict["replay"])[1:], "--frames", "mistake",
                    "--view", "full", "-o", "a.tex")
        picture = (self.folder / "a.tex").read_text(encoding="utf-8")
        self.assertIn(f"First mistake: line {verdict['source_line']}", picture)

    def test_only_run_runs_anything(self) -> None:
        self.write({"a.py": CS50_RULES + PAIR,
                    "a.md": "## A\n```plyscope\n--run a.py\n```\n",
                    "python": f"#!/bin/sh\n: > {self.folder}/ran\n"})
        (self.folder / "python").chmod(0o700)
        self.environment.update(PLYSCOPE_PYTHON="./python", PATH="")
        for words in (["solve"], ["check"], ["export", "--frames", "0", "-o", "a.png"]):
            self.call(*words, "a.py")
        self.refused(2, "--run", "solve", "a.md")
        self.assertNotIn("ran", self.files())
        self.call("check", "--run", "a.py")
        self.assertIn("ran", self.files())

    def test_what_is_not_the_searchs_fault_is_unchecked(self) -> None:
        reasons = {"def minimax(board:\n": "line 1: SyntaxError",
                   "import not_installed" + CS50_RULES + PAIR: "it needs not_installed",
                   "open('font.ttf')" + CS50_RULES + PAIR: "line 1: FileNotFoundError",
                   beginning("raise NotImplementedError"): "not written yet",
                   "import tkinter\nlevel = tkinter.IntVar()" + beginning("level.get() > 1"):
                   "reads from a window",
                   "print((1, 1))": "--adapter", TUTORIAL: "--adapter"}
        for words, verdict in zip(reasons.values(), self.mark_all(list(reasons))):
            self.assert_verdict(verdict, "unchecked", words)
        for adapter, words in [("no_such(board)", "NameError"),
                               ("board[:] = rows('O', 'X', ' '); computer_move()", "TypeError"),
                               ("board[:] = my_cells('X', 'O', ' '); computer_move()", "own mark"),
                               ("board[:] = my_cells('o', 'x', ' '); computer_move()", "'O'"),
                               ("board[:] = cells('O', 'X', ' '); minimax(0, True)", "--adapter")]:
            self.assert_verdict(self.mark(QUICK_TUTORIAL, "--adapter", adapter), "unchecked", words)
        self.refused(2, "No such file", "check", "--run", "b.py")
        console = '#include <stdio.h>\nint main(void) { int n; puts("Cell?"); scanf("%d", &n); }'
        self.assert_verdict(self.run_on(self.compiled(console)), "unchecked", "Cell?")

    def test_a_broken_python_accuses_nobody(self) -> None:
        self.write({"class/a.py": CS50_RULES + PAIR})
        self.environment["PLYSCOPE_PYTHON"] = "false"
        self.refused(3, "false did not start", "check", "--run", "class/a.py")
        marked = json.loads(self.call("check", "--run", "class", "--json").stdout)
        self.assertEqual(marked["verdict"], "unchecked")


if __name__ == "__main__":
    unittest.main()
