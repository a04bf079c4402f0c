"""From the kernel's start to the logo, to attract mode and to a game, beside a bare program."""

import re
import shutil
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Iterator

from card import WORK, Card
from card_rig import BOOT_SECONDS, CardRig
from figure import Figure
from flip_rig import TRACING, booted
from guest_image import BUILD, ROOT, archive, put, run

LOGO_MOST_TIMES_BARE = 2.0
ATTRACT_MOST_TIMES_BARE = 3.2
MOVING_LEAST_PICTURES = 30  # in a second


@dataclass
class Handover:
    """The screen is given a buffer to show: 0 for none."""

    time: float
    program: str
    buffer: int
    is_flip: bool  # a mode is set, and the console is restored, without one


class TimedRig(CardRig):
    """The kernel notes each buffer that the screen is given, and each flip."""

    icount = "shift=0"  # 1 ns an instruction
    screen = (1920, 1080)
    memory_mib = 512
    more_kernel_words = ("nohlt trace_options=nooverwrite kprobe_event="
                         "p:flip,drm:drm_atomic_nonblocking_commit,by=$comm;"
                         "p:give,drm:drm_atomic_set_fb_for_plane,by=$comm,buffer=%x1")

    def first_flip_seconds(self, program: str) -> float:
        """The reader sleeps until then: polling would slow the boot that it times."""
        line = self.shell(f"mount -t tracefs none {TRACING}; timeout {BOOT_SECONDS} "
                          f"grep -m 1 'flip:.*{program}' {TRACING}/trace_pipe")
        return float(re.search(r"([\d.]+): flip:", line)[1])

    def sleep_until(self, seconds: float) -> None:
        self.do(f"sleep {max(0, int(seconds * 1e6) - self.clock_ms * 1000)}")

    def playable_seconds(self) -> float:
        """When the books have been read and the games have loaded."""
        saving = self.wait_for("the books", lambda s: s["saving"])["machine"]["clock_ms"] / 1e3
        self.shell("systemctl start coinop")
        return max(saving, int(*self.unit("coinop", "ActiveEnterTimestampMonotonic")) / 1e6)

    def handovers(self) -> list[Handover]:
        trace = self.shell(f"mount -t tracefs none {TRACING}; echo 0 >{TRACING}/tracing_on; "
                           f"cat {TRACING}/trace")
        events = re.findall(r'([\d.]+): (\w+): .* by="(.*)"(?: buffer=(\w+))?', trace)
        return [Handover(float(then[0] if then[1] == "flip" else time), program, int(buffer, 16),
                         then[1] == "flip")
                for (time, name, program, buffer), then in pairwise(events) if name == "give"]


class BareRig(TimedRig):
    def initramfs(self) -> Path:
        tree = WORK / "bare"
        shutil.rmtree(tree, ignore_errors=True)
        put(Path(__file__).with_name("bare-init.sh"), tree / "init")
        put(BUILD / "arm64/bench/bare", tree / "bare")
        put(BUILD / "image/extras/usr/bin/busybox", tree / "bin/busybox")
        run(ROOT / "board/image/copy-modules.sh", BUILD / "image/kernel", tree, "virtio_gpu")
        (tree / "lib").symlink_to("usr/lib")
        packed = WORK / "bare.initramfs"
        packed.write_bytes(run("zstd", "-12", input=archive(tree)))
        return packed


def card_figures(rig: TimedRig, bare: float) -> Iterator[Figure]:
    rig.sleep_until(bare * ATTRACT_MOST_TIMES_BARE)
    playable = rig.playable_seconds()
    rig.sleep_until(playable + 1)
    handovers = rig.handovers()
    logo = next(each for each in handovers if each.is_flip)
    assert logo.program == "coinop-logo", f"the first picture is {logo.program}'s"
    changes = [new for old, new in pairwise(handovers)
               if new.time > logo.time and new.buffer != old.buffer]
    pictures = [each.time for each in changes if each.is_flip]
    attract = next(time for time, later in zip(pictures, pictures[MOVING_LEAST_PICTURES:])
                   if later < time + 1)
    yield Figure("boot.logo_seconds", logo.time)
    yield Figure("boot.logo_times_bare", logo.time / bare, most=LOGO_MOST_TIMES_BARE)
    yield Figure("boot.gaps_after_logo", len(changes) - len(pictures), most=0)
    yield Figure("boot.attract_seconds", attract)
    yield Figure("boot.attract_times_bare", attract / bare, most=ATTRACT_MOST_TIMES_BARE)
    yield Figure("boot.pictures_in_attracts_first_second",
                 sum(attract <= time < attract + 1 for time in pictures))
    yield Figure("boot.playable_seconds", playable)


def figures() -> Iterator[Figure]:
    card = Card("bench")
    with booted(BareRig, card) as rig:
        bare = rig.first_flip_seconds("bare")
    yield Figure("boot.bare_seconds", bare)
    with booted(TimedRig, card) as rig:
        yield from card_figures(rig, bare)
