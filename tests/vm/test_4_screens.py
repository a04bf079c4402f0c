"""Screens that come late, go away, or offer awkward modes."""

from edid import edid
from picture import Picture
from rig import BOCHS, RigTest, problems, simulated

# This part of the operator menu holds still, so it can be compared with the simulator's, and cannot
# be caught half copied to the bochs card.
STILL_PART = (70, 70, 250, 190)


class ScreenTest(RigTest):
    """On the bochs card, which takes a made-up EDID. The two cards before it have no screen."""

    def setUp(self):
        super().setUp()
        self.rig.shell("modprobe bochs")
        self.addCleanup(self.rig.set_connector, BOCHS, False)

    def show(self, expected: str, *modes: tuple[int, ...]):
        self.rig.set_connector(BOCHS, True, edid(*modes))
        self.rig.wait_for(expected, lambda s: s["machine"]["screen"] == f"{BOCHS} {expected}")

    def operator_menu(self, name: str) -> Picture:
        if self.rig.status()["screen"] != "operator":
            self.rig.tap("test")
        self.rig.settle(30)
        return self.rig.screenshot(name, "bochs")

    def assert_shows_the_menu(self, shot: Picture, times: int, top=0):
        x, y, width, height = STILL_PART
        part = shot.cropped(x * times, (top + y) * times, width * times, height * times)
        expected = simulated("wait 1\ntap test\nwait 30").cropped(*STILL_PART)
        self.assertTrue(part.is_enlarged(times))
        self.assertEqual(part.sampled(times).likeness(expected), 1)

    def test_a_screen_that_comes_late_gets_a_picture_and_the_game_has_not_waited(self):
        rig = self.rig
        rig.set_connector(BOCHS, False)
        rig.restart()
        status = rig.wait_for("ticks with no screen", lambda s: s["tick"] > 120)
        self.assertIn("no screen: none is connected", status["machine"]["problems"].values())
        self.show("1280x720 60 Hz", (1280, 720, 60))
        self.assert_shows_the_menu(self.operator_menu("late-screen"), 2)

    def test_a_television_that_prefers_4k30_gets_1080p60(self):
        self.use_config("")
        self.show("1920x1080 60 Hz", (3840, 2160, 30), (1920, 1080, 50), (1920, 1080, 60),
                  (1280, 720, 60))
        shot = self.operator_menu("1080p")
        self.assertEqual(shot.size, (1920, 1080))
        self.assert_shows_the_menu(shot, 3)

    def test_game_speed_is_the_same_at_50_and_75_hz(self):
        self.use_config("")
        for hertz in (50, 75):
            self.show(f"640x360 {hertz} Hz", (640, 360, hertz))
            first = self.rig.settle(10)
            last = self.rig.settle(150)
            seconds = (last["machine"]["clock_ms"] - first["machine"]["clock_ms"]) / 1000
            self.assertAlmostEqual(last["tick"] - first["tick"], seconds * 60, delta=2)

    def test_a_board_that_cannot_keep_up_falls_back_to_720p(self):
        self.rig.restart()
        self.show("1920x1080 60 Hz", (1920, 1080, 60), (1280, 720, 60))
        self.rig.config = None
        # A quota does not hold back a real-time thread.
        self.rig.shell("chrt --other --pid 0 $(systemctl show -P MainPID coinop)")
        limit = "systemctl set-property --runtime coinop CPUQuotaPeriodSec=20ms CPUQuota="
        self.addCleanup(self.rig.shell, limit)
        self.rig.shell(limit + "10%")
        self.rig.wait_for("720p", lambda s: s["machine"]["screen"] == f"{BOCHS} 1280x720 60 Hz", 90)

    def test_an_upside_down_5_by_4_panel_keeps_the_shape_and_uses_its_bands(self):
        self.rig.restart("[display]\nupside_down = yes\n")
        self.show("1280x1024 60 Hz", (1280, 1024, 60))
        upright = self.operator_menu("5-by-4").turned_over()
        self.assert_shows_the_menu(upright, 2, top=76)
        for top in (0, 76 + 360):
            self.assertGreater(upright.sampled(2).cropped(0, top, 640, 76).colour_count(), 2)

    def test_a_wished_mode_is_set_though_the_screen_does_not_list_it(self):
        self.rig.restart("[display]\nmode = 1280x720\n")
        self.show("1280x720 60 Hz", (1024, 768, 60))
        self.assert_shows_the_menu(self.operator_menu("unlisted"), 2)
        self.assertEqual(problems(self.rig.status()), [])

    def test_a_panel_whose_own_mode_the_driver_drops_gets_one_of_its_shape(self):
        """The bochs driver drops interlaced modes, as a Pi 4's does 1366x768."""
        self.use_config("")
        self.show("1280x720 60 Hz", (1366, 512, 60, True), (1280, 1024, 60), (1280, 720, 60))

    def test_a_15_khz_monitor_of_1920_by_240_is_filled(self):
        self.use_config("")
        self.show("1920x240 60 Hz", (1920, 240, 60), (640, 480, 60))
        shot = self.operator_menu("240p")
        for corner in ((0, 0), (1919, 239)):
            self.assertNotEqual(shot.cropped(*corner, 1, 1).pixels(), [(0, 0, 0)])

    def test_a_wished_interlaced_mode_runs_at_its_field_rate_with_a_flicker_filter(self):
        self.rig.restart("[display]\nmode = 640x480i\n")
        self.show("640x480i 60 Hz", (1024, 768, 60))
        x, y, width, height = STILL_PART
        shown = self.operator_menu("480i").cropped(x, 60 + y, width, height).rows
        drawn = simulated("wait 1\ntap test\nwait 30").cropped(x, y - 1, width, height + 2).rows
        filtered = [bytes((a + 2 * b + c) // 4 for a, b, c in zip(*drawn[row:row + 3]))
                    for row in range(height)]
        self.assertTrue(shown == filtered)
