"""The help: its size, the options that it lists, its examples, and the completion made from it."""
import re
import shlex
import sys
import unittest

from harness import PROGRAM, PROJECT, ProgramTest, unix_only
from submissions import ALPHA_BETA, CS50_RULES

SCREEN_LINES, SCREEN_COLUMNS = 24, 80
WINDOW, SEARCH = "window", "search"


def options_in_the_source() -> set[str]:
    """Found without the help, so that an option which every help leaves out is noticed."""
    rows = r'"([a-z-]+)", OPTION_[A-Z]+\b|\.name = "([a-z-]+)",\s+\.kind = OPTION_'
    return {"--" + "".join(names) for top in ("src", "include")
            for path in (PROJECT / top).rglob("*.[ch]")
            for names in re.findall(rows, path.read_text(encoding="utf-8"))}


def options_listed(text: str) -> list[str]:
    lists = re.findall(r"^  (--[a-z-]+(?: --[a-z-]+)*)", text, re.M)
    return " ".join(lists).split()


def examples_in(text: str) -> list[list[str]]:
    lines = text.split("Examples:\n")[1].split("\n\n")[0].splitlines()
    return [shlex.split(line)[1:] for line in lines]


class Help(ProgramTest):
    def commands(self) -> list[str]:
        listing = self.output("--help").split("\nCommands")[1].split("\n\n")[0]
        return re.findall(r"^  (\w+) ", listing, re.M)

    def accepts(self, topic: str, option: str) -> bool:
        """A bad value may be refused, but in other words. With --help nothing runs."""
        command = [] if topic == WINDOW else [topic]
        refusal = self.call(*command, option + "=1", "--help").stderr
        return not re.search(f"does not take {option};|unknown option", refusal)

    def test_the_overview_fits_one_screen_and_names_every_command(self) -> None:
        self.assertLessEqual(len(self.output("--help").splitlines()), SCREEN_LINES)
        table = (PROJECT / "src/frontends/cli/main.c").read_text(encoding="utf-8")
        self.assertCountEqual([*self.commands(), "help"], re.findall(r'\{"(\w+)", run_', table))

    def test_no_line_is_wider_than_the_screen(self) -> None:
        texts = [self.output("help", topic) for topic in [*self.commands(), "help", WINDOW, SEARCH]]
        for line in "".join([self.output("--help"), *texts]).splitlines():
            self.assertLessEqual(len(line), SCREEN_COLUMNS, line)

    def test_each_way_of_asking_gives_the_same_help(self) -> None:
        self.assertEqual(self.output("help"), self.output("-h"))
        for command in self.commands():
            self.assertEqual(self.output("help", command), self.output(command, "--help"))
        self.refused(2, "no help on “exprot”", "help", "exprot")
        self.refused(2, "see plyscope help export", "export", "--nonsense")
        self.refused(2, "see plyscope help window", "--nonsense")

    def test_each_help_lists_exactly_the_options_that_are_accepted(self) -> None:
        every_option = options_in_the_source()
        listed_somewhere = set()
        for topic in [*self.commands(), "help", WINDOW]:
            listed = options_listed(self.output("help", topic))
            accepted = [option for option in every_option if self.accepts(topic, option)]
            self.assertCountEqual(listed, accepted, topic)
            listed_somewhere.update(listed)
        self.assertEqual(listed_somewhere, every_option)

    def test_the_search_options_that_a_command_names_are_explained(self) -> None:
        named = self.output("solve", "--help").split("\nSearch options")[1]
        self.assertEqual(options_listed(named), options_listed(self.output("help", SEARCH)))

    def write_the_files_that_examples_name(self) -> None:
        self.environment["PLYSCOPE_PAGE"] = str(PROJECT / "src/frontends/web/page.html")
        (self.folder / "submissions").mkdir()
        files = {"tictactoe.py": CS50_RULES + ALPHA_BETA,
                 "my.log": self.tool(sys.executable, str(PROJECT / "docs/log_example.py")),
                 "class.csv": "name\nStudent 1\n",
                 "submissions/1.txt": "no answers"}
        for name, text in files.items():
            (self.folder / name).write_text(text)

    def test_the_commands_examples_run(self) -> None:
        """In the overview's order, so `mark` gets the homework that `worksheet` wrote."""
        self.write_the_files_that_examples_name()
        for topic in [*self.commands(), "help", SEARCH]:
            for words in examples_in(self.output("help", topic)):
                with self.subTest(words):
                    self.output(*words)

    @unix_only
    def test_the_windows_examples_lack_only_a_display(self) -> None:
        first_steps = re.findall(r"^  plyscope (--.*?)  ", self.output("--help"), re.M)
        self.assertTrue(first_steps)
        for words in [*map(shlex.split, first_steps), *examples_in(self.output("help", WINDOW))]:
            self.refused(3, "no display", *words)

    @unix_only
    def test_completion_offers_what_the_tables_hold(self) -> None:
        def offered(*words: str) -> list[str]:
            script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _plyscope; '
                      'echo "${COMPREPLY[@]}"')
            return self.tool("bash", "-c", script, str(PROJECT / "src/packaging/plyscope.bash"),
                             PROGRAM, *words).split()
        self.assertEqual(offered("c"), ["check", "compare"])
        self.assertEqual(offered("help", "w"), ["window", "worksheet"])
        self.assertEqual(offered("--ko"), ["--komi"])
        self.assertEqual(offered("tree.txt", "--pre"), ["--present"])
        self.assertEqual(offered("mark", "--r"), ["--roster"])
        self.assertEqual(offered("--algo", "ne"), ["negamax", "negascout"])
        self.assertEqual(offered("--game", "t"), ["tictactoe", "tree"])
        self.assertEqual(offered("solve", "--textbook", "cs"), ["cs188", "cs188-project"])
        self.assertEqual(offered("solve", "--as", "s"), ["sets", "sgf"])
        self.assertEqual(offered("match", "--format", ""), ["csv", "json", "text"])


if __name__ == "__main__":
    unittest.main()
