"""The unit, its sandbox and watchdog, and the data partition."""

import re
from signal import SIGKILL, SIGSTOP

from controllers import PINS
from rig import RigTest, pulse

MOST_EXPOSURE = 3.0
SHORTEST_GAME = ("[coins]\nfree_play = yes\n[fighter]\nformat = single\nmatches = 1\n"
                 "rounds_to_win = 1\nround_seconds = 10\ndifficulty = 1\n")
DURABLE_MICROS = 250_000


class ServiceTest(RigTest):
    def test_the_daemon_runs_as_its_own_user_in_a_tight_sandbox(self):
        self.use_config("")
        process = "/proc/$(systemctl show -P MainPID coinop)"
        self.assertEqual(self.rig.shell(f"stat -c %U {process}/"), "coinop")
        self.assertRegex(self.rig.shell(f"cat {process}/status"),
                         r"(?s)CapBnd:\s0+\n.*NoNewPrivs:\s1\nSeccomp:\s2")
        report = self.rig.shell("systemd-analyze security coinop | tail -1")
        self.assertLessEqual(float(re.search(r"\d+\.\d", report)[0]), MOST_EXPOSURE)

    def test_the_frames_thread_alone_has_real_time_priority(self):
        self.use_config("")
        process = self.rig.shell("systemctl show -P MainPID coinop").strip()
        policies = self.rig.shell(f"chrt --all-tasks --pid {process}")
        self.assertEqual(re.findall(r"pid (\d+)'s .*: SCHED_FIFO", policies), [process])

    def test_a_hung_daemon_is_replaced(self):
        self.use_config("")
        self.rig.do(f"signal {SIGSTOP.value}")
        self.rig.wait_for_restart(1)
        self.assertGreater(self.rig.settle()["tick"], 0)
        self.assertIn("Watchdog timeout", self.rig.shell("journalctl -q -u coinop -n 30"))


class DataPartitionTest(RigTest):
    def test_without_it_the_cabinet_sells_nothing_and_a_coin_counts_once_it_comes(self):
        rig = self.rig
        self.assertNotRegex(rig.shell("systemctl show -p After -p Requires coinop"),
                            "var-lib-coinop|coinop-data")
        rig.restart()
        rig.shell("systemctl stop coinop; systemctl stop var-lib-coinop.mount; "
                  "systemctl mask --runtime var-lib-coinop.mount; systemctl start coinop")
        status = rig.coin()
        self.assertEqual((status["saving"], status["credits"]), (False, 0))
        self.assertEqual(rig.shell("ls /var/lib/coinop"), "")
        self.assertIn("not mounted", rig.journal())

        rig.shell("systemctl unmask --runtime var-lib-coinop.mount; systemctl start coinop-data")
        rig.wait_for("saving", lambda s: s["saving"])
        rig.wait_for_book("credits", 1)

    def test_power_lost_amid_writes_leaves_a_whole_database_with_all_that_was_durable(self):
        rig = self.rig
        rig.restart()
        for micros in (2_000, 30_000):
            before = rig.status()["credits"]
            rig.wait_for_book("credits", before)
            coins = [f"{pulse(PINS['coin1'], 12_000)} sleep 20000"] * 4
            rig.do(*coins, f"sleep {micros} drop-disk signal {SIGKILL.value}")
            rig.recover_from_dropped_disk()
            self.assertEqual(rig.query("PRAGMA integrity_check"), "ok")
            credits = rig.wait_for("saving", lambda s: s["saving"])["credits"]
            self.assertIn(credits, range(before, before + 5))
            self.assertEqual((rig.book("coin_credits"), rig.book("chute1_pulses")), (credits,) * 2)
            self.assertNotIn("damaged", rig.shell("ls /var/lib/coinop"))

    def play_on(self, status) -> bool:
        """One move of a player who walks forward and jabs. True once asked for initials."""
        rig = self.rig
        if status["page"] == "initials":
            return True
        screen = status.get("fighter", {}).get("screen")
        held, micros = ("p1.a", 1_200_000) if screen == "ending" else ("p1.right", 100_000)
        rig.do(rig.step(held, screen in ("fight", "ending")), f"sleep {micros}",
               rig.step(held, False))
        skips = status["page"] in ("attract", "select") or screen == "how_to"
        rig.tap("p1.start" if skips else "p1.a", ticks=1)
        return False

    def test_a_score_is_there_when_power_goes_just_after_its_initials(self):
        rig = self.rig
        rig.restart(SHORTEST_GAME)
        rig.wait_for("a score", self.play_on, 180)
        rig.settle(30)
        rig.tap("p1.down")
        rig.do(pulse(PINS["p1.start"], 8_000),
               f"sleep {DURABLE_MICROS} drop-disk signal {SIGKILL.value}")
        rig.recover_from_dropped_disk()
        self.assertRegex(rig.query("SELECT entry FROM scores WHERE game = 'fighter'"), "^A*BA* ")
