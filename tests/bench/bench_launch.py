"""Times the launch: from starting the program to the title that follows its first picture."""
import statistics
import subprocess
import time
import unittest

from desktop import WindowTest


class Launch(WindowTest):
    def test_launch(self) -> None:
        times = []
        for _ in range(11):
            began = time.perf_counter()
            self.launch("--size", "1920x1080")
            while subprocess.run(["xdotool", "search", "--name", "^plyscope.*frame"], check=False,
                                 env=self.environment, capture_output=True).returncode:
                self.assertIsNone(self.viewer.poll())
            times.append(time.perf_counter() - began)
            self.viewer.kill()
            self.viewer.wait()
            time.sleep(0.2)
        print(f"launch to first picture at 1920x1080: median {statistics.median(times) * 1e3:.0f}"
              f" ms, slowest {max(times) * 1e3:.0f} ms")


if __name__ == "__main__":
    unittest.main()
