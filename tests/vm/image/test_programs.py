"""The arm64 build against the host's, on recorded and seeded games, and in its pixels."""

import subprocess
import unittest

from guest_image import BUILD, ROOT, run

ARM_TOOL = ["qemu-aarch64", "-L", BUILD / "image/system", BUILD / "arm64/coinop-tool"]


class SameStatesTest(unittest.TestCase):
    def assert_same_output(self, *words):
        ours = run(BUILD / "coinop-tool", *words)
        self.assertTrue(ours)
        self.assertEqual(run(*ARM_TOOL, *words), ours)

    def test_each_recorded_fight_ends_as_its_recording_expects(self):
        recordings = sorted((ROOT / "assets/recordings").glob("*.rec"))
        self.assertTrue(recordings)
        for recording in recordings:
            self.assert_same_output("fighter", "replay", recording)

    def test_the_towers_route_takes_the_same_presses_through_the_same_states(self):
        self.assert_same_output("tower", "script")

    def test_each_cpu_level_and_its_ghost_decide_alike_from_one_seed(self):
        """The two builds evaluate arguments in opposite orders, which matters if two are random."""
        self.assert_same_output("fighter", "ghosts", "bram", "--matches", "1", "--cpu")

    def test_the_solver_finds_the_same_route_from_one_seed(self):
        self.assert_same_output("tower", "solve", "--to", "10", "--width", "1")

    def test_the_neon_code_paints_and_scales_as_plain_c_does(self):
        for name in ("test_painting", "test_scaler"):
            said = run("qemu-aarch64", "-L", BUILD / "arm64/sysroot", BUILD / "arm64/pixels" / name,
                       stderr=subprocess.STDOUT, text=True)
            self.assertIn("PASSED", said)
