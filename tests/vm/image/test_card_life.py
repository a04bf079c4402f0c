"""A card's life: its first boot, play, a power cut, and updates good and bad."""

import functools
import random
import re
import shutil
from signal import SIGKILL, SIGSTOP

import cuts
import firmware
import write_log
from card import WORK, Card, Fat, built_kernel, built_system, new_card, system_name
from card_rig import BOOT_SECONDS, CardRig, CardTest, FilmedRig, StrandedRig, UsbRig, usb_stick
from guest_image import BUILD, VM, run, write
from releases import TITLE, Files, release
from rig import RigTest, Status, simulated
from test_1_story import FIRST_STEPS, hero
from test_5_system import MOST_EXPOSURE

CODE = "7391"
PIN = "2131"
SETTINGS = f"[cabinet]\nname = Harbour Road\n[gpio]\npreset = coinop\n[operator]\ncode = {CODE}"
OWN_QUIRK = "0x1234:0x5678:0x40"
NEXT_KERNEL = "linux-0123abcd-"
SERVICE_PIN = 6
STEP_TICKS = 16
TRIES = 2
GAME_LEAST_COLOURS = 32
NIGHT_LIKENESS = 0.6  # of the logo, and the opening's first pictures, to its very first
COMPLAINT = "this release cannot find its feet"
BROKEN_DAEMON = f"""#!/bin/sh
until mountpoint -q /var/lib/coinop; do sleep 0.1; done
for file in coinop.db coinop.db-wal backup.db; do echo migrated >/var/lib/coinop/$file; done
echo {COMPLAINT}
exit 1
"""


@functools.cache
def next_release() -> Files:
    """The same system and kernel, under other names."""
    return release(built_system().read_bytes() + bytes(4096), NEXT_KERNEL)


def next_system() -> str:
    return next_release()["system.txt"].decode().strip()


@functools.cache
def stick() -> Fat:
    made = usb_stick("update")
    run("mmd", "-i", made.fat, "::update")
    made.write_all(next_release(), "update/")
    return made


def first_boot() -> CardRig:
    """The tests of a new card share one boot."""
    rig = RigTest.shared
    if not isinstance(rig, CardRig) or rig.card.path.stem != "new":
        card = Card("new")
        card.write("coinop.ini", SETTINGS.encode())
        card.write("cmdline.txt", f"loglevel=0 usbhid.quirks={OWN_QUIRK}".encode())
        card.write("packs/note.txt", b"mine")
        rig = CardTest.boot(card, FilmedRig)
        assert rig.wait_for_verdict()
    return rig


def take_in_hand(rig: CardRig) -> CardRig:
    if not rig.plugged:
        rig.show_picture(False)
        rig.add_controls()
        if rig.has_usb:
            rig.plug_usb_stick(stick())
    # After a restart of the daemon it would complain that there is no picture.
    rig.shell("systemctl stop coinop-watch")
    return rig


def result(rig: CardRig) -> list[str]:
    operator = rig.wait_for("the result", lambda s: s["operator"].get("result") or rig.rest(),
                            BOOT_SECONDS)["operator"]
    return [operator["result"], operator["detail"]]


def begin_update(rig: CardRig) -> None:
    rig.tap("test")
    rig.choose("system", "update")
    rig.wait_for("the question", lambda s: s["operator"]["page"] == "confirm" or rig.rest(),
                 BOOT_SECONDS)
    rig.glance("card-update")
    rig.tap("p1.down", "p1.a")


def land_a_blow(rig: CardRig) -> None:
    def fighter(status: Status) -> dict:
        return status.get("fighter") or {}

    rig.tap_until("the fighter", lambda s: s["screen"] == "fighter", "p1.start")
    rig.tap_until("the match", lambda s: fighter(s).get("screen") == "fight", "p1.start")
    life = fighter(rig.wait_for("the bell", lambda s: fighter(s)["phase"] == "fight"))["p2"]["life"]
    rig.do(rig.step("p1.right", True))
    rig.tap_until("a blow to land", lambda s: fighter(s)["p2"]["life"] < life, "p1.c")
    rig.do(rig.step("p1.right", False))
    assert rig.glance("card-fight").colour_count() > GAME_LEAST_COLOURS


def end_game(rig: CardRig) -> None:
    rig.tap("test")
    rig.choose("end_game")
    rig.tap("p1.down", "p1.a", "test")


def sign_in(rig: CardRig) -> None:
    """As AAA, from whatever page offers it under the cursor."""
    def page(status: Status) -> str:
        return status["p1"].get("sign_in", {}).get("page")

    rig.tap_until("the PIN", lambda s: page(s) == "pin", "p1.a")
    for digit in PIN:
        rig.tap(*["p1.down"] * int(digit), "p1.a")
    rig.tap_until("the profile", lambda s: s["p1"]["player"] == "AAA", "p1.a")


def resume_climb(rig: CardRig) -> Status:
    rig.enter_tower()
    rig.tap("p1.down")
    sign_in(rig)
    return rig.tap_until("the climb", lambda s: s["tower"]["page"] == "play", "p1.a")


@functools.cache
def play_both_games() -> dict:
    """On the new card. Gives the hero that AAA has saved."""
    rig = take_in_hand(first_boot())
    for _ in range(4):
        rig.coin()
    land_a_blow(rig)
    end_game(rig)
    rig.enter_tower()
    outset = hero(rig.begin_climb())
    reached = hero(rig.tap(*FIRST_STEPS, ticks=STEP_TICKS))
    assert reached != outset
    assert rig.glance("card-tower").colour_count() > GAME_LEAST_COLOURS
    rig.tap("p1.d", "p1.up", "p1.a", ticks=STEP_TICKS)
    sign_in(rig)
    rig.tap_until("the game to end", lambda s: s["page"] in ("select", "attract"), "p1.a")
    assert rig.shell("grep oom_kill /proc/vmstat") == "oom_kill 0", "the guest ran out of memory"
    return reached


@functools.cache
def card_cut_off_in_mid_update() -> tuple[Card, int]:
    """Both games have been played on it. Also gives the credits left."""
    play_both_games()
    rig = take_in_hand(first_boot())
    credits = rig.status()["credits"]
    begin_update(rig)
    rig.shell(f"until [ -s /boot/firmware/{NEXT_KERNEL}kernel8.img ]; do "
              "[ -e /run/coinop/update.request ] || exit 1; sleep 0.1; done")
    RigTest.switch_off()
    return Card("played", rig.card.path), credits


def played_card(name: str) -> Card:
    return Card(name, card_cut_off_in_mid_update()[0].path)


@functools.cache
def stick_update() -> tuple[Card, list[write_log.Entry]]:
    """The played card after a second try at the update, and all that was written to it."""
    log = WORK / "update.log"
    rig = CardTest.boot(played_card("updated"), UsbRig, log=log)
    assert rig.wait_for_verdict()
    assert (rig.boot.prefix, rig.running_system()) == (built_kernel(), built_system().name)
    assert "problem.txt" not in rig.card.names()
    begin_update(take_in_hand(rig))
    assert result(rig) == ["done", TITLE], rig.last_status["operator"]
    rig.show_picture(True)
    rig.screenshot("card-updated")
    # As after a crash of the daemon, which must not undo the update.
    rig.shell("/usr/libexec/coinop/watch-start.sh")
    rig.do(rig.step("p1.a", True))
    rig.wait_until_off()
    return rig.card, write_log.read(log)


def broken_system() -> bytes:
    root = WORK / "broken"
    shutil.rmtree(root, ignore_errors=True)
    run("cp", "-al", BUILD / "image/root", root)
    write(root / "usr/bin/coinopd", BROKEN_DAEMON.encode())
    (root / "usr/bin/coinopd").chmod(0o755)
    run("mkfs.erofs", "--quiet", "--all-root", "-zlz4", WORK / "broken.erofs", root)
    return (WORK / "broken.erofs").read_bytes()


class FirstBootTest(CardTest):
    def test_0_the_logo_gives_way_to_the_opening_with_no_black_between(self) -> None:
        rig = first_boot()
        logo, *opening = rig.film
        logo.save_png(VM / "shots/card-logo.png")
        self.assertEqual([rig.is_lit(picture) for picture in opening], [True] * len(opening))
        night = simulated("wait 1", SETTINGS)
        name = (160, 120, 320, 60)
        self.assertGreater(logo.likeness(night), NIGHT_LIKENESS)
        self.assertLess(logo.cropped(*name).likeness(night.cropped(*name)), NIGHT_LIKENESS)
        self.assertNotIn("coinop-logo", rig.shell("cat /proc/[0-9]*/comm || true"))

    def test_1_the_card_boots_to_the_attract_mode_with_no_text(self):
        rig = first_boot()
        status = rig.wait_for("saving", lambda s: s["saving"])
        self.assertEqual(status["screen"], "attract")
        rig.until("the simulator's picture", lambda: rig.screenshot("card-attract").likeness(
            simulated(f"wait {rig.status()['tick']}", SETTINGS)) > 0.25, BOOT_SECONDS)
        self.assertEqual(rig.console_text(), "")
        self.assertEqual(rig.shell("systemctl --failed --no-legend"), "")
        self.assertNotIn("problem.txt", rig.card.names())
        self.assertEqual(rig.shell("cd /boot/firmware; stat -c '%n %s %Y' *.erofs"),
                         new_card().read("fallback.txt"))

    def test_2_only_the_data_partition_is_writable_and_the_watchdog_is_on(self):
        rig = take_in_hand(first_boot())
        for folder, expected in (("/", "erofs ro"), ("/boot/firmware", "vfat ro"),
                                 ("/var/lib/coinop", "ext4 rw")):
            self.assertRegex(rig.shell(f"findmnt -rno FSTYPE,OPTIONS {folder}"), f"^{expected},")
        self.assertEqual(rig.shell("cat /sys/block/loop1/loop/dio"), "1")
        self.assertEqual(rig.shell("cat /sys/class/watchdog/watchdog0/state"), "active")
        owner = rig.shell("stat -c %U /proc/$(systemctl show -P MainPID coinop)/")
        self.assertEqual(owner, "coinop")
        report = rig.shell("systemd-analyze security coinop | tail -1")
        self.assertLessEqual(float(re.search(r"\d+\.\d", report)[0]), MOST_EXPOSURE)

    def test_3_a_killed_and_a_hung_daemon_are_replaced(self):
        rig = take_in_hand(first_boot())
        for restarts, signal in enumerate((SIGKILL, SIGSTOP), 1):
            rig.do(f"signal {signal.value}")
            rig.wait_for_restart(restarts)
            rig.wait_for("a tick", lambda s: s["tick"] > 0)
        self.assertGreater(rig.glance("card-restarted").colour_count(), GAME_LEAST_COLOURS)

    def test_4_the_builders_twin_encoder_joins_the_cards(self) -> None:
        quirks = first_boot().shell("modprobe usbhid; cat /sys/module/usbhid/parameters/quirks")
        self.assertRegex(quirks, f"^{OWN_QUIRK},0x2563.*,0x16c0:0x75e1:0x40$")

    def test_5_a_clock_set_in_the_menu_gives_the_date_whenever_its_driver_comes(self) -> None:
        """QEMU's clock stands in for the DS3231, whose bus is loaded long after the kernel."""
        rig = take_in_hand(first_boot())
        rig.tap("test")
        rig.choose("system", "clock")
        rig.tap("p1.right")
        rig.choose("clock.set")
        outcome, date = result(rig)
        self.assertEqual(outcome, "done")
        rig.tap("p1.a", "test")
        self.assertEqual(rig.shell(
            "date -s @86400 >/dev/null; cd /sys/bus/amba/drivers/rtc-pl031; clock=$(echo *.pl031); "
            "echo $clock >unbind; echo $clock >bind; date +%Y-%m"), date[:7])

    def test_6_the_report_tells_of_the_machine_and_holds_no_code_or_pin(self) -> None:
        play_both_games()
        rig = take_in_hand(first_boot())
        typos = f"{SETTINGS}\ncode {CODE}\ncode = {CODE}0\ncode = {' '.join(CODE)} mine"
        rig.write_file("/run/typos.ini", typos.encode())
        rig.shell("mount --bind /run/typos.ini /boot/firmware/coinop.ini; systemctl restart coinop")
        rig.wait_for("the daemon", lambda s: s["tick"] > 0 and s["saving"])
        self.assertIn(CODE, rig.journal())
        rig.shell(f"cat /var/lib/coinop/coinop.db* | grep -qaw {PIN}")
        rig.tap("test")
        rig.choose("system", "report")
        rig.show_picture(True)
        rig.wait_for("a timed frame", lambda s: s["operator"]["cost"]["count"])
        rig.show_picture(False)
        self.assertEqual(result(rig), ["done", "coinop-report-1.txt"])
        rig.tap("p1.a", "test")
        rig.shell("umount -l /boot/firmware/coinop.ini")

        report = stick().read("coinop-report-1.txt")
        for fact in (r"Speed test, fighter: [1-9]", "Speed test, tower", "Virtual-1/modes",
                     r"Linux \S+-arm64", "cpufreq", "/proc/asound/cards", "USB .* 46f4:0001",
                     "Vendor=0079", r"coinop.ini:7: .*code ####", "Booting Linux"):
            self.assertRegex(report, fact)
        self.assertNotIn("not found", report.partition("==== Logs")[0])
        # The digits may turn up by chance in a time or an address, but not as a word.
        self.assertNotRegex(report, rf"(?<![\w.:-])({' ?'.join(CODE)}0?|{PIN})(?![\w.:-])")


class UpdateTest(CardTest):
    def assert_the_credits_are_kept(self, rig: CardRig) -> None:
        self.assertEqual(rig.wait_for("saving", lambda s: s["saving"])["credits"],
                         card_cut_off_in_mid_update()[1])

    def test_1_it_plays_both_games_in_256_mib_and_keeps_the_saves_through_an_update(self) -> None:
        card = Card("restarted", stick_update()[0].path)
        rig = self.boot(card)
        self.assertTrue(rig.wait_for_verdict())
        self.assertEqual((rig.boot.prefix, rig.running_system()), (NEXT_KERNEL, next_system()))
        self.assertEqual(card.read("fallback.txt").split()[0], next_system())
        self.assertEqual(card.read("fallback-kernel.txt"), f"os_prefix={NEXT_KERNEL}")
        self.assertEqual(card.systems(), sorted([next_system(), built_system().name]))
        self.assertEqual(card.kernel_sets(), sorted([NEXT_KERNEL, built_kernel()]))
        self.assertEqual((card.read("coinop.ini"), card.read("packs/note.txt")), (SETTINGS, "mine"))
        self.assertIn(OWN_QUIRK, rig.shell("cat /proc/cmdline"))
        self.assertNotIn("before-update", rig.shell("ls /var/lib/coinop"))
        self.assertEqual(card.faults(), "")

        self.assert_the_credits_are_kept(rig)
        take_in_hand(rig)
        self.assertEqual(hero(resume_climb(rig)), play_both_games())

    def test_2_a_cut_after_any_write_of_that_update_leaves_a_card_that_boots(self) -> None:
        card = played_card("cut")
        wholes = {**{path.name: path.read_bytes() for path in built_system().parent.iterdir()},
                  **next_release()}
        seen = [cuts.named_files(card, wholes)]
        count = 0
        for count, _ in enumerate(cuts.replay(card, stick_update()[1], random.Random(1)), 1):
            # Linux writes to no folder that has a name after its end.
            self.assertNotIn(0, card.top_folder_slots().rstrip(b"\0"))
            named = cuts.named_files(card, wholes)
            if named != seen[-1]:
                # Those named until now too, in case they were written over meanwhile.
                for name in [*seen[-1], *named]:
                    self.assertTrue(card.content(name) == wholes[name], f"{name}, cut {count}")
                seen.append(named)
        print(f"The update was cut at {count} points.", flush=True)
        self.assertEqual([(NEXT_KERNEL + "kernel8.img" in named, next_system() in named)
                          for named in seen], [(False, False), (False, True), (True, True)])

    def test_3_a_half_copy_from_a_pc_gives_way_and_the_power_button_shuts_down(self) -> None:
        card = played_card("truncated")
        card.write_all({name: content[:1_000_000] for name, content in next_release().items()})
        card.remove("addons.txt")
        card.write("coinop.ini", f"{SETTINGS}\n[display]\nupside_down = yes".encode())
        rig = self.boot(card, FilmedRig, low_pins=(SERVICE_PIN,))
        self.assertGreater(rig.film[0].turned_over().likeness(simulated("wait 1")), NIGHT_LIKENESS)
        self.assertTrue(rig.wait_for_verdict())
        rig.show_picture(False)
        self.assertEqual(rig.running_system(), built_system().name)
        self.assertEqual(firmware.boot(card, "4").prefix, built_kernel())
        self.assertRegex(card.read("problem.txt"), f"{next_system()} is incomplete.*given up")
        self.assertEqual(card.read("addons.txt"), new_card().read("addons.txt"))
        self.assert_the_credits_are_kept(rig)

        self.assertIn("needs_recovery", card.data_facts())
        rig.until("the button", lambda: "power-button" in rig.shell("systemctl --state=running"))
        rig.qmp("system_powerdown")
        rig.wait_until_off()
        self.assertNotIn("needs_recovery", card.data_facts())

    def test_4_one_that_never_starts_gives_way_to_the_old_kernel_system_and_database(self) -> None:
        card = played_card("broken")
        system = broken_system()
        name = system_name(system)
        card.write_all(release(system, NEXT_KERNEL))
        # As after the tries before the last, which would only repeat it.
        card.write("tries.txt", f"{name} {TRIES - 1}\n".encode())
        rig = self.boot(card)
        self.assertEqual(rig.boot.prefix, NEXT_KERNEL)
        # The guest itself watches, because it reboots a few seconds later.
        rig.shell(f"timeout {BOOT_SECONDS} sh -c "
                  f"'until grep -q \"{COMPLAINT}\" /dev/vcs1; do sleep 0.3; done'")
        rig.wait_until_off()
        self.assertIn(COMPLAINT, card.read("problem.txt"))
        self.assertEqual(card.read("tries.txt"), f"{name} {TRIES}")
        self.boot(card, StrandedRig).wait_until_off()

        rig = self.boot(card)
        self.assertTrue(rig.wait_for_verdict())
        self.assertEqual((rig.boot.prefix, rig.running_system()),
                         (built_kernel(), built_system().name))
        self.assertRegex(card.read("problem.txt"), f"(?s){name} did not reach.*{COMPLAINT}")
        self.assert_the_credits_are_kept(rig)
        self.assertEqual(rig.shell("cat /var/lib/coinop/failed-update/coinop.db"), "migrated")
