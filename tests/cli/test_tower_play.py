"""The tower inside the whole cabinet: restarts, added packs, and a script's `start tower`."""

import json
import re
import shutil
import subprocess
import unittest

from programs import BUILD, ROOT, ProgramTest

PLAYGROUND = ROOT / "tests/fixtures/tower-visit/playground"
TO_THE_LOBBY = "tap p1.right\ntap p1.start\nwait 60\n"


def taps(buttons: str) -> str:
    return "".join(f"tap p1.{button}\n" for button in buttons.split())


class TowerPlayTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(PLAYGROUND, self.scratch / "packs/playground")

    def test_a_climb_and_its_time_outlast_a_restart_and_the_loss_of_its_pack(self) -> None:
        script = "wait 1\ncoin\n" + TO_THE_LOBBY + taps("a down a b up") + "wait 700\nstatus\n"
        [before] = self.play(script, "--state", "state", "--packs", "packs")
        shutil.rmtree(self.scratch / "packs/playground")
        script = "wait 300\ntap p1.start\nwait 10\n" + TO_THE_LOBBY + taps("a") + "status\n"
        [after] = self.play(script, "--state", "state", "--packs", "packs")
        self.assertEqual((after["credits"], after["tower"]["page"]), (0, "play"))
        self.assertEqual((before["tower"]["hp"], before["tower"]["y"]), (976, 4))
        self.assertEqual((after["tower"]["hp"], after["tower"]["y"]), (976, 4))
        self.assertIn(after["tower"]["seconds"] - before["tower"]["seconds"], range(6))

    def test_a_pack_that_unzipping_wrapped_in_a_second_folder_is_found(self) -> None:
        shutil.copytree(PLAYGROUND, self.scratch / "packs/wrapped/playground")
        (self.scratch / "packs/wrapped/__MACOSX").mkdir()
        (self.scratch / "packs/wrapped/README.txt").write_text("Enjoy!")
        [status] = self.play("start tower wrapped\nstatus\n", "--packs", "packs")
        self.assertEqual(status["tower"]["hp"], 1000)

    def test_a_tower_left_loose_or_zipped_is_named_with_what_to_do(self) -> None:
        for name in ("mine.TXT", "theirs.zip", "README.txt", "Thumbs.db"):
            (self.scratch / "packs" / name).write_text("format 2")
        done = self.run_program("coinop-sim", "--script", "-", "--packs", "packs")
        self.assertEqual(re.findall(r"packs/(.*?): a tower is a folder", done.stderr),
                         ["mine.TXT", "theirs.zip"])
        self.assertEqual(done.stderr.count("\n"), 2)

    def test_the_hero_can_move_at_once_from_either_seat(self) -> None:
        for seat in ("p1", "p2"):
            [status] = self.play(f"start tower playground\ntap {seat}.down\nstatus\n",
                                 "--packs", "packs")
            self.assertEqual((status["tower"]["y"], status["tower"]["seconds"]), (6, None))

    def test_an_author_can_start_on_any_floor(self) -> None:
        [status] = self.play("start tower packs/playground floor 11\nstatus\n")
        self.assertEqual(status["tower"]["floor"], 11)

    def test_an_edit_restarts_the_floor_and_a_broken_one_is_named_and_not_played(self) -> None:
        pack = self.scratch / "packs/playground"
        source = (pack / "tower.txt").read_text()
        command = [BUILD / "coinop-sim", "--pack", pack, "--floor", "2", "--script", "-"]
        with subprocess.Popen(command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as sim:
            assert sim.stdin and sim.stdout and sim.stderr
            for typed, hp in (("1000", 1000), ("77", 77), ("plenty", 77), ("555", 555)):
                if typed != "1000":
                    (pack / "tower.txt").write_text(source.replace("hero 1000", f"hero {typed}"))
                print("status", file=sim.stdin, flush=True)
                tower = json.loads(sim.stdout.readline()).get("tower", {})
                self.assertEqual(tower.get("hp"), hp)
            self.assertEqual(tower["floor"], 2)
            sim.stdin.close()
            self.assertIn("tower.txt:4:", sim.stderr.read())

    def test_check_names_a_loop_of_scenes_and_refuses_one_that_is_certain(self) -> None:
        pack = self.scratch / "packs/playground"
        source = (pack / "tower.txt").read_text().replace("go 11:5,8\n", "")
        line = source.count("\n") + 1
        for condition, verdict, code in (("", "an endless loop", 1),
                                         ("unless has bomb\n", "a loop, unless", 0)):
            (pack / "tower.txt").write_text(f"{source}on arrive again\n{condition}teleport 5,9\n")
            done = self.run_program("coinop-tool", "tower", "check", str(pack), code=code)
            self.assertIn(f"tower.txt:{line}: {verdict}", done.stderr)
        self.play("start tower packs/playground floor 11\nwait 30\nshot loop.png\n", "--strict")

    def test_a_start_that_cannot_be_made_names_the_cause(self) -> None:
        causes = {"nowhere": "nowhere", "floor 99": "no floor 99", "floor two": '"two"',
                  "a b c": "[PACK] [floor N]"}
        for words, cause in causes.items():
            done = self.run_program("coinop-sim", "--script", "-",
                                    stdin=f"start tower {words}\n", code=1)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
