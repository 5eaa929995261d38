"""The command line's outputs, messages and exit statuses."""
import csv
import io
import json
import resource
import subprocess
import unittest

from harness import PROGRAM, SMALL_TREE, ProgramTest, unix_only


class Commands(ProgramTest):
    def test_solve_says_how_it_read(self) -> None:
        program = "def f(): pass\nclass A:\n  x = 1\nt = [3, 5, 6, 9]\nu = [1, 2]\n"
        (self.folder / "a.py").write_text(program)
        self.refused(2, "--pick 1 (t, line 4), or --pick 2 (u, line 5)", "solve", "a.py")
        self.assertIn("--branching 2", self.call("solve", "a.py", "--pick", "1").stderr)
        result = self.solve("a.py", "--pick", "1", "--branching", "2")
        self.assertEqual((result["value"], result["read"]),
                         (6, {"notation": "program", "skipped": [1, 2, 3, 5]}))
        self.refused(2, "(read as Mermaid)", "solve", "a.py", "--as", "mermaid")
        self.output("export", "--tree", SMALL_TREE, "-o", "t.dot")
        self.assertIn("Graphviz DOT; 2 levels, 6 leaves; MAX first", self.output("solve", "t.dot"))

    def test_solve(self) -> None:
        self.assertEqual(self.solve("--tree", SMALL_TREE), {
            "game": "tree", "algo": "alphabeta", "value": 7, "best": "1", "line": ["1", "1"],
            "nodes": 9, "leaves": 5, "cutoffs": 1, "frames": 34,
            "read": {"notation": "lists", "skipped": []}})
        self.assertIn("18,297", self.output("solve"))
        self.assertIn("value    7", self.output("solve", "-", stdin=SMALL_TREE))

    def test_a_finished_position_is_one_node(self) -> None:
        result = self.solve("--position", "xxx\noo.\n...")
        self.assertEqual([result[k] for k in ("value", "best", "frames")], [1, None, 2])

    def test_trace_as_json_lines(self) -> None:
        lines = self.output("trace", "--tree", SMALL_TREE).splitlines()
        self.assertEqual(json.loads(lines[0])["format"], "plyscope-trace")
        self.assertEqual([json.loads(line)["frame"] for line in lines[1:]], list(range(34)))
        self.assertEqual(lines[17:20], [
            '{"frame":16,"event":"score","path":["2"],"alpha":7,"beta":"inf","child":"1",'
            '"score":-5}',
            '{"frame":17,"event":"update","path":["2"],"alpha":7,"beta":-5,"pruned":["2"]}',
            '{"frame":18,"event":"end","path":["2"],"alpha":7,"beta":-5,"value":-5,'
            '"bound":"upper"}'])

    def test_labels_stay_text_in_traces(self) -> None:
        tree = r"""('r', ('=1+1', 3), ('a,"b"\\', 4))"""
        rows = list(csv.DictReader(io.StringIO(
            self.output("trace", "--tree", tree, "--format", "csv"))))
        self.assertEqual([row["child"] for row in rows if row["child"]], ["'=1+1", 'a,"b"\\'])
        frames = [json.loads(line) for line in self.output("trace", "--tree", tree).splitlines()]
        self.assertEqual([f["child"] for f in frames if "child" in f], ["=1+1", 'a,"b"\\'])

    def test_trace_as_text(self) -> None:
        lines = self.output("trace", "--tree", SMALL_TREE, "--format", "text").splitlines()
        self.assertRegex(lines[18], "17 +update 2 +α=7 β=-5 .*cutoff, pruned 2")

    def test_perft(self) -> None:
        counts = [self.output("perft", "--game", "tictactoe", "--depth", str(depth)).split()[-1]
                  for depth in (0, 1, 5, 6, 9)]
        self.assertEqual(counts, ["1", "9", "15120", "54720", "127872"])

    def test_every_form_of_frames(self) -> None:
        forms = {"3": [3], "2-4,3,last": [2, 3, 4, 33], "cutoffs": [17], "all": list(range(34)),
                 "node:2": [13, 16, 17, 18], "node:": [0, 11, 12, 19, 20, 31, 32, 33]}
        for index, (form, frames) in enumerate(forms.items()):
            self.output("export", "--tree", SMALL_TREE, "--frames", form, "-o", f"a/{index}",
                        "--size", "320x200")
            self.assertEqual(self.files(f"a/{index}"), [f"frame-{n:06}.png" for n in frames])

    def test_a_picture_has_the_size_asked_for(self) -> None:
        self.output("export", "--frames", "98", "-o", "a.png")
        self.output("export", "--frames", "98", "-o", "b.png", "--size", "801x603",
                    "--view", "tree", "--theme", "dark")
        self.assertEqual(self.tool("identify", "-format", "%wx%h %[fx:mean>0.5] ", "a.png",
                                   "b.png"), "1920x1080 1 801x603 0 ")

    def test_a_comparison_names_the_limit_that_stopped_it(self) -> None:
        self.assertIn("stopped at --max-frames\n", self.output("compare", "--max-frames", "2000"))

    def test_bad_input(self) -> None:
        self.refused(2, "did you mean --algo?", "solve", "--alog", "minimax")
        self.refused(2, "nearest command is solve", "slove")
        self.refused(2, "--depth needs a value", "solve", "--depth")
        self.refused(2, "it is for export", "solve", "--frames", "1")
        self.refused(2, "frames 0 to 73185", "--frame", "73186")
        self.refused(2, "frames 0 to 73185", "export", "--frames", "1,99999", "-o", "out")
        self.refused(2, "never visits", "export", "--tree", SMALL_TREE, "--frames", "node:2/2",
                     "-o", "out")
        self.refused(2, "cannot write no/a.png", "export", "--frames", "1", "-o", "no/a.png")
        self.refused(2, "cannot read nothing.txt", "solve", "nothing.txt")
        self.assertEqual(self.files(), [])

    @unix_only
    def test_with_no_display(self) -> None:
        self.refused(3, "no display")

    def test_an_input_is_never_overwritten(self) -> None:
        (self.folder / "tree.txt").write_text(SMALL_TREE)
        self.refused(2, "would be lost", "trace", "tree.txt", "-o", "./tree.txt")

    @unix_only
    def test_a_full_disk_leaves_the_old_file(self) -> None:
        self.refused(3, "No space left", "trace", "-o", "/dev/full")
        for name, words in {"a.png": ["export", "--frames", "98"], "a.jsonl": ["trace"]}.items():
            (self.folder / name).write_text("old")
            done = subprocess.run(
                [PROGRAM, *words, "-o", name], cwd=self.folder, capture_output=True, check=False,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
            self.assertEqual((done.returncode, (self.folder / name).read_text()), (3, "old"))
        self.assertEqual(self.files(), ["a.jsonl", "a.png"])

    def test_version(self) -> None:
        self.assertRegex(self.output("--version"), r"^plyscope \d+\.\d+\.\d+\n$")


if __name__ == "__main__":
    unittest.main()
