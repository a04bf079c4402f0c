"""The card in QEMU's generic arm64 machine, which loads what a Pi's firmware would."""

import re
import time
import unittest
from pathlib import Path

import aids
import firmware
from card import WORK, Card, Fat
from guest_image import BUILD, run
from machine import HOST_PATIENCE_SECONDS
from picture import Picture
from rig import VIRTIO, Rig, RigTest

BOOT_SECONDS = 180  # of the guest's clock
KIB_PER_MIB = 1024
STICK_KIB = 300 * KIB_PER_MIB
FILM_PICTURES = 6
FILM_PAUSE_SECONDS = 0.02  # a guest takes several times as long over one refresh


class CardRig(Rig):
    screen = (640, 360)
    memory_mib = 256  # half of the smallest Pi's
    more_kernel_words = ""
    has_usb = False

    def __init__(self, card: Card, low_pins: tuple[int, ...] = (), log: Path | None = None):
        """`log` gets every write to the card, in the format of dm-log-writes."""
        self.card = card
        self.boot = firmware.boot(card, "4", low_pins)
        self.log = log
        super().__init__()

    def initramfs(self) -> Path:
        return aids.loaded(self.boot, "initramfs", aids.packed(BUILD / "arm64/vm/agent"))

    def drive(self) -> str:
        if not self.log:
            return f"file={self.card.path},format=raw,cache=unsafe"
        self.log.write_bytes(b"")
        return (f"driver=blklogwrites,file.filename={self.card.path},file.cache.no-flush=on,"
                f"log.filename={self.log},log.cache.no-flush=on")

    def hardware(self, data: Path) -> list:
        return [
            "qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53",
            "-kernel", aids.loaded(self.boot, "kernel"), "-initrd", self.initramfs(),
            "-append", f"{aids.kernel_words(self.boot, 'ttyAMA0')} {self.more_kernel_words}",
            "-drive", f"{self.drive()},if=virtio",
            # Merged writes have more parts than QEMU can put in a log.
            "-global", "virtio-blk-device.request-merging=off",
            "-device", "virtio-gpu-pci,id=virtio,edid=off,xres={},yres={}".format(*self.screen),
            "-device", "virtio-rng-pci", "-device", "i6300esb",
            *["-device", "qemu-xhci"] * self.has_usb]

    def unit(self, name: str, *properties: str) -> list[str]:
        shown = self.shell(f"systemctl show -p {','.join(properties)} {name}")
        values = dict(line.split("=", 1) for line in shown.splitlines())
        return [values[key] for key in properties]

    def peak_mib(self, unit: str) -> float:
        line = self.shell(f"grep VmHWM /proc/$(systemctl show -P MainPID {unit})/status")
        return int(line.split()[1]) / KIB_PER_MIB

    def cached_mib(self, files: str) -> dict[str, float]:
        """What the kernel's cache holds of each file there, beyond what the daemon has mapped."""
        listing = self.shell(f"fincore -bnro RES,FILE $(find {files} -type f)")
        cached = {path: int(size) // 1024 for size, path in map(str.split, listing.splitlines())}
        maps = self.shell("cat /proc/$(systemctl show -P MainPID coinop)/smaps")
        for path, kib in re.findall(r"^\w+-\w+ .* (/\S+)\n(?:.*\n)*?Rss: +(\d+)", maps, re.M):
            if path in cached:
                cached[path] = max(0, cached[path] - int(kib))
        return {path: kib / KIB_PER_MIB for path, kib in cached.items()}

    def wait_for_verdict(self) -> bool:
        """Whether the card's own watcher has seen the attract mode."""
        def verdict():
            self.do("sleep 1000000")
            ended, result = self.unit("coinop-watch", "ExecMainExitTimestampMonotonic", "Result")
            return ended != "0" and result
        return self.until("the watcher's verdict", verdict, BOOT_SECONDS) == "success"

    def add_controls(self):
        self.shell("modprobe -a gpio_sim uinput; mount -t configfs none /sys/kernel/config")
        self.add_header()
        self.wait_for("the header", lambda s: s["saving"] and not any(
            "GPIO" in text for text in s["machine"]["problems"].values()))
        self.plug_sticks()

    def plug_usb_stick(self, stick: Fat) -> None:
        self.qmp("blockdev-add", driver="file", filename=stick.fat, locking="off",
                 **{"node-name": "stick"})
        self.qmp("device_add", driver="usb-storage", drive="stick", id="stick")
        self.until("the stick", lambda: "usb-" in self.shell("ls /dev/disk/by-id || true"))

    def show_picture(self, shown: bool) -> None:
        """Drawing is most of a guest's cost."""
        self.set_connector(VIRTIO, shown)
        self.wait_for("the screen to change", lambda s: bool(s["machine"]["screen"]) == shown)

    def glance(self, name: str) -> Picture:
        self.show_picture(True)
        self.settle(3)
        picture = self.screenshot(name)
        self.show_picture(False)
        return picture

    def rest(self) -> None:
        """Between two looks at a long job, which constant asking would slow."""
        self.do("sleep 500000")

    def running_system(self) -> str:
        return Path(self.shell("cat /sys/block/loop1/loop/backing_file")).name

    def console_text(self) -> str:
        return self.shell("tr -s ' ' </dev/vcs1")

    def wait_until_off(self):
        self.qemu.wait(HOST_PATIENCE_SECONDS)


class UsbRig(CardRig):
    has_usb = True
    # It would keep hold of the name rtc0 when a test takes the clock's driver away.
    more_kernel_words = "initcall_blacklist=alarmtimer_init"


class FilmedRig(UsbRig):
    """`film` is each picture that the screen showed, from the first that was not black."""

    def wait_for_agent(self) -> None:
        self.film: list[Picture] = []
        give_up_at = time.monotonic() + HOST_PATIENCE_SECONDS
        while len(self.film) < FILM_PICTURES and time.monotonic() < give_up_at:
            shown = self.scanout()
            if self.film[-1:] != [shown] and (self.film or self.is_lit(shown)):
                self.film.append(shown)
            time.sleep(FILM_PAUSE_SECONDS)
        super().wait_for_agent()

    def is_lit(self, picture: Picture) -> bool:
        return picture.size == self.screen and any(picture.rows[0])


def usb_stick(name: str) -> Fat:
    path = WORK / f"{name}.stick"
    path.unlink(missing_ok=True)
    run("mkfs.vfat", "-F", 32, "-s", 8, "-C", path, STICK_KIB)
    return Fat(str(path))


class CardTest(unittest.TestCase):
    @staticmethod
    def boot(card: Card, kind: type[CardRig] = CardRig, **options) -> CardRig:
        """Cuts the power of whichever guest is running."""
        RigTest.switch_off()
        RigTest.shared = kind(card, **options)
        return RigTest.shared


class StrandedRig(CardRig):
    """For a boot that ends in the initramfs."""

    def wait_for_agent(self) -> None:
        """It never comes: systemd would have started it."""
