"""A cabinet on the bench: one guest that the tests share, with hands for its switches."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Callable

import guest_image
from controllers import DRAGONRISE, ENCODER_EVENTS, PINS, Model
from machine import GuestError, Machine
from picture import Picture

Status = dict[str, Any]

SIMULATOR = guest_image.BUILD / "coinop-sim"
DATABASE = "/var/lib/coinop/coinop.db"
CONFIG = "/boot/firmware/coinop.ini"
VIRTIO, BOCHS = "Virtual-1", "Virtual-2"
DECOY_CHIPS = 4
TAP_MICROS = 8_000
COIN_MICROS = 30_000


def pulse(pin: int, micros: int, hold: str = "spin") -> str:
    return f"pin {pin} 1 {hold} {micros} pin {pin} 0"


def problems(status: Status) -> list[str]:
    """Screen and sound aside: both are slow to emulate, so most tests go without."""
    return [text for text in status["machine"]["problems"].values()
            if not text.startswith(("no screen", "sound"))]


def simulated(script: str, config="") -> Picture:
    """What the simulator shows at the end of a script."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "coinop.ini").write_text(config)
        subprocess.run([SIMULATOR, "--config", "coinop.ini", "--script", "-"],
                       input=f"{script}\nshot shot.png\n", text=True, cwd=folder, check=True)
        return Picture.from_png(Path(folder, "shot.png"))


class Rig(Machine):
    lane = "main"  # names the files of this process's guests
    boots = 0
    hold = "spin"  # the step that passes the time for which a switch is closed

    @classmethod
    def data_partition(cls) -> Path:
        return guest_image.VM / f"{cls.lane}-data.img"

    def __init__(self):
        Rig.boots += 1
        super().__init__(f"{Rig.lane}-boot{Rig.boots}", Rig.data_partition())
        self.plugged: dict[int, str] = {}
        self.config: str | None = ""  # None: unknown, so the next test restarts the daemon
        self.last_status: Status = {}
        self.has_screen = True

    def warm_up(self):
        """Waits for systemd to start the cabinet by itself, then gives it its pin header."""
        self.shell("systemctl is-system-running --wait || systemctl --failed")
        self.shell("modprobe xhci_pci")
        for decoy in range(DECOY_CHIPS):
            self.shell(f"make-chip decoy{decoy} expander{decoy}")
        self.add_header()
        self.wait_for("a healthy cabinet", lambda s: s["saving"] and not problems(s))

    def add_header(self, busy_pin=""):
        self.shell(f"ln -sfn $(make-chip header pinctrl-bcm2711 {busy_pin}) /run/header")

    def remove_header(self):
        self.shell("cd /sys/kernel/config/gpio-sim; echo 0 >header/live; "
                   "rmdir header/bank0/line*/hog header/bank0/line* 2>/dev/null || true; "
                   "rmdir header/bank0 header")

    def restart(self, config="", wipe=True):
        self.write_file(CONFIG, config.encode())
        self.shell("systemctl stop coinop; " + ("rm -f /var/lib/coinop/*.db*; " if wipe else "")
                   + "systemctl start coinop")
        self.config = config
        self.wait_for("the first tick", lambda s: s["tick"] > 0)

    def wait_for_restart(self, count: int):
        """For systemd to have brought the daemon back by itself."""
        self.until("a restart", lambda: self.do("sleep 500000") or {
            f"NRestarts={count}", "SubState=running"} == set(self.shell(
                "systemctl show -p NRestarts -p SubState coinop").split()))

    def recover_from_dropped_disk(self):
        """Checks and mounts the data partition afresh, as the next boot would."""
        self.shell("systemctl stop coinop; systemctl stop var-lib-coinop.mount 'systemd-fsck@*'; "
                   "systemctl start coinop-data coinop")

    def status(self) -> Status:
        """With switches by name and seats by port."""
        self.last_status = json.loads(self.do("status"))
        machine = self.last_status["machine"]
        machine["switches"] = {each["name"]: "stuck" if each["stuck"] else "closed"
                               for each in machine["switches"].values()}
        machine["devices"] = {each["port"]: each["seat"] for each in machine["devices"].values()}
        return self.last_status

    def wait_for(self, what: str, condition: Callable[[Status], Any], guest_seconds=30) -> Status:
        try:
            self.until(what, lambda: condition(self.status()), guest_seconds)
        except GuestError as error:
            raise GuestError(f"{error}\nstatus: {self.last_status}") from None
        return self.last_status

    def settle(self, ticks=2) -> Status:
        """Waits until the cabinet has read all that was done so far, and has run `ticks` more."""
        done_at = self.clock_ms
        tick = self.wait_for("a tick", lambda s: s["machine"]["clock_ms"] > done_at + 10)["tick"]
        return self.wait_for("more ticks", lambda s: s["tick"] >= tick + ticks)

    def switches(self) -> dict[str, str]:
        return self.settle(0)["machine"]["switches"]

    def plug(self, slot: int, model: Model, port: str) -> Status:
        self.do(model.plug_step(slot, port))
        self.plugged[slot] = port
        return self.wait_for(f"{port} to appear", lambda s: f"{port}/1" in s["machine"]["devices"])

    def unplug(self, slot: int) -> Status:
        port = self.plugged.pop(slot)
        self.do(f"unplug {slot}")
        return self.wait_for(f"{port} to go", lambda s: f"{port}/1" not in s["machine"]["devices"])

    def plug_sticks(self):
        """Slot 0 is player 1 and slot 1 is player 2."""
        self.plug(0, DRAGONRISE, "hub-1.2")
        self.plug(1, DRAGONRISE, "hub-1.3")
        self.do(DRAGONRISE.report_step(0), DRAGONRISE.report_step(1))

    def step(self, switch: str, closed: bool) -> str:
        """Works a switch on its player's stick if that is plugged in, and otherwise on its pin."""
        player, _, name = switch.partition(".")
        slot = {"p1": 0, "p2": 1}.get(player)
        if slot not in self.plugged:
            return f"pin {PINS[switch]} {int(closed)}"
        kind, code, pressed, resting = ENCODER_EVENTS[name]
        return f"event {slot} {kind} {code} {pressed if closed else resting}"

    def tap(self, *switches: str, ticks=2) -> Status:
        """One after the other."""
        for switch in switches:
            self.do(self.step(switch, True), f"{self.hold} {TAP_MICROS}", self.step(switch, False))
            self.settle(ticks)
        return self.last_status

    def tap_until(self, what: str, condition: Callable[[Status], Any], *switches: str) -> Status:
        """Hurries through menus, as a player does who knows them."""
        return self.wait_for(what, lambda s: condition(s) or not self.tap(*switches, ticks=6), 60)

    def choose(self, *rows: str) -> Status:
        """Works through the operator menu, finding each row by its name."""
        for row in rows:
            self.until(f"the row {row}", lambda: self.status()["operator"]["row"] == row
                       or not self.tap("p1.up", ticks=1))
            self.tap("p1.a")
        return self.last_status

    def enter_tower(self):
        self.tap_until("game select", lambda s: s["screen"] == "menu", "p1.start")
        self.tap("p1.right", "p1.start")
        self.wait_for("the tower", lambda s: s["screen"] == "tower")

    def begin_climb(self) -> Status:
        self.tap_until("the prologue", lambda s: s["tower"]["page"] == "dialogue", "p1.a")
        return self.tap_until("the first floor", lambda s: s["tower"]["page"] == "play", "p1.b")

    def coin(self) -> Status:
        self.do(pulse(PINS["coin1"], COIN_MICROS, self.hold))
        return self.settle()

    def query(self, sql: str) -> str:
        return self.shell(f'sqlite3 -cmd ".timeout 5000" {DATABASE} "{sql}"')

    def book(self, name: str) -> int:
        return int(self.query(f"SELECT value FROM books WHERE name = '{name}'") or 0)

    def wait_for_book(self, name: str, value: int):
        self.until(f"{name} to be {value} in the database",
                   lambda: self.book(name) == value or self.do("sleep 200000"), 10)

    def journal(self) -> str:
        return self.shell("journalctl --sync; journalctl -q -o cat -I -u coinop")

    def set_connector(self, name: str, connected: bool, edid=b""):
        """Forces a connector's state and sends the event that plugging a cable would."""
        if edid:
            self.write_file("/run/edid", edid)
            self.shell(f"cat /run/edid >$(ls /sys/kernel/debug/dri/0000*/{name}/edid_override)")
        self.shell(f"cd /sys/class/drm/card*-{name}; echo {'detect' if connected else 'off'} "
                   ">status; echo change >device/uevent")


class RigTest(unittest.TestCase):
    """Tests share one guest, because a boot takes most of a minute."""

    shared: Rig | None = None
    cannot_boot = False
    wants_screen = False

    @classmethod
    def switch_on(cls) -> Rig:
        if not RigTest.shared or RigTest.shared.qemu.poll() is not None:
            cls.switch_off()
            if RigTest.cannot_boot:
                raise GuestError("the guest did not boot for an earlier test")
            RigTest.cannot_boot = True
            RigTest.shared = Rig()
            RigTest.shared.warm_up()
            RigTest.cannot_boot = False
        return RigTest.shared

    @classmethod
    def switch_off(cls):
        if RigTest.shared:
            RigTest.shared.cut_power()
            RigTest.shared = None

    def setUp(self):
        self.rig = self.switch_on()
        for slot in list(self.rig.plugged):
            self.rig.unplug(slot)
        if self.rig.has_screen != self.wants_screen:
            self.rig.has_screen = self.wants_screen
            self.rig.set_connector(VIRTIO, self.wants_screen)
            self.rig.wait_for("the screen to change",
                              lambda s: bool(s["machine"]["screen"]) == self.wants_screen)

    def use_config(self, config: str):
        """For tests that mind only the settings, and not what earlier ones left behind."""
        if self.rig.config != config:
            self.rig.restart(config)
