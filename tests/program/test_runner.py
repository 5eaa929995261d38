"""tests/run counts its failures, here with a stand-in for Meson."""
import os
import shutil
import subprocess
import unittest

from harness import PROJECT, ProgramTest

MESON = """#!/bin/sh
[ "$1" = test ] || exit 0
[ "$3" != "$UNBUILT" ] || exit 125
result=OK
[ "$3" != "$FAILING" ] || result=FAIL
mkdir -p "$3/meson-logs"
printf '{"result": "%s"}\\n' OK $result >"$3/meson-logs/testlog.json"
[ $result = OK ]
"""


class Runner(ProgramTest):
    def run_tests(self, *words: str, failing: str = "", unbuilt: str = "") -> tuple[int, str]:
        stand_ins = {"bin/meson": MESON, ".ci/packages": "#!/bin/sh\n", "tests/run": ""}
        for name, text in stand_ins.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o755)
        shutil.copy(PROJECT / "tests/run", self.folder / "tests/run")
        environment = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "FAILING": failing,
                       "UNBUILT": unbuilt}
        done = subprocess.run([self.folder / "tests/run", *words], capture_output=True, text=True,
                              check=False, env=environment)
        return done.returncode, done.stdout.splitlines()[-1]

    def test_the_count_and_the_status_tell_of_a_failure(self) -> None:
        self.assertEqual(self.run_tests(failing="build-sanitized"), (0, "2 passed, 0 failed"))
        self.assertEqual(self.run_tests(failing="build-test"), (1, "1 passed, 1 failed"))
        self.assertEqual(self.run_tests("--sanitized", failing="build-sanitized"),
                         (1, "1 passed, 1 failed"))
        self.assertEqual(self.run_tests(unbuilt="build-test"), (1, "0 passed, 1 failed"))


if __name__ == "__main__":
    unittest.main()
