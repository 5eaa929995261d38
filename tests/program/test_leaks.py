"""tests/leaks.supp does not hide a Cairo object that our own code forgets."""
import os
import subprocess
import unittest


class Leaks(unittest.TestCase):
    def test_a_deliberate_leak_is_caught(self) -> None:
        for forgotten in ("", "surface", "context", "pdf"):
            done = subprocess.run([os.environ["LEAKER"], forgotten], capture_output=True,
                                  text=True, check=False)
            self.assertEqual(done.returncode != 0, bool(forgotten), done.stderr)
            self.assertEqual("detected memory leaks" in done.stderr, bool(forgotten))


if __name__ == "__main__":
    unittest.main()
