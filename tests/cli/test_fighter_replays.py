"""Replays from the cabinet to the operator's stick, and from there to the simulator."""

import json
from pathlib import Path

from programs import ProgramTest

ONE_ROUND = "[fighter]\nrounds_to_win = 1\nround_seconds = 10\n"
MATCH = ("start fighter bram isha\nhold p1.right\nwait 70\nrelease p1.right\ntap p1.d\nwait 900\n"
         "status\n")
TO_BACKUP = "wait 1\ntap test\nwait 30\n"


class Replays(ProgramTest):
    def choose(self, row: str, script: str) -> str:
        """Extend an operator's script by the presses that choose that row."""
        rows = self.play(script + "status\ntap p1.down\n" * 16, "--state", "state")
        downs = [status["operator"]["row"] for status in rows].index(row)
        return script + "tap p1.down\n" * downs + "tap p1.a\nwait 10\n"

    def copy_a_match(self) -> tuple[Path, int]:
        """Return its file on the stick, and the life that the loser was left with."""
        (self.scratch / "coinop.ini").write_text(ONE_ROUND)
        (self.scratch / "stick").mkdir()
        end = self.play(MATCH, "--config", "coinop.ini", "--state", "state")[-1]
        self.play(self.choose("backup", TO_BACKUP) + "tap p1.a\nwait 600\n",
                  "--state", "state", "--usb", "stick")
        file = self.scratch / "stick/coinop-backup-1/match-00000001.replay"
        return file, end["fighter"]["p2"]["life"]

    def test_the_simulator_plays_a_match_from_the_stick_and_refuses_a_damaged_one(self) -> None:
        file, life = self.copy_a_match()
        self.assertLess(life, 1000)
        first, last = self.play("status\nwait 1000\nstatus\n", "--replay", file)
        self.assertEqual(first["fighter"]["p2"]["life"], 1000)
        self.assertEqual((last["fighter"]["p2"]["life"], last["fighter"]["winner"]), (life, "p1"))

        file.write_bytes(file.read_bytes()[:-1])
        done = self.run_program("coinop-sim", "--replay", file, "--script", "-", code=1)
        self.assertIn("match-00000001.replay: it is damaged", done.stderr)

    def test_the_tool_counts_eight_trials_for_every_fighter(self) -> None:
        counts = json.loads(self.run_program("coinop-tool", "fighter", "trials").stdout)
        self.assertEqual((counts["bram"], set(counts.values())), (8, {8}))
