"""Xiangqi perft beside Debian's fairy-stockfish, and the FFO Othello endgames."""
import shutil
import subprocess
import time
import unittest

from harness import ProgramTest

LEAVES = 133312995
ENDGAMES = ["--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--",
            "-XXXXXX---XOOOO--XOXXOOX-OOOOOOOOOOOXXOOOOOXXOOX--XXOO----XXXXX-",
            "-OOOOO----OXXO-XXXOXOXX-XXOXOXXOXXOOXOOOXXXXOO-OX-XOOO---XXXXX--"]


class Perft(ProgramTest):
    def test_xiangqi(self) -> None:
        began = time.perf_counter()
        self.assertIn(str(LEAVES), self.output("perft", "--game", "xiangqi", "--depth", "5"))
        own = time.perf_counter() - began
        print(f"Xiangqi perft 5: {LEAVES / own / 1e6:.0f} million leaves a second")
        rival = shutil.which("fairy-stockfish") or shutil.which("/usr/games/fairy-stockfish")
        if not rival:
            self.skipTest("install fairy-stockfish to compare")
        script = "ucci\nsetoption name UCI_Variant value xiangqi\nposition startpos\ngo perft 5\n"
        began = time.perf_counter()
        done = subprocess.run([rival], input=script, capture_output=True, check=True, text=True)
        theirs = time.perf_counter() - began
        self.assertIn(str(LEAVES), done.stdout)
        print(f"fairy-stockfish: {LEAVES / theirs / 1e6:.0f} million; {theirs / own:.1f} times")

    def test_othello(self) -> None:
        for board in ENDGAMES:
            began = time.perf_counter()
            nodes = self.solve("--game", "othello", "--position", board + " X", "--eval", "discs",
                               "--table", "--order", "heuristic")["nodes"]
            print(f"FFO endgame: {nodes} nodes, {(time.perf_counter() - began) * 1e3:.0f} ms")


if __name__ == "__main__":
    unittest.main()
