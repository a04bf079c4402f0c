"""coinop.ini, as people save and mistype it."""

import re
import unittest

from programs import ROOT, ProgramTest

CLEAN = "[cabinet]\nname = Pier 9\nlanguage = zh\n[coins]\nfree_play = yes\nunits_per_credit = 3\n"


class ConfigTest(ProgramTest):
    def check(self, text: str | bytes, code: int = 0) -> tuple[dict[str, str], list[str]]:
        (self.scratch / "c.ini").write_bytes(text.encode() if isinstance(text, str) else text)
        done = self.run_program("coinop-sim", "--check-config", "c.ini", code=code)
        lines = done.stdout.splitlines()
        self.assertEqual(lines, sorted(lines))
        return dict(line.split(" = ", 1) for line in lines), done.stderr.splitlines()

    def test_the_shipped_file_gives_the_defaults_and_its_examples_are_valid(self) -> None:
        shipped = (ROOT / "board/coinop.ini").read_text()
        self.assertEqual(self.check(shipped), self.check(""))
        self.check(re.sub(r"(?m)^; (?=[\w.]+ = )", "", shipped))

    def test_the_manuals_table_is_current_or_make_settings_table_is_due(self) -> None:
        manual = (ROOT / "docs/settings.md").read_text("utf-8")
        self.assertEqual(manual[manual.index("| Section |"):],
                         self.run_program("coinop-tool", "settings").stdout)

    def test_the_manual_names_every_setting(self) -> None:
        manual = (ROOT / "docs/settings.md").read_text()
        for name in self.check("")[0]:
            section, key = name.split(".", 1)
            if section not in ("gpio", "usb", "pulses"):
                self.assertIn(f"`{key}`", manual)

    def test_untidy_files_read_like_the_clean_one(self) -> None:
        expected = self.check(CLEAN)
        self.assertEqual(expected[0]["coins.units_per_credit"], "3")
        for text in (
            "\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(),
            CLEAN.replace("\n", "\r"),
            CLEAN.replace("\n", " \n\n \t"),
            CLEAN.replace(" = ", "\u3000=\u00a0").replace("\n", "\u00a0\n\u3000"),
            CLEAN.upper().replace("PIER", "Pier"),
            re.sub(r"= (.*)", r'= "\1"  ; why', CLEAN),
            re.sub(r"= (.*)", r"= “\1”", CLEAN),
            re.sub(r" = (.*)", r"=\1 # why", CLEAN),
            CLEAN.replace("[coins]", "[ Coins ] ; money").replace("free_play", "Free Play"),
            "; " + "long " * 80 + "\n" + CLEAN.replace("yes", "on ; " + "long " * 80),
            *(CLEAN.replace("yes", word) for word in ("true", "On", "1")),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.check(text), expected)

    def test_a_mode_reads_however_it_is_usually_written(self) -> None:
        for typed, mode in (("640 X 480I", "640x480i"), ("640x480@60i", "640x480i@60"),
                            ("720×576i @ 50 Hz", "720x576i@50"), ("1280x720p", "1280x720")):
            self.assertEqual(self.check(f"[display]\nmode = {typed}")[0]["display.mode"], mode)

    def test_a_name_keeps_its_punctuation(self) -> None:
        for typed, name in (('"Fish ; Chips"', "Fish ; Chips"), ("Bar #1", "Bar #1"),
                            ("Joe's %s {1}", "Joe's %s {1}"), ("港湾游戏厅", "港湾游戏厅")):
            self.assertEqual(self.check(f"[cabinet]\nname = {typed}")[0]["cabinet.name"], name)

    def test_every_bad_line_is_named_and_the_good_ones_still_count(self) -> None:
        cases = (
            ("language = zh", "cabinet.language"),
            ("[coins]", None),
            ("fre_play = yes", "coins.free_play"),
            ("units_per_credit = 0", "1 to 100"),
            ("start_price = 99999999999999999999", "1 to 9"),
            ("continue_price = 2 coins", "whole number"),
            ("unit_value = $0.25", "no currency sign"),
            ("just words", "key = value"),
            ("[display", "key = value"),
            ("max_credits = 7", None),
            ("max_credits = 8", "already set on line 10"),
            ("scanlines = yes", "display.scanlines"),
            ("[display]", None),
            ("mode = 1280", "1280x720"),
            ("inset = " + "1" * 300, "longer than"),
            ("[gpio]", None),
            ("p1.a = 99", "gpio.p1.a"),
        )
        settings, problems = self.check("\n".join(line for line, _ in cases), code=1)
        wanted = [(n, hint) for n, (_, hint) in enumerate(cases, 1) if hint]
        self.assertEqual(len(problems), len(wanted), problems)
        for problem, (number, hint) in zip(problems, wanted):
            self.assertIn(f"c.ini:{number}:", problem)
            self.assertIn(hint, problem)
        self.assertEqual(settings, {**self.check("")[0], "coins.max_credits": "8"})

    def test_a_file_that_cannot_be_read_says_why(self) -> None:
        for content, why in ((CLEAN.encode("utf-16"), "UTF-8"),
                             ("[cabinet]\nname = 游戏".encode("gbk"), "UTF-8"),
                             (b";" * 70000, "limit")):
            self.assertIn(why, self.check(content, code=1)[1][0])
        done = self.run_program("coinop-sim", "--check-config", "absent.ini", code=1)
        self.assertIn("No such file", done.stderr)

    def test_a_bad_file_does_not_stop_the_cabinet(self) -> None:
        (self.scratch / "c.ini").write_text("[coins]\nstart_price = x\nunits_per_credit = 2\n")
        [status] = self.play("wait 1\ncoin\ncoin\ncoin\nstatus\n", "--config", "c.ini")
        self.assertEqual((status["credits"], status["units"]), (1, 1))


if __name__ == "__main__":
    unittest.main()
