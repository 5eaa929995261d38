"""The Debian package, judged by lintian."""
import unittest

from harness import PROJECT, ProgramTest


class Package(ProgramTest):
    def test_lintian_has_nothing_to_say(self) -> None:
        package = self.tool(str(PROJECT / "src/packaging/make-deb")).strip()
        self.assertEqual(self.tool("lintian", "--display-info", "--fail-on", "none", package), "")


if __name__ == "__main__":
    unittest.main()
