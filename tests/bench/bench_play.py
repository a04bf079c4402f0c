"""Missed flips and memory in ten minutes: half in the tower, half two players in the fighter."""

import os
import sys
from itertools import pairwise
from typing import Callable, Iterable, Iterator

import hands
from figure import Figure
from flip_rig import FlipRig, cabinet
from hands import Second

SECONDS = int(os.environ.get("PLAY_SECONDS", "600"))
MOST_MIB = 80
GUEST_MOST_MIB = 256
# The system file is where a second, packed copy of the art would be cached.
ART = "/usr/share/coinop /usr/share/fonts /boot/firmware/*.erofs"
MUSIC = "/usr/share/coinop/baked/music"
SAVE_SECONDS = 0.25  # from a change to its flush, at the most
# Short rounds make for many matches.
SETTINGS = "[coins]\nfree_play = yes\n[fighter]\nround_seconds = 30\n"


def play_tower(rig: FlipRig) -> list[Second]:
    hands.begin_tower(rig)
    return hands.play(rig, hands.climbing(), SECONDS // 2)


def play_fighter(rig: FlipRig) -> list[Second]:
    hands.end_game(rig)
    hands.open_game_select(rig)
    hands.enter_fighter(rig)
    hands.choose_fighters(rig)
    return hands.play(rig, hands.fighting(), SECONDS // 2)


def moments(seconds: list[Second], happened: Callable[[dict, dict], bool],
            game: str) -> list[tuple[float, float]]:
    """Each second in which something happened, with the one after it."""
    return [(before.clock, after.clock + 1) for before, after in pairwise(seconds)
            if game in before.status and game in after.status
            and happened(before.status[game], after.status[game])]


def misses_during(name: str, spans: list[tuple[float, float]],
                  misses: list[float]) -> Iterable[Figure]:
    assert spans, f"the play had no {name}"
    yield Figure(f"play.{name}", len(spans))
    yield Figure(f"play.missed_in_{name}",
                 sum(any(start <= miss <= end for start, end in spans) for miss in misses), most=0)


def place_of(miss: float, seconds: list[Second]) -> str:
    status = next((second for second in seconds if second.clock >= miss), seconds[-1]).status
    game = status.get(status["screen"], {})
    return " ".join(str(game[key]) for key in ("screen", "phase", "stage", "page", "floor")
                    if key in game) or status["page"]


def memory_figures(rig: FlipRig) -> Iterator[Figure]:
    cached = rig.cached_mib(ART)  # in one look, since looking can itself push files out
    music = sum(mib for path, mib in cached.items() if path.startswith(MUSIC))
    peak = rig.peak_mib("coinop")
    yield Figure("memory.resident_mib", peak)
    yield Figure("memory.coinop_mib", peak + sum(cached.values()) - music, most=MOST_MIB)
    yield Figure("memory.cached_tunes_mib", music)
    kernel = dict(line.split()[:2] for line in
                  rig.shell("cat /proc/meminfo /proc/vmstat").splitlines())
    yield Figure("memory.guest_mib", rig.memory_mib, most=GUEST_MOST_MIB)
    yield Figure("memory.guest_spare_mib", int(kernel["MemAvailable:"]) / 1024)
    yield Figure("memory.programs_killed", int(kernel["oom_kill"]), most=0)


def figures() -> Iterator[Figure]:
    with cabinet(SETTINGS) as rig:
        hands.open_game_select(rig)
        since = rig.wait_seconds(1)
        seconds = play_tower(rig) + play_fighter(rig)
        trace = rig.take_trace(since)
        yield from memory_figures(rig)
    misses = trace.misses()
    for miss in misses:
        print(f"missed at {miss:.3f} s, before: {place_of(miss, seconds)}", file=sys.stderr)
    yield Figure("play.flips", len(trace.flips))
    yield Figure("play.missed_flips", len(misses), most=0)
    yield from misses_during("match_starts", moments(
        seconds, lambda a, b: a["screen"] != "fight" == b["screen"], "fighter"), misses)
    yield from misses_during("floor_changes", moments(
        seconds, lambda a, b: a["floor"] != b["floor"], "tower"), misses)
    yield from misses_during(
        "saves", [(sync - SAVE_SECONDS, sync + SAVE_SECONDS) for sync in trace.syncs], misses)
