"""The CSV for spreadsheets, opened by LibreOffice Calc (Debian's libreoffice-calc)."""
import unittest
from xml.etree import ElementTree

from harness import ProgramTest

LABELS = ["1/5", "0042", "1e3", "=1+1", "-x", "Mar5", "TRUE", "50%", "左", "é"]
# Commas, double quotes, UTF-8, from line 1, in English, and keen to find dates and formulas.
FILTER = "CSV:44,34,76,1,,1033,false,true"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


class Spreadsheet(ProgramTest):
    def cells(self, form: str) -> set[tuple[str, str]]:
        tree = "max(min(1, 2, 3, 4, 5.5), " + ", ".join(f'"{a}" = 1' for a in LABELS) + ")"
        self.output("trace", "--tree", tree, "--format", form, "-o", "t.csv")
        self.tool("soffice", "--headless", "--infilter=" + FILTER, "--convert-to", "fods", "t.csv")
        return {(cell.attrib[OFFICE + "value-type"],
                 "".join(cell.itertext()).strip().replace("\u2060", ""))
                for cell in ElementTree.parse(self.folder / "t.fods").iter()
                if OFFICE + "value-type" in cell.attrib}

    def test_text_stays_text_and_numbers_numbers(self) -> None:
        cells = self.cells("spreadsheet")
        self.assertEqual({kind for kind, _ in cells}, {"string", "float"})
        for text in [*LABELS, "−∞", "∞", "1 › 5", "frame"]:
            self.assertIn(("string", text), cells)
        self.assertIn(("float", "5.5"), cells)

    def test_the_plain_form_would_not_do(self) -> None:
        self.assertNotIn(("string", "0042"), self.cells("csv"))


if __name__ == "__main__":
    unittest.main()
