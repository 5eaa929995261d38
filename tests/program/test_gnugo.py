"""Random games of Go, with GNU Go as the referee of which moves are legal."""
import random
import shutil
import subprocess
import unittest

from harness import ProgramTest

REFEREE = shutil.which("gnugo") or shutil.which("/usr/games/gnugo")


@unittest.skipUnless(REFEREE, "needs gnugo")
class Referee(ProgramTest):
    def legal(self, size: int, moves: list[str]) -> list[str]:
        listing = self.output("perft", "--game", "go", "--board", str(size), "--depth", "1",
                              "--moves", " ".join(moves))
        return sorted(line.split(":")[0] for line in listing.splitlines()[:-2])

    def test_the_same_moves_are_legal(self) -> None:
        chance = random.Random(1)
        for size in (2, 3, 3, 4, 5):
            moves: list[str] = []
            script = [f"boardsize {size}"]
            expected = []
            for ply in range(45):
                colour = "bw"[ply % 2]
                expected.append(self.legal(size, moves))
                if not expected[-1] and moves[-1] == "pass":
                    script.append(f"1 all_legal {colour}")
                    break
                moves.append(chance.choice(expected[-1] or ["pass"]))
                script += [f"1 all_legal {colour}", f"play {colour} {moves[-1]}"]
            answers = subprocess.run(
                [str(REFEREE), "--mode", "gtp", "--chinese-rules", "--positional-superko",
                 "--forbid-suicide"], input="\n".join(script) + "\nquit\n", capture_output=True,
                check=True, text=True).stdout
            self.assertEqual([sorted(line.split()[1:]) for line in answers.splitlines()
                              if line.startswith("=1")], expected, moves)


if __name__ == "__main__":
    unittest.main()
