"""coinop-tool's tower commands, and winning through the cabinet by stick and buttons."""

import json
import re
import shutil
import struct

from programs import ROOT, ProgramTest

FIXTURES = ROOT / "tests/fixtures/tower"


class TowerToolTest(ProgramTest):
    def tower(self, *arguments: object, stdin: str = "", code: int = 0):
        return self.run_program("coinop-tool", "tower", *arguments, stdin=stdin, code=code)

    def example(self):
        return shutil.copytree(FIXTURES / "three-floors", self.scratch / "my tower")

    def test_fight_agrees_with_the_reference_answers(self) -> None:
        lines = (FIXTURES / "combat.tsv").read_text().splitlines()
        rows = [line.rsplit("\t", 1) for line in lines if not line.startswith("#")]
        self.assertEqual(len(rows), 150)
        done = self.tower("fight", stdin="\r\n".join(question for question, _ in rows))
        self.assertEqual(done.stdout.split(), [answer for _, answer in rows])

    def test_fight_does_not_overflow(self) -> None:
        done = self.tower("fight", stdin="2147483647 1 0 2147483647 2147483647 0 1 1\n")
        self.assertEqual(done.stdout, "cannot\n")

    def test_fight_names_the_line_that_is_wrong(self) -> None:
        done = self.tower("fight", stdin="25 11 10 35 18 1 1 0\n\n25 11 ten\n", code=1)
        self.assertEqual(done.stdout, "24\n")
        self.assertIn("stdin:3: def must be a whole number", done.stderr)

    def test_check_counts_the_shipped_tower(self) -> None:
        done = self.tower("check")
        report = json.loads(done.stdout)
        self.assertEqual(done.stderr, "")
        self.assertEqual([floor["number"] for floor in report["floors"]], [-1, *range(1, 51)])
        self.assertGreaterEqual(report["monster_kinds"], 30)

    def test_check_names_file_and_line(self) -> None:
        source = self.example() / "tower.txt"
        text = source.read_text("utf-8")
        source.write_text(text.replace("[] +a gs", "[] gs"), "utf-8")
        self.assertIn("my tower/tower.txt:15: ragged row",
                      self.tower("check", source.parent, code=1).stderr)
        source.write_text(text.replace("looks bat", "looks rat"), "utf-8")
        self.assertIn("tower.txt:7: unknown look 'rat'",
                      self.tower("check", source.parent, code=1).stderr)

    def test_a_missing_pack_and_a_bad_option_are_named(self) -> None:
        self.assertIn("nowhere", self.tower("solve", "nowhere", code=1).stderr)
        self.assertIn("--width", self.tower("solve", "--width", "0", code=2).stderr)
        self.assertIn("no floor 77", self.tower("solve", "--from", "77", code=1).stderr)

    def test_the_shipped_tower_is_won_by_stick_and_buttons(self) -> None:
        script = self.tower("script").stdout
        lines = script.splitlines()
        self.assertEqual((lines[0], lines[-1]), ("start tower", "expect tower.won == true"))
        for line in lines[1:-2]:
            self.assertRegex(line, r"^((tap|hold|release) p1\.\w+|wait \d+)$")
        presses = sum(line.startswith(("tap", "hold")) for line in lines)
        self.assertEqual(lines[-2], f"# {presses} presses")
        self.assertLessEqual(presses, 6500)
        tower = self.play(script + "status\n")[-1]["tower"]
        self.assertEqual((tower["floor"], tower["won"]), (50, True))

    def test_a_new_pack_is_solved_scripted_and_won(self) -> None:
        pack = self.example()
        self.assertIn("no stored route", self.tower("script", pack, code=1).stderr)
        solved = self.tower("solve", pack)
        self.assertIn("floor 3: HP", solved.stderr)
        (pack / "route.txt").write_text(solved.stdout)
        resumed = self.tower("solve", pack, "--from", "2")
        self.assertNotIn("floor 1:", resumed.stderr)
        self.assertIn("# It wins", resumed.stdout)
        script = self.tower("script", pack).stdout
        self.assertTrue(self.play(script + "status\n")[-1]["tower"]["won"])

    def test_a_stale_route_is_reported(self) -> None:
        pack = self.example()
        (pack / "route.txt").write_text("go 1:5,8 1,2\n")
        self.assertIn("does not win", self.tower("script", pack, code=1).stderr)

    def test_every_command_names_the_line_cell_and_reason_of_a_bad_step(self) -> None:
        pack = self.example()
        for route, fault in (
            ("go 1:5,8\n\ngo 1:5,6 4,6\n", "route.txt:3: 'go 1:4,6' fails: wall is in the way"),
            ("go 1:5,8 5,6 5,4\ngo 1:8,2\ngo 1:8,2\ngo 1:9,2\ngo 1:5,0\ngo 2:3,6\n",
             "route.txt:6: 'go 2:3,6' fails: the hero has no key_red"),
            ("go 1:5,8 5,6\ngo 1:5,0\n", "route.txt:2: 'go 1:5,0' fails: there is no free way "
             "to it from 1:5,6; the green_slime on 1:5,4 comes first"),
        ):
            (pack / "route.txt").write_text(route)
            for command in (["check"], ["script"], ["report"], ["solve", "--from", "3"]):
                self.assertIn(fault, self.tower(*command, pack, code=1).stderr)

    def test_a_broken_route_is_mended(self) -> None:
        pack = self.example()
        (pack / "route.txt").write_text("go 1:5,8 5,0\ngo 2:3,8\n")
        (pack / "route.txt").write_text(self.tower("solve", pack, "--mend").stdout)
        self.assertEqual(self.tower("check", pack).stderr, "")

    def test_report_counts_along_the_route(self) -> None:
        pack = self.example()
        (pack / "route.txt").write_text("go 1:5,8 5,6 5,4 2,2 1,2\n")
        self.assertIn("without a win", self.tower("check", pack).stderr)
        report = json.loads(self.tower("report", pack).stdout)
        zone = report["zones"][0]
        self.assertEqual([zone[name] for name in ("fights", "free_fights", "lowest_hp",
                                                  "highest_hp")], [2, 0, 152, 200])
        self.assertEqual((zone["spare_keys"]["yellow"], report["won"]), (1, False))
        (pack / "route.txt").write_text(self.tower("solve", pack).stdout)
        script = self.tower("script", pack).stdout
        self.assertEqual(json.loads(self.tower("report", pack).stdout)["zones"][0]["presses"],
                         script.count("tap ") + script.count("hold "))

    def test_check_warns_of_a_scene_that_blocks_a_landing(self) -> None:
        pack = self.example()
        with (pack / "tower.txt").open("a") as source:
            source.write("on step 3,5\n  put wall 2:5,1\n")
        self.assertRegex(self.tower("check", pack).stderr,
                         r"tower.txt:\d+: this scene can block the landing at 2:5,1")

    def test_map_draws_the_floors_side_by_side(self) -> None:
        self.tower("map", FIXTURES / "three-floors", "sheet.png")
        width, height = struct.unpack(">II", (self.scratch / "sheet.png").read_bytes()[16:24])
        self.assertEqual((width // 352, height // 352), (3, 1))

    def test_map_with_no_picture_named_does_not_write_over_the_tower(self) -> None:
        pack = shutil.copytree(FIXTURES / "three-floors", self.scratch / "mill")
        self.assertIn(".png", self.tower("map", pack / "tower.txt", code=2).stderr)
        self.tower("check", pack)

    def test_the_manuals_examples_work(self) -> None:
        manual = (ROOT / "docs/tower-packs.md").read_text("utf-8")
        blocks = re.findall(r"^```\w*\n(.*?)^```", manual, re.M | re.S)
        [whole] = [block for block in blocks if block.startswith("format ")]
        (self.scratch / "tower.txt").write_text(whole, "utf-8")
        self.assertIn("It wins", self.tower("solve", self.scratch).stdout)
        fair = (FIXTURES / "fair/tower.txt").read_text("utf-8")
        self.assertEqual([block in fair for block in blocks if "ask " in block], [True])

    def test_a_route_with_an_answer_and_a_second_offer_is_won_by_buttons(self) -> None:
        pack = shutil.copytree(FIXTURES / "fair", self.scratch / "fair")
        (pack / "route.txt").write_text(
            "go 1:5,9\nbuy 1:4,8 2\ngo 1:3,4 1,4 3,6 6,2\nchoose 1\ngo 1:5,0\n")
        tower = self.play(self.tower("script", pack).stdout + "status\n", "--strict")[-1]["tower"]
        self.assertEqual((tower["won"], tower["atk"], tower["gold"]), (True, 35, 40))

    def test_a_bad_picture_is_named_with_the_line_that_uses_it(self) -> None:
        pack = shutil.copytree(FIXTURES / "fair", self.scratch / "fair")
        self.tower("map", pack, pack / "sheet.png")
        self.tower("check", pack)
        whole = (pack / "wasp.png").read_bytes()
        (pack / "sheet.png").replace(pack / "wasp.png")
        self.assertIn("tower.txt:13: wasp.png: it is 384 by 406 pixels",
                      self.tower("check", pack, code=1).stderr)
        (pack / "wasp.png").write_bytes(whole[:len(whole) // 2])
        self.assertIn("wasp.png: it is not a whole PNG", self.tower("check", pack, code=1).stderr)
        (pack / "wasp.png").unlink()
        self.assertIn("tower.txt:13: the pack's folder has no file 'wasp.png'",
                      self.tower("check", pack, code=1).stderr)
        (pack / "Wasp.PNG").write_bytes(whole)
        self.tower("check", pack)
