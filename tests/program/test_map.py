"""The map and motion, as exported."""
import struct
import unittest

from harness import SMALL_TREE, ProgramTest


def gif_delays(data: bytes) -> list[int]:
    """In hundredths of a second, by walking the file's blocks."""
    def after_table(place: int, flags: int) -> int:
        return place + (3 << (flags & 7) + 1 if flags & 0x80 else 0)

    delays = []
    place = after_table(13, data[10])
    while data[place] != 0x3B:
        if data[place:place + 2] == b"\x21\xf9":
            delays.append(struct.unpack_from("<H", data, place + 4)[0])
        place = place + 2 if data[place] == 0x21 else after_table(place + 11, data[place + 9])
        while data[place]:
            place += data[place] + 1
        place += 1
    return delays


class MapTest(ProgramTest):
    def words_of(self, name: str) -> str:
        return " ".join(self.tool("pdftotext", "-layout", name, "-").split())

    def test_a_pdf_gives_the_counts_and_stays_small(self) -> None:
        self.output("export", "--view", "map", "--frames", "last", "-o", "map.pdf")
        words = self.words_of("map.pdf")
        self.assertIn("18,297 of 549,946", words)
        self.assertIn("30 of 72", words)
        self.assertLess((self.folder / "map.pdf").stat().st_size, 100_000)

    def test_every_format_takes_the_map(self) -> None:
        for ending, mark in (("png", b"PNG"), ("gif", b"GIF89a"), ("svg", b"549,946"),
                             ("tex", b"549,946")):
            self.output("export", "--view", "map", "--frames", "900", "-o", "map." + ending)
            self.assertIn(mark, (self.folder / ("map." + ending)).read_bytes())

    def test_orders_stand_side_by_side(self) -> None:
        self.output("compare", "--by", "order", "--view", "map", "-o", "orders.pdf")
        for visited in ("18,297", "2,096", "2,312", "198,837"):
            self.assertIn(visited + " of 549,946", self.words_of("orders.pdf"))
        self.assertEqual(self.words_of("orders.pdf").count(" of 549,946"), 6)

    def test_an_exported_table_has_the_nodes_skipped(self) -> None:
        self.output("compare", "-o", "table.pdf")
        self.assertIn(f"{549_946 - 18_297:,}", self.words_of("table.pdf"))

    def test_an_estimate_is_called_one(self) -> None:
        self.output("export", "--game", "xiangqi", "--depth", "5", "--order", "heuristic",
                    "--view", "map", "--frames", "last", "-o", "map.pdf")
        self.assertRegex(self.words_of("map.pdf"), r"of about 1[34]0,000,000.*Knuth")

    def test_motion_comes_between_the_stills(self) -> None:
        delays = []
        for extra in ("", "--motion"):
            self.output("export", "--tree", SMALL_TREE, "--frames", "0-5", "--size", "640x360",
                        "--delay", "1s", *extra.split(), "-o", "tree.gif")
            delays.append(gif_delays((self.folder / "tree.gif").read_bytes()))
        self.assertEqual(len(delays[0]), 6)
        self.assertGreater(len(delays[1]), 30)
        self.assertEqual([delay for delay in delays[1] if delay > 10], delays[0])
        self.refused(2, "--motion is for an animation", "export", "--frames", "1", "--motion",
                     "-o", "tree.png")


if __name__ == "__main__":
    unittest.main()
