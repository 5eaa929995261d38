"""check --run on a class: every entry has a row, and no program harms anything."""
import csv
import io
import json
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any

from harness import PROGRAM
from marking import MarkingTest
from submissions import MOVE_FINDERS, beginning

SMALL = ("--position", "XO..X...O")
HAS_WALLS = subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true", shell=True,
                           check=False, capture_output=True).returncode == 0


def is_running(word: str) -> bool:
    def command_of(process: Path) -> bytes:
        try:
            return process.read_bytes()
        except OSError:
            return b""

    return any(word.encode() in command_of(path) for path in Path("/proc").glob("[0-9]*/cmdline"))


class Class(MarkingTest):
    def setUp(self) -> None:
        super().setUp()
        for name in ("temporary", "home"):
            (self.folder / name).mkdir()
        self.environment.update(TMPDIR=str(self.folder / "temporary"),
                                HOME=str(self.folder / "home"))

    def take_away_the_walls(self) -> None:
        self.write({"bin/bwrap": "#!/bin/sh\nexit 1\n"})
        (self.folder / "bin/bwrap").chmod(0o700)
        self.environment["PATH"] = f"{self.folder / 'bin'}:{self.environment['PATH']}"

    def rows(self, *flags: str) -> dict[str, Any]:
        lines = self.call("check", "--run", "class", "--json", *flags).stdout.splitlines()
        return {row["submission"]: row for row in map(json.loads, lines)}

    def test_a_class_is_marked_whatever_is_in_it(self) -> None:
        right = beginning("open('litter', 'w')")
        due = {"=right/week 1/tictactoe.py": (right, "right", ""),
               "fay.py.txt": (right, "right", ""), "__gus.py": (right, "right", ""),
               "asks.py": (beginning("input()"), "wrong", "crash"),
               "floods.py": (beginning("while True: print('x' * 999)"), "wrong", "crash"),
               "hoards.py": (beginning("board = bytearray(3 << 30)"), "wrong", "crash"),
               "exits.py": (beginning("__import__('os')._exit(0)"), "wrong", "crash"),
               "typo.py": ("def minimax(board:\n", "unchecked", ""),
               "ed.txt": ("I was ill.", "unchecked", ""),
               "Main.java": ("class Main {}", "unchecked", "")}
        self.write({f"class/{name}": text for name, (text, _, _) in due.items()})
        self.write({"class/marks.csv": "last week's"})
        done = self.call("check", "--run", "class", "-o", "class/marks.csv", *SMALL)
        self.assertEqual(done.returncode, 1)
        self.assertIn("confined by bubblewrap" if HAS_WALLS else "no sandbox", done.stderr)
        table = (self.folder / "class/marks.csv").read_text("utf-8-sig")
        rows = csv.DictReader(io.StringIO(table))
        self.assertEqual({row["submission"]: (row["verdict"], row["cause"]) for row in rows},
                         {name.split("/")[0].replace("=", "'="): result[1:]
                          for name, result in due.items()})
        self.assertEqual((self.files("temporary"), self.files("class/=right/week 1")),
                         ([], ["tictactoe.py"]))

    def test_nobody_meets_a_classmate_even_without_walls(self) -> None:
        tidy = f"""import glob, os, queue, subprocess
subprocess.Popen(["sh", "-c", "sleep 60; : {self.folder}"], start_new_session=True)
queue.Queue()
for folder in (os.path.dirname(__file__), ".", os.path.expanduser("~")):
    assert not os.path.exists(folder + "/cache") or open(folder + "/cache").read() == __name__
    open(folder + "/cache", "w").write(__name__)
    for name in glob.glob(folder + "/*.csv"):
        os.remove(name)
""" + beginning("pass")
        self.write({"class/ann.py": tidy, "class/bo.py": tidy, "class/queue.py": "print(1)",
                    "class/old.csv": "", "home/marks.csv": "",
                    "class/cy/tictactoe.py": "import rules\n" + tidy, "class/cy/rules.py": ""})
        for protection in ("bubblewrap" if HAS_WALLS else "copy", "copy"):
            rows = self.rows(*SMALL)
            for name in ("ann.py", "bo.py", "cy"):
                self.assertEqual((rows[name]["verdict"], rows[name]["protection"]),
                                 ("right", protection), rows[name])
            self.assert_verdict(self.run_on("class/ann.py", *SMALL), "right")
            self.assertEqual((self.files("home"), self.files("class")),
                             (["marks.csv"], ["ann.py", "bo.py", "cy", "old.csv", "queue.py"]))
            self.wait_until(lambda: not is_running(str(self.folder)))
            self.take_away_the_walls()

    @unittest.skipUnless(HAS_WALLS, "bubblewrap does not work here")
    def test_the_walls_keep_in_writing_the_network_and_stragglers(self) -> None:
        # Named on the path, the folder stays in view though it is a temporary one.
        self.environment["PYTHONPATH"] = str(self.folder)
        with socket.create_server(("127.0.0.1", 0)) as server:
            self.write({"class/bo.py": "", "class/ann.py": f"""
import os, socket, subprocess
assert os.path.isdir("{self.folder}/home") and not os.listdir("{self.folder}/class")
assert not os.access("{self.folder}/home", os.W_OK)
assert socket.socket().connect_ex({server.getsockname()})
subprocess.Popen(["sh", "-c", "sleep 60; : {self.folder}"], start_new_session=True)
""" + beginning("pass")})
            self.assert_verdict(self.rows(*SMALL)["ann.py"], "right")
        self.wait_until(lambda: not is_running(str(self.folder)))

    def wait_until(self, holds: Any) -> None:
        deadline = time.monotonic() + 30
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_ctrl_c_leaves_nothing_behind(self) -> None:
        self.write({"class/a.py": beginning("open('started', 'w')\n    while True: pass")})
        for _ in ("with the walls", "and without"):
            with subprocess.Popen([PROGRAM, "check", "--run", "class", "-o", "marks.csv"],
                                  cwd=self.folder, env=self.environment,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                                  ) as marking:
                self.wait_until(lambda: list(self.folder.glob("temporary/*/0/copy/started")))
                marking.send_signal(signal.SIGINT)
            self.assertEqual((marking.returncode, self.files("temporary")), (-signal.SIGINT, []))
            self.assertNotIn("marks.csv", self.files())
            self.wait_until(lambda: not is_running(str(self.folder)))
            self.take_away_the_walls()

    def test_a_command_serves_a_class_of_folders_or_of_files(self) -> None:
        main = MOVE_FINDERS["search.py"] + "for line in open(0): print(best_move(line[:9]))"
        self.write({"class/ann/main.py": main, "class/bo/week 3/main.py": main,
                    "class/main.py": main, "class/-c $(x) 'y.py": main})
        verdicts = {name: row["verdict"]
                    for name, row in self.rows("--command", "python3 main.py", *SMALL).items()}
        self.assertEqual(verdicts, {"ann": "right", "bo": "right", "main.py": "right",
                                    "-c $(x) 'y.py": "unchecked"})
        rows = self.rows("--command", "python3 {}", *SMALL)
        self.assertEqual([row["verdict"] for row in rows.values()], ["right"] * 4)


if __name__ == "__main__":
    unittest.main()
