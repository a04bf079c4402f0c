"""The drawing baker: what it paints, a painted PNG, and faults that name their line."""

import struct
import unittest
import zlib

from programs import ROOT, ProgramTest

HEAD = "size 24 24\nramp red 200000 800000 ff0000\nsecond red 000020 000080 0000ff\n"
SQUARE = HEAD + "picture box\npart red2 4,4! 20,4! 20,20! 4,20!\n"


def indexed_png(side: int, palette: bytes) -> bytes:
    """Its top row is clear, and the rest is colour 1."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        check = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + check

    rows = bytes(side + 1) + (b"\0" + b"\1" * side) * (side - 1)
    return b"\x89PNG\r\n\x1a\n" + b"".join([
        chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 3, 0, 0, 0)),
        chunk(b"PLTE", bytes(3) + palette), chunk(b"tRNS", b"\0"),
        chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")])


class Drawings(ProgramTest):
    def run_baker(self, recipe: str, *options: str, code: int = 0) -> str:
        (self.scratch / "trial.drawing").write_bytes(recipe.encode())
        if not (self.scratch / "fonts").exists():
            for folder in ("fonts", "text"):
                (self.scratch / folder).symlink_to(ROOT / "assets" / folder)
        return self.run_program("coinop-bake", "sheet", "trial", "sheet.png", *options, code=code,
                                env={"COINOP_ASSETS": str(self.scratch)}).stderr

    def sheet(self, recipe: str, *options: str) -> bytes:
        self.run_baker(recipe, *options)
        return (self.scratch / "sheet.png").read_bytes()

    def test_a_file_as_people_save_it_reads_like_a_clean_one(self) -> None:
        typed = "\ufeff" + SQUARE.upper().replace("\n", "\r\n\r\n  ")
        self.assertEqual(self.sheet(typed), self.sheet(SQUARE))

    def test_shading_is_clipped_to_its_part_until_free(self) -> None:
        beside = "fill red1 0,0! 2,0! 2,24! 0,24!\n"
        self.assertEqual(self.sheet(SQUARE + beside), self.sheet(SQUARE))
        self.assertNotEqual(self.sheet(SQUARE + "free\n" + beside), self.sheet(SQUARE))

    def test_a_definition_is_placed_where_it_is_used(self) -> None:
        unit = "define unit\npart red2 -1,-1! 1,-1! 1,1! -1,1!\nend\n"
        self.assertEqual(self.sheet(HEAD + unit + "picture box\nat 12 12 8 0 0 0\nuse unit\n"),
                         self.sheet(SQUARE))

    def test_a_group_places_what_at_has_placed(self) -> None:
        unit = "at 1 0 4 0 0 0\npart red2 -1,-1! 1,-1! 1,1! -1,1!\n"
        self.assertEqual(self.sheet(HEAD + "picture box\ngroup 10 12 2 0 0 0\n" + unit),
                         self.sheet(SQUARE))

    def test_the_pen_scales_a_line(self) -> None:
        self.assertEqual(self.sheet(SQUARE + "pen 50\nline red1 8 4,12 20,12\n"),
                         self.sheet(SQUARE + "line red1 4 4,12 20,12\n"))

    def test_an_import_gives_its_definitions_but_no_pictures_or_unused_colours(self) -> None:
        spare = "".join(f"ramp spare{n}x {'123456 ' * 8}\n" for n in range(40))
        (self.scratch / "other.shapes").write_text(
            HEAD + spare + "import other other.shapes\n"
            "define box\npart red2 4,4! 20,4! 20,20! 4,20!\nend\n"
            "picture stray\nshape red1 0,0! 24,0! 24,24!\n")
        recipe = "size 24 24\nramp red 00ff00\nimport other other.shapes\npicture box\n"
        self.assertEqual(self.sheet(recipe + "use other.box\n"), self.sheet(SQUARE))
        every_ramp = "".join(f"fill other.spare{n}x1 0,0 1,1 2,0\n" for n in range(40))
        self.assertIn("over 255 colours", self.run_baker(recipe + every_ramp, code=1))

    def test_a_shared_ramp_paints_with_the_other_ramps_tones(self) -> None:
        green = SQUARE.replace("part red2", "ramp green 002000 008000 00ff00\npart green2")
        shared = green.replace("part", "share green red\npart")
        self.assertEqual(self.sheet(shared), self.sheet(SQUARE))
        self.assertNotEqual(self.sheet(green), self.sheet(SQUARE))

    def test_a_png_keeps_its_pixels_and_takes_the_second_colours_of_its_ramps(self) -> None:
        (self.scratch / "art.png").write_bytes(indexed_png(24, b"\xff\0\0"))
        painted = HEAD + "picture box\npng art.png\n"
        typed = HEAD + "picture box\nshape red2 0,1! 24,1! 24,24! 0,24!\n"
        second = self.sheet(painted, "--palette", "colour2")
        self.assertEqual(self.sheet(painted), self.sheet(typed))
        self.assertEqual(second, self.sheet(typed, "--palette", "colour2"))
        self.assertNotEqual(second, self.sheet(painted))

    def test_a_bad_line_is_refused_with_its_number(self) -> None:
        (self.scratch / "small.png").write_bytes(indexed_png(8, bytes(3)))
        (self.scratch / "bad.shapes").write_text("define hand\nfill blue1 0,0 1,1 2,0\nend\n")
        for line, cause in [("fill blue1 0,0 1,1 2,0", "no ramp 'blue'"),
                            ("fill red7 0,0 1,1 2,0", "tones 0 to 2"),
                            ("fill red 0,0 1,1 2,0", "such as skin3"),
                            ("fill red1 0,0 1;1 2,0", "'1;1' is not a point"),
                            ("line red0 2 0,0", "needs 2 points"),
                            ("use hand", "defined as 'hand'"),
                            ("end", "pairs"),
                            ("size 9 9", "once"),
                            ("import bad bad.shapes", "bad.shapes:2:"),
                            ("import gone absent.shapes", "absent.shapes"),
                            ("png small.png", "8 by 8"),
                            ("png absent.png", "absent.png")]:
            with self.subTest(line):
                message = self.run_baker(SQUARE + line, code=1)
                self.assertIn("trial.drawing:6:", message)
                self.assertIn(cause, message)


if __name__ == "__main__":
    unittest.main()
