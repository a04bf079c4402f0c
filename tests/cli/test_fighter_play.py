"""The fighter in the whole cabinet: what is owed after switching off, and a regular's return."""

import unittest
from typing import Any

from programs import ProgramTest

START = "wait 1\ncoin\ntap p1.start\nwait 80\n"
RETURN = "wait 1\ntap p1.start\nwait 60\ntap p1.start\nwait 200\n"
# AAA, then the PIN 1000.
SIGN_IN = "tap p2.c\nwait 20\n" + "tap p2.a\n" * 3 + "wait 20\ntap p2.down\n" + "tap p2.a\n" * 4
THAT_IS_ME = "wait 30\ntap p2.down\ntap p2.a\nwait 30\n"


class FighterPlay(ProgramTest):
    def switch_on(self, script: str) -> dict[str, Any]:
        return self.play(script + "status\n", "--state", "state")[-1]

    def test_a_game_cut_before_any_play_comes_back_once(self) -> None:
        self.switch_on(START)
        again = self.switch_on(RETURN)
        self.assertEqual((again["fighter"]["screen"], again["credits"]), ("mode", 0))
        self.assertEqual(self.switch_on(RETURN)["screen"], "attract")

    def test_training_time_is_kept(self) -> None:
        to_training = "tap p1.a\n" * 3 + "wait 90\n"
        training = "tap p1.left\ntap p1.a\nwait 40\n" + to_training
        cut = self.switch_on(START + training + "wait 1800\n")
        again = self.switch_on(RETURN + to_training)
        seconds = [status["fighter"]["training"]["seconds"] for status in (cut, again)]
        self.assertLess(seconds[0], 215)
        self.assertAlmostEqual(seconds[1], seconds[0], delta=5)

    def test_a_challenger_who_has_paid_is_still_there(self) -> None:
        cut = self.switch_on(START + "wait 2600\ncoin\ntap p2.start\n")
        self.assertEqual(cut["fighter"]["seat2"]["standing"], "waiting")
        again = self.switch_on(RETURN + "wait 200\n")
        self.assertEqual([again["fighter"][seat]["standing"] for seat in ("seat1", "seat2")],
                         ["playing", "playing"])
        self.assertEqual(again["credits"], 0)

    def test_a_regular_gets_their_controls_and_team_back(self) -> None:
        start = "wait 1\ncoin\ntap p2.start\nwait 80\n"
        first = self.switch_on(start + SIGN_IN + "wait 30\ntap p2.a\n" * 3 + "wait 40\n"
                               "tap p2.down\ntap p2.a\ntap p2.down\ntap p2.a\nwait 4400\n")
        self.assertEqual((first["p2"]["player"], first["fighter"]["screen"]), ("AAA", "fight"))
        self.switch_on(RETURN)
        again = self.switch_on(start + SIGN_IN + THAT_IS_ME + "tap p2.a\nwait 1400\n")
        self.assertEqual(again["fighter"]["p2"]["name"], first["fighter"]["p2"]["name"])
        self.assertFalse(again["fighter"]["seat2"]["simple"])


if __name__ == "__main__":
    unittest.main()
