"""The simulator's flags and script language."""

import json
import os
import struct
import subprocess
import wave
from array import array

from programs import BUILD, ProgramTest

PROGRAMS = ("coinopd", "coinop-sim", "coinop-tool", "coinop-bake")


class Usage(ProgramTest):
    def test_every_program_has_help_and_a_version(self) -> None:
        for program in PROGRAMS:
            self.assertIn("Usage", self.run_program(program, "--help").stdout)
            self.assertRegex(self.run_program(program, "--version").stdout,
                             rf"^{program} \d+\.\d+\.\d+\n$")

    def test_wrong_usage_is_one_line_and_exit_code_2(self) -> None:
        cases = [(program, "--loud") for program in PROGRAMS] + [
            ("coinop-sim", "--seed", "many"), ("coinop-sim", "--language", "fr"),
            ("coinop-sim", "--floor", "3"), ("coinop-sim", "game.script"),
            ("coinop-tool", "tower", "melt")]
        for program, *arguments in cases:
            done = self.run_program(program, *arguments, code=2)
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1), arguments)
            self.assertTrue(any(word in done.stderr for word in arguments), done.stderr)

    def test_help_is_for_the_command_or_group_that_was_named(self) -> None:
        one = self.run_program("coinop-tool", "tower", "check", "--help").stdout
        self.assertEqual((one.count("coinop-tool"), one.count("tower check")), (1, 1))
        group = self.run_program("coinop-tool", "tower", code=2).stderr
        self.assertIn("tower solve", group)
        self.assertNotIn("fighter", group)

    def test_a_folder_that_is_not_there_is_named(self) -> None:
        for flag in ("--packs", "--usb"):
            done = self.run_program("coinop-sim", flag, "absent", "--script", "-")
            self.assertIn(f"{flag} absent", done.stderr)

    def test_a_window_with_no_display_is_refused(self) -> None:
        env = {name: value for name, value in os.environ.items()
               if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
        # At a console SDL could take the screen; the leak check would report SDL's own drivers.
        env.update(XDG_RUNTIME_DIR=str(self.scratch), SDL_KMSDRM_DEVICE_INDEX="99",
                   ASAN_OPTIONS="detect_leaks=0")
        done = subprocess.run([BUILD / "coinop-sim"], env=env, capture_output=True, text=True,
                              timeout=120)
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot open a window", done.stderr)


class Scripts(ProgramTest):
    def fail_with(self, script: str) -> str:
        return self.run_program("coinop-sim", "--script", "-", stdin=script, code=1).stderr

    def test_each_line_takes_the_ticks_that_it_promises(self) -> None:
        seen = self.play("wait 5\nstatus\nhold p1.a p2.b\nrelease p1.a p2.b\nstatus\n"
                         "tap p1.up\nstatus\ncoin\nstatus\n")
        self.assertEqual([status["tick"] for status in seen], [5, 5, 9, 18])
        self.assertEqual([status["credits"] for status in seen], [0, 0, 0, 1])

    def test_a_script_reads_as_notepad_saves_it(self) -> None:
        script = self.scratch / "typed.script"
        script.write_bytes(b"\xef\xbb\xbfWAIT 1\r\n\r\n  Coin  # pay\r\n\tEXPECT credits == 1\r\n"
                           b"Status")
        done = self.run_program("coinop-sim", "--script", script)
        self.assertEqual(json.loads(done.stdout)["credits"], 1)

    def test_every_operator_can_hold_and_can_miss(self) -> None:
        self.play("wait 10\nexpect tick == 10\nexpect tick != 9\nexpect tick < 11\n"
                  "expect tick <= 10\nexpect tick > 9\nexpect tick >= 10\n"
                  'expect screen == attract\nexpect screen != "menu"\n')
        for miss in ("== 9", "!= 10", "< 10", "<= 9", "> 10", ">= 11", "< soon"):
            self.assertIn(f"stdin:3: expected tick {miss}, but it is 10",
                          self.fail_with(f"wait 10\n\nexpect tick {miss}\n"))

    def test_a_bad_line_is_named(self) -> None:
        for line, cause in [("jump", "unknown command 'jump'"), ("tap p3.a", "'p3.a'"),
                            ("wait -1", "'-1'"), ("wait", "is missing"), ("start chess", "chess"),
                            ("start fighter bram nobody", "nobody"), ("coin 2", "'2'"),
                            ("expect tower.hp > 0", "tower.hp"), ("shot no/where.png", "no/where")]:
            said = self.fail_with(f"# first\n{line}\n")
            self.assertIn("stdin:2: ", said)
            self.assertIn(cause, said)

    def test_a_shot_is_the_canvas_and_the_same_on_every_run(self) -> None:
        self.play("wait 200\nshot a.png\n")
        self.play("wait 200\nshot b.png\n")
        picture = (self.scratch / "a.png").read_bytes()
        self.assertEqual(struct.unpack(">II", picture[16:24]), (640, 360))
        self.assertEqual(picture, (self.scratch / "b.png").read_bytes())

    def test_stdin_is_answered_a_line_at_a_time(self) -> None:
        with subprocess.Popen([BUILD / "coinop-sim", "--script", "-"], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
            assert sim.stdin and sim.stdout
            for tick in (3, 6):
                print("wait 3\nstatus", file=sim.stdin, flush=True)
                self.assertEqual(json.loads(sim.stdout.readline())["tick"], tick)
        self.assertEqual(sim.returncode, 0)

    def test_the_coin_sounds_even_when_attract_is_silent(self) -> None:
        (self.scratch / "quiet.ini").write_text("[sound]\nattract = off\n")
        self.play("wait 120\ncoin\nwait 21\n", "--config", "quiet.ini", "--audio", "out.wav")
        with wave.open(str(self.scratch / "out.wav")) as sound:
            self.assertEqual(sound.getparams()[:4], (2, 2, 48000, 150 * 800))
            before = array("h", sound.readframes(120 * 800))
            after = array("h", sound.readframes(30 * 800))
        self.assertEqual(max(before), 0)
        self.assertGreater(max(after), 5000)
