"""Each module includes only what src/meson.build says that it uses."""
import ast
import re
import unittest

from harness import PROJECT


def allowed_modules() -> dict[str, set[str]]:
    listing = re.search(r"^modules = (\[.*?^\])", (PROJECT / "src/meson.build").read_text(),
                        re.S | re.M)
    assert listing
    allowed: dict[str, set[str]] = {}
    for module in ast.literal_eval(listing.group(1)):
        allowed[module["name"]] = {module["name"]}.union(*(allowed[u] for u in module["uses"]))
    return allowed


class Structure(unittest.TestCase):
    def test_includes_follow_the_layers(self) -> None:
        for module, allowed in allowed_modules().items():
            files = [*PROJECT.glob(f"src/{module}/*.[ch]"),
                     *PROJECT.glob(f"include/plyscope/{module}/*.h")]
            self.assertTrue(files, module)
            for path in files:
                text = path.read_text(encoding="utf-8")
                self.assertLessEqual(set(re.findall(r'#include "plyscope/(\w+)/', text)), allowed,
                                     path)
                self.assertNotIn('#include "..', text, path)

    def test_the_engine_and_the_pictures_do_not_know_each_other(self) -> None:
        allowed = allowed_modules()
        self.assertFalse(allowed["search"] & {"draw", "view", "render"})
        self.assertFalse(allowed["view"] & {"search", "render"})


if __name__ == "__main__":
    unittest.main()
