"""Every number in the course's prose, and what each position was chosen to show.

A scene's row lists its numbers in the order of its words. They come from plain models. Those that
depend on plyscope's own ordering, table or random moves come from searching the scene.
"""

import json
import re
import unittest
from collections.abc import Callable
from typing import Any

from course_model import (
    COURSE,
    DRAW,
    EMPTY,
    LOSS,
    ROWS,
    WIN,
    Scene,
    alphabeta_visits,
    cells,
    chapter,
    game_tree,
    in_best_order,
    leaves,
    leaves_seen,
    play,
    result,
    scenes_of,
    size,
    value,
)
from harness import ProgramTest

WORDS: dict[str, float] = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
WORDS |= {"eight": 8, "nine": 9, "half": 0.5, "quarter": 0.25, "twice": 2}
DIGITS = r"−?\d+(?:,\d{3})*(?:\.\d+)?"
NUMBER = re.compile(rf"{DIGITS}|\b(?:{'|'.join(WORDS)})\b", re.I)
GAME = game_tree(EMPTY)
IN_A_LINE = len(ROWS[0])
CONNECT = 4
MCTS_STEPS = ["select", "expand", "simulate", "backup"]

Row = Callable[[Scene], list[float]]


def numbers_in(prose: str) -> list[float]:
    found = [word.lower().replace("−", "-").replace(",", "") for word in NUMBER.findall(prose)]
    return [WORDS[word] if word in WORDS else float(word) for word in found]


def winning_cells(board: str) -> list[int]:
    return [cell for cell in cells(board) if result(play(board, cell)) in (WIN, LOSS)]


def threats(board: str, mark: str) -> list[int]:
    """The cells in which that player could win, if it were their turn."""
    filled = {cell: board[: cell - 1] + mark + board[cell:] for cell in cells(board)}
    return [cell for cell, after in filled.items() if result(after) in (WIN, LOSS)]


def open_lines(board: str) -> int:
    without = {mark: sum(all(board[i] != mark for i in row) for row in ROWS) for mark in "XO"}
    return without["O"] - without["X"]


def only(found: list[Any]) -> Any:
    assert len(set(found)) == 1, found
    return found[0]


def best_cell(scene: Scene) -> int:
    values = scene.move_values()
    return cells(scene.board)[values.index(max(values))]


class Course(ProgramTest):
    def search(self, number: int, scene: Scene, *more: str) -> Any:
        place = str(chapter(number).index(scene) + 1)
        return self.solve("--chapter", str(number), "--scene", place, *more)

    def samples(self, scene: Scene, games: int) -> dict[int, tuple[float, int]]:
        """The wins and the games of each move, after so many games in all."""
        found = self.search(8, scene, "--iterations", str(games))["moves"]
        return {int(move["move"]): (move["wins"], move["visits"]) for move in found}

    def counts_shown(self, scene: Scene) -> list[dict[str, tuple[float, int]]]:
        """Each node's wins and games, at each of the scene's frames."""
        place = str(chapter(8).index(scene) + 1)
        trace = self.output("trace", "--chapter", "8", "--scene", place, "--format", "text")
        backups = re.findall(r"(\d+) +backup (\S+) +(\S+) wins in (\d+)", trace)
        ends = scene.option("frames").replace("last", backups[-1][0]).split(",")
        return [
            {node: (float(wins), int(games)) for at, node, wins, games in backups if int(at) <= end}
            for end in map(int, ends)
        ]

    def check(self, scenes: list[Scene], rows: dict[str, Row]) -> None:
        self.assertLessEqual(set(rows), {scene.title for scene in scenes})
        for scene in scenes:
            with self.subTest(scene.title):
                wanted = rows[scene.title](scene) if scene.title in rows else []
                self.assertEqual(numbers_in(scene.prose), wanted)

    def test_games_as_trees(self) -> None:
        scenes = chapter(1)
        self.assertEqual(json.loads(json.dumps(scenes[3].tree)), scenes[4].tree)
        self.assertEqual(value(GAME), DRAW)
        rows: dict[str, Row] = {
            "Can you beat the computer?": lambda s: [IN_A_LINE],
            "The players take turns": lambda s: [
                only([len(node) for node in s.row(1)]),
                len(s.row(2)),
                s.row(2).count(LOSS),
            ],
            "Each leaf has a score": lambda s: [WIN, LOSS, DRAW],
            "How big is the whole tree?": lambda s: [len(GAME), len(GAME[0])],
            "The whole game on one map": lambda s: [
                len(leaves(GAME)),
                size(GAME),
                only(s.move_values()),
            ],
            "Your turn": lambda s: [len(s.tree)],
        }
        self.check(scenes, rows)

    def test_minimax(self) -> None:
        def slow_win(scene: Scene) -> list[float]:
            slow, quick = best_cell(scene), only(winning_cells(scene.board))
            self.assertEqual((self.search(2, scene)["best"], value(scene.tree)), (str(slow), WIN))
            self.assertNotEqual(slow, quick)
            return [slow, quick]

        rows: dict[str, Row] = {
            "Which move would you play?": lambda s: [
                *(WIN, DRAW, LOSS),
                *cells(s.board),
                cells(s.board)[0],
                len(threats(play(s.board, 1), "X")),
            ],
            "Expect the best reply": lambda s: [
                cells(s.board)[0],
                len(s.tree[0]),
                *leaves(s.tree[0]),
                s.move_values()[0],
            ],
            "Can MAX reach the biggest leaf?": lambda s: [max(leaves(s.tree)), value(s.tree)],
            "The value is a guarantee": lambda s: [
                value(s.tree),
                max(s.node("B")),
                max(s.node("C")),
            ],
            "Does minimax win at once?": lambda s: [only(winning_cells(s.board))],
            "A slow win scores the same": slow_win,
            "When MIN moves first": lambda s: [min(s.tree), max(s.tree), -max(s.tree)],
        }
        self.check(chapter(2), rows)

    def test_pruning(self) -> None:
        def b(scene: Scene) -> float:
            return scene.move_values()[0]

        def first_at_c(scene: Scene) -> float:
            return float(scene.node("C")[0])

        def deep(scene: Scene) -> list[float]:
            self.assertNotIn(scene.node("F")[1], alphabeta_visits(scene.tree))
            return [b(scene), scene.node("F")[0]]

        scenes = chapter(3)
        first = scenes[0]
        self.assertEqual(len(set(leaves(first.tree))), len(leaves(first.tree)))
        self.assertEqual(leaves_seen(first.tree), 7)
        self.assertLess(first.move_values()[1], first_at_c(first), "a bound that is not the value")
        rows: dict[str, Row] = {
            "Must we look at every leaf?": lambda s: [b(s), first_at_c(s), len(s.node("C")) - 1],
            "Suppose that they are huge": lambda s: [s.move_values()[1], b(s)],
            "α: what MAX already has": lambda s: [b(s)],
            "β: what MIN already has": lambda s: [first_at_c(s)],
            "The cutoff": lambda s: [first_at_c(s), b(s), first_at_c(s)],
            "Are you sure?": lambda s: [*s.node("C")[1:], s.move_values()[1]],
            "May we stop at a good leaf?": lambda s: [s.node("D")[0]],
            "α and β are not sent back": lambda s: [s.move_values()[2]],
            "What do we know about C?": lambda s: [*[first_at_c(s)] * 2, s.move_values()[1]],
            "The other way round": lambda s: [*[b(s)] * 2, *[first_at_c(s)] * 2],
            "What if α equals β?": lambda s: [s.move_values()[1], value(s.tree[2][0])],
            "A bound is not a value": lambda s: [*[value(s.tree[2][0])] * 2, s.move_values()[2]],
            "Does α help far below?": deep,
            "A deep cutoff": lambda s: [b(s)],
        }
        self.check(scenes, rows)

    def test_order_and_cost(self) -> None:
        def best_case(scene: Scene) -> list[float]:
            moves, depth = len(scene.tree), 4
            self.assertEqual(len(scene.row(depth)), len(leaves(scene.tree)))
            self.assertEqual(leaves_seen(scene.tree), 2 * moves ** (depth // 2) - 1)
            formula = [2, 2]
            return [moves, depth, moves**depth, leaves_seen(scene.tree), *formula, 2]

        def orders(scene: Scene) -> list[float]:
            names = ("natural", "reverse", "heuristic", "random", "best", "worst")
            found = [self.solve("--order", order) for order in names]
            self.assertEqual({one["value"] for one in found}, {DRAW})
            return [len(found), len(found), found[-1]["nodes"]]

        scenes = chapter(4)
        self.assertEqual([row[::-1] for row in scenes[0].tree[::-1]], scenes[1].tree)
        visited = len(alphabeta_visits(GAME))
        rows: dict[str, Row] = {
            "How much can be skipped here?": lambda s: [leaves_seen(s.tree)],
            "The same tree, mirrored": lambda s: [len(leaves(s.tree)) - leaves_seen(s.tree)],
            "Minimax on the whole game": lambda s: [size(GAME)],
            "Alpha-beta on the whole game": lambda s: [visited, 1, round(size(GAME) / visited)],
            "Try the likely moves first": lambda s: [self.search(4, s)["nodes"]],
            "Good orders and bad": orders,
            "The most that pruning can save": best_case,
            "Your turn": lambda s: [leaves_seen(in_best_order(s.tree))],
        }
        self.check(scenes, rows)

    def test_evaluation(self) -> None:
        lost = -1000

        def values(scene: Scene, *more: str) -> dict[int, float]:
            moves = self.search(5, scene, "--each", *more)["each"]
            return {int(move["move"]): move["value"] for move in moves}

        def deeper(scene: Scene) -> list[float]:
            guessed = max(cells(scene.board), key=lambda cell: open_lines(play(scene.board, cell)))
            reply = only(winning_cells(play(scene.board, guessed)))
            self.assertEqual((guessed, self.search(5, scene)["best"]), (5, str(reply)))
            return [reply, int(scene.option("depth")), values(scene)[guessed]]

        def seems_safe(scene: Scene) -> list[float]:
            column = only([move for move, score in values(scene).items() if score > lost])
            return [CONNECT, CONNECT, int(scene.option("depth")), lost, column]

        def horizon(scene: Scene) -> list[float]:
            self.assertLess(max(values(scene).values()), lost)
            self.assertGreater(max(values(scene, "--depth", "5").values()), lost)
            depth = len(self.search(5, scene)["line"])
            yellows_moves = [int(move) for move in self.search(5, scene)["line"][1::2]]
            return [*yellows_moves, depth, int(chapter(5)[4].option("depth"))]

        subscripts = [1, 1]
        rows: dict[str, Row] = {
            "Stop, and guess": lambda s: [len(ROWS), *subscripts],
            "One move deeper": deeper,
            "Is Red safe?": seems_safe,
            "The horizon effect": horizon,
            "Your turn": lambda s: [int(s.option("depth")), min(values(s).values())],
        }
        self.check(chapter(5), rows)

    def test_tables_and_deepening(self) -> None:
        def repeats(scene: Scene) -> list[float]:
            self.assertEqual(play(scene.board, 1, 7, 2), play(scene.board, 2, 7, 1))
            return [2, 2]

        def with_table(scene: Scene) -> list[float]:
            nodes = self.search(6, scene)["nodes"]
            share = 1 / round(len(alphabeta_visits(GAME)) / nodes)
            return [share, nodes, self.solve("--symmetry")["nodes"]]

        def deepening(scene: Scene) -> list[float]:
            depth = int(scene.option("depth"))
            self.assertGreater(self.solve("--deepen")["nodes"], self.solve()["nodes"])
            once, again = self.search(6, scene), self.search(6, scene, "--deepen")
            return [CONNECT, depth, once["nodes"], depth, again["nodes"]]

        rows: dict[str, Row] = {
            "Have we been here before?": repeats,
            "How much does a table save?": lambda s: [len(alphabeta_visits(GAME))],
            "About a quarter of the work": with_table,
            "Deepen step by step": lambda s: [1, int(s.option("depth"))],
            "Is starting again a waste?": deepening,
        }
        self.check(chapter(6), rows)

    def test_chance(self) -> None:
        scenes = chapter(7)
        plain = scenes[0]
        self.assertEqual([leaf**2 for leaf in leaves(plain.tree)], leaves(scenes[2].tree))
        self.assertEqual(leaves(scenes[4].tree), leaves(scenes[5].tree))
        least, most = 0, scenes[7].node("G")
        rows: dict[str, Row] = {
            "Keep it, or toss a coin?": lambda s: [*leaves(s.tree)],
            "Take the average": lambda s: s.move_values()[::-1],
            "Does the size of a score matter?": lambda s: [
                *(plain.node("B"), s.node("B")),
                *(plain.node("E"), s.node("E")),
            ],
            "With chance, size matters": lambda s: s.move_values()[::-1],
            "An opponent who plays at random": lambda s: [len(s.tree), *s.move_values()],
            "Turn MIN into chance": lambda s: [
                len(s.tree),
                len(s.node("B")),
                s.move_values()[1],
                1 / len(s.node("C")),
            ],
            "Can we prune at a chance node?": lambda s: [
                *(s.move_values()[0], s.node("F")),
                *(least, most),
            ],
            "Only if the scores have a limit": lambda s: [
                *(most, s.node("F"), most),
                s.move_values()[1],
                s.move_values()[0],
            ],
        }
        self.check(scenes, rows)
        pruned = self.search(7, scenes[6], "--algo", "alphabeta", "--range", f"{least},{most}")
        self.assertEqual(pruned["leaves"], 3)

    def test_monte_carlo(self) -> None:
        def first_game(scene: Scene) -> list[float]:
            counted = only(list(self.counts_shown(scene)[-1].values()))
            return [*counted, *counted, 0.5, len(MCTS_STEPS)]

        def one_game_each(scene: Scene) -> list[float]:
            counts = self.counts_shown(scene)[0]
            self.assertEqual([counts[str(cell)][1] for cell in cells(scene.board)], [1, 1, 1])
            return [only([cell for cell in cells(scene.board) if counts[str(cell)][0] == 1])] * 2

        def gathering(scene: Scene) -> list[float]:
            shown = self.counts_shown(scene)
            games = [counts["root"][1] for counts in shown]
            return [*games, best_cell(scene), shown[-1][str(best_cell(scene))][1]]

        def two_rules(scene: Scene) -> list[float]:
            games = self.counts_shown(scene)[0]["root"][1]
            moves = self.samples(scene, games)
            by_share = max(moves, key=lambda cell: moves[cell][0] / moves[cell][1])
            by_games = max(moves, key=lambda cell: moves[cell][1])
            return [games, by_share, *moves[by_share], by_games, *moves[by_games]]

        def most_games(scene: Scene) -> list[float]:
            block = only(threats(scene.board, "O"))
            self.assertEqual(self.search(8, scene)["best"], str(block))
            return [block, 2]

        def changes_its_mind(scene: Scene) -> list[float]:
            for games, child in ((10, "2"), (30, "1")):
                found = self.search(8, scene, "--algo", "mcts", "--iterations", str(games))
                self.assertEqual(found["best"], child)
            return [max(scene.node("C")), 10, 30]

        rows: dict[str, Row] = {
            "Play a random game": first_game,
            "Which move next?": one_game_each,
            "Whose wins are they?": lambda s: [1, *self.counts_shown(s)[0]["1/2"]],
            "Where do the games go?": gathering,
            "Best average, or most games?": two_rules,
            "Play the move with the most games": most_games,
            "Your turn": changes_its_mind,
        }
        self.check(chapter(8), rows)

    def test_the_short_lesson_states_only_what_its_chapters_do(self) -> None:
        told = chapter(2) + chapter(3) + chapter(4)
        own = [s for s in scenes_of(COURSE / "minimax-to-alpha-beta.md") if s not in told]
        self.assertEqual([numbers_in(scene.prose) for scene in own], [[], []])

    def test_a_translation_has_the_same_figures(self) -> None:
        lines = {
            line.lstrip("# ")
            for number in range(1, 9)
            for scene in chapter(number)
            for line in scene.prose.splitlines()
        }
        for language in ("ja", "zh"):
            catalogue = (COURSE / f"../../base/messages/{language}.po").read_text(encoding="utf-8")
            pairs = re.findall(r'^msgid (".+")\nmsgstr (".*")$', catalogue, re.M)
            translated = {json.loads(english): json.loads(own) for english, own in pairs}
            for line in lines:
                if re.search(DIGITS, line):
                    self.assertEqual(
                        set(re.findall(DIGITS, translated[line])), set(re.findall(DIGITS, line))
                    )

    def test_every_misconception_is_met(self) -> None:
        """Each row gives the scene that meets a belief, and words by which it does."""
        met = {
            "a cut node's number is its value": (3, "A bound is not a value", "really −1"),
            "a pruned leaf might have mattered": (3, "Are you sure?", "slider"),
            "upper and lower bounds are alike": (3, "The other way round", "≥ and not ≤"),
            "a good child is a reason to cut": (3, "May we stop at a good leaf?", "No."),
            "each child starts afresh": (3, "α: what MAX already has", "not from −∞"),
            "α and β travel up": (3, "α and β are not sent back", "still ∞"),
            "only the parent's bound cuts": (3, "A deep cutoff", "not only from the parent"),
            "equality never cuts": (3, "A bound is not a value", "α = β"),
            "minimax wins at once": (2, "A slow win scores the same", "tried first"),
            "a weak opponent can beat it": (2, "The value is a guarantee", "mistake"),
            "scores are anyone's": (2, "When MIN moves first", "negamax"),
            "play to a limit is optimal": (5, "One move deeper", "may not be the best"),
            "rescaling is harmless": (7, "With chance, size matters", "size matters"),
            "MCTS credits one player": (8, "Whose wins are they?", "just moved"),
            "MCTS plays the best mean": (8, "Play the move with the most games", "number of games"),
        }
        for belief, (number, title, words) in met.items():
            prose = {scene.title: scene.prose for scene in chapter(number)}[title]
            self.assertIn(words, prose, belief)

    def test_the_command_line(self) -> None:
        self.refused(2, "from 1 to 8", "export", "--chapter", "9", "-o", "a.pdf")
        self.refused(2, "keep one", "export", "--chapter", "2", "--lesson", "-o", "a.pdf")
        self.refused(2, "web page", "export", "--lesson", "--view", "article", "-o", "a.pdf")
        self.refused(2, "web page", "--lesson", "--view", "article")
        self.assertEqual(self.files(), [])

    def test_a_page_is_refused_if_a_scene_would_fail_in_front_of_a_student(self) -> None:
        scene = "## A\n```plyscope\n--tree [[3,5],[2,9]] {}\n```\n"
        for mistake in ("--why node:1/1", "--frames 900", "--pin node:7"):
            (self.folder / "week.md").write_text(scene.format("") + scene.format(mistake))
            self.refused(2, "line 6: " + mistake.split()[0], "export", "week.md", "-o", "a.html")


if __name__ == "__main__":
    unittest.main()
