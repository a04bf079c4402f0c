"""A guest whose kernel records every flip, whoever asks for it."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from typing import Iterator, TypeVar

from card import Card
from card_rig import CardRig

SomeRig = TypeVar("SomeRig", bound=CardRig)

TRACING = "/sys/kernel/tracing"
FLIP, SYNC = "drm_vblank_event_delivered", "ext4_sync_file_enter"
TRACE_KIB = 8192
FRAME_MICROS = 1_000_000 // 60
GOLDEN_RATIO = (1 + 5 ** 0.5) / 2  # its multiples spread any run of presses evenly over a frame
SCALE = 3  # from the canvas to the screen
PATIENCE_REFRESHES = 60


@dataclass
class Event:
    thread: int
    time: float
    name: str
    details: str


class Trace:
    def __init__(self, events: list[Event]):
        self.events = events
        # The time of each flip, by the number of its refresh.
        self.flips = {int(event.details.rpartition("seq=")[2]): event.time
                      for event in events if event.name == FLIP}
        # When a file was flushed to the data partition.
        self.syncs = [event.time for event in events if event.name == SYNC]

    @property
    def frame_seconds(self) -> float:
        first, last = min(self.flips), max(self.flips)
        return (self.flips[last] - self.flips[first]) / (last - first)

    def flip_from(self, refresh: int) -> float:
        return self.flips[min(number for number in self.flips if number >= refresh)]

    def misses(self) -> list[float]:
        """The times of the refreshes that brought no new picture."""
        first, frame = min(self.flips), self.frame_seconds
        return [self.flips[first] + (number - first) * frame
                for number in range(first, max(self.flips)) if number not in self.flips]


@dataclass
class Spot:
    """A run of the canvas's pixels that changes at a press, and is otherwise still."""

    x: int
    y: int
    width: int
    settles_in: int  # refreshes, from the release


@dataclass
class Press:
    frames: float  # until the flip that shows it
    answer: str


class FlipRig(CardRig):
    """One processor, at 1 ns an instruction; the clock skips what would be idle."""

    icount = "shift=0,sleep=off"
    screen = (1920, 1080)
    hold = "sleep"  # exact on this clock, and a spin would take the processor from the frame

    def start_trace(self, *more_events: str) -> None:
        self.shell(f"mountpoint -q {TRACING} || mount -t tracefs none {TRACING}; cd {TRACING}; "
                   f"echo mono >trace_clock; echo {TRACE_KIB} >buffer_size_kb; "
                   f"echo {' '.join([FLIP, SYNC, *more_events])} >set_event")

    def take_trace(self, since: float) -> Trace:
        """From `since` seconds on the guest's clock until now. The trace then starts afresh."""
        self.do("refreshes 2 sleep 0")
        until = self.clock_ms / 1000
        text = self.shell(f"cd {TRACING}; echo 0 >tracing_on; cat trace; : >trace; "
                          "echo 1 >tracing_on")
        lines = re.findall(r"-(\d+) +\[\d+\] \S+ +([\d.]+): (\w+): (.*)", text)
        return Trace([Event(int(thread), float(time), name, details)
                      for thread, time, name, details in lines if since <= float(time) <= until])

    def wait_seconds(self, seconds: int) -> float:
        """Returns the guest's clock."""
        self.do(f"sleep {seconds * 1_000_000}")
        return self.clock_ms / 1000

    def presses(self, switches: list[str], spot: Spot, count: int,
                ask="") -> tuple[list[Press], int]:
        """Presses the switches by turns, and also gives the flips missed meanwhile. A switch is a
        step with %d for its level. The step `ask` runs after each release."""
        watch = (f"refreshes {spot.settles_in} "
                 f"watch {spot.x * SCALE} {spot.y * SCALE} {spot.width * SCALE}")
        change = f"await-change {PATIENCE_REFRESHES}"
        since = self.wait_seconds(0)
        answers = [answer.splitlines() for answer in self.do_in_turn(
            f"{watch} sleep {int(press * GOLDEN_RATIO % 1 * FRAME_MICROS)} clock {switch % 1} "
            f"{change} {switch % 0} {ask}" for press, switch in zip(range(count), cycle(switches)))]
        assert self.do(watch, change) == "none", "the spot changes with no press"
        trace = self.take_trace(since)
        assert all(answer[1] != "none" for answer in answers), "a press did not change the spot"
        return ([Press((trace.flip_from(int(refresh)) - int(nanos) / 1e9) / trace.frame_seconds,
                       "".join(told)) for nanos, refresh, *told in answers], len(trace.misses()))


@contextmanager
def booted(kind: type[SomeRig], card: Card) -> Iterator[SomeRig]:
    rig = kind(card)
    try:
        yield rig
    finally:
        rig.cut_power()


@contextmanager
def cabinet(settings="") -> Iterator[FlipRig]:
    """A new card, fully started, with pins, a sound card and the trace running."""
    card = Card("flips")
    card.write("coinop.ini", f"{settings}[sound]\ndevice = Loopback\n".encode())
    with booted(FlipRig, card) as rig:
        # The rig's own commands must not take the one processor from a frame.
        rig.shell("echo 1 >/sys/fs/cgroup/system.slice/aid.service/cpu.idle")
        assert rig.wait_for_verdict()
        rig.shell("modprobe snd_aloop")
        rig.add_controls()
        for slot in list(rig.plugged):
            rig.unplug(slot)
        rig.wait_for("a healthy cabinet", lambda s: not s["machine"]["problems"])
        rig.start_trace()
        yield rig
