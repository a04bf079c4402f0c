"""Play goes on while the card, with its system and its data, answers nothing for five seconds."""

import signal
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Iterator

import hands
from figure import Figure
from flip_rig import FlipRig, Trace, cabinet

STALL_SECONDS = 5
STARTING_COINS = 4
# A read of a file, whether cached or not; a page fetched from one; a name looked up on the card.
READS = ("mm_filemap_get_pages", "mm_filemap_add_to_page_cache", "erofs_lookup")
MOST_SILENT_MS = 500  # the versus screen outlasts its jingle a little
HEARD, DISK_READ = "/run/heard", "/run/disk-read"
PLAYBACK = "/proc/asound/Loopback/pcm0p/sub0/status"


@dataclass
class Stall:
    name: str
    began: float
    ended: float
    read_seconds: float  # that one read of the disk took

    def holds(self, time: float) -> bool:
        return self.began <= time <= self.ended


def numbers_in(rig: FlipRig, path: str) -> list[list[int]]:
    return [[*map(int, line.split())] for line in rig.shell(f"cat {path}").splitlines()]


def limit_disk(rig: FlipRig, bytes_a_second: int) -> None:
    """0 is no limit."""
    rig.qmp("block_set_io_throttle", device="virtio0", bps=bytes_a_second, bps_rd=0, bps_wr=0,
            iops=0, iops_rd=0, iops_wr=0)


@contextmanager
def stalled(rig: FlipRig, name: str, stalls: list[Stall]) -> Iterator[None]:
    # Dropping the cache spares mapped pages, so those are reclaimed first, as far as they can be.
    rig.shell("echo 1G >/sys/fs/cgroup/memory.reclaim || true; echo 3 >/proc/sys/vm/drop_caches")
    limit_disk(rig, 1)
    rig.do(f"read-disk {DISK_READ}")
    began = rig.wait_seconds(0)
    yield
    while (ended := rig.wait_seconds(0)) < began + STALL_SECONDS + 0.5:
        rig.rest()
    limit_disk(rig, 0)
    rig.until("both reads to end", lambda: len(numbers_in(rig, DISK_READ)) == 2)
    longest = max(end - start for start, end in numbers_in(rig, DISK_READ))
    stalls.append(Stall(name, began, ended, longest / 1e9))


def play_through_stalls(rig: FlipRig) -> list[Stall]:
    stalls: list[Stall] = []
    with stalled(rig, "tower", stalls):
        seconds = hands.play(rig, hands.climbing(), STALL_SECONDS)
        assert seconds[0].status["tower"]["hp"] != seconds[-1].status["tower"]["hp"]
    hands.end_game(rig)
    hands.open_game_select(rig)
    with stalled(rig, "menus", stalls):
        hands.enter_fighter(rig)
    hands.choose_fighters(rig)
    with stalled(rig, "match_start", stalls):
        rig.wait_for("the fight", lambda s: s["fighter"]["screen"] == "fight")
        rig.wait_seconds(2)
    with stalled(rig, "fight", stalls):
        rig.coin()
        hands.play(rig, hands.fighting(), STALL_SECONDS)
    return stalls


def threads(rig: FlipRig) -> dict[str, int]:
    daemon = rig.unit("coinop", "MainPID")[0]
    sound = rig.shell(f"grep -lx sound /proc/{daemon}/task/*/comm").split("/")[-2]
    return {"frame": int(daemon), "sound": int(sound)}


def major_faults(rig: FlipRig, thread: int) -> int:
    return int(rig.shell(f"cat /proc/{thread}/task/{thread}/stat").split()[11])


def stall_figures(stall: Stall, trace: Trace, heard: list[list[int]]) -> Iterator[Figure]:
    assert stall.read_seconds >= STALL_SECONDS, f"a read took only {stall.read_seconds:.1f} s"
    silences = [silence / 1e6 for at, silence in heard if stall.holds(at / 1e9)]
    assert len(silences) >= 9 * STALL_SECONDS, "the sound card was not listened to"
    yield Figure(f"stall.{stall.name}.read_seconds", stall.read_seconds)
    yield Figure(f"stall.{stall.name}.missed_flips", sum(map(stall.holds, trace.misses())), most=0)
    yield Figure(f"stall.{stall.name}.longest_silence_ms", max(silences), MOST_SILENT_MS)


def read_figures(name: str, thread: int, trace: Trace) -> Iterator[Figure]:
    reads = [event for event in trace.events if event.name in READS]
    assert {event.name for event in reads} == set(READS), "the trace cannot see reads"
    own = [event for event in reads if event.thread == thread]
    for event in own[:10]:
        print(f"the {name} thread: {event}", file=sys.stderr)
    yield Figure(f"stall.{name}_thread.reads", len(own), most=0)


def coins_lost(rig: FlipRig, credits: int) -> int:
    """The daemon is killed, so it has no chance to store anything more."""
    rig.wait_seconds(1)
    rig.do(f"signal {int(signal.SIGKILL)}")
    rig.wait_for_restart(1)
    return credits - rig.wait_for("the data", lambda s: s["saving"])["credits"]


def figures() -> Iterator[Figure]:
    with cabinet() as rig:
        for _ in range(STARTING_COINS):
            rig.coin()
            rig.rest()
        hands.begin_tower(rig)
        rig.do(f"listen {HEARD}")
        watched = threads(rig)
        faults = {name: major_faults(rig, thread) for name, thread in watched.items()}
        stream = rig.shell(f"grep trigger_time {PLAYBACK}")
        rig.start_trace(*READS)
        since = rig.wait_seconds(1)
        stalls = play_through_stalls(rig)
        # An underrun starts the stream again.
        underran = rig.shell(f"grep trigger_time {PLAYBACK}") != stream
        heard = numbers_in(rig, HEARD)
        trace = rig.take_trace(since)
        for stall in stalls:
            yield from stall_figures(stall, trace, heard)
        # As a stall ends, the kernel takes the guest's one processor to unpack systemd again.
        yield Figure("stall.missed_flips_between", sum(
            all(not stall.holds(miss) for stall in stalls) for miss in trace.misses()))
        yield Figure("stall.sound_underran", underran, most=0)
        for name, thread in watched.items():
            yield from read_figures(name, thread, trace)
            yield Figure(f"stall.{name}_thread.major_faults",
                         major_faults(rig, thread) - faults[name], most=0)
        # One climb and two seats were paid for, and one more coin came in the last stall.
        yield Figure("stall.coins_lost", coins_lost(rig, STARTING_COINS - 3 + 1), most=0)
