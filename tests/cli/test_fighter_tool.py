"""coinop-tool's fighter commands, as a script or an artist runs them."""

import json
import shutil

from programs import ROOT, ProgramTest

FIXTURES = ROOT / "tests/fixtures/fighter"


class FighterToolTest(ProgramTest):
    def on_fixtures(self, *arguments: object, code: int = 0):
        if not (self.scratch / "fighters").exists():
            shutil.copytree(FIXTURES, self.scratch / "fighters")
        return self.run_program("coinop-tool", "fighter", *arguments, code=code,
                                env={"COINOP_ASSETS": str(self.scratch)})

    def test_moves_lists_every_kind_for_every_fighter(self) -> None:
        roster = json.loads(self.run_program("coinop-tool", "fighter", "moves").stdout)
        self.assertIn("bram", roster)
        for moves in roster.values():
            self.assertEqual({move["kind"] for move in moves},
                             {"normal", "command", "throw", "special", "super"})
            self.assertEqual(len({move["name"] for move in moves}), len(moves))

    def test_moves_gives_frame_data(self) -> None:
        first = json.loads(self.on_fixtures("moves").stdout)["plain"][0]
        wanted = {"name": "close_a", "kind": "normal", "input": "A", "startup": 3, "active": 4,
                  "recovery": 5, "on_block": 1}
        self.assertEqual({key: first[key] for key in wanted}, wanted)

    def test_tourney_is_repeatable_and_counts_the_boss(self) -> None:
        self.on_fixtures("moves")
        (self.scratch / "fighters/roster.txt").write_text("plain\nsampler boss\n")
        first = self.on_fixtures("tourney", 4).stdout
        self.assertEqual(self.on_fixtures("tourney", 4).stdout, first)
        result = json.loads(first)
        self.assertAlmostEqual(sum(result["win_rate"].values()), 1)
        self.assertEqual(result["pairings"]["plain"]["sampler"], result["win_rate"]["plain"])
        self.assertTrue(0 <= result["p1_win_rate"] <= 1)

    def test_tourney_refuses_a_count_that_is_no_count(self) -> None:
        for count in ("0", "many", "", "99999999999999999999"):
            self.assertIn("N must be", self.on_fixtures("tourney", count, code=2).stderr)

    def test_check_tells_of_a_fighter_who_is_not_listed_yet(self) -> None:
        problems = self.on_fixtures("check", "unfair", code=1).stderr
        for fault in ("upper is invulnerable but", "with no stock, over 400", "unfair.atlas"):
            self.assertIn(fault, problems)
        self.assertIn("nobody/moves.txt", self.on_fixtures("check", "nobody", code=1).stderr)

    def test_combos_shows_an_endless_one(self) -> None:
        found = json.loads(self.on_fixtures("combos", "unfair").stdout)["unfair"]
        self.assertIn("close_a " * 8, found["longest"]["moves"])
        self.assertGreater(found["with_stocks"]["damage"], found["no_stock"]["damage"])

    def test_exploits_rates_a_strategy_for_each_control_scheme(self) -> None:
        found = json.loads(self.on_fixtures("exploits", "plain", "--width", 32,
                                            "--matches", 2).stdout)["exploits"]
        self.assertEqual([(one["fighter"], one["controls"]) for one in found],
                         [("plain", "classic"), ("plain", "simple")])
        self.assertIn("stick at", found[0]["description"])
        self.assertEqual(list(found[0]["win_rate"]), [*"12345", "boss", "boss_teams"])

    def test_record_fills_in_a_match_that_replay_then_passes(self) -> None:
        path = self.scratch / "new.rec"
        path.write_text("recording 1\np1 plain cpu 4\np2 sampler cpu 4\nrounds 1\nseed 3\n")
        self.on_fixtures("record", path)
        self.assertGreater(json.loads(self.on_fixtures("replay", path).stdout)["ticks"], 600)

    def test_a_failed_recording_that_was_typed_is_reported_and_kept(self) -> None:
        path = self.scratch / "fighters/must-fail.rec"
        for command in ("replay", "record"):
            self.assertIn("must-fail.rec:8", self.on_fixtures(command, path, code=1).stderr)
        self.assertEqual(path.read_text(), (FIXTURES / "must-fail.rec").read_text())
